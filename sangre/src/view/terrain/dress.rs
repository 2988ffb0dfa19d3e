//! The models on a cell: cladding, ore, ornaments, rails and flagstones.

use std::f32::consts::TAU;

use glam::{Affine3A, IVec2, Quat, Vec2, Vec3};

use super::{
    Ground, WALL_HEIGHT,
    floor::SOIL,
    stamp::{Grain, Stamper, facing, turned},
    tiles::{Laid, TILE},
};
use crate::{
    data::Mineral,
    math::{Cell, SIDES, centre_of},
    state::Tile,
    view::{
        canvas::standing,
        looks::BiomeLook,
        paint::{lift, roll},
    },
};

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
        Tile::Floor
        | Tile::Mud
        | Tile::Prop
        | Tile::Soft
        | Tile::Hard
        | Tile::Column
        | Tile::Border => None,
    }
}

#[derive(Clone, Copy)]
pub struct Dresser<'a> {
    pub ground: &'a Ground,
    pub look: &'static BiomeLook,
    /// Whether walls are clad in stones, and not only painted.
    pub modelled: bool,
}

impl Dresser<'_> {
    pub fn cell(self, out: &mut Stamper, cell: Cell) {
        let centre = centre_of(cell);
        if self.ground.is_exposed(cell) {
            self.wall(out, cell);
        } else if self.ground.is_rock(cell) {
            if self.modelled {
                self.crown(out, cell, 0.5);
            }
        } else if self.ground.tile(cell) == Tile::Column {
            out.ornament("columna_huesos", turned(lift(centre, 0.0), 0.0, 1.0));
        } else if let Some(rail) = self.ground.rail(cell) {
            out.ornament(rail.model, facing(lift(centre, 0.0), rail.front));
        }
    }

    pub fn open_sides(self, cell: Cell) -> impl Iterator<Item = IVec2> {
        SIDES.into_iter().filter(move |&side| !self.ground.is_rock(cell + side))
    }

    /// The ornament on the side of a wall that the camera sees.
    pub fn face(self, cell: Cell) -> Option<&'static str> {
        let plenty = if self.modelled { 1.0 } else { 0.55 };
        let block = self.look.wall(self.ground.tile(cell)).block(roll(cell, 7));
        block
            .faces
            .pick(roll(cell, 9) / plenty)
            .filter(|_| !self.ground.is_furnished(cell + IVec2::Y))
    }

    fn wall(self, out: &mut Stamper, cell: Cell) {
        let (centre, tile) = (centre_of(cell), self.ground.tile(cell));
        if self.modelled {
            let wall = self.look.wall(tile);
            for (side, salt) in self.open_sides(cell).zip(13..) {
                // No two copings are quite level, or they would flicker where they cross.
                let stretch =
                    Affine3A::from_scale(Vec3::new(1.0, 1.01 + 0.05 * roll(cell, salt), 1.0));
                let place = facing(lift(centre + side.as_vec2() * 0.46, SOIL), side) * stretch;
                out.stamp(&wall.block(roll(cell, 7)).model, place, wall.side, Grain::Rock);
            }
        }
        let Some(vein) = vein_model(tile) else {
            if let Some(model) = self.face(cell).filter(|_| !self.ground.is_rock(cell + IVec2::Y)) {
                let proud = if self.modelled { 0.56 } else { 0.48 };
                out.ornament(model, turned(lift(centre + Vec2::Y * proud, 0.0), 0.0, 1.12));
            }
            return self.crown(out, cell, if self.modelled { 1.0 } else { 0.3 });
        };
        // Ore has a light of its own, which twinkles.
        let glows = out.glows.len();
        out.ornament(vein, turned(lift(centre, WALL_HEIGHT - 0.06), roll(cell, 8) * TAU, 1.0));
        for side in self.open_sides(cell) {
            let turn = Quat::from_rotation_arc(Vec3::Y, lift(side.as_vec2(), 0.45).normalize());
            let at = lift(centre + side.as_vec2() * if self.modelled { 0.45 } else { 0.36 }, 0.6);
            out.ornament(
                vein,
                Affine3A::from_scale_rotation_translation(Vec3::splat(0.8), turn, at),
            );
        }
        out.glows.truncate(glows);
    }

    fn crown(self, out: &mut Stamper, cell: Cell, plenty: f32) {
        let crowns = &self.look.wall(self.ground.tile(cell)).crowns;
        if let Some(model) = crowns.pick(roll(cell, 10) / plenty) {
            let at = lift(centre_of(cell), WALL_HEIGHT - 0.04);
            out.ornament(model, turned(at, roll(cell, 11) * TAU, 0.8 + 0.45 * roll(cell, 12)));
        }
    }

    /// A floor tile's model, unless rock covers all of it.
    pub fn flagstones(self, out: &mut Stamper, cell: Cell, tile: Laid) {
        let mut cells = (0..TILE * TILE).map(|at| cell + IVec2::new(at % TILE, at / TILE));
        if cells.any(|cell| !self.ground.is_rock(cell)) {
            let place = standing(lift((cell + TILE / 2).as_vec2(), SOIL), tile.turn.y_axis, 1.0);
            out.ornament(&self.look.tiles[tile.kind].model, place);
        }
    }
}
