//! What the launcher itself keeps in a profile: time played, and which records had assists.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use shared::save::{Merge, Part, SaveFormat};

use super::standing::Standing;

/// By the game's id.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct PlayLog(BTreeMap<String, GameLog>);

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct GameLog {
    pub seconds: u64,
    /// Records by id and figure, so that a mark goes when its record is beaten.
    assisted: BTreeSet<(String, u64)>,
}

impl PlayLog {
    /// Its name among a profile's saves.
    pub const ID: &str = "room";

    pub fn of(&self, game: &str) -> GameLog {
        self.0.get(game).cloned().unwrap_or_default()
    }

    pub fn set(&mut self, game: &str, log: GameLog) {
        self.0.insert(game.to_owned(), log);
    }
}

impl GameLog {
    pub fn is_assisted(&self, id: &str, figure: u64) -> bool {
        self.assisted.contains(&(id.to_owned(), figure))
    }

    /// Marks or unmarks whatever has changed between two standings.
    pub fn note(&mut self, before: &Standing, after: &Standing, had_assists: bool) {
        let old: BTreeSet<_> = before.figures().collect();
        for (id, figure) in after.figures().filter(|it| !old.contains(it)) {
            self.assisted.retain(|(marked, _)| *marked != id);
            self.assisted.extend(had_assists.then_some((id, figure)));
        }
    }
}

impl SaveFormat for PlayLog {
    const VERSION: u32 = 1;
}

impl Merge for PlayLog {
    /// Two copies may share their past, so their times cannot be added.
    fn merged(&self, other: &Self) -> Self {
        let mut both = self.clone();
        for (game, theirs) in &other.0 {
            let log = both.0.entry(game.clone()).or_default();
            log.seconds = log.seconds.max(theirs.seconds);
            log.assisted.extend(theirs.assisted.iter().cloned());
        }
        both
    }

    fn parts(&self) -> Vec<Part> {
        let minutes =
            |(game, log): (_, &GameLog)| Part::new(format!("minutes in {game}"), log.seconds / 60);
        self.0.iter().map(minutes).collect()
    }
}
