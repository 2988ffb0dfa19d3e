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
    /// Two amounts of it as one.
    fn joined(self, one: u32, other: u32) -> u32 {
        if self as usize >= Self::Level as usize {
            one.max(other)
        } else {
            one.saturating_add(other)
        }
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

    /// Whether the milestone is met, or there is none.
    pub fn has_met(&self, milestone: Option<Milestone>) -> bool {
        milestone.is_none_or(|Milestone(feat, amount)| self.feat(feat) >= amount)
    }

    /// Adds those of the first player's feats that have no count of their own.
    pub(super) fn add_feats(&mut self, expedition: &Expedition) {
        let mut tally = expedition.players[0].tally.clone();
        tally.note(Feat::Extractions, expedition.stages_cleared.into());
        tally.note(Feat::Level, expedition.level.into());
        tally.note(Feat::KillsInOne, tally.kills);
        for (feat, amount) in Feat::ALL.into_iter().zip(tally.feats).filter(|it| it.1 > 0) {
            self.feats.insert(feat.key().to_owned(), feat.joined(self.feat(feat), amount));
        }
    }

    pub(super) fn unearned_relics(&self, data: &Data) -> Vec<Id<Perk>> {
        data.perks.iter().filter(|(_, it)| !self.has_met(it.earned_by)).map(|(id, _)| id).collect()
    }

    /// Puts into the results what this progress has earned that an earlier one had not.
    pub(super) fn announce(&self, before: &Self, data: &Data, results: &mut Results) {
        let new = |milestone| self.has_met(milestone) && !before.has_met(milestone);
        let classes = data.classes.iter().filter(|(_, class)| new(class.earned_by));
        results.new_classes = classes.map(|(id, _)| id).collect();
        let relics = data.perks.iter().filter(|(_, perk)| new(perk.earned_by));
        results.new_relics = relics.map(|(id, _)| id).collect();
    }
}

impl Expedition {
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
