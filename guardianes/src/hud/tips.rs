//! Tips: each is given once, and waits its turn.

use std::collections::VecDeque;

use shared::{host::Frame, input::Device};

use super::words;
use crate::{
    controls::Action,
    data::{Kind, NightNumber, Upgrade},
    game::Game,
    rules::{Card, Event, Mode, Prize, Who},
};

/// In seconds.
const TIP_TIME: f32 = 5.0;
const IDEA_TIME: f32 = 8.0;
const PRIZE_TIME: f32 = 1.8;

#[derive(Clone, Copy, PartialEq)]
enum Tip {
    Camera,
    Tougher(u32),
    Enemy(Kind),
    Prize(Prize),
    /// What a night, or a twist that borrows it, is about.
    Idea(NightNumber),
    Kit(Upgrade),
}

impl Tip {
    fn time(self) -> f32 {
        match self {
            Self::Idea(_) => IDEA_TIME,
            Self::Prize(_) => PRIZE_TIME,
            Self::Camera | Self::Tougher(_) | Self::Enemy(_) | Self::Kit(_) => TIP_TIME,
        }
    }

    fn text(self, game: &Game, frame: &Frame) -> String {
        let Frame { texts, prompts, .. } = frame;
        match self {
            Self::Enemy(kind) => texts.get(&format!("tip-{}", kind.key())),
            Self::Prize(prize) => texts.get(&format!("tip-{}", prize.key())),
            Self::Tougher(extra) => texts.with("tip-tougher", &[("extra", extra.into())]),
            Self::Idea(number) => words::night_idea(number, texts),
            Self::Kit(upgrade) => {
                let (card, level) = (
                    Card::Upgrade(upgrade),
                    game.night().cowboys[Who::First].upgrades.level(upgrade),
                );
                let about = words::card_about(Who::First, card, level, game.data(), frame);
                format!("{} · {about}", words::card_name(card, texts))
            }
            Self::Camera if prompts.device == Device::Touch => texts.get("tip-camera-touch"),
            Self::Camera if prompts.device == Device::Gamepad => texts.get("tip-camera-gamepad"),
            Self::Camera => {
                let [left, right] =
                    [Action::TurnLeft, Action::TurnRight].map(|it| prompts.label(it));
                texts.with("tip-camera", &[("left", left.into()), ("right", right.into())])
            }
        }
    }
}

pub struct Tips {
    /// With the time at which it goes away.
    shown: Option<(Tip, f32)>,
    waiting: VecDeque<Tip>,
    /// Those that are not to be given again.
    taught: Vec<Tip>,
}

impl Tips {
    pub fn new(game: &Game) -> Self {
        let mut taught = vec![Tip::Enemy(Kind::Alien), Tip::Tougher(0)];
        taught.extend(game.progress().has_opened(Mode::Endless).then_some(Tip::Camera));
        Self { shown: None, waiting: VecDeque::new(), taught }
    }

    pub fn react(&mut self, event: &Event, game: &Game) {
        let night = game.night();
        match *event {
            Event::NightBegan(_) => {
                self.taught.retain(|tip| !self.waiting.contains(tip));
                (self.shown, self.waiting) = (None, VecDeque::new());
            }
            Event::Twisted(number) => self.waiting.push_front(Tip::Idea(number)),
            Event::WaveBegan(wave) => {
                self.waiting.extend(night.mode.night().filter(|_| wave == 1).map(Tip::Idea));
                self.teach(Tip::Tougher(night.toughness(game.data())));
            }
            // The camera of two does not turn, and each has his kit and its keys on his own panel.
            Event::WaveCleared(_) if night.players().is_one() => {
                self.teach(Tip::Camera);
                let kit = night.cowboys[Who::First].upgrades.owned();
                for (upgrade, _) in kit.filter(|_| !night.mode.is_endless()) {
                    self.teach(Tip::Kit(upgrade));
                }
            }
            // A boss announces itself.
            Event::Arrived { kind, .. } if !kind.is_boss() => self.teach(Tip::Enemy(kind)),
            Event::Collected { prize, .. } if self.shown.is_none() => {
                self.waiting.push_back(Tip::Prize(prize));
            }
            _ => {}
        }
    }

    /// Takes one tick.
    pub fn follow(&mut self, now: f32) {
        if self.shown.is_none_or(|(_, until)| until <= now) {
            self.shown = self.waiting.pop_front().map(|tip| (tip, now + tip.time()));
        }
    }

    /// The tip to show, and the time at which it goes away.
    pub fn current(&self, game: &Game, frame: &Frame) -> Option<(String, f32)> {
        self.shown.map(|(tip, until)| (tip.text(game, frame), until))
    }

    fn teach(&mut self, lesson: Tip) {
        if !self.taught.contains(&lesson) {
            self.taught.push(lesson);
            self.waiting.push_back(lesson);
        }
    }
}
