//! The tutorial: eight lessons on a map of its own, each of which waits until it is done.

use super::{bearing::nearest, weapons::all_round, *};

/// How near the first mark a player must come.
const ARRIVED: f32 = 2.2;
/// How far from the player the ring for the ability rises.
const RING: f32 = 4.5;

impl Expedition {
    /// What the tutorial is waiting for.
    pub fn lesson(&self) -> Option<Lesson> {
        self.lesson.filter(|_| self.results.is_none())
    }

    /// Where the guiding arrow points.
    pub fn lesson_target(&self) -> Option<Vec2> {
        let stage = &self.stage;
        let places = match self.lesson()? {
            Lesson::Move => self.marks('m'),
            Lesson::Weapons => self.enemies_of(Rank::Horde),
            Lesson::Souls => {
                let souls = stage.pickups.iter().filter(|pickup| pickup.loot.is_soul());
                souls.map(|soul| soul.at).collect()
            }
            Lesson::Dig => self.marks('D').into_iter().map(|at| self.wall_beyond(at)).collect(),
            Lesson::Objective => self.sites_at(SiteKind::Prisoner, SiteState::Waiting),
            Lesson::Bell => self.marks('B'),
            Lesson::Ability | Lesson::Forge => return None,
        };
        nearest(self.players[0].at, places)
    }

    fn marks(&self, mark: char) -> Vec<Vec2> {
        self.data.modes.tutorial.marks(mark).collect()
    }

    /// The first wall north of a place.
    fn wall_beyond(&self, at: Vec2) -> Vec2 {
        let mut cells = (0..).map(|step| cell_of(at) - Cell::Y * step);
        cells.find(|&cell| !self.stage.map.is_open(cell)).map_or(at, centre_of)
    }

    pub(super) fn furnish_tutorial(&mut self) {
        let (prisoners, roses) = (self.marks('p'), self.marks('r'));
        self.stage.objective = Goal::of(Objective::Prisoners, prisoners.len() as u16);
        self.stage.secondary = Goal::of(Secondary::Roses, roses.len() as u16);
        prisoners.into_iter().for_each(|at| _ = self.place_site(SiteKind::Prisoner, at));
        roses.into_iter().for_each(|at| _ = self.drop_loot(Loot::Rose, 1.0, at));
        self.begin_lesson(Lesson::Move);
    }

    /// It stands in for the bar, the horde and the omens.
    pub(super) fn advance_lesson(&mut self, lesson: Lesson) {
        let (done, lessons) = (lesson as usize, Lesson::Bell as usize);
        self.stage.bar = (done as f32 / lessons as f32).min(1.0);
        if self.is_learnt(lesson) {
            self.begin_lesson(Lesson::ALL[done + 1]);
        }
    }

    fn is_learnt(&self, lesson: Lesson) -> bool {
        let (player, stage) = (&self.players[0], &self.stage);
        let reached = |at: &Vec2| stage.flow.distance(cell_of(*at)).is_some();
        match lesson {
            // Whoever digs a way round the mark has learnt to walk all the same.
            Lesson::Move => self
                .marks('m')
                .iter()
                .any(|at| at.distance(player.at) <= ARRIVED || player.at.x > at.x),
            Lesson::Weapons => stage.enemies.is_empty(),
            Lesson::Souls => self.level > 1 && player.choice.is_none() && player.owed.is_empty(),
            Lesson::Ability => player.ability_charge < 1.0,
            Lesson::Dig => self.marks('p').iter().all(reached),
            Lesson::Objective => stage.objective.is_done(),
            // The bell and the Forge end these two.
            Lesson::Bell | Lesson::Forge => false,
        }
    }

    pub(super) fn begin_lesson(&mut self, lesson: Lesson) {
        let data = self.data.clone();
        let (tuning, here) = (&data.modes.tutorial, self.players[0].at);
        let walker = tuning.walker.id();
        self.lesson = Some(lesson);
        self.events.push(Event::LessonBegan(lesson));
        match lesson {
            Lesson::Weapons => tuning.marks('z').for_each(|at| self.raise(Some(walker), 1, at)),
            Lesson::Souls => {
                // They come to a level whatever the class does to experience.
                let (souls, gain) = (self.marks('s'), self.players[0].stats[Stat::Experience]);
                let worth = data.tuning.levels.to_leave(1) / gain.clamp(0.1, 1.0) * 1.05;
                souls.iter().for_each(|&at| self.drop_soul(worth / souls.len() as f32, at));
            }
            Lesson::Ability => {
                self.players[0].ability_charge = 1.0;
                for way in all_round(Vec2::X, tuning.ring) {
                    let at = self.stage.map.floor_near(here + way * RING);
                    if self.stage.flow.distance(cell_of(at)).is_some() {
                        self.raise(Some(walker), 1, at);
                    }
                }
            }
            Lesson::Bell => {
                self.events.push(Event::ObjectiveDone);
                tuning.marks('B').take(1).for_each(|at| self.hang_bell(at));
            }
            Lesson::Forge => {
                for Player { purse, .. } in &mut self.players {
                    purse.gold += tuning.gold;
                    purse.iron += tuning.iron;
                    purse.blood += tuning.blood;
                }
            }
            Lesson::Move | Lesson::Dig | Lesson::Objective => {}
        }
    }
}
