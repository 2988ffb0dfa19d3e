//! The order in which a night is hashed.
//!
//! A recording ends with that hash. So all that belongs to a second cowboy comes last, and is left
//! out when there is none.

use serde::{Serialize, Serializer};

use super::{Night, Who};

impl Serialize for Night {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        #[rustfmt::skip]
        let Self {
            no_damage: _, mode, phase, wave, clock, cowboys, girl, life, kills, enemies, coming,
            spits, pickups, barricades, frozen, setting, kegs, lanterns, strikes, score, is_retried,
            next_meteor, time_aloft, quarry, deeds, seed, rng,
        } = self;
        let first = &cowboys[Who::First];
        let night = (
            (mode, phase, wave, clock, first, girl, life, kills),
            (enemies, coming, spits, pickups, barricades, &first.upgrades, &first.supplies),
            (frozen, setting, kegs, lanterns, strikes, score, is_retried),
            (next_meteor, time_aloft, deeds, seed, rng),
        );
        let Some(second) = self.partner_of(Who::First) else { return night.serialize(out) };
        let pair =
            (second, &second.upgrades, &second.supplies, first.rescue, second.rescue, quarry);
        (night, pair).serialize(out)
    }
}
