//! A player's stats in figures.

use shared::locale::Texts;

use super::{Words, amount};
use crate::{
    data::{Data, Modifier, Stat},
    state::Player,
};

/// Listed even while nothing has changed them.
const MAIN: [Stat; 7] = [
    Stat::Life,
    Stat::Armour,
    Stat::Damage,
    Stat::AttackSpeed,
    Stat::Critical,
    Stat::Area,
    Stat::Speed,
];
const CHANCES: [Stat; 4] = [Stat::Critical, Stat::LifeSteal, Stat::Dodge, Stat::Echo];

/// The main stats, and any other that one of these players has changed.
pub fn listed_stats(data: &Data, players: &[&Player]) -> Vec<Stat> {
    let is_changed = |stat| players.iter().any(|it| it.stats[stat] != usual(data, stat));
    Stat::ALL.into_iter().filter(|stat| MAIN.contains(stat) || is_changed(*stat)).collect()
}

pub fn stat_figure(data: &Data, player: &Player, stat: Stat, texts: &Texts) -> String {
    Words { data, texts }.stat(player, stat)
}

fn usual(data: &Data, stat: Stat) -> f32 {
    let amounts = data.tuning.player.stats.iter().filter_map(|&modifier| match modifier {
        Modifier::Add(of, amount) if of == stat => Some(amount),
        Modifier::Add(..) | Modifier::Times(..) | Modifier::Tagged(..) => None,
    });
    amounts.sum()
}

impl Words<'_> {
    /// A count or a chance as it is. All others read as a gain, whether they start from 0 or from 1.
    pub(super) fn stat(&self, player: &Player, stat: Stat) -> String {
        let value = player.stats[stat];
        match stat.is_share() && !CHANCES.contains(&stat) {
            true => self.signed(value - usual(self.data, stat).min(1.0), true),
            false => amount(value, stat.is_share(), self.texts.lang()),
        }
    }
}
