//! Every figure in one mesh. Fyrox has no instancing, so each figure shown gets a copy of its
//! model's vertices, and a texture tells the shader where each part is.

use std::collections::BTreeMap;

use fyrox::{
    core::math::TriangleDefinition,
    resource::texture::{
        Texture, TextureKind, TextureMagnificationFilter, TextureMinificationFilter,
        TexturePixelKind, TextureResource,
    },
};
use glam::{Affine3A, Mat4, Vec3, Vec4};

use super::{
    assets,
    layer::{Geometry, Vertex},
    model::Rig,
};
use crate::animation::{Figure, Joint, Model};

/// `parts.glsl` reads rows of this many parts, of four texels each.
const PARTS_PER_ROW: usize = 64;
const MOST_PARTS: usize = 32 * PARTS_PER_ROW;

/// Three rows of a matrix, and a tint.
type Texels = [[f32; 4]; 4];

/// The copies of one model. They are kept for the next figure that needs one.
struct Pool {
    rig: Rig,
    copies: Vec<Puppet>,
    in_use: usize,
    /// How many the mesh's triangles cover.
    drawn: usize,
}

struct Puppet {
    first_part: usize,
    first_vertex: u32,
}

pub struct Puppets {
    pools: BTreeMap<Model, Pool>,
    geometry: Geometry,
    texture: TextureResource,
    parts: Vec<Texels>,
}

impl Puppets {
    pub fn new() -> Self {
        let kind = TextureKind::Rectangle {
            width: 4 * PARTS_PER_ROW as u32,
            height: (MOST_PARTS / PARTS_PER_ROW) as u32,
        };
        let bytes = vec![0; MOST_PARTS * size_of::<Texels>()];
        let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA32F, bytes)
            .expect("the bytes fill the texture");
        texture.set_minification_filter(TextureMinificationFilter::Nearest);
        texture.set_magnification_filter(TextureMagnificationFilter::Nearest);
        texture.set_anisotropy_level(1.0);
        Self {
            pools: BTreeMap::new(),
            geometry: Geometry::new::<Vertex>(Vec::new(), Vec::new()),
            texture: TextureResource::new_embedded(texture),
            parts: vec![texels(Affine3A::IDENTITY, Vec4::ZERO)],
        }
    }

    pub fn geometry(&self) -> &Geometry {
        &self.geometry
    }

    pub fn parts(&self) -> &TextureResource {
        &self.texture
    }

    /// Shows these figures and no others. Returns the place of each revolver's muzzle.
    pub fn pose(&mut self, figures: &[Figure]) -> Vec<Vec3> {
        self.pools.values_mut().for_each(|pool| pool.in_use = 0);
        let mut places = Vec::new();
        let mut muzzles = Vec::new();
        for figure in figures {
            let pool = self.pools.entry(figure.model).or_insert_with(|| Pool::new(figure.model));
            let Some(first) = pool.bring_on(&self.geometry, &mut self.parts) else { continue };
            places.clear();
            for (part, row) in pool.rig.parts.iter().zip(&mut self.parts[first..]) {
                let parent: Affine3A = part.parent.map_or(figure.place, |parent| places[parent]);
                let bend = part.joint.map_or(Affine3A::IDENTITY, |joint| figure.pose.of(joint));
                let place = parent * Affine3A::from_translation(part.offset) * bend;
                if part.joint == Some(Joint::Muzzle) {
                    muzzles.push(place.translation.into());
                }
                *row = texels(place, figure.tint);
                places.push(place);
            }
        }
        self.upload();
        muzzles
    }

    fn upload(&mut self) {
        let bytes: &[u8] = bytemuck::cast_slice(&self.parts);
        self.texture.data_ref().modify().data_mut()[..bytes.len()].copy_from_slice(bytes);
        if self.pools.values().all(|pool| pool.drawn == pool.in_use) {
            return;
        }
        let mut triangles = Vec::new();
        for pool in self.pools.values_mut() {
            pool.drawn = pool.in_use;
            for &Puppet { first_vertex: first, .. } in &pool.copies[..pool.drawn] {
                let shifted =
                    |&[a, b, c]: &[u32; 3]| TriangleDefinition([first + a, first + b, first + c]);
                triangles.extend(pool.rig.triangles.iter().map(shifted));
            }
        }
        self.geometry.set_triangles(triangles);
    }
}

impl Pool {
    fn new(model: Model) -> Self {
        let rig = Rig::from(
            shared::model::Model::read(assets::model(model)).expect("the baker wrote it"),
        );
        Self { rig, copies: Vec::new(), in_use: 0, drawn: 0 }
    }

    /// The first part of a free copy, or `None` if the texture has no room for another.
    fn bring_on(&mut self, geometry: &Geometry, parts: &mut Vec<Texels>) -> Option<usize> {
        if self.in_use == self.copies.len() {
            let first_part = parts.len();
            if first_part + self.rig.parts.len() > MOST_PARTS {
                return None;
            }
            parts.resize(first_part + self.rig.parts.len(), Texels::default());
            let own = |vertex: &Vertex| Vertex { part: vertex.part + first_part as f32, ..*vertex };
            let vertices: Vec<_> = self.rig.vertices.iter().map(own).collect();
            self.copies.push(Puppet { first_part, first_vertex: geometry.append(&vertices) });
        }
        self.in_use += 1;
        Some(self.copies[self.in_use - 1].first_part)
    }
}

fn texels(place: Affine3A, tint: Vec4) -> Texels {
    let [x, y, z, _] = Mat4::from(place).transpose().to_cols_array_2d();
    [x, y, z, tint.into()]
}
