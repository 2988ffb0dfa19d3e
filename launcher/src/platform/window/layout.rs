//! What the keys type in the system's keyboard layout, before any has been pressed.

use fyrox::{keyboard::PhysicalKey, platform::scancode::PhysicalKeyExtScancode};
use shared::input::Key;

use super::devices::key_at;

/// The main block's scancodes, which are the same on Linux and on Windows.
const SCANCODES: std::ops::RangeInclusive<u8> = 2..=86;

/// Empty where the system does not say. Keys are then learnt as they are pressed.
pub fn legends() -> Vec<(Key, char)> {
    let legend = |(scancode, typed): (u8, u32)| {
        let PhysicalKey::Code(code) = PhysicalKey::from_scancode(scancode.into()) else {
            return None;
        };
        Some((key_at(code)?, char::from_u32(typed)?))
    };
    SCANCODES.zip(typed().unwrap_or_default()).filter_map(legend).collect()
}

/// Latin-1 keysyms are their characters. Under Wayland, XWayland answers.
#[cfg(target_os = "linux")]
fn typed() -> Option<Vec<u32>> {
    use x11rb::protocol::xproto::ConnectionExt;

    const FIRST_KEYCODE: u8 = 8;
    let (server, _) = x11rb::connect(None).ok()?;
    let (first, count) = (SCANCODES.start() + FIRST_KEYCODE, SCANCODES.count() as u8);
    let mapping = server.get_keyboard_mapping(first, count).ok()?.reply().ok()?;
    let keys = mapping.keysyms.chunks(usize::from(mapping.keysyms_per_keycode).max(1));
    Some(keys.map(|keysyms| keysyms[0]).collect())
}

#[cfg(windows)]
fn typed() -> Option<Vec<u32>> {
    Some(SCANCODES.map(crate::platform::system::typed_by).collect())
}

#[cfg(not(any(target_os = "linux", windows)))]
fn typed() -> Option<Vec<u32>> {
    None
}
