//! The scene's nodes: a camera, and one mesh for each [`Layer`].

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector2, Vector3, Vector4},
        pool::Handle,
    },
    graph::SceneGraph,
    material::MaterialResource,
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
    },
};

use super::{
    backdrop,
    layer::{Geometry, Layer},
    puppets::Puppets,
    shaders,
};
use crate::{
    animation::{Glow, Picture},
    camera::Lens,
};

pub struct Set {
    camera: Handle<Camera>,
    puppets: Puppets,
    solid: MaterialResource,
    glows: Geometry,
    floor: MaterialResource,
    radius: f32,
}

impl Set {
    pub fn build(radius: f32, scene: &mut Scene) -> Self {
        let camera = CameraBuilder::new(BaseBuilder::new()).build(&mut scene.graph);
        let (puppets, glows) = (Puppets::new(), Geometry::of_glows(&[]));
        let [solid, shadow, floor, glow] =
            [&shaders::SOLID, &shaders::SHADOW, &shaders::FLOOR, &shaders::GLOW]
                .map(|shader| shaders::material(shader, radius, puppets.parts()));
        for (layer, geometry, material) in [
            (Layer::Figures, puppets.geometry(), &solid),
            (Layer::Floor, &backdrop::floor(radius), &floor),
            (Layer::Backdrop, &backdrop::surroundings(radius), &solid),
            (Layer::Shadows, puppets.geometry(), &shadow),
            (Layer::Halos, &backdrop::halos(radius), &glow),
            (Layer::Glows, &glows, &glow),
        ] {
            layer.add(geometry, material, camera, scene);
        }
        Self { camera, puppets, solid, glows, floor, radius }
    }

    /// Builds it again if edited data has changed the arena.
    pub fn fit(&mut self, radius: f32, scene: &mut Scene) {
        if self.radius != radius {
            scene.graph.remove_node(self.camera);
            *self = Self::build(radius, scene);
        }
    }

    pub fn show(&mut self, mut picture: Picture, scene: &mut Scene) {
        aim(&mut scene.graph[self.camera], &picture.lens);
        let muzzles = self.puppets.pose(&picture.figures);
        for (muzzle, flash) in muzzles.into_iter().zip(picture.muzzle_flashes) {
            for glow in flash {
                picture.glows.add(Glow { at: muzzle + glow.at, ..glow });
            }
        }
        self.glows.set_glows(&picture.glows.vertices);
        self.solid.data_ref().set_property("flash", Vector4::from(picture.flash_light.to_array()));
        let mut floor = self.floor.data_ref();
        floor.set_property("paint", Vector4::from(picture.floor.to_array()));
        floor.set_property("badge", Vector2::from(picture.badge.to_array()));
    }
}

fn aim(camera: &mut Camera, lens: &Lens) {
    let perspective = PerspectiveProjection { fov: lens.fov, z_near: 0.5, z_far: 220.0 };
    camera.set_projection(Projection::Perspective(perspective));
    let turn = UnitQuaternion::face_towards(&Vector3::from(lens.forward.to_array()), &Vector3::y());
    camera.local_transform_mut().set_position(lens.eye.to_array().into()).set_rotation(turn);
}
