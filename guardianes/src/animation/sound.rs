//! Which sound each event makes.

use glam::{Vec2, Vec3Swizzles};

use super::noise;
use crate::{
    camera::Lens,
    data::Kind,
    game::Game,
    rules::{Card, Cause, Event, Phase},
};

/// A sound that no frame took within this many seconds is dropped.
const STALE: f32 = 0.3;
/// Seconds from the win to the first star of the results, and from each star to the next.
pub const FIRST_STAR_DELAY: f32 = 1.5;
pub const STAR_INTERVAL: f32 = 0.35;
const EARSHOT: f32 = 4.0;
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
    Warning,
    Crash,
    Glare,
    Whistle,
    Sight,
    Snipe,
    Stomp,
    Saucer,
    Kick,
    Lantern,
    Evolve,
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
            Event::Picked(_, Card::Evolution(_)) => return self.jingle(Sound::Evolve, now, 1.0),
            Event::Picked(..) => return self.jingle(Sound::Upgrade, now, 1.0),
            Event::Twisted(_) => (Sound::Glare, None),
            Event::Announced { at, .. } => (Sound::Warning, Some(at)),
            Event::Crashed { at } => (Sound::Crash, Some(at)),
            Event::Glared { at } => (Sound::Glare, Some(at)),
            // Of a shower, only what falls near him is heard coming.
            Event::Falling { at } if at.distance(game.night().nearest_cowboy(at).at) > EARSHOT => {
                return;
            }
            Event::Falling { at } => (Sound::Whistle, Some(at)),
            Event::Sighted { at } => (Sound::Sight, Some(at)),
            Event::Sniped { from, .. } => (Sound::Snipe, Some(from)),
            Event::Stomped { at } => (Sound::Stomp, Some(at)),
            Event::Seized => (Sound::Saucer, Some(game.night().girl)),
            Event::Freed => (Sound::GirlCheer, None),
            Event::Kicked { at } => (Sound::Kick, Some(at)),
            Event::Lit { at } => (Sound::Lantern, Some(at)),
            Event::LassoCracked(_) => (Sound::Ricochet, None),
            Event::Arrived { kind, at } if kind.is_boss() => (Sound::BossRoar, Some(at)),
            Event::Arrived { at, .. } => (Sound::BeamIn, Some(at)),
            Event::Fired { target: Some(_), .. } => (Sound::Shot, None),
            Event::Fired { target: None, .. } => (Sound::ShotMiss, None),
            Event::Hit { cause: Cause::Ricochet { .. }, at, .. } => (Sound::Ricochet, Some(at)),
            Event::Hit { kind, at, .. } if kind.is_boss() => (Sound::HitBoss, Some(at)),
            Event::Hit { at, .. } => (Sound::Hit, Some(at)),
            Event::Blocked { at, .. } => (Sound::HitArmour, Some(at)),
            Event::Killed { kind, at, .. } if kind.is_boss() => (Sound::DeathBoss, Some(at)),
            Event::Killed { at, .. } => (Sound::Death, Some(at)),
            Event::Attacked { kind: Kind::Spitter, at, .. } => (Sound::Spit, Some(at)),
            Event::Attacked { at, .. } => (Sound::AlienAttack, Some(at)),
            Event::GirlHurt { .. } => (Sound::GirlHurt, Some(game.night().girl)),
            // First aid heals point by point, and chimes at every fifth.
            Event::GirlHealed { life: 1 } if !game.night().life.is_multiple_of(5) => return,
            Event::GirlHealed { .. } => (Sound::Heal, None),
            Event::Charged { at } => (Sound::Dash, Some(at)),
            Event::Rescued(_) => (Sound::Heal, None),
            Event::Stunned(_) => (Sound::HitBoss, None),
            Event::Splashed => (Sound::Splat, None),
            Event::Dashed(_) => (Sound::Dash, None),
            Event::Blast { at, .. } | Event::Landed { at, .. } => (Sound::Blast, Some(at)),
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
        let in_danger = night.phase == Phase::Fighting
            && (night.life * 3 < game.data().girl.life || night.is_girl_aloft());
        if in_danger && now >= self.next_heartbeat {
            self.next_heartbeat = now + HEARTBEAT_EVERY;
            self.jingle(Sound::Heartbeat, now, 1.0);
        }
        self.now = now;
        self.queue.retain(|queued| now - queued.due < STALE);
    }

    pub fn music(&self, game: &Game) -> Option<Music> {
        let night = game.night();
        let boss = night.phase.is_live() && night.enemies.iter().any(|it| it.kind.is_boss());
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
        let won = (0u8..).zip(game.night().stars_won(game.data())).filter(|star| star.1);
        for ((star, _), pitch) in won.zip([1.0, 1.26, 1.5]) {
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
