//! Which effects answer which event.

use glam::Vec2;

use super::{ParticleBurst, SceneEffects, strikes::StrikeEffect};
use crate::{
    data::{Data, Element, EnemyKind, HazardLook, Loot, Sigil},
    hud::ore_colour,
    math::{Cell, Shape, centre_of},
    state::{Event, Expedition, Rank, Seat, StrikeLook, Tile},
    view::{
        cast::loot_colour,
        looks::{LOOKS, Remains},
        paint::{ASTRAL, BLOOD, BONE, CURSE, DANGER, DUST, FIRE, GOLD, LIFE, Rgb, WHITE, lift},
        sprites::Ink,
    },
};

const EARTH: Ink = Ink::matter(DUST, 0.7);
const RUBBLE: Ink = Ink::matter(Rgb(0x8a7c6c), 1.0);
const SHADE: Rgb = Rgb(0x2a1440);
const SOOT: Rgb = Rgb(0x14100e);

impl SceneEffects {
    pub fn observe(&mut self, event: &Event, data: &Data, expedition: &Expedition) {
        let hero = |seat: Seat| expedition.players[seat].body.at;
        match *event {
            Event::StageBegan { .. } => *self = Self::default(),
            Event::Struck { at, shape, element, look } => self.struck(at, shape, element, look),
            Event::HazardStruck { at, shape, look } => self.hazard(at, shape, look),
            Event::EnemyHit { at, critical, element, .. } => {
                let (at, ink) = (lift(at + Vec2::Y * 0.2, 0.85), Ink::glow(Rgb::of(element), 0.9));
                self.particles.burst(
                    ParticleBurst::FLASH.scaled(if critical { 1.3 } else { 0.6 }),
                    at,
                    ink,
                );
                if critical {
                    self.particles.burst(ParticleBurst::SPARKS, at, Ink::glow(GOLD, 1.0));
                }
            }
            Event::EnemyDied { kind, rank, at, facing, .. } => {
                self.died(&data.enemies[kind], rank, at, facing);
            }
            Event::Woke { at, .. } | Event::BossPhase { at, .. } => {
                self.upheaval(at, 3);
                self.wave(at, 7.0, DANGER);
            }
            Event::Burrowed { from, to } => {
                self.upheaval(from, 2);
                self.upheaval(to, 2);
            }
            Event::Teleported { from, to } => {
                for share in [0.0, 0.25, 0.5, 0.75] {
                    let (at, shade) =
                        (lift(from.lerp(to, share), 0.7), Ink::flat(SHADE, 0.85 - share * 0.4));
                    self.particles.burst(
                        ParticleBurst { count: 2, speed: (0.5, 0.4), ..ParticleBurst::SMOKE },
                        at,
                        shade,
                    );
                }
                self.sparkle(to, CURSE, 2);
            }
            Event::Warded { at, up, .. } => {
                self.particles.burst(
                    ParticleBurst::CHIPS.times(if up { 2 } else { 8 }).scaled(2.0),
                    lift(at, 1.8),
                    RUBBLE,
                );
                self.wave(at, 6.0, if up { ASTRAL } else { GOLD });
            }
            Event::ReliquaryAppeared { at } => {
                self.sparkle(at, GOLD, 6);
                self.wave(at, 8.0, GOLD);
            }
            Event::EggDelivered { at, spare } => {
                self.wave(at, 4.0, if spare { GOLD } else { LIFE })
            }
            Event::Left { seat } | Event::Rejoined { seat } => self.sparkle(hero(seat), ASTRAL, 5),
            Event::SigilUsed { seat, sigil, cost } => self.sigil(hero(seat), sigil, cost),
            Event::Sabotaged { at } => self.wave(at, 3.0, DANGER),
            Event::Chimed { at } => self.wave(at, 4.0, WHITE),
            Event::Charmed { seat } => self.sparkle(hero(seat), DANGER, 4),
            Event::CartBroke { at } => self.upheaval(at, 2),
            Event::BellLanded { at } => self.wave(at, 8.0, GOLD),
            Event::Summoned { at, .. } | Event::ObjectiveAdvanced { at } => {
                self.sparkle(at, GOLD, 2)
            }
            Event::Opened { at, .. } => {
                self.sparkle(at, GOLD, 5);
                self.wave(at, 3.0, GOLD);
            }
            Event::Hurt { seat, .. } => {
                self.particles.burst(
                    ParticleBurst::MIST,
                    lift(hero(seat), 0.8),
                    Ink::flat(BLOOD, 0.9),
                );
            }
            Event::Downed { seat } => self.stain(hero(seat), 1.1, BLOOD),
            Event::Blocked { seat } => self.wave(hero(seat), 1.6, ASTRAL),
            Event::Healed { seat, life } if life >= 3.0 => self.sparkle(hero(seat), LIFE, 2),
            Event::Revived { seat } => self.wave(hero(seat), 3.0, LIFE),
            Event::AbilityUsed { seat } => {
                self.particles.burst(
                    ParticleBurst::EMBERS.times(4).scaled(2.0),
                    lift(hero(seat), 0.5),
                    Ink::glow(GOLD, 1.0),
                );
                self.flash(hero(seat), GOLD, 6.0);
            }
            Event::AstralPulse { seat, .. } => self.wave(hero(seat), 18.0, ASTRAL),
            Event::WeaponLevelUp { seat, level, .. }
                if data.mechanics.builds.growth_at.contains(&level) =>
            {
                self.sparkle(hero(seat), WHITE, 5);
                self.wave(hero(seat), 2.5, WHITE);
            }
            Event::Collected { loot: Loot::Chest, at, .. } => {
                let coins = ParticleBurst::CHIPS.times(8).scaled(1.4);
                self.particles.burst(coins, lift(at, 0.8), Ink::glow(GOLD, 1.0));
                self.sparkle(at, GOLD, 8);
            }
            Event::WeaponLevelUp { seat, .. } => self.sparkle(hero(seat), WHITE, 1),
            Event::Dug { seat, cell } => {
                let back = (hero(seat) - centre_of(cell)).normalize_or_zero();
                let at = lift(centre_of(cell) + back * 0.55, 0.8);
                self.particles.blow(ParticleBurst::DUST, at, back, EARTH);
                self.particles.blow(ParticleBurst::CHIPS, at, back * 2.0, RUBBLE);
                self.particles.blow(ParticleBurst::SPARKS, at, back * 2.0, Ink::glow(GOLD, 0.9));
            }
            Event::WallBroke { cell, was } => self.crumble(cell, was),
            Event::Collected { seat, loot, .. } => {
                let glint = ParticleBurst {
                    count: if loot.is_soul() { 1 } else { 3 },
                    ..ParticleBurst::GLINTS
                };
                self.particles.burst(
                    glint,
                    lift(hero(seat), 0.7),
                    Ink::glow(loot_colour(loot), 0.9),
                );
            }
            Event::Refused { .. }
            | Event::WaveCame { .. }
            | Event::StageEventBegan(_)
            | Event::ObjectiveDone
            | Event::SecondaryDone
            | Event::ImpatienceRose { .. }
            | Event::LessonBegan(_)
            | Event::BellCalled { .. }
            | Event::Extracted
            | Event::ForgeOpened
            | Event::Checkpointed
            | Event::Ended(_)
            | Event::Fired { .. }
            | Event::EnemyWindsUp { .. }
            | Event::EnemyShot { .. }
            | Event::Healed { .. }
            | Event::Offered { .. }
            | Event::FlareThrown { .. }
            | Event::Pinged { .. }
            | Event::Said { .. }
            | Event::LevelUp { .. }
            | Event::Took { .. }
            | Event::Dealt { .. }
            | Event::Request(_)
            | Event::Refuge(_)
            | Event::Done(_)
            | Event::Achieved(_)
            | Event::JoinedPractice => {}
        }
    }

    fn sigil(&mut self, at: Vec2, sigil: Sigil, cost: f32) {
        if cost > 0.0 {
            self.particles.burst(
                ParticleBurst::MIST.times(3),
                lift(at, 0.9),
                Ink::flat(BLOOD, 0.9),
            );
            self.stain(at, 0.7, BLOOD);
        }
        match sigil {
            Sigil::Compass => self.wave(at, 5.0, DANGER),
            Sigil::GraveMagnet => {
                self.struck(at, Shape::Circle { radius: 12.0 }, Element::Frost, StrikeLook::Pull)
            }
            Sigil::LastCandle => {
                self.particles.burst(
                    ParticleBurst::FLAMES.times(4).scaled(1.8),
                    lift(at, 0.5),
                    Ink::glow(FIRE, 0.9),
                );
                self.struck(at, Shape::Circle { radius: 1.5 }, Element::Holy, StrikeLook::Pillar);
                self.wave(at, 7.0, GOLD);
            }
            Sigil::Cartographer
            | Sigil::Dowser
            | Sigil::CrowEye
            | Sigil::ColdBlood
            | Sigil::ShadowStep => {}
        }
    }

    fn struck(&mut self, at: Vec2, shape: Shape, element: Element, look: StrikeLook) {
        let blast_of_steel = look == StrikeLook::Blast && element == Element::Steel;
        let colour = if blast_of_steel { Rgb(0xffc890) } else { Rgb::of(element) };
        let strike = StrikeEffect { at, shape, look, colour, done: 0.0 };
        let ((way, reach, spread), ink) = (strike.extent(), Ink::glow(colour, 0.9));
        let tongues =
            if element == Element::Fire { ParticleBurst::FLAMES } else { ParticleBurst::GLINTS };
        match look {
            StrikeLook::Spray => {
                for turn in [-0.7, -0.25, 0.25, 0.7] {
                    let wind = Vec2::from_angle(spread * turn).rotate(way) * reach * 3.6;
                    self.particles.blow(
                        ParticleBurst { count: 2, ..tongues },
                        lift(at + way * 0.5, 0.5),
                        wind,
                        ink,
                    );
                }
                self.flash(at + way * reach * 0.6, colour, reach + 1.0);
            }
            StrikeLook::Blast => {
                let (centre, scale) = (lift(at, 0.4), (reach * 0.6).clamp(0.6, 1.6));
                self.particles.burst(
                    ParticleBurst::SMOKE.scaled(scale),
                    centre,
                    Ink::matter(Rgb(0x6a625c), 0.6),
                );
                self.particles.burst(tongues.times(2).scaled(scale), centre, ink);
                self.particles.burst(ParticleBurst::SPARKS.times(2), centre, ink);
                self.flash(at, colour, reach * 2.0 + 1.0);
                if element == Element::Fire {
                    self.stain(at, reach * 0.7, SOOT);
                }
            }
            StrikeLook::Pillar => {
                self.particles.burst(tongues, lift(at, 0.4), ink);
                self.flash(at, colour, reach + 2.0);
            }
            StrikeLook::Beam => self.flash(at + way * reach * 0.5, colour, reach * 0.7),
            StrikeLook::Arc => self.flash(at + way * reach, colour, 2.5),
            StrikeLook::Slash | StrikeLook::Thrust | StrikeLook::Wave | StrikeLook::Pull => {}
        }
        self.strike(strike);
    }

    fn hazard(&mut self, at: Vec2, shape: Shape, look: HazardLook) {
        match look {
            HazardLook::Path => {}
            HazardLook::Grave => self.upheaval(at, 1),
            HazardLook::Roof => self.upheaval(at, 3),
            HazardLook::Glass | HazardLook::Spikes => {
                self.particles.burst(
                    ParticleBurst::SPARKS.times(2),
                    lift(at, 0.3),
                    Ink::glow(ASTRAL, 0.9),
                );
            }
            HazardLook::Charm => self.struck(at, shape, Element::Shadow, StrikeLook::Spray),
            HazardLook::Explosion | HazardLook::Firedamp => {
                self.struck(at, shape, Element::Fire, StrikeLook::Blast)
            }
            HazardLook::FallingBone => {
                self.particles.burst(
                    ParticleBurst::CHIPS.times(2),
                    lift(at, 0.2),
                    Ink::matter(BONE, 1.0),
                );
                self.particles.burst(ParticleBurst::DUST.scaled(1.5), lift(at, 0.3), EARTH);
            }
            HazardLook::Blow => {
                let is_cut = matches!(shape, Shape::Fan { .. });
                let look = if is_cut { StrikeLook::Slash } else { StrikeLook::Wave };
                let strike = StrikeEffect { at, shape, look, colour: Rgb(0xff6a40), done: 0.0 };
                let (way, reach, spread) = strike.extent();
                for step in -3..=3 {
                    let edge =
                        Vec2::from_angle(spread * step as f32 / 3.5).rotate(way) * reach * 0.8;
                    self.particles.burst(
                        ParticleBurst::DUST.scaled(1.4),
                        lift(at + edge, 0.3),
                        EARTH,
                    );
                    self.particles.burst(ParticleBurst::CHIPS, lift(at + edge, 0.1), RUBBLE);
                }
                self.strike(strike);
            }
        }
    }

    fn died(&mut self, kind: &EnemyKind, rank: Rank, at: Vec2, facing: Vec2) {
        let (centre, wind) = (lift(at, 0.6), facing * -2.0);
        let (scale, many) = ((kind.radius * 2.6).max(0.8), if rank >= Rank::Altar { 4 } else { 1 });
        match LOOKS.remains(&kind.look) {
            Remains::Flesh => {
                self.particles.blow(
                    ParticleBurst::MIST.times(many).scaled(scale),
                    centre,
                    wind,
                    Ink::matter(BLOOD, 0.9),
                );
                self.stain(at - facing * 0.3, 0.55 * scale, Rgb(0x500a10));
            }
            Remains::Bone => {
                self.particles.blow(
                    ParticleBurst::CHIPS.times(many),
                    centre,
                    wind,
                    Ink::matter(BONE, 1.0),
                );
                self.particles.burst(
                    ParticleBurst::DUST.times(many).scaled(scale * 0.8),
                    centre,
                    EARTH,
                );
            }
            Remains::Spirit => {
                let wisps = ParticleBurst::SMOKE.times(many).scaled(scale * 0.7);
                self.particles.burst(wisps, centre, Ink::glow(ASTRAL, 0.5));
            }
            Remains::Feathers => {
                self.particles.burst(
                    ParticleBurst::FEATHERS,
                    lift(at, 1.2),
                    Ink::matter(Rgb(0x585070), 1.0),
                );
            }
        }
        if rank >= Rank::Altar {
            self.particles.burst(
                ParticleBurst::EMBERS.times(6).scaled(2.0),
                centre,
                Ink::glow(FIRE, 1.0),
            );
            self.wave(at, 3.0 + scale, GOLD);
        }
    }

    fn crumble(&mut self, cell: Cell, was: Tile) {
        let at = lift(centre_of(cell), 0.7);
        self.particles.burst(ParticleBurst::DUST.times(2).scaled(1.5), at, EARTH);
        self.particles.burst(ParticleBurst::CHIPS.times(2).scaled(1.4), at, RUBBLE);
        if was.is_vein() {
            self.sparkle(centre_of(cell), ore_colour(was).into(), 3);
        }
    }

    /// The earth opening.
    fn upheaval(&mut self, at: Vec2, size: u32) {
        self.particles.burst(
            ParticleBurst::DUST.times(size * 2).scaled(1.0 + size as f32 * 0.4),
            lift(at, 0.4),
            EARTH,
        );
        self.particles.burst(
            ParticleBurst::CHIPS.times(size * 2).scaled(1.3),
            lift(at, 0.2),
            RUBBLE,
        );
        self.stain(at, 0.6 + size as f32 * 0.5, SOOT);
    }

    fn sparkle(&mut self, at: Vec2, colour: Rgb, size: u32) {
        self.particles.burst(
            ParticleBurst::GLINTS.times(size),
            lift(at, 0.8),
            Ink::glow(colour, 1.0),
        );
    }

    fn wave(&mut self, at: Vec2, radius: f32, colour: Rgb) {
        self.strike(StrikeEffect {
            at,
            shape: Shape::Circle { radius },
            look: StrikeLook::Wave,
            colour,
            done: 0.0,
        });
        self.flash(at, colour, radius + 1.0);
    }
}

/// How far an event shakes the camera of the player in seat `local`, who is `here`, in metres.
pub fn shake_of(event: &Event, local: Seat, here: Vec2) -> f32 {
    let felt = |at: Vec2, metres: f32| metres * (1.0 - at.distance(here) / 14.0).max(0.0);
    match *event {
        Event::Woke { .. } | Event::BossPhase { .. } => 0.22,
        Event::Downed { seat } | Event::SigilUsed { seat, sigil: Sigil::LastCandle, .. }
            if seat == local =>
        {
            0.22
        }
        Event::Hurt { seat, .. } | Event::AbilityUsed { seat } if seat == local => 0.1,
        Event::Warded { at, .. } => felt(at, 0.18),
        Event::EnemyDied { rank, at, .. } if rank >= Rank::Altar => felt(at, 0.18),
        Event::HazardStruck { at, look: HazardLook::Blow | HazardLook::Explosion, .. }
        | Event::BellLanded { at } => felt(at, 0.18),
        Event::WallBroke { cell, .. } => felt(centre_of(cell), 0.035),
        _ => 0.0,
    }
}
