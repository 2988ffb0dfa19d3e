//! Triggers and actions.
//!
//! A trigger only queues its action, so nothing changes under whoever pulled it.

use std::sync::Arc;

use super::{weapons::all_round, *};

/// Actions that set off further actions stop after this many rounds in one tick.
const MOST_ROUNDS: usize = 8;
/// The oldest pool dries up to make room for one more than this.
const MOST_POOLS: usize = 48;
const SHARD_SPEED: f32 = 11.0;
const SHARD_REACH: f32 = 5.0;
/// How near a pull brings enemies, and how many metres of it each metre a second of recoil gives.
const PULLED_TO: f32 = 1.3;
const RECOIL_TRAVEL: f32 = DT / (1.0 - enemies::RECOIL_KEPT);

/// Where, and with what, something happened.
#[derive(Debug, Clone, Copy)]
pub(super) struct Occasion {
    pub slot: Option<u8>,
    pub at: Vec2,
    /// A place in [`Stage::enemies`].
    pub target: Option<usize>,
}

impl Occasion {
    pub fn at(at: Vec2) -> Self {
        Self { slot: None, at, target: None }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Firing {
    effect: Arc<Effect>,
    source: Source,
    occasion: Occasion,
}

impl Trigger {
    fn concerns_one_weapon(self) -> bool {
        matches!(self, Self::Attack | Self::Hit | Self::Critical | Self::Kill | Self::Landing)
    }
}

impl Expedition {
    pub(super) fn trigger(&mut self, seat: Seat, on: Trigger, times: f32, occasion: Occasion) {
        for hook in self.players[seat].hooks.iter_mut().filter(|hook| hook.on == on) {
            let elsewhere = hook.slot.is_some() && hook.slot != occasion.slot;
            if hook.rest > 0.0 || (elsewhere && on.concerns_one_weapon()) {
                continue;
            }
            hook.count += times;
            let due = (hook.count / hook.effect.every).floor();
            hook.count -= due * hook.effect.every;
            for _ in 0..due as u8 {
                if hook.rest <= 0.0 && self.dice.chance(hook.effect.chance) {
                    hook.rest = hook.effect.rest;
                    let source = Source { seat, slot: hook.slot };
                    self.firings.push(Firing { effect: hook.effect.clone(), source, occasion });
                }
            }
        }
    }

    /// A trigger that happens where the player stands.
    pub(super) fn trigger_own(&mut self, seat: Seat, on: Trigger, times: f32) {
        self.trigger(seat, on, times, Occasion::at(self.players[seat].at));
    }

    pub(super) fn resolve_effects(&mut self) {
        for _ in 0..MOST_ROUNDS {
            for Firing { effect, source, occasion } in std::mem::take(&mut self.firings) {
                self.perform(&effect.then, source, occasion);
            }
        }
        self.firings.clear();
    }

    pub(super) fn use_ability(&mut self, seat: Seat) {
        let (data, player) = (self.data.clone(), &mut self.players[seat]);
        if player.ability_charge < 1.0 {
            return;
        }
        player.ability_charge = 0.0;
        let occasion = Occasion::at(player.at);
        self.events.push(Event::AbilityUsed { seat });
        for action in &data.classes[player.hero.class].ability.actions {
            self.perform(action, Source { seat, slot: None }, occasion);
        }
        self.trigger_own(seat, Trigger::Ability, 1.0);
    }

    fn perform(&mut self, action: &Action, source: Source, occasion: Occasion) {
        let (seat, at) = (source.seat, occasion.at);
        let area = self.players[seat].stats[Stat::Area];
        let circle = |radius: f32| Shape::Circle { radius: radius * area };
        match *action {
            Action::Heal(life) => self.heal(seat, life),
            Action::Shield(hits) => self.players[seat].shield = self.players[seat].shield.max(hits),
            Action::Buff { ref modifiers, seconds, radius } => {
                self.buff(seat, modifiers, seconds, radius * area);
            }
            Action::Blast { radius, power, element, knockback, inflicts, digs } => {
                let mut blow = Blow { element, knockback, ..self.blow(source, power) };
                if let Some((status, amount)) = inflicts {
                    blow.inflicts[status as usize] = amount;
                }
                self.strike(at, circle(radius), StrikeLook::Blast, &blow);
                self.blast_walls(seat, at, (radius * 0.7).min(2.3), digs.into());
            }
            Action::Reap { radius, power, knockback } => {
                let (way, half_angle) = (self.players[seat].facing, std::f32::consts::PI);
                let all_round = Shape::Fan { way, radius: radius * area, half_angle };
                let blow = Blow { knockback, ..self.blow(source, power) };
                self.strike(at, all_round, StrikeLook::Slash, &blow);
            }
            Action::Pull { radius, power, stun } => {
                let mut blow = self.blow(source, power);
                blow.inflicts[Status::Stun as usize] = stun;
                self.pull(at, circle(radius), &blow);
            }
            Action::Pool { radius, power, seconds, element } => {
                let blow = Blow { element, ..self.blow(source, power) };
                self.spill(at, radius * area, seconds, blow);
            }
            Action::Shards { count, power, look } => {
                self.scatter_shards(count, look, self.blow(source, power), occasion);
            }
            Action::Chain { jumps, power, element } => {
                let blow = Blow { element, ..self.blow(source, power) };
                self.chain(at, at, jumps.into(), &blow, &mut self.already_struck(occasion));
            }
            Action::Execute(share) => self.execute(occasion.target, share, source),
            Action::Summon { ref ally, most } => self.summon(seat, ally.id(), most),
            Action::Drop(loot, amount) => {
                let at = at + self.dice.way() * if loot == Loot::Wheat { 1.8 } else { 0.4 };
                self.drop_loot(loot, amount, at);
            }
        }
    }

    /// The same buff again lasts longer; it does not pile up.
    fn buff(&mut self, seat: Seat, modifiers: &[Modifier], seconds: f32, radius: f32) {
        let at = self.players[seat].at;
        if radius > 0.0 {
            let (shape, element) = (Shape::Circle { radius }, Element::Holy);
            self.events.push(Event::Struck { at, shape, element, look: StrikeLook::Wave });
        }
        for (other, player) in self.players.iter_mut().enumerate() {
            if other == seat || (player.is_up() && player.at.distance(at) < radius) {
                player.buffs.retain(|buff| !modifiers.contains(&buff.modifier));
                let buffs =
                    modifiers.iter().map(|&modifier| Buff { modifier, seconds_left: seconds });
                player.buffs.extend(buffs);
                player.refresh(&self.data);
            }
        }
    }

    fn pull(&mut self, at: Vec2, shape: Shape, blow: &Blow) {
        self.strike(at, shape, StrikeLook::Pull, blow);
        for index in self.enemies_in(at, shape) {
            let enemy = &mut self.stage.enemies[index];
            let (way, distance) = toward(enemy.at, at);
            if enemy.rank < Rank::Custodian {
                enemy.drive.recoil = way * (distance - PULLED_TO).max(0.0) / RECOIL_TRAVEL;
            }
        }
    }

    fn spill(&mut self, at: Vec2, radius: f32, seconds: f32, mut blow: Blow) {
        let element = blow.element;
        if let Some(status) = element.status() {
            blow.inflicts[status as usize] = self.data.tuning.statuses.of_element;
        }
        if self.stage.pools.len() >= MOST_POOLS {
            self.stage.pools.remove(0);
        }
        self.stage.pools.push(Pool { at, radius, element, age: 0.0, seconds, blow });
    }

    pub(super) fn advance_pools(&mut self) {
        for place in 0..self.stage.pools.len() {
            let pool = &mut self.stage.pools[place];
            pool.age += DT;
            if ticks(pool.age) % BEAT == 1 {
                let Pool { at, radius, blow, .. } = *pool;
                for index in self.enemies_in(at, Shape::Circle { radius }) {
                    self.hit(index, &blow, at);
                }
            }
        }
        self.stage.pools.retain(|pool| pool.age < pool.seconds);
    }

    fn scatter_shards(&mut self, count: u8, look: ShotLook, blow: Blow, occasion: Occasion) {
        for way in all_round(self.dice.way(), count) {
            let shard = Shot::new(look, blow, occasion.at, way * SHARD_SPEED, SHARD_REACH);
            self.shoot(Shot { struck: self.already_struck(occasion), ..shard });
        }
    }

    fn already_struck(&self, occasion: Occasion) -> Vec<Uid> {
        occasion.target.map(|index| self.stage.enemies[index].uid).into_iter().collect()
    }

    fn execute(&mut self, target: Option<usize>, share: f32, source: Source) {
        let Some(index) = target else { return };
        let enemy = &self.stage.enemies[index];
        if enemy.rank <= Rank::MiniElite && enemy.life < enemy.max_life * share {
            self.wound(index, enemy.max_life, source);
        }
    }
}
