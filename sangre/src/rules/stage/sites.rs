//! Sites: things that work while a player stays beside them, follow a player, or act alone.

use glam::Vec2;

use super::{cart, defence, objectives, quests, supplies, traps};
use crate::{
    data::{BarTuning, Data, Loot, Mode, ReachTuning, Stat, Stats, Tuning},
    math::{DT, fill, toward},
    rules::{
        World,
        enemies::{horde, spawn},
        loot::drops,
        modes::{brood, procession},
    },
    state::{
        Event, MAX_PLAYERS, Map, Objective, Player, Players, Rank, Reason, Refusal, RuleSet, Seat,
        Secondary, Site, SiteKind, SiteState, Stage,
    },
};

/// The reach of something that is touched: less than the thickness of a wall.
const TOUCH: f32 = 1.1;

pub fn place<'s>(stage: &'s mut Stage, kind: SiteKind, at: Vec2, data: &Data) -> &'s mut Site {
    let Tuning { reach, objectives, traps, supplies, .. } = &data.tuning;
    let (state, reach) = match kind {
        SiteKind::Prisoner => (SiteState::Waiting, reach.prisoner),
        SiteKind::Cart => (SiteState::Waiting, objectives.cart_reach),
        SiteKind::Bell => (SiteState::Waiting, objectives.defence_reach),
        SiteKind::HauntedBell => (SiteState::Waiting, objectives.exorcism_reach),
        SiteKind::Crystal | SiteKind::GargoyleEgg => (SiteState::Waiting, TOUCH),
        SiteKind::Reliquary => (SiteState::Waiting, data.modes.procession.reach),
        SiteKind::Sepulchre
        | SiteKind::Shrine
        | SiteKind::CursedChest
        | SiteKind::RelicChest
        | SiteKind::Belfry => (SiteState::Waiting, reach.site),
        SiteKind::Ossuary => (SiteState::Active, data.modes.brood.reach),
        SiteKind::Armour => (SiteState::Active, traps.armour_reach),
        SiteKind::SupplyCircle => (SiteState::Active, supplies.radius),
        SiteKind::Spikes | SiteKind::LooseCart => (SiteState::Active, TOUCH),
        SiteKind::Chalice | SiteKind::Coffin => (SiteState::Active, reach.site),
    };
    let uid = stage.next_uid();
    stage.sites.push_mut(Site { uid, kind, at, was: at, reach, state, ..Site::default() })
}

pub fn tick(world: &mut World) {
    // The place of the last in the file that follows each player.
    let mut file_ends = [Vec2::ZERO; MAX_PLAYERS];
    world.players.iter().for_each(|player| file_ends[player.seat] = player.body.at);
    for index in 0..world.stage.sites.len() {
        let site = &mut world.stage.sites[index];
        match site.state {
            SiteState::Waiting => tick_waiting(world, index),
            SiteState::Active => tick_active(world, index),
            SiteState::Following(seat) => {
                follow(
                    site,
                    file_ends[seat],
                    &world.players[seat].stats,
                    &world.stage.map,
                    world.data,
                );
                file_ends[seat] = site.at;
            }
            SiteState::Done | SiteState::Broken | SiteState::Gone => {}
        }
    }
    world.stage.sites.retain(|site| site.state != SiteState::Gone);
    if let Some(index) = due_sepulchre(world.stage, &world.data.tuning.bar) {
        open(world, index, Seat::FIRST);
    }
}

fn tick_waiting(world: &mut World, index: usize) {
    let (data, Stage { sites, objective, director, map, .. }) = (world.data, &mut *world.stage);
    let site = &mut sites[index];
    let worker = find_worker(site, world.players, &data.tuning.reach, world.events);
    site.attended = worker.is_some();
    let Some(seconds) = opening_seconds(site.kind, data, world.rules) else {
        if cart::roll(site, map, &data.tuning.objectives) {
            match site.progress >= 1.0 {
                true => open(world, index, Seat::FIRST),
                false => objectives::raise_to(objective, site.progress),
            }
        }
        return;
    };
    let Some(seat) = worker else {
        site.progress = (site.progress - data.tuning.reach.drain * DT / seconds).max(0.0);
        return;
    };
    let opened = fill(&mut site.progress, seconds);
    if opened && site.kind == SiteKind::Sepulchre {
        director.pushed += data.tuning.bar.sepulchre_push;
    }
    if let Site { kind: SiteKind::Bell, progress, .. } = *site {
        defence::measure(world.stage, progress, data);
    }
    if opened {
        open(world, index, seat);
    }
}

/// How long a player must stay beside it. `None` for the cart, which rolls instead.
fn opening_seconds(kind: SiteKind, data: &Data, rules: &RuleSet) -> Option<f32> {
    let Tuning { reach, objectives, bar, supplies, .. } = &data.tuning;
    Some(match kind {
        SiteKind::Cart => return None,
        SiteKind::Prisoner if rules.mode == Mode::Tutorial => data.modes.tutorial.prisoner_seconds,
        SiteKind::Prisoner => objectives.prisoner_seconds,
        SiteKind::Sepulchre => bar.sepulchre_seconds,
        SiteKind::Bell => defence::seconds_a_toll(data),
        SiteKind::HauntedBell => objectives.exorcism_seconds,
        SiteKind::Coffin => supplies.opening_seconds,
        SiteKind::Reliquary => data.modes.procession.seconds,
        SiteKind::Crystal | SiteKind::GargoyleEgg => DT,
        SiteKind::Shrine
        | SiteKind::CursedChest
        | SiteKind::RelicChest
        | SiteKind::Belfry
        | SiteKind::Chalice
        | SiteKind::Ossuary
        | SiteKind::Armour
        | SiteKind::Spikes
        | SiteKind::LooseCart
        | SiteKind::SupplyCircle => reach.opening_seconds,
    })
}

/// A player who is beside it, or opening it by a click, and able to. One with no key is told so.
fn find_worker(
    site: &Site,
    players: &mut Players,
    tuning: &ReachTuning,
    events: &mut Vec<Event>,
) -> Option<Seat> {
    let mut worker = None;
    for Player { seat, body, wallet, mode, .. } in
        players.iter_mut().filter(|player| player.is_up())
    {
        let clicked = body.clicked == Some(site.uid);
        let reach = if clicked { site.reach.max(tuning.hand) } else { site.reach };
        let has_no_hand = mode.carries_egg && site.kind == SiteKind::GargoyleEgg;
        if body.at.distance_squared(site.at) > reach * reach || has_no_hand {
            continue;
        }
        if site.kind != SiteKind::RelicChest || wallet.keys > 0 {
            worker = worker.or(Some(*seat));
        } else if clicked || body.was.distance_squared(site.at) > reach * reach {
            body.clicked = None;
            events.push(Event::Refused { seat: *seat, why: Refusal::NoKey });
        }
    }
    worker
}

pub fn open(world: &mut World, index: usize, seat: Seat) {
    let (data, biome, player) = (world.data, world.biome(), &mut world.players[seat]);
    let Stage { sites, objective, secondary, .. } = world.stage;
    let site = &mut sites[index];
    (site.state, site.attended, site.progress) = (SiteState::Done, false, 1.0);
    let Site { uid, kind, at, .. } = *site;
    world.events.push(Event::Opened { uid, kind, at });
    match kind {
        SiteKind::Prisoner => {
            site.state = SiteState::Following(seat);
            objectives::count(objective, Objective::Prisoners, at, world.events);
        }
        SiteKind::Sepulchre => _ = spawn::enemy(world, biome.custodian.id(), Rank::Custodian, at),
        SiteKind::Shrine => player.cards.owed.push_back(Reason::Blessing),
        SiteKind::RelicChest => {
            player.wallet.keys -= 1;
            player.cards.owed.push_back(Reason::Relic);
            objectives::count_secondary(secondary, Secondary::RelicChests, world.events);
        }
        SiteKind::CursedChest => open_cursed_chest(world, at),
        SiteKind::Cart => objectives::raise_to(objective, 1.0),
        SiteKind::Bell => defence::toll(world, index),
        SiteKind::HauntedBell => {
            objectives::count(objective, Objective::Exorcism, at, world.events)
        }
        SiteKind::Crystal => site.state = SiteState::Following(seat),
        SiteKind::Belfry => traps::ring_belfry(world, at),
        SiteKind::Coffin => supplies::open_coffin(world.players, data, world.rules, world.events),
        SiteKind::GargoyleEgg => brood::take_egg(player, site, data),
        SiteKind::Reliquary => procession::open_reliquary(world),
        SiteKind::Chalice
        | SiteKind::Ossuary
        | SiteKind::Armour
        | SiteKind::Spikes
        | SiteKind::LooseCart
        | SiteKind::SupplyCircle => {}
    }
}

fn open_cursed_chest(world: &mut World, at: Vec2) {
    let (data, tuning) = (world.data, &world.data.mechanics.sites);
    horde::surround(world, at, tuning.curse_guards, tuning.curse_radius);
    let lair = world.stage.map.floor_near(at + world.rng.way() * tuning.curse_radius);
    spawn::elite(world, lair);
    drops::place(world.stage, Loot::Chest, 1.0, at + Vec2::Y);
    drops::gold(world.stage, world.rng, data.tuning.loot.elite_gold, at);
}

/// A tick of a site that needs nobody to work it.
fn tick_active(world: &mut World, index: usize) {
    let (data, site) = (world.data, &mut world.stage.sites[index]);
    match site.kind {
        SiteKind::Spikes => traps::tick_spikes(world, index),
        SiteKind::LooseCart => traps::tick_loose_cart(world, index),
        SiteKind::Armour => traps::tick_armour(world, index),
        SiteKind::Chalice => quests::tick_chalice(
            world.stage,
            index,
            world.players,
            &data.tuning.objectives,
            world.events,
        ),
        SiteKind::Ossuary => brood::tick_ossuary(world, index),
        SiteKind::SupplyCircle => supplies::tick_circle(world.stage, index, data),
        SiteKind::Coffin => supplies::lower_coffin(site, &data.tuning.supplies),
        SiteKind::Bell => defence::fly(site, world.stage.director.bell_bound_for, data),
        SiteKind::Prisoner
        | SiteKind::Sepulchre
        | SiteKind::Shrine
        | SiteKind::CursedChest
        | SiteKind::RelicChest
        | SiteKind::Cart
        | SiteKind::HauntedBell
        | SiteKind::Crystal
        | SiteKind::Belfry
        | SiteKind::Reliquary
        | SiteKind::GargoyleEgg => {}
    }
}

/// As the bar passes each of its points, that many sepulchres must be open.
fn due_sepulchre(stage: &Stage, tuning: &BarTuning) -> Option<usize> {
    if stage.objective.kind != Objective::Custodians {
        return None;
    }
    let to_come = tuning.sepulchres.iter().filter(|&&point| point.min(1.0) > stage.bar).count();
    let shut = |site: &Site| site.kind == SiteKind::Sepulchre && site.state == SiteState::Waiting;
    let is_due = stage.sites.iter().filter(|site| shut(site)).count() > to_come;
    stage.sites.iter().position(shut).filter(|_| is_due)
}

/// Freed prisoners, crystals and eggs go in file behind their player.
fn follow(site: &mut Site, ahead: Vec2, leader: &Stats, map: &Map, data: &Data) {
    let (speed, tuning) = (data.tuning.player.speed * leader[Stat::Speed], &data.mechanics.sites);
    let (way, distance) = toward(site.at, ahead);
    if distance > tuning.follower_recall {
        (site.at, site.was) = (ahead, ahead);
    } else if distance > tuning.follower_gap {
        let pace = ((distance - tuning.follower_gap) * 5.0).min(speed * 1.3);
        site.at = map.glide(site.at, way * pace * DT, 0.25);
    }
}
