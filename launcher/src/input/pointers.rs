//! Fingers and the mouse over a game: its round buttons, the joystick and dragging to look.

use std::collections::BTreeMap;

use egui::{Color32, Painter, Pos2, Rect, Stroke, Vec2, vec2};
use shared::{
    host::{Press, ScreenButton},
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
    Button { press: Press, at: Pos2 },
    Stick { centre: Pos2, at: Pos2, has_dragged: bool },
    Camera { at: Pos2 },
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

    pub fn press_button(
        &mut self,
        pointer: Pointer,
        at: Pos2,
        buttons: &[ScreenButton],
        mapper: &mut Mapper,
    ) -> Option<Press> {
        let outside = |button: &ScreenButton| at.distance(button.centre.into()) - button.radius;
        let nearest = buttons.iter().min_by(|a, b| outside(a).total_cmp(&outside(b)));
        let press = nearest.filter(|button| outside(button) <= BUTTON_MARGIN)?.press;
        if let Press::Action(action) = press {
            mapper.screen_button(action, true);
        }
        self.grips.insert(pointer, Grip::Button { press, at });
        Some(press)
    }

    /// Whether the press took the joystick.
    pub fn press_stick(&mut self, pointer: Pointer, at: Pos2, area: Rect) -> bool {
        let is_free = area.contains(at) && self.stick().is_none();
        if is_free {
            self.grips.insert(pointer, Grip::Stick { centre: at, at, has_dragged: false });
        }
        is_free
    }

    pub fn press_camera(&mut self, pointer: Pointer, at: Pos2, mapper: &Mapper) {
        if mapper.bindings().scheme().look != Look::Fixed {
            self.grips.insert(pointer, Grip::Camera { at });
        }
    }

    pub fn drag(&mut self, pointer: Pointer, to: Pos2, mapper: &mut Mapper) {
        match self.grips.get_mut(&pointer) {
            Some(Grip::Stick { centre, at, has_dragged }) => {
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
            // With no view to turn, a slide from a button is free to choose on a wheel.
            Some(Grip::Button { at, .. }) if mapper.bindings().scheme().look == Look::Fixed => {
                mapper.look((to - std::mem::replace(at, to)).into());
            }
            Some(Grip::Button { .. }) | None => {}
        }
    }

    pub fn release(&mut self, pointer: Pointer, mapper: &mut Mapper) {
        match self.grips.remove(&pointer) {
            Some(Grip::Button { press: Press::Action(action), .. }) => {
                mapper.screen_button(action, false)
            }
            Some(Grip::Stick { at, has_dragged, .. }) => {
                mapper.joystick([0.0; 2]);
                if !has_dragged && mapper.bindings().scheme().joystick == Joystick::Anywhere {
                    mapper.click(at.into());
                }
            }
            _ => {}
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
            Grip::Stick { centre, at, has_dragged } => Some((centre, at, has_dragged)),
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
