use glam::Vec3;
use hielo::{
    fixtures::Layout,
    rules::{Ball, Event, Input, Tanks, Working},
};

use crate::scenario::{DATA, IDLE, JET, Scenario, edited, ticks};

/// Lays balls of 10 litres, each at a place and of a shade, in place of those that there were.
pub fn lay(pool: &mut Scenario, balls: &[(Vec3, u8)]) {
    let ball = |(at, shade): &(Vec3, u8)| {
        let body = format!(
            "(position: ({}, {}, {}), velocity: (0, 0, 0), anchor: (0, 0, 0), still: 0)",
            at.x, at.y, at.z
        );
        format!("(body: {body}, shade: {shade}, litres: 10, age: 0),")
    };
    let text = format!("(film: 0, all: [{}])", balls.iter().map(ball).collect::<String>());
    pool.edit(|world| {
        world.tally.melted -= world.balls.litres();
        world.balls = ron::from_str(&text).unwrap();
        world.tally.melted += world.balls.litres();
    });
}

fn balls(pool: &Scenario) -> &[Ball] {
    pool.world().balls.as_slice()
}

#[test]
fn melted_ice_drips_as_balls_that_come_to_rest() {
    let mut pool = Scenario::on_the_ice();
    pool.look_at(pool.top(-0.6, 1.6));
    let melted = pool.melt(8.0);
    pool.hold(IDLE, 8.0);
    assert!(melted > 400 && balls(&pool).len() > 3);
    assert_eq!(balls(&pool).iter().map(|ball| ball.litres).sum::<u32>(), pool.world().tally.melted);
    assert!(balls(&pool).iter().all(|ball| ball.body.is_resting()), "{:?}", balls(&pool));
    pool.assert_sound();
}

#[test]
fn a_ball_rolls_to_the_bottom_of_a_hollow() {
    let mut pool = Scenario::new().laid_out(Layout::Heap);
    let bottom = pool.top(-2.4, 1.7) - Vec3::Y * 0.8;
    lay(&mut pool, &[(bottom + Vec3::new(-1.2, 1.2, 0.0), 5)]);
    pool.until(IDLE, 15.0, |world| world.balls.as_slice()[0].body.is_resting());
    assert!(balls(&pool)[0].body.position.y < bottom.y + 0.35);
}

#[test]
fn balls_of_different_shades_pile_up_in_a_pit() {
    let mut pool = Scenario::on_the_ice();
    pool.walk_to(pool.top(-1.0, 1.2));
    pool.set_width(2);
    pool.look_at(pool.top(-1.0, 1.8));
    pool.melt(1.6);
    let mouth = pool.top(-1.0, 1.85);
    lay(
        &mut pool,
        &[7, 6, 5, 4].map(|shade| (mouth + Vec3::Y * (4.0 - f32::from(shade) * 0.5), shade)),
    );
    pool.hold(IDLE, 8.0);
    assert_eq!(balls(&pool).len(), 4);
    let radius = |ball: &Ball| DATA.tuning.balls.radius(ball.shade);
    for (index, ball) in balls(&pool).iter().enumerate() {
        assert!(ball.body.is_resting(), "{ball:?}");
        for other in &balls(&pool)[..index] {
            assert!(
                ball.body.position.distance(other.body.position)
                    > radius(ball) + radius(other) - 0.04
            );
        }
    }
    let heights = balls(&pool).iter().map(|ball| ball.body.position.y);
    assert!(heights.clone().fold(f32::MIN, f32::max) - heights.fold(f32::MAX, f32::min) > 0.4);
}

#[test]
fn the_smallest_ball_falling_twenty_metres_stays_on_the_ice() {
    let mut pool = Scenario::after_modules(5);
    lay(&mut pool, &[(Vec3::new(2.0, -1.0, 2.0), 0)]);
    for _ in 0..ticks(6.0) {
        pool.step(IDLE);
        assert!(balls(&pool)[0].body.position.y > pool.world().ice.top());
    }
    assert!(balls(&pool)[0].body.is_resting());
}

#[test]
fn only_touching_balls_of_one_shade_merge() {
    let after = |shades: [u8; 2], gap: f32| {
        let mut pool = Scenario::new();
        let [a, b] = shades.map(|shade| DATA.tuning.balls.radius(shade));
        let at = pool.top(2.0, 0.0) + Vec3::Y * a.max(b);
        lay(&mut pool, &[(at, shades[0]), (at + Vec3::X * (a + b + gap), shades[1])]);
        pool.hold(IDLE, 0.5);
        balls(&pool).iter().map(|ball| (ball.shade, ball.litres)).collect::<Vec<_>>()
    };
    assert_eq!(after([2, 2], 0.0), [(3, 20)]);
    assert_eq!(after([7, 7], 0.0), [(7, 20)]);
    assert_eq!(after([2, 3], -0.01), [(2, 10), (3, 10)]);
    assert_eq!(after([2, 2], 0.03), [(2, 10), (2, 10)]);
}

#[test]
fn eight_shades_run_from_10_to_45_cm_and_fit_the_first_nozzle() {
    let sizes = &DATA.tuning.balls.diameters;
    assert_eq!((sizes.len(), sizes[0], sizes[7]), (8, 0.10, 0.45));
    assert!(sizes[7] <= Scenario::new().world().stock.value(hielo::data::Upgrade::Nozzle, &DATA));
}

/// Sweeps the jet round for some minutes, with a tank that never empties and no vacuum.
fn soak(pool: &mut Scenario, minutes: u32) {
    pool.edit(|world| world.tanks.hot = Tanks::hot_size(&world.stock, &DATA) * 20);
    for second in 0..minutes * 60 {
        let nod = if second % 8 < 4 { -40 } else { 40 };
        let walk = [0, if second % 5 == 0 { 90 } else { 0 }];
        pool.hold(Input { turn: [70, nod], walk, ..JET }, 1.0);
        pool.assert_sound();
    }
}

#[test]
fn ten_minutes_of_jet_leave_at_most_400_balls_and_all_the_water() {
    let mut pool = Scenario::on_the_ice();
    pool.look_at(pool.top(0.0, -4.0));
    soak(&mut pool, 10);
    let stats = pool.world().stats();
    assert!(stats.melted > 20_000, "{stats:?}");
    assert!(stats.balls_max <= 400, "{stats:?}");
    assert_eq!(stats.lying, stats.melted);
    assert!(pool.count(|event| matches!(event, Event::Dripped { .. })) > 10 * balls(&pool).len());
}

#[test]
fn past_the_most_balls_water_joins_the_nearest() {
    let mut pool = Scenario::on_the_ice();
    pool.game.reload(edited("tuning.ron", "most: 400", "most: 5").unwrap()).unwrap();
    pool.look_at(pool.top(-0.6, 1.6));
    pool.melt(5.0);
    assert_eq!(pool.world().stats().balls_max, 5);
    pool.assert_sound();
}

#[test]
fn ice_under_a_heap_melts_more_slowly() {
    let mut heaped = Scenario::new().laid_out(Layout::Heap);
    heaped.look_at(heaped.top(-2.4, 1.7) - Vec3::Y * 0.8);
    let mut bare = heaped.clone();
    lay(&mut bare, &[]);
    let (slow, fast) = (heaped.melt(1.0), bare.melt(1.0));
    assert!(slow * 4 < fast * 3 && slow > 0, "{slow} against {fast} litres");
    assert!(matches!(heaped.world().gun.working, Working::Jet(spray) if spray.ease < 0.8));
}

#[test]
fn the_jet_pushes_a_ball_up_a_slope_and_it_rolls_back() {
    let mut pool = Scenario::new().laid_out(Layout::Heap);
    let bottom = pool.top(-2.4, 1.7) - Vec3::Y * 0.6;
    lay(&mut pool, &[(bottom, 6)]);
    pool.game.reload(edited("hardness.ron", "(0.0, 1.15)", "(0.0, 999.0)").unwrap()).unwrap();
    pool.hold(IDLE, 4.0);
    let place =
        |pool: &Scenario| balls(pool).iter().find(|ball| ball.shade == 6).unwrap().body.position;
    let (start, hot) = (place(&pool), pool.world().tanks.hot);
    pool.look_at(start - Vec3::Y * 0.15);
    pool.hold(JET, 0.7);
    let pushed = place(&pool);
    assert!(pushed.distance(start) > 0.4 && pushed.y > start.y, "from {start} to {pushed}");
    assert_eq!(pool.world().tanks.hot, hot - ticks(0.7));
    pool.hold(IDLE, 6.0);
    assert!(place(&pool).distance(start) < pushed.distance(start) * 0.7);
}
