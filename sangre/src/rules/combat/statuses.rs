//! What statuses do to enemies, besides the damage that drains from them.

use super::*;

/// The share of a stun or a fright that an elite suffers.
const ELITE_SHARE: f32 = 0.25;
/// How far a charmed enemy looks for another to bite, and how far past their bodies it bites.
const CHARMED_SIGHT: f32 = 4.0;
const CHARMED_REACH: f32 = 0.4;

impl Enemy {
    #[inline]
    pub(super) fn afflict(&mut self, blow: &Blow, potency: f32, tuning: &StatusTuning) {
        for (status, amount) in Status::ALL.into_iter().zip(blow.inflicts) {
            if amount > 0.0 {
                let amount = if status.is_charged() { amount * potency } else { amount };
                self.gain(status, amount, blow, tuning);
            }
        }
    }

    fn gain(&mut self, status: Status, amount: f32, blow: &Blow, tuning: &StatusTuning) {
        let charges = &mut self.statuses[status as usize];
        match status {
            Status::Cold => *charges = (*charges + amount).min(tuning.cold_most),
            Status::Curse => *charges = (*charges + amount).min(tuning.curse_most),
            Status::Stun | Status::Fear if self.rank >= Rank::Custodian => {}
            Status::Stun | Status::Fear if self.rank.is_elite() => {
                *charges = charges.max(amount * ELITE_SHARE);
            }
            Status::Fear | Status::Charm if self.rank > Rank::MiniElite => {}
            Status::Stun | Status::Fear | Status::Mark => *charges = charges.max(amount),
            Status::Charm => (*charges, self.drive.tormentor) = (charges.max(amount), blow.source),
            Status::Burn | Status::Poison | Status::Bleed => {
                *charges += amount * blow.damage;
                self.drive.tormentor = blow.source;
            }
        }
    }

    /// What its curses multiply a blow by.
    #[inline]
    pub(super) fn frailty(&self, tuning: &StatusTuning) -> f32 {
        1.0 + tuning.curse_damage * self.statuses[Status::Curse as usize]
    }

    pub(super) fn wear_off(&mut self, seconds: f32, tuning: &StatusTuning) {
        use Status::*;
        let rates =
            [(Cold, 1.0), (Fear, 1.0), (Charm, 1.0), (Mark, 1.0), (Curse, tuning.curse_fades)];
        for (status, rate) in rates {
            let charges = &mut self.statuses[status as usize];
            *charges = (*charges - rate * seconds).max(0.0);
        }
    }

    /// Whether fear or a charm has taken it off the players.
    #[inline]
    pub fn is_swayed(&self) -> bool {
        self.suffers(Status::Fear) || self.suffers(Status::Charm)
    }
}

impl Expedition {
    /// Moves a frightened enemy `away`, and sets a charmed one on its own kind.
    pub(super) fn stray(&mut self, index: usize, away: Vec2, speed: f32) {
        let charmed = self.stage.enemies[index].suffers(Status::Charm);
        let way = if charmed { self.turn_on_horde(index) } else { away };
        let drive = &mut self.stage.enemies[index].drive;
        drive.velocity += way * speed;
        if way != Vec2::ZERO {
            drive.heading = way;
        }
    }

    /// Bites another enemy if one is in reach, and gives the way to it if not.
    fn turn_on_horde(&mut self, index: usize) -> Vec2 {
        let Enemy { at, radius, bite_tick, ref drive, .. } = self.stage.enemies[index];
        let source = drive.tormentor;
        let loyal = |other: &Enemy| !other.suffers(Status::Charm);
        let Some(victim) = self.nearest_enemy(at, CHARMED_SIGHT, loyal) else { return Vec2::ZERO };
        let (way, distance) = toward(at, self.stage.enemies[victim].at);
        if distance > radius + self.stage.enemies[victim].radius + CHARMED_REACH {
            return way;
        }
        if self.stage.tick - bite_tick >= ticks(self.data.tuning.horde.bite_seconds) {
            self.stage.enemies[index].bite_tick = self.stage.tick;
            let bite =
                self.blow(Source { slot: None, ..source }, self.data.tuning.statuses.charmed_power);
            self.hit(victim, &Blow { source, ..bite }, at);
        }
        Vec2::ZERO
    }

    /// Whether a dodge or a shield stops a blow on a player.
    pub(super) fn wards_off(&mut self, seat: Seat) -> bool {
        const BEST_DODGE: f32 = 0.6;
        let player = &mut self.players[seat];
        if !self.dice.chance(player.stats[Stat::Dodge].min(BEST_DODGE)) {
            let Some(left) = player.shield.checked_sub(1) else { return false };
            player.shield = left;
        }
        self.events.push(Event::Blocked { seat });
        self.trigger_own(seat, Trigger::Blocked, 1.0);
        true
    }

    /// Leaves a point of life to a felled player who has an effect ready for the occasion.
    pub(super) fn cling_to_life(&mut self, seat: Seat) {
        if !self.players[seat].is_up() {
            let queued = self.firings.len();
            self.trigger_own(seat, Trigger::LastBreath, 1.0);
            self.players[seat].life = f32::from(self.firings.len() > queued);
        }
    }
}
