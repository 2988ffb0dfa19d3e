//! Those who fight beside a player.

use super::*;

/// How far an ally sees enemies, and how far from its player it goes after them.
const SIGHT: f32 = 6.0;
const LEASH: f32 = 7.0;
/// Left this far behind, a walking ally appears beside its player.
const LOST: f32 = 12.0;
const RADIUS: f32 = 0.3;
const SHOT_SPEED: f32 = 14.0;

impl Expedition {
    /// With `most` already about, the one with least time left starts its time again.
    pub(super) fn summon(&mut self, owner: Seat, kind: Id<AllyKind>, most: u8) {
        let seconds_left = self.data.allies[kind].seconds;
        let theirs = |ally: &Ally| (ally.owner, ally.kind) == (owner, kind);
        if self.stage.allies.iter().filter(|ally| theirs(ally)).count() >= most.into() {
            let allies = self.stage.allies.iter_mut().filter(|ally| theirs(ally));
            if let Some(oldest) = allies.min_by(|a, b| a.seconds_left.total_cmp(&b.seconds_left)) {
                oldest.seconds_left = seconds_left;
            }
            return;
        }
        let Player { at, facing, .. } = self.players[owner];
        let (uid, at) = (self.next_uid(), self.stage.map.floor_near(at + self.dice.way()));
        let since_attack = self.data.allies[kind].period;
        self.stage.allies.push(Ally {
            uid,
            kind,
            owner,
            at,
            was: at,
            facing,
            seconds_left,
            since_attack,
        });
        self.events.push(Event::Summoned { kind, at });
    }

    pub(super) fn advance_allies(&mut self) {
        let data = self.data.clone();
        let mut allies = std::mem::take(&mut self.stage.allies);
        allies.retain_mut(|ally| {
            ally.seconds_left -= DT;
            ally.since_attack += DT;
            self.advance_ally(ally, &data.allies[ally.kind]);
            ally.seconds_left > 0.0
        });
        self.stage.allies = allies;
    }

    fn advance_ally(&mut self, ally: &mut Ally, kind: &AllyKind) {
        let leader = self.players[ally.owner].at;
        let walks = kind.speed > 0.0;
        if walks && ally.at.distance(leader) > LOST {
            (ally.at, ally.was) = (leader, leader);
        }
        let in_bounds = |enemy: &Enemy| !walks || enemy.at.distance_squared(leader) < LEASH * LEASH;
        let foe = self.nearest_enemy(ally.at, SIGHT.max(kind.reach), in_bounds);
        // Each keeps its own station, so that they do not all stand on one spot.
        let station = Vec2::from_angle(ally.uid.0 as f32 * 2.4);
        let (goal, near_enough) = match foe.map(|index| &self.stage.enemies[index]) {
            Some(enemy) => (enemy.at, enemy.radius + kind.reach * 0.8),
            None => (leader + station * 1.5, 0.4),
        };
        let (way, distance) = toward(ally.at, goal);
        if distance > near_enough {
            let course = way + station * 0.3 * (distance - near_enough).min(1.0);
            ally.at = self.stage.map.slide(ally.at, course * kind.speed * DT, RADIUS);
        } else if foe.is_none() {
            return;
        } else if ally.since_attack >= kind.period {
            self.ally_attack(ally, kind, way);
        }
        ally.facing = (ally.facing + way * 0.5).normalize_or(way);
    }

    fn ally_attack(&mut self, ally: &mut Ally, kind: &AllyKind, way: Vec2) {
        let (seat, at) = (ally.owner, ally.at);
        let power = kind.power * self.players[seat].stats[Stat::AllyDamage];
        let blow = self.blow(Source { seat, slot: None }, power);
        ally.since_attack = 0.0;
        self.events.push(Event::Fired { seat, weapon: None, at, way });
        match kind.shot {
            Some(look) => self.shoot(Shot::new(look, blow, at, way * SHOT_SPEED, kind.reach)),
            None => {
                let cut = Shape::Fan { way, radius: kind.reach, half_angle: 1.0 };
                self.strike(at, cut, StrikeLook::Slash, &blow);
            }
        }
    }
}
