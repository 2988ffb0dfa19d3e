//! The exorcism, the harvest of blood, and the secondaries that move or hide.

use super::*;

/// How far from a haunted bell its spectres appear, and how near they must get to foul it.
const HAUNTING: (f32, f32) = (9.0, 0.9);
/// Cells of path from a player at which a feather falls.
const FEATHER_PATH: (u8, u8) = (6, 11);
/// A drop of mercury slips away from a player this near.
const MERCURY_ALARM: f32 = 4.0;

impl Expedition {
    pub(super) fn advance_quests(&mut self) {
        if self.every(self.data.tuning.objectives.spectre_seconds) {
            self.call_spectres();
        }
        match self.stage.secondary.kind {
            Secondary::Feathers => self.blow_feathers(),
            Secondary::Mercury => self.slip_mercury(),
            Secondary::SilverBells => self.chime(),
            _ => {}
        }
    }

    fn call_spectres(&mut self) {
        let worked = self
            .stage
            .sites
            .iter()
            .filter(|site| site.kind == SiteKind::HauntedBell && site.attended);
        for (bell, at) in worked.map(|site| (site.uid, site.at)).collect::<Vec<_>>() {
            for way in weapons::all_round(self.dice.way(), self.data.tuning.objectives.spectres) {
                let at = self.stage.map.inside(at + way * HAUNTING.0);
                if let Some(spectre) = self.press_in(self.biome().spectre.id(), Rank::Horde, at) {
                    spectre.drive.fouls = Some(bell);
                }
            }
        }
    }

    /// The way of a spectre to its bell, or of a monk to the Relicario. There it spends itself.
    pub(super) fn foul(&mut self, index: usize) -> Option<Vec2> {
        let Stage { enemies, sites, map, .. } = &mut self.stage;
        let enemy = &mut enemies[index];
        let uid = enemy.drive.fouls?;
        let site = sites.iter_mut().find(|it| it.uid == uid && it.state == SiteState::Waiting)?;
        let (way, distance) = toward(enemy.at, site.at);
        if distance <= HAUNTING.1 {
            let (bells, procession) = (&self.data.tuning.objectives, &self.data.modes.procession);
            let undone = match site.kind {
                SiteKind::Reliquary => procession.fouling / procession.seconds,
                _ => bells.fouling / bells.exorcism_seconds,
            };
            (site.progress, enemy.life) = ((site.progress - undone).max(0.0), 0.0);
            self.events.push(Event::Fouled { at: site.at });
        }
        // One on foot follows the horde until it can see its goal.
        (enemy.drive.gait != Gait::Walks || map.sees(enemy.at, site.at)).then_some(way)
    }

    /// The chalice takes the crystals of whoever comes to it, one by one.
    pub(super) fn gather_crystals(&mut self, chalice: usize) {
        let Site { at, reach, .. } = self.stage.sites[chalice];
        let brought = |site: &Site| {
            matches!((site.kind, site.state), (SiteKind::Crystal, SiteState::Following(seat))
                if self.players[seat].at.distance(at) <= reach)
        };
        let Some(crystal) = self.stage.sites.iter().position(brought) else { return };
        if self.every(self.data.tuning.objectives.crystal_seconds) {
            self.stage.sites[crystal].state = SiteState::Gone;
            self.advance_objective(Objective::Harvest, at);
            self.stage.sites[chalice].progress = self.stage.objective.share();
        }
    }

    fn blow_feathers(&mut self) {
        let tuning = &self.data.tuning.secondaries;
        let (stays, falls) = (tuning.feather_stays, self.every(tuning.feather_every));
        self.stage.pickups.retain(|pickup| pickup.loot != Loot::Feather || pickup.age < stays);
        if falls && !self.stage.secondary.is_done() {
            let at = self.floor_at_path(FEATHER_PATH);
            self.drop_loot(Loot::Feather, 1.0, at);
        }
    }

    pub(super) fn catch_feather(&mut self, seat: Seat) {
        let (tuning, player) = (&self.data.tuning.secondaries, &mut self.players[seat]);
        let modifier = Modifier::Times(Stat::Speed, tuning.feather_speed);
        player.buffs.retain(|buff| buff.modifier != modifier);
        player.buffs.push(Buff { modifier, seconds_left: tuning.feather_seconds });
        player.refresh(&self.data);
        self.advance_secondary(Secondary::Feathers);
    }

    fn slip_mercury(&mut self) {
        let stride = self.data.tuning.secondaries.mercury_speed * DT;
        for index in 0..self.stage.pickups.len() {
            let Pickup { loot: Loot::Mercury, flying_to: None, at, .. } = self.stage.pickups[index]
            else {
                continue;
            };
            if let Some((_, hunter)) =
                self.nearest_player(at).filter(|near| near.1.distance(at) < MERCURY_ALARM)
            {
                self.stage.pickups[index].at =
                    self.stage.map.slide(at, heading(hunter, at) * stride, 0.3);
            }
        }
    }

    /// A hidden bell rings, and shows, when a player passes near.
    fn chime(&mut self) {
        let earshot = self.data.tuning.secondaries.silver_bell_reach;
        let passed =
            |at: &Vec2| self.standing().any(|(_, player)| player.at.distance(*at) <= earshot);
        if let Some(found) = self.stage.director.hidden_bells.iter().position(passed) {
            let at = self.stage.director.hidden_bells.remove(found);
            self.drop_loot(Loot::SilverBell, 1.0, at);
            self.events.push(Event::Chimed { at });
        }
    }
}
