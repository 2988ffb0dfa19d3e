//! The Campana de Extracción, and the ends of stages and expeditions.

use super::*;

/// How many places are tried for the one with most floor around it.
const LANDING_TRIES: usize = 24;

impl Bell {
    pub fn holds(&self, at: Vec2) -> bool {
        self.at.distance(at) <= self.radius
    }
}

impl Expedition {
    pub(in crate::sim) fn call_bell(&mut self) {
        let BellTuning { path, radius, .. } = self.data.tuning.bell;
        let at = self.roomiest_floor(path, radius);
        self.hang_bell(at);
    }

    pub(super) fn hang_bell(&mut self, at: Vec2) {
        let BellTuning { radius, seconds, .. } = self.data.tuning.bell;
        let seconds = seconds * self.twisted(Twist::BellSeconds).max(0.1);
        self.stage.bell =
            Some(Bell { at, radius, descent: 0.0, seconds_left: seconds, seconds, leaving: 0.0 });
        self.events.push(Event::BellCalled { at });
    }

    /// A place at so many cells of path from the players, with much floor within `radius`.
    pub(super) fn roomiest_floor(&mut self, path: (u8, u8), radius: f32) -> Vec2 {
        self.update_flow();
        let tries: [Vec2; LANDING_TRIES] = std::array::from_fn(|_| self.floor_at_path(path));
        let map = &self.stage.map;
        let floor = |at: &Vec2| {
            cells_within(map.side, *at, radius).filter(|&cell| map.is_open(cell)).count()
        };
        tries.into_iter().max_by_key(floor).unwrap_or(map.start)
    }

    pub(super) fn advance_bell(&mut self) {
        if self.standing().next().is_none() {
            return self.end(Ending::Fell);
        }
        self.stray_bell();
        let (Some(bell), tuning) = (&mut self.stage.bell, &self.data.tuning.bell) else { return };
        if bell.descent < 1.0 {
            if fill(&mut bell.descent, tuning.descent) {
                self.events.push(Event::BellLanded { at: bell.at });
            }
            return;
        }
        if self.lesson.is_none() {
            count_down(&mut bell.seconds_left);
        }
        let all_inside = self.players.iter().all(|player| !player.is_up() || bell.holds(player.at));
        if !all_inside {
            bell.leaving = (bell.leaving - DT / tuning.leaving).max(0.0);
        }
        if (all_inside && fill(&mut bell.leaving, tuning.leaving)) || bell.seconds_left <= 0.0 {
            for player in &mut self.players {
                player.extracted = player.is_up() && bell.holds(player.at);
            }
            self.extract();
        }
    }

    /// A drunken bell goes round in wide loops, along any wall that it meets.
    fn stray_bell(&mut self) {
        let step =
            Vec2::from_angle(self.stage.seconds() * 0.35) * self.twist(Twist::BellStrays) * DT;
        if let Some(bell) = &mut self.stage.bell {
            bell.at = self.stage.map.slide(bell.at, step, bell.radius);
        }
    }

    /// Takes away the players marked as extracted.
    pub(in crate::sim) fn extract(&mut self) {
        if !self.players.iter().any(|player| player.extracted) {
            return self.end(Ending::MissedBell);
        }
        self.stages_cleared += 1;
        self.events.push(Event::Extracted);
        let Tuning { secondaries, group, .. } = &self.data.tuning;
        let pay = self.stage.secondary.share() * self.per_stage(secondaries.per_stage);
        for player in &mut self.players {
            let minerals = std::mem::take(&mut player.minerals);
            if player.extracted {
                for (home, found) in player.tally.minerals.iter_mut().zip(minerals) {
                    *home = home.saturating_add(found);
                }
                player.purse.gold += secondaries.gold * pay;
                player.purse.blood += secondaries.blood * pay;
            } else {
                player.purse = player.purse_at_start;
                player.life = player.stats[Stat::Life] * group.missed_life;
            }
            player.buffs.clear();
            player.burdened = false;
            player.refresh(&self.data);
        }
        if self.lesson.is_some() {
            self.begin_lesson(Lesson::Forge);
        } else if self.is_last_stage() {
            return self.end(Ending::Won);
        }
        self.stage_seconds.push(self.stage.seconds());
        self.open_forge();
    }

    pub(in crate::sim) fn end(&mut self, ending: Ending) {
        if self.forge.take().is_none() {
            self.stage_seconds.push(self.stage.seconds());
        }
        for player in &mut self.players {
            player.choice = None;
            player.owed.clear();
        }
        self.results = Some(Results { ending });
        self.events.push(Event::Ended(ending));
    }
}
