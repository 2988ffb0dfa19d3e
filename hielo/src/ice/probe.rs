//! Asking the field where the ice is.

use glam::Vec3;

use super::{Ice, NX, NZ, SLOPE, SURFACE, VOXEL};

/// A ray's least step: less than the thinnest ice that can be seen.
const LEAST_STEP: f32 = 0.03;

impl Ice {
    /// The distance to the ice or the floor, negative inside. It is true from -0.25 to 0.4 m.
    pub fn distance(&self, point: Vec3) -> f32 {
        if self.is_beyond(point) {
            return self.distance_beyond(point);
        }
        let (corners, t) = self.corners(point);
        let [low, high] = corners;
        let across = |[left, right]: [[f32; 2]; 2]| {
            lerp(lerp(left[0], left[1], t.z), lerp(right[0], right[1], t.z), t.x)
        };
        (SURFACE - lerp(across(low), across(high), t.y)) * (VOXEL / SLOPE)
    }

    /// The way out of the ice; up, where the field does not tell.
    pub fn normal(&self, point: Vec3) -> Vec3 {
        if self.is_beyond(point) {
            return self.normal_beyond(point);
        }
        let (corners, t) = self.corners(point);
        let flat = corners.map(|layer| layer.map(|[near, far]| lerp(near, far, t.z)));
        let rise = corners.map(|layer| layer.map(|[near, far]| far - near));
        let blend = |[left, right]: [f32; 2]| lerp(left, right, t.x);
        let gradient = Vec3::new(
            lerp(flat[0][1] - flat[0][0], flat[1][1] - flat[1][0], t.y),
            blend(flat[1]) - blend(flat[0]),
            lerp(blend(rise[0]), blend(rise[1]), t.y),
        );
        (-gradient).normalize_or(Vec3::Y)
    }

    /// How far a ray of some `thickness` runs before it meets the ice, if that is within `range`.
    pub fn cast(&self, from: Vec3, direction: Vec3, range: f32, thickness: f32) -> Option<f32> {
        let mut run = 0.0;
        while run < range {
            let clear = self.distance(from + direction * run) - thickness;
            if clear <= 0.004 {
                return Some((run + clear).max(0.0));
            }
            run += clear.max(LEAST_STEP);
        }
        None
    }

    /// Whether no ice lies between two points.
    pub fn sees(&self, from: Vec3, to: Vec3) -> bool {
        let (direction, length) = (to - from).normalize_and_length();
        self.cast(from, direction, length, -0.01).is_none()
    }

    /// The eight samples round a point, by y, x and z, and its place among them.
    #[inline]
    fn corners(&self, point: Vec3) -> ([[[f32; 2]; 2]; 2], Vec3) {
        let last = Vec3::new(NX as f32, self.layers() as f32, NZ as f32) - 1.001;
        let grid = self.to_grid(point).max(Vec3::ZERO).min(last);
        let whole = grid.as_uvec3();
        let first = (whole.y as usize * NX + whole.x as usize) * NZ + whole.z as usize;
        let near = &self.samples[first..first + (NX + 1) * NZ + 2];
        let pair = |at: usize| [f32::from(near[at]), f32::from(near[at + 1])];
        let corners = [[pair(0), pair(NZ)], [pair(NX * NZ), pair((NX + 1) * NZ)]];
        (corners, grid - whole.as_vec3())
    }
}

fn lerp(a: f32, b: f32, t: f32) -> f32 {
    a + (b - a) * t
}
