//! One player's panel, when several share the screen: life, purse, weapons and what they can press.

use egui::{Color32, Rect, vec2};

use super::{HudFrame, belt, buttons, round, team};
use crate::{
    data::{Loot, Sigil, Stat},
    hud::{
        LOW_LIFE,
        controls::SIGILS,
        layout::Cut,
        pen::{Pen, Style},
        theme::{BLOOD, BONE, EMBER, LIFE, STEEL, WOUND},
    },
    state::WEAPON_SLOTS,
    text,
};

/// The ability, the eye, the flare and the sigils.
const TOOLS: usize = 3 + SIGILS.len();

/// It fills the pen's screen. `compass_held` is how near the compass is to firing, from 0 to 1.
pub fn draw(pen: &mut Pen, now: &HudFrame, lagging_life: f32, compass_held: f32) {
    let (rect, player, colour) = (pen.screen, now.me, team::colour(now.seat));
    if player.life_share() < LOW_LIFE {
        pen.glow(rect.expand(34.0), BLOOD, 0.6 + 0.35 * (pen.time * 6.6).sin());
    }
    pen.iron(rect);
    pen.edge(rect.shrink(1.0), 1.5, colour.gamma_multiply(0.8));
    let mut inside = rect.shrink2(vec2(8.0, 6.0));
    let icons = inside.cut_bottom(24.0).expand2(vec2(2.0, 0.0));
    let socket = inside.cut_left(36.0).square().expand(2.0);
    belt::face(pen, socket, now.data, player);
    if !player.is_up() {
        pen.picture("skull", socket.shrink(6.0), Color32::WHITE);
    } else if player.body.shield > 0 {
        let corner = socket.right_bottom() - vec2(7.0, 8.0);
        pen.picture("shield", round(corner, 10.0), STEEL);
        pen.figure(corner, 13.0, &player.body.shield.to_string(), Color32::WHITE);
    }
    life(pen, inside.cut_bottom(14.0), now, lagging_life);
    let mut top = inside.expand2(vec2(0.0, 1.5));
    purse(pen, &mut top, now);
    // A phone has no room for it, and the names in the world have the same colours.
    if !pen.is_phone() {
        pen.text(top, Style::text(16.0, colour).left(), &team::name(now.game, now.seat, pen.texts));
    }
    let place = |index| icons.column(index, WEAPON_SLOTS + TOOLS).expand(2.5).square();
    pen.faded(if player.is_up() { 1.0 } else { 0.4 }, |pen| {
        (0..WEAPON_SLOTS).for_each(|slot| weapon(pen, place(slot), now, slot));
        tools(pen, std::array::from_fn(|tool| place(WEAPON_SLOTS + tool)), now, compass_held);
    });
}

fn life(pen: &Pen, rect: Rect, now: &HudFrame, lagging_life: f32) {
    let (player, words) = (now.me, rect.expand2(vec2(0.0, 1.0)));
    if !player.is_up() {
        pen.bar(rect, player.body.revival, LIFE);
        pen.label(words, Style::title(12.0, Color32::WHITE), "sofa-down");
        return;
    }
    let colour = if player.life_share() < LOW_LIFE { WOUND } else { BLOOD };
    pen.bar(rect, lagging_life, EMBER);
    pen.bar_fill(rect, player.life_share(), colour);
    let figures = format!("{} / {}", player.body.life.ceil(), player.stats[Stat::Life].ceil());
    pen.text(words, Style::title(12.0, Color32::WHITE), &figures);
}

/// Takes the room that it needs from the right of `row`.
fn purse(pen: &Pen, row: &mut Rect, now: &HudFrame) {
    let (purse, keys) = (now.me.wallet.purse, now.me.wallet.keys);
    let amounts = [(Loot::Blood, purse.blood), (Loot::Iron, purse.iron), (Loot::Gold, purse.gold)];
    for (loot, amount) in (keys > 0).then_some((Loot::Key, keys.into())).into_iter().chain(amounts)
    {
        let figure = pen.texts.lang().integer(amount as u32);
        row.max.x = pen.text(*row, Style::title(12.0, BONE).right(), &figure).left();
        let picture = round(row.right_center() - vec2(7.5, 0.0), 7.5);
        pen.picture(&format!("botin_{}", loot.key()), picture, Color32::WHITE);
        row.max.x -= 17.0;
    }
}

fn weapon(pen: &Pen, rect: Rect, now: &HudFrame, slot: usize) {
    let Some(held) = now.me.build.weapons.get(slot) else {
        return pen.picture("socket", rect, Color32::from_white_alpha(110));
    };
    pen.icon(rect, &text::weapon_icon(now.data, held));
    pen.figure(rect.right_bottom() - vec2(6.0, 5.0), 13.0, &held.level.to_string(), BONE);
}

fn tools(pen: &mut Pen, places: [Rect; TOOLS], now: &HudFrame, compass_held: f32) {
    let ([ability, eye, flare, sigils @ ..], player) = (places, now.me);
    let radius = ability.width() / 2.0;
    if now.expedition.has_abilities() {
        let (id, charge) =
            (&now.data.classes[player.hero.class].ability.id, player.charges.ability);
        if charge >= 1.0 {
            pen.glow(ability.expand(12.0), EMBER, 0.7 + 0.2 * (pen.time * 4.0).sin());
        }
        pen.picture(&format!("ability_{id}"), ability, Color32::WHITE);
        buttons::recharge(pen, ability.center(), radius, charge);
    }
    let can_see = player.body.life > now.expedition.pulse_cost(now.seat).round();
    pen.faded(if can_see { 1.0 } else { 0.45 }, |pen| pen.medal(eye, "sigilo", "eye"));
    let flares = player.charges.flares;
    pen.faded(if flares > 0 { 1.0 } else { 0.45 }, |pen| pen.medal(flare, "equipo", "flame"));
    pen.figure(flare.right_bottom() - vec2(5.0, 5.0), 13.0, &flares.to_string(), BONE);
    // Those with a button come first. One without is shaded once it is spent.
    let passive = player.build.sigils.iter().filter(|held| !held.kind.is_active());
    for (held, rect) in player.active_sigils().chain(passive).zip(sigils) {
        pen.picture(&format!("sigil_{}", held.kind.key()), rect, Color32::WHITE);
        buttons::recharge(pen, rect.center(), radius, held.charge);
        if held.kind == Sigil::Compass && compass_held < 1.0 {
            buttons::hold_ring(pen, rect.center(), radius, compass_held);
        }
    }
}
