//! Lighter copies of a mesh, for when it is small on the screen.

use std::collections::BTreeMap;

use glam::Vec3;

use super::collapse::collapsed;

/// Out of 255: vertices that differ by more in a channel have two colours.
const SEAM: u8 = 16;

/// A vertex, in whatever colour space its view uses.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Corner {
    pub place: Vec3,
    pub normal: Vec3,
    pub colour: [u8; 4],
    /// What moves apart stays apart.
    pub joint: u16,
}

/// The mesh with fewer triangles, and no corner further than `error` from the plane of its face.
/// The edges between colours stay sharp.
pub fn simplified(
    corners: &[Corner],
    triangles: &[[u32; 3]],
    error: f32,
) -> (Vec<Corner>, Vec<[u32; 3]>) {
    // Corners at one place are one point of the shape.
    let (mut known, mut twins) = (BTreeMap::new(), Vec::<Vec<Corner>>::new());
    let point_of = |corner: &Corner| {
        let key = ((corner.place * 1e4).round().as_ivec3().to_array(), corner.joint);
        let point = *known.entry(key).or_insert(twins.len());
        twins.resize_with(known.len(), Vec::new);
        twins[point].push(*corner);
        point
    };
    let points: Vec<usize> = corners.iter().map(point_of).collect();
    let is_whole = |&[a, b, c]: &[usize; 3]| a != b && b != c && c != a;
    let face_of = |triangle: &[u32; 3]| triangle.map(|at| points[at as usize]);
    let faces: Vec<_> = triangles.iter().map(face_of).filter(is_whole).collect();
    let places: Vec<_> = twins.iter().map(|all| all[0].place).collect();
    let is_seam = |all: &Vec<Corner>| all.iter().any(|it| !is_same_colour(it, &all[0]));
    let seams: Vec<_> = twins.iter().map(is_seam).collect();
    let heirs = collapsed(&places, &seams, &faces, error);

    let (mut kept, mut indices) = (Vec::new(), BTreeMap::new());
    let mut index_of = |at: u32| {
        let heir = heirs[points[at as usize]];
        let corner = moved(&corners[at as usize], &twins[heir]);
        let key = (heir, corner.colour, corner.normal.to_array().map(f32::to_bits));
        *indices.entry(key).or_insert_with(|| {
            kept.push(corner);
            kept.len() as u32 - 1
        })
    };
    let left = triangles.iter().filter(|it| is_whole(&face_of(it).map(|point| heirs[point])));
    let left = left.map(|triangle| triangle.map(&mut index_of)).collect();
    (kept, left)
}

/// The most like it of the corners at its new place, or else itself there.
fn moved(corner: &Corner, there: &[Corner]) -> Corner {
    let likeness = |other: &Corner| other.normal.dot(corner.normal);
    let alike = there.iter().filter(|it| is_same_colour(it, corner) && likeness(it) > 0.3);
    let best = alike.max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
    best.copied().unwrap_or(Corner { place: there[0].place, ..*corner })
}

fn is_same_colour(a: &Corner, b: &Corner) -> bool {
    a.colour.into_iter().zip(b.colour).all(|(a, b)| a.abs_diff(b) <= SEAM)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A strip of eight squares, each with its own corners, in the colour and joint given for it.
    fn strip(look: impl Fn(u32) -> (u8, u16)) -> Vec<[Corner; 3]> {
        let (mut corners, mut triangles) = (Vec::new(), Vec::new());
        for square in 0..8 {
            let (grey, joint) = look(square);
            corners.extend([(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| {
                let place = Vec3::new((square + x) as f32, y as f32, 0.0);
                Corner { place, normal: Vec3::Z, colour: [grey; 4], joint }
            }));
            triangles.extend([[0, 1, 2], [0, 2, 3]].map(|it| it.map(|at| square * 4 + at)));
        }
        let (corners, triangles) = simplified(&corners, &triangles, 0.01);
        triangles.into_iter().map(|it| it.map(|at| corners[at as usize])).collect()
    }

    #[test]
    fn two_colours_and_two_joints_each_keep_their_own_side() {
        assert_eq!(strip(|_| (0, 0)).len(), 2);
        let colours = strip(|square| (u8::from(square >= 3) * 200, 0));
        let joints = strip(|square| (0, u16::from(square >= 3)));
        for triangles in [colours, joints] {
            assert_eq!(triangles.len(), 4);
            for corner in triangles.as_flattened() {
                let is_second = corner.colour[0] > 0 || corner.joint > 0;
                let ends = if is_second { [3.0, 8.0] } else { [0.0, 3.0] };
                assert!(ends.contains(&corner.place.x), "{corner:?}");
            }
        }
    }
}
