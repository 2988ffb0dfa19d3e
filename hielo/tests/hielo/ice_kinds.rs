use glam::{Vec3, Vec3Swizzles};
use hielo::{
    data::InclusionKind,
    fixtures::Layout,
    rules::{Event, Gun, Input},
};

use crate::{
    balls::lay,
    scenario::{DATA, IDLE, JET, Scenario, VACUUM, ticks},
};

/// How far the jet's end moves into the ice at a point of the top, in a third of a second.
fn advance(pool: &Scenario, at: Vec3, width: u8) -> f32 {
    let mut pool = pool.clone();
    let beside = at - at.with_y(0.0).normalize() * 0.9;
    pool.stand_at(pool.top(beside.x, beside.z));
    pool.set_width(width);
    pool.look_at(at);
    let before = pool.world().ice.distance(at);
    pool.hold(JET, 0.15 + 0.1 * f32::from(width));
    pool.world().ice.distance(at) - before
}

fn bursts(pool: &Scenario) -> usize {
    pool.count(|event| matches!(event, Event::Burst { .. }))
}

#[test]
fn a_wide_jet_sweeps_powder_away_and_a_thin_one_does_not() {
    let pool = Scenario::on_the_ice();
    let grain = &DATA.modules[0].grain;
    let spots = || (0..30).map(|step| pool.top(-1.2 - 0.1 * step as f32, 1.5));
    let [powder, clear] =
        [1.0, 0.0].map(|it| spots().find(|&at| grain.powder(at - Vec3::Y * 0.06) == it).unwrap());
    assert!(advance(&pool, powder, Gun::WIDEST) > 1.3 * advance(&pool, clear, Gun::WIDEST));
    assert!(advance(&pool, powder, 0) < advance(&pool, clear, 0));
}

#[test]
fn a_thin_jet_bursts_a_pocket_into_a_crater_of_balls() {
    let mut pool = Scenario::in_module(2);
    let at = pool.face(InclusionKind::Pocket);
    pool.set_width(0);
    pool.hold(JET, 0.6);
    pool.hold(IDLE, 0.5);
    assert!(bursts(&pool) > 0 && pool.world().balls.litres() > 800);
    assert!(pool.world().ice.distance(at - Vec3::Y * 0.6) > 0.0);
    pool.assert_sound();
}

#[test]
fn a_wide_jet_only_lets_a_pocket_down() {
    let mut pool = Scenario::in_module(2);
    pool.face(InclusionKind::Pocket);
    pool.set_width(Gun::WIDEST);
    let all = pool.world().inclusions.len();
    pool.until(JET, 20.0, |world| world.inclusions.len() < all);
    assert_eq!(
        (bursts(&pool), pool.count(|event| matches!(event, Event::Deflated { .. }))),
        (0, 1)
    );
}

#[test]
fn a_burst_sets_off_the_pockets_near_it() {
    let mut pool = Scenario::in_module(2);
    let at = pool.face(InclusionKind::Pocket);
    pool.edit(|world| {
        world.inclusions.truncate(3);
        for (pocket, depth) in world.inclusions.iter_mut().zip([0.0, 1.4, 1.4]) {
            pocket.body.position = at - Vec3::Y * depth;
        }
        world.inclusions[2].body.position = Vec3::new(-at.x, at.y, -at.z);
    });
    pool.set_width(0);
    pool.until(JET, 2.0, |world| world.inclusions.len() < 3);
    pool.hold(IDLE, 1.0);
    assert_eq!((bursts(&pool), pool.world().inclusions.len()), (2, 1));
}

/// Sweeps the jet from side to side across the nearest pillar, at the height of the eyes.
fn saw(width: u8, seconds: f32) -> Scenario {
    let mut pool = Scenario::after_modules(2).laid_out(Layout::Pillars);
    let pillars = DATA.modules[2].grain.pillars.iter();
    let pillar = pillars.min_by(|a, b| a.length().total_cmp(&b.length())).unwrap();
    let middle = pillar.extend(pool.world().player.eye().y).xzy();
    let aside = middle.cross(Vec3::Y).normalize();
    pool.set_width(width);
    for tick in 0..ticks(seconds) {
        let spot = middle + aside * 0.55 * (tick as f32 * 0.05).sin();
        pool.step(JET.turning(pool.world().player.angles_to(spot)));
    }
    pool
}

#[test]
fn a_thin_jet_saws_through_a_pillar_whose_top_falls_and_shatters_into_balls() {
    let pool = saw(0, 9.0);
    let shattered = pool.events.iter().filter_map(|event| match event {
        Event::Shattered { litres, .. } => Some(*litres),
        _ => None,
    });
    assert!(shattered.max().unwrap() > 500);
    assert!(pool.world().balls.litres() > 700);
    pool.assert_sound();
}

#[test]
fn a_wide_jet_barely_marks_a_pillar() {
    let pool = saw(Gun::WIDEST, 9.0);
    assert_eq!(pool.count(|event| matches!(event, Event::CutLoose { .. })), 0);
    assert!(pool.world().balls.litres() < 250, "{}", pool.world().balls.litres());
}

#[test]
fn balls_freeze_back_onto_rime_until_a_heater_is_uncovered() {
    let mut cold = Scenario::in_module(4);
    let heater = cold.face(InclusionKind::Heater);
    let mut warm = cold.clone();
    warm.set_width(0);
    warm.until(JET, 8.0, |world| world.lit(InclusionKind::Heater).count() == 1);
    let spot = warm.top(heater.x * 1.5, heater.z * 0.3);
    assert!(advance(&warm, spot, Gun::WIDEST) > 1.6 * advance(&cold, spot, Gun::WIDEST));
    let refrozen = [cold, warm].map(|mut pool| {
        pool.stand_at(pool.top(-heater.x, -heater.z * 0.5));
        // A hollow, since no ice grows higher than it was.
        let mut digger = pool.clone();
        digger.stand_at(spot + Vec3::X * 0.8);
        digger.look_at(spot);
        digger.set_width(4);
        digger.hold(JET, 4.0);
        pool.edit(|world| world.ice = digger.world().ice.clone());
        lay(&mut pool, &[(spot, 6)]);
        let before = pool.world().ice.litres();
        pool.hold(IDLE, 12.0);
        pool.assert_sound();
        pool.world().ice.litres() > before
    });
    assert_eq!(refrozen, [true, false]);
}

#[test]
fn a_freed_lantern_softens_dark_ice_and_follows_the_vacuum() {
    let mut pool = Scenario::in_module(5);
    let at = pool.face(InclusionKind::Lantern);
    let around = (0..20).map(|step| (step as f32).sin_cos());
    let mut around = around.map(|(x, z)| pool.top(at.x + 1.3 * x, at.z + 1.3 * z));
    let is_plain = |spot: &Vec3| {
        DATA.modules[4].grain.outside_pillars(*spot) > 0.6
            && (1.5..3.7).contains(&spot.xz().length())
    };
    let spot = around.find(is_plain).unwrap();
    let unlit = advance(&pool, spot, Gun::WIDEST);
    pool.set_width(0);
    pool.until(JET, 8.0, |world| world.lit(InclusionKind::Lantern).count() == 1);
    pool.hold(IDLE, 3.0);
    assert!(advance(&pool, spot, Gun::WIDEST) > 1.6 * unlit);
    let lantern = |pool: &Scenario| pool.world().lit(InclusionKind::Lantern).next().unwrap();
    let start = lantern(&pool);
    pool.look_at(start);
    pool.hold(Input { walk: [0, -70], ..VACUUM }, 2.0);
    assert!(lantern(&pool).distance(start) > 2.0);
}

#[test]
fn a_crystal_splits_a_thin_jet_into_rays_that_outdo_the_widest_and_wears_out() {
    let mut thin = Scenario::in_module(6);
    thin.face(InclusionKind::Crystal);
    let mut wide = thin.clone();
    thin.set_width(0);
    wide.set_width(Gun::WIDEST);
    thin.until(JET, 2.0, |world| world.rays.len() == 4);
    assert!(thin.melt(5.0) * 2 > wide.melt(5.0) * 3);
    assert!(wide.world().rays.is_empty());
    for _ in 0..ticks(DATA.ice.crystal.seconds) {
        let worn = thin.world().inclusions.iter().find(|it| it.wear > 0);
        let turn = worn.map_or([0.0; 2], |it| thin.world().player.angles_to(it.at()));
        thin.step(JET.turning(turn));
    }
    assert_eq!(thin.count(|event| matches!(event, Event::CrystalSpent { .. })), 1);
    thin.assert_sound();
}

#[test]
fn a_crystal_on_the_floor_throws_its_rays_upwards() {
    let mut pool = Scenario::after_modules(5).laid_out(Layout::LastStretch);
    let at = pool.world().player.feet + Vec3::new(1.5, 0.3, 0.0);
    pool.edit(|world| {
        world.inclusions.retain(|it| it.kind == InclusionKind::Crystal);
        world.inclusions.truncate(1);
        world.inclusions[0].body.position = at;
    });
    pool.set_width(0);
    pool.look_at(at);
    pool.hold(JET, 0.5);
    let rays = &pool.world().rays;
    assert!(rays.len() == 4 && rays.iter().all(|[from, to]| to.y > from.y), "{rays:?}");
}
