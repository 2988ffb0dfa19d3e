use super::scenario::{ENTER, LEFT, NOTHING, Play, RIGHT, Sketch, attack, jump, rise, roll};
use crate::{
    level::Side,
    rules::{Blow, Event, Input},
};

fn height_of_a_jump(held_ticks: u32) -> f32 {
    let mut play = Sketch::hall(5.0).play();
    play.tick(jump(NOTHING)).hold(rise(NOTHING), held_ticks);
    play.until(NOTHING, |play| play.pedro().body.velocity.y >= 0.0);
    7.0 - play.feet().y
}

#[test]
fn he_reaches_nine_tiles_a_second_in_a_tenth_of_a_second_and_stops_as_fast() {
    let mut play = Sketch::hall(5.0).play();
    assert_eq!(play.until(RIGHT, |play| play.pedro().body.velocity.x == 9.0), 6);
    assert_eq!(play.until(NOTHING, |play| play.pedro().body.velocity.x == 0.0), 6);
    play.hold(LEFT, 10);
    assert_eq!((play.pedro().body.velocity.x, play.pedro().facing), (-9.0, Side::Left));
}

#[test]
fn a_jump_is_as_high_as_the_key_is_held() {
    let [tap, half, full] = [0, 5, 20].map(height_of_a_jump);
    assert!((0.8..1.0).contains(&tap), "{tap}");
    assert!(tap + 0.6 < half && half + 0.6 < full, "{half}");
    assert!((2.3..2.7).contains(&full), "{full}");
}

#[test]
fn a_jump_still_works_a_tenth_of_a_second_past_a_ledge() {
    let rows = ["..........", "..........", "..........", ".P........", "###.......", ".........."];
    let deep = [&rows[..], &[".........."; 6]].concat();
    let jumps_after = |ticks| {
        let mut play = Sketch::of(&deep).play();
        play.until(RIGHT, |play| !play.pedro().grounded);
        play.hold(RIGHT, ticks).tick(jump(RIGHT)).had(Event::Jumped)
    };
    assert!(jumps_after(5));
    assert!(!jumps_after(7));
}

#[test]
fn a_press_just_before_landing_counts() {
    let mut flight = Sketch::hall(5.0).play();
    let ticks = flight.tick(jump(NOTHING)).until(NOTHING, |play| play.pedro().grounded);
    let jumps = |early: u32| {
        let mut play = Sketch::hall(5.0).play();
        play.tick(jump(NOTHING)).hold(NOTHING, ticks - early);
        play.tick(Input { jump: true, ..NOTHING }).hold(NOTHING, 12);
        play.events.iter().filter(|(_, event)| *event == Event::Jumped).count()
    };
    assert_eq!((jumps(6), jumps(9)), (2, 1));
}

#[test]
fn a_clipped_corner_nudges_him_past_but_a_ceiling_stops_him() {
    let rows = ["......", "......", "###...", "......", "......", "######"];
    let top_from = |x: f32| {
        let mut play = Sketch::of(&rows).point("start", [x, 5.0], "").play();
        play.tick(jump(NOTHING)).hold(rise(NOTHING), 18).feet()
    };
    let nudged = top_from(3.1);
    assert!(nudged.y < 3.0 && nudged.x >= 3.34, "{nudged}");
    assert!(top_from(2.8).y > 4.3);
}

fn shaft() -> Play {
    let mut rows = vec!["#....#"; 24];
    rows.extend(["#.P..#", "######"]);
    Sketch::of(&rows).play()
}

#[test]
fn he_slides_slowly_down_a_wall_that_he_pushes() {
    let mut play = shaft();
    play.tick(jump(LEFT)).until(rise(LEFT), |play| play.pedro().sliding.is_some());
    play.hold(LEFT, 12);
    assert_eq!((play.pedro().sliding, play.pedro().body.velocity.y), (Some(Side::Left), 3.5));
}

#[test]
fn a_shaft_is_climbed_from_wall_to_wall_even_with_slow_thumbs() {
    let mut play = shaft();
    play.tick(jump(LEFT));
    for (towards, away) in [(LEFT, RIGHT), (RIGHT, LEFT)].repeat(5) {
        play.until(rise(towards), |play| play.pedro().sliding.is_some());
        play.hold(towards, 9).tick(jump(away));
    }
    assert!(play.feet().y < 25.0 - 14.0, "{}", play.feet());
}

#[test]
fn a_roll_starts_only_on_the_ground_and_outruns_a_run() {
    let gone = |first| Sketch::hall(5.0).play().tick(first).hold(RIGHT, 27).feet().x - 5.0;
    assert!(gone(roll(RIGHT)) > 1.5 * gone(RIGHT));
    let mut play = Sketch::hall(5.0).play();
    play.tick(jump(NOTHING)).hold(rise(NOTHING), 4).tick(roll(NOTHING)).hold(NOTHING, 8);
    assert!(!play.had(Event::Rolled));
}

#[test]
fn a_roll_fits_a_one_tile_gap_and_goes_on_until_there_is_room() {
    let rows = ["...###############....", ".P....................", "######################"];
    let mut play = Sketch::of(&rows).play();
    assert!(play.hold(RIGHT, 60).feet().x < 3.0, "upright, he does not fit");
    play.tick(roll(RIGHT)).until(NOTHING, |play| play.pedro().roll.is_none());
    assert!(play.feet().x > 18.3);
}

#[test]
fn a_roll_into_a_dead_end_comes_back_out() {
    let mut play = Sketch::of(&["...#########", ".P.........#", "############"]).play();
    play.tick(roll(RIGHT)).until(NOTHING, |play| play.pedro().roll.is_none());
    assert!(play.feet().x < 3.0);
}

#[test]
fn a_platform_lets_him_up_holds_him_and_lets_him_down() {
    let mut play = Sketch::of(&["...", "...", "...", "---", ".P.", "###"]).play();
    assert_eq!(play.tick(jump(NOTHING)).hold(rise(NOTHING), 50).feet().y, 3.0);
    assert_eq!(play.hold(ENTER, 40).feet().y, 5.0);
}

#[test]
fn each_way_of_moving_has_its_own_blow_and_reach() {
    let openings: [&[Input]; 5] = [
        &[],
        &[RIGHT; 9],
        &[roll(RIGHT)],
        &[jump(NOTHING)],
        &[[jump(NOTHING)].as_slice(), &[NOTHING; 12]].concat(),
    ];
    let swings = openings.map(|opening| {
        let mut play = Sketch::hall(5.0).play();
        opening.iter().for_each(|&input| _ = play.tick(input));
        play.tick(attack(Input { run: opening.last().map_or(0, |it| it.run), ..NOTHING }));
        let reach = play.pedro().reach(&play.run.tuning).unwrap();
        (play.pedro().swing.unwrap().blow, (reach.size() * 100.0).round().as_ivec2().to_array())
    });
    let expected = [
        (Blow::Punch, [160, 150]),
        (Blow::Charge, [185, 140]),
        (Blow::Sweep, [200, 90]),
        (Blow::Uppercut, [155, 230]),
        (Blow::Stomp, [185, 180]),
    ];
    assert_eq!(swings, expected);
}
