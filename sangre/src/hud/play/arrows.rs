//! The arrows round the player: to the bell, to teammates, and to what a sigil finds.

use egui::{Color32, Pos2, Shape, Vec2, vec2};

use super::{HudFrame, round, team};
use crate::{
    hud::{
        pen::Pen,
        theme::{BONE, CURSE, GOLD, SOOT, WOUND},
    },
    rules::Pointer,
};

/// The Brújula's arrow, and its diamonds in the world and on the map.
pub const NEEDLE: Color32 = Color32::from_rgb(255, 44, 44);

/// How an arrow looks. Each kind has a ring of its own, so that none hides another.
pub struct Arrow {
    pub colour: Color32,
    pub size: f32,
    /// From the player, in units.
    pub ring: f32,
    /// It does not show for what is nearer, in metres.
    pub least: f32,
}

impl Arrow {
    pub fn point(&self, pen: &Pen, now: &HudFrame, to: glam::Vec2) {
        let (off, here) = (to - now.me.body.at, now.over(pen, now.place_of(now.me), 0.4));
        if off.length() > self.least {
            // The floor is seen at a slant.
            let way = vec2(off.x, off.y * 0.82).normalized();
            pen.glow(round(here + way * self.ring, self.size * 2.0), self.colour, 0.5);
            dart(pen, here + way * self.ring, way, self.size, self.colour);
        }
    }
}

/// An arrowhead with a shaft, as a bare triangle could be pointing any of three ways.
pub fn dart(pen: &Pen, head: Pos2, way: Vec2, size: f32, colour: Color32) {
    let (neck, tail) = (head - way * size * 0.4, head - way * size * 1.55);
    pen.shape(Shape::line_segment([neck, tail - way], (size * 0.5 + 2.0, SOOT)));
    pen.arrow(head, way, size, colour);
    pen.shape(Shape::line_segment([neck, tail], (size * 0.5, colour)));
}

pub fn draw(pen: &Pen, now: &HudFrame) {
    let beat = 2.0 * (pen.time * 6.0).sin();
    for (at, pointer) in now.expedition.pointers(now.seat) {
        let (colour, size, ring, least) = match pointer {
            Pointer::Bell => (GOLD, 14.0 + beat, 104.0, 4.0),
            Pointer::Compass => (NEEDLE, 12.0 + beat, 80.0, 3.0),
            Pointer::Crow => (CURSE, 6.5, 56.0, 2.5),
            Pointer::Teammate(seat) => match &now.expedition.players[seat] {
                mate if mate.absent => continue,
                _ if now.game.sofa().is_some() && now.lens.sees(at, 0.0) => continue,
                mate if mate.is_up() => (team::colour(seat), 9.0, 128.0, 6.0),
                _ => (WOUND, 12.0 + beat, 128.0, 4.0),
            },
        };
        Arrow { colour, size, ring, least }.point(pen, now, at);
        if pointer == Pointer::Compass && now.lens.sees(at, 0.0) {
            beacon(pen, now.over(pen, at, 2.2) + Vec2::Y * 2.0 * beat);
        }
    }
}

fn beacon(pen: &Pen, at: Pos2) {
    pen.glow(round(at, 34.0), NEEDLE, 0.7);
    pen.diamond(at, 12.0, NEEDLE);
    pen.diamond(at, 4.5, BONE);
}
