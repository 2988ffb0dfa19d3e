//! The group's levels, and those of each weapon.

use crate::{
    data::{Data, LevelTuning, Trigger},
    rules::{World, combat::effects},
    state::{Event, Experience, HeldWeapon, Player, Reason, RuleSet},
};

pub fn gain(world: &mut World, points: f32) {
    let (data, levels) = (world.data, &world.data.tuning.levels);
    for player in world.players.iter_mut() {
        for slot in 0..player.build.weapons.len() {
            train(
                player,
                slot,
                points * levels.weapon_share_of_souls,
                data,
                world.rules,
                world.events,
            );
        }
    }
    world.xp.points += points;
    while world.xp.share(levels) >= 1.0 && world.xp.level < Experience::HIGHEST_LEVEL {
        world.xp.points -= levels.to_leave(world.xp.level);
        world.xp.level += 1;
        for seat in world.players.seats() {
            let cards = &mut world.players[seat].cards;
            cards.owed.push_back(Reason::LevelUp);
            cards.slots_earned = data.mechanics.builds.slots_earned(world.xp.level);
            world.events.push(Event::LevelUp { seat, level: world.xp.level });
            effects::trigger_own(world, seat, Trigger::LevelUp, 1.0);
        }
    }
}

/// Gives experience to the weapon in a slot.
pub fn train(
    player: &mut Player,
    slot: usize,
    points: f32,
    data: &Data,
    rules: &RuleSet,
    events: &mut Vec<Event>,
) {
    let levels = &data.tuning.levels;
    player.build.weapons[slot].experience += points * rules.weapon_experience;
    loop {
        let held = &mut player.build.weapons[slot];
        let needed = levels.to_leave_weapon_level(held.level);
        if held.experience < needed || held.level >= levels.weapon_most {
            return;
        }
        (held.experience, held.level) = (held.experience - needed, held.level + 1);
        events.push(Event::WeaponLevelUp {
            seat: player.seat,
            slot: slot as u8,
            level: held.level,
        });
        player.refresh(data);
    }
}

pub fn weapon_share(held: &HeldWeapon, levels: &LevelTuning) -> f32 {
    match held.level >= levels.weapon_most {
        true => 1.0,
        false => held.experience / levels.to_leave_weapon_level(held.level),
    }
}
