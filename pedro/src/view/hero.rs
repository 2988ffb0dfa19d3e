//! How Pedro looks in each thing that he does, and his ghost.

use std::f32::consts::PI;

use egui::Color32;
use glam::{Vec2, Vec3, vec2};

use super::{
    props::speed_lines,
    puppet::{Face, Pose, Puppet, UNIT, Who},
    scene::Scene,
};
use crate::{
    data::{EnemyKind, Outfit},
    paint::pen::{Pen, Place, WHITE, at},
    rules::{Blow, Hold, Run, Status, flat3d},
};

/// Radians of a stride for each tile run.
pub const STRIDE: f32 = 2.1;
const GRIP: Color32 = Color32::from_rgb(150, 255, 90);
const GHOST: Color32 = Color32::from_rgba_premultiplied(50, 80, 120, 110);

/// What the view adds to Pedro's state.
pub struct Look {
    pub position: Vec3,
    /// Taller and thinner above 0; squashed below.
    pub stretch: f32,
    pub outfit: Outfit,
    /// The best run's feet and their travel in a tick.
    pub ghost: Option<(Vec2, Vec2)>,
}

pub fn draw(pen: &mut Pen, scene: &Scene, look: &Look) {
    let (run, pedro) = (scene.run, &scene.run.pedro);
    let is_in_hideout = matches!(run.status, Status::Hiding { spot } if spot.z < 0.1);
    if run.status == Status::Finished || is_in_hideout {
        return;
    }
    let (feet, ahead) = (look.position.truncate(), pedro.facing.sign());
    let scale = flat3d::scale_at(look.position.z, run.tuning.depth_scaling);
    let jitter = (scene.now * 2.1).sin() * 0.05 * run.restlessness();
    let place = at(feet + vec2(jitter, (scale - 1.0) * 0.5))
        .stretched(ahead * scale * (1.0 - look.stretch), scale * (1.0 + look.stretch));
    let blinks = scene.frame.flashes && pedro.safety / 4 % 2 == 1;
    let faded = if blinks { 0.35 } else { 0.75 };
    let tint = WHITE.gamma_multiply(if pedro.safety > 0 && pedro.stun == 0 { faded } else { 1.0 });
    let swung =
        pedro.swing.map(|it| (it.blow, f32::from(it.age) / f32::from(run.tuning.blows.lasts.0)));
    if pedro.body.velocity.x.abs() > run.tuning.run.speed + 0.5 {
        speed_lines(pen, feet - vec2(ahead * 0.5, 0.45), ahead * 1.2);
    }
    if pedro.roll.is_some() && run.status == Status::Playing {
        return ball(pen, place, feet.x * ahead * 1.9, swung.is_some(), tint);
    }
    if pedro.is_riding {
        pen.sprite("ride", place.turned(pedro.body.velocity.y * 0.012));
    }
    if pedro.is_gripped {
        pen.tinted("aura", place.moved(vec2(0.0, -0.8)).scaled(1.3), GRIP);
    }
    let place = if pedro.is_riding { place.moved(vec2(0.0, -0.55)) } else { place };
    let mut pose = moving(run, feet.x * ahead * STRIDE, scene.now);
    if let Some((blow, time)) = swung.filter(|_| run.status == Status::Playing) {
        trail(pen, place, blow, time);
        pose = striking(pose, blow, time);
    }
    Puppet { tint, outfit: look.outfit, ..Puppet::new(Who::Pedro, pose, place) }.draw(pen);
    if run.restlessness() > 0.0 {
        for way in [-1.0, 1.0] {
            let fall = (scene.now / 22.0).fract();
            let spot = vec2(way * (0.4 + fall * 0.5), -1.4 + fall * fall * 0.6);
            pen.sprite("drop", place.moved(spot).turned(-way));
        }
    }
    if let Some(enemy) = captor(run) {
        let poke = (scene.now / 3.0).sin() * 0.08;
        let towards = at(feet - vec2(0.0, 0.4)).stretched(enemy, 1.0).turned(0.15);
        pen.sprite("staff_tool", towards.moved(vec2(-1.0 + poke, 0.0)).scaled(1.6));
    }
}

/// The way that the needle goes in, if a member of staff has him.
fn captor(run: &Run) -> Option<f32> {
    let pedro = &run.pedro.body;
    let mut staff = run.enemies.iter().filter(|it| it.kind == EnemyKind::Staff && !it.is_down);
    let is_caught = matches!(run.status, Status::Caught { .. });
    let enemy = staff.find(|enemy| is_caught && enemy.body.touches(pedro))?;
    Some((pedro.position.x - enemy.body.position.x).signum())
}

fn ball(pen: &mut Pen, place: Place, spin: f32, is_striking: bool, tint: Color32) {
    let centre = place.moved(vec2(0.0, -0.4));
    if is_striking {
        for turn in [0.0, PI] {
            let round = centre.stretched(1.5, 0.75).turned(spin + turn);
            pen.sprite("swoosh", round.moved(vec2(0.4, -0.15)).scaled(0.8));
            let fist = centre.moved(Vec2::from_angle(spin + turn) * vec2(0.9, 0.3));
            pen.sprite("pedro_fist", fist.turned(spin + turn));
        }
    }
    pen.tinted("pedro_ball", centre.turned(spin), tint);
}

fn moving(run: &Run, phase: f32, now: f32) -> Pose {
    let pedro = &run.pedro;
    let velocity = pedro.body.velocity;
    match run.status {
        Status::Entering { .. } => Pose::marching(now / 2.0, Face::Back),
        Status::Leaving { .. } => Pose::marching(now / 2.0, Face::Glancing),
        Status::Caught { .. } => Pose::sprawling(now),
        Status::Hiding { .. } => Pose::marching(0.0, Face::Glancing),
        _ if pedro.stun > 0 || pedro.is_gripped => Pose::sprawling(now),
        _ if pedro.is_riding => surfing(now),
        _ if pedro.hold == Some(Hold::Ceiling) => hanging(phase),
        _ if pedro.hold == Some(Hold::Wall) => {
            let reach = (now / 2.5).sin() * 8.0;
            Pose { hands: [vec2(15.0, -44.0 - reach), vec2(15.0, -44.0 + reach)], ..sliding() }
        }
        _ if pedro.sliding.is_some() => sliding(),
        _ if pedro.recovery > 0 => {
            off_balance(Pose::striding(phase, (velocity.x.abs() / 9.0).min(1.0)), now)
        }
        _ if !pedro.grounded => airborne(velocity.y, now),
        _ if velocity.x.abs() > 0.5 => Pose::striding(phase, (velocity.x.abs() / 9.0).min(1.0)),
        _ if run.restlessness() > 0.0 => Pose {
            hands: [vec2(14.0, -50.0), vec2(-13.0, -48.0)],
            face: Face::Angry,
            ..Pose::standing(now * 6.0)
        },
        Status::Playing | Status::Finished => Pose {
            face: if (now / 50.0) as u32 % 3 == 2 { Face::Glancing } else { Face::Plain },
            ..Pose::standing(now)
        },
    }
}

fn surfing(now: f32) -> Pose {
    let sway = (now / 5.0).sin() * 3.0;
    Pose {
        hip: vec2(0.0, -11.0),
        lean: 0.3,
        face: Face::Angry,
        hands: [vec2(26.0, -28.0 + sway), vec2(-24.0, -30.0 - sway)],
        feet: [vec2(14.0, -1.0), vec2(-14.0, -1.0)],
        ..Pose::standing(0.0)
    }
}

fn hanging(phase: f32) -> Pose {
    let swing = phase.sin() * 9.0;
    Pose {
        hands: [vec2(14.0 + swing, -64.0), vec2(-14.0 - swing, -64.0)],
        feet: [vec2(4.0 - swing, -2.0), vec2(-6.0 + swing, 0.0)],
        ..Pose::standing(0.0)
    }
}

/// After a blow that met nothing.
fn off_balance(base: Pose, now: f32) -> Pose {
    let whirl = Vec2::from_angle(now / 1.5) * 11.0;
    let hands = [vec2(18.0, -34.0) + whirl, vec2(-12.0, -38.0) - whirl];
    Pose { lean: 0.6, face: Face::Down, hands, ..base }
}

fn sliding() -> Pose {
    Pose {
        hip: vec2(0.0, -17.0),
        lean: -0.12,
        nod: -0.35,
        face: Face::Glancing,
        hands: [vec2(15.0, -52.0), vec2(15.0, -36.0)],
        feet: [vec2(11.0, -13.0), vec2(10.0, -3.0)],
        ..Pose::standing(0.0)
    }
}

/// Tucked on the way up, flailing on the way down.
fn airborne(fall_speed: f32, now: f32) -> Pose {
    let down = ((fall_speed + 4.0) / 12.0).clamp(0.0, 1.0);
    let flap = (now / 1.6).sin() * 4.0 * down;
    let mix = |rising: Vec2, falling: Vec2| rising.lerp(falling, down);
    Pose {
        lean: 0.12 - down * 0.2,
        nod: down * 0.4 - 0.3,
        hands: [
            mix(vec2(17.0, -44.0), vec2(20.0, -44.0 + flap)),
            mix(vec2(-14.0, -20.0), vec2(-21.0, -45.0 - flap)),
        ],
        feet: [mix(vec2(12.0, -12.0), vec2(9.0, -2.0)), mix(vec2(-9.0, 1.0), vec2(-10.0, -7.0))],
        ..Pose::standing(0.0)
    }
}

/// A blow is out at once, since it counts from its first tick, and eases back at its end.
fn extension(time: f32) -> f32 {
    (0.85 + time * 2.0).min(1.0).min((1.0 - time) * 3.0)
}

fn striking(base: Pose, blow: Blow, time: f32) -> Pose {
    let out = extension(time);
    let hands = |fist: Vec2| [vec2(-16.0, -28.0), vec2(10.0, -28.0).lerp(fist, out)];
    let base = Pose { face: Face::Angry, ..base };
    match blow {
        Blow::Punch | Blow::Sweep => Pose {
            hip: vec2(5.0 * out, -14.0),
            lean: 0.2 * out,
            nod: -0.15,
            hands: hands(vec2(54.0, -28.0)),
            feet: [vec2(15.0, -1.0), vec2(-12.0, -1.0)],
            fist: 0.6 + 0.7 * out,
            ..base
        },
        Blow::Charge => Pose {
            lean: 0.3 + 0.35 * out,
            nod: -0.55,
            hands: hands(vec2(62.0, -26.0)),
            fist: 0.6 + 1.1 * out,
            ..base
        },
        Blow::Uppercut => Pose {
            lean: -0.2,
            nod: -0.35,
            hands: hands(vec2(52.0, -40.0).lerp(vec2(24.0, -92.0), (time * 3.0).min(1.0))),
            fist: 0.6 + 0.9 * out,
            ..base
        },
        Blow::Stomp => Pose {
            hip: vec2(-2.0, -20.0),
            lean: -0.35,
            nod: 0.6,
            hands: [vec2(8.0, -56.0), vec2(-26.0, -48.0)],
            feet: [vec2(-9.0, -12.0), vec2(4.0, -2.0).lerp(vec2(14.0, 20.0), out)],
            boot: 1.0 + 2.4 * out,
            ..base
        },
    }
}

fn trail(pen: &mut Pen, place: Place, blow: Blow, time: f32) {
    let (spot, angle, size) = match blow {
        Blow::Punch | Blow::Sweep => (vec2(62.0, -30.0), 0.0, 0.8),
        Blow::Charge => (vec2(74.0, -30.0), 0.0, 1.15),
        Blow::Uppercut => (vec2(38.0, -74.0), -0.6, 1.4),
        Blow::Stomp => (vec2(20.0, 22.0), 1.2, 1.3),
    };
    let place = place.moved(spot * UNIT).turned(angle).scaled(size * (0.9 + time * 0.3));
    pen.tinted("swoosh", place, WHITE.gamma_multiply((1.6 - time * 2.0).clamp(0.0, 1.0)));
}

pub fn ghost(pen: &mut Pen, scene: &Scene, look: &Look) {
    let Some((feet, travel)) = look.ghost.filter(|ghost| scene.shows(ghost.0, 2.0)) else { return };
    let ahead = if travel.x < 0.0 { -1.0 } else { 1.0 };
    let place = at(feet).stretched(ahead, 1.0);
    // Only positions are kept, so its pose is guessed from them.
    let is_rolled_up =
        scene.run.terrain().blocks(scene.run.level.grid.cell_at(feet - Vec2::Y * 1.2));
    let pose = match travel.abs() {
        speed if is_rolled_up || (speed.x > 0.21 && speed.y == 0.0) => {
            return ball(pen, place, feet.x * ahead * 1.9, false, GHOST);
        }
        speed if speed.y > 0.01 => airborne(travel.y * 60.0, scene.now),
        speed if speed.x > 0.01 => Pose::striding(feet.x * ahead * STRIDE, 1.0),
        _ => Pose::standing(scene.now),
    };
    Puppet { tint: GHOST, ..Puppet::new(Who::Pedro, pose, place) }.draw(pen);
}
