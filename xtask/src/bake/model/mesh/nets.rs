//! Samples a lump's distance field and meshes it by surface nets.

use super::Net;
use crate::bake::model::lump::Lump;
use fast_surface_nets::ndshape::{RuntimeShape, Shape};
use fast_surface_nets::{SurfaceNetsBuffer, surface_nets};
use glam::{UVec3, Vec3};

pub fn mesh(lump: &Lump, cell: f32) -> Net {
    let counts = (lump.bounds.size() / cell).ceil().as_uvec3() + 5;
    // The odd offset keeps flat faces off the samples, where the sign would flicker.
    let origin = lump.bounds.centre() - ((counts - 1).as_vec3() / 2.0 + 0.013) * cell;
    let shape = RuntimeShape::<u32, 3>::new(counts.to_array());
    let mut grid = Grid { lump, origin, cell, distances: vec![0.0; shape.usize()], shape };
    grid.fill(UVec3::ZERO, counts);
    let mut buffer = SurfaceNetsBuffer::default();
    surface_nets(&grid.distances, &grid.shape, [0; 3], (counts - 1).to_array(), &mut buffer);
    let settle = |(position, slope): (&[f32; 3], &[f32; 3])| {
        let point = origin + Vec3::from(*position) * cell;
        point - Vec3::from(*slope).normalize_or_zero() * lump.distance(point).clamp(-cell, cell)
    };
    Net {
        points: buffer.positions.iter().zip(&buffer.normals).map(settle).collect(),
        faces: buffer.indices.as_chunks().0.to_vec(),
    }
}

struct Grid<'a> {
    lump: &'a Lump<'a>,
    origin: Vec3,
    cell: f32,
    shape: RuntimeShape<u32, 3>,
    distances: Vec<f32>,
}

impl Grid<'_> {
    /// Far from the surface only the sign matters, so one sample serves a whole block.
    fn fill(&mut self, start: UVec3, size: UVec3) {
        let half = (size - 1).as_vec3() / 2.0;
        let distance = self.lump.distance(self.origin + (start.as_vec3() + half) * self.cell);
        if size == UVec3::ONE || distance.abs() > (half.length() + 1.0) * self.cell * 1.4 {
            for z in start.z..start.z + size.z {
                for y in start.y..start.y + size.y {
                    let row = self.shape.linearize([start.x, y, z]) as usize;
                    self.distances[row..row + size.x as usize].fill(distance);
                }
            }
        } else if size.max_element() <= 3 {
            for i in 0..size.element_product() {
                let offset = UVec3::new(i, i / size.x, i / (size.x * size.y)) % size;
                self.fill(start + offset, UVec3::ONE);
            }
        } else {
            let axis = UVec3::AXES[size.max_position()];
            let lower = axis * (size / 2);
            self.fill(start, size - axis * size + lower);
            self.fill(start + lower, size - lower);
        }
    }
}
