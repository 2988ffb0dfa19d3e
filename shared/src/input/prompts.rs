//! Names of the controls, for on-screen hints.

use super::{ActionId, Binding, Bindings, Device};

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
        self.first(action.into()).map_or_else(|| "—".to_owned(), self.name)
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

    /// Whether the walking keys are still the game's own.
    pub fn walk_is_default(&self) -> bool {
        let walk = self.bindings.scheme().walk;
        walk.into_iter().all(|action| self.bindings.is_default(action, Device::Keyboard))
    }

    fn first(&self, id: ActionId) -> Option<Binding> {
        let on_pad = self.device == Device::Gamepad;
        let mut all = self.bindings.of(id).iter().copied();
        all.find(|binding| (binding.device() == Device::Gamepad) == on_pad)
    }
}
