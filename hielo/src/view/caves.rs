//! The galleries, the sights, and the cracks and light of breaking into a cave.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Mat4, Quat, Vec3, Vec4};

use super::{
    Moment,
    effects::{Cards, Shape},
    finds::luck,
    gpu::{Geometry, RenderContext, rgb},
    props::{self, Finish, Props},
};
use crate::{
    data::{Find, Look},
    game::Game,
    ice::{Gallery, Ice},
    pool::{DT, HALF},
    rules::Event,
};

const RING_SIDES: u32 = 20;
const RING_GAP: f32 = 0.42;
const CRACK_SECONDS: f32 = 2.5;
const LIGHT_SECONDS: f32 = 3.5;
const CAVE_LIGHT: Vec3 = Vec3::new(1.0, 1.0, 0.8);

#[derive(Default)]
pub struct CavesView {
    /// Each a broken line on the ice, and its age.
    cracks: Vec<(Vec<Vec3>, f32)>,
    /// Where a cave was last broken into, and how long ago.
    breach: Option<(Vec3, f32)>,
    seed: u32,
}

impl CavesView {
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.cracks.retain_mut(|(_, age)| {
            *age += DT;
            *age < CRACK_SECONDS
        });
        self.breach = self.breach.map(|(at, age)| (at, age + DT)).filter(|it| it.1 < LIGHT_SECONDS);
        for event in events {
            match *event {
                Event::Creaked { at } => self.crack(&game.world().ice, at, 2, 6),
                Event::CaveOpened { at } => {
                    self.crack(&game.world().ice, at, 9, 12);
                    self.breach = Some((at, 0.0));
                }
                _ => {}
            }
        }
    }

    /// Each crack wanders outwards, kept on the surface.
    fn crack(&mut self, ice: &Ice, from: Vec3, count: u32, steps: u32) {
        let mut dice = || {
            self.seed = self.seed.wrapping_add(1);
            luck(self.seed) - 0.5
        };
        for _ in 0..count {
            let (mut at, heading) =
                (from, Vec3::new(dice(), 0.4 * dice(), dice()).normalize_or(Vec3::X));
            let mut points = Vec::new();
            for _ in 0..steps {
                at += (heading + Vec3::new(dice(), dice(), dice()) * 1.6) * 0.2;
                if ice.distance(at) < 0.3 {
                    for _ in 0..2 {
                        at -= ice.normal(at) * (ice.distance(at) - 0.04);
                    }
                    points.push(at);
                }
            }
            self.cracks.push((points, 0.0));
        }
    }

    pub fn draw(
        &self,
        props: &mut Props,
        render: &mut RenderContext,
        cards: &mut Cards,
        moment: &Moment,
    ) {
        let Moment { world, data, eye, .. } = *moment;
        for module in &data.modules {
            let is_open = |gallery: &Gallery| world.ice.galleries().contains(gallery);
            if let Some(gallery) = module.gallery().filter(is_open).filter(|it| shows(moment, it)) {
                let name = format!("{gallery:?}");
                props.define(&name, || walls(&gallery, &module.look));
                props.draw(render, &name, Mat4::IDENTITY, Finish::PLAIN);
            }
        }
        for (id, ground) in world.sights(data) {
            let (find, size) = (Find::Sight(id), data.kinds.of(Find::Sight(id)).size);
            let is_walled_off = ground.x > HALF.x && (eye.position.y - ground.y - 1.5).abs() > 4.0;
            if is_walled_off || !eye.may_see(ground + Vec3::Y * size / 2.0, size) {
                continue;
            }
            let yaw = if ground.x > HALF.x { -FRAC_PI_2 } else { (-ground.x).atan2(-ground.z) };
            let pose = Mat4::from_scale_rotation_translation(
                Vec3::splat(size),
                Quat::from_rotation_y(yaw),
                ground,
            );
            let pose = pose * props.standing(&find.name());
            // Nothing stops the player walking through it, so it fades as they do.
            let opacity = ((eye.position - ground).with_y(0.0).length() / (size * 0.5)).powi(3);
            let is_in_the_way = opacity < 1.0 && eye.position.y < ground.y + size + 0.3;
            let opacity = if is_in_the_way { opacity } else { 1.0 };
            props.draw(render, &find.name(), pose, Finish { opacity, ..Finish::PLAIN });
            for mote in 0..10 {
                let rise = (moment.time * 0.12 + luck(mote)).fract();
                let aside = Quat::from_rotation_y(mote as f32 * 2.4 + rise) * Vec3::X * size * 0.55;
                let radius = 0.07 * (rise * TAU / 2.0).sin();
                cards.facing(
                    ground + aside + Vec3::Y * rise * size,
                    radius,
                    Shape::Star,
                    CAVE_LIGHT.extend(0.9),
                );
            }
        }
        self.draw_break_in(cards, moment);
    }

    fn draw_break_in(&self, cards: &mut Cards, moment: &Moment) {
        for (points, age) in &self.cracks {
            let grown = points.iter().take((age * 45.0) as usize).enumerate();
            let colour = Vec4::new(0.02, 0.1, 0.35, (1.5 * (1.0 - age / CRACK_SECONDS)).min(1.0));
            let width = |index| 0.028 * (1.0 - index as f32 / (points.len() + 1) as f32);
            cards.stream(
                &grown.map(|(index, &at)| (at, width(index), 0.6, colour)).collect::<Vec<_>>(),
            );
        }
        let Some((at, age)) = self.breach else { return };
        let strength = (age * 4.0).min(1.0 - age / LIGHT_SECONDS)
            * if moment.frame.flashes { 1.0 } else { 0.4 };
        let out =
            ((moment.eye.position - at).normalize_or_zero() * 0.5 + Vec3::Y).normalize_or(Vec3::Y);
        cards.facing(at + out * 0.3, 1.3, Shape::Puff, CAVE_LIGHT.extend(0.45 * strength));
        for ray in 0..7 {
            let aside = Quat::from_axis_angle(out, ray as f32 * 0.9 + age * 0.25)
                * out.any_orthonormal_vector();
            let end = at + (out + aside * (0.4 + 0.4 * luck(ray))) * 2.4;
            let knots = [
                (at, 0.06, 0.6, CAVE_LIGHT.extend(0.6 * strength)),
                (end, 0.3, 0.6, CAVE_LIGHT.extend(0.0)),
            ];
            cards.stream(&knots);
        }
    }
}

fn shows(moment: &Moment, gallery: &Gallery) -> bool {
    let (eye, middle) = (moment.eye, gallery.mouth + Vec3::Y * Gallery::AXIS);
    gallery.outside(eye.position) < 0.3 || eye.may_see(middle, Gallery::RADIUS)
}

/// Rings of rough facets, dark along the passage and lit by the sight in the hall.
fn walls(gallery: &Gallery, look: &Look) -> Geometry {
    let &Gallery { mouth, length, hall } = gallery;
    let (whole, heart) = (length + hall, gallery.end() + Vec3::Y * 1.2);
    let rings = (whole / RING_GAP) as u32;
    let point = |ring: u32, side: u32| {
        let (x, side) = (whole * ring as f32 / rings as f32, side % RING_SIDES);
        let in_hall = (hall * hall - (x - length) * (x - length)).max(0.0).sqrt();
        let radius = if x < length { in_hall.max(Gallery::RADIUS) } else { in_hall };
        let rough = if ring == 0 || ring == rings { 0.0 } else { 0.25 * luck(ring * 31 + side) };
        let (sin, cos) = (side as f32 * TAU / RING_SIDES as f32).sin_cos();
        mouth
            + Vec3::new(
                x + rough * 0.4,
                (Gallery::AXIS + sin * (radius + rough)).max(0.0),
                cos * (radius + rough),
            )
    };
    let mut geometry = Geometry::default();
    for (ring, side) in (0..rings).flat_map(|ring| (0..RING_SIDES).map(move |side| (ring, side))) {
        let [a, b, c, d] = [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(r, s)| point(ring + r, side + s));
        for (half, corners) in [[a, b, c], [a, c, d]].into_iter().enumerate() {
            let normal =
                (corners[1] - corners[0]).cross(corners[2] - corners[0]).normalize_or_zero();
            let facet = 0.75 + 0.35 * luck(ring * 53 + side * 2 + half as u32);
            let first = geometry.vertices.len() as u32;
            for at in corners {
                let light =
                    (1.45 - at.distance(heart) / (hall + 1.2)).max(1.0 - (at.x - mouth.x) / 2.0);
                let colour =
                    (rgb(look.depths) * 0.45).lerp(rgb(look.ice), light.clamp(0.0, 1.0).powi(2));
                geometry.vertex(at, normal, (colour * facet).extend(0.25));
            }
            geometry.triangles.push(fyrox::core::math::TriangleDefinition([
                first,
                first + 1,
                first + 2,
            ]));
        }
    }
    let icicle = props::load("icicle");
    for ring in 1..rings - 1 {
        let at = point(ring, 2 + ring * 3 % 7);
        let scale = Vec3::splat(0.8 + luck(ring) * (at.y - mouth.y) * 0.4);
        geometry.append(&icicle, Mat4::from_scale_rotation_translation(scale, Quat::IDENTITY, at));
    }
    geometry
}
