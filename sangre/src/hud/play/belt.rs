//! The player's own part of the HUD: life, level, weapons and purse.

use egui::{Color32, Pos2, Rect, pos2, vec2};

use super::{HudFrame, charms, explain, round};
use crate::{
    data::{Data, Loot, Mineral, Stat},
    hud::{
        LOW_LIFE, costume,
        layout::Cut,
        pen::{Pen, Style},
        theme::{BLOOD, BONE, EMBER, GOLD, SOUL, STEEL, WOUND},
    },
    state::{Player, WEAPON_SLOTS},
    text,
};

pub const PURSE_WIDTH: f32 = 92.0;
const SLOT: f32 = 46.0;

pub fn draw(pen: &mut Pen, now: &HudFrame, lagging_life: f32) {
    let mut room = pen.screen.shrink(10.0);
    let upright = pen.is_upright();
    let vitals = room.cut_bottom(58.0).cut_left(pen.pick(270.0, 208.0, 208.0));
    let slots = vec2(SLOT * WEAPON_SLOTS as f32 + 18.0, SLOT);
    let weapons = match upright {
        true => room.cut_bottom(SLOT).cut_left(slots.x),
        false => Rect::from_center_size(pos2(room.center().x, vitals.bottom() - SLOT / 2.0), slots),
    };
    draw_vitals(pen, vitals, now, lagging_life);
    for slot in 0..WEAPON_SLOTS {
        draw_weapon(pen, weapons.column(slot, WEAPON_SLOTS), now, slot);
    }
    charms::draw(pen, room.cut_bottom(26.0).cut_left(vitals.width()), now);
}

/// A player's head, in a socket.
pub fn face(pen: &Pen, rect: Rect, data: &Data, player: &Player) {
    let head = Rect::from_min_max(pos2(0.25, 0.03), pos2(0.75, 0.53));
    let tint = if player.is_up() { Color32::WHITE } else { Color32::from_gray(90) };
    pen.picture("socket", rect, Color32::WHITE);
    let name = costume(data, player.hero.class, player.hero.body);
    pen.cropped(&name, head, rect.shrink(rect.width() * 0.1), tint);
}

fn draw_vitals(pen: &Pen, mut rect: Rect, now: &HudFrame, lagging_life: f32) {
    let (player, expedition) = (now.me, now.expedition);
    let is_low = player.life_share() < LOW_LIFE;
    if is_low {
        pen.glow(rect.expand(40.0), BLOOD, 0.6 + 0.35 * (pen.time * 6.6).sin());
    }
    pen.iron(rect);
    let socket = rect.cut_left(56.0).expand(2.0).square();
    face(pen, socket, now.data, player);
    if player.body.shield > 0 {
        let corner = socket.right_bottom() - vec2(9.0, 11.0);
        pen.picture("shield", round(corner, 13.0), STEEL);
        pen.figure(corner, 15.0, &player.body.shield.to_string(), Color32::WHITE);
    }

    let mut inside = rect.shrink2(vec2(0.0, 10.0)).with_max_x(rect.right() - 13.0);
    let life = inside.cut_top(19.0);
    pen.bar(life, lagging_life, EMBER);
    pen.bar_fill(life, player.life_share(), if is_low { WOUND } else { BLOOD });
    let figures =
        format!("{} / {}", player.body.life.max(0.0).ceil(), player.stats[Stat::Life].ceil());
    pen.text(life, Style::title(14.0, Color32::WHITE), &figures);
    if expedition.plan.variant.no_healing {
        pen.picture("lock", round(life.right_center() - vec2(9.0, 0.0), 9.0), Color32::WHITE);
    }
    let level = pen.texts.with("level-short", &[("level", expedition.xp.level.into())]);
    let label = inside.cut_left(44.0).expand2(vec2(0.0, 2.0));
    pen.text(label, Style::title(12.0, STEEL).left(), &level);
    pen.bar(inside.shrink2(vec2(0.0, 3.0)), expedition.experience_share(), SOUL);
}

fn draw_weapon(pen: &mut Pen, rect: Rect, now: &HudFrame, slot: usize) {
    let Some(held) = now.me.build.weapons.get(slot) else {
        pen.picture("socket", rect, Color32::from_white_alpha(110));
        if now.expedition.plan.variant.only_weapon.is_some() {
            pen.picture("lock", rect.shrink(13.0), Color32::from_white_alpha(110));
        }
        return;
    };
    pen.icon(rect, &text::weapon_icon(now.data, held));
    let shade = Color32::from_black_alpha(70);
    pen.clock(rect.center(), rect.width() * 0.42, held.charge.clamp(0.0, 1.0), shade);
    let gauge = Rect::from_center_size(rect.center_bottom(), vec2(32.0, 2.5));
    pen.bar(gauge, now.expedition.weapon_share(held), GOLD);
    pen.figure(rect.right_bottom() - vec2(8.0, 12.0), 17.0, &held.level.to_string(), BONE);
    for overcharge in 0..held.overcharges.len() {
        pen.diamond(rect.left_top() + vec2(5.0 + 9.0 * overcharge as f32, 4.0), 4.5, EMBER);
    }
    if pen.is_pointed_at(rect) {
        pen.explain(rect, text::held(now.expedition, now.seat, slot, pen.texts));
    }
}

/// The resources, and under them the minerals.
pub fn purse(pen: &mut Pen, corner: Pos2, player: &Player) {
    let purse = player.wallet.purse;
    let mut amounts =
        vec![(Loot::Gold, purse.gold), (Loot::Iron, purse.iron), (Loot::Blood, purse.blood)];
    amounts.extend((player.wallet.keys > 0).then_some((Loot::Key, player.wallet.keys.into())));
    let rect = Rect::from_min_size(corner, vec2(PURSE_WIDTH, 14.0 + 23.0 * amounts.len() as f32));
    pen.iron(rect);
    for (row, &(loot, amount)) in amounts.iter().enumerate() {
        let place = rect.shrink(10.0).row(row, amounts.len()).expand2(vec2(0.0, 2.0));
        pen.amount(place, loot, amount as u32, BONE);
    }
    minerals(pen, rect.left_bottom(), player);
}

/// Their figures are gold while some are yet to reach a bell.
pub fn minerals(pen: &mut Pen, corner: Pos2, player: &Player) {
    let minerals = Mineral::ALL.into_iter().zip(player.wallet.minerals).zip(player.tally.minerals);
    let found: Vec<_> = minerals.filter(|((_, loose), banked)| *loose > 0 || *banked > 0).collect();
    if found.is_empty() {
        return;
    }
    let size = vec2(PURSE_WIDTH, 16.0 + 19.0 * found.len().div_ceil(2) as f32);
    let tray = Rect::from_min_size(corner, size);
    pen.iron(tray);
    for (index, ((mineral, loose), banked)) in found.into_iter().enumerate() {
        let cell = vec2(6.0 + 40.0 * (index % 2) as f32, 8.0 + 19.0 * (index / 2) as f32);
        let place = Rect::from_min_size(tray.min + cell, vec2(41.0, 18.0));
        let total = u32::from(loose) + u32::from(banked);
        pen.amount(place, mineral.loot(), total, if loose > 0 { GOLD } else { BONE });
    }
    explain(pen, tray, "help-minerals-title", "help-minerals");
}
