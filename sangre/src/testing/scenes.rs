//! Expeditions put straight at a moment that a test is about.

use glam::Vec2;

use crate::{
    data::{Feat, Mineral, PerkKind, Rarity},
    game::Game,
    meta::{Ledger, Neighbour, Progress},
    rules::stage::{bell, sites},
    state::{Card, Ending, Expedition, Piece, Purse, Reason, SiteKind, SiteState},
};

const SAMPLE_MINERALS: [u16; Mineral::ALL.len()] = [9, 1, 0, 2, 0, 7];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scene {
    Cards,
    Overcharge,
    Opening,
    Guardian,
    Bell,
    Forge,
    Won,
    Lost,
}

impl Game {
    /// Gives the game a profile some way in, and two others on its machine.
    pub fn stage_sample(&mut self) {
        self.progress = Progress::sample(&self.data, self.clock.set_to);
        self.neighbours = Neighbour::samples(self.clock.set_to);
        self.ledger = Ledger::open(&self.progress, self.ledger.run_id);
    }

    /// Starts an expedition afresh and brings it to a scene.
    pub fn stage_scene(&mut self, scene: Scene) {
        let stage = self.overrides.stage;
        if scene == Scene::Won {
            let last = self.plan.variant.last_stage(self.plan.mode, &self.data);
            self.overrides.stage = last.or(Some(self.data.tuning.bar.stages));
        }
        self.begin();
        self.overrides.stage = stage;
        self.expedition.as_mut().unwrap().stage_scene(scene);
        self.take_events(&mut Vec::new());
    }
}

impl Expedition {
    fn stage_scene(&mut self, scene: Scene) {
        if self.stage.number == 1 {
            self.grant_levels_of_stages(1);
        }

        self.grow_horde(50, (5, 20));
        let at = self.players[0].body.at;
        match scene {
            Scene::Cards => self.players[0].cards.owed.push_back(Reason::LevelUp),

            Scene::Overcharge => {
                self.players[0].cards.owed.push_back(Reason::Overcharge { slot: 0 })
            }

            Scene::Opening => {
                _ = sites::place(
                    &mut self.stage,
                    SiteKind::Prisoner,
                    at + Vec2::X * 1.5,
                    &self.data,
                )
            }
            Scene::Guardian => self.finish_objective(),
            Scene::Bell => {
                self.finish_objective();
                self.stage.director.climax_tick = Some(self.stage.tick);
                bell::call(&mut self.world());
            }
            Scene::Forge | Scene::Won => {
                self.fill_tallies();
                self.players.iter_mut().for_each(|player| player.extracted = true);
                self.extract();
            }
            Scene::Lost => {
                self.fill_tallies();
                self.players.iter_mut().for_each(|player| player.body.life = 0.0);
                self.end(Ending::Fell);
            }
        }
        if self.results.is_none() {
            self.offer_cards();
        }
    }

    pub(crate) fn finish_objective(&mut self) {
        let stage = &mut self.stage;
        (stage.objective.done, stage.bar, stage.director.rush) =
            (stage.objective.needed, 1.0, Some(1.0));
        stage.wave_marks.clear();
        let sepulchres = stage.sites.iter_mut().filter(|site| site.kind == SiteKind::Sepulchre);
        sepulchres.for_each(|site| site.state = SiteState::Done);
    }

    /// Known figures, for tests of what the Forge and the results show.
    fn fill_tallies(&mut self) {
        let (stages, data) = (self.stage.number, &self.data);
        self.stages_cleared = stages - 1;
        self.stage_seconds = (1..stages).map(|stage| 300.0 + 13.0 * f32::from(stage)).collect();
        let object = data.perks.iter().find(|(_, perk)| perk.kind == PerkKind::Object);
        let equipment = data.perks.iter().filter(|(_, perk)| perk.slot.is_some());
        let equipment = equipment.skip(1).step_by(13).take(3);
        for player in &mut self.players {
            object.into_iter().for_each(|(id, _)| player.take(Card::Perk(id), data));
            for (turn, (id, _)) in equipment.clone().enumerate() {
                let quality = [Rarity::Uncommon, Rarity::Common][turn % 2];
                player.take(Card::Piece(Piece { quality, ..Piece::plain(id) }), data);
            }
            player.body.life *= 0.6;
            player.tally.minerals = SAMPLE_MINERALS;
            player.wallet.purse = Purse { gold: 164.0, iron: 41.0, blood: 17.0 };
            let (tally, stages) = (&mut player.tally, u32::from(stages));
            (tally.kills, tally.elites, tally.walls) = (1437 * stages, 5 * stages, 64 * stages);
            (tally.gold_found, tally.damage_taken) = (213.0 * stages as f32, 148.0 * stages as f32);
            (tally.gold_spent, tally.projectiles) = (187 * (stages - 1), 2210 * stages);
            tally.note(Feat::Prisoners, stages - 1);
            for (slot, held) in player.build.weapons.iter_mut().enumerate() {
                held.damage_dealt = (9000 * stages * stages) as f32 / (1.0 + slot as f32 / 2.0);
                tally.damage_dealt += held.damage_dealt;
            }
        }
    }
}
