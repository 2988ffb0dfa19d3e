//! The aliens, living and lately dead.

use std::f32::consts::PI;

use glam::{Affine3A, Quat, Vec2, Vec3, Vec4};

use super::{
    Figure, Glows, Joint, Model, Moment, Picture, Pose, colour,
    heroes::dizzy_stars,
    light::shade,
    motion::{LONG_AGO, Track, arch, ease_out, fade, noise, spring, stand, stretch},
};
use crate::{
    camera::{heading, lift, yaw_of},
    data::{Attack, DT, Kind},
    game::Game,
    rules::{Activity, Enemy, EnemyId, Event, Phase},
};

pub const BOSS_SCALE: Vec3 = Vec3::new(1.72, 1.34, 1.72);
const BOSS_GLOW: Vec3 = Vec3::new(0.45, 0.0, 0.02);
/// From the last hit until the body pops.
pub const DEATH_TIME: f32 = 0.42;
/// How far a dying alien is knocked back.
pub const KNOCK_BACK: f32 = 1.1;
/// About the middle of an unscaled alien.
const BELLY: f32 = 0.6;
/// How high a saucer flies before its beam is on and afterwards, and how high the mothership does.
const CRUISING: f32 = 5.6;
const HOVERING: f32 = 3.9;
const MOTHERSHIP_HEIGHT: f32 = 2.8;
const LEAP_HEIGHT: f32 = 4.0;

pub struct Aliens {
    /// One for each of the night's enemies, in their order.
    actors: Vec<Actor>,
    dying: Vec<Dying>,
}

struct Actor {
    id: EnemyId,
    track: Track,
    height: f32,
    stride: f32,
    hit_at: f32,
    struck_at: f32,
}

struct Dying {
    kind: Kind,
    at: Vec2,
    away: Vec2,
    since: f32,
}

impl Aliens {
    pub fn new(game: &Game) -> Self {
        let mut actors: Vec<_> = game.night().enemies.iter().map(Actor::new).collect();
        if game.night().phase == Phase::Lost {
            let pairs = actors.iter_mut().zip(&game.night().enemies).enumerate();
            for (place, (actor, _)) in pairs.filter(|(_, (_, enemy))| joins_chorus(enemy, game)) {
                actor.track = Track::new(chorus_line(place, game, 0.0), PI);
            }
        }
        Self { actors, dying: Vec::new() }
    }

    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        match *event {
            Event::Hit { id, .. } => self.with(id, |actor| actor.hit_at = now),
            Event::Attacked { id, .. } => self.with(id, |actor| actor.struck_at = now),
            Event::Killed { id, kind, at } => {
                self.actors.retain(|actor| actor.id != id);
                let away = (at - game.night().nearest_cowboy(at).at).normalize_or(Vec2::Y);
                self.dying.push(Dying { kind, at, away, since: now });
            }
            _ => {}
        }
    }

    pub fn follow(&mut self, game: &Game, camera_yaw: f32, now: f32) {
        let enemies = &game.night().enemies;
        self.actors.extend(enemies.iter().skip(self.actors.len()).map(Actor::new));
        for (place, (actor, enemy)) in self.actors.iter_mut().zip(enemies).enumerate() {
            actor.height += (altitude(enemy) - actor.height) * 4.0 * DT;
            if game.night().phase == Phase::Lost && joins_chorus(enemy, game) {
                let mark = chorus_line(place, game, camera_yaw);
                actor.track.follow(
                    actor.track.at(1.0).move_towards(mark, 6.0 * DT),
                    camera_yaw + PI,
                    6.0,
                );
            } else {
                actor.track.follow(enemy.at, yaw_of(enemy.facing), 14.0);
            }
            let short_legs = if enemy.kind.is_boss() { 8.0 } else { 7.0 };
            actor.stride += actor.track.velocity().length().min(2.6) * short_legs * DT;
        }
        self.dying.retain(|dying| now - dying.since < DEATH_TIME);
    }

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        for (actor, enemy) in self.actors.iter().zip(&moment.game.night().enemies) {
            picture.figures.push(actor.figure(enemy, moment));
            let at = actor.track.at(moment.blend);
            actor.draw_lights(enemy, moment, &mut picture.glows);
            if enemy.kind.is_boss() {
                let throb = 0.8 + 0.2 * (moment.now * 4.0).sin();
                picture.glows.pool(at, 3.0, colour::RED * 0.2 * throb);
                picture.glows.ring(at, 1.35, 0.1, colour::RED * 0.7 * throb);
                picture.glows.soft(lift(at, 1.1), 2.1, colour::RED * 0.09 * throb);
            }
            if matches!(enemy.activity, Activity::Dizzy(_)) && !moment.game.in_menu() {
                dizzy_stars(lift(at, 1.35 * size(enemy.kind).y), moment.now, &mut picture.glows);
            }
        }
        picture.figures.extend(self.dying.iter().map(|dying| dying.figure(moment)));
    }

    fn with(&mut self, id: EnemyId, change: impl FnOnce(&mut Actor)) {
        if let Some(actor) = self.actors.iter_mut().find(|actor| actor.id == id) {
            change(actor);
        }
    }
}

impl Actor {
    fn new(enemy: &Enemy) -> Self {
        Self {
            id: enemy.id,
            track: Track::new(enemy.at, yaw_of(enemy.facing)),
            height: altitude(enemy),
            stride: noise(enemy.id.0, 0) * 2.0 * PI,
            hit_at: LONG_AGO,
            struck_at: LONG_AGO,
        }
    }

    /// A saucer's beam, a mound's ring, and eyes in the dark.
    fn draw_lights(&self, enemy: &Enemy, moment: &Moment, glows: &mut Glows) {
        let at = self.track.at(moment.blend);
        if enemy.has_girl() {
            let ends = [lift(at, self.height), lift(at, 0.0)];
            glows.beam(ends, 1.3, [colour::GREEN * 0.35, colour::GREEN * 0.12]);
            glows.pool(at, 2.0, colour::GREEN * 0.2);
        } else if enemy.is_buried {
            let pulse = (moment.now * 1.5).fract();
            glows.ring(at, 0.6 + 0.6 * pulse, 0.08, colour::GOLD * 0.6 * (1.0 - pulse));
        }
        let darkness = shade(at, 1.0, moment.game).w;
        if darkness > 0.0 && enemy.is_solid(moment.game.data()) {
            for side in [-0.16, 0.16] {
                let eye = lift(at + enemy.facing * 0.3 + enemy.facing.perp() * side, 0.8);
                glows.soft(glows.in_front(eye, 0.6), 0.2, colour::WHITE * 0.7 * darkness);
            }
        }
    }

    fn figure(&self, enemy: &Enemy, moment: &Moment) -> Figure {
        let night = moment.game.night();
        let frozen = night.frozen.is_running();
        // Each has its own time, so that a crowd does not move as one.
        let own_time = noise(self.id.0, 1) * 20.0 + if frozen { 0.0 } else { moment.now };
        let model = if enemy.is_buried { Model::Mound } else { Model::Enemy(enemy.kind) };
        let mut figure = Figure::new(model, self.track.place(moment.blend));
        let leap = enemy.leap_left(moment.game.data()).map_or(0.0, |left| arch(left, 1.0));
        figure.place *= stand(Vec3::Y * (self.height + LEAP_HEIGHT * leap), 0.0, size(enemy.kind));
        figure.tint = match enemy.kind.is_boss() || enemy.kind.flies() {
            true => glow(enemy.kind),
            false => shade(enemy.at, 0.93, moment.game),
        };
        if enemy.kind == Kind::Eye {
            open_lid(&mut figure.pose, enemy);
        }
        fidget(&mut figure.pose, own_time);
        figure.place *= match enemy.activity {
            _ if enemy.kind.flies() && !matches!(enemy.activity, Activity::Arriving(_)) => {
                hover(&mut figure.pose, own_time)
            }
            _ if night.phase == Phase::Lost => dance(&mut figure.pose, own_time),
            Activity::Arriving(left) => {
                let hidden = left.share_of(moment.game.data().waves.beam_time);
                figure.tint = figure.tint.lerp(colour::PALE_CYAN.extend(1.0), hidden);
                materialise(1.0 - hidden)
            }
            Activity::Walking if enemy.kind == Kind::Nest => {
                let swell = fade(enemy.next_move.seconds(), 1.2);
                Affine3A::from_scale(stretch(
                    0.04 * (own_time * 3.0).sin() + 0.16 * swell * (own_time * 20.0).sin(),
                ))
            }
            Activity::Walking => waddle(&mut figure.pose, self.stride, enemy.kind),
            Activity::Sighting(_) | Activity::Lifting(_) | Activity::Carrying { .. } => {
                figure.pose.arms(-1.4, -0.2);
                Affine3A::from_scale(stretch(-0.08))
            }
            Activity::Announcing { attack, .. } => {
                wind_up(&mut figure.pose, attack, leap, own_time)
            }
            Activity::Aiming { .. } if enemy.kind.is_boss() => {
                paw(&mut figure.pose, own_time * 12.0, 0.0)
            }
            Activity::Rolling { .. } if enemy.kind.is_boss() => {
                paw(&mut figure.pose, own_time * 30.0, 0.25)
            }
            Activity::Attacking(wait) => {
                let wind_up = fade(wait.seconds(), 0.3);
                attack(
                    &mut figure.pose,
                    wind_up,
                    fade(moment.now - self.struck_at, 0.28),
                    enemy.kind,
                )
            }
            Activity::Aiming { .. } => curl(&mut figure.pose, own_time * 16.0),
            Activity::Rolling { .. } => curl(&mut figure.pose, own_time * 26.0),
            Activity::Dizzy(_) => {
                Affine3A::from_rotation_z(0.25 * (own_time * 9.0).sin())
                    * Affine3A::from_rotation_x(0.25 * (own_time * 9.0).cos())
            }
        };
        let hit = arch(moment.now - self.hit_at + 0.03, 0.26);
        figure.place *=
            Affine3A::from_rotation_x(-0.3 * hit) * Affine3A::from_scale(stretch(-0.2 * hit));
        wince(&mut figure.pose, hit);
        if frozen {
            figure.tint = colour::PALE_CYAN.extend(0.45);
        }
        let flash = fade(moment.now - self.hit_at, 0.11) * moment.flash;
        figure.tint = figure.tint.lerp(colour::WHITE.extend(0.55), flash);
        figure
    }
}

impl Dying {
    /// Knocked head over heels; it swells, then shrinks to nothing.
    fn figure(&self, moment: &Moment) -> Figure {
        let share = ((moment.now - self.since) / DEATH_TIME).min(1.0);
        let height = flying_height(self.kind) + 0.9 * ease_out(share);
        let at = lift(self.at + self.away * KNOCK_BACK * ease_out(share), height);
        let swell = (1.0 + 0.25 * share) * fade(share - 0.8, 0.2);
        let place = stand(at, yaw_of(-self.away), size(self.kind))
            * about_belly(
                Quat::from_rotation_x(-2.4 * share * share),
                Vec3::splat(swell.max(0.01)),
            );
        let mut figure = Figure::new(Model::Enemy(self.kind), place);
        wince(&mut figure.pose, 1.0);
        figure.pose.arms(0.0, 1.2).stride((share * 20.0).sin());
        figure.tint = colour::WHITE.extend(0.7 * fade(share, 0.3) * moment.flash);
        figure
    }
}

/// Those that can walk to her do, unless she has been carried off.
fn joins_chorus(enemy: &Enemy, game: &Game) -> bool {
    !enemy.kind.flies() && enemy.kind != Kind::Nest && !game.night().is_girl_aloft()
}

/// Where a winner dances: in arcs behind the girl, from the middle outwards.
fn chorus_line(place: usize, game: &Game, camera_yaw: f32) -> Vec2 {
    const PER_ARC: usize = 7;
    let (arc, seat) = ((place / PER_ARC) as f32, place % PER_ARC);
    let side = if seat.is_multiple_of(2) { 1.0 } else { -1.0 };
    let radius = 3.0 + 1.7 * arc;
    let along = side * seat.div_ceil(2) as f32 * 1.2 + 0.6 * (arc % 2.0);
    game.night().girl + heading(camera_yaw + along / radius) * radius
}

pub fn size(kind: Kind) -> Vec3 {
    match kind {
        Kind::Boss => BOSS_SCALE,
        Kind::Bull | Kind::Eye => Vec3::splat(1.75),
        Kind::Sniper | Kind::Mole => Vec3::splat(1.15),
        Kind::Alien
        | Kind::Runner
        | Kind::Armoured
        | Kind::Spitter
        | Kind::Saucer
        | Kind::Nest
        | Kind::Mothership => Vec3::ONE,
    }
}

/// Where a shot strikes an enemy that stands at, or flies over, a place.
pub fn chest(kind: Kind, at: Vec2) -> Vec3 {
    lift(at, if kind.flies() { flying_height(kind) } else { 0.7 * size(kind).y })
}

/// While it can be shot.
fn flying_height(kind: Kind) -> f32 {
    match (kind.flies(), kind.is_boss()) {
        (true, true) => MOTHERSHIP_HEIGHT,
        (true, false) => HOVERING,
        (false, _) => 0.0,
    }
}

fn altitude(enemy: &Enemy) -> f32 {
    if enemy.kind == Kind::Saucer && !enemy.has_girl() {
        CRUISING
    } else {
        flying_height(enemy.kind)
    }
}

fn hover(pose: &mut Pose, time: f32) -> Affine3A {
    pose.turn(Joint::Body, 0.0, time * 2.0, 0.0);
    Affine3A::from_translation(Vec3::Y * 0.12 * (time * 2.0).sin())
        * Affine3A::from_rotation_z(0.07 * (time * 1.3).sin())
}

/// The Eye's steel lid is up while it glares, and while it can be shot.
fn open_lid(pose: &mut Pose, eye: &Enemy) {
    let is_glaring = matches!(eye.activity, Activity::Announcing { attack: Attack::Glare, .. });
    if is_glaring || !eye.is_shut() {
        pose.turn(Joint::Hat, -1.9, 0.0, 0.0);
    }
}

fn wind_up(pose: &mut Pose, attack: Attack, leap: f32, time: f32) -> Affine3A {
    let shiver = Affine3A::from_rotation_z(0.05 * (time * 34.0).sin());
    match attack {
        Attack::Leap if leap > 0.0 => {
            pose.arms(0.0, 2.2);
            Affine3A::from_scale(stretch(0.25 * leap))
        }
        Attack::Leap | Attack::Charge => {
            pose.arms(0.8, 0.4);
            shiver * Affine3A::from_scale(stretch(-0.28))
        }
        Attack::Glare => shiver * Affine3A::from_scale(Vec3::splat(1.12)),
        Attack::Bombs | Attack::Summon(..) => dance(pose, time * 1.6),
    }
}

/// The bull, with its horns down.
fn paw(pose: &mut Pose, stride: f32, lean: f32) -> Affine3A {
    pose.stride(stride.sin()).arms(0.9, 0.3).turn(Joint::Head, 0.5, 0.0, 0.0);
    Affine3A::from_rotation_x(0.15 + lean)
}

fn glow(kind: Kind) -> Vec4 {
    if kind == Kind::Boss { BOSS_GLOW.extend(0.22) } else { Vec4::ZERO }
}

fn fidget(pose: &mut Pose, time: f32) {
    pose.shut_eyes(arch(time % 3.1, 0.16));
    pose.tufts(0.15 * (time * 5.0).sin(), 0.12 * (time * 3.3).cos());
    // They look up a little, so that the camera above them sees their eyes.
    pose.turn(Joint::Head, -0.14, 0.15 * (time * 1.1).sin(), 0.0);
}

fn wince(pose: &mut Pose, amount: f32) {
    pose.shut_eyes(0.8 * amount);
    pose.arms(0.0, 0.9 * amount).tufts(-0.7 * amount, 0.0);
}

fn materialise(share: f32) -> Affine3A {
    let width = spring(share).max(0.02);
    let drop = Affine3A::from_translation(Vec3::Y * 1.6 * (1.0 - share).powi(2));
    drop * Affine3A::from_scale(Vec3::new(width, 1.0 + 1.3 * (1.0 - width), width))
}

fn waddle(pose: &mut Pose, stride: f32, kind: Kind) -> Affine3A {
    let (swing, bounce) = (stride.sin(), stride.sin().abs());
    pose.stride(0.75 * swing)
        .turn(Joint::Head, 0.0, 0.0, -0.1 * swing)
        .tufts(0.0, -0.3 * stride.cos());
    if kind != Kind::Armoured {
        pose.turn(Joint::ArmLeft, -0.7 - 0.5 * swing, 0.0, 0.2);
        pose.turn(Joint::ArmRight, -0.7 + 0.5 * swing, 0.0, -0.2);
    }
    let sway = Quat::from_rotation_z(0.11 * swing);
    Affine3A::from_scale_rotation_translation(
        stretch(0.12 * bounce - 0.06),
        sway,
        Vec3::Y * 0.08 * bounce,
    )
}

fn attack(pose: &mut Pose, wind_up: f32, blow: f32, kind: Kind) -> Affine3A {
    let lunge = if kind == Kind::Spitter { 0.1 } else { 0.6 } * blow;
    if kind == Kind::Spitter {
        pose.scale(Joint::Head, Vec3::splat(1.0 + 0.3 * wind_up));
    } else if kind != Kind::Armoured {
        pose.arms(-0.8 - 1.9 * wind_up - 0.6 * blow, 0.25);
    }
    pose.tufts(0.8 * blow - 0.5 * wind_up, 0.0);
    Affine3A::from_scale_rotation_translation(
        stretch(0.14 * blow - 0.16 * wind_up),
        Quat::from_rotation_x(0.5 * blow - 0.3 * wind_up),
        Vec3::new(0.0, 0.2 * lunge, lunge - 0.12 * wind_up),
    )
}

fn curl(pose: &mut Pose, spin: f32) -> Affine3A {
    pose.turn(Joint::Head, 0.7, 0.0, 0.0).arms(-1.5, 0.0).tufts(-1.3, 0.0);
    pose.turn(Joint::LegLeft, -1.6, 0.0, 0.0).turn(Joint::LegRight, -1.6, 0.0, 0.0);
    about_belly(Quat::from_rotation_x(spin), Vec3::new(1.1, 0.8, 1.1))
}

fn dance(pose: &mut Pose, time: f32) -> Affine3A {
    let jump = (time * 5.0).sin().abs();
    pose.arms(0.0, 1.6 + 0.7 * jump).tufts(0.0, 0.4 * (time * 5.0).cos());
    stand(Vec3::Y * 0.25 * jump, 0.5 * (time * 2.5).sin(), stretch(0.2 * jump - 0.1))
}

fn about_belly(turn: Quat, scale: Vec3) -> Affine3A {
    Affine3A::from_scale_rotation_translation(scale, turn, Vec3::Y * BELLY)
        * Affine3A::from_translation(Vec3::NEG_Y * BELLY)
}

/// An alien that only stands and bobs.
pub fn onlooker(kind: Kind, place: Affine3A, time: f32) -> Figure {
    let bob = (time * 2.6).sin().abs();
    let place = place * stand(Vec3::Y * 0.06 * bob, 0.0, stretch(0.1 * bob - 0.05));
    let mut figure = Figure::new(Model::Enemy(kind), place);
    fidget(&mut figure.pose, time);
    figure.pose.arms(-0.5, 0.4 + 0.3 * bob).turn(Joint::Head, 0.12, 0.0, 0.15 * (time * 1.3).sin());
    figure.tint = glow(kind);
    figure
}
