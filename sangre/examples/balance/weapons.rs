//! Each weapon's damage at equal level.

use std::sync::Arc;

use sangre::{
    data::{Data, Id, Weapon},
    fixtures::WeaponTest,
};
use serde::Serialize;

use crate::Result;

const LEVEL: u8 = 10;
const CROWD: usize = 60;
const SECONDS: f32 = 60.0;

/// In life taken each second.
#[derive(Serialize)]
pub struct Damage {
    weapon: String,
    level: u8,
    crowd: f32,
    alone: f32,
    evolved: f32,
}

pub fn try_out(data: &Arc<Data>, id: Id<Weapon>) -> Result<Damage> {
    let trial = WeaponTest::of(id, LEVEL);
    Ok(Damage {
        weapon: data.weapons[id].id.clone(),
        level: LEVEL,
        crowd: trial.damage(data, CROWD, SECONDS)?,
        alone: trial.damage(data, 1, SECONDS)?,
        evolved: WeaponTest { evolved: true, ..trial }.damage(data, CROWD, SECONDS)?,
    })
}
