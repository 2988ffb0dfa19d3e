//! The biomes' own dangers. Whatever bursts or falls hits enemies and players alike.

use super::*;

/// The radius of a spike trap and of a loose cart.
const SPIKES: f32 = 0.75;
const CART: f32 = 0.75;
/// Traps farther than this from every player stay still.
const EARSHOT: f32 = 13.0;
/// How far each way a loose cart's corridor is looked for.
const LONGEST_RUN: i32 = 12;

impl Expedition {
    fn peril(&self, damage: f32) -> Harm {
        Harm::Everyone(damage * self.pressure().damage)
    }

    /// What a wall sets off when it breaks.
    pub(super) fn unleash(&mut self, tile: Tile, at: Vec2) {
        let tuning = &self.data.tuning.perils;
        let (look, radius, warning, damage) = match tile {
            Tile::Column => {
                (HazardLook::Roof, tuning.roof_radius, tuning.roof_warning, tuning.roof_damage)
            }
            Tile::Firedamp => (
                HazardLook::Firedamp,
                tuning.firedamp_radius,
                tuning.firedamp_warning,
                tuning.firedamp_damage,
            ),
            _ => return,
        };
        self.warn(at, radius, look, warning, self.peril(damage));
    }

    /// What a hazard does besides its blow.
    pub(super) fn aftermath(&mut self, hazard: &Hazard, players: &[Seat], enemies: &[usize]) {
        let (tuning, pressure) = (&self.data.tuning.perils, self.pressure());
        let survivors = |index: &&usize| self.stage.enemies[**index].rank < Rank::Custodian;
        let enemies: Vec<usize> = enemies.iter().filter(survivors).copied().collect();
        match hazard.look {
            HazardLook::Roof => {
                for index in enemies {
                    self.stage.enemies[index].statuses[Status::Stun as usize] = tuning.roof_stun;
                }
            }
            HazardLook::Spikes => {
                for &seat in players {
                    self.players[seat].bleeding += tuning.spike_bleed * pressure.damage;
                }
                for index in enemies {
                    self.stage.enemies[index].statuses[Status::Bleed as usize] +=
                        tuning.spike_bleed * pressure.life;
                }
            }
            HazardLook::Firedamp => {
                let seat = self.nearest_player(hazard.at).map_or(0, |nearest| nearest.0);
                self.blast_walls(seat, hazard.at, hazard.shape.extent(), 2);
            }
            _ => {}
        }
    }

    /// Lava underfoot, bleeding and a bride's charm.
    pub(super) fn endure(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        player.charm = player.charm.and_then(|mut charm| {
            count_down(&mut charm.seconds_left);
            (charm.seconds_left > 0.0).then_some(charm)
        });
        if !self.stage.tick.is_multiple_of(BEAT) {
            return;
        }
        // Bleeding weakens, but the last point of life takes a blow.
        let bled = player.bleeding.min(1.0 + player.bleeding / 4.0);
        let lost = bled.min(player.life - 1.0).max(0.0);
        (player.bleeding, player.life) = (player.bleeding - bled, player.life - lost);
        player.tally.damage_taken += lost;
        if lost > 0.0 {
            self.events.push(Event::Hurt { seat, damage: lost });
        }
        let burn = self.biome().mud_burns;
        if burn > 0.0 && self.stage.map.tile(cell_of(self.players[seat].at)) == Tile::Mud {
            self.hurt(seat, burn * self.pressure().damage);
        }
    }

    /// A tick of a site that needs nobody to work it.
    pub(super) fn stir(&mut self, index: usize) {
        let Site { kind, at, reach, .. } = self.stage.sites[index];
        let nearest = self.nearest_player(at).map_or(f32::MAX, |(_, player)| player.distance(at));
        match kind {
            SiteKind::Spikes => self.cycle_spikes(index, nearest < EARSHOT),
            SiteKind::LooseCart => self.run_away(index),
            SiteKind::Armour if nearest <= reach => {
                self.stage.sites[index].state = SiteState::Gone;
                self.spawn(self.biome().elite.id(), Rank::Elite, at);
            }
            SiteKind::Chalice => self.gather_crystals(index),
            SiteKind::Ossuary => self.gather_eggs(index),
            SiteKind::SupplyCircle => self.measure_circle(index),
            SiteKind::Coffin => self.lower_coffin(index),
            _ => {}
        }
    }

    fn cycle_spikes(&mut self, index: usize, heard: bool) {
        let (tuning, site) = (&self.data.tuning.perils, &mut self.stage.sites[index]);
        let period = ticks(tuning.spike_seconds).max(2);
        // Each trap keeps its own time. They are up at the start of a period.
        let into = (self.stage.tick + site.uid.0 * 17) % period;
        site.progress = (1.5 - into as f32 * DT * 2.5).clamp(0.0, 1.0);
        let (at, warning) = (site.at, tuning.spike_warning);
        if heard && period - into == ticks(warning).clamp(1, period) {
            self.warn(at, SPIKES, HazardLook::Spikes, warning, self.peril(tuning.spike_damage));
        }
    }

    /// Announces a cart along the longer of the two straight runs through a place.
    pub(super) fn loose_cart(&mut self, through: Vec2) {
        let (map, here) = (&self.stage.map, cell_of(through));
        let run = |way: Cell| {
            (1..=LONGEST_RUN).take_while(|&step| map.is_open(here + way * step)).count() as i32
        };
        let Some(way) = SIDES.into_iter().max_by_key(|&way| (run(way) + run(-way), run(-way)))
        else {
            return;
        };
        let (from, length) = (centre_of(here - way * run(-way)), (run(way) + run(-way)) as f32);
        let (way, warning) = (way.as_vec2(), self.data.tuning.perils.cart_warning);
        let lane = Shape::Lane { way, length, half_width: CART };
        self.stage.hazards.push(Hazard::new(
            from,
            lane,
            HazardLook::Path,
            warning,
            Harm::Rolls(way),
        ));
    }

    fn run_away(&mut self, index: usize) {
        let (tuning, pressure) = (&self.data.tuning.perils, self.pressure());
        let (cart, damage) = (&mut self.stage.sites[index], tuning.cart_damage * pressure.damage);
        cart.at += cart.way * (tuning.cart_speed * DT).min(0.6);
        let (at, shape) = (cart.at, Shape::Circle { radius: CART });
        if !self.stage.map.is_open(cell_of(at)) {
            cart.state = SiteState::Gone;
            self.events.push(Event::HazardStruck { at, shape, look: HazardLook::Blow });
        }
        self.crush(at, shape);
        for seat in self.seats() {
            if self.players[seat].at.distance(at) <= CART {
                self.hurt(seat, damage);
            }
        }
    }

    pub(super) fn ring_belfry(&mut self, at: Vec2) {
        let tuning = &self.data.tuning.perils;
        self.stage.director.belfry = Some((at, tuning.belfry_seconds));
        self.call_wave(tuning.belfry_wave.into());
        self.events.push(Event::WaveCame { number: 0 });
    }

    /// Whoever outlasts the belfry's wave is paid at its foot.
    pub(super) fn advance_belfry(&mut self) {
        let Some((at, seconds_left)) = &mut self.stage.director.belfry else { return };
        count_down(seconds_left);
        if *seconds_left <= 0.0 {
            let at = *at;
            self.stage.director.belfry = None;
            for side in [-1.2, 1.2] {
                self.drop_loot(Loot::Chest, 1.0, at + Vec2::new(side, 1.4));
            }
            self.drop_gold(self.data.tuning.perils.belfry_gold, at + Vec2::Y * 2.0);
            self.events.push(Event::OmenBegan(Omen::Outlasted));
        }
    }
}
