//! A baked model: what the baker writes to a `.mesh` file, and every view reads.

mod collapse;
mod simplify;

use serde::{Deserialize, Serialize};
pub use simplify::{Corner, simplified};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Model {
    /// What it was made from, so that the baker can tell whether the file is still good.
    pub recipe: String,
    /// Parents come before their children.
    pub parts: Vec<Part>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Part {
    pub name: String,
    pub parent: Option<usize>,
    /// From its parent's pivot to its own.
    pub offset: [f32; 3],
    /// Relative to its pivot.
    pub mesh: Mesh,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Mesh {
    pub vertices: Vec<Vertex>,
    /// Anticlockwise, seen from outside.
    pub triangles: Vec<[u32; 3]>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Vertex {
    pub position: [f32; 3],
    pub normal: [f32; 3],
    colour: [u16; 4],
}

impl Model {
    pub fn read(file: &[u8]) -> postcard::Result<Self> {
        postcard::from_bytes(file)
    }

    pub fn to_bytes(&self) -> postcard::Result<Vec<u8>> {
        postcard::to_stdvec(self)
    }

    /// All the parts as one mesh, with no joint turned.
    pub fn at_rest(&self) -> Mesh {
        let (mut whole, mut pivots) = (Mesh::default(), Vec::new());
        for part in &self.parts {
            let pivot = part.parent.map_or(part.offset, |parent| add(pivots[parent], part.offset));
            pivots.push(pivot);
            whole.triangles.extend(part.mesh.triangles_from(whole.vertices.len()));
            let moved = |&it: &Vertex| Vertex { position: add(pivot, it.position), ..it };
            whole.vertices.extend(part.mesh.vertices.iter().map(moved));
        }
        whole
    }
}

impl Mesh {
    /// The triangles, for when the vertices follow so many others in a buffer.
    pub fn triangles_from(&self, first: usize) -> impl Iterator<Item = [u32; 3]> + use<'_> {
        self.triangles.iter().map(move |corners| corners.map(|corner| corner + first as u32))
    }
}

impl Vertex {
    pub fn new(position: [f32; 3], normal: [f32; 3], colour: [f32; 4]) -> Self {
        Self { position, normal, colour: colour.map(|it| (it * 65_535.0).round() as u16) }
    }

    /// Linear. Its alpha is 1 on an ordinary surface, and 0 on one that gives its own light.
    pub fn colour(&self) -> [f32; 4] {
        self.colour.map(|channel| f32::from(channel) / 65_535.0)
    }
}

fn add(a: [f32; 3], b: [f32; 3]) -> [f32; 3] {
    [0, 1, 2].map(|axis| a[axis] + b[axis])
}
