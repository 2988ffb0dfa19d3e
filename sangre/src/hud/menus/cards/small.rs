//! A hand in the room of one player's panel, so that the others can fight on beside it. Only the
//! card that was last pointed at is written out.

use egui::{Align2, Color32, Key, Rect, vec2};

use super::{Cards, title};
use crate::{
    game::Game,
    hud::{
        GUARD_SECONDS,
        layout::Cut,
        menu::MenuRequest,
        menus::arrival,
        pen::{Background, Finish, Pen, Style},
        play::team,
        theme::{BONE, GOLD, INK, SOOT, WOUND, rarity_colour},
    },
    state::{Choice, Command, Expedition, Reason, Seat},
    text::{self, Entry},
};

impl Cards {
    pub fn show_small(
        &mut self,
        pen: &mut Pen,
        game: &Game,
        seat: Seat,
        age: f32,
    ) -> Option<MenuRequest> {
        let expedition = game.expedition()?;
        let choice = expedition.players[seat].cards.choice.as_ref()?;
        let level = *self.level.get_or_insert_with(|| expedition.level_of_choice(seat));
        pen.fill(pen.screen, SOOT.gamma_multiply(0.88));
        let mut room = pen.screen.shrink(4.0);
        let heading = title(pen, expedition, seat, choice, level);
        draw_heading(pen, room.cut_top(24.0), game, seat, choice, &heading);

        let (tiles, buttons) = (room.cut_top(44.0), room.cut_bottom(pen.target(24.0)));
        let entry = |&card| text::card(expedition, seat, card, pen.texts);
        let entries: Vec<_> = choice.cards.iter().map(entry).collect();
        let mut command = None;
        for (index, entry) in entries.iter().enumerate() {
            // On a phone they touch, and reach the edges, or four would be too narrow.
            let rect = match pen.is_phone() {
                true => tiles
                    .expand2(vec2(1.0, 0.0))
                    .column(index, entries.len())
                    .expand2(vec2(3.0, 0.0)),
                false => tiles.column(index, entries.len()),
            };
            let is_read = index == self.read;
            pen.faded(arrival(age, 0.06 * index as f32), |pen| {
                draw_tile(pen, rect, entry, is_read)
            });
            if pen.pressable(("card", index), rect).clicked() {
                command = Some(Command::Take(index as u8));
            }
        }
        let focused = (0..entries.len()).find(|&index| pen.has_focus(("card", index)));
        self.read = focused.unwrap_or(self.read).min(entries.len().saturating_sub(1));
        draw_words(pen, room.shrink(2.0), entries.get(self.read)?);
        command = self.small_buttons(pen, buttons, expedition, seat, choice).or(command);
        if focused.is_none() && pen.key_pressed(Key::ArrowUp) {
            pen.steer(("card", self.read));
        }
        // The keys that walk also move the focus, so at first a move means nothing.
        if age <= GUARD_SECONDS {
            pen.steer(("card", 0_usize));
        }
        let has_moved = std::mem::replace(&mut self.focused, focused) != focused;
        self.has_moved_focus |= has_moved && age > GUARD_SECONDS;
        command.filter(|_| self.is_meant(pen, age, focused)).map(MenuRequest::Do)
    }

    fn small_buttons(
        &self,
        pen: &mut Pen,
        rect: Rect,
        of: &Expedition,
        seat: Seat,
        choice: &Choice,
    ) -> Option<Command> {
        let cards = &of.players[seat].cards;
        let buttons = match choice.reason {
            Reason::LevelUp => vec![
                ("reroll", cards.rerolls, Command::Reroll),
                ("discard", cards.discards, Command::Discard(self.read as u8)),
            ],
            Reason::Overcharge { .. }
            | Reason::Chest
            | Reason::Equipment
            | Reason::Trophy
            | Reason::Relic
            | Reason::Blessing => vec![("cards-pass", 1, Command::Pass)],
        };
        let (count, mut chosen) = (buttons.len(), None);
        for (column, (key, left, command)) in buttons.into_iter().enumerate() {
            let finish = if left > 0 { Finish::Iron } else { Finish::Dull };
            let (place, label) =
                (rect.column(column, count), pen.texts.with(key, &[("left", left.into())]));
            pen.plate(place, finish);
            pen.text(
                place.shrink2(vec2(6.0, 2.0)),
                Style::text(14.0, finish.text_colour()),
                &label,
            );
            chosen = pen.pressable(key, place).clicked().then_some(command).or(chosen);
        }
        chosen
    }
}

/// Whose hand it is, what for, and the time left.
fn draw_heading(pen: &Pen, mut rect: Rect, game: &Game, seat: Seat, choice: &Choice, title: &str) {
    let (whole, colour) = (game.data().tuning.group.choice_seconds, team::colour(seat));
    let left = choice.seconds_left.unwrap_or(whole);
    let bar = rect.cut_bottom(3.0).shrink2(vec2(2.0, 0.0));
    pen.bar(bar, left / whole, if left < 4.0 { WOUND } else { colour });
    rect.max.y += 3.0;
    let seconds = left.ceil().to_string();
    pen.figure(
        rect.cut_right(22.0).center(),
        17.0,
        &seconds,
        if left < 4.0 { WOUND } else { BONE },
    );
    // On a phone the colour must say whose it is.
    if !pen.is_phone() {
        let name = rect.with_max_x(rect.left() + rect.width() * 0.4);
        let name =
            pen.text(name, Style::text(16.0, colour).left(), &team::name(game, seat, pen.texts));
        rect.cut_left(name.width());
    }
    pen.text(rect, Style::title(13.0, if pen.is_phone() { colour } else { GOLD }).right(), title);
}

fn draw_tile(pen: &Pen, rect: Rect, entry: &Entry, is_read: bool) {
    let colour = rarity_colour(entry.rarity);
    pen.plate(rect, Finish::chosen_if(is_read));
    let mut inside = rect.shrink(4.0);
    let has_words = inside.width() > 2.6 * inside.height();
    let icon = if has_words { inside.cut_left(inside.height()) } else { inside }.square();
    pen.picture("glow", icon.scale_from_center(1.8), colour);
    pen.icon(icon, &entry.icon);
    pen.diamond(rect.right_top() + vec2(-7.0, 7.0), 5.0, colour.lerp_to_gamma(Color32::WHITE, 0.2));
    if has_words {
        inside.max.x -= 6.0;
        pen.text(inside, Style::text(15.0, BONE).left(), &entry.title);
    }
}

fn draw_words(pen: &Pen, rect: Rect, entry: &Entry) {
    pen.parchment(rect);
    let mut inside = rect.shrink2(vec2(9.0, 5.0));
    pen.text(inside.cut_top(16.0), Style::title(14.0, INK), &entry.title);
    inside.min.y -= 6.0;
    // On a phone the words need its room, and the tile has the rarity's colour.
    if !pen.is_phone() {
        let ribbon = inside.cut_top(14.0);
        pen.band(ribbon, rarity_colour(entry.rarity));
        pen.text(ribbon.shrink2(vec2(10.0, 0.0)), Style::title(11.0, Color32::WHITE), &entry.kind);
        inside.min.y -= 4.0;
    }
    let style = Style::text(15.0, INK).aligned(Align2::CENTER_TOP);
    pen.summary(inside, style, Background::Parchment, &entry.lines);
}
