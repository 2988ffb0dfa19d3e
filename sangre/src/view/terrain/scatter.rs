//! The highest quality's small things. Each is fixed by its cell, and changes nothing in the game.

use std::f32::consts::TAU;

use glam::{IVec2, Vec2};

use super::{
    dress::Dresser,
    stamp::{Stamper, facing, turned},
    vein_model,
};
use crate::{
    math::{Cell, centre_of},
    view::paint::{lift, roll},
};

pub fn cell(dresser: Dresser, out: &mut Stamper, cell: Cell) {
    let (Dresser { ground, look, .. }, centre) = (dresser, centre_of(cell));
    if !ground.is_bare(cell) {
        return;
    }
    if let Some(model) = look.detail.floor.pick(roll(cell, 20)) {
        let off = Vec2::new(roll(cell, 21), roll(cell, 22)) * 0.3 - 0.15;
        let size = 0.9 + 0.3 * roll(cell, 24);
        out.ornament(model, turned(lift(centre + off, -0.005), roll(cell, 23) * TAU, size));
    }
    // What is against the south wall would be behind it.
    for (side, salt) in [IVec2::NEG_Y, IVec2::X, IVec2::NEG_X].into_iter().zip((25..).step_by(2)) {
        let wall = cell + side;
        if !ground.is_rock(wall) || vein_model(ground.tile(wall)).is_some() {
            continue;
        }
        let place = facing(lift(centre + side.as_vec2() * 0.47, -0.02), -side);
        let is_plain = side != IVec2::NEG_Y || dresser.face(wall).is_none();
        let hanging = look.detail.hanging.pick(roll(cell, salt)).filter(|_| is_plain);
        for model in hanging.into_iter().chain(look.detail.foot.pick(roll(cell, salt + 1))) {
            out.ornament(model, place);
        }
    }
}
