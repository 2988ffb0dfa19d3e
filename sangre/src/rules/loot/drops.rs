//! Putting loot on the floor.

use glam::Vec2;

use crate::{
    data::{Data, EnemyKind, Id, Loot, Stat, of_stage},
    math::{Rng, SIDES},
    rules::{World, pressure},
    state::{Pickup, Rank, RuleSet, Stage},
};

/// With this many things on the floor, a new soul takes in the oldest, so none is lost.
const CROWDED: usize = 260;
/// The most gold in one coin of a heap.
const COIN: u8 = 5;
/// How many souls a champion's worth falls in.
const CHAMPION_SOULS: u8 = 6;

pub fn place(stage: &mut Stage, loot: Loot, amount: f32, at: Vec2) -> &mut Pickup {
    let (uid, at) = (stage.next_uid(), stage.map.floor_near(at));
    stage.pickups.push_mut(Pickup { uid, loot, amount, at, was: at, ..Pickup::default() })
}

pub fn gold(stage: &mut Stage, rng: &mut Rng, mut amount: u8, at: Vec2) {
    while amount > 0 {
        let coin = amount.min(COIN);
        place(stage, Loot::Gold, coin.into(), at + rng.scatter(0.8));
        amount -= coin;
    }
}

/// Its colour tells its worth against that of a common enemy's soul on this stage.
pub fn soul(stage: &mut Stage, worth: f32, at: Vec2, data: &Data, rules: &RuleSet) {
    let lying = |pickup: &Pickup| pickup.loot.is_soul() && pickup.flying_to.is_none();
    let oldest =
        (stage.pickups.len() >= CROWDED).then(|| stage.pickups.iter().position(lying)).flatten();
    let worth = worth + oldest.map_or(0.0, |index| stage.pickups.remove(index).amount);
    let colour = match worth / pressure::soul_worth(data, rules) {
        souls if souls >= data.tuning.loot.red_soul => Loot::RedSoul,
        souls if souls >= data.tuning.loot.green_soul => Loot::GreenSoul,
        _ => Loot::BlueSoul,
    };
    place(stage, colour, worth, at);
}

/// What an enemy leaves. Returns the worth of its souls.
pub fn spoils(world: &mut World, kind: Id<EnemyKind>, rank: Rank, at: Vec2) -> f32 {
    let (data, rules, stage, rng) = (world.data, world.rules, &mut *world.stage, &mut *world.rng);
    let (kind, tuning) = (&data.enemies[kind], &data.tuning.loot);
    // A horde that swells would otherwise bury the players in levels, gold and food.
    let is_common = matches!(rank, Rank::Horde | Rank::MiniElite);
    if is_common && !rng.chance(*of_stage(&data.mechanics.stream.spoils, rules.stage)) {
        return 0.0;
    }
    let toughness = if rank == Rank::MiniElite { data.tuning.horde.mini_life } else { 1.0 };
    let worth = kind.souls * toughness * pressure::soul_worth(data, rules);
    let souls = if rank >= Rank::Custodian { CHAMPION_SOULS } else { 1 };
    for _ in 0..souls {
        let at = at + rng.scatter(0.3 * f32::from(souls - 1));
        soul(stage, worth / f32::from(souls), at, data, rules);
    }
    let luck = 1.0 + world.players.nearest(at).map_or(0.0, |player| player.stats[Stat::Luck]);
    match rank {
        Rank::Bug => hoard(stage, rng, kind, at),
        Rank::Horde | Rank::MiniElite => {
            if !rules.no_healing {
                maybe(stage, rng, Loot::Food, tuning.food_chance * rules.food * luck, at);
            }
            if rng.chance(tuning.gold_chance * toughness * toughness) {
                let amount = rng.count(tuning.gold);
                gold(stage, rng, amount, at);
            }
        }
        Rank::Altar => gold(stage, rng, tuning.elite_gold / 2, at),
        Rank::Elite | Rank::Marked | Rank::Custodian => {
            gold(stage, rng, tuning.elite_gold, at);
            let equipment = if rank == Rank::Marked { 1.0 } else { tuning.elite_equipment_chance };
            maybe(stage, rng, Loot::Equipment, equipment * luck, at);
            maybe(stage, rng, Loot::Chest, tuning.elite_chest_chance * luck, at);
        }
        Rank::Guardian | Rank::Boss => {
            gold(stage, rng, tuning.guardian_gold, at);
            for seat in world.players.present() {
                let side = SIDES[seat].as_vec2();
                place(stage, Loot::Chest, 1.0, at + side).owner = Some(seat);
                if rank == Rank::Boss {
                    place(stage, Loot::Equipment, 1.0, at - side * 2.0).owner = Some(seat);
                }
            }
        }
    }
    worth
}

fn maybe(stage: &mut Stage, rng: &mut Rng, loot: Loot, chance: f32, at: Vec2) {
    if rng.chance(chance) {
        place(stage, loot, 1.0, at + rng.scatter(1.0));
    }
}

/// What a loot bug carried.
fn hoard(stage: &mut Stage, rng: &mut Rng, kind: &EnemyKind, at: Vec2) {
    for carried in kind.bug.iter().flat_map(|bug| &bug.carries) {
        if !rng.chance(carried.chance) {
            continue;
        }
        let (amount, at) = (rng.count(carried.amount), at + rng.scatter(0.8));
        if carried.loot == Loot::Gold {
            gold(stage, rng, amount, at);
        } else {
            place(stage, carried.loot, amount.into(), at);
        }
    }
}
