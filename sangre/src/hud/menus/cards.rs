//! A choice of cards: a level, an overcharge, a chest, a relic or a blessing.

use egui::{Color32, Rect, Vec2, vec2};

use super::{arrival, chest, page};
use crate::{
    data::Rarity,
    game::Game,
    hud::{
        layout::Cut,
        menu::MenuRequest,
        pen::{Background, Finish, Pen, Style},
        theme::{BONE, EMBER, GOLD, INK, WOUND, rarity_colour},
    },
    state::{Choice, Command, Expedition, Reason, Seat},
    text::{self, Entry},
};

pub fn show(pen: &mut Pen, game: &Game, age: f32) -> Option<MenuRequest> {
    let (expedition, seat) = (game.expedition()?, game.local());
    let player = &expedition.players[seat];
    let (choice, upright) = (player.cards.choice.as_ref()?, pen.is_upright());
    let (count, can_change) = (choice.cards.len(), choice.reason == Reason::LevelUp);
    let mut room = page(pen).within(if upright {
        vec2(460.0, 620.0)
    } else {
        vec2(246.0 * count.max(2) as f32, 470.0)
    });
    let (heading, footer) = (room.cut_top(46.0), room.cut_bottom(40.0));
    if let Some(left) = choice.seconds_left {
        countdown(pen, room.cut_top(34.0), left, game.data().tuning.group.choice_seconds);
    }
    if choice.reason == Reason::Chest {
        chest::draw_haul(pen, room.cut_top(chest::HEIGHT), expedition, seat, age);
    }
    room = room.shrink2(vec2(0.0, 6.0));
    pen.faded(arrival(age, 0.0), |pen| pen.heading(heading, &title(pen, expedition, seat, choice)));

    let mut command =
        pen.digit_pressed().filter(|&digit| digit < count).map(|digit| Command::Take(digit as u8));
    let mut discards = Vec::new();
    for (index, &card) in choice.cards.iter().enumerate() {
        let mut rect = match upright {
            true => room.row(index, count).within(vec2(460.0, 170.0)),
            false => room.column(index, count).within(vec2(226.0, 400.0)),
        };
        if can_change && player.cards.discards > 0 {
            discards.push(if upright {
                rect.cut_right(34.0).within(vec2(34.0, 64.0))
            } else {
                rect.cut_bottom(30.0)
            });
        }
        let arrived = arrival(age, 0.06 * index as f32);
        let (rect, entry) = (
            rect.translate(vec2(0.0, 24.0 * (1.0 - arrived))),
            text::card(expedition, seat, card, pen.texts),
        );
        let taken = pen.faded(arrived, |pen| {
            let has_focus = pen.has_focus(("card", index));
            if has_focus {
                pen.glow(rect.scale_from_center(1.5), EMBER, 0.8);
            }
            draw_card(pen, rect, &entry, index);
            if !has_focus {
                pen.fill(rect, Color32::from_black_alpha(52));
            }
            pen.pressable(("card", index), rect).clicked()
        });
        command = taken.then_some(Command::Take(index as u8)).or(command);
    }
    for (index, rect) in discards.into_iter().enumerate() {
        let label = pen.texts.with("discard", &[("left", player.cards.discards.into())]);
        if pen
            .button(("discard", index), rect, if upright { "" } else { &label }, Finish::Iron)
            .clicked()
        {
            command = Some(Command::Discard(index as u8));
        }
        if upright {
            pen.picture("skull", rect.row(0, 2).square(), Color32::WHITE);
            pen.figure(rect.row(1, 2).center(), 18.0, &player.cards.discards.to_string(), BONE);
        }
    }
    if can_change {
        let label = pen.texts.with("reroll", &[("left", player.cards.rerolls.into())]);
        let finish = if player.cards.rerolls > 0 { Finish::Iron } else { Finish::Dull };
        if pen.button("reroll", footer.within(vec2(240.0, 38.0)), &label, finish).clicked() {
            command = Some(Command::Reroll);
        }
    } else if pen.pressed("cards-pass", footer.within(vec2(240.0, 38.0)), Finish::Iron) {
        command = Some(Command::Pass);
    }
    command.map(MenuRequest::Do)
}

fn title(pen: &Pen, expedition: &Expedition, seat: Seat, choice: &Choice) -> String {
    match choice.reason {
        Reason::LevelUp => pen.texts.with("cards-level", &[("level", expedition.xp.level.into())]),
        Reason::Overcharge { slot } => {
            let weapon = text::held(expedition, seat, slot.into(), pen.texts).title;
            pen.texts.with("cards-overcharge", &[("weapon", weapon.into())])
        }
        Reason::Chest => pen.texts.get("cards-chest"),
        Reason::Equipment | Reason::Trophy => pen.texts.get("cards-equipment"),
        Reason::Relic => pen.texts.get("cards-relic"),
        Reason::Blessing => pen.texts.get("cards-blessing"),
    }
}

/// In a group the game goes on, and takes the first card when the time runs out.
fn countdown(pen: &Pen, rect: Rect, left: f32, whole: f32) {
    let mut rect = rect.within(vec2(420.0, 34.0));
    let colour = if left < 4.0 { WOUND } else { GOLD };
    pen.bar(rect.cut_bottom(7.0), left / whole, colour);
    let words = pen.texts.with("cards-countdown", &[("seconds", left.ceil().into())]);
    pen.text(rect, Style::text(16.0, colour), &words);
}

fn draw_card(pen: &Pen, rect: Rect, entry: &Entry, index: usize) {
    let colour = rarity_colour(entry.rarity);
    if matches!(entry.rarity, Some(Rarity::Epic | Rarity::Legendary)) {
        pen.glow(rect.scale_from_center(1.7), colour, 0.85 + 0.15 * (pen.time * 3.0).sin());
    }
    pen.parchment(rect);
    let mut inside = rect.shrink(15.0);
    pen.edge(inside.expand(4.0), 1.5, colour.gamma_multiply(0.8));
    let upright = pen.is_upright();
    let icon = if upright { inside.cut_left(68.0) } else { inside.cut_top(104.0).shrink(4.0) };
    pen.picture("glow", icon.square().scale_from_center(1.7), colour.gamma_multiply(0.8));
    pen.icon(icon, &entry.icon);
    pen.text(
        inside.cut_top(if upright { 20.0 } else { 42.0 }),
        Style::title(18.0, INK),
        &entry.title,
    );
    let ribbon = inside.cut_top(if upright { 16.0 } else { 20.0 });
    pen.band(ribbon, colour);
    pen.text(ribbon.shrink2(vec2(14.0, 0.0)), Style::title(12.0, Color32::WHITE), &entry.kind);
    if !upright {
        inside = inside.shrink2(vec2(2.0, 6.0));
        let seal = Rect::from_center_size(rect.left_top() + Vec2::splat(20.0), Vec2::splat(34.0));
        pen.picture("wax", seal, Color32::WHITE);
        pen.figure(seal.center(), 19.0, &(index + 1).to_string(), BONE);
    }
    let style = Style::text(19.0, INK);
    pen.lines(inside, style, Background::Parchment, &entry.lines, "\n");
}
