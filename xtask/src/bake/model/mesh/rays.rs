//! Finds the nearest triangle along a ray, through a tree of boxes.

use crate::bake::model::bounds::Bounds;
use glam::Vec3;

const LEAF_SIZE: usize = 4;

pub struct Tree {
    bounds: Bounds,
    content: Content,
}

enum Content {
    Triangles(Vec<[Vec3; 3]>),
    /// The lower and the upper half along an axis.
    Halves(usize, Box<[Tree; 2]>),
}

struct Ray {
    origin: Vec3,
    direction: Vec3,
    inverse: Vec3,
}

impl Tree {
    pub fn new(triangles: &mut [[Vec3; 3]]) -> Self {
        let bounds = Bounds::of(triangles.iter().flatten().copied()).grown(1e-5);
        if triangles.len() <= LEAF_SIZE {
            return Self { bounds, content: Content::Triangles(triangles.to_vec()) };
        }
        let centre = |[a, b, c]: &[Vec3; 3]| *a + *b + *c;
        let axis = Bounds::of(triangles.iter().map(centre)).size().max_position();
        triangles.sort_by(|a, b| centre(a)[axis].total_cmp(&centre(b)[axis]));
        let (lower, upper) = triangles.split_at_mut(triangles.len() / 2);
        let halves = Box::new([Self::new(lower), Self::new(upper)]);
        Self { bounds, content: Content::Halves(axis, halves) }
    }

    /// How far the ray goes, up to `reach`.
    pub fn cast(&self, origin: Vec3, direction: Vec3, reach: f32) -> f32 {
        self.shorten(&Ray { origin, direction, inverse: direction.recip() }, reach)
    }

    fn shorten(&self, ray: &Ray, reach: f32) -> f32 {
        let low = (self.bounds.min - ray.origin) * ray.inverse;
        let high = (self.bounds.max - ray.origin) * ray.inverse;
        if low.min(high).max_element().max(0.0) > low.max(high).min_element().min(reach) {
            return reach;
        }
        match &self.content {
            Content::Triangles(triangles) => {
                triangles.iter().filter_map(|triangle| hit(ray, triangle)).fold(reach, f32::min)
            }
            Content::Halves(axis, halves) => {
                let near = usize::from(ray.direction[*axis] < 0.0);
                halves[1 - near].shorten(ray, halves[near].shorten(ray, reach))
            }
        }
    }
}

/// Möller and Trumbore's test. Only a triangle's front stops a ray.
fn hit(ray: &Ray, &[a, b, c]: &[Vec3; 3]) -> Option<f32> {
    let (first, second, offset) = (b - a, c - a, ray.origin - a);
    let across = ray.direction.cross(second);
    let (whole, u) = (first.dot(across), offset.dot(across));
    if whole <= 0.0 || u < 0.0 || u > whole {
        return None;
    }
    let lifted = offset.cross(first);
    let (v, distance) = (ray.direction.dot(lifted), second.dot(lifted));
    (v >= 0.0 && u + v <= whole && distance > 0.0).then(|| distance / whole)
}
