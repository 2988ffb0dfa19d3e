//! The room's 3D scene.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3, Vector4},
        color::Color,
        pool::Handle,
    },
    material::{
        Material, MaterialResource,
        shader::{Shader, ShaderResource},
    },
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{self, CameraBuilder, PerspectiveProjection, Projection},
        mesh::{
            MeshBuilder, RenderPath,
            surface::{SurfaceBuilder, SurfaceResource},
        },
        transform::TransformBuilder,
    },
};
use glam::{Vec2, Vec3, vec2, vec3};
use include_dir::{Dir, include_dir};

use super::{
    camera::{Camera, FIELD_OF_VIEW},
    mesh,
    screen::Screen,
};
use crate::{games::GAMES, runtime::game::GameInfo};

static MODELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/models");
static SHADER: LazyLock<ShaderResource> = LazyLock::new(|| {
    let shader = Shader::from_string(include_str!("../../../assets/shaders/room.ron"));
    ShaderResource::new_embedded(shader.expect("the baker wrote it"))
});
const _: () = assert!(GAMES.len() <= 16, "lengthen the arrays of art/shaders/room.shader");

/// In metres. More cabinets stand closer together, so that the row stays on the bare part of its wall.
const WIDEST_SPACING: f32 = 1.7;
const LONGEST_ROW: f32 = 5.1;
/// From a cabinet's place on the floor.
const SCREEN: (Vec3, Vec2) = (vec3(0.0, 1.3, 0.2), vec2(0.72, 0.54));
const SHELF: Vec3 = vec3(0.0, 2.45, -0.42);
const TROPHY_SPACING: f32 = 0.36;
/// How bright a cabinet is while another is chosen.
const DIMMED: f32 = 0.65;

pub fn cabinet_place(index: usize) -> Vec3 {
    place_in_row(index, GAMES.len())
}

fn place_in_row(index: usize, cabinets: usize) -> Vec3 {
    let gaps = cabinets as f32 - 1.0;
    vec3((index as f32 - gaps / 2.0) * WIDEST_SPACING.min(LONGEST_ROW / gaps.max(1.0)), 0.0, -2.4)
}

pub struct Set {
    camera: Handle<camera::Camera>,
    room: MaterialResource,
    stands: Vec<Stand>,
}

/// One game's part of the room.
struct Stand {
    glow: Vec3,
    brightness: f32,
    cabinet: MaterialResource,
    screen: Screen,
    /// Its trophies, and then its souvenirs.
    prizes: Vec<(Handle<fyrox::scene::mesh::Mesh>, MaterialResource)>,
}

impl Set {
    pub fn build(scene: &mut Scene) -> Self {
        Self::try_build(scene).expect("the room's embedded art is sound")
    }

    fn try_build(scene: &mut Scene) -> Result<Self> {
        scene.rendering_options.clear_color = Some(Color::opaque(17, 10, 22));
        let lens = PerspectiveProjection { fov: FIELD_OF_VIEW, z_near: 0.1, z_far: 30.0 };
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_projection(Projection::Perspective(lens))
            .build(&mut scene.graph);
        let (_, room) = add(scene, model("room")?, Vec3::ZERO);
        room.data_ref().set_property("shaded", 1.0_f32);
        let stands = GAMES
            .iter()
            .enumerate()
            .map(|(index, cabinet)| Stand::build(scene, cabinet.info(), cabinet_place(index)));
        Ok(Self { stands: stands.collect::<Result<_>>()?, camera, room })
    }

    /// Of each cabinet.
    pub fn brightness(&self) -> impl Iterator<Item = f32> {
        self.stands.iter().map(|stand| stand.brightness)
    }

    pub fn pose(
        &mut self,
        scene: &mut Scene,
        camera: &Camera,
        chosen: usize,
        prizes: &[Vec<bool>],
        dt: f32,
    ) {
        let ahead =
            UnitQuaternion::face_towards(&vector(camera.target - camera.eye), &Vector3::y());
        let transform = scene.graph[self.camera].local_transform_mut();
        transform.set_position(vector(camera.eye)).set_rotation(ahead);

        for (index, stand) in self.stands.iter_mut().enumerate() {
            let goal = if index == chosen { 1.0 } else { DIMMED };
            stand.brightness += (goal - stand.brightness) * (1.0 - (-8.0 * dt).exp());
            stand.screen.play(index == chosen, dt);
        }
        let wide = |point: Vec3| Vector4::new(point.x, point.y, point.z, 0.0);
        let places: Vec<_> = (0..self.stands.len()).map(cabinet_place).map(wide).collect();
        let glows: Vec<_> =
            self.stands.iter().map(|stand| wide(stand.glow * stand.brightness.powi(2))).collect();
        let light = |material: &MaterialResource, brightness: f32| {
            let mut material = material.data_ref();
            material.set_property("places", places.clone());
            material.set_property("glows", glows.clone());
            material.set_property("cabinets", places.len() as i32);
            material.set_property("brightness", brightness);
        };

        light(&self.room, 1.0);
        for (stand, earned) in self.stands.iter().zip(prizes) {
            light(&stand.cabinet, stand.brightness);
            light(&stand.screen.material, stand.brightness);
            for ((node, material), &is_earned) in stand.prizes.iter().zip(earned) {
                scene.graph[*node].set_visibility(is_earned);
                light(material, 1.4);
            }
        }
    }
}

impl Stand {
    fn build(scene: &mut Scene, game: &GameInfo, place: Vec3) -> Result<Self> {
        let (_, cabinet) = add(scene, model(&format!("cabinet_{}", game.id))?, place);
        let (_, glass) = add(scene, mesh::picture(SCREEN.1)?, place + SCREEN.0);
        let mut prizes = Vec::new();
        for rank in 0..3 {
            let at = place + SHELF + Vec3::X * (rank - 1) as f32 * TROPHY_SPACING;
            prizes.push(add(scene, model(&format!("trophy_{}", rank + 1))?, at));
        }
        // A game need not have any. They are modelled where they stand in the room.
        let souvenirs =
            (1..).map_while(|number| model(&format!("souvenir_{}_{number}", game.id)).ok());
        prizes.extend(souvenirs.map(|souvenir| add(scene, souvenir, Vec3::ZERO)));
        Ok(Self {
            prizes,
            screen: Screen::new(game, glass)?,
            glow: Vec3::from(game.colour.map(|channel| (f32::from(channel) / 255.0).powf(2.2))),
            brightness: DIMMED,
            cabinet,
        })
    }
}

fn model(name: &str) -> Result<SurfaceResource> {
    let file =
        MODELS.get_file(format!("{name}.mesh")).with_context(|| format!("no model {name}"))?;
    mesh::model(file.contents())
}

fn add(
    scene: &mut Scene,
    surface: SurfaceResource,
    at: Vec3,
) -> (Handle<fyrox::scene::mesh::Mesh>, MaterialResource) {
    let material = MaterialResource::new_embedded(Material::from_shader(SHADER.clone()));
    let transform = TransformBuilder::new().with_local_position(vector(at)).build();
    let node = MeshBuilder::new(
        BaseBuilder::new().with_local_transform(transform).with_cast_shadows(false),
    )
    .with_render_path(RenderPath::Forward)
    .with_surfaces(vec![SurfaceBuilder::new(surface).with_material(material.clone()).build()])
    .build(&mut scene.graph);
    (node, material)
}

fn vector(point: Vec3) -> Vector3<f32> {
    Vector3::new(point.x, point.y, point.z)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_six_cabinets_stand_apart_on_the_bare_part_of_the_wall() {
        const WIDTH: f32 = 1.0;
        for cabinets in 2..=6 {
            let [first, second] = [0, 1].map(|index| place_in_row(index, cabinets).x);
            assert!(first - WIDTH / 2.0 >= -3.1 && second - first >= WIDTH, "{cabinets}");
        }
    }
}
