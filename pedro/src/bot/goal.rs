//! What a bot makes for next, and how far it is from it.

use glam::Vec2;

use super::field::Field;
use crate::{
    data::{Dare, EnemyKind},
    level::{PickupKind, Rect, ToyKind},
    rules::{Run, Stance, Status},
};

/// The distance of a goal that is met, in tiles.
const MET: f32 = -30.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Exit,
    /// Every hat, and then the exit.
    Hats,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Target {
    Exit,
    Pickup(usize),
    Enemy(usize),
    /// One hit more than these.
    Boss {
        hits: u8,
    },
}

pub struct Goal {
    target: Target,
    pub field: Field,
    /// For the hat of a race: the way to the bell, and the distance on from there.
    bell: Option<(Field, f32)>,
    /// Using one up changes where he can go, so it ends the goal.
    keys: u16,
}

impl Goal {
    /// A boss, else a hat if it wants them, else the exit, else a key, else whoever can be felled.
    pub fn choose(aim: Aim, run: &Run) -> Option<Self> {
        let level = &run.level;
        let pickups = |keys: bool| -> Vec<Target> {
            let is_wanted = |&at: &usize| (level.pickups[at].kind == PickupKind::Key) == keys;
            (0..run.taken.len())
                .filter(|&at| !run.taken[at])
                .filter(is_wanted)
                .map(Target::Pickup)
                .collect()
        };
        let enemies = |keys: bool| -> Vec<Target> {
            let standing = run.enemies.iter().enumerate().filter(|(_, it)| !it.is_down);
            let wanted =
                standing.filter(|(_, it)| it.has_key == keys && it.kind != EnemyKind::Alien);
            wanted.map(|(at, _)| Target::Enemy(at)).take(8).collect()
        };
        let boss = run.boss.iter().filter(|boss| boss.stance != Stance::Beaten);
        let boss = boss.map(|boss| Target::Boss { hits: boss.hits }).collect();
        let hats = if aim == Aim::Hats { pickups(false) } else { Vec::new() };
        let keys = [pickups(true), enemies(true)].concat();
        let exit = if hats.is_empty() { vec![Target::Exit] } else { Vec::new() };
        // Hats are placed along the way, and a drop may leave an earlier one behind for good.
        let first_hat = hats.into_iter().take(1).collect();
        [boss, first_hat, exit, keys, enemies(false)].iter().find_map(|all| Self::nearest(all, run))
    }

    fn nearest(targets: &[Target], run: &Run) -> Option<Self> {
        let measured = targets.iter().map(|&target| Self::new(target, run));
        let reached = measured.filter_map(|goal| Some((goal.distance(run)?, goal)));
        reached.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, goal)| goal)
    }

    fn new(target: Target, run: &Run) -> Self {
        let level = &run.level;
        let areas = match target {
            Target::Exit => {
                let exits = level.doors.iter().filter(|it| it.to.is_none()).map(|it| it.area);
                // Where a boss's fall ends the level, he has only to wait for it.
                exits
                    .chain(level.arena.filter(|it| it.escape.is_none()).map(|it| it.area))
                    .collect()
            }
            Target::Pickup(at) => vec![Rect::around(level.pickups[at].at, Vec2::splat(0.4))],
            Target::Enemy(at) => vec![run.enemies[at].body.area()],
            Target::Boss { .. } => {
                let inside =
                    |area: Rect| Rect::around(area.centre(), area.size() / 2.0 - Vec2::X * 2.0);
                level.arena.iter().map(|arena| inside(arena.area)).collect()
            }
        };
        let field = Field::towards(areas, run);
        let is_race = |at: usize| matches!(level.pickups[at].kind, PickupKind::Hat(_, Dare::Race));
        let bell = level.toys.iter().find(|toy| matches!(toy.kind, ToyKind::Bell { .. }));
        let bell = bell.filter(|_| matches!(target, Target::Pickup(at) if is_race(at)));
        let bell = bell.and_then(|bell| {
            Some((Field::towards([bell.area], run), field.distance(&level.grid, bell.area.foot())?))
        });
        Self { target, field, bell, keys: run.keys }
    }

    pub fn is_boss(&self) -> bool {
        matches!(self.target, Target::Boss { .. })
    }

    pub fn is_met(&self, run: &Run) -> bool {
        run.keys < self.keys
            || match self.target {
                Target::Exit => run.status == Status::Finished,
                Target::Pickup(at) => run.taken[at],
                Target::Enemy(at) => run.enemies[at].is_down,
                Target::Boss { hits } => run.boss.as_ref().is_some_and(|boss| boss.hits > hits),
            }
    }

    /// In tiles of running. `None` if there is no way.
    pub fn distance(&self, run: &Run) -> Option<f32> {
        if self.is_met(run) {
            // It ends on the floor, and not bouncing or hanging for ever.
            return Some(if run.pedro.grounded { MET - 5.0 } else { MET });
        }
        let (level, walk) = (&run.level, f32::from(run.tuning.door.walk.0));
        // In a doorway he is as good as through it.
        let (feet, delay) = match run.status {
            Status::Entering { door, ticks_left } => {
                let beyond = level.doors[door].to.unwrap_or(door);
                (level.doors[beyond].area.foot(), (f32::from(ticks_left) / walk + 1.0) * 2.0)
            }
            Status::Leaving { ticks_left, .. } => {
                (run.pedro.body.feet(), f32::from(ticks_left) / walk * 2.0)
            }
            _ => (run.pedro.body.feet(), 0.0),
        };
        let far = match &self.bell {
            Some((bell, onward)) if run.bell == 0 => {
                bell.distance(&level.grid, feet)? + onward + 3.0
            }
            _ => self.field.distance(&level.grid, feet)?,
        };
        Some(match self.target {
            Target::Exit if matches!(run.status, Status::Entering { door, .. } if level.doors[door].to.is_none()) => {
                delay + MET / 2.0
            }
            // The field leads to where the enemy was.
            Target::Enemy(index) if far < 10.0 => {
                run.enemies[index].body.feet().distance(feet).min(10.0)
            }
            _ => far + delay,
        })
    }
}
