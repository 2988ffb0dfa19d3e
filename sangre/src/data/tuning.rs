//! The numbers of the rules, as `data/tuning.ron` holds and explains them.

use serde::Deserialize;

use super::{Checked, Modifier, ShotLook};

/// No number in the data is larger, so no product of a few overflows.
pub(super) const LARGEST: f32 = 1e6;

/// A value that can say what is wrong with it. Every number of the tuning is above 0.
pub(super) trait Sane {
    fn fault(&self) -> Option<String>;

    /// For a whole file.
    fn check_numbers(&self) -> Checked {
        self.fault().map_or(Ok(()), |fault| Err(fault.trim_start_matches('.').to_owned()))
    }
}

impl Sane for f32 {
    fn fault(&self) -> Option<String> {
        (!(*self > 0.0 && *self <= LARGEST)).then(|| format!(" must be above 0, up to {LARGEST}"))
    }
}

impl Sane for u8 {
    fn fault(&self) -> Option<String> {
        f32::from(*self).fault()
    }
}

impl<T: Sane + PartialOrd> Sane for (T, T) {
    fn fault(&self) -> Option<String> {
        let backwards = || (self.0 > self.1).then(|| " must give the lesser first".to_owned());
        self.0.fault().or_else(|| self.1.fault()).or_else(backwards)
    }
}

impl<T: Sane> Sane for Vec<T> {
    fn fault(&self) -> Option<String> {
        if self.is_empty() {
            return Some(" must not be empty".to_owned());
        }
        self.iter().find_map(Sane::fault)
    }
}

impl<T: Sane, const N: usize> Sane for [T; N] {
    fn fault(&self) -> Option<String> {
        self.iter().find_map(Sane::fault)
    }
}

impl Sane for Modifier {
    fn fault(&self) -> Option<String> {
        let (Self::Add(_, amount) | Self::Times(_, amount) | Self::Tagged(_, amount)) = *self;
        (amount.is_nan() || amount.abs() > LARGEST).then(|| format!(" is beyond {LARGEST}"))
    }
}

impl Sane for ShotLook {
    fn fault(&self) -> Option<String> {
        None
    }
}

/// Declares structs of numbers, each checked on load. `as` gives a field another key in the file.
macro_rules! sections {
    ($($(#[$more:meta])* $name:ident { $($field:ident $(as $key:literal)?: $kind:ty),* $(,)? })*) => {$(
        #[derive(Debug, Deserialize)]
        $(#[$more])*
        #[serde(deny_unknown_fields)]
        pub struct $name {
            $($(#[serde(rename = $key)])? pub $field: $kind,)*
        }

        impl Sane for $name {
            fn fault(&self) -> Option<String> {
                $(if let Some(fault) = self.$field.fault() {
                    let key = [$($key,)? stringify!($field)][0];
                    return Some(format!(".{key}{fault}"));
                })*
                None
            }
        }
    )*};
}
pub(super) use sections;

/// The entry of a list for a stage, which counts from 1. The last serves for all that follow.
pub(crate) fn of_stage<T>(list: &[T], stage: u8) -> &T {
    &list[usize::from(stage - 1).min(list.len() - 1)]
}

sections! {
    Tuning {
        player: PlayerTuning, digging: DiggingTuning, sight: SightTuning, levels: LevelTuning,
        gear: GearTuning, curses: CurseTuning, statuses: StatusTuning, loot: LootTuning, reach: ReachTuning,
        map: MapTuning, bar: BarTuning, objectives: ObjectiveTuning, bell: BellTuning,
        curve: CurveTuning, dangers: Vec<Danger>, group: GroupTuning, horde: HordeTuning,
        elites: EliteTuning, events as "omens": EventTuning, forge: ForgeTuning,
        reward: RewardTuning, secondaries: SecondaryTuning, supplies: SupplyTuning,
        traps as "perils": TrapTuning,
    }
    PlayerTuning {
        stats: Vec<Modifier>, radius: f32, speed: f32, start_seconds: f32, turn_speed: f32,
        mud_speed: f32, grace: f32, might: f32, might_per_level: f32, armour_worth: f32,
        armour_fall: f32, stolen_life: f32, steal_rest: f32, rest: f32,
    }
    DiggingTuning {
        soft: f32, hard: f32, vein: f32, prop: f32, gold: (u8, u8), iron: (u8, u8),
        blood: (u8, u8), mineral: u8,
    }
    SightTuning {
        explored: f32, astral_seconds: f32, astral_reach: f32, astral_cost: f32,
        astral_cost_per_stage: f32, astral_cost_most: f32, flares: u8, flare_recharge: f32,
        flare_throw: f32, flare_radius: f32, flare_seconds: f32,
    }
    LevelTuning {
        experience: [f32; 3], weapon_experience: f32, weapon_exponent: f32, weapon_most: u8,
        weapon_damage: f32, weapon_share_of_souls: f32, weapon_share_of_kills: f32,
        overcharges_at: [u8; 3], evolution_at: u8, evolution_damage: f32, evolution_period: f32,
        union_damage: f32, rarity_odds: [f32; 5], rarity_strength: [f32; 5], training: [u8; 5],
        new_weapon_weight: f32, training_weight: f32, gift_weight: f32, rerolls: u8, discards: u8,
        copies: u8,
    }
    CurseTuning {
        two_handed: f32, sidearm: f32, sidearm_rate: f32, sidearm_others: f32, favourite: f32,
        favourite_others: f32, big_shot: f32, big_shot_area: f32, big_shot_pierce: f32,
        big_blow: f32, big_blow_period: f32,
    }
    StatusTuning {
        drain: [f32; 3], of_element: f32, cold_slows: f32, cold_most: f32,
        curse_damage: f32, curse_most: f32, curse_fades: f32, charmed_power: f32,
    }
    GearTuning {
        quality_odds: [f32; 4], quality_strength: [f32; 4], quality_price: [f32; 4],
        familiar_step: f32, familiar_weight: f32, chest_chance: f32, boss_familiar_chance: f32,
        relics_most: u8,
    }
    LootTuning {
        green_soul: f32, red_soul: f32, gold_chance: f32, gold: (u8, u8), food_chance: f32,
        food: f32, rose: f32, elite_gold: u8, elite_equipment_chance: f32, elite_chest_chance: f32,
        guardian_gold: u8, chest_gold: u8, spare_gold: u8,
    }
    ReachTuning {
        magnet: f32, magnet_per_level: f32, magnet_most: f32, chest: f32, key: f32, site: f32,
        prisoner: f32, hand: f32, heap: f32, opening_seconds: f32, drain: f32,
    }
    MapTuning {
        side: u8, iron: u8, gold: u8, blood: u8, deposit: (u8, u8), hard_share: f32,
        decor_share: f32, shrines: (u8, u8), cursed_chests: u8, rich_mineral: (u8, u8),
        poor_mineral: f32,
    }
    BarTuning {
        stages: u8, seconds: f32, objective: f32, rush: f32, final_rush: f32,
        waves: Vec<Vec<f32>>, wave_size: u8, wave_growth: u8, batch: u8, batch_seconds: f32,
        sepulchres: Vec<f32>, sepulchre_seconds: f32, sepulchre_push: f32,
    }
    ObjectiveTuning {
        veins: u8, vein_deposits: u8, altars: u8, altar_wave: u8, prisoners: u8,
        prisoner_seconds: f32, rails: u8, rubble_every: u8, cart_speed: f32, cart_reach: f32,
        cart_life: f32, defence_seconds: f32, defence_reach: f32, hunt_life: f32, hunt_lairs: u8, hunt_patience: f32,
        haunted_bells: u8, exorcism_seconds: f32, exorcism_reach: f32, spectres: u8,
        spectre_seconds: f32, fouling: f32, crystals: u8, crystal_seconds: f32,
    }
    SecondaryTuning {
        gold: f32, blood: f32, per_stage: f32, eggs: u8, flasks: u8, relic_chests: u8, roses: u8,
        feathers: u8, feather_every: f32, feather_stays: f32, feather_speed: f32,
        feather_seconds: f32, mushroom_clumps: u8, mushroom_souls: f32, mercury: u8,
        mercury_speed: f32, mercury_reach: f32, silver_bells: u8, silver_bell_reach: f32,
    }
    SupplyTuning { bar: f32, radius: f32, descent: f32, opening_seconds: f32, heal: f32 }
    TrapTuning {
        roof_radius: f32, roof_warning: f32, roof_damage: f32, roof_stun: f32,
        firedamp_radius: f32, firedamp_warning: f32, firedamp_damage: f32, cart_warning: f32,
        cart_speed: f32, cart_damage: f32, glass_seconds: f32, belfry_wave: u8,
        belfry_seconds: f32, belfry_gold: u8, spike_seconds: f32, spike_warning: f32,
        spike_damage: f32, spike_bleed: f32, armour_reach: f32, charm_pull: f32,
    }
    BellTuning {
        path: (u8, u8), radius: f32, descent: f32, seconds: f32, leaving: f32, frenzy_speed: f32,
        frenzy_numbers: f32,
    }
    CurveTuning {
        life_in_stage: f32, life_in_stage_seconds: f32, life_per_stage: f32,
        damage_per_stage: f32, numbers_per_stage: f32, souls_exponent: f32, build_up: f32,
        soft_damage: f32, soft_seconds: f32, respite: f32, impatience_seconds: f32,
        impatience_most: u8, impatience_speed: f32, impatience_damage: f32, impatience_numbers: f32,
        abyss_numbers: f32, abyss_speed: f32,
    }
    Danger { life: f32, deep_life: f32, numbers: f32, damage: f32, healing: f32, reward: f32 }
    GroupTuning {
        life: f32, numbers: f32, elites: f32, cap: u8, side: u8, choice_seconds: f32,
        revive_reach: f32, revive_seconds: f32, revive_life: f32, missed_life: f32,
    }
    HordeTuning {
        cap: f32, alive: (f32, f32), per_second: (f32, f32), growth_seconds: f32, head_start: f32, path: (u8, u8),
        left_behind: u8, rise_seconds: f32, bite_seconds: f32, mini_chance: f32, mini_life: f32,
    }
    EliteTuning {
        every: f32, custodian_life: f32, double_from_danger: u8, double_from_stage: u8,
        stalled_seconds: f32, pathless_seconds: f32, fast: f32, shield: f32, explosion: f32,
        explosion_radius: f32, regeneration: f32, vampirism: f32,
    }
    EventTuning {
        every: f32, graves: (u8, u8), grave_warning: f32, grave_dead: (u8, u8), fog: f32,
        swarm: u8, siege: u8, siege_radius: f32, bone_rain: f32, bone_damage: f32, eclipse: f32,
    }
    ForgeTuning {
        weapon: f32, weapon_per_stage: f32, object_rise: f32, equipment_rise: f32, work_rise: f32,
        anvil: f32, anvil_per_level: f32, altar: f32, altar_per_overcharge: f32, renewal: f32,
        renewal_rise: f32, sale: f32, heal: f32, heal_share: f32, heal_rise: f32,
        upgrade: [f32; 5], training_discount: [f32; 5], reroll: f32, discard: f32,
    }
    RewardTuning {
        ash_per_stage: f32, ash_per_kill: f32, ash_for_win: f32, mastery_per_stage: f32,
        per_mutator: f32,
    }
}

impl LevelTuning {
    /// The experience needed to leave a character level.
    pub fn to_leave(&self, level: u16) -> f32 {
        let ([base, linear, square], past) = (self.experience, f32::from(level - 1));
        base + linear * past + square * past * past
    }

    pub fn to_leave_weapon_level(&self, level: u8) -> f32 {
        self.weapon_experience * libm::powf(level.into(), self.weapon_exponent)
    }
}
