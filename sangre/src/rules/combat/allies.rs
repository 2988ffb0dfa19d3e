//! Those who fight beside a player: recruits, constructions and familiars.

use glam::Vec2;

use super::{
    actions, damage,
    launch::{self, Guidance, Launch, Trajectory},
    strike::{self, Strike},
    targeting,
};
use crate::{
    data::{AllyAttack, AllyKind, AllyTuning, Data, Id, Number, Slot, Stat},
    math::{DT, Rng, Shape, cell_of, centre_of, heading, ticks, toward},
    rules::{World, player::dig},
    state::{
        Ally, Armed, Blow, Bond, Burst, Cause, Enemy, Event, Map, Player, Seat, Source, Stage,
        StrikeLook,
    },
};

/// An ally looks for an enemy on one tick in so many.
const LOOK_TICKS: u32 = 4;
const RADIUS: f32 = 0.3;

/// With `most` already about, the one with least time left starts again.
pub fn summon(world: &mut World, owner: Seat, kind: Id<AllyKind>, most: u8, at: Vec2) {
    let player = &world.players[owner];
    let seconds_left = world.data.allies[kind].seconds * (1.0 + player.stats[Stat::Duration]);
    let ally = Ally { seconds_left, ..new_ally(player, kind, at, world.data) };
    add(world.stage, ally, most, world.data, world.rng, world.events);
}

pub fn summon_for_weapon(world: &mut World, source: Source) {
    let (data, player, Some(slot)) = (world.data, &world.players[source.seat], source.slot) else {
        return;
    };
    let held = &player.build.weapons[usize::from(slot)];
    let Some(link) = &data.weapons[held.id].ally else { return };
    let (bond, seconds_left) = (Bond::Weapon(slot), held.armed[Number::Seconds]);
    let ally = Ally { bond, seconds_left, ..new_ally(player, link.id(), player.body.at, data) };
    add(world.stage, ally, data.mechanics.allies.most_of_a_weapon, data, world.rng, world.events);
}

fn new_ally(owner: &Player, kind: Id<AllyKind>, at: Vec2, data: &Data) -> Ally {
    let (facing, since_attack) = (owner.body.facing, data.allies[kind].period);
    Ally { kind, owner: owner.seat, at, was: at, facing, since_attack, ..Ally::default() }
}

fn add(
    stage: &mut Stage,
    ally: Ally,
    most: u8,
    data: &Data,
    rng: &mut Rng,
    events: &mut Vec<Event>,
) {
    let alike =
        |other: &Ally| (other.owner, other.kind, other.bond) == (ally.owner, ally.kind, ally.bond);
    let allies = &mut stage.allies;
    if allies.iter().filter(|other| alike(other)).count() >= most.into() {
        let places = (0..allies.len()).filter(|&place| alike(&allies[place]));
        let left = |place: usize| allies[place].seconds_left;
        let Some(oldest) = places.min_by(|&a, &b| left(a).total_cmp(&left(b))) else { return };
        if data.allies[ally.kind].speed > 0.0 {
            allies[oldest].seconds_left = ally.seconds_left;
            return;
        }
        // One that cannot move is replaced, as the player has probably left it behind.
        allies.remove(oldest);
    }
    let (at, uid) = (stage.map.floor_near(ally.at + rng.way() * 0.8), stage.next_uid());
    events.push(Event::Summoned { kind: ally.kind, at });
    stage.allies.push(Ally { uid, at, was: at, ..ally });
}

/// A familiar stays for as long as its piece is worn.
fn keep_familiar(
    stage: &mut Stage,
    player: &Player,
    data: &Data,
    rng: &mut Rng,
    events: &mut Vec<Event>,
) {
    let Some(link) = player.build.gear.iter().find_map(|it| data.perks[it.id].familiar.as_ref())
    else {
        return;
    };
    let wanted = (player.seat, link.id(), Bond::Familiar);
    match stage.allies.iter_mut().find(|it| (it.owner, it.kind, it.bond) == wanted) {
        Some(familiar) => familiar.seconds_left = 1.0,
        None => {
            let familiar = new_ally(player, link.id(), player.body.at, data);
            add(stage, Ally { bond: Bond::Familiar, ..familiar }, 1, data, rng, events);
        }
    }
}

pub fn tick(world: &mut World) {
    let data = world.data;
    for player in world.players.iter().filter(|player| !player.absent) {
        keep_familiar(world.stage, player, data, world.rng, world.events);
    }
    let mut allies = std::mem::take(&mut world.stage.allies);
    allies.retain_mut(|ally| {
        ally.seconds_left -= DT;
        ally.since_attack += DT;
        tick_ally(world, ally, &data.allies[ally.kind]);
        ally.seconds_left > 0.0
    });
    allies.append(&mut world.stage.allies);
    world.stage.allies = allies;
}

fn tick_ally(world: &mut World, ally: &mut Ally, kind: &AllyKind) {
    let (owner, tuning) = (&world.players[ally.owner], &world.data.mechanics.allies);
    let (leader, turn) = (owner.body.at, world.stage.tick + ally.uid.0);
    let leash = if ally.bond == Bond::Familiar { &tuning.familiar_leash } else { &tuning.leash };
    if kind.speed > 0.0 && ally.at.distance(leader) > leash.recall {
        let beside = world.stage.map.floor_near(leader + own_side(ally) * 0.8);
        (ally.at, ally.was) = (beside, beside);
    }
    let reach = weapon_of(ally, owner).map_or(kind.reach, |armed| armed[Number::Reach]);
    if turn.is_multiple_of(LOOK_TICKS) {
        ally.foe = find_foe(ally, kind, world.stage, tuning.sight.max(reach), leader, leash.chase);
    }
    if !kind.deeds.is_empty() && turn.is_multiple_of(ticks(kind.period).max(1)) {
        for deed in &kind.deeds {
            actions::perform(world, deed, ally.source(), Cause::at(ally.at));
        }
    }
    let (goal, near_enough) = match ally.foe {
        Some((at, radius)) => (at, radius + reach * if kind.speed > 0.0 { 0.8 } else { 1.0 }),
        None => (leader + own_side(ally) * 1.5, 0.4),
    };
    let (way, distance) = toward(ally.at, goal);
    if distance > near_enough && kind.speed > 0.0 {
        let course = way + own_side(ally) * 0.3 * (distance - near_enough).min(1.0);
        walk(ally, kind, course, leader, &world.stage.map, tuning);
        dig_ahead(world, ally, kind, course);
    } else if ally.foe.is_none() {
        return;
    } else if distance <= near_enough && ally.since_attack >= kind.period {
        attack(world, ally, kind, reach, goal);
    }
    ally.facing = (ally.facing + way * 0.5).normalize_or(way);
}

/// The weapon that called it, and lends it its numbers.
fn weapon_of<'a>(ally: &Ally, owner: &'a Player) -> Option<&'a Armed> {
    Some(&owner.build.weapons.get(usize::from(ally.source().slot?))?.armed)
}

/// The place and the radius of the enemy to go for.
fn find_foe(
    ally: &Ally,
    kind: &AllyKind,
    stage: &Stage,
    sight: f32,
    leader: Vec2,
    leash: f32,
) -> Option<(Vec2, f32)> {
    if kind.attack == AllyAttack::None {
        return None;
    }
    let shoots = matches!(kind.attack, AllyAttack::Shot(_));
    let suits = |enemy: &Enemy| {
        (kind.speed <= 0.0 || enemy.at.distance_squared(leader) < leash * leash)
            && (!shoots || stage.map.sees(ally.at, enemy.at))
    };
    let foe = &stage.enemies[targeting::nearest(stage, ally.at, sight, suits)?];
    Some((foe.at, foe.radius))
}

fn walk(
    ally: &mut Ally,
    kind: &AllyKind,
    course: Vec2,
    leader: Vec2,
    map: &Map,
    tuning: &AllyTuning,
) {
    let catching_up =
        ally.at.distance(leader) > tuning.catch_up_distance && course.dot(leader - ally.at) > 0.0;
    let step = course * kind.speed * DT * if catching_up { tuning.catch_up_speed } else { 1.0 };
    ally.at =
        if kind.flies { map.inside(ally.at + step) } else { map.slide(ally.at, step, RADIUS) };
}

fn dig_ahead(world: &mut World, ally: &mut Ally, kind: &AllyKind, course: Vec2) {
    let ahead = cell_of(ally.at + course.normalize_or_zero() * (RADIUS + 0.3));
    if kind.digs && !world.stage.map.is_open(ahead) && ally.since_attack >= kind.period {
        ally.since_attack = 0.0;
        dig::blast(world, ally.owner, centre_of(ahead), 0.5, 2);
    }
}

fn blow_of(ally: &Ally, kind: &AllyKind, owner: &Player, might: f32, data: &Data) -> Blow {
    let piece = owner.worn(Slot::Familiar, data).filter(|_| ally.bond == Bond::Familiar);
    let quality = piece.map_or(1.0, |piece| piece.familiar_strength(data));
    let power = kind.power * quality * owner.stats[Stat::AllyDamage];
    let blow = damage::blow(owner, ally.source(), might, power);
    weapon_of(ally, owner)
        .map_or(blow.of(kind.element), |armed| blow.of_weapon(armed))
        .inflicting(kind.inflicts)
}

fn attack(world: &mut World, ally: &mut Ally, kind: &AllyKind, reach: f32, foe: Vec2) {
    let (data, owner) = (world.data, &world.players[ally.owner]);
    let (at, way, speed) = (ally.at, heading(ally.at, foe), data.mechanics.allies.shot_speed);
    let blow = blow_of(ally, kind, owner, world.xp.might(data), data);
    ally.since_attack = 0.0;
    world.events.push(Event::Fired { seat: ally.owner, weapon: None, at, way });
    match kind.attack {
        AllyAttack::None => {}
        AllyAttack::Cut => {
            let cut = Shape::Fan { way, radius: reach, half_angle: 1.0 };
            strike::land(world, Strike::new(at, cut, StrikeLook::Slash, blow));
        }
        AllyAttack::Glow => strike::land(world, Strike::circle(at, reach, StrikeLook::Wave, blow)),
        AllyAttack::Shot(look) => {
            let guidance = weapon_of(ally, owner).map(Guidance::of).unwrap_or_default();
            let path = Trajectory::Straight { speed, reach: reach + 1.0, guidance };
            launch::fire(world, &Launch::new(look, blow, at, path), [way]);
        }
        AllyAttack::Lob { look, radius, seconds } => {
            let path = Trajectory::Lob { speed, burst: Burst { radius, digs: 0, pool: seconds } };
            launch::fire(world, &Launch::new(look, blow, at, path), [foe]);
        }
    }
}

/// Each ally keeps its own side of its player, so that they do not all stand on one spot.
fn own_side(ally: &Ally) -> Vec2 {
    Vec2::from_angle((ally.uid.0 % 64) as f32 * 2.4)
}
