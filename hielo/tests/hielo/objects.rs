use glam::{IVec3, Vec3};
use hielo::rules::{Event, Gun, State};

use crate::{
    balls::lay,
    scenario::{DATA, IDLE, JET, Scenario, VACUUM, find},
};

#[test]
fn a_small_object_is_freed_and_vacuumed_and_takes_no_room() {
    let (mut pool, flip_flop) = (Scenario::on_the_ice(), find("object_flip_flop"));
    let item = pool.world().items.iter().find(|item| item.find == flip_flop).copied().unwrap();
    pool.look_at(item.body.position);
    pool.until(JET, 10.0, |world| {
        world.items.iter().any(|it| it.find == flip_flop && it.state != State::Frozen)
    });
    pool.until(VACUUM, 3.0, |world| world.stock.has(flip_flop));
    assert_eq!(pool.world().tanks.cargo, []);
}

#[test]
fn a_large_object_is_uncovered_bit_by_bit_and_chimes_when_whole() {
    let (mut pool, parasol) = (Scenario::on_the_ice(), find("object_parasol"));
    let item = pool.world().items.iter().find(|item| item.find == parasol).copied().unwrap();
    let at = item.body.position;
    pool.set_width(Gun::WIDEST - 2);
    let mut shares = Vec::new();
    let corners = (0..27).map(|it| IVec3::new(it % 3, it / 9, it / 3 % 3).as_vec3() - 1.0);
    for corner in corners.map(|it| at + it * Vec3::new(0.55, -0.41, 0.55)).cycle().take(108) {
        pool.edit(|world| world.tanks.hot = 600);
        lay(&mut pool, &[]);
        pool.stand_at(pool.top(corner.x, corner.z));
        pool.look_at(corner);
        pool.hold(JET, 0.8);
        shares.push(item.uncovered(&pool.world().ice, &DATA));
        if pool.world().stock.has(parasol) {
            break;
        }
    }
    pool.hold(IDLE, 0.5);
    shares.dedup();
    assert!(shares.len() > 6 && shares.last() == Some(&1.0), "{shares:?}");
    assert_eq!(pool.count(|event| *event == Event::Uncovered { find: parasol, at }), 1);
    assert!(pool.world().items.iter().all(|item| item.find != parasol));
}
