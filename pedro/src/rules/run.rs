//! One attempt at a level.

use std::sync::Arc;

use glam::Vec2;
use serde::Serialize;

use super::{
    Boss, Enemy, Event, Input, Loose, Pedro, Pulse, Score, Tide, count_down, enemy::Surroundings,
    nearby::Nearby,
};
use crate::{
    data::Tuning,
    level::{BarrierKind, Level, Terrain, ZoneId},
};

/// Where a run stands.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub enum Status {
    Playing,
    /// Walking into a door, by its index in the level.
    Entering {
        door: usize,
        ticks_left: u16,
    },
    Leaving {
        door: usize,
        ticks_left: u16,
    },
    /// In a hideout or a corridor, at this place and depth.
    Hiding {
        spot: glam::Vec3,
    },
    /// Captured, or out of lives.
    Caught {
        ticks_left: u16,
    },
    Finished,
}

#[derive(Debug, Clone, Serialize)]
pub struct Run {
    #[serde(skip)]
    pub level: Arc<Level>,
    #[serde(skip)]
    pub tuning: Arc<Tuning>,
    /// The assist: a hit costs no life, and a capture is only a hit.
    #[serde(skip)]
    pub no_damage: bool,
    pub status: Status,
    /// Ticks since it began, freezes included.
    pub clock: u32,
    /// The same without the freezes, which is what toys keep time by.
    pub time: u32,
    /// Ticks for which everything stands still after a blow.
    pub freeze: u16,
    pub pedro: Pedro,
    pub keys: u16,
    /// Ticks that he has stood still in an action zone.
    pub stillness: u16,
    pub score: Score,
    pub enemies: Vec<Enemy>,
    pub pulses: Vec<Pulse>,
    pub loose: Vec<Loose>,
    pub boss: Option<Boss>,
    pub tide: Option<Tide>,
    /// Ticks left of an alarm, of a bell's race, and to escape in.
    pub alarm: u16,
    pub bell: u16,
    pub escape: u16,
    /// Where a hazard puts him back.
    pub(super) safe_floor: Vec2,
    /// For each barrier, piece of furniture and pickup of the level: whether it is gone.
    pub opened: Vec<bool>,
    pub smashed: Vec<bool>,
    pub taken: Vec<bool>,
    /// Sorted, for a binary search.
    pub(super) open_zones: Vec<ZoneId>,
    pub(super) at_locked_door: bool,
    /// The key that took him through a door is still down, and must not take him back.
    pub(super) holds_enter: bool,
    #[serde(skip)]
    pub(super) nearby: Arc<Nearby>,
    #[serde(skip)]
    pub(super) district: Option<Arc<Nearby>>,
}

impl Run {
    pub fn new(level: Arc<Level>, tuning: Arc<Tuning>) -> Self {
        let mut run = Self {
            no_damage: false,
            status: Status::Playing,
            clock: 0,
            time: 0,
            freeze: 0,
            pedro: Pedro::new(level.start, tuning.life.lives),
            keys: 0,
            stillness: 0,
            score: Score::default(),
            enemies: level.enemies.iter().map(|post| Enemy::new(post, &level)).collect(),
            pulses: Vec::new(),
            loose: level.loose.iter().map(Loose::new).collect(),
            boss: level.arena.map(|arena| Boss::new(&arena, &tuning)),
            tide: None,
            alarm: 0,
            bell: 0,
            escape: 0,
            safe_floor: level.start,
            opened: level.barriers.iter().map(|it| it.kind == BarrierKind::Shutter).collect(),
            smashed: vec![false; level.furniture.len()],
            taken: vec![false; level.pickups.len()],
            open_zones: Vec::new(),
            at_locked_door: false,
            holds_enter: false,
            nearby: Arc::default(),
            district: None,
            level,
            tuning,
        };
        let unheard = &mut Vec::new();
        for index in 0..run.opened.len() {
            if run.level.barriers[index].starts_open {
                run.open_barrier(index, unheard);
            }
        }
        run.uncover_pedro(unheard);
        run.survey();
        run
    }

    pub fn terrain(&self) -> Terrain<'_> {
        Terrain { grid: &self.level.grid, opened: &self.opened }
    }

    pub fn step(&mut self, input: &Input, events: &mut Vec<Event>) {
        match &mut self.status {
            Status::Finished => return,
            Status::Caught { ticks_left } => {
                count_down(ticks_left);
                return;
            }
            _ => self.clock += 1,
        }
        self.pedro.listen(input, &self.tuning);
        if self.freeze > 0 {
            self.freeze -= 1;
            return;
        }
        self.time += 1;
        self.survey_if_due();
        let first = events.len();
        match self.status {
            Status::Playing => self.play(input, events),
            Status::Hiding { spot } => self.stay_hidden(spot, input),
            _ => self.walk_through_door(events),
        }
        self.move_enemies(events);
        self.move_loose(events);
        self.move_pulses();
        self.fight_boss(events);
        self.meet_dangers(events);
        self.meet_hazards(events);
        self.stir(first, events);
    }

    fn play(&mut self, input: &Input, events: &mut Vec<Event>) {
        self.ride_movers();
        let forces = self.forces();
        let terrain = Terrain { grid: &self.level.grid, opened: &self.opened };
        self.pedro.step(input, &forces, terrain, &self.tuning, events);
        self.touch_toys(events);
        self.score.age_combo();
        self.land_blow(events);
        self.pick_up(events);
        self.unlock(events);
        self.uncover_pedro(events);
        self.fret(events);
        self.enter_door(input, events);
    }

    fn move_enemies(&mut self, events: &mut Vec<Event>) {
        let first = events.len();
        for &index in &self.nearby.enemies {
            let enemy = &mut self.enemies[index];
            if !enemy.is_down {
                enemy.step(&mut Surroundings {
                    level: &self.level,
                    post: &self.level.enemies[index],
                    terrain: Terrain { grid: &self.level.grid, opened: &self.opened },
                    tuning: &self.tuning,
                    pedro: &self.pedro,
                    pulses: &mut self.pulses,
                    events,
                });
            }
        }
        let alerts = events[first..].iter().filter(|event| matches!(event, Event::Alerted { .. }));
        self.score.times_seen += alerts.count() as u32;
    }
}
