//! The biome's own rules, and the event that comes at fixed times.

use super::{weapons::all_round, *};

const EVENTS: [Omen; 4] = [Omen::Swarm, Omen::Siege, Omen::BoneRain, Omen::Eclipse];
/// How far from a player graves open.
const GRAVE_DISTANCE: (f32, f32) = (3.0, 6.0);
const SWARM_DISTANCE: f32 = 14.0;
/// Bones and glass: how often one falls, its warning and size, and how far from a player.
const FALL_SECONDS: f32 = 0.3;
const FALL_WARNING: f32 = 1.3;
const FALL_RADIUS: f32 = 1.1;
const FALL_SPREAD: f32 = 6.0;

impl Expedition {
    pub(super) fn schedule_omens(&mut self) {
        let rules = &self.data.biomes[self.stage.biome].rules;
        let due = rules.iter().map(|rule| self.dice.between(rule.every.0, rule.every.1));
        self.stage.director.rules_due = due.collect();
    }

    pub(super) fn advance_omens(&mut self) {
        let Stage { fog, eclipse, director, .. } = &mut self.stage;
        [fog, eclipse, &mut director.bone_rain, &mut director.glass_rain]
            .into_iter()
            .for_each(count_down);
        if self.holds(Twist::Darkness) {
            self.stage.eclipse = self.data.tuning.omens.eclipse / 2.0;
        }
        let pace = self.twisted(Twist::Omens).max(0.1);
        for place in 0..self.biome().rules.len().min(self.stage.director.rules_due.len()) {
            if self.stage.seconds() >= self.stage.director.rules_due[place] {
                let BiomeRule { every, omen } = self.biome().rules[place];
                self.stage.director.rules_due[place] += self.dice.between(every.0, every.1) / pace;
                self.begin_omen(omen);
            }
        }
        if self.every(self.data.tuning.omens.every / pace)
            && let Some(omen) = self.dice.pick(&EVENTS)
        {
            self.begin_omen(omen);
        }
        let Director { bone_rain, glass_rain, .. } = self.stage.director;
        for (seconds_left, look) in
            [(bone_rain, HazardLook::FallingBone), (glass_rain, HazardLook::Glass)]
        {
            if seconds_left > 0.0 && self.every(FALL_SECONDS) {
                self.drop_from_above(look);
            }
        }
        self.advance_belfry();
        self.mark_circle();
    }

    pub(in crate::sim) fn begin_omen(&mut self, omen: Omen) {
        let data = self.data.clone();
        let (tuning, at) = (&data.tuning.omens, self.some_player());
        self.events.push(Event::OmenBegan(omen));
        match omen {
            Omen::Fog => self.stage.fog = tuning.fog,
            Omen::Eclipse => self.stage.eclipse = tuning.eclipse,
            Omen::BoneRain => self.stage.director.bone_rain = tuning.bone_rain,
            Omen::Glass => self.stage.director.glass_rain = data.tuning.perils.glass_seconds,
            Omen::LooseCart => self.loose_cart(at),
            Omen::Supplies | Omen::Outlasted => {}
            Omen::Graves => {
                for way in all_round(self.dice.way(), self.dice.count(tuning.graves)) {
                    let distance = self.dice.between(GRAVE_DISTANCE.0, GRAVE_DISTANCE.1);
                    let at = self.stage.map.floor_near(at + way * distance);
                    let dead = Harm::Raises(None, self.dice.count(tuning.grave_dead));
                    self.warn(at, 0.9, HazardLook::Grave, tuning.grave_warning, dead);
                }
            }
            Omen::Swarm => {
                let from = self.stage.map.floor_near(at + self.dice.way() * SWARM_DISTANCE);
                self.raise(Some(self.biome().swarm.id()), tuning.swarm, from);
            }
            Omen::Siege => self.besiege(at, tuning.siege, tuning.siege_radius),
        }
    }

    /// A ring of the horde. Where it would fall in rock, it draws in to the floor before it.
    pub(super) fn besiege(&mut self, middle: Vec2, count: u8, radius: f32) {
        for way in all_round(self.dice.way(), count) {
            let mut places =
                [1.0, 0.85, 0.7, 0.55].into_iter().map(|share| middle + way * radius * share);
            if let Some(at) = places.find(|&at| self.stage.map.is_open(cell_of(at))) {
                self.raise(None, 1, at);
            }
        }
    }

    fn drop_from_above(&mut self, look: HazardLook) {
        let at = self.some_player() + self.dice.scatter(FALL_SPREAD);
        let harm = Harm::Everyone(self.data.tuning.omens.bone_damage * self.pressure().damage);
        if self.stage.map.is_open(cell_of(at)) {
            self.warn(at, FALL_RADIUS, look, FALL_WARNING, harm);
        }
    }
}
