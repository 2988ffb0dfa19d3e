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
        Activity::Dizzy(_) => Some("alert-open"),
        Activity::Arriving(_) => None,
        Activity::Walking | Activity::Attacking(_) | Activity::Sighting(_) => lesson(foe.kind),
    }
}

/// The key of the text that says how to fight a boss between its attacks.
pub fn lesson(kind: Kind) -> Option<&'static str> {
    let lessons =
        [(Kind::Boss, "alert-king"), (Kind::Bull, "alert-bull"), (Kind::Eye, "alert-eye")];
    lessons.into_iter().find(|lesson| lesson.0 == kind).map(|lesson| lesson.1)
}
