//! The kinds of thing that lie in the ice.

use serde::{Deserialize, Serialize};

use super::check::{ensure, positive};

macro_rules! id {
    ($name:ident) => {
        /// A place in its list in `finds.ron`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(transparent)]
        pub struct $name(pub u8);
    };
}

id!(FishId);
id!(BoneId);
id!(MineralId);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Find {
    Fish(FishId),
    Bone(BoneId),
    Mineral(MineralId),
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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kind {
    pub id: String,
    pub size: f32,
    #[serde(default)]
    pub room: Room,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FindKinds {
    pub minerals: Vec<Kind>,
    pub bones: Vec<Kind>,
    pub fish: Vec<Kind>,
}

impl FindKinds {
    pub fn of(&self, find: Find) -> &Kind {
        let (kinds, index) = self.list(find);
        &kinds[index]
    }

    pub(crate) fn has(&self, find: Find) -> bool {
        let (kinds, index) = self.list(find);
        index < kinds.len()
    }

    /// The name of a find's model, picture and text, such as `fish_trout`.
    pub fn name(&self, find: Find) -> String {
        let family = match find {
            Find::Fish(_) => "fish",
            Find::Bone(_) => "bone",
            Find::Mineral(_) => "mineral",
        };
        format!("{family}_{}", self.of(find).id)
    }

    pub fn fish_ids(&self) -> impl Iterator<Item = FishId> + use<> {
        (0..self.fish.len() as u8).map(FishId)
    }

    pub fn bone_ids(&self) -> impl Iterator<Item = BoneId> + use<> {
        (0..self.bones.len() as u8).map(BoneId)
    }

    pub fn mineral_ids(&self) -> impl Iterator<Item = MineralId> + use<> {
        (0..self.minerals.len() as u8).map(MineralId)
    }

    pub fn all(&self) -> impl Iterator<Item = Find> + use<> {
        let fish = self.fish_ids().map(Find::Fish);
        fish.chain(self.bone_ids().map(Find::Bone)).chain(self.mineral_ids().map(Find::Mineral))
    }

    fn list(&self, find: Find) -> (&[Kind], usize) {
        match find {
            Find::Fish(id) => (&self.fish, id.0.into()),
            Find::Bone(id) => (&self.bones, id.0.into()),
            Find::Mineral(id) => (&self.minerals, id.0.into()),
        }
    }

    pub(super) fn check(&self) -> Result<(), String> {
        for kinds in [&self.minerals, &self.bones, &self.fish] {
            ensure((1..=99).contains(&kinds.len()), || "each list takes 1 to 99 kinds".into())?;
            for (place, kind) in kinds.iter().enumerate() {
                positive(&format!("the size of {}", kind.id), kind.size, 3.0)?;
                let is_first = usize::from(index_of(kinds, &kind.id)?) == place;
                ensure(is_first, || format!("{} is there twice", kind.id))?;
            }
        }
        Ok(())
    }
}

pub(super) fn index_of(kinds: &[Kind], id: &str) -> Result<u8, String> {
    let index = kinds.iter().position(|kind| kind.id == id);
    index.map(|index| index as u8).ok_or_else(|| format!("finds.ron has no {id} of that kind"))
}
