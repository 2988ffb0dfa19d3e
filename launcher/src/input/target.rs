//! Where a frame's inputs can go, and what comes of them.

use egui::{Event, Modifiers, PointerButton, Pos2, Rect};
use shared::{
    host::ScreenButton,
    input::{Binding, Device, Mapper},
    settings::TouchControls,
};

use super::{PadId, Seats};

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
    /// The game's, if one is being played.
    pub seats: Option<&'a mut Seats>,
    pub is_paused: bool,
    /// The menu on top asks for a device for an empty seat.
    pub wants_device: bool,
    pub buttons: &'a [ScreenButton],
    pub touch_controls: TouchControls,
    /// In points.
    pub screen: Rect,
    pub pixels_per_point: f32,
    pub is_over_widget: bool,
}

impl Target<'_> {
    /// The game's seats, unless it is paused.
    pub(super) fn listening(&mut self) -> Option<&mut Seats> {
        self.seats.as_deref_mut().filter(|_| !self.is_paused)
    }

    /// Where the mouse and fingers act.
    pub(super) fn mapper(&mut self) -> Option<&mut Mapper> {
        self.listening().map(Seats::pointer_mapper)
    }

    pub(super) fn mapper_for(&mut self, pad: PadId, binding: Binding) -> Option<&mut Mapper> {
        let seats = self.listening()?;
        seats.owner(pad, binding).map(|seat| seats.mapper_of(seat))
    }

    /// Whether this press, on a free device, has taken a seat.
    pub(super) fn take_seat(&mut self, pad: PadId, binding: Binding) -> bool {
        let Some(seats) = &mut self.seats else { return false };
        let Some(free) = seats.asker(pad, binding) else { return false };
        if self.is_paused || self.mode == Mode::Typing {
            return self.wants_device && seats.fill(free);
        }
        // Whoever has the whole keyboard may be pressing it for themselves.
        let is_in_play = self.mode == Mode::Play;
        let is_newcomer = match binding {
            Binding::Key(_) => is_in_play && !seats.plays_with(binding),
            Binding::Pad(_) | Binding::Stick(..) | Binding::Mouse(_) => true,
        };
        (is_newcomer && seats.fill(free))
            || seats.join(free)
            || (is_newcomer && seats.replace_lent(free))
    }

    /// Whether the control's seat has a menu of its own, which has now heard it.
    pub(super) fn press_own_menu(&mut self, pad: PadId, binding: Binding) -> bool {
        let mode = self.mode;
        let Some(seats) = self.listening().filter(|_| mode != Mode::Typing) else { return false };
        let Some(seat) = seats.owner(pad, binding) else { return false };
        seats.touch(seat);
        if seats.has_own_menu(seat) {
            seats.press_menu(seat, binding, mode != Mode::SuddenMenu);
        }
        seats.has_own_menu(seat)
    }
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
