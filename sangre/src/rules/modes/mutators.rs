//! Folding the plan, its mutators and its anomaly into a [`RuleSet`], and applying it to players.

use super::course;
use crate::{
    data::{Data, Id, Modifier, Mutator, Stat, Twist},
    math::Rng,
    rules::{World, enemies::spawn},
    state::{HeldSigil, HeldWeapon, Kit, Overrides, Plan, Player, Rank, RuleSet},
};

/// The stream of the seed that draws a stage's random mutators; the stage's number is added to it.
const MUTATOR_STREAM: u64 = 2048;

pub fn rule_set(plan: &Plan, overrides: &Overrides, seed: u64, stage: u8, data: &Data) -> RuleSet {
    let anomaly = plan.variant.anomaly.map(|id| &data.anomalies[id].twists);
    let sum = |mutators: &[Id<Mutator>], twist| -> f32 {
        let lists = mutators.iter().map(|&id| &data.mutators[id].twists).chain(anomaly);
        lists.flatten().filter(|found| found.0 == twist).map(|found| found.1).sum()
    };
    let mut drawn: Vec<_> =
        data.mutators.iter().map(|(id, _)| id).filter(|id| !plan.mutators.contains(id)).collect();
    Rng::new(seed, MUTATOR_STREAM + u64::from(stage)).shuffle(&mut drawn);
    drawn.truncate(sum(&plan.mutators, Twist::Madness) as usize);
    let mutators = [&plan.mutators[..], &drawn].concat();
    let mut rules = RuleSet {
        mode: plan.mode,
        stage,
        last_stage: plan.variant.last_stage(plan.mode, data),
        stages_below: course::stages_below(stage, data),
        climax: course::climax(plan, stage, data),
        scaling: course::scaling(plan.mode, stage, data),
        danger_level: plan.danger,
        no_healing: plan.variant.no_healing,
        fixed_crowd: overrides.crowd,
        ..RuleSet::default()
    };
    for twist in Twist::ALL {
        set(&mut rules, twist, sum(&mutators, twist));
    }
    RuleSet { mutators, ..rules }
}

/// Gives a twist its type and its limits. `sum` is its total over all that is in force.
fn set(rules: &mut RuleSet, twist: Twist, sum: f32) {
    let (factor, holds) = ((1.0 + sum).max(0.0), sum > 0.0);
    match twist {
        Twist::EnemyLife => rules.enemy_life = factor,
        Twist::EnemyDamage => rules.enemy_damage = factor,
        Twist::EnemySpeed => rules.enemy_speed = factor,
        Twist::Numbers => rules.horde_size = factor,
        Twist::WaveSize => rules.wave_size = factor,
        Twist::Elites => rules.elites = factor,
        Twist::ChampionPace => rules.champion_pace = factor.max(0.1),
        Twist::Impatience => rules.impatience = factor,
        Twist::Omens => rules.event_pace = factor.max(0.1),
        Twist::PlainHits => rules.plain_hits = factor,
        Twist::Souls => rules.souls = factor.max(0.01),
        Twist::Food => rules.food = factor,
        Twist::WeaponExperience => rules.weapon_experience = factor,
        Twist::Prices => rules.prices = factor,
        Twist::Shrines => rules.shrines = factor,
        Twist::Mud => rules.mud = factor,
        Twist::HardRock => rules.hard_rock = factor,
        Twist::BellSeconds => rules.bell_seconds = factor.max(0.1),
        Twist::AstralCost => rules.astral_cost = factor,
        Twist::RisesAgain => rules.rise_again_chance = sum,
        Twist::Bursts => rules.burst_chance = sum,
        Twist::Affixes => rules.extra_affixes = sum as u8,
        Twist::RelicChests => rules.extra_relic_chests = sum as u8,
        Twist::BellStrays => rules.bell_speed = sum,
        Twist::VeinSouls => rules.vein_souls = sum,
        Twist::Darkness => rules.darkness = holds,
        Twist::NoSupplies => rules.no_supplies = holds,
        Twist::OnlyMining => rules.only_mining = holds,
        Twist::OneBlow => rules.one_blow = holds,
        Twist::OldWays => rules.old_ways = holds,
        // It has already added its mutators to those in force.
        Twist::Madness => {}
    }
}

/// Gives a new player their kit, and what a trial or an anomaly changes about them.
pub fn equip(player: &mut Player, plan: &Plan, data: &Data, rules: &RuleSet) {
    let mut kit = plan.kits.get(player.seat.index()).cloned().unwrap_or_default();
    if rules.old_ways {
        let Kit { locked_weapons, unearned, .. } = kit;
        kit = Kit { locked_weapons, unearned, ..Kit::default() };
    }
    player.cards.rerolls = player.cards.rerolls.saturating_add(kit.rerolls);
    player.cards.discards = player.cards.discards.saturating_add(kit.discards);
    player.build.sigils = kit.sigils.iter().copied().map(HeldSigil::ready).collect();
    kit.gear.iter().for_each(|&piece| player.wear(piece, data));
    player.build.kit = kit;
    (player.mode.anomaly, player.mode.trial_weapon) =
        (plan.variant.anomaly, plan.variant.only_weapon);
    if let Some(id) = plan.variant.only_weapon {
        player.build.weapons =
            vec![HeldWeapon { level: data.modes.trials.weapon_level, ..HeldWeapon::new(id) }];
    }
    player.refresh(data);
}

/// Puts the modifiers of this stage's mutators on a player.
pub fn apply_to(player: &mut Player, data: &Data, rules: &RuleSet) {
    let modifiers = rules.mutators.iter().flat_map(|&id| &data.mutators[id].modifiers);
    let no_healing = rules.no_healing.then_some(Modifier::Times(Stat::Healing, 0.0));
    player.mode.modifiers = modifiers.copied().chain(no_healing).collect();
    player.refresh(data);
}

/// Spawns the enemy of each mutator that has one, as far from the players as can be.
pub fn spawn_haunts(world: &mut World) {
    let (data, rules) = (world.data, world.rules);
    for haunt in rules.mutators.iter().filter_map(|&id| data.mutators[id].haunt.as_ref()) {
        let at = spawn::floor_at_path(world.stage, world.rng, (u8::MAX, u8::MAX));
        spawn::enemy(world, haunt.id(), Rank::Elite, at);
    }
}
