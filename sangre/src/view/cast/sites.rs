//! Things that work while a player stays beside them, and the bell.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2};

use super::Moment;
use crate::{
    math::{cell_of, cells_within, centre_of},
    state::{Bell, Site, SiteKind, SiteState},
    view::{
        canvas::{Canvas, presented, standing},
        figures::Tint,
        paint::{ASTRAL, CURSE, DANGER, GOLD, LIFE, Rgb, ease_out, lift},
        pose::Pose,
        sprites::{Ink, Layer, Sprite},
        terrain::WALL_HEIGHT,
    },
};

pub fn draw(canvas: &mut Canvas, now: &Moment) {
    for site in &now.stage.sites {
        let at = now.place(site.was, site.at);
        // Traps and armours do not give themselves away with a light.
        let lurks = matches!(site.kind, SiteKind::Spikes | SiteKind::Armour);
        if site.state == SiteState::Gone {
            continue;
        }
        if (site.state == SiteState::Waiting && !lurks) || site.kind == SiteKind::Ossuary {
            canvas.torch(at + Vec2::Y * 0.6, colour_of(site.kind), 1.1, 4.2);
        }
        if canvas.lens.sees(at, site.reach + 1.0) {
            draw_site(canvas, now, site, at);
            if !lurks {
                draw_ring(canvas, site, at);
            }
        }
    }
    if let Some(bell) = &now.stage.bell {
        draw_bell(canvas, bell);
    }
}

fn colour_of(kind: SiteKind) -> Rgb {
    match kind {
        SiteKind::Prisoner | SiteKind::Bell => ASTRAL,
        SiteKind::Sepulchre | SiteKind::GargoyleEgg | SiteKind::Ossuary => Rgb(0x9aff9a),
        SiteKind::CursedChest => CURSE,
        SiteKind::HauntedBell => CURSE,
        SiteKind::Crystal | SiteKind::Chalice => Rgb(0xffe0c0),
        SiteKind::Spikes | SiteKind::LooseCart | SiteKind::Armour => DANGER,
        SiteKind::Shrine
        | SiteKind::RelicChest
        | SiteKind::Cart
        | SiteKind::Belfry
        | SiteKind::SupplyCircle
        | SiteKind::Reliquary
        | SiteKind::Coffin => GOLD,
    }
}

fn draw_site(canvas: &mut Canvas, now: &Moment, site: &Site, at: Vec2) {
    let (waiting, colour) = (site.state == SiteState::Waiting, colour_of(site.kind));
    let working = f32::from(site.attended && waiting);
    let tremble = (canvas.time * 38.0).sin() * working;
    let tint = if waiting { Tint::rim(colour, 0.3) } else { Tint::NONE };
    let mut pose = Pose { open: f32::from(site.state == SiteState::Done), ..Pose::default() };
    let mut place = standing(lift(at, 0.0), Vec2::Y, 1.0);
    canvas.blob(at, 0.9);
    match site.kind {
        SiteKind::Prisoner => {
            draw_prisoner(canvas, now, site, at);
            if !waiting {
                return;
            }
        }
        SiteKind::Cart => {
            place = standing(lift(at, 0.0), track_way(now, at), 1.0);
            pose.stride = (at.x + at.y) * 4.0;
            pose.broken = 0.3 * f32::from(site.state == SiteState::Broken);
            pose.open = 0.0;
        }
        SiteKind::LooseCart => {
            place = standing(lift(at, 0.0), site.way, 1.0);
            pose.stride = (at.x + at.y) * 4.0;
        }
        SiteKind::Spikes => {
            place = standing(lift(at, 0.0), Vec2::Y, 1.0)
                * Affine3A::from_scale(glam::Vec3::new(1.0, 0.12 + 0.88 * site.progress, 1.0))
        }
        SiteKind::Crystal => {
            place = standing(
                lift(at, 0.1 + 0.08 * (canvas.time * 3.0).sin()),
                Vec2::Y,
                if waiting { 1.0 } else { 0.6 },
            )
        }
        SiteKind::SupplyCircle => return draw_circle(canvas, now, site),
        SiteKind::Coffin if site.state == SiteState::Active => {
            let sway = 0.12 * (1.0 - site.progress) * (canvas.time * 2.2).sin();
            place = standing(lift(at, 9.0 * (1.0 - site.progress).powi(2)), Vec2::Y, 1.0)
                * Affine3A::from_rotation_z(sway);
            canvas.prop(&["cadenas_del_ataud"], place, &pose, Tint::rim(GOLD, 0.6), (GOLD, 0.0));
            canvas.beam(at, 13.0, 1.2, Ink::glow(GOLD, 0.4));
        }
        SiteKind::Chalice => canvas.beam(at, 13.0, 0.7, Ink::glow(DANGER, 0.6)),
        SiteKind::Bell if site.state == SiteState::Active => {
            // High enough to clear the rock, under a beam that is easy to follow.
            place = standing(lift(at, 2.0 + 0.2 * (canvas.time * 3.0).sin()), Vec2::Y, 1.0);
            pose.open = 0.3 * (canvas.time * 7.0).sin();
            canvas.beam(at, 13.0, 1.0, Ink::glow(colour, 0.5));
            canvas.torch(at, colour, 1.6, 6.0);
        }
        SiteKind::Bell | SiteKind::HauntedBell | SiteKind::Belfry => {
            pose.open = 0.14 * (canvas.time * 5.0).sin() * working
        }
        SiteKind::Shrine | SiteKind::Armour => {}
        SiteKind::Reliquary => {
            let zeal = if waiting { site.progress } else { 1.0 };
            canvas.beam(at, 13.0, 0.6 + 1.2 * zeal, Ink::glow(GOLD, 0.3 + 0.25 * zeal));
            canvas.lights.glow(at + Vec2::Y, GOLD.linear() * (0.1 + 0.7 * zeal), 4.0 + 3.0 * zeal);
        }
        SiteKind::GargoyleEgg => {
            let carried = f32::from(matches!(site.state, SiteState::Following(_)));
            let hop = carried * (0.25 + 0.15 * (canvas.time * 7.0).sin().abs());
            let stir =
                (canvas.time * 1.3 + at.x).sin().max(0.0).powi(6) * (canvas.time * 22.0).sin();
            place = standing(lift(at, hop), Vec2::Y, 1.0) * Affine3A::from_rotation_z(stir * 0.15);
            canvas.lights.glow(at + Vec2::Y * 0.5, colour.linear() * carried, 2.5);
        }
        SiteKind::Ossuary => draw_clutch(canvas, now, site),
        SiteKind::Sepulchre | SiteKind::CursedChest | SiteKind::RelicChest | SiteKind::Coffin => {
            place *= Affine3A::from_rotation_y(tremble * 0.12);
            place *= Affine3A::from_rotation_z(tremble * 0.08);
            pose.open += tremble.abs() * 0.12;
        }
    }
    let flame = if waiting { 0.3 } else { 0.0 };
    canvas.prop(&["sitio_", site.kind.key()], place, &pose, tint, (colour, flame));
}

/// The ossuary's reach, which lights up while an egg is carried, and the eggs that it has.
fn draw_clutch(canvas: &mut Canvas, now: &Moment, site: &Site) {
    let awaited = now.expedition.players.iter().any(|player| player.mode.carries_egg);
    let ink = Ink::glow(colour_of(site.kind), if awaited { 0.85 } else { 0.4 });
    canvas.sprites.ring(Layer::Floor, site.at, site.reach, 0.08, ink);
    if awaited {
        canvas.beam(site.at, 13.0, 0.9, ink.faded(0.5));
    }
    let egg = canvas.model(&["sitio_", SiteKind::GargoyleEgg.key()]);
    for turn in (0..now.stage.objective.done.min(12)).map(f32::from) {
        let way = Vec2::from_angle(turn * 2.4 + 1.2);
        let place = standing(lift(site.at + way * (0.25 + 0.03 * turn), 0.3), way, 0.6);
        canvas.figures.put(egg, place, &Pose::default(), Tint::NONE);
    }
}

/// It is drawn over the rock, under a beam that shows from afar, and marks each rock left in it.
fn draw_circle(canvas: &mut Canvas, now: &Moment, site: &Site) {
    let ink = Ink::glow(GOLD, 0.9);
    canvas.beam(site.at, 13.0, 0.8, ink.faded(0.45));
    canvas.sprites.ring(Layer::Over, site.at, site.reach, 0.1, ink);
    let rim = [(site.reach - 0.3, ink), (site.reach, ink)];
    canvas.sprites.arc(Layer::Over, lift(site.at, 0.04), clock(site.progress), rim);
    let (map, beat) = (&now.stage.map, 0.24 + 0.04 * (canvas.time * 6.0).sin());
    for cell in cells_within(map.side, site.at, site.reach).filter(|&cell| !map.is_open(cell)) {
        let (top, ink) = (lift(centre_of(cell), WALL_HEIGHT), Ink::flat(GOLD, 0.9));
        canvas.sprites.turned(Layer::Over, Sprite::Diamond.into(), top, Vec2::X * beat, ink);
    }
}

fn draw_prisoner(canvas: &mut Canvas, now: &Moment, site: &Site, at: Vec2) {
    let (time, model) = (canvas.time, canvas.model(&["cautivo"]));
    let (facing, pose) = match site.state {
        SiteState::Following(seat) => (
            (now.expedition.players[seat].body.at - at).normalize_or(Vec2::Y),
            Pose { stride: time * 12.0, pace: f32::from(site.was != site.at), ..Pose::default() },
        ),
        _ if site.attended => {
            let tug = (time * 13.0).sin();
            let pose =
                Pose { stride: time * 19.0, pace: 1.0, raise: 1.1 + tug * 0.25, ..Pose::default() };
            (Vec2::from_angle(tug * 0.4).rotate(Vec2::Y), pose)
        }
        _ => (
            Vec2::Y,
            Pose { raise: 1.3, lean: 0.15 + 0.06 * (time * 2.0).sin(), ..Pose::default() },
        ),
    };
    canvas.figures.put(model, presented(lift(at, 0.0), facing, 1.1), &pose, Tint::rim(ASTRAL, 0.6));
}

/// The way that the rails run under the cart.
fn track_way(now: &Moment, at: Vec2) -> Vec2 {
    let rails = &now.stage.map.rails;
    let Some(here) = rails.iter().position(|&rail| rail == cell_of(at)) else { return Vec2::Y };
    let (behind, ahead) = (rails[here.saturating_sub(1)], rails[(here + 1).min(rails.len() - 1)]);
    (ahead - behind).as_vec2().normalize_or(Vec2::Y)
}

/// Its area, which fills like a clock.
fn draw_ring(canvas: &mut Canvas, site: &Site, at: Vec2) {
    if site.state != SiteState::Waiting {
        return;
    }
    let ink = Ink::glow(colour_of(site.kind), if site.attended { 0.85 } else { 0.4 });
    canvas.sprites.ring(Layer::Floor, at, site.reach, 0.06, ink);
    if site.progress > 0.0 && site.kind != SiteKind::Cart {
        let (centre, angles) = (lift(at, 0.04), clock(site.progress));
        let face = [((site.reach - 1.6).max(0.0), ink.faded(0.0)), (site.reach, ink.faded(0.5))];
        canvas.sprites.arc(Layer::Floor, centre, angles, face);
        canvas.sprites.arc(
            Layer::Floor,
            centre,
            angles,
            [(site.reach - 0.14, ink), (site.reach, ink)],
        );
    }
}

/// Clockwise from north.
fn clock(share: f32) -> (f32, f32) {
    (-FRAC_PI_2, -FRAC_PI_2 + TAU * share.clamp(0.0, 1.0))
}

fn draw_bell(canvas: &mut Canvas, bell: &Bell) {
    let (at, radius, time) = (bell.at, bell.radius, canvas.time);
    canvas.lamp(at, GOLD.linear() * (0.5 + 0.8 * bell.descent), radius * 2.4);
    if !canvas.lens.sees(at, 10.0) {
        return;
    }
    let height = 1.7 + 11.0 * (1.0 - ease_out(bell.descent)) + 0.08 * (time * 1.6).sin();
    let swing = (time * 2.6).sin() * (0.1 + 0.45 * bell.leaving);
    let place = presented(lift(at, height + 1.6), Vec2::Y, 1.0)
        * Affine3A::from_rotation_z(swing)
        * Affine3A::from_translation(glam::Vec3::NEG_Y * 1.6);
    let model = canvas.model(&["campana_de_extraccion"]);
    canvas.figures.put(model, place, &Pose::default(), Tint::rim(GOLD, 0.7));
    canvas.beam(at, 13.0, 1.9, Ink::glow(GOLD, 0.42 + 0.3 * bell.leaving));
    canvas.beam(at, 13.0, 0.6, Ink::glow(Rgb(0xfff2c8), 0.4));

    let gold = Ink::glow(GOLD, 0.8);
    canvas.sprites.decal(
        Sprite::Seal,
        at,
        Vec2::from_angle(time * 0.2) * radius * 0.92,
        gold.faded(0.6),
    );
    canvas.sprites.ring(Layer::Over, at, radius, 0.07, gold);
    let urgent = bell.seconds_left <= 10.0;
    let ink = Ink::flat(if urgent { DANGER } else { GOLD }, 0.95);
    let edges = [(radius + 0.12, ink), (radius + 0.36, ink)];
    canvas.sprites.arc(Layer::Over, lift(at, 0.04), clock(bell.seconds_left / bell.seconds), edges);
    if bell.leaving > 0.0 {
        let green = Ink::glow(LIFE, 0.4);
        let edges = [(0.0, green.faded(0.2)), (radius * bell.leaving, green)];
        canvas.sprites.arc(Layer::Floor, lift(at, 0.04), (0.0, TAU), edges);
    }
}
