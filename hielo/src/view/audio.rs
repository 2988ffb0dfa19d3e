//! What is heard.

use glam::Vec3;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shared::{
    asset,
    host::{Clip, Cue, Output},
};

use super::gun::GunView;
use crate::{
    data::{Find, InclusionKind, Tool},
    game::{Game, Phase},
    rules::{Event, Lesson, Place, Struck, Working},
};

macro_rules! clip {
    ($file:literal) => {{
        static BYTES: &[u8] = include_bytes!(concat!("../../assets/sounds/", $file));
        Clip(BYTES)
    }};
}

/// A merge's pitch by shade: down a scale in the key of the music.
const MERGE_PITCHES: [f32; 8] = [2.0, 2.0, 1.68, 1.5, 1.26, 1.12, 1.0, 0.75];
/// Sounds that no frame has taken yet are dropped past this many.
const MOST_WAITING: usize = 24;
/// The music darkens from this module down.
const DEEP_MODULE: usize = 3;

pub struct Audio {
    waiting: Vec<Cue>,
    /// How much the jet is on ice, on tiles or a heap, and on a vein. Each eases.
    striking: Vec3,
    lesson: Option<Lesson>,
    rng: Pcg32,
}

impl Audio {
    pub fn new(game: &Game) -> Self {
        Self {
            waiting: Vec::new(),
            striking: Vec3::ZERO,
            lesson: game.world().lesson(game.data()),
            rng: Pcg32::seed_from_u64(0),
        }
    }

    pub fn step(&mut self) {
        self.vary(clip!("step.ogg"), 1.0);
    }

    pub fn switch(&mut self) {
        self.vary(clip!("switch.ogg"), 1.0);
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        let world = game.world();
        if let Working::Jet(spray) = world.gun.working {
            let goal = match spray.struck {
                Struck::Nothing => Vec3::ZERO,
                Struck::Ice => Vec3::new(spray.ease, 1.0 - spray.ease, 0.0),
                Struck::Tile => Vec3::Y,
                Struck::Vein(_) | Struck::Crystal(_) => Vec3::Z,
            };
            self.striking = self.striking.lerp(goal, 0.2);
        }
        if std::mem::replace(&mut self.lesson, world.lesson(game.data())) != self.lesson
            && self.lesson.is_some()
        {
            self.play(clip!("prompt.ogg").into());
        }
        events.iter().for_each(|&event| self.answer(game, event));
    }

    pub fn mix(&mut self, game: &Game, gun: &GunView, output: &mut Output) {
        let (world, data) = (game.world(), game.data());
        let is_deep = world.module >= DEEP_MODULE && world.modules_done() < data.modules.len();
        let music =
            if is_deep { asset!("sounds/music_deep.ogg") } else { asset!("sounds/music.ogg") };
        output.music = music.get().map(Clip);
        output.sounds.append(&mut self.waiting);
        let openness = world.gun.openness();
        let fullness =
            1.0 - world.room(data) as f32 / (world.room(data) + world.tanks.water).max(1) as f32;
        let sprinkling = 0.6
            * f32::from(
                world.working(Tool::Sprinkler).is_some() && world.player.place == Place::Pool,
            );
        let loops = [
            (clip!("jet_thin.wav"), gun.jetting * (1.0 - openness).sqrt(), 1.1 - 0.2 * openness),
            (clip!("jet_wide.wav"), gun.jetting * openness.sqrt(), 1.15 - 0.2 * openness),
            (clip!("jet_ice.wav"), gun.jetting * self.striking.x, 1.1 - 0.15 * openness),
            (clip!("jet_splash.wav"), (gun.jetting * self.striking.y).max(sprinkling), 1.0),
            (clip!("underwater.wav"), f32::from(world.player.place == Place::Swimming), 1.0),
            (clip!("jet_vein.wav"), gun.jetting * self.striking.z, 1.0),
            (clip!("vacuum.wav"), gun.sucking, 0.6 + 0.35 * gun.sucking + 0.25 * fullness),
            (clip!("lift.wav"), world.lift.speed.min(1.0), 0.85 + 0.08 * world.lift.speed),
            (clip!("reel.wav"), f32::from(matches!(world.player.place, Place::Reeling(_))), 1.0),
        ];
        let heard = loops.into_iter().filter(|&(_, gain, _)| {
            gain > 0.02 && !matches!(game.phase(), Phase::Title | Phase::Pools | Phase::Results)
        });
        output.loops.extend(heard.map(|(clip, gain, pitch)| Cue { clip, gain, pitch, pan: 0.0 }));
    }

    fn answer(&mut self, game: &Game, event: Event) {
        let gun = &game.world().gun;
        let plain = match event {
            Event::Merged { at, shade } => {
                let pitch = MERGE_PITCHES[usize::from(shade).min(MERGE_PITCHES.len() - 1)];
                let gain = (0.15 + 0.14 * f32::from(shade)).min(1.0);
                return self.play_at(game, at, Cue { pitch, gain, ..clip!("merge.ogg").into() });
            }
            Event::Dripped { at } if self.rng.random_ratio(1, 7) => {
                let pitch = self.rng.random_range(0.8..1.35);
                return self.play_at(game, at, Cue { pitch, ..clip!("drip.ogg").into() });
            }
            Event::CutLoose { at } => return self.play_at(game, at, clip!("crack.ogg").into()),
            Event::Creaked { .. } => return self.vary(clip!("creak.ogg"), 1.0),
            Event::Shattered { at, litres } => {
                let pitch = (1.4 - litres as f32 / 2500.0).max(0.8);
                return self.play_at(game, at, Cue { pitch, ..clip!("shatter.ogg").into() });
            }
            Event::Burst { .. } => return self.vary(clip!("burst.ogg"), 1.15),
            Event::GadgetSpent { tool: Tool::Bomb, .. } => {
                return self.vary(clip!("burst.ogg"), 0.7);
            }
            Event::Deflated { at }
            | Event::GadgetSpent { tool: Tool::Sprinkler | Tool::Drain, at } => {
                return self.play_at(game, at, clip!("deflate.ogg").into());
            }
            Event::Refroze { at } if self.rng.random_ratio(1, 4) => {
                return self.play_at(game, at, clip!("refreeze.ogg").into());
            }
            Event::Drained { at } => {
                let pitch = self.rng.random_range(0.6..0.8);
                return self.play_at(game, at, Cue { pitch, ..clip!("suck.ogg").into() });
            }
            Event::CrystalSpent { .. } => return self.vary(clip!("shatter.ogg"), 1.7),
            Event::Woke { kind: InclusionKind::Heater, .. } => clip!("heater.ogg"),
            Event::Woke { kind: InclusionKind::Lantern, .. } => clip!("lantern.ogg"),
            Event::Woke { .. } => clip!("crystal.ogg"),
            Event::GadgetChanged => clip!("switch.ogg"),
            Event::Threw(Tool::Sonar) => clip!("sonar.ogg"),
            Event::Threw(Tool::Torpedo) => clip!("torpedo.ogg"),
            Event::Threw(_) => return self.vary(clip!("throw.ogg"), 1.0),
            Event::Uncovered { .. } => clip!("whole.ogg"),
            Event::Collected(Find::Object(_)) => clip!("object.ogg"),
            Event::Collected(Find::Sight(_)) => clip!("sight.ogg"),
            Event::Dived => clip!("splash.ogg"),
            Event::ChunkDropped { at } => {
                return self.play_at(game, at, clip!("vein_drop.ogg").into());
            }
            Event::Freed { at } => return self.play_at(game, at, clip!("freed.ogg").into()),
            Event::Swallowed { shade } => {
                return self.vary(clip!("suck.ogg"), 1.45 - 0.09 * f32::from(shade));
            }
            Event::WidthChanged => return self.vary(clip!("tick.ogg"), 1.3 - 0.5 * gun.openness()),
            Event::Jumped => return self.vary(clip!("jump.ogg"), 1.0),
            Event::Landed { .. } | Event::ReeledIn => return self.vary(clip!("land.ogg"), 1.0),
            Event::HoseTaut => clip!("hose_taut.ogg"),
            Event::HotTankEmptied => clip!("tank_empty.ogg"),
            Event::VacuumTankFilled => clip!("tank_full.ogg"),
            Event::CaveOpened { .. } => clip!("cave_open.ogg"),
            Event::Collected(Find::Fish(_)) => clip!("fish.ogg"),
            Event::Collected(Find::Bone(_)) => clip!("bone.ogg"),
            Event::Collected(Find::Mineral(_)) => clip!("mineral.ogg"),
            Event::Stuck(_) => clip!("clunk.ogg"),
            Event::Dropped => clip!("drop.ogg"),
            Event::NoRoom(_) | Event::Refused(_) | Event::NoCharge => clip!("refuse.ogg"),
            Event::LiftStarted => clip!("lift_start.ogg"),
            Event::LiftStopped => clip!("lift_stop.ogg"),
            Event::Sold { .. } => clip!("sale.ogg"),
            Event::Refilled => clip!("refill.ogg"),
            Event::Bought(_) | Event::BoughtTool(_) => clip!("buy.ogg"),
            Event::Mounted(_) => clip!("mount.ogg"),
            Event::LastStretch => clip!("prompt.ogg"),
            Event::ModuleDone { .. } => clip!("module_done.ogg"),
            Event::Ended => clip!("ending.ogg"),
            Event::Dripped { .. }
            | Event::Refroze { .. }
            | Event::GadgetSpent { .. }
            | Event::PoolChanged
            | Event::Asked(_) => return,
        };
        self.play(plain.into());
    }

    fn vary(&mut self, clip: Clip, pitch: f32) {
        let pitch = pitch * self.rng.random_range(0.94..1.06);
        self.play(Cue { pitch, ..clip.into() });
    }

    fn play_at(&mut self, game: &Game, at: Vec3, cue: Cue) {
        let player = &game.world().player;
        let way = at - player.eye();
        let pan = 0.7 * player.to_stick(way.normalize_or_zero())[0];
        self.play(Cue { gain: cue.gain * (3.0 / way.length()).min(1.0), pan, ..cue });
    }

    fn play(&mut self, cue: Cue) {
        if self.waiting.len() == MOST_WAITING {
            self.waiting.remove(0);
        }
        self.waiting.push(cue);
    }
}
