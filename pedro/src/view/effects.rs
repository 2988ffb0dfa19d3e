//! Scraps, dust, flying enemies, written sounds and the shake of the page.

use egui::Color32;
use glam::{Vec2, vec2};

use super::{
    puppet::{Pose, Puppet, Who},
    scene::Scene,
};
use crate::{
    data::{EnemyKind, Material, Named, TICKS_PER_SECOND},
    level::{Rect, Side},
    paint::pen::{GREEN, NOTE, Pen, RED, WHITE, WHOLE, YELLOW, at, noise, part},
    rules::{Event, Run},
};

const GRAVITY: f32 = 38.0;
const MOST_BITS: usize = 260;

#[derive(Clone, Copy)]
enum Form {
    /// A share of a sprite, which tumbles and falls.
    Scrap(&'static str, Rect),
    Puff,
    Flash,
    /// A noise spreading.
    Ripple,
    Enemy(EnemyKind),
    /// By its key.
    Word(&'static str, Color32),
}

#[derive(Clone, Copy)]
struct Bit {
    form: Form,
    born: u32,
    from: Vec2,
    velocity: Vec2,
    spin: f32,
    size: f32,
}

impl Form {
    /// In seconds.
    fn life(self) -> f32 {
        match self {
            Self::Flash => 0.14,
            Self::Puff | Self::Ripple => 0.35,
            Self::Word(..) => 0.6,
            Self::Scrap(..) => 0.85,
            Self::Enemy(_) => 1.2,
        }
    }
}

#[derive(Default)]
pub struct Effects {
    bits: Vec<Bit>,
    now: u32,
    rolls: i32,
    /// In tiles.
    shake: f32,
}

impl Effects {
    pub fn tick(&mut self, now: u32) {
        self.now = now;
        self.shake *= 0.84;
        self.bits
            .retain(|bit| (now - bit.born) as f32 <= bit.form.life() * TICKS_PER_SECOND as f32);
    }

    pub fn shake(&self) -> Vec2 {
        let now = self.now as i32;
        (vec2(noise(now, 1), noise(now, 2)) - 0.5) * 2.0 * self.shake
    }

    /// From -1 to 1.
    fn roll(&mut self) -> f32 {
        self.rolls = self.rolls.wrapping_add(1);
        noise(self.rolls, 77) * 2.0 - 1.0
    }

    fn add(&mut self, form: Form, from: Vec2, velocity: Vec2, size: f32) {
        let spin = self.roll();
        if self.bits.len() < MOST_BITS {
            self.bits.push(Bit { form, born: self.now, from, velocity, spin, size });
        }
    }

    pub fn puff(&mut self, from: Vec2, velocity: Vec2, size: f32) {
        self.add(Form::Puff, from, velocity, size);
    }

    fn thrown(&mut self, towards: f32) -> Vec2 {
        vec2(towards * 9.0 + self.roll() * 7.0, -8.0 + self.roll() * 5.0)
    }

    fn spray(&mut self, name: &'static str, count: u8, from: Vec2, towards: f32) {
        for _ in 0..count {
            let (velocity, size) = (self.thrown(towards), 1.0 + self.roll() * 0.3);
            self.add(Form::Scrap(name, WHOLE), from, velocity, size);
        }
    }

    /// Cuts a sprite into `across` by `down` pieces, which start spread over `area`.
    fn shatter(&mut self, name: &'static str, [across, down]: [u8; 2], area: Rect, towards: Side) {
        let size = 1.0 / vec2(across.into(), down.into());
        for (x, y) in (0..down).flat_map(|y| (0..across).map(move |x| (x, y))) {
            let min = vec2(x.into(), y.into()) * size;
            let share = Rect { min, max: min + size };
            let velocity = self.thrown(towards.sign());
            self.add(Form::Scrap(name, share), part(area, share).centre(), velocity, 1.0);
        }
    }

    /// Of two written sounds that would overlap, only the louder is shown.
    fn write(&mut self, key: &'static str, colour: Color32, at: Vec2, size: f32) {
        let at = at + vec2(0.0, self.roll() * 0.5 - 1.6);
        let is_in_the_way = |bit: &Bit| {
            let apart = (bit.from - at).abs();
            matches!(bit.form, Form::Word(..)) && apart.x < 1.5 * (bit.size + size) && apart.y < 1.1
        };
        if !self.bits.iter().any(|bit| is_in_the_way(bit) && bit.size > size) {
            self.bits.retain(|bit| !is_in_the_way(bit));
            self.add(Form::Word(key, colour), at, vec2(0.0, -1.2), size);
        }
    }

    fn bang(&mut self, at: Vec2, size: f32, shake: f32) {
        self.add(Form::Flash, at, Vec2::ZERO, size);
        self.shake = self.shake.max(shake);
    }

    pub fn observe(&mut self, event: &Event, run: &Run) {
        let (feet, chest) = (run.pedro.body.feet(), run.pedro.body.centre());
        match *event {
            Event::Started => self.bits.clear(),
            Event::Jumped | Event::Rolled => {
                self.puff(feet, vec2(-run.pedro.facing.sign(), -0.6), 0.9)
            }
            Event::WallJumped(wall) => {
                self.puff(feet + vec2(wall.sign() * 0.4, -0.3), Vec2::Y, 1.0)
            }
            Event::Landed { speed } => {
                for way in [-2.5, 2.5] {
                    self.puff(feet, vec2(way, -0.5), 0.4 + speed / 28.0);
                }
            }
            Event::Hurt | Event::Captured => {
                self.bang(chest, 1.3, 0.3);
                self.spray("star", 6, chest, 0.0);
                self.write("sound-hurt", RED, chest, 1.0);
            }
            Event::Locked { at } => self.write("sound-locked", NOTE, at + Vec2::Y, 0.7),
            Event::Unlocked { at } => {
                self.spray("padlock", 1, at, 0.0);
                self.write("sound-unlocked", YELLOW, at + Vec2::Y, 0.9);
            }
            Event::KeyTaken { at } => {
                self.add(Form::Scrap("key", WHOLE), at - Vec2::Y, Vec2::Y * -13.0, 1.5)
            }
            Event::HatFound { at, .. } => {
                self.spray("star", 10, at, 0.0);
                self.write("sound-hat", GREEN.lerp_to_gamma(WHITE, 0.4), at + Vec2::Y * 0.6, 1.0);
            }
            Event::Bounced { at } => {
                self.puff(at, Vec2::ZERO, 1.4);
                self.write("sound-boing", NOTE, at + Vec2::Y * 2.6, 0.8);
            }
            Event::Missed => self.spray("drop", 2, chest - Vec2::Y * 0.6, 0.0),
            Event::PutBack | Event::Hid | Event::Mounted => self.puff(chest, Vec2::ZERO, 2.2),
            Event::Dismounted => {
                self.spray("ride", 1, feet, run.pedro.facing.sign());
                self.bang(feet, 0.8, 0.12);
            }
            Event::BellRang => self.write("sound-bell", YELLOW, chest, 1.0),
            Event::Noise { at } => self.add(Form::Ripple, at - Vec2::Y * 0.7, Vec2::ZERO, 9.0),
            Event::BossHurt { at } | Event::BossBeaten { at } => {
                self.bang(at, 2.4, 0.4);
                self.spray("star", 12, at, 0.0);
                self.write("sound-wall", YELLOW, at, 1.4);
            }
            Event::Smashed { .. }
            | Event::Launched { .. }
            | Event::WallBroken { .. }
            | Event::Felled { .. }
            | Event::Clanged { .. } => self.observe_blow(event),
            Event::Swung(_)
            | Event::Combo(_)
            | Event::ZoneOpened(_)
            | Event::Alerted { .. }
            | Event::LookedAway { .. }
            | Event::Charging { .. }
            | Event::Fired { .. }
            | Event::Restless
            | Event::OutOfLives
            | Event::Entered(_)
            | Event::Arrived(_)
            | Event::Boosted(_)
            | Event::TideRose
            | Event::AlarmRaised
            | Event::Gripped
            | Event::BossWarned(_)
            | Event::BossActed(_)
            | Event::BossOpened
            | Event::Finished
            | Event::PageTurned
            | Event::Asked(_) => {}
        }
    }

    fn observe_blow(&mut self, event: &Event) {
        match *event {
            Event::Smashed { kind, at, towards } => {
                let area = Rect::standing(at, kind.size());
                self.bang(area.centre(), 0.7, 0.08);
                self.shatter(kind.name(), [3, 3], area, towards);
                self.spray("scrap", 3, area.centre(), towards.sign());
                let key = match kind.material() {
                    Material::Wood => "sound-wood",
                    Material::Glass => "sound-glass",
                    Material::Metal => "sound-metal",
                };
                // Under the floor, where so common a word hides no hint and no enemy.
                self.write(key, WHITE, at + Vec2::Y * 2.9, 0.8);
            }
            Event::Felled { kind, at, towards } => {
                let chest = at - Vec2::Y * 0.8;
                self.bang(chest, 1.2, 0.17);
                self.add(Form::Enemy(kind), chest, vec2(towards.sign() * 15.0, -13.0), 1.0);
                self.spray("star", 4, chest, towards.sign());
                let keys = ["sound-hit-1", "sound-hit-2", "sound-hit-3"];
                self.write(keys[self.rolls.rem_euclid(3) as usize], YELLOW, chest, 1.0);
            }
            Event::WallBroken { area, towards } => {
                self.bang(area.centre(), 1.9, 0.32);
                for _ in 0..3 {
                    self.shatter("bricks", [2, 3], area, towards);
                    let drift = vec2(towards.sign() * 3.0, self.roll() * 4.0);
                    self.puff(area.centre(), drift, 3.0);
                }
                self.write("sound-wall", YELLOW, area.foot() - Vec2::Y, 1.3);
            }
            Event::Launched { at } => {
                self.bang(at, 0.8, 0.1);
                self.write("sound-launch", WHITE, at + Vec2::Y * 3.4, 0.9);
            }
            Event::Clanged { at } => {
                self.bang(at, 0.5, 0.05);
                self.write("sound-clang", NOTE, at, 0.7);
            }
            _ => {}
        }
    }

    pub fn draw(&self, pen: &mut Pen, scene: &Scene) {
        let is_word = |bit: &&Bit| matches!(bit.form, Form::Word(..));
        for bit in
            self.bits.iter().filter(|bit| !is_word(bit)).chain(self.bits.iter().filter(is_word))
        {
            bit.draw(pen, scene);
        }
    }
}

impl Bit {
    fn draw(&self, pen: &mut Pen, scene: &Scene) {
        let age = ((scene.now - self.born as f32) / TICKS_PER_SECOND as f32).max(0.0);
        let spent = (age / self.form.life()).min(1.0);
        let drifted = at(self.from + self.velocity * age);
        let fallen = drifted.moved(Vec2::Y * GRAVITY * age * age / 2.0);
        let fade = ((1.0 - spent) * 4.0).min(1.0);
        match self.form {
            Form::Scrap(name, share) => {
                let place = fallen.turned(self.spin * age * 14.0).scaled(self.size * fade);
                pen.piece(
                    name,
                    share,
                    place.moved(-part(pen.area_of(name), share).centre()),
                    WHITE,
                );
            }
            Form::Puff => {
                let size = self.size * (0.5 + spent) * (1.0 - spent * spent);
                pen.sprite("puff", drifted.turned(self.spin * 3.0).scaled(size));
            }
            Form::Flash if scene.frame.flashes => {
                let size = self.size * (1.0 - spent * spent * 0.8);
                pen.tinted("burst", drifted.turned(self.spin * 3.0).scaled(size), NOTE);
            }
            Form::Flash => {}
            Form::Ripple => {
                pen.tinted(
                    "ring",
                    drifted.scaled(self.size * spent),
                    RED.gamma_multiply(0.4 * (1.0 - spent)),
                );
            }
            Form::Enemy(kind) => {
                let away = self.velocity.x.signum();
                let place = fallen.turned(away * age * 11.0).scaled(1.0 + age * 0.6);
                let place = place.stretched(-away, 1.0).moved(Vec2::Y * 0.7);
                Puppet::new(Who::Enemy(kind), Pose::sprawling(scene.now), place).draw(pen);
            }
            Form::Word(key, colour) => {
                let pop = (0.6 + age * 10.0).min(1.25 - (age * 2.0).min(0.25));
                let place = drifted.turned(self.spin * 0.25).scaled(self.size * pop * fade);
                pen.shout(&scene.frame.texts.get(key), place, colour);
            }
        }
    }
}
