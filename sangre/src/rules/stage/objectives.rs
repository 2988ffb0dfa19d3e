//! A stage's goals, the progress bar that they fill, and what comes when it is full.

use glam::Vec2;

use super::{bell, hazards};
use crate::{
    data::{BarTuning, CurveTuning, EnemyKind, HazardLook, Id, Mode, StageEvent, of_stage},
    math::{fill, ticks},
    rules::{
        World,
        enemies::{horde, spawn},
        modes::procession,
    },
    state::{Climax, Enemy, Event, Goal, Harm, Hazard, Objective, Rank, RuleSet, Secondary, Stage},
};

/// What an escort, a defence or a hunt counts up to.
pub const PERCENT: u16 = 100;

/// Counts one more, if `kind` is the stage's objective.
pub fn count(goal: &mut Goal<Objective>, kind: Objective, at: Vec2, events: &mut Vec<Event>) {
    if goal.kind == kind && !goal.is_done() {
        goal.done += 1;
        events.push(Event::ObjectiveAdvanced { at });
    }
}

/// Raises a percentage; it never falls.
pub fn raise_to(goal: &mut Goal<Objective>, share: f32) {
    goal.done = goal.done.max((share * f32::from(goal.needed)) as u16);
}

pub fn count_secondary(goal: &mut Goal<Secondary>, kind: Secondary, events: &mut Vec<Event>) {
    if goal.kind == kind && !goal.is_done() {
        goal.done += 1;
        if goal.is_done() {
            events.push(Event::SecondaryDone);
        }
    }
}

/// What an enemy's death means for the stage.
pub fn on_death(world: &mut World, kind: Id<EnemyKind>, rank: Rank, at: Vec2) {
    let (data, goal) = (world.data, &mut world.stage.objective);
    let tuning = &data.mechanics.hazards;
    match rank {
        Rank::Altar => {
            count(goal, Objective::Altars, at, world.events);
            horde::call_wave(world, data.tuning.objectives.altar_wave.into(), 0);
        }
        Rank::Marked => raise_to(goal, 1.0),
        Rank::Custodian => count(goal, Objective::Custodians, at, world.events),
        // The tutorial calls its own bell, after the chest.
        Rank::Guardian if world.rules.mode == Mode::Tutorial => {}
        Rank::Guardian | Rank::Boss => bell::call(world),
        Rank::Horde if world.rng.chance(world.rules.rise_again_chance) => {
            let (at, harm) = (world.stage.map.floor_near(at), Harm::Raises(Some(kind), 1));
            world.stage.hazards.push(Hazard::circle(
                at,
                0.4,
                HazardLook::Grave,
                tuning.rise_again_seconds,
                harm,
            ));
        }
        Rank::Horde if world.rng.chance(world.rules.burst_chance) => {
            hazards::light_fuse(world, kind, at, tuning.burst_radius, tuning.burst_power);
        }
        Rank::Bug | Rank::Horde | Rank::MiniElite | Rank::Elite => {}
    }
}

pub fn schedule_waves(stage: &mut Stage, tuning: &BarTuning, rules: &RuleSet) {
    if rules.climax != Climax::Boss {
        stage.wave_marks = of_stage(&tuning.waves, stage.number).clone();
    }
}

pub fn tick(world: &mut World) {
    let (tuning, rules) = (&world.data.tuning, world.rules);
    measure_hunt(&mut world.stage.objective, &world.stage.enemies);
    harden_altars(world);
    spring_ambush(world);
    procession::tick_reliquary(world);
    fill_bar(world.stage, &tuning.bar, rules, world.events);
    call_marked_wave(world);
    match world.stage.director.climax_tick {
        Some(tick) => raise_impatience(world.stage, tick, &tuning.curve, rules, world.events),
        None => world.stage.director.climax_tick = begin_climax(world).then_some(world.stage.tick),
    }
}

fn measure_hunt(goal: &mut Goal<Objective>, enemies: &[Enemy]) {
    if goal.kind == Objective::Hunt
        && let Some(quarry) = enemies.iter().find(|enemy| enemy.rank == Rank::Marked)
    {
        raise_to(goal, (1.0 - quarry.life / quarry.max_life).min(0.99));
    }
}

/// An altar that nobody has touched keeps up with the horde, so the last stands as long as the first.
fn harden_altars(world: &mut World) {
    if world.stage.objective.kind != Objective::Altars || !world.stage.every(1.0) {
        return;
    }
    let scale = world.pressure().life
        * of_stage(&world.data.mechanics.sites.altar_life, world.stage.number);
    for altar in world.stage.enemies.iter_mut().filter(|it| it.rank == Rank::Altar) {
        if altar.life >= altar.max_life {
            altar.max_life = world.data.enemies[altar.kind].life * scale;
            altar.life = altar.max_life;
        }
    }
}

/// An objective that sends no enemies of its own is answered by a ring of them, at even steps.
fn spring_ambush(world: &mut World) {
    let (tuning, stage) = (&world.data.mechanics.ambushes, &mut *world.stage);
    let is_quiet = match stage.objective.kind {
        Objective::Mining | Objective::Prisoners | Objective::Escort => true,
        Objective::Altars
        | Objective::Defence
        | Objective::Hunt
        | Objective::Exorcism
        | Objective::Harvest
        | Objective::Custodians
        | Objective::Brood
        | Objective::Reliquary => false,
    };
    let due = (stage.objective.share() * (f32::from(tuning.times) + 1.0)) as u8;
    if is_quiet && due > stage.director.ambushes && !stage.objective.is_done() {
        stage.director.ambushes = due;
        let at = spawn::at_some_player(world.players, &stage.map, world.rng);
        horde::surround(world, at, tuning.size, tuning.radius);
        world.events.push(Event::StageEventBegan(StageEvent::Ambush));
    }
}

fn fill_bar(stage: &mut Stage, tuning: &BarTuning, rules: &RuleSet, events: &mut Vec<Event>) {
    if let Some(rush) = stage.director.rush {
        fill(&mut stage.bar, rush.recip());
        return;
    }
    stage.bar = earned_bar(stage, tuning, rules).min(1.0);
    if stage.objective.is_done() {
        let seconds = if rules.climax == Climax::Boss { tuning.final_rush } else { tuning.rush };
        stage.director.rush = Some((1.0 - stage.bar).max(1e-6) / seconds);
        stage.wave_marks.clear();
        events.push(Event::ObjectiveDone);
    }
}

/// What time, the objective and opened sepulchres have filled.
pub fn earned_bar(stage: &Stage, tuning: &BarTuning, rules: &RuleSet) -> f32 {
    stage.seconds() * rules.scaling.pace / tuning.seconds
        + (tuning.objective * stage.objective.share() + stage.director.pushed)
}

fn call_marked_wave(world: &mut World) {
    let (stage, tuning) = (&mut *world.stage, &world.data.tuning.bar);
    let Some(due) = stage.wave_marks.iter().position(|&mark| mark <= stage.bar) else { return };
    stage.wave_marks.remove(due);
    let number = stage.director.waves_come.saturating_add(1);
    stage.director.waves_come = number;
    horde::call_wave(
        world,
        u16::from(tuning.wave_size) + u16::from(tuning.wave_growth) * u16::from(number),
        number,
    );
}

/// Sends the Guardián, the boss or the Relicario if it is time, and says whether it came.
fn begin_climax(world: &mut World) -> bool {
    let (data, biome) = (world.data, world.biome());
    let (full, done) = (world.stage.bar >= 1.0, world.stage.objective.is_done());
    match world.rules.climax {
        Climax::Guardian => full && wake(world, biome.guardian.id(), Rank::Guardian),
        Climax::Boss => full && done && wake(world, biome.boss.id(), Rank::Boss),
        Climax::Mother => (full || done) && wake(world, data.modes.brood.mother.id(), Rank::Boss),
        Climax::Reliquary if full || done => {
            procession::place_reliquary(world.stage, world.players, data, world.rng, world.events);
            // The new objective starts from 0, which must not empty the bar again.
            world.stage.director.rush.get_or_insert(1.0);
            true
        }
        Climax::Reliquary => false,
    }
}

fn wake(world: &mut World, kind: Id<EnemyKind>, rank: Rank) -> bool {
    let at = spawn::floor_at_path(world.stage, world.rng, world.data.mechanics.enemies.waking_path);
    spawn::enemy(world, kind, rank, at).is_some()
}

/// The longer a Guardián lives, the harder the horde gets. Below the fifth stage that holds for a
/// boss too, and with no ceiling.
fn raise_impatience(
    stage: &mut Stage,
    woke: u32,
    tuning: &CurveTuning,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) {
    let points = (stage.tick - woke) / ticks(tuning.impatience_seconds / rules.impatience).max(1);
    let most = match rules.climax {
        Climax::Guardian => tuning.impatience_most,
        Climax::Boss | Climax::Mother | Climax::Reliquary if rules.stages_below > 0 => u8::MAX,
        Climax::Boss | Climax::Mother | Climax::Reliquary => 0,
    };
    let points = points.min(most.into()) as u8;
    if stage.bell.is_none() && points > stage.impatience {
        stage.impatience = points;
        events.push(Event::ImpatienceRose { points });
    }
}
