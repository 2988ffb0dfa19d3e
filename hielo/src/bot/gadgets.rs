//! When to throw which gadget.

use crate::{
    data::{InclusionKind, Tool},
    game::{Game, Handicap},
    rules::{Input, Struck},
};

/// It presses a button of the belt at most this often.
const PRESS_TICKS: u64 = 12;
/// A throw waits this long after the last, to see what that did.
const PAUSE_TICKS: u64 = 150;

#[derive(Default)]
pub(super) struct Thrower {
    last_throw: u64,
}

impl Thrower {
    /// Adds to `input` the presses for any gadget that suits what is aimed at. `lying` is the water
    /// that waits to be vacuumed.
    pub fn press(&mut self, game: &Game, input: Input, lying: u32) -> Input {
        let world = game.world();
        if game.handicap == Some(Handicap::NoTools)
            || !world.ticks.is_multiple_of(PRESS_TICKS)
            || world.ticks < self.last_throw + PAUSE_TICKS
        {
            return input;
        }
        let is_due =
            |&tool: &Tool| world.charges(tool, game.data()) > 0 && suits(game, tool, lying);
        match world.belt.held.into_iter().chain(Tool::ALL).find(is_due) {
            Some(tool) if world.belt.held == Some(tool) => {
                self.last_throw = world.ticks;
                Input { gadget: true, ..input }
            }
            Some(_) => Input { next_gadget: true, ..input },
            None => input,
        }
    }
}

fn suits(game: &Game, tool: Tool, lying: u32) -> bool {
    let (world, data) = (game.world(), game.data());
    let aim = world.player.aim();
    let (point, struck) = world.trace(aim, data);
    let clear_ice = |at, reach| {
        let is_clear = world.open_module(data).grain.outside_pillars(at) > 0.3;
        if struck == Struck::Ice && is_clear { world.ice.litres_near(at, reach) } else { 0 }
    };
    let is_idle = world.working(tool).is_none();
    match tool {
        Tool::Sprinkler => clear_ice(point, 0.8) > 700,
        Tool::Bomb => clear_ice(point, 0.8) > 900,
        Tool::Torpedo => {
            struck == Struck::Ice && world.ice.litres_near(point + aim * 1.5, 0.8) > 900
        }
        Tool::Drain => {
            let near =
                world.balls.as_slice().iter().filter(|it| it.body.position.distance(point) < 2.0);
            is_idle && lying > 3000 && near.map(|ball| ball.litres).sum::<u32>() > 1500
        }
        // It knows only that the module has pockets, and that there is ice all round.
        Tool::Sonar => {
            let has_pockets =
                world.open_module(data).inclusions.iter().any(|it| it.0 == InclusionKind::Pocket);
            is_idle && has_pockets && clear_ice(point, 1.5) > 5000
        }
    }
}
