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
const SAMPLE_MINERALS: [u16; Mineral::ALL.len()] = [9, 1, 0, 2, 0, 7];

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
        /// A win, with equipment to offer.
        Offering = "offering",
        Lesson = "lesson",
        Sigils = "sigils",
        /// Four players: one being raised, and one gone.
        Team = "team",
    }
}

impl Game {
    /// Prepares for a screen, by its name on the command line: sample progress, and the [`Scene`]
    /// of that name if there is one, with four players if `-group` follows.
    pub fn stage_named(&mut self, screen: &str) {
        if screen != "title-new" {
            self.stage_sample();
        }
        if screen == "title-resume" && self.progress.descent.is_none() {
            self.progress.descent = self.sample_descent();
        }
        self.stage_refuge(screen);
        let name = screen.strip_suffix("-group").unwrap_or(screen);
        if let Some(scene) = Scene::ALL.into_iter().find(|scene| scene.key() == name) {
            if name != screen {
                self.plan.fill_seats(MAX_PLAYERS, &self.data);
            }
            self.stage_scene(scene);
        }
        if self.expedition.is_none() {
            self.unlocked = self.rigging.hides_locks;
        }
    }

    /// Puts sample progress in place of a profile's that has never gone down. From then on
    /// nothing reaches the save.
    pub fn stage_sample(&mut self) {
        if self.progress.expeditions > 0 {
            return;
        }
        let now = self.clock.0;
        let own = std::mem::replace(&mut self.progress, Progress::sample(&self.data, now));
        self.progress.packed.sigils.clone_from(&own.packed.sigils);
        self.set_aside = Some(Box::new(own));
        if self.neighbours.is_empty() {
            self.neighbours = Neighbour::samples(now);
        }
        self.ledger = Ledger::open(&self.progress, self.ledger.outing);
    }

    fn sample_descent(&self) -> Option<Descent> {
        let plan = self.home().usual_plan();
        let mut expedition = Expedition::new(plan, Rigging::default(), 1, self.data.clone());
        expedition.shortcut(Shortcut::Forge).ok()?;
        Some(Descent { checkpoint: expedition.checkpoint()?.clone(), ..Descent::default() })
    }

    /// Starts an expedition afresh and brings it to a scene.
    pub fn stage_scene(&mut self, scene: Scene) {
        match scene {
            Scene::Lesson => self.plan = self.tutorial(),
            Scene::Team => self.plan.fill_seats(MAX_PLAYERS, &self.data),
            Scene::Sigils => {
                self.set_aside.get_or_insert_with(|| Box::new(self.progress.clone()));
                let active = [Sigil::Compass, Sigil::ShadowStep].map(|it| it.key().to_owned());
                self.progress.sigils.extend(active.clone());
                self.progress.packed.sigils = Some(active.into());
            }
            _ => {}
        }
        let stage = self.rigging.stage;
        self.rigging.stage = match scene {
            Scene::Boss | Scene::Won | Scene::Offering => {
                let last = self.plan.twists.last_stage(self.plan.mode, &self.data);
                last.or(Some(self.data.tuning.bar.stages))
            }
            _ => stage,
        };
        self.begin();
        self.rigging.stage = stage;
        if let Some(expedition) = self.expedition.as_mut().filter(|_| scene != Scene::Lesson) {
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
            for player in &mut expedition.players {
                let arsenal = game.data.classes[player.hero.class].arsenal.iter();
                player.weapons = arsenal.map(|weapon| HeldWeapon::evolved(weapon.id())).collect();
                player.refresh(&game.data);
                player.untouchable = f32::MAX;
            }
        }
        Ok(game)
    }
}

impl HeldWeapon {
    /// One level short of its last overcharge, and never to gain it.
    fn evolved(id: Id<Weapon>) -> Self {
        Self {
            level: 17,
            overcharges: vec![0, 1],
            evolved: true,
            experience: f32::MIN,
            ..Self::new(id)
        }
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
            Scene::Horde | Scene::Lesson => {}
            Scene::Sigils => self.show_sigils(),
            Scene::Team => self.show_team(),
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
            Scene::Forge | Scene::Won | Scene::Offering => {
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

    fn show_sigils(&mut self) {
        (self.players[0].minerals, self.players[0].tally.minerals) =
            ([2, 0, 1, 0, 0, 3], SAMPLE_MINERALS);
        self.step(&Input::solo(SeatInput { sigils: [true, false], ..SeatInput::default() }));
    }

    fn show_team(&mut self) {
        let at = self.stage.map.floor_near(self.players[0].at + Vec2::X * 2.0);
        let fallen = &mut self.players[1];
        (fallen.at, fallen.was, fallen.life, fallen.revival) = (at, at, 0.0, 0.5);
        self.players[MAX_PLAYERS - 1].absent = true;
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
        let equipment = data.perks.iter().filter(|(_, perk)| perk.slot.is_some());
        let equipment = equipment.skip(1).step_by(13).take(3);
        for player in &mut self.players {
            object.into_iter().for_each(|(id, _)| player.take(Card::Perk(id), &data));
            for (turn, (id, _)) in equipment.clone().enumerate() {
                let quality = [Rarity::Uncommon, Rarity::Common][turn % 2];
                player.take(Card::Piece(Piece { quality, ..Piece::plain(id) }), &data);
            }
            player.life *= 0.6;
            player.tally.minerals = SAMPLE_MINERALS;
            player.purse = Purse { gold: 164.0, iron: 41.0, blood: 17.0 };
            let (tally, stages) = (&mut player.tally, u32::from(stages));
            (tally.kills, tally.elites, tally.walls) = (1437 * stages, 5 * stages, 64 * stages);
            (tally.gold_found, tally.damage_taken) = (213.0 * stages as f32, 148.0 * stages as f32);
            (tally.gold_spent, tally.projectiles) = (187 * (stages - 1), 2210 * stages);
            tally.note(Feat::Prisoners, stages - 1);
            for (slot, held) in player.weapons.iter_mut().enumerate() {
                held.damage_dealt = (9000 * stages * stages) as f32 / (1.0 + slot as f32 / 2.0);
                tally.damage_dealt += held.damage_dealt;
            }
        }
    }
}
