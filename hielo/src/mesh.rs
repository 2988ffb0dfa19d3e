//! The ice's surface as triangles, by surface nets, chunk by chunk and only where it changed.

use fast_surface_nets::{
    SurfaceNetsBuffer,
    ndshape::{ConstShape3u32, RuntimeShape, Shape},
    surface_nets,
};
use glam::{IVec3, Vec3};

use crate::{
    ice::{self, Ice, NX, NZ, SOLID, SURFACE, VOXEL},
    rules::Slab,
};

/// A chunk's cells along x and z, and along y. The field has one more cell than samples along each
/// wall, so that the mesh ends exactly on it.
const SIDE: i32 = 17;
const HEIGHT: i32 = 16;
/// Neighbouring chunks share one layer of cells, whose vertices both compute alike.
type Block = ConstShape3u32<{ SIDE as u32 + 2 }, { HEIGHT as u32 + 2 }, { SIDE as u32 + 2 }>;
const BLOCK: IVec3 = IVec3::new(SIDE + 2, HEIGHT + 2, SIDE + 2);
const SIZE: IVec3 = IVec3::new(SIDE, HEIGHT, SIDE);
/// A vertex's shading reads the field this many samples away.
const REACH: i32 = 3;
/// Ice is dry this many seconds after it melted. No vertex claims to be drier, so that wetness
/// blends evenly across a triangle.
const DRYING: f32 = 60.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct IceVertex {
    pub position: Vec3,
    pub normal: Vec3,
    /// From 0, in a crevice, to 1 in the open.
    pub openness: f32,
    /// From 0, a blade of ice, to 1 where it is deep.
    pub thickness: f32,
    /// When the ice here last moved.
    pub melted_at: f32,
}

#[derive(Debug, Default)]
pub struct Chunk {
    pub vertices: Vec<IceVertex>,
    pub indices: Vec<u32>,
}

/// Keeps a copy of the field, to tell what has changed since it last looked.
#[derive(Default)]
pub struct Mesher {
    floor: f32,
    now: f32,
    seen: Vec<u8>,
    melted_at: Vec<f32>,
    counts: IVec3,
    nets: SurfaceNetsBuffer,
}

impl Mesher {
    /// The radius of a sphere that holds any chunk.
    pub const CHUNK_RADIUS: f32 = 2.0;

    /// The chunks that need meshing again, as of time `now`: all, when the module is new.
    pub fn changed(&mut self, ice: &Ice, now: f32) -> Vec<usize> {
        let samples = ice.samples();
        self.now = now;
        if self.floor != ice.floor() || self.seen.len() != samples.len() {
            (self.floor, self.seen) = (ice.floor(), samples.to_vec());
            self.melted_at = vec![f32::MIN; samples.len()];
            self.counts = (IVec3::new(NX as i32, ice.layers() as i32, NZ as i32) + SIZE) / SIZE;
            return (0..self.chunks()).collect();
        }
        let mut is_changed = vec![false; self.chunks()];
        for (line, fresh) in samples.as_chunks::<NZ>().0.iter().enumerate() {
            if self.seen[line * NZ..][..NZ] != *fresh {
                self.take_line(line, fresh, &mut is_changed);
            }
        }
        (0..is_changed.len()).filter(|&chunk| is_changed[chunk]).collect()
    }

    pub fn chunks(&self) -> usize {
        self.counts.element_product() as usize
    }

    pub fn centre(&self, chunk: usize, ice: &Ice) -> Vec3 {
        ice.position(self.corner(chunk) + BLOCK / 2)
    }

    pub fn mesh(&mut self, chunk: usize, ice: &Ice) -> Chunk {
        let corner = self.corner(chunk);
        let last = IVec3::new(NX as i32, ice.layers() as i32, NZ as i32) - 1;
        // How far into the field each of the block's steps along an axis lies.
        let offsets = |axis: IVec3| -> Vec<usize> {
            let cell = |step: i32| (corner + step).clamp(IVec3::ZERO, last) * axis;
            (0..BLOCK.dot(axis)).map(|step| index(cell(step))).collect()
        };
        let [along_x, along_y, along_z] = IVec3::AXES.map(offsets);
        let mut distances = Vec::with_capacity(BLOCK.element_product() as usize);
        for z in along_z {
            for y in &along_y {
                let row = &self.seen[y + z..];
                distances.extend(along_x.iter().map(|&x| SURFACE - f32::from(row[x])));
            }
        }
        let end = (last + 1 - corner).min(BLOCK - 1).as_uvec3();
        surface_nets(&distances, &Block {}, [0; 3], end.to_array(), &mut self.nets);
        let vertices =
            self.nets.positions.iter().zip(&self.nets.surface_points).map(|(&at, &cell)| {
                let first = corner + glam::UVec3::from(cell).as_ivec3();
                let ends = [first, first + 1]
                    .map(|cell| self.melted_at[index(cell.clamp(IVec3::ZERO, last))]);
                // Rounded as coarsely at a chunk's first cell as at its last, so that neighbours agree.
                let within = Vec3::from(at) - (first - corner).as_vec3() + 16.0 - 16.0;
                vertex(
                    ice.position(first) + within * VOXEL,
                    ends[0].max(ends[1]).max(self.now - DRYING),
                    ice,
                )
            });
        Chunk { vertices: vertices.collect(), indices: self.nets.indices.clone() }
    }

    fn corner(&self, chunk: usize) -> IVec3 {
        let (chunk, counts) = (chunk as i32, self.counts);
        IVec3::new(chunk % counts.x, chunk / counts.x / counts.z, chunk / counts.x % counts.z)
            * SIZE
            - 1
    }

    fn take_line(&mut self, line: usize, fresh: &[u8; NZ], is_changed: &mut [bool]) {
        let (mut first, mut last) = (NZ, 0);
        for (z, &value) in fresh.iter().enumerate() {
            let old = std::mem::replace(&mut self.seen[line * NZ + z], value);
            if old != value {
                (first, last) = (first.min(z), z);
                // A cave opens in one stroke, and is dry.
                if value < old && old - value < SOLID / 2 {
                    self.melted_at[line * NZ + z] = self.now;
                }
            }
        }
        let cell = |z: usize| IVec3::new((line % NX) as i32, (line / NX) as i32, z as i32);
        let low = ((cell(first) - REACH).max(IVec3::ZERO)) / SIZE;
        let high = ((cell(last) + REACH) / SIZE).min(self.counts - 1);
        for y in low.y..=high.y {
            for z in low.z..=high.z {
                let row = (y * self.counts.z + z) * self.counts.x;
                is_changed[(row + low.x) as usize..=(row + high.x) as usize].fill(true);
            }
        }
    }
}

/// A falling slab, where it was before it fell. Only its samples are known, so they are blurred.
pub fn slab(slab: &Slab, ice: &Ice) -> Chunk {
    let cells = || ice::cells(&slab.region);
    let low = cells().fold(IVec3::MAX, IVec3::min) - 2;
    let size = (cells().fold(low, IVec3::max) + 3 - low).as_uvec3();
    let shape = RuntimeShape::<u32, 3>::new(size.to_array());
    let mut distances = vec![3.5_f32; shape.usize()];
    let around = [IVec3::X, IVec3::Y, IVec3::Z].into_iter().flat_map(|axis| [axis, -axis]);
    for cell in cells() {
        for (step, weight) in around.clone().map(|step| (step, 1.0)).chain([(IVec3::ZERO, 2.0)]) {
            distances[shape.linearize((cell + step - low).as_uvec3().to_array()) as usize] -=
                weight;
        }
    }
    let mut nets = SurfaceNetsBuffer::default();
    surface_nets(&distances, &shape, [0; 3], (size - 1).to_array(), &mut nets);
    let vertices = nets.positions.iter().zip(&nets.normals).map(|(&at, &normal)| IceVertex {
        position: ice.position(low) + Vec3::from(at) * VOXEL,
        normal: Vec3::from(normal).normalize_or(Vec3::Y),
        openness: 1.0,
        thickness: 1.0,
        melted_at: 0.0,
    });
    Chunk { vertices: vertices.collect(), indices: nets.indices }
}

fn index(cell: IVec3) -> usize {
    (cell.y as usize * NX + cell.x as usize) * NZ + cell.z as usize
}

fn vertex(position: Vec3, melted_at: f32, ice: &Ice) -> IceVertex {
    // Differences over more than a voxel smooth out the steps of the 8-bit field.
    let slope =
        |axis: Vec3| ice.distance(position + axis * 0.11) - ice.distance(position - axis * 0.11);
    let normal = Vec3::new(slope(Vec3::X), slope(Vec3::Y), slope(Vec3::Z)).normalize_or(Vec3::Y);
    let openness = ice.distance(position + normal * 0.36) / 0.36;
    let thickness = 0.5 - ice.distance(position - normal * 0.33) / 0.48;
    let [openness, thickness] = [openness, thickness].map(|share| share.clamp(0.0, 1.0));
    IceVertex { position, normal, openness, thickness, melted_at }
}
