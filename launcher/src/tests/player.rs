//! Someone in front of a [`Shell`]: they press things, wait, and read what is written.

use std::time::Duration;

use egui::{Pos2, Rect, Shape};
use fyrox::{core::algebra::Vector2, scene::Scene};
use shared::{
    host::Skill,
    input::{Binding, Key, MouseButton, PadButton},
    locale::Lang,
    save::Store,
    settings::{PadFamily, Quality},
};

use crate::{
    input::{Input, PadId, Phase},
    render,
    render::Display,
    runtime::{any_game::AnyGame, keys, launch::LaunchOptions},
    shell::{FrameOutput, Launch, Shell},
    storage::{preferences::Preferences, saves::SaveService},
};

pub const FRAME: Duration = Duration::from_millis(50);

pub struct Player {
    pub shell: Shell,
    pub display: Display,
    pub quality: Quality,
    pub picture: Option<FrameOutput>,
    pub scene: Scene,
}

/// A piece of text as it was drawn.
#[derive(Debug)]
pub struct Written {
    pub text: String,
    /// Round the ink of each line, in points.
    pub lines: Vec<Rect>,
    pub clip: Rect,
    pub is_elided: bool,
    pub font: egui::FontId,
    /// Of its smallest letters, in points.
    pub size: f32,
}

impl Player {
    pub fn new() -> Self {
        Self::with_store(&Store::in_memory())
    }

    /// In the room, in English, at 1280×720.
    pub fn with_store(store: &Store) -> Self {
        let (mut preferences, notice) = Preferences::load(store.clone());
        preferences.forced_lang = preferences.settings.language.is_none().then_some(Lang::En);
        let mut shell = Shell::new(preferences, SaveService::new(store.clone()), true);
        shell.open_profile(None);
        shell.saves.add_notices(notice);
        shell.push(Input::Focus(true));
        Self {
            shell,
            display: Display { pixels: [1280, 720], scale_factor: 1.0 },
            quality: Quality::Low,
            picture: None,
            scene: render::blank_scene(),
        }
    }

    pub fn start(&mut self, game: &'static dyn AnyGame, bot: Option<Skill>, sets: &[(&str, &str)]) {
        let sets: Vec<_> = sets.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        let start = keys::launch_options(game, 1, bot, &sets).unwrap();
        self.shell.launch(Launch::new(game, Some(start))).unwrap();
    }

    /// As from the room.
    pub fn enter_title(&mut self, game: &'static dyn AnyGame) {
        self.shell.launch(Launch::new(game, Some(LaunchOptions::from_room()))).unwrap();
    }

    /// Reads a confirmation, and presses the answer that agrees.
    pub fn agree(&mut self, label: &str) {
        self.wait(0.6);
        self.click(label);
    }

    /// The room's line on the profile's progress in a game.
    pub fn standing(&mut self, game: &dyn AnyGame) -> String {
        let texts = self.shell.bundles.of(game.info());
        self.shell.saves.progress(game).unwrap().standing(texts).line
    }

    pub fn frame(&mut self, dt: Duration) {
        self.picture = Some(self.shell.frame(dt, self.display, self.quality, &mut self.scene));
        let size = self.display.size();
        self.scene.update(Vector2::new(size.x, size.y), dt.as_secs_f32(), Default::default());
    }

    pub fn wait(&mut self, seconds: f32) {
        for _ in 0..(seconds / FRAME.as_secs_f32()).round() as u32 {
            self.frame(FRAME);
        }
    }

    /// Sends these at once, and waits for the menus to answer.
    pub fn send(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.send_from(PadId::default(), inputs);
    }

    pub fn send_from(&mut self, pad: PadId, inputs: impl IntoIterator<Item = Input>) {
        inputs.into_iter().for_each(|input| self.shell.push_from(pad, input));
        self.wait(0.4);
    }

    pub fn plug(&mut self, pad: PadId) {
        self.send_from(pad, [Input::GamepadFound(PadFamily::Xbox)]);
    }

    pub fn unplug(&mut self, pad: PadId) {
        self.send_from(pad, [Input::GamepadLost]);
    }

    pub fn pad_of(&mut self, pad: PadId, button: PadButton) {
        self.send_from(pad, [Input::Press, Input::Release].map(|it| it(Binding::Pad(button))));
    }

    pub fn tap(&mut self, binding: Binding) {
        self.send([Input::Press(binding), Input::Release(binding)]);
    }

    pub fn key(&mut self, key: Key) {
        self.tap(Binding::Key(key));
    }

    pub fn pad(&mut self, button: PadButton) {
        self.tap(Binding::Pad(button));
    }

    pub fn click_at(&mut self, at: Pos2) {
        self.send([Input::Cursor(self.pixel(at))]);
        self.tap(Binding::Mouse(MouseButton::Left));
    }

    pub fn click(&mut self, text: &str) {
        self.click_at(self.find(text));
    }

    pub fn finger(&self, finger: u64, phase: Phase, at: Pos2) -> Input {
        Input::Touch { finger, phase, at: self.pixel(at) }
    }

    pub fn touch_at(&mut self, at: Pos2) {
        self.send([Phase::Down, Phase::Up].map(|phase| self.finger(7, phase, at)));
    }

    pub fn picture(&self) -> &FrameOutput {
        self.picture.as_ref().expect("a frame has been drawn")
    }

    pub fn screen(&self) -> Rect {
        self.picture().ctx.content_rect()
    }

    pub fn sees(&self, text: &str) -> bool {
        self.written().iter().any(|written| written.text.contains(text))
    }

    /// The middle of the last text that reads exactly so.
    pub fn find(&self, text: &str) -> Pos2 {
        let all = self.written();
        let found = all.iter().rfind(|written| written.text == text);
        let texts: Vec<_> = all.iter().map(|written| &written.text).collect();
        found.unwrap_or_else(|| panic!("no {text:?} among {texts:?}")).lines[0].center()
    }

    /// The text that shows: not what is nearly clear, or under a later panel or veil.
    pub fn written(&self) -> Vec<Written> {
        let mut all = Vec::new();
        for clipped in &self.picture().interface.shapes {
            read(&clipped.shape, clipped.clip_rect, &mut all);
        }
        all
    }

    fn pixel(&self, at: Pos2) -> Pos2 {
        at * self.picture().interface.pixels_per_point
    }
}

fn read(shape: &Shape, clip: Rect, all: &mut Vec<Written>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| read(shape, clip, all)),
        Shape::Rect(panel) if panel.fill.a() >= 128 && panel.blur_width == 0.0 => {
            let cover = panel.rect.intersect(clip);
            all.retain(|under| !under.lines.iter().all(|line| cover.contains_rect(*line)));
        }
        Shape::Text(text) if text.opacity_factor > 0.2 => {
            let Some(section) = text.galley.job.sections.first() else { return };
            let rows = text.galley.rows.iter().filter(|row| row.visuals.mesh_bounds.is_positive());
            let turn = egui::emath::Rot2::from_angle(text.angle);
            let place = |row: &egui::epaint::text::PlacedRow| {
                let ink = row.visuals.mesh_bounds.translate(row.pos.to_vec2());
                Rect::from_center_size(text.pos + turn * ink.center().to_vec2(), ink.size())
            };
            let lines: Vec<_> = rows.map(place).collect();
            if !lines.is_empty() {
                all.push(Written {
                    text: text.galley.text().to_owned(),
                    lines,
                    clip,
                    is_elided: text.galley.elided,
                    font: section.format.font_id.clone(),
                    size: (text.galley.job.sections.iter())
                        .map(|it| it.format.font_id.size)
                        .fold(f32::MAX, f32::min),
                });
            }
        }
        _ => {}
    }
}
