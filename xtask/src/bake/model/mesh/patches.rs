//! Colours a fine mesh, cutting its triangles where one patch of colour meets another.

use super::Net;
use crate::bake::model::lump::{Lump, Patch};
use glam::{Vec3, Vec4};
use std::collections::BTreeMap;

/// Each point of a border comes once for each side, which the simplifier then keeps as a seam.
pub struct Painted {
    pub net: Net,
    pub tints: Vec<Vec4>,
}

pub fn paint(lump: &Lump, Net { points, faces }: Net) -> Painted {
    let (tints, patches): (Vec<Vec4>, Vec<Patch>) =
        points.iter().map(|&point| lump.sample(point)).map(|s| (s.tint, s.patch)).unzip();
    let painted = Painted { net: Net { points, faces: Vec::new() }, tints };
    let mut cutter = Cutter { lump, painted, patches, crossings: BTreeMap::new() };
    for face in faces {
        cutter.cut(face);
    }
    cutter.painted
}

struct Cutter<'a> {
    lump: &'a Lump<'a>,
    painted: Painted,
    patches: Vec<Patch>,
    /// For an edge, the vertex on the border that has the colour of its first end.
    crossings: BTreeMap<(u32, u32), u32>,
}

impl Cutter<'_> {
    fn cut(&mut self, face: [u32; 3]) {
        let patches = face.map(|corner| self.patches[corner as usize]);
        let from = |first: usize| [0, 1, 2].map(|i| face[(first + i) % 3]);
        if patches[0] == patches[1] && patches[1] == patches[2] {
            self.painted.net.faces.push(face);
        } else if let Some(odd) = (0..3).find(|i| patches[(i + 1) % 3] == patches[(i + 2) % 3]) {
            let [a, b, c] = from(odd);
            let [ab, ac, ba, ca] = [(a, b), (a, c), (b, a), (c, a)].map(|edge| self.crossing(edge));
            self.painted.net.faces.extend([[a, ab, ac], [ba, b, c], [ba, c, ca]]);
        } else {
            let centre = face.iter().map(|&corner| self.point(corner)).sum::<Vec3>() / 3.0;
            for [a, b, c] in [0, 1, 2].map(from) {
                let middle = self.add(centre, self.painted.tints[a as usize]);
                let [ab, ac] = [(a, b), (a, c)].map(|edge| self.crossing(edge));
                self.painted.net.faces.extend([[a, ab, middle], [a, middle, ac]]);
            }
        }
    }

    fn point(&self, index: u32) -> Vec3 {
        self.painted.net.points[index as usize]
    }

    fn add(&mut self, point: Vec3, tint: Vec4) -> u32 {
        self.painted.tints.push(tint);
        self.painted.net.add(point)
    }

    fn crossing(&mut self, (a, b): (u32, u32)) -> u32 {
        if let Some(&known) = self.crossings.get(&(a, b)) {
            return known;
        }
        let mut ends = [a, b].map(|end| (self.point(end), self.painted.tints[end as usize]));
        for _ in 0..6 {
            let middle = ends[0].0.midpoint(ends[1].0);
            let sample = self.lump.sample(middle);
            let is_first = sample.patch == self.patches[a as usize];
            let end = &mut ends[usize::from(!is_first)];
            end.0 = middle;
            // A sliver of a third patch must not lend its colour to the far side.
            if is_first || sample.patch == self.patches[b as usize] {
                end.1 = sample.tint;
            }
        }
        let border = ends[0].0.midpoint(ends[1].0);
        let [near, far] = ends.map(|(_, tint)| self.add(border, tint));
        self.crossings.extend([((a, b), near), ((b, a), far)]);
        near
    }
}
