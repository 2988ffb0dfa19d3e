//! Splits edges without opening cracks.

use super::{Net, Triangle, Vertex};
use glam::Vec3;
use std::collections::BTreeMap;

/// Halves the edges that `is_coarse` picks, until it picks none.
pub fn net(net: &mut Net, is_coarse: impl Fn(Vec3, Vec3) -> bool) {
    let mut middles = BTreeMap::new();
    let mut pending = std::mem::take(&mut net.faces);
    while let Some(face) = pending.pop() {
        let Some(edge) = longest_coarse(face.map(|i| net.points[i as usize]), &is_coarse) else {
            net.faces.push(face);
            continue;
        };
        let [a, b, c] = [0, 1, 2].map(|i| face[(edge + i) % 3]);
        let point = net.points[a as usize].midpoint(net.points[b as usize]);
        let middle = *middles.entry((a.min(b), a.max(b))).or_insert_with(|| net.add(point));
        pending.extend([[a, middle, c], [middle, b, c]]);
    }
}

/// Halves the edges that are longer than `longest`.
pub fn triangles(mut pending: Vec<Triangle>, longest: f32) -> Vec<Triangle> {
    let mut done = Vec::new();
    while let Some(triangle) = pending.pop() {
        let is_coarse = |a: Vec3, b| a.distance(b) > longest;
        let Some(edge) = longest_coarse(super::corners(&triangle), &is_coarse) else {
            done.push(triangle);
            continue;
        };
        let [a, b, c] = [0, 1, 2].map(|i| triangle[(edge + i) % 3]);
        let middle = Vertex {
            position: a.position.midpoint(b.position),
            normal: (a.normal + b.normal).normalize_or(a.normal),
            tint: a.tint.midpoint(b.tint),
        };
        pending.extend([[a, middle, c], [middle, b, c]]);
    }
    done
}

fn longest_coarse(points: [Vec3; 3], is_coarse: &impl Fn(Vec3, Vec3) -> bool) -> Option<usize> {
    let length = |edge: usize| points[edge].distance_squared(points[(edge + 1) % 3]);
    let coarse = (0..3).filter(|&edge| is_coarse(points[edge], points[(edge + 1) % 3]));
    coarse.max_by(|&a, &b| length(a).total_cmp(&length(b)))
}
