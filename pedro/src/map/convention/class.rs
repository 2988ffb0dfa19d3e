//! The classes that an object can have. The compiler asks for each new one wherever it matters.

use crate::{
    data::{Named, named},
    map::tiled::{Object, Plan},
};

named! {
    Class {
        Start "start", Exit "exit", Wall "wall", LockedDoor "locked_door", Door "door",
        Lift "lift", Key "key", Hat "hat", Enemy "enemy", PathPoint "path_point",
        Furniture "furniture", Trolley "trolley", ActionZone "action_zone",
        StealthZone "stealth_zone", Room "room", Decor "decor", Scrawl "scrawl",
    }
}

impl Class {
    pub fn of(object: &Object) -> Option<Self> {
        Self::from_name(&object.class)
    }

    /// Whether it is only drawn, so that hiding it in Tiled takes it out of the level.
    pub fn is_scenery(self) -> bool {
        matches!(self, Self::Room | Self::Decor | Self::Scrawl)
    }

    /// Whether its whole rectangle counts, and not only where it stands.
    pub fn is_area(self) -> bool {
        match self {
            Self::Exit
            | Self::Wall
            | Self::LockedDoor
            | Self::ActionZone
            | Self::StealthZone
            | Self::Room
            | Self::Scrawl => true,
            Self::Start
            | Self::Door
            | Self::Lift
            | Self::Key
            | Self::Hat
            | Self::Enemy
            | Self::PathPoint
            | Self::Furniture
            | Self::Trolley
            | Self::Decor => false,
        }
    }
}

/// In the map's order.
pub fn objects_of<'a>(plan: &'a Plan, classes: &'a [Class]) -> impl Iterator<Item = &'a Object> {
    plan.objects().filter(|object| Class::of(object).is_some_and(|it| classes.contains(&it)))
}
