//! From devices to menus and games.

mod cursor;
mod names;
mod navigator;
mod pointers;
mod router;
mod seats;
mod target;

pub use cursor::Grab;
use egui::Pos2;
pub use names::{learn_key_name, name_of};
#[cfg(test)]
pub use pointers::{Pointer, Pointers};
pub use router::Router;
pub use seats::{Controller, Seats, Vacancy};
use shared::{
    input::{Binding, PadStick},
    settings::PadFamily,
};
pub use target::{Mode, Routed, Signal, Target};

/// Which gamepad an [`Input`] came from. A pad that is plugged in again has the same one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// Something done on a device, in terms of no window library. Positions are in pixels.
#[derive(Debug, Clone, PartialEq)]
pub enum Input {
    Press(Binding),
    Release(Binding),
    /// `[right, up]`.
    Stick(PadStick, [f32; 2]),
    Text(String),
    Escape,
    /// The gamepad's Start.
    Start,
    Cursor(Pos2),
    /// Raw mouse travel.
    Motion([f32; 2]),
    Touch {
        finger: u64,
        phase: Phase,
        at: Pos2,
    },
    Focus(bool),
    /// What has come of asking for the cursor.
    Grab(Grab),
    GamepadFound(PadFamily),
    GamepadLost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Down,
    Moved,
    Up,
}
