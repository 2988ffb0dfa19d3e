//! A game's actions, and what they are bound to.

use std::{borrow::Cow, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use super::{Binding, Device};

/// An action's place in its [`Scheme`]. A game has an enum that converts into it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActionId(pub u8);

impl ActionId {
    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }
}

#[derive(Debug)]
pub struct Action {
    /// Its name in the settings file. The game's text `action-NAME` is its label.
    pub name: &'static str,
    pub defaults: &'static [Binding],
}

#[derive(Debug)]
pub struct Scheme {
    /// In the order of their [`ActionId`].
    pub actions: &'static [Action],
    /// The actions that the on-screen joystick pushes: up, down, left, right.
    pub walk: [ActionId; 4],
    pub joystick: Joystick,
    pub look: Look,
    /// The keys of two players who share a keyboard, by the actions' names: left, then right.
    pub halves: Option<[&'static [Action]; 2]>,
}

/// A half of a shared keyboard.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Left, Self::Right];

    pub fn other(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

impl Scheme {
    pub fn ids(&self) -> impl Iterator<Item = ActionId> + use<> {
        (0..self.actions.len() as u8).map(ActionId)
    }

    pub fn action(&self, id: ActionId) -> &Action {
        &self.actions[id.index()]
    }
}

/// Where a press starts the on-screen joystick.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Joystick {
    /// A finger on the left half, while touch controls are on.
    LeftHalf,
    /// A finger or the mouse, anywhere. A press that does not drag is a click.
    Anywhere,
}

/// How the mouse turns the view. Unless it is `Fixed`, a finger's drag turns it too.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Fixed,
    /// While a button is held; the cursor stays free.
    Drag,
    /// Always; the cursor is hidden and kept in the window.
    Captured,
}

/// The actions of one game that the player has rebound, by name, as the settings keep them. On
/// a shared keyboard they are `left/NAME` and `right/NAME`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Rebindings(BTreeMap<String, Vec<Binding>>);

/// A scheme with the player's changes applied.
#[derive(Debug, Clone)]
pub struct Bindings {
    scheme: &'static Scheme,
    changes: Rebindings,
    half: Option<Side>,
}

impl Bindings {
    pub fn new(scheme: &'static Scheme, changes: Rebindings) -> Self {
        Self { scheme, changes, half: None }
    }

    /// Those of one of two players at a keyboard.
    pub fn of_half(&self, side: Side) -> Self {
        Self { half: Some(side), ..self.clone() }
    }

    pub fn half(&self) -> Option<Side> {
        self.half
    }

    pub fn scheme(&self) -> &'static Scheme {
        self.scheme
    }

    pub fn changes(&self) -> &Rebindings {
        &self.changes
    }

    pub fn of(&self, id: ActionId) -> &[Binding] {
        let changed = self.changes.0.get(self.stored_name(id).as_ref());
        changed.map_or(self.defaults(id), Vec::as_slice)
    }

    /// Whether any action has it.
    pub fn has(&self, binding: Binding) -> bool {
        self.scheme.ids().any(|id| self.of(id).contains(&binding))
    }

    pub fn on(&self, id: ActionId, device: Device) -> impl Iterator<Item = Binding> {
        self.of(id).iter().copied().filter(move |binding| binding.device() == device)
    }

    pub fn is_default(&self, id: ActionId, device: Device) -> bool {
        let defaults = self.defaults(id).iter().copied();
        self.on(id, device).eq(defaults.filter(|binding| binding.device() == device))
    }

    /// Puts `binding` in one of the action's slots on its device, or in the first empty one before it.
    pub fn rebind(&mut self, id: ActionId, slot: usize, binding: Binding) {
        self.edit(id, binding.device(), |slots| {
            match (slots.iter().position(|&old| old == binding), slots.get_mut(slot)) {
                (Some(other), Some(_)) => slots.swap(other, slot),
                (Some(_), None) => {}
                (None, Some(old)) => *old = binding,
                (None, None) => slots.push(binding),
            }
        });
    }

    pub fn unbind(&mut self, id: ActionId, device: Device, slot: usize) {
        self.edit(id, device, |slots| {
            if slot < slots.len() {
                slots.remove(slot);
            }
        });
    }

    fn edit(&mut self, id: ActionId, device: Device, change: impl FnOnce(&mut Vec<Binding>)) {
        let mut slots = self.on(id, device).collect();
        change(&mut slots);
        let mut bindings = self.of(id).to_vec();
        // Prompts show the first binding, so the new ones take the place of the old.
        let place = bindings.iter().take_while(|old| old.device() != device).count();
        bindings.retain(|old| old.device() != device);
        bindings.splice(place..place, slots);
        self.changes.0.insert(self.stored_name(id).into_owned(), bindings);
    }

    fn defaults(&self, id: ActionId) -> &'static [Binding] {
        let action = self.scheme.action(id);
        let Some(side) = self.half else { return action.defaults };
        let half = self.scheme.halves.map_or([].as_slice(), |halves| halves[side as usize]);
        half.iter().find(|it| it.name == action.name).map_or(&[], |it| it.defaults)
    }

    fn stored_name(&self, id: ActionId) -> Cow<'static, str> {
        let name = self.scheme.action(id).name;
        match self.half {
            None => name.into(),
            Some(Side::Left) => format!("left/{name}").into(),
            Some(Side::Right) => format!("right/{name}").into(),
        }
    }

    /// Another action that has this binding too, or one of the keyboard's other half.
    pub fn clash(&self, id: ActionId, binding: Binding) -> Option<ActionId> {
        let own = self.scheme.ids().find(|&other| other != id && self.of(other).contains(&binding));
        own.or_else(|| {
            let across = self.of_half(self.half?.other());
            self.scheme.ids().find(|&other| across.of(other).contains(&binding))
        })
    }
}
