//! One seat's ping button: a tap pings, and holding it opens the wheel of phrases.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, Shape, Vec2, vec2};
use shared::input::{Controls, Device};

use super::{HudFrame, arrows, buttons, team};
use crate::{
    hud::{
        Control, Lens,
        pen::{Finish, Pen, Style},
        theme::{BONE, SOOT},
    },
    math::TICKS_PER_SECOND,
    state::{Expedition, Phrase, Seat, SeatInput, Signal, Stick},
};

const HOLD_TICKS: u32 = TICKS_PER_SECOND * 3 / 10;
/// The keys of a diagonal do not come up together, so the stick's choice lingers.
const LINGER_TICKS: u8 = 4;
/// The game needs no mouse, so one that has lain still for longer is not aiming.
const MOUSE_SECONDS: f32 = 8.0;
/// How far a finger or the mouse must go to choose a phrase.
const LEAST_TRAVEL: f32 = 22.0;
const LEAST_PUSH: f32 = 0.5;

const PLATE: Vec2 = vec2(108.0, 34.0);
/// The plates' centres lie on an ellipse with these radii.
const WHEEL: Vec2 = vec2(120.0, 104.0);

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Aim {
    /// A pad or keys: pings go ahead, and walking chooses on the wheel.
    #[default]
    Stick,
    /// Pings go ahead, and a slide from the button chooses.
    Finger,
    /// It chooses by moving.
    Mouse(Pos2, Under),
}

/// What the mouse is over.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Under {
    World,
    /// This place on the corner map.
    Map(glam::Vec2),
    Button,
}

#[derive(Debug)]
struct Press {
    ticks: u32,
    began: Aim,
    slid: Vec2,
    choice: Option<Phrase>,
    /// Ticks for which the stick has pointed somewhere else.
    strayed: u8,
}

#[derive(Debug, Default)]
pub struct Signaller {
    aim: Aim,
    /// The interface's time when the mouse last moved.
    mouse_moved: Option<f32>,
    press: Option<Press>,
}

impl Signaller {
    /// Once a tick, when `input` has its stick.
    pub fn input(
        &mut self,
        expedition: &Expedition,
        seat: Seat,
        controls: &Controls,
        lens: &Lens,
        input: &mut SeatInput,
    ) {
        if self.press.is_none() && expedition.players.len() > 1 && controls.pressed(Control::Ping) {
            let (began, slid) = (self.aim, Vec2::ZERO);
            self.press = Some(Press { ticks: 0, began, slid, choice: None, strayed: 0 });
        }
        let Some(press) = &mut self.press else { return };
        press.slid += Vec2::from(controls.look);
        if controls.held(Control::Ping) {
            press.ticks += 1;
            return press.choose(self.aim, &mut input.stick);
        }
        input.signal = match press.is_open() {
            true => press.pointed(self.aim).unwrap_or(press.choice).map(Signal::Say),
            false => Some(ping(self.aim, expedition, seat, lens)),
        };
        self.press = None;
    }

    /// For when a menu takes the keys: letting go then says nothing.
    pub fn cancel(&mut self) {
        self.press = None;
    }

    /// Once a frame. `on_map` is the place under the mouse, if that is over the corner map.
    pub fn follow_device(&mut self, pen: &Pen, device: Device, on_map: Option<glam::Vec2>) {
        if pen.pointer_moved() || device == Device::Mouse {
            self.mouse_moved = Some(pen.time);
        }
        let is_in_hand = self.mouse_moved.is_some_and(|then| pen.time - then < MOUSE_SECONDS);
        self.aim = match (device, pen.pointer().filter(|_| is_in_hand)) {
            (Device::Touch, _) => Aim::Finger,
            (Device::Gamepad, _) | (Device::Keyboard | Device::Mouse, None) => Aim::Stick,
            (Device::Keyboard | Device::Mouse, Some(at)) if buttons::is_on_ping(pen, at) => {
                Aim::Mouse(at, Under::Button)
            }
            (Device::Keyboard | Device::Mouse, Some(at)) => {
                Aim::Mouse(at, on_map.map_or(Under::World, Under::Map))
            }
        };
    }

    /// The wheel, round its player.
    pub fn draw(&self, pen: &Pen, now: &HudFrame) {
        let Some(press) = self.press.as_ref().filter(|press| press.is_open()) else { return };
        let room = pen.screen.shrink2(WHEEL + PLATE / 2.0 + Vec2::splat(4.0));
        let (centre, colour) =
            (room.clamp(now.over(pen, now.place_of(now.me), 0.5)), team::colour(now.seat));
        pen.shape(Shape::ellipse_stroke(centre, WHEEL, (5.0, SOOT.gamma_multiply(0.7))));
        pen.shape(Shape::ellipse_stroke(centre, WHEEL, (1.5, colour)));
        for phrase in Phrase::ALL {
            let way = way_to(phrase);
            // Pushed out a little, so that the corners' plates clear the top and bottom ones.
            let off = vec2((way.x * 1.15).clamp(-1.0, 1.0), way.y * (0.5 + 0.5 * way.y.abs()));
            let rect = Rect::from_center_size(centre + off * WHEEL, PLATE);
            let is_chosen = press.choice == Some(phrase);
            pen.plate(rect, Finish::chosen_if(is_chosen));
            let key = format!("phrase-{}", phrase.key());
            pen.label(rect.shrink2(vec2(7.0, 5.0)), Style::text(17.0, BONE), &key);
            if is_chosen {
                pen.edge(rect, 2.0, colour);
                arrows::dart(pen, centre + way * 48.0, way, 11.0, colour);
            }
        }
    }
}

impl Press {
    /// A finger that slides has no need to wait.
    fn is_open(&self) -> bool {
        self.ticks >= HOLD_TICKS || self.slid.length() >= LEAST_TRAVEL
    }

    /// What a finger or the mouse has chosen. `None` if the stick chooses.
    fn pointed(&self, aim: Aim) -> Option<Option<Phrase>> {
        let travel = match (self.began, aim) {
            (Aim::Mouse(from, _), Aim::Mouse(to, _)) => to - from,
            (_, Aim::Finger) => self.slid,
            (_, Aim::Stick | Aim::Mouse(..)) => return None,
        };
        Some(phrase_towards(travel / LEAST_TRAVEL))
    }

    /// A stick that chooses does not walk.
    fn choose(&mut self, aim: Aim, stick: &mut Stick) {
        if !self.is_open() {
            // Until the wheel opens, the mouse is still aiming a ping.
            self.began = aim;
        } else if let Some(choice) = self.pointed(aim) {
            self.choice = choice;
        } else {
            let push = std::mem::take(stick).way();
            let pushed = phrase_towards(vec2(push.x, push.y) / LEAST_PUSH);
            self.strayed = if pushed == self.choice { 0 } else { self.strayed + 1 };
            if self.choice.is_none() || self.strayed >= LINGER_TICKS {
                (self.choice, self.strayed) = (pushed, 0);
            }
        }
    }
}

fn ping(aim: Aim, expedition: &Expedition, seat: Seat, lens: &Lens) -> Signal {
    match aim {
        Aim::Mouse(point, Under::World) => [0.3, 1.3]
            .into_iter()
            .find_map(|height| expedition.ping_on_thing(seat, lens.floor_at(point, height)))
            .unwrap_or_else(|| expedition.ping_on_place(lens.floor_at(point, 0.0))),
        Aim::Mouse(_, Under::Map(place)) => {
            expedition.ping_on_thing(seat, place).unwrap_or_else(|| expedition.ping_on_place(place))
        }
        Aim::Mouse(_, Under::Button) | Aim::Finger | Aim::Stick => expedition.ping_ahead(seat),
    }
}

fn way_to(phrase: Phrase) -> Vec2 {
    Vec2::angled((phrase as usize as f32 / Phrase::ALL.len() as f32 - 0.25) * TAU)
}

/// `None` for a `way` shorter than 1.
fn phrase_towards(way: Vec2) -> Option<Phrase> {
    let by_nearness = |a: &Phrase, b: &Phrase| way_to(*a).dot(way).total_cmp(&way_to(*b).dot(way));
    Phrase::ALL.into_iter().max_by(by_nearness).filter(|_| way.length() >= 1.0)
}
