//! The gamepads' events, as [`Input`], and their motors.

use std::collections::BTreeMap;

use gilrs::{
    Axis, Button, EventType, Filter, GamepadId, Gilrs, GilrsBuilder,
    ev::filter::axis_dpad_to_button,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};
use shared::{
    input::{Binding, PadButton, PadStick},
    settings::PadFamily,
};

use super::devices::push;
use crate::input::{Input, PadId};

/// A trigger is pressed past the first share of its travel, and released under the second.
const TRIGGER: (f32, f32) = (0.3, 0.2);
const RUMBLE_MS: u32 = 150;
/// USB vendor ids.
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// Every gamepad that is plugged in, now or later.
pub struct Gamepads {
    gilrs: Option<Gilrs>,
    /// Those that were there from the start, and have yet to be told of.
    untold: Vec<GamepadId>,
    sticks: BTreeMap<PadId, Sticks>,
    last_pressed: Option<GamepadId>,
    /// Each stops when dropped.
    rumbling: BTreeMap<PadId, Effect>,
}

impl Gamepads {
    pub fn open() -> Self {
        // The default filters would add a dead zone to the mapper's.
        let gilrs = (GilrsBuilder::new().with_default_filters(false).set_update_state(false))
            .set_axis_to_btn(TRIGGER.0, TRIGGER.1)
            .build();
        let gilrs = gilrs.inspect_err(|cause| tracing::warn!(%cause, "no gamepads")).ok();
        let untold = gilrs.iter().flat_map(Gilrs::gamepads).map(|(id, _)| id).collect();
        Self {
            gilrs,
            untold,
            sticks: BTreeMap::new(),
            last_pressed: None,
            rumbling: BTreeMap::new(),
        }
    }

    pub fn next_input(&mut self) -> Option<(PadId, Input)> {
        let gilrs = self.gilrs.as_mut()?;
        let found =
            |gilrs: &Gilrs, id| Input::GamepadFound(family_of(gilrs.gamepad(id).vendor_id()));
        if let Some(id) = self.untold.pop() {
            return Some((PadId(id.into()), found(gilrs, id)));
        }
        loop {
            let event = gilrs.next_event().filter_ev(&axis_dpad_to_button, gilrs)?;
            gilrs.update(&event);
            let pad = PadId(event.id.into());
            let input = match event.event {
                EventType::ButtonPressed(button, _) => {
                    self.last_pressed = Some(event.id);
                    pad_input(button, true)
                }
                EventType::ButtonReleased(button, _) => pad_input(button, false),
                EventType::AxisChanged(axis, value, _) => {
                    self.sticks.entry(pad).or_default().moved(axis, value)
                }
                EventType::Connected => Some(found(gilrs, event.id)),
                EventType::Disconnected => {
                    self.sticks.remove(&pad);
                    Some(Input::GamepadLost)
                }
                _ => None,
            };
            if let Some(input) = input {
                return Some((pad, input));
            }
        }
    }

    /// Of the pad last pressed, or else of any.
    pub fn family(&self) -> PadFamily {
        let vendor = || self.gilrs.as_ref()?.connected_gamepad(self.in_use()?)?.vendor_id();
        family_of(vendor())
    }

    /// `strength` is from 0 to 1. A pad with no motors stays still.
    pub fn rumble(&mut self, pad: PadId, strength: f32) {
        let Some(gilrs) = &mut self.gilrs else { return };
        let Some((id, _)) = gilrs.gamepads().find(|&(id, _)| PadId(id.into()) == pad) else {
            return;
        };
        let magnitude = (strength * f32::from(u16::MAX)) as u16;
        let play_for = Ticks::from_ms(RUMBLE_MS);
        let mut effect = EffectBuilder::new();
        for kind in [BaseEffectType::Strong { magnitude }, BaseEffectType::Weak { magnitude }] {
            let scheduling = Replay { play_for, ..Replay::default() };
            effect.add_effect(BaseEffect { kind, scheduling, ..BaseEffect::default() });
        }
        let effect = effect.gamepads(&[id]).repeat(Repeat::For(play_for)).finish(gilrs);
        self.rumbling
            .extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|it| (pad, it)));
    }

    fn in_use(&self) -> Option<GamepadId> {
        self.last_pressed.or_else(|| Some(self.gilrs.as_ref()?.gamepads().next()?.0))
    }
}

fn family_of(vendor: Option<u16>) -> PadFamily {
    match vendor {
        Some(SONY) => PadFamily::PlayStation,
        Some(NINTENDO) => PadFamily::Nintendo,
        _ => PadFamily::Xbox,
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
    fn a_stick_is_reported_whole() {
        let mut sticks = Sticks::default();
        sticks.moved(Axis::LeftStickX, 0.5);
        sticks.moved(Axis::RightStickY, -1.0);
        assert_eq!(
            sticks.moved(Axis::LeftStickY, 0.25),
            Some(Input::Stick(PadStick::Left, [0.5, 0.25]))
        );
    }
}
