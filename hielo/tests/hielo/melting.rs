use glam::Vec3;
use hielo::{
    fixtures::Layout,
    ice::VOXEL,
    pool::ICE_TOP,
    rules::{Event, Gun, Struck, Working},
};

use crate::scenario::{DATA, IDLE, JET, Scenario, edited};

fn aiming_at_the_ice(width: u8) -> Scenario {
    aiming(Scenario::on_the_ice(), width)
}

fn aiming(mut pool: Scenario, width: u8) -> Scenario {
    pool.set_width(width);
    pool.look_at(pool.top(-0.4, 1.4));
    pool
}

/// How far the jet's end moves into the ice in half a second.
fn advance(pool: &mut Scenario) -> f32 {
    let end = |pool: &Scenario| pool.world().trace(pool.world().player.aim(), &DATA).0;
    let before = end(pool);
    pool.hold(JET, 0.5);
    end(pool).distance(before)
}

#[test]
fn the_jet_melts_a_little_on_every_tick_where_it_is_aimed() {
    let mut pool = aiming_at_the_ice(0);
    let (spot, elsewhere) = (pool.top(-0.4, 1.4), pool.top(-0.4, -1.4));
    let untouched = pool.world().ice.distance(elsewhere);
    for _ in 0..12 {
        let before = pool.world().ice.distance(spot);
        pool.step(JET);
        let bite = pool.world().ice.distance(spot) - before;
        assert!(bite > 0.002 && bite < 0.04, "{bite} m in one tick");
    }
    assert_eq!(pool.world().ice.distance(elsewhere), untouched);
}

#[test]
fn the_hot_tank_lasts_45_seconds_and_then_the_jet_stops() {
    let mut pool = aiming_at_the_ice(3);
    assert_eq!(pool.until(JET, 60.0, |world| world.tanks.hot == 0), 45.0);
    assert_eq!(pool.count(|event| *event == Event::HotTankEmptied), 1);
    pool.hold(IDLE, 2.0);
    pool.look_at(pool.top(-1.5, -1.0));
    assert_eq!(pool.melt(1.0), 0);
    assert_eq!(pool.world().gun.working, Working::Not);
}

#[test]
fn a_thin_jet_boils_and_a_wide_one_is_cooler_and_slower_on_each_spot() {
    let (mut thin, mut wide) = (aiming_at_the_ice(0), aiming_at_the_ice(Gun::WIDEST));
    let temperature = |pool: &Scenario| pool.world().gun.temperature(&pool.world().stock, &DATA);
    assert_eq!((temperature(&thin), temperature(&wide)), (100.0, 32.5));
    let (fast, slow) = (advance(&mut thin), advance(&mut wide));
    assert!(fast > 2.5 * slow && slow > 0.05, "{fast} m against {slow} m");
    let aside = thin.top(0.4, 1.4);
    assert!(wide.world().ice.distance(aside) > thin.world().ice.distance(aside) + 0.02);
}

#[test]
fn the_compensation_upgrade_warms_the_wide_jet() {
    let mut plain = aiming_at_the_ice(Gun::WIDEST);
    let mut better = plain.clone();
    better.game.reload(edited("upgrades.ron", "start: 0.1,", "start: 0.114,").unwrap()).unwrap();
    assert!(better.melt(2.0) > plain.melt(2.0) * 21 / 20);
    let late = aiming(Scenario::after_modules(5).gone_down(), Gun::WIDEST);
    assert!(late.world().gun.temperature(&late.world().stock, &DATA) > 38.0);
}

#[test]
fn deeper_ice_is_harder() {
    let hardness = [0.0, 0.58, 6.0, 22.0, 99.0].map(|depth| DATA.hardness(ICE_TOP - depth));
    assert_eq!(hardness.map(|it| (it * 100.0).round() / 100.0), [1.15, 1.3, 3.5, 5.1, 5.1]);
    let mut deep = Scenario::after_modules(3).gone_down();
    deep.edit(|world| world.stock = Default::default());
    deep.edit(|world| world.tanks.hot = 600);
    let (hard, soft) = (advance(&mut aiming(deep, 0)), advance(&mut aiming_at_the_ice(0)));
    assert!(soft > 1.8 * hard, "{soft} m against {hard} m");
}

#[test]
fn an_edited_curve_takes_effect_in_a_running_game() {
    let mut pool = aiming_at_the_ice(3);
    let mut harder = pool.clone();
    harder.game.reload(edited("hardness.ron", "(0.0, 1.15)", "(0.0, 5.0)").unwrap()).unwrap();
    assert!(pool.melt(1.0) > 3 * harder.melt(1.0));
}

#[test]
fn the_jet_bores_a_tunnel_under_a_roof_of_ice() {
    const { assert!(VOXEL <= 0.125) };
    let mut pool = Scenario::on_the_ice();
    let inside = pool.top(0.0, -2.4) - Vec3::Y;
    assert!(pool.world().ice.distance(inside) < 0.0);
    pool.set_width(0);
    pool.look_at(inside);
    pool.until(JET, 8.0, |world| world.ice.distance(inside) > 0.1);
    let ice = &pool.world().ice;
    assert!(ice.cast(inside, Vec3::Y, 1.0, 0.0).is_some(), "no roof");
    assert!(ice.cast(inside, -Vec3::Y, 1.0, 0.0).is_some(), "no floor");
}

#[test]
fn the_next_module_does_not_melt_before_its_turn() {
    let mut pool = Scenario::new().laid_out(Layout::LastStretch);
    let spot = pool.world().player.feet + Vec3::X;
    pool.look_at(spot);
    assert_eq!(pool.melt(5.0), 0);
    assert!(
        matches!(pool.world().gun.working, Working::Jet(spray) if spray.struck == Struck::Tile)
    );
    assert!(pool.world().ice.distance(spot.with_y(pool.world().ice.floor())).abs() < 0.01);
}
