//! The column centred near the top: the wave's message, the boss's bar and a tip.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use shared::locale::Texts;

use super::{
    Icon, Screen,
    status::{Corners, MARGIN},
    theme::{self, CYAN, GOLD, RED, Type, WHITE, heavy, plain},
};
use crate::{
    sim::{Event, Game, Kind, Phase},
    stage::motion::{ease_out, fade},
};

const MESSAGE_TIME: f32 = 3.2;
const TIP_TIME: f32 = 5.0;
const PRIZE_TIME: f32 = 1.8;
const GAP: f32 = 6.0;

#[derive(Clone, Copy)]
enum Message {
    Wave(u32),
    Cleared(u32),
}

impl Message {
    fn text(self, texts: &Texts) -> String {
        match self {
            Self::Wave(1) => texts.get("message-first-wave"),
            Self::Wave(wave) => texts.with("message-wave", &[("wave", wave.into())]),
            Self::Cleared(wave) => texts.with("message-cleared", &[("next", (wave + 1).into())]),
        }
    }
}

pub struct Messages {
    message: Message,
    since: f32,
    /// The end of a text's key, and when it goes away.
    tip: Option<(&'static str, f32)>,
    /// The kinds of enemy that need no more introducing.
    known: Vec<Kind>,
}

impl Messages {
    pub fn new(game: &Game) -> Self {
        let message = match game.night().phase {
            Phase::Resting(_) => Message::Cleared(game.night().wave),
            _ => Message::Wave(game.night().wave),
        };
        Self { message, since: -0.3, tip: None, known: vec![Kind::Alien, Kind::Boss] }
    }

    pub fn react(&mut self, event: &Event, now: f32) {
        match *event {
            Event::NightBegan(_) => self.tip = None,
            Event::WaveBegan(wave) => (self.message, self.since) = (Message::Wave(wave), now),
            Event::WaveCleared(wave) => (self.message, self.since) = (Message::Cleared(wave), now),
            Event::Arrived { kind, .. } if !self.known.contains(&kind) => {
                self.known.push(kind);
                self.tip = Some((kind.key(), now + TIP_TIME));
            }
            Event::Collected { prize, .. }
                if self.tip.is_none_or(|tip| tip.1 < now + PRIZE_TIME) =>
            {
                self.tip = Some((prize.key(), now + PRIZE_TIME));
            }
            _ => {}
        }
    }

    pub fn paint(&self, screen: &Screen, corners: &Corners) {
        let texts = screen.frame.texts;
        let between = 2.0 * (screen.rect.center().x - corners.left.right() - MARGIN);
        // Without room between the corners it goes under them, clear of the pause button.
        let (top, width) = match between >= 340.0 {
            true => (corners.left.top(), between),
            false => (corners.right.bottom() + 8.0, screen.rect.width() - 2.0 * MARGIN),
        };
        let mut at = pos2(screen.rect.center().x, top);
        let age = screen.now - self.since;
        if age < MESSAGE_TIME {
            let opacity = ease_out(age / 0.2) * fade(age - MESSAGE_TIME + 0.3, 0.3);
            let style = heavy(if screen.is_upright() { 18.0 } else { 22.0 }, WHITE);
            let banner = Banner { text: self.message.text(texts), style, edge: CYAN, opacity };
            at.y += banner.paint(screen, at, width);
        }
        at.y += paint_boss(screen, at);
        if let Some((key, until)) = self.tip.filter(|tip| screen.now < tip.1) {
            let (text, opacity) = (texts.get(&format!("tip-{key}")), (until - screen.now) / 0.3);
            Banner { text, style: plain(15.0, GOLD), edge: GOLD, opacity }.paint(screen, at, width);
        }
    }
}

struct Banner {
    text: String,
    style: Type,
    edge: Color32,
    opacity: f32,
}

impl Banner {
    /// Returns the height that it took.
    fn paint(self, screen: &Screen, top: Pos2, width: f32) -> f32 {
        let mut painter = screen.painter.clone();
        painter.set_opacity(self.opacity.min(1.0));
        let label = self.style.fitted(&painter, self.text, width - 36.0);
        let rect = Align2::CENTER_TOP.anchor_size(top, label.size() + vec2(36.0, 12.0));
        theme::edged_panel(&painter, rect, self.edge);
        label.paint(&painter, Align2::CENTER_CENTER, rect.center());
        rect.height() + GAP
    }
}

/// Returns the height that it took.
fn paint_boss(screen: &Screen, top: Pos2) -> f32 {
    let (painter, enemies) = (&screen.painter, &screen.game.night().enemies);
    let Some(boss) = enemies.iter().find(|enemy| enemy.kind == Kind::Boss) else { return 0.0 };
    let rect = Align2::CENTER_TOP.anchor_size(top, vec2(230.0, 38.0));
    theme::edged_panel(painter, rect, RED);
    Icon::Boss.paint(painter, rect.left_center() + vec2(23.0, 0.0), 34.0, 1.0);
    let label = heavy(11.0, WHITE).line(painter, screen.frame.texts.get("hud-boss"));
    label.paint(painter, Align2::LEFT_CENTER, rect.min + vec2(46.0, 12.0));
    let bar = Rect::from_min_max(rect.min + vec2(46.0, 22.0), rect.max - vec2(12.0, 8.0));
    theme::bar(painter, bar, boss.hit_points as f32 / boss.full_hit_points as f32, RED);
    rect.height() + GAP
}
