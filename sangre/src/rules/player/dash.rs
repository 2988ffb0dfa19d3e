//! A player's charges and grapples.

use glam::Vec2;

use crate::{
    data::DashTuning,
    math::{DT, Shape, all_round, cell_of},
    rules::{
        World,
        combat::{strike, targeting},
    },
    state::{Blow, Body, Dash, Event, Map, Player, Seat, StrikeLook},
};

/// The ways in which a grapple looks for a wall, and the length of its steps along each.
const WAYS: u8 = 16;
const STEP: f32 = 0.25;

pub fn begin(body: &mut Body, way: Vec2, metres: f32, blow: Blow, tuning: &DashTuning) {
    body.dash = Some(Dash { way, metres_left: metres, blow, struck: Vec::new() });
    body.protect(tuning.grace);
    (body.facing, body.digging, body.clicked) = (way, None, None);
}

/// Hooks the wall that lies most nearly ahead. With none in reach, it is a leap ahead.
pub fn grapple(
    body: &mut Body,
    map: &Map,
    reach: f32,
    blow: Blow,
    tuning: &DashTuning,
    events: &mut Vec<Event>,
) {
    let Body { at, facing, .. } = *body;
    let wall = |way: Vec2| {
        let mut steps = (1..=(reach / STEP) as u16).map(|step| f32::from(step) * STEP);
        let metres = steps.find(|&metres| !map.is_open(cell_of(at + way * metres)))?;
        (metres >= tuning.shortest_grapple).then_some((way, metres))
    };
    let best = all_round(facing, WAYS)
        .filter_map(wall)
        .max_by(|a, b| a.0.dot(facing).total_cmp(&b.0.dot(facing)));
    let (way, length) = best.unwrap_or((facing, reach / 2.0));
    let shape = Shape::Lane { way, length, half_width: 0.12 };
    events.push(Event::Struck { at, shape, element: blow.element, look: StrikeLook::Thrust });
    begin(body, way, length, blow, tuning);
}

/// A tick of a dash, which a wall ends. Says whether the player was in one.
pub fn tick(world: &mut World, seat: Seat) -> bool {
    let (data, Player { body, prediction, .. }) = (world.data, &mut world.players[seat]);
    let Some(mut dash) = body.dash.take() else { return false };
    let tuning = &data.mechanics.dash;
    let (from, stride) = (body.at, dash.metres_left.min(tuning.speed * DT));
    let at = world.stage.map.glide(from, dash.way * stride, data.tuning.player.radius);
    (body.at, body.velocity) = (at, dash.way * data.tuning.player.speed);
    body.protect(tuning.grace);
    prediction.override_claims();
    world.stage.map.explore(at, data.tuning.sight.explored);
    let touched = targeting::enemies_within(world.stage, at, tuning.reach);
    strike::once_each(world, touched, usize::MAX, &dash.blow, at, &mut dash.struck);
    let shape = Shape::Lane { way: dash.way, length: stride * 2.0, half_width: 0.5 };
    world.events.push(Event::Struck {
        at: from,
        shape,
        element: dash.blow.element,
        look: StrikeLook::Thrust,
    });
    dash.metres_left -= stride;
    let goes_on = dash.metres_left > 0.0 && from.distance(at) > stride / 2.0;
    world.players[seat].body.dash = goes_on.then_some(dash);
    true
}
