//! Names of the controls, for on-screen hints.

use super::{ActionId, Binding, Bindings, Device, LocalSeat, MenuPress};

/// What to press, when several play at one machine.
#[derive(Clone, Copy, Default)]
pub struct SeatPrompts<'a> {
    /// The seats that have a device. It is empty for a player alone.
    pub each: &'a [(LocalSeat, Prompts<'a>)],
    /// The names of the buttons that would take a seat now.
    pub join: &'a [String],
}

/// Says what to press, on the device last used.
pub struct Prompts<'a> {
    pub device: Device,
    pub bindings: &'a Bindings,
    /// A control's name in the player's language and keyboard layout.
    pub name: &'a dyn Fn(Binding) -> String,
}

impl Prompts<'_> {
    /// The name of the action's first binding, or a dash if it has none.
    pub fn label(&self, action: impl Into<ActionId>) -> String {
        self.name_first(self.bindings.of(action.into()))
    }

    /// The same, for a seat's own menu.
    pub fn menu_label(&self, press: MenuPress) -> String {
        self.name_first(&self.bindings.of_menu(press))
    }

    /// The four walking actions as one name: `WASD`, `I/J/K/Space` or the stick's.
    pub fn walk_label(&self) -> String {
        let [up, down, left, right] = self.bindings.scheme().walk;
        let mut names = [up, left, down, right].map(|action| self.label(action)).to_vec();
        // A stick's four ways are named "STICK: WAY".
        let whole = |name: &str| name.split_once(':').map(|(stick, _)| stick.to_owned());
        if let Some(stick) = whole(&names[0])
            && names.iter().all(|name| whole(name).as_ref() == Some(&stick))
        {
            names = vec![stick];
        }
        names.join(if names.iter().all(|name| name.chars().count() == 1) { "" } else { "/" })
    }

    /// Whether the walking keys are still the game's own, on a whole keyboard.
    pub fn walk_is_default(&self) -> bool {
        let walk = self.bindings.scheme().walk;
        self.bindings.half().is_none()
            && walk.into_iter().all(|action| self.bindings.is_default(action, Device::Keyboard))
    }

    fn name_first(&self, all: &[Binding]) -> String {
        let on_pad = self.device == Device::Gamepad;
        let first = all.iter().find(|binding| (binding.device() == Device::Gamepad) == on_pad);
        first.copied().map_or_else(|| "—".to_owned(), self.name)
    }
}
