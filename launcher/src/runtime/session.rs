//! What the rest of the launcher can do with a running game, whatever its types.

use std::path::PathBuf;

use anyhow::Result;
use fyrox::scene::Scene;
use serde::Serialize;
use shared::{
    data::DataOverrides,
    host::{Asking, Frame, Outcome, Output, Question, Request},
    input::{Controls, MAX_SEATS, SeatControls, Seating},
};

use super::{
    game::Stats,
    menu_theme::MenuTheme,
    other_profiles::{ProfileAnswer, ProfileNeed},
    progress::AnyProgress,
    recording::Recording,
};

/// The line that `sim` and `replay` print.
#[derive(Debug, Serialize)]
pub struct Report {
    pub game: &'static str,
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u64,
    pub seconds: f64,
    pub hash: String,
    pub stats: Stats,
}

pub enum Tick {
    Played(Option<Request>),
    Asks(Question),
}

/// A [`GameSession`] of any game. Until it is shown, it acts as if its view had no menu.
pub trait Session {
    /// Plays a tick, and asks nothing.
    fn tick(&mut self, controls: &Controls) -> Result<Option<Request>>;
    /// Plays a tick, unless a person's input needs their agreement: that input is then held back.
    fn tick_or_ask(&mut self, seats: &SeatControls, asking: Asking) -> Result<Tick>;
    /// The next tick plays the input that was held back.
    fn confirm(&mut self);
    /// These two take effect on the next tick.
    fn restart(&mut self);
    fn give_up(&mut self);
    /// Whether leaving the game would end a person's run.
    fn has_run_to_lose(&self) -> bool;
    /// Plays the game's [`Game::last_input`], if it has one.
    fn play_last_input(&mut self) -> Result<()>;
    fn reload(&mut self, overrides: DataOverrides) -> Result<()>;
    /// Returns whether the assist is now in force: it is not where nothing can harm the player.
    fn set_no_damage(&mut self, is_on: bool) -> Result<bool>;
    /// The strongest [`Game::rumble`] of each seat since the last call.
    fn take_rumble(&mut self) -> [f32; MAX_SEATS];
    fn outside_files(&self) -> Vec<PathBuf>;

    /// These three are those of [`NetSession`]. Alone, they do nothing.
    fn is_shared(&self) -> bool;
    fn wait_for_peers(&mut self) -> Result<Option<Request>>;
    fn finish(&mut self) -> Result<()>;
    /// Tells any group that this machine has left, and waits a moment for that to be sent.
    fn hang_up(&mut self);

    fn ticks(&self) -> u64;
    fn outcome(&self) -> Outcome;
    fn has_player(&self) -> bool;
    /// Whether it is a recording with nothing left to play.
    fn is_over(&self) -> bool;
    fn saves(&self) -> bool;
    /// `None` for practice or a replay, which keep nothing.
    fn progress_to_save(&self) -> Option<Box<dyn AnyProgress>>;
    /// The same for the other profiles that are seated, by name.
    fn other_progress_to_save(&self) -> Vec<(String, Box<dyn AnyProgress>)>;
    fn other_profiles(&self) -> Vec<String>;
    /// A replay has none: its answers are among its inputs.
    fn profile_need(&self) -> Option<ProfileNeed>;
    /// Plays the answer at once, as a tick of its own.
    fn tell_of_profiles(&mut self, answer: ProfileAnswer<Box<dyn AnyProgress>>) -> Result<()>;
    /// The [`Game`] itself.
    #[cfg(all(test, feature = "sangre"))]
    fn game(&self) -> &dyn std::any::Any;
    fn crowd(&self) -> Stats;
    fn hash(&self) -> Result<u64>;
    fn report(&self) -> Result<Report>;
    fn recording(&self) -> Result<Recording>;

    /// Makes the view. Returns whether it draws in the scene.
    fn show(&mut self, scene: &mut Scene) -> bool;
    fn draw(&mut self, frame: &Frame, scene: &mut Scene, ui: &egui::Context) -> Output;
    fn seating(&self) -> Seating;
    fn in_menu(&self) -> bool;
    fn is_typing(&self) -> bool;
    fn back(&mut self) -> bool;
    fn menu_theme(&self) -> Option<MenuTheme>;
    fn has_pause_page(&self) -> bool;
    fn pause_page(&mut self, frame: &Frame, ui: &mut egui::Ui) -> bool;
}
