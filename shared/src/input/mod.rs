//! From keys, buttons and sticks to a game's actions.
//!
//! A game declares a [`Scheme`]. The launcher feeds device events to a [`Mapper`], which yields
//! one [`Controls`] per tick. Each [`LocalSeat`] has a mapper of its own.

mod binding;
mod mapper;
mod menu;
mod prompts;
mod scheme;
mod seats;

pub use binding::{Binding, Device, Key, MouseButton, PadButton, PadStick, Way};
pub use mapper::{Controls, Mapper};
pub use menu::MenuPress;
pub use prompts::{Prompts, SeatPrompts};
pub use scheme::{Action, ActionId, Bindings, Joystick, Look, Rebindings, Scheme, Side};
pub use seats::{LocalSeat, MAX_SEATS, SeatControls, Seating};
