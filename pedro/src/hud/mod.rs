//! The HUD and the menus, on scraps of paper. They answer with commands and change nothing.

mod lists;
pub(crate) mod map_notes;
pub(crate) mod menus;
pub(crate) mod pause;
mod play;
mod report;
mod widgets;

use shared::host::Frame;

pub(crate) use self::play::Hud;
use crate::controls::{Action, SCHEME};

pub const FONTS: &[(&str, &[u8])] =
    &[("patrick-hand", include_bytes!("../../assets/fonts/PatrickHand_400Regular.ttf"))];

/// What to press: the real binding, or on a touch screen the button's name.
pub(crate) fn prompt(action: Action, frame: &Frame) -> String {
    if frame.touch {
        frame.texts.get(&format!("touch-{}", SCHEME.action(action.into()).name))
    } else {
        frame.prompts.label(action)
    }
}
