//! Bringing a loaded save within what the tables allow.

use std::collections::BTreeSet;

use crate::{
    data::{Data, Landmark, Rarity},
    meta::Progress,
};

/// The most entries that each of the Night map's lists keeps.
const LONGEST_LIST: usize = 300;

impl Progress {
    /// Ids that the tables lack are left as they are: another version may know them.
    pub fn normalise(&mut self, data: &Data) {
        let last_danger = data.tuning.dangers.len() as u8;
        for biome in data.biomes.rows() {
            self.danger_won.entry(biome.id.clone()).and_modify(|won| *won = last_danger.min(*won));
        }
        for upgrade in data.home.well.rows() {
            self.well
                .entry(upgrade.id.clone())
                .and_modify(|level| *level = upgrade.levels.min(*level));
        }
        self.records.danger = self.records.danger.min(last_danger);
        self.expeditions = self.expeditions.max(self.wins);
        self.best_stage = self.best_stage.max(self.most_cleared);
        self.changed_at = self.changed_at.max(0);
        self.pieces.iter_mut().for_each(|piece| piece.quality = piece.quality.min(Rarity::Epic));
        self.keep_best_pieces();
        let goals: Vec<String> =
            data.home.places.rows().iter().flat_map(Landmark::goal_keys).collect();
        shorten(&mut self.night.goals, &goals);
        shorten(&mut self.night.scenes, &data.home.stories.names());
    }
}

/// Only entries that the game does not know are dropped.
fn shorten(list: &mut BTreeSet<String>, known: &[String]) {
    let mut room =
        LONGEST_LIST.saturating_sub(known.iter().filter(|&it| list.contains(it)).count());
    list.retain(|entry| {
        known.contains(entry) || room.checked_sub(1).map(|left| room = left).is_some()
    });
}
