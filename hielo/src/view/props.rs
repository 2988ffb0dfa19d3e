//! The baked models, drawn wherever they are asked for, frame by frame.

use std::collections::BTreeMap;

use fyrox::{core::math::TriangleDefinition, scene::mesh::surface::SurfaceResource};
use glam::{Mat4, Vec3, Vec4};

use super::{
    gpu::{Geometry, Part, RenderContext},
    shaders::Shader,
};
use crate::hud::MODELS;

/// How a model is drawn, besides where.
#[derive(Debug, Clone, Copy)]
pub struct Finish {
    /// A colour, and how much of it is mixed in.
    pub tint: Vec4,
    /// Below 1, it is drawn that much nearer to the eye, at the same size on the screen.
    pub nearness: f32,
    /// Below 1, it is a ghost.
    pub opacity: f32,
}

impl Finish {
    pub const PLAIN: Self = Self { tint: Vec4::ZERO, nearness: 1.0, opacity: 1.0 };
}

struct Model {
    surface: SurfaceResource,
    bounds: [Vec3; 2],
    /// Its solid parts and its ghosts, each with how many are in use in this frame.
    parts: [(Vec<Part>, usize); 2],
}

#[derive(Default)]
pub struct Props {
    models: BTreeMap<String, Model>,
    lamp: Vec4,
}

impl Props {
    pub fn begin(&mut self, lamp: Vec4) {
        self.lamp = lamp;
    }

    /// Puts a model under a name, unless one is there already.
    pub fn define(&mut self, name: &str, build: impl FnOnce() -> Geometry) {
        if !self.models.contains_key(name) {
            let geometry = build();
            let points = geometry.vertices.iter().map(|vertex| Vec3::from(vertex.position));
            let bounds =
                points.fold([Vec3::MAX, Vec3::MIN], |[low, high], at| [low.min(at), high.max(at)]);
            let model =
                Model { surface: geometry.into_surface(), bounds, parts: Default::default() };
            self.models.insert(name.to_owned(), model);
        }
    }

    /// The pose that centres a model and makes it 1 across.
    pub fn unit(&mut self, name: &str) -> Mat4 {
        let [low, high] = self.model(name).bounds;
        Mat4::from_scale(Vec3::splat(1.0 / (high - low).max_element()))
            * Mat4::from_translation(-low.midpoint(high))
    }

    pub fn draw(&mut self, render: &mut RenderContext, name: &str, pose: Mat4, finish: Finish) {
        let (lamp, is_ghost) = (self.lamp, finish.opacity < 1.0);
        let model = self.model(name);
        let (parts, used) = &mut model.parts[usize::from(is_ghost)];
        if parts.len() == *used {
            let shader = if is_ghost { Shader::Ghost } else { Shader::Prop };
            parts.push(Part::new(render, shader, model.surface.clone(), shader.material()));
        }
        let part = &mut parts[*used];
        *used += 1;
        part.show(render, true);
        part.pose(pose);
        let trick = Vec4::new(finish.nearness, finish.opacity, 0.0, 0.0);
        part.set(&[("lamp", lamp), ("tint", finish.tint), ("trick", trick)]);
    }

    /// Hides whatever this frame did not ask for.
    pub fn end(&mut self, render: &mut RenderContext) {
        for (parts, used) in self.models.values_mut().flat_map(|model| &mut model.parts) {
            parts[std::mem::take(used)..].iter_mut().for_each(|part| part.show(render, false));
        }
    }

    fn model(&mut self, name: &str) -> &mut Model {
        self.define(name, || load(name));
        self.models.get_mut(name).expect("just defined")
    }
}

/// A baked model. A find that edited data names, and that has no model yet, looks like a quartz.
pub fn load(name: &str) -> Geometry {
    let file = |name| MODELS.get_file(format!("{name}.mesh"));
    let file = file(name).or(file("mineral_quartz")).expect("there is a quartz");
    let mesh = shared::model::Model::read(file.contents()).expect("the baker wrote it").at_rest();
    let triangles = mesh.triangles.into_iter().map(TriangleDefinition).collect();
    let mut geometry = Geometry { vertices: Vec::new(), triangles };
    for vertex in mesh.vertices {
        let colour = Vec4::from(vertex.colour());
        let shown = colour.truncate().powf(1.0 / 2.2).extend(colour.w);
        geometry.vertex(vertex.position.into(), vertex.normal.into(), shown);
    }
    geometry
}
