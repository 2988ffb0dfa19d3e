//! Jointed models, read from the baker's `.mesh` files.

use std::collections::BTreeMap;

use glam::{Vec3, Vec4};

use super::{
    assets,
    gpu::{Geometry, Vertex},
    paint::Rgb,
    pose::JointRole,
    weld,
};

#[derive(Debug, Clone)]
pub struct Joint {
    pub role: JointRole,
    /// Parents come first.
    pub parent: Option<usize>,
    /// From its parent's pivot.
    pub offset: Vec3,
}

/// Each vertex is relative to its joint, whose number is in `extra.w`.
#[derive(Debug, Default)]
pub struct Model {
    pub joints: Vec<Joint>,
    pub geometry: Geometry,
    pub height: f32,
    pub glow: Option<Glow>,
}

/// The middle of a model's shining parts, and their colour.
#[derive(Debug, Clone, Copy)]
pub struct Glow {
    pub at: Vec3,
    pub colour: Rgb,
}

impl Model {
    fn read(file: &[u8]) -> Self {
        let mut model = Self::default();
        let baked = shared::model::Model::read(file).expect("the baker wrote it");
        for (joint, part) in baked.parts.into_iter().enumerate() {
            let (role, geometry) = (JointRole::of(&part.name), &mut model.geometry);
            model.joints.push(Joint { role, parent: part.parent, offset: part.offset.into() });
            geometry.triangles.extend(part.mesh.triangles_from(geometry.vertices.len()));
            geometry.vertices.extend(part.mesh.vertices.iter().map(|vertex| {
                // As square roots, 8 bits hold the dark colours.
                let [r, g, b, a] = vertex.colour();
                let paint = [r.sqrt(), g.sqrt(), b.sqrt(), a].map(|share| (share * 255.0) as u8);
                let extra = Vec3::from(vertex.normal).extend(joint as f32);
                Vertex { at: vertex.position.into(), paint, extra }
            }));
        }
        let heights = model.geometry.vertices.iter().map(|vertex| model.at_rest(vertex).y);
        model.height = heights.fold(0.0, f32::max);
        model.glow = model.find_glow();
        model
    }

    fn find_glow(&self) -> Option<Glow> {
        let (mut at, mut colour, mut count) = (Vec3::ZERO, Vec3::ZERO, 0.0);
        for vertex in self.geometry.vertices.iter().filter(|vertex| vertex.paint[3] < 110) {
            at += self.at_rest(vertex);
            colour += Vec3::from([0, 1, 2].map(|part| f32::from(vertex.paint[part])));
            count += 1.0;
        }
        let [red, green, blue] =
            (colour * 255.0 / colour.max_element()).to_array().map(|it| it as u8);
        (count > 0.0).then(|| Glow { at: at / count, colour: Rgb::from((red, green, blue)) })
    }

    /// One box for each role: its pivot, and its size. Faces share corners, as in a baked model.
    pub fn of_boxes(boxes: &[(JointRole, Vec3, Vec3)]) -> Self {
        const FACES: [[u32; 4]; 6] =
            [[0, 4, 6, 2], [1, 3, 7, 5], [0, 1, 5, 4], [2, 6, 7, 3], [0, 2, 3, 1], [4, 5, 7, 6]];
        let mut model = Self { height: 1.0, ..Self::default() };
        for (joint, &(role, offset, size)) in boxes.iter().enumerate() {
            model.joints.push(Joint { role, parent: None, offset });
            let first = model.geometry.vertices.len() as u32;
            model.geometry.vertices.extend((0..8).map(|corner| {
                let out =
                    Vec3::from([1, 2, 4].map(|bit| if corner & bit == 0 { -0.5 } else { 0.5 }));
                Vertex {
                    at: out * size,
                    paint: [200, 170, 200, 255],
                    extra: Vec4::from((out.normalize(), joint as f32)),
                }
            }));
            for [a, b, c, d] in FACES.map(|face| face.map(|corner| first + corner)) {
                model.geometry.triangles.extend([[a, b, c], [a, c, d]]);
            }
        }
        model
    }

    pub fn pivot(&self, joint: usize) -> Vec3 {
        let joint = &self.joints[joint];
        joint.offset + joint.parent.map_or(Vec3::ZERO, |parent| self.pivot(parent))
    }

    /// Where a vertex is while no joint turns.
    pub fn at_rest(&self, vertex: &Vertex) -> Vec3 {
        vertex.at + self.pivot(vertex.extra.w as usize)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModelId(pub usize);

/// The models read so far. Each is read when it is first asked for.
pub struct Library {
    models: Vec<Model>,
    by_name: BTreeMap<String, Option<ModelId>>,
    name: String,
    welded: BTreeMap<ModelId, ModelId>,
}

impl Library {
    const STAND_IN: ModelId = ModelId(0);

    pub fn new() -> Self {
        let stand_in = Model::of_boxes(&[(JointRole::Body, Vec3::Y * 0.25, Vec3::splat(0.5))]);
        Self {
            models: vec![stand_in],
            by_name: BTreeMap::new(),
            name: String::new(),
            welded: BTreeMap::new(),
        }
    }

    /// The model whose name is these pieces joined, or else a stand-in.
    pub fn find(&mut self, name: &[&str]) -> ModelId {
        self.try_find(name).unwrap_or(Self::STAND_IN)
    }

    pub fn try_find(&mut self, name: &[&str]) -> Option<ModelId> {
        self.name.clear();
        self.name.extend(name.iter().copied());
        if let Some(&known) = self.by_name.get(&self.name) {
            return known;
        }
        if !assets::wait_for_model(&self.name) {
            return None;
        }
        let id = assets::model(&self.name).map(|file| self.add(Model::read(file)));
        self.by_name.insert(self.name.clone(), id);
        id
    }

    /// The model's twin for a crowd on the lowest quality.
    pub fn welded(&mut self, id: ModelId) -> ModelId {
        if let Some(&twin) = self.welded.get(&id) {
            return twin;
        }
        let Model { ref joints, ref geometry, height, glow } = self[id];
        let geometry = weld::for_a_crowd(geometry);
        let twin = self.add(Model { joints: joints.clone(), geometry, height, glow });
        self.welded.insert(id, twin);
        twin
    }

    pub fn add(&mut self, model: Model) -> ModelId {
        self.models.push(model);
        ModelId(self.models.len() - 1)
    }
}

impl std::ops::Index<ModelId> for Library {
    type Output = Model;

    fn index(&self, id: ModelId) -> &Model {
        &self.models[id.0]
    }
}
