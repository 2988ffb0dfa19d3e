use glam::{Vec2, vec2};

use super::{FIRE, REST, Scenario, assert_near, walk};
use crate::{
    data::{Deed, Kind},
    rules::{Event, Input, KegState, Who},
};

#[test]
fn a_kicked_keg_finds_the_shields_ahead_and_another_takes_its_place() {
    let mut night = Scenario::night(3).cowboy_at(vec2(0.8, 2.2));
    for z in [10.0, 11.1, 12.2] {
        night = night.with(Kind::Armoured, vec2(0.0, z));
    }
    night.until(walk(-0.5, 1.0), |event| matches!(event, Event::Kicked { .. }));
    night.until(REST, |event| matches!(event, Event::Blast { .. }));
    assert_eq!((night.kills, night.count(Deed::KegKill), night.life), (3, 3, 100));
    night.wait(5.0);
    assert!(night.kegs.iter().all(|keg| keg.state == KegState::Ready));
}

#[test]
fn running_past_a_keg_or_standing_by_it_does_not_kick_it() {
    let mut night = Scenario::night(3).cowboy_at(vec2(0.0, 3.2));
    assert_eq!([night.wait(1.0), night.hold(walk(1.0, 0.0), 0.3)].concat(), []);
}

#[test]
fn in_the_dark_he_shoots_only_what_is_near_him_or_by_a_burning_lantern() {
    let lantern = vec2(0.0, 10.0);
    let target = |night: &Scenario| night.target(Who::First, night.0.data()).is_some();
    let mut night = Scenario::night(7).cowboy_at(vec2(0.0, 6.0)).with(Kind::Nest, vec2(0.0, 13.0));
    assert!(!target(&night));
    night.cowboys[0].at = lantern;
    assert_eq!(night.tap(REST), [Event::Lit { at: lantern }]);
    night.cowboys[0].at = vec2(0.0, 6.0);
    night.wait(19.9);
    assert!(target(&night));
    night.wait(0.2);
    assert!(!target(&night));
    night.cowboys[0].at = vec2(2.0, 13.0);
    assert!(target(&night));
}

fn under_a_meteor(then: Input) -> Scenario {
    let mut night = Scenario::night(8).with(Kind::Nest, vec2(0.0, 14.0)).fighting();
    night.wait(0.01);
    night = night.with(Kind::Armoured, vec2(0.0, 3.8));
    night.strikes.truncate(1);
    night.hold(then, 1.0);
    night.until(REST, |event| matches!(event, Event::Landed { .. }));
    night
}

#[test]
fn a_meteor_falls_on_her_unless_he_leads_her_away_and_kills_what_follows() {
    assert_eq!(under_a_meteor(FIRE).life, 90);
    let night = under_a_meteor(walk(0.0, -1.0));
    assert_eq!((night.life, night.count(Deed::MeteorKill)), (100, 1));
    assert_near(night.girl.distance(night.cowboys[0].at), 1.6, 0.06);
    assert_ne!(night.girl, Vec2::ZERO);
}
