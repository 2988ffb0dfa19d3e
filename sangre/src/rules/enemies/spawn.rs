//! Putting enemies on the stage, and taking the dead off it.

use glam::Vec2;

use crate::{
    data::{Biome, Data, EliteTuning, EnemyKind, EnemyTuning, Gait, GroupTuning, Id, Mode},
    math::{Rng, SIDES, cell_of, centre_of, heading},
    rules::{World, combat::damage},
    state::{Activity, Affix, Enemy, EnemyAi, Event, Map, Players, Rank, RuleSet, Stage},
};

/// How many places are tried for a wall to come out of.
const WALL_TRIES: usize = 10;

/// The most enemies that there may be at once.
pub fn cap(players: &Players, data: &Data, rules: &RuleSet) -> usize {
    let usual =
        data.tuning.horde.cap as usize + usize::from(data.tuning.group.cap) * players.extra();
    rules.fixed_crowd.map_or(usual, usize::from)
}

/// So many enemies for one player, as many as the group gets.
pub fn count_for(players: &Players, count: u8, tuning: &GroupTuning) -> u8 {
    (f32::from(count) * players.scale(tuning.numbers)).round() as u8
}

/// A place on the floor at so many cells of path from the nearest player.
pub fn floor_at_path(stage: &Stage, rng: &mut Rng, (least, most): (u8, u8)) -> Vec2 {
    let cell =
        rng.pick(stage.flow.ring(least.into()..=most.into())).map(|index| stage.flow.cell(index));
    cell.map_or(stage.map.start, centre_of)
}

/// The place of one of the players who are up, at random.
pub fn at_some_player(players: &Players, map: &Map, rng: &mut Rng) -> Vec2 {
    let places: Vec<Vec2> = players.standing().map(|player| player.body.at).collect();
    rng.pick(&places).unwrap_or(map.start)
}

/// Some of one kind, or of the biome's horde, around a place.
pub fn group(world: &mut World, kind: Option<Id<EnemyKind>>, count: u8, at: Vec2) {
    let data = world.data;
    for _ in 0..count {
        let (stage, rng) = (&*world.stage, &mut *world.rng);
        let Some(kind) = kind.or_else(|| draw_kind(stage, data, world.rules, rng)) else { return };
        let mini = stage.number > 1 && rng.chance(data.tuning.horde.mini_chance);
        let near = at + rng.scatter(0.4 * f32::from(count).sqrt());
        let at =
            if stage.map.is_open(cell_of(near)) && stage.map.sees(at, near) { near } else { at };
        let wall =
            data.enemies[kind].from_walls.then(|| wall_face(stage, &data.mechanics.enemies, rng));
        let (at, outwards) = wall.flatten().unwrap_or((at, Vec2::ZERO));
        if let Some(risen) =
            enemy(world, kind, if mini { Rank::MiniElite } else { Rank::Horde }, at)
        {
            risen.ai.velocity = outwards / data.tuning.horde.rise_seconds;
        }
    }
}

/// The face of a wall near the players, and the step out of it.
fn wall_face(stage: &Stage, tuning: &EnemyTuning, rng: &mut Rng) -> Option<(Vec2, Vec2)> {
    (0..WALL_TRIES).find_map(|_| {
        let floor = floor_at_path(stage, rng, tuning.wall_path);
        let side = SIDES.into_iter().find(|&side| !stage.map.is_open(cell_of(floor) + side))?;
        let step = side.as_vec2() * 0.7;
        Some((floor + step, -step))
    })
}

fn draw_kind(stage: &Stage, data: &Data, rules: &RuleSet, rng: &mut Rng) -> Option<Id<EnemyKind>> {
    let waited = stage.seconds() * f32::from(stage.number);
    let biome = &data.biomes[horde_biome(stage.biome, data, rules, rng)];
    let ready = biome.horde.iter().filter(|spawn| spawn.after <= waited);
    rng.weighted(ready.map(|spawn| (spawn.enemy.id(), spawn.weight + spawn.deeper * rules.depth())))
}

/// The biome's elite.
pub fn elite(world: &mut World, at: Vec2) {
    enemy(world, world.biome().elite.id(), Rank::Elite, at);
}

/// At the cap a common enemy does not come, and a greater one replaces the farthest common one.
pub fn enemy<'w>(
    world: &'w mut World,
    kind: Id<EnemyKind>,
    rank: Rank,
    at: Vec2,
) -> Option<&'w mut Enemy> {
    let is_common = matches!(rank, Rank::Horde | Rank::MiniElite);
    if is_common && is_full(world) { None } else { needed_enemy(world, kind, rank, at) }
}

/// Like [`enemy`], for one that an objective needs: at the cap even a common one replaces another.
pub fn needed_enemy<'w>(
    world: &'w mut World,
    kind: Id<EnemyKind>,
    rank: Rank,
    at: Vec2,
) -> Option<&'w mut Enemy> {
    let replaced = if is_full(world) { Some(most_expendable(world.stage, rank)?) } else { None };
    let new = create(world, kind, rank, at);
    if rank >= Rank::Custodian {
        world.events.push(Event::Woke { uid: new.uid, rank, at });
    }
    let Stage { enemies, director, .. } = world.stage;
    let placed = match replaced {
        Some(index) => {
            enemies[index] = new;
            &mut enemies[index]
        }
        None => enemies.push_mut(new),
    };
    damage::ward(placed, director, world.data, world.events);
    Some(placed)
}

fn is_full(world: &World) -> bool {
    world.stage.enemies.len() >= cap(world.players, world.data, world.rules)
}

fn most_expendable(stage: &Stage, newcomer: Rank) -> Option<usize> {
    let lesser = stage.enemies.iter().enumerate().filter(|(_, enemy)| {
        let is_needed = enemy.is_brood() || enemy.ai.sabotages.is_some();
        (matches!(enemy.rank, Rank::Horde | Rank::MiniElite) && !is_needed)
            || (enemy.rank == Rank::Elite && newcomer > Rank::Elite)
    });
    let path = |enemy: &Enemy| stage.flow.distance(cell_of(enemy.at));
    lesser.max_by_key(|(_, enemy)| (enemy.rank < Rank::Altar, path(enemy))).map(|found| found.0)
}

fn create(world: &mut World, id: Id<EnemyKind>, rank: Rank, at: Vec2) -> Enemy {
    let data = world.data;
    let (kind, tuning) = (&data.enemies[id], &data.tuning);
    let affixes = match kind.deathless {
        true => Default::default(),
        false => draw_affixes(rank, &tuning.elites, world.rules, world.rng),
    };
    let life = world.pressure().life
        * match rank {
            Rank::MiniElite => kind.life * tuning.horde.mini_life,
            Rank::Marked => kind.life * tuning.objectives.hunt_life,
            Rank::Custodian => {
                data.enemies[world.biome().guardian.id()].life * tuning.elites.custodian_life
            }
            Rank::Bug | Rank::Horde | Rank::Altar | Rank::Elite | Rank::Guardian | Rank::Boss => {
                kind.life
            }
        };
    let lairs = if rank == Rank::Marked { tuning.objectives.hunt_lairs } else { 1 };
    let shielded = affixes[Affix::Shielded as usize];
    let facing = world.players.nearest(at).map_or(Vec2::Y, |prey| heading(at, prey.body.at));
    Enemy {
        uid: world.stage.next_uid(),
        kind: id,
        rank,
        at,
        was: at,
        facing: if kind.gait == Gait::Stands { Vec2::Y } else { facing },
        radius: kind.radius * rank.scale(),
        life,
        max_life: life,
        activity: Activity::Rising { done: 0.0 },
        affixes,
        shield: if shielded { life * tuning.elites.shield / f32::from(lairs) } else { 0.0 },
        ai: EnemyAi {
            gait: kind.gait,
            heading: facing,
            deathless: kind.deathless,
            ..EnemyAi::default()
        },
        ..Enemy::default()
    }
}

fn draw_affixes(
    rank: Rank,
    tuning: &EliteTuning,
    rules: &RuleSet,
    rng: &mut Rng,
) -> [bool; Affix::ALL.len()] {
    let dangerous = rules.danger_level >= tuning.double_from_danger;
    let count = match rank {
        Rank::Guardian => 1 + usize::from(dangerous || rules.stage >= tuning.double_from_stage),
        Rank::Elite | Rank::Marked => 1 + usize::from(dangerous),
        Rank::Custodian => 1,
        Rank::Bug | Rank::Horde | Rank::MiniElite | Rank::Altar | Rank::Boss => {
            return Default::default();
        }
    } + usize::from(rules.extra_affixes);
    let mut affixes = std::array::from_fn(|place| place < count);
    rng.shuffle(&mut affixes);
    affixes
}

/// The last enemy takes each dead one's place, so that the rest need not move.
pub fn remove_dead(enemies: &mut Vec<Enemy>) {
    for index in (0..enemies.len()).rev() {
        if enemies[index].life <= 0.0 {
            enemies.swap_remove(index);
        }
    }
}

/// The biome whose horde the next enemy is of. Deep in the endless mode, some are of the one before.
fn horde_biome(here: Id<Biome>, data: &Data, rules: &RuleSet, rng: &mut Rng) -> Id<Biome> {
    let (mixed, biomes) =
        (rules.mode == Mode::Endless && rules.stages_below > 0, data.biomes.rows().len());
    if mixed && rng.chance(data.modes.abyss.strays) {
        Id::at((here.index() + biomes - 1) % biomes)
    } else {
        here
    }
}
