//! Writes binary glTF, and reads back what it wrote.

use super::bounds::Bounds;
use super::figure::Part;
use super::mesh::{Triangle, Vertex};
use anyhow::{Context, Result};
use glam::{Vec3, Vec4};
use serde_json::{Value, json};
use std::collections::BTreeMap;

const FLOAT: u32 = 5126;
const SHORT: u32 = 5123;
const INTEGER: u32 = 5125;
const VERTICES: u32 = 34962;
const INDICES: u32 = 34963;

/// `generator` lets a later bake see whether the file is still good.
pub fn write(parts: &[Part], meshes: &[Vec<Triangle>], generator: &str) -> Vec<u8> {
    let mut file = Writer::default();
    let children_of = |parent| -> Vec<usize> {
        (0..parts.len()).filter(|&index| parts[index].parent == parent).collect()
    };
    let mut nodes = Vec::new();
    for (index, (part, mesh)) in parts.iter().zip(meshes).enumerate() {
        let offset = part.pivot - part.parent.map_or(Vec3::ZERO, |parent| parts[parent].pivot);
        let mut node = json!({ "name": part.name, "translation": offset.to_array() });
        let children = children_of(Some(index));
        if !children.is_empty() {
            node["children"] = json!(children);
        }
        if !mesh.is_empty() {
            node["mesh"] = json!(file.mesh(part, mesh));
        }
        nodes.push(node);
    }
    let document = json!({
        "asset": { "version": "2.0", "generator": generator },
        "scene": 0,
        "scenes": [{ "nodes": children_of(None) }],
        "nodes": nodes,
        "meshes": file.meshes,
        "accessors": file.accessors,
        "bufferViews": file.views,
        "buffers": [{ "byteLength": file.buffer.len() }],
    });
    let mut text = document.to_string().into_bytes();
    text.resize(text.len().next_multiple_of(4), b' ');
    let word = |number: usize| (number as u32).to_le_bytes();
    let header = [*b"glTF", word(2), word(28 + text.len() + file.buffer.len())].concat();
    let chunk = |kind: &[u8], data: &[u8]| [&word(data.len()), kind, data].concat();
    [header, chunk(b"JSON", &text), chunk(b"BIN\0", &file.buffer)].concat()
}

#[derive(Default)]
struct Writer {
    buffer: Vec<u8>,
    views: Vec<Value>,
    accessors: Vec<Value>,
    meshes: Vec<Value>,
}

impl Writer {
    fn mesh(&mut self, part: &Part, triangles: &[Triangle]) -> usize {
        let (mut positions, mut normals, mut colours) = (Vec::new(), Vec::new(), Vec::new());
        let mut known = BTreeMap::new();
        let mut indices = Vec::new();
        for &Vertex { position, normal, tint } in triangles.iter().flatten() {
            let colour = (tint.with_w(1.0 - tint.w) * 65_535.0).round().as_u16vec4().to_array();
            let rough = |vector: Vec3, steps: f32| (vector * steps).round().as_ivec3().to_array();
            let key = (rough(position, 65_536.0), rough(normal, 64.0), colour.map(|c| c >> 7));
            indices.push(*known.entry(key).or_insert_with(|| {
                positions.push(position - part.pivot);
                normals.push(normal);
                colours.push(colour);
                positions.len() as u32 - 1
            }));
        }
        let floats = |vectors: &[Vec3]| -> Vec<u8> {
            vectors.iter().flat_map(Vec3::to_array).flat_map(f32::to_le_bytes).collect()
        };
        let (count, Bounds { min, max }) = (positions.len(), Bounds::of(positions.clone()));
        let vectors = json!({ "componentType": FLOAT, "type": "VEC3", "count": count });
        let mut bounded = vectors.clone();
        (bounded["min"], bounded["max"]) = (json!(min.to_array()), json!(max.to_array()));
        let colours: Vec<u8> = colours.into_iter().flatten().flat_map(u16::to_le_bytes).collect();
        let rgba =
            json!({ "componentType": SHORT, "type": "VEC4", "count": count, "normalized": true });
        let attributes = json!({
            "POSITION": self.accessor(bounded, VERTICES, &floats(&positions)),
            "NORMAL": self.accessor(vectors, VERTICES, &floats(&normals)),
            "COLOR_0": self.accessor(rgba, VERTICES, &colours),
        });
        let primitive =
            json!({ "attributes": attributes, "indices": self.indices(&indices, count) });
        self.meshes.push(json!({ "name": part.name, "primitives": [primitive] }));
        self.meshes.len() - 1
    }

    fn indices(&mut self, indices: &[u32], vertices: usize) -> usize {
        let (kind, width) = if vertices < 65_535 { (SHORT, 2) } else { (INTEGER, 4) };
        let bytes: Vec<u8> =
            indices.iter().flat_map(|index| index.to_le_bytes().into_iter().take(width)).collect();
        let accessor = json!({ "componentType": kind, "type": "SCALAR", "count": indices.len() });
        self.accessor(accessor, INDICES, &bytes)
    }

    fn accessor(&mut self, mut accessor: Value, target: u32, bytes: &[u8]) -> usize {
        accessor["bufferView"] = json!(self.views.len());
        let (start, length) = (self.buffer.len(), bytes.len());
        self.views.push(
            json!({ "buffer": 0, "byteOffset": start, "byteLength": length, "target": target }),
        );
        self.buffer.extend(bytes);
        self.buffer.resize(self.buffer.len().next_multiple_of(4), 0);
        self.accessors.push(accessor);
        self.accessors.len() - 1
    }
}

pub fn was_made_by(bytes: &[u8], generator: &str) -> bool {
    gltf::Gltf::from_slice(bytes).is_ok_and(|file| {
        let whole = file.buffers().next().map(|buffer| buffer.length());
        file.as_json().asset.generator.as_deref() == Some(generator)
            && file.blob.as_ref().map(Vec::len) == whole
    })
}

/// Every triangle of a model at rest, with linear colours.
pub fn read(bytes: &[u8]) -> Result<Vec<Triangle>> {
    let file = gltf::Gltf::from_slice(bytes)?;
    let roots = file.scenes().flat_map(|scene| scene.nodes());
    let mut pending: Vec<_> = roots.map(|node| (node, Vec3::ZERO)).collect();
    let mut triangles = Vec::new();
    while let Some((node, parent)) = pending.pop() {
        let pivot = parent + Vec3::from(node.transform().decomposed().0);
        pending.extend(node.children().map(|child| (child, pivot)));
        for primitive in node.mesh().iter().flat_map(gltf::Mesh::primitives) {
            let vertices = read_vertices(&primitive, file.blob.as_deref(), pivot);
            triangles.extend(vertices.context("a mesh is incomplete")?.as_chunks().0);
        }
    }
    Ok(triangles)
}

fn read_vertices(mesh: &gltf::Primitive, blob: Option<&[u8]>, pivot: Vec3) -> Option<Vec<Vertex>> {
    let reader = mesh.reader(|_| blob);
    let vertices: Vec<Vertex> = (reader.read_positions()?.zip(reader.read_normals()?))
        .zip(reader.read_colors(0)?.into_rgba_f32())
        .map(|((position, normal), [r, g, b, a])| Vertex {
            position: pivot + Vec3::from(position),
            normal: normal.into(),
            tint: Vec4::new(r, g, b, 1.0 - a),
        })
        .collect();
    reader.read_indices()?.into_u32().map(|index| vertices.get(index as usize).copied()).collect()
}
