//! The same crowd of boxes drawn two ways, to measure what [`Figures`] saves.

use fyrox::{
    core::{
        algebra::{Quaternion, UnitQuaternion, Vector3},
        math::TriangleDefinition,
    },
    scene::{
        Scene,
        base::BaseBuilder,
        mesh::{
            MeshBuilder,
            buffer::{TriangleBuffer, VertexBuffer},
            surface::{SurfaceBuilder, SurfaceData, SurfaceResource},
            vertex::StaticVertex,
        },
    },
};
use glam::{Affine3A, Vec2, Vec3};

use super::{
    camera::Camera,
    canvas::standing,
    figures::{Figures, Fineness, Tint},
    gpu::{Materials, Vertex},
    model::Model,
    paint::lift,
    pose::{JointRole, Pose},
};
use crate::hud::Lens;

const ENEMIES: usize = 470;
const BOXES: [(JointRole, Vec3, Vec3); 6] = [
    (JointRole::Body, Vec3::new(0.0, 0.6, 0.0), Vec3::new(0.35, 0.4, 0.2)),
    (JointRole::Head, Vec3::new(0.0, 0.95, 0.0), Vec3::splat(0.28)),
    (JointRole::Arm(1.0), Vec3::new(0.24, 0.6, 0.0), Vec3::new(0.1, 0.4, 0.1)),
    (JointRole::Arm(-1.0), Vec3::new(-0.24, 0.6, 0.0), Vec3::new(0.1, 0.4, 0.1)),
    (JointRole::Leg(1.0), Vec3::new(0.1, 0.2, 0.0), Vec3::new(0.13, 0.4, 0.13)),
    (JointRole::Leg(-1.0), Vec3::new(-0.1, 0.2, 0.0), Vec3::new(0.13, 0.4, 0.13)),
];

/// A scene, and what poses it for the next frame.
pub type Trial = (Scene, Box<dyn FnMut(&mut Scene)>);

fn stage() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(64.0, 36.0));
    Camera::new(&mut scene).aim(&mut scene, &Lens::over(screen, Vec2::ZERO));
    scene
}

/// Every enemy's place and pose, all of them in view.
fn crowd(frame: u32) -> impl Iterator<Item = (Affine3A, Pose)> {
    (0..ENEMIES).map(move |enemy| {
        let way = Vec2::from_angle(enemy as f32 * 2.4 + frame as f32 * 0.01);
        let at = way * Vec2::new(8.0, 5.0) * (enemy as f32 / ENEMIES as f32).sqrt();
        let stride = frame as f32 * 0.3 + enemy as f32;
        (standing(lift(at, 0.0), -way, 1.0), Pose { stride, pace: 1.0, ..Pose::default() })
    })
}

/// As the game draws its horde.
pub fn batched_horde() -> Trial {
    let (materials, mut figures, mut frame) = (Materials::new(), Figures::new(), 0);
    let model = figures.library.add(Model::of_boxes(&BOXES));
    materials.set("moon", glam::Vec4::splat(0.5));
    materials.set("mood", glam::Vec4::Z);
    let pose = move |scene: &mut Scene| {
        frame += 1;
        crowd(frame).for_each(|(place, pose)| figures.put(model, place, &pose, Tint::NONE));
        figures.flush(scene, &materials, Fineness::default());
    };
    (stage(), Box::new(pose))
}

/// With one scene node for each part; all share six surfaces and one material.
pub fn horde_of_nodes() -> Trial {
    let (mut scene, mut frame) = (stage(), 0);
    let material =
        fyrox::material::MaterialResource::new_embedded(fyrox::material::Material::standard());
    let surfaces = BOXES.map(|part| SurfaceResource::new_embedded(same_box(part)));
    let nodes: Vec<_> = (0..ENEMIES * BOXES.len())
        .map(|part| {
            let surface = SurfaceBuilder::new(surfaces[part % BOXES.len()].clone());
            let surfaces = vec![surface.with_material(material.clone()).build()];
            MeshBuilder::new(BaseBuilder::new()).with_surfaces(surfaces).build(&mut scene.graph)
        })
        .collect();
    let pose = move |scene: &mut Scene| {
        frame += 1;
        for ((place, pose), nodes) in crowd(frame).zip(nodes.chunks(BOXES.len())) {
            let motion_of = pose.motions();
            for (joint, (&(role, pivot, _), &node)) in BOXES.iter().zip(nodes).enumerate() {
                let world = place * Affine3A::from_translation(pivot) * motion_of(role, joint);
                let (_, turn, at) = world.to_scale_rotation_translation();
                let turn = UnitQuaternion::new_unchecked(Quaternion::from(turn.to_array()));
                let transform = scene.graph[node].local_transform_mut();
                transform.set_position(Vector3::from(at.to_array())).set_rotation(turn);
            }
        }
    };
    (scene, Box::new(pose))
}

/// The vertices and triangles that [`batched_horde`] has for a part, in the engine's usual format.
fn same_box(part: (JointRole, Vec3, Vec3)) -> SurfaceData {
    let geometry = Model::of_boxes(&[part]).geometry;
    let vector = |it: Vec3| Vector3::from(it.to_array());
    let vertex = |it: &Vertex| {
        StaticVertex::from_pos_uv_normal(
            vector(it.at),
            Default::default(),
            vector(it.extra.truncate()),
        )
    };
    let vertices: Vec<_> = geometry.vertices.iter().map(vertex).collect();
    let triangles = geometry.triangles.into_iter().map(TriangleDefinition).collect();
    let vertices = VertexBuffer::new(vertices.len(), vertices).expect("the layout is the engine's");
    SurfaceData::new(vertices, TriangleBuffer::new(triangles))
}
