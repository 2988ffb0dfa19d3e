//! The group's pings and phrases: in the world, or at the screen's edge when they are off it.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};
use shared::locale::Texts;

use super::{HudFrame, arrows, round, team};
use crate::{
    data::Data,
    hud::{
        pen::{Pen, Style},
        theme::SOOT,
    },
    state::{Event, Expedition, MAX_PLAYERS, Phrase, Seat, Stage, Subject, Uid},
};

const PING_SECONDS: f32 = 7.0;
const PHRASE_SECONDS: f32 = 4.0;
const FADE_SECONDS: f32 = 0.5;
const LABEL: Vec2 = vec2(230.0, 22.0);

#[derive(Debug, Clone, Copy)]
struct Ping {
    at: glam::Vec2,
    subject: Subject,
    age: f32,
}

/// Each seat's latest ping, and its latest phrase with its age.
#[derive(Debug, Default)]
pub struct Signals {
    pings: [Option<Ping>; MAX_PLAYERS],
    phrases: [Option<(Phrase, f32)>; MAX_PLAYERS],
}

impl Signals {
    pub fn observe(&mut self, event: &Event) {
        if let Event::Pinged { seat, at, subject } = *event {
            self.pings[seat] = Some(Ping { at, subject, age: 0.0 });
        } else if let Event::Said { seat, phrase } = *event {
            self.phrases[seat] = Some((phrase, 0.0));
        }
    }

    /// A ping follows its thing, and stays where that was last seen.
    pub fn advance(&mut self, stage: &Stage, dt: f32) {
        for slot in &mut self.pings {
            slot.take_if(|ping| {
                ping.at = ping.subject.uid().and_then(|uid| find(stage, uid)).unwrap_or(ping.at);
                ping.age += dt;
                ping.age >= PING_SECONDS
            });
        }
        for slot in &mut self.phrases {
            slot.take_if(|(_, age)| {
                *age += dt;
                *age >= PHRASE_SECONDS
            });
        }
    }

    /// For the map: the places of the pings and of those who speak.
    pub fn places(&self, expedition: &Expedition) -> impl Iterator<Item = (Seat, glam::Vec2)> {
        expedition.players.iter().flat_map(|player| {
            let (ping, phrase) = (self.pings[player.seat], self.phrases[player.seat]);
            let places = [ping.map(|ping| ping.at), phrase.map(|_| player.body.at)];
            places.into_iter().flatten().map(|at| (player.seat, at))
        })
    }

    pub fn draw(&self, pen: &mut Pen, now: &HudFrame) {
        let mut labels = Labels { room: clear_of_panels(pen), taken: Vec::new() };
        for player in now.expedition.players.iter() {
            let (seat, colour) = (player.seat, team::colour(player.seat));
            let signed = |texts: &Texts, text: String| {
                let name = team::name(now.game, seat, texts);
                texts.with("signal-from", &[("name", name.into()), ("text", text.into())])
            };
            if let Some(Ping { at, subject, age }) = self.pings[seat] {
                let text = signed(pen.texts, name_of(subject, now.data, pen.texts));
                pen.faded((PING_SECONDS - age) / FADE_SECONDS, |pen| {
                    let over = match labels.edge_towards(pen, now, at) {
                        Some(edge) => point_off_screen(pen, edge, colour),
                        None => pin(pen, now, at, age, colour),
                    };
                    labels.write(pen, over, &text, colour);
                });
            }
            if let Some((phrase, age)) = self.phrases[seat] {
                let (at, text) =
                    (now.place_of(player), pen.texts.get(&format!("phrase-{}", phrase.key())));
                pen.faded((PHRASE_SECONDS - age) / FADE_SECONDS, |pen| {
                    let (over, text) = match labels.edge_towards(pen, now, at) {
                        Some(edge) => {
                            (point_off_screen(pen, edge, colour), signed(pen.texts, text))
                        }
                        None => (now.over(pen, at, 2.9) - vec2(0.0, 22.0), text),
                    };
                    labels.write(pen, over, &text, colour);
                });
            }
        }
    }
}

fn find(stage: &Stage, uid: Uid) -> Option<glam::Vec2> {
    let enemies = stage.enemies.iter().map(|it| (it.uid, it.at));
    let sites = stage.sites.iter().map(|it| (it.uid, it.at));
    let lying = stage.pickups.iter().filter(|it| it.flying_to.is_none());
    let mut all = enemies.chain(sites).chain(lying.map(|it| (it.uid, it.at)));
    all.find(|it| it.0 == uid).map(|it| it.1)
}

fn name_of(subject: Subject, data: &Data, texts: &Texts) -> String {
    let loot = |loot: crate::data::Loot| texts.get(&format!("loot-{}", loot.key()));
    match subject {
        Subject::Place => texts.get("signal-place"),
        Subject::Enemy(_, kind) => texts.get(&format!("enemy-{}", data.enemies[kind].id)),
        Subject::Loot(_, kind) | Subject::Vein(kind) => loot(kind),
        Subject::Site(_, kind) => texts.get(&format!("site-{}", kind.key())),
        Subject::Bell => texts.get("legend-bell"),
    }
}

/// The part of the screen between the HUD's top and bottom rows.
fn clear_of_panels(pen: &Pen) -> Rect {
    let (top, bottom) = if pen.is_upright() { (190.0, 170.0) } else { (120.0, 100.0) };
    Rect::from_min_max(pen.screen.min + vec2(22.0, top), pen.screen.max - vec2(22.0, bottom))
}

/// Ripples on the floor under a diamond. Returns where its label goes.
fn pin(pen: &Pen, now: &HudFrame, at: glam::Vec2, age: f32, colour: Color32) -> Pos2 {
    const STEPS: u8 = 28;
    let ripple = age.fract();
    for (radius, strength) in [(0.55, 1.0), (0.55 + 1.2 * ripple, 1.0 - ripple)] {
        let ring = (0..STEPS).map(|step| {
            let way = glam::Vec2::from_angle(f32::from(step) / f32::from(STEPS) * TAU);
            now.over(pen, at + way * radius, 0.0)
        });
        pen.shape(Shape::closed_line(ring.collect(), (2.5, colour.gamma_multiply(strength))));
    }
    let drop = (1.0 - age * 6.0).max(0.0);
    let (foot, head) = (now.over(pen, at, 0.0), now.over(pen, at, 2.4 + 2.0 * drop));
    pen.shape(Shape::line_segment([foot, head], (2.0, colour.gamma_multiply(0.6))));
    pen.glow(round(head, 30.0), colour, 0.6);
    pen.diamond(head, 10.0, colour);
    head - vec2(0.0, 25.0)
}

/// Returns where the arrow's label goes.
fn point_off_screen(pen: &Pen, (at, way): (Pos2, Vec2), colour: Color32) -> Pos2 {
    pen.glow(round(at, 34.0), colour, 0.7);
    arrows::dart(pen, at + way * 3.0 * (pen.time * 8.0).sin(), way, 14.0, colour);
    at + vec2(0.0, if way.y < 0.0 { 36.0 } else { -36.0 })
}

/// Keeps the labels on the screen, and off each other.
struct Labels {
    room: Rect,
    taken: Vec<Rect>,
}

impl Labels {
    /// For a place that is off the screen or under its panels: where its arrow goes, and which way.
    fn edge_towards(&self, pen: &Pen, now: &HudFrame, at: glam::Vec2) -> Option<(Pos2, Vec2)> {
        let (point, centre) = (now.over(pen, at, 0.0), self.room.center());
        let way = (point - centre).normalized();
        let reach = (self.room.size() / 2.0 / way.abs()).min_elem();
        (!self.room.contains(point)).then(|| (centre + way * reach, way))
    }

    fn write(&mut self, pen: &Pen, centre: Pos2, text: &str, colour: Color32) {
        let lettering = pen.lettering(LABEL, Style::text(17.0, colour), text);
        let size = vec2(lettering.calc_bounds().width().max(0.0) + 18.0, LABEL.y + 2.0);
        let mut rect = Rect::from_center_size(pen.screen.shrink2(size / 2.0).clamp(centre), size);
        let inward = (size.y + 2.0).copysign(self.room.center().y - centre.y);
        while self.taken.iter().any(|other| other.intersects(rect)) {
            rect = rect.translate(vec2(0.0, inward));
        }
        self.taken.push(rect);
        pen.shape(Shape::rect_filled(rect, 6.0, SOOT.gamma_multiply(0.85)));
        pen.edge(rect.shrink(1.0), 1.0, colour);
        pen.text(rect, Style::text(17.0, colour), text);
    }
}
