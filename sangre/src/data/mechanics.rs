//! The numbers of the shared mechanics, as `data/mechanics.ron` holds and explains them.

use super::tuning::Sane;
use serde::Deserialize;

use super::{ShotLook, tuning::sections};

sections! {
    Mechanics {
        actions: ActionTuning,
        weapons: WeaponTuning,
        strikes: StrikeTuning,
        shots: ShotTuning,
        allies: AllyTuning,
        players: BodyTuning,
        dash: DashTuning,
        enemies: EnemyTuning,
        stream: StreamTuning,
        ambushes: AmbushTuning,
        defence: DefenceTuning,
        builds: BuildTuning,
        bugs: BugTuning,
        hazards: HazardTuning,
        sites: SiteTuning,
        placement: PlacementTuning,
        pickups: PickupTuning,
        cards: CardTuning,
        modes: ModeDistances,
        endless: EndlessRewards,
        coins: CoinTuning,
        skipping: SkipTuning,
        withering: WitherTuning,
        lessons: LessonTuning,
        thresholds: Thresholds,
        bell: BellMotion,
    }
    SkipTuning { experience: f32, growth: f32 }
    WitherTuning { after: f32, share: f32, doubles: f32 }
    LessonTuning { mark_reach: f32, ring_radius: f32, guardian_life: f32 }
    Thresholds { mutators_from_danger: u8, close_call_life: u8 }
    BellMotion { stray_turn: f32 }
    CoinTuning { per_stage: u8, for_win: u8, rise_above_danger: u8 }
    Leash { chase: f32, recall: f32 }
    Repulse { radius: f32, power: f32, knockback: f32, stun: f32 }
    StreamTuning {
        haste: Vec<f32>,
        spoils: Vec<f32>,
        side_seconds: f32,
        returns: u8,
        return_spread: f32,
    }
    AmbushTuning { times: u8, size: u8, radius: f32 }
    BuildTuning { slots_at: [u8; 3], growth_at: [u8; 3], late_weapon_level: f32 }
    DefenceTuning {
        tolls: u8,
        assault_seconds: f32,
        wreckers: u8,
        path: (u8, u8),
        blow: f32,
        toll: Repulse,
        flight_path: (u8, u8),
        flight_speed: f32,
    }
    ActionTuning {
        sight: f32,
        shard_speed: f32,
        shard_reach: f32,
        seeker_speed: f32,
        seeker_reach: f32,
        seeker_turn: f32,
        pillar_radius: f32,
        snare_look: ShotLook,
        snare_radius: f32,
        snare_seconds: f32,
        snare_distance: (f32, f32),
        toss_look: ShotLook,
        toss_speed: f32,
        cluster_distance: (f32, f32),
        pulled_to: f32,
        drop_distance: f32,
        wheat_distance: f32,
    }
    WeaponTuning {
        early_reach: f32,
        turning: f32,
        still_seconds: f32,
        echo_seconds: f32,
        echo_most: f32,
        scatter: f32,
        scatter_most: f32,
        trap_spread: (f32, f32),
        crowd_radius: f32,
    }
    StrikeTuning {
        knockback_least: f32,
        knockback_most: f32,
        chain_jump: f32,
        pool_share: f32,
        burst_dig_share: f32,
        blast_dig_share: f32,
        dig_radius: (f32, f32),
    }
    ShotTuning {
        bounce_reach: f32,
        homing_reach: f32,
        return_acceleration: f32,
        lob_seconds: f32,
        fall_seconds: f32,
        trap_hits_per_tick: u8,
        first_dive_after: (f32, f32),
        dive_rest: f32,
        circling_radius: f32,
        circling_speed: f32,
    }
    AllyTuning {
        sight: f32,
        leash: Leash,
        familiar_leash: Leash,
        catch_up_distance: f32,
        catch_up_speed: f32,
        most_of_a_weapon: u8,
        shot_speed: f32,
    }
    BodyTuning {
        dodge_most: f32,
        rejoin_grace: f32,
    }
    DashTuning {
        speed: f32,
        reach: f32,
        grace: f32,
        shortest_grapple: f32,
    }
    EnemyTuning {
        first_share: f32,
        shove: f32,
        shove_most: f32,
        flank: f32,
        flank_gap: (f32, f32),
        lead_seconds: f32,
        coldest_speed: f32,
        tunnel_speed: f32,
        bite_reach: f32,
        shot_radius: f32,
        shot_reach: f32,
        rain_distance: (f32, f32),
        rain_interval: f32,
        boss_rate_per_phase: f32,
        elite_stun_share: f32,
        charmed_sight: f32,
        charmed_reach: f32,
        swarm_distance: f32,
        lair_radius: f32,
        lair_path: (u8, u8),
        engaged_path: u8,
        ambush_path: (u8, u8),
        waking_path: (u8, u8),
        wall_path: (u8, u8),
    }
    BugTuning {
        seconds: (f32, f32),
        path: (u8, u8),
        alarm: f32,
    }
    HazardTuning {
        fuse: f32,
        burst_radius: f32,
        burst_power: f32,
        rise_again_seconds: f32,
        crush_horde: f32,
        crush_elite: f32,
        grave_distance: (f32, f32),
        rain_interval: f32,
        rain_warning: f32,
        rain_radius: f32,
        rain_spread: f32,
        spike_radius: f32,
        cart_radius: f32,
    }
    SiteTuning {
        altar_life: Vec<f32>,
        follower_gap: f32,
        follower_recall: f32,
        curse_guards: u8,
        curse_radius: f32,
        cart_bite: f32,
        cart_raider_every: u8,
        cart_lure: f32,
        spectre_distance: f32,
        spectre_life: f32,
        sabotage_reach: f32,
        supply_distance: (f32, f32),
    }
    PlacementTuning {
        near_start: u8,
        iron_share: f32,
        buried_every: u8,
        walled_every: u8,
        hoard_gold: f32,
        hoard_souls: f32,
        mushrooms_in_a_clump: u8,
        spare_crystals: u8,
    }
    PickupTuning {
        delay: f32,
        speed: f32,
        acceleration: f32,
        feather_path: (u8, u8),
        mercury_alarm: f32,
    }
    CardTuning {
        chest_luck: f32,
        chest_burst: Repulse,
        haul_sizes: [u8; 3],
        haul_odds: [f32; 3],
        class_weapons: u8,
        tag_sharers: u8,
        evolution_weight: f32,
        rerolls_most: u8,
    }
    ModeDistances {
        gargoyle_distance: f32,
        hatching_distance: f32,
        reliquary_path: (u8, u8),
                monk_path: (u8, u8),
    }
    EndlessRewards {
        souls: f32,
    }

}

impl BuildTuning {
    /// The weapon slots that level-ups fill by a character level, besides the first.
    pub fn slots_earned(&self, level: u16) -> u8 {
        self.slots_at.iter().filter(|&&from| level >= from.into()).count() as u8
    }
}
