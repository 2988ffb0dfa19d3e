//! Each stat has its effect.

use glam::Vec2;

use super::{Arena, assert_near};
use crate::{
    data::{Loot, Modifier, Stat, Stats},
    state::{Rank, Seat, SeatInput},
};

/// A measure of one scenario without a modifier, and of the same with it.
fn compare(modifier: Modifier, measure: impl Fn(&mut Arena) -> f32) -> (f32, f32) {
    let [mut plain, mut boosted] = [(); 2].map(|()| {
        let mut arena = Arena::bare("class=campesino danger=2");
        arena.boost(Modifier::Add(Stat::Critical, -0.05));
        arena
    });
    boosted.boost(modifier);
    (measure(&mut plain), measure(&mut boosted))
}

#[track_caller]
fn assert_ratio(stat: Stat, amount: f32, ratio: f32, measure: impl Fn(&mut Arena) -> f32) {
    let (plain, boosted) = compare(Modifier::Add(stat, amount), measure);
    assert_near(boosted / plain, ratio, ratio * 0.06);
}

fn damage_to(rank: Rank) -> impl Fn(&mut Arena) -> f32 {
    move |arena| {
        arena.arm("espada_larga");
        arena.dummy(1.5, 0.0).rank = rank;
        arena.wait(30.0);
        arena.wounds()[0]
    }
}

fn collect(arena: &mut Arena, loot: Loot, amount: f32) {
    let at = arena.near(1.0, 0.0);
    arena.drop_loot(loot, amount, at);
    arena.wait(1.0);
}

#[test]
fn sums_come_before_products() {
    let stack = [
        Modifier::Add(Stat::Life, 100.0),
        Modifier::Times(Stat::Life, 0.5),
        Modifier::Add(Stat::Life, 20.0),
    ];
    assert_eq!(Stats::stack(stack)[Stat::Life], 60.0);
    assert_eq!(Stats::stack([Modifier::Add(Stat::Life, -500.0)])[Stat::Life], 1.0);
}

#[test]
fn the_offensive_stats_raise_damage() {
    assert_ratio(Stat::Damage, 0.5, 1.5, damage_to(Rank::Horde));
    assert_ratio(Stat::AttackSpeed, 0.5, 1.5, damage_to(Rank::Horde));
    assert_ratio(Stat::Critical, 1.0, 2.0, damage_to(Rank::Horde));
    assert_ratio(Stat::EliteDamage, 0.5, 1.5, damage_to(Rank::Elite));
    assert_ratio(Stat::EliteDamage, 0.5, 1.0, damage_to(Rank::MiniElite));
}

#[test]
fn area_reaches_farther() {
    let (plain, boosted) = compare(Modifier::Add(Stat::Area, 0.6), |arena| {
        arena.arm("espada_larga");
        arena.dummy(4.0, 0.0);
        arena.wait(3.0);
        arena.wounds()[0]
    });
    assert!(plain == 0.0 && boosted > 0.0);
}

#[test]
fn projectiles_add_shots() {
    assert_ratio(Stat::Projectiles, 2.0, 3.0, |arena| {
        arena.arm("arco");
        arena.dummy(5.0, 0.0);
        arena.wait(5.0);
        arena.player().tally.projectiles as f32
    });
}

#[test]
fn life_and_armour_let_a_player_take_more() {
    let blows_survived = |arena: &mut Arena| {
        let blows = std::iter::repeat_with(|| {
            arena.player().body.untouchable = 0.0;
            arena.hurt(Seat::FIRST, 1.0)
        });
        blows.take_while(|&hurt| hurt).count() as f32
    };
    assert_ratio(Stat::Life, 50.0, 1.5, blows_survived);
    assert_ratio(Stat::Armour, 10.0, 1.55, blows_survived);
}

#[test]
fn regeneration_and_life_steal_give_life_back() {
    let life_after_a_fight = |arena: &mut Arena| {
        arena.player().body.life = 10.0;
        damage_to(Rank::Horde)(arena);
        arena.player().body.life
    };
    assert_ratio(Stat::Regen, 1.0, 4.0, life_after_a_fight);
    let (plain, stealing) = compare(Modifier::Add(Stat::LifeSteal, 1.0), life_after_a_fight);
    assert!(plain == 10.0 && stealing > 20.0);
}

#[test]
fn cooldown_recharges_the_ability_sooner() {
    assert_ratio(Stat::Cooldown, 1.0, 0.5, |arena| {
        arena.send(SeatInput { ability: true, ..SeatInput::default() });
        arena.until(|arena| arena.players[0].charges.ability >= 1.0)
    });
}

#[test]
fn speed_and_pickup_go_farther() {
    assert_ratio(Stat::Speed, 0.5, 1.5, |arena| {
        arena.hold(Vec2::X, 3.0);
        arena.players[0].body.at.distance(arena.stage.map.start)
    });
    assert_ratio(Stat::Pickup, 0.5, 1.5, |arena| arena.magnet(Seat::FIRST));
}

#[test]
fn experience_and_gold_multiply_what_is_collected() {
    assert_ratio(Stat::Experience, 0.5, 1.5, |arena| {
        collect(arena, Loot::BlueSoul, 2.0);
        arena.xp.points
    });
    assert_ratio(Stat::Gold, 0.5, 1.5, |arena| {
        collect(arena, Loot::Gold, 4.0);
        arena.player().wallet.purse.gold
    });
}
