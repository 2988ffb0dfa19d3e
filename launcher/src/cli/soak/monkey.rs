//! Someone who presses, drags and types at random, on every device.

use egui::{Pos2, pos2};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shared::input::{Binding, Key, MouseButton, PadButton, PadStick};

use crate::input::{Input, Phase};

const MENU_CONTROLS: [Binding; 12] = [
    Binding::Key(Key::ArrowUp),
    Binding::Key(Key::ArrowDown),
    Binding::Key(Key::ArrowLeft),
    Binding::Key(Key::ArrowRight),
    Binding::Key(Key::Enter),
    Binding::Key(Key::Tab),
    Binding::Key(Key::Backspace),
    Binding::Key(Key::Digit1),
    Binding::Pad(PadButton::South),
    Binding::Pad(PadButton::Down),
    Binding::Mouse(MouseButton::Left),
    Binding::Mouse(MouseButton::WheelDown),
];
const TEXTS: [&str; 6] = ["a", "Ñ", " ", "日本", "{ $x }", "../"];
const FINGERS: usize = 3;

pub struct Monkey {
    dice: Pcg32,
    held: Vec<Binding>,
    fingers: [Option<Pos2>; FINGERS],
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        Self { dice: Pcg32::seed_from_u64(seed), held: Vec::new(), fingers: [None; FINGERS] }
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.dice.random_range(0..all.len())]
    }

    /// One frame's doings. `controls` are the game's own.
    pub fn act(&mut self, controls: &[Binding], pixels: [u32; 2]) -> Vec<Input> {
        let dice = &mut self.dice;
        let let_go = self.held.extract_if(.., |_| dice.random_bool(0.2));
        let mut inputs: Vec<_> = let_go.map(Input::Release).collect();
        let [x, y] = pixels.map(|side| self.dice.random_range(0.0..side as f32));
        let way = [(); 2].map(|()| self.dice.random_range(-1.0..=1.0_f32));
        inputs.extend(match self.dice.random_range(0..400) {
            0..110 => {
                let control = self.pick(&MENU_CONTROLS);
                vec![Input::Press(control), Input::Release(control)]
            }
            110..220 if !controls.is_empty() => {
                let control = self.pick(controls);
                self.held.push(control);
                vec![Input::Press(control)]
            }
            220..250 => vec![Input::Cursor(pos2(x, y))],
            250..280 => vec![Input::Motion(way.map(|share| share * 200.0))],
            280..310 => vec![Input::Stick(self.pick(&[PadStick::Left, PadStick::Right]), way)],
            310..370 => vec![self.touch(pos2(x, y))],
            370..380 => vec![Input::Text(self.pick(&TEXTS).to_owned())],
            380..386 => vec![Input::Escape],
            386 => vec![Input::Start],
            387 => vec![Input::Focus(false), Input::Focus(true)],
            388 => vec![Input::GamepadLost],
            _ => Vec::new(),
        });
        inputs
    }

    pub fn let_go(&mut self) -> Vec<Input> {
        let lift = |(finger, at): (u64, &mut Option<Pos2>)| {
            Some(Input::Touch { finger, phase: Phase::Up, at: at.take()? })
        };
        let sticks = [PadStick::Left, PadStick::Right].map(|stick| Input::Stick(stick, [0.0; 2]));
        let keys = self.held.drain(..).map(Input::Release);
        (0..).zip(&mut self.fingers).filter_map(lift).chain(keys).chain(sticks).collect()
    }

    fn touch(&mut self, anywhere: Pos2) -> Input {
        let finger = self.dice.random_range(0..FINGERS);
        let (phase, at) = match self.fingers[finger] {
            None => (Phase::Down, anywhere),
            Some(_) if self.dice.random_bool(0.3) => (Phase::Moved, anywhere),
            Some(at) => (Phase::Up, at),
        };
        self.fingers[finger] = (phase != Phase::Up).then_some(at);
        Input::Touch { finger: finger as u64, phase, at }
    }
}
