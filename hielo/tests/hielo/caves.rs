use glam::Vec3;
use hielo::{
    data::{Find, Upgrade},
    fixtures::Layout,
    pool::HALF,
    rules::{Event, State},
};

use crate::{
    balls::lay,
    scenario::{DATA, FORWARD, IDLE, JET, Scenario, VACUUM, edited},
};

fn chunks(pool: &Scenario) -> usize {
    pool.world().items.iter().filter(|item| matches!(item.find, Find::Mineral(_))).count()
}

/// Stands over the first cave and bores into it.
fn broken_into() -> Scenario {
    let mut pool = Scenario::on_the_ice();
    let chamber = DATA.modules[0].caves[0].chambers[0];
    pool.walk_to(chamber.at + Vec3::Z * 0.9);
    pool.set_width(0);
    pool.look_at(chamber.at);
    assert!(pool.world().ice.distance(chamber.at) < -0.2, "a closed cave is solid ice");
    assert_eq!(pool.world().open_veins().count(), 0);
    pool.until(JET, 5.0, |world| world.caves(true, &DATA).count() == 1);
    pool
}

#[test]
fn a_cave_opens_whole_when_the_jet_breaks_its_wall() {
    let pool = broken_into();
    let chamber = DATA.modules[0].caves[0].chambers[0];
    for way in [Vec3::ZERO, Vec3::X, -Vec3::X, -Vec3::Y, Vec3::Z, -Vec3::Z] {
        assert!(pool.world().ice.distance(chamber.at + way * chamber.radii * 0.75) > 0.1);
    }
    assert_eq!(pool.count(|event| matches!(event, Event::CaveOpened { .. })), 1);
    assert_eq!(pool.world().open_veins().count(), 1);
    assert!(pool.world().tally.melted < 1200, "a cave's hollow gives no water");
    assert!(pool.world().share_left(&DATA) > 0.98);
}

#[test]
fn balls_that_fall_into_a_cave_stay_there() {
    let mut pool = broken_into();
    pool.hold(JET, 0.5);
    let chamber = DATA.modules[0].caves[0].chambers[0];
    lay(&mut pool, &[(chamber.at, 4)]);
    pool.walk_to(pool.top(-1.5, 0.0));
    pool.look_at(chamber.at - Vec3::Y);
    pool.hold(VACUUM, 10.0);
    let ball = pool.world().balls.as_slice()[0];
    assert!(ball.body.is_resting() && ball.body.position.y < chamber.at.y - 0.7);
    assert_eq!(pool.world().tanks.water, 0);
}

#[test]
fn a_heated_vein_drops_its_chunks_one_by_one() {
    let mut pool = Scenario::new().laid_out(Layout::Cave);
    pool.set_width(0);
    pool.look_at(pool.world().veins[0].at);
    for dropped in 1..=3 {
        let seconds = pool.until(JET, 3.0, |world| world.veins[0].chunks == 3 - dropped);
        assert!((1.0..1.2).contains(&seconds), "{seconds}");
        assert_eq!(chunks(&pool), usize::from(dropped));
    }
    pool.hold(IDLE, 2.0);
    pool.assert_sound();
}

#[test]
fn a_vein_whose_wall_melts_drops_all_its_chunks() {
    let mut pool = Scenario::new().laid_out(Layout::Cave);
    pool.set_width(6);
    pool.look_at(pool.world().veins[0].at + Vec3::new(0.25, 0.0, -0.5));
    pool.until(JET, 15.0, |world| world.veins[0].chunks < 3);
    assert_eq!((pool.world().veins[0].chunks, chunks(&pool)), (0, 3));
}

#[test]
fn a_bone_in_a_chamber_lies_loose_once_its_cave_is_open() {
    let mut pool = Scenario::after_modules(3).laid_out(Layout::Cave);
    pool.hold(IDLE, 1.0);
    let loose = pool.world().items.iter().filter(|item| item.state != State::Frozen);
    assert!(loose.map(|item| item.find.name()).any(|name| name == "bone_front_right"));
}

#[test]
fn in_a_cave_the_hose_is_measured_along_the_way() {
    let last = DATA.modules.len() - 1;
    let chambers = &DATA.modules[last].caves[0].chambers;
    let walk = |pool: &mut Scenario| {
        chambers.iter().for_each(|chamber| pool.walk_to(chamber.at));
        (pool.world().player.feet - chambers[4].at).with_y(0.0).length()
    };
    let mut long = Scenario::after_modules(last);
    // With no pillars in the way.
    let data = edited("modules.ron", "(Black, 7), ", "").unwrap();
    long.game.reload(data.clone()).unwrap();
    let mut long = long.laid_out(Layout::Cave);
    let mut short = long.clone();
    short.edit(|world| world.stock = Scenario::after_modules(1).world().stock.clone());
    short.game.reload(data).unwrap();
    assert_eq!(short.world().stock.value(Upgrade::Hose, &DATA), 10.0);
    assert!(walk(&mut short) > 2.0 && short.world().hose.is_taut, "{:?}", short.world().hose);
    assert!(short.world().hose.bends.len() > 1);
    assert!(walk(&mut long) < 0.5, "{:?}", long.world().hose);
    chambers.iter().rev().skip(2).for_each(|chamber| short.walk_to(chamber.at));
    assert!(short.world().hose_left(&DATA) > 4.0, "walking back takes the hose in");
}

#[test]
fn the_ice_cracks_before_a_cave_opens_and_then_its_wall_falls_in() {
    let mut pool = broken_into();
    assert!(pool.count(|event| matches!(event, Event::Creaked { .. })) > 0);
    assert!(pool.world().slabs[0].litres() > 100);
    pool.hold(IDLE, 1.5);
    assert!(pool.world().slabs.is_empty() && pool.world().balls.litres() > 100);
    pool.assert_sound();
}

#[test]
fn a_sight_is_recorded_and_paid_once_when_it_is_seen_from_close() {
    let mut pool = Scenario::new().laid_out(Layout::Cave);
    let (sight, ground) = pool.world().sights(&DATA).next().unwrap();
    pool.look_at(ground + Vec3::Y);
    pool.hold(IDLE, 3.0);
    assert_eq!(
        pool.count(|event| *event == Event::Collected(Find::Sight(sight))),
        0,
        "seen already"
    );
    let stock = &pool.world().stock;
    assert_eq!((stock.sights.len(), stock.money), (1, DATA.ice.caves.sight_bonus));
}

/// Walks from the floor of a module down its gallery, with the hose of an earlier one.
fn down_the_gallery(module: usize, hose_of: usize) -> Scenario {
    let mut pool = Scenario::after_modules(module).laid_out(Layout::LastStretch);
    let stock = Scenario::after_modules(hose_of).world().stock.clone();
    pool.edit(|world| world.stock = stock);
    let gallery = DATA.modules[module].gallery().unwrap();
    pool.stand_at(gallery.mouth - Vec3::X);
    pool.look_at(gallery.end() + Vec3::Y * 1.4);
    pool.hold(FORWARD, 4.0);
    pool.assert_sound();
    pool
}

#[test]
fn a_gallery_s_sight_and_vein_need_a_hose_longer_than_the_pool() {
    for module in 2..DATA.modules.len() {
        let cave = DATA.modules[module].caves.last().unwrap();
        let (sight, vein) = (cave.sight.unwrap().0, cave.veins.iter().find(|it| it.at.x > HALF.x));
        let in_reach = |pool: &Scenario| {
            let world = pool.world();
            let is_near =
                world.player.eye().distance(vein.unwrap().at) < DATA.tuning.jet.range + 0.4;
            (world.stock.sights.contains(&sight), is_near)
        };
        let (short, long) = (down_the_gallery(module, 1), down_the_gallery(module, 5));
        assert!(short.world().hose.is_taut);
        assert_eq!([in_reach(&short), in_reach(&long)], [(false, false), (true, true)], "{module}");
    }
}

#[test]
fn the_far_wall_is_solid_until_its_cave_opens() {
    let mut pool = Scenario::in_module(5);
    let mouth = DATA.modules[4].gallery().unwrap().mouth;
    assert_eq!(pool.world().ice.galleries().len(), 3, "those of the modules above");
    assert!(pool.world().ice.distance(mouth + Vec3::new(1.0, 1.0, 0.0)) < 0.0);
    pool.walk_to(pool.top(9.0, 3.0));
    assert!(pool.world().player.feet.x < HALF.x);
}

#[test]
fn what_a_gallery_still_holds_is_washed_out_when_its_module_ends() {
    let mut pool = Scenario::after_modules(3).laid_out(Layout::Specks);
    pool.until(IDLE, 5.0, |world| world.module == 4);
    pool.hold(IDLE, 2.0);
    assert_eq!(chunks(&pool), 12);
    assert!(pool.world().items.iter().all(|item| item.body.position.x < HALF.x));
    pool.assert_sound();
}
