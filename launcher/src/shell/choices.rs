//! What the player's choices do.

use shared::{
    input::Rebindings,
    save::{ProfileName, SaveError},
    settings::Settings,
};

use super::{Launch, OpenMenu, Place, Shell};
use crate::{
    games,
    input::Signal,
    runtime::{launch::LaunchOptions, notice::Notice},
    ui::{
        menus::{Choice, Dialog, Menu, Profiles, skin::CORAL},
        sounds,
    },
};

impl Shell {
    /// As when the window is closed. It asks first if that would end a run, or if progress cannot
    /// be saved. Closing the window again, once the question has been up a moment, is a yes.
    pub fn ask_to_quit(&mut self) {
        let choice = match self.menus.last().map(|open| &open.menu) {
            Some(Menu::Dialog(dialog)) if dialog.is_about_quitting() => dialog.agreement(),
            _ => Some(Choice::AskToQuit),
        };
        if let Some(choice) = choice {
            self.choose(choice);
        }
    }

    /// Opens `wanted`, or else the profile last picked, or any, or a new one.
    pub fn open_profile(&mut self, wanted: Option<ProfileName>) {
        let name = wanted.unwrap_or_else(|| self.usual_profile());
        self.pick_profile(&name);
    }

    pub(super) fn open(&mut self, menu: Menu) {
        if self.menus.is_empty() {
            self.release_inputs();
        }
        self.menus.push(OpenMenu { menu, opener: self.interface.focus() });
        self.interface.set_focus(None);
    }

    pub(super) fn answer(&mut self, signal: Signal) -> Option<Choice> {
        let top = self.menus.last_mut().map(|open| &mut open.menu);
        match (signal, top, &mut self.place) {
            (Signal::Bind(binding), Some(Menu::Controls(controls)), _) => {
                controls.bind(binding, &mut self.preferences);
                self.clips.push(sounds::CHOOSE);
                None
            }
            (Signal::Bind(_), ..) => None,
            (Signal::FocusLost | Signal::GamepadLost, ..) => self.interrupt(signal),
            (_, Some(Menu::Controls(controls)), _) => {
                (!controls.stop_rebinding()).then_some(Choice::Close)
            }
            (_, Some(_), _) => Some(Choice::Close),
            (Signal::Back, None, Place::Room(_)) => {
                Some(Menu::Dialog(Dialog::quit(&self.bundles)).opened())
            }
            (Signal::Pause, None, Place::Room(room)) => room.chosen().map(Choice::Approach),
            (Signal::Back, None, Place::Game(playing)) if playing.session.in_menu() => {
                (!playing.session.back()).then(|| self.pause())
            }
            (_, None, Place::Game(_)) => Some(self.pause()),
        }
    }

    pub(super) fn choose(&mut self, choice: Choice) {
        self.clips.extend(match &choice {
            Choice::Open(menu) if matches!(**menu, Menu::Pause) => Some(sounds::PAUSE),
            Choice::Close | Choice::Resume | Choice::AskToLeave | Choice::Leave => {
                Some(sounds::BACK)
            }
            Choice::Approach(_) | Choice::Play(_) | Choice::StartAgain => None,
            _ => Some(sounds::CHOOSE),
        });
        match choice {
            Choice::Open(menu) => self.open(*menu),
            Choice::Close => self.close(self.menus.len().saturating_sub(1)),
            Choice::Approach(game) => self.approach(game),
            Choice::Play(game) => {
                self.launch_or_explain(Launch::new(game, Some(LaunchOptions::from_room())))
            }
            Choice::StartAgain => self.start_again(),
            Choice::Resume => self.close(0),
            Choice::Restart => {
                self.close(0);
                if let Some(playing) = self.playing() {
                    playing.session.restart();
                }
            }
            Choice::Confirm => {
                self.close(0);
                if let Some(playing) = self.playing() {
                    playing.session.confirm();
                }
            }
            Choice::AskToLeave if self.has_run_to_lose() => {
                self.close(0);
                if let Some(playing) = self.playing() {
                    playing.session.give_up();
                }
            }
            Choice::AskToQuit if self.has_run_to_lose() => {
                self.open(Menu::Dialog(Dialog::quit_in_mid_run(&self.bundles)));
            }
            Choice::AskToLeave | Choice::Leave if games::solo().is_some() => self.quit(),
            Choice::AskToLeave | Choice::Leave => self.leave(),
            Choice::AskToQuit | Choice::Quit => self.quit(),
            Choice::QuitUnsaved => self.has_quit = true,
            Choice::ListProfiles => self.list_profiles(),
            Choice::Export(name) => self.export(&name),
            Choice::ListExports => self.list_exports(),
            Choice::OfferImport(file) => self.offer_import(file),
            Choice::Import(export, into) => self.import(&export, &into),
            Choice::ResetControls(game) => {
                self.preferences.change(game).controls = Rebindings::default();
                let Settings { joystick_size, drag_speed, .. } = Settings::default();
                let settings = &mut self.preferences.settings;
                (settings.joystick_size, settings.drag_speed) = (joystick_size, drag_speed);
                self.close(self.menus.len().saturating_sub(1));
            }
            Choice::PickProfile(name) => {
                self.close(0);
                self.pick_profile(&name);
            }
            Choice::RenameProfile(old, new) => {
                let renamed = self.saves.rename(&old, &new);
                self.after_editing_profiles(renamed);
            }
            Choice::DeleteProfile(name) => {
                let deleted = self.saves.delete(&name);
                self.after_editing_profiles(deleted);
            }
        }
    }

    pub(super) fn has_run_to_lose(&mut self) -> bool {
        self.playing().is_some_and(|playing| playing.session.has_run_to_lose())
    }

    /// Closes menus until `depth` are left.
    pub(super) fn close(&mut self, depth: usize) {
        let opener = self.menus.drain(depth..).next().and_then(|open| open.opener);
        self.interface.set_focus(opener);
        if let Place::Game(playing) = &mut self.place {
            let bindings = self.preferences.bindings(playing.launch.game.info());
            playing.seats.rebind(bindings);
        }
    }

    pub(super) fn pause(&mut self) -> Choice {
        if self.playing().is_some_and(|playing| playing.session.is_shared()) {
            self.toasts.replace(self.bundles.texts.get("group-goes-on"), CORAL);
        }
        self.save_progress();
        Menu::Pause.opened()
    }

    fn interrupt(&mut self, signal: Signal) -> Option<Choice> {
        self.release_inputs();
        // An empty seat has a message of its own.
        let has_vacancy = self.playing().is_some_and(|playing| playing.seats.vacancy().is_some());
        if signal == Signal::GamepadLost && !has_vacancy {
            self.toasts.replace(self.bundles.texts.get("gamepad-lost"), CORAL);
        }
        let has_player = self.playing()?.session.has_player();
        (has_player && self.menus.is_empty()).then(|| self.pause())
    }

    fn release_inputs(&mut self) {
        self.router.release_all();
        if let Some(playing) = self.playing() {
            playing.seats.release_all();
        }
    }

    fn quit(&mut self) {
        self.save_before_leaving();
        match self.saves.flush() {
            Ok(()) => self.has_quit = true,
            Err(_) if self.screen() == Dialog::UNSAVED => self.clips.push(sounds::REFUSE),
            Err(cause) => self.open(Menu::Dialog(Dialog::quit_unsaved(&self.bundles, &cause))),
        }
    }

    fn usual_profile(&self) -> ProfileName {
        self.saves.usual(self.preferences.settings.profile.as_deref(), &self.bundles.texts)
    }

    fn pick_profile(&mut self, name: &ProfileName) {
        match self.saves.open(name) {
            Ok(()) => {
                self.note_profile();
                if let Some(launch) = self.waiting.take() {
                    self.launch_or_explain(launch);
                }
            }
            Err(cause) => self.notify(&Notice::of_profile(cause)),
        }
    }

    pub(super) fn list_profiles(&mut self) {
        self.close(0);
        self.open(Menu::Profiles(Profiles::new(self.saves.profiles(), self.saves.name().cloned())));
    }

    fn after_editing_profiles(&mut self, edit: Result<(), SaveError>) {
        let reopened = match self.saves.name() {
            Some(_) => Ok(()),
            None => self.saves.open(&self.usual_profile()),
        };
        self.note_profile();
        self.list_profiles();
        if let Err(cause) = edit.and(reopened) {
            self.notify(&Notice::of_profile(cause));
        }
    }

    fn note_profile(&mut self) {
        if let Some(name) = self.saves.name().filter(|_| self.remembers_profile) {
            self.preferences.note(|settings| settings.profile = Some(name.to_string()));
        }
        self.read_standings();
    }
}
