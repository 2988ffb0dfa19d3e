use super::{Arena, DATA, assert_near};
use crate::{
    data::{Biome, Id, Mode, Modifier, StageEvent, Stat},
    math::DT,
    rules::{modes::course, pressure::Pressure, stage::bell},
    state::{Attacker, Climax, Deal, Ending, Event, Objective, Phase, Rank, Seat},
};

fn biome(id: &str) -> Id<Biome> {
    DATA.biomes.find(id).unwrap()
}

fn endless(sets: &str) -> Arena {
    Arena::shaped(sets, |plan| {
        plan.mode = Mode::Endless;
        plan.variant.rotation = ["cementerio", "catacumbas", "minas"].map(biome).to_vec();
    })
}

/// Late enough in a stage for the first one's mercy to be over.
fn pressure(arena: &mut Arena, stage: u8) -> Pressure {
    arena.renumber_stage(stage);
    arena.skip_to(200.0);
    arena.pressure()
}

#[test]
fn every_fifth_stage_has_a_boss_and_its_bell_leads_on() {
    let mut arena = endless("");
    let bosses =
        (1..=21).filter(|&stage| course::climax(&arena.plan, stage, &DATA) == Climax::Boss);
    assert_eq!(bosses.collect::<Vec<_>>(), [5, 10, 15, 20]);
    arena.begin_stage(10);
    assert_eq!(arena.stage.objective.kind, Objective::Custodians);
    arena.finish_objective();
    arena.wait(DT);
    assert_eq!(arena.ranked(Rank::Boss)[0].kind, DATA.biomes[biome("catacumbas")].boss.id());
    arena.leave_by_the_bell();
    arena.deal(Seat::FIRST, Deal::Ready).unwrap();
    assert_eq!((arena.phase(), arena.stage.number), (Phase::Stage, 11));
    arena.hurt(Seat::FIRST, 1e9);
    arena.wait(DT);
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Fell);
}

#[test]
fn the_open_biomes_take_turns_every_five_stages_from_the_chosen_one_for_the_whole_group() {
    let mut arena = endless("biome=catacumbas players=2");
    let biomes = [5, 6, 11, 16].map(|stage| {
        arena.begin_stage(stage);
        arena.biome().id.clone()
    });
    assert_eq!(biomes, ["catacumbas", "minas", "cementerio", "catacumbas"]);
}

#[test]
fn the_first_ten_stages_are_40_percent_faster_and_20_percent_fuller() {
    let (mut arena, mut usual) = (endless("").on_bare_floor(), Arena::bare(""));
    for (stage, pace, numbers) in [(1, 1.4, 1.2), (10, 1.4, 1.2), (11, 1.0, 1.0)] {
        let ratio = pressure(&mut arena, stage).numbers / pressure(&mut usual, stage).numbers;
        assert_near(ratio, numbers, 1e-4);
        arena.wait(DT);
        assert_near(arena.stage.bar, pace / 3.0, 1e-3);
    }
}

#[test]
fn from_the_sixth_stage_enemies_grow_and_souls_do_not_and_the_eleventh_jumps() {
    let mut arena = endless("");
    for (stage, life, damage) in [(6, 1.3, 1.1), (10, 1.3, 1.1), (11, 1.95, 1.32), (12, 1.3, 1.1)] {
        let (above, elites) = (pressure(&mut arena, stage - 1), arena.rules.scaling.elites);
        let here = pressure(&mut arena, stage);
        assert_near(here.life / above.life, life, 1e-3);
        assert_near(here.damage / above.damage, damage, 1e-3);
        assert!(here.souls == above.souls && arena.rules.scaling.elites > elites);
        assert!(here.numbers > above.numbers || stage == 11);
    }
    assert_near(pressure(&mut arena, 5).life / pressure(&mut arena, 4).life, 2.0, 1e-3);
    assert!(pressure(&mut arena, u8::MAX).life.is_finite());
}

#[test]
fn souls_make_up_for_the_short_stages() {
    let (mut arena, mut usual) = (endless(""), Arena::bare(""));
    for stage in [1, 5] {
        assert_near(
            pressure(&mut arena, stage).souls / pressure(&mut usual, stage).souls,
            1.4,
            1e-4,
        );
    }
}

#[test]
fn the_map_grows_6_cells_every_four_stages_up_to_110() {
    let mut arena = endless("");
    assert_eq!(
        [4, 5, 9, 28, 29, 60].map(|stage| course::map_side(&arena.plan, stage, &DATA)),
        [68, 74, 80, 104, 110, 110]
    );
    arena.begin_stage(29);
    assert_eq!(
        (arena.stage.map.side, course::map_side(&endless("players=4").plan, 29, &DATA)),
        (110, 128)
    );
}

#[test]
fn from_the_sixth_stage_some_of_the_horde_is_of_the_biome_above() {
    let zombies = |sets, stage| {
        let mut arena = endless(sets).at_stage(stage).on_bare_floor();
        let at = arena.near(9.0, 0.0);
        arena.raise(None, 200, at);
        arena.stage.enemies.iter().filter(|it| DATA.enemies[it.kind].id == "zombi").count()
    };
    assert_eq!(zombies("biome=catacumbas", 5), 0);
    assert!((25..=75).contains(&zombies("biome=cementerio", 6)));
}

#[test]
fn a_boss_makes_the_night_impatient_only_below_the_fifth_stage() {
    let points = [5, 10].map(|stage| {
        let mut arena = Arena::bare(&format!("mode=endless stage={stage}")).immortal();
        arena.stage.director.climax_tick = Some(arena.stage.tick);
        arena.wait(51.0);
        arena.stage.impatience
    });
    assert_eq!(points, [0, 1]);
}

#[test]
fn below_the_fifth_stage_only_a_boss_raises_impatience_past_8() {
    let points = [9, 10].map(|stage| {
        let mut arena = Arena::bare(&format!("mode=endless stage={stage}")).immortal();
        arena.stage.director.climax_tick = Some(arena.stage.tick);
        arena.wait(501.0);
        arena.stage.impatience
    });
    assert_eq!(points, [8, 10]);
}

#[test]
fn after_15_minutes_a_deep_stage_drains_even_a_player_whom_nothing_can_touch() {
    let untouchable = |stage| {
        let mut arena = Arena::bare(&format!("mode=endless stage={stage}"));
        arena.boost(Modifier::Add(Stat::Armour, 500.0));
        arena.boost(Modifier::Add(Stat::Regen, 10.0));
        (arena.player().body.untouchable, arena.player().body.shield) = (1e6, 3);
        arena.stage.director.climax_tick = Some(0);
        arena.skip_to(890.0);
        arena
    };
    let hurts = |arena: &mut Arena, seconds| {
        arena.wait(seconds);
        arena.count(|it| matches!(it, Event::Hurt { .. }))
    };
    assert_eq!(hurts(&mut untouchable(5), 20.0), 0);

    let mut deep = untouchable(6);
    assert_eq!(hurts(&mut deep, 9.5), 0);
    deep.wait(1.0);
    assert_eq!(deep.count(|it| *it == Event::StageEventBegan(StageEvent::Withering)), 1);
    assert_eq!(hurts(&mut deep, 10.0), 10);
    deep.wait(400.0);
    assert_eq!(deep.results.as_ref().map(|it| it.ending), Some(Ending::Fell));
    assert_eq!(deep.player().body.last_hurt_by, Some(Attacker::Night));

    let mut leaving = untouchable(6);
    bell::call(&mut leaving.world());
    assert_eq!(hurts(&mut leaving, 20.0), 0);
}
