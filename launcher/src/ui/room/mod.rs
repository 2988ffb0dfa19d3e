//! The playroom: a cabinet for each game, the profile's trophies on the shelf, and its souvenirs.

mod camera;
mod card;
mod marquee;
mod mesh;
mod screen;
mod set;

use egui::Context;
use fyrox::scene::Scene;

use self::{camera::Camera, marquee::Marquees, set::Set};
use crate::{
    games::GAMES,
    runtime::{any_game::AnyGame, standing::Standing},
    ui::{menus::Exhibit, texts::TextBundles},
};

/// A page shows the room only behind an error, so its models and music stay out of the download.
pub const IS_FURNISHED: bool = !cfg!(target_family = "wasm");
const APPROACH_SECONDS: f32 = 0.5;

pub struct Room {
    /// By cabinet.
    pub exhibits: Vec<Exhibit>,
    /// For looking at the art of every trophy and souvenir.
    pub shows_every_prize: bool,
    pub chosen: usize,
    /// From 0 to 1 while the camera dives into the chosen screen.
    approach: Option<f32>,
    camera: Camera,
    set: Option<Set>,
    marquees: Marquees,
}

impl Room {
    pub fn new(facing: Option<&dyn AnyGame>) -> Self {
        let id = facing.map(|cabinet| cabinet.info().id);
        let chosen = GAMES.iter().position(|other| Some(other.info().id) == id).unwrap_or(0);
        Self {
            exhibits: Vec::new(),
            shows_every_prize: false,
            marquees: Marquees::default(),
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

    pub fn show(&mut self, scene: &mut Scene) {
        if IS_FURNISHED {
            self.set = Some(Set::build(scene));
        }
    }

    pub fn pose(&mut self, scene: &mut Scene, ctx: &Context, bundles: &TextBundles, dt: f32) {
        if let Some(share) = &mut self.approach {
            *share = (*share + dt / APPROACH_SECONDS).min(1.0);
        }
        let place = set::cabinet_place(self.chosen);
        self.camera.glide(place, self.approach.unwrap_or(0.0), ctx.content_rect(), dt);
        let prizes: Vec<_> = (0..GAMES.len()).map(|index| self.prizes(index)).collect();
        if let Some(set) = &mut self.set {
            set.pose(scene, &self.camera, self.chosen, &prizes, dt);
            self.marquees.paint(ctx, bundles, &self.camera, set.brightness());
        }
    }

    fn standing(&self, cabinet: usize) -> Option<&Standing> {
        self.exhibits.get(cabinet)?.standing.as_ref()
    }

    /// Whether each of a game's trophies is earned, and then each of its souvenirs.
    fn prizes(&self, cabinet: usize) -> Vec<bool> {
        let earned = self.standing(cabinet).map(|it| (it.trophies, it.souvenirs));
        let (trophies, souvenirs) = earned.unwrap_or_default();
        trophies.into_iter().chain(souvenirs).map(|it| it || self.shows_every_prize).collect()
    }
}
