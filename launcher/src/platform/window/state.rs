//! Keeps the window as the shell wants it, and tells the shell what became of that.

use std::time::Duration;

use crate::{
    input::{Grab, Input},
    shell::Shell,
};

/// What a desktop and a browser each do in their own way. Either may refuse, or undo it later.
pub trait Surface {
    fn set_fullscreen(&self, is_on: bool);
    fn is_fullscreen(&self) -> bool;
    /// The time between two of the display's pictures, if it is known.
    fn refresh(&self) -> Option<Duration> {
        None
    }
    /// Called on every frame. Returns whether the cursor is held now.
    fn hold_cursor(&self, wants: bool, was_held: bool) -> bool;
}

#[derive(Default)]
pub struct WindowState {
    asked_for_fullscreen: bool,
    is_fullscreen: bool,
    holds_cursor: bool,
    /// As the shell was last told.
    grab: Option<Grab>,
}

impl WindowState {
    pub fn holds_cursor(&self) -> bool {
        self.holds_cursor
    }

    pub fn follow(&mut self, surface: &impl Surface, shell: &mut Shell, wants_cursor: bool) {
        self.follow_fullscreen(surface, shell);
        self.follow_cursor(surface, shell, wants_cursor);
    }

    /// The option follows the window too, which the player may change by the system's own means.
    fn follow_fullscreen(&mut self, surface: &impl Surface, shell: &mut Shell) {
        let wanted = shell.preferences.settings.fullscreen;
        if wanted != self.asked_for_fullscreen {
            self.asked_for_fullscreen = wanted;
            surface.set_fullscreen(wanted);
        }
        let is_on = surface.is_fullscreen();
        if is_on != self.is_fullscreen {
            (self.is_fullscreen, self.asked_for_fullscreen) = (is_on, is_on);
            shell.preferences.note(|settings| settings.fullscreen = is_on);
        }
    }

    fn follow_cursor(&mut self, surface: &impl Surface, shell: &mut Shell, wants: bool) {
        let was_held = self.holds_cursor;
        self.holds_cursor = surface.hold_cursor(wants, was_held) && wants;
        if self.holds_cursor != was_held {
            tracing::info!(cursor = %if self.holds_cursor { "captured" } else { "free" });
        }
        let grab = match (self.holds_cursor, was_held) {
            (true, _) => Grab::Held,
            (false, true) => Grab::Lost,
            (false, false) => Grab::Refused,
        };
        if wants && self.grab.replace(grab) != Some(grab) {
            shell.push(Input::Grab(grab));
        }
    }
}
