//! Turns keys, the d-pad and the left stick into the keys that menus understand.

use shared::input::{Binding, Key, PadButton, PadStick, Way};

const FIRST_REPEAT: f32 = 0.4;
const LATER_REPEAT: f32 = 0.11;

/// A held control, what it stands for, and the seconds until that repeats.
pub struct Repeat<T>(Option<(Binding, T, f32)>);

impl<T> Default for Repeat<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Copy> Repeat<T> {
    /// A press that does not repeat stops the one before it.
    pub fn hold(&mut self, binding: Binding, repeated: Option<T>) {
        self.0 = repeated.map(|it| (binding, it, FIRST_REPEAT));
    }

    pub fn release(&mut self, binding: Binding) {
        self.0.take_if(|(held, ..)| *held == binding);
    }

    pub fn release_all(&mut self) {
        self.0 = None;
    }

    pub fn due(&mut self, dt: f32) -> Option<T> {
        let (_, repeated, wait) = self.0.as_mut()?;
        *wait -= dt;
        (*wait <= 0.0).then(|| {
            *wait = LATER_REPEAT;
            *repeated
        })
    }
}

pub type Navigator = Repeat<egui::Key>;

impl Navigator {
    /// While `typing`, keys that type move and choose nothing.
    pub fn press(&mut self, binding: Binding, typing: bool) -> Option<egui::Key> {
        let key = always(binding).or_else(|| unless_typing(binding).filter(|_| !typing))?;
        let repeats = matches!(
            key,
            egui::Key::ArrowUp
                | egui::Key::ArrowDown
                | egui::Key::ArrowLeft
                | egui::Key::ArrowRight
                | egui::Key::Backspace
        );
        self.hold(binding, repeats.then_some(key));
        Some(key)
    }
}

fn always(binding: Binding) -> Option<egui::Key> {
    Some(match binding {
        Binding::Key(Key::ArrowUp) | Binding::Pad(PadButton::Up) => arrow(Way::Up),
        Binding::Key(Key::ArrowDown) | Binding::Pad(PadButton::Down) => arrow(Way::Down),
        Binding::Key(Key::ArrowLeft) | Binding::Pad(PadButton::Left) => arrow(Way::Left),
        Binding::Key(Key::ArrowRight) | Binding::Pad(PadButton::Right) => arrow(Way::Right),
        Binding::Stick(PadStick::Left, way) => arrow(way),
        Binding::Key(Key::Enter | Key::NumpadEnter) | Binding::Pad(PadButton::South) => {
            egui::Key::Enter
        }
        Binding::Key(Key::Tab) => egui::Key::Tab,
        Binding::Key(Key::Backspace) | Binding::Pad(PadButton::West) => egui::Key::Backspace,
        Binding::Key(Key::PageUp) | Binding::Pad(PadButton::LeftBumper) => egui::Key::PageUp,
        Binding::Key(Key::PageDown) | Binding::Pad(PadButton::RightBumper) => egui::Key::PageDown,
        _ => return None,
    })
}

fn unless_typing(binding: Binding) -> Option<egui::Key> {
    let Binding::Key(key) = binding else { return None };
    match key {
        Key::KeyW => Some(arrow(Way::Up)),
        Key::KeyS => Some(arrow(Way::Down)),
        Key::KeyA => Some(arrow(Way::Left)),
        Key::KeyD => Some(arrow(Way::Right)),
        Key::Space => Some(egui::Key::Enter),
        _ => egui::Key::from_name(format!("{key:?}").strip_prefix("Digit")?),
    }
}

fn arrow(way: Way) -> egui::Key {
    match way {
        Way::Up => egui::Key::ArrowUp,
        Way::Down => egui::Key::ArrowDown,
        Way::Left => egui::Key::ArrowLeft,
        Way::Right => egui::Key::ArrowRight,
    }
}
