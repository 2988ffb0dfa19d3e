//! The engine's camera, which follows a [`Lens`].

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{self, CameraBuilder, PerspectiveProjection, Projection},
    },
};
use glam::Vec2;

use crate::hud::{FIELD_OF_VIEW, Lens};

pub struct Camera(Handle<camera::Camera>);

impl Camera {
    pub fn new(scene: &mut Scene) -> Self {
        // The builder's own `with_fov` is ignored.
        let projection = PerspectiveProjection { fov: FIELD_OF_VIEW, z_near: 1.0, z_far: 90.0 };
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Perspective(projection));
        Self(camera.build(&mut scene.graph))
    }

    pub fn switch(&self, scene: &mut Scene, on: bool) {
        if scene.graph[self.0].is_enabled() != on {
            scene.graph[self.0].set_enabled(on);
        }
    }

    pub fn aim(&self, scene: &mut Scene, lens: &Lens) {
        self.switch(scene, true);
        let camera = &mut scene.graph[self.0];
        camera.set_position(Vector3::from(lens.eye.to_array()));
        let ahead = Vector3::from(lens.ahead.to_array());
        camera.set_rotation(UnitQuaternion::face_towards(&ahead, &Vector3::y()));
    }
}

/// What the scene's edge darkens round: half the floor in view, in metres.
pub fn half_view(lens: &Lens) -> Vec2 {
    let (least, most) = lens.floor_bounds();
    (most - least) / 2.0
}
