//! Every number that shapes how the game feels, as the files in `data` give it.

use std::ops::Deref;

use serde::{Deserialize, Deserializer, de::Error};
use shared::data::{DataError, DataFiles};

use super::{EnemyKind, TICKS_PER_SECOND, bosses::Bosses};

const FILE: &str = "tuning.ron";
const TOYS_FILE: &str = "toys.ron";
const BOSSES_FILE: &str = "bosses.ron";

/// A time, written in seconds.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticks(pub u16);

impl<'de> Deserialize<'de> for Ticks {
    fn deserialize<D: Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
        let seconds = f32::deserialize(source)?;
        if !(0.0..=60.0).contains(&seconds) {
            return Err(D::Error::custom("a time must be from 0 to 60 seconds"));
        }
        Ok(Self((seconds * TICKS_PER_SECOND as f32).round() as u16))
    }
}

fn amount<'de, D: Deserializer<'de>>(source: D) -> Result<f32, D::Error> {
    let value = f32::deserialize(source)?;
    let fits = (0.0..=500.0).contains(&value);
    if fits { Ok(value) } else { Err(D::Error::custom("this number must be from 0 to 500")) }
}

/// Declares a table of the file: its `amounts` are checked to be sane, and the rest are as typed.
macro_rules! table {
    ($name:ident { amounts: $($amount:ident)*; $($field:ident: $kind:ty),* $(,)? }) => {
        #[derive(Debug, Clone, Copy, PartialEq, Deserialize)]
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $(#[serde(deserialize_with = "amount")] pub $amount: f32,)*
            $(pub $field: $kind,)*
        }
    };
}

table! { Running { amounts: speed acceleration air_acceleration momentum_loss; } }
table! { Jumping {
    amounts: speed gravity peak_speed fall_speed corner bounce;
    hold: Ticks, grace: Ticks, buffer: Ticks,
} }
table! { WallJumping { amounts: slide_speed reach push; steer_lock: Ticks } }
table! { Rolling { amounts: speed; lasts: Ticks, rest: Ticks } }
table! { Reach { amounts: ; x: (f32, f32), y: (f32, f32) } }
table! { Blows {
    amounts: ;
    lasts: Ticks, rest: Ticks, combo_window: Ticks,
    punch: Reach, charge: Reach, sweep: Reach, uppercut: Reach, stomp: Reach,
} }
table! { Freeze { amounts: ; furniture: Ticks, enemy: Ticks, wall: Ticks, hurt: Ticks } }
table! { Life {
    amounts: ;
    lives: u8, safety: Ticks, stun: Ticks, knock_back: (f32, f32), restart: Ticks,
    restless_warning: Ticks, restless_limit: Ticks,
} }
table! { Doorways { amounts: depth; walk: Ticks } }
table! { Launching { amounts: speed friction harmless_below; } }
table! { Breed { amounts: walk chase z_speed sight; memory: Ticks, turn: Ticks } }
table! { Watching {
    amounts: hurry pace upright_span rolling_span;
    startle: Ticks, rest: Ticks, stare: Ticks, search: Ticks,
} }
table! { Firing { amounts: speed range high low radius; charge: Ticks, reload: Ticks } }
table! { Basics {
    amounts: depth_scaling;
    run: Running, jump: Jumping, wall: WallJumping, roll: Rolling, blows: Blows, freeze: Freeze,
    life: Life, door: Doorways, loose: Launching, watch: Watching, pulse: Firing,
    staff: Breed, guard: Breed, reptilian: Breed, alien: Breed,
} }

table! { Padding { amounts: gravity stomp across up; steer_lock: Ticks } }
table! { Scanning { amounts: pull speed drag; } }
table! { Sticking { amounts: floor ceiling climb; let_go: Ticks } }
table! { Beaming { amounts: speed steer grip; } }
table! { Tilting { amounts: drift roll; } }
table! { Riding { amounts: speed braked; remount: Ticks } }
table! { Timing { amounts: ; miss: Ticks, first_pulse: Ticks, repeats: u8 } }
table! { Alarming { amounts: earshot too_close; lasts: Ticks, lure: Ticks } }
table! { Toys {
    amounts: ;
    pad: Padding, scanner: Scanning, skin: Sticking, beam: Beaming, tilt: Tilting, ride: Riding,
    timing: Timing, alarm: Alarming,
} }

/// All three files. The fields of `tuning.ron` are read as its own.
#[derive(Debug, Clone, PartialEq)]
pub struct Tuning {
    basics: Basics,
    pub toys: Toys,
    pub bosses: Bosses,
}

impl Deref for Tuning {
    type Target = Basics;

    fn deref(&self) -> &Basics {
        &self.basics
    }
}

impl Tuning {
    pub fn load(data: &DataFiles) -> Result<Self, DataError> {
        let (basics, bosses): (Basics, Bosses) = (data.parse(FILE)?, data.parse(BOSSES_FILE)?);
        if let Some(cause) = basics.fault() {
            return Err(DataError::invalid(FILE, cause));
        }
        if let Some(cause) = bosses.fault() {
            return Err(DataError::invalid(BOSSES_FILE, cause));
        }
        Ok(Self { basics, toys: data.parse(TOYS_FILE)?, bosses })
    }
}

impl Basics {
    fn fault(&self) -> Option<&'static str> {
        let Blows { punch, charge, sweep, uppercut, stomp, .. } = self.blows;
        let reaches = [punch, charge, sweep, uppercut, stomp];
        let mut lengths = reaches.iter().flat_map(|to| [to.x.0, to.x.1, to.y.0, to.y.1]);
        let (across, up) = self.life.knock_back;
        let checks = [
            ((1..=9).contains(&self.life.lives), "life.lives must be from 1 to 9"),
            (self.run.speed > 0.0 && self.roll.speed > 0.0, "run and roll speeds must be over 0"),
            (self.door.walk.0 > 0, "door.walk must be over 0"),
            (self.depth_scaling > 0.0, "depth_scaling must be over 0"),
            (lengths.all(|length| length.abs() <= 10.0), "no blow may reach past 10 tiles"),
            (across.abs() <= 100.0 && up.abs() <= 100.0, "life.knock_back must be within 100"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, cause)| cause)
    }

    pub fn breed(&self, kind: EnemyKind) -> &Breed {
        match kind {
            EnemyKind::Staff => &self.staff,
            EnemyKind::Guard => &self.guard,
            EnemyKind::Reptilian => &self.reptilian,
            EnemyKind::Alien => &self.alien,
        }
    }
}
