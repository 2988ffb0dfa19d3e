//! Games brought straight to a moment worth looking at or measuring.

use std::sync::Arc;

use glam::Vec2;
use shared::host::Entry;

use super::*;

/// The experience that a first stage gives, and how much more each later one does.
const STAGE_EXPERIENCE: (f32, f32) = (1300.0, 1.9);
/// The enemies of the busiest scene, and the side of its map.
const BUSIEST: (u16, f32) = (470, 86.0);
/// Seconds into a stage at which its horde is grown.
const LATE: u32 = 270;

listed! {
    Scene {
        Cards = "cards",
        Overcharge = "overcharge",
        Chest = "chest",
        Horde = "horde",
        Astral = "astral",
        Opening = "opening",
        Guardian = "guardian",
        Bell = "bell",
        Boss = "boss",
        Forge = "forge",
        Won = "won",
        Lost = "lost",
    }
}

impl Game {
    /// Starts an expedition afresh and brings it to a scene.
    pub fn stage_scene(&mut self, scene: Scene) {
        let stage = self.rigging.stage;
        self.rigging.stage = match scene {
            Scene::Boss | Scene::Won => Some(self.data.tuning.bar.stages),
            _ => stage,
        };
        self.begin();
        self.rigging.stage = stage;
        if let Some(expedition) = &mut self.expedition {
            expedition.stage_scene(scene);
        }
        self.hear(&mut Vec::new());
    }

    /// Four players with full arsenals, among as many enemies as there can be.
    pub fn busiest(seed: u64, data: Arc<Data>) -> Result<Self, SetupError> {
        Self::crowded(seed, data, BUSIEST.0)
    }

    /// Like [`Self::busiest`], with so many enemies on a map that gives each the same room.
    pub fn crowded(seed: u64, data: Arc<Data>, enemies: u16) -> Result<Self, SetupError> {
        let set = |key: &str| (key == "players").then_some("4");
        let setup = Setup::new(seed, Entry::Title, Progress::default(), true, &data, set)?;
        let mut game = Self::new(&setup, data)?;
        let scale = (f32::from(enemies) / f32::from(BUSIEST.0)).sqrt().max(1.0);
        game.rigging = Rigging {
            stage: Some(game.data.tuning.bar.stages.min(3)),
            objective: Some(Objective::Prisoners),
            crowd: Some(enemies),
            side: Some((BUSIEST.1 * scale) as u16),
            ..Rigging::default()
        };
        game.begin();
        if let Some(expedition) = &mut game.expedition {
            expedition.grow_horde(enemies.into(), (4, (24.0 * scale) as u8));
            // Cards would shield the players, and death would end the scene.
            expedition.experience = f32::MIN;
            expedition.players.iter_mut().for_each(|player| player.untouchable = f32::MAX);
        }
        Ok(game)
    }
}

impl Expedition {
    /// Gives the levels that so many stages would have, taking the first card or a new weapon.
    pub(super) fn season(&mut self, stages: u8) {
        const SIPS: u8 = 20;
        for stage in 0..stages {
            let experience = STAGE_EXPERIENCE.0 * libm::powf(STAGE_EXPERIENCE.1, stage.into());
            for _ in 0..SIPS {
                self.gain_experience(experience / f32::from(SIPS));
                self.take_all_cards();
            }
        }
        self.events.clear();
        self.firings.clear();
    }

    fn take_all_cards(&mut self) {
        loop {
            self.lay_cards();
            let mut choices =
                self.seats().filter_map(|seat| Some((seat, self.players[seat].choice.as_ref()?)));
            let Some((seat, choice)) = choices.next() else { return };
            let weapon = choice.cards.iter().position(|card| matches!(card, Card::Weapon(_)));
            if self.take(seat, weapon.unwrap_or(0) as u8).is_err() {
                return;
            }
        }
    }

    fn grow_horde(&mut self, enemies: usize, path: (u8, u8)) {
        self.stage.tick = LATE * TICKS_PER_SECOND + 1;
        self.stage.wave_marks.retain(|&mark| mark > 0.5);
        self.stage.director.bugs.clear();
        self.stage.director.rules_due.iter_mut().for_each(|due| *due += LATE as f32);
        for _ in self.stage.enemies.len()..enemies {
            let at = self.floor_at_path(path);
            self.raise(None, 1, at);
        }
        self.stage.enemies.iter_mut().for_each(|enemy| enemy.doing = Doing::Chasing);
    }

    fn stage_scene(&mut self, scene: Scene) {
        if self.stage.number == 1 {
            self.season(1);
        }
        let crowd = if scene == Scene::Horde { 220 } else { 50 };
        self.grow_horde(crowd, (5, 20));
        let at = self.players[0].at;
        match scene {
            Scene::Horde => {}
            Scene::Cards => self.players[0].owed.push_back(Reason::LevelUp),
            Scene::Chest => self.players[0].owed.push_back(Reason::Chest),
            Scene::Overcharge => self.players[0].owed.push_back(Reason::Overcharge { slot: 0 }),
            Scene::Astral => _ = self.pulse(0),
            Scene::Opening => _ = self.place_site(SiteKind::Prisoner, at + Vec2::X * 1.5),
            Scene::Guardian | Scene::Boss => self.finish_objective(),
            Scene::Bell => {
                self.finish_objective();
                self.stage.director.woke = Some(self.stage.tick);
                self.call_bell();
            }
            Scene::Forge | Scene::Won => {
                self.invent_history();
                self.players.iter_mut().for_each(|player| player.extracted = true);
                self.extract();
            }
            Scene::Lost => {
                self.invent_history();
                self.players.iter_mut().for_each(|player| player.life = 0.0);
                self.end(Ending::Fell);
            }
        }
        if self.results.is_none() {
            self.lay_cards();
        }
    }

    pub(super) fn finish_objective(&mut self) {
        let stage = &mut self.stage;
        (stage.objective.done, stage.bar, stage.director.rush) =
            (stage.objective.needed, 1.0, Some(1.0));
        stage.wave_marks.clear();
        let sepulchres = stage.sites.iter_mut().filter(|site| site.kind == SiteKind::Sepulchre);
        sepulchres.for_each(|site| site.state = SiteState::Done);
    }

    /// Sample figures for the screens that show what a stage or an expedition gave.
    fn invent_history(&mut self) {
        let (stages, data) = (self.stage.number, self.data.clone());
        self.stages_cleared = stages - 1;
        self.stage_seconds = (1..stages).map(|stage| 300.0 + 13.0 * f32::from(stage)).collect();
        let object = data.perks.iter().find(|(_, perk)| perk.kind == PerkKind::Object);
        for player in &mut self.players {
            object.into_iter().for_each(|(id, _)| player.take(Card::Perk(id), &data));
            player.life *= 0.6;
            player.purse = Purse { gold: 164.0, iron: 41.0, blood: 17.0 };
            let (tally, stages) = (&mut player.tally, u32::from(stages));
            (tally.kills, tally.elites, tally.walls) = (1437 * stages, 5 * stages, 64 * stages);
            (tally.gold_found, tally.damage_taken) = (213.0 * stages as f32, 148.0 * stages as f32);
            for (slot, held) in player.weapons.iter_mut().enumerate() {
                held.damage_dealt = (9000 * stages * stages) as f32 / (1.0 + slot as f32 / 2.0);
                tally.damage_dealt += held.damage_dealt;
            }
        }
    }
}
