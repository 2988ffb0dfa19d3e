//! Being seen, being heard and hiding.

use super::scenario::{ENTER, LEFT, NOTHING, Play, RIGHT, Sketch, attack, roll};
use crate::rules::{Event, Mood, Status};

/// A watcher in a corridor at x = 20, walking out of it from the far end.
fn watched(pedro: f32, kind: &str) -> Sketch {
    let sketch = Sketch::hall(pedro).route(&[[20.0, 1.0], [20.0, 0.25]]);
    let sketch = sketch.area("stealth_zone", [16.5, 3.5, 7.0, 3.5], "");
    sketch.with("enemy", 20.0, &format!("kind={kind} route=r z=1"))
}

#[test]
fn an_alarm_drops_the_shutters_for_a_while_and_costs_a_mark_the_medal_and_a_hat() {
    let sketch = |x| {
        let sketch = watched(x, "staff").area("shutter", [45.0, 1.0, 1.0, 6.0], "");
        sketch.point("hat", [40.0, 6.0], "dare=unseen").play()
    };
    let [mut seen, mut unseen] = [15.0, 25.0].map(sketch);
    for play in [&mut seen, &mut unseen] {
        play.hold(RIGHT, 300);
    }
    assert!(seen.had(Event::AlarmRaised) && seen.feet().x < 45.0 && unseen.feet().x > 46.0);
    assert_eq!(
        [&seen, &unseen].map(|it| (it.run.is_unseen(), it.run.score.hats)),
        [(false, 0), (true, 1)]
    );
    assert_eq!(unseen.run.marks() - seen.run.marks(), 1.0);
    seen.until(RIGHT, |play| play.feet().x > 46.0);
}

#[test]
fn being_noticed_in_an_ordinary_room_raises_no_alarm() {
    let mut play = Sketch::hall(10.0).with("enemy", 15.0, "").play();
    assert!(play.hold(NOTHING, 10).was_seen() && !play.had(Event::AlarmRaised));
}

#[test]
fn an_alien_that_sees_him_roll_by_holds_him_until_it_is_out() {
    let mut play = watched(12.0, "alien").play();
    play.until(roll(RIGHT), Play::is_caught);
    assert!(play.had(Event::Gripped) && play.feet().x < 21.0);
    let mut fled = watched(12.0, "alien").play();
    fled.until(RIGHT, |play| play.had(Event::Gripped));
    fled.until(NOTHING, |play| !play.pedro().is_gripped);
    assert!(!fled.hold(roll(LEFT), 50).is_caught(), "he may still roll for it");
}

#[test]
fn a_patrol_walks_past_him_in_a_hideout_or_a_corridor_but_not_in_the_open() {
    let hall = || Sketch::hall(20.0).with("enemy", 32.0, "kind=alien pace=28");
    let corridor = hall().route(&[[20.0, 0.0], [20.0, 1.0]]);
    let is_safe = |sketch: Sketch| {
        let mut play = sketch.play();
        play.tick(ENTER).hold(NOTHING, 300);
        !play.was_seen()
            && play.enemy().body.position.x < 15.0
            && play.hold(RIGHT, 10).feet().x > 20.5
    };
    assert_eq!(
        [hall().with("hideout", 20.0, ""), corridor, hall()].map(is_safe),
        [true, true, false]
    );
}

#[test]
fn he_cannot_hide_with_a_pursuer_on_his_heels_or_from_one_in_the_same_corridor() {
    let mut chased = Sketch::hall(20.0).with("hideout", 20.0, "").with("enemy", 23.5, "").play();
    assert_eq!(chased.hold(NOTHING, 25).tick(ENTER).run.status, Status::Playing);
    let mut shared = watched(20.0, "staff").play();
    shared.tick(ENTER).until(NOTHING, Play::is_caught);
}

#[test]
fn a_smash_lures_those_in_earshot_to_it() {
    let sketch = Sketch::hall(20.0).with("furniture", 21.3, "").with("hideout", 20.0, "");
    let sketch = sketch.with("enemy", 28.0, "facing=right").with("enemy", 32.0, "facing=right");
    let mut play = sketch.play();
    play.tick(attack(NOTHING)).hold(ENTER, 20);
    assert_eq!([0, 1].map(|at| play.run.enemies[at].mood), [Mood::Lured, Mood::Calm]);
    play.until(NOTHING, |play| play.enemy().body.position.x < 22.0);
}
