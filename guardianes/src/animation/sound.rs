//! Which sound each event makes.

use glam::{Vec2, Vec3Swizzles};

use super::noise;
use crate::{
    camera::Lens,
    data::Kind,
    game::Game,
    rules::{Cause, Event, Phase},
};

/// A sound that no frame took within this many seconds is dropped.
const STALE: f32 = 0.3;
/// Seconds from the win to the first star of the results, and from each star to the next.
pub const FIRST_STAR_DELAY: f32 = 1.5;
pub const STAR_INTERVAL: f32 = 0.35;
const JINGLE_TIME: f32 = 5.0;
const HEARTBEAT_EVERY: f32 = 0.9;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sound {
    Shot,
    ShotMiss,
    Hit,
    HitBoss,
    HitArmour,
    Death,
    DeathBoss,
    BeamIn,
    BossRoar,
    AlienAttack,
    GirlHurt,
    GirlCheer,
    WaveStart,
    WaveClear,
    Victory,
    Defeat,
    Star,
    Step,
    Dash,
    Ricochet,
    Spit,
    Splat,
    Pickup,
    Heal,
    Upgrade,
    Barricade,
    BarricadeBreak,
    Blast,
    Heartbeat,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Music {
    Night,
    Boss,
}

/// A sound as it should be heard.
#[derive(Debug, Clone, Copy)]
pub struct SoundCue {
    pub sound: Sound,
    pub pitch: f32,
    pub pan: f32,
}

#[derive(Default)]
pub struct Sounds {
    queue: Vec<Queued>,
    now: f32,
    queued: u32,
    next_heartbeat: f32,
    /// The music keeps quiet until then, for an ending's jingle.
    hushed_until: f32,
}

struct Queued {
    sound: Sound,
    due: f32,
    pitch: f32,
    at: Option<Vec2>,
}

impl Sounds {
    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        match event {
            Event::Won | Event::Lost => self.hushed_until = now + JINGLE_TIME,
            Event::NightBegan(_) => self.hushed_until = now,
            _ => {}
        }
        let (sound, at) = match *event {
            Event::WaveBegan(_) => return self.jingle(Sound::WaveStart, now, 1.0),
            Event::WaveCleared(_) => {
                self.jingle(Sound::WaveClear, now, 1.0);
                (Sound::GirlCheer, None)
            }
            Event::Won => return self.victory(game, now),
            Event::Lost => return self.jingle(Sound::Defeat, now, 1.0),
            Event::Upgraded(_) => return self.jingle(Sound::Upgrade, now, 1.0),
            Event::Arrived { kind: Kind::Boss, at } => (Sound::BossRoar, Some(at)),
            Event::Arrived { at, .. } => (Sound::BeamIn, Some(at)),
            Event::Fired { target: Some(_) } => (Sound::Shot, None),
            Event::Fired { target: None } => (Sound::ShotMiss, None),
            Event::Hit { cause: Cause::Ricochet { .. }, at, .. } => (Sound::Ricochet, Some(at)),
            Event::Hit { kind: Kind::Boss, at, .. } => (Sound::HitBoss, Some(at)),
            Event::Hit { at, .. } => (Sound::Hit, Some(at)),
            Event::Blocked { at, .. } => (Sound::HitArmour, Some(at)),
            Event::Killed { kind: Kind::Boss, at, .. } => (Sound::DeathBoss, Some(at)),
            Event::Killed { at, .. } => (Sound::Death, Some(at)),
            Event::Attacked { kind: Kind::Spitter, at, .. } => (Sound::Spit, Some(at)),
            Event::Attacked { at, .. } => (Sound::AlienAttack, Some(at)),
            Event::GirlHurt { .. } => (Sound::GirlHurt, Some(game.data().girl.at)),
            // First aid heals point by point, and chimes at every fifth.
            Event::GirlHealed { life: 1 } if !game.night().life.is_multiple_of(5) => return,
            Event::GirlHealed { .. } => (Sound::Heal, None),
            Event::Charged { at } => (Sound::Dash, Some(at)),
            Event::Stunned => (Sound::HitBoss, None),
            Event::Splashed => (Sound::Splat, None),
            Event::Dashed => (Sound::Dash, None),
            Event::Blast { at } => (Sound::Blast, Some(at)),
            Event::Built { .. } => (Sound::Barricade, None),
            Event::Broken { at } => (Sound::BarricadeBreak, Some(at)),
            Event::Collected { .. } | Event::CardsDealt => (Sound::Pickup, None),
            Event::NightBegan(_) => return self.queue.clear(),
            Event::Progressed | Event::Left => return,
        };
        self.vary(sound, at, now);
    }

    pub fn footstep(&mut self, now: f32) {
        self.vary(Sound::Step, None, now);
    }

    pub fn follow(&mut self, game: &Game, now: f32) {
        let night = game.night();
        let in_danger = night.phase == Phase::Fighting && night.life * 3 < game.data().girl.life;
        if in_danger && now >= self.next_heartbeat {
            self.next_heartbeat = now + HEARTBEAT_EVERY;
            self.jingle(Sound::Heartbeat, now, 1.0);
        }
        self.now = now;
        self.queue.retain(|queued| now - queued.due < STALE);
    }

    pub fn music(&self, game: &Game) -> Option<Music> {
        let night = game.night();
        let boss = night.phase.is_live() && night.enemies.iter().any(|it| it.kind == Kind::Boss);
        (self.now >= self.hushed_until).then_some(if boss { Music::Boss } else { Music::Night })
    }

    pub fn take(&mut self, lens: &Lens) -> Vec<SoundCue> {
        let pan = |at: Vec2| 0.7 * (at - lens.eye.xz()).normalize_or_zero().dot(lens.right().xz());
        let due = self.queue.extract_if(.., |queued| queued.due <= self.now);
        due.map(|Queued { sound, pitch, at, .. }| SoundCue {
            sound,
            pitch,
            pan: at.map_or(0.0, pan),
        })
        .collect()
    }

    fn victory(&mut self, game: &Game, now: f32) {
        self.jingle(Sound::Victory, now, 1.0);
        self.jingle(Sound::GirlCheer, now + 0.4, 1.0);
        for (star, pitch) in (0..game.night().stars(game.data())).zip([1.0, 1.26, 1.5]) {
            self.jingle(
                Sound::Star,
                now + FIRST_STAR_DELAY + STAR_INTERVAL * f32::from(star),
                pitch,
            );
        }
    }

    /// Music-like sounds keep their pitch.
    fn jingle(&mut self, sound: Sound, due: f32, pitch: f32) {
        self.queue.push(Queued { sound, due, pitch, at: None });
    }

    fn vary(&mut self, sound: Sound, at: Option<Vec2>, due: f32) {
        self.queued = self.queued.wrapping_add(1);
        self.queue.push(Queued { sound, due, pitch: 0.94 + 0.12 * noise(self.queued, 0), at });
    }
}
