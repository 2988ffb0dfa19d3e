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
        Corridor "corridor", Shutter "shutter", Gate "gate", Boss "boss", Pad "pad",
        Scanner "scanner", Skin "skin", Beam "beam", Tilt "tilt", Ride "ride", Mover "mover",
        Hazard "hazard", Tide "tide", Hideout "hideout", Bell "bell",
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
            | Self::Shutter
            | Self::Gate
            | Self::Boss
            | Self::Pad
            | Self::Scanner
            | Self::Skin
            | Self::Beam
            | Self::Tilt
            | Self::Mover
            | Self::Hazard
            | Self::Tide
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
            | Self::Corridor
            | Self::Ride
            | Self::Hideout
            | Self::Bell
            | Self::Decor => false,
        }
    }
}

/// In the map's order.
pub fn objects_of<'a>(plan: &'a Plan, classes: &'a [Class]) -> impl Iterator<Item = &'a Object> {
    plan.objects().filter(|object| Class::of(object).is_some_and(|it| classes.contains(&it)))
}
