//! Decides who hears each input: a menu, the game, or the launcher itself.

use std::collections::{BTreeSet, VecDeque};

use egui::{Event, Modifiers, Pos2};
use shared::{
    host::Press,
    input::{Binding, Device, Key, Look, MouseButton, PadButton, PadStick, Way},
    settings::TouchControls,
};

use super::{
    Input, Phase,
    cursor::{Fingers, Grab},
    navigator::Navigator,
    pointers::{Pointer, Pointers, stick_area},
    target::{Mode, Routed, Signal, Target},
};

/// In seconds.
const LONGEST_TAP: f32 = 0.25;

/// A stick counts as pressed past the first, and as released again under the second.
const STICK_PRESSED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.4;

#[derive(Default)]
pub struct Router {
    queue: VecDeque<Input>,
    device: Device,
    /// `None` until the window first has it.
    has_focus: Option<bool>,
    cursor: Pos2,
    grab: Grab,
    fingers: Fingers,
    pressed: BTreeSet<Binding>,
    navigator: Navigator,
    pub pointers: Pointers,
    /// The finger that stands in for the mouse in menus.
    menu_finger: Option<u64>,
    seconds_in_play: f32,
}

impl Router {
    pub fn push(&mut self, input: Input) {
        self.queue.push_back(input);
    }

    /// The one last used.
    pub fn device(&self) -> Device {
        self.device
    }

    /// For a machine that is known to be played by touch, before anything has been pressed.
    #[cfg(any(test, target_family = "wasm"))]
    pub fn assume_touch(&mut self) {
        self.device = Device::Touch;
    }

    pub fn has_lost_focus(&self) -> bool {
        self.has_focus == Some(false)
    }

    pub fn shows_touch(&self, setting: TouchControls) -> bool {
        match setting {
            TouchControls::Auto => self.device == Device::Touch,
            TouchControls::On => true,
            TouchControls::Off => false,
        }
    }

    pub fn release_all(&mut self) {
        self.pressed.retain(|binding| matches!(binding, Binding::Stick(..)));
        self.navigator.release_all();
        self.pointers.release_all();
    }

    pub fn route(&mut self, target: &mut Target, dt: f32) -> Routed {
        let mut routed = Routed::default();
        while !routed.is_full
            && let Some(input) = self.queue.pop_front()
        {
            self.take(input, target, &mut routed);
        }
        if target.mode == Mode::Play {
            self.navigator.release_all();
        } else if !routed.is_full
            && let Some(key) = self.navigator.repeat(dt)
        {
            routed.tap(key, Modifiers::NONE);
        }
        self.hand_over_held_keys(target, dt);
        routed
    }

    /// A key that stays down after a menu has closed is meant for the game.
    fn hand_over_held_keys(&mut self, target: &mut Target, dt: f32) {
        let before = self.seconds_in_play;
        self.seconds_in_play = if target.mode == Mode::Play { before + dt } else { 0.0 };
        let is_due = before < LONGEST_TAP && self.seconds_in_play >= LONGEST_TAP;
        if let Some(mapper) = target.mapper.as_mut().filter(|_| is_due) {
            let is_key = |binding: &&Binding| matches!(binding, Binding::Key(_) | Binding::Pad(_));
            self.pressed.iter().filter(is_key).for_each(|&binding| mapper.hold(binding));
        }
    }

    fn take(&mut self, input: Input, target: &mut Target, routed: &mut Routed) {
        match input {
            Input::Press(binding) => self.press(binding, target, routed),
            Input::Release(binding) => self.release(binding, target, routed),
            Input::Stick(stick, position) => self.stick(stick, position, target, routed),
            Input::Text(text) if target.mode == Mode::Typing => {
                routed.events.push(Event::Text(text))
            }
            Input::Text(_) => {}
            Input::Escape => {
                self.device = Device::Keyboard;
                routed.raise(Signal::Back);
            }
            Input::Start => {
                self.device = Device::Gamepad;
                routed.raise(Signal::Pause);
            }
            // A window that gets the focus back is told again where the mouse rests. That must not
            // move a menu's focus to whatever lies under it.
            Input::Cursor(pixel) if pixel / target.pixels_per_point == self.cursor => {}
            Input::Cursor(pixel) => {
                self.cursor = pixel / target.pixels_per_point;
                if !self.holds_cursor(target) {
                    self.drag(Pointer::Mouse, self.cursor, target);
                }
                routed.events.push(Event::PointerMoved(self.cursor));
            }
            Input::Motion(travel) => {
                if self.holds_cursor(target)
                    && let Some(mapper) = &mut target.mapper
                {
                    mapper.look(travel);
                }
            }
            Input::Touch { finger, phase, at } => {
                self.touch(finger, phase, at / target.pixels_per_point, target, routed);
            }
            Input::Focus(has_focus) => {
                // A window that never had the focus has not lost it.
                if has_focus {
                    self.has_focus = Some(true);
                } else if self.has_focus == Some(true) {
                    self.has_focus = Some(false);
                    self.pressed.clear();
                    self.fingers = Fingers::default();
                    routed.raise(Signal::FocusLost);
                }
            }
            Input::Grab(grab) => {
                self.grab = grab;
                if grab == Grab::Lost {
                    routed.raise(Signal::FocusLost);
                }
            }
            Input::GamepadLost => {
                self.pressed.retain(|binding| binding.device() != Device::Gamepad);
                routed.raise(Signal::GamepadLost);
            }
        }
    }

    /// Whether the window should try to hold the cursor.
    pub fn captures_cursor(&self, target: &Target) -> bool {
        let look = target.mapper.as_ref().map(|mapper| mapper.bindings().scheme().look);
        look == Some(Look::Captured)
            && target.mode == Mode::Play
            && self.has_focus == Some(true)
            && target.touch_controls != TouchControls::On
            && self.device != Device::Touch
            && !self.fingers.are_down()
    }

    /// A cursor that is wanted and not held turns the camera by dragging.
    fn holds_cursor(&self, target: &Target) -> bool {
        self.captures_cursor(target) && self.grab == Grab::Held
    }

    fn press(&mut self, binding: Binding, target: &mut Target, routed: &mut Routed) {
        self.device = binding.device();
        self.pressed.insert(binding);
        let clicks_widget = binding == Binding::Mouse(MouseButton::Left) && target.is_over_widget;
        if target.mode == Mode::Rebinding(self.device) && !clicks_widget {
            return routed.raise(Signal::Bind(binding));
        }
        let is_taken = match binding {
            Binding::Mouse(button) => self.press_mouse(button, target, routed),
            _ if target.mode == Mode::Play => false,
            _ => self.press_in_menu(binding, target.mode, routed),
        };
        if let Some(mapper) = &mut target.mapper
            && !is_taken
            && !matches!(binding, Binding::Stick(..))
        {
            mapper.button(binding, true);
        }
    }

    /// Whether the game must not hear it: what closes a menu should not also jump or fire.
    fn press_in_menu(&mut self, binding: Binding, mode: Mode, routed: &mut Routed) -> bool {
        if binding == Binding::Pad(PadButton::East) {
            if mode != Mode::SuddenMenu {
                routed.raise(Signal::Back);
            }
            return true;
        }
        let Some(key) = self.navigator.press(binding, mode == Mode::Typing) else { return false };
        if mode != Mode::SuddenMenu || key != egui::Key::Enter {
            let shift = [Key::ShiftLeft, Key::ShiftRight].map(Binding::Key);
            let shift = shift.iter().any(|key| self.pressed.contains(key));
            routed.tap(key, Modifiers { shift: shift && key == egui::Key::Tab, ..Modifiers::NONE });
        }
        key == egui::Key::Enter
    }

    fn press_mouse(
        &mut self,
        button: MouseButton,
        target: &mut Target,
        routed: &mut Routed,
    ) -> bool {
        if self.holds_cursor(target) {
            return false;
        }
        match button {
            MouseButton::Left => self.press_pointer(Pointer::Mouse, self.cursor, target, routed),
            MouseButton::WheelUp | MouseButton::WheelDown if target.mode != Mode::Play => {
                let lines = if button == MouseButton::WheelUp { 1.0 } else { -1.0 };
                routed.events.push(Event::MouseWheel {
                    unit: egui::MouseWheelUnit::Line,
                    delta: egui::vec2(0.0, lines),
                    modifiers: Modifiers::NONE,
                });
                true
            }
            MouseButton::Right if target.mode == Mode::Play => {
                if let Some(mapper) = &target.mapper {
                    self.pointers.press_camera(Pointer::Mouse, self.cursor, mapper);
                }
                false
            }
            _ => target.mode != Mode::Play,
        }
    }

    /// Whether a menu, a round button or the joystick took it.
    fn press_pointer(
        &mut self,
        pointer: Pointer,
        at: Pos2,
        target: &mut Target,
        routed: &mut Routed,
    ) -> bool {
        let touch = self.shows_touch(target.touch_controls);
        if let Some(mapper) = &mut target.mapper {
            match self.pointers.press_button(pointer, at, target.buttons, mapper) {
                Some(Press::Pause) => routed.raise(Signal::Pause),
                Some(Press::Action(_)) => {}
                None if target.mode == Mode::Play => {
                    let area =
                        stick_area(mapper.bindings().scheme().joystick, target.screen, touch);
                    if !self.pointers.press_stick(pointer, at, area) {
                        self.pointers.press_camera(pointer, at, mapper);
                        return false;
                    }
                }
                None => self.press_menu(pointer, at, target.mode, routed),
            }
        } else {
            self.press_menu(pointer, at, target.mode, routed);
        }
        true
    }

    fn press_menu(&mut self, pointer: Pointer, at: Pos2, mode: Mode, routed: &mut Routed) {
        if mode == Mode::SuddenMenu {
            return;
        }
        if let Pointer::Finger(finger) = pointer {
            self.menu_finger = Some(finger);
        }
        routed.events.push(Event::PointerMoved(at));
        routed.click(at, true);
    }

    fn release(&mut self, binding: Binding, target: &mut Target, routed: &mut Routed) {
        self.pressed.remove(&binding);
        self.navigator.release(binding);
        if binding == Binding::Mouse(MouseButton::Left) {
            routed.click(self.cursor, false);
            routed.is_full = target.mode != Mode::Play;
        }
        let Some(mapper) = &mut target.mapper else { return };
        if !matches!(binding, Binding::Stick(..)) {
            mapper.button(binding, false);
        }
        if matches!(binding, Binding::Mouse(MouseButton::Left | MouseButton::Right)) {
            self.pointers.release(Pointer::Mouse, mapper);
        }
    }

    /// The game gets the stick's position; menus get each of its ways as a button.
    fn stick(&mut self, stick: PadStick, at: [f32; 2], target: &mut Target, routed: &mut Routed) {
        if let Some(mapper) = &mut target.mapper {
            mapper.stick(stick, at);
        }
        let furthest = at[0].abs().max(at[1].abs());
        for way in Way::ALL {
            let (binding, push) = (Binding::Stick(stick, way), way.share(at));
            match self.pressed.contains(&binding) {
                true if push < STICK_RELEASED => self.release(binding, target, routed),
                false if push > STICK_PRESSED && push >= furthest => {
                    self.press(binding, target, routed);
                }
                _ => {}
            }
        }
    }

    fn touch(&mut self, id: u64, phase: Phase, at: Pos2, target: &mut Target, routed: &mut Routed) {
        self.device = Device::Touch;
        self.fingers.follow(id, phase);
        let (pointer, is_in_menu) = (Pointer::Finger(id), self.menu_finger == Some(id));
        match phase {
            Phase::Down => drop(self.press_pointer(pointer, at, target, routed)),
            Phase::Moved if is_in_menu => routed.events.push(Event::PointerMoved(at)),
            Phase::Moved => self.drag(pointer, at, target),
            Phase::Up if is_in_menu => {
                self.menu_finger = None;
                routed.click(at, false);
                routed.events.push(Event::PointerGone);
                routed.is_full = true;
            }
            Phase::Up => {
                if let Some(mapper) = &mut target.mapper {
                    self.pointers.release(pointer, mapper);
                }
            }
        }
    }

    fn drag(&mut self, pointer: Pointer, to: Pos2, target: &mut Target) {
        if let Some(mapper) = &mut target.mapper {
            self.pointers.drag(pointer, to, mapper);
        }
    }
}
