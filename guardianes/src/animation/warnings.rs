//! What announces an attack. Each kind of danger has its own shape, not only its own colour.

use glam::{Vec2, Vec3};

use super::{Figure, Glows, Model, Moment, Picture, aliens::chest, colour, motion::stand};
use crate::{
    camera::lift,
    data::{Attack, Kind, Ticks},
    rules::{Activity, Enemy, Missile, Strike},
};

/// A bomb or a meteor is seen falling for this many seconds.
const FALL_TIME: f32 = 0.8;

pub fn draw(moment: &Moment, picture: &mut Picture) {
    let (night, data) = (moment.game.night(), moment.game.data());
    if moment.game.in_menu() {
        return;
    }
    night.marked_circles().for_each(|strike| draw_circle(strike, moment, picture));
    let glows = &mut picture.glows;
    night.marked_gates(data).into_iter().for_each(|(at, _)| draw_gate(at, moment, glows));
    for enemy in &night.enemies {
        match enemy.activity {
            Activity::Aiming { distance, .. } | Activity::Rolling { distance } => {
                draw_lane(enemy, distance, moment, glows);
            }
            Activity::Sighting(left) => draw_sight(enemy, left, moment, glows),
            Activity::Announcing { attack: Attack::Glare, left, .. } => {
                draw_glare(enemy, left, moment, glows);
            }
            Activity::Carrying { to } => {
                chevrons([enemy.at, to], 0.5, colour::PURPLE, moment, glows);
                glows.ring(to, 0.9, 0.1, colour::PURPLE * 0.8);
            }
            Activity::Arriving(_)
            | Activity::Walking
            | Activity::Attacking(_)
            | Activity::Dizzy(_)
            | Activity::Lifting(_)
            | Activity::Announcing { .. } => {}
        }
        if enemy.kind == Kind::Saucer {
            let light = if enemy.has_girl() { 0.6 } else { 0.12 };
            glows.ring(enemy.at, data.invasion.saucer.shot_range, 0.12, colour::GREEN * light);
        }
    }
}

/// Rings close in on the place where a squad will beam in.
fn draw_gate(at: Vec2, moment: &Moment, glows: &mut Glows) {
    for offset in [0.0, 0.5] {
        let share = (moment.now * 1.2 + offset).fract();
        glows.ring(at, 2.0 * (1.0 - share), 0.1, colour::PURPLE * 0.8 * share);
    }
    glows.beam([lift(at, 0.0), lift(at, 7.0)], 0.5, [colour::PURPLE * 0.35, Vec3::ZERO]);
}

/// A crossed circle, which fills as the blow nears.
fn draw_circle(strike: Strike, moment: &Moment, picture: &mut Picture) {
    let Strike { missile, at, lands_in } = strike;
    let (numbers, glows) = (missile.numbers(moment.game.data()), &mut picture.glows);
    let (radius, filled) = (numbers.radius, 1.0 - lands_in.share_of(numbers.warning));
    glows.ring(at, radius, 0.13, colour::FIRE * 0.9);
    glows.ring(at, radius * filled, 0.2, colour::RED * 0.6);
    glows.pool(at, radius * 1.5, colour::RED * (0.06 + 0.2 * filled));
    for arm in [Vec2::X, Vec2::Y].map(|way| way * radius) {
        glows.stripe([at - arm, at + arm], 0.06, [colour::FIRE * 0.5; 2]);
    }
    let (model, from) = match missile {
        Missile::Bomb => (Model::Bomb, Vec3::new(0.0, 9.0, 0.0)),
        Missile::Meteor => (Model::Meteor, Vec3::new(-6.0, 12.0, 9.0)),
        Missile::Boss => return,
    };
    let left = (lands_in.seconds() - Ticks(1).seconds() * moment.blend) / FALL_TIME;
    if left < 1.0 {
        let place = lift(at, 0.3) + from * left;
        picture.figures.push(Figure::new(model, stand(place, moment.now * 7.0, Vec3::ONE)));
        glows.beam([place, place + from * 0.3], 0.6, [colour::FIRE * 0.7, Vec3::ZERO]);
    }
}

/// A lane of arrows, which ends at the first cube.
fn draw_lane(enemy: &Enemy, distance: f32, moment: &Moment, glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    let end = enemy.at + enemy.facing * distance;
    let ends = [enemy.at, night.arena(data).shot_stops(enemy.at, end).unwrap_or(end)];
    let width = data.enemy(enemy.kind).radius + data.cowboy.radius;
    glows.stripe(ends, width, [colour::FIRE * 0.2, colour::RED * 0.14]);
    chevrons(ends, width / 2.0, colour::FIRE, moment, glows);
}

fn chevrons([from, to]: [Vec2; 2], width: f32, light: Vec3, moment: &Moment, glows: &mut Glows) {
    let (way, distance) = (to - from).normalize_and_length();
    let first = (moment.now * 5.0) % 1.5;
    for chevron in 0..((distance - first) / 1.5 + 0.7) as u8 {
        let tail = from + way * (first + 1.5 * f32::from(chevron));
        for wing in [way.perp(), -way.perp()] {
            glows.stripe([tail + wing * width, tail + way * width], 0.11, [light * 0.8; 2]);
        }
    }
}

/// A line that thickens, and a sight that closes on him for as long as no cube is in the way.
fn draw_sight(sniper: &Enemy, left: Ticks, moment: &Moment, glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    let (him, left) = (night.cowboys[sniper.quarry].at, left.share_of(data.invasion.sniper.aim));
    let stop = night.arena(data).shot_stops(sniper.at, him);
    let ends = [lift(sniper.at, 0.8), lift(stop.unwrap_or(him), 1.0)];
    glows.beam(ends, 0.06 + 0.14 * (1.0 - left), [colour::RED * (1.0 - 0.5 * left); 2]);
    glows.star(glows.in_front(ends[1], 0.5), 0.5, colour::PINK);
    if stop.is_none() {
        let radius = 0.6 + 1.8 * left;
        glows.ring(him, radius, 0.09, colour::PINK * 0.9);
        for way in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            let tick = [radius - 0.25, radius + 0.45].map(|far| him + way * far);
            glows.stripe(tick, 0.1, [colour::PINK; 2]);
        }
    }
}

/// Rings gather on the boss, and the safe ground behind each cube is drawn out.
fn draw_glare(boss: &Enemy, left: Ticks, moment: &Moment, glows: &mut Glows) {
    let (night, data) = (moment.game.night(), moment.game.data());
    let (arena, left) = (night.arena(data), left.share_of(data.invasion.attacks.glare));
    let eye = glows.in_front(chest(boss.kind, boss.at), 1.2);
    glows.star(eye, 3.0 - 2.0 * left, colour::GOLD * (1.0 - 0.6 * left));
    glows.ring(boss.at, 1.0 + 9.0 * left, 0.25, colour::GOLD * 0.6);
    glows.pool(boss.at, 14.0, colour::FIRE * 0.16 * (1.0 - left));
    for cube in &arena.cubes {
        let away = (cube.at - boss.at).normalize_or_zero();
        let fading = [colour::CYAN * 0.6, Vec3::ZERO];
        glows.stripe([cube.at, cube.at + away * 5.5], 1.3, fading);
        for side in [away.perp(), -away.perp()].map(|side| cube.at + side * arena.cube_size / 2.0) {
            glows.stripe([side, side + (side - boss.at).normalize_or_zero() * 5.5], 0.1, fading);
        }
    }
}
