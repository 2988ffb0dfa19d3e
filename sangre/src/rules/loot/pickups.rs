//! How loot is drawn in, and what it gives.

use glam::Vec2;

use super::drops;
use crate::{
    data::{Data, Loot, Mineral, PickupTuning, ReachTuning, Stat, Trigger},
    math::{DT, cell_of, toward},
    rules::{
        World,
        combat::{effects, strike},
        player::{experience, health},
        pressure,
        stage::{objectives, quests},
    },
    state::{Event, Pickup, Player, Players, Purse, Reason, Seat, Secondary, Stage, Uid},
};

pub fn tick(world: &mut World) {
    for player in world.players.standing() {
        attract(world.stage, player, world.xp.level, world.data);
    }
    let arrives = |pickup: &mut Pickup| fly(pickup, world.players, &world.data.mechanics.pickups);
    for pickup in world.stage.pickups.extract_if(.., arrives).collect::<Vec<_>>() {
        collect(world, &pickup);
    }
}

/// How far a player draws in souls and resources.
pub fn magnet(player: &Player, level: u16, tuning: &ReachTuning) -> f32 {
    let growth = (1.0 + tuning.magnet_per_level * f32::from(level - 1)).min(tuning.magnet_most);
    tuning.magnet * growth * player.stats[Stat::Pickup]
}

fn attract(stage: &mut Stage, player: &Player, level: u16, data: &Data) {
    let (tuning, delay) = (&data.tuning.reach, data.mechanics.pickups.delay);
    let drawn_from = magnet(player, level, tuning);
    let farthest = drawn_from.max(tuning.key).max(tuning.chest);
    for pickup in &mut stage.pickups {
        let squared = pickup.at.distance_squared(player.body.at);
        if squared > farthest * farthest || pickup.age < delay || !pickup.is_free_to(player.seat) {
            continue;
        }
        let reach = match pickup.loot {
            // Food waits for whoever needs it.
            Loot::Food | Loot::Wheat if player.life_share() >= 1.0 => continue,
            Loot::Key => tuning.key,
            Loot::Mercury | Loot::Mushroom => data.tuning.secondaries.mercury_reach,
            Loot::Feather
            | Loot::SilverBell
            | Loot::Chest
            | Loot::Equipment
            | Loot::Flask
            | Loot::Rose
            | Loot::Food => tuning.chest,
            Loot::BlueSoul
            | Loot::GreenSoul
            | Loot::RedSoul
            | Loot::Gold
            | Loot::Iron
            | Loot::Blood
            | Loot::Wheat
            | Loot::Egg
            | Loot::Silver
            | Loot::Spark
            | Loot::Gem
            | Loot::Frost
            | Loot::Stardust
            | Loot::Emerald => drawn_from,
        };
        // What is sealed in the rock must be dug to.
        if squared <= reach * reach && stage.flow.distance(cell_of(pickup.at)).is_some() {
            pickup.send_to(player.seat);
        }
    }
}

/// Sends clicked loot flying, with the rest of its heap if it is gold. `false` if it is no loot.
pub fn fetch(pickups: &mut [Pickup], seat: Seat, uid: Uid, tuning: &ReachTuning) -> bool {
    let Some(&Pickup { loot, at, .. }) = pickups.iter().find(|pickup| pickup.uid == uid) else {
        return false;
    };
    for pickup in pickups {
        let in_heap =
            loot == Loot::Gold && pickup.loot == loot && pickup.at.distance(at) <= tuning.heap;
        if (pickup.uid == uid || in_heap) && pickup.is_free_to(seat) {
            pickup.send_to(seat);
        }
    }
    true
}

pub fn gather_souls(pickups: &mut [Pickup], seat: Seat, at: Vec2, radius: f32) {
    for soul in pickups {
        if soul.loot.is_soul() && soul.flying_to.is_none() && soul.at.distance(at) <= radius {
            soul.send_to(seat);
        }
    }
}

/// Says whether it has reached its player.
fn fly(pickup: &mut Pickup, players: &Players, tuning: &PickupTuning) -> bool {
    pickup.age += DT;
    let Some(seat) = pickup.flying_to else { return false };
    let (way, distance) = toward(pickup.at, players[seat].body.at);
    let stride = (tuning.speed + tuning.acceleration * pickup.age) * DT;
    pickup.at += way * stride.min(distance);
    distance <= stride
}

fn collect(world: &mut World, pickup: &Pickup) {
    let Pickup { loot, amount, at, flying_to: Some(seat), .. } = *pickup else { return };
    world.events.push(Event::Collected { seat, loot, amount, at });
    let (data, rules, player) = (world.data, world.rules, &mut world.players[seat]);
    let tuning = &data.tuning.loot;
    // Iron, blood and gold are split equally among those present.
    match loot {
        Loot::BlueSoul | Loot::GreenSoul | Loot::RedSoul => {
            let points = amount * player.stats[Stat::Experience];
            experience::gain(world, points);
            effects::trigger_own(world, seat, Trigger::Soul, 1.0);
        }
        Loot::Gold => share_gold(world, amount),
        Loot::Iron => share(world.players, amount, |purse| &mut purse.iron),
        Loot::Blood => share(world.players, amount, |purse| &mut purse.blood),
        Loot::Food => health::heal_share(player, tuning.food, data, rules, world.events),
        Loot::Rose => health::heal_share(player, tuning.rose, data, rules, world.events),
        Loot::Wheat => health::heal(player, amount, data, rules, world.events),
        Loot::Chest => {
            player.cards.owed.push_back(Reason::Chest);
            share_gold(world, tuning.chest_gold.into());
            strike::repel(world, seat, at, &data.mechanics.cards.chest_burst);
        }
        Loot::Equipment if pickup.owner.is_some() => player.cards.owed.push_back(Reason::Trophy),
        Loot::Equipment => player.cards.owed.push_back(Reason::Equipment),
        Loot::Key => player.wallet.keys = player.wallet.keys.saturating_add(1),
        Loot::Feather => quests::catch_feather(player, data),
        Loot::Mushroom => {
            let worth = data.tuning.secondaries.mushroom_souls * pressure::soul_worth(data, rules);
            drops::soul(world.stage, worth, at, data, rules);
        }
        Loot::Silver | Loot::Spark | Loot::Gem | Loot::Frost | Loot::Stardust | Loot::Emerald => {
            if let Some(mineral) = loot.mineral() {
                give_mineral(world.players, mineral, amount);
            }
        }
        // These only count for a secondary objective.
        Loot::Egg | Loot::Flask | Loot::Mercury | Loot::SilverBell => {}
    }
    if let Some(kind) = Secondary::ALL.into_iter().find(|kind| kind.loot() == Some(loot)) {
        objectives::count_secondary(&mut world.stage.secondary, kind, world.events);
    }
}

/// Everyone takes home what anyone finds.
fn give_mineral(players: &mut Players, mineral: Mineral, amount: f32) {
    for player in players.present_mut() {
        let carried = &mut player.wallet.minerals[mineral as usize];
        *carried = carried.saturating_add(amount as u16);
    }
}

fn share(players: &mut Players, amount: f32, resource: fn(&mut Purse) -> &mut f32) {
    let each = amount / players.scale(1.0);
    players.present_mut().for_each(|player| *resource(&mut player.wallet.purse) += each);
}

fn share_gold(world: &mut World, amount: f32) {
    let each = amount / world.players.scale(1.0);
    for seat in world.players.present() {
        let player = &mut world.players[seat];
        let gold = each * player.stats[Stat::Gold];
        player.wallet.purse.gold += gold;
        player.tally.gold_found += gold;
        effects::trigger_own(world, seat, Trigger::Gold, gold);
    }
}
