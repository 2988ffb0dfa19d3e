//! The primitive shapes about their own origin, and the signed distance to each.

use super::bounds::Bounds;
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::{PI, TAU};

#[derive(Clone, Debug)]
pub enum Form {
    Ellipsoid {
        radii: Vec3,
    },
    Box {
        half: Vec3,
        round: f32,
    },
    /// Along Y; the radii are the bottom's and the top's.
    Cylinder {
        half: f32,
        radii: Vec2,
        round: f32,
        sides: Option<u32>,
    },
    Torus {
        radius: f32,
        thickness: f32,
        half_arc: f32,
    },
    /// A ball swept from knot to knot.
    Tube {
        knots: Vec<Knot>,
    },
    /// An anticlockwise outline, `half` deep on each side of Z = 0.
    Prism {
        outline: Vec<Vec2>,
        half: f32,
    },
    /// An anticlockwise profile that starts and ends on the axis.
    Lathe {
        profile: Vec<Vec2>,
        sides: Option<u32>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Knot {
    pub centre: Vec3,
    pub radius: f32,
}

impl Form {
    /// Negative inside.
    pub fn distance(&self, point: Vec3) -> f32 {
        match *self {
            Self::Ellipsoid { radii } => {
                let (level, slope) = ((point / radii).length(), (point / (radii * radii)).length());
                if level < 1e-6 { -radii.min_element() } else { level * (level - 1.0) / slope }
            }
            Self::Box { half, round } => {
                let beyond = point.abs() - half + round;
                beyond.max(Vec3::ZERO).length() + beyond.max_element().min(0.0) - round
            }
            Self::Cylinder { half, radii, round, sides } => turned(point, sides, |flat| {
                profile_distance(&cylinder_core(half, radii, round), flat) - round
            }),
            Self::Torus { radius, thickness, half_arc } => {
                let across = Vec2::new(point.z, point.x.abs());
                let end = if half_arc < PI { Vec2::from_angle(half_arc) } else { Vec2::NEG_X };
                let is_past_end = end.perp_dot(across) > 0.0;
                let gap = if is_past_end {
                    across.distance(end * radius)
                } else {
                    across.length() - radius
                };
                Vec2::new(gap, point.y).length() - thickness
            }
            Self::Tube { ref knots } => nearest_piece(knots, point).0,
            Self::Prism { ref outline, half } => {
                let closed = outline.iter().zip(outline.iter().cycle().skip(1));
                let beyond = Vec2::new(edges_distance(closed, point.xy()), point.z.abs() - half);
                beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
            }
            Self::Lathe { ref profile, sides } => {
                turned(point, sides, |flat| profile_distance(profile, flat))
            }
        }
    }

    pub fn bounds(&self) -> Bounds {
        let centred = |half| Bounds::around(Vec3::ZERO, half);
        match *self {
            Self::Ellipsoid { radii: half } | Self::Box { half, .. } => centred(half),
            Self::Cylinder { half, radii, .. } => {
                centred(Vec3::splat(radii.max_element()).with_y(half))
            }
            Self::Torus { radius, thickness, .. } => {
                centred(Vec3::new(radius, 0.0, radius)).grown(thickness)
            }
            Self::Tube { ref knots } => (knots.iter())
                .map(|knot| Bounds::around(knot.centre, Vec3::splat(knot.radius)))
                .fold(Bounds::EMPTY, Bounds::union),
            Self::Prism { ref outline, half } => {
                Bounds::of(outline.iter().flat_map(|p| [p.extend(half), p.extend(-half)]))
            }
            Self::Lathe { ref profile, .. } => Bounds::of(
                profile.iter().flat_map(|p| [Vec3::new(p.x, p.y, p.x), Vec3::new(-p.x, p.y, -p.x)]),
            ),
        }
    }

    /// How far `point` is from the first end to the last, if the form has ends.
    pub fn along(&self, point: Vec3) -> Option<f32> {
        match self {
            Self::Tube { knots } => Some(nearest_piece(knots, point).1),
            Self::Cylinder { half, .. } => Some(0.5 + 0.5 * point.y / half),
            _ => None,
        }
    }

    /// Whether it has only flat faces, so that its mesh is the same at any tolerance.
    pub fn is_faceted(&self) -> bool {
        match *self {
            Self::Box { round, .. } => round == 0.0,
            Self::Cylinder { round, sides, .. } => round == 0.0 && sides.is_some(),
            Self::Lathe { sides, .. } => sides.is_some(),
            Self::Prism { .. } => true,
            Self::Ellipsoid { .. } | Self::Torus { .. } | Self::Tube { .. } => false,
        }
    }
}

/// The profile that becomes the cylinder when it is grown by `round`.
pub fn cylinder_core(half: f32, radii: Vec2, round: f32) -> [Vec2; 4] {
    let (half, radii) = ((half - round).max(1e-5), (radii - round).max(Vec2::ZERO));
    [Vec2::new(0.0, -half), Vec2::new(radii.x, -half), Vec2::new(radii.y, half), Vec2::Y * half]
}

/// The distance to a profile turned about Y; with `sides`, a corner lies on +Z.
fn turned(point: Vec3, sides: Option<u32>, distance: impl Fn(Vec2) -> f32) -> f32 {
    let radius = point.xz().length();
    let Some(sides) = sides else { return distance(Vec2::new(radius, point.y)) };
    let sector = TAU / sides as f32;
    let off_face = libm::atan2f(point.x, point.z).rem_euclid(sector) - sector / 2.0;
    let apothem = libm::cosf(sector / 2.0);
    distance(Vec2::new(radius * libm::cosf(off_face) / apothem, point.y)) * apothem
}

fn profile_distance(profile: &[Vec2], point: Vec2) -> f32 {
    edges_distance(profile.iter().zip(&profile[1..]), point)
}

/// Inside is where a ray towards +X crosses an odd number of the edges.
fn edges_distance<'a>(edges: impl Iterator<Item = (&'a Vec2, &'a Vec2)>, point: Vec2) -> f32 {
    let (mut nearest, mut is_inside) = (f32::INFINITY, false);
    for (&a, &b) in edges {
        let (edge, offset) = (b - a, point - a);
        let share = (offset.dot(edge) / edge.length_squared().max(1e-20)).clamp(0.0, 1.0);
        nearest = nearest.min((offset - edge * share).length_squared());
        let is_level = (a.y > point.y) != (b.y > point.y);
        is_inside ^= is_level && offset.x < edge.x * offset.y / edge.y;
    }
    if is_inside { -nearest.sqrt() } else { nearest.sqrt() }
}

/// The distance to a tube, and how far along it the nearest point is.
fn nearest_piece(knots: &[Knot], point: Vec3) -> (f32, f32) {
    let mut nearest = (f32::INFINITY, 0.0);
    for (index, pair) in knots.windows(2).enumerate() {
        let (axis, offset) = (pair[1].centre - pair[0].centre, point - pair[0].centre);
        let share = (offset.dot(axis) / axis.length_squared().max(1e-20)).clamp(0.0, 1.0);
        let radius = pair[0].radius + (pair[1].radius - pair[0].radius) * share;
        let distance = (offset - axis * share).length() - radius;
        if distance < nearest.0 {
            nearest = (distance, (index as f32 + share) / (knots.len() - 1) as f32);
        }
    }
    nearest
}
