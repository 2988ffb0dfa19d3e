//! Over the belt: the legend of astral vision, or a line on what to do now.

use egui::{Rect, vec2};
use shared::locale::Texts;

use super::{HudFrame, team};
use crate::{
    hud::{
        layout::Cut,
        pen::{Pen, Style},
        sight_colour,
        theme::{BONE, SOOT},
    },
    rules::Sight,
    state::{Seat, SiteKind, SiteState, Tile},
};

/// How to play is said for this long at the start of a first stage.
const HINT_SECONDS: f32 = 12.0;

pub fn draw(pen: &mut Pen, now: &HudFrame) {
    let (lift, margin) = if pen.is_upright() { (252.0, 0.0) } else { (132.0, 170.0) };
    let size = vec2((pen.screen.width() - 2.0 * margin).min(640.0), 44.0);
    let rect = Rect::from_center_size(pen.screen.center_bottom() - vec2(0.0, lift), size);
    draw_at(pen, rect, now);
}

pub fn draw_at(pen: &mut Pen, rect: Rect, now: &HudFrame) {
    if now.me.charges.astral > 0.0 {
        pen.faded(now.me.charges.astral * 6.0, |pen| legend(pen, rect));
    } else if let Some((advice, opacity)) = advice(now, pen.texts) {
        pen.faded(opacity, |pen| {
            pen.band(rect, SOOT.gamma_multiply(0.62));
            pen.floating(rect.shrink2(vec2(14.0, 0.0)), Style::text(17.0, BONE), &advice);
        });
    }
}

/// With how strongly it shows.
fn advice(now: &HudFrame, texts: &Texts) -> Option<(String, f32)> {
    let players = &now.expedition.players;
    let fallen = players.iter().position(|player| !player.is_up() && !player.absent);
    let advice = match fallen {
        _ if now.game.is_held() => texts.get("hint-resumed"),
        Some(_) if !now.me.is_up() => texts.get("hint-downed"),
        Some(seat) => texts
            .with("hint-revive", &[("name", team::name(now.game, Seat::new(seat), texts).into())]),
        None if carries_egg(now) => texts.get("hint-egg"),
        None => return how_to_play(now, texts),
    };
    Some((advice, 1.0))
}

pub fn carries_egg(now: &HudFrame) -> bool {
    let carried = (SiteKind::GargoyleEgg, SiteState::Following(now.seat));
    now.expedition.stage.sites.iter().any(|it| (it.kind, it.state) == carried)
}

fn how_to_play(now: &HudFrame, texts: &Texts) -> Option<(String, f32)> {
    let (stage, frame) = (&now.expedition.stage, now.frame);
    let left = HINT_SECONDS - stage.seconds();
    if stage.number > 1 || left <= 0.0 || stage.bar >= 0.5 || now.expedition.lesson().is_some() {
        return None;
    }
    if now.game.sofa().is_some() {
        return Some((texts.get("sofa-hint"), left));
    }
    let walk = match frame.touch {
        true => texts.get("hint-drag"),
        false => texts.with("hint-walk", &[("keys", frame.prompts.walk_label().into())]),
    };
    Some((format!("{walk} {}", texts.get("hint-dig")), left))
}

fn legend(pen: &Pen, rect: Rect) {
    let sights = [
        (Sight::Vein(Tile::Iron), "legend-iron"),
        (Sight::Vein(Tile::Gold), "legend-gold"),
        (Sight::Vein(Tile::Blood), "legend-blood"),
        (Sight::Vein(Tile::Egg), "legend-egg"),
        (Sight::Objective, "legend-objective"),
        (Sight::Site(SiteKind::Shrine), "legend-site"),
        (Sight::Loot, "legend-loot"),
        (Sight::Bell, "legend-bell"),
    ];
    let rect = rect.within(vec2(440.0, 44.0));
    pen.band(rect.expand2(vec2(50.0, 3.0)), SOOT.gamma_multiply(0.8));
    for (index, (sight, key)) in sights.into_iter().enumerate() {
        let mut place = rect.shrink2(vec2(8.0, 0.0)).row(index / 4, 2).column(index % 4, 4);
        let (centre, colour) = (place.cut_left(12.0).center(), sight_colour(sight));
        match sight {
            Sight::Vein(_) => pen.diamond(centre, 7.0, colour),
            Sight::Loot | Sight::Site(_) | Sight::Objective | Sight::Bell => {
                pen.shape(egui::Shape::circle_stroke(centre, 5.0, (2.0, colour)))
            }
        }
        pen.label(place, Style::text(15.0, BONE).left(), key);
    }
}
