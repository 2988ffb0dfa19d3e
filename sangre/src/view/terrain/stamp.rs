//! Copies models into a chunk's mesh.

use glam::{Affine3A, IVec2, Quat, Vec3};

use crate::view::{
    gpu::{Geometry, Vertex},
    model::{Glow, Library},
    paint::{Rgb, WHITE},
};

/// What `rock.frag` lays over a colour.
#[derive(Debug, Clone, Copy)]
pub enum Grain {
    None,
    Rock,
    /// Rock with painted joints.
    Masonry,
}

impl Grain {
    pub fn code(self) -> f32 {
        f32::from(self as u8)
    }
}

pub struct Stamper<'a> {
    models: &'a mut Library,
    pub geometry: Geometry,
    /// What shines in it.
    pub glows: Vec<Glow>,
}

impl<'a> Stamper<'a> {
    pub fn new(models: &'a mut Library) -> Self {
        Self { models, geometry: Geometry::default(), glows: Vec::new() }
    }

    pub fn ornament(&mut self, model: &str, place: Affine3A) {
        self.stamp(model, place, WHITE, Grain::None);
    }

    pub fn stamp(&mut self, model: &str, place: Affine3A, tint: Rgb, grain: Grain) {
        let id = self.models.find(&[model]);
        let (model, tint) = (&self.models[id], tint.bytes());
        self.geometry.append(&model.geometry, |vertex| {
            let tinted =
                |at: usize| (u16::from(vertex.paint[at]) * u16::from(tint[at]) / 255) as u8;
            let normal = place.transform_vector3(vertex.extra.truncate()).normalize_or(Vec3::Y);
            Vertex {
                at: place.transform_point3(model.at_rest(&vertex)),
                paint: [tinted(0), tinted(1), tinted(2), vertex.paint[3]],
                extra: normal.extend(grain.code()),
            }
        });
        self.glows
            .extend(model.glow.map(|glow| Glow { at: place.transform_point3(glow.at), ..glow }));
    }
}

pub fn turned(at: Vec3, turn: f32, scale: f32) -> Affine3A {
    Affine3A::from_scale_rotation_translation(Vec3::splat(scale), Quat::from_rotation_y(turn), at)
}

/// With its +Z side towards a neighbouring cell.
pub fn facing(at: Vec3, side: IVec2) -> Affine3A {
    crate::view::canvas::standing(at, side.as_vec2(), 1.0)
}
