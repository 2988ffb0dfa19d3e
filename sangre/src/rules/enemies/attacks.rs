//! Enemies' announced attacks.

use super::{weapons::fanned, *};

const SHOT_RADIUS: f32 = 0.18;
const SHOT_REACH: f32 = 12.0;
/// Cells of path from the players at which a champion rises.
const AMBUSH: (u8, u8) = (5, 8);
/// Likewise, the marked elite's next lair.
const LAIR: (u8, u8) = (26, 40);

impl Expedition {
    /// Starts winding up the next move that suits, in the order of the data.
    pub(super) fn begin_move(
        &mut self,
        index: usize,
        kind: &EnemyKind,
        prey: Vec2,
        pressure: &Pressure,
    ) -> bool {
        let enemy = &self.stage.enemies[index];
        if kind.moves.is_empty() || enemy.drive.rest > 0.0 {
            return false;
        }
        let (uid, at) = (enemy.uid, enemy.at);
        let (way, distance) = toward(at, prey);
        let turns = (0..kind.moves.len())
            .map(|turn| (turn + usize::from(enemy.drive.next_move)) % kind.moves.len());
        let mut suitable = turns.filter(|&turn| {
            let step = &kind.moves[turn];
            let needs_a_view = matches!(step.does, Attack::Charge { .. } | Attack::Volley { .. });
            step.phase <= enemy.phase
                && distance <= step.within
                && (!needs_a_view || self.stage.map.sees(at, prey))
        });
        let Some(turn) = suitable.next() else { return false };
        let enemy = &mut self.stage.enemies[index];
        enemy.doing = Doing::WindingUp { index: turn as u8, done: 0.0 };
        (enemy.drive.heading, enemy.drive.next_move) = (way, (turn + 1) as u8);
        let step = &kind.moves[turn];
        let damage = kind.damage * step.power * pressure.damage;
        let hazards = self.announce(step, kind, at, prey, damage);
        let enemy = &mut self.stage.enemies[index];
        if matches!(step.does, Attack::Blink { .. } | Attack::Burrow { .. }) {
            enemy.drive.destination = hazards.first().map(|hazard| hazard.at);
        }
        if let Attack::Burrow { .. } = step.does {
            (enemy.doing, enemy.drive.rest) = (Doing::Sinking { done: 0.0 }, step.rest);
        }
        self.stage
            .hazards
            .extend(hazards.into_iter().map(|hazard| Hazard { maker: Some(uid), ..hazard }));
        self.events.push(Event::EnemyWindsUp { uid, at });
        true
    }

    fn announce(
        &mut self,
        step: &Move,
        kind: &EnemyKind,
        at: Vec2,
        prey: Vec2,
        damage: f32,
    ) -> Vec<Hazard> {
        let (way, harm) = (heading(at, prey), Harm::Players(damage));
        let one = |at, shape, look, harm| vec![Hazard::new(at, shape, look, step.warning, harm)];
        let blow = |shape| one(at, shape, HazardLook::Blow, harm);
        let fan = |radius, degrees: f32| Shape::Fan {
            way,
            radius,
            half_angle: degrees.to_radians() / 2.0,
        };
        let path = |way, length, half_width| {
            let lane = Shape::Lane { way, length, half_width };
            Hazard::new(at, lane, HazardLook::Path, step.warning, Harm::None)
        };
        match step.does {
            Attack::Slam { radius } => blow(Shape::Circle { radius }),
            Attack::Quake { inner, outer } => blow(Shape::Ring { inner, outer }),
            Attack::Cleave { radius, degrees } => blow(fan(radius, degrees)),
            Attack::Gust { radius, degrees, push } => {
                one(at, fan(radius, degrees), HazardLook::Blow, Harm::Blows(damage, push))
            }
            Attack::Spit { ref enemy, count, radius } => {
                let blows = self.rain(count, radius, HazardLook::Blow, step.warning, harm);
                let landing = |blow: &Hazard| Hazard {
                    look: HazardLook::Grave,
                    harm: Harm::Raises(Some(enemy.id()), 1),
                    ..blow.clone()
                };
                blows.iter().flat_map(|blow| [blow.clone(), landing(blow)]).collect()
            }
            Attack::Spokes { count, length, half_width } => weapons::all_round(way, count)
                .flat_map(|way| blow(Shape::Lane { way, length, half_width }))
                .collect(),
            Attack::Explode { radius } => {
                one(at, Shape::Circle { radius }, HazardLook::Explosion, Harm::Everyone(damage))
            }
            Attack::Burrow { radius } => {
                one(prey, Shape::Circle { radius }, HazardLook::Blow, harm)
            }
            Attack::Blink { distance } => {
                let to = self.stage.map.floor_near(prey + self.dice.way() * distance);
                one(to, Shape::Circle { radius: kind.radius + 0.2 }, HazardLook::Path, Harm::None)
            }
            Attack::Charm { radius, degrees, seconds } => {
                one(at, fan(radius, degrees), HazardLook::Charm, Harm::Charms(seconds))
            }
            Attack::Charge { length, .. } => vec![path(way, length, kind.radius)],
            Attack::Volley { count, degrees, .. } => fanned(way, count, degrees.to_radians())
                .map(|way| path(way, step.within, SHOT_RADIUS))
                .collect(),
            Attack::Rain { count, radius, look } => {
                self.rain(count, radius, look, step.warning, harm)
            }
            Attack::Raise { ref enemy, count } => weapons::all_round(way, count)
                .map(|way| self.stage.map.floor_near(at + way * (kind.radius + 2.0)))
                .map(|at| {
                    let (grave, dead) =
                        (Shape::Circle { radius: 0.6 }, Harm::Raises(Some(enemy.id()), 1));
                    Hazard::new(at, grave, HazardLook::Grave, step.warning, dead)
                })
                .collect(),
        }
    }

    /// One thing falls on each player, and the rest around them, one after another.
    fn rain(
        &mut self,
        count: u8,
        radius: f32,
        look: HazardLook,
        warning: f32,
        harm: Harm,
    ) -> Vec<Hazard> {
        let places: Vec<Vec2> = self.standing().map(|(_, player)| player.at).collect();
        let bones = places.into_iter().flat_map(|at| (0..count).map(move |turn| (at, turn)));
        bones
            .map(|(at, turn)| {
                let at = at
                    + self.dice.way() * if turn == 0 { 0.0 } else { self.dice.between(2.0, 5.5) };
                let warning = warning + 0.15 * f32::from(turn);
                Hazard::new(at, Shape::Circle { radius }, look, warning, harm)
            })
            .collect()
    }

    /// A tick of anything that an enemy does but chasing.
    pub(super) fn carry_on(&mut self, index: usize, data: &Data, pressure: &Pressure) {
        let enemy = &mut self.stage.enemies[index];
        let (kind, rise) = (&data.enemies[enemy.kind], data.tuning.horde.rise_seconds);
        enemy.drive.recoil = Vec2::ZERO;
        match &mut enemy.doing {
            Doing::Chasing => {}
            Doing::Rising { done } => {
                // One that comes out of a wall crawls to the floor meanwhile.
                enemy.at += enemy.drive.velocity * DT;
                if fill(done, rise) {
                    enemy.doing = Doing::Chasing;
                }
            }
            Doing::Sinking { done } => {
                if fill(done, rise) {
                    self.resurface(index);
                }
            }
            Doing::WindingUp { index: turn, done } => {
                let step = &kind.moves[usize::from(*turn)];
                enemy.facing = enemy.facing.rotate_towards(enemy.drive.heading, 12.0 * DT);
                if fill(done, step.warning) {
                    self.release(index, step, kind.damage * step.power * pressure.damage);
                }
            }
            Doing::Charging { speed, metres_left } => {
                let stride = *speed * DT;
                *metres_left -= stride;
                enemy.at =
                    self.stage.map.slide(enemy.at, enemy.drive.heading * stride, enemy.radius);
                if *metres_left <= 0.0 || enemy.at.distance(enemy.was) < stride / 2.0 {
                    enemy.doing = Doing::Chasing;
                }
                let step = &kind.moves[usize::from(enemy.drive.next_move) - 1];
                self.trample(index, kind.damage * step.power * pressure.damage);
            }
        }
    }

    fn trample(&mut self, index: usize, damage: f32) {
        let Enemy { at, radius, .. } = self.stage.enemies[index];
        for seat in self.seats() {
            if self.players[seat].at.distance(at) <= radius + self.data.tuning.player.radius {
                self.bite(index, seat, damage);
            }
        }
    }

    /// The end of a wind-up. Blows on an area land by their own hazard.
    fn release(&mut self, index: usize, step: &Move, damage: f32) {
        let fury = self.twisted(Twist::ChampionPace).max(0.1);
        let enemy = &mut self.stage.enemies[index];
        (enemy.doing, enemy.drive.velocity) = (Doing::Chasing, Vec2::ZERO);
        // Each phase of a boss is more restless than the last.
        let haste = match enemy.rank {
            Rank::Boss => fury * (1.0 + 0.25 * f32::from(enemy.phase)),
            Rank::Custodian | Rank::Guardian => fury,
            _ => 1.0,
        };
        enemy.drive.rest = step.rest / haste;
        let (at, way) = (enemy.at, enemy.drive.heading);
        match step.does {
            Attack::Charge { length, speed } => {
                enemy.doing = Doing::Charging { speed, metres_left: length };
            }
            Attack::Volley { count, degrees, speed, look } => {
                let blow = Blow { damage, ..Blow::default() };
                self.stage.shots.extend(fanned(way, count, degrees.to_radians()).map(|way| {
                    let shot = Shot::new(look, blow, at, way * speed, SHOT_REACH);
                    Shot { owner: None, radius: SHOT_RADIUS, ..shot }
                }));
                self.events.push(Event::EnemyShot { at });
            }
            Attack::Blink { .. } => {
                let to = enemy.drive.destination.take().unwrap_or(at);
                (enemy.at, enemy.was) = (to, to);
                self.events.push(Event::Teleported { from: at, to });
            }
            _ => {}
        }
    }

    /// The end of a sinking. A loot bug is gone; the others rise elsewhere.
    fn resurface(&mut self, index: usize) {
        let enemy = &mut self.stage.enemies[index];
        if enemy.rank == Rank::Bug {
            enemy.life = 0.0;
            return;
        }
        let (flees, destination) = (enemy.rank == Rank::Marked, enemy.drive.destination);
        let to = destination
            .filter(|_| !flees)
            .unwrap_or_else(|| self.floor_at_path(if flees { LAIR } else { AMBUSH }));
        let enemy = &mut self.stage.enemies[index];
        self.events.push(Event::Burrowed { from: enemy.at, to });
        (enemy.at, enemy.was, enemy.doing) = (to, to, Doing::Rising { done: 0.0 });
        enemy.statuses = Default::default();
        let Drive { gait, rest, next_move, .. } = enemy.drive;
        let rest = if flees { self.data.tuning.objectives.hunt_patience } else { rest };
        enemy.drive = Drive { gait, lurking: flees, rest, next_move, ..Drive::default() };
    }
}
