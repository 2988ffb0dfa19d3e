//! A square of 8 × 8 cells, and its meshes.

use fyrox::scene::Scene;
use glam::{IVec2, Vec2};

use super::{dress::Dresser, floor::SOIL, rock, scatter, stamp::Stamper, tiles::Paving};
use crate::view::{
    gpu::{Geometry, Materials, Node, Pass, Surface},
    model::{Glow, Library},
};

pub const CHUNK: i32 = 8;

/// Each quality shows one more than the last.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Rock,
    Flagstones,
    Detail,
}

impl Part {
    pub const ALL: [Self; 3] = [Self::Rock, Self::Flagstones, Self::Detail];
}

#[derive(Default)]
pub struct Chunk {
    /// Its first cell.
    pub corner: IVec2,
    /// By [`Part`], once it has been needed.
    meshes: [Option<(Surface, Node)>; 3],
    fresh: [bool; 3],
    pub glows: Vec<Glow>,
}

/// What meshes are made from.
pub struct Makings<'a> {
    pub dresser: Dresser<'a>,
    pub paving: &'a Paving,
    pub models: &'a mut Library,
    pub materials: &'a Materials,
}

impl Chunk {
    /// Whether it comes within `margin` of a rectangle of floor.
    pub fn touches(&self, (least, most): (Vec2, Vec2), margin: f32) -> bool {
        let (from, to) = (self.corner.as_vec2() - margin, (self.corner + CHUNK).as_vec2() + margin);
        from.cmplt(most).all() && to.cmpgt(least).all()
    }

    pub fn spoil(&mut self) {
        self.fresh = [false; 3];
    }

    /// Shows or hides a part, and meshes it first if it needs it.
    pub fn show(&mut self, scene: &mut Scene, part: Part, shown: bool, makings: &mut Makings) {
        if shown && !std::mem::replace(&mut self.fresh[part as usize], true) {
            let geometry = self.mesh(part, makings);
            let (surface, _) = self.meshes[part as usize].get_or_insert_with(|| {
                let pass = if part == Part::Flagstones { Pass::Flagstones } else { Pass::Rock };
                let surface = Surface::new();
                let node = Node::new(scene, &surface, makings.materials, pass);
                (surface, node)
            });
            surface.write(&geometry);
        }
        if let Some((surface, node)) = &mut self.meshes[part as usize] {
            node.show(scene, shown && !surface.is_empty());
        }
    }

    fn mesh(&mut self, part: Part, makings: &mut Makings) -> Geometry {
        let (corner, dresser) = (self.corner, makings.dresser);
        let cells = (0..CHUNK * CHUNK).map(|at| corner + IVec2::new(at % CHUNK, at / CHUNK));
        let mut out = Stamper::new(makings.models);
        match part {
            Part::Rock => {
                for cell in cells {
                    rock::cell(dresser, &mut out.geometry, cell);
                    dresser.cell(&mut out, cell);
                }
                self.glows = out.glows;
            }
            Part::Flagstones => {
                for (cell, tile) in makings.paving.within(corner, corner + CHUNK) {
                    dresser.flagstones(&mut out, cell, tile);
                }
                let Geometry { vertices, triangles } = &mut out.geometry;
                triangles.retain(|it| it.iter().any(|&at| vertices[at as usize].at.y > SOIL));
            }
            Part::Detail => cells.for_each(|cell| scatter::cell(dresser, &mut out, cell)),
        }
        out.geometry
    }
}
