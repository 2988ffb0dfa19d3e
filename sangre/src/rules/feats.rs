//! What a profile has done, and the classes and relics that this earns it.

use serde::Deserialize;

use super::*;

/// A boss killed with less life than this is a close call.
pub const CLOSE_CALL_LIFE: f32 = 30.0;

listed! {
    Feat {
        Extractions = "extracciones",
        Wins = "victorias",
        Kills = "muertos",
        Elites = "elites",
        Walls = "paredes",
        GoldSpent = "oro_gastado",
        Projectiles = "proyectiles",
        Flasks = "frascos",
        Altars = "altares",
        Prisoners = "prisioneros",
        Blessings = "bendiciones",
        Rerolls = "tiradas",
        Evolutions = "evoluciones",
        Unions = "uniones",
        Blocks = "bloqueos",
        Abilities = "habilidades",
        Chests = "cofres",
        CloseCalls = "por_un_pelo",
        /// This one and those after it are the best of any one expedition, and not a sum.
        Level = "nivel",
        KillsInOne = "muertos_en_una",
        /// In percent above the base.
        AttackSpeed = "velocidad_de_ataque",
        Blow = "golpe",
    }
}

/// So much of a feat.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub struct Milestone(pub Feat, pub u32);

impl Feat {
    /// Whether it is the best of any one expedition, and not a sum.
    pub(super) fn is_record(self) -> bool {
        self as usize >= Self::Level as usize
    }

    /// Two amounts of it as one.
    fn joined(self, one: u32, other: u32) -> u32 {
        if self.is_record() { one.max(other) } else { one.saturating_add(other) }
    }
}

impl Tally {
    pub(super) fn note(&mut self, feat: Feat, amount: u32) {
        self.feats[feat as usize] = feat.joined(self.feats[feat as usize], amount);
    }
}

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

    pub(super) fn note(&mut self, feat: Feat, amount: u32) {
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

impl Expedition {
    pub fn is_won(&self) -> bool {
        self.results.as_ref().is_some_and(|results| results.ending == Ending::Won)
    }

    /// How much of a feat a player has done in this expedition.
    pub(super) fn feat(&self, seat: Seat, feat: Feat) -> u32 {
        let tally = &self.players[seat].tally;
        match feat {
            Feat::Extractions => self.stages_cleared.into(),
            Feat::Wins => self.is_won().into(),
            Feat::Level => self.level.into(),
            Feat::Kills | Feat::KillsInOne => tally.kills,
            Feat::Elites => tally.elites,
            Feat::Walls => tally.walls,
            Feat::GoldSpent => tally.gold_spent,
            Feat::Projectiles => tally.projectiles,
            _ => tally.feats[feat as usize],
        }
    }

    /// Counts the feats among a tick's events. What the group does counts for each player.
    pub(super) fn note_feats(&mut self) {
        for place in 0..self.events.len() {
            if let Some((doer, feat, amount)) = self.feat_in(&self.events[place]) {
                for seat in self.seats().filter(|&seat| doer.is_none_or(|doer| doer == seat)) {
                    let player = &mut self.players[seat];
                    if feat != Feat::CloseCalls || (player.is_up() && player.life < CLOSE_CALL_LIFE)
                    {
                        player.tally.note(feat, amount);
                    }
                }
            }
        }
        for player in &mut self.players {
            let haste = (player.stats[Stat::AttackSpeed] - 1.0) * 100.0;
            player.tally.note(Feat::AttackSpeed, haste.round() as u32);
        }
    }

    fn feat_in(&self, event: &Event) -> Option<(Option<Seat>, Feat, u32)> {
        let (doer, feat) = match *event {
            Event::EnemyHit { damage, .. } => return Some((None, Feat::Blow, damage as u32)),
            Event::EnemyDied { rank: Rank::Altar, .. } => (None, Feat::Altars),
            Event::EnemyDied { rank: Rank::Boss, .. } => (None, Feat::CloseCalls),
            Event::Opened { kind: SiteKind::Prisoner, .. } => (None, Feat::Prisoners),
            Event::Collected { loot: Loot::Flask, .. } => (None, Feat::Flasks),
            Event::Collected { loot: Loot::Chest, seat, .. } => (Some(seat), Feat::Chests),
            Event::Blocked { seat } => (Some(seat), Feat::Blocks),
            Event::AbilityUsed { seat } => (Some(seat), Feat::Abilities),
            Event::Took { seat, card: Card::Evolution { .. } } => (Some(seat), Feat::Evolutions),
            Event::Took { seat, card: Card::Union(_) } => (Some(seat), Feat::Unions),
            Event::Took { seat, card: Card::Perk(id) } if self.data.perks[id].saint.is_some() => {
                (Some(seat), Feat::Blessings)
            }
            _ => return None,
        };
        Some((doer, feat, 1))
    }
}
