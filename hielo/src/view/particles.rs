//! Spray, steam, shards and sparkles.

use glam::{Vec3, Vec4};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{
    balls::shade_colour,
    effects::{Cards, Shape},
};
use crate::{
    data::Tool,
    game::Game,
    pool::{DT, HALF},
    rules::{Event, Spray, Struck, Working},
};

const MOST_PARTICLES: usize = 700;
const FOAM: Vec4 = Vec4::new(0.75, 0.96, 1.0, 0.9);
/// Pure white would blend to lilac over blue.
const STEAM: Vec3 = Vec3::new(0.86, 1.0, 1.0);
const GLINT: Vec4 = Vec4::new(1.0, 0.98, 0.7, 1.0);

#[derive(Debug, Clone, Copy)]
struct Particle {
    at: Vec3,
    velocity: Vec3,
    shape: Shape,
    colour: Vec4,
    radius: f32,
    age: f32,
    life: f32,
}

/// Moved by ticks, so that a pause or a still picture holds them as they were.
pub struct Particles {
    all: Vec<Particle>,
    rng: Pcg32,
}

impl Particles {
    pub fn new() -> Self {
        Self { all: Vec::new(), rng: Pcg32::seed_from_u64(0) }
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.all.retain_mut(|particle| {
            particle.velocity = match particle.shape {
                Shape::Drop | Shape::Shard => particle.velocity - Vec3::Y * 9.0 * DT,
                Shape::Puff | Shape::Ring | Shape::Star | Shape::Bubble => {
                    particle.velocity * 0.95 + Vec3::Y * 0.03
                }
            };
            particle.at += particle.velocity * DT;
            particle.age += DT;
            particle.age < particle.life
        });
        if let Working::Jet(spray) = game.world().gun.working {
            self.splash(game, spray);
        }
        for torpedo in
            game.world().gadgets.iter().filter(|it| it.tool == Tool::Torpedo && it.ticks > 15)
        {
            self.burst(
                torpedo.body.position,
                1,
                0.6,
                still(Shape::Puff, STEAM.extend(0.3), 0.2, 0.5),
            );
            self.burst(torpedo.body.position, 1, 3.0, shards(0.06));
        }
        events.iter().for_each(|&event| self.answer(game, event));
    }

    pub fn draw(&self, cards: &mut Cards, blend: f32) {
        for particle in &self.all {
            let at = particle.at - particle.velocity * DT * (1.0 - blend);
            let (spent, radius) = (particle.age / particle.life, particle.radius);
            let near = ((at.distance(cards.eye.position) - 0.3) / 0.7).clamp(0.0, 1.0);
            let faded = |share: f32| particle.colour.with_w(particle.colour.w * share * near);
            match particle.shape {
                Shape::Drop => {
                    cards.streak(at, particle.velocity, radius * (1.0 - spent * spent), faded(1.0))
                }
                Shape::Puff => cards.facing(
                    at,
                    radius * (0.5 + spent),
                    Shape::Puff,
                    faded((spent * 6.0).min(1.0 - spent)),
                ),
                Shape::Ring => {
                    cards.facing(at, radius * (1.0 + spent.sqrt()), Shape::Ring, faded(1.0 - spent))
                }
                shape => {
                    cards.facing(at, radius * (spent * 5.0).min(1.0 - spent), shape, faded(1.0))
                }
            }
        }
    }

    /// Spray flies off where the jet ends, and a hot jet steams.
    fn splash(&mut self, game: &Game, spray: Spray) {
        let (world, data) = (game.world(), game.data());
        let (radius, heat) = (world.gun.radius(data), world.gun.heat(&world.stock, data));
        let aim = world.player.aim();
        if spray.struck == Struck::Nothing {
            return self.burst(
                spray.point,
                3,
                1.2,
                Particle { velocity: aim * 3.0, ..droplet(0.014) },
            );
        }
        let back = if spray.struck == Struck::Ice { world.ice.normal(spray.point) } else { -aim };
        for _ in 0..4 {
            let aside = self.scatter().reject_from_normalized(back);
            let velocity = aside * 3.2 + back * self.rng.random_range(0.8..2.8);
            let size = self.rng.random_range(0.007..0.02);
            self.burst(
                spray.point + aside * radius * 0.3 + back * 0.05,
                1,
                0.3,
                Particle { velocity, ..droplet(size) },
            );
        }
        let aside = self.scatter().reject_from_normalized(back);
        let froth = Particle {
            velocity: aside * 1.8 + back * 0.3,
            ..still(Shape::Puff, STEAM.extend(0.8), 0.07 + 0.07 * radius, 0.22)
        };
        self.burst(spray.point + aside * radius * 0.35 + back * 0.08, 2, 0.6, froth);
        if self.rng.random::<f32>() < 0.1 + 0.2 * heat {
            let at = spray.point + back * 0.25 + self.scatter() * radius * 0.4;
            let colour = STEAM.extend(0.14 + 0.16 * heat);
            self.burst(
                at,
                1,
                0.9,
                Particle { velocity: back * 0.7, ..still(Shape::Puff, colour, 0.34, 1.1) },
            );
        }
    }

    fn answer(&mut self, game: &Game, event: Event) {
        let (world, data) = (game.world(), game.data());
        let mist = still(Shape::Puff, STEAM.extend(0.25), 0.4, 1.3);
        let stars = still(Shape::Star, GLINT, 0.11, 0.9);
        match event {
            Event::Merged { at, shade } if shade > 1 => {
                let radius = data.tuning.balls.radius(shade);
                let colour = shade_colour(f32::from(shade) / 14.0).extend(0.9);
                self.burst(
                    at,
                    1,
                    0.0,
                    still(Shape::Ring, Vec4::new(0.9, 0.98, 1.0, 0.7), radius, 0.24),
                );
                self.burst(
                    at + Vec3::Y * radius,
                    shade.into(),
                    1.4,
                    Particle { colour, velocity: Vec3::Y * 1.4, ..droplet(0.014) },
                );
            }
            Event::CaveOpened { at } => {
                self.burst(at, 8, 2.5, mist);
                self.burst(at, 24, 3.5, stars);
                self.burst(at, 40, 3.5, shards(0.09));
            }
            Event::CutLoose { at } => self.burst(at, 16, 2.0, shards(0.04)),
            Event::Creaked { at } => self.burst(at, 5, 1.5, shards(0.03)),
            Event::Shattered { at, litres } => {
                self.burst(
                    at + Vec3::Y * 0.4,
                    (litres as usize / 20).clamp(8, 70),
                    3.2,
                    shards(0.1),
                );
                self.burst(at, 3, 1.5, mist);
            }
            Event::Burst { at } | Event::GadgetSpent { tool: Tool::Bomb, at } => {
                self.burst(at, 1, 0.0, still(Shape::Ring, STEAM.extend(0.8), 0.7, 0.3));
                self.burst(at, 5, 3.0, Particle { life: 0.8, ..mist });
                self.burst(at, 36, 4.0, shards(0.07));
            }
            Event::Deflated { at }
            | Event::GadgetSpent { tool: Tool::Sprinkler | Tool::Drain, at } => {
                self.burst(at, 2, 0.8, mist);
            }
            Event::Refroze { at } => {
                let frost = still(Shape::Star, Vec4::ONE, 0.09, 0.7);
                self.burst(at + Vec3::Y * 0.1, 2, 1.2, frost);
            }
            Event::Drained { at } => {
                self.burst(at, 2, 1.2, Particle { velocity: Vec3::Y * 2.0, ..droplet(0.016) })
            }
            Event::Woke { at, .. } => self.burst(at, 16, 2.6, stars),
            Event::CrystalSpent { at } => {
                self.burst(
                    at,
                    30,
                    3.0,
                    Particle { colour: Vec4::new(0.9, 0.65, 1.0, 1.0), ..shards(0.08) },
                );
            }
            Event::Uncovered { at, .. } => self.burst(at, 50, 4.0, Particle { life: 1.6, ..stars }),
            Event::Dived => {
                let bubbles = still(Shape::Bubble, FOAM, 0.07, 1.8);
                self.burst(world.player.eye() + world.player.aim() - Vec3::Y, 70, 2.5, bubbles);
            }
            Event::PoolChanged => self.all.clear(),
            Event::ChunkDropped { at } | Event::Freed { at } => self.burst(at, 9, 2.2, stars),
            Event::Collected(_) => self.burst(
                world.player.eye() + world.player.aim(),
                10,
                1.6,
                Particle { radius: 0.05, ..stars },
            ),
            Event::Sold { .. } => {
                let funnel = crate::rules::deck::Stall::Pump.centre() + Vec3::new(0.0, 1.05, -0.6);
                self.burst(
                    funnel,
                    50,
                    1.1,
                    Particle { velocity: Vec3::Y * 3.6, life: 0.9, ..droplet(0.03) },
                );
            }
            Event::ModuleDone { module } => {
                let module = &data.modules[module];
                for _ in 0..160 {
                    let at = self.scatter() * Vec3::new(HALF.x, 1.5, HALF.y)
                        + Vec3::Y * (module.floor + 1.5);
                    let life = self.rng.random_range(1.5..4.5);
                    self.burst(at, 1, 1.0, Particle { life, ..stars });
                }
            }
            Event::Jumped
            | Event::Landed { .. }
            | Event::HoseTaut
            | Event::ReeledIn
            | Event::WidthChanged
            | Event::Dripped { .. }
            | Event::Merged { .. }
            | Event::Swallowed { .. }
            | Event::HotTankEmptied
            | Event::VacuumTankFilled
            | Event::GadgetChanged
            | Event::Threw(_)
            | Event::NoCharge
            | Event::GadgetSpent { .. }
            | Event::Stuck(_)
            | Event::Dropped
            | Event::NoRoom(_)
            | Event::LiftStarted
            | Event::LiftStopped
            | Event::Refilled
            | Event::Bought(_)
            | Event::BoughtTool(_)
            | Event::Refused(_)
            | Event::Mounted(_)
            | Event::LastStretch
            | Event::Ended
            | Event::Asked(_) => {}
        }
    }

    fn burst(&mut self, at: Vec3, count: usize, speed: f32, like: Particle) {
        for _ in 0..count.min(MOST_PARTICLES - self.all.len()) {
            let velocity = like.velocity + self.scatter() * speed;
            self.all.push(Particle { at, velocity, ..like });
        }
    }

    fn scatter(&mut self) -> Vec3 {
        Vec3::from([(); 3].map(|()| self.rng.random_range(-1.0..1.0)))
    }
}

fn still(shape: Shape, colour: Vec4, radius: f32, life: f32) -> Particle {
    Particle { at: Vec3::ZERO, velocity: Vec3::ZERO, shape, colour, radius, age: 0.0, life }
}

fn droplet(radius: f32) -> Particle {
    still(Shape::Drop, FOAM, radius, 0.45)
}

fn shards(radius: f32) -> Particle {
    Particle { velocity: Vec3::Y * 2.0, ..still(Shape::Shard, FOAM, radius, 0.9) }
}
