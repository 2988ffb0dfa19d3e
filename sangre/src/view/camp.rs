//! The camp behind the menus: the chosen survivor by a fire, among graves.

use egui::Rect;
use glam::{Vec2, Vec3};

use super::{
    canvas::{Canvas, standing},
    cast::heroes::draw_hero,
    effects::{ParticleBurst, Particles},
    figures::Tint,
    paint::{ASTRAL, FIRE, Rgb, hills, lift},
    pose::Pose,
    sprites::Ink,
    terrain::Ground,
};
use crate::{
    data::Data,
    hud::{Backdrop, Lens},
    math::centre_of,
    state::{Hero, Tile},
};

const FIREPLACE: Vec2 = Vec2::new(16.0, 16.0);
/// Picked for the paving that it lays round the fire.
const FLOOR: u32 = 255;
const SEAT: Vec2 = Vec2::new(1.25, -0.45);
/// Each prop's model, its place from the fire, and the reach of its light.
const PROPS: [(&str, f32, f32, f32); 19] = [
    ("hoguera", 0.0, 0.0, 8.0),
    ("tienda", 3.6, -2.6, 0.0),
    ("forja", -1.9, -2.3, 4.0),
    ("mausoleo", -4.3, -3.6, 0.0),
    ("pozo_almas", 1.0, -3.7, 0.0),
    ("mausoleo", 3.0, -5.4, 0.0),
    ("arbol_muerto", -0.9, -5.0, 0.0),
    ("arbol_muerto", 5.6, -0.9, 0.0),
    ("brasero", -5.6, -2.4, 4.5),
    ("lapida", -3.0, -1.2, 0.0),
    ("lapida", -4.2, 0.4, 0.0),
    ("yunque", -0.55, -1.45, 0.0),
    ("cruz", 3.4, 0.5, 0.0),
    ("velas", -2.6, -0.7, 2.4),
    ("velas", 3.0, 1.0, 2.4),
    ("calaveras_de_cerca", -1.5, 1.2, 0.0),
    ("huesos", 1.9, 1.3, 0.0),
    ("hierba", 2.3, -1.3, 0.0),
    ("hierba", -2.6, 0.9, 0.0),
];

pub fn ground() -> Ground {
    Ground::from_fn(32, FLOOR, |cell| {
        let off = (centre_of(cell) - FIREPLACE - Vec2::Y * 2.0) / Vec2::new(8.0, 9.0);
        match off.length() + 0.2 * hills(centre_of(cell) / 2.0, 60) {
            ..1.1 => Tile::Floor,
            _ if hills(centre_of(cell) / 4.0, 61) > 0.5 => Tile::Hard,
            _ => Tile::Soft,
        }
    })
}

#[derive(Default)]
pub struct Camp {
    /// From 0, which shows the whole camp, to 1, close on the survivor.
    closeness: f32,
    embers: Particles,
    since_ember: f32,
}

impl Camp {
    pub fn advance(&mut self, backdrop: Backdrop, dt: f32) {
        super::paint::approach(
            &mut self.closeness,
            f32::from(backdrop == Backdrop::Survivor),
            4.0,
            dt,
        );
        self.embers.advance(dt);
        self.since_ember += dt;
        if self.since_ember > 0.09 {
            self.since_ember = 0.0;
            let ember = ParticleBurst {
                count: 1,
                seconds: 2.2,
                speed: (1.4, 1.5),
                radius: (0.05, 0.02),
                ..ParticleBurst::EMBERS
            };
            self.embers.burst(ember, lift(FIREPLACE, 0.5), Ink::glow(FIRE, 1.0));
        }
    }

    pub fn lens(&self, screen: Rect, time: f32) -> Lens {
        let wide = screen.width() > screen.height();
        // The fire and the survivor are kept clear of the menus.
        let whole =
            lift(FIREPLACE, 1.0) + if wide { Vec3::X * -1.9 } else { Vec3::new(0.6, 0.2, 0.0) };
        let close = lift(FIREPLACE + SEAT, 0.35) + Vec3::X * if wide { -1.75 } else { 0.0 };
        let target = whole.lerp(close, self.closeness) + Vec3::X * 0.08 * (time * 0.3).sin();
        Lens::new(screen, target, 0.46, 8.2 - 3.3 * self.closeness, 4.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, data: &Data, hero: Hero) {
        for (model, x, y, reach) in PROPS {
            let at = FIREPLACE + Vec2::new(x, y);
            let facing = Vec2::from_angle(x * 0.1).rotate(Vec2::Y);
            let place = standing(lift(at, 0.0), facing, 1.0);
            canvas.prop(&[model], place, &Pose::default(), Tint::NONE, (FIRE, reach * 0.1 - 0.08));
            canvas.blob(at, 0.6);
            if reach > 0.0 {
                canvas.torch(at + Vec2::Y * 0.3, Rgb(0xffa860), reach * 0.28, reach);
            }
        }
        canvas.lights.glow(FIREPLACE + Vec2::new(1.0, -2.9), ASTRAL.linear() * 1.1, 3.5);
        let (at, breath) = (FIREPLACE + SEAT, (canvas.time * 2.0).sin());
        let pose = Pose { lean: 0.025 * breath, raise: 0.06 + 0.02 * breath, ..Pose::default() };
        let place = standing(lift(at, 0.0), Vec2::from_angle(0.4).rotate(Vec2::Y), 1.25);
        let weapon =
            data.classes[hero.class].arsenal.first().map(|it| data.weapons[it.id()].look.as_str());
        draw_hero(canvas, data, hero, place, &pose, Tint::rim(Rgb(0x9ab8ff), 0.22), weapon);
        canvas.blob(at, 0.5);
        canvas.lights.glow(at + Vec2::Y * 1.3, Vec3::new(0.6, 0.55, 0.5) * self.closeness, 3.0);
        self.embers.draw(canvas);
    }
}
