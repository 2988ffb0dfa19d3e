//! Leaves out the triangles that are off the screen or face away. A graphics card does that for
//! nothing, but a software renderer first shades their vertices.

use std::collections::BTreeMap;

use glam::{Affine3A, Vec3, Vec4};

use super::gpu::{Geometry, Vertex};
use crate::hud::Lens;

/// Triangles that lie close together and move as one.
pub struct Cluster {
    centre: Vec3,
    radius: f32,
    /// Each triangle, after its plane.
    faces: Vec<(Vec4, [u32; 3])>,
}

impl Cluster {
    /// One for each key that the first corner of a triangle has.
    pub fn all<K: Ord>(geometry: &Geometry, key: impl Fn(&Vertex) -> K) -> Vec<(K, Self)> {
        let mut groups = BTreeMap::<K, Vec<[u32; 3]>>::new();
        for &triangle in &geometry.triangles {
            groups.entry(key(&geometry.vertices[triangle[0] as usize])).or_default().push(triangle);
        }
        groups.into_iter().map(|(key, triangles)| (key, Self::new(geometry, &triangles))).collect()
    }

    fn new(geometry: &Geometry, triangles: &[[u32; 3]]) -> Self {
        let place = |corner: u32| geometry.vertices[corner as usize].at;
        let places = || triangles.as_flattened().iter().copied().map(place);
        let centre =
            places().fold(Vec3::MAX, Vec3::min).midpoint(places().fold(Vec3::MIN, Vec3::max));
        let radius = places().map(|at| at.distance(centre)).fold(0.0, f32::max);
        let face = |&triangle: &[u32; 3]| {
            let [a, b, c] = triangle.map(place);
            let normal = (b - a).cross(c - a);
            (normal.extend(-normal.dot(a)), triangle)
        };
        Self { centre, radius, faces: triangles.iter().map(face).collect() }
    }

    /// Adds the triangles that may show, for a copy whose vertices follow `first` others.
    pub fn gather(&self, pose: &Affine3A, first: u32, lens: &Lens, shown: &mut Vec<[u32; 3]>) {
        let axes = [pose.x_axis, pose.y_axis, pose.z_axis];
        let scale = axes.map(|axis| axis.length_squared()).into_iter().fold(0.0, f32::max).sqrt();
        let determinant = pose.matrix3.determinant();
        if determinant == 0.0
            || !lens.sees_ball(pose.transform_point3(self.centre), self.radius * scale)
        {
            return;
        }
        // A mirrored copy shows its other side.
        let eye = pose.inverse().transform_point3(lens.eye).extend(1.0) * determinant.signum();
        let mut end = shown.len();
        shown.resize(end + self.faces.len(), [0; 3]);
        // With no branch, as it would go either way by chance.
        for &(plane, [a, b, c]) in &self.faces {
            shown[end] = [first + a, first + b, first + c];
            end += usize::from(plane.dot(eye) > 0.0);
        }
        shown.truncate(end);
    }
}
