//! Fingers and the mouse over a game: its round buttons, the joystick and dragging to look.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use shared::{
    host::{Gesture, HOLD_SECONDS, Press, ScreenButton},
    input::{Joystick, Look, Mapper},
    settings::Settings,
};

const STICK_RADIUS: f32 = 56.0;
/// From the bottom left corner.
const STICK_REST: Vec2 = vec2(92.0, -112.0);
/// A press that travels less is a click.
const DRAG_START: f32 = 9.0;
/// Fingers land less exactly than they aim.
const BUTTON_MARGIN: f32 = 8.0;
/// Mouse counts for each point dragged.
const DRAG_TO_LOOK: f32 = 1.6;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pointer {
    Mouse,
    Finger(u64),
}

/// What a pointer took hold of when it went down.
enum Grip {
    Button { button: ScreenButton, at: Pos2, seconds: f32 },
    Stick { centre: Pos2, at: Pos2, has_dragged: bool, seconds: f32 },
    Camera { at: Pos2 },
}

/// A finger that has stayed on one thing for long enough to be asking about it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Rest {
    pub at: Pos2,
    pub button: Option<ScreenButton>,
}

/// How far a point is beyond a button's rim.
fn outside(button: &ScreenButton, at: Pos2) -> f32 {
    at.distance(button.centre.into()) - button.radius
}

fn nearest(buttons: &[ScreenButton], at: Pos2, margin: f32) -> Option<ScreenButton> {
    let nearest = buttons.iter().min_by(|a, b| outside(a, at).total_cmp(&outside(b, at)));
    nearest.copied().filter(|button| outside(button, at) <= margin)
}

/// Positions are in interface points.
pub struct Pointers {
    grips: BTreeMap<Pointer, Grip>,
    stick_radius: f32,
    /// What a finger's drag is multiplied by.
    drag_speed: f32,
}

impl Default for Pointers {
    fn default() -> Self {
        Self { grips: BTreeMap::new(), stick_radius: STICK_RADIUS, drag_speed: 1.0 }
    }
}

impl Pointers {
    pub fn adjust(&mut self, settings: &Settings) {
        self.stick_radius = STICK_RADIUS * f32::from(settings.joystick_size) / 100.0;
        self.drag_speed = f32::from(settings.drag_speed) / 100.0;
    }

    /// In a menu the buttons have no margin, as widgets lie beside them.
    pub fn press_button(
        &mut self,
        pointer: Pointer,
        at: Pos2,
        (buttons, is_in_play): (&[ScreenButton], bool),
        mapper: &mut Mapper,
    ) -> Option<Press> {
        let button = nearest(buttons, at, if is_in_play { BUTTON_MARGIN } else { 0.0 })?;
        self.take(pointer, at, button, mapper);
        Some(button.press)
    }

    fn take(&mut self, pointer: Pointer, at: Pos2, mut button: ScreenButton, mapper: &mut Mapper) {
        if pointer == Pointer::Mouse && button.gesture == Gesture::Tap {
            button.gesture = Gesture::Press;
        }
        if let (Press::Action(action), false) = (button.press, button.gesture == Gesture::Tap) {
            mapper.screen_button(action, true);
        }
        self.grips.insert(pointer, Grip::Button { button, at, seconds: 0.0 });
    }

    pub fn advance(&mut self, dt: f32) {
        for grip in self.grips.values_mut() {
            match grip {
                Grip::Button { seconds, .. } | Grip::Stick { seconds, .. } => *seconds += dt,
                Grip::Camera { .. } => {}
            }
        }
    }

    pub fn resting(&self) -> Option<Rest> {
        let mut fingers =
            self.grips.iter().rev().filter(|(pointer, _)| **pointer != Pointer::Mouse);
        fingers.find_map(|(_, grip)| match *grip {
            Grip::Button { button, seconds, .. } if button.gesture != Gesture::Wheel => {
                let rest = Rest { at: button.centre.into(), button: Some(button) };
                (seconds >= HOLD_SECONDS).then_some(rest)
            }
            Grip::Stick { at, has_dragged: false, seconds, .. } => {
                (seconds >= HOLD_SECONDS).then_some(Rest { at, button: None })
            }
            Grip::Button { .. } | Grip::Stick { .. } | Grip::Camera { .. } => None,
        })
    }

    /// Whether the press took the joystick.
    pub fn press_stick(&mut self, pointer: Pointer, at: Pos2, area: Rect) -> bool {
        let is_free = area.contains(at) && self.stick().is_none();
        if is_free {
            self.grips
                .insert(pointer, Grip::Stick { centre: at, at, has_dragged: false, seconds: 0.0 });
        }
        is_free
    }

    pub fn press_camera(&mut self, pointer: Pointer, at: Pos2, mapper: &Mapper) {
        if mapper.bindings().scheme().look != Look::Fixed {
            self.grips.insert(pointer, Grip::Camera { at });
        }
    }

    pub fn drag(
        &mut self,
        pointer: Pointer,
        to: Pos2,
        buttons: &[ScreenButton],
        mapper: &mut Mapper,
    ) {
        match self.grips.get_mut(&pointer) {
            Some(Grip::Stick { centre, at, has_dragged, .. }) => {
                // The base trails the finger, so that turning round is always a short way.
                let reach = to - *centre;
                *centre += reach.normalized() * (reach.length() - self.stick_radius).max(0.0);
                *at = to;
                *has_dragged |= reach.length() >= DRAG_START;
                let push =
                    (to - *centre) / self.stick_radius * f32::from(reach.length() >= DRAG_START);
                mapper.joystick([push.x, -push.y]);
            }
            Some(Grip::Camera { at }) => {
                let speed = if pointer == Pointer::Mouse { 1.0 } else { self.drag_speed };
                mapper.look(((to - *at) * DRAG_TO_LOOK * speed).into());
                *at = to;
            }
            Some(Grip::Button { button, at, .. }) if button.gesture == Gesture::Wheel => {
                mapper.look((to - std::mem::replace(at, to)).into());
            }
            Some(Grip::Button { button, at, .. }) => {
                *at = to;
                let Press::Action(held) = button.press else { return };
                // A thumb that strays keeps its button until it is right on another.
                let can_slide_to = |next: &ScreenButton| {
                    ![Press::Pause, Press::Action(held)].contains(&next.press)
                        && next.gesture != Gesture::Wheel
                        && pointer != Pointer::Mouse
                };
                if let Some(next) = nearest(buttons, to, 0.0).filter(can_slide_to) {
                    mapper.screen_button(held, false);
                    self.take(pointer, to, next, mapper);
                }
            }
            None => {}
        }
    }

    pub fn release(&mut self, pointer: Pointer, mapper: &mut Mapper) {
        match self.grips.remove(&pointer) {
            Some(Grip::Button { button, at, seconds }) => {
                let Press::Action(action) = button.press else { return };
                if button.gesture == Gesture::Tap
                    && seconds < HOLD_SECONDS
                    && outside(&button, at) <= 2.0 * BUTTON_MARGIN
                {
                    mapper.screen_button(action, true);
                }
                mapper.screen_button(action, false);
            }
            Some(Grip::Stick { at, has_dragged, seconds, .. }) => {
                mapper.joystick([0.0; 2]);
                let is_click =
                    !has_dragged && (pointer == Pointer::Mouse || seconds < HOLD_SECONDS);
                if is_click && mapper.bindings().scheme().joystick == Joystick::Anywhere {
                    mapper.click(at.into());
                }
            }
            Some(Grip::Camera { .. }) | None => {}
        }
    }

    pub fn release_all(&mut self) {
        self.grips.clear();
    }

    /// With `rests`, an untouched joystick is drawn too, as a hint.
    pub fn draw_stick(&self, painter: &Painter, screen: Rect, rests: bool) {
        let rest = screen.left_bottom()
            + STICK_REST
            + vec2(1.0, -1.0) * (self.stick_radius - STICK_RADIUS);
        let (centre, knob, strength) = match self.stick() {
            Some((centre, at, has_dragged)) if has_dragged || rests => (centre, at, 1.0),
            _ if rests => (rest, rest, 0.6),
            _ => return,
        };
        let white = |alpha: f32| Color32::WHITE.gamma_multiply(alpha * strength);
        let shade = |alpha: f32| Color32::BLACK.gamma_multiply(alpha * strength);
        painter.circle(centre, self.stick_radius, shade(0.25), Stroke::new(2.0, white(0.6)));
        painter.circle(knob, self.stick_radius * 0.42, white(0.55), Stroke::new(1.5, shade(0.5)));
    }

    fn stick(&self) -> Option<(Pos2, Pos2, bool)> {
        self.grips.values().find_map(|grip| match *grip {
            Grip::Stick { centre, at, has_dragged, .. } => Some((centre, at, has_dragged)),
            _ => None,
        })
    }
}

/// Where a press takes the joystick.
pub fn stick_area(joystick: Joystick, screen: Rect, touch: bool) -> Rect {
    match joystick {
        Joystick::Anywhere => screen,
        Joystick::LeftHalf if touch => screen.with_max_x(screen.center().x),
        Joystick::LeftHalf => Rect::NOTHING,
    }
}
