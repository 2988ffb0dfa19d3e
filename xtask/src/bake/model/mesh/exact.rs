//! Meshes a lone solid from its own geometry, with as few triangles as a tolerance allows.

use super::{Triangle, Vertex, area_vector, corners, flatten};
use crate::bake::model::form::{Form, Knot, cylinder_core};
use crate::bake::model::solid::Solid;
use glam::{Affine3A, Mat3, Quat, Vec2, Vec3, Vec4};
use std::f32::consts::{FRAC_PI_2, PI, TAU};

/// The cosine of the sharpest bend in a lathe's profile that is shaded as smooth.
const SMOOTH_BEND: f32 = 0.72;

/// A point of a profile and its normal, as radius and height.
type Rim = (Vec2, Vec2);

pub fn mesh(solid: &Solid, tolerance: f32) -> Vec<Triangle> {
    let mut mesher = Mesher { tolerance: tolerance / solid.stretch.y, triangles: Vec::new() };
    match solid.form {
        Form::Ellipsoid { radii } => mesher.ellipsoid(radii),
        Form::Box { half, round: 0.0 } => {
            let axes = solid.transform.matrix3;
            let size = Vec3::from([0, 1, 2].map(|axis| axes.col(axis).length())) * half * 2.0;
            mesher.cuboid(half, solid.grid.map_or(Vec3::ONE, |grid| (size / grid).ceil()));
        }
        Form::Box { half, round } => mesher.rounded_cuboid(half, round),
        Form::Cylinder { half, radii, round, sides } => {
            let rims = mesher.rounded(&cylinder_core(half, radii, round), round);
            mesher.turn(&rims, sides);
        }
        Form::Torus { radius, thickness, half_arc } => mesher.torus(radius, thickness, half_arc),
        Form::Tube { ref knots } => mesher.tube(&thin_out(knots, mesher.tolerance)),
        Form::Prism { ref outline, half } => mesher.prism(outline, half),
        Form::Lathe { ref profile, sides } => mesher.turn(&creased(profile), sides),
    }
    mesher.transform(solid.transform);
    for vertex in mesher.triangles.iter_mut().flatten() {
        vertex.tint = solid.tint(vertex.position).unwrap_or_default();
    }
    mesher.triangles
}

struct Mesher {
    tolerance: f32,
    triangles: Vec<Triangle>,
}

fn vertex(position: Vec3, normal: Vec3) -> Vertex {
    Vertex { position, normal, tint: Vec4::ZERO }
}

/// `count + 1` directions from one angle to another.
fn fan(from: f32, to: f32, count: u32) -> impl Iterator<Item = Vec2> {
    (0..=count).map(move |i| {
        let direction = Vec2::from_angle(from + (to - from) * i as f32 / count.max(1) as f32);
        // Exact zeros close poles and seams.
        Vec2::select(direction.abs().cmplt(Vec2::splat(1e-6)), Vec2::ZERO, direction)
    })
}

impl Mesher {
    /// How many chords follow an arc within the tolerance.
    fn chords(&self, radius: f32, angle: f32) -> u32 {
        (angle * (radius / (8.0 * self.tolerance)).sqrt().min(10.0)).round() as u32
    }

    fn triangle(&mut self, triangle: Triangle) {
        let [a, b, c] = corners(&triangle);
        let longest = a.distance_squared(b).max(a.distance_squared(c));
        if area_vector([a, b, c]).length() > longest * 1e-5 {
            self.triangles.push(triangle);
        }
    }

    /// Joins rows of vertices; seen from outside, each runs rightwards and the next is above it.
    fn rows(&mut self, rows: &[Vec<Vertex>]) {
        for pair in rows.windows(2) {
            for (low, high) in pair[0].windows(2).zip(pair[1].windows(2)) {
                self.triangle([low[0], low[1], high[1]]);
                self.triangle([low[0], high[1], high[0]]);
            }
        }
    }

    fn transform(&mut self, transform: Affine3A) {
        let for_normals = Mat3::from(transform.matrix3).inverse().transpose();
        for triangle in &mut self.triangles {
            for vertex in triangle.iter_mut() {
                vertex.position = transform.transform_point3(vertex.position);
                vertex.normal = (for_normals * vertex.normal).normalize_or(Vec3::Y);
            }
            if for_normals.determinant() < 0.0 {
                triangle.swap(1, 2);
            }
        }
    }

    fn turn(&mut self, rims: &[Rim], sides: Option<u32>) {
        let widest = rims.iter().map(|(point, _)| point.x).fold(0.0, f32::max);
        let count = sides.unwrap_or(self.chords(widest, TAU).max(4));
        let ring = |&(point, normal): &Rim| {
            let spin = |flat: Vec2, to: Vec2| Vec3::new(flat.x * to.y, flat.y, flat.x * to.x);
            fan(0.0, TAU, count).map(|to| vertex(spin(point, to), spin(normal, to))).collect()
        };
        self.rows(&rims.iter().map(ring).collect::<Vec<_>>());
        if sides.is_some() {
            self.triangles.iter_mut().for_each(flatten);
        }
    }

    fn ellipsoid(&mut self, radii: Vec3) {
        // With the poles on the odd axis, the outline of an eye or a coin is a regular polygon.
        let oddness = |axis: usize| -(radii[(axis + 1) % 3] - radii[(axis + 2) % 3]).abs();
        let pole = [2, 0].into_iter().fold(1, |a, b| if oddness(b) > oddness(a) { b } else { a });
        let girth = radii[(pole + 1) % 3].max(radii[(pole + 2) % 3]);
        let bands = self.chords(girth.midpoint(radii[pole]), PI).max(2);
        let rims: Vec<Rim> = fan(-FRAC_PI_2, FRAC_PI_2, bands).map(|to| (to, to)).collect();
        self.tolerance /= girth;
        self.turn(&rims, None);
        let upright = Affine3A::from_quat(Quat::from_rotation_arc(Vec3::Y, Vec3::AXES[pole]));
        self.transform(Affine3A::from_scale(radii) * upright);
    }

    /// A convex profile grown by `round`.
    fn rounded(&self, core: &[Vec2; 4], round: f32) -> Vec<Rim> {
        let slant = (core[2] - core[1]).to_angle() - FRAC_PI_2;
        let mut rims = vec![(core[0] - Vec2::Y * round, Vec2::NEG_Y)];
        for (corner, from, to) in [(core[1], -FRAC_PI_2, slant), (core[2], slant, FRAC_PI_2)] {
            let chords = self.chords(round, to - from).max(1);
            rims.extend(fan(from, to, chords).map(|normal| (corner + normal * round, normal)));
        }
        rims.push((core[3] + Vec2::Y * round, Vec2::Y));
        rims
    }

    fn cuboid(&mut self, half: Vec3, cells: Vec3) {
        let has_depth = half.min_element() > 0.0;
        for (axis, sign) in (0..3).flat_map(|axis| [(axis, 1.0), (axis, -1.0)]) {
            if !has_depth && (sign < 0.0 || half[axis] > 0.0) {
                continue;
            }
            let normal = Vec3::AXES[axis] * sign;
            let [right, up] = [1, 2].map(|next| {
                let (along, count) = (Vec3::AXES[(axis + next) % 3], cells[(axis + next) % 3]);
                (0..=count as u32).map(move |i| along * (2.0 * i as f32 / count - 1.0))
            });
            let row = |up| right.clone().map(move |right| (normal + right * sign + up) * half);
            let rows = up.map(|up| row(up).map(|point| vertex(point, normal)).collect());
            self.rows(&rows.collect::<Vec<_>>());
        }
    }

    /// A ball whose eighths are pulled apart.
    fn rounded_cuboid(&mut self, half: Vec3, round: f32) {
        let chords = self.chords(round, FRAC_PI_2).max(1);
        let quarter = |index: i32| {
            let from = index as f32 * FRAC_PI_2;
            let side = Vec2::from_angle(from + FRAC_PI_2 / 2.0).signum();
            fan(from, from + FRAC_PI_2, chords).map(move |direction| (direction, side))
        };
        let around: Vec<_> = (0..4).flat_map(quarter).chain(quarter(0).take(1)).collect();
        let row = |(rise, level): (Vec2, Vec2)| -> Vec<Vertex> {
            let point = |&(to, side): &(Vec2, Vec2)| {
                let normal = Vec3::new(rise.x * to.y, rise.y, rise.x * to.x);
                vertex(Vec3::new(side.y, level.y, side.x) * (half - round) + normal * round, normal)
            };
            around.iter().map(point).collect()
        };
        let rows: Vec<_> = (-1..1).flat_map(quarter).map(row).collect();
        self.rows(&rows);
        for (row, order) in [(&rows[0], [3, 2, 1, 0]), (&rows[rows.len() - 1], [0, 1, 2, 3])] {
            let [a, b, c, d] = order.map(|corner| row[corner * (chords as usize + 1)]);
            self.rows(&[vec![a, b], vec![d, c]]);
        }
    }

    fn torus(&mut self, radius: f32, thickness: f32, half_arc: f32) {
        if half_arc < PI {
            let arc = fan(-half_arc, half_arc, self.chords(radius, 2.0 * half_arc).max(2));
            let knot =
                |to: Vec2| Knot { centre: Vec3::new(to.y, 0.0, to.x) * radius, radius: thickness };
            return self.tube(&arc.map(knot).collect::<Vec<_>>());
        }
        let section = fan(0.0, TAU, self.chords(thickness, TAU).max(3));
        let rims: Vec<Rim> = section.map(|to| (Vec2::X * radius + to * thickness, to)).collect();
        self.turn(&rims, None);
    }

    fn tube(&mut self, knots: &[Knot]) {
        let widest = knots.iter().map(|knot| knot.radius).fold(0.0, f32::max);
        let sides = self.chords(widest, TAU).max(if widest < self.tolerance { 3 } else { 4 });
        let (mut frame, mut rows) = (Quat::IDENTITY, Vec::new());
        let last = knots.len() - 1;
        for (index, knot) in knots.iter().enumerate() {
            let (before, after) = (knots[index.saturating_sub(1)], knots[last.min(index + 1)]);
            let heading = (knot.centre - before.centre).normalize_or_zero()
                + (after.centre - knot.centre).normalize_or_zero();
            // Carrying the frame along, rather than choosing it anew, keeps the tube untwisted.
            let carried = (frame * Vec3::Y).normalize();
            frame = Quat::from_rotation_arc(carried, heading.normalize_or(carried)) * frame;
            let cap = self.chords(knot.radius, FRAC_PI_2).max(1);
            let rises = match index {
                0 => fan(-FRAC_PI_2, 0.0, cap),
                _ if index == last => fan(0.0, FRAC_PI_2, cap),
                _ => fan(0.0, 0.0, 0),
            };
            for rise in rises {
                let normals = fan(0.0, TAU, sides)
                    .map(|to| frame * Vec3::new(rise.x * to.y, rise.y, rise.x * to.x));
                rows.push(normals.map(|to| vertex(knot.centre + to * knot.radius, to)).collect());
            }
        }
        self.rows(&rows);
    }

    fn prism(&mut self, outline: &[Vec2], half: f32) {
        let flat: Vec<f32> = outline.iter().flat_map(Vec2::to_array).collect();
        for face in earcutr::earcut(&flat, &[], 2).unwrap_or_default().chunks_exact(3) {
            let [a, b, c] = [0, 1, 2].map(|corner| outline[face[corner]]);
            let [a, b, c] = if (b - a).perp_dot(c - a) > 0.0 { [a, b, c] } else { [a, c, b] };
            self.triangle([a, b, c].map(|point| vertex(point.extend(half), Vec3::Z)));
            if half > 0.0 {
                self.triangle([a, c, b].map(|point| vertex(point.extend(-half), Vec3::NEG_Z)));
            }
        }
        for (a, b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            let normal = (*a - *b).perp().extend(0.0);
            let row = |z| vec![vertex(a.extend(z), normal), vertex(b.extend(z), normal)];
            self.rows(&[row(-half), row(half)]);
        }
    }
}

/// Both ends of each edge of a profile, with normals that are shared across gentle bends.
fn creased(profile: &[Vec2]) -> Vec<Rim> {
    let normals: Vec<Vec2> =
        profile.windows(2).map(|edge| (edge[0] - edge[1]).perp().normalize_or_zero()).collect();
    let mut rims = Vec::new();
    for (edge, &own) in normals.iter().enumerate() {
        for (end, neighbour) in [(edge, edge.wrapping_sub(1)), (edge + 1, edge + 1)] {
            let gentle = normals.get(neighbour).filter(|other| other.dot(own) > SMOOTH_BEND);
            rims.push((profile[end], gentle.map_or(own, |other| (own + *other).normalize())));
        }
    }
    rims
}

/// Drops the knots that lie within `tolerance` of the line through those that stay.
fn thin_out(knots: &[Knot], tolerance: f32) -> Vec<Knot> {
    let (first, last) = (knots[0], knots[knots.len() - 1]);
    let axis = (last.centre - first.centre).normalize_or_zero();
    let stray = |i: usize| (knots[i].centre - first.centre).reject_from_normalized(axis).length();
    match (1..knots.len() - 1).max_by(|&a, &b| stray(a).total_cmp(&stray(b))) {
        Some(worst) if stray(worst) > tolerance => {
            let mut kept = thin_out(&knots[..=worst], tolerance);
            kept.pop();
            kept.extend(thin_out(&knots[worst..], tolerance));
            kept
        }
        _ => vec![first, last],
    }
}
