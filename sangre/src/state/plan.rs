//! What is chosen before an expedition: where it goes, how it differs, and what each player brings.

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, Objective, Piece, Quest, Secondary};
use crate::data::{
    Anomaly, Biome, Class, Data, Id, Mode, Modifier, Mutator, Named, Perk, Sigil, Slot, Stat,
    Table, Weapon, all_differ,
};

/// No kit has more modifiers.
const MOST_MODIFIERS: usize = 64;

/// What is chosen before going down.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// One to four.
    pub heroes: Vec<Hero>,
    pub biome: Id<Biome>,
    /// From 1.
    pub danger: u8,
    /// Only from the tuning's `mutators_from_danger`, unless the quest sets them.
    pub mutators: Vec<Id<Mutator>>,
    pub mode: Mode,
    pub quest: Quest,
    /// The game fills them in from the quest.
    pub variant: Variant,
    /// By seat. The game fills in the first; a missing one gives nothing and keeps nothing back.
    pub kits: Vec<Kit>,
}

impl Plan {
    /// What its danger and mutators multiply ash and mastery by.
    pub fn reward(&self, data: &Data) -> f32 {
        let step = |&id: &Id<Mutator>| if data.mutators[id].good { -1.0 } else { 1.0 };
        let mutators = self.mutators.iter().map(step).sum::<f32>() * data.tuning.reward.per_mutator;
        data.tuning.dangers[usize::from(self.danger - 1)].reward * (1.0 + mutators).max(0.0)
    }

    /// Whether it names only what exists, and is what its quest asks. A plan may come from a file
    /// or from another machine.
    pub fn is_valid(&self, data: &Data) -> bool {
        let exists = |hero: &Hero| {
            data.classes.get(hero.class).is_some_and(|it| usize::from(hero.spec) < it.specs.len())
        };
        let most = if self.mode == Mode::Tutorial { 1 } else { MAX_PLAYERS };
        (1..=most).contains(&self.heroes.len())
            && self.heroes.iter().all(exists)
            && data.biomes.get(self.biome).is_some()
            && (1..=data.tuning.dangers.len()).contains(&self.danger.into())
            && self.has_valid_mutators(data)
            && self.variant.is_valid(self.mode, data)
            && self.kits.len() <= self.heroes.len()
            && self.kits.iter().all(|kit| kit.is_valid(data))
            && self.quest.exists(data)
            && self.is_as_asked(data)
    }

    fn has_valid_mutators(&self, data: &Data) -> bool {
        let may_have = self.danger >= data.mechanics.thresholds.mutators_from_danger
            || self.quest.fixes().mutators;
        self.mutators.iter().all(|&id| may_have && data.mutators.get(id).is_some())
            && all_differ(&self.mutators)
    }

    fn is_as_asked(&self, data: &Data) -> bool {
        let mut asked = self.clone();
        self.quest.shape(data, &mut asked);
        asked.variant.rotation.clone_from(&self.variant.rotation);
        asked == *self
    }

    /// Seats more players, who take the starting classes that follow the first player's in turn.
    pub(crate) fn fill_seats(&mut self, players: usize, data: &Data) {
        let turns = data.classes.iter().cycle().skip(self.heroes[0].class.index() + 1);
        let turns = turns.take(data.classes.rows().len() * MAX_PLAYERS);
        let classes = turns.filter(|(_, class)| class.earned_by.is_none());
        let others = classes.zip([BodyType::Woman, BodyType::Man].into_iter().cycle());
        let others = others.map(|((class, _), body)| Hero { class, spec: 0, body });
        self.heroes.extend(others.take(players.saturating_sub(self.heroes.len())));
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub class: Id<Class>,
    /// Its place in [`Class::specs`].
    pub spec: u8,
    pub body: BodyType,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BodyType {
    #[default]
    Man,
    Woman,
}

/// What a trial, an anomaly or a profile's open biomes change about a mode.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Variant {
    /// In place of the standard mode's five. Every fifth has the boss, and the others a Guardián.
    pub stages: Option<u8>,
    pub no_healing: bool,
    /// It starts trained and hits harder, and no other is offered.
    pub only_weapon: Option<Id<Weapon>>,
    pub anomaly: Option<Id<Anomaly>>,
    /// The biomes that take turns in the endless mode, from the plan's own onwards.
    pub rotation: Vec<Id<Biome>>,
}

impl Variant {
    pub fn weapon_trial(weapon: Id<Weapon>) -> Self {
        Self { only_weapon: Some(weapon), ..Self::default() }
    }

    pub fn class_trial() -> Self {
        Self { no_healing: true, ..Self::default() }
    }

    pub fn biome_trial(data: &Data) -> Self {
        Self { stages: Some(data.modes.trials.biome_stages), ..Self::default() }
    }

    pub fn anomalous(anomaly: Id<Anomaly>) -> Self {
        Self { anomaly: Some(anomaly), ..Self::default() }
    }

    /// The stage whose bell wins; the endless mode has none.
    pub fn last_stage(&self, mode: Mode, data: &Data) -> Option<u8> {
        let modes = &data.modes;
        Some(match mode {
            Mode::Endless => return None,
            Mode::Procession => modes.procession.stages,
            Mode::Brood => modes.brood.stages,
            Mode::Tutorial => 1,
            Mode::Standard => (self.stages)
                .or(self.only_weapon.map(|_| modes.trials.weapon_stages))
                .or_else(|| data.anomalies.get(self.anomaly?)?.stages)
                .unwrap_or(data.tuning.bar.stages),
        })
    }

    /// Whether the rules can play them. They may come from a file or from another machine.
    pub fn is_valid(&self, mode: Mode, data: &Data) -> bool {
        self.stages.is_none_or(|stages| stages > 0 && mode == Mode::Standard)
            && self.only_weapon.is_none_or(|id| data.weapons.get(id).is_some())
            && self.anomaly.is_none_or(|id| data.anomalies.get(id).is_some())
            && are_rows(&self.rotation, &data.biomes)
    }
}

/// What a profile gives to one player, and keeps from them. The default does neither.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Kit {
    /// From the Pozo and from mastery.
    pub modifiers: Vec<Modifier>,
    /// Both are added to the usual stock.
    pub rerolls: u8,
    pub discards: u8,
    pub sigils: Vec<Sigil>,
    /// The Pozo's equipment, worn from the start.
    pub gear: Vec<Piece>,
    /// Offered only through a specialisation's tag.
    pub locked_weapons: Vec<Id<Weapon>>,
    /// Those whose trial was won.
    pub honed: Vec<Id<Weapon>>,
    /// Relics that never appear.
    pub unearned: Vec<Id<Perk>>,
}

impl Kit {
    /// Whether the rules can play it. It may come from a file or from another machine.
    pub fn is_valid(&self, data: &Data) -> bool {
        self.modifiers.len() <= MOST_MODIFIERS
            && self.modifiers.iter().all(|modifier| modifier.is_valid())
            && self.most_factor() <= Modifier::LARGEST
            && self.sigils.len() <= Sigil::CARRIED
            && all_differ(&self.sigils)
            && self.gear.len() <= Slot::ALL.len()
            && self.gear.iter().all(|piece| piece.is_valid(data))
            && are_rows(&self.locked_weapons, &data.weapons)
            && are_rows(&self.honed, &data.weapons)
            && are_rows(&self.unearned, &data.perks)
    }

    /// The most that any one stat is multiplied by.
    fn most_factor(&self) -> f32 {
        let factor_of = |stat: Stat| {
            let factors = self.modifiers.iter().filter_map(|modifier| match *modifier {
                Modifier::Times(of, factor) if of == stat => Some(factor.abs().max(1.0)),
                _ => None,
            });
            factors.product::<f32>()
        };
        Stat::ALL.into_iter().map(factor_of).fold(1.0, f32::max)
    }
}

fn are_rows<T: Named>(ids: &[Id<T>], table: &Table<T>) -> bool {
    ids.len() <= table.rows().len() && ids.iter().all(|&id| table.get(id).is_some())
}

/// What a test or a benchmark fixes that play would leave to the rules.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Overrides {
    /// The stage to start in, with the levels that the ones before it would have given.
    pub stage: Option<u8>,
    pub objective: Option<Objective>,
    pub secondary: Option<Secondary>,
    /// In place of the class's starting weapon.
    pub weapons: Vec<Id<Weapon>>,
    /// Whether `unlock=all` was asked for, so that even a staged menu shows no lock.
    pub(crate) hides_locks: bool,
    /// Enemies kept alive, in place of the curve and the cap.
    pub(crate) crowd: Option<u16>,
    pub(crate) side: Option<u16>,
    /// Whether a host skips the first stage of its next expedition.
    pub(crate) starts_at_forge: bool,
    /// Whether something that is not listed here was granted: a staged screen, or a host's overrides.
    pub(crate) has_other_grants: bool,
}

impl Overrides {
    /// Whether the expedition skips ahead or grants something, so that no guest may keep its reward.
    pub(crate) fn is_practice(&self) -> bool {
        // Compared as a whole, so that a new field counts until it is exempted here.
        *self != Self { hides_locks: self.hides_locks, ..Self::default() }
    }
}
