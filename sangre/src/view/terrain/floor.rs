//! The floor: the tiles in view, and a texture that says what each cell is like.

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
    /// The plain floor, and what is near mud.
    parts: [(Surface, Node); 2],
    /// The rectangle of cells that they cover, and whether by cells.
    covered: Option<([IVec2; 2], bool)>,
    cells: Pixels,
}

impl Floor {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        let parts = [Pass::Floor, Pass::Mud].map(|pass| {
            let surface = Surface::new();
            let node = Node::new(scene, &surface, materials, pass);
            (surface, node)
        });
        Self { parts, covered: None, cells: Pixels::colours(1) }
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
        self.covered = None;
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

    /// Lays the tiles over a rectangle of floor. `by_cells` cuts them up for a shader that lights vertices.
    pub fn cover(
        &mut self,
        scene: &mut Scene,
        (least, most): (Vec2, Vec2),
        ground: &Ground,
        paving: &Paving,
        by_cells: bool,
    ) {
        // The soil lies a little under the level at which the view is measured.
        let corners = [least - 0.25, most + 0.25 + TILE as f32];
        let cells = corners.map(|at| (at / TILE as f32).floor().as_ivec2() * TILE);
        if self.covered.replace((cells, by_cells)) == Some((cells, by_cells)) {
            return;
        }
        let mut parts: [Geometry; 2] = Default::default();
        for (cell, tile) in paving.within(cells[0], cells[1]) {
            let mut around =
                (-1..=TILE).flat_map(|y| (-1..=TILE).map(move |x| cell + IVec2::new(x, y)));
            let is_muddy = by_cells && around.any(|near| ground.tile(near) == Tile::Mud);
            lay(
                &mut parts[usize::from(is_muddy)],
                cell,
                tile,
                if by_cells { TILE as u32 } else { 1 },
            );
        }
        for ((surface, node), geometry) in self.parts.iter_mut().zip(parts) {
            surface.write(&geometry);
            node.show(scene, !geometry.triangles.is_empty());
        }
    }
}

/// A tile, as so many quads along each side. The paint holds the turn from the map's axes to the
/// picture's, for `floor.shader`.
fn lay(floor: &mut Geometry, cell: Cell, Laid { kind, turn }: Laid, quads: u32) {
    let picture = Vec2::new((kind % ACROSS) as f32, (kind / ACROSS) as f32) + 0.5;
    let paint = turn.transpose().to_cols_array().map(|part| (128.0 + part * 127.0) as u8);
    for (x, y) in (0..=quads).flat_map(|y| (0..=quads).map(move |x| (x, y))) {
        let corner = Vec2::new(x as f32, y as f32) / quads as f32;
        // Short of the picture's edge, so that its neighbour does not bleed in.
        let uv = (picture + turn.transpose() * (corner - 0.5) * 0.985) / ACROSS as f32;
        let at = lift(cell.as_vec2() + corner * TILE as f32, SOIL);
        let own = floor.vertices.len() as u32;
        floor.vertices.push(Vertex { at, paint, extra: Vec4::new(uv.x, uv.y, 0.0, 0.0) });
        if x > 0 && y > 0 {
            let north = own - quads - 1;
            floor.triangles.extend([[north - 1, own - 1, own], [north - 1, own, north]]);
        }
    }
}
