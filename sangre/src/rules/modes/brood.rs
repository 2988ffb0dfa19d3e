//! La Cría's eggs and ossuary, and the stone that protects the Madre de Piedra.

use super::{furnish::Placer, weapons::all_round, *};

/// From where the players arrive to the ossuary, and how much floor is cleared around it.
const NEST: (Vec2, f32) = (Vec2::new(0.0, -2.6), 1.8);
/// How far from the ossuary gargoyles wake, and from her edge a mother's brood hatches.
const ROOST: f32 = 7.0;
const HATCHING: f32 = 1.8;
/// How many souls an egg's worth falls in, and how far from the ossuary.
const SPILL: (u8, f32) = (6, 1.7);

impl Enemy {
    /// Whether its mother is warded while it lives.
    pub fn is_brood(&self) -> bool {
        self.drive.is_brood
    }
}

impl Player {
    fn set_burden(&mut self, burdened: bool, data: &Data) {
        self.burdened = burdened;
        self.refresh(data);
    }
}

impl Expedition {
    /// Returns how many must be delivered.
    pub(super) fn place_eggs(&mut self, placer: &mut Placer) -> u16 {
        let map = &mut self.stage.map;
        let nest = map.start + NEST.0;
        cells_within(map.side, nest, NEST.1).for_each(|cell| map.set(cell, Tile::Floor));
        map.props.retain(|prop| centre_of(prop.cell).distance(nest) > NEST.1);
        self.place_site(SiteKind::Ossuary, nest);
        let tuning = &self.data.modes.brood;
        let quota = tuning.quota + self.players.len() as u8;
        let eggs = quota + tuning.spare;
        for turn in 0..eggs {
            let at = placer.nook(&mut self.stage, turn);
            self.place_site(SiteKind::GargoyleEgg, at);
        }
        if self.climax() == Climax::Mother { eggs.into() } else { quota.into() }
    }

    pub(super) fn take_egg(&mut self, index: usize, seat: Seat) {
        self.stage.sites[index].state = SiteState::Following(seat);
        self.players[seat].set_burden(true, &self.data);
    }

    /// It stays where it is, for anyone to take.
    pub(super) fn drop_egg(&mut self, seat: Seat) {
        if let Some(index) = self.egg_of(seat) {
            let egg = &mut self.stage.sites[index];
            (egg.state, egg.progress) = (SiteState::Waiting, 0.0);
            self.players[seat].set_burden(false, &self.data);
        }
    }

    fn egg_of(&self, seat: Seat) -> Option<usize> {
        let carried = (SiteKind::GargoyleEgg, SiteState::Following(seat));
        self.stage.sites.iter().position(|site| (site.kind, site.state) == carried)
    }

    pub(super) fn gather_eggs(&mut self, ossuary: usize) {
        let Site { at, reach, .. } = self.stage.sites[ossuary];
        for seat in self.seats() {
            let player = &self.players[seat];
            if player.burdened
                && player.at.distance(at) <= reach
                && let Some(egg) = self.egg_of(seat)
            {
                self.stage.sites[egg].state = SiteState::Gone;
                self.players[seat].set_burden(false, &self.data);
                self.deliver_egg(at);
                self.stage.sites[ossuary].progress = self.stage.objective.share();
            }
        }
    }

    fn deliver_egg(&mut self, at: Vec2) {
        let data = self.data.clone();
        let (tuning, spare) = (&data.modes.brood, self.stage.objective.is_done());
        self.events.push(Event::EggDelivered { at, spare });
        self.advance_objective(Objective::Brood, at);
        let souls = tuning.egg_souls + if spare { tuning.spare_souls } else { 0.0 };
        let worth = souls * self.pressure().souls / f32::from(SPILL.0);
        all_round(Vec2::Y, SPILL.0).for_each(|way| self.drop_soul(worth, at + way * SPILL.1));
        let gold = tuning.egg_gold.saturating_add(if spare { tuning.spare_gold } else { 0 });
        self.drop_gold(gold, at + Vec2::Y * SPILL.1);
        self.drop_loot(Loot::Iron, tuning.egg_iron, at + Vec2::Y * SPILL.1);
        for way in all_round(self.dice.way(), self.for_the_group(tuning.gargoyles)) {
            let roost = self.stage.map.floor_near(at + way * ROOST);
            self.press_in(tuning.gargoyle.id(), Rank::Horde, roost);
        }
    }

    /// Closes the stone over a boss that has a brood, which hatches before the tick ends.
    pub(super) fn ward(&mut self, index: usize) {
        let Stage { enemies, director, .. } = &mut self.stage;
        let mother = &mut enemies[index];
        if self.data.enemies[mother.kind].brood.is_some() {
            (mother.warded, director.mother, director.hatching) = (true, Some(mother.uid), true);
            self.events.push(Event::Warded { uid: mother.uid, at: mother.at, up: true });
        }
    }

    pub(super) fn tend_brood(&mut self) {
        let Stage { enemies, director, .. } = &mut self.stage;
        let Some(uid) = director.mother else { return };
        let Some(index) = enemies.iter().position(|enemy| enemy.uid == uid) else { return };
        if std::mem::take(&mut director.hatching) {
            self.hatch(index);
        } else if !enemies.iter().any(Enemy::is_brood) {
            (enemies[index].warded, director.mother) = (false, None);
            self.events.push(Event::Warded { uid, at: enemies[index].at, up: false });
        }
    }

    fn hatch(&mut self, mother: usize) {
        let data = self.data.clone();
        let Enemy { kind, at, radius, phase, max_life, .. } = self.stage.enemies[mother];
        let Some(brood) = &data.enemies[kind].brood else { return };
        for way in all_round(self.dice.way(), brood.count.saturating_add(phase)) {
            let nest = self.stage.map.floor_near(at + way * (radius + HATCHING));
            if let Some(young) = self.press_in(brood.enemy.id(), Rank::MiniElite, nest) {
                (young.life, young.max_life) = (max_life * brood.life, max_life * brood.life);
                young.drive.is_brood = true;
            }
        }
    }
}
