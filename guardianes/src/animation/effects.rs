//! Flashes, sparks and beams. Each is a function of its age, so none has state to update.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};

use super::{
    Glows, Moment,
    aliens::{DEATH_TIME, KNOCK_BACK, chest, size},
    colour,
    motion::{arch, ease_out, fade, noise},
    props::prize_colour,
};
use crate::{
    camera::lift,
    data::Kind,
    game::Game,
    rules::{Cause, Event, Phase, Who},
};

/// How long a hit's flash shows, in seconds.
const IMPACT_TIME: f32 = 0.11;
/// No effect lasts longer.
const LONGEST: f32 = 1.2;

#[derive(Default)]
pub struct Effects {
    running: Vec<Effect>,
    started: u32,
    /// The latest jolt to the camera: its time and size.
    jolt: (f32, f32),
}

struct Effect {
    look: Look,
    at: Vec3,
    since: f32,
    seed: u32,
}

#[derive(Clone, Copy)]
enum Look {
    Impact { radius: f32, colour: Vec3 },
    Sparks { count: u32, speed: f32, colour: Vec3 },
    Shockwave { radius: f32, colour: Vec3 },
    Teleport { width: f32, colour: Vec3 },
    Streak { from: Vec3, width: f32, colour: Vec3 },
    Rising(Vec3),
    Dust,
}

impl Effects {
    pub fn react(&mut self, event: &Event, game: &Game, now: f32) {
        let (night, girl) = (game.night(), game.night().girl);
        let (place_of, nearest) =
            (|who: Who| night.cowboys[who].at, |at| night.nearest_cowboy(at).at);
        let sparks = |count, speed, colour| Look::Sparks { count, speed, colour };
        match *event {
            Event::Arrived { kind, at } => self.arrival(kind, at, now),
            Event::Fired { .. } => self.jolt(0.018, now),
            Event::Hit { kind, at, cause, .. } => self.hit(kind, at, cause, now),
            Event::Killed { kind, at, .. } => self.death(kind, at, nearest(at), now),
            Event::Blocked { at, .. } => {
                self.start(
                    sparks(8, 3.5, colour::GOLD),
                    lift(at.move_towards(nearest(at), 0.6), 0.7),
                    now,
                );
            }
            Event::GirlHurt { damage } => {
                self.start(sparks(5, 2.5, colour::PINK), lift(girl, 1.2), now);
                self.jolt((0.012 * damage as f32).min(0.15), now);
            }
            Event::GirlHealed { .. } => {
                self.start(Look::Rising(colour::GREEN), lift(girl, 0.6), now)
            }
            Event::Splashed => self.start(sparks(12, 3.5, colour::GREEN), lift(girl, 1.3), now),
            Event::Stunned(who) => {
                self.start(sparks(10, 4.0, colour::GOLD), lift(place_of(who), 1.0), now);
                self.jolt(0.2, now);
            }
            Event::Rescued(who) => self.burst(place_of(who), 2.4, colour::GREEN, now),
            Event::Dashed(who) => self.start(
                Look::Shockwave { radius: 1.4, colour: colour::CYAN },
                lift(place_of(who), 0.0),
                now,
            ),
            Event::Blast { at, radius } | Event::Landed { at, radius, .. } => {
                self.start(
                    Look::Impact { radius: radius * 0.6, colour: colour::FIRE },
                    lift(at, 0.7),
                    now,
                );
                self.burst(at, radius, colour::FIRE, now);
                self.jolt(0.14, now);
            }
            Event::Built { at } | Event::Broken { at } => self.burst(at, 1.6, colour::GOLD, now),
            Event::Collected { prize, at } => self.burst(at, 2.0, prize_colour(prize), now),
            Event::Picked(who, _) => self.burst(place_of(who), 3.0, colour::GOLD, now),
            Event::Twisted(_) => {
                self.start(
                    Look::Teleport { width: 1.0, colour: colour::CYAN },
                    lift(girl, 0.0),
                    now,
                );
                self.burst(girl, 12.0, colour::CYAN, now);
            }
            Event::Crashed { at } => {
                self.burst(at, 2.6, colour::GOLD, now);
                self.jolt(0.16, now);
            }
            Event::Glared { at } => {
                self.start(Look::Impact { radius: 2.4, colour: colour::GOLD }, lift(at, 1.5), now);
                self.start(
                    Look::Shockwave { radius: 24.0, colour: colour::GOLD },
                    lift(at, 0.0),
                    now,
                );
                self.jolt(0.2, now);
            }
            Event::Sniped { from, to } => {
                let streak =
                    Look::Streak { from: lift(from, 0.8), width: 0.3, colour: colour::PINK };
                self.start(streak, lift(to, 1.0), now);
                self.start(sparks(10, 4.0, colour::PINK), lift(to, 1.0), now);
            }
            Event::Stomped { at } | Event::Kicked { at } | Event::Lit { at } => {
                self.burst(at, 1.8, colour::GOLD, now);
            }
            Event::Freed => self.burst(girl, 3.0, colour::CYAN, now),
            Event::LassoCracked(who) => {
                self.burst(place_of(who), game.data().endless.gear.lasso_radius, colour::GOLD, now);
            }
            Event::WaveCleared(_) => self.burst(girl, 5.0, colour::CYAN, now),
            Event::Lost => self.jolt(0.25, now),
            Event::NightBegan(_)
            | Event::WaveBegan(_)
            | Event::Won
            | Event::Attacked { .. }
            | Event::Charged { .. }
            | Event::CardsDealt
            | Event::Announced { .. }
            | Event::Falling { .. }
            | Event::Sighted { .. }
            | Event::Seized
            | Event::Progressed
            | Event::Left => {}
        }
    }

    pub fn dust(&mut self, at: Vec2, now: f32) {
        self.start(Look::Dust, lift(at, 0.15), now);
    }

    pub fn expire(&mut self, now: f32) {
        self.running.retain(|effect| now - effect.since < LONGEST);
    }

    /// How far the camera is thrown.
    pub fn shake(&self, now: f32) -> f32 {
        self.jolt.1 * fade(now - self.jolt.0, 0.3).powi(2)
    }

    pub fn draw(&self, moment: &Moment, glows: &mut Glows) {
        for effect in self.running.iter().filter(|effect| effect.since <= moment.now) {
            effect.draw(moment.now - effect.since, moment.flash, glows);
        }
        if moment.game.night().phase == Phase::Won {
            fireworks(moment, glows);
        }
    }

    fn arrival(&mut self, kind: Kind, at: Vec2, now: f32) {
        let colour = if kind.is_boss() { colour::RED } else { colour::PURPLE };
        self.start(Look::Teleport { width: 0.8 * size(kind).x, colour }, lift(at, 0.0), now);
        if kind.is_boss() {
            self.burst(at, 5.0, colour, now);
            self.jolt(0.22, now);
        }
    }

    fn hit(&mut self, kind: Kind, at: Vec2, cause: Cause, now: f32) {
        let (radius, colour) =
            if kind.is_boss() { (1.1, colour::PINK) } else { (0.6, colour::PALE_CYAN) };
        let chest = chest(kind, at);
        self.start(Look::Impact { radius, colour }, chest, now);
        self.start(Look::Sparks { count: 5, speed: 4.0, colour }, chest, now);
        let (from, colour) = match cause {
            Cause::Ricochet { from } => (lift(from, 0.7), colour::PALE_CYAN),
            Cause::Stone { from } => (lift(from, 1.2), colour::GOLD),
            Cause::Shot | Cause::Dash | Cause::Blast | Cause::Lasso | Cause::Crash => return,
        };
        self.start(Look::Streak { from, width: 0.08, colour }, chest, now);
    }

    /// The pop comes where and when the body vanishes.
    fn death(&mut self, kind: Kind, at: Vec2, cowboy: Vec2, now: f32) {
        let lands = at + (at - cowboy).normalize_or(Vec2::Y) * KNOCK_BACK;
        let (count, speed, colour) = match kind {
            Kind::Boss | Kind::Bull | Kind::Eye | Kind::Mothership => (40, 7.0, colour::PINK),
            Kind::Saucer | Kind::Nest => (24, 5.5, colour::GREEN),
            Kind::Spitter => (12, 3.5, colour::GREEN),
            Kind::Alien | Kind::Runner | Kind::Armoured | Kind::Sniper | Kind::Mole => {
                (12, 3.5, colour::PURPLE)
            }
        };
        self.start(
            Look::Sparks { count, speed, colour },
            lift(lands, chest(kind, at).y.max(1.5)),
            now + DEATH_TIME * 0.85,
        );
        if kind.is_boss() {
            self.burst(at, 6.0, colour, now);
            self.jolt(0.3, now);
        }
    }

    fn burst(&mut self, at: Vec2, radius: f32, colour: Vec3, now: f32) {
        self.start(Look::Shockwave { radius, colour }, lift(at, 0.0), now);
        self.start(Look::Sparks { count: 12, speed: 2.0 + radius, colour }, lift(at, 0.5), now);
    }

    fn jolt(&mut self, size: f32, now: f32) {
        if size > self.shake(now) {
            self.jolt = (now, size);
        }
    }

    fn start(&mut self, look: Look, at: Vec3, since: f32) {
        self.started = self.started.wrapping_add(1);
        self.running.push(Effect { look, at, since, seed: self.started });
    }
}

impl Effect {
    fn draw(&self, age: f32, flash: f32, glows: &mut Glows) {
        let (at, ground) = (self.at, Vec2::new(self.at.x, self.at.z));
        match self.look {
            Look::Impact { radius, colour } if age < IMPACT_TIME => {
                let (size, light) = (0.7 + 0.3 * age / IMPACT_TIME, colour * flash);
                let at = glows.in_front(at, radius);
                glows.ball(at, radius * size, light * (0.25 + 0.5 * fade(age, IMPACT_TIME)));
                glows.star(at, radius * 2.0 * size, light * 0.6);
                glows.pool(ground, radius * 2.6, light * colour * 0.1);
            }
            Look::Sparks { count, speed, colour } if age < 0.55 => {
                for index in 0..count {
                    let thrown = scatter(self.seed, index) * speed * 0.42 * ease_out(age / 0.55);
                    let spark = at + thrown - Vec3::Y * 1.8 * age * age;
                    let life = fade(age, 0.55).sqrt() * (0.3 + age * 8.0).min(1.0);
                    glows.beam(
                        [at.lerp(spark, 0.55), spark],
                        0.05 * life,
                        [Vec3::ZERO, colour * 0.7],
                    );
                    glows.star(spark, 0.24 * life, colour);
                }
            }
            Look::Shockwave { radius, colour } if age < 0.5 => {
                glows.ring(
                    ground,
                    radius * ease_out(age / 0.5),
                    0.22,
                    colour * 0.6 * fade(age, 0.5),
                );
            }
            Look::Teleport { width, colour } if age < 0.95 => {
                let power = arch(age + 0.1, 1.05).sqrt();
                let ends = [at, at + Vec3::Y * 9.0];
                glows.beam(ends, width * power, [colour * 0.6, Vec3::ZERO]);
                glows.beam(ends, width * 0.3 * power, [colour::WHITE * 0.3 * flash, Vec3::ZERO]);
                glows.ring(ground, width * (0.6 + age), 0.1, colour * power);
                glows.pool(ground, width * 2.5, colour * 0.25 * power);
            }
            Look::Streak { from, width, colour } if age < 0.16 => {
                glows.beam([from, at], width, [colour * 0.1, colour * fade(age, 0.16)]);
            }
            Look::Rising(colour) if age < 0.8 => {
                for index in 0..2 {
                    let mote = at + scatter(self.seed, index) * 0.7 + Vec3::Y * 1.6 * age;
                    glows.star(mote, 0.28 * arch(age, 0.8), colour);
                }
            }
            Look::Dust if age < 0.4 => {
                let light = colour::PALE_CYAN * 0.06 * fade(age, 0.4);
                glows.soft(at + Vec3::Y * 0.5 * age, 0.25 + 0.7 * age, light);
            }
            Look::Impact { .. }
            | Look::Sparks { .. }
            | Look::Shockwave { .. }
            | Look::Teleport { .. }
            | Look::Streak { .. }
            | Look::Rising(_)
            | Look::Dust => {}
        }
    }
}

/// A point in the unit ball, nearer its surface than its centre.
fn scatter(seed: u32, index: u32) -> Vec3 {
    let random = |which: u32| noise(seed, index * 3 + which);
    let height = random(0) * 2.0 - 1.0;
    let round = Vec2::from_angle(random(1) * TAU) * (1.0 - height * height).sqrt();
    lift(round, height) * (0.6 + 0.4 * random(2))
}

/// Rockets burst all round the girl, so that some are in view from any side.
fn fireworks(moment: &Moment, glows: &mut Glows) {
    const ROCKETS: u32 = 14;
    const COLOURS: [Vec3; 4] = [colour::GOLD, colour::CYAN, colour::PINK, colour::GREEN];
    for rocket in 0..ROCKETS {
        let time = moment.now / 1.7 + noise(rocket, 0);
        let (seed, age) = (rocket + ROCKETS * time as u32, time.fract());
        let way = Vec2::from_angle((rocket as f32 + noise(seed, 1)) / ROCKETS as f32 * TAU);
        let centre = lift(moment.game.night().girl + way * 17.0, 5.0 + 3.0 * noise(seed, 2));
        let light = COLOURS[seed as usize % COLOURS.len()] * fade(age, 1.0);
        for index in 0..26 {
            let thrown = scatter(seed, index) * 3.0 * ease_out(age) - Vec3::Y * age * age;
            glows.beam([centre + thrown * 0.6, centre + thrown], 0.06, [Vec3::ZERO, light * 0.6]);
            glows.star(centre + thrown, 0.3, light);
        }
    }
}
