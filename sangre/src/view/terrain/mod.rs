//! The floor and the rock, remeshed where they are dug.

mod chunk;
mod dress;
mod floor;
mod ground;
mod rails;
mod relief;
mod rock;
mod scatter;
mod stamp;
mod surfaces;
mod tiles;

use chunk::{CHUNK, Chunk, Makings, Part};
use dress::Dresser;
pub use dress::vein_model;
use floor::Floor;
use fyrox::scene::Scene;
use glam::{IVec2, Vec2};
pub use ground::Ground;
pub use relief::ReliefLayer;
pub use rock::WALL_HEIGHT;
use shared::settings::Quality;
pub use surfaces::Textures;
use tiles::Paving;

use super::{
    gpu::Materials,
    looks::BiomeLook,
    model::{Glow, Library},
    tier::Tier,
};
use crate::{
    hud::Lens,
    math::{Cell, centre_of},
    state::Map,
};

/// Past this many, a chunk that comes into view takes the meshes of the farthest one out of it.
const CHUNKS_KEPT: usize = 36;

pub struct Terrain {
    ground: Ground,
    paving: Paving,
    look: Option<&'static BiomeLook>,
    /// What the chunks and the textures were made for.
    built: Option<Quality>,
    floor: Floor,
    chunks: Vec<Chunk>,
}

impl Terrain {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        Self {
            ground: Ground::default(),
            paving: Paving::default(),
            look: None,
            built: None,
            floor: Floor::new(scene, materials),
            chunks: Vec::new(),
        }
    }

    pub fn ground(&self) -> &Ground {
        &self.ground
    }

    /// Starts on a new map.
    pub fn enter(&mut self, mut ground: Ground, look: &'static BiomeLook, materials: &Materials) {
        if look.tracks {
            ground.lay_disused_tracks();
        }
        self.paving = Paving::new(&look.tiles, ground.side, ground.seed);
        self.floor.enter(&ground, materials);
        (self.ground, self.look, self.built) = (ground, Some(look), None);
    }

    /// Follows the map as it is dug.
    pub fn follow(&mut self, map: &Map) {
        let changes = self.ground.follow(map);
        for chunk in &mut self.chunks {
            // A cell shapes the rock up to two cells away.
            if changes
                .iter()
                .any(|&cell: &Cell| chunk.touches((centre_of(cell), centre_of(cell)), 2.0))
            {
                chunk.spoil();
            }
        }
        self.floor.follow(&self.ground);
    }

    /// Shows the chunks in view, meshing those that need it.
    pub fn show(
        &mut self,
        scene: &mut Scene,
        materials: &Materials,
        models: &mut Library,
        lens: &Lens,
        tier: Tier,
    ) {
        let Some(look) = self.look else { return };
        if self.built.replace(tier.built) != Some(tier.built) {
            surfaces::bind(look, tier.built, materials, models);
            self.chunks.iter_mut().for_each(Chunk::spoil);
        }
        let view = lens.floor_bounds();
        let [first, last] = [view.0, view.1].map(|at| (at / CHUNK as f32).floor().as_ivec2());
        self.floor.cover(scene, view, &self.ground, &self.paving, tier.built == Quality::Low);
        for corner in (first.y..=last.y)
            .flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y) * CHUNK))
        {
            if self.chunks.iter().all(|chunk| chunk.corner != corner) {
                self.add(corner, view);
            }
        }
        let modelled = tier.built > Quality::Low;
        let dresser = Dresser { ground: &self.ground, look, modelled };
        let mut makings = Makings { dresser, paving: &self.paving, models, materials };
        let wanted = [true, modelled, tier.now == Quality::High];
        for chunk in &mut self.chunks {
            let seen = chunk.touches(view, 0.0);
            for (part, wanted) in Part::ALL.into_iter().zip(wanted) {
                chunk.show(scene, part, seen && wanted, &mut makings);
            }
            if seen && !modelled {
                chunk.cull(scene, lens);
            }
        }
    }

    /// What shines in the walls that are in view.
    pub fn glows(&self, lens: &Lens) -> impl Iterator<Item = &Glow> {
        let view = lens.floor_bounds();
        self.chunks.iter().filter(move |it| it.touches(view, 0.0)).flat_map(|it| &it.glows)
    }

    fn add(&mut self, corner: IVec2, view: (Vec2, Vec2)) {
        let is_full = self.chunks.len() >= CHUNKS_KEPT;
        let spare =
            self.chunks.iter().enumerate().filter(|(_, it)| is_full && !it.touches(view, 0.5));
        let farthest = spare.max_by_key(|(_, chunk)| chunk.corner.distance_squared(corner));
        let index = farthest.map_or(self.chunks.len(), |(index, _)| index);
        if index == self.chunks.len() {
            self.chunks.push(Chunk::default());
        }
        self.chunks[index].corner = corner;
        self.chunks[index].spoil();
    }
}
