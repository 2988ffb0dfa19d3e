//! The laziest plan that still moves: circle where the stage began, and mash the ability.

use glam::Vec2;

use crate::state::{Player, SeatInput, Stage, Stick};

const RADIUS: f32 = 3.0;

pub(super) fn play(stage: &Stage, player: &Player) -> SeatInput {
    let out = player.body.at - stage.map.start;
    let (outwards, astray) = (out.normalize_or(Vec2::X), out.length() - RADIUS);
    let way = (outwards.perp() - outwards * astray).normalize();
    SeatInput { stick: Stick::new(way), ability: true, ..SeatInput::default() }
}
