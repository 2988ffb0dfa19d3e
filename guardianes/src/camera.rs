//! The camera behind the cowboy, or above two. It moves once a tick, and frames blend between two ticks.

use std::f32::consts::{PI, TAU};

use glam::{Mat4, Vec2, Vec2Swizzles, Vec3, Vec3Swizzles};
use shared::input::Controls;

use crate::{
    controls::{Action, SCHEME},
    data::{Arena, DT},
    game::Game,
    rules::{Mode, Night, Phase, Who},
};

const DISTANCE: f32 = 8.0;
const PITCH: f32 = 0.49;
/// Outside the five waves its distance and pitch are between these, the farther the larger the crowd.
const CLOSE: (f32, f32) = (12.5, 0.76);
const FAR: (f32, f32) = (19.0, 0.92);
/// The crowd that takes it all the way out, and what a boss or a saucer counts for.
const FULL_CROWD: f32 = 16.0;
const LARGE_ENEMY: f32 = 7.0;
/// Shares of the way a second. It comes back in slowly, or it would pump with every squad.
const PULL_BACK: f32 = 0.45;
const CLOSE_IN: f32 = 0.07;
/// There it does not swing to the girl, which would turn the keys askew to the walls. It leans this
/// share of the way to her, and at most so far.
const LEAN: f32 = 0.35;
const LONGEST_LEAN: f32 = 3.0;
/// Radians for each mouse count, and each second of a full stick.
const MOUSE_TURN: f32 = 0.005;
const STICK_TURN: f32 = 2.8;
/// After this many seconds without steering, the camera looks for the girl.
const PATIENCE: f32 = 0.9;
/// It then keeps her within this angle of straight ahead.
const GIRL_ANGLE: f32 = 0.42;
/// The share of the screen's width and height that two cowboys and the girl are kept in.
const PAIR_FRAME: Vec2 = Vec2::new(0.84, 0.66);
/// The floor that shows beyond each of them, and the camera's least distance.
const PAIR_ROOM: f32 = 1.0;
const PAIR_DISTANCE: f32 = 15.0;

/// Where the camera stands, as an orbit round a point.
#[derive(Debug, Clone, Copy, PartialEq)]
struct Orbit {
    centre: Vec3,
    /// 0 looks along +Z, and more turns left.
    yaw: f32,
    pitch: f32,
    distance: f32,
    /// How far it looks above the centre, in radians.
    tilt: f32,
    /// From 0 in play to 1 for a portrait beside a menu.
    portrait: f32,
    /// How far up an upright screen the portrait must go to clear its menu, in radians.
    rise: f32,
    /// It stands back until this much floor shows to each side of the centre, and before and behind.
    spread: Vec2,
}

impl Orbit {
    fn towards(self, goal: Self, share: f32) -> Self {
        let mix = |from: f32, to: f32| from + (to - from) * share;
        Self {
            centre: self.centre.lerp(goal.centre, share),
            yaw: self.yaw + shortest_turn(self.yaw, goal.yaw) * share,
            pitch: mix(self.pitch, goal.pitch),
            distance: mix(self.distance, goal.distance),
            tilt: mix(self.tilt, goal.tilt),
            portrait: mix(self.portrait, goal.portrait),
            rise: mix(self.rise, goal.rise),
            spread: self.spread.lerp(goal.spread, share),
        }
    }

    /// The least distance that shows all of the spread. `slopes` are those of the frame's edges.
    fn distance_to_fit(self, pitch: f32, slopes: Vec2) -> f32 {
        // The near corners are the last to come in.
        let near = Vec2::from_angle(pitch) * self.spread.y;
        near.x + (self.spread.x / slopes.x).max(near.y / slopes.y)
    }
}

#[derive(Debug, Clone)]
pub struct Camera {
    before: Orbit,
    now: Orbit,
    /// The yaw that the player has chosen.
    yaw: f32,
    stick_turn: f32,
    unsteered_for: f32,
    /// From 0 at [`CLOSE`] to 1 at [`FAR`].
    pulled_back: f32,
    /// 1 is the usual speed.
    pub turn_speed: f32,
    pub finds_girl: bool,
}

impl Camera {
    pub fn new(game: &Game) -> Self {
        let pulled_back = crowding(game.night());
        let now = framing(game, 0.0, pulled_back, true);
        Self {
            before: now,
            now,
            yaw: 0.0,
            stick_turn: 0.0,
            unsteered_for: 0.0,
            pulled_back,
            turn_speed: 1.0,
            finds_girl: true,
        }
    }

    /// Takes one tick's mouse, drag and right stick. Two players do not steer: a turn by one would
    /// send the other astray.
    pub fn steer(&mut self, controls: &Controls) {
        let stick = controls.value(Action::TurnRight) - controls.value(Action::TurnLeft);
        self.stick_turn = stick * STICK_TURN * self.turn_speed * DT;
        // Frames have shown the mouse's turn already, as `pending_look`, so it is not blended.
        self.turn(controls.look[0] * MOUSE_TURN * self.turn_speed);
        if stick != 0.0 || controls.look[0] != 0.0 || controls.stick(SCHEME.walk) != [0.0; 2] {
            self.unsteered_for = 0.0;
        }
    }

    pub fn yaw(&self) -> f32 {
        self.yaw
    }

    /// Turns back to where a night starts.
    pub fn reset(&mut self) {
        self.yaw = 0.0;
    }

    /// Moves on by one tick.
    pub fn follow(&mut self, game: &Game) {
        self.unsteered_for += DT;
        let may_swing =
            self.finds_girl && game.night().mode == Mode::Story && game.players().is_one();
        if may_swing && self.unsteered_for > PATIENCE && !game.in_menu() {
            self.find_girl(game);
        }
        self.before = self.now;
        let stick_turn = std::mem::take(&mut self.stick_turn);
        self.turn(stick_turn);
        self.pulled_back +=
            (crowding(game.night()) - self.pulled_back).clamp(-CLOSE_IN * DT, PULL_BACK * DT);
        let goal = framing(game, self.yaw, self.pulled_back, self.finds_girl);
        let gliding = goal.portrait > 0.0 || self.now.portrait > 0.02;
        self.now = self.now.towards(goal, DT * if gliding { 4.0 } else { 11.0 });
    }

    /// The way that it faces, along the floor.
    pub fn ahead(&self) -> Vec2 {
        heading(self.yaw)
    }

    /// The view for one frame, on a screen `aspect` times as wide as tall.
    pub fn lens(&self, blend: f32, pending_look: f32, aspect: f32) -> Lens {
        let mut orbit = self.before.towards(self.now, blend);
        orbit.yaw -= pending_look * MOUSE_TURN * self.turn_speed * (1.0 - orbit.portrait);
        let upright = ((1.3 - aspect) / 0.8).clamp(0.0, 1.0);
        let fov = (54.0 + 32.0 * upright - 12.0 * orbit.portrait).to_radians();
        let pitch = orbit.pitch + 0.12 * upright * (1.0 - orbit.portrait);
        let slopes = Vec2::new(aspect, 1.0) * libm::tanf(fov / 2.0) * PAIR_FRAME;
        let distance = orbit.distance.max(orbit.distance_to_fit(pitch, slopes));
        let eye = orbit.centre - direction(orbit.yaw, -pitch) * distance;
        // A menu takes the left of a wide screen, and the bottom of an upright one.
        let (aside, above) = if aspect >= 1.0 { (0.26, 0.0) } else { (0.0, orbit.rise) };
        let yaw = orbit.yaw + aside * orbit.portrait * (aspect / 1.78).min(1.0);
        let forward = direction(yaw, orbit.tilt + 0.5 * (pitch - orbit.pitch) - pitch - above);
        Lens { eye, forward, fov, aspect }
    }

    fn turn(&mut self, rightwards: f32) {
        self.yaw -= rightwards;
        self.now.yaw -= rightwards;
    }

    fn find_girl(&mut self, game: &Game) {
        let to_girl = game.night().girl - game.night().cowboys[Who::First].at;
        let from_eye = to_girl + heading(self.yaw) * DISTANCE * 0.45;
        let off = shortest_turn(self.yaw, yaw_of(from_eye));
        self.yaw += (off - off.clamp(-GIRL_ANGLE, GIRL_ANGLE)).clamp(-0.7, 0.7) * 2.2 * DT;
    }
}

/// How full the field is, from 0 to 1.
fn crowding(night: &Night) -> f32 {
    let sizes =
        night.enemies.iter().map(|enemy| match enemy.kind.is_boss() || enemy.kind.flies() {
            true => LARGE_ENEMY,
            false => 1.0,
        });
    (sizes.sum::<f32>() / FULL_CROWD).min(1.0)
}

/// Where the camera would like to be.
fn framing(game: &Game, yaw: f32, pulled_back: f32, leans: bool) -> Orbit {
    let (night, girl) = (game.night(), game.night().girl);
    // The cowboy poses on the left of the girl, so the pair's middle is a little to that side.
    // A second one poses on her right.
    let (aside, room) = if game.players().is_one() { (0.55, 0.0) } else { (0.0, 1.6) };
    let (pair, him) = (girl - heading(yaw).perp() * aside, night.cowboys[Who::First].at);
    let portrait = |height, pitch, distance: f32, rise| Orbit {
        centre: lift(pair, height),
        yaw,
        pitch,
        distance: distance + room,
        tilt: 0.04,
        portrait: 1.0,
        rise,
        spread: Vec2::ZERO,
    };
    let lean = ((girl - him) * LEAN).clamp_length_max(LONGEST_LEAN);
    match night.phase {
        _ if game.at_title() => portrait(1.1, 0.09, 6.6, 0.04),
        Phase::Won => portrait(1.2, 0.1, 6.8, 0.3),
        Phase::Lost if night.is_girl_aloft() => portrait(2.6, 0.25, 10.0, 0.2),
        Phase::Lost => portrait(0.7, 0.4, 7.2, 0.14),
        _ if !game.players().is_one() => framing_of_two(night, yaw, pulled_back),
        _ if night.mode != Mode::Story => Orbit {
            centre: lift(him + lean * f32::from(leans), 1.0),
            yaw,
            pitch: CLOSE.1 + (FAR.1 - CLOSE.1) * pulled_back,
            distance: CLOSE.0 + (FAR.0 - CLOSE.0) * pulled_back,
            tilt: 0.09 * (1.0 - pulled_back),
            portrait: 0.0,
            rise: 0.0,
            spread: Vec2::ZERO,
        },
        Phase::Ready | Phase::Fighting | Phase::Resting(_) | Phase::Choosing(_) => {
            let centre = lift(him, 1.2);
            Orbit {
                centre,
                yaw,
                pitch: PITCH,
                distance: DISTANCE,
                tilt: 0.18,
                portrait: 0.0,
                rise: 0.0,
                spread: Vec2::ZERO,
            }
        }
    }
}

/// Over the middle of the two and the girl, with all three in view.
fn framing_of_two(night: &Night, yaw: f32, pulled_back: f32) -> Orbit {
    let places = night.cowboys.iter().map(|cowboy| cowboy.at);
    let (least, most) =
        places.fold((night.girl, night.girl), |(least, most), at| (least.min(at), most.max(at)));
    Orbit {
        centre: lift(least.midpoint(most), 1.0),
        yaw,
        pitch: FAR.1,
        distance: PAIR_DISTANCE + (FAR.0 - PAIR_DISTANCE) * pulled_back,
        tilt: 0.0,
        portrait: 0.0,
        rise: 0.0,
        spread: (most - least) / 2.0 + PAIR_ROOM,
    }
}

/// The camera of one frame.
#[derive(Debug, Clone, Copy)]
pub struct Lens {
    pub eye: Vec3,
    pub forward: Vec3,
    /// From the bottom of the screen to its top, in radians.
    pub fov: f32,
    pub aspect: f32,
}

impl Lens {
    pub fn right(&self) -> Vec3 {
        self.forward.cross(Vec3::Y).normalize()
    }

    pub fn up(&self) -> Vec3 {
        self.right().cross(self.forward)
    }

    /// Where a point shows, from -1 to 1 rightwards and upwards. `None` behind the camera.
    pub fn project(&self, point: Vec3) -> Option<Vec2> {
        let seen = Mat4::look_to_rh(self.eye, self.forward, Vec3::Y).transform_point3(point);
        let half_height = -seen.z * libm::tanf(self.fov / 2.0);
        (seen.z < -0.1).then(|| seen.xy() / Vec2::new(half_height * self.aspect, half_height))
    }

    /// Whether the arena's cube with this index would cover any of a figure standing at `at`.
    pub fn is_blocked_by(&self, arena: &Arena, index: usize, at: Vec2) -> bool {
        const STEPS: u8 = 24;
        let (cube, reach) = (arena.cubes[index], arena.cube_size / 2.0);
        (1..=STEPS).any(|step| {
            let point = lift(at, 0.0).lerp(self.eye, f32::from(step) / f32::from(STEPS));
            let beyond = (cube.local(point.xz()).abs() - reach).max(Vec2::ZERO);
            let is_behind = (cube.at - at).dot(self.forward.xz()) < 0.0;
            is_behind && point.y < arena.cube_height + 0.3 && beyond.length() < 0.6
        })
    }
}

/// A point of the floor, at a height.
pub fn lift(point: Vec2, height: f32) -> Vec3 {
    Vec3::new(point.x, height, point.y)
}

/// The turn about Y that makes a figure face this way.
pub fn yaw_of(way: Vec2) -> f32 {
    libm::atan2f(way.x, way.y)
}

pub fn heading(yaw: f32) -> Vec2 {
    Vec2::from_angle(yaw).yx()
}

pub fn shortest_turn(from: f32, to: f32) -> f32 {
    (to - from + PI).rem_euclid(TAU) - PI
}

fn direction(yaw: f32, elevation: f32) -> Vec3 {
    let tilt = Vec2::from_angle(elevation);
    lift(heading(yaw) * tilt.x, tilt.y)
}
