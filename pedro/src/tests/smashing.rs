use glam::vec2;

use super::scenario::{ENTER, LEFT, NOTHING, Play, RIGHT, Sketch, attack, jump};
use crate::{
    data::{DoorKind, Furniture, Named},
    level::ZoneId,
    rules::{Event, Input, Rank, Status},
};

/// Runs right, and strikes whenever a blow would hit.
fn smash_along(play: &mut Play, ticks: u32) {
    for _ in 0..ticks {
        let mut trial = play.clone();
        let hits = trial.tick(attack(RIGHT)).run.score.combo_left > play.run.score.combo_left;
        play.tick(Input { attack: hits, ..RIGHT });
    }
}

#[test]
fn a_wall_blocks_until_one_blow_breaks_it_and_lifts_both_covers() {
    let sketch = Sketch::hall(5.0).cover("2", 1..3).cover("3", 11..30).cover("4", 31..59);
    let mut play = sketch.wall(10.0, "side_A_zone=2 side_B_zone=3").play();
    let covers = |play: &Play| [2.0, 20.0, 40.0].map(|x| play.run.cover_at(vec2(x, 5.0)));
    assert!(play.hold(RIGHT, 90).feet().x < 10.0);
    assert_eq!(covers(&play), [2, 3, 4].map(|zone| Some(ZoneId(zone))));
    assert!(play.tick(attack(RIGHT)).hold(RIGHT, 30).feet().x > 11.0);
    assert_eq!(covers(&play), [None, None, Some(ZoneId(4))]);
}

#[test]
fn a_wall_that_starts_broken_hides_nothing() {
    let sketch = Sketch::hall(5.0).cover("2", 11..59);
    let mut play = sketch.wall(10.0, "state=Broken side_A_zone=1 side_B_zone=2").play();
    assert!(play.run.is_open(ZoneId(2)));
    assert!(play.hold(RIGHT, 60).feet().x > 12.0);
}

#[test]
fn every_kind_of_furniture_smashes_in_one_blow() {
    assert!(Furniture::ALL.len() >= 12);
    for kind in Furniture::ALL {
        let mut play =
            Sketch::hall(5.0).with("furniture", 6.3, &format!("kind={}", kind.name())).play();
        assert_eq!(play.tick(attack(NOTHING)).run.smashed, [true], "{kind:?}");
    }
}

#[test]
fn a_blow_does_not_reach_through_the_ground() {
    let rows = ["..#..", ".P#..", "#####"];
    let sketch =
        Sketch::of(&rows).point("furniture", [3.3, 2.0], "").point("enemy", [3.3, 2.0], "");
    let mut play = sketch.play();
    play.hold(attack(RIGHT), 40);
    assert_eq!((play.run.score.smashed, play.run.score.kills), (0, 0));
}

#[test]
fn smashing_never_slows_him_and_one_blow_repeated_counts_three_times() {
    let sketch =
        [10.0, 14.0, 18.0].iter().fold(Sketch::hall(3.0), |it, &x| it.with("furniture", x, ""));
    let mut play = sketch.wall(26.0, "side_A_zone=1 side_B_zone=1").play();
    play.hold(RIGHT, 6);
    while play.feet().x < 28.0 {
        smash_along(&mut play, 1);
        assert_eq!(play.pedro().body.velocity.x, 9.0);
    }
    assert_eq!((play.run.score.combo, play.run.score.walls_broken), (3, 1));
    assert_eq!((play.hold(NOTHING, 150).run.score.combo, play.run.score.best_combo), (0, 3));
}

#[test]
fn a_combo_raises_the_rank() {
    let sketch =
        (0..10).fold(Sketch::hall(3.0), |it, n| it.with("furniture", 6.0 + 3.0 * n as f32, ""));
    let [mut tidy, mut wild] = [sketch.play(), sketch.play()];
    tidy.hold(RIGHT, 260);
    smash_along(&mut wild, 260);
    assert_eq!((tidy.run.rank(), wild.run.rank()), (Rank::C, Rank::B));
}

#[test]
fn a_press_during_a_freeze_is_not_lost() {
    let mut play = Sketch::hall(5.0).with("enemy", 6.2, "").play();
    assert!(play.tick(attack(NOTHING)).run.freeze > 0);
    assert!(play.tick(jump(NOTHING)).hold(NOTHING, 6).had(Event::Jumped));
}

#[test]
fn a_trolley_shoots_off_the_way_it_is_hit_and_runs_people_over() {
    let sketch = Sketch::hall(30.0).with("trolley", 28.7, "").with("enemy", 20.0, "kind=guard");
    let mut play = sketch.with("furniture", 17.0, "kind=plant").with("enemy", 12.0, "").play();
    play.tick(attack(LEFT)).hold(NOTHING, 120);
    assert!(play.run.loose[0].body.position.x < 12.0);
    insta::assert_snapshot!(play.timeline());
}

#[test]
fn a_locked_door_takes_a_key_that_he_found_or_won() {
    let locked = Sketch::hall(5.0).area("locked_door", [20.0, 1.0, 1.0, 6.0], "");
    let ends = [
        locked.clone(),
        locked.clone().point("key", [9.0, 6.5], ""),
        locked.with("enemy", 12.0, "has_key=true"),
    ];
    let through = ends.map(|sketch| {
        let mut play = sketch.play();
        smash_along(&mut play, 180);
        (play.feet().x > 21.0, play.run.keys)
    });
    assert_eq!(through, [(false, 0), (true, 0), (true, 0)]);
}

#[test]
fn standing_still_in_an_action_zone_warns_and_then_costs_a_life() {
    let sketch = |x| Sketch::hall(x).area("action_zone", [10.0, 1.0, 20.0, 6.0], "");
    let mut play = sketch(15.0).play();
    assert_eq!(play.until(NOTHING, |play| play.had(Event::Restless)), 120);
    let mut moved = play.clone();
    assert_eq!(play.until(NOTHING, |play| play.pedro().lives == 2), 120);
    assert_eq!(moved.hold(RIGHT, 5).hold(NOTHING, 200).pedro().lives, 3);
    assert_eq!(sketch(5.0).play().hold(NOTHING, 600).pedro().lives, 3);
}

#[test]
fn a_door_takes_him_into_the_depth_and_out_of_its_twin_once() {
    let sketch =
        Sketch::hall(5.0).cover("2", 30..59).with("door", 5.5, "to=3").with("door", 40.0, "to=2");
    let mut play = sketch.play();
    assert!(play.hold(ENTER, 20).pedro().body.position.z > 0.1);
    play.hold(ENTER, 200);
    assert_eq!(play.pedro().body.position, vec2(40.0, 7.0).extend(0.0));
    assert!(play.run.is_open(ZoneId(2)));
    assert_eq!(play.tick(NOTHING).hold(ENTER, 80).feet().x, 5.5);
}

#[test]
fn an_exit_or_a_lift_to_nowhere_ends_the_level() {
    let mut exit = Sketch::hall(5.0).area("exit", [9.0, 5.0, 1.0, 2.0], "").play();
    assert_eq!(exit.hold(RIGHT, 70).run.status, Status::Finished);
    let mut lift = Sketch::hall(5.0).with("lift", 5.0, "").play();
    assert_eq!(lift.hold(NOTHING, 40).run.status, Status::Playing);
    assert_eq!(lift.hold(ENTER, 40).run.status, Status::Finished);
    assert!(lift.had(Event::Entered(DoorKind::Lift)));
}

#[test]
fn a_lift_opens_from_the_end_of_its_hall_but_not_through_a_wall() {
    let mut beside = Sketch::hall(50.0).with("lift", 57.0, "").play();
    assert_eq!(beside.hold(RIGHT, 90).hold(ENTER, 40).run.status, Status::Finished);
    let mut walled =
        Sketch::hall(5.0).wall(10.0, "side_A_zone=1 side_B_zone=2").with("lift", 11.4, "").play();
    assert_eq!(walled.hold(RIGHT, 90).hold(ENTER, 40).run.status, Status::Playing);
}

#[test]
fn a_change_of_blow_counts_double() {
    let mut play = Sketch::hall(5.0).with("furniture", 6.3, "").with("furniture", 12.0, "").play();
    play.tick(attack(NOTHING)).hold(NOTHING, 20).until(RIGHT, |play| play.feet().x > 9.5);
    assert_eq!(play.tick(attack(RIGHT)).run.score.combo, 3);
}

#[test]
fn a_miss_leaves_him_open_and_a_hit_does_not() {
    let next_blow = |sketch: Sketch| {
        let swings =
            |play: &Play| play.events.iter().filter(|it| matches!(it.1, Event::Swung(_))).count();
        sketch.play().until(attack(NOTHING), |play| swings(play) == 2)
    };
    assert!(next_blow(Sketch::hall(5.0).with("furniture", 6.3, "")) < 12);
    assert!(next_blow(Sketch::hall(5.0)) > 30);
}
