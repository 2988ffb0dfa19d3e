//! Several players at one game: finding each a device, and shaking their pads.

use shared::{
    input::{Binding, Device},
    locale::Texts,
};

use super::{Place, Shell};
use crate::{
    input::{Controller, PadId, Router, Seats},
    storage::preferences::Preferences,
    ui::menus::{Dialog, Menu},
};

impl Shell {
    /// Asks once for each seat that has no device, and stops asking when it has one.
    pub(super) fn follow_seats(&mut self) {
        let Place::Game(playing) = &mut self.place else { return };
        let (last_used, pads) = (self.router.last_controller(), self.router.pads());
        playing.seats.follow(playing.session.seating(), last_used, &pads);

        let is_staged = playing.launch.options.as_ref().is_some_and(|it| it.screen().is_some());
        let vacancy = playing.seats.vacancy().filter(|_| playing.session.has_player());
        let vacancy = vacancy.filter(|it| it.was_unplugged || !is_staged);
        let is_new = std::mem::replace(&mut playing.vacancy, vacancy) != vacancy;
        let dialog = vacancy.map(|vacancy| {
            let texts = &self.bundles.texts;
            let free = free_buttons(&playing.seats, &self.router, &self.preferences, texts);
            Menu::Dialog(Dialog::vacancy(&self.bundles, vacancy, &free))
        });
        let asking = self.menus.iter().position(|open| open.menu.name() == Dialog::VACANCY);
        match (dialog, asking) {
            (Some(dialog), Some(depth)) => self.menus[depth].menu = dialog,
            (Some(dialog), None) if is_new => {
                if self.menus.is_empty() {
                    let pause = self.pause();
                    self.choose(pause);
                }
                self.open(dialog);
            }
            (None, Some(depth)) if depth + 1 == self.menus.len() => self.close(depth),
            (Some(_), None) | (None, _) => {}
        }
    }

    /// Only a pad that a person is playing with shakes.
    pub(super) fn rumble(&mut self) -> Vec<(PadId, f32)> {
        let Place::Game(playing) = &mut self.place else { return Vec::new() };
        let strengths = playing.session.take_rumble();
        if !self.preferences.settings.rumble || !playing.session.has_player() {
            return Vec::new();
        }
        let seated = playing.seats.controllers().map(|(seat, it, _)| (it, strengths[seat.index()]));
        let alone = self.router.last_controller().filter(|_| playing.seats.is_alone());
        let shaken = |(controller, strength)| match controller {
            Controller::Pad(pad) if strength > 0.0 => Some((pad, strength)),
            Controller::Pad(_) | Controller::Keys(_) => None,
        };
        seated.chain(alone.map(|it| (it, strengths[0]))).filter_map(shaken).collect()
    }
}

pub(super) fn device_of(controller: Controller) -> Device {
    match controller {
        Controller::Keys(_) => Device::Keyboard,
        Controller::Pad(_) => Device::Gamepad,
    }
}

/// A gamepad's buttons go by its own symbols.
pub(super) fn name_on(
    controller: Controller,
    binding: Binding,
    router: &Router,
    preferences: &Preferences,
    texts: &Texts,
) -> String {
    match controller {
        Controller::Keys(_) => preferences.name_of(binding, texts),
        Controller::Pad(pad) => preferences.name_on(router.family(pad), binding, texts),
    }
}

/// The names of the buttons that would take a seat now.
pub(super) fn free_buttons(
    seats: &Seats,
    router: &Router,
    preferences: &Preferences,
    texts: &Texts,
) -> Vec<String> {
    let mut names = Vec::new();
    for (controller, binding) in seats.free_buttons(&router.pads()) {
        let name = name_on(controller, binding, router, preferences, texts);
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
