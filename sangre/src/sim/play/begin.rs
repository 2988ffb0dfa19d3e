//! The start of an expedition, and of each stage.

use std::sync::Arc;

use super::*;
use crate::sim::generate::{Order, generate};

/// The purposes of an expedition's dice. Each stage's map adds its number to the last.
const PLAY: u64 = 1;
const GOALS: u64 = 2;
const MAPS: u64 = 16;
/// The most of the floor that is mud, and of the rock that is hard.
const MOST: f32 = 0.8;

impl Expedition {
    pub(in crate::sim) fn new(plan: Plan, rigging: Rigging, seed: u64, data: Arc<Data>) -> Self {
        let number = rigging.stage.unwrap_or(1);
        let mut expedition = Self {
            players: plan.heroes.iter().map(|&hero| Player::new(hero, &data)).collect(),
            plan,
            stage: Stage::on(Map::filled(3, Tile::Floor), number),
            forge: None,
            results: None,
            level: 1,
            experience: 0.0,
            stage_seconds: Vec::new(),
            stages_cleared: 0,
            enemies_max: 0,
            data,
            seed,
            rigging,
            dice: Dice::new(seed, PLAY),
            last_uid: Uid::default(),
            events: Vec::new(),
            firings: Vec::new(),
        };
        expedition.seal_fate();
        expedition.hand_out_rigged_weapons();
        expedition.season(number - 1);
        expedition.begin_stage(number);
        expedition
    }

    fn seal_fate(&mut self) {
        let mutators = self.plan.mutators.iter().map(|&id| &self.data.mutators[id]);
        let fate: Vec<Modifier> =
            mutators.flat_map(|mutator| &mutator.modifiers).copied().collect();
        for player in &mut self.players {
            player.fate = fate.clone();
            player.refresh(&self.data);
        }
    }

    fn send_haunts(&mut self) {
        for id in self.plan.mutators.clone() {
            if let Some(kind) = self.data.mutators[id].haunt.as_ref().map(Link::id) {
                let at = self.floor_at_path((u8::MAX, u8::MAX));
                self.spawn(kind, Rank::Elite, at);
            }
        }
    }

    fn hand_out_rigged_weapons(&mut self) {
        for player in self.players.iter_mut().filter(|_| !self.rigging.weapons.is_empty()) {
            player.weapons = self.rigging.weapons.iter().map(|&id| HeldWeapon::new(id)).collect();
            player.refresh(&self.data);
        }
    }

    pub(in crate::sim) fn begin_stage(&mut self, number: u8) {
        let data = self.data.clone();
        let tuning = &data.tuning;
        let (objective, secondary) = self.draw_goals(number);
        let extra = i32::from(tuning.group.side) * (self.players.len() as i32 - 1);
        let side = self.rigging.side.map_or(i32::from(tuning.map.side) + extra, i32::from);
        let biome = &data.biomes[self.plan.biome];
        let mud = (biome.mud * self.twisted(Twist::Mud)).min(MOST);
        let hard = (tuning.map.hard_share * self.twisted(Twist::HardRock)).min(MOST);
        let order = Order { side, biome, tuning, objective, secondary, mud, hard };
        let mut dice = Dice::new(self.seed, MAPS + u64::from(number));
        let (map, spots) = generate(&order, &mut dice);

        self.forge = None;
        self.stage = Stage::on(map, number);
        if !self.is_final_stage() {
            let waves = &tuning.bar.waves;
            self.stage.wave_marks = waves[usize::from(number - 1).min(waves.len() - 1)].clone();
        }
        self.events.push(Event::StageBegan { number });
        self.seats().for_each(|seat| self.arrive(seat));
        self.update_flow();
        self.furnish(objective, secondary, &mut furnish::Placer { rooms: spots.into_iter(), dice });
        self.schedule_bugs();
        self.send_haunts();
        self.schedule_omens();
        self.resolve_effects();
    }

    /// No objective comes twice before all have come.
    fn draw_goals(&self, number: u8) -> (Objective, Secondary) {
        let mut dice = Dice::new(self.seed, GOALS);
        let mut objectives = Objective::drawn().collect::<Vec<_>>();
        let mut secondaries = Secondary::ALL;
        dice.shuffle(&mut objectives);
        dice.shuffle(&mut secondaries);
        let turn = usize::from(number - 1);
        let objective = match number >= self.stage_count() {
            true => Objective::Custodians,
            false => self.rigging.objective.unwrap_or(objectives[turn % objectives.len()]),
        };
        (objective, self.rigging.secondary.unwrap_or(secondaries[turn % secondaries.len()]))
    }

    fn arrive(&mut self, seat: Seat) {
        let map = &mut self.stage.map;
        let apart = if self.players.len() > 1 { SIDES[seat].as_vec2() } else { Vec2::ZERO };
        let player = &mut self.players[seat];
        player.at = map.floor_near(map.start + apart);
        (player.was, player.velocity, player.facing) = (player.at, Vec2::ZERO, Vec2::Y);
        (player.digging, player.errand, player.extracted) = (None, None, false);
        (player.keys, player.astral, player.untouchable, player.revival) = (0, 0.0, 0.0, 0.0);
        (player.flares, player.ability_charge) = (self.data.tuning.sight.flares, 1.0);
        player.dash = None;
        (player.charm, player.bleeding) = (None, 0.0);
        player.purse_at_start = player.purse;
        let life = player.life_share();
        player.tally.starting_life.push(life);
        player.tally.lowest_life.push(life);
        map.explore(player.at, self.data.tuning.sight.explored);
        self.trigger_own(seat, Trigger::StageStart, 1.0);
    }
}

impl Stage {
    /// An empty stage.
    pub(in crate::sim) fn on(map: Map, number: u8) -> Self {
        Self {
            number,
            tick: 0,
            map,
            enemies: Vec::new(),
            allies: Vec::new(),
            shots: Vec::new(),
            pools: Vec::new(),
            hazards: Vec::new(),
            pickups: Vec::new(),
            sites: Vec::new(),
            flares: Vec::new(),
            bar: 0.0,
            wave_marks: Vec::new(),
            objective: Goal::of(Objective::Defence, 1),
            secondary: Goal::of(Secondary::Flasks, 1),
            impatience: 0,
            bell: None,
            fog: 0.0,
            eclipse: 0.0,
            director: Director::default(),
            grid: Grid::default(),
            flow: Flow::default(),
        }
    }
}

impl<K> Goal<K> {
    pub(in crate::sim) fn of(kind: K, needed: u16) -> Self {
        Self { kind, done: 0, needed, failed: false }
    }
}

impl Objective {
    /// Those that a stage before the last can have.
    pub fn drawn() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|&objective| objective != Self::Custodians)
    }
}
