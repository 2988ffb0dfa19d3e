//! The Campana de Extracción, by which the players leave a stage.

use glam::Vec2;

use super::placement;
use crate::{
    data::{BellTuning, Data, Mode, Stat, Tuning},
    math::{DT, count_down, fill},
    rules::World,
    state::{Bell, Event, Player, Players, RuleSet, Stage},
};

/// Calls the bell to some open floor near the players.
pub fn call(world: &mut World) {
    let tuning = &world.data.tuning.bell;
    let at = placement::roomiest_floor(
        world.stage,
        world.players,
        world.rng,
        tuning.path,
        tuning.radius,
    );
    call_to(world.stage, at, tuning, world.rules, world.events);
}

pub fn call_to(
    stage: &mut Stage,
    at: Vec2,
    tuning: &BellTuning,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) {
    let (radius, seconds) = (tuning.radius, tuning.seconds * rules.bell_seconds);
    stage.bell =
        Some(Bell { at, radius, descent: 0.0, seconds_left: seconds, seconds, leaving: 0.0 });
    events.push(Event::BellCalled { at });
}

/// Says whether the bell has left. If so, the players who were in it are marked as extracted.
pub fn tick(
    stage: &mut Stage,
    players: &mut Players,
    data: &Data,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) -> bool {
    let (seconds, tuning) = (stage.seconds(), &data.tuning.bell);
    let Some(bell) = &mut stage.bell else { return false };
    let stray = Vec2::from_angle(seconds * data.mechanics.bell.stray_turn) * rules.bell_speed * DT;
    bell.at = stage.map.slide(bell.at, stray, bell.radius);
    if bell.descent < 1.0 {
        if fill(&mut bell.descent, tuning.descent) {
            events.push(Event::BellLanded { at: bell.at });
        }
        return false;
    }
    if rules.mode != Mode::Tutorial {
        count_down(&mut bell.seconds_left);
    }
    let all_inside = players.standing().all(|player| bell.holds(player.body.at));
    if !all_inside {
        bell.leaving = (bell.leaving - DT / tuning.leaving).max(0.0);
    }
    let leaves =
        (all_inside && fill(&mut bell.leaving, tuning.leaving)) || bell.seconds_left <= 0.0;
    if leaves {
        players
            .iter_mut()
            .for_each(|player| player.extracted = player.is_up() && bell.holds(player.body.at));
    }
    leaves
}

/// Pays a player who was in the bell, and takes the stage's gains from one who was not.
pub fn leave_stage(player: &mut Player, secondary_share: f32, data: &Data, rules: &RuleSet) {
    let (Tuning { secondaries, group, .. }, wallet) = (&data.tuning, &mut player.wallet);
    let minerals = std::mem::take(&mut wallet.minerals);
    if player.extracted {
        for (home, found) in player.tally.minerals.iter_mut().zip(minerals) {
            *home = home.saturating_add(found);
        }
        let pay = secondary_share * rules.per_stage(secondaries.per_stage);
        wallet.purse.gold += secondaries.gold * pay;
        wallet.purse.blood += secondaries.blood * pay;
    } else {
        wallet.purse = wallet.purse_at_start;
        player.body.life = player.stats[Stat::Life] * group.missed_life;
    }
    player.build.buffs.clear();
    player.mode.carries_egg = false;
    player.refresh(data);
}
