//! Five presses of Shift raise the Sticky Keys prompt, and Shift is a key of play.

use windows_sys::Win32::UI::WindowsAndMessaging::{
    SPI_GETSTICKYKEYS, SPI_SETSTICKYKEYS, SystemParametersInfoW,
};

const IS_ON: u32 = 1;
const HAS_SHORTCUT: u32 = 4;

/// Turns the shortcut off until it is dropped, unless the player uses Sticky Keys. Nothing is stored,
/// so after a kill the shortcut is back at the next log-on.
pub struct ShortcutOff {
    flags_before: Option<u32>,
}

impl ShortcutOff {
    pub fn new() -> Self {
        let flags = exchange(SPI_GETSTICKYKEYS, 0);
        let flags_before = flags.filter(|flags| flags & (IS_ON | HAS_SHORTCUT) == HAS_SHORTCUT);
        if let Some(flags) = flags_before {
            exchange(SPI_SETSTICKYKEYS, flags & !HAS_SHORTCUT);
        }
        Self { flags_before }
    }
}

impl Drop for ShortcutOff {
    fn drop(&mut self) {
        if let Some(flags) = self.flags_before {
            exchange(SPI_SETSTICKYKEYS, flags);
        }
    }
}

/// Gets or sets the flags of a `STICKYKEYS`, which is its own size and then those.
fn exchange(action: u32, flags: u32) -> Option<u32> {
    const SIZE: u32 = size_of::<[u32; 2]>() as u32;
    let mut keys = [SIZE, flags];
    // SAFETY: both actions touch just the `SIZE` bytes of `keys`.
    let succeeded = unsafe { SystemParametersInfoW(action, SIZE, keys.as_mut_ptr().cast(), 0) };
    (succeeded != 0).then_some(keys[1])
}
