//! The window's and the gamepads' events, as [`Input`].

use egui::pos2;
use fyrox::{
    dpi::PhysicalPosition,
    event::{self, KeyEvent, MouseScrollDelta, TouchPhase, WindowEvent},
    keyboard::{KeyCode, PhysicalKey},
};
use gilrs::{Axis, Button, EventType, Gilrs};
use shared::input::{Binding, Key, MouseButton, PadButton, PadStick};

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
        Some(key) => Some(push(Binding::Key(key), is_down)),
        None => (is_down && event.physical_key == KeyCode::Escape).then_some(Input::Escape),
    };
    let text = event.text.as_deref().filter(|text| is_down && !text.contains(char::is_control));
    text.map(|text| Input::Text(text.to_owned())).into_iter().chain(press).collect()
}

/// By position. Both enums use the W3C names, so the name is the mapping.
pub fn key(event: &KeyEvent) -> Option<Key> {
    let PhysicalKey::Code(code) = event.physical_key else { return None };
    key_at(code)
}

fn key_at(code: KeyCode) -> Option<Key> {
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

fn push(binding: Binding, is_down: bool) -> Input {
    if is_down { Input::Press(binding) } else { Input::Release(binding) }
}

/// Every gamepad that is plugged in, now or later, acts as one.
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    sticks: Sticks,
}

impl Gamepads {
    pub fn open() -> Self {
        let gilrs = Gilrs::new().inspect_err(|cause| tracing::warn!(%cause, "no gamepads")).ok();
        Self { gilrs, sticks: Sticks::default() }
    }

    pub fn next_input(&mut self) -> Option<Input> {
        loop {
            let input = match self.gilrs.as_mut()?.next_event()?.event {
                EventType::ButtonPressed(button, _) => pad_input(button, true),
                EventType::ButtonReleased(button, _) => pad_input(button, false),
                EventType::AxisChanged(axis, value, _) => self.sticks.moved(axis, value),
                EventType::Disconnected => {
                    self.sticks = Sticks::default();
                    Some(Input::GamepadLost)
                }
                _ => None,
            };
            if input.is_some() {
                return input;
            }
        }
    }
}

/// A pad reports one axis at a time, and a round dead zone needs both.
#[derive(Default)]
struct Sticks {
    left: [f32; 2],
    right: [f32; 2],
}

impl Sticks {
    fn moved(&mut self, axis: Axis, value: f32) -> Option<Input> {
        let (stick, position, index) = match axis {
            Axis::LeftStickX => (PadStick::Left, &mut self.left, 0),
            Axis::LeftStickY => (PadStick::Left, &mut self.left, 1),
            Axis::RightStickX => (PadStick::Right, &mut self.right, 0),
            Axis::RightStickY => (PadStick::Right, &mut self.right, 1),
            _ => return None,
        };
        position[index] = value;
        Some(Input::Stick(stick, *position))
    }
}

fn pad_input(button: Button, is_down: bool) -> Option<Input> {
    let button = match button {
        Button::Start => return is_down.then_some(Input::Start),
        Button::South => PadButton::South,
        Button::East => PadButton::East,
        Button::West => PadButton::West,
        Button::North => PadButton::North,
        Button::LeftTrigger => PadButton::LeftBumper,
        Button::RightTrigger => PadButton::RightBumper,
        Button::LeftTrigger2 => PadButton::LeftTrigger,
        Button::RightTrigger2 => PadButton::RightTrigger,
        Button::LeftThumb => PadButton::LeftThumb,
        Button::RightThumb => PadButton::RightThumb,
        Button::Select => PadButton::Select,
        Button::DPadUp => PadButton::Up,
        Button::DPadDown => PadButton::Down,
        Button::DPadLeft => PadButton::Left,
        Button::DPadRight => PadButton::Right,
        _ => return None,
    };
    Some(push(Binding::Pad(button), is_down))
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
    fn a_stick_is_reported_whole() {
        let mut sticks = Sticks::default();
        sticks.moved(Axis::LeftStickX, 0.5);
        sticks.moved(Axis::RightStickY, -1.0);
        assert_eq!(
            sticks.moved(Axis::LeftStickY, 0.25),
            Some(Input::Stick(PadStick::Left, [0.5, 0.25]))
        );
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
