//! Draws any number of jointed models in one call for each model.
//!
//! A model's mesh holds many copies of it and never changes. The vertex shader reads each joint's
//! matrix from a texture, which is all that is uploaded in a frame.

use fyrox::scene::Scene;
use glam::{Affine3A, Vec3, Vec4};

use super::{
    culling::Cluster,
    gpu::{Geometry, Materials, Node, Pass, Pixels, Surface, Vertex},
    model::{Library, ModelId},
    paint::Rgb,
    pose::{JointRole, Pose},
    weld,
};
use crate::hud::Lens;

/// As `vertex.glsl` expects.
const JOINTS_A_ROW: usize = 64;

/// How far the surface of a distant figure may move, and that of its silhouette. A pixel of a small
/// window covers about 4 cm.
const FIGURE_ERROR: f32 = 0.032;
const SILHOUETTE_ERROR: f32 = 0.04;

/// Three rows of a matrix, and a tint.
type JointTexels = [f32; 16];

/// Light that a figure gives off.
#[derive(Debug, Clone, Copy, Default)]
pub struct Tint {
    pub light: Vec3,
    /// At 0 it is on the outline alone, and at 1 all over.
    pub spread: f32,
}

impl Tint {
    pub const NONE: Self = Self { light: Vec3::ZERO, spread: 0.0 };

    pub fn rim(colour: Rgb, strength: f32) -> Self {
        Self { light: colour.linear() * strength, spread: 0.03 }
    }

    pub fn wash(colour: Rgb, strength: f32) -> Self {
        Self { light: colour.linear() * strength, spread: 0.35 }
    }

    /// Overlaid by a flash, whose `share` goes from 0 to 1.
    pub fn flashed(self, colour: Rgb, share: f32) -> Self {
        let share = share.clamp(0.0, 1.0);
        let spread = self.spread + (0.85 - self.spread) * share;
        Self { light: self.light.lerp(colour.linear() * 0.7, share), spread }
    }
}

/// How hard a figure is to lose from sight.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prominence {
    #[default]
    Plain,
    ThroughWalls,
    /// And through walls.
    Outlined,
}

/// How finely a frame's figures are drawn.
#[derive(Debug, Clone, Copy, Default)]
pub struct Fineness<'a> {
    pub shadows: bool,
    /// A lens through which they are small enough to do with fewer triangles.
    pub distant: Option<&'a Lens>,
}

#[derive(Default)]
struct Batch {
    joints: Vec<JointTexels>,
    prominence: Prominence,
    pull: f32,
    reserved: usize,
    figures: Option<BatchMesh>,
    silhouettes: Option<BatchMesh>,
}

struct BatchMesh {
    one: Geometry,
    /// The error that `one` was made with, once it has been made.
    made: Option<Option<f32>>,
    /// Its triangles, by joint.
    clusters: Vec<(usize, Cluster)>,
    joints: usize,
    surface: Surface,
    /// For each pass, once it has been needed: even a hidden node costs the engine time.
    nodes: [Option<Node>; Pass::ALL.len()],
    triangles: Vec<[u32; 3]>,
    capacity: usize,
    drawn: usize,
}

pub struct Figures {
    pub library: Library,
    /// By [`ModelId`].
    batches: Vec<Batch>,
    poses: Option<(Pixels, usize)>,
    /// The joints of the figure put last.
    latest: Vec<Affine3A>,
}

impl Figures {
    pub fn new() -> Self {
        Self { library: Library::new(), batches: Vec::new(), poses: None, latest: Vec::new() }
    }

    /// Adds a figure to this frame.
    pub fn put(&mut self, id: ModelId, place: Affine3A, pose: &Pose, tint: Tint) {
        self.batch(id);
        let (motion_of, texels) = (pose.motions(), &mut self.batches[id.0].joints);
        self.latest.clear();
        for (number, joint) in self.library[id].joints.iter().enumerate() {
            let mut motion = motion_of(joint.role, number);
            motion.translation += glam::Vec3A::from(joint.offset);
            let world = joint.parent.map_or(place, |parent| self.latest[parent]) * motion;
            self.latest.push(world);
            texels.push(texels_of(&world, tint));
        }
    }

    /// The joints with a role in the figure put last, which was an `id`.
    pub fn sockets(&self, id: ModelId, role: JointRole) -> impl Iterator<Item = Affine3A> {
        let joints = self.library[id].joints.iter().zip(&self.latest);
        joints.filter(move |(joint, _)| joint.role == role).map(|(_, world)| *world)
    }

    /// It holds for every copy of the model in this frame.
    pub fn promote(&mut self, id: ModelId, prominence: Prominence) {
        let batch = self.batch(id);
        batch.prominence = batch.prominence.max(prominence);
    }

    /// In this frame, copies of the model cover whatever is less than `metres` in front of them.
    pub fn pull_forward(&mut self, id: ModelId, metres: f32) {
        let batch = self.batch(id);
        batch.pull = batch.pull.max(metres);
    }

    /// Makes room for copies now, so that a growing horde causes no stutter.
    pub fn reserve(&mut self, id: ModelId, copies: usize) {
        self.batch(id).reserved = copies;
    }

    fn batch(&mut self, id: ModelId) -> &mut Batch {
        if self.batches.len() <= id.0 {
            self.batches.resize_with(id.0 + 1, Batch::default);
        }
        &mut self.batches[id.0]
    }

    /// Hands this frame's figures to the scene, and forgets them.
    pub fn flush(&mut self, scene: &mut Scene, materials: &Materials, fineness: Fineness) {
        let Fineness { shadows, distant } = fineness;
        self.upload(materials);
        let mut first = 0;
        for (id, batch) in self.batches.iter_mut().enumerate() {
            let model = &self.library[ModelId(id)];
            let copies = batch.joints.len() / model.joints.len();
            let [hidden, outlined] =
                [Prominence::ThroughWalls, Prominence::Outlined].map(|it| batch.prominence >= it);
            let new = || BatchMesh::new(model.joints.len());
            if copies.max(batch.reserved) > 0 {
                batch
                    .figures
                    .get_or_insert_with(new)
                    .shape(distant.map(|_| FIGURE_ERROR), || model.geometry.clone());
            }
            if copies > 0 && (shadows || hidden) {
                let mesh = batch.silhouettes.get_or_insert_with(new);
                mesh.shape(distant.map(|_| SILHOUETTE_ERROR), || weld::silhouette(&model.geometry));
            }
            let shapes =
                [(Pass::Shadow, shadows), (Pass::Hidden, hidden), (Pass::Outline, outlined)];
            // A silhouette is drawn from both sides, so it stays whole.
            for (mesh, passes, lens) in [
                (&mut batch.figures, &[(Pass::Figure, true)][..], distant),
                (&mut batch.silhouettes, &shapes, None),
            ] {
                let Some(mesh) = mesh else { continue };
                mesh.make_room(copies, batch.reserved);
                let shows = copies > 0
                    && match lens {
                        Some(lens) => mesh.cull(&batch.joints, lens),
                        None => mesh.fit(copies),
                    };
                for &(pass, wanted) in passes {
                    let (node, wanted) = (&mut mesh.nodes[pass as usize], wanted && shows);
                    if wanted {
                        let new = || Node::new(scene, &mesh.surface, materials, pass);
                        node.get_or_insert_with(new).tell_shader(scene, first, batch.pull);
                    }
                    if let Some(node) = node {
                        node.show(scene, wanted);
                    }
                }
            }
            first += batch.joints.len();
            batch.joints.clear();
            (batch.prominence, batch.pull) = (Prominence::Plain, 0.0);
        }
    }

    fn upload(&mut self, materials: &Materials) {
        let joints: usize = self.batches.iter().map(|batch| batch.joints.len()).sum();
        let rows = joints.div_ceil(JOINTS_A_ROW).next_power_of_two().max(32);
        self.poses.take_if(|(_, held)| *held < rows);
        let (poses, _) = self.poses.get_or_insert_with(|| {
            let poses = Pixels::floats(JOINTS_A_ROW * 4, rows);
            materials.bind("poses", poses.resource());
            (poses, rows)
        });
        poses.write(|mut free| {
            for batch in &self.batches {
                let bytes: &[u8] = bytemuck::cast_slice(&batch.joints);
                let (taken, rest) = free.split_at_mut(bytes.len());
                taken.copy_from_slice(bytes);
                free = rest;
            }
        });
    }
}

#[rustfmt::skip]
fn texels_of(world: &Affine3A, tint: Tint) -> JointTexels {
    let (x, y, z) = (world.matrix3.x_axis, world.matrix3.y_axis, world.matrix3.z_axis);
    let at = world.translation;
    [
        x.x, y.x, z.x, at.x,
        x.y, y.y, z.y, at.y,
        x.z, y.z, z.z, at.z,
        tint.light.x, tint.light.y, tint.light.z, tint.spread,
    ]
}

fn world_of(texels: &JointTexels) -> Affine3A {
    let column = |at: usize| Vec3::new(texels[at], texels[at + 4], texels[at + 8]).into();
    Affine3A::from_cols(column(0), column(1), column(2), column(3))
}

impl BatchMesh {
    fn new(joints: usize) -> Self {
        let (one, clusters, nodes, triangles) = Default::default();
        let surface = Surface::new();
        Self { one, made: None, clusters, joints, surface, nodes, triangles, capacity: 0, drawn: 0 }
    }

    /// Takes its shape from `whole`, unless it has one with that error.
    fn shape(&mut self, error: Option<f32>, whole: impl Fn() -> Geometry) {
        if self.made.replace(error) != Some(error) {
            self.one = error.map_or_else(&whole, |error| weld::from_afar(&whole(), error));
            self.clusters = Cluster::all(&self.one, |vertex| vertex.extra.w as usize);
            (self.capacity, self.drawn) = (0, 0);
        }
    }

    fn make_room(&mut self, copies: usize, reserved: usize) {
        if copies.max(reserved) > self.capacity {
            self.capacity = copies.next_power_of_two().max(reserved);
            let mut all = Geometry::default();
            for copy in 0..self.capacity {
                let first = Vec4::W * (copy * self.joints) as f32;
                all.append(&self.one, |one| Vertex { extra: one.extra + first, ..one });
            }
            self.surface.write_vertices(&all.vertices);
            self.triangles = all.triangles;
        }
    }

    /// Leaves the triangles of just `copies` in the mesh, so that no spare copy is shaded.
    fn fit(&mut self, copies: usize) -> bool {
        if copies != self.drawn {
            let count = copies * self.one.triangles.len();
            self.surface.write_triangles(self.triangles[..count].iter().copied());
            self.drawn = copies;
        }
        !self.one.triangles.is_empty()
    }

    /// Leaves only the triangles that may show, and says whether there are any.
    fn cull(&mut self, joints: &[JointTexels], lens: &Lens) -> bool {
        let mut shown = Vec::with_capacity(joints.len() / self.joints * self.one.triangles.len());
        for (copy, joints) in joints.chunks(self.joints).enumerate() {
            let first = (copy * self.one.vertices.len()) as u32;
            for (joint, cluster) in &self.clusters {
                cluster.gather(&world_of(&joints[*joint]), first, lens, &mut shown);
            }
        }
        self.surface.write_triangles(shown.iter().copied());
        !shown.is_empty()
    }
}
