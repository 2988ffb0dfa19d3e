//! Between the baker's loose triangles and the [`Model`] that a game reads.

use std::collections::BTreeMap;

use anyhow::Result;
use glam::{Vec3, Vec4};
use shared::model::{self, Mesh, Model};

use super::{
    figure::Part,
    mesh::{Triangle, Vertex},
};

pub fn pack(parts: &[Part], meshes: &[Vec<Triangle>], recipe: &str) -> Model {
    let pack_part = |(part, triangles): (&Part, &Vec<Triangle>)| model::Part {
        name: part.name.clone(),
        parent: part.parent,
        offset: (part.pivot - part.parent.map_or(Vec3::ZERO, |parent| parts[parent].pivot)).into(),
        mesh: weld(triangles, part.pivot),
    };
    Model { recipe: recipe.to_owned(), parts: parts.iter().zip(meshes).map(pack_part).collect() }
}

/// Corners that look the same become one vertex.
fn weld(triangles: &[Triangle], pivot: Vec3) -> Mesh {
    let (mut vertices, mut known) = (Vec::new(), BTreeMap::new());
    let mut index = |Vertex { position, normal, tint }| {
        let colour = tint.with_w(1.0 - tint.w);
        let rough = |vector: Vec3, steps: f32| (vector * steps).round().as_ivec3().to_array();
        let shade = (colour * 65_535.0).round().as_u16vec4().to_array().map(|channel| channel >> 7);
        *known.entry((rough(position, 65_536.0), rough(normal, 64.0), shade)).or_insert_with(|| {
            vertices.push(model::Vertex::new(
                (position - pivot).into(),
                normal.into(),
                colour.into(),
            ));
            vertices.len() as u32 - 1
        })
    };
    let triangles = triangles.iter().map(|triangle| triangle.map(&mut index)).collect();
    Mesh { vertices, triangles }
}

/// Every triangle of a baked model at rest.
pub fn read(file: &[u8]) -> Result<Vec<Triangle>> {
    let mesh = Model::read(file)?.at_rest();
    let corner = |index: u32| {
        let vertex = mesh.vertices[index as usize];
        let colour = Vec4::from(vertex.colour());
        Vertex {
            position: vertex.position.into(),
            normal: vertex.normal.into(),
            tint: colour.with_w(1.0 - colour.w),
        }
    };
    Ok(mesh.triangles.iter().map(|triangle| triangle.map(corner)).collect())
}
