//! What is seen and heard, as plain data: the view only has to draw a [`Picture`].
//!
//! Everything moves with the ticks, never with the frames. So a pause freezes it, and the same
//! match gives the same picture at any frame rate.

mod aliens;
mod cover;
mod effects;
mod glow;
mod heroes;
mod light;
mod marks;
pub(crate) mod motion;
mod pose;
mod props;
mod sound;
mod warnings;

use glam::{Affine3A, Vec2, Vec3, Vec4};
use shared::host::Frame;

pub(crate) use self::aliens::chest;
pub use self::glow::{Glow, GlowVertex, Glows, Shape, colour};
pub use self::motion::noise;
pub use self::pose::{Joint, Pose};
pub(crate) use self::sound::{FIRST_STAR_DELAY, STAR_INTERVAL};
pub use self::sound::{Music, Sound, SoundCue};
use crate::{
    camera::{Camera, Lens},
    controls::{FIND_GIRL, TURN_SPEED},
    data::{Kind, Ticks},
    game::Game,
    rules::{Event, Prize, Who},
};

/// The desert lies this far below the arena's floor.
pub const DISC_HEIGHT: f32 = 0.5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Model {
    Cowboy(Who),
    Cowgirl,
    Enemy(Kind),
    Heart,
    Bullets,
    Snowflake,
    Spit,
    Barricade,
    Block,
    Bale,
    Keg,
    Lantern,
    Mound,
    Meteor,
    Bomb,
    Ufo,
    Cactus,
    Rock,
    Mesa,
}

impl From<Prize> for Model {
    fn from(prize: Prize) -> Self {
        match prize {
            Prize::Heart => Self::Heart,
            Prize::Bullets => Self::Bullets,
            Prize::Snowflake => Self::Snowflake,
        }
    }
}

/// A model, placed and posed.
#[derive(Debug, Clone)]
pub struct Figure {
    pub model: Model,
    pub place: Affine3A,
    pub pose: Pose,
    /// A colour that it glows with, and how much of its own that replaces.
    pub tint: Vec4,
}

impl Figure {
    fn new(model: Model, place: Affine3A) -> Self {
        Self { model, place, pose: Pose::default(), tint: Vec4::ZERO }
    }
}

/// One frame.
pub struct Picture {
    pub lens: Lens,
    pub figures: Vec<Figure>,
    pub glows: Glows,
    /// Placed from each cowboy's muzzle, which only the model can locate.
    pub muzzle_flashes: [Vec<Glow>; 2],
    /// The muzzle's light on the figures: its place and strength.
    pub flash_light: Vec4,
    /// The floor's colour, and how strongly the two lamps light it.
    pub floor: Vec4,
    /// Where the floor's star is.
    pub badge: Vec2,
}

/// What every animated part needs to draw itself.
struct Moment<'a> {
    game: &'a Game,
    /// In seconds.
    now: f32,
    blend: f32,
    /// 1, or less for a player who has turned flashes off.
    flash: f32,
}

/// Follows the game tick by tick, and gives the picture and the sounds of any frame.
pub struct Animator {
    pub camera: Camera,
    clock: Ticks,
    heroes: heroes::Heroes,
    aliens: aliens::Aliens,
    props: props::Props,
    cover: cover::Cover,
    light: light::Light,
    effects: effects::Effects,
    sounds: sound::Sounds,
}

impl Animator {
    pub fn new(game: &Game) -> Self {
        Self {
            camera: Camera::new(game),
            clock: Ticks::ZERO,
            heroes: heroes::Heroes::new(game),
            aliens: aliens::Aliens::new(game),
            props: props::Props::new(game),
            cover: cover::Cover::default(),
            light: light::Light::new(game),
            effects: effects::Effects::default(),
            sounds: sound::Sounds::default(),
        }
    }

    /// Takes one tick.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.clock.0 += 1;
        let now = self.clock.seconds();
        for event in events {
            if let Event::NightBegan(_) = event {
                self.camera.reset();
                self.heroes = heroes::Heroes::new(game);
                self.aliens = aliens::Aliens::new(game);
                self.effects = effects::Effects::default();
                self.props = props::Props::new(game);
            }
            self.heroes.react(event, game, now);
            self.cover.react(event, now);
            self.aliens.react(event, game, now);
            self.effects.react(event, game, now);
            self.sounds.react(event, game, now);
        }
        self.camera.follow(game);
        for boot in self.heroes.follow(game, self.camera.yaw(), now) {
            self.sounds.footstep(now);
            self.effects.dust(boot, now);
        }
        self.aliens.follow(game, self.camera.yaw(), now);
        self.cover.follow(game, &self.camera);
        self.light.follow(game);
        self.effects.expire(now);
        self.sounds.follow(game, now);
    }

    pub fn picture(&mut self, game: &Game, frame: &Frame, aspect: f32) -> Picture {
        self.camera.turn_speed = frame.options.number(&TURN_SPEED) as f32 / 100.0;
        self.camera.finds_girl = frame.options.is_on(&FIND_GIRL);
        let now = self.clock.seconds() + Ticks(1).seconds() * frame.blend;
        let flash = if frame.flashes { 1.0 } else { 0.3 };
        let moment = Moment { game, now, blend: frame.blend, flash };
        let look = if game.players().is_one() { frame.pending_look[0] } else { 0.0 };
        let mut lens = self.camera.lens(frame.blend, look, aspect);
        if frame.shakes {
            let wobble = Vec3::new((now * 71.0).sin(), (now * 89.0).cos(), (now * 53.0).sin());
            lens.eye += wobble * self.effects.shake(now);
        }
        let mut picture = Picture {
            lens,
            figures: Vec::new(),
            glows: Glows::facing(&lens),
            muzzle_flashes: Default::default(),
            flash_light: Vec4::ZERO,
            floor: self.light.floor(),
            badge: game.night().girl_s_place(game.data()),
        };
        let at = |&who: &Who| self.heroes.cowboy_at(who, frame.blend);
        let cowboys: Vec<_> = game.players().all().iter().map(at).collect();
        marks::draw(&moment, &cowboys, &mut picture.glows);
        warnings::draw(&moment, &mut picture);
        self.light.draw(&moment, &cowboys, &mut picture);
        self.cover.draw(&moment, &mut picture);
        self.heroes.draw(&moment, &mut picture);
        self.aliens.draw(&moment, &mut picture);
        self.props.draw(&moment, &mut picture);
        self.effects.draw(&moment, &mut picture.glows);
        picture
    }

    pub fn music(&self, game: &Game) -> Option<Music> {
        self.sounds.music(game)
    }

    /// The sounds that have started since the last call.
    pub fn take_sounds(&mut self, lens: &Lens) -> Vec<SoundCue> {
        self.sounds.take(lens)
    }
}
