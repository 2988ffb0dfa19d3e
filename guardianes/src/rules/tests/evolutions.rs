use glam::vec2;
use rand::SeedableRng;

use super::{FIRE, REST, Scenario, walk};
use crate::{
    data::{Evolution, Kind, Ticks, Upgrade},
    rules::{Activity, Card, Event, Input, Pickup, Prize, Who},
};

/// What `measure` gives with the pair alone, and with the pair evolved.
fn before_and_after<T>(evolution: Evolution, measure: impl Fn(Scenario) -> T) -> [T; 2] {
    let start = || Scenario::endless().cowboy_at(vec2(0.0, -9.0));
    let pair = evolution.pair().into_iter().fold(start(), Scenario::with_upgrade);
    [pair, start().with_evolution(evolution)].map(measure)
}

#[test]
fn a_pair_at_level_two_is_offered_its_evolution_which_frees_a_slot() {
    let mut rng = rand_pcg::Pcg32::seed_from_u64(1);
    for evolution in Evolution::ALL {
        let ([one, other], card) = (evolution.pair(), Card::Evolution(evolution));
        let mut night = Scenario::endless().with_upgrade(one).with_upgrade(one).with_upgrade(other);
        assert!(!night.cowboys[0].upgrades.deal(night.0.data(), &mut rng).contains(&card));
        night = night.with_upgrade(other);
        assert_eq!(night.cowboys[0].upgrades.deal(night.0.data(), &mut rng)[0], card);
        night.cowboys[0].upgrades.take(card);
        assert_eq!(night.cowboys[0].upgrades.slots().len(), 1);
        assert!(!night.cowboys[0].upgrades.deal(night.0.data(), &mut rng).contains(&card));
    }
    assert!(Upgrade::ALL.into_iter().all(|it| it.partner() != it && it.partner().partner() == it));
}

#[test]
fn a_comet_ends_a_dash_in_a_blast() {
    let kills = before_and_after(Evolution::Comet, |night| {
        let mut night = night.with(Kind::Alien, vec2(2.4, -4.4));
        night.hold(Input { dash: true, ..REST }, 0.3);
        night.kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn a_silver_bullet_jumps_far_and_through_a_shield() {
    let hit_points = before_and_after(Evolution::SilverBullet, |night| {
        let mut night =
            night.with(Kind::Alien, vec2(0.0, -7.0)).with(Kind::Armoured, vec2(0.0, -12.5));
        night.tap(FIRE);
        night.enemies[0].hit_points
    });
    assert_eq!(hit_points, [2, 1]);
}

#[test]
fn a_whirlwind_strikes_two_on_the_run() {
    let kills = before_and_after(Evolution::Whirlwind, |night| {
        let mut night =
            night.with(Kind::Alien, vec2(4.0, -5.0)).with(Kind::Alien, vec2(-4.0, -5.0));
        night.hold(walk(0.0, 1.0), 0.2);
        night.tap(FIRE);
        night.kills
    });
    assert_eq!(kills, [1, 2]);
}

#[test]
fn a_sentry_stones_what_comes_near_it() {
    let kills = before_and_after(Evolution::Sentry, |night| {
        let mut night = night.with(Kind::Alien, vec2(3.0, -11.0)).fighting();
        night.tap(Input { build: true, ..REST });
        night.wait(1.0);
        night.kills
    });
    assert_eq!(kills, [0, 1]);
}

#[test]
fn an_angel_heals_her_from_afar_and_with_any_pickup() {
    let life = before_and_after(Evolution::Angel, |mut night| {
        let at = night.cowboys[0].at;
        night.pickups.push(Pickup { prize: Prize::Bullets, at, from: at, left: Ticks(900) });
        night.life = 50;
        night.wait(4.0);
        night.life
    });
    assert_eq!(life, [50, 50 + 15 + 4]);
}

#[test]
fn a_rodeo_hurts_and_dazes_those_in_the_lasso() {
    let states = before_and_after(Evolution::Rodeo, |night| {
        let mut night = night.with(Kind::Armoured, vec2(0.0, -12.0));
        let cracks =
            night.wait(0.5).iter().filter(|it| **it == Event::LassoCracked(Who::First)).count();
        let enemy = &night.enemies[0];
        (cracks, enemy.hit_points, matches!(enemy.activity, Activity::Dizzy(_)))
    });
    assert_eq!(states, [(0, 2, false), (1, 1, true)]);
}
