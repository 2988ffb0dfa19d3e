//! The controls with which a seat works a menu of its own.

use super::{Binding, Bindings, Key, PadButton, PadStick, Side, Way};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum MenuPress {
    Up,
    Down,
    Left,
    Right,
    Accept,
    Back,
    /// These two turn pages or tabs.
    Previous,
    Next,
}

impl MenuPress {
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::Accept,
        Self::Back,
        Self::Previous,
        Self::Next,
    ];

    pub fn is_direction(self) -> bool {
        matches!(self, Self::Up | Self::Down | Self::Left | Self::Right)
    }
}

impl Bindings {
    /// A half of the keyboard moves through a menu with its walking keys.
    pub fn of_menu(&self, press: MenuPress) -> Vec<Binding> {
        let way = |index: usize, keys: [Key; 2], button| match self.half() {
            Some(_) => self.of(self.scheme().walk[index]).to_vec(),
            None => {
                let pad = [Binding::Pad(button), Binding::Stick(PadStick::Left, Way::ALL[index])];
                [keys.map(Binding::Key), pad].concat()
            }
        };
        let answer = |left: &[Key], right: &[Key], button| {
            let keys = match self.half() {
                Some(Side::Left) => left.to_vec(),
                Some(Side::Right) => right.to_vec(),
                None => [left, right].concat(),
            };
            let pad = self.half().is_none().then_some(Binding::Pad(button));
            keys.into_iter().map(Binding::Key).chain(pad).collect()
        };
        match press {
            MenuPress::Up => way(0, [Key::KeyW, Key::ArrowUp], PadButton::Up),
            MenuPress::Down => way(1, [Key::KeyS, Key::ArrowDown], PadButton::Down),
            MenuPress::Left => way(2, [Key::KeyA, Key::ArrowLeft], PadButton::Left),
            MenuPress::Right => way(3, [Key::KeyD, Key::ArrowRight], PadButton::Right),
            MenuPress::Accept => {
                answer(&[Key::Space], &[Key::Enter, Key::NumpadEnter], PadButton::South)
            }
            MenuPress::Back => answer(&[Key::KeyQ], &[Key::Backspace], PadButton::East),
            MenuPress::Previous => {
                answer(&[Key::KeyE], &[Key::Comma, Key::PageUp], PadButton::LeftBumper)
            }
            MenuPress::Next => {
                answer(&[Key::KeyR], &[Key::Period, Key::PageDown], PadButton::RightBumper)
            }
        }
    }

    pub fn menu_press(&self, binding: Binding) -> Option<MenuPress> {
        MenuPress::ALL.into_iter().find(|&press| self.of_menu(press).contains(&binding))
    }
}
