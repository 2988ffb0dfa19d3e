//! What he must answer now, in words: a saucer that has her, or a boss's attack.

use crate::{
    data::{Attack, Kind},
    rules::{Activity, Enemy, Night},
};

/// The enemy whose hit points get a bar at the top.
pub fn foe(night: &Night) -> Option<&Enemy> {
    let captor = night.enemies.iter().find(|enemy| enemy.has_girl());
    captor.or_else(|| night.enemies.iter().find(|enemy| enemy.kind.is_boss()))
}

/// The key of the text that says what to do about it.
pub fn advice(foe: &Enemy) -> Option<&'static str> {
    let has_guard = matches!(foe.kind, Kind::Bull | Kind::Eye);
    match foe.activity {
        Activity::Lifting(_) | Activity::Carrying { .. } => Some("alert-saucer"),
        Activity::Aiming { .. } | Activity::Rolling { .. } => Some("alert-charge"),
        Activity::Announcing { attack, .. } => Some(match attack {
            Attack::Leap => "alert-leap",
            Attack::Charge => "alert-charge",
            Attack::Glare => "alert-glare",
            Attack::Bombs => "alert-bombs",
            Attack::Summon(..) => "alert-summon",
        }),
        Activity::Dizzy(_) => has_guard.then_some("alert-open"),
        Activity::Arriving(_) => None,
        Activity::Walking | Activity::Attacking(_) | Activity::Sighting(_) => {
            has_guard.then_some(if foe.kind == Kind::Bull { "alert-bull" } else { "alert-eye" })
        }
    }
}
