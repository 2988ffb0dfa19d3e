//! What differs on a phone: room for a finger, and layouts for its two ways up.

use shared::host::Layout;

use super::Pen;

impl Pen<'_> {
    pub fn is_phone(&self) -> bool {
        self.layout.is_phone()
    }

    pub fn is_sideways(&self) -> bool {
        self.layout == Layout::Sideways
    }

    /// Whether things are laid out in narrow columns: upright, in a pane, or two on a phone's side.
    pub fn is_narrow(&self) -> bool {
        self.is_upright() || self.is_sideways()
    }

    /// A pane counts as upright.
    pub fn pick<T>(&self, wide: T, upright: T, sideways: T) -> T {
        if self.is_upright() { upright } else { self.layout.pick(wide, upright, sideways) }
    }

    /// The side of something that is pressed: on a phone, enough for a finger.
    pub fn target(&self, side: f32) -> f32 {
        self.layout.target(side)
    }
}
