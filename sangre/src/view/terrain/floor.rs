//! The floor: one quad, and a texture that says what each cell is like.

use fyrox::scene::Scene;
use glam::{Vec2, Vec4};

use super::Ground;
use crate::{
    sim::{Cell, Tile},
    view::{
        gpu::{Geometry, Materials, Node, Pass, Pixels, Surface, Vertex},
        looks::BiomeLook,
        paint::{hills, lift},
    },
};

pub struct Floor {
    surface: Surface,
    /// With the side and the share of paving that it was made for.
    cells: Option<(Pixels, (i32, f32))>,
}

impl Floor {
    pub fn new(scene: &mut Scene, materials: &Materials) -> Self {
        let surface = Surface::new();
        Node::new(scene, &surface, materials, Pass::Floor).show(scene, true);
        Self { surface, cells: None }
    }

    pub fn follow(&mut self, ground: &Ground, look: &BiomeLook, materials: &Materials) {
        let colours = [
            ("earth", look.earth),
            ("paving", look.paving),
            ("moss", look.moss),
            ("mud", look.mud),
        ];
        for (name, colour) in colours {
            materials.set(name, colour.linear().extend(look.mud_glow));
        }
        let side = ground.side;
        let cell_at = |index: i32| Cell::new(index % side, index / side);
        self.cells.take_if(|(_, held)| *held != (side, look.paved));
        let (cells, _) = self.cells.get_or_insert_with(|| {
            self.surface.write(&square(side as f32));
            let cells = Pixels::colours(side as usize);
            materials.bind("cells", cells.resource());
            cells.write(|bytes| {
                for (texel, index) in bytes.as_chunks_mut::<4>().0.iter_mut().zip(0..) {
                    [texel[1], texel[2]] = paving_and_moss(cell_at(index).as_vec2(), look.paved);
                }
            });
            (cells, (side, look.paved))
        });
        cells.write(|bytes| {
            for (texel, index) in bytes.as_chunks_mut::<4>().0.iter_mut().zip(0..) {
                texel[0] = u8::from(ground.tile(cell_at(index)) == Tile::Mud) * 255;
                texel[3] = u8::from(ground.is_rock(cell_at(index))) * 255;
            }
        });
    }
}

fn paving_and_moss(at: Vec2, paved: f32) -> [u8; 2] {
    let paving = hills(at / 6.5, 1) * 1.5 + hills(at / 2.0, 2) * 0.3 - 0.9 + paved;
    let moss = hills(at / 4.0, 3) * 0.65 + hills(at / 1.5, 4) * 0.3;
    [paving, moss].map(|share| (share * 255.0) as u8)
}

fn square(side: f32) -> Geometry {
    let mut geometry = Geometry::default();
    geometry.quad([Vec2::ZERO, Vec2::Y, Vec2::ONE, Vec2::X].map(|corner| Vertex {
        at: lift(corner * side, 0.0),
        paint: [255; 4],
        extra: Vec4::X / side,
    }));
    geometry
}
