//! Draws the stage in a Fyrox scene, in six draw calls, under the HUD.

mod assets;
mod backdrop;
mod layer;
mod model;
mod puppets;
mod shaders;

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3, Vector4},
        pool::Handle,
    },
    material::MaterialResource,
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, Exposure, PerspectiveProjection, Projection},
    },
};
use shared::{
    host::{Cue, Frame, Output},
    input::Controls,
};

pub use assets::POSTER;
use layer::{Layer, Shape};
use puppets::Puppets;

use crate::{
    camera::Lens,
    controls,
    hud::{Hud, Icon},
    sim::{Event, Game, Input},
    stage::{Glow, Music, Noise, Picture, Stage},
};

pub struct View {
    stage: Stage,
    hud: Hud,
    camera: Handle<Camera>,
    puppets: Puppets,
    solid: MaterialResource,
    glows: Shape,
    has_icons: bool,
}

impl View {
    /// Fills an empty scene, for a game in any state.
    pub fn new(game: &Game, scene: &mut Scene) -> Self {
        let camera = CameraBuilder::new(BaseBuilder::new())
            .with_exposure(Exposure::Manual(shaders::EXPOSURE))
            .build(&mut scene.graph);
        let (puppets, glows) = (Puppets::new(), Shape::of_glows(&[]));
        let [solid, shadow] = [&shaders::SOLID, &shaders::SHADOW].map(|shader| {
            let material = shaders::material(shader, game.data());
            material.data_ref().bind("parts", puppets.parts().clone());
            material
        });
        let floor = shaders::material(&shaders::FLOOR, game.data());
        let glow = shaders::material(&shaders::GLOW, game.data());
        let radius = game.data().arena.radius;
        for (layer, shape, material) in [
            (Layer::Figures, puppets.shape(), &solid),
            (Layer::Floor, &backdrop::floor(radius), &floor),
            (Layer::Backdrop, &backdrop::surroundings(radius), &solid),
            (Layer::Shadows, puppets.shape(), &shadow),
            (Layer::Halos, &backdrop::halos(radius), &glow),
            (Layer::Glows, &glows, &glow),
        ] {
            layer.add(shape, material, camera, scene);
        }
        let (stage, hud) = (Stage::new(game), Hud::new(game));
        Self { stage, hud, camera, puppets, solid, glows, has_icons: false }
    }

    /// Turns a tick's controls, and any menu choice made since the last, into the game's input.
    pub fn input(&mut self, game: &Game, controls: &Controls) -> Input {
        let mut input = Input::default();
        if !game.in_menu() {
            self.stage.camera.steer(controls);
            input = controls::read(controls, &self.stage.camera);
        }
        Input { command: self.hud.take_command(), ..input }
    }

    /// Takes one tick.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.stage.observe(game, events);
        self.hud.observe(game, events);
    }

    /// Goes one menu back. `false` if there is none.
    pub fn back(&mut self, game: &Game) -> bool {
        self.hud.back(game)
    }

    pub fn draw(
        &mut self,
        game: &Game,
        frame: &Frame,
        scene: &mut Scene,
        ui: &egui::Context,
    ) -> Output {
        if !std::mem::replace(&mut self.has_icons, true) {
            Icon::all().for_each(|icon| ui.include_bytes(icon.uri(), assets::icon(icon)));
        }
        let picture = self.stage.picture(game, frame, ui.content_rect().aspect_ratio());
        let lens = picture.lens;
        self.aim_camera(&lens, scene);
        self.show(picture);
        let cue = |Noise { sound, pitch, pan }| Cue { pitch, pan, ..assets::sound(sound).into() };
        Output {
            music: Music::of(game).map(assets::music),
            sounds: self.stage.take_sounds(&lens).into_iter().map(cue).collect(),
            loops: Vec::new(),
            buttons: self.hud.show(game, frame, &lens, ui),
        }
    }

    fn show(&mut self, mut picture: Picture) {
        if let Some(muzzle) = self.puppets.pose(&picture.figures) {
            for glow in picture.muzzle_flash {
                picture.glows.add(Glow { at: muzzle + glow.at, ..glow });
            }
        }
        self.glows.set_glows(&picture.glows.vertices);
        self.solid.data_ref().set_property("flash", Vector4::from(picture.flash_light.to_array()));
    }

    fn aim_camera(&self, lens: &Lens, scene: &mut Scene) {
        let camera = &mut scene.graph[self.camera];
        let perspective = PerspectiveProjection { fov: lens.fov, z_near: 0.5, z_far: 220.0 };
        camera.set_projection(Projection::Perspective(perspective));
        let turn =
            UnitQuaternion::face_towards(&Vector3::from(lens.forward.to_array()), &Vector3::y());
        camera.local_transform_mut().set_position(lens.eye.to_array().into()).set_rotation(turn);
    }
}
