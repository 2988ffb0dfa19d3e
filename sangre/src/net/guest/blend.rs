//! The stage at a moment between two snapshots.

use glam::Vec2;

use crate::{
    math::DT,
    net::snapshot::{DecodedSnapshot, Keyed},
    state::{Activity, Enemy, Expedition, Shot},
};

/// Nothing moves so many metres in a tick: what seems to has been put there.
const FASTEST: f32 = 1.2;
/// A shot that is within so many metres of where its course led is the same shot.
const SAME_SHOT: f32 = 0.8;

pub struct Span<'a> {
    from: &'a DecodedSnapshot,
    to: &'a DecodedSnapshot,
    ticks: f32,
    /// The ticks since `from`, now and a step ago.
    now: f32,
    before: f32,
}

impl<'a> Span<'a> {
    /// `clock` is the stage's tick to show, and `advance` how much it has just gone on by.
    pub fn new(
        from: &'a DecodedSnapshot,
        to: &'a DecodedSnapshot,
        clock: f32,
        advance: f32,
    ) -> Self {
        let (ticks, now) =
            ((to.tick - from.tick).max(1) as f32, (clock - from.tick as f32).max(0.0));
        Self { from, to, ticks, now, before: now - advance }
    }

    pub fn still(frame: &'a DecodedSnapshot) -> Self {
        Self::new(frame, frame, frame.tick as f32, 0.0)
    }

    pub fn pose(&self, mirror: &mut Expedition) {
        let (from, to, seconds) = (self.from, self.to, self.now * DT);
        from.status.apply(mirror);
        let statuses = from.status.players.iter().zip(&to.status.players);
        for (player, (old, new)) in mirror.players.iter_mut().zip(statuses) {
            old.apply(player);
            (player.body.was, player.body.at) = self.path(old.body.at, new.body.at);
            player.body.velocity = old.body.velocity.lerp(new.body.velocity, self.share());
            player.body.facing = self.turn(player.body.facing, new.body.facing);
        }
        let stage = &mut mirror.stage;
        stage.tick = from.tick + self.now as u32;
        if let (Some(bell), Some(new)) = (&mut stage.bell, &to.status.bell) {
            (bell.at, bell.descent) =
                (self.path(bell.at, new.at).1, self.mix(bell.descent, new.descent));
            bell.leaving = self.mix(bell.leaving, new.leaving);
        }
        blend(&mut stage.enemies, &from.enemies, &to.enemies, |it, new| self.enemy(it, new));
        blend(&mut stage.allies, &from.allies, &to.allies, |it, new| {
            (it.was, it.at) = self.path(it.at, new.at);
            it.facing = self.turn(it.facing, new.facing);
            let since_next = new.since_attack - (self.ticks - self.now) * DT;
            it.since_attack =
                if since_next >= 0.0 { since_next } else { it.since_attack + seconds };
        });
        blend(&mut stage.pickups, &from.pickups, &to.pickups, |it, new| {
            (it.was, it.at) = self.path(it.at, new.at);
            it.age += seconds;
        });
        blend(&mut stage.sites, &from.sites, &to.sites, |it, new| {
            (it.was, it.at) = self.path(it.at, new.at);
            it.progress = self.mix(it.progress, new.progress);
        });
        blend(&mut stage.pools, &from.pools, &to.pools, |it, _| it.age += seconds);
        blend(&mut stage.flares, &from.flares, &to.flares, |it, _| it.age += seconds);
        blend(&mut stage.hazards, &from.hazards, &to.hazards, |it, _| it.age += seconds);
        stage.hazards.retain(|hazard| hazard.age <= hazard.warning + DT);
        self.shots(&mut stage.shots);
    }

    fn enemy(&self, enemy: &mut Enemy, new: &Enemy) {
        let tick = self.from.tick + self.now as u32;
        (enemy.was, enemy.at) = self.path(enemy.at, new.at);
        enemy.facing = self.turn(enemy.facing, new.facing);
        if new.hit_tick <= tick {
            (enemy.hit_tick, enemy.life) = (new.hit_tick, new.life.min(enemy.max_life));
        }
        if new.bite_tick <= tick {
            enemy.bite_tick = new.bite_tick;
        }
        match (&mut enemy.activity, new.activity) {
            (Activity::Rising { done }, Activity::Rising { done: later })
            | (Activity::Sinking { done }, Activity::Sinking { done: later })
            | (Activity::WindingUp { done, .. }, Activity::WindingUp { done: later, .. }) => {
                *done = self.mix(*done, later);
            }
            (Activity::Rising { done } | Activity::WindingUp { done, .. }, _) => {
                *done = self.mix(*done, 1.0)
            }
            _ => {}
        }
    }

    /// Shots are too quick to wait for: one that is in only one snapshot flies on its course, from
    /// the tick of its birth or for half the time to the next.
    fn shots(&self, shots: &mut Vec<Shot>) {
        let fly = |shot: &Shot, from_ticks: f32| Shot {
            at: shot.at + shot.velocity * (self.now - from_ticks) * DT,
            was: shot.at + shot.velocity * (self.before - from_ticks) * DT,
            age: shot.age + (self.now - from_ticks) * DT,
            ..shot.clone()
        };
        shots.clear();
        for (key, old) in &self.from.shots {
            let is_on_course = |new: &&Shot| {
                let course = old.velocity.midpoint(new.velocity) * self.ticks * DT;
                new.at.distance(old.at + course) <= SAME_SHOT + course.length() / 2.0
            };
            match find(&self.to.shots, *key) {
                Some(new) if is_on_course(&new) => {
                    let ((was, at), height) =
                        (self.path(old.at, new.at), self.mix(old.height, new.height));
                    let velocity = old.velocity.lerp(new.velocity, self.share());
                    shots.push(Shot { at, was, height, velocity, ..fly(old, 0.0) });
                }
                None if self.share() > 0.5 => {}
                _ => shots.push(fly(old, 0.0)),
            }
        }
        let born = self.to.shots.iter().filter(|new| find(&self.from.shots, new.0).is_none());
        shots.extend(born.map(|new| fly(&new.1, self.ticks)).filter(|shot| shot.age >= 0.0));
    }

    fn share(&self) -> f32 {
        (self.now / self.ticks).min(1.0)
    }

    fn mix(&self, old: f32, new: f32) -> f32 {
        old + (new - old) * self.share()
    }

    fn turn(&self, old: Vec2, new: Vec2) -> Vec2 {
        old.lerp(new, self.share()).normalize_or(old)
    }

    /// Where something was a step ago, and where it is.
    fn path(&self, old: Vec2, new: Vec2) -> (Vec2, Vec2) {
        match old.distance(new) <= FASTEST * self.ticks {
            true => (old.lerp(new, self.before / self.ticks), old.lerp(new, self.share())),
            false => (old, old),
        }
    }
}

fn find<T>(entities: &Keyed<T>, key: u16) -> Option<&T> {
    entities.binary_search_by_key(&key, |entity| entity.0).ok().map(|place| &entities[place].1)
}

/// Each thing of `from`, moved towards what it is in `to`; or towards itself, if it is gone.
fn blend<T: Clone>(into: &mut Vec<T>, from: &Keyed<T>, to: &Keyed<T>, mix: impl Fn(&mut T, &T)) {
    into.clear();
    into.extend(from.iter().map(|(key, old)| {
        let mut entity = old.clone();
        mix(&mut entity, find(to, *key).unwrap_or(old));
        entity
    }));
}
