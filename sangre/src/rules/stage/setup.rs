//! Making a stage, and starting it.

use glam::Vec2;

use super::{
    generate::{self, Generated, MapSpec},
    objectives,
    placement::{self, Placer},
    timed_events,
};
use crate::{
    data::{Data, Mode, SightTuning, Trigger},
    math::{Rng, SIDES},
    rules::{
        World,
        combat::effects,
        enemies::bugs,
        modes::{course, mutators, tutorial},
    },
    state::{
        Body, Charges, Event, Goal, HeldSigil, Lesson, Map, Objective, Overrides, Plan, Player,
        RuleSet, Secondary, Stage,
    },
};

/// Streams of an expedition's seed. The stage's number is added to the second.
const GOAL_STREAM: u64 = 2;
const MAP_STREAM: u64 = 16;
/// The most of the floor that is mud, and of the rock that is hard.
const MOST_SHARE: f32 = 0.8;

/// A map with its two goals chosen and nothing on it. The seed and the stage's number fix it.
pub fn new_stage(
    plan: &Plan,
    overrides: &Overrides,
    seed: u64,
    data: &Data,
    rules: &RuleSet,
) -> (Stage, Placer) {
    let (number, tuning) = (rules.stage, &data.tuning);
    let (objective, secondary) = draw_goals(overrides, seed, rules);
    let (biome, mut rng) =
        (course::biome_of(plan, number, data), Rng::new(seed, MAP_STREAM + u64::from(number)));
    let spec = MapSpec {
        side: overrides.side.map_or_else(|| course::map_side(plan, number, data), i32::from),
        biome: &data.biomes[biome],
        set_pieces: data.biomes[biome]
            .set_pieces
            .iter()
            .map(|it| &data.set_pieces[it.id()])
            .collect(),
        tuning,
        objective,
        secondary,
        mud: (data.biomes[biome].mud * rules.mud).min(MOST_SHARE),
        hard: (tuning.map.hard_share * rules.hard_rock).min(MOST_SHARE),
    };
    let Generated { map, rooms, finds } = match plan.mode == Mode::Tutorial {
        true => Generated {
            map: generate::draw(&data.modes.tutorial, &spec, &mut rng),
            rooms: Vec::new(),
            finds: Vec::new(),
        },
        false => generate::generate(&spec, &mut rng),
    };
    let (objective, secondary) = (Goal::of(objective, 1), Goal::of(secondary, 1));
    (
        Stage { biome, objective, secondary, ..Stage::on(map, number) },
        Placer::new(rooms, finds, rng),
    )
}

/// No objective comes twice before all have come.
fn draw_goals(overrides: &Overrides, seed: u64, rules: &RuleSet) -> (Objective, Secondary) {
    let mut rng = Rng::new(seed, GOAL_STREAM);
    let (mut objectives, mut secondaries) =
        (Objective::drawn().collect::<Vec<_>>(), Secondary::ALL);
    rng.shuffle(&mut objectives);
    rng.shuffle(&mut secondaries);
    let turn = usize::from(rules.stage - 1);
    let fixed = course::fixed_objective(rules).or(overrides.objective);
    (
        fixed.unwrap_or(objectives[turn % objectives.len()]),
        overrides.secondary.unwrap_or(secondaries[turn % secondaries.len()]),
    )
}

/// Puts the players and everything else on a new stage. In the tutorial, returns the first lesson.
pub fn begin(world: &mut World, mut placer: Placer) -> Option<Lesson> {
    let (data, rules, in_group) = (world.data, world.rules, world.players.len() > 1);
    world.events.push(Event::StageBegan { number: world.stage.number });
    for seat in world.players.seats() {
        arrive(&mut world.players[seat], &mut world.stage.map, in_group, &data.tuning.sight, rules);
        effects::trigger_own(world, seat, Trigger::StageStart, 1.0);
    }
    world.stage.update_flow(world.players);
    let lesson = if rules.mode == Mode::Tutorial {
        tutorial::place_goals(world.stage, data);
        Some(tutorial::begin_lesson(world, Lesson::Move))
    } else {
        placement::place_all(world, &mut placer);
        objectives::schedule_waves(world.stage, &data.tuning.bar, rules);
        bugs::schedule(world.stage, world.players, data, world.rng);
        mutators::spawn_haunts(world);
        timed_events::schedule(world.stage, data, world.rng);
        None
    };
    effects::resolve(world);
    lesson
}

/// Puts a player at the start, and resets all that lasts one stage.
fn arrive(
    player: &mut Player,
    map: &mut Map,
    in_group: bool,
    tuning: &SightTuning,
    rules: &RuleSet,
) {
    let apart = if in_group { SIDES[player.seat].as_vec2() } else { Vec2::ZERO };
    player.body = Body { life: player.body.life, shield: player.body.shield, ..Body::default() };
    player.teleport(map.floor_near(map.start + apart));
    map.explore(player.body.at, tuning.explored);
    player.charges = Charges { ability: f32::from(!rules.old_ways), ..Charges::full(tuning) };
    player.extracted = false;
    let share = player.life_share();
    let Player { build, wallet, tally, .. } = player;
    build.sigils.iter_mut().for_each(|held| *held = HeldSigil::ready(held.kind));
    build.weapons.iter_mut().for_each(|held| held.charge = 0.0);
    build.last_potion = None;
    (wallet.keys, wallet.purse_at_start) = (0, wallet.purse);
    tally.starting_life.push(share);
    tally.lowest_life.push(share);
    tally.crowd.resize(tally.lowest_life.len(), 0);
}
