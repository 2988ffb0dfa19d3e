//! Everything shot, thrown, swung round or scattered.

use std::f32::consts::TAU;

use super::{
    weapons::{all_round, fanned},
    *,
};

/// The players' shots in flight; past it, attacks send no more.
const MOST_SHOTS: usize = 600;
const TRAP_HITS_PER_TICK: usize = 3;
/// How far a spent shot looks for another enemy.
const BOUNCE_REACH: f32 = 6.0;
const FLYING_HEIGHT: f32 = 0.55;
const LOB_HEIGHT: f32 = 2.6;
/// The size of something lobbed, as drawn.
const LOB_RADIUS: f32 = 0.2;

impl Shot {
    /// A straight shot that hits once.
    pub(super) fn new(look: ShotLook, blow: Blow, at: Vec2, velocity: Vec2, reach: f32) -> Self {
        Self {
            look,
            element: blow.element,
            at,
            was: at,
            velocity,
            height: FLYING_HEIGHT,
            radius: 0.2,
            age: 0.0,
            owner: Some(blow.source.seat),
            blow,
            flight: Flight::Straight { pierce: 0, bounces: 0 },
            seconds: reach / velocity.length().max(1.0),
            struck: Vec::new(),
        }
    }
}

impl Expedition {
    pub(super) fn launch(
        &mut self,
        behaviour: Behaviour,
        armed: &Armed,
        blow: &Blow,
        target: Vec2,
    ) {
        let Some(look) = behaviour.shot() else { return };
        let at = self.players[blow.source.seat].at;
        let (count, reach) = (armed[Number::Count] as u8, armed[Number::Reach]);
        let (size, speed) = (armed[Number::Size], armed[Number::Speed].max(1.0));
        let (pierce, seconds) = (armed[Number::Pierce] as u16, armed[Number::Seconds]);
        let aimed = heading(at, target);
        let ways: Vec<Vec2> = match behaviour {
            Behaviour::Orbit(_) | Behaviour::Trap(_) => all_round(aimed, count).collect(),
            _ => fanned(aimed, count, armed[Number::Arc].to_radians()).collect(),
        };
        for (place, way) in ways.into_iter().enumerate() {
            let shot = Shot { radius: size, ..Shot::new(look, *blow, at, way * speed, reach) };
            let shot = match behaviour {
                Behaviour::Boomerang(_) => {
                    Shot { flight: Flight::Boomerang { returning: false }, ..shot }
                }
                Behaviour::Lob(_) => {
                    let miss = if place == 0 { 0.0 } else { size.min(LOB_HEIGHT) * 1.3 };
                    let to = self.stage.map.inside(target + self.dice.way() * miss);
                    let seconds = 0.35 + at.distance(to) / speed;
                    let flight = Flight::Lob { burst: size, digs: armed[Number::Digs] as u8 };
                    let radius = LOB_RADIUS * size.sqrt();
                    Shot { flight, seconds, radius, velocity: (to - at) / seconds, ..shot }
                }
                Behaviour::Orbit(_) => {
                    let flight = Flight::Orbit { angle: way.to_angle(), distance: reach, speed };
                    Shot { flight, seconds, ..shot }
                }
                Behaviour::Trap(_) => {
                    let flight = Flight::Trap { hits_left: pierce.saturating_add(1) };
                    let at =
                        self.stage.map.floor_near(at + way * reach * self.dice.between(0.4, 1.0));
                    Shot { flight, seconds, at, velocity: Vec2::ZERO, height: 0.0, ..shot }
                }
                _ => {
                    let bounces = armed[Number::Bounces] as u8;
                    Shot { flight: Flight::Straight { pierce, bounces }, ..shot }
                }
            };
            self.shoot(shot);
        }
    }

    pub(super) fn shoot(&mut self, shot: Shot) {
        if self.stage.shots.len() < MOST_SHOTS {
            self.players[shot.blow.source.seat].tally.projectiles += 1;
            self.stage.shots.push(shot);
        }
    }

    pub(super) fn advance_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.stage.shots);
        shots.retain_mut(|shot| {
            shot.age += DT;
            if shot.owner.is_none() {
                return self.advance_hostile(shot);
            }
            let goes_on = self.advance_shot(shot);
            if !goes_on && shot.blow.direct {
                let Source { seat, slot } = shot.blow.source;
                self.trigger(
                    seat,
                    Trigger::Landing,
                    1.0,
                    Occasion { slot, ..Occasion::at(shot.at) },
                );
            }
            goes_on
        });
        shots.append(&mut self.stage.shots);
        self.stage.shots = shots;
    }

    /// Whether the shot goes on.
    fn advance_shot(&mut self, shot: &mut Shot) -> bool {
        let holder = self.players[shot.blow.source.seat].at;
        shot.at += shot.velocity * DT;
        match shot.flight {
            Flight::Straight { pierce, bounces } => self.fly_straight(shot, pierce, bounces),
            Flight::Boomerang { returning } => self.fly_and_return(shot, returning, holder),
            Flight::Lob { burst, digs } => self.fly_high(shot, burst, digs),
            Flight::Orbit { angle, distance, speed } => {
                let angle = (angle + speed / distance.max(0.5) * DT) % TAU;
                // It swings out from the hand, and back in at the end.
                let swing = (shot.age.min(shot.seconds - shot.age) * 5.0).clamp(0.2, 1.0);
                shot.at = holder + Vec2::from_angle(angle) * distance * swing;
                shot.velocity = Vec2::from_angle(angle).perp() * speed;
                shot.flight = Flight::Orbit { angle, distance, speed };
                self.forget_on_the_beat(shot);
                self.touch(shot, usize::MAX, holder);
                shot.age < shot.seconds
            }
            Flight::Trap { hits_left } => {
                self.forget_on_the_beat(shot);
                let hits = self.touch(shot, TRAP_HITS_PER_TICK.min(hits_left.into()), shot.at);
                shot.flight = Flight::Trap { hits_left: hits_left - hits };
                hits < hits_left && shot.age < shot.seconds
            }
        }
    }

    fn fly_straight(&mut self, shot: &mut Shot, pierce: u16, bounces: u8) -> bool {
        let hits = self.touch(shot, usize::from(pierce) + 1, shot.was - shot.velocity);
        if hits <= pierce {
            shot.flight = Flight::Straight { pierce: pierce - hits, bounces };
            return shot.age < shot.seconds && self.lets_shots_by(shot.at);
        }
        let Some(bounces) = bounces.checked_sub(1) else { return false };
        let fresh = |enemy: &Enemy| !shot.struck.contains(&enemy.uid);
        let Some(next) = self.nearest_enemy(shot.at, BOUNCE_REACH, fresh) else { return false };
        let speed = shot.velocity.length();
        shot.velocity = heading(shot.at, self.stage.enemies[next].at) * speed;
        shot.seconds = shot.age + BOUNCE_REACH / speed;
        shot.flight = Flight::Straight { pierce: 0, bounces };
        true
    }

    fn fly_and_return(&mut self, shot: &mut Shot, returning: bool, holder: Vec2) -> bool {
        self.touch(shot, usize::MAX, shot.was - shot.velocity);
        let (way, distance) = toward(shot.at, holder);
        if returning {
            // It gathers speed, so that nobody outruns it.
            shot.velocity = way * (shot.velocity.length() + 6.0 * DT);
            return distance > shot.velocity.length() * DT + 0.3;
        }
        if shot.age >= shot.seconds {
            shot.flight = Flight::Boomerang { returning: true };
            shot.struck.clear();
        }
        true
    }

    fn fly_high(&mut self, shot: &mut Shot, burst: f32, digs: u8) -> bool {
        let along = (shot.age / shot.seconds).min(1.0);
        shot.height = FLYING_HEIGHT * (1.0 - along) + LOB_HEIGHT * 4.0 * along * (1.0 - along);
        if along < 1.0 {
            return true;
        }
        shot.at -= shot.velocity * (shot.age - shot.seconds);
        self.strike(shot.at, Shape::Circle { radius: burst }, StrikeLook::Blast, &shot.blow);
        if digs > 0 {
            // Rock yields over less ground than flesh does, or caves would soon be plains.
            self.blast_walls(shot.blow.source.seat, shot.at, (burst * 0.55).min(2.3), digs);
        }
        false
    }

    fn forget_on_the_beat(&self, shot: &mut Shot) {
        if self.stage.tick.is_multiple_of(BEAT) {
            shot.struck.clear();
        }
    }

    /// Hits up to `most` of the enemies that the shot touches, and says how many.
    fn touch(&mut self, shot: &mut Shot, most: usize, from: Vec2) -> u16 {
        let mut hits = 0;
        for index in self.enemies_in(shot.at, Shape::Circle { radius: shot.radius }) {
            let uid = self.stage.enemies[index].uid;
            if usize::from(hits) < most && !shot.struck.contains(&uid) {
                shot.struck.push(uid);
                self.hit(index, &shot.blow, from);
                hits += 1;
            }
        }
        hits
    }

    fn advance_hostile(&mut self, shot: &mut Shot) -> bool {
        shot.at += shot.velocity * DT;
        let reach = shot.radius + self.data.tuning.player.radius;
        let victim = self.standing().find(|(_, player)| player.at.distance(shot.at) <= reach);
        if let Some((seat, _)) = victim {
            self.hurt(seat, shot.blow.damage);
            return false;
        }
        shot.age < shot.seconds && self.lets_shots_by(shot.at)
    }

    fn lets_shots_by(&self, at: Vec2) -> bool {
        self.stage.map.is_open(cell_of(at))
    }
}
