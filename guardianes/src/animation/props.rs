//! Pickups, barricades, spit and the desert.

use std::f32::consts::{PI, TAU};

use glam::{Affine3A, Vec2, Vec3};

use super::{
    DISC_HEIGHT, Figure, Model, Moment, Picture,
    aliens::{onlooker, size},
    colour,
    light::is_dawn,
    motion::{arch, ease_out, noise, spring, stand},
};
use crate::{
    camera::{Lens, lift, yaw_of},
    data::Kind,
    game::Game,
    rules::{Pickup, Prize},
};

const MOON: Vec3 = Vec3::new(-42.0, 15.0, 104.0);
const TOSS_TIME: f32 = 0.45;

pub struct Props {
    desert: Vec<(Model, Affine3A)>,
}

impl Props {
    pub fn new(game: &Game) -> Self {
        Self { desert: desert(game.night().arena(game.data()).radius) }
    }

    pub fn draw(&self, moment: &Moment, picture: &mut Picture) {
        let lens = picture.lens;
        let seen = self.desert.iter().filter(|(_, place)| is_in_view(&lens, place));
        picture.figures.extend(seen.map(|&(model, place)| Figure::new(model, place)));
        picture.glows.soft(MOON, 17.0, colour::CYAN * 0.05);
        picture.glows.moon(MOON, 4.6, Vec3::new(0.6, 0.75, 0.95));
        if !is_dawn(moment.game.night()) {
            draw_saucers(moment, picture);
        }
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
        let place = stand(
            lift(barricade.at, 0.0),
            yaw_of(barricade.at - moment.game.night().girl),
            Vec3::ONE,
        ) * Affine3A::from_rotation_z(
            (1.0 - whole) * (0.25 + 0.06 * (moment.now * 14.0).sin()),
        );
        picture.figures.push(Figure::new(Model::Barricade, place));
    }
}

fn draw_spits(moment: &Moment, picture: &mut Picture) {
    let data = moment.game.data();
    for spit in &moment.game.night().spits {
        let flown = 1.0 - spit.lands_in.share_of(data.endless.spit_flight);
        let path = |share: f32| {
            lift(spit.from.lerp(moment.game.night().girl, share), 0.9 + 2.6 * arch(share, 1.0))
        };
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
