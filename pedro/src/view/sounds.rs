//! Which sound answers each event, and which music plays.

use glam::Vec2;
use shared::{
    asset,
    host::{Clip, Cue, Output},
};

use crate::{
    data::{DoorKind, EnemyKind, Material, Move},
    game::{Game, Phase, Tale},
    level::Rect,
    paint::pen::noise,
    rules::{Boost, Event, Run, Status},
};

macro_rules! clip {
    ($name:literal) => {
        Clip(include_bytes!(concat!("../../assets/sounds/", $name, ".ogg")))
    };
}

const SLIDE: Clip = Clip(include_bytes!("../../assets/sounds/wall_slide.wav"));
/// Steps of the scale that the music is in, for the hits of a combo.
const COMBO_PITCHES: [f32; 6] = [1.0, 1.19, 1.33, 1.5, 1.78, 2.0];
/// In tiles. Nothing further from Pedro is heard.
const EARSHOT: Vec2 = Vec2::new(13.0, 7.0);
/// The quiet music starts this many tiles before a stealth zone, and outlasts it by these ticks.
const HUSH_FROM: f32 = 5.0;
const HUSH_LINGERS: u32 = 100;
const MOST_WAITING: usize = 24;

#[derive(Default)]
pub struct Sounds {
    waiting: Vec<Cue>,
    count: i32,
    hush_left: u32,
}

impl Sounds {
    pub fn tick(&mut self, run: &Run) {
        let reach = run.pedro.body.area();
        let reach = Rect::around(reach.centre(), Vec2::new(HUSH_FROM, 1.0));
        let is_sneaking = run.level.stealth_zones.iter().any(|zone| zone.overlaps(reach));
        self.hush_left = if is_sneaking { HUSH_LINGERS } else { self.hush_left.saturating_sub(1) };
    }

    fn push(&mut self, cue: Cue) {
        if self.waiting.len() == MOST_WAITING {
            self.waiting.remove(0);
        }
        self.waiting.push(cue);
    }

    fn varied(&mut self, clip: Clip) -> Cue {
        self.count = self.count.wrapping_add(1);
        Cue { pitch: 0.94 + 0.12 * noise(self.count, 5), ..clip.into() }
    }

    fn play(&mut self, clip: Clip) {
        let cue = self.varied(clip);
        self.push(cue);
    }

    fn play_at(&mut self, clip: Clip, at: Vec2, run: &Run) {
        let offset = (at - run.pedro.body.feet()) / EARSHOT;
        if offset.abs().max_element() < 1.0 && run.cover_at(at - Vec2::Y * 0.1).is_none() {
            let cue = self.varied(clip);
            self.push(Cue { gain: 1.0 - offset.x.abs() * 0.6, pan: offset.x * 0.7, ..cue });
        }
    }

    pub fn step(&mut self) {
        self.play(clip!("step"));
    }

    pub fn stamp_rank(&mut self) {
        self.push(clip!("rank").into());
    }

    pub fn observe(&mut self, event: &Event, run: &Run) {
        match *event {
            Event::Jumped => self.play(clip!("jump")),
            Event::WallJumped(_) => self.play(clip!("wall_jump")),
            Event::Landed { .. } => self.play(clip!("land")),
            Event::Rolled => self.play(clip!("roll")),
            Event::Swung(_) => self.play(clip!("swing")),
            Event::Smashed { kind, at, .. } => self.play_at(smash(kind.material()), at, run),
            Event::Launched { at } => self.play_at(clip!("trolley"), at, run),
            Event::WallBroken { .. } => self.play(clip!("wall_break")),
            Event::Felled { at, .. } => {
                self.play(clip!("hit"));
                self.play_at(clip!("enemy_down"), at, run);
            }
            Event::Clanged { at } => self.play_at(clip!("clang"), at, run),
            Event::Combo(hits) if hits > 1 => {
                let pitch = COMBO_PITCHES[usize::from(hits - 2) % COMBO_PITCHES.len()];
                self.push(Cue { pitch, ..clip!("combo").into() });
            }
            Event::Alerted { kind, at } => self.play_at(alert(kind), at, run),
            Event::LookedAway { at } => self.play_at(clip!("suspicious"), at, run),
            Event::Charging { at } => self.play_at(clip!("pulse_charge"), at, run),
            Event::Fired { at } => self.play_at(clip!("pulse"), at, run),
            Event::Bounced { .. } | Event::Boosted(Boost::Pad) => self.play(clip!("boing")),
            Event::Boosted(Boost::Scanner) => self.play(clip!("magnet")),
            Event::Boosted(Boost::Skin) => self.play(clip!("squelch")),
            Event::Boosted(Boost::Beam) | Event::Gripped => self.play(clip!("beam")),
            Event::Mounted => self.play(clip!("trolley")),
            Event::Dismounted => self.play(clip!("smash_metal")),
            Event::Missed => self.play(clip!("miss")),
            Event::Hid => self.play(clip!("rustle")),
            Event::Noise { .. } => self.play(clip!("suspicious")),
            Event::BossWarned(Move::Rest | Move::Retreat) => self.play(clip!("swing")),
            Event::BossWarned(_) => self.play(clip!("boss_warning")),
            Event::BossActed(Move::Charge) => self.play(clip!("roll")),
            Event::BossActed(Move::Leap) => self.play(clip!("jump")),
            Event::BossActed(_) => self.play(clip!("pulse")),
            Event::BossHurt { .. } | Event::BossBeaten { .. } => {
                self.play(clip!("wall_break"));
                self.play(clip!("enemy_down"));
            }
            Event::Hurt => self.play(clip!("hurt")),
            Event::Started
            | Event::ZoneOpened(_)
            | Event::Restless
            | Event::Captured
            | Event::OutOfLives
            | Event::KeyTaken { .. }
            | Event::Unlocked { .. }
            | Event::Locked { .. }
            | Event::HatFound { .. }
            | Event::Entered(_)
            | Event::TideRose
            | Event::BellRang
            | Event::AlarmRaised
            | Event::BossOpened
            | Event::Finished
            | Event::PageTurned => {
                self.waiting.extend(jingle(event).filter(|_| self.waiting.len() < MOST_WAITING))
            }
            Event::Combo(_) | Event::Arrived(_) | Event::PutBack | Event::Asked(_) => {}
        }
    }

    pub fn output(&mut self, game: &Game, is_paused: bool) -> Output {
        let run = game.run();
        let music = match game.phase() {
            Phase::Playing if self.hush_left > 0 && run.alarm == 0 => {
                Some(asset!("sounds/music_stealth.ogg"))
            }
            Phase::Playing => Some(asset!("sounds/music_action.ogg")),
            Phase::Tale { tale: Tale::Ending, .. } => Some(asset!("sounds/music_ending.ogg")),
            Phase::Results(_) => None,
            Phase::Title
            | Phase::Tale { .. }
            | Phase::Wards
            | Phase::Ward(_)
            | Phase::Maps { .. }
            | Phase::Wardrobe => Some(asset!("sounds/music_title.ogg")),
        };
        let music = music.and_then(|file| file.get()).map(Clip);
        let is_live = game.phase() == Phase::Playing && run.status == Status::Playing && !is_paused;
        let loops =
            run.pedro.sliding.filter(|_| is_live).map(|_| SLIDE.into()).into_iter().collect();
        Output { music, sounds: std::mem::take(&mut self.waiting), loops, ..Output::default() }
    }
}

/// Sounds with a tune, which keep their pitch.
fn jingle(event: &Event) -> Option<Cue> {
    let clip = match event {
        Event::Started => clip!("level_start"),
        Event::ZoneOpened(_) => clip!("reveal"),
        Event::AlarmRaised | Event::TideRose => clip!("siren"),
        Event::BellRang => clip!("bell"),
        Event::BossOpened => clip!("boss_open"),
        Event::Restless => clip!("warning"),
        Event::Captured => clip!("captured"),
        Event::OutOfLives => clip!("lose"),
        Event::KeyTaken { .. } => clip!("key"),
        Event::Unlocked { .. } => clip!("unlock"),
        Event::Locked { .. } => clip!("locked"),
        Event::HatFound { .. } => clip!("hat"),
        Event::Entered(DoorKind::Lift) => clip!("lift"),
        Event::Entered(_) => clip!("door"),
        Event::Finished => clip!("level_clear"),
        Event::PageTurned => clip!("page"),
        _ => return None,
    };
    Some(clip.into())
}

fn smash(material: Material) -> Clip {
    match material {
        Material::Wood => clip!("smash_wood"),
        Material::Glass => clip!("smash_glass"),
        Material::Metal => clip!("smash_metal"),
    }
}

fn alert(kind: EnemyKind) -> Clip {
    match kind {
        EnemyKind::Staff | EnemyKind::Guard => clip!("alert"),
        EnemyKind::Reptilian => clip!("alert_reptile"),
        EnemyKind::Alien => clip!("alert_alien"),
    }
}
