//! The column centred near the top: the wave's message, the boss's bar and a tip.

use egui::{Align, Align2, Color32, Pos2, Rect, pos2, vec2};
use shared::{host::FINGER, locale::Texts};

use super::{
    Canvas, Icon, alerts,
    status::{Corners, MARGIN},
    theme::{self, CYAN, GOLD, Label, RED, WHITE, heavy, plain},
    tips::Tips,
    words,
};
use crate::{
    animation::motion::{ease_out, fade},
    data::NightNumber,
    game::Game,
    rules::{Enemy, Event, Mode, Night, Phase},
};

const MESSAGE_TIME: f32 = 3.2;
const GAP: f32 = 6.0;
const PADDING: egui::Vec2 = vec2(36.0, 12.0);
const WIDEST_TIP: f32 = 480.0;

#[derive(Clone, Copy)]
enum Message {
    Wave(u32),
    Cleared(u32),
    Night(NightNumber),
    Twist(NightNumber),
}

impl Message {
    fn of(night: &Night, game: &Game) -> Self {
        let earlier = night.setting_of(night.wave.saturating_sub(1), game.data());
        match (&night.phase, night.mode.night(), night.setting) {
            (Phase::Resting(_), ..) => Self::Cleared(night.wave),
            (_, Some(number), _) if night.wave == 1 => Self::Night(number),
            (_, None, Some(number)) if night.setting != earlier => Self::Twist(number),
            _ => Self::Wave(night.wave),
        }
    }

    fn text(self, texts: &Texts) -> String {
        match self {
            Self::Wave(1) => texts.get("message-first-wave"),
            Self::Wave(wave) => texts.with("message-wave", &[("wave", wave.into())]),
            Self::Cleared(wave) => texts.with("message-cleared", &[("next", (wave + 1).into())]),
            Self::Night(number) => words::night_title(number, texts),
            Self::Twist(number) => {
                texts.with("message-twist", &[("name", words::night_name(number, texts).into())])
            }
        }
    }
}

pub struct Messages {
    message: Message,
    since: f32,
    tips: Tips,
}

impl Messages {
    pub fn new(game: &Game) -> Self {
        Self { message: Message::of(game.night(), game), since: -0.3, tips: Tips::new(game) }
    }

    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        if let Event::WaveBegan(_) | Event::WaveCleared(_) = event {
            (self.message, self.since) = (Message::of(game.night(), game), now);
        }
        self.tips.react(event, game);
    }

    /// Takes one tick.
    pub fn follow(&mut self, game: &Game, now: f32) {
        if !game.in_menu() {
            self.tips.follow(now);
        }
    }

    pub fn paint(&self, canvas: &Canvas, corners: &Corners) {
        let texts = canvas.frame.texts;
        // On a phone's side it is off centre, so as to stay between the heading and the pause button.
        let middle = match canvas.is_sideways() {
            true => corners.left.right().midpoint(corners.right.left() - FINGER),
            false => canvas.rect.center().x,
        };
        let between = 2.0 * (middle - corners.left.right() - MARGIN);
        // Without room between the corners it goes under them.
        let (top, width) = match between >= canvas.layout().pick(340.0, 340.0, 260.0) {
            true => (corners.left.top(), between),
            false => (
                corners.right.bottom().max(corners.left.bottom()) + 12.0,
                canvas.rect.width() - 2.0 * MARGIN,
            ),
        };
        let mut at = pos2(middle, top);
        let age = canvas.now - self.since;
        if age < MESSAGE_TIME {
            let opacity = ease_out(age / 0.2) * fade(age - MESSAGE_TIME + 0.3, 0.3);
            let style = heavy(if canvas.layout().is_phone() { 18.0 } else { 22.0 }, WHITE);
            let label = style.fitted(&canvas.painter, self.message.text(texts), width - PADDING.x);
            at.y += Banner { label, edge: CYAN, opacity }.paint(canvas, at);
        }
        let foe = alerts::foe(canvas.game.night());
        at.y += foe.map_or(0.0, |foe| paint_foe(canvas, at, width, foe));
        // A tip would be one thing too many beside a foe's advice.
        let is_quiet = foe.and_then(alerts::advice).is_none();
        if let Some((text, until)) =
            self.tips.current(canvas.game, canvas.frame).filter(|_| is_quiet)
        {
            let width = width.min(WIDEST_TIP) - PADDING.x;
            let label = plain(15.0, GOLD).wrapped(&canvas.painter, text, width, Align::Center);
            Banner { label, edge: GOLD, opacity: (until - canvas.now) / 0.3 }.paint(canvas, at);
        }
    }
}

struct Banner {
    label: Label,
    edge: Color32,
    opacity: f32,
}

impl Banner {
    /// Returns the height that it took.
    fn paint(self, canvas: &Canvas, top: Pos2) -> f32 {
        let mut painter = canvas.painter.clone();
        painter.set_opacity(self.opacity.clamp(0.0, 1.0));
        let rect = Align2::CENTER_TOP.anchor_size(top, self.label.size() + PADDING);
        theme::edged_panel(&painter, rect, self.edge);
        self.label.paint(&painter, Align2::CENTER_CENTER, rect.center());
        rect.height() + GAP
    }
}

/// Its bar, under its name or what to do about it. Returns the height that it took.
fn paint_foe(canvas: &Canvas, top: Pos2, widest: f32, foe: &Enemy) -> f32 {
    let (painter, texts) = (&canvas.painter, canvas.frame.texts);
    let is_plain = canvas.game.night().mode == Mode::Story;
    let size = if is_plain { vec2(230.0, 38.0) } else { vec2(widest.min(336.0), 44.0) };
    let rect = Align2::CENTER_TOP.anchor_size(top, size);
    theme::edged_panel(painter, rect, RED);
    Icon::Enemy(foe.kind).paint(painter, rect.left_center() + vec2(23.0, 0.0), 34.0, 1.0);
    let bar =
        Rect::from_min_max(rect.left_bottom() + vec2(46.0, -16.0), rect.max - vec2(12.0, 8.0));
    theme::bar(painter, bar, foe.hit_points as f32 / foe.full_hit_points as f32, RED);
    let label = match alerts::advice(foe).filter(|_| !is_plain) {
        Some(key) => heavy(16.0, GOLD).fitted(painter, texts.get(key), bar.width()),
        None => heavy(11.0, WHITE).line(painter, texts.get(&format!("hud-{}", foe.kind.key()))),
    };
    label.paint(painter, Align2::LEFT_CENTER, rect.min + vec2(46.0, size.y / 2.0 - 7.0));
    rect.height() + GAP
}
