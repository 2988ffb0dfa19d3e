//! The kinds of thing that lie in the ice.

use serde::{Deserialize, Serialize};

use super::{
    Name,
    check::{ensure, positive},
};

macro_rules! id {
    ($name:ident) => {
        /// An id of its list in `finds.ron`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub Name);
    };
}

id!(FishId);
id!(BoneId);
id!(MineralId);
id!(ObjectId);
id!(SightId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Find {
    Fish(FishId),
    Bone(BoneId),
    Mineral(MineralId),
    /// Lost property.
    Object(ObjectId),
    /// What a cave holds. It is only looked at.
    Sight(SightId),
}

/// What a find takes of the vacuum tank.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
pub enum Room {
    #[default]
    None,
    Litres(u32),
    /// It needs a trip of its own.
    WholeTank,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: Name,
    pub size: f32,
    #[serde(default)]
    pub room: Room,
    /// It is not vacuumed, but uncovered bit by bit.
    #[serde(default)]
    pub large: bool,
}

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FindKinds {
    pub minerals: Vec<Kind>,
    pub bones: Vec<Kind>,
    pub fish: Vec<Kind>,
    #[serde(default)]
    pub objects: Vec<Kind>,
    #[serde(default)]
    pub sights: Vec<Kind>,
}

impl Find {
    /// The name of its model, picture and text, such as `fish_trout`.
    pub fn name(self) -> String {
        match self {
            Self::Fish(id) => format!("fish_{}", id.0),
            Self::Bone(id) => format!("bone_{}", id.0),
            Self::Mineral(id) => format!("mineral_{}", id.0),
            Self::Object(id) => format!("object_{}", id.0),
            Self::Sight(id) => format!("sight_{}", id.0),
        }
    }

    /// Whether it travels in the vacuum tank, and so must fit the nozzle.
    pub fn is_cargo(self) -> bool {
        matches!(self, Self::Bone(_) | Self::Mineral(_))
    }
}

impl FindKinds {
    pub fn of(&self, find: Find) -> &Kind {
        self.get(find).expect("data and saves are checked as they load")
    }

    pub(crate) fn get(&self, find: Find) -> Option<&Kind> {
        let (kinds, id) = match find {
            Find::Fish(id) => (&self.fish, id.0),
            Find::Bone(id) => (&self.bones, id.0),
            Find::Mineral(id) => (&self.minerals, id.0),
            Find::Object(id) => (&self.objects, id.0),
            Find::Sight(id) => (&self.sights, id.0),
        };
        kinds.iter().find(|kind| kind.id == id)
    }

    pub fn fish_ids(&self) -> impl Iterator<Item = FishId> {
        self.fish.iter().map(|kind| FishId(kind.id))
    }

    pub fn bone_ids(&self) -> impl Iterator<Item = BoneId> {
        self.bones.iter().map(|kind| BoneId(kind.id))
    }

    pub fn mineral_ids(&self) -> impl Iterator<Item = MineralId> {
        self.minerals.iter().map(|kind| MineralId(kind.id))
    }

    pub fn all(&self) -> impl Iterator<Item = Find> {
        (self.fish_ids().map(Find::Fish))
            .chain(self.bone_ids().map(Find::Bone))
            .chain(self.mineral_ids().map(Find::Mineral))
            .chain(self.objects.iter().map(|kind| Find::Object(ObjectId(kind.id))))
            .chain(self.sights.iter().map(|kind| Find::Sight(SightId(kind.id))))
    }

    pub(super) fn check(&self) -> Result<(), String> {
        let needed = [&self.minerals, &self.bones, &self.fish];
        ensure(needed.iter().all(|kinds| !kinds.is_empty()), || "a list has no kinds".into())?;
        let is_large = needed.iter().copied().flatten().any(|kind| kind.large);
        ensure(!is_large, || "only an object can be large".into())?;
        for kinds in needed.into_iter().chain([&self.objects, &self.sights]) {
            ensure(kinds.len() <= 99, || "each list takes at most 99 kinds".into())?;
            for (place, kind) in kinds.iter().enumerate() {
                positive(&format!("the size of {}", kind.id), kind.size, 5.0)?;
                let is_first = kinds[..place].iter().all(|other| other.id != kind.id);
                ensure(is_first, || format!("{} is there twice", kind.id))?;
            }
        }
        Ok(())
    }
}

/// The id, if the list has it.
pub(super) fn listed(kinds: &[Kind], id: Name) -> Result<Name, String> {
    let is_there = kinds.iter().any(|kind| kind.id == id);
    ensure(is_there, || format!("finds.ron has no {id} of that kind")).map(|()| id)
}
