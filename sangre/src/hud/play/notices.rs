//! What the game tells the player: banners, refusals, first hints and the astral legend.

use std::collections::VecDeque;

use egui::{Color32, Rect, pos2, vec2};
use shared::{host::Frame, locale::Texts};

use crate::{
    hud::{
        LOCAL,
        layout::Cut,
        pen::{Pen, Style},
        theme::*,
    },
    sim::{Data, Event, Expedition, Rank, Refusal, Sight, SiteKind, Tile},
    text,
};

const BANNER_SECONDS: f32 = 3.0;
/// A stage opens with its objective, which takes longer to read.
const OPENING_SECONDS: f32 = 5.5;
const REFUSAL_SECONDS: f32 = 1.8;

#[derive(Default)]
pub struct Notices {
    /// Events are kept, not their text, so that a change of language shows at once.
    queue: VecDeque<Event>,
    age: f32,
    refusal: Option<(Refusal, f32)>,
}

impl Notices {
    pub fn observe(&mut self, event: &Event) {
        match event {
            Event::Refused { seat: LOCAL, why } if *why != Refusal::NotNow => {
                self.refusal = Some((*why, REFUSAL_SECONDS));
            }
            Event::Woke { .. } | Event::BellCalled { .. } => {
                (self.queue, self.age) = (VecDeque::from([event.clone()]), 0.0);
            }
            Event::WaveCame { .. }
            | Event::OmenBegan(_)
            | Event::ObjectiveDone
            | Event::SecondaryDone
            | Event::CartBroke { .. }
            | Event::ImpatienceRose { .. }
            | Event::BossPhase { .. }
                if self.queue.len() < 3 =>
            {
                self.queue.push_back(event.clone());
            }
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: f32) {
        // News that waits makes what is showing hurry.
        self.age += dt * self.queue.len() as f32;
        if self.age > BANNER_SECONDS {
            self.queue.pop_front();
            self.age = 0.0;
        }
    }

    pub fn advance_refusal(&mut self, dt: f32) {
        self.refusal =
            self.refusal.map(|(why, left)| (why, left - dt)).filter(|(_, left)| *left > 0.0);
    }

    pub fn draw(&self, pen: &mut Pen, data: &Data, expedition: &Expedition, top: f32) {
        let (stage, texts) = (&expedition.stage, pen.texts);
        if let Some(event) = self.queue.front() {
            let (title, colour) = headline(event, texts);
            banner(pen, top, (&title, colour), None, self.age.min(BANNER_SECONDS - self.age));
        } else if stage.seconds() < OPENING_SECONDS && stage.bar < 0.5 {
            let biome = texts.get(&format!("biome-{}", data.biomes[expedition.plan.biome].id));
            let title = if stage.number == 1 {
                biome
            } else {
                texts.with("stage", &[("stage", stage.number.into())])
            };
            let key = format!("objective-{}", stage.objective.kind.key());
            let hint = format!("{}. {}", texts.get(&key), texts.get(&format!("{key}-hint")));
            banner(
                pen,
                top,
                (&title, GOLD),
                Some(&hint),
                stage.seconds().min(OPENING_SECONDS - stage.seconds()),
            );
        }
    }

    pub fn draw_refusal(&self, pen: &mut Pen) {
        let Some((why, left)) = self.refusal else { return };
        let rect =
            Rect::from_center_size(pen.screen.lerp_inside(vec2(0.5, 0.66)), vec2(350.0, 34.0));
        pen.faded(left * 4.0, |pen| {
            pen.band(rect, SOOT.gamma_multiply(0.95));
            pen.floating(
                rect.shrink2(vec2(24.0, 2.0)),
                Style::text(18.0, WOUND),
                &text::refusal(why, pen.texts),
            );
        });
    }
}

fn headline(event: &Event, texts: &Texts) -> (String, Color32) {
    let (key, colour) = match event {
        Event::OmenBegan(omen) => return (texts.get(&format!("omen-{}", omen.key())), BONE),
        Event::Woke { rank: Rank::Boss, .. } => ("banner-boss", WOUND),
        Event::Woke { rank: Rank::Custodian, .. } => ("banner-custodian", WOUND),
        Event::Woke { .. } => ("banner-guardian", WOUND),
        Event::BellCalled { .. } => ("banner-bell", GOLD),
        Event::ObjectiveDone => ("banner-objective", LIFE),
        Event::SecondaryDone => ("banner-secondary", LIFE),
        Event::CartBroke { .. } => ("banner-cart", WOUND),
        Event::ImpatienceRose { .. } => ("banner-impatience", WOUND),
        Event::BossPhase { .. } => ("banner-phase", WOUND),
        _ => ("banner-wave", WOUND),
    };
    (texts.get(key), colour)
}

/// `margin` is the seconds from whichever end of its time is nearer.
fn banner(
    pen: &mut Pen,
    top: f32,
    (title, colour): (&str, Color32),
    hint: Option<&str>,
    margin: f32,
) {
    let size = vec2(pen.screen.width().min(600.0), if hint.is_some() { 76.0 } else { 38.0 });
    let mut rect = Rect::from_min_size(pos2(pen.screen.center().x - size.x / 2.0, top), size);
    pen.faded(margin * 4.0, |pen| {
        pen.band(rect, SOOT.gamma_multiply(0.62));
        for y in [rect.top(), rect.bottom()] {
            pen.band(
                Rect::from_center_size(pos2(rect.center().x, y), vec2(size.x, 1.0)),
                colour.gamma_multiply(0.6),
            );
        }
        pen.floating(
            rect.cut_top(38.0).shrink2(vec2(16.0, 4.0)),
            Style::title(23.0, colour),
            title,
        );
        if let Some(hint) = hint {
            pen.floating(
                rect.expand2(vec2(-20.0, 5.0)).translate(vec2(0.0, -5.0)),
                Style::text(17.0, BONE),
                hint,
            );
        }
    });
}

/// Over the belt: the legend of astral vision, or how to play in a first stage's first seconds.
pub fn draw_footer(pen: &mut Pen, expedition: &Expedition, frame: &Frame) {
    let lift = if pen.is_upright() { 196.0 } else { 132.0 };
    let size = vec2(pen.screen.width().min(640.0), 44.0);
    let rect = Rect::from_center_size(pen.screen.center_bottom() - vec2(0.0, lift), size);
    let (stage, astral) = (&expedition.stage, expedition.players[LOCAL].astral);
    if astral > 0.0 {
        pen.faded(astral * 6.0, |pen| legend(pen, rect));
    } else if stage.number == 1 && stage.seconds() < 12.0 && stage.bar < 0.5 {
        let walk = match frame.touch {
            true => pen.texts.get("hint-drag"),
            false => pen.texts.with("hint-walk", &[("keys", frame.prompts.walk_label().into())]),
        };
        let hint = format!("{walk} {}", pen.texts.get("hint-dig"));
        let style = Style::text(16.0, BONE);
        pen.faded(12.0 - stage.seconds(), |pen| {
            pen.floating(rect.shrink2(vec2(14.0, 0.0)), style, &hint)
        });
    }
}

fn legend(pen: &Pen, rect: Rect) {
    let sights = [
        (Sight::Vein(Tile::Iron), "legend-iron"),
        (Sight::Vein(Tile::Gold), "legend-gold"),
        (Sight::Vein(Tile::Blood), "legend-blood"),
        (Sight::Vein(Tile::Egg), "legend-egg"),
        (Sight::Objective, "legend-objective"),
        (Sight::Site(SiteKind::Shrine), "legend-site"),
        (Sight::Loot, "legend-loot"),
        (Sight::Bell, "legend-bell"),
    ];
    let rect = rect.within(vec2(440.0, 44.0));
    pen.band(rect.expand2(vec2(50.0, 3.0)), SOOT.gamma_multiply(0.8));
    for (index, (sight, key)) in sights.into_iter().enumerate() {
        let mut place = rect.shrink2(vec2(8.0, 0.0)).row(index / 4, 2).column(index % 4, 4);
        let (centre, colour) = (place.cut_left(12.0).center(), sight_colour(sight));
        match sight {
            Sight::Vein(_) => pen.diamond(centre, 7.0, colour),
            _ => pen.shape(egui::Shape::circle_stroke(centre, 5.0, (2.0, colour))),
        }
        pen.label(place, Style::text(15.0, BONE).left(), key);
    }
}
