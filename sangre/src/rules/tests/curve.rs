use super::{Arena, DATA, assert_near};
use crate::{
    data::{Danger, Modifier, Stat},
    rules::pressure::{self, Pressure},
    state::{Rank, Seat},
};

fn pressure(sets: &str, seconds: f32) -> Pressure {
    let mut arena = Arena::bare(sets);
    arena.skip_to(seconds);
    arena.pressure()
}

/// The horde's size at each of some moments, against a player who kills nothing.
fn census(sets: &str, moments: &[f32]) -> Vec<usize> {
    let mut arena = Arena::real(&format!("objective=mineria {sets}")).immortal();
    arena
        .players
        .iter_mut()
        .for_each(|player| (player.build.weapons, player.build.hooks) = Default::default());
    let count = |&moment: &f32| {
        arena.until(|arena| arena.stage.seconds() >= moment);
        arena.stage.enemies.len()
    };
    moments.iter().map(count).collect()
}

#[test]
fn the_horde_starts_as_a_handful_and_is_in_the_hundreds_by_minute_4() {
    let sizes = census("", &[10.0, 30.0, 60.0, 240.0]);
    assert!((2..=10).contains(&sizes[0]) && sizes.is_sorted() && sizes[3] >= 200, "{sizes:?}");
}

#[test]
fn the_first_minute_builds_up() {
    let mut arena = Arena::bare("");
    let shares = [0.0, 30.0, 60.0, 90.0].map(|seconds| {
        arena.skip_to(seconds);
        pressure::warm_up(&arena.stage, 0.4, arena.data.tuning.curve.build_up)
    });
    shares
        .into_iter()
        .zip([0.4, 0.7, 1.0, 1.0])
        .for_each(|(share, due)| assert_near(share, due, 1e-4));
}

#[test]
fn at_most_260_are_alive_and_the_guardian_still_finds_room() {
    let mut arena = Arena::bare("").immortal();
    for _ in 0..3 {
        let at = arena.near(10.0, 0.0);
        arena.raise(None, 200, at);
    }
    arena.finish_objective();
    arena.wait(1.0);
    assert_eq!((arena.stage.enemies.len(), arena.ranked(Rank::Guardian).len()), (260, 1));
}

#[test]
fn later_stages_begin_with_20_seconds_of_respite() {
    let sizes = census("stage=2", &[19.9, 23.0]);
    assert!(sizes[0] == 0 && sizes[1] > 0, "{sizes:?}");
}

#[test]
fn a_higher_danger_adds_more_life_the_deeper_the_stage() {
    let Danger { life, deep_life, .. } = DATA.tuning.dangers[2];
    assert!(deep_life > life && life > 1.0);
    for (stage, factor) in [(1, life), (3, life.midpoint(deep_life)), (5, deep_life)] {
        let life = |danger| pressure(&format!("stage={stage} danger={danger}"), 0.0).life;
        assert_near(life(3) / life(1), factor, 1e-4);
    }
}

#[test]
fn the_horde_is_faster_with_each_stage_below_the_fifth() {
    let speed = |stage| pressure(&format!("mode=endless stage={stage}"), 0.0).speed;
    assert_eq!(speed(5), 1.0);
    assert_near(speed(7), 1.1, 1e-4);
}

#[test]
fn life_grows_to_2_point_1_within_a_stage_and_doubles_with_each() {
    for (sets, seconds, life) in [
        ("", 0.0, 1.0),
        ("", 190.0, 1.55),
        ("", 380.0, 2.1),
        ("stage=2", 0.0, 2.0),
        ("stage=5", 380.0, 33.6),
    ] {
        assert_near(pressure(sets, seconds).life, life, 1e-3);
    }
    let mut arena = Arena::bare("stage=3");
    let (at, base) = (arena.near(5.0, 0.0), arena.data.enemies.rows()[0].life);
    assert_near(arena.enemy("zombi", Rank::Horde, at).life, base * 4.0, 1e-3);
}

#[test]
fn each_stage_adds_half_the_damage_a_fifth_of_the_horde_and_richer_souls() {
    let (first, fourth) = (pressure("danger=2", 200.0), pressure("danger=2 stage=4", 200.0));
    assert_near(fourth.damage, 2.5, 1e-4);
    assert_near(fourth.numbers / first.numbers, 1.6, 1e-4);
    assert_near(fourth.souls, 4.287, 1e-3);
}

#[test]
fn the_first_stage_hits_softly_for_two_minutes() {
    for (seconds, damage) in [(0.0, 0.55), (60.0, 0.775), (120.0, 1.0), (300.0, 1.0)] {
        assert_near(pressure("danger=2", seconds).damage, damage, 1e-4);
    }
}

#[test]
fn a_bite_takes_its_damage_once_a_second() {
    let mut arena = Arena::bare("class=campesino danger=2");
    arena.skip_to(130.0);
    let (at, bite) = (arena.near(0.5, 0.0), arena.data.enemies.rows()[0].damage);
    arena.enemy("zombi", Rank::Horde, at);
    arena.wait(2.5);
    assert_near(arena.player().tally.damage_taken, bite * 3.0, 1e-3);
}

#[test]
fn armour_is_worth_less_in_deeper_stages() {
    let taken = |stage: u8| {
        let mut arena = Arena::bare(&format!("class=campesino stage={stage}"));
        arena.boost(Modifier::Add(Stat::Armour, 10.0));
        arena.hurt(Seat::FIRST, 20.0);
        arena.player().tally.damage_taken
    };
    assert!(taken(1) < taken(3) && taken(3) < taken(5) && taken(5) < 20.0);
}

#[test]
fn danger_scales_damage_and_healing_and_raises_life_and_numbers() {
    let mut last = Pressure { life: 0.0, numbers: 0.0, ..pressure("", 0.0) };
    for (danger, (damage, healing)) in
        (1..).zip([(0.85, 1.0), (1.0, 1.0), (1.12, 0.9), (1.25, 0.8), (1.4, 0.7)])
    {
        let mut arena = Arena::bare(&format!("danger={danger}"));
        arena.skip_to(200.0);
        arena.player().body.life = 10.0;
        arena.heal(Seat::FIRST, 10.0);
        let pressure = arena.pressure();
        assert_near(pressure.damage, damage, 1e-4);
        assert_near(arena.player().body.life, 10.0 + 10.0 * healing, 1e-4);
        assert!(pressure.life > last.life && pressure.numbers > last.numbers);
        last = pressure;
    }
}
