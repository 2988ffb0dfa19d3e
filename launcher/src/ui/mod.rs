//! The room and the launcher's menus, with their text and sounds.

pub mod fonts;
pub mod menus;
pub mod messages;
pub mod room;
pub mod sounds;
#[cfg(not(target_family = "wasm"))]
pub mod system_fonts;
pub mod texts;
