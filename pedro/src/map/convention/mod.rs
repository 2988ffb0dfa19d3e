//! What a map's layers, classes and properties mean to the game.

mod artwork;
mod builder;
mod class;
mod differences;
mod original;
mod routes;
mod standard;
mod toys;

use super::{
    message::Findings,
    tiled::{Budget, Object, Plan},
};
use crate::level::{Level, ZoneId};

/// Where Pedro starts, unless a cover says otherwise.
const FIRST_ZONE: ZoneId = ZoneId(1);

pub fn is_start(object: &Object) -> bool {
    class::Class::of(object) == Some(class::Class::Start)
}

pub fn build(plan: &Plan, budget: &mut Budget, findings: &mut Findings) -> Level {
    if original::follows(plan) {
        original::build(plan, budget, findings)
    } else {
        standard::build(plan, budget, findings)
    }
}
