//! Things with nothing filled in, for the rules or a guest to start from.

use glam::Vec2;

use super::{
    Activity, Ally, Blow, Bond, Enemy, EnemyAi, Harm, Hazard, Pickup, Rank, Seat, Shot, Site,
    SiteKind, SiteState, Uid,
};
use crate::{
    data::{HazardLook, Id, Loot},
    math::Shape,
};

impl Default for Enemy {
    fn default() -> Self {
        Self {
            uid: Uid::default(),
            kind: Id::at(0),
            rank: Rank::Horde,
            at: Vec2::ZERO,
            was: Vec2::ZERO,
            facing: Vec2::Y,
            radius: 0.0,
            life: 1.0,
            max_life: 1.0,
            activity: Activity::Chasing,
            phase: 0,
            affixes: Default::default(),
            statuses: Default::default(),
            shield: 0.0,
            warded: false,
            hit_tick: 0,
            bite_tick: 0,
            ai: EnemyAi::default(),
        }
    }
}

impl Default for Shot {
    fn default() -> Self {
        Self::new(Id::at(0), Blow::default(), Vec2::ZERO, Vec2::Y, 0.0)
    }
}

impl Default for Hazard {
    fn default() -> Self {
        Self::new(Vec2::ZERO, Shape::Circle { radius: 0.0 }, HazardLook::Blow, 1.0, Harm::None)
    }
}

impl Default for Ally {
    fn default() -> Self {
        Self {
            uid: Uid::default(),
            kind: Id::at(0),
            owner: Seat::FIRST,
            at: Vec2::ZERO,
            was: Vec2::ZERO,
            facing: Vec2::Y,
            seconds_left: 1.0,
            since_attack: 0.0,
            bond: Bond::Called,
            foe: None,
        }
    }
}

impl Default for Pickup {
    fn default() -> Self {
        Self {
            uid: Uid::default(),
            loot: Loot::BlueSoul,
            amount: 1.0,
            at: Vec2::ZERO,
            was: Vec2::ZERO,
            flying_to: None,
            age: 0.0,
            owner: None,
        }
    }
}

impl Default for Site {
    fn default() -> Self {
        Self {
            uid: Uid::default(),
            kind: SiteKind::Shrine,
            at: Vec2::ZERO,
            was: Vec2::ZERO,
            reach: 0.0,
            progress: 0.0,
            attended: false,
            state: SiteState::Waiting,
            life: 1.0,
            way: Vec2::Y,
        }
    }
}
