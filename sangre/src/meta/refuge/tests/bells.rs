use glam::Vec2;

use super::RefugeVisit;
use crate::{
    meta::refuge::{
        Bells, FLOOR, Minigame,
        bells::{BellsPhase, FALL_SECONDS, FallingBell, Skull},
    },
    state::{Happening, Pastime, SeatInput, Stick},
};

impl RefugeVisit {
    fn bells(&mut self) -> &mut Bells {
        let Some(Minigame::Bells(bells)) = &mut self.refuge.table else { panic!("no bells") };
        bells
    }

    fn running(seed: u64) -> Self {
        let mut visit = Self::to(Pastime::Bells, seed);
        while visit.bells().turn != BellsPhase::Running {
            visit.step(&SeatInput::default());
        }
        visit
    }

    /// One tick with nothing on the floor but these.
    fn face(&mut self, bells: &[FallingBell], skulls: &[Skull], input: &SeatInput) -> BellsPhase {
        (self.bells().bells, self.bells().skulls) = (bells.to_vec(), skulls.to_vec());
        self.step(input);
        self.bells().turn
    }
}

fn landing(off: f32) -> FallingBell {
    FallingBell { at: FLOOR / 2.0 + Vec2::X * off, radius: 1.0, age: FALL_SECONDS - 0.01 }
}

#[test]
fn a_bell_catches_only_as_it_lands_and_only_within_its_shadow() {
    let turn = |bell| RefugeVisit::running(1).face(&[bell], &[], &SeatInput::default());
    assert_eq!(turn(landing(0.9)), BellsPhase::Over);
    assert_eq!(turn(landing(1.1)), BellsPhase::Running);
    assert_eq!(turn(FallingBell { age: 0.5, ..landing(0.0) }), BellsPhase::Running);
    assert_eq!(turn(FallingBell { age: FALL_SECONDS + 0.1, ..landing(0.0) }), BellsPhase::Running);
}

#[test]
fn a_rolling_skull_catches_and_one_that_is_only_announced_does_not() {
    for (wait, turn) in [(0.0, BellsPhase::Over), (0.5, BellsPhase::Running)] {
        let skull = Skull { at: FLOOR / 2.0 - Vec2::X * 0.4, velocity: Vec2::X * 5.0, wait };
        assert_eq!(RefugeVisit::running(1).face(&[], &[skull], &SeatInput::default()), turn);
    }
}

#[test]
fn a_dash_passes_through_danger_and_needs_two_seconds_to_recharge() {
    let (mut visit, dash) =
        (RefugeVisit::running(1), SeatInput { ability: true, ..Default::default() });
    assert_eq!(visit.face(&[landing(0.4)], &[], &dash), BellsPhase::Running);
    let dashes = |visit: &mut RefugeVisit, ticks| {
        (0..ticks).for_each(|_| _ = visit.face(&[], &[], &dash));
        visit.count(|it| matches!(it, Happening::Dashed { .. }))
    };
    assert_eq!([dashes(&mut visit, 57), dashes(&mut visit, 5)], [1, 2]);
}

#[test]
fn bells_and_skulls_come_ever_more_often() {
    let mut visit = RefugeVisit::running(3);
    let by_period = [(); 4].map(|()| {
        let mut sent = [0, 0];
        for _ in 0..30 * 30 {
            visit.face(&[], &[], &SeatInput::default());
            let game = visit.bells();
            sent[0] += usize::from(!game.bells.is_empty());
            sent[1] += usize::from(!game.skulls.is_empty());
        }
        sent
    });
    let grows = |pair: &[[usize; 2]]| pair[0][0] < pair[1][0] && pair[0][1] < pair[1][1];
    assert!(by_period.windows(2).all(grows), "{by_period:?}");
}

#[test]
fn the_record_is_the_time_survived_after_the_count() {
    let mut visit = RefugeVisit::running(1);
    (0..74).for_each(|_| _ = visit.face(&[], &[], &SeatInput::default()));
    visit.face(&[landing(0.0)], &[], &SeatInput::default());
    visit.wait(3.0);
    assert!(visit.has_just_saved());
    assert_eq!(visit.records.bell_tenths, 25);
}

/// Goes the way that is clearest a moment ahead, by what is on the screen.
fn dodge(game: &Bells) -> Stick {
    let danger = |way: Vec2| {
        let moments = [0.1, 0.25, 0.4, 0.6].into_iter().map(|soon: f32| {
            let at = (game.runner.at + way * 5.4 * soon).clamp(Vec2::ZERO, FLOOR);
            let shadows = game.bells.iter().filter(|it| (0.25..FALL_SECONDS).contains(&it.age));
            let bells = shadows.map(|it| (it.radius + 0.3 - it.at.distance(at)).max(0.0) * it.age);
            let skulls = game.skulls.iter().map(|skull| {
                let there = skull.at + skull.velocity * (soon - skull.wait).max(0.0);
                (1.0 - there.distance(at)).max(0.0) * 2.0
            });
            bells.chain(skulls).sum::<f32>() + at.distance(FLOOR / 2.0) * 0.005
        });
        moments.sum::<f32>()
    };
    let ways = (0..8u8).map(|eighth| Vec2::from_angle(f32::from(eighth) * 0.785));
    let ways = ways.chain([Vec2::ZERO]).map(|way| (way, danger(way)));
    Stick::new(ways.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0)
}

#[test]
fn dodging_lasts_far_longer_than_standing_still_but_not_for_ever() {
    let median_seconds = |dodges: bool| {
        let mut times = [1, 2, 3, 4, 5].map(|seed| {
            let mut visit = RefugeVisit::running(seed);
            while visit.bells().turn == BellsPhase::Running && visit.bells().tenths() < 3000 {
                let stick = if dodges { dodge(visit.bells()) } else { Stick::default() };
                visit.step(&SeatInput { stick, ..SeatInput::default() });
            }
            visit.records.bell_tenths / 10
        });
        times.sort_unstable();
        times[2]
    };
    let [still, dodging] = [false, true].map(median_seconds);
    assert!(still < 10 && (30..180).contains(&dodging), "{still} s and {dodging} s");
}
