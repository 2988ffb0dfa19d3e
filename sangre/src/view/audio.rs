//! Which sound answers which event, and which music plays.

use glam::Vec2;
use shared::host::{Clip, Cue, Output};

use super::{
    assets,
    looks::{LOOKS, Remains},
    paint::roll_of,
};
use crate::{
    data::{Data, Element, HazardLook, Loot, PerkKind, Sigil, StageEvent},
    game::Game,
    math::centre_of,
    state::{
        Card, Deal, Ending, Event, Expedition, Phase, Phrase, Rank, Seat, SiteKind, SiteState,
        StrikeLook, Subject, Tile,
    },
};

/// Nothing farther off is heard.
const EARSHOT: f32 = 20.0;
/// The same sound does not start again sooner.
const LEAST_GAP: f32 = 0.06;

#[derive(Default)]
pub struct Audio {
    cues: Vec<Cue>,
    /// What has started lately, and the seconds until it may again.
    resting: Vec<(&'static str, f32)>,
    rolls: u32,
    /// Souls gathered in a run rise in pitch.
    soul_run: f32,
    /// Metres walked since the last footfall.
    walked: f32,
    last_count: u32,
}

impl Audio {
    pub fn advance(&mut self, dt: f32) {
        self.resting.retain_mut(|(_, left)| {
            *left -= dt;
            *left > 0.0
        });
        self.soul_run = (self.soul_run - dt * 0.5).max(0.0);
    }

    /// A sound from nowhere in particular.
    pub fn play(&mut self, name: &'static str) {
        self.start(name, Vec2::ZERO, 1.0, LEAST_GAP);
    }

    pub fn note(&mut self, name: &'static str, pitch: f32) {
        self.start(name, Vec2::ZERO, pitch, LEAST_GAP);
    }

    fn start(&mut self, name: &'static str, off: Vec2, pitch: f32, gap: f32) {
        let gain = (1.25 * (1.0 - off.length() / EARSHOT)).min(1.0);
        if gain <= 0.0 || self.cues.len() >= 16 || self.resting.iter().any(|(it, _)| *it == name) {
            return;
        }
        self.resting.push((name, gap));
        let pan = (off.x / 14.0).clamp(-0.7, 0.7);
        self.cues.extend(assets::sound(name).map(|bytes| Cue {
            clip: Clip(bytes),
            gain,
            pitch,
            pan,
        }));
    }

    /// A sound of the world, which varies a little each time.
    fn vary(&mut self, name: &'static str, off: Vec2) {
        self.rolls = self.rolls.wrapping_add(1);
        self.start(name, off, 0.93 + 0.14 * roll_of(self.rolls, 3), LEAST_GAP);
    }

    /// `here` is the place that sounds are heard from.
    pub fn observe(
        &mut self,
        event: &Event,
        data: &Data,
        expedition: &Expedition,
        local: Seat,
        here: Vec2,
    ) {
        if let Event::Collected { seat, loot, .. } = *event
            && seat == local
            && loot.is_soul()
        {
            self.soul_run = (self.soul_run + 0.04).min(0.6);
            self.start("soul", Vec2::ZERO, 0.9 + self.soul_run, LEAST_GAP);
        } else if let Some((name, at)) = noise_of(event, data, expedition, local) {
            self.vary(name, at - here);
        } else if let Some(name) = signal_of(event, data, local) {
            self.play(name);
        }
    }

    /// Footsteps, the heart and the countdown, once a tick.
    pub fn listen(&mut self, expedition: &Expedition, local: Seat) {
        let player = &expedition.players[local];
        self.walked += player.body.at.distance(player.body.was).min(0.5);
        if self.walked > 1.3 {
            self.walked = 0.0;
            self.vary("step", Vec2::ZERO);
        }
        if player.is_up() && player.life_share() < crate::hud::LOW_LIFE {
            self.start("heartbeat", Vec2::ZERO, 1.0, 0.95);
        }
        let count =
            expedition.stage.bell.as_ref().map_or(0, |bell| bell.seconds_left.ceil() as u32);
        if std::mem::replace(&mut self.last_count, count) != count && (1..=10).contains(&count) {
            self.play("countdown");
        }
    }

    pub fn output(&mut self, game: &Game, tune: Option<&'static str>, paused: bool) -> Output {
        let clip = |name| assets::sound(name).map(Clip);
        let stage = game
            .expedition()
            .filter(|it| game.phase() == Phase::Stage && !it.is_waiting() && !paused);
        let mut sites = stage.iter().flat_map(|it| &it.stage.sites);
        let worked = sites.find(|site| site.attended && site.state == SiteState::Waiting);
        let loops = worked.filter(|site| site.kind != SiteKind::Cart).and_then(|site| {
            Some(Cue { pitch: 0.9 + 0.4 * site.progress, ..clip("channel")?.into() })
        });
        Output {
            music: clip(tune.unwrap_or_else(|| music_of(game))),
            sounds: std::mem::take(&mut self.cues),
            loops: loops.into_iter().collect(),
            ..Output::default()
        }
    }
}

fn music_of(game: &Game) -> &'static str {
    match (game.phase(), game.expedition().map(|it| &it.stage)) {
        (Phase::Forge, _) => "music_forge",
        (Phase::Stage, Some(stage)) => {
            if stage.bell.is_some()
                || stage.enemies.iter().any(|enemy| enemy.rank >= Rank::Guardian)
            {
                "music_boss"
            } else if stage.number % 2 == 0 {
                "music_deep"
            } else {
                "music_stage"
            }
        }
        _ => "music_title",
    }
}

/// A sound that comes from a place.
fn noise_of(
    event: &Event,
    data: &Data,
    expedition: &Expedition,
    local: Seat,
) -> Option<(&'static str, Vec2)> {
    let hero = |seat: Seat| expedition.players[seat].body.at;
    Some(match *event {
        Event::Fired { weapon: Some(weapon), at, .. } => {
            (LOOKS.weapons.get(&data.weapons[weapon].look).map_or("throw", String::as_str), at)
        }
        Event::Struck { at, look: StrikeLook::Blast, element, .. } => match element {
            Element::Fire => ("explosion", at),
            Element::Holy => ("holy", at),
            Element::Frost => ("frost", at),
            Element::Poison => ("poison", at),
            Element::Shadow | Element::Blood => ("magic", at),
            Element::Steel => ("smash", at),
        },
        Event::Struck { at, look: StrikeLook::Beam, .. } => ("holy", at),
        Event::Struck { at, look: StrikeLook::Arc | StrikeLook::Pillar, .. } => ("zap", at),
        Event::Struck { at, look: StrikeLook::Pull, .. } => ("chain", at),
        Event::EnemyHit { at, critical, .. } => (if critical { "hit_crit" } else { "hit" }, at),
        Event::EnemyDied { rank, at, .. } if rank >= Rank::Custodian => ("boss_down", at),
        Event::EnemyDied { rank, at, .. } if rank >= Rank::Altar => ("kill_elite", at),
        Event::EnemyDied { kind, at, .. } => match LOOKS.remains(&data.enemies[kind].look) {
            Remains::Bone => ("kill_bone", at),
            Remains::Spirit => ("kill_ghost", at),
            Remains::Flesh | Remains::Feathers => ("kill", at),
        },
        Event::EnemyWindsUp { uid, at } => {
            let mut enemies = expedition.stage.enemies.iter();
            enemies.any(|it| it.uid == uid && it.rank.is_elite()).then_some(("warning", at))?
        }
        Event::EnemyShot { at } => ("bow", at),
        Event::HazardStruck { at, look, .. } => match look {
            HazardLook::Blow | HazardLook::Roof => ("collapse", at),
            HazardLook::Glass => ("glass", at),
            HazardLook::Spikes => ("spikes", at),
            HazardLook::Charm => ("screech", at),
            HazardLook::Explosion | HazardLook::Firedamp => ("explosion", at),
            HazardLook::FallingBone => ("kill_bone", at),
            HazardLook::Grave => ("grave", at),
            HazardLook::Path => return None,
        },
        Event::Burrowed { to, .. } => ("grave", to),
        Event::Teleported { to, .. } => ("teleport", to),
        Event::Warded { at, up, .. } => (if up { "stone_roar" } else { "collapse" }, at),
        Event::EggDelivered { at, .. } => ("egg_deliver", at),
        Event::SigilUsed { seat, sigil, .. } => match sigil {
            Sigil::LastCandle => ("revive", hero(seat)),
            Sigil::ShadowStep => ("dash", hero(seat)),
            Sigil::Cartographer
            | Sigil::Compass
            | Sigil::Dowser
            | Sigil::CrowEye
            | Sigil::ColdBlood
            | Sigil::GraveMagnet => ("sigil", hero(seat)),
        },
        Event::Opened { kind: SiteKind::GargoyleEgg, at, .. } => ("egg_take", at),
        Event::Opened { kind: SiteKind::Reliquary, at, .. } => ("reliquary_open", at),
        Event::Sabotaged { at } => ("snuff", at),
        Event::Chimed { at } => ("bell_small", at),
        Event::WallBroke { cell, was: Tile::Firedamp } => ("hiss", centre_of(cell)),
        Event::Opened {
            kind: SiteKind::Bell | SiteKind::Belfry | SiteKind::HauntedBell,
            at,
            ..
        } => ("bell", at),
        Event::Opened { kind: SiteKind::Crystal, at, .. } => ("blood", at),
        Event::CartBroke { at } => ("collapse", at),
        Event::Summoned { at, .. } => ("summon", at),
        Event::Hurt { seat, .. } => ("hurt", hero(seat)),
        Event::Blocked { seat } => ("block", hero(seat)),
        Event::AbilityUsed { seat } => {
            let class = &data.classes[expedition.players[seat].hero.class];
            (LOOKS.abilities.get(&class.look).map_or("ability", String::as_str), hero(seat))
        }
        Event::FlareThrown { to, .. } => ("fire", to),
        Event::Dug { cell, .. } => {
            let soft = expedition.stage.map.tile(cell) == Tile::Soft;
            (if soft { "dig" } else { "dig_hard" }, centre_of(cell))
        }
        Event::WallBroke { cell, was } => {
            (if was.is_vein() { "vein" } else { "wall_break" }, centre_of(cell))
        }
        Event::Collected { seat, loot, at, .. } if seat == local => (sound_of_loot(loot), at),
        Event::Opened { kind: SiteKind::Shrine, at, .. } => ("blessing", at),
        Event::Opened { kind: SiteKind::Prisoner, at, .. } => ("chain", at),
        Event::Opened { at, .. } => ("chest", at),
        Event::Refused { .. }
        | Event::StageBegan { .. }
        | Event::WaveCame { .. }
        | Event::StageEventBegan(_)
        | Event::ObjectiveAdvanced { .. }
        | Event::ObjectiveDone
        | Event::SecondaryDone
        | Event::Woke { .. }
        | Event::ImpatienceRose { .. }
        | Event::BossPhase { .. }
        | Event::ReliquaryAppeared { .. }
        | Event::LessonBegan(_)
        | Event::BellCalled { .. }
        | Event::BellLanded { .. }
        | Event::Extracted
        | Event::ForgeOpened
        | Event::Checkpointed
        | Event::Ended(_)
        | Event::Fired { .. }
        | Event::Struck { .. }
        | Event::Charmed { .. }
        | Event::Healed { .. }
        | Event::Downed { .. }
        | Event::Revived { .. }
        | Event::Left { .. }
        | Event::Rejoined { .. }
        | Event::Offered { .. }
        | Event::AstralPulse { .. }
        | Event::Pinged { .. }
        | Event::Said { .. }
        | Event::LevelUp { .. }
        | Event::WeaponLevelUp { .. }
        | Event::Took { .. }
        | Event::Dealt { .. }
        | Event::Collected { .. }
        | Event::Request(_)
        | Event::Refuge(_)
        | Event::Done(_)
        | Event::Achieved(_)
        | Event::JoinedPractice => return None,
    })
}

fn sound_of_loot(loot: Loot) -> &'static str {
    match loot {
        Loot::BlueSoul | Loot::GreenSoul | Loot::RedSoul => "soul",
        Loot::Gold => "gold",
        Loot::Iron => "iron",
        Loot::Blood => "blood",
        Loot::Food | Loot::Wheat => "food",
        Loot::Chest => "chest",
        Loot::Equipment => "equipment",
        Loot::Key => "key",
        Loot::Egg
        | Loot::Flask
        | Loot::Rose
        | Loot::Feather
        | Loot::Mushroom
        | Loot::Mercury
        | Loot::SilverBell
        | Loot::Silver
        | Loot::Spark
        | Loot::Gem
        | Loot::Frost
        | Loot::Stardust
        | Loot::Emerald => "mineral",
    }
}

/// A sound that tells the player something, wherever it happened.
fn signal_of(event: &Event, data: &Data, local: Seat) -> Option<&'static str> {
    Some(match *event {
        Event::Refused { seat, .. } if seat == local => "refuse",
        Event::WaveCame { .. } => "wave",
        Event::StageEventBegan(StageEvent::Swarm) => "bats",
        Event::StageEventBegan(StageEvent::LooseCart) => "cart",
        Event::StageEventBegan(StageEvent::Supplies | StageEvent::Outlasted) => "blessing",
        Event::StageEventBegan(_) | Event::ImpatienceRose { .. } => "warning",
        Event::ObjectiveAdvanced { .. } | Event::StageBegan { .. } => "bell_small",
        Event::ObjectiveDone | Event::SecondaryDone => "objective",
        Event::Woke { rank: Rank::Boss, .. } | Event::BossPhase { .. } => "boss_roar",
        Event::Woke { .. } => "guardian",
        Event::BellCalled { .. } | Event::BellLanded { .. } => "bell",
        Event::ReliquaryAppeared { .. } => "blessing",
        Event::LessonBegan(_) => "page",
        Event::Pinged { subject: Subject::Enemy(..), .. } => "ping_foe",
        Event::Pinged { .. } => "ping",
        Event::Said { phrase: Phrase::Help, .. } => "ping_foe",
        Event::Said { .. } => "phrase",
        Event::Left { .. } => "room_leave",
        Event::Rejoined { .. } => "room_join",
        Event::Offered { seat, .. } if seat == local => "purchase",
        Event::Extracted => "extract",
        Event::Ended(Ending::Won) => "victory",
        Event::Ended(_) => "defeat",
        Event::Healed { seat, life } if seat == local && life >= 10.0 => "heal",
        Event::Downed { .. } => "down",
        Event::Revived { .. } => "revive",
        Event::AstralPulse { seat, .. } if seat == local => "astral",
        Event::LevelUp { seat, .. } if seat == local => "level_up",
        Event::Took { seat, card } if seat == local => match card {
            Card::Evolution { .. } | Card::Union(_) | Card::Overcharge { .. } => "evolve",
            Card::Perk(perk) if data.perks[perk].kind == PerkKind::Relic => "relic",
            Card::Upgrade(..)
            | Card::Weapon(_)
            | Card::Training { .. }
            | Card::Perk(_)
            | Card::Piece(_)
            | Card::Gold(_) => "card",
        },
        Event::Dealt { seat, deal } if seat == local => match deal {
            Deal::Anvil(_) | Deal::Altar(_) => "anvil",
            Deal::Renew => "reroll",
            Deal::Heal => "heal",
            Deal::Lock(_) | Deal::Ready => "click",
            Deal::Buy(_) | Deal::Sell(_) | Deal::BuyReroll | Deal::BuyDiscard => "buy",
        },
        _ => return None,
    })
}
