//! The start of an expedition, and of each stage.

use std::sync::Arc;

use super::*;
use crate::sim::generate::{Order, draw, generate};

/// The purposes of an expedition's dice. Each stage adds to the last two.
const PLAY: u64 = 1;
const GOALS: u64 = 2;
const MAPS: u64 = 16;
const DESCENTS: u64 = 1024;
/// The most of the floor that is mud, and of the rock that is hard.
const MOST: f32 = 0.8;

impl Expedition {
    pub(crate) fn new(plan: Plan, rigging: Rigging, seed: u64, data: Arc<Data>) -> Self {
        let mut expedition = Self::outfitted(plan, rigging, seed, data);
        let number = expedition.stage.number;
        expedition.season((number - 1).min(expedition.data.tuning.bar.stages));
        expedition.begin_stage(number);
        expedition
    }

    /// With its players ready, and no stage yet.
    pub(in crate::sim) fn outfitted(
        plan: Plan,
        rigging: Rigging,
        seed: u64,
        data: Arc<Data>,
    ) -> Self {
        let last = plan.twists.last_stage(plan.mode, &data).unwrap_or(u8::MAX);
        let number = rigging.stage.unwrap_or(1).clamp(1, last);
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
            lesson: None,
            madness: Vec::new(),
            checkpoint: None,
            data,
            seed,
            rigging,
            dice: Dice::new(seed, PLAY),
            last_uid: Uid::default(),
            events: Vec::new(),
            firings: Vec::new(),
        };
        expedition.seats().for_each(|seat| expedition.outfit(seat));
        expedition.seal_fate(number);
        expedition.hand_out_rigged_weapons();
        expedition
    }

    pub(in crate::sim) fn dice_below(&self) -> Dice {
        Dice::new(self.seed, DESCENTS + u64::from(self.stage.number))
    }

    fn hand_out_rigged_weapons(&mut self) {
        for player in self.players.iter_mut().filter(|_| !self.rigging.weapons.is_empty()) {
            player.weapons = self.rigging.weapons.iter().map(|&id| HeldWeapon::new(id)).collect();
            player.refresh(&self.data);
        }
    }

    pub(crate) fn begin_stage(&mut self, number: u8) {
        self.seal_fate(number);
        let (objective, secondary) = self.draw_goals(number);
        let (biome, mut dice) =
            (self.biome_of(number), Dice::new(self.seed, MAPS + u64::from(number)));
        let (map, spots) = self.make_map(number, objective, secondary, &mut dice);
        self.forge = None;
        self.stage = Stage { biome, ..Stage::on(map, number) };
        self.events.push(Event::StageBegan { number });
        self.seats().for_each(|seat| self.arrive(seat));
        self.update_flow();
        if self.plan.mode == Mode::Tutorial {
            self.furnish_tutorial();
        } else {
            let mut placer = furnish::Placer { rooms: spots.into_iter(), dice };
            self.furnish(objective, secondary, &mut placer);
            self.schedule_waves();
            self.schedule_bugs();
            self.send_haunts();
            self.schedule_omens();
        }
        self.resolve_effects();
    }

    /// A map, and the middles of its rooms.
    fn make_map(
        &self,
        number: u8,
        objective: Objective,
        secondary: Secondary,
        dice: &mut Dice,
    ) -> (Map, Vec<Vec2>) {
        let (biome, tuning) = (&self.data.biomes[self.biome_of(number)], &self.data.tuning);
        let mud = (biome.mud * self.twisted(Twist::Mud)).min(MOST);
        let hard = (tuning.map.hard_share * self.twisted(Twist::HardRock)).min(MOST);
        let side = self.side_of(number);
        let order = Order { side, biome, tuning, objective, secondary, mud, hard };
        match self.plan.mode {
            Mode::Tutorial => (draw(&self.data.modes.tutorial, &order, dice), Vec::new()),
            _ => generate(&order, dice),
        }
    }

    fn schedule_waves(&mut self) {
        let waves = &self.data.tuning.bar.waves;
        if self.climax() != Climax::Boss {
            self.stage.wave_marks = waves[(self.depth() as usize).min(waves.len() - 1)].clone();
        }
    }

    /// No objective comes twice before all have come.
    fn draw_goals(&self, number: u8) -> (Objective, Secondary) {
        let mut dice = Dice::new(self.seed, GOALS);
        let mut objectives = Objective::drawn().collect::<Vec<_>>();
        let mut secondaries = Secondary::ALL;
        dice.shuffle(&mut objectives);
        dice.shuffle(&mut secondaries);
        let turn = usize::from(number - 1);
        let fixed = self.fixed_objective(number).or(self.rigging.objective);
        let objective = fixed.unwrap_or(objectives[turn % objectives.len()]);
        (objective, self.rigging.secondary.unwrap_or(secondaries[turn % secondaries.len()]))
    }

    fn arrive(&mut self, seat: Seat) {
        let ability_charge = f32::from(self.has_new_ways());
        let map = &mut self.stage.map;
        let apart = if self.players.len() > 1 { SIDES[seat].as_vec2() } else { Vec2::ZERO };
        let player = &mut self.players[seat];
        player.carry_to(map.floor_near(map.start + apart));
        (player.velocity, player.facing, player.extracted) = (Vec2::ZERO, Vec2::Y, false);
        player.sigils.iter_mut().for_each(|held| *held = HeldSigil::ready(held.kind));
        (player.keys, player.astral, player.untouchable, player.revival) = (0, 0.0, 0.0, 0.0);
        (player.flares, player.flare_charge) = (self.data.tuning.sight.flares, 0.0);
        (player.dash, player.ability_charge) = (None, ability_charge);
        (player.still, player.steal_rest, player.last_potion) = (0.0, 0.0, None);
        player.weapons.iter_mut().for_each(|held| held.charge = 0.0);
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
            biome: Id::at(0),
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
    /// Those that a stage can draw.
    pub fn drawn() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().take_while(|&objective| objective != Self::Custodians)
    }
}
