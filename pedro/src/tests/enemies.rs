use glam::vec3;

use super::scenario::{LEFT, NOTHING, Play, RIGHT, Sketch, attack, jump, rise, roll};
use crate::{
    data::{EnemyKind, Named},
    level::{Side, ZoneId},
    rules::{
        Event, Heading, Input, Mood,
        flat3d::scale_at,
        path3d::{Direction, Walker},
    },
};

fn facing(kind: &str, x: f32) -> Play {
    Sketch::hall(10.0).with("enemy", x, &format!("kind={kind}")).play()
}

fn back_turned(kind: &str, x: f32) -> Play {
    Sketch::hall(10.0).with("enemy", x, &format!("kind={kind} facing=right")).play()
}

#[test]
fn a_walker_knows_its_direction_its_next_point_and_the_nearest() {
    let play =
        Sketch::hall(5.0).cover("2", 25..59).route(&[[20.0, 0.0], [30.0, 0.0], [30.0, 1.0]]).play();
    let route = &play.run.level.routes[0];
    let facts: Vec<_> = route.points.iter().map(|it| (it.zone, it.is_corridor_point)).collect();
    assert_eq!(facts, [(ZoneId(1), false), (ZoneId(2), false), (ZoneId(2), true)]);
    assert_eq!([0.2, 0.8].map(|z| route.nearest(vec3(29.0, 7.0, z))), [1, 2]);
    let mut walker = Walker::joining(route, vec3(0.0, 7.0, 0.0));
    let visits = [(); 5].map(|()| {
        walker.advance(route);
        (walker.next, walker.direction == Direction::Forwards)
    });
    assert_eq!(visits, [(1, true), (2, true), (1, false), (0, false), (1, true)]);
}

#[test]
fn every_kind_patrols_along_x_into_z_and_through_joined_corridors_past_a_wall() {
    let points = [[16.0, 0.0], [19.0, 0.0], [19.0, 1.0], [24.0, 1.0], [24.0, 0.0], [26.0, 0.0]];
    for kind in EnemyKind::ALL {
        let sketch = Sketch::hall(5.0).wall(21.0, "side_A_zone=1 side_B_zone=1").route(&points);
        let mut play = sketch.with("enemy", 16.0, &format!("kind={} route=r", kind.name())).play();
        for [x, z] in points.iter().chain(points.iter().rev()) {
            play.until(NOTHING, |play| play.enemy().body.position == vec3(*x, 7.0, *z));
        }
    }
}

#[test]
fn things_at_different_depths_never_touch_and_the_far_one_is_smaller() {
    let sketch = Sketch::hall(10.0).route(&[[10.0, 0.2], [10.0, 1.0]]);
    let mut play = sketch.with("enemy", 10.0, "route=r z=0.2").play();
    play.tick(attack(NOTHING)).hold(NOTHING, 20);
    assert!(play.enemy().body.area().overlaps(play.pedro().body.area()));
    assert!(!play.is_caught() && !play.enemy().is_down);
    let scaling = play.run.tuning.depth_scaling;
    assert_eq!(scale_at(0.0, scaling), 1.0);
    assert!(1.5 * scale_at(1.0, scaling) < 1.0, "he fits the far end of a corridor");
}

#[test]
fn an_enemy_notices_him_only_while_facing_him_with_nothing_between() {
    for kind in EnemyKind::ALL.iter().map(|kind| kind.name()) {
        assert!(facing(kind, 15.0).hold(NOTHING, 2).was_seen(), "{kind}");
        assert!(!back_turned(kind, 12.0).hold(NOTHING, 120).was_seen(), "{kind}");
        let walled = Sketch::hall(10.0).wall(12.0, "side_A_zone=1 side_B_zone=1");
        assert!(
            !walled
                .with("enemy", 15.0, &format!("kind={kind}"))
                .play()
                .hold(NOTHING, 120)
                .was_seen()
        );
    }
}

#[test]
fn staff_are_slower_than_reptilians_than_pedro_than_aliens() {
    let [staff, reptilian, alien] = ["staff", "reptilian", "alien"]
        .map(|kind| -facing(kind, 15.5).hold(NOTHING, 25).enemy().body.velocity.x);
    assert!(0.0 < staff && staff < reptilian && reptilian < 9.0 && 9.0 < alien);
}

#[test]
fn staff_capture_him_unless_he_is_attacking() {
    let mut play = facing("staff", 14.0);
    let ticks = play.until(NOTHING, Play::is_caught);
    assert!(play.had(Event::Captured) && play.pedro().lives == 0);
    let mut play = facing("staff", 14.0);
    play.hold(NOTHING, ticks - 4).tick(attack(LEFT)).hold(NOTHING, 30);
    assert!(play.enemy().is_down && play.pedro().lives == 3, "even a blow aimed away fells one");
}

#[test]
fn with_no_damage_he_is_knocked_about_and_loses_nothing() {
    for kind in ["staff", "alien", "guard", "reptilian"] {
        let mut play = facing(kind, 14.0);
        play.run.no_damage = true;
        play.until(NOTHING, |play| play.had(Event::Hurt));
        assert!(!play.hold(NOTHING, 900).is_caught() && play.pedro().lives == 3, "{kind}");
    }
}

#[test]
fn a_guard_stands_and_fires_and_each_pulse_costs_a_life() {
    let mut play = facing("guard", 14.0);
    play.until(NOTHING, |play| play.had(Event::Hurt));
    assert_eq!((play.pedro().lives, play.enemy().body.position.x), (2, 14.0));
    assert!(play.hold(NOTHING, 25).feet().x < 9.0, "he is knocked back");
    play.until(NOTHING, |play| play.pedro().lives == 1);
    insta::assert_snapshot!(play.timeline());
}

#[test]
fn high_pulses_are_rolled_under_and_low_ones_jumped() {
    let lives_after = |is_high: bool, dodge: Input, held: Input| {
        let mut play = facing("guard", 16.4);
        play.run.enemies[0].aims_high = is_high;
        play.until(NOTHING, |play| play.run.pulses.iter().any(|it| it.body.position.x < 12.2));
        play.tick(dodge).hold(held, 20).pedro().lives
    };
    assert_eq!([true, false].map(|high| lives_after(high, roll(NOTHING), NOTHING)), [3, 2]);
    assert_eq!(lives_after(false, jump(NOTHING), rise(NOTHING)), 3);
}

#[test]
fn a_guard_never_fires_from_beyond_the_narrowest_screen_and_falls_to_one_blow() {
    assert!(facing("guard", 16.6).hold(NOTHING, 300).events.is_empty());
    let mut fled = facing("guard", 16.4);
    assert!(fled.hold(NOTHING, 2).enemy().charge > 0);
    fled.hold(LEFT, 50).hold(NOTHING, 200);
    assert!(!fled.events.iter().any(|(_, event)| matches!(event, Event::Fired { .. })));
    assert!(facing("guard", 11.4).tick(attack(NOTHING)).enemy().is_down);
}

#[test]
fn a_hit_gives_a_moment_of_safety_and_the_third_ends_the_run() {
    let mut play = Sketch::hall(1.5).with("enemy", 4.0, "kind=reptilian").play();
    play.until(NOTHING, Play::is_caught);
    let hits: Vec<_> = play.events.iter().filter(|it| it.1 == Event::Hurt).map(|it| it.0).collect();
    assert!(hits.len() == 3 && hits.windows(2).all(|pair| pair[1] - pair[0] > 60), "{hits:?}");
    assert!(play.had(Event::OutOfLives));
}

#[test]
fn a_reptilian_falls_from_behind_or_above_and_bites_from_the_front() {
    assert!(back_turned("reptilian", 11.4).tick(attack(NOTHING)).enemy().is_down);

    let mut front = facing("reptilian", 11.4);
    front.until(attack(NOTHING), |play| play.had(Event::Hurt));
    assert!(!front.enemy().is_down);

    let mut above = facing("reptilian", 14.0);
    above.tick(jump(RIGHT)).hold(rise(RIGHT), 16).hold(rise(NOTHING), 8);
    above.until(NOTHING, |play| play.feet().y > 5.0);
    above.until(attack(NOTHING), |play| play.enemy().is_down);
    assert!(above.pedro().lives == 3 && above.pedro().body.velocity.y < 0.0, "he bounces off");
}

#[test]
fn a_reptilian_that_he_jumps_over_leaves_its_back_open_for_a_moment() {
    let mut play = facing("reptilian", 15.5);
    play.hold(NOTHING, 30).tick(jump(RIGHT)).until(rise(RIGHT), |play| play.pedro().grounded);
    assert_eq!((play.enemy().heading, play.pedro().lives), (Heading::Along(Side::Left), 3));
    play.until(NOTHING, |play| play.enemy().heading == Heading::Along(Side::Right));
}

#[test]
fn a_trolley_fells_a_reptilian_only_from_behind_and_never_an_alien() {
    let fells = |enemy: &str| {
        let mut play = Sketch::hall(5.0).with("trolley", 6.3, "").with("enemy", 16.0, enemy).play();
        play.tick(attack(NOTHING)).hold(NOTHING, 90).enemy().is_down
    };
    let enemies = ["kind=reptilian facing=right", "kind=reptilian", "kind=alien facing=right"];
    assert_eq!(enemies.map(fells), [true, false, false]);
}

#[test]
fn an_alien_takes_no_blow_and_captures_on_touch() {
    let mut play = back_turned("alien", 11.4);
    play.until(attack(RIGHT), Play::is_caught);
    assert!(!play.enemy().is_down && play.had(Event::Captured));
}

#[test]
fn an_alien_outruns_his_run_but_not_his_rolls() {
    let escapes = |input: Input| {
        let mut play = Sketch::hall(8.0).with("enemy", 5.0, "kind=alien facing=right").play();
        play.until(input, |play| play.is_caught() || play.feet().x > 56.0);
        !play.is_caught()
    };
    assert_eq!([RIGHT, roll(RIGHT)].map(escapes), [false, true]);
}

#[test]
fn an_alien_chases_as_far_as_the_floor_goes_and_then_goes_home() {
    let rows = ["............", "............", "........P...", "#####..#####", "############"];
    let mut play = Sketch::of(&rows).point("enemy", [2.5, 3.0], "kind=alien facing=right").play();
    assert!((4.5..5.0).contains(&play.hold(NOTHING, 90).enemy().body.position.x));
    play.hold(RIGHT, 40).until(NOTHING, |play| play.enemy().mood == Mood::Calm);
    play.until(NOTHING, |play| play.enemy().body.position.x == 2.5);
}

fn watched(pedro: f32) -> Play {
    let sketch = Sketch::hall(pedro).route(&[[20.0, 1.0], [20.0, 0.25]]);
    sketch.with("enemy", 20.0, "kind=staff route=r z=1").play()
}

#[test]
fn one_who_sees_him_from_a_corridor_hurries_out_and_turns_his_way() {
    let calm_speed = watched(5.0).hold(NOTHING, 30).enemy().body.velocity.z;
    for (x, side) in [(17.5, Side::Left), (22.5, Side::Right)] {
        let mut play = watched(x);
        assert!(play.hold(NOTHING, 30).enemy().body.velocity.z < 2.0 * calm_speed);
        play.until(NOTHING, |play| play.enemy().body.position.z == 0.0);
        assert_eq!(play.enemy().heading, Heading::Along(side));
        play.until(NOTHING, Play::is_caught);
    }
}

#[test]
fn one_who_comes_out_and_does_not_see_him_patrols_in_x() {
    let mut play = watched(22.0);
    play.hold(RIGHT, 80).until(NOTHING, |play| play.enemy().body.position.z == 0.0);
    play.hold(NOTHING, 90);
    let enemy = play.enemy();
    assert!(
        enemy.mood == Mood::Searching && enemy.body.position.x > 22.0 && enemy.body.is_in_front()
    );
}

#[test]
fn a_guard_fires_before_a_run_or_a_roll_can_reach_it() {
    for input in [attack(RIGHT), attack(roll(RIGHT))] {
        let mut play = facing("guard", 30.0);
        play.until(input, |play| !play.run.pulses.is_empty() || play.enemy().is_down);
        assert!(!play.enemy().is_down);
    }
}
