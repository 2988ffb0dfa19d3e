//! Everything solid that is not a character: cubes, pickups, barricades and the desert.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3};

use super::{
    DISC_HEIGHT, Figure, Glows, Model, Moment, Picture,
    aliens::{onlooker, size},
    colour,
    motion::{arch, ease_out, noise, spring, stand},
};
use crate::{
    camera::{Camera, Lens, lift, yaw_of},
    data::{DT, Kind},
    game::Game,
    rules::{Pickup, Prize},
};

/// The share of its height that a cube keeps while it would hide the cowboy.
const DUCKED: f32 = 0.12;
const MOON: Vec3 = Vec3::new(-42.0, 15.0, 104.0);
const TOSS_TIME: f32 = 0.45;

pub struct Props {
    /// For each cube, from 0 standing to 1 ducked.
    ducked: Vec<f32>,
    desert: Vec<(Model, Affine3A)>,
}

impl Props {
    pub fn new(game: &Game) -> Self {
        Self { ducked: Vec::new(), desert: desert(game.data().arena.radius) }
    }

    pub fn follow(&mut self, game: &Game, camera: &Camera) {
        let (arena, lens) = (&game.data().arena, camera.lens(1.0, 0.0, 1.0));
        self.ducked.resize(arena.cubes.len(), 0.0);
        for (index, ducked) in self.ducked.iter_mut().enumerate() {
            let in_the_way = lens.is_blocked_by(arena, index, game.night().cowboy.at);
            *ducked = (*ducked + DT * if in_the_way { 14.0 } else { -4.0 }).clamp(0.0, 1.0);
        }
    }

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        self.draw_cubes(moment, picture);
        let lens = picture.lens;
        let seen = self.desert.iter().filter(|(_, place)| is_in_view(&lens, place));
        picture.figures.extend(seen.map(|&(model, place)| Figure::new(model, place)));
        picture.glows.soft(MOON, 17.0, colour::CYAN * 0.05);
        picture.glows.moon(MOON, 4.6, Vec3::new(0.6, 0.75, 0.95));
        draw_saucers(moment, picture);
        if moment.game.at_title() {
            draw_onlookers(moment, picture);
        } else if !moment.game.night().phase.is_over() {
            draw_barricades(moment, picture);
            draw_spits(moment, picture);
            for pickup in &moment.game.night().pickups {
                draw_pickup(pickup, moment, picture);
            }
        }
    }

    fn draw_cubes(&self, moment: &Moment, picture: &mut Picture) {
        let arena = &moment.game.data().arena;
        for (index, cube) in arena.cubes.iter().enumerate() {
            let ducked = self.ducked.get(index).copied().unwrap_or(0.0);
            let scale = Vec3::new(1.0, 1.0 - (1.0 - DUCKED) * ducked, 1.0) * arena.cube_size;
            let place = stand(lift(cube.at, 0.0), yaw_of(cube.outward), scale);
            picture.figures.push(Figure::new(Model::Block, place));
            if ducked > 0.0 {
                outline(cube.at, cube.outward, arena.cube_size, ducked, &mut picture.glows);
            }
        }
    }
}

/// The edges of a ducked cube, to show that it still blocks the way.
fn outline(at: Vec2, outward: Vec2, size: f32, strength: f32, glows: &mut Glows) {
    let mut corner = (outward + outward.perp()) * size / 2.0;
    let light = [colour::CYAN * 0.25 * strength; 2];
    for _ in 0..4 {
        let top = lift(at + corner, size);
        glows.beam([lift(at + corner, 0.0), top], 0.05, light);
        corner = corner.perp();
        glows.beam([top, lift(at + corner, size)], 0.05, light);
    }
}

fn desert(arena_radius: f32) -> Vec<(Model, Affine3A)> {
    // Each kind: how many, how far beyond the rim, and how large.
    let kinds = [
        (Model::Cactus, 22, 3.0..16.0, 1.0..1.7),
        (Model::Rock, 18, 2.0..14.0, 0.8..1.9),
        (Model::Mesa, 13, 34.0..52.0, 1.2..2.2),
    ];
    let mut props = Vec::new();
    for (seed, (model, count, beyond, scale)) in (1..).zip(kinds) {
        props.extend((0..count).map(|index| {
            let random = |which: u32| noise(seed * 8 + which, index);
            let way = Vec2::from_angle((index as f32 + random(0) * 0.8) / count as f32 * TAU);
            let distance = arena_radius + beyond.start + (beyond.end - beyond.start) * random(1);
            let scale = scale.start + (scale.end - scale.start) * random(2);
            (model, stand(lift(way * distance, -DISC_HEIGHT), random(3) * TAU, Vec3::splat(scale)))
        }));
    }
    props
}

/// Leaves out scenery that is off the screen, or so near that it would fill it.
fn is_in_view(lens: &Lens, place: &Affine3A) -> bool {
    let at = Vec3::from(place.translation);
    at.distance(lens.eye) > 9.0
        && lens.project(at).is_some_and(|seen| seen.x.abs() < 1.3 + 0.5 / lens.aspect)
}

fn draw_saucers(moment: &Moment, picture: &mut Picture) {
    for (seat, angle) in [(0.0, 1.2), (1.0, 3.1), (2.0, 5.2)] {
        let time = moment.now + seat * 7.0;
        let over = Vec2::from_angle(angle + moment.now * 0.025) * (31.0 + 3.0 * seat);
        let at = lift(over, 6.6 + 0.35 * (time * 0.9).sin());
        let place = Affine3A::from_translation(at)
            * Affine3A::from_rotation_x(0.12 * (time * 0.7).sin() - 0.1)
            * stand(Vec3::ZERO, time * 0.8, Vec3::splat(1.5));
        if is_in_view(&picture.lens, &place) {
            picture.figures.push(Figure::new(Model::Ufo, place));
            let ground = over + Vec2::from_angle(time * 0.5) * 2.5;
            let ends = [at, lift(ground, -DISC_HEIGHT)];
            picture.glows.beam(ends, 1.1, [colour::PURPLE * 0.12, Vec3::ZERO]);
        }
    }
}

fn draw_barricades(moment: &Moment, picture: &mut Picture) {
    let data = moment.game.data();
    for barricade in &moment.game.night().barricades {
        let whole = barricade.hit_points as f32 / data.endless.gear.barricade_hit_points as f32;
        let place = stand(lift(barricade.at, 0.0), yaw_of(barricade.at - data.girl.at), Vec3::ONE)
            * Affine3A::from_rotation_z((1.0 - whole) * (0.25 + 0.06 * (moment.now * 14.0).sin()));
        picture.figures.push(Figure::new(Model::Barricade, place));
    }
}

fn draw_spits(moment: &Moment, picture: &mut Picture) {
    let data = moment.game.data();
    for spit in &moment.game.night().spits {
        let flown = 1.0 - spit.lands_in.share_of(data.endless.spit_flight);
        let path =
            |share: f32| lift(spit.from.lerp(data.girl.at, share), 0.9 + 2.6 * arch(share, 1.0));
        picture.figures.push(Figure::new(Model::Spit, stand(path(flown), flown * 9.0, Vec3::ONE)));
        let tail = [path(flown), path((flown - 0.12).max(0.0))];
        picture.glows.beam(tail, 0.2, [colour::GREEN * 0.5, Vec3::ZERO]);
        picture.glows.soft(path(flown), 0.7, colour::GREEN * 0.3);
    }
}

fn draw_pickup(pickup: &Pickup, moment: &Moment, picture: &mut Picture) {
    let left = pickup.left.seconds();
    let tossed = (moment.game.data().endless.drops.lasts.seconds() - left) / TOSS_TIME;
    let at = pickup.from.lerp(pickup.at, ease_out(tossed));
    let height = 0.45 + 0.12 * (moment.now * 3.5).sin() + 1.5 * arch(tossed, 1.0);
    // It shrinks in its last seconds.
    let scale = 1.3 * spring(tossed) * (0.3 + left / 3.0).min(1.0);
    let place = stand(lift(at, height), moment.now * 2.5, Vec3::splat(scale.max(0.01)));
    picture.figures.push(Figure::new(pickup.prize.into(), place));
    let light = prize_colour(pickup.prize);
    picture.glows.ring(at, 0.65 * scale, 0.08, light * 0.4);
    picture.glows.beam([lift(at, 0.0), lift(at, 3.2)], 0.45 * scale, [light * 0.25, Vec3::ZERO]);
}

pub fn prize_colour(prize: Prize) -> Vec3 {
    match prize {
        Prize::Heart => colour::PINK,
        Prize::Bullets => colour::GOLD,
        Prize::Snowflake => colour::PALE_CYAN,
    }
}

/// The title's aliens, who creep up behind the pair.
fn draw_onlookers(moment: &Moment, picture: &mut Picture) {
    let girl = moment.game.data().girl.at;
    let crowd = [
        (Kind::Alien, Vec2::new(-1.3, 0.9)),
        (Kind::Alien, Vec2::new(2.9, 1.6)),
        (Kind::Alien, Vec2::new(-3.4, 5.2)),
        (Kind::Boss, Vec2::new(0.75, 4.2)),
    ];
    for (seat, (kind, offset)) in (0u8..).zip(crowd) {
        let time = moment.now + f32::from(seat) * 1.37;
        let place = stand(lift(girl + offset, 0.0), PI - offset.x * 0.12, size(kind));
        picture.figures.push(onlooker(kind, place, time));
    }
}
