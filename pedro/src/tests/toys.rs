//! Each toy and hazard, as anyone's map can place it.

use super::scenario::{ENTER, LEFT, NOTHING, Play, RIGHT, Sketch, attack, jump, rise};
use crate::rules::{Event, Hold, Input, Status};

/// Twenty tiles high, with its floor at y = 21.
fn tall(x: f32) -> Sketch {
    let (wall, air) = ("#".repeat(30), format!("#{}#", ".".repeat(28)));
    let rows: Vec<&str> = [&*wall].into_iter().chain([&*air; 20]).chain([&*wall]).collect();
    Sketch::of(&rows).point("start", [x, 21.0], "")
}

#[test]
fn a_pad_bounces_him_its_height_and_a_stomp_goes_higher() {
    let peak = |stomps: bool| {
        let mut play = tall(5.0).area("pad", [4.0, 21.0, 2.0, 1.0], "bounce=6").play();
        play.hold(NOTHING, 40).until(NOTHING, |play| play.feet().y > 19.5);
        play.tick(Input { attack: stomps, ..NOTHING }).hold(NOTHING, 10);
        play.until(NOTHING, |play| play.pedro().body.velocity.y >= 0.0);
        (21.0 - play.feet().y).round()
    };
    assert_eq!([false, true].map(peak), [6.0, 9.0]);
}

#[test]
fn a_pad_on_a_wall_throws_him_back() {
    let mut play = Sketch::hall(5.0).area("pad", [10.0, 3.0, 1.0, 4.0], "").play();
    play.until(RIGHT, |play| play.pedro().boost.is_some());
    assert!(play.hold(RIGHT, 15).feet().x < 7.0);
}

#[test]
fn a_scanner_holds_him_to_the_ceiling_while_it_is_on_unless_he_resists() {
    let sketch = Sketch::hall(5.0).area("scanner", [1.0, 1.0, 20.0, 6.0], "on=2 off=2");
    let mut play = sketch.play();
    assert_eq!(play.hold(RIGHT, 60).pedro().hold, Some(Hold::Ceiling));
    assert!(play.feet().x > 12.0 && play.hold(NOTHING, 110).pedro().grounded);
    assert!(sketch.play().hold(ENTER, 60).pedro().grounded);
}

#[test]
fn skin_is_climbed_and_hung_from_and_slows_a_run() {
    let sketch = Sketch::hall(2.0).area("skin", [0.0, 1.0, 1.0, 6.0], "");
    let mut play = sketch.area("skin", [1.0, 0.0, 20.0, 1.0], "").play();
    play.until(LEFT, |play| play.pedro().hold == Some(Hold::Ceiling));
    assert!(play.hold(RIGHT, 90).feet().x > 9.0 && play.feet().y < 3.0);
    assert!(play.tick(jump(NOTHING)).hold(NOTHING, 40).pedro().grounded);
    let mut slowed = Sketch::hall(5.0).area("skin", [1.0, 7.0, 30.0, 1.0], "").play();
    assert_eq!(slowed.hold(RIGHT, 30).pedro().body.velocity.x, 4.0);
}

#[test]
fn a_beam_carries_him_and_whatever_he_knocks_into_it() {
    let mut lifted = tall(5.0).area("beam", [4.0, 5.0, 2.0, 16.0], "").play();
    assert!(lifted.hold(NOTHING, 90).feet().y < 12.0);
    let sketch = tall(5.0).area("beam", [10.0, 5.0, 2.0, 16.0], "");
    let mut play = sketch.point("trolley", [6.3, 21.0], "kind=cow").play();
    assert!(play.tick(attack(NOTHING)).hold(NOTHING, 90).run.loose[0].body.position.y < 15.0);
    let mut across = Sketch::hall(5.0).area("beam", [1.0, 1.0, 40.0, 6.0], "towards=right").play();
    assert_eq!(across.hold(NOTHING, 60).feet().x.round(), 12.0);
}

#[test]
fn a_jump_goes_further_downhill_than_uphill() {
    let length = |offset: u8| {
        let tilt = format!("seconds=20 offset={offset}");
        let mut play = Sketch::hall(20.0).area("tilt", [1.0, 1.0, 58.0, 6.0], &tilt).play();
        let from = play.hold(RIGHT, 10).feet().x;
        play.tick(jump(RIGHT)).until(rise(RIGHT), |play| play.pedro().grounded);
        play.feet().x - from
    };
    assert!(length(0) < 4.0 && length(10) > 8.0);
}

#[test]
fn a_gurney_rolls_over_needles_and_through_walls_and_reptilians_until_it_crashes() {
    let sketch = Sketch::hall(5.0).with("ride", 5.0, "").area("hazard", [10.0, 6.0, 8.0, 1.0], "");
    let sketch = sketch.wall(24.0, "side_A_zone=1 side_B_zone=1");
    let mut play = sketch.with("enemy", 40.0, "kind=reptilian").play();
    play.until(NOTHING, |play| play.had(Event::Dismounted));
    let score = play.run.score;
    assert_eq!((play.pedro().lives, score.walls_broken, score.kills), (3, 1, 1));
    assert!(play.feet().x > 58.0);
}

#[test]
fn a_moving_platform_takes_him_along_and_up() {
    let mut play = tall(5.0).area("mover", [4.0, 21.0, 3.0, 0.5], "dx=10 dy=-6 seconds=4").play();
    let feet = play.hold(NOTHING, 120).feet();
    assert!(feet.distance(glam::vec2(15.0, 15.0)) < 0.2, "{feet}");
    assert!(play.hold(NOTHING, 60).pedro().grounded);
}

#[test]
fn needles_cost_a_life_and_put_him_back_and_sparks_hurt_only_while_on() {
    let mut play = Sketch::hall(5.0).area("hazard", [10.0, 6.0, 8.0, 1.0], "").play();
    play.until(RIGHT, |play| play.had(Event::PutBack));
    assert!(play.pedro().lives == 2 && (8.0..9.5).contains(&play.feet().x));
    let lives = |offset: u8| {
        let rhythm = format!("kind=sparks on=2 off=2 offset={offset}");
        Sketch::hall(5.0)
            .area("hazard", [10.0, 1.0, 1.0, 6.0], &rhythm)
            .play()
            .hold(RIGHT, 60)
            .pedro()
            .lives
    };
    assert_eq!([0, 2].map(lives), [2, 3]);
}

#[test]
fn a_tide_starts_when_he_enters_it_and_captures_a_dawdler() {
    let sketch = Sketch::hall(5.0).area("tide", [10.0, 1.0, 40.0, 6.0], "towards=right speed=8");
    let mut play = sketch.play();
    assert!(play.hold(NOTHING, 300).run.tide.is_none());
    assert_eq!(play.hold(RIGHT, 60).clone().hold(RIGHT, 400).run.status, Status::Playing);
    play.until(NOTHING, Play::is_caught);
}

#[test]
fn the_hat_of_a_race_is_there_only_while_the_bell_rings() {
    let hats = |seconds: u8| {
        let sketch = Sketch::hall(5.0).with("bell", 8.0, &format!("seconds={seconds}"));
        sketch.point("hat", [40.0, 6.0], "dare=race").play().hold(RIGHT, 300).run.score.hats
    };
    assert_eq!([2, 5].map(hats), [0, 1]);
}

#[test]
fn a_toy_with_a_wrong_number_or_no_size_is_refused_by_name() {
    let error = |sketch: Sketch| sketch.files().level().unwrap_err().to_string();
    let wrong = error(Sketch::hall(5.0).area("pad", [9.0, 7.0, 2.0, 1.0], "bounce=99"));
    assert!(wrong.contains("its bounce must be from 1 to 30"), "{wrong}");
    let flat = error(Sketch::hall(5.0).with("boss", 20.0, ""));
    assert!(flat.contains("at least 12 by 6 tiles"), "{flat}");
}
