//! Where a frame's inputs can go, and what comes of them.

use egui::{Event, Modifiers, PointerButton, Pos2, Rect};
use shared::{
    host::ScreenButton,
    input::{Binding, Device, Mapper},
    settings::TouchControls,
};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Play,
    Menu,
    /// A menu that has just cut into play: presses still meant for the game choose nothing.
    SuddenMenu,
    Typing,
    /// The next press on this device is a new binding.
    Rebinding(Device),
}

/// Where this frame's inputs can go.
pub struct Target<'a> {
    pub mode: Mode,
    /// The game, unless it is paused.
    pub mapper: Option<&'a mut Mapper>,
    pub buttons: &'a [ScreenButton],
    pub touch_controls: TouchControls,
    /// In points.
    pub screen: Rect,
    pub pixels_per_point: f32,
    pub is_over_widget: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Signal {
    /// Esc, or the gamepad's east button in a menu.
    Back,
    /// Start, or a pause button on the screen.
    Pause,
    /// The window has lost the keyboard, or the cursor that it held.
    FocusLost,
    GamepadLost,
    Bind(Binding),
}

#[derive(Default)]
pub struct Routed {
    pub events: Vec<Event>,
    pub signal: Option<Signal>,
    /// A menu takes one step a frame, so the inputs after it wait for the next.
    pub(super) is_full: bool,
}

impl Routed {
    pub(super) fn raise(&mut self, signal: Signal) {
        self.signal = Some(signal);
        self.is_full = true;
    }

    pub(super) fn tap(&mut self, key: egui::Key, modifiers: Modifiers) {
        let event =
            |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        self.events.extend([true, false].map(event));
        self.is_full = true;
    }

    pub(super) fn click(&mut self, pos: Pos2, pressed: bool) {
        let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
        self.events.push(Event::PointerButton { pos, button, pressed, modifiers });
    }
}
