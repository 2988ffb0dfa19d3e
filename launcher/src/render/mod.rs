//! What the engine is given to draw: textures, shaders, the interface's meshes and the quality.

pub mod painter;
pub mod pictures;
pub mod quality;
pub mod resources;

use fyrox::scene::Scene;

pub use self::resources::{shader, texture};

/// The skybox that a scene comes with is the engine's dearest effect.
pub fn blank_scene() -> Scene {
    let mut scene = Scene::new();
    scene.set_skybox(None);
    scene
}
