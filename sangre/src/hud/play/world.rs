//! What the HUD pins to places in the world: small bars, arrows and the hand.

use egui::{Color32, CursorIcon, Rect, Vec2, vec2};
use glam::Vec3;

use crate::{
    hud::{
        LOCAL, Lens,
        pen::{Pen, Style},
        theme::*,
    },
    sim::{Expedition, Pointer, Rank, Site, SiteKind, SiteState, Stage},
};

pub fn draw(pen: &Pen, expedition: &Expedition, lens: &Lens, blend: f32) {
    let over = |at: glam::Vec2, height: f32| pen.units(lens.project(Vec3::new(at.x, height, at.y)));
    let stage = &expedition.stage;
    for enemy in stage.enemies.iter().filter(|it| (Rank::Altar..Rank::Guardian).contains(&it.rank))
    {
        let centre = over(enemy.was.lerp(enemy.at, blend), 1.6 + enemy.radius * 2.2);
        if pen.screen.contains(centre) {
            let rect = Rect::from_center_size(centre, vec2(30.0 + enemy.radius * 34.0, 4.0));
            pen.bar(
                rect,
                enemy.life / enemy.max_life,
                if enemy.rank == Rank::Marked { GOLD } else { EMBER },
            );
            pen.bar_fill(rect, enemy.shield / enemy.max_life, STEEL);
        }
    }
    for site in stage
        .sites
        .iter()
        .filter(|site| site.state == SiteState::Waiting && lens.sees(site.at, 0.0))
    {
        site_bar(pen, stage, site, over(site.was.lerp(site.at, blend), 2.7));
    }
    for player in
        expedition.players.iter().filter(|player| player.is_up() && player.life_share() < 0.995)
    {
        let centre = over(player.was.lerp(player.at, blend) + glam::Vec2::Y * 0.85, 0.0);
        pen.bar(Rect::from_center_size(centre, vec2(34.0, 3.5)), player.life_share(), WOUND);
    }
    let player = &expedition.players[LOCAL];
    let here = over(player.was.lerp(player.at, blend), 0.4);
    for (at, pointer) in expedition.pointers(LOCAL) {
        let off = at - player.at;
        let (colour, least, size) = match pointer {
            Pointer::Bell => (GOLD, 4.0, 15.0 + 2.0 * (pen.time * 6.0).sin()),
            Pointer::Teammate(seat) if expedition.players[seat].is_up() => (SOUL, 8.0, 9.0),
            Pointer::Teammate(_) | Pointer::Compass | Pointer::Crow => (WOUND, 3.0, 12.0),
        };
        if off.length() > least {
            let way = vec2(off.x, off.y * 0.82).normalized();
            pen.glow(
                Rect::from_center_size(here + way * 96.0, Vec2::splat(size * 4.0)),
                colour,
                0.5,
            );
            pen.arrow(here + way * 96.0, way, size, colour);
        }
    }
    if pen.pointer().and_then(|point| super::clickable(expedition, lens, point)).is_some() {
        pen.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}

fn site_bar(pen: &Pen, stage: &Stage, site: &Site, centre: egui::Pos2) {
    let (key, share, colour) = match site.kind {
        SiteKind::Cart => (cart_key(stage, site), site.life, LIFE),
        _ if site.progress <= 0.0 => return,
        SiteKind::Shrine | SiteKind::HauntedBell => ("doing-praying", site.progress, GOLD),
        SiteKind::Prisoner => ("doing-freeing", site.progress, STEEL),
        SiteKind::Sepulchre => ("doing-unsealing", site.progress, LIFE),
        SiteKind::Bell => ("doing-charging", site.progress, STEEL),
        _ => ("doing-opening", site.progress, GOLD),
    };
    pen.bar(Rect::from_center_size(centre, vec2(70.0, 5.0)), share, colour);
    if site.attended || site.kind == SiteKind::Cart {
        let rect = Rect::from_center_size(centre - vec2(0.0, 15.0), vec2(220.0, 20.0));
        pen.floating(rect, Style::text(15.0, Color32::WHITE), &pen.texts.get(key));
    }
}

fn cart_key(stage: &Stage, cart: &Site) -> &'static str {
    let here = crate::sim::cell_of(cart.at);
    let mut ahead = stage.map.rails.iter().skip_while(|&&rail| rail != here).take(3);
    match cart.was != cart.at {
        true => "doing-escorting",
        false if ahead.any(|&rail| !stage.map.tile(rail).is_open()) => "doing-blocked",
        false => "doing-waiting",
    }
}
