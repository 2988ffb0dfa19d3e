use std::f32::consts::PI;

use glam::Vec2;

use super::RefugeVisit;
use crate::{
    math::Rng,
    meta::refuge::{
        Barrel, FLOOR, Minigame, Records,
        barrel::{BARREL_RADIUS, Ball, BarrelPhase, PILLAR_RADIUS, SKULL_RADIUS},
    },
    state::{Happening, Kick, Move, Pastime, Refusal, SeatInput},
};

/// Out of every kick's way.
const ASIDE: Vec2 = Vec2::new(15.0, 0.5);

impl RefugeVisit {
    fn barrel(&mut self) -> &mut Barrel {
        let Some(Minigame::Barrel(barrel)) = &mut self.refuge.table else { panic!("no barrel") };
        barrel
    }

    /// The barrel is at (2, 5).
    fn on_a_floor_with(skulls: &[Vec2], pillars: &[Vec2]) -> Self {
        let mut visit = Self::to(Pastime::Barrel, 1);
        let game = visit.barrel();
        (game.skulls, game.pillars) = (skulls.to_vec(), pillars.to_vec());
        game.barrel = Ball::resting(Vec2::new(2.0, 5.0));
        visit
    }

    fn kick(&mut self, angle: f32, force: f32) {
        self.make(Move::Kick(Kick::new(angle, force))).unwrap();
        while self.barrel().turn == BarrelPhase::Rolling {
            self.step(&SeatInput::default());
        }
    }
}

#[test]
fn each_bounce_before_the_hit_adds_one_to_a_skull_up_to_four() {
    for (bounces, worth) in [(0, 1), (1, 2), (2, 3), (3, 4), (4, 4), (5, 4)] {
        // It rattles between the wall and a pillar, and the skull is set down in its way.
        let mut visit = RefugeVisit::on_a_floor_with(&[ASIDE], &[Vec2::new(4.0, 5.0)]);
        visit.make(Move::Kick(Kick::new(0.0, 1.0))).unwrap();
        while visit.count(|it| matches!(it, Happening::Bounced { .. })) < bounces {
            visit.step(&SeatInput::default());
        }
        let Ball { at, velocity, .. } = visit.barrel().barrel;
        visit.barrel().skulls.push(at + velocity.normalize() * 0.5);
        visit.wait(0.1);
        assert_eq!(visit.barrel().score, worth, "after {bounces}");
    }
}

#[test]
fn the_next_kick_starts_from_one_again_where_the_barrel_stopped() {
    let mut visit = RefugeVisit::on_a_floor_with(&[ASIDE], &[]);
    visit.kick(PI, 0.3);
    let at = visit.barrel().barrel.at;
    assert!(at.x > 3.0 && visit.count(|it| matches!(it, Happening::Bounced { .. })) == 1);
    visit.barrel().skulls.push(at + Vec2::X);
    visit.kick(0.0, 0.1);
    assert_eq!(visit.barrel().score, 1);
}

#[test]
fn a_flying_skull_knocks_over_one_that_the_barrel_misses() {
    let (first, way) = (Vec2::new(5.0, 5.55), Vec2::ONE.normalize());
    let mut visit = RefugeVisit::on_a_floor_with(&[first, first + way * 1.5, ASIDE], &[]);
    visit.kick(0.0, 0.4);
    assert_eq!((visit.barrel().score, visit.barrel().skulls.as_slice()), (2, [ASIDE].as_slice()));
}

#[test]
fn a_game_has_six_kicks_and_saves_its_record() {
    let mut visit = RefugeVisit::on_a_floor_with(&[Vec2::new(3.0, 5.0), ASIDE], &[]);
    for _ in 0..6 {
        assert!(!visit.has_just_saved());
        visit.kick(0.0, 0.0);
    }
    assert_eq!(visit.barrel().turn, BarrelPhase::Over);
    assert_eq!(visit.make(Move::Kick(Kick::new(0.0, 1.0))), Err(Refusal::NotNow));
    assert!(visit.has_just_saved() && visit.records.barrel == 1);
}

#[test]
fn knocking_every_skull_down_gives_two_kicks_and_more_skulls_even_on_the_last_kick() {
    let mut visit = RefugeVisit::on_a_floor_with(&[Vec2::new(3.0, 5.0)], &[]);
    visit.barrel().kicks_left = 1;
    visit.kick(0.0, 0.0);
    let game = visit.barrel();
    assert_eq!((game.turn, game.kicks_left, game.skulls.len()), (BarrelPhase::Aiming, 2, 17));
}

#[test]
fn a_rolling_barrel_cannot_be_kicked() {
    let mut visit = RefugeVisit::to(Pastime::Barrel, 1);
    let kick = Move::Kick(Kick::new(0.0, 1.0));
    assert_eq!([visit.make(kick), visit.make(kick)], [Ok(()), Err(Refusal::NotNow)]);
    assert_eq!(visit.barrel().kicks_left, 5);
}

#[test]
fn a_record_is_announced_once_and_a_worse_game_leaves_it() {
    for (record, after, announced) in [(1, 3, 1), (3, 3, 0), (9, 9, 0)] {
        let records = Records { barrel: record, ..Records::default() };
        let mut visit = RefugeVisit::with(records, Pastime::Barrel, 1);
        let game = visit.barrel();
        game.pillars.clear();
        game.skulls = [1.0, 2.0, 3.0].map(|ahead| game.barrel.at + Vec2::X * ahead).to_vec();
        visit.kick(0.0, 0.2);
        let seen = (visit.records.barrel, visit.count(|it| *it == Happening::Record));
        assert_eq!(seen, (after, announced));
        assert_eq!(visit.refuge.is_record(), announced == 1);
    }
}

#[test]
fn the_course_shown_is_the_one_taken() {
    let mut visit = RefugeVisit::on_a_floor_with(&[ASIDE], &[Vec2::new(6.0, 5.5)]);
    let course = visit.barrel().course(Kick::new(0.05, 0.3), 100.0);
    visit.kick(0.05, 0.3);
    assert!(course.len() > 2);
    assert_eq!(course.last(), Some(&visit.barrel().barrel.at));
}

#[test]
fn nothing_leaves_the_floor_or_enters_a_pillar_and_every_kick_ends() {
    for seed in 0..25 {
        let (mut visit, mut rng) = (RefugeVisit::to(Pastime::Barrel, seed), Rng::new(seed, 1));
        while visit.barrel().turn != BarrelPhase::Over {
            let game = visit.barrel();
            let skulls = game.skulls.iter().map(|&at| (at, SKULL_RADIUS));
            for (at, radius) in skulls.chain([(game.barrel.at, BARREL_RADIUS - 0.01)]) {
                assert_eq!(at, at.clamp(Vec2::splat(radius), FLOOR - radius), "seed {seed}");
                assert!(game.pillars.iter().all(|it| it.distance(at) >= radius + PILLAR_RADIUS));
            }
            visit.make(Move::Kick(Kick::new(rng.between(-9.0, 9.0), 1.0))).unwrap();
            visit.wait(5.0);
            assert_ne!(visit.barrel().turn, BarrelPhase::Rolling);
        }
    }
}
