//! How shots fly, and what they hit.

use std::f32::consts::TAU;

use super::{
    shots::{FALL_HEIGHT, FLYING_HEIGHT},
    *,
};

const TRAP_HITS_PER_TICK: usize = 3;
/// How far a spent shot looks for another enemy, and how far one flies off a wall.
const BOUNCE_REACH: f32 = 6.0;
const LOB_HEIGHT: f32 = 2.6;
/// A shot that seeks looks about on one tick in so many, this far.
const LOOK_TICKS: u32 = 3;
const SEEKING_REACH: f32 = 5.0;
/// The circle that a diver flies between dives: its radius, its radians a second, and the seconds.
const CIRCLING: (f32, f32) = (1.4, 3.2);
const DIVER_REST: f32 = 0.6;

impl Expedition {
    pub(super) fn advance_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.stage.shots);
        shots.retain_mut(|shot| {
            shot.age += DT;
            if shot.owner.is_none() {
                return self.advance_hostile(shot);
            }
            let goes_on = self.advance_shot(shot);
            if !goes_on {
                self.note_landing(&shot.blow, shot.at);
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
            Flight::Lob(burst) => self.come_down(shot, burst, |along| {
                FLYING_HEIGHT * (1.0 - along) + LOB_HEIGHT * 4.0 * along * (1.0 - along)
            }),
            Flight::Fall(burst) => {
                self.come_down(shot, burst, |along| FALL_HEIGHT * (1.0 - along * along))
            }
            Flight::Dive { .. } => {
                self.hunt(shot, holder);
                shot.age < shot.seconds
            }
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
            if !self.lets_shots_by(shot.at) {
                return self.ricochet(shot);
            }
            if shot.age < shot.seconds {
                self.seek(shot);
                return true;
            }
        }
        let Some(bounces) = bounces.checked_sub(1).filter(|_| !shot.struck.is_empty()) else {
            return false;
        };
        let Some(next) = self.fresh_enemy(shot, BOUNCE_REACH) else { return false };
        let speed = shot.velocity.length();
        shot.velocity = heading(shot.at, next) * speed;
        shot.seconds = shot.age + BOUNCE_REACH / speed;
        shot.flight = Flight::Straight { pierce: 0, bounces };
        true
    }

    /// The nearest enemy that the shot has not hit.
    fn fresh_enemy(&self, shot: &Shot, reach: f32) -> Option<Vec2> {
        let fresh = |enemy: &Enemy| !shot.struck.contains(&enemy.uid);
        self.nearest_enemy(shot.at, reach, fresh).map(|index| self.stage.enemies[index].at)
    }

    fn seek(&self, shot: &mut Shot) {
        if shot.homing > 0.0
            && self.stage.tick.is_multiple_of(LOOK_TICKS)
            && let Some(prey) = self.fresh_enemy(shot, SEEKING_REACH)
        {
            let turn = shot.homing * DT * LOOK_TICKS as f32;
            shot.velocity = shot.velocity.rotate_towards(heading(shot.at, prey), turn);
        }
    }

    /// Turns a shot back from the wall that it is in, if it has a ricochet left.
    fn ricochet(&self, shot: &mut Shot) -> bool {
        let Some(left) = shot.ricochets.checked_sub(1) else { return false };
        let across_x = !self.lets_shots_by(Vec2::new(shot.at.x, shot.was.y));
        let across_y = !self.lets_shots_by(Vec2::new(shot.was.x, shot.at.y));
        shot.velocity *= match (across_x, across_y) {
            (true, false) => Vec2::new(-1.0, 1.0),
            (false, true) => Vec2::new(1.0, -1.0),
            _ => Vec2::NEG_ONE,
        };
        (shot.at, shot.ricochets) = (shot.was, left);
        shot.seconds = shot.seconds.max(shot.age + BOUNCE_REACH / shot.velocity.length().max(1.0));
        shot.struck.clear();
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

    /// `height` takes the share of the flight that is over.
    fn come_down(&mut self, shot: &mut Shot, burst: Burst, height: fn(f32) -> f32) -> bool {
        let along = (shot.age / shot.seconds).min(1.0);
        shot.height = height(along);
        if along < 1.0 {
            return true;
        }
        shot.at -= shot.velocity * (shot.age - shot.seconds);
        self.burst(shot.at, burst, StrikeLook::Blast, &shot.blow);
        if shot.look.is_potion() {
            self.note_potion(shot.blow.source.seat, shot.element, shot.at);
        }
        false
    }

    /// A tick of circling the player, or of a dive.
    fn hunt(&mut self, shot: &mut Shot, holder: Vec2) {
        let Flight::Dive { angle, mut prey, mut rest, reach, speed, hits } = shot.flight else {
            return;
        };
        count_down(&mut rest);
        if rest <= 0.0 && self.stage.tick.is_multiple_of(LOOK_TICKS) {
            let leashed = |enemy: &Enemy| enemy.at.distance_squared(holder) <= reach * reach;
            let found = self.nearest_enemy(shot.at, reach, leashed);
            prey = found.map(|index| self.stage.enemies[index].at);
        }
        if prey.is_some() && self.touch(shot, hits.into(), shot.was - shot.velocity) > 0 {
            (prey, rest) = (None, DIVER_REST);
            shot.struck.clear();
        }
        let angle = (angle + CIRCLING.1 * DT) % TAU;
        let goal = prey.unwrap_or(holder + Vec2::from_angle(angle) * CIRCLING.0);
        let wanted = ((goal - shot.at) / DT).clamp_length_max(speed);
        shot.velocity = shot.velocity.lerp(wanted, if prey.is_some() { 0.5 } else { 0.25 });
        let height = FLYING_HEIGHT * if prey.is_some() { 1.0 } else { 2.4 };
        shot.height += (height - shot.height) * 0.2;
        shot.flight = Flight::Dive { angle, prey, rest, reach, speed, hits };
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
