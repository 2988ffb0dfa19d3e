//! The baked models, drawn wherever they are asked for, frame by frame.

use std::collections::BTreeMap;

use fyrox::{core::math::TriangleDefinition, scene::mesh::surface::SurfaceResource};
use glam::{Mat4, Vec3, Vec4};
use shared::settings::Quality;

use super::{
    camera::Eye,
    gloom::Gloom,
    gpu::{Geometry, Part, RenderContext},
    shaders::Shader,
};
use crate::hud::MODELS;

/// How far the surface of each level of detail may move, as a share of the model's size.
const ERRORS: [f32; 4] = [0.0, 0.005, 0.012, 0.03];
/// The error that the lowest quality allows, as a share of the screen's height. A ghost's edge is soft.
const UNSEEN: f32 = 1.0 / 400.0;
const UNSEEN_IN_A_GHOST: f32 = 1.0 / 200.0;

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

    /// For a part that is drawn at `at`.
    pub fn apply(self, part: &Part, lamp: Vec4, gloom: &Gloom, at: Vec3) {
        set(part, self.properties(lamp, gloom, at));
    }

    fn properties(self, lamp: Vec4, gloom: &Gloom, at: Vec3) -> Properties {
        // What is in the hand is always in the headlamp's light.
        let light = if self.nearness < 1.0 && self.opacity == 1.0 { 0.3 } else { 0.0 };
        let light = if gloom.murk.w > 0.0 { gloom.light_on(at).max(light) } else { 0.0 };
        let trick = Vec4::new(self.nearness, self.opacity, light, 0.0);
        [lamp.with_w(0.0), self.tint, trick, gloom.murk, gloom.reach]
    }
}

type Properties = [Vec4; 5];

fn set(part: &Part, [lamp, tint, trick, murk, reach]: Properties) {
    part.set(&[("lamp", lamp), ("tint", tint), ("trick", trick), ("murk", murk), ("reach", reach)]);
}

/// A part, and what it was last told: most stand still, and telling them is most of their cost.
struct Instance {
    part: Part,
    pose: Mat4,
    properties: Properties,
}

struct Model {
    geometry: Geometry,
    bounds: [Vec3; 2],
    /// By [`ERRORS`], each once it has been needed.
    levels: [Option<Level>; ERRORS.len()],
}

impl Model {
    /// The coarsest level that looks whole from the eye.
    fn level_from(&self, eye: &Eye, pose: Mat4, is_ghost: bool) -> usize {
        let [low, high] = self.bounds;
        let size = pose.transform_vector3(high - low).length();
        let distance =
            pose.transform_point3(low.midpoint(high)).distance(eye.position) - size / 2.0;
        let share = if is_ghost { UNSEEN_IN_A_GHOST } else { UNSEEN };
        let unseen = share * 2.0 * eye.spread.y * distance;
        ERRORS.iter().rposition(|error| error * size <= unseen).unwrap_or(0)
    }

    fn level(&mut self, level: usize) -> &mut Level {
        self.levels[level].get_or_insert_with(|| {
            let error = ERRORS[level] * self.bounds[0].distance(self.bounds[1]);
            let geometry =
                if level == 0 { self.geometry.clone() } else { self.geometry.simplified(error) };
            Level { surface: geometry.into_surface(), parts: Default::default() }
        })
    }
}

struct Level {
    surface: SurfaceResource,
    /// Its solid parts and its ghosts, each with how many are in use in this frame.
    parts: [(Vec<Instance>, usize); 2],
}

pub struct Props {
    models: BTreeMap<String, Model>,
    lamp: Vec4,
    gloom: Gloom,
    eye: Option<Eye>,
}

impl Props {
    pub fn new(gloom: Gloom) -> Self {
        Self { models: BTreeMap::new(), lamp: Vec4::ONE, gloom, eye: None }
    }

    pub fn begin(&mut self, lamp: Vec4, gloom: Gloom, eye: Eye) {
        (self.lamp, self.gloom, self.eye) = (lamp, gloom, Some(eye));
    }

    /// Puts a model under a name, unless one is there already.
    pub fn define(&mut self, name: &str, build: impl FnOnce() -> Geometry) {
        if !self.models.contains_key(name) {
            let geometry = build();
            let bounds = geometry.bounds();
            let model = Model { geometry, bounds, levels: Default::default() };
            self.models.insert(name.to_owned(), model);
        }
    }

    /// The pose that centres a model and makes it 1 across.
    pub fn unit(&mut self, name: &str) -> Mat4 {
        let [low, high] = self.model(name).bounds;
        Mat4::from_scale(Vec3::splat(1.0 / (high - low).max_element()))
            * Mat4::from_translation(-low.midpoint(high))
    }

    /// The pose that makes a model 1 across, and leaves its base where it is.
    pub fn standing(&mut self, name: &str) -> Mat4 {
        let [low, high] = self.model(name).bounds;
        Mat4::from_scale(Vec3::splat(1.0 / (high - low).max_element()))
    }

    /// Does nothing if the model is out of view.
    pub fn draw(&mut self, render: &mut RenderContext, name: &str, pose: Mat4, finish: Finish) {
        let bounds = self.model(name).bounds;
        if self.eye.is_some_and(|eye| !eye.may_see_box(pose, bounds)) {
            return;
        }
        let properties = finish.properties(self.lamp, &self.gloom, pose.w_axis.truncate());
        let is_ghost = finish.opacity < 1.0;
        let eye = self.eye.filter(|_| render.quality == Quality::Low);
        let model = self.model(name);
        let level = model.level(eye.map_or(0, |eye| model.level_from(&eye, pose, is_ghost)));
        let (parts, used) = &mut level.parts[usize::from(is_ghost)];
        if parts.len() == *used {
            let shader = if is_ghost { Shader::Ghost } else { Shader::Prop };
            let part = Part::new(render, shader, level.surface.clone(), shader.material());
            parts.push(Instance { part, pose: Mat4::NAN, properties: [Vec4::NAN; 5] });
        }
        let instance = &mut parts[*used];
        *used += 1;
        instance.part.show(render, true);
        if std::mem::replace(&mut instance.pose, pose) != pose {
            instance.part.pose(pose);
        }
        if std::mem::replace(&mut instance.properties, properties) != properties {
            set(&instance.part, properties);
        }
    }

    /// Hides whatever this frame did not ask for.
    pub fn end(&mut self, render: &mut RenderContext) {
        let levels = self.models.values_mut().flat_map(|model| &mut model.levels).flatten();
        for (parts, used) in levels.flat_map(|level| &mut level.parts) {
            parts[std::mem::take(used)..].iter_mut().for_each(|it| it.part.show(render, false));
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
