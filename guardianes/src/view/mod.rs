//! Draws the animator's picture in a Fyrox scene, in six draw calls, under the HUD.

mod assets;
mod backdrop;
mod layer;
mod model;
mod puppets;
mod set;
mod shaders;

use fyrox::scene::Scene;
use shared::{
    host::{Cue, Frame, Output},
    input::SeatControls,
};

pub use self::assets::POSTER;
use self::set::Set;
use crate::{
    animation::{Animator, SoundCue},
    controls,
    game::Game,
    hud::{Hud, Icon},
    rules::{Event, Input, Inputs, Who},
};

pub struct View {
    animator: Animator,
    hud: Hud,
    set: Set,
    has_icons: bool,
}

impl View {
    /// Fills an empty scene, for a game in any state.
    pub fn new(game: &Game, scene: &mut Scene) -> Self {
        let set = Set::build(game.night().arena(game.data()).radius, scene);
        Self { animator: Animator::new(game), hud: Hud::new(game), set, has_icons: false }
    }

    /// Turns a tick's controls, and any menu choice made since the last, into the game's input.
    pub fn input(&mut self, game: &Game, seats: &SeatControls) -> Inputs {
        let mut walks = [Input::default(); 2];
        if !game.in_menu() {
            if game.players().is_one() {
                self.animator.camera.steer(seats.first());
            }
            let ahead = self.animator.camera.ahead();
            walks = Who::BOTH.map(|who| controls::read(seats.of(who.into()), ahead));
        }
        self.hud.hear(game, seats);
        let [first, second] = Who::BOTH
            .map(|who| Input { command: self.hud.take_command(who), ..walks[who.index()] });
        Inputs { first, second }
    }

    /// Takes one tick.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.animator.observe(game, events);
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
        let picture = self.animator.picture(game, frame, ui.content_rect().aspect_ratio());
        let lens = picture.lens;
        self.set.fit(game.night().arena(game.data()).radius, scene);
        self.set.show(picture, scene);
        let cue =
            |SoundCue { sound, pitch, pan }| Cue { pitch, pan, ..assets::sound(sound).into() };
        Output {
            music: self.animator.music(game).and_then(assets::music),
            sounds: self.animator.take_sounds(&lens).into_iter().map(cue).collect(),
            buttons: self.hud.show(game, frame, &lens, ui),
            opens_options: self.hud.take_options_press(),
            film: Some(shaders::FILM),
            ..Output::default()
        }
    }
}
