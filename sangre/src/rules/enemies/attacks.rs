//! Enemies' announced attacks, and all else that they do besides chasing.

use glam::Vec2;

use super::{ai, spawn};
use crate::{
    data::{Attack, Data, EnemyKind, EnemyMove, EnemyTuning, HazardLook},
    math::{DT, Rng, Shape, all_round, fanned, fill, heading, toward},
    rules::{World, pressure::Pressure},
    state::{
        Activity, Blow, Enemy, EnemyAi, Event, Harm, Hazard, Map, Players, Rank, RuleSet, Shot,
        Stage,
    },
};

/// Starts winding up the next move that suits, in the order of the data. Says whether one did.
pub fn begin(
    world: &mut World,
    index: usize,
    kind: &EnemyKind,
    prey: Vec2,
    pressure: &Pressure,
) -> bool {
    let Some(turn) = next_move(&world.stage.enemies[index], kind, prey, &world.stage.map) else {
        return false;
    };
    let (Enemy { uid, at, .. }, step) = (&world.stage.enemies[index], &kind.moves[turn]);
    let (uid, at) = (*uid, *at);
    let warnings =
        announce(world, step, kind, at, prey, kind.damage * step.power * pressure.damage);
    let enemy = &mut world.stage.enemies[index];
    enemy.activity = Activity::WindingUp { index: turn as u8, done: 0.0 };
    (enemy.ai.heading, enemy.ai.next_move) = (heading(at, prey), (turn + 1) as u8);
    if matches!(step.does, Attack::Blink { .. } | Attack::Burrow { .. }) {
        enemy.ai.destination = warnings.first().map(|hazard| hazard.at);
    }
    if let Attack::Burrow { .. } = step.does {
        (enemy.activity, enemy.ai.rest) = (Activity::Sinking { done: 0.0 }, step.rest);
    }
    world
        .stage
        .hazards
        .extend(warnings.into_iter().map(|hazard| Hazard { maker: Some(uid), ..hazard }));
    world.events.push(Event::EnemyWindsUp { uid, at });
    true
}

/// A place in [`EnemyKind::moves`].
#[inline]
fn next_move(enemy: &Enemy, kind: &EnemyKind, prey: Vec2, map: &Map) -> Option<usize> {
    if kind.moves.is_empty() || enemy.ai.rest > 0.0 {
        return None;
    }
    let (_, distance) = toward(enemy.at, prey);
    let mut turns = (0..kind.moves.len())
        .map(|turn| (turn + usize::from(enemy.ai.next_move)) % kind.moves.len());
    turns.find(|&turn| {
        let step = &kind.moves[turn];
        let needs_a_view = matches!(step.does, Attack::Charge { .. } | Attack::Volley { .. });
        step.phase <= enemy.phase
            && distance <= step.within
            && (!needs_a_view || map.sees(enemy.at, prey))
    })
}

/// The hazards that show a move on the floor. Most of them deal its damage too.
fn announce(
    world: &mut World,
    step: &EnemyMove,
    kind: &EnemyKind,
    at: Vec2,
    prey: Vec2,
    damage: f32,
) -> Vec<Hazard> {
    let (map, tuning) = (&world.stage.map, &world.data.mechanics.enemies);
    let (way, harm) = (heading(at, prey), Harm::Players(damage));
    let hazard = |at, shape, look, harm| Hazard::new(at, shape, look, step.warning, harm);
    let blow = |shape| hazard(at, shape, HazardLook::Blow, harm);
    let circle = |radius| Shape::Circle { radius };
    let fan =
        |radius, degrees: f32| Shape::Fan { way, radius, half_angle: degrees.to_radians() / 2.0 };
    let path = |way, length, half_width| {
        hazard(at, Shape::Lane { way, length, half_width }, HazardLook::Path, Harm::None)
    };
    match step.does {
        Attack::Slam { radius } => vec![blow(circle(radius))],
        Attack::Quake { inner, outer } => vec![blow(Shape::Ring { inner, outer })],
        Attack::Cleave { radius, degrees } => vec![blow(fan(radius, degrees))],
        Attack::Gust { radius, degrees, push } => {
            vec![hazard(at, fan(radius, degrees), HazardLook::Blow, Harm::Blows(damage, push))]
        }
        Attack::Spokes { count, length, half_width } => {
            all_round(way, count).map(|way| blow(Shape::Lane { way, length, half_width })).collect()
        }
        Attack::Explode { radius } => {
            vec![hazard(at, circle(radius), HazardLook::Explosion, Harm::Everyone(damage))]
        }
        Attack::Burrow { radius } => vec![hazard(prey, circle(radius), HazardLook::Blow, harm)],
        Attack::Blink { distance } => {
            let to = map.floor_near(prey + world.rng.way() * distance);
            vec![hazard(to, circle(kind.radius + 0.2), HazardLook::Path, Harm::None)]
        }
        Attack::Charm { radius, degrees, seconds } => {
            vec![hazard(at, fan(radius, degrees), HazardLook::Charm, Harm::Charms(seconds))]
        }
        Attack::Charge { length, .. } => vec![path(way, length, kind.radius)],
        Attack::Volley { count, degrees, .. } => fanned(way, count, degrees.to_radians())
            .map(|way| path(way, step.within, tuning.shot_radius))
            .collect(),
        Attack::Rain { count, radius, look } => {
            rain(&hazard(at, circle(radius), look, harm), count, world.players, tuning, world.rng)
        }
        Attack::Spit { ref enemy, count, radius } => {
            let (look, harm) = (HazardLook::Grave, Harm::Raises(Some(enemy.id()), 1));
            let blows = rain(&blow(circle(radius)), count, world.players, tuning, world.rng);
            blows
                .into_iter()
                .flat_map(|blow| [blow.clone(), Hazard { look, harm, ..blow }])
                .collect()
        }
        Attack::Raise { ref enemy, count } => all_round(way, count)
            .map(|way| map.floor_near(at + way * (kind.radius + 2.0)))
            .map(|at| hazard(at, circle(0.6), HazardLook::Grave, Harm::Raises(Some(enemy.id()), 1)))
            .collect(),
    }
}

/// Copies of a hazard: one on each player, and the rest around them, one after another.
fn rain(
    model: &Hazard,
    count: u8,
    players: &Players,
    tuning: &EnemyTuning,
    rng: &mut Rng,
) -> Vec<Hazard> {
    let turns = players.standing().flat_map(|player| (0..count).map(|turn| (player.body.at, turn)));
    let falling = turns.map(|(at, turn)| {
        let at = at + rng.way() * if turn == 0 { 0.0 } else { rng.within(tuning.rain_distance) };
        Hazard {
            at,
            warning: model.warning + tuning.rain_interval * f32::from(turn),
            ..model.clone()
        }
    });
    falling.collect()
}

/// A tick of rising, sinking, winding up or charging.
pub fn tick(world: &mut World, index: usize, pressure: &Pressure) {
    let (data, enemy) = (world.data, &mut world.stage.enemies[index]);
    let (kind, rise) = (&data.enemies[enemy.kind], data.tuning.horde.rise_seconds);
    enemy.ai.recoil = Vec2::ZERO;
    match &mut enemy.activity {
        Activity::Chasing => {}
        Activity::Rising { done } => {
            // One that comes out of a wall crawls to the floor meanwhile.
            enemy.at += enemy.ai.velocity * DT;
            if fill(done, rise) {
                enemy.activity = Activity::Chasing;
            }
        }
        Activity::Sinking { done } => {
            if fill(done, rise) {
                resurface(world.stage, index, data, world.rng, world.events);
            }
        }
        Activity::WindingUp { index: turn, done } => {
            let step = &kind.moves[usize::from(*turn)];
            enemy.facing = enemy.facing.rotate_towards(enemy.ai.heading, 12.0 * DT);
            if fill(done, step.warning) {
                enemy.ai.rest =
                    step.rest / attack_rate(enemy, &data.mechanics.enemies, world.rules);
                let damage = kind.damage * step.power * pressure.damage;
                release(enemy, &step.does, damage, &mut world.stage.shots, data, world.events);
            }
        }
        Activity::Charging { speed, metres_left } => {
            let stride = *speed * DT;
            *metres_left -= stride;
            enemy.at = world.stage.map.slide(enemy.at, enemy.ai.heading * stride, enemy.radius);
            if *metres_left <= 0.0 || enemy.at.distance(enemy.was) < stride / 2.0 {
                enemy.activity = Activity::Chasing;
            }
            let step = &kind.moves[usize::from(enemy.ai.next_move) - 1];
            for seat in world.players.within(enemy.at, enemy.radius + data.tuning.player.radius) {
                ai::bite(world, index, seat, kind.damage * step.power * pressure.damage);
            }
        }
    }
}

/// What divides its rest between moves.
fn attack_rate(enemy: &Enemy, tuning: &EnemyTuning, rules: &RuleSet) -> f32 {
    match enemy.rank {
        Rank::Boss => {
            rules.champion_pace * (1.0 + tuning.boss_rate_per_phase * f32::from(enemy.phase))
        }
        Rank::Custodian | Rank::Guardian => rules.champion_pace,
        Rank::Bug | Rank::Horde | Rank::MiniElite | Rank::Altar | Rank::Elite | Rank::Marked => 1.0,
    }
}

/// The end of a wind-up.
fn release(
    enemy: &mut Enemy,
    attack: &Attack,
    damage: f32,
    shots: &mut Vec<Shot>,
    data: &Data,
    events: &mut Vec<Event>,
) {
    (enemy.activity, enemy.ai.velocity) = (Activity::Chasing, Vec2::ZERO);
    let (at, tuning) = (enemy.at, &data.mechanics.enemies);
    match *attack {
        Attack::Charge { length, speed } => {
            enemy.activity = Activity::Charging { speed, metres_left: length }
        }
        Attack::Volley { count, degrees, speed, look } => {
            let (kind, blow) = (data.shot(look), Blow { damage, ..Blow::default() });
            shots.extend(fanned(enemy.ai.heading, count, degrees.to_radians()).map(|way| {
                let shot = Shot::new(kind, blow, at, way * speed, tuning.shot_reach);
                Shot { owner: None, shooter: Some(enemy.kind), radius: tuning.shot_radius, ..shot }
            }));
            events.push(Event::EnemyShot { at });
        }
        Attack::Blink { .. } => {
            let to = enemy.ai.destination.take().unwrap_or(at);
            (enemy.at, enemy.was) = (to, to);
            events.push(Event::Teleported { from: at, to });
        }
        // These land by the hazards that announced them.
        Attack::Slam { .. }
        | Attack::Cleave { .. }
        | Attack::Quake { .. }
        | Attack::Rain { .. }
        | Attack::Spokes { .. }
        | Attack::Explode { .. }
        | Attack::Burrow { .. }
        | Attack::Charm { .. }
        | Attack::Gust { .. }
        | Attack::Spit { .. }
        | Attack::Raise { .. } => {}
    }
}

/// The end of a sinking. A loot bug is gone; the others rise elsewhere.
fn resurface(stage: &mut Stage, index: usize, data: &Data, rng: &mut Rng, events: &mut Vec<Event>) {
    let Enemy { rank, ai: EnemyAi { destination, gait, rest, next_move, .. }, .. } =
        stage.enemies[index];
    if rank == Rank::Bug {
        stage.enemies[index].life = 0.0;
        return;
    }
    let (flees, tuning) = (rank == Rank::Marked, &data.mechanics.enemies);
    let path = if flees { tuning.lair_path } else { tuning.ambush_path };
    let to =
        destination.filter(|_| !flees).unwrap_or_else(|| spawn::floor_at_path(stage, rng, path));
    let enemy = &mut stage.enemies[index];
    events.push(Event::Burrowed { from: enemy.at, to });
    (enemy.at, enemy.was, enemy.activity) = (to, to, Activity::Rising { done: 0.0 });
    enemy.statuses = Default::default();
    let rest = if flees { data.tuning.objectives.hunt_patience } else { rest };
    enemy.ai = EnemyAi { gait, lurking: flees, rest, next_move, ..EnemyAi::default() };
}
