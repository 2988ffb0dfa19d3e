//! A square of 8 × 8 cells, and its meshes.

use fyrox::scene::Scene;
use glam::{Affine3A, IVec2, Vec2, Vec3Swizzles};

use super::{dress::Dresser, floor::SOIL, rock, scatter, stamp::Stamper, tiles::Paving};
use crate::{
    hud::Lens,
    view::{
        culling::Cluster,
        gpu::{Geometry, Materials, Node, Pass, Surface},
        model::{Glow, Library},
    },
};

pub const CHUNK: i32 = 8;
/// The side of what is culled as one.
const CLUSTER: f32 = 2.0;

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
    /// The rock's triangles, on the lowest quality.
    clusters: Vec<([i32; 2], Cluster)>,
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
        self.clusters.clear();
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
            if !makings.dresser.modelled {
                self.clusters =
                    Cluster::all(&geometry, |it| (it.at.xz() / CLUSTER).as_ivec2().to_array());
            }
        }
        if let Some((surface, node)) = &mut self.meshes[part as usize] {
            node.show(scene, shown && !surface.is_empty());
        }
    }

    /// Leaves in the lowest quality's rock only what may show.
    pub fn cull(&mut self, scene: &mut Scene, lens: &Lens) {
        let Some((surface, node)) = &mut self.meshes[Part::Rock as usize] else { return };
        let mut shown = Vec::new();
        for (_, cluster) in &self.clusters {
            cluster.gather(&Affine3A::IDENTITY, 0, lens, &mut shown);
        }
        node.show(scene, !shown.is_empty());
        surface.write_triangles(shown.into_iter());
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
