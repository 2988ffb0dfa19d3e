//! Loot, shots, pools and flares.

use std::{collections::BTreeSet, f32::consts::FRAC_PI_2};

use glam::{Affine3A, Vec2, Vec3};
use shared::settings::Quality;

use super::Moment;
use crate::{
    data::{Element, Loot, ShotKind, Spin},
    state::{Flare, Pickup, Pool, Shot},
    view::{
        canvas::{Canvas, presented, standing},
        figures::Tint,
        paint::{ASTRAL, CURSE, DANGER, GOLD, LIFE, Rgb, WHITE, ease_out, lift, roll_of},
        pose::Pose,
        sprites::{Ink, Layer, Picture, Sprite},
    },
};

pub fn draw(canvas: &mut Canvas, now: &Moment) {
    let stage = now.stage;
    for pool in &stage.pools {
        if canvas.lens.sees(pool.at, pool.radius) {
            canvas.own(|canvas| draw_pool(canvas, pool));
        }
    }
    // Past this many, small loot is only a glint.
    let mut models: u32 = if canvas.tier.now == Quality::Low { 50 } else { 300 };
    let mut patches = BTreeSet::new();
    for pickup in &stage.pickups {
        let at = now.place(pickup.was, pickup.at);
        // A heap of settled souls is drawn as one for each patch of floor.
        let is_settled = pickup.loot.is_soul() && pickup.flying_to.is_none() && pickup.age > 1.0;
        let patch = ((at / 0.7).as_ivec2().to_array(), pickup.loot as u8);
        if canvas.lens.sees(at, 1.0) && (!is_settled || patches.insert(patch)) {
            draw_pickup(canvas, pickup, at, &mut models);
        }
    }
    for shot in &stage.shots {
        let at = now.place(shot.was, shot.at);
        if canvas.lens.sees(at, 1.0 + shot.height) {
            let draw =
                |canvas: &mut Canvas| draw_shot(canvas, shot, &now.data.shots[shot.kind], at);
            if shot.owner.is_some() { canvas.own(draw) } else { draw(canvas) }
        }
    }
    for flare in &stage.flares {
        draw_flare(canvas, flare);
    }
}

pub fn loot_colour(loot: Loot) -> Rgb {
    match loot {
        Loot::BlueSoul => Rgb(0x3890ff),
        Loot::GreenSoul => Rgb(0x52f08a),
        Loot::RedSoul | Loot::Blood | Loot::Rose => Rgb(0xff4a62),
        Loot::Iron | Loot::Silver | Loot::Frost | Loot::Mercury | Loot::SilverBell => ASTRAL,
        Loot::Food | Loot::Egg | Loot::Flask | Loot::Emerald | Loot::Mushroom => LIFE,
        Loot::Equipment | Loot::Stardust => CURSE,
        Loot::Gold
        | Loot::Wheat
        | Loot::Chest
        | Loot::Key
        | Loot::Feather
        | Loot::Spark
        | Loot::Gem => GOLD,
    }
}

fn draw_pickup(canvas: &mut Canvas, pickup: &Pickup, at: Vec2, models: &mut u32) {
    let (colour, phase) = (loot_colour(pickup.loot), canvas.time + roll_of(pickup.uid.0, 0) * 20.0);
    let flying = pickup.flying_to.is_some();
    let hop = if flying {
        0.35
    } else {
        (pickup.age * 7.0).sin().abs() * (0.6 - pickup.age * 0.67).max(0.0)
    };
    if pickup.loot.is_soul() {
        let centre = lift(at, 0.4 + hop + 0.08 * (phase * 3.0).sin());
        let size = match pickup.loot {
            Loot::BlueSoul => 0.2,
            Loot::GreenSoul => 0.26,
            _ => 0.34,
        };
        if flying {
            let tail = centre + lift((pickup.was - pickup.at) * 2.5, 0.0);
            canvas.sprites.streak(
                Sprite::SoulTrail,
                tail,
                centre,
                size * 0.8,
                Ink::glow(colour, 0.9),
            );
        }
        // Souls left lying settle into dim embers, or a field of them would hide the horde.
        let fresh = if flying { 1.0 } else { (1.0 - pickup.age / 2.5).max(0.0) };
        let (picture, size) =
            (Picture(Sprite::Soul, (phase * 8.0) as usize), size * (0.8 + 0.4 * fresh));
        let centre = centre - Vec3::Y * 0.18 * (1.0 - fresh);
        if canvas.tier.now == Quality::High && *models > 0 {
            *models -= 1;
            let model = canvas.model(&["botin_", pickup.loot.key()]);
            let place =
                standing(centre - Vec3::Y * 0.12, Vec2::from_angle(phase * 2.0), 0.6 + 0.2 * fresh);
            canvas.figures.put(model, place, &Pose::default(), Tint::rim(colour, 0.5));
        }
        canvas.sprites.billboard(picture, centre, size, Ink::flat(colour, 0.72 + 0.25 * fresh));
        canvas.sprites.billboard(
            Sprite::Ember,
            centre,
            size * 0.4,
            Ink::glow(WHITE, 0.4 + 0.4 * fresh),
        );
        return;
    }
    let common = matches!(pickup.loot, Loot::Gold | Loot::Iron | Loot::Blood | Loot::Wheat);
    if common && *models == 0 {
        canvas.sprites.billboard(
            Sprite::Diamond,
            lift(at, 0.2 + hop),
            0.16,
            Ink::flat(colour, 1.0),
        );
        return;
    }
    *models = models.saturating_sub(1);
    let grounded = matches!(pickup.loot, Loot::Chest | Loot::Wheat | Loot::Rose);
    let (turn, float) = match grounded {
        true => (0.15 * phase.sin(), 0.0),
        false => (phase * 1.8, 0.14 + 0.05 * (phase * 2.6).sin()),
    };
    let size = if common { 0.9 + 0.12 * pickup.amount.clamp(1.0, 16.0).sqrt() } else { 1.0 };
    let place = presented(lift(at, hop + float), Vec2::from_angle(turn).rotate(Vec2::Y), size);
    let model = canvas.model(&["botin_", pickup.loot.key()]);
    canvas.figures.put(model, place, &Pose::default(), Tint::rim(colour, 0.5));
    if !common {
        // A red ring would say that it hurts.
        let colour = if pickup.loot == Loot::Rose { LIFE } else { colour };
        canvas.lights.glow(at + Vec2::Y * 0.4, colour.linear() * 0.7 + 0.2, 2.2);
        canvas.beam(at, 2.6, 0.3, Ink::glow(colour, 0.5));
        canvas.sprites.decal(Sprite::Wave, at, Vec2::X * 0.65, Ink::glow(colour, 0.6));
    }
}

fn draw_shot(canvas: &mut Canvas, shot: &Shot, kind: &ShotKind, at: Vec2) {
    let (hostile, moving) = (shot.owner.is_none(), shot.velocity.length_squared() > 0.1);
    let colour = if hostile { DANGER } else { Rgb::of(shot.element) };
    let (centre, way) = (lift(at, shot.height.max(0.08)), shot.velocity.normalize_or(Vec2::Y));
    let scale = (shot.radius * 3.4).clamp(1.0, if moving { 2.6 } else { 1.3 });
    let spin = match kind.spin {
        _ if !moving => Affine3A::from_rotation_y(shot.at.x * 40.0),
        Spin::Flat(speed) => Affine3A::from_rotation_y(shot.age * speed),
        Spin::Tumble(speed) => Affine3A::from_rotation_x(shot.age * speed),
        Spin::Rock(speed) => Affine3A::from_rotation_z((shot.age * speed).sin() * 0.45),
        Spin::None => Affine3A::IDENTITY,
    };
    let model = canvas.model(&[&kind.model]);
    let tint = if hostile { Tint::wash(colour, 0.9) } else { Tint::wash(colour, 0.16) };
    canvas.figures.put(model, standing(centre, way, scale) * spin, &Pose::default(), tint);
    if moving {
        let tail = centre - lift(shot.velocity.clamp_length_max(14.0) * shot.age.min(0.1), 0.0);
        let ink = Ink::glow(colour, if hostile { 1.0 } else { 0.6 });
        canvas.sprites.streak(Sprite::SoulTrail, tail, centre, 0.13 * scale, ink);
        canvas.blob(at, 0.2 * scale);
    } else if shot.height > 0.0 {
        canvas.blob(at, 0.7 / (1.0 + shot.height * 0.2));
    }
    if hostile {
        canvas.sprites.turned(
            Layer::Over,
            Sprite::Halo.into(),
            centre,
            Vec2::X * 0.6,
            Ink::glow(colour, 0.9),
        );
    } else if shot.element != Element::Steel && moving {
        canvas.shine(centre, colour, 0.35 * scale);
    }
}

fn draw_pool(canvas: &mut Canvas, pool: &Pool) {
    let colour = Rgb::of(pool.element);
    let life = ((pool.seconds - pool.age) * 2.5).clamp(0.0, 1.0);
    let radius = pool.radius * ease_out(pool.age * 5.0);
    let own = roll_of(pool.at.x.to_bits(), pool.at.y.to_bits());
    let (stain, turned) =
        (Picture(Sprite::BloodStain, (own * 4.0) as usize), Vec2::from_angle(own * 30.0));
    canvas.sprites.decal(
        stain,
        pool.at,
        turned * radius * 1.35,
        Ink::flat(Rgb(0x0a0605), 0.7 * life),
    );
    canvas.sprites.decal(stain, pool.at, turned * radius * 1.1, Ink::glow(colour, 0.24 * life));
    canvas.lights.glow(pool.at, colour.linear() * 0.5 * life, pool.radius + 1.6);
    let tongues = (2.0 + pool.radius * 3.0).min(9.0) as u32;
    for tongue in 0..tongues {
        let out = ((tongue as f32 + 0.5) / tongues as f32).sqrt() * radius * 0.85;
        let at = pool.at + Vec2::from_angle(tongue as f32 * 2.4 + own * 9.0) * out;
        let frame = (canvas.time * 16.0) as usize + tongue as usize * 5;
        let (sprite, alpha) = match pool.element {
            Element::Fire => (Sprite::Flame, 0.6),
            Element::Steel
            | Element::Holy
            | Element::Shadow
            | Element::Poison
            | Element::Frost
            | Element::Blood => (Sprite::Smoke, 0.4),
        };
        canvas.sprites.billboard(
            Picture(sprite, frame),
            lift(at, 0.22),
            (0.16 + 0.16 * roll_of(tongue, own.to_bits())) * life,
            Ink::glow(colour, alpha),
        );
    }
}

fn draw_flare(canvas: &mut Canvas, flare: &Flare) {
    const FLIGHT_SECONDS: f32 = 0.5;
    let flown = (flare.age / FLIGHT_SECONDS).min(1.0);
    let (at, height) = (flare.from.lerp(flare.at, flown), 0.15 + 6.0 * flown * (1.0 - flown));
    let (colour, life) = (Rgb(0xffe0b0), ((flare.seconds - flare.age) / 2.0).clamp(0.0, 1.0));
    canvas.torch(at, colour, 2.2 * life, flare.radius * 1.25);
    let model = canvas.model(&["bengala"]);
    let place = standing(lift(at, height), Vec2::Y, 1.0)
        * Affine3A::from_rotation_z(flown * 8.0 - FRAC_PI_2);
    canvas.figures.put(model, place, &Pose::default(), Tint::NONE);
    canvas.flame(lift(at, height + 0.15), 0.6 * life, Rgb(0xffd890));
}
