//! The room and the launcher's menus, with their text and sounds.

pub mod fonts;
pub mod menus;
pub mod messages;
pub mod room;
pub mod sounds;
pub mod texts;
