//! What a profile has met.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::state::{Expedition, Seat};

/// An enemy this near, in metres, is in the picture.
const IN_VIEW: f32 = 9.0;

/// By id.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Codex {
    pub enemies: BTreeSet<String>,
    /// Holding a weapon also reveals its recipes.
    pub weapons: BTreeSet<String>,
    /// The evolutions and unions that have been made.
    pub made: BTreeSet<String>,
}

impl Codex {
    /// Notes what a player sees and holds now.
    pub(crate) fn meet(&mut self, expedition: &Expedition, seat: Seat) {
        let (data, player) = (expedition.data(), &expedition.players[seat]);
        let enemies = expedition.stage.enemies.iter();
        let seen = enemies.filter(|enemy| enemy.at.distance(player.body.at) < IN_VIEW);
        for kind in seen.map(|enemy| enemy.kind.index()).collect::<BTreeSet<_>>() {
            note(&mut self.enemies, &data.enemies.rows()[kind].id);
        }
        for held in &player.build.weapons {
            let weapon = &data.weapons[held.id];
            note(&mut self.weapons, &weapon.id);
            if held.evolved {
                note(&mut self.made, &weapon.evolution.id);
            }
            if let Some(union) = held.union {
                note(&mut self.made, &data.unions[union].id);
            }
        }
    }

    pub(super) fn merged(&self, other: &Self) -> Self {
        Self {
            enemies: &self.enemies | &other.enemies,
            weapons: &self.weapons | &other.weapons,
            made: &self.made | &other.made,
        }
    }

    pub(super) fn count(&self) -> usize {
        self.enemies.len() + self.weapons.len() + self.made.len()
    }
}

fn note(list: &mut BTreeSet<String>, id: &str) {
    if !list.contains(id) {
        list.insert(id.to_owned());
    }
}
