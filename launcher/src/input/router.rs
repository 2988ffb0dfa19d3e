//! Decides who hears each input: a menu, the game, or the launcher itself.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use egui::{Event, Modifiers, Pos2};
use shared::{
    host::Press,
    input::{Binding, Device, Key, Look, MouseButton, PadButton, PadStick, Side, Way},
    settings::{PadFamily, TouchControls},
};

use super::{
    Controller, Input, PadId, Phase,
    cursor::{Fingers, Grab},
    navigator::Navigator,
    pointers::{Pointer, Pointers, stick_area},
    target::{Mode, Routed, Signal, Target},
};

/// In seconds.
const LONGEST_TAP: f32 = 0.25;

/// That of the mapper.
const DEAD_ZONE: f32 = 0.2;
/// A stick counts as pressed past the first, and as released again under the second.
const STICK_PRESSED: f32 = 0.6;
const STICK_RELEASED: f32 = 0.4;

#[derive(Default)]
pub struct Router {
    queue: VecDeque<(PadId, Input)>,
    device: Device,
    /// Those plugged in.
    pads: BTreeMap<PadId, PadFamily>,
    /// The pad that the input being routed came from, if it came from one.
    pad: PadId,
    last_controller: Option<Controller>,
    /// `None` until the window first has it.
    has_focus: Option<bool>,
    cursor: Pos2,
    grab: Grab,
    fingers: Fingers,
    pressed: BTreeSet<(PadId, Binding)>,
    /// Those that are pushed. One that is held still sends nothing.
    sticks: BTreeMap<(PadId, PadStick), [f32; 2]>,
    navigator: Navigator,
    pub pointers: Pointers,
    /// The finger that stands in for the mouse in menus.
    menu_finger: Option<u64>,
    /// Where a finger that rests in play is shown to the interface as a mouse.
    hover: Option<Pos2>,
    was_touched: bool,
    seconds_in_play: f32,
}

impl Router {
    /// `pad` is the default for the keyboard, the mouse and fingers.
    pub fn push(&mut self, pad: PadId, input: Input) {
        self.queue.push_back((pad, input));
    }

    pub fn pads(&self) -> Vec<PadId> {
        self.pads.keys().copied().collect()
    }

    pub fn family(&self, pad: PadId) -> PadFamily {
        self.pads.get(&pad).copied().unwrap_or_default()
    }

    /// The mouse and fingers count as the keyboard.
    pub fn last_controller(&self) -> Option<Controller> {
        self.last_controller
    }

    fn note_use(&mut self, device: Device) {
        self.device = device;
        self.was_touched |= device == Device::Touch;
        self.last_controller = Some(match device {
            Device::Gamepad => Controller::Pad(self.pad),
            Device::Keyboard | Device::Mouse | Device::Touch => Controller::Keys(Side::Left),
        });
    }

    /// The one last used.
    pub fn device(&self) -> Device {
        self.device
    }

    /// For a machine that is known to be played by touch, before anything has been pressed.
    pub fn assume_touch(&mut self) {
        (self.device, self.was_touched) = (Device::Touch, true);
    }

    /// Whether a finger has ever been used. A layout must not change with each device.
    pub fn was_touched(&self) -> bool {
        self.was_touched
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
        self.pressed.retain(|(_, binding)| matches!(binding, Binding::Stick(..)));
        self.navigator.release_all();
        self.pointers.release_all();
    }

    pub fn route(&mut self, target: &mut Target, dt: f32) -> Routed {
        let mut routed = Routed::default();
        self.pointers.advance(dt);
        while !routed.is_full
            && let Some((pad, input)) = self.queue.pop_front()
        {
            self.pad = pad;
            self.take(input, target, &mut routed);
        }
        if target.mode == Mode::Play {
            self.navigator.release_all();
        } else if !routed.is_full
            && let Some(key) = self.navigator.due(dt)
        {
            routed.tap(key, Modifiers::NONE);
        }
        if let Some(seats) = target.listening() {
            seats.repeat_menus(dt);
        }
        self.hand_over_held_keys(target, dt);
        let hover = self.pointers.resting().map(|rest| rest.at);
        if std::mem::replace(&mut self.hover, hover) != hover {
            routed.events.push(hover.map_or(Event::PointerGone, Event::PointerMoved));
        }
        routed
    }

    /// A key or a stick that stays down after a menu has closed is meant for the game.
    fn hand_over_held_keys(&mut self, target: &mut Target, dt: f32) {
        let before = self.seconds_in_play;
        self.seconds_in_play = if target.mode == Mode::Play { before + dt } else { 0.0 };
        let is_due = before < LONGEST_TAP && self.seconds_in_play >= LONGEST_TAP;
        for &(pad, binding) in self.pressed.iter().filter(|_| is_due) {
            if matches!(binding, Binding::Key(_) | Binding::Pad(_))
                && let Some(mapper) = target.mapper_for(pad, binding)
            {
                mapper.hold(binding);
            }
        }
        for (&(pad, stick), &at) in self.sticks.iter().filter(|_| is_due) {
            let mapper = target.mapper_for(pad, Binding::Stick(stick, Way::Up));
            mapper.into_iter().for_each(|mapper| mapper.stick(stick, at));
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
                self.note_use(Device::Keyboard);
                routed.raise(Signal::Back);
            }
            Input::Start => {
                self.note_use(Device::Gamepad);
                if !target.take_seat(self.pad, Binding::Pad(PadButton::South)) {
                    routed.raise(Signal::Pause);
                }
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
                    && let Some(mapper) = target.mapper()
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
            Input::GamepadFound(family) => {
                self.pads.insert(self.pad, family);
                target.seats.iter_mut().for_each(|seats| seats.plug(self.pad));
            }
            Input::GamepadLost => self.lose_pad(target, routed),
        }
    }

    fn lose_pad(&mut self, target: &mut Target, routed: &mut Routed) {
        let lost = self.pad;
        self.pads.remove(&lost);
        let was_last = self.last_controller.take_if(|it| *it == Controller::Pad(lost)).is_some();
        let holds = |&(pad, it): &(PadId, Binding)| pad == lost && it.device() == Device::Gamepad;
        let was_pushed = self.sticks.extract_if(.., |&(pad, _), _| pad == lost).count() > 0;
        let was_in_use = was_last || was_pushed || self.pressed.iter().any(holds);
        self.pressed.retain(|it| !holds(it));
        if target.seats.as_mut().is_some_and(|seats| seats.unplug(lost)) || was_in_use {
            routed.raise(Signal::GamepadLost);
        }
    }

    /// Whether the window should try to hold the cursor.
    pub fn captures_cursor(&self, target: &Target) -> bool {
        let look = target.seats.as_ref().map(|seats| seats.bindings().scheme().look);
        look == Some(Look::Captured)
            && !target.is_paused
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
        self.note_use(binding.device());
        if target.take_seat(self.pad, binding) {
            return;
        }
        self.pressed.insert((self.pad, binding));
        let clicks_widget = binding == Binding::Mouse(MouseButton::Left) && target.is_over_widget;
        if target.mode == Mode::Rebinding(self.device) && !clicks_widget {
            return routed.raise(Signal::Bind(binding));
        }
        let is_taken = match binding {
            Binding::Mouse(button) => self.press_mouse(button, target, routed),
            _ if target.press_own_menu(self.pad, binding) || target.mode == Mode::Play => false,
            _ => self.press_in_menu(binding, target.mode, routed),
        };
        if let Some(mapper) = target.mapper_for(self.pad, binding)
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
            let shift = shift.iter().any(|&key| self.pressed.contains(&(PadId::default(), key)));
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
                if let Some(mapper) = target.mapper() {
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
        let Target { mode, buttons, screen, .. } = *target;
        if let Some(mapper) = target.mapper() {
            match self.pointers.press_button(pointer, at, (buttons, mode == Mode::Play), mapper) {
                Some(Press::Pause) => routed.raise(Signal::Pause),
                Some(Press::Action(_)) => {}
                None if mode == Mode::Play => {
                    let area = stick_area(mapper.bindings().scheme().joystick, screen, touch);
                    if !self.pointers.press_stick(pointer, at, area) {
                        self.pointers.press_camera(pointer, at, mapper);
                        return false;
                    }
                }
                None => self.press_menu(pointer, at, mode, routed),
            }
        } else {
            self.press_menu(pointer, at, mode, routed);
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
        self.pressed.remove(&(self.pad, binding));
        self.navigator.release(binding);
        if binding == Binding::Mouse(MouseButton::Left) {
            routed.click(self.cursor, false);
            routed.is_full = target.mode != Mode::Play;
        }
        let Some(seats) = target.listening() else { return };
        if let Some(seat) = seats.owner(self.pad, binding) {
            seats.release_menu(seat, binding);
            if !matches!(binding, Binding::Stick(..)) {
                seats.mapper_of(seat).button(binding, false);
            }
        }
        if matches!(binding, Binding::Mouse(MouseButton::Left | MouseButton::Right)) {
            self.pointers.release(Pointer::Mouse, seats.pointer_mapper());
        }
    }

    /// The game gets the stick's position; menus get each of its ways as a button.
    fn stick(&mut self, stick: PadStick, at: [f32; 2], target: &mut Target, routed: &mut Routed) {
        if let Some(mapper) = target.mapper_for(self.pad, Binding::Stick(stick, Way::Up)) {
            mapper.stick(stick, at);
        }
        let furthest = at[0].abs().max(at[1].abs());
        match at[0].hypot(at[1]) > DEAD_ZONE {
            true => self.sticks.insert((self.pad, stick), at),
            false => self.sticks.remove(&(self.pad, stick)),
        };
        for way in Way::ALL {
            let (binding, push) = (Binding::Stick(stick, way), way.share(at));
            match self.pressed.contains(&(self.pad, binding)) {
                true if push < STICK_RELEASED => self.release(binding, target, routed),
                false if push > STICK_PRESSED && push >= furthest && !self.has_lost_focus() => {
                    self.press(binding, target, routed);
                }
                _ => {}
            }
        }
    }

    fn touch(&mut self, id: u64, phase: Phase, at: Pos2, target: &mut Target, routed: &mut Routed) {
        self.note_use(Device::Touch);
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
                if let Some(mapper) = target.mapper() {
                    self.pointers.release(pointer, mapper);
                }
            }
        }
    }

    fn drag(&mut self, pointer: Pointer, to: Pos2, target: &mut Target) {
        let buttons = target.buttons;
        if let Some(mapper) = target.mapper() {
            self.pointers.drag(pointer, to, buttons, mapper);
        }
    }
}
