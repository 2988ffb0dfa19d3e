//! The floor and the rock, remeshed where they are dug.

mod floor;
mod ground;
mod rock;

use fyrox::scene::Scene;
use glam::IVec2;
use shared::settings::Quality;

use floor::Floor;
pub use ground::Ground;
pub use rock::{WALL_HEIGHT, vein_model};

use super::{
    assets,
    gpu::{self, Materials, Node, Pass, Surface},
    looks::BiomeLook,
    model::Library,
};
use crate::hud::Lens;

const CHUNK: i32 = 8;
/// Chunks of border rock beyond each edge of the map, so that the camera never sees the void.
const MARGIN: i32 = 3;

struct Chunk {
    surface: Surface,
    node: Node,
    stale: bool,
}

pub struct Terrain {
    ground: Ground,
    look: Option<&'static BiomeLook>,
    detailed: bool,
    floor: Floor,
    /// Row by row; each is made when it first comes into view.
    chunks: Vec<Option<Chunk>>,
    across: i32,
}

impl Terrain {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        if let Some(grain) = assets::picture("grain").and_then(gpu::picture) {
            materials.bind("grain", &grain);
        }
        let floor = Floor::new(scene, materials);
        let (ground, chunks) = (Ground::default(), Vec::new());
        Self { ground, look: None, detailed: false, floor, chunks, across: 0 }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// Follows a map, whether it is new or has only been dug.
    pub fn follow(&mut self, ground: Ground, look: &'static BiomeLook, materials: &Materials) {
        let same_look = self.look.is_some_and(|held| std::ptr::eq(held, look));
        if same_look && ground.side == self.ground.side {
            for cell in ground.changes_from(&self.ground) {
                // A cell shapes the rock up to two cells away.
                for corner in [(-2, -2), (2, -2), (-2, 2), (2, 2)] {
                    self.make_stale((cell + IVec2::from(corner)).div_euclid(IVec2::splat(CHUNK)));
                }
            }
        } else {
            self.across = self.across.max(ground.side / CHUNK + 1 + 2 * MARGIN);
            self.chunks.resize_with((self.across * self.across) as usize, || None);
            self.make_all_stale();
        }
        self.floor.follow(&ground, look, materials);
        (self.ground, self.look) = (ground, Some(look));
    }

    fn make_stale(&mut self, chunk: IVec2) {
        let index = (chunk.y + MARGIN) * self.across + chunk.x + MARGIN;
        if let Some(Some(chunk)) = self.chunks.get_mut(index as usize) {
            chunk.stale = true;
        }
    }

    fn make_all_stale(&mut self) {
        self.chunks.iter_mut().flatten().for_each(|chunk| chunk.stale = true);
    }

    pub fn set_quality(&mut self, quality: Quality) {
        if self.detailed != (quality > Quality::Low) {
            self.detailed = !self.detailed;
            self.make_all_stale();
        }
    }

    /// Shows the chunks in view, meshing those that need it.
    pub fn show(
        &mut self,
        scene: &mut Scene,
        materials: &Materials,
        models: &mut Library,
        lens: &Lens,
    ) {
        let Some(look) = self.look else { return };
        let (least, most) = lens.floor_bounds();
        for (slot, index) in self.chunks.iter_mut().zip(0..) {
            let first = (IVec2::new(index % self.across, index / self.across) - MARGIN) * CHUNK;
            let (from, to) = (first.as_vec2() - 0.5, (first + CHUNK).as_vec2() + 0.5);
            let seen = from.cmplt(most).all() && to.cmpgt(least).all();
            if seen && slot.is_none() {
                let surface = Surface::new();
                let node = Node::new(scene, &surface, materials, Pass::Rock);
                *slot = Some(Chunk { surface, node, stale: true });
            }
            let Some(chunk) = slot else { continue };
            if seen && std::mem::take(&mut chunk.stale) {
                let mut mesher = rock::Mesher::new(&self.ground, look, models, self.detailed);
                (0..CHUNK * CHUNK)
                    .for_each(|at| mesher.cell(first + IVec2::new(at % CHUNK, at / CHUNK)));
                chunk.surface.write(&mesher.finish());
            }
            chunk.node.show(scene, seen);
        }
    }
}
