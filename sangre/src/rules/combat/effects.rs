//! Triggers, and the pools that actions leave.
//!
//! A trigger only queues its action, so nothing changes under whoever pulled it.

use std::sync::Arc;

use super::*;

/// Actions that set off further actions stop after this many rounds in one tick.
const MOST_ROUNDS: usize = 8;
/// The oldest pool dries up to make room for one more than this.
const MOST_POOLS: usize = 48;
/// Seconds without a step after which a player is standing still.
const STILL_SECONDS: f32 = 0.4;

/// Where, and with what, something happened.
#[derive(Debug, Clone, Copy)]
pub(super) struct Occasion {
    pub slot: Option<u8>,
    pub at: Vec2,
    /// A place in [`Stage::enemies`].
    pub target: Option<usize>,
    /// That of a blow, or those of a mixture.
    pub elements: [Option<Element>; 2],
}

impl Occasion {
    pub fn at(at: Vec2) -> Self {
        Self { slot: None, at, target: None, elements: [None; 2] }
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Firing {
    pub(super) effect: Arc<Effect>,
    source: Source,
    occasion: Occasion,
}

impl Trigger {
    fn concerns_one_weapon(self) -> bool {
        matches!(self, Self::Attack | Self::Hit | Self::Critical | Self::Kill | Self::Landing)
    }
}

impl Player {
    pub(super) fn is_still(&self) -> bool {
        self.still >= STILL_SECONDS
    }
}

impl Expedition {
    pub(super) fn trigger(&mut self, seat: Seat, on: Trigger, times: f32, occasion: Occasion) {
        for place in 0..self.players[seat].hooks.len() {
            let hook = &self.players[seat].hooks[place];
            if hook.on != on || hook.rest > 0.0 {
                continue;
            }
            let its_own =
                hook.slot.is_none() || hook.slot == occasion.slot || !on.concerns_one_weapon();
            if its_own && hook.effect.only.is_none_or(|only| self.meets(seat, only, occasion)) {
                self.pull_hook(seat, place, times, occasion);
            }
        }
    }

    fn pull_hook(&mut self, seat: Seat, place: usize, times: f32, occasion: Occasion) {
        let hook = &mut self.players[seat].hooks[place];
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

    fn meets(&self, seat: Seat, condition: Condition, occasion: Occasion) -> bool {
        let player = &self.players[seat];
        let target = occasion.target.and_then(|index| self.stage.enemies.get(index));
        match condition {
            Condition::Suffers(status) => target.is_some_and(|enemy| enemy.suffers(status)),
            Condition::Elite => target.is_some_and(|enemy| enemy.rank.is_elite()),
            Condition::With(element) => occasion.elements.contains(&Some(element)),
            Condition::LifeBelow(share) => player.life_share() < share,
            Condition::Still => player.is_still(),
            Condition::Unshielded => player.shield == 0,
            Condition::Moving => !player.is_still(),
        }
    }

    /// A trigger that happens where the player stands.
    pub(super) fn trigger_own(&mut self, seat: Seat, on: Trigger, times: f32) {
        self.trigger(seat, on, times, Occasion::at(self.players[seat].at));
    }

    /// Fires an effect where the player stands, whatever its trigger.
    pub(super) fn set_off_own(&mut self, seat: Seat, effect: &Arc<Effect>) {
        let (source, occasion) = (Source { seat, slot: None }, Occasion::at(self.players[seat].at));
        self.firings.push(Firing { effect: effect.clone(), source, occasion });
    }

    /// Tells a weapon's effects that one of its own blows came down, or ran out, at a place.
    pub(super) fn note_landing(&mut self, blow: &Blow, at: Vec2) {
        if blow.direct {
            let Source { seat, slot } = blow.source;
            self.trigger(seat, Trigger::Landing, 1.0, Occasion { slot, ..Occasion::at(at) });
        }
    }

    /// A potion that comes down after one of another element uses both up in a mixture.
    pub(super) fn note_potion(&mut self, seat: Seat, element: Element, at: Vec2) {
        let last = &mut self.players[seat].last_potion;
        match last.take().filter(|&last| last != element) {
            Some(other) => {
                let occasion =
                    Occasion { elements: [Some(other), Some(element)], ..Occasion::at(at) };
                self.trigger(seat, Trigger::Mixture, 1.0, occasion);
            }
            None => *last = Some(element),
        }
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
        if self.players[seat].ability_charge < 1.0 || !self.has_new_ways() {
            return;
        }
        let (data, player) = (self.data.clone(), &mut self.players[seat]);
        player.ability_charge = 0.0;
        let occasion = Occasion::at(player.at);
        self.events.push(Event::AbilityUsed { seat });
        for action in &data.classes[player.hero.class].ability.actions {
            self.perform(action, Source { seat, slot: None }, occasion);
        }
        self.trigger_own(seat, Trigger::Ability, 1.0);
    }

    /// A pool inflicts its element's status, if its blow does not already.
    pub(super) fn spill(&mut self, at: Vec2, radius: f32, seconds: f32, mut blow: Blow) {
        let element = blow.element;
        if let Some(status) = element.status() {
            let amount = &mut blow.inflicts[status as usize];
            *amount = amount.max(self.data.tuning.statuses.of_element);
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
}
