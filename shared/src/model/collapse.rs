//! Fewer triangles for the same shape, by collapsing the edges that matter least.

use std::collections::BTreeMap;

use glam::{Vec3, Vec4};

/// A thin piece moves by only these shares of its thickness and of the error, so eyes and blades stay.
const OF_THICKNESS: f32 = 0.4;
const OF_ERROR: f32 = 0.2;
/// The cosine of the most that one collapse may turn a face.
const MOST_TURN: f32 = 0.2;

struct Point {
    at: Vec3,
    /// Those of all the faces and borders that it stands for.
    planes: Vec<Vec4>,
    /// How far from them it may go.
    slack: f32,
    faces: Vec<usize>,
}

/// For each point, the one that takes its place. No corner ends further than `error` from the plane of
/// its face. An open border keeps its line, as does an edge between two points that are on a seam.
pub fn collapsed(places: &[Vec3], seams: &[bool], faces: &[[usize; 3]], error: f32) -> Vec<usize> {
    let mut faces = faces.to_vec();
    let mut points = points(places, seams, &faces, error);
    let mut heirs: Vec<usize> = (0..points.len()).collect();
    // After the first round, only what is near a collapse can have changed.
    let mut is_due = vec![true; points.len()];
    while is_due.contains(&true) {
        let due = (0..points.len()).filter(|&from| is_due[from]);
        let mut moves: Vec<_> = due.filter_map(|from| best_move(from, &points, &faces)).collect();
        moves.sort_by(|a, b| a.0.total_cmp(&b.0));
        is_due.fill(false);
        for (_, from, to) in moves {
            if is_due[from] || is_due[to] {
                is_due[from] = true;
                continue;
            }
            heirs[from] = to;
            let planes = std::mem::take(&mut points[from].planes);
            points[to].planes.extend(planes);
            for face in std::mem::take(&mut points[from].faces) {
                faces[face].iter().for_each(|&corner| is_due[corner] = true);
                if faces[face].contains(&to) {
                    for corner in faces[face] {
                        points[corner].faces.retain(|&other| other != face);
                    }
                } else {
                    faces[face] = faces[face].map(|it| if it == from { to } else { it });
                    points[to].faces.push(face);
                }
            }
        }
    }
    (0..heirs.len()).map(|point| root(&heirs, point)).collect()
}

/// The least error of moving a point onto a neighbour, and both points.
fn best_move(from: usize, points: &[Point], faces: &[[usize; 3]]) -> Option<(f32, usize, usize)> {
    let point = &points[from];
    let around = || point.faces.iter().map(|&face| faces[face]);
    let mut best = None;
    let mut least = point.slack;
    for to in around().flatten().filter(|&to| to != from) {
        let place = points[to].at.extend(1.0);
        let error = point.planes.iter().try_fold(0.0_f32, |most, plane| {
            Some(most.max(plane.dot(place).abs())).filter(|&most| most < least)
        });
        let Some(error) = error else { continue };
        let stays_upright = |face: [usize; 3]| {
            let moved = face.map(|it| points[if it == from { to } else { it }].at);
            normal(face.map(|it| points[it].at)).dot(normal(moved)) > MOST_TURN
        };
        if around().filter(|face| !face.contains(&to)).all(stays_upright) {
            (least, best) = (error, Some((error, from, to)));
        }
    }
    best
}

fn points(places: &[Vec3], seams: &[bool], faces: &[[usize; 3]], error: f32) -> Vec<Point> {
    let point = |(&at, thickness): (&Vec3, f32)| {
        let slack = error.min(thickness * OF_THICKNESS + error * OF_ERROR);
        Point { at, planes: Vec::new(), slack, faces: Vec::new() }
    };
    let mut points: Vec<_> = places.iter().zip(thicknesses(places, faces)).map(point).collect();
    let mut uses = BTreeMap::<_, u32>::new();
    for (a, b) in faces.iter().copied().flat_map(edges) {
        *uses.entry((a.min(b), a.max(b))).or_default() += 1;
    }
    for (index, &face) in faces.iter().enumerate() {
        let up = normal(face.map(|it| places[it]));
        for (a, b) in edges(face) {
            let through = |normal: Vec3| normal.extend(-normal.dot(places[a]));
            points[a].faces.push(index);
            points[a].planes.push(through(up));
            if uses[&(a.min(b), a.max(b))] == 1 || (seams[a] && seams[b]) {
                let fence = through((places[b] - places[a]).cross(up).normalize_or_zero());
                [a, b].into_iter().for_each(|end| points[end].planes.push(fence));
            }
        }
    }
    points
}

/// For each point, how thick the piece that it is joined to is: for a rod, its diameter.
fn thicknesses(places: &[Vec3], faces: &[[usize; 3]]) -> Vec<f32> {
    let mut pieces: Vec<usize> = (0..places.len()).collect();
    for (a, b) in faces.iter().copied().flat_map(edges) {
        let (a, b) = (root(&pieces, a), root(&pieces, b));
        pieces[a.max(b)] = a.min(b);
    }
    let mut sizes = vec![(0.0_f32, 0.0_f32); places.len()];
    for face in faces {
        let piece = root(&pieces, face[0]);
        let [a, b, c] = face.map(|it| places[it] - places[piece]);
        let (volume, area) = &mut sizes[piece];
        *volume += a.dot(b.cross(c)) / 6.0;
        *area += (b - a).cross(c - a).length() / 2.0;
    }
    let thickness = |(volume, area): (f32, f32)| 4.0 * volume.abs() / area.max(1e-9);
    (0..places.len()).map(|point| thickness(sizes[root(&pieces, point)])).collect()
}

fn root(parents: &[usize], mut point: usize) -> usize {
    while parents[point] != point {
        point = parents[point];
    }
    point
}

fn edges([a, b, c]: [usize; 3]) -> [(usize, usize); 3] {
    [(a, b), (b, c), (c, a)]
}

fn normal([a, b, c]: [Vec3; 3]) -> Vec3 {
    (b - a).cross(c - a).normalize_or_zero()
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use glam::Vec2;

    use super::*;

    const SIDE: usize = 25;

    /// A sheet of `SIDE` × `SIDE` points, each placed by its two shares.
    fn sheet(place: impl Fn(f32, f32) -> Vec3) -> (Vec<Vec3>, Vec<[usize; 3]>) {
        let share = |step: usize| step as f32 / (SIDE - 1) as f32;
        let places = (0..SIDE * SIDE).map(|at| place(share(at % SIDE), share(at / SIDE)));
        let cells = (0..SIDE * (SIDE - 1)).filter(|at| at % SIDE < SIDE - 1);
        let faces =
            cells.flat_map(|at| [[at, at + 1, at + SIDE], [at + 1, at + SIDE + 1, at + SIDE]]);
        (places.collect(), faces.collect())
    }

    /// The area of each face that is left.
    fn areas(places: &[Vec3], faces: &[[usize; 3]], heirs: &[usize]) -> Vec<f32> {
        let area = |[a, b, c]: [Vec3; 3]| (b - a).cross(c - a).length() / 2.0;
        let areas = faces.iter().map(|face| area(face.map(|it| places[heirs[it]])));
        areas.filter(|&area| area > 0.0).collect()
    }

    #[test]
    fn a_flat_sheet_keeps_only_its_corners_and_the_ends_of_its_seam() {
        let (places, faces) = sheet(|x, y| Vec3::new(x, y, 0.0));
        let seams: Vec<_> = places.iter().map(|at| at.x == 0.5).collect();
        let left = areas(&places, &faces, &collapsed(&places, &seams, &faces, 0.015));
        assert_eq!(left, [0.25; 4]);
    }

    #[test]
    fn a_rod_loses_most_of_its_faces_and_a_thin_one_keeps_its_girth() {
        for radius in [0.3, 0.02] {
            let (places, faces) = sheet(|x, y| (Vec2::from_angle(x * TAU) * radius).extend(y));
            let heirs = collapsed(&places, &vec![false; places.len()], &faces, 0.05);
            let left = areas(&places, &faces, &heirs);
            assert!(left.len() < faces.len() / 4, "{} are left", left.len());
            assert!(left.iter().sum::<f32>() > 0.8 * TAU * radius);
        }
    }
}
