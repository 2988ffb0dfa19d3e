//! Meshes rock. Corners are placed on a lattice of half cells by what touches them, so that
//! neighbours join without a seam and a wall is bevelled only beside an empty cell.

use glam::{IVec2, Vec2, Vec3};

use super::{Ground, dress::Dresser, stamp::Grain};
use crate::{
    math::Cell,
    view::{
        gpu::{Geometry, Vertex},
        looks::{BiomeLook, WallLook},
        paint::{hills, lift, roll},
    },
};

pub const WALL_HEIGHT: f32 = 1.5;
/// A wall's outline from its foot up: the share of its height, how far in, and how bright.
const PROFILE: [(f32, f32, f32); 4] =
    [(-0.04, -0.06, 0.55), (0.36, 0.04, 0.92), (0.74, 0.03, 1.0), (0.93, 0.17, 1.12)];
const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_Y, IVec2::NEG_X];

struct Mesher<'a> {
    ground: &'a Ground,
    look: &'static BiomeLook,
    /// Cladding will cover the sides, which are then only the dark of its joints.
    clad: bool,
    geometry: &'a mut Geometry,
}

/// A point of the lattice, and what the cells that touch it make of it.
#[derive(Clone, Copy)]
struct Corner {
    lattice: IVec2,
    /// Towards the floor, if any touches it.
    out: Option<Vec2>,
    /// It touches rock that is drawn as a flat top, so it must not move.
    pinned: bool,
    top: Vec3,
}

pub fn cell(Dresser { ground, look, modelled }: Dresser, geometry: &mut Geometry, cell: Cell) {
    let mut mesher = Mesher { ground, look, clad: modelled, geometry };
    if ground.is_exposed(cell) {
        mesher.wall(cell);
    } else if ground.is_rock(cell) {
        let corners = [(0, 0), (0, 2), (2, 2), (2, 0)];
        let points = corners.map(|at| mesher.corner(cell * 2 + IVec2::from(at)).on_top());
        mesher.face(points, mesher.grain(cell));
    }
}

impl Mesher<'_> {
    fn wall_look(&self, cell: Cell) -> &'static WallLook {
        self.look.wall(self.ground.tile(cell))
    }

    fn grain(&self, cell: Cell) -> Grain {
        if self.wall_look(cell).masonry { Grain::Masonry } else { Grain::Rock }
    }

    fn corner(&self, lattice: IVec2) -> Corner {
        let (mut out, mut open, mut pinned, mut top) = (Vec2::ZERO, 0.0, false, Vec3::ZERO);
        for (x, y) in [(-1, -1), (0, -1), (-1, 0), (0, 0)] {
            let cell = (lattice + IVec2::new(x, y)) >> 1;
            if self.ground.is_rock(cell) {
                pinned = pinned || !self.ground.is_exposed(cell);
                top += self.wall_look(cell).top.root();
            } else {
                out += Vec2::new(x as f32, y as f32) + 0.5;
                open += 1.0;
            }
        }
        // A corner that juts out is cut back further, which rounds it.
        let out =
            (open > 0.0).then(|| out.normalize_or_zero() * if open > 2.0 { 1.9 } else { 1.0 });
        let patches = 0.75 + 0.45 * hills(lattice.as_vec2() / 5.0, 5);
        Corner { lattice, out, pinned, top: top / (4.0 - open) * patches }
    }

    fn wall(&mut self, cell: Cell) {
        let corners: [Corner; 9] = std::array::from_fn(|at| {
            self.corner(cell * 2 + IVec2::new(at as i32 % 3, at as i32 / 3))
        });
        for first in [0, 1, 3, 4] {
            self.face([0, 3, 4, 1].map(|step| corners[first + step].on_top()), self.grain(cell));
        }
        let colour = self.wall_look(cell).side.root() * if self.clad { 0.42 } else { 0.88 };
        let sunk = if self.clad { 0.09 } else { 0.0 };
        // Each side's corners, from left to right as seen from outside.
        for (side, edge) in SIDES.into_iter().zip([[6, 7, 8], [8, 5, 2], [2, 1, 0], [0, 3, 6]]) {
            if self.ground.is_rock(cell + side) {
                continue;
            }
            for pair in edge.windows(2) {
                for level in 0..PROFILE.len() - 1 {
                    let rungs = [
                        (pair[0], level),
                        (pair[1], level),
                        (pair[1], level + 1),
                        (pair[0], level + 1),
                    ];
                    let point = |(corner, level): (usize, usize)| {
                        let inwards = lift(corners[corner].out.unwrap_or_default() * -sunk, 0.0);
                        let inwards = inwards * f32::from(level + 1 < PROFILE.len());
                        (corners[corner].on_side(level) + inwards, colour * PROFILE[level].2)
                    };
                    self.face(rungs.map(point), self.grain(cell));
                }
            }
        }
    }

    /// Two flat facets, anticlockwise.
    fn face(&mut self, points: [(Vec3, Vec3); 4], grain: Grain) {
        for facet in [[0, 1, 2], [0, 2, 3]] {
            let [a, b, c] = facet.map(|corner| points[corner].0);
            let extra = (b - a).cross(c - a).normalize_or(Vec3::Y).extend(grain.code());
            self.geometry.triangle(facet.map(|corner| {
                let (at, colour) = points[corner];
                let paint = (colour.extend(1.0) * 255.0).to_array().map(|share| share as u8);
                Vertex { at, paint, extra }
            }));
        }
    }
}

impl Corner {
    fn jitter(&self, salt: usize) -> Vec3 {
        Vec3::from([0, 1, 2].map(|axis| roll(self.lattice, 30 + salt as u32 * 3 + axis) - 0.5))
    }

    fn on_side(&self, level: usize) -> Vec3 {
        let (height, inset, _) = PROFILE[level];
        let out = self.out.unwrap_or_default();
        let jut = out.length().max(1.0) - 1.0;
        let at = self.lattice.as_vec2() / 2.0 - out.normalize_or_zero() * (inset + jut * 0.12);
        let shake = Vec3::new(0.13, if level == 0 { 0.0 } else { 0.18 }, 0.13);
        lift(at, height * WALL_HEIGHT) + self.jitter(level) * shake
    }

    /// Its place and colour.
    fn on_top(self) -> (Vec3, Vec3) {
        let level = lift(self.lattice.as_vec2() / 2.0, WALL_HEIGHT);
        match self.out {
            Some(_) => (self.on_side(PROFILE.len() - 1), self.top * 1.25),
            None if self.pinned => (level, self.top * 0.8),
            None => (level + Vec3::Y * 0.06 + self.jitter(4) * 0.22, self.top * 1.1),
        }
    }
}
