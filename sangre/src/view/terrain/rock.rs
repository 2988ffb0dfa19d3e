//! Meshes rock. Corners are placed on a lattice of half cells by what touches them, so that
//! neighbours join without a seam and a wall is bevelled only beside an empty cell.

use std::f32::consts::TAU;

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};

use super::Ground;
use crate::{
    sim::{Cell, Mineral, Tile, centre_of},
    view::{
        gpu::{Geometry, Vertex},
        looks::{BiomeLook, WallLook},
        model::Library,
        paint::{hills, lift, roll},
    },
};

pub const WALL_HEIGHT: f32 = 1.3;
/// A wall's outline from its foot up: the share of its height, how far in, and how bright.
const PROFILE: [(f32, f32, f32); 4] =
    [(0.0, -0.06, 0.55), (0.36, 0.04, 0.92), (0.74, 0.03, 1.0), (0.93, 0.17, 1.12)];
const SIDES: [IVec2; 4] = [IVec2::Y, IVec2::X, IVec2::NEG_Y, IVec2::NEG_X];

/// The model of the ore that shows in a wall.
pub fn vein_model(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Iron => Some("veta_hierro"),
        Tile::Gold => Some("veta_oro"),
        Tile::Blood => Some("veta_sangre"),
        Tile::Egg => Some("veta_huevo"),
        Tile::Firedamp => Some("veta_grisu"),
        Tile::Mineral(Mineral::Silver) => Some("veta_plata"),
        Tile::Mineral(Mineral::Spark) => Some("veta_chispa"),
        Tile::Mineral(Mineral::Gem) => Some("veta_gema"),
        Tile::Mineral(Mineral::Frost) => Some("veta_escarcha"),
        Tile::Mineral(Mineral::Stardust) => Some("veta_polvo"),
        Tile::Mineral(Mineral::Emerald) => Some("veta_esmeralda"),
        _ => None,
    }
}

pub struct Mesher<'a> {
    ground: &'a Ground,
    look: &'static BiomeLook,
    models: &'a mut Library,
    detailed: bool,
    geometry: Geometry,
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

impl<'a> Mesher<'a> {
    pub fn new(
        ground: &'a Ground,
        look: &'static BiomeLook,
        models: &'a mut Library,
        detailed: bool,
    ) -> Self {
        Self { ground, look, models, detailed, geometry: Geometry::default() }
    }

    pub fn finish(self) -> Geometry {
        self.geometry
    }

    pub fn cell(&mut self, cell: Cell) {
        let rail = self.ground.rails.iter().position(|&rail| rail == cell);
        if self.ground.is_exposed(cell) {
            self.wall(cell);
            self.dress(cell);
        } else if self.ground.is_rock(cell) {
            let corners = [(0, 0), (0, 2), (2, 2), (2, 0)];
            let points = corners.map(|at| self.corner(cell * 2 + IVec2::from(at)).on_top());
            self.face(points, 1.0);
            if self.detailed {
                self.crown(cell, 0.45);
            }
        } else if self.ground.tile(cell) == Tile::Column {
            self.stamp("columna_huesos", lift(centre_of(cell), 0.0), 0.0, 1.0);
        } else if let Some(index) = rail {
            self.rail(index);
        } else if self.detailed
            && self.ground.tile(cell) == Tile::Floor
            && let Some(model) = self.look.litter.pick(roll(cell, 20))
        {
            let off = Vec2::new(roll(cell, 21), roll(cell, 22)) * 0.4 - 0.2;
            self.stamp(model, lift(centre_of(cell) + off, 0.0), roll(cell, 23) * TAU, 1.0);
        }
    }

    fn wall_look(&self, cell: Cell) -> &'static WallLook {
        match self.ground.tile(cell) {
            Tile::Hard => &self.look.hard,
            Tile::Border => &self.look.border,
            _ => &self.look.soft,
        }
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
            self.face([0, 3, 4, 1].map(|step| corners[first + step].on_top()), 1.0);
        }
        let look = self.wall_look(cell);
        let grain = if look.masonry { 2.0 } else { 1.0 };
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
                        (corners[corner].on_side(level), look.side.root() * PROFILE[level].2)
                    };
                    self.face(rungs.map(point), grain);
                }
            }
        }
    }

    /// Two flat facets, anticlockwise.
    fn face(&mut self, points: [(Vec3, Vec3); 4], grain: f32) {
        for facet in [[0, 1, 2], [0, 2, 3]] {
            let [a, b, c] = facet.map(|corner| points[corner].0);
            let extra = (b - a).cross(c - a).normalize_or(Vec3::Y).extend(grain);
            self.geometry.triangle(facet.map(|corner| {
                let (at, colour) = points[corner];
                let paint = (colour.extend(1.0) * 255.0).to_array().map(|share| share as u8);
                Vertex { at, paint, extra }
            }));
        }
    }

    /// Ore on every open side, or else the biome's ornaments.
    fn dress(&mut self, cell: Cell) {
        let (centre, ground) = (centre_of(cell), self.ground);
        if let Some(vein) = vein_model(ground.tile(cell)) {
            self.stamp(vein, lift(centre, WALL_HEIGHT - 0.12), roll(cell, 8) * TAU, 1.0);
            for side in SIDES.into_iter().filter(|&side| !ground.is_rock(cell + side)) {
                let out = lift(side.as_vec2(), 0.45).normalize();
                let at = lift(centre + side.as_vec2() * 0.36, 0.5);
                let turn = Quat::from_rotation_arc(Vec3::Y, out);
                self.place(
                    vein,
                    Affine3A::from_scale_rotation_translation(Vec3::splat(0.8), turn, at),
                );
            }
            return;
        }
        let plenty = if self.detailed { 1.0 } else { 0.55 };
        if !ground.is_rock(cell + IVec2::Y)
            && let Some(model) = self.wall_look(cell).faces.pick(roll(cell, 9) / plenty)
        {
            self.stamp(model, lift(centre + Vec2::Y * 0.48, 0.0), 0.0, 1.0);
        }
        self.crown(cell, plenty * plenty);
    }

    fn crown(&mut self, cell: Cell, plenty: f32) {
        if let Some(model) = self.wall_look(cell).crowns.pick(roll(cell, 10) / plenty) {
            let at = lift(centre_of(cell), WALL_HEIGHT - 0.04);
            self.stamp(model, at, roll(cell, 11) * TAU, 0.8 + 0.35 * roll(cell, 12));
        }
    }

    fn rail(&mut self, index: usize) {
        let (rails, cell) = (&self.ground.rails, self.ground.rails[index]);
        let ends = [index.wrapping_sub(1), index + 1].map(|at| rails.get(at).map(|to| *to - cell));
        // A piece joins its +Z side to its -Z side, or to its +X side if it is a curve.
        let (model, front) = match ends {
            [Some(a), Some(b)] if a == -b => ("riel", a),
            [Some(a), Some(b)] => ("riel_curva", if a.perp() == -b { a } else { b }),
            [Some(a), None] | [None, Some(a)] => ("riel_tope", a),
            [None, None] => return,
        };
        self.stamp(model, lift(centre_of(cell), 0.0), (front.x as f32).atan2(front.y as f32), 1.0);
    }

    fn stamp(&mut self, model: &str, at: Vec3, turn: f32, scale: f32) {
        let turn = Quat::from_rotation_y(turn);
        self.place(model, Affine3A::from_scale_rotation_translation(Vec3::splat(scale), turn, at));
    }

    fn place(&mut self, model: &str, place: Affine3A) {
        let id = self.models.find(&[model]);
        let model = &self.models[id];
        self.geometry.append(&model.geometry, |vertex| Vertex {
            at: place.transform_point3(model.at_rest(&vertex)),
            extra: place.transform_vector3(vertex.extra.truncate()).extend(0.0),
            ..vertex
        });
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
