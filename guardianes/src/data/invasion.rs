//! The enemies and hazards that the five waves lack, as `invasion.ron` gives them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{EnemyData, Kind, Ticks, within};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct InvasionData {
    pub(super) enemies: Invaders,
    pub rim: (f32, f32),
    pub girl_speed: f32,
    pub girl_follows_at: f32,
    pub saucer: SaucerData,
    pub sniper: SniperData,
    pub mole: MoleData,
    pub nest: NestData,
    pub king_hit_points: u32,
    pub king_damage: u32,
    pub bosses: BTreeMap<Kind, BossData>,
    pub attacks: AttackData,
    pub keg: KegData,
    pub lantern: LanternData,
    pub meteors: MeteorData,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Invaders {
    pub saucer: EnemyData,
    pub sniper: EnemyData,
    pub mole: EnemyData,
    pub nest: EnemyData,
    pub bull: EnemyData,
    pub eye: EnemyData,
    pub mothership: EnemyData,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SaucerData {
    pub lift: Ticks,
    pub laden_speed: f32,
    pub shot_range: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SniperData {
    pub aim: Ticks,
    pub pause: Ticks,
    pub stun: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoleData {
    pub stomp_radius: f32,
    pub dizzy: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NestData {
    pub every: Ticks,
    pub brood: Vec<Kind>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossData {
    pub pause: Ticks,
    pub angry_pause: Ticks,
    pub attacks: Vec<Attack>,
}

/// What a boss announces, and then does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Attack {
    /// It lands where he stood.
    Leap,
    /// It runs down a lane, until something stops it.
    Charge,
    /// It knocks him down wherever he is, unless a cube hides him.
    Glare,
    /// They fall one after another, each where he is.
    Bombs,
    Summon(u8, Kind),
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AttackData {
    pub stun: Ticks,
    pub leap: StrikeData,
    pub leap_flight: Ticks,
    pub leap_rest: Ticks,
    pub charge: BossChargeData,
    pub glare: Ticks,
    pub glare_rest: Ticks,
    pub bomb: StrikeData,
    pub bombs: u32,
    pub bomb_gap: Ticks,
    pub summon: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossChargeData {
    pub aim: Ticks,
    pub overshoot: f32,
    pub damage: u32,
    pub dizzy: Ticks,
}

/// Something that lands on a marked circle.
#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StrikeData {
    pub warning: Ticks,
    pub radius: f32,
    pub damage: u32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KegData {
    pub kick_radius: f32,
    pub aim_angle: f32,
    pub speed: f32,
    pub range: f32,
    pub blast_radius: f32,
    pub damage: u32,
    pub returns: Ticks,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LanternData {
    pub touch_radius: f32,
    pub radius: f32,
    pub burns: Ticks,
    pub own_radius: f32,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MeteorData {
    pub every: Ticks,
    pub strays: u8,
    pub strike: StrikeData,
    pub alien_damage: u32,
}

impl InvasionData {
    pub(super) fn check(&self) -> Result<(), String> {
        let Invaders { saucer, sniper, mole, nest, bull, eye, mothership } = &self.enemies;
        for (kind, numbers) in [
            (Kind::Saucer, saucer),
            (Kind::Sniper, sniper),
            (Kind::Mole, mole),
            (Kind::Nest, nest),
            (Kind::Bull, bull),
            (Kind::Eye, eye),
            (Kind::Mothership, mothership),
        ] {
            numbers.check().map_err(|cause| format!("enemies.{}.{cause}", kind.key()))?;
        }
        within("the start of rim", self.rim.0, 5.0..=14.0)?;
        within("the end of rim", self.rim.1, self.rim.0..=15.0)?;
        within("king_hit_points", self.king_hit_points, 1..=10_000)?;
        within("keg.aim_angle", self.keg.aim_angle, 0.0..=180.0)?;
        within("attacks.bombs", self.attacks.bombs, 1..=50)?;
        for kind in Kind::ALL.into_iter().filter(|kind| kind.is_boss()) {
            let attacks = self.bosses.get(&kind).map_or(0, |boss| boss.attacks.len());
            within(&format!("the number of attacks of {kind:?}"), attacks, 1..=20)?;
        }
        [
            ("girl_speed", self.girl_speed),
            ("girl_follows_at", self.girl_follows_at),
            ("saucer.laden_speed", self.saucer.laden_speed),
            ("saucer.shot_range", self.saucer.shot_range),
            ("mole.stomp_radius", self.mole.stomp_radius),
            ("attacks.leap.radius", self.attacks.leap.radius),
            ("attacks.charge.overshoot", self.attacks.charge.overshoot),
            ("attacks.bomb.radius", self.attacks.bomb.radius),
            ("keg.kick_radius", self.keg.kick_radius),
            ("keg.speed", self.keg.speed),
            ("keg.range", self.keg.range),
            ("keg.blast_radius", self.keg.blast_radius),
            ("lantern.touch_radius", self.lantern.touch_radius),
            ("lantern.radius", self.lantern.radius),
            ("lantern.own_radius", self.lantern.own_radius),
            ("meteors.strike.radius", self.meteors.strike.radius),
        ]
        .into_iter()
        .try_for_each(|(name, value)| within(name, value, 0.1..=40.0))
    }
}
