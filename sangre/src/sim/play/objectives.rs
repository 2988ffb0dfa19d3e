//! A stage's goals, and the progress bar that they fill.

use super::*;

/// What an escort, a defence or a hunt counts up to.
const PERCENT: u16 = 100;
/// The share of the iron on the map that mining may ask for.
const MOST_OF_THE_IRON: f32 = 0.8;
/// Cells of path from the start within which no secondary's loot lies.
const LOOT_PATH: u16 = 14;
/// Cells of path from the players at which the Guardián or the boss wakes.
const WAKING_PATH: (u8, u8) = (7, 10);

impl Expedition {
    /// Puts the goals, shrines and chests on a new stage, one to a room while rooms last.
    pub(super) fn furnish(
        &mut self,
        objective: Objective,
        secondary: Secondary,
        rooms: Vec<Vec2>,
        dice: &mut Dice,
    ) {
        let mut rooms = rooms.into_iter();
        let mut spot = |this: &Self, dice: &mut Dice| {
            let off_the_rails = |at: &Vec2| {
                this.stage.map.rails.iter().all(|&rail| centre_of(rail).distance(*at) > 2.0)
            };
            rooms.find(off_the_rails).unwrap_or_else(|| this.far_floor(dice))
        };
        let data = self.data.clone();
        let (goals, map) = (&data.tuning.objectives, &data.tuning.map);
        let (count, needed) = match objective {
            Objective::Mining => {
                (0, self.count_tiles(Tile::Iron, MOST_OF_THE_IRON).min(goals.veins.into()))
            }
            Objective::Altars => (goals.altars, goals.altars.into()),
            Objective::Prisoners => (goals.prisoners, goals.prisoners.into()),
            Objective::Escort | Objective::Defence | Objective::Hunt => (1, PERCENT),
            Objective::Custodians => {
                let count = data.tuning.bar.sepulchres.len() as u8;
                (count, count.into())
            }
        };
        self.stage.objective = Goal::of(objective, needed);
        for _ in 0..count {
            let at = spot(self, dice);
            self.place_objective(objective, at);
        }
        let (count, loot) = match secondary {
            Secondary::Eggs => (self.count_tiles(Tile::Egg, 1.0) as u8, None),
            Secondary::Flasks => (goals.flasks, Some(Loot::Flask)),
            Secondary::Roses => (goals.roses, Some(Loot::Rose)),
            Secondary::RelicChests => (goals.relic_chests, Some(Loot::Key)),
        };
        self.stage.secondary = Goal::of(secondary, count.into());
        for loot in (0..count).filter_map(|_| loot) {
            self.drop_loot(loot, 1.0, self.far_floor(dice));
        }
        let chests = if secondary == Secondary::RelicChests { count } else { 0 };
        for (kind, count) in [
            (SiteKind::RelicChest, chests),
            (SiteKind::Shrine, dice.count(map.shrines)),
            (SiteKind::CursedChest, map.cursed_chests),
        ] {
            for _ in 0..count {
                let at = spot(self, dice);
                self.place_site(kind, at);
            }
        }
    }

    fn place_objective(&mut self, objective: Objective, at: Vec2) {
        match objective {
            Objective::Mining => {}
            Objective::Prisoners => self.place_site(SiteKind::Prisoner, at),
            Objective::Custodians => self.place_site(SiteKind::Sepulchre, at),
            Objective::Defence => self.place_site(SiteKind::Bell, at),
            Objective::Escort => {
                self.place_site(SiteKind::Cart, centre_of(self.stage.map.rails[0]))
            }
            Objective::Altars => {
                self.spawn(self.biome().altar.id(), Rank::Altar, at);
            }
            Objective::Hunt => {
                // It gives the players longer to find it the first time.
                let patience = self.data.tuning.objectives.hunt_patience * 2.0;
                if let Some(quarry) = self.spawn(self.biome().elite.id(), Rank::Marked, at) {
                    (quarry.drive.lurking, quarry.drive.rest) = (true, patience);
                }
            }
        }
    }

    fn count_tiles(&self, tile: Tile, share: f32) -> u16 {
        (self.stage.map.tiles.iter().filter(|&&other| other == tile).count() as f32 * share) as u16
    }

    fn far_floor(&self, dice: &mut Dice) -> Vec2 {
        let flow = &self.stage.flow;
        let index = dice.pick(flow.ring(LOOT_PATH..=u16::MAX));
        index.map_or(self.stage.map.start, |index| centre_of(flow.cell(index)))
    }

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

    pub(super) fn note_death(&mut self, rank: Rank, at: Vec2) {
        match rank {
            Rank::Altar => {
                self.advance_objective(Objective::Altars, at);
                self.call_wave(self.data.tuning.objectives.altar_wave.into());
                self.events.push(Event::WaveCame { number: 0 });
            }
            Rank::Marked => self.measure_objective(1.0),
            Rank::Custodian => self.advance_objective(Objective::Custodians, at),
            Rank::Guardian | Rank::Boss => self.call_bell(),
            Rank::Horde | Rank::MiniElite | Rank::Elite => {}
        }
    }

    pub(super) fn advance_objectives(&mut self) {
        if self.stage.objective.kind == Objective::Hunt
            && let Some(quarry) = self.stage.enemies.iter().find(|enemy| enemy.rank == Rank::Marked)
        {
            self.measure_objective((1.0 - quarry.life / quarry.max_life).min(0.99));
        }
        self.fill_bar();
        self.call_marked_waves();
        match self.stage.director.woke {
            Some(tick) => self.lose_patience(tick),
            None if self.stage.bar >= 1.0 => self.wake_champion(),
            None => {}
        }
    }

    fn fill_bar(&mut self) {
        let tuning = &self.data.tuning.bar;
        let rush_seconds = if self.is_final_stage() { tuning.final_rush } else { tuning.rush };
        let stage = &mut self.stage;
        if let Some(rush) = stage.director.rush {
            fill(&mut stage.bar, rush.recip());
            return;
        }
        let earned = tuning.objective * stage.objective.share() + stage.director.pushed;
        stage.bar = (stage.seconds() / tuning.seconds + earned).min(1.0);
        if stage.objective.is_done() {
            stage.director.rush = Some((1.0 - stage.bar).max(1e-6) / rush_seconds);
            stage.wave_marks.clear();
            self.events.push(Event::ObjectiveDone);
        }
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

    fn wake_champion(&mut self) {
        let (kind, rank) = match self.is_final_stage() {
            true if !self.stage.objective.is_done() => return,
            true => (self.biome().boss.id(), Rank::Boss),
            false => (self.biome().guardian.id(), Rank::Guardian),
        };
        let at = self.floor_at_path(WAKING_PATH);
        if self.spawn(kind, rank, at).is_some() {
            self.stage.director.woke = Some(self.stage.tick);
        }
    }

    fn lose_patience(&mut self, woke: u32) {
        let tuning = &self.data.tuning.curve;
        let points = (self.stage.tick - woke) / ticks(tuning.impatience_seconds).max(1);
        let points = points.min(tuning.impatience_most.into()) as u8;
        if self.stage.bell.is_none() && !self.is_final_stage() && points > self.stage.impatience {
            self.stage.impatience = points;
            self.events.push(Event::ImpatienceRose { points });
        }
    }
}
