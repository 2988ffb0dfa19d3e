//! A profile's totals of each feat.

use crate::{data::Feat, meta::Progress};

impl Progress {
    pub fn feat(&self, feat: Feat) -> u32 {
        match feat {
            Feat::Wins => self.wins,
            Feat::Kills => self.lifetime.kills,
            Feat::Elites => self.lifetime.elites,
            Feat::Walls => self.lifetime.walls,
            Feat::GoldSpent => self.lifetime.gold_spent,
            Feat::Projectiles => self.lifetime.projectiles,
            _ => self.feats.get(feat.key()).copied().unwrap_or(0),
        }
    }

    pub(crate) fn note(&mut self, feat: Feat, amount: u32) {
        let total = match feat {
            Feat::Wins => &mut self.wins,
            Feat::Kills => &mut self.lifetime.kills,
            Feat::Elites => &mut self.lifetime.elites,
            Feat::Walls => &mut self.lifetime.walls,
            Feat::GoldSpent => &mut self.lifetime.gold_spent,
            Feat::Projectiles => &mut self.lifetime.projectiles,
            _ => self.feats.entry(feat.key().to_owned()).or_default(),
        };
        *total = feat.joined(*total, amount);
    }
}
