//! A stage's goals, and the progress bar that they fill.

use super::*;

/// A bloated corpse's blast: its radius, and its damage as a multiple of its touch.
const BURST: (f32, f32) = (1.6, 1.5);
/// Seconds before a stubborn corpse rises again.
const STUBBORN_SECONDS: f32 = 2.0;
/// Cells of path from the players at which the Guardián or the boss wakes.
const WAKING_PATH: (u8, u8) = (7, 10);

impl Expedition {
    /// Counts one more, if this is the stage's objective.
    pub(super) fn advance_objective(&mut self, kind: Objective, at: Vec2) {
        let goal = &mut self.stage.objective;
        if goal.kind == kind && !goal.is_done() {
            goal.done += 1;
            self.events.push(Event::ObjectiveAdvanced { at });
        }
    }

    /// Raises a percentage; it never falls.
    pub(super) fn measure_objective(&mut self, share: f32) {
        let goal = &mut self.stage.objective;
        goal.done = goal.done.max((share * f32::from(goal.needed)) as u16);
    }

    pub(super) fn advance_secondary(&mut self, kind: Secondary) {
        let goal = &mut self.stage.secondary;
        if goal.kind == kind && !goal.is_done() {
            goal.done += 1;
            if goal.is_done() {
                self.events.push(Event::SecondaryDone);
            }
        }
    }

    pub(super) fn note_death(&mut self, kind: Id<EnemyKind>, rank: Rank, at: Vec2) {
        match rank {
            Rank::Altar => {
                self.advance_objective(Objective::Altars, at);
                self.call_wave(self.data.tuning.objectives.altar_wave.into());
                self.events.push(Event::WaveCame { number: 0 });
            }
            Rank::Marked => self.measure_objective(1.0),
            Rank::Custodian => self.advance_objective(Objective::Custodians, at),
            Rank::Guardian | Rank::Boss => self.call_bell(),
            Rank::Horde if self.dice.chance(self.twist(Twist::RisesAgain)) => {
                let at = self.stage.map.floor_near(at);
                self.warn(
                    at,
                    0.4,
                    HazardLook::Grave,
                    STUBBORN_SECONDS,
                    Harm::Raises(Some(kind), 1),
                );
            }
            Rank::Horde if self.dice.chance(self.twist(Twist::Bursts)) => {
                self.light_fuse(kind, at, BURST.0, BURST.1)
            }
            Rank::Bug | Rank::Horde | Rank::MiniElite | Rank::Elite => {}
        }
    }

    pub(super) fn advance_objectives(&mut self) {
        if self.stage.objective.kind == Objective::Hunt
            && let Some(quarry) = self.stage.enemies.iter().find(|enemy| enemy.rank == Rank::Marked)
        {
            self.measure_objective((1.0 - quarry.life / quarry.max_life).min(0.99));
        }
        self.advance_reliquary();
        self.fill_bar();
        self.call_marked_waves();
        match self.stage.director.woke {
            Some(tick) => self.lose_patience(tick),
            None => self.reach_climax(),
        }
    }

    fn fill_bar(&mut self) {
        let tuning = &self.data.tuning.bar;
        let rush_seconds =
            if self.climax() == Climax::Boss { tuning.final_rush } else { tuning.rush };
        let earned = self.earned_bar();
        let stage = &mut self.stage;
        if let Some(rush) = stage.director.rush {
            fill(&mut stage.bar, rush.recip());
            return;
        }
        stage.bar = earned.min(1.0);
        if stage.objective.is_done() {
            stage.director.rush = Some((1.0 - stage.bar).max(1e-6) / rush_seconds);
            stage.wave_marks.clear();
            self.events.push(Event::ObjectiveDone);
        }
    }

    /// What time, the objective and opened sepulchres have filled.
    pub(super) fn earned_bar(&self) -> f32 {
        let (stage, tuning) = (&self.stage, &self.data.tuning.bar);
        stage.seconds() * self.abyss().pace / tuning.seconds
            + (tuning.objective * stage.objective.share() + stage.director.pushed)
    }

    fn call_marked_waves(&mut self) {
        let Some(due) = self.stage.wave_marks.iter().position(|&mark| mark <= self.stage.bar)
        else {
            return;
        };
        self.stage.wave_marks.remove(due);
        let (tuning, number) =
            (&self.data.tuning.bar, self.stage.director.waves_come.saturating_add(1));
        self.stage.director.waves_come = number;
        self.call_wave(
            u16::from(tuning.wave_size) + u16::from(tuning.wave_growth) * u16::from(number),
        );
        self.events.push(Event::WaveCame { number });
    }

    fn reach_climax(&mut self) {
        let (full, done) = (self.stage.bar >= 1.0, self.stage.objective.is_done());
        let came = match self.climax() {
            Climax::Guardian if full => self.wake(self.biome().guardian.id(), Rank::Guardian),
            Climax::Boss if full && done => self.wake(self.biome().boss.id(), Rank::Boss),
            Climax::Mother if full || done => {
                self.wake(self.data.modes.brood.mother.id(), Rank::Boss)
            }
            Climax::Reliquary if full || done => {
                self.raise_reliquary();
                // The bar has had its say, and the new objective must not take it back.
                self.stage.director.rush.get_or_insert(1.0);
                true
            }
            _ => false,
        };
        self.stage.director.woke = came.then_some(self.stage.tick);
    }

    fn wake(&mut self, kind: Id<EnemyKind>, rank: Rank) -> bool {
        let at = self.floor_at_path(WAKING_PATH);
        self.spawn(kind, rank, at).is_some()
    }

    fn lose_patience(&mut self, woke: u32) {
        let tuning = &self.data.tuning.curve;
        let points = (self.stage.tick - woke)
            / ticks(tuning.impatience_seconds / self.twisted(Twist::Impatience)).max(1);
        let points = points.min(tuning.impatience_most.into()) as u8;
        if self.stage.bell.is_none()
            && self.climax() == Climax::Guardian
            && points > self.stage.impatience
        {
            self.stage.impatience = points;
            self.events.push(Event::ImpatienceRose { points });
        }
    }
}
