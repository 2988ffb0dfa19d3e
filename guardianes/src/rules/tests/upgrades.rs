use glam::{Vec2, vec2};
use rand::SeedableRng;

use super::{ENDLESS_GIRL, FIRE, Scenario, assert_near, walk};
use crate::{
    data::{Kind, Ticks, Upgrade},
    rules::{Card, Command, Event, Input, Phase, Pickup, Prize, Who},
};

const DASH: Input = Input { fire: false, dash: true, ..FIRE };
const BUILD: Input = Input { fire: false, build: true, ..FIRE };

fn armed_with(upgrade: Upgrade) -> Scenario {
    Scenario::endless().cowboy_at(vec2(0.0, -6.0)).with_upgrade(upgrade)
}

#[test]
fn without_the_upgrades_their_buttons_do_nothing() {
    assert_eq!(Scenario::endless().tap(Input { build: true, ..DASH }), []);
}

#[test]
fn a_dash_carries_him_through_a_shield_and_then_needs_time() {
    let mut night = armed_with(Upgrade::Dash).with(Kind::Armoured, vec2(0.0, -3.0));
    night.tap(DASH);
    night.wait(0.2);
    assert_near(night.cowboys[0].at.y, -1.4, 0.1);
    assert_eq!(night.kills, 1);
    assert!(!night.hold(DASH, 2.1).contains(&Event::Dashed(Who::First)));
    assert!(night.hold(DASH, 0.2).contains(&Event::Dashed(Who::First)));
}

#[test]
fn a_dash_hits_the_boss_once() {
    let mut night = armed_with(Upgrade::Dash).with(Kind::Boss, vec2(0.0, -3.0));
    night.hold(DASH, 0.5);
    assert_eq!(night.enemies[0].hit_points, night.enemies[0].full_hit_points - 2);
}

#[test]
fn a_ricochet_jumps_once_for_each_level() {
    let kills = |mut night: Scenario| {
        for x in [2.0, 4.0, 6.0, 8.0] {
            night = night.with(Kind::Alien, vec2(x, -6.0));
        }
        night.tap(FIRE);
        night.kills
    };
    assert_eq!(kills(armed_with(Upgrade::Ricochet)), 2);
    assert_eq!(kills(armed_with(Upgrade::Ricochet).with_upgrade(Upgrade::Ricochet)), 3);
}

#[test]
fn a_barricade_holds_an_alien_until_it_breaks() {
    let mut night = armed_with(Upgrade::Barricade).with(Kind::Alien, vec2(2.0, -7.0));
    night.phase = Phase::Fighting;
    night.hold(BUILD, 0.1);
    assert_eq!((night.barricades.len(), night.cowboys[0].supplies.barricades), (1, 0));
    night.wait(7.0);
    assert!(night.enemies[0].at.y < -5.0);
    assert!(night.wait(1.0).iter().any(|event| matches!(event, Event::Broken { .. })));
    night.wait(10.0);
    assert!(night.life < 100);
}

#[test]
fn first_aid_works_beside_her_until_the_wave_s_bandages_run_out() {
    let mut night = armed_with(Upgrade::FirstAid);
    night.life = 50;
    night.wait(5.0);
    assert_eq!(night.life, 50);
    night = night.cowboy_at(ENDLESS_GIRL - Vec2::Y * 2.0);
    night.wait(5.0);
    assert_eq!(night.life, 65);
}

#[test]
fn spurs_speed_his_fire_only_on_the_run() {
    let mut night = armed_with(Upgrade::Spurs).cowboy_at(vec2(-10.0, -1.0));
    assert_eq!(night.shots_in(Input::default(), 2.8), 10);
    assert_eq!(night.shots_in(walk(1.0, 0.0), 2.8), 13);
}

#[test]
fn a_long_barrel_reaches_nine() {
    let mut night = armed_with(Upgrade::LongBarrel).with(Kind::Alien, vec2(0.0, -14.9));
    night.tap(FIRE);
    assert_eq!(night.kills, 1);
}

#[test]
fn every_fifth_kill_blows_up_its_neighbours() {
    let mut night = armed_with(Upgrade::Dynamite);
    for place in 0..8u8 {
        night = night.with(Kind::Alien, vec2(4.0 + 0.2 * f32::from(place), -6.0));
    }
    night.hold(FIRE, 4.0 * 0.28);
    assert_eq!(night.kills, 4);
    night.tap(FIRE);
    assert_eq!(night.kills, 8);
}

#[test]
fn a_lasso_slows_those_near_him() {
    let (near, far) = (vec2(1.0, -7.0), vec2(9.0, 3.0));
    let mut night = armed_with(Upgrade::Lasso).with(Kind::Alien, near).with(Kind::Alien, far);
    night.wait(1.0);
    assert_near(night.enemies[0].at.distance(near), 1.12 * 0.65, 0.001);
    assert_near(night.enemies[1].at.distance(far), 1.12, 0.001);
}

#[test]
fn a_magnet_fetches_prizes() {
    let mut night = armed_with(Upgrade::Magnet);
    for at in [vec2(4.5, -6.0), vec2(-5.5, -6.0)] {
        night.pickups.push(Pickup { prize: Prize::Bullets, at, from: at, left: Ticks(900) });
    }
    night.wait(1.0);
    assert_eq!(night.pickups.len(), 1);
}

#[test]
fn with_a_slingshot_she_stones_an_alien_every_two_seconds() {
    let mut night = armed_with(Upgrade::Slingshot);
    for way in [Vec2::X, Vec2::Y, Vec2::NEG_X] {
        night = night.with(Kind::Alien, ENDLESS_GIRL + way * 4.5);
    }
    night.wait(2.5);
    assert_eq!(night.kills, 2);
}

#[test]
fn point_blank_doubles_damage_and_pierces_a_shield() {
    let mut night = armed_with(Upgrade::PointBlank).with(Kind::Armoured, vec2(0.0, -8.5));
    night.tap(FIRE);
    assert_eq!(night.kills, 1);
}

#[test]
fn boots_make_him_faster() {
    let mut night = armed_with(Upgrade::Boots);
    night.hold(walk(1.0, 0.0), 0.5);
    assert_near(night.cowboys[0].velocity.x, 6.0 * 1.18, 0.001);
}

#[test]
fn three_different_cards_are_dealt_within_five_slots_and_the_last_levels() {
    let mut builds = Vec::new();
    for seed in 0..20 {
        let mut night = Scenario::endless();
        let mut rng = rand_pcg::Pcg32::seed_from_u64(seed);
        for _ in 0..40 {
            let cards = night.cowboys[0].upgrades.deal(night.0.data(), &mut rng);
            assert!(cards[0] != cards[1] && cards[1] != cards[2] && cards[0] != cards[2]);
            if let Card::Upgrade(taken) = cards[0] {
                assert!(
                    night.cowboys[0].upgrades.level(taken)
                        < night.0.data().endless.upgrades[&taken].levels
                );
            }
            night.cowboys[0].upgrades.take(cards[0]);
            assert!(night.cowboys[0].upgrades.slots().len() <= 5);
        }
        builds.push(night.cowboys[0].upgrades.owned().map(|it| it.0).collect::<Vec<_>>());
    }
    builds.sort();
    builds.dedup();
    assert!(builds.len() >= 18, "{builds:?}");
}

#[test]
fn with_nothing_left_to_raise_the_cards_are_strong_prizes() {
    let mut night = Scenario::endless();
    for upgrade in
        [Upgrade::Dash, Upgrade::Ricochet, Upgrade::Spurs, Upgrade::Lasso, Upgrade::Magnet]
    {
        night = night.with_upgrade(upgrade).with_upgrade(upgrade).with_upgrade(upgrade);
    }
    (night.life, night.phase) = (50, Phase::Resting(Ticks(1)));
    night.wait(0.01);
    let Phase::Choosing(hands) = &night.phase else { panic!("no cards") };
    assert_eq!(hands.of(Who::First), Prize::ALL.map(Card::Prize));
    night.tap(Command::Pick(0).into());
    assert_eq!(night.life, 80);
}
