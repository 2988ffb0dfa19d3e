//! What the HUD pins to places in the world: small bars and the hand.

use egui::{Color32, CursorIcon, Rect, pos2, vec2};

use super::HudFrame;
use crate::{
    hud::{
        pen::{Pen, Style},
        theme::{EMBER, GOLD, LIFE, STEEL, WOUND},
    },
    state::{Enemy, Rank, Site, SiteKind, SiteState, Stage},
};

pub fn draw(pen: &Pen, now: &HudFrame) {
    let (expedition, lens, blend) = (now.expedition, now.lens, now.frame.blend);
    let stage = &expedition.stage;
    let has_bar = |it: &&Enemy| (Rank::Altar..Rank::Guardian).contains(&it.rank) || it.is_brood();
    for enemy in stage.enemies.iter().filter(has_bar) {
        let centre = now.over(pen, enemy.was.lerp(enemy.at, blend), 1.6 + enemy.radius * 2.2);
        if pen.screen.contains(centre) {
            enemy_bar(pen, enemy, centre);
        }
    }
    for site in
        stage.sites.iter().filter(|it| it.state == SiteState::Waiting && lens.sees(it.at, 0.0))
    {
        site_bar(pen, stage, site, now.over(pen, site.was.lerp(site.at, blend), 2.7));
    }
    for player in expedition.players.iter().filter(|it| it.is_up() && it.life_share() < 0.995) {
        let centre = now.over(pen, now.place_of(player) + glam::Vec2::Y * 0.85, 0.0);
        pen.bar(Rect::from_center_size(centre, vec2(34.0, 3.5)), player.life_share(), WOUND);
    }
    if pen.pointer().and_then(|point| super::clickable(expedition, lens, point)).is_some() {
        pen.ctx().set_cursor_icon(CursorIcon::PointingHand);
    }
}

fn enemy_bar(pen: &Pen, enemy: &Enemy, centre: egui::Pos2) {
    let rect = Rect::from_center_size(centre, vec2(30.0 + enemy.radius * 34.0, 4.0));
    let colour = match enemy.rank {
        _ if enemy.is_brood() => STEEL,
        Rank::Marked => GOLD,
        Rank::Bug
        | Rank::Horde
        | Rank::MiniElite
        | Rank::Altar
        | Rank::Elite
        | Rank::Custodian
        | Rank::Guardian
        | Rank::Boss => EMBER,
    };
    pen.bar(rect, enemy.life / enemy.max_life, colour);
    pen.bar_fill(rect, enemy.shield / enemy.max_life, STEEL);
    if enemy.is_brood() {
        pen.picture("shield", super::round(rect.left_center() - vec2(7.0, 0.0), 9.0), STEEL);
    }
}

fn site_bar(pen: &Pen, stage: &Stage, site: &Site, centre: egui::Pos2) {
    let (key, share, colour) = match site.kind {
        SiteKind::Cart => (cart_key(stage, site), site.life, LIFE),
        SiteKind::Reliquary if site.attended => ("doing-opening", site.progress, GOLD),
        SiteKind::Reliquary => ("doing-waiting-beside", site.progress, GOLD),
        SiteKind::GargoyleEgg => return,
        _ if site.progress <= 0.0 => return,
        SiteKind::Shrine | SiteKind::HauntedBell => ("doing-praying", site.progress, GOLD),
        SiteKind::Prisoner => ("doing-freeing", site.progress, STEEL),
        SiteKind::Sepulchre => ("doing-unsealing", site.progress, LIFE),
        SiteKind::Bell => ("doing-charging", site.progress, STEEL),
        SiteKind::CursedChest
        | SiteKind::RelicChest
        | SiteKind::Crystal
        | SiteKind::Chalice
        | SiteKind::Belfry
        | SiteKind::Armour
        | SiteKind::Spikes
        | SiteKind::LooseCart
        | SiteKind::SupplyCircle
        | SiteKind::Coffin
        | SiteKind::Ossuary => ("doing-opening", site.progress, GOLD),
    };
    pen.bar(Rect::from_center_size(centre, vec2(70.0, 5.0)), share, colour);
    if site.attended || matches!(site.kind, SiteKind::Cart | SiteKind::Reliquary) {
        // It stays whole while the site is at the screen's side.
        let size = vec2(220.0, 20.0);
        let across = pen.screen.x_range().shrink(size.x / 2.0);
        let rect = Rect::from_center_size(pos2(across.clamp(centre.x), centre.y - 15.0), size);
        pen.floating(rect, Style::text(15.0, Color32::WHITE), &pen.texts.get(key));
    }
}

fn cart_key(stage: &Stage, cart: &Site) -> &'static str {
    let here = crate::math::cell_of(cart.at);
    let mut ahead = stage.map.rails.iter().skip_while(|&&rail| rail != here).take(3);
    match cart.was != cart.at {
        true => "doing-escorting",
        false if ahead.any(|&rail| !stage.map.tile(rail).is_open()) => "doing-blocked",
        false => "doing-waiting",
    }
}
