//! The tutorial: eight lessons on a map of its own, each of which waits until it is done.

use glam::Vec2;

use crate::{
    data::{Data, Loot, Stat, TutorialTuning},
    math::{Cell, all_round, cell_of, centre_of, nearest_to},
    rules::{
        World,
        enemies::spawn,
        loot::drops,
        stage::{bell, sites},
    },
    state::{
        Event, Goal, Lesson, Map, Objective, Player, Rank, Seat, Secondary, SiteKind, SiteState,
        Stage,
    },
};

/// How near the first mark a player must come.
const ARRIVED: f32 = 2.2;
/// How far from the player the ring for the ability rises.
const RING: f32 = 4.5;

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
        Lesson::Ability | Lesson::Forge => None,
    }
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
    let (done, lessons) = (lesson as usize, Lesson::Bell as usize);
    world.stage.bar = (done as f32 / lessons as f32).min(1.0);
    let learnt = is_learnt(
        lesson,
        &world.players[Seat::FIRST],
        world.xp.level,
        world.stage,
        &world.data.modes.tutorial,
    );
    if learnt { begin_lesson(world, Lesson::ALL[done + 1]) } else { lesson }
}

fn is_learnt(
    lesson: Lesson,
    player: &Player,
    level: u16,
    stage: &Stage,
    tuning: &TutorialTuning,
) -> bool {
    let here = player.body.at;
    match lesson {
        // Being east of the mark counts too, for a player who dug a way round it.
        Lesson::Move => tuning.marks('m').any(|at| at.distance(here) <= ARRIVED || here.x > at.x),
        Lesson::Weapons => stage.enemies.is_empty(),
        Lesson::Souls => level > 1 && player.cards.choice.is_none() && player.cards.owed.is_empty(),
        Lesson::Ability => player.charges.ability < 1.0,
        Lesson::Dig => tuning.marks('p').all(|at| stage.flow.distance(cell_of(at)).is_some()),
        Lesson::Objective => stage.objective.is_done(),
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
                let at = world.stage.map.floor_near(here + way * RING);
                if world.stage.flow.distance(cell_of(at)).is_some() {
                    spawn::group(world, walker, 1, at);
                }
            }
        }
        Lesson::Bell => {
            world.events.push(Event::ObjectiveDone);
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
        Lesson::Move | Lesson::Dig | Lesson::Objective => {}
    }
    lesson
}
