//! The playroom: a cabinet for each game, and the profile's trophies on the shelf.

mod camera;
mod card;
mod marquee;
mod mesh;
mod set;

use egui::Rect;
use fyrox::scene::Scene;

use self::{camera::Camera, set::Set};
use crate::{
    games::GAMES,
    runtime::{any_game::AnyGame, game::Standing},
    ui::texts::TextBundles,
};

/// A page shows the room only behind an error, so its models and music stay out of the download.
pub const IS_FURNISHED: bool = !cfg!(target_family = "wasm");
const APPROACH_SECONDS: f32 = 0.5;

pub struct Room {
    /// By cabinet; `None` for a save that cannot be opened.
    pub standings: Vec<Option<Standing>>,
    pub shows_every_trophy: bool,
    chosen: usize,
    /// From 0 to 1 while the camera dives into the chosen screen.
    approach: Option<f32>,
    camera: Camera,
    set: Option<Set>,
}

impl Room {
    pub fn new(facing: Option<&dyn AnyGame>) -> Self {
        let id = facing.map(|cabinet| cabinet.info().id);
        let chosen = GAMES.iter().position(|other| Some(other.info().id) == id).unwrap_or(0);
        Self {
            standings: Vec::new(),
            shows_every_trophy: false,
            chosen,
            approach: None,
            camera: Camera::facing(set::cabinet_place(chosen)),
            set: None,
        }
    }

    pub fn chosen(&self) -> Option<&'static dyn AnyGame> {
        GAMES.get(self.chosen).copied()
    }

    /// Whether this starts the approach.
    pub fn approach(&mut self) -> bool {
        let starts = self.approach.is_none();
        self.approach.get_or_insert(0.0);
        starts
    }

    /// The cabinet whose screen the camera has just entered.
    pub fn reached(&mut self) -> Option<&'static dyn AnyGame> {
        self.approach.filter(|&share| share >= 1.0).and(self.chosen())
    }

    /// How dark the picture has gone, from 0 to 1.
    pub fn curtain(&self) -> f32 {
        self.approach.map_or(0.0, |share| (share * 2.0 - 1.0).clamp(0.0, 1.0))
    }

    pub fn show(&mut self, scene: &mut Scene, bundles: &TextBundles) {
        if IS_FURNISHED {
            self.set = Some(Set::build(scene, bundles));
        }
    }

    pub fn pose(&mut self, scene: &mut Scene, dt: f32, screen: Rect) {
        if let Some(share) = &mut self.approach {
            *share = (*share + dt / APPROACH_SECONDS).min(1.0);
        }
        let place = set::cabinet_place(self.chosen);
        self.camera.glide(place, self.approach.unwrap_or(0.0), screen, dt);
        let trophies: Vec<_> = (0..GAMES.len()).map(|index| self.trophies(index)).collect();
        if let Some(set) = &mut self.set {
            set.pose(scene, &self.camera, self.chosen, &trophies, dt);
        }
    }

    fn standing(&self, cabinet: usize) -> Option<&Standing> {
        self.standings.get(cabinet)?.as_ref()
    }

    fn trophies(&self, cabinet: usize) -> [bool; 3] {
        let earned = self.standing(cabinet).map(|standing| standing.trophies).unwrap_or_default();
        earned.map(|earned| earned || self.shows_every_trophy)
    }
}
