//! The floor and the rock, remeshed where they are dug.

mod floor;
mod ground;
mod rock;

use fyrox::scene::Scene;
use glam::{IVec2, Vec2};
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
use crate::{
    hud::Lens,
    sim::{Cell, centre_of},
};

const CHUNK: i32 = 8;
/// Past this many, a chunk that comes into view takes the mesh of the farthest one out of it.
const CHUNKS_KEPT: usize = 36;

struct Chunk {
    /// Its first cell.
    corner: IVec2,
    surface: Surface,
    node: Node,
    stale: bool,
}

impl Chunk {
    /// Whether it comes within `margin` of a rectangle of floor.
    fn touches(&self, (least, most): (Vec2, Vec2), margin: f32) -> bool {
        let (from, to) = (self.corner.as_vec2() - margin, (self.corner + CHUNK).as_vec2() + margin);
        from.cmplt(most).all() && to.cmpgt(least).all()
    }
}

pub struct Terrain {
    ground: Ground,
    look: Option<&'static BiomeLook>,
    detailed: bool,
    floor: Floor,
    chunks: Vec<Chunk>,
}

impl Terrain {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        if let Some(grain) = assets::picture("grain").and_then(gpu::picture) {
            materials.bind("grain", &grain);
        }
        let floor = Floor::new(scene, materials);
        Self { ground: Ground::default(), look: None, detailed: false, floor, chunks: Vec::new() }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// Follows a map, whether it is new or has only been dug.
    pub fn follow(&mut self, ground: Ground, look: &'static BiomeLook, materials: &Materials) {
        let alike = ground.side == self.ground.side
            && self.look.is_some_and(|held| std::ptr::eq(held, look));
        let changes = if alike { ground.changes_from(&self.ground) } else { Vec::new() };
        for chunk in &mut self.chunks {
            // A cell shapes the rock up to two cells away.
            let shapes = |&cell: &Cell| chunk.touches((centre_of(cell), centre_of(cell)), 2.0);
            chunk.stale |= !alike || changes.iter().any(shapes);
        }
        self.floor.follow(&ground, look, materials);
        (self.ground, self.look) = (ground, Some(look));
    }

    pub fn set_quality(&mut self, quality: Quality) {
        if self.detailed != (quality > Quality::Low) {
            self.detailed = !self.detailed;
            self.chunks.iter_mut().for_each(|chunk| chunk.stale = true);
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
        let view = lens.floor_bounds();
        let [first, last] = [view.0, view.1].map(|at| (at / CHUNK as f32).floor().as_ivec2());
        for corner in (first.y..=last.y)
            .flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y) * CHUNK))
        {
            if self.chunks.iter().all(|chunk| chunk.corner != corner) {
                self.add(corner, view, scene, materials);
            }
        }
        for chunk in &mut self.chunks {
            let seen = chunk.touches(view, 0.0);
            if seen && std::mem::take(&mut chunk.stale) {
                let mut mesher = rock::Mesher::new(&self.ground, look, models, self.detailed);
                (0..CHUNK * CHUNK)
                    .for_each(|at| mesher.cell(chunk.corner + IVec2::new(at % CHUNK, at / CHUNK)));
                chunk.surface.write(&mesher.finish());
            }
            chunk.node.show(scene, seen);
        }
    }

    fn add(&mut self, corner: IVec2, view: (Vec2, Vec2), scene: &mut Scene, materials: &Materials) {
        let is_full = self.chunks.len() >= CHUNKS_KEPT;
        let spare = self.chunks.iter_mut().filter(|chunk| is_full && !chunk.touches(view, 0.5));
        if let Some(chunk) = spare.max_by_key(|chunk| chunk.corner.distance_squared(corner)) {
            (chunk.corner, chunk.stale) = (corner, true);
        } else {
            let surface = Surface::new();
            let node = Node::new(scene, &surface, materials, Pass::Rock);
            self.chunks.push(Chunk { corner, surface, node, stale: true });
        }
    }
}
