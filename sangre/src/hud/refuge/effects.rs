//! How the pastimes answer what happens in them: sound, chips, rings, numbers, banners and shakes.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Shape, Vec2, vec2};

use super::floor::{PastimeFloor, turned};
use crate::{
    hud::{
        pen::{Pen, Style},
        theme::{BONE, EMBER, GOLD, SOOT, STEEL, WOUND},
    },
    meta::refuge::{FLOOR, Minigame},
    state::{Happening, Verdict},
};

const MOST_MOTES: usize = 160;
const MOST_NOTES: usize = 12;
const GRAVITY: f32 = 16.0;
const RING_SECONDS: f32 = 0.4;
const POP_SECONDS: f32 = 0.9;
const BANNER_SECONDS: f32 = 1.6;
const DUST: Color32 = Color32::from_rgb(150, 138, 120);

/// The colour of a skull's worth, from 1.
pub fn worth_colour(worth: u32) -> Color32 {
    [BONE, GOLD, EMBER, WOUND][(worth as usize).clamp(1, 4) - 1]
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Stuff {
    Chip,
    Spark,
    Dust,
}

struct Mote {
    stuff: Stuff,
    colour: Color32,
    at: glam::Vec2,
    velocity: glam::Vec2,
    height: f32,
    rise: f32,
    left: f32,
}

/// Something that shows at a place for a moment.
struct Mark<T> {
    what: T,
    at: glam::Vec2,
    colour: Color32,
    age: f32,
}

enum Pop {
    Figure(String),
    /// A text's key.
    Word(&'static str),
}

#[derive(Default)]
pub struct PastimeEffects {
    /// From 1 down to 0, after the score changes.
    pub score_pulse: f32,
    motes: Vec<Mote>,
    /// Each with its radius.
    rings: Vec<Mark<f32>>,
    pops: Vec<Mark<Pop>>,
    /// A text's key, and its age.
    banner: Option<(&'static str, f32)>,
    notes: Vec<(&'static str, f32)>,
    /// In units.
    shake: f32,
    time: f32,
    /// Skulls knocked over by this kick, each of which rings higher.
    run: f32,
    rolls: u32,
}

impl PastimeEffects {
    pub fn observe(&mut self, happening: &Happening, table: &Minigame) {
        match *happening {
            Happening::Opened(_) => {}
            Happening::Record => self.cheer("refuge-record", "achievement"),
            Happening::Over => self.note("bell_small", 1.0),
            Happening::Kicked { at, force } => {
                self.run = 0.0;
                self.note("kick", 1.15 - 0.3 * force);
                self.burst(Stuff::Dust, DUST, at, 8, 2.0);
                self.ring(at, 0.8 + force, BONE, 4.0 * force);
            }
            Happening::Bounced { at, speed, worth } => {
                self.note("bounce", 0.7 + 0.15 * worth as f32);
                self.burst(Stuff::Spark, worth_colour(worth), at, 4 + speed as u8 / 2, 4.5);
                self.ring(at, 0.9, worth_colour(worth), speed * 0.18);
            }
            Happening::Knocked { at, worth } => {
                (self.run, self.score_pulse) = (self.run + 1.0, 1.0);
                self.note("skull_hit", (0.85 + 0.06 * self.run).min(1.7));
                self.burst(Stuff::Chip, BONE, at, 3, 3.0);
                self.ring(at, 0.6, worth_colour(worth), 2.0);
                self.pop(Pop::Figure(format!("+{worth}")), at, worth_colour(worth));
            }
            Happening::Shattered { at } => {
                self.note("kill_bone", 1.0);
                self.burst(Stuff::Chip, BONE, at, 7, 2.6);
                self.burst(Stuff::Dust, DUST, at, 2, 0.8);
            }
            Happening::Cleared => self.cheer("refuge-cleared", "objective"),
            Happening::Racked => self.rack(table),
            Happening::Thrown => self.note("dice", 1.0),
            Happening::Settled(verdict) => self.show_verdict(verdict, table),
            Happening::Lent => self.note("gold", 0.8),
            Happening::Counted(0) => {
                self.note("bell_small", 1.0);
                self.banner = Some(("refuge-run", BANNER_SECONDS / 2.0));
            }
            Happening::Counted(count) => {
                self.note("countdown", 1.0);
                self.pop(Pop::Figure(count.to_string()), FLOOR / 2.0, GOLD);
            }
            Happening::Warned => self.note("bell_fall", 1.0),
            Happening::Landed { at, radius } => {
                // The bells of a chime: a pentatonic scale, and lower for a great one.
                let step = [1.0, 1.125, 1.25, 1.5, 1.667][(self.roll() * 5.0) as usize];
                self.note("bell", step / radius);
                self.burst(Stuff::Dust, DUST, at, 9, 4.0 * radius);
                self.burst(Stuff::Chip, DUST, at, 5, 4.0 * radius);
                self.ring(at, radius * 1.9, GOLD, 2.5 * radius);
            }
            Happening::Dashed { at } => {
                self.note("dash", 1.0);
                self.burst(Stuff::Dust, DUST, at, 6, 1.6);
            }
            Happening::Grazed { at } => {
                self.pops.retain(|pop| matches!(pop.what, Pop::Figure(_)));
                self.pop(Pop::Word("refuge-grazed"), at, STEEL);
            }
            Happening::Caught { at } => {
                self.note("down", 1.0);
                self.burst(Stuff::Spark, WOUND, at, 24, 6.0);
                self.ring(at, 3.0, WOUND, 9.0);
            }
        }
    }

    fn rack(&mut self, table: &Minigame) {
        let Minigame::Barrel(game) = table else { return };
        self.note("grave", 1.2);
        for &at in game.skulls.iter().chain(&game.pillars) {
            self.burst(Stuff::Dust, DUST, at, 3, 1.2);
        }
    }

    fn show_verdict(&mut self, verdict: Verdict, table: &Minigame) {
        let Minigame::Tavern(game) = table else { return };
        let (won, at) = (verdict.winnings(), FLOOR / 2.0);
        let figure = Pop::Figure(format!("{:+}", won * i64::from(game.stake)));
        self.score_pulse = 1.0;
        match won {
            0 => self.note("card", 1.0),
            ..0 => {
                self.note("bet_lose", 1.0);
                self.shake = 5.0;
                self.pop(figure, at, WOUND);
            }
            _ => {
                self.note("bet_win", 1.0);
                self.burst(Stuff::Spark, GOLD, at, 26 * won as u8, 7.0);
                self.pop(figure, at, GOLD);
            }
        }
    }

    fn cheer(&mut self, key: &'static str, sound: &'static str) {
        self.banner = Some((key, 0.0));
        self.note(sound, 1.0);
        self.burst(Stuff::Spark, GOLD, FLOOR / 2.0, 40, 11.0);
    }

    /// From 0 up to 1. The interface has its own chance, apart from the rules'.
    fn roll(&mut self) -> f32 {
        self.rolls = self.rolls.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        (self.rolls >> 8) as f32 / (1 << 24) as f32
    }

    fn note(&mut self, sound: &'static str, pitch: f32) {
        let pitch = pitch * (0.985 + 0.03 * self.roll());
        if self.notes.len() < MOST_NOTES {
            self.notes.push((sound, pitch));
        }
    }

    fn burst(&mut self, stuff: Stuff, colour: Color32, at: glam::Vec2, count: u8, speed: f32) {
        for _ in 0..usize::from(count).min(MOST_MOTES - self.motes.len()) {
            let velocity = glam::Vec2::from_angle(TAU * self.roll()) * speed * (0.4 + self.roll());
            let rise = if stuff == Stuff::Dust { 0.0 } else { 1.5 + 3.5 * self.roll() };
            let left = 0.4 + self.roll() * if stuff == Stuff::Chip { 1.2 } else { 0.4 };
            self.motes.push(Mote { stuff, colour, at, velocity, height: 0.2, rise, left });
        }
    }

    fn ring(&mut self, at: glam::Vec2, radius: f32, colour: Color32, shake: f32) {
        self.rings.push(Mark { what: radius, at, colour, age: 0.0 });
        self.shake = self.shake.max(shake);
    }

    fn pop(&mut self, what: Pop, at: glam::Vec2, colour: Color32) {
        self.pops.push(Mark { what, at, colour, age: 0.0 });
    }

    pub fn advance(&mut self, dt: f32) {
        self.time += dt;
        self.shake *= (-10.0 * dt).exp();
        self.score_pulse = (self.score_pulse - 3.0 * dt).max(0.0);
        self.banner = self.banner.map(|(key, age)| (key, age + dt));
        self.banner.take_if(|(_, age)| *age > BANNER_SECONDS);
        age(&mut self.rings, dt, RING_SECONDS);
        age(&mut self.pops, dt, POP_SECONDS);
        self.motes.retain_mut(|mote| {
            mote.at += mote.velocity * dt;
            mote.velocity *= (-4.0 * dt).exp();
            mote.rise -= GRAVITY * dt;
            mote.height += mote.rise * dt;
            if mote.height < 0.0 {
                (mote.height, mote.rise) = (0.0, -0.4 * mote.rise);
            }
            mote.left -= dt;
            mote.left > 0.0
        });
    }

    pub fn sound(&mut self, pen: &mut Pen) {
        pen.shown.notes.append(&mut self.notes);
    }

    pub fn shake(&self) -> Vec2 {
        vec2(0.6 * (self.time * TAU * 9.0).sin(), (self.time * TAU * 12.0).sin()) * self.shake
    }

    /// What lies under the things on the floor.
    pub fn draw_low(&self, pen: &Pen, floor: &PastimeFloor) {
        for ring in &self.rings {
            let done = ring.age / RING_SECONDS;
            let radius = ring.what * floor.metre * (0.35 + 0.65 * done.sqrt());
            let stroke = (4.0 * (1.0 - done), ring.colour.gamma_multiply(0.8 * (1.0 - done)));
            pen.shape(Shape::circle_stroke(floor.place(ring.at), radius, stroke));
        }
    }

    pub fn draw_high(&self, pen: &mut Pen, floor: &PastimeFloor) {
        self.motes.iter().for_each(|mote| mote.draw(pen, floor));
        for pop in &self.pops {
            let done = pop.age / POP_SECONDS;
            let size = if pop.at == FLOOR / 2.0 { 54.0 } else { 27.0 };
            let at = floor.place(pop.at) - vec2(0.0, size * (0.9 + 1.1 * done.sqrt()));
            pen.faded((1.0 - done) * 3.0, |pen| match &pop.what {
                Pop::Figure(digits) => {
                    pen.figure(at, size * (1.5 - done * 4.0).max(1.0), digits, pop.colour);
                }
                Pop::Word(key) => {
                    let rect = Rect::from_center_size(at, vec2(160.0, 24.0));
                    pen.floating(rect, Style::title(16.0, pop.colour), &pen.texts.get(key));
                }
            });
        }
        if let Some((key, age)) = self.banner {
            let margin = (age.min(BANNER_SECONDS - age) * 6.0).min(1.0);
            let centre = floor.rect.center_top() + vec2(0.0, 30.0 + 14.0 * margin);
            let rect = Rect::from_center_size(centre, vec2(floor.rect.width().min(520.0), 44.0));
            pen.faded(margin, |pen| {
                pen.band(rect, SOOT.gamma_multiply(0.7));
                pen.floating(rect.shrink(5.0), Style::title(26.0, GOLD), &pen.texts.get(key));
            });
        }
    }
}

fn age<T>(marks: &mut Vec<Mark<T>>, dt: f32, seconds: f32) {
    marks.iter_mut().for_each(|mark| mark.age += dt);
    marks.retain(|mark| mark.age < seconds);
}

impl Mote {
    fn draw(&self, pen: &Pen, floor: &PastimeFloor) {
        let at = floor.place(self.at) - vec2(0.0, self.height * floor.metre);
        let strength = (self.left * 3.0).min(1.0);
        let square = |metres: f32| Rect::from_center_size(at, Vec2::splat(metres * floor.metre));
        match self.stuff {
            Stuff::Spark => pen.glow(square(0.55), self.colour, strength),
            Stuff::Dust => {
                let colour = self.colour.gamma_multiply(0.5 * strength);
                pen.picture("glow", square(1.7 - self.left), colour);
            }
            Stuff::Chip => {
                let (size, spin) = (vec2(0.3, 0.42) * floor.metre, 5.0 * (self.at.x + self.at.y));
                turned(pen, "minus", at, size, spin, self.colour.gamma_multiply(strength));
            }
        }
    }
}
