//! From keys, buttons and sticks to a game's actions.
//!
//! A game declares a [`Scheme`]. The launcher feeds device events to a [`Mapper`], which yields
//! one [`Controls`] per tick.

mod binding;
mod mapper;
mod prompts;
mod scheme;

pub use binding::{Binding, Device, Key, MouseButton, PadButton, PadStick, Way};
pub use mapper::{Controls, Mapper};
pub use prompts::Prompts;
pub use scheme::{Action, ActionId, Bindings, Joystick, Look, Rebindings, Scheme};
