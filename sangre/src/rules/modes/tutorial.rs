//! The tutorial: lessons on a map of its own, each of which waits until it is done.

use glam::Vec2;

use crate::{
    data::{Data, Loot, Sigil, Stat, TutorialTuning},
    math::{Cell, DT, all_round, cell_of, centre_of, nearest_to},
    rules::{
        World,
        enemies::spawn,
        loot::drops,
        player::sigils,
        stage::{bell, sites},
    },
    state::{
        Card, Event, Goal, HeldSigil, Lesson, Map, Objective, Player, Rank, Seat, Secondary,
        SiteKind, SiteState, Stage,
    },
};

/// Where the guiding arrow points, for a player at `from`.
pub fn target(lesson: Lesson, from: Vec2, stage: &Stage, tuning: &TutorialTuning) -> Option<Vec2> {
    match lesson {
        Lesson::Move => nearest_to(from, tuning.marks('m')),
        Lesson::Weapons => nearest_to(from, stage.enemies_at(Rank::Horde)),
        Lesson::Souls => {
            let souls = stage.pickups.iter().filter(|pickup| pickup.loot.is_soul());
            nearest_to(from, souls.map(|soul| soul.at))
        }
        Lesson::Dig => nearest_to(from, tuning.marks('D').map(|at| wall_north_of(at, &stage.map))),
        Lesson::Objective => {
            nearest_to(from, stage.sites_at(SiteKind::Prisoner, SiteState::Waiting))
        }
        Lesson::Bell => nearest_to(from, tuning.marks('B')),
        Lesson::Guardian => nearest_to(from, stage.enemies_at(Rank::Guardian)),
        Lesson::Evolution => nearest_to(from, chests(stage)),
        Lesson::Ability | Lesson::Pulse | Lesson::Compass | Lesson::Forge => None,
    }
}

fn chests(stage: &Stage) -> impl Iterator<Item = Vec2> {
    stage.pickups.iter().filter(|pickup| pickup.loot == Loot::Chest).map(|chest| chest.at)
}

fn wall_north_of(at: Vec2, map: &Map) -> Vec2 {
    let mut cells = (0..).map(|step| cell_of(at) - Cell::Y * step);
    cells.find(|&cell| !map.is_open(cell)).map_or(at, centre_of)
}

pub fn place_goals(stage: &mut Stage, data: &Data) {
    let marks = |mark| data.modes.tutorial.marks(mark);
    stage.objective = Goal::of(Objective::Prisoners, marks('p').count() as u16);
    stage.secondary = Goal::of(Secondary::Roses, marks('r').count() as u16);
    marks('p').for_each(|at| _ = sites::place(stage, SiteKind::Prisoner, at, data));
    marks('r').for_each(|at| _ = drops::place(stage, Loot::Rose, 1.0, at));
}

/// It stands in for the bar, the horde and the timed events. Returns the lesson now under way.
pub fn tick(world: &mut World, lesson: Lesson) -> Lesson {
    let (done, lessons) = (lesson as usize, Lesson::Guardian as usize);
    world.stage.bar = (done as f32 / lessons as f32).min(1.0);
    let player = &mut world.players[Seat::FIRST];
    let learnt = is_learnt(lesson, player, world.xp.level, world.stage, world.data);
    // These cost life, and the lesson must never be beyond the player's means.
    if !learnt && matches!(lesson, Lesson::Pulse | Lesson::Compass) {
        player.restore(player.stats[Stat::Life] * DT);
    }
    if learnt { begin_lesson(world, Lesson::ALL[done + 1]) } else { lesson }
}

fn is_learnt(lesson: Lesson, player: &Player, level: u16, stage: &Stage, data: &Data) -> bool {
    let (tuning, reach) = (&data.modes.tutorial, data.mechanics.lessons.mark_reach);
    let (here, has_chosen) =
        (player.body.at, !player.is_choosing() && player.cards.owed.is_empty());
    match lesson {
        // Being east of the mark counts too, for a player who dug a way round it.
        Lesson::Move => tuning.marks('m').any(|at| at.distance(here) <= reach || here.x > at.x),
        Lesson::Weapons => stage.enemies.is_empty(),
        Lesson::Souls => level > 1 && has_chosen,
        Lesson::Ability => player.charges.ability < 1.0,
        Lesson::Dig => tuning.marks('p').all(|at| stage.flow.distance(cell_of(at)).is_some()),
        Lesson::Pulse => player.charges.astral > 0.0,
        // With the prisoners free there may be nothing left to point to.
        Lesson::Compass => sigils::needle(player, stage).is_some() || stage.objective.is_done(),
        Lesson::Objective => stage.objective.is_done(),
        Lesson::Guardian => stage.enemies_at(Rank::Guardian).is_empty(),
        Lesson::Evolution => chests(stage).next().is_none() && has_chosen,
        // The bell and the Forge end these two.
        Lesson::Bell | Lesson::Forge => false,
    }
}

/// Puts on the stage what a lesson needs, and returns the lesson.
pub fn begin_lesson(world: &mut World, lesson: Lesson) -> Lesson {
    let (data, rules, player) = (world.data, world.rules, &mut world.players[Seat::FIRST]);
    let (tuning, here) = (&data.modes.tutorial, player.body.at);
    let walker = Some(tuning.walker.id());
    world.events.push(Event::LessonBegan(lesson));
    match lesson {
        Lesson::Weapons => tuning.marks('z').for_each(|at| spawn::group(world, walker, 1, at)),
        Lesson::Souls => {
            // They are worth a level, even to a class that gains less experience.
            let worth = data.tuning.levels.to_leave(1)
                / player.stats[Stat::Experience].clamp(0.1, 1.0)
                * 1.05;
            let each = worth / tuning.marks('s').count() as f32;
            tuning.marks('s').for_each(|at| drops::soul(world.stage, each, at, data, rules));
        }
        Lesson::Ability => {
            player.charges.ability = 1.0;
            for way in all_round(Vec2::X, tuning.ring) {
                let at = world
                    .stage
                    .map
                    .floor_near(here + way * world.data.mechanics.lessons.ring_radius);
                if world.stage.flow.distance(cell_of(at)).is_some() {
                    spawn::group(world, walker, 1, at);
                }
            }
        }
        Lesson::Compass => {
            let sigils = [Sigil::Cartographer, Sigil::Compass];
            player.build.sigils = sigils.map(HeldSigil::ready).into();
        }
        Lesson::Guardian => {
            player.restore(player.stats[Stat::Life]);
            world.events.push(Event::ObjectiveDone);
            wake_guardian(world);
        }
        Lesson::Evolution => ready_to_evolve(player, data),
        Lesson::Bell => {
            if let Some(at) = tuning.marks('B').next() {
                bell::call_to(world.stage, at, &data.tuning.bell, rules, world.events);
            }
        }
        Lesson::Forge => {
            let purse = &mut player.wallet.purse;
            purse.gold += tuning.gold;
            purse.iron += tuning.iron;
            purse.blood += tuning.blood;
        }
        Lesson::Move | Lesson::Pulse | Lesson::Dig | Lesson::Objective => {}
    }
    lesson
}

fn wake_guardian(world: &mut World) {
    let (tuning, kind) = (&world.data.modes.tutorial, world.biome().guardian.id());
    let at = tuning.marks('B').next().unwrap_or(world.stage.map.start);
    let life = world.data.mechanics.lessons.guardian_life;
    if let Some(guardian) = spawn::enemy(world, kind, Rank::Guardian, at) {
        (guardian.life, guardian.max_life) = (life, life);
        (guardian.affixes, guardian.shield) = (Default::default(), 0.0);
    }
}

/// Gives the first weapon its level and its object, so that the Guardián's chest evolves it.
fn ready_to_evolve(player: &mut Player, data: &Data) {
    let (levels, held) = (&data.tuning.levels, &mut player.build.weapons[0]);
    held.level = held.level.max(levels.evolution_at);
    while held.is_due(levels) {
        held.overcharges_passed += 1;
    }
    let object = data.weapons[held.id].evolution.with.id();
    player.take(Card::Perk(object), data);
}
