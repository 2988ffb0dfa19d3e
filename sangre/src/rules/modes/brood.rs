//! La Cría's eggs and ossuary, and the stone that protects the Madre de Piedra.

use glam::Vec2;

use crate::{
    data::{Data, Loot},
    math::{all_round, cells_within, centre_of},
    rules::{
        World,
        enemies::spawn,
        loot::drops,
        pressure,
        stage::{objectives, placement::Placer, sites},
    },
    state::{
        Climax, Enemy, Event, Objective, Player, Rank, RuleSet, Seat, Site, SiteKind, SiteState,
        Stage, Tile,
    },
};

/// From where the players arrive to the ossuary, and how much floor is cleared around it.
const OSSUARY_OFFSET: Vec2 = Vec2::new(0.0, -2.6);
const OSSUARY_CLEARING: f32 = 1.8;
/// How many souls an egg's worth falls in, and how far from the ossuary.
const REWARD_SOULS: u8 = 6;
const REWARD_DISTANCE: f32 = 1.7;

/// Returns how many must be delivered.
pub fn place_eggs(
    stage: &mut Stage,
    placer: &mut Placer,
    players: usize,
    data: &Data,
    rules: &RuleSet,
) -> u16 {
    let map = &mut stage.map;
    let nest = map.start + OSSUARY_OFFSET;
    cells_within(map.side, nest, OSSUARY_CLEARING).for_each(|cell| map.set(cell, Tile::Floor));
    map.props.retain(|prop| centre_of(prop.cell).distance(nest) > OSSUARY_CLEARING);
    sites::place(stage, SiteKind::Ossuary, nest, data);
    let quota = data.modes.brood.quota + players as u8;
    let eggs = quota + data.modes.brood.spare;
    for turn in 0..eggs {
        let at = placer.hiding_place(stage, turn, &data.mechanics.placement);
        sites::place(stage, SiteKind::GargoyleEgg, at, data);
    }
    if rules.climax == Climax::Mother { eggs.into() } else { quota.into() }
}

pub fn take_egg(player: &mut Player, egg: &mut Site, data: &Data) {
    egg.state = SiteState::Following(player.seat);
    set_carrying(player, true, data);
}

/// It stays where it is, for anyone to take.
pub fn drop_egg(player: &mut Player, sites: &mut [Site], data: &Data) {
    if let Some(egg) = egg_of(player.seat, sites) {
        (egg.state, egg.progress) = (SiteState::Waiting, 0.0);
        set_carrying(player, false, data);
    }
}

fn set_carrying(player: &mut Player, carries: bool, data: &Data) {
    player.mode.carries_egg = carries;
    player.refresh(data);
}

fn egg_of(seat: Seat, sites: &mut [Site]) -> Option<&mut Site> {
    sites
        .iter_mut()
        .find(|site| (site.kind, site.state) == (SiteKind::GargoyleEgg, SiteState::Following(seat)))
}

/// The ossuary takes the egg of whoever comes to it.
pub fn tick_ossuary(world: &mut World, ossuary: usize) {
    let Site { at, reach, .. } = world.stage.sites[ossuary];
    for seat in world.players.within(at, reach) {
        let player = &mut world.players[seat];
        if player.mode.carries_egg
            && let Some(egg) = egg_of(seat, &mut world.stage.sites)
        {
            egg.state = SiteState::Gone;
            set_carrying(player, false, world.data);
            deliver_egg(world, at);
            world.stage.sites[ossuary].progress = world.stage.objective.share();
        }
    }
}

/// Pays for an egg, and wakes gargoyles.
fn deliver_egg(world: &mut World, at: Vec2) {
    let (data, rules, stage) = (world.data, world.rules, &mut *world.stage);
    let (tuning, spare) = (&data.modes.brood, stage.objective.is_done());
    world.events.push(Event::EggDelivered { at, spare });
    objectives::count(&mut stage.objective, Objective::Brood, at, world.events);
    let souls = tuning.egg_souls + if spare { tuning.spare_souls } else { 0.0 };
    let worth = souls * pressure::soul_worth(data, rules) / f32::from(REWARD_SOULS);
    for way in all_round(Vec2::Y, REWARD_SOULS) {
        drops::soul(stage, worth, at + way * REWARD_DISTANCE, data, rules);
    }
    let gold = tuning.egg_gold.saturating_add(if spare { tuning.spare_gold } else { 0 });
    drops::gold(stage, world.rng, gold, at + Vec2::Y * REWARD_DISTANCE);
    drops::place(stage, Loot::Iron, tuning.egg_iron, at + Vec2::Y * REWARD_DISTANCE);
    for way in all_round(
        world.rng.way(),
        spawn::count_for(world.players, tuning.gargoyles, &data.tuning.group),
    ) {
        let roost = world.stage.map.floor_near(at + way * data.mechanics.modes.gargoyle_distance);
        spawn::needed_enemy(world, tuning.gargoyle.id(), Rank::Horde, roost);
    }
}

/// Hatches the brood of a boss that was just warded, and lifts the ward once all of it is dead.
pub fn tick_ward(world: &mut World) {
    let Stage { enemies, director, .. } = world.stage;
    let Some(uid) = director.mother else { return };
    let Some(index) = enemies.iter().position(|enemy| enemy.uid == uid) else { return };
    if std::mem::take(&mut director.hatching) {
        hatch(world, index);
    } else if !enemies.iter().any(Enemy::is_brood) {
        (enemies[index].warded, director.mother) = (false, None);
        world.events.push(Event::Warded { uid, at: enemies[index].at, up: false });
    }
}

fn hatch(world: &mut World, mother: usize) {
    let data = world.data;
    let Enemy { kind, at, radius, phase, max_life, .. } = world.stage.enemies[mother];
    let Some(brood) = &data.enemies[kind].brood else { return };
    for way in all_round(world.rng.way(), brood.count.saturating_add(phase)) {
        let nest = world
            .stage
            .map
            .floor_near(at + way * (radius + data.mechanics.modes.hatching_distance));
        if let Some(young) = spawn::needed_enemy(world, brood.enemy.id(), Rank::MiniElite, nest) {
            (young.life, young.max_life) = (max_life * brood.life, max_life * brood.life);
            young.ai.is_brood = true;
        }
    }
}
