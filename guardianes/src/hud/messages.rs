//! The column centred near the top: the wave's message, the boss's bar and a tip.

use egui::{Align2, Color32, Pos2, Rect, pos2, vec2};
use shared::{host::Frame, input::Device, locale::Texts};

use super::{
    Canvas, Icon,
    status::{Corners, MARGIN},
    theme::{self, CYAN, GOLD, RED, Type, WHITE, heavy, plain},
};
use crate::{
    animation::motion::{ease_out, fade},
    controls::Action,
    data::Kind,
    game::Game,
    rules::{Event, Phase, Prize},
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

#[derive(Clone, Copy, PartialEq)]
enum Tip {
    Camera,
    Tougher(u32),
    Enemy(Kind),
    Prize(Prize),
}

impl Tip {
    fn text(self, frame: &Frame) -> String {
        let Frame { texts, prompts, .. } = frame;
        match self {
            Self::Enemy(kind) => texts.get(&format!("tip-{}", kind.key())),
            Self::Prize(prize) => texts.get(&format!("tip-{}", prize.key())),
            Self::Tougher(extra) => texts.with("tip-tougher", &[("extra", extra.into())]),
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

pub struct Messages {
    message: Message,
    since: f32,
    /// With the time at which it goes away.
    tip: Option<(Tip, f32)>,
    /// The tips that are not to be shown again.
    taught: Vec<Tip>,
}

impl Messages {
    pub fn new(game: &Game) -> Self {
        let message = match game.night().phase {
            Phase::Resting(_) => Message::Cleared(game.night().wave),
            _ => Message::Wave(game.night().wave),
        };
        let mut taught = vec![Tip::Enemy(Kind::Alien), Tip::Enemy(Kind::Boss), Tip::Tougher(0)];
        taught.extend((game.progress().wins > 0).then_some(Tip::Camera));
        Self { message, since: -0.3, tip: None, taught }
    }

    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        let is_free = self.tip.is_none_or(|(_, until)| until < now + PRIZE_TIME);
        match *event {
            Event::NightBegan(_) => self.tip = None,
            Event::WaveBegan(wave) => {
                (self.message, self.since) = (Message::Wave(wave), now);
                self.teach(Tip::Tougher(game.night().toughness(game.data())), now);
            }
            Event::WaveCleared(wave) => {
                (self.message, self.since) = (Message::Cleared(wave), now);
                self.teach(Tip::Camera, now);
            }
            Event::Arrived { kind, .. } => self.teach(Tip::Enemy(kind), now),
            Event::Collected { prize, .. } if is_free => {
                self.tip = Some((Tip::Prize(prize), now + PRIZE_TIME));
            }
            _ => {}
        }
    }

    fn teach(&mut self, lesson: Tip, now: f32) {
        if !self.taught.contains(&lesson) {
            self.taught.push(lesson);
            self.tip = Some((lesson, now + TIP_TIME));
        }
    }

    pub fn paint(&self, canvas: &Canvas, corners: &Corners) {
        let texts = canvas.frame.texts;
        let between = 2.0 * (canvas.rect.center().x - corners.left.right() - MARGIN);
        // Without room between the corners it goes under them.
        let (top, width) = match between >= 340.0 {
            true => (corners.left.top(), between),
            false => (corners.right.bottom() + 12.0, canvas.rect.width() - 2.0 * MARGIN),
        };
        let mut at = pos2(canvas.rect.center().x, top);
        let age = canvas.now - self.since;
        if age < MESSAGE_TIME {
            let opacity = ease_out(age / 0.2) * fade(age - MESSAGE_TIME + 0.3, 0.3);
            let style = heavy(if canvas.is_upright() { 18.0 } else { 22.0 }, WHITE);
            let banner = Banner { text: self.message.text(texts), style, edge: CYAN, opacity };
            at.y += banner.paint(canvas, at, width);
        }
        at.y += paint_boss(canvas, at);
        if let Some((tip, until)) = self.tip.filter(|tip| canvas.now < tip.1) {
            let (text, opacity) = (tip.text(canvas.frame), (until - canvas.now) / 0.3);
            Banner { text, style: plain(15.0, GOLD), edge: GOLD, opacity }.paint(canvas, at, width);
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
    fn paint(self, canvas: &Canvas, top: Pos2, width: f32) -> f32 {
        let mut painter = canvas.painter.clone();
        painter.set_opacity(self.opacity.min(1.0));
        let label = self.style.fitted(&painter, self.text, width - 36.0);
        let rect = Align2::CENTER_TOP.anchor_size(top, label.size() + vec2(36.0, 12.0));
        theme::edged_panel(&painter, rect, self.edge);
        label.paint(&painter, Align2::CENTER_CENTER, rect.center());
        rect.height() + GAP
    }
}

/// Returns the height that it took.
fn paint_boss(canvas: &Canvas, top: Pos2) -> f32 {
    let (painter, enemies) = (&canvas.painter, &canvas.game.night().enemies);
    let Some(boss) = enemies.iter().find(|enemy| enemy.kind == Kind::Boss) else { return 0.0 };
    let rect = Align2::CENTER_TOP.anchor_size(top, vec2(230.0, 38.0));
    theme::edged_panel(painter, rect, RED);
    Icon::Boss.paint(painter, rect.left_center() + vec2(23.0, 0.0), 34.0, 1.0);
    let label = heavy(11.0, WHITE).line(painter, canvas.frame.texts.get("hud-boss"));
    label.paint(painter, Align2::LEFT_CENTER, rect.min + vec2(46.0, 12.0));
    let bar = Rect::from_min_max(rect.min + vec2(46.0, 22.0), rect.max - vec2(12.0, 8.0));
    theme::bar(painter, bar, boss.hit_points as f32 / boss.full_hit_points as f32, RED);
    rect.height() + GAP
}
