//! Going into a game, playing it, and coming back.

use std::time::Duration;

use anyhow::{Context, Result};
use shared::{
    host::{Asking, Request},
    input::Device,
};

use super::{
    Place, Playing, Shell, Visit,
    playing::{Advanced, Edit},
};
use crate::{
    cabinet::Cabinet,
    games::{self, CABINETS},
    menus::{
        Choice, Dialog, Menu,
        skin::{AMBER, CORAL},
    },
    notice::Notice,
    room::Room,
    session::Session,
    sounds,
    start::Start,
};

impl Shell {
    /// With no profile open, the game waits until one is picked.
    pub fn visit(&mut self, mut visit: Visit) -> Result<()> {
        if self.keeper.name().is_none() {
            self.waiting = Some(visit);
            return Ok(());
        }
        let start = visit.start.as_mut().context("a visit needs a start or a session")?;
        start.other_saves = self.keeper.other_saves(visit.cabinet.about().id);
        start.player = self.keeper.name().map(ToString::to_string).unwrap_or_default();
        start.is_practice |= self.is_practice;
        let session = visit.cabinet.start(start, self.keeper.progress(visit.cabinet)?)?;
        self.keeper.add_notices(session.progress_to_save().is_none().then_some(Notice::Practice));
        self.enter(visit, session);
        Ok(())
    }

    /// Opens the game of a package that holds nothing else.
    pub fn visit_solo(&mut self) -> Result<()> {
        let game = games::solo().filter(|&game| self.can_load(game));
        game.map_or(Ok(()), |game| self.visit(Visit::new(game, Some(Start::from_room()))))
    }

    pub fn enter(&mut self, visit: Visit, session: Box<dyn Session>) {
        let about = visit.cabinet.about();
        let screen = visit.start.as_ref().and_then(|start| start.screen()).map(str::to_owned);
        let bindings = self.preferences.bindings(about);
        self.go(Place::Game(Box::new(Playing::new(visit, session, bindings))));
        if let Some(menu) = screen.filter(|screen| !about.screens.contains(&screen.as_str())) {
            self.stage(&menu);
        }
    }

    pub fn leave(&mut self) {
        self.wind_up();
        let cabinet = self.playing().map(|playing| playing.visit.cabinet);
        self.menus.clear();
        self.go(Place::Room(Room::new(cabinet)));
    }

    /// Saves a game that is about to be left.
    pub(super) fn wind_up(&mut self) {
        let settled = self.playing().map_or(Ok(()), |playing| playing.session.take_leave());
        self.keeper.add_notices(settled.err().map(Notice::CannotRecord));
        self.keep_progress();
    }

    /// Saves the game being played, and its recording.
    pub fn keep_progress(&mut self) {
        let Place::Game(playing) = &self.place else { return };
        let recorded = playing.write_recording();
        if let Some(progress) = playing.session.progress_to_save() {
            let cabinet = playing.visit.cabinet;
            let texts = self.wording.of(cabinet.about());
            let had = self.keeper.progress(cabinet).map(|old| old.standing(texts).trophies);
            let has = progress.standing(texts).trophies;
            for index in (0..3).filter(|&i| has[i] && had.as_ref().is_ok_and(|had| !had[i])) {
                let name = texts.get(&format!("trophy-{}", index + 1));
                self.toasts
                    .push(self.wording.texts.with("new-trophy", &[("name", name.into())]), AMBER);
                self.clips.push(sounds::TROPHY);
            }
            self.keeper.save(cabinet, progress);
        }
        self.keeper.add_notices(recorded.err().map(Notice::CannotRecord));
    }

    /// Starts the camera towards a cabinet, if its game can be played.
    pub(super) fn approach(&mut self, cabinet: &'static dyn Cabinet) {
        if self.keeper.name().is_none() {
            return self.list_profiles();
        }
        if self.can_load(cabinet)
            && let Place::Room(room) = &mut self.place
            && room.approach()
        {
            self.clips.push(sounds::START);
        }
    }

    /// If not, the player is told why.
    pub fn can_load(&mut self, cabinet: &dyn Cabinet) -> bool {
        let Err(cause) = self.keeper.progress(cabinet) else { return true };
        self.notify(&Notice::CannotLoad(cabinet.about(), cause));
        false
    }

    pub(super) fn visit_or_explain(&mut self, visit: Visit) {
        let cabinet = visit.cabinet;
        if let Err(cause) = self.visit(visit) {
            self.go(Place::Room(Room::new(Some(cabinet))));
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
            texts: self.wording.of(playing.visit.cabinet.about()),
            by_touch: shows_touch || self.router.device() == Device::Touch,
        };
        let (edit, advanced) = (playing.follow_files(dt), playing.advance(dt, asking));
        self.has_quit |= playing.session.is_over();
        let is_in_play = !playing.session.in_menu();
        let Advanced { request, question } = match advanced {
            Ok(advanced) => advanced,
            Err(cause) => {
                self.keeper.add_notices([Notice::CannotPlay(cause)]);
                return Some(Choice::Leave);
            }
        };
        match request {
            Some(Request::Leave) => return Some(Choice::Leave),
            Some(Request::Save) => self.keep_progress(),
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
        self.keep_progress();
        if let Some(visit) = self.playing().map(|playing| playing.visit.clone()) {
            let started = self.visit(visit);
            self.tell_of_reload(started);
        }
    }

    /// Gives the room what it shows of the profile.
    pub(super) fn read_standings(&mut self) {
        let Place::Room(room) = &mut self.place else { return };
        let standing = |&cabinet: &&dyn Cabinet| {
            let texts = self.wording.of(cabinet.about());
            self.keeper.progress(cabinet).ok().map(|progress| progress.standing(texts))
        };
        room.standings = CABINETS.iter().map(standing).collect();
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
                self.toasts.replace(self.wording.texts.get("reloaded"), AMBER);
            }
            Err(cause) => {
                tracing::warn!("not reloaded: {cause:#}");
                let text = self.wording.explain(&cause).unwrap_or_else(|| format!("{cause:#}"));
                self.toasts.replace(text, CORAL);
            }
        }
    }
}
