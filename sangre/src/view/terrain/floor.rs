//! The floor: a quad for each tile in view, and a texture that says what each cell is like.

use fyrox::scene::Scene;
use glam::{IVec2, Vec2, Vec4};

use super::{
    Ground,
    tiles::{ACROSS, Laid, Paving, TILE},
};
use crate::{
    math::Cell,
    state::Tile,
    view::{
        gpu::{Geometry, Materials, Node, Pass, Pixels, Surface, Vertex},
        paint::{hills, lift},
    },
};

/// The soil lies this far down, so that feet and shadows are level with the flagstones' tops.
pub const SOIL: f32 = -0.05;

pub struct Floor {
    surface: Surface,
    /// The rectangle of cells that the surface covers.
    covered: Option<[IVec2; 2]>,
    cells: Pixels,
}

impl Floor {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        let surface = Surface::new();
        Node::new(scene, &surface, materials, Pass::Floor).show(scene, true);
        Self { surface, covered: None, cells: Pixels::colours(1) }
    }

    /// Red is mud, green the broad patches, blue moss or soot, and alpha rock.
    pub fn enter(&mut self, ground: &Ground, materials: &Materials) {
        (self.covered, self.cells) = (None, Pixels::colours(ground.side as usize));
        materials.bind("cellMap", self.cells.resource());
        materials.set("extent", Vec4::splat(1.0 / ground.side as f32));
        self.paint(ground, |texel, cell| {
            let patches = |size: f32, salt| {
                let at = cell.as_vec2() / size;
                let share = hills(at, ground.seed + salt) * 0.68 + hills(at * 2.7, salt) * 0.32;
                (share * 255.0) as u8
            };
            [texel[1], texel[2]] = [patches(5.0, 3), patches(4.0, 4)];
        });
        self.follow(ground);
    }

    pub fn follow(&mut self, ground: &Ground) {
        self.paint(ground, |texel, cell| {
            texel[0] = u8::from(ground.tile(cell) == Tile::Mud) * 255;
            texel[3] = u8::from(ground.is_rock(cell)) * 255;
        });
    }

    fn paint(&self, ground: &Ground, paint: impl Fn(&mut [u8; 4], Cell)) {
        self.cells.write(|bytes| {
            for (texel, cell) in bytes.as_chunks_mut::<4>().0.iter_mut().zip(ground.cells()) {
                paint(texel, cell);
            }
        });
    }

    pub fn cover(&mut self, cells: [IVec2; 2], paving: &Paving) {
        if self.covered.replace(cells) != Some(cells) {
            let mut geometry = Geometry::default();
            for (cell, tile) in paving.within(cells[0], cells[1]) {
                geometry.quad(quad(cell, tile));
            }
            self.surface.write(&geometry);
        }
    }
}

/// The paint holds the turn from the map's axes to the picture's, for `floor.vert`.
fn quad(cell: Cell, Laid { kind, turn }: Laid) -> [Vertex; 4] {
    let picture = Vec2::new((kind % ACROSS) as f32, (kind / ACROSS) as f32) + 0.5;
    let paint = turn.transpose().to_cols_array().map(|part| (128.0 + part * 127.0) as u8);
    [Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|corner| {
        // Short of the picture's edge, so that its neighbour does not bleed in.
        let uv = (picture + turn.transpose() * (corner - 0.5) * 0.985) / ACROSS as f32;
        let at = lift(cell.as_vec2() + corner * TILE as f32, SOIL);
        Vertex { at, paint, extra: Vec4::new(uv.x, uv.y, 0.0, 0.0) }
    })
}
