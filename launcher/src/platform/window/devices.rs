//! The window's events, as [`Input`].

use egui::pos2;
use fyrox::{
    dpi::PhysicalPosition,
    event::{self, Ime, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{KeyCode, NamedKey, PhysicalKey},
};
use shared::input::{Binding, Key, MouseButton};

use crate::input::{Input, Phase};

/// A touchpad's travel that counts as one notch of a wheel.
const PIXELS_A_NOTCH: f32 = 40.0;

#[derive(Default)]
pub struct Pointing {
    /// Notches turned and not yet reported.
    wheel: f32,
}

impl Pointing {
    pub fn inputs(&mut self, event: &WindowEvent) -> Vec<Input> {
        let point = |at: PhysicalPosition<f64>| pos2(at.x as f32, at.y as f32);
        match *event {
            WindowEvent::Focused(has_focus) => vec![Input::Focus(has_focus)],
            WindowEvent::CursorMoved { position, .. } => vec![Input::Cursor(point(position))],
            WindowEvent::MouseInput { state, button, .. } => {
                let binding = mouse_button(button).map(Binding::Mouse);
                binding.map(|binding| push(binding, state.is_pressed())).into_iter().collect()
            }
            WindowEvent::Ime(Ime::Commit(ref text)) => vec![Input::Text(text.clone())],
            WindowEvent::MouseWheel { delta, .. } => self.turn_wheel(delta),
            WindowEvent::Touch(touch) => {
                let phase = match touch.phase {
                    TouchPhase::Started => Phase::Down,
                    TouchPhase::Moved => Phase::Moved,
                    TouchPhase::Ended | TouchPhase::Cancelled => Phase::Up,
                };
                vec![Input::Touch { finger: touch.id, phase, at: point(touch.location) }]
            }
            _ => Vec::new(),
        }
    }

    fn turn_wheel(&mut self, delta: MouseScrollDelta) -> Vec<Input> {
        self.wheel += match delta {
            MouseScrollDelta::LineDelta(_, notches) => notches,
            MouseScrollDelta::PixelDelta(travel) => travel.y as f32 / PIXELS_A_NOTCH,
        };
        if self.wheel.abs() < 1.0 {
            return Vec::new();
        }
        let way = if self.wheel > 0.0 { MouseButton::WheelUp } else { MouseButton::WheelDown };
        self.wheel = self.wheel.fract();
        [true, false].map(|is_down| push(Binding::Mouse(way), is_down)).to_vec()
    }
}

pub fn key_inputs(event: &KeyEvent) -> Vec<Input> {
    let is_down = event.state.is_pressed();
    let press = match key(event) {
        _ if event.repeat => None,
        // By its meaning, since players move Esc to other keys.
        _ if event.logical_key == NamedKey::Escape => is_down.then_some(Input::Escape),
        key => key.map(|key| push(Binding::Key(key), is_down)),
    };
    let text = event.text.as_deref().filter(|text| is_down && !text.contains(char::is_control));
    text.map(|text| Input::Text(text.to_owned())).into_iter().chain(press).collect()
}

/// By position. Both enums use the W3C names, so the name is the mapping.
pub fn key(event: &KeyEvent) -> Option<Key> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    key_at(code)
}

pub fn key_at(code: KeyCode) -> Option<Key> {
    ron::from_str(&format!("{code:?}")).ok()
}

fn mouse_button(button: event::MouseButton) -> Option<MouseButton> {
    Some(match button {
        event::MouseButton::Left => MouseButton::Left,
        event::MouseButton::Right => MouseButton::Right,
        event::MouseButton::Middle => MouseButton::Middle,
        event::MouseButton::Back => MouseButton::Back,
        event::MouseButton::Forward => MouseButton::Forward,
        event::MouseButton::Other(_) => return None,
    })
}

pub fn push(binding: Binding, is_down: bool) -> Input {
    if is_down { Input::Press(binding) } else { Input::Release(binding) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_map_by_position() {
        let codes = [KeyCode::KeyW, KeyCode::NumpadEnter, KeyCode::IntlBackslash, KeyCode::Escape];
        let keys = [Some(Key::KeyW), Some(Key::NumpadEnter), Some(Key::IntlBackslash), None];
        assert_eq!(codes.map(key_at), keys);
    }

    #[test]
    fn a_touchpad_turns_the_wheel_by_whole_notches() {
        let mut pointing = Pointing::default();
        let nudge = MouseScrollDelta::PixelDelta(PhysicalPosition::new(0.0, 10.0));
        let inputs: Vec<_> = (0..9).flat_map(|_| pointing.turn_wheel(nudge)).collect();
        let press = Input::Press(Binding::Mouse(MouseButton::WheelUp));
        assert_eq!(inputs.iter().filter(|input| **input == press).count(), 2);
    }
}
