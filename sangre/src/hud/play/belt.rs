//! The player's own part of the HUD: life, level, weapons, purse and buttons.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use shared::host::{Frame, Press};

use crate::{
    hud::{
        Action, LOCAL, LOW_LIFE, costume,
        layout::Cut,
        pen::{Help, Pen, Style},
        theme::*,
    },
    sim::{Data, Expedition, Loot, Mineral, Player, Stat, WEAPON_SLOTS},
    text::{self, Line, Tone},
};

const SLOT: f32 = 46.0;

pub fn draw(pen: &mut Pen, data: &Data, expedition: &Expedition, frame: &Frame, lagging_life: f32) {
    let mut room = pen.screen.shrink(10.0);
    let upright = pen.is_upright();
    let vitals = room.cut_bottom(58.0).cut_left(if upright { 208.0 } else { 270.0 });
    let slots = vec2(SLOT * WEAPON_SLOTS as f32 + 18.0, SLOT);
    let weapons = match upright {
        true => Rect::from_min_size(room.left_bottom() - vec2(0.0, SLOT), slots),
        false => Rect::from_center_size(pos2(room.center().x, vitals.bottom() - SLOT / 2.0), slots),
    };
    draw_vitals(pen, vitals, data, expedition, lagging_life);
    for slot in 0..WEAPON_SLOTS {
        draw_weapon(pen, weapons.column(slot, WEAPON_SLOTS), data, expedition, slot);
    }
    draw_buttons(pen, data, expedition, frame);
}

fn draw_vitals(pen: &Pen, mut rect: Rect, data: &Data, expedition: &Expedition, lagging_life: f32) {
    let player = &expedition.players[LOCAL];
    let is_low = player.life_share() < LOW_LIFE;
    if is_low {
        pen.glow(rect.expand(40.0), BLOOD, 0.6 + 0.35 * (pen.time * 6.6).sin());
    }
    pen.iron(rect);
    let face = rect.cut_left(56.0).expand(2.0).square();
    pen.picture("socket", face, Color32::WHITE);
    let head = Rect::from_min_max(pos2(0.25, 0.03), pos2(0.75, 0.53));
    pen.cropped(
        &costume(data, player.hero.class, player.hero.body),
        head,
        face.shrink(6.0),
        Color32::WHITE,
    );

    let mut inside = rect.shrink2(vec2(0.0, 10.0)).with_max_x(rect.right() - 13.0);
    let life = inside.cut_top(19.0);
    pen.bar(life, lagging_life, BONE);
    pen.bar_fill(life, player.life_share(), if is_low { WOUND } else { BLOOD });
    let figures = format!("{} / {}", player.life.max(0.0).ceil(), player.stats[Stat::Life].ceil());
    pen.text(life, Style::title(14.0, Color32::WHITE), &figures);
    let level = pen.texts.with("level-short", &[("level", expedition.level.into())]);
    pen.text(
        inside.cut_left(44.0).expand2(vec2(0.0, 2.0)),
        Style::title(12.0, STEEL).left(),
        &level,
    );
    pen.bar(inside.shrink2(vec2(0.0, 3.0)), expedition.experience_share(), SOUL);
}

fn draw_weapon(pen: &mut Pen, rect: Rect, data: &Data, expedition: &Expedition, slot: usize) {
    let Some(held) = expedition.players[LOCAL].weapons.get(slot) else {
        return pen.picture("socket", rect, Color32::from_white_alpha(110));
    };
    pen.icon(rect, &crate::text::weapon_icon(data, held));
    pen.clock(
        rect.center(),
        rect.width() * 0.42,
        held.charge.clamp(0.0, 1.0),
        Color32::from_black_alpha(70),
    );
    pen.bar(
        Rect::from_center_size(rect.center_bottom(), vec2(32.0, 2.5)),
        expedition.weapon_share(held),
        GOLD,
    );
    pen.figure(rect.right_bottom() - vec2(8.0, 12.0), 17.0, &held.level.to_string(), BONE);
    for overcharge in 0..held.overcharges.len() {
        pen.diamond(rect.left_top() + vec2(5.0 + 9.0 * overcharge as f32, 4.0), 4.5, WOUND);
    }
    if pen.is_pointed_at(rect) {
        pen.explain(rect, text::held(expedition, LOCAL, slot, pen.texts));
    }
}

fn draw_buttons(pen: &mut Pen, data: &Data, expedition: &Expedition, frame: &Frame) {
    let player = &expedition.players[LOCAL];
    let ability = pen.screen.right_bottom() - vec2(48.0, 52.0);
    let (eye, flare) = (ability - vec2(-4.0, 76.0), ability - vec2(64.0, -10.0));
    let round = |centre, radius: f32| Rect::from_center_size(centre, Vec2::splat(radius * 2.0));

    let (rect, charge) = (round(ability, 36.0), player.ability_charge.min(1.0));
    if charge >= 1.0 {
        pen.glow(rect.expand(22.0), EMBER, 0.7 + 0.2 * (pen.time * 4.0).sin());
    }
    let entry = || text::ability(data, player.hero.class, pen.texts);
    let help = pen.is_pointed_at(rect).then(entry);
    let medal = format!("ability_{}", data.classes[player.hero.class].ability.id);
    pen.picture(&medal, rect, Color32::WHITE);
    pen.clock(ability, 29.0, charge, Color32::from_black_alpha(190));
    if let Some(entry) = help {
        pen.explain(rect, entry);
    }
    button(pen, frame, Action::Ability, ability, 36.0);

    let (rect, cost) = (round(eye, 25.0), expedition.astral_cost().round());
    pen.faded(if player.life > cost { 1.0 } else { 0.45 }, |pen| pen.medal(rect, "sigilo", "eye"));
    pen.picture("heart", round(eye + vec2(-18.0, -20.0), 12.0), BLOOD);
    pen.figure(eye + vec2(-18.0, -21.0), 14.0, &cost.to_string(), BONE);
    explain(pen, rect, "astral");
    button(pen, frame, Action::Astral, eye, 25.0);

    let rect = round(flare, 23.0);
    pen.faded(if player.flares > 0 { 1.0 } else { 0.45 }, |pen| pen.medal(rect, "equipo", "flame"));
    pen.figure(flare + vec2(15.0, -17.0), 16.0, &player.flares.to_string(), BONE);
    explain(pen, rect, "flare");
    button(pen, frame, Action::Flare, flare, 23.0);
}

fn explain(pen: &mut Pen, beside: Rect, action: &str) {
    if pen.is_pointed_at(beside) {
        let line = Line {
            text: pen.texts.get(&format!("help-{action}")),
            change: None,
            tone: Tone::Plain,
        };
        pen.help = Some(Help {
            beside,
            title: pen.texts.get(&format!("action-{action}")),
            lines: vec![line],
        });
    }
}

/// Makes a medal pressable, and names its key under it.
fn button(pen: &mut Pen, frame: &Frame, action: Action, centre: Pos2, radius: f32) {
    pen.screen_button(Press::Action(action.into()), centre, radius + 4.0);
    if !frame.touch {
        let tag = Rect::from_center_size(
            centre + vec2(0.0, radius + 3.0),
            vec2(radius * 2.0 + 6.0, 14.0),
        );
        pen.band(tag, SOOT.gamma_multiply(0.9));
        pen.text(tag, Style::title(11.0, BONE), &frame.prompts.label(action));
    }
}

pub fn pause_button(pen: &mut Pen, rect: Rect) {
    pen.picture("socket", rect, Color32::WHITE);
    for side in [-4.0, 4.0] {
        pen.fill(Rect::from_center_size(rect.center() + vec2(side, 0.0), vec2(4.0, 14.0)), BONE);
    }
    pen.screen_button(Press::Pause, rect.center(), rect.width() / 2.0 + 4.0);
}

/// In the top left corner of `room`.
pub fn purse(pen: &Pen, room: Rect, player: &Player) {
    let purse = player.purse;
    let mut amounts =
        vec![(Loot::Gold, purse.gold), (Loot::Iron, purse.iron), (Loot::Blood, purse.blood)];
    amounts.extend((player.keys > 0).then_some((Loot::Key, player.keys.into())));
    let minerals = Mineral::ALL.into_iter().zip(player.minerals).filter(|(_, found)| *found > 0);
    amounts.extend(minerals.map(|(mineral, found)| (mineral.loot(), found.into())));
    let rect = Rect::from_min_size(room.min, vec2(88.0, 14.0 + 23.0 * amounts.len() as f32));
    pen.iron(rect);
    for (row, &(loot, amount)) in amounts.iter().enumerate() {
        let place = rect.shrink2(vec2(10.0, 10.0)).row(row, amounts.len()).expand2(vec2(0.0, 2.0));
        pen.amount(place, loot, amount as u32, BONE);
    }
}
