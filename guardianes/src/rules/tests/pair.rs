//! What changes when two play.

use glam::{Vec2, vec2};

use super::{FIRE, REST, Scenario, assert_near, walk};
use crate::{
    data::{Attack, Deed, Kind, Ticks, Upgrade},
    rules::{
        Activity, Card, Command, Event, Input, Inputs, LYING_TIME, Missile, Mode, Phase, Pickup,
        Players, Prize, RESCUE_TIME,
        Who::{self, First, Second},
    },
};

const APART: [Vec2; 2] = [vec2(6.0, -3.0), vec2(-6.0, -3.0)];

impl Scenario {
    /// On the bare ground of the five waves, under the rules of `mode`.
    fn of_two(mode: Mode, places: [Vec2; 2]) -> Self {
        let mut night = Self::new();
        night.0.seat(Players::Two);
        (night.mode, night.phase) = (mode, Phase::Resting(Ticks(u32::MAX)));
        night.cowboys.iter_mut().zip(places).for_each(|(cowboy, at)| cowboy.at = at);
        night
    }

    /// With an alien that never arrives, since nobody stays down once a wave is over.
    fn besieged(places: [Vec2; 2]) -> Self {
        let mut night = Self::of_two(Mode::Story, places).with(Kind::Alien, vec2(0.0, 15.0));
        night.enemies[0].speed = 0.0;
        night
    }

    fn hold_both(&mut self, first: Input, second: Input, seconds: f32) -> Vec<Event> {
        let ticks = 0..Ticks::from_seconds(seconds).0;
        ticks.flat_map(|_| self.0.step(Inputs { first, second })).collect()
    }

    fn bomb(&mut self, at: Vec2) {
        self.0.night.land(Missile::Bomb, at, &self.0.data, &mut Vec::new());
    }
}

fn among_endless_hay(places: [Vec2; 2]) -> Scenario {
    let mut night = Scenario::of_two(Mode::Endless, places);
    night.girl = night.girl_s_place(night.0.data());
    night
}

#[test]
fn each_walks_and_fires_by_his_own_input_at_his_own_nearest() {
    let mut night = Scenario::of_two(Mode::Story, APART)
        .with(Kind::Alien, vec2(10.0, -3.0))
        .with(Kind::Alien, vec2(-10.0, -3.0));
    night.hold_both(walk(0.0, -1.0), FIRE, 0.2);
    assert!(night.cowboys[First].at.y < -3.5 && night.cowboys[Second].at == APART[1]);
    assert!(matches!(&night.enemies[..], [left] if left.at.x > 0.0));
}

#[test]
fn two_shots_in_one_tick_are_not_spent_on_one_alien() {
    let mut night = Scenario::of_two(Mode::Story, [vec2(1.0, -3.0), vec2(-1.0, -3.0)])
        .with(Kind::Alien, vec2(0.0, -5.0))
        .with(Kind::Alien, vec2(0.0, -8.0));
    night.hold_both(FIRE, FIRE, 0.01);
    assert_eq!(night.kills, 2);
}

#[test]
fn a_fallen_cowboy_is_helped_up_by_a_partner_who_stays_beside_him() {
    let mut night = Scenario::besieged(APART);
    night.bomb(APART[1]);
    let events = night.hold_both(REST, Input { fire: true, ..walk(1.0, 0.0) }, 3.0);
    assert!(events.is_empty() && night.cowboys[Second].at == APART[1], "he can do nothing");

    night.cowboys[First].at = APART[1] + Vec2::X;
    let took = night.until(REST, |event| *event == Event::Rescued(Second));
    assert_near(took, RESCUE_TIME.seconds(), 0.02);
    assert_eq!(night.count(Deed::Rescue), 1);
    night.bomb(APART[1] - Vec2::X);
    assert!(!night.cowboys[Second].stunned.is_running(), "and is safe for a moment");
}

#[test]
fn with_no_help_he_gets_up_late_or_when_the_wave_is_over() {
    let mut night = Scenario::besieged(APART);
    night.bomb(APART[0]);
    night.wait(LYING_TIME.seconds() - 0.1);
    assert!(night.cowboys[First].is_fallen());
    night.wait(3.0);
    assert!(!night.cowboys[First].is_fallen());

    night.bomb(APART[1]);
    night.enemies.clear();
    night.wait(0.01);
    assert!(!night.cowboys[Second].stunned.is_running() && night.count(Deed::Rescue) == 0);
}

#[test]
fn a_blow_that_fells_both_leaves_one_to_help_the_other() {
    let mut night = Scenario::besieged([vec2(0.5, -4.0), vec2(-0.5, -4.0)]);
    night.bomb(vec2(0.0, -4.0));
    assert!(night.cowboys.iter().all(|cowboy| cowboy.stunned.is_running()));
    assert_eq!(night.cowboys.iter().filter(|cowboy| cowboy.is_fallen()).count(), 1);
}

#[test]
fn a_runner_charges_the_nearer_unless_he_has_fallen() {
    let quarry = |fallen: Option<Who>| {
        let mut night = Scenario::besieged(APART);
        fallen.into_iter().for_each(|who| night.bomb(APART[who.index()]));
        let mut night = night.with(Kind::Runner, vec2(-3.0, -9.0));
        night.wait(0.01);
        assert!(matches!(night.enemies[1].activity, Activity::Aiming { .. }));
        (night.enemies[1].quarry, night.enemies[1].facing.x > 0.0)
    };
    assert_eq!([quarry(None), quarry(Some(Second))], [(Second, false), (First, true)]);
}

#[test]
fn snipers_and_bosses_take_the_two_in_turn() {
    for kind in [Kind::Sniper, Kind::Boss] {
        let mut night = among_endless_hay(APART).with(kind, vec2(0.0, -9.0));
        night.0.set_no_damage(true);
        let mut quarries = Vec::new();
        while quarries.len() < 4 {
            night.until(REST, |event| {
                matches!(
                    event,
                    Event::Sighted { .. } | Event::Announced { attack: Attack::Leap, .. }
                )
            });
            quarries.push(night.enemies[0].quarry);
        }
        assert_eq!(quarries, [Second, First, Second, First], "{kind:?}");
    }
}

#[test]
fn upgrades_and_rapid_fire_are_his_who_took_them() {
    let mut night = among_endless_hay(APART);
    night.cowboys[Second].upgrades.take(Card::Upgrade(Upgrade::Dash));
    let at = night.cowboys[Second].at;
    night.pickups.push(Pickup { prize: Prize::Bullets, at, from: at, left: Ticks(100) });
    let dash = Input { dash: true, ..REST };
    let events = night.hold_both(dash, dash, 0.01);
    assert!(events.contains(&Event::Dashed(Second)) && !events.contains(&Event::Dashed(First)));
    assert_eq!(Who::BOTH.map(|who| night.cowboys[who].frenzy.is_running()), [false, true]);
}

#[test]
fn each_picks_one_card_and_the_wave_waits_for_both() {
    let mut night = among_endless_hay(APART);
    night.phase = Phase::Resting(Ticks(1));
    night.wait(0.01);
    let Phase::Choosing(hands) = night.phase.clone() else { panic!("no cards") };
    assert_ne!(hands.of(First), hands.of(Second));

    let events = night.hold_both(REST, Command::Pick(2).into(), 0.05);
    assert_eq!(events, [Event::Picked(Second, hands.of(Second)[2])]);
    night.tap(Command::Pick(0).into());
    assert_eq!(night.wave, 2);
    let owned = |who: Who| Card::from(night.cowboys[who].upgrades.slots()[0]);
    assert_eq!(Who::BOTH.map(owned), [hands.of(First)[0], hands.of(Second)[2]]);
}
