use glam::Vec2;

use super::{Arena, DATA, assert_lasts, assert_near};
use crate::{
    data::{Loot, Mode, Modifier, Stat, Status},
    math::{Cell, DT, all_round, cell_of},
    state::{
        Activity, Ending, Enemy, Objective, Phase, Rank, Seat, SeatInput, SiteKind, SiteState,
        Source, Stage,
    },
};

fn nest(sets: &str, stage: u8) -> Arena {
    Arena::in_mode(Mode::Brood, sets).at_stage(stage).unarmed().immortal()
}

fn eggs(arena: &Arena) -> Vec<Vec2> {
    arena.stage.sites_at(SiteKind::GargoyleEgg, SiteState::Waiting)
}

fn take_an_egg(arena: &mut Arena) {
    arena.put(eggs(arena)[0]);
    arena.wait(DT);
}

fn deliver_an_egg(arena: &mut Arena) {
    arena.xp.points = f32::MIN;
    arena.until(|arena| !arena.is_waiting());
    take_an_egg(arena);
    arena.put(arena.site(SiteKind::Ossuary).at);
    arena.wait(DT);
}

fn mother(arena: &Arena) -> &Enemy {
    arena.ranked(Rank::Boss)[0]
}

fn with_the_mother() -> Arena {
    let mut arena = nest("class=campesino", 3).on_bare_floor();
    arena.stage.objective.done = 1;
    arena.wait(2.0 * DT);
    arena
}

fn wound_mother(arena: &mut Arena, share: f32) {
    let index = arena.stage.enemies.iter().position(|it| it.rank == Rank::Boss).unwrap();
    let damage = mother(arena).max_life * share;
    arena.wound(index, damage, Source::default());
    arena.wait(DT);
}

fn brood(arena: &Arena) -> usize {
    arena.stage.enemies.iter().filter(|enemy| enemy.is_brood()).count()
}

#[test]
fn eggs_lie_in_corners_and_behind_rock_and_the_ossuary_by_the_start() {
    for (seed, stage) in [(1, 1), (2, 2), (3, 3)] {
        let arena = nest(&format!("seed={seed}"), stage);
        let Stage { map, flow, objective, .. } = &arena.stage;
        let cells: Vec<Cell> = eggs(&arena).into_iter().map(cell_of).collect();
        assert!(objective.kind == Objective::Brood && cells.iter().all(|&it| map.is_corner(it)));
        assert!(cells.iter().any(|&cell| flow.distance(cell).is_none()));
        assert!(flow.distance(cell_of(arena.site(SiteKind::Ossuary).at)).unwrap() < 5);
    }
}

#[test]
fn the_quota_is_2_and_one_a_player_with_eggs_to_spare_and_the_third_stage_wants_all() {
    for (sets, stage, needed, there) in [("", 1, 3, 5), ("players=4", 2, 6, 8), ("", 3, 5, 5)] {
        let arena = nest(sets, stage);
        assert_eq!((arena.stage.objective.needed, eggs(&arena).len()), (needed, there));
    }
}

#[test]
fn an_egg_follows_its_taker_alone_and_slows_them_by_28_percent() {
    let mut arena = nest("", 1);
    let speed = arena.stat(Stat::Speed);
    take_an_egg(&mut arena);
    take_an_egg(&mut arena);
    let carried = arena.stage.sites_at(SiteKind::GargoyleEgg, SiteState::Following(Seat::FIRST));
    assert!(carried.len() == 1 && carried[0].distance(arena.players[0].body.at) <= 9.0);
    assert_near(arena.stat(Stat::Speed) / speed, 0.72, 1e-4);
    arena.put(arena.site(SiteKind::Ossuary).at);
    arena.wait(DT);
    assert_eq!((arena.stat(Stat::Speed), arena.stage.objective.done), (speed, 1));
    let is_gargoyle = |enemy: &Enemy| DATA.enemies[enemy.kind].id == "gargola";
    assert!(!arena.stage.enemies.is_empty() && arena.stage.enemies.iter().all(is_gargoyle));
}

#[test]
fn whoever_falls_leaves_or_extracts_lets_go_of_the_egg() {
    let ways: [fn(&mut Arena); 3] = [
        |arena| _ = arena.hurt(Seat::FIRST, 1e6),
        |arena| arena.send(SeatInput { absent: true, ..SeatInput::default() }),
        |arena| arena.leave_by_the_bell(),
    ];
    for way in ways {
        let mut arena = nest("players=2", 1);
        let speed = arena.stat(Stat::Speed);
        take_an_egg(&mut arena);
        arena.player().body.untouchable = 0.0;
        way(&mut arena);
        assert_eq!(arena.stat(Stat::Speed), speed);
        assert!(arena.phase() == Phase::Forge || eggs(&arena).len() == 6);
    }
}

#[test]
fn an_egg_beyond_the_quota_pays_extra_gold_and_souls() {
    let mut arena = nest("", 1);
    let [.., (gold, souls), (more_gold, more_souls)] = [(); 4].map(|()| {
        arena.stage.pickups.clear();
        deliver_an_egg(&mut arena);
        let lying = arena.stage.pickups.iter().filter(|pickup| pickup.loot.is_soul());
        (arena.lying(Loot::Gold), lying.map(|soul| soul.amount).sum::<f32>())
    });
    assert!(gold > 0 && more_gold > gold && souls > 0.0 && more_souls > souls);
    arena.until(|arena| !arena.ranked(Rank::Guardian).is_empty());
}

#[test]
fn the_last_egg_or_a_full_bar_wakes_the_mother() {
    let mut arena = nest("", 3);
    (0..4).for_each(|_| deliver_an_egg(&mut arena));
    assert!(arena.ranked(Rank::Boss).is_empty());
    deliver_an_egg(&mut arena);
    assert_eq!(DATA.enemies[mother(&arena).kind].id, "madre_piedra");

    let mut arena = nest("", 3);
    arena.skip_to(598.0);
    assert_lasts(arena.until(|arena| !arena.ranked(Rank::Boss).is_empty()), 2.0);
}

#[test]
fn her_brood_hatches_in_each_of_three_phases_and_stone_protects_her_while_any_lives() {
    let mut arena = with_the_mother();
    for phase in 0..3 {
        let life = mother(&arena).life;
        assert_eq!((mother(&arena).phase, brood(&arena)), (phase, 3 + usize::from(phase)));
        while brood(&arena) > 0 {
            wound_mother(&mut arena, 0.1);
            assert_eq!(mother(&arena).life, life);
            let young = arena.stage.enemies.iter().position(Enemy::is_brood).unwrap();
            arena.wound(young, 1e12, Source::default());
            arena.wait(DT);
        }
        wound_mother(&mut arena, 0.35);
    }
    assert!(arena.ranked(Rank::Boss).is_empty() && arena.stage.bell.is_some());
    arena.leave_by_the_bell();
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Won);
}

/// Her move with this place in the data, begun 3 m from a player who can be hurt.
fn attack(turn: u8) -> Arena {
    let mut arena = with_the_mother();
    arena.stage.enemies.retain(|enemy| enemy.rank == Rank::Boss);
    arena.boost(Modifier::Add(Stat::Life, 1000.0));
    let at = arena.near(3.2, 0.0);
    let mother = &mut arena.stage.enemies[0];
    (mother.at, mother.activity, mother.phase, mother.ai.next_move) =
        (at, Activity::Chasing, 2, turn);
    arena.player().body.untouchable = 0.0;
    arena.until(|arena| !arena.stage.hazards.is_empty());
    arena.stage.enemies[0].statuses[Status::Stun as usize] = 1e6;
    arena
}

#[test]
fn each_of_her_attacks_is_announced_hurts_whoever_stays_and_can_be_walked_out_of() {
    let moves = DATA.enemies[DATA.modes.brood.mother.id()].moves.len() as u8;
    for turn in 0..moves {
        let is_hurt = |way: Vec2| {
            let mut arena = attack(turn);
            // A player takes a moment to see it.
            arena.wait(0.3);
            arena.hold_until(way, |arena| arena.stage.hazards.is_empty());
            arena.players[0].life_share() < 1.0
        };
        assert!(is_hurt(Vec2::ZERO), "move {turn} spares a player who stands still");
        assert!(!all_round(Vec2::Y, 8).all(is_hurt), "move {turn} cannot be dodged");
    }
}

#[test]
fn her_wings_send_a_player_flying_and_what_she_spits_rises_as_gargoyles() {
    let mut arena = attack(1);
    let from = arena.players[0].body.at;
    arena.wait(2.5);
    assert!(from.x - arena.players[0].body.at.x > 3.0);

    let mut arena = attack(3);
    arena.until(|arena| arena.stage.hazards.is_empty());
    let spat = arena.stage.enemies.iter().filter(|it| DATA.enemies[it.kind].id == "gargola");
    assert_eq!(spat.count(), 3);
}
