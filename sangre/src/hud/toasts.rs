//! Brief notices over any screen: an achievement, a refusal in the camp, or a practice expedition.

use std::collections::VecDeque;

use egui::{Rect, vec2};

use super::{
    menus::parts,
    pen::{Finish, Pen, Style},
    theme::{BONE, GOLD},
};
use crate::{
    data::{Achievement, Id},
    game::Game,
    state::{Event, Phase, Refusal},
    text,
};

const REFUSAL_SECONDS: f32 = 1.8;
const ACHIEVEMENT_SECONDS: f32 = 3.5;
const PRACTICE_SECONDS: f32 = 8.0;

#[derive(Default)]
pub struct Toasts {
    /// With its seconds left.
    refusal: Option<(Refusal, f32)>,
    /// The first has been in view for `shown` seconds.
    achievements: VecDeque<Id<Achievement>>,
    shown: f32,
    /// Seconds left of the notice that a guest's expedition is practice.
    practice: f32,
    sounds: Vec<&'static str>,
}

impl Toasts {
    pub fn observe(&mut self, game: &Game, event: &Event) {
        match *event {
            // The results list what an expedition has earned.
            Event::Achieved(id) if game.phase() != Phase::Results => {
                self.achievements.push_back(id);
                self.sounds.push("achievement");
            }
            Event::Refused { why, .. } if game.phase() == Phase::Title => {
                self.refusal = Some((why, REFUSAL_SECONDS));
                self.sounds.push("refuse");
            }
            Event::JoinedPractice => self.practice = PRACTICE_SECONDS,
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.practice = (self.practice - dt).max(0.0);
        self.refusal = self.refusal.map(|(why, left)| (why, left - dt)).filter(|it| it.1 > 0.0);
        self.shown = if self.achievements.is_empty() { 0.0 } else { self.shown + dt };
        if self.shown > ACHIEVEMENT_SECONDS {
            self.achievements.pop_front();
            self.shown = 0.0;
        }
    }

    pub fn draw(&mut self, pen: &mut Pen, game: &Game) {
        pen.shown.sounds.append(&mut self.sounds);
        if let Some((why, left)) = self.refusal {
            let rect = Rect::from_center_size(pen.screen.center(), vec2(320.0, 44.0));
            pen.faded(left * 4.0, |pen| {
                pen.plate(rect, Finish::Seal);
                pen.floating(
                    rect.shrink2(vec2(14.0, 4.0)),
                    Style::text(18.0, BONE),
                    &text::refusal(why, pen.texts),
                );
            });
        }
        if self.practice > 0.0 {
            let centre = pen.screen.center_bottom() - vec2(0.0, 150.0);
            let rect = Rect::from_center_size(centre, vec2(330.0, 76.0));
            pen.faded((self.practice * 4.0).min(1.0), |pen| {
                pen.plate(rect, Finish::Iron);
                pen.label(rect.shrink2(vec2(14.0, 8.0)), Style::text(16.0, BONE), "room-practice");
            });
        }
        if let Some(&id) = self.achievements.front() {
            let arrived = (self.shown.min(ACHIEVEMENT_SECONDS - self.shown) * 4.0).min(1.0);
            // In the Forge only its heading can be spared.
            let top = if game.phase() == Phase::Forge { 16.0 } else { 130.0 };
            let centre = pen.screen.center_top() + vec2(0.0, top + 14.0 * arrived);
            let rect = Rect::from_center_size(centre, vec2(280.0, 56.0));
            let entry = text::home::achievement(game, id, pen.texts);
            pen.faded(arrived, |pen| {
                pen.glow(rect.expand(36.0), GOLD, 0.6);
                let rest = parts::plaque(pen, rect, &entry, Finish::Chosen, true);
                pen.label(rest, Style::text(15.0, BONE).left(), "achieved");
            });
        }
    }
}
