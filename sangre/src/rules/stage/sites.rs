//! Things that work while a player stays beside them.

use super::*;

/// How far behind the one ahead a freed prisoner walks.
const FILE_GAP: f32 = 0.9;
/// A follower left this far behind catches up at once.
const FOLLOWER_LOST: f32 = 9.0;
/// The dead that guard a cursed chest, and their ring.
const CURSE: (u8, f32) = (14, 5.5);
/// The reach of something that is touched: less than the thickness of a wall.
const TOUCH: f32 = 1.1;
/// The bite that the cart's life is counted in.
const PLAIN_BITE: f32 = 8.0;

impl Site {
    /// Whether a click can open it.
    pub fn is_openable(&self) -> bool {
        self.state == SiteState::Waiting
            && !matches!(
                self.kind,
                SiteKind::Cart
                    | SiteKind::Bell
                    | SiteKind::HauntedBell
                    | SiteKind::Crystal
                    | SiteKind::GargoyleEgg
                    | SiteKind::Reliquary
            )
    }

    pub(super) fn is_rolling_cart(&self) -> bool {
        self.kind == SiteKind::Cart && self.state == SiteState::Waiting
    }
}

impl Expedition {
    pub(in crate::sim) fn place_site(&mut self, kind: SiteKind, at: Vec2) -> &mut Site {
        let Tuning { reach, objectives, perils, supplies, .. } = &self.data.tuning;
        let (state, reach) = match kind {
            SiteKind::Prisoner => (SiteState::Waiting, reach.prisoner),
            SiteKind::Cart => (SiteState::Waiting, objectives.cart_reach),
            SiteKind::Bell => (SiteState::Waiting, objectives.defence_reach),
            SiteKind::HauntedBell => (SiteState::Waiting, objectives.exorcism_reach),
            SiteKind::Crystal | SiteKind::GargoyleEgg => (SiteState::Waiting, TOUCH),
            SiteKind::Reliquary => (SiteState::Waiting, self.data.modes.procession.reach),
            SiteKind::Ossuary => (SiteState::Stirring, self.data.modes.brood.reach),
            SiteKind::Armour => (SiteState::Stirring, perils.armour_reach),
            SiteKind::SupplyCircle => (SiteState::Stirring, supplies.radius),
            SiteKind::Spikes | SiteKind::LooseCart => (SiteState::Stirring, TOUCH),
            SiteKind::Chalice | SiteKind::Coffin => (SiteState::Stirring, reach.site),
            _ => (SiteState::Waiting, reach.site),
        };
        let uid = self.next_uid();
        self.stage.sites.push_mut(Site { uid, kind, at, was: at, reach, state, ..Site::default() })
    }

    pub(super) fn advance_sites(&mut self) {
        let mut file_ends: [Vec2; MAX_PLAYERS] = Default::default();
        file_ends.iter_mut().zip(&self.players).for_each(|(end, player)| *end = player.at);
        for index in 0..self.stage.sites.len() {
            match self.stage.sites[index].state {
                SiteState::Waiting => self.work(index),
                SiteState::Following(seat) => self.follow(index, seat, &mut file_ends[seat]),
                SiteState::Stirring => self.stir(index),
                SiteState::Done | SiteState::Broken | SiteState::Gone => {}
            }
        }
        self.stage.sites.retain(|site| site.state != SiteState::Gone);
        self.open_due_sepulchre();
    }

    fn work(&mut self, index: usize) {
        let worker = self.worker(index);
        let Tuning { reach, objectives, bar, supplies, .. } = &self.data.tuning;
        let site = &mut self.stage.sites[index];
        site.attended = worker.is_some();
        let seconds = match site.kind {
            SiteKind::Cart => return self.roll(index),
            SiteKind::Prisoner if self.lesson.is_some() => {
                self.data.modes.tutorial.prisoner_seconds
            }
            SiteKind::Prisoner => objectives.prisoner_seconds,
            SiteKind::Sepulchre => bar.sepulchre_seconds,
            SiteKind::Bell => objectives.defence_seconds,
            SiteKind::HauntedBell => objectives.exorcism_seconds,
            SiteKind::Coffin => supplies.opening_seconds,
            SiteKind::Reliquary => self.data.modes.procession.seconds,
            SiteKind::Crystal | SiteKind::GargoyleEgg => DT,
            _ => reach.opening_seconds,
        };
        let Some(seat) = worker else {
            site.progress = (site.progress - reach.drain * DT / seconds).max(0.0);
            return;
        };
        let (kind, opened) = (site.kind, fill(&mut site.progress, seconds));
        if kind == SiteKind::Bell {
            self.measure_objective(self.stage.sites[index].progress);
        }
        if opened && kind == SiteKind::Sepulchre {
            self.stage.director.pushed += self.data.tuning.bar.sepulchre_push;
        }
        if opened {
            self.open(index, seat);
        }
    }

    /// A player who is beside it, or opening it from afar, and able to.
    fn worker(&mut self, index: usize) -> Option<Seat> {
        let site = &self.stage.sites[index];
        let (mut worker, mut keyless) = (None, Vec::new());
        for (seat, player) in self.standing() {
            let clicked = player.errand == Some(site.uid);
            let reach =
                if clicked { site.reach.max(self.data.tuning.reach.hand) } else { site.reach };
            let has_no_hand = player.burdened && site.kind == SiteKind::GargoyleEgg;
            if player.at.distance_squared(site.at) > reach * reach || has_no_hand {
                continue;
            }
            if site.kind != SiteKind::RelicChest || player.keys > 0 {
                worker = worker.or(Some(seat));
            } else if clicked || player.was.distance_squared(site.at) > reach * reach {
                keyless.push(seat);
            }
        }
        for seat in keyless {
            self.players[seat].errand = None;
            self.answer(seat, Err(Refusal::NoKey));
        }
        worker
    }

    pub(in crate::sim) fn open(&mut self, index: usize, seat: Seat) {
        let site = &mut self.stage.sites[index];
        (site.state, site.attended, site.progress) = (SiteState::Done, false, 1.0);
        let Site { uid, kind, at, .. } = *site;
        self.events.push(Event::Opened { uid, kind, at });
        match kind {
            SiteKind::Prisoner => {
                site.state = SiteState::Following(seat);
                self.advance_objective(Objective::Prisoners, at);
            }
            SiteKind::Sepulchre => {
                self.spawn(self.biome().custodian.id(), Rank::Custodian, at);
            }
            SiteKind::Shrine => self.players[seat].owed.push_back(Reason::Blessing),
            SiteKind::RelicChest => {
                self.players[seat].keys -= 1;
                self.players[seat].owed.push_back(Reason::Relic);
                self.advance_secondary(Secondary::RelicChests);
            }
            SiteKind::CursedChest => {
                self.besiege(at, CURSE.0, CURSE.1);
                let lair = self.stage.map.floor_near(at + self.dice.way() * CURSE.1);
                self.spawn(self.biome().elite.id(), Rank::Elite, lair);
                self.drop_loot(Loot::Chest, 1.0, at + Vec2::Y);
                self.drop_gold(self.data.tuning.loot.elite_gold, at);
            }
            SiteKind::Cart | SiteKind::Bell => self.measure_objective(1.0),
            SiteKind::HauntedBell => self.advance_objective(Objective::Exorcism, at),
            SiteKind::Crystal => site.state = SiteState::Following(seat),
            SiteKind::Belfry => self.ring_belfry(at),
            SiteKind::Coffin => self.open_coffin(),
            SiteKind::GargoyleEgg => self.take_egg(index, seat),
            SiteKind::Reliquary => self.open_reliquary(),
            SiteKind::Chalice
            | SiteKind::Ossuary
            | SiteKind::Armour
            | SiteKind::Spikes
            | SiteKind::LooseCart
            | SiteKind::SupplyCircle => {}
        }
    }

    /// As the bar passes each of its points, that many sepulchres must be open.
    fn open_due_sepulchre(&mut self) {
        if self.stage.objective.kind != Objective::Custodians {
            return;
        }
        let points = &self.data.tuning.bar.sepulchres;
        let to_come = points.iter().filter(|&&point| point.min(1.0) > self.stage.bar).count();
        let shut =
            |site: &Site| site.kind == SiteKind::Sepulchre && site.state == SiteState::Waiting;
        if self.stage.sites.iter().filter(|site| shut(site)).count() > to_come
            && let Some(index) = self.stage.sites.iter().position(shut)
        {
            self.open(index, 0);
        }
    }

    fn roll(&mut self, index: usize) {
        let Stage { sites, map, .. } = &mut self.stage;
        let (cart, length) = (&mut sites[index], (map.rails.len() - 1) as f32);
        let travelled = cart.progress * length + self.data.tuning.objectives.cart_speed * DT;
        let rail = |along: f32| map.rails[(along as usize).min(map.rails.len() - 1)];
        // It stops a cell short of rubble, to leave room for digging.
        let clear = map.is_open(rail(travelled + 1.0)) && map.is_open(rail(travelled + 2.0));
        if !cart.attended || !clear {
            return;
        }
        cart.at =
            centre_of(rail(travelled)).lerp(centre_of(rail(travelled + 1.0)), travelled.fract());
        cart.progress = (travelled / length).min(1.0);
        match cart.progress {
            1.0.. => self.open(index, 0),
            share => self.measure_objective(share),
        }
    }

    /// The cart is as sturdy against each stage's horde as against the first's.
    pub(super) fn damage_cart(&mut self, index: usize, bite: f32) {
        let sturdiness = self.data.tuning.objectives.cart_life * PLAIN_BITE;
        let danger = self.danger().damage;
        let cart = &mut self.stage.sites[index];
        cart.life = (cart.life - bite * danger / sturdiness).max(0.0);
        if cart.life <= 0.0 && cart.state == SiteState::Waiting {
            (cart.state, cart.attended) = (SiteState::Broken, false);
            self.stage.objective.failed = true;
            self.events.push(Event::CartBroke { at: cart.at });
        }
    }

    /// Freed prisoners, crystals and eggs go in file behind their player.
    fn follow(&mut self, index: usize, seat: Seat, ahead: &mut Vec2) {
        let speed = self.data.tuning.player.speed * self.players[seat].stats[Stat::Speed];
        let site = &mut self.stage.sites[index];
        let (way, distance) = toward(site.at, *ahead);
        if distance > FOLLOWER_LOST {
            (site.at, site.was) = (*ahead, *ahead);
        } else if distance > FILE_GAP {
            let pace = ((distance - FILE_GAP) * 5.0).min(speed * 1.3);
            site.at = self.stage.map.glide(site.at, way * pace * DT, 0.25);
        }
        *ahead = site.at;
    }
}
