//! Going into a game, playing it, and coming back.

use std::time::Duration;

use anyhow::{Context, Result};
use shared::{
    host::{Asking, Request},
    input::Device,
};

use super::{
    ActiveGame, Launch, Place, Shell,
    active_game::{Advanced, Edit},
};
use crate::{
    games::{self, GAMES},
    runtime::{
        any_game::AnyGame, launch::LaunchOptions, notice::Notice, session::Session,
        standing::Standing,
    },
    ui::{
        menus::{
            Choice, Dialog, Exhibit, Menu,
            skin::{AMBER, CORAL},
        },
        room::Room,
        sounds,
    },
};

impl Shell {
    /// With no profile open, the game waits until one is picked.
    pub fn launch(&mut self, mut launch: Launch) -> Result<()> {
        if self.saves.name().is_none() {
            self.waiting = Some(launch);
            return Ok(());
        }
        let options = launch.options.as_mut().context("a visit needs a start or a session")?;
        options.other_saves = self.saves.other_saves(launch.game.info().id);
        options.data_dir = self.saves.data_dir();
        options.player = self.saves.name().map(ToString::to_string).unwrap_or_default();
        options.is_practice |= self.is_practice;
        let session = launch.game.start(options, self.saves.progress(launch.game)?)?;
        self.saves.add_notices((!session.saves()).then_some(Notice::Practice));
        self.enter(launch, session);
        Ok(())
    }

    /// Opens the game of a package that holds nothing else.
    pub fn launch_solo(&mut self) -> Result<()> {
        let game = games::solo().filter(|&game| self.can_load(game));
        game.map_or(Ok(()), |game| self.launch(Launch::new(game, Some(LaunchOptions::from_room()))))
    }

    pub fn enter(&mut self, launch: Launch, session: Box<dyn Session>) {
        let info = launch.game.info();
        let screen =
            launch.options.as_ref().and_then(|options| options.screen()).map(str::to_owned);
        let (screens, bindings) = (launch.game.screens(), self.preferences.bindings(info));
        self.go(Place::Game(Box::new(ActiveGame::new(launch, session, bindings))));
        if let Some(menu) = screen.filter(|screen| !screens.contains(&screen.as_str())) {
            self.open_screen(&menu);
        }
    }

    pub fn leave(&mut self) {
        self.save_before_leaving();
        let game = self.playing().map(|playing| playing.launch.game);
        self.menus.clear();
        self.go(Place::Room(Room::new(game)));
    }

    /// The last thing that a program does, however it ends. It asks nothing and needs no window.
    pub fn wind_up(&mut self) -> Result<()> {
        let mut saved = Ok(());
        // Quitting from a menu has saved, or the player has agreed to go without.
        if !std::mem::replace(&mut self.has_quit, true) {
            self.save_before_leaving();
            saved = self.saves.flush();
        }
        self.remember_cabinet();
        // Nobody is left to tell of a failure.
        self.preferences.keep();
        let recorded = self.playing().map_or(Ok(()), |playing| {
            playing.session.hang_up();
            playing.write_recording()
        });
        saved?;
        recorded
    }

    /// Saves a game that is about to be left.
    pub(super) fn save_before_leaving(&mut self) {
        let settled = self.playing().map_or(Ok(()), |playing| playing.session.play_last_input());
        self.saves.add_notices(settled.err().map(Notice::CannotRecord));
        self.save_progress();
    }

    /// Saves the game being played, and its recording.
    pub fn save_progress(&mut self) {
        let Place::Game(playing) = &mut self.place else { return };
        let recorded = playing.write_recording();
        if let Some(progress) = playing.session.progress_to_save() {
            let (game, info) = (playing.launch.game, playing.launch.game.info());
            let (texts, mut log) = (self.bundles.of(info), self.saves.log(info.id));
            let seconds = playing.take_seconds_played();
            log.seconds += seconds;
            if let Ok(before) = self.saves.progress(game).map(|old| old.standing(texts)) {
                let after = progress.standing(texts);
                log.note(&before, &after, playing.had_assists);
                for rank in (0..3).filter(|&rank| after.trophies[rank] && !before.trophies[rank]) {
                    let name = texts.get(&Standing::trophy_id(rank));
                    let news = self.bundles.texts.with("new-trophy", &[("name", name.into())]);
                    self.toasts.push(news, AMBER);
                    self.clips.push(sounds::TROPHY);
                }
            }
            self.saves.save_log(info.id, log);
            self.saves.save(game, progress);
            self.save_other_profiles(seconds);
        }
        self.saves.add_notices(recorded.err().map(Notice::CannotRecord));
    }

    /// Starts the camera towards a cabinet, if its game can be played.
    pub(super) fn approach(&mut self, game: &'static dyn AnyGame) {
        if self.saves.name().is_none() {
            return self.list_profiles();
        }
        if self.can_load(game)
            && let Place::Room(room) = &mut self.place
            && room.approach()
        {
            self.clips.push(sounds::START);
            self.remember_cabinet();
        }
    }

    /// If not, the player is told why.
    pub fn can_load(&mut self, game: &dyn AnyGame) -> bool {
        let Err(cause) = self.saves.progress(game) else { return true };
        self.notify(&Notice::CannotLoad(game.info(), cause));
        false
    }

    pub(super) fn launch_or_explain(&mut self, launch: Launch) {
        let game = launch.game;
        if let Err(cause) = self.launch(launch) {
            self.go(Place::Room(Room::new(Some(game))));
            self.notify(&Notice::CannotPlay(cause));
        }
    }

    /// Lets this much time pass in the game.
    pub(super) fn advance(&mut self, dt: Duration) -> Option<Choice> {
        let playing = match &mut self.place {
            Place::Room(room) => return room.reached().map(Choice::Play),
            Place::Game(playing) => playing,
        };
        let shows_touch = self.router.shows_touch(self.preferences.settings.touch_controls);
        let asking = Asking {
            texts: self.bundles.of(playing.launch.game.info()),
            by_touch: shows_touch || self.router.device() == Device::Touch,
        };
        let (edit, had_assists) = (playing.follow_files(dt), playing.had_assists);
        let advanced = playing.advance(dt, asking, self.preferences.settings.assists);
        if playing.had_assists && !had_assists {
            self.toasts.push(self.bundles.texts.get("assists-on"), AMBER);
        }
        self.has_quit |= playing.session.is_over();
        let is_in_play = !playing.session.in_menu();
        let Advanced { request, question } = match advanced {
            Ok(advanced) => advanced,
            Err(cause) => {
                self.saves.add_notices([Notice::CannotPlay(cause)]);
                return Some(Choice::Leave);
            }
        };
        match request {
            Some(Request::Leave) => return Some(Choice::Leave),
            Some(Request::Save) => self.save_progress(),
            None => {}
        }
        if let Some(question) = question {
            // Whoever says no must not be dropped back into the fight.
            if is_in_play && self.menus.is_empty() {
                self.open(Menu::Pause);
            }
            return Some(Menu::Dialog(Dialog::question(question)).opened());
        }
        match edit? {
            Edit::Data(reloaded) => self.tell_of_reload(reloaded),
            Edit::Outside => return Some(Choice::StartAgain),
        }
        None
    }

    /// A mistake in the edited files leaves the running game as it is.
    pub(super) fn start_again(&mut self) {
        self.save_progress();
        if let Some(launch) = self.playing().map(|playing| playing.launch.clone()) {
            let started = self.launch(launch);
            self.tell_of_reload(started);
        }
    }

    /// Gives the room what it shows of the profile.
    pub(super) fn read_standings(&mut self) {
        let Place::Room(room) = &mut self.place else { return };
        let exhibit = |&game: &&dyn AnyGame| {
            let (info, texts) = (game.info(), self.bundles.of(game.info()));
            let standing = self.saves.progress(game).ok().map(|progress| progress.standing(texts));
            Exhibit { game: info, standing, log: self.saves.log(info.id) }
        };
        room.exhibits = GAMES.iter().map(exhibit).collect();
    }

    pub(super) fn go(&mut self, place: Place) {
        self.place = place;
        self.has_arrived = false;
        self.router.release_all();
    }

    fn tell_of_reload(&mut self, reloaded: Result<()>) {
        match reloaded {
            Ok(()) => {
                tracing::info!("reloaded");
                self.toasts.replace(self.bundles.texts.get("reloaded"), AMBER);
            }
            Err(cause) => {
                tracing::warn!("not reloaded: {cause:#}");
                let text = self.bundles.explain(&cause).unwrap_or_else(|| format!("{cause:#}"));
                self.toasts.replace(text, CORAL);
            }
        }
    }
}
