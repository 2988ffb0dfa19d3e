//! Trials and anomalies.

use super::{Arena, DATA, QUIET, assert_near};
use crate::{
    data::{Id, Loot, Mode, Modifier, Number, Rarity, Sigil, Stat},
    math::{DT, Rng, centre_of},
    rules::cards::decks,
    rules::modes::mutators::rule_set,
    state::{
        Card, Command, Deal, Ending, Event, Kit, Objective, Plan, Rank, Refusal, Seat, SeatInput,
        Tile, Variant,
    },
};

fn twisted(twists: Variant) -> Arena {
    Arena::shaped("class=campesino", |plan| plan.variant = twists)
}

fn anomalous(id: &str) -> Arena {
    twisted(Variant::anomalous(DATA.anomalies.find(id).unwrap()))
}

fn usual() -> Arena {
    twisted(Variant::default())
}

/// The rank of each stage's champion, down to the win.
fn champions(arena: Arena) -> Vec<Rank> {
    let (mut arena, mut ranks) = (arena, Vec::new());
    while arena.results.is_none() {
        arena.finish_objective();
        arena.wait(DT);
        ranks.extend(arena.stage.enemies.iter().map(|it| it.rank).max());
        arena.leave_by_the_bell();
        _ = arena.order(Command::Forge(Deal::Ready));
    }
    assert_eq!(arena.results.as_ref().unwrap().ending, Ending::Won);
    ranks
}

#[test]
fn a_weapon_trial_is_three_stages_with_that_weapon_alone_at_level_4_and_60_percent_more() {
    let id = DATA.weapons.find("ballesta").unwrap();
    let arena = Arena::shaped("spec=piromano", |plan| plan.variant = Variant::weapon_trial(id));
    let mut plain = Arena::shaped("spec=piromano weapons=ballesta", |_| {});
    plain.give(Card::Training { slot: 0, levels: 3, rarity: Rarity::Common });
    let [held] = &arena.players[0].build.weapons[..] else { panic!("it has another weapon") };
    assert_eq!((held.id, held.level), (id, 4));
    let damage = plain.players[0].build.weapons[0].armed[Number::Damage];
    assert_near(held.armed[Number::Damage] / damage, 1.6, 1e-4);
    assert!(arena.weapon_deck(Seat::FIRST).is_empty());
    assert_eq!(champions(arena), [Rank::Guardian; 3]);
}

#[test]
fn a_class_trial_is_five_stages_in_which_nothing_heals() {
    let mut arena = twisted(Variant::class_trial());
    arena.boost(Modifier::Add(Stat::Regen, 5.0));
    arena.boost(Modifier::Add(Stat::Healing, 1.0));
    (arena.player().body.life, arena.player().wallet.purse.gold) = (40.0, 500.0);
    let at = arena.players[0].body.at;
    arena.drop_loot(Loot::Food, 1.0, at);
    arena.wait(2.0);
    arena.leave_by_the_bell();
    assert_eq!(arena.deal(Seat::FIRST, Deal::Heal), Err(Refusal::NoHealing));
    arena.deal(Seat::FIRST, Deal::Ready).unwrap();
    assert_eq!((arena.stage.number, arena.players[0].body.life), (2, 40.0));
    let heals = |card: &Card| matches!(*card, Card::Upgrade(id, _) if matches!(DATA.upgrades[id].modifier, Modifier::Add(Stat::Regen, _)));
    let deck = decks::upgrades(
        &arena.players[0],
        decks::Odds::PLAIN,
        &DATA,
        &arena.rules,
        &mut Rng::new(1, 0),
    );
    assert!(deck.iter().all(|it| !heals(&it.0) || it.1 == 0.0));
    assert_eq!(arena.last_stage(), Some(5));
}

#[test]
fn a_biome_trial_is_ten_stages_with_the_boss_in_the_fifth_and_the_tenth() {
    let five = [Rank::Guardian, Rank::Guardian, Rank::Guardian, Rank::Guardian, Rank::Boss];
    assert_eq!(champions(twisted(Variant::biome_trial(&DATA))), [five, five].concat());
}

#[test]
fn twists_from_elsewhere_are_checked() {
    assert!(Variant::biome_trial(&DATA).is_valid(Mode::Standard, &DATA));
    for (twists, mode) in [
        (Variant::biome_trial(&DATA), Mode::Brood),
        (Variant { stages: Some(0), ..Variant::default() }, Mode::Standard),
        (Variant::weapon_trial(Id::at(999)), Mode::Standard),
        (Variant::anomalous(Id::at(6)), Mode::Standard),
        (Variant { rotation: vec![Id::at(5)], ..Variant::default() }, Mode::Endless),
    ] {
        assert!(!twists.is_valid(mode, &DATA), "{twists:?}");
    }
}

#[test]
fn the_bloody_apprentice_learns_faster_and_pays_each_level_in_life() {
    let mut arena = anomalous("aprendiz_sangriento");
    assert!(arena.stat(Stat::Experience) > 1.5 * usual().stat(Stat::Experience));
    for (before, after) in [(100.0, 92.0), (5.0, 1.0)] {
        arena.player().body.life = before;
        let level = QUIET.tuning.levels.to_leave(arena.xp.level);
        arena.gain_experience(level);
        arena.resolve_effects();
        assert_eq!(arena.players[0].body.life, after);
    }
}

#[test]
fn with_mining_only_every_objective_is_mining_and_veins_hold_souls() {
    let mut arena = anomalous("solo_mineria");
    for stage in 1..=4 {
        arena.begin_stage(stage);
        assert_eq!(arena.stage.objective.kind, Objective::Mining);
    }
    let mut arena = arena.on_bare_floor();
    let vein = arena.wall(5, 0, Tile::Gold);
    arena.blast_walls(Seat::FIRST, centre_of(vein), 0.5, 1);
    assert_eq!(arena.lying(Loot::RedSoul), 1);
}

#[test]
fn madness_draws_five_mutators_for_each_stage_and_they_apply() {
    let mut arena = anomalous("locura_de_mutadores");
    let mut seen = Vec::new();
    for stage in 1..=5 {
        arena.begin_stage(stage);
        let drawn: Vec<_> = arena.mutators().collect();
        assert!(drawn.len() == 5 && !seen.contains(&drawn));
        // The anomaly changes nothing else, so the same mutators in a plan give the same rules.
        let alone = Plan {
            mutators: arena.rules.mutators.clone(),
            variant: Variant::default(),
            ..arena.plan.clone()
        };
        assert_eq!(arena.rules, rule_set(&alone, &arena.overrides, 0, arena.stage.number, &DATA));

        let modifiers = drawn.iter().flat_map(|&id| &DATA.mutators[id].modifiers);
        assert!(arena.players[0].mode.modifiers.iter().eq(modifiers));
        seen.push(drawn);
    }
}

#[test]
fn feet_of_lead_are_slow_armoured_and_strong() {
    let (lead, usual) = (anomalous("pies_de_plomo"), usual());
    assert!(lead.stat(Stat::Speed) < usual.stat(Stat::Speed));
    assert!([Stat::Armour, Stat::Damage].iter().all(|&stat| lead.stat(stat) > usual.stat(stat)));
}

#[test]
fn with_one_blow_only_a_shield_keeps_a_player_up() {
    let mut arena = anomalous("un_golpe_y_adios").on_bare_floor();
    assert_eq!((arena.players[0].body.shield, arena.last_stage()), (3, Some(3)));
    arena.player().body.shield = 0;
    assert!(arena.until(|arena| arena.players[0].body.shield == 1) > 5.0);
    for is_up in [true, false] {
        arena.player().body.untouchable = 0.0;
        arena.hurt(Seat::FIRST, 0.1);
        assert_eq!(arena.players[0].is_up(), is_up);
    }
}

#[test]
fn the_old_way_has_no_kit_no_ability_and_no_overcharges() {
    let modifiers = vec![Modifier::Add(Stat::Life, 50.0)];
    let mut arena = Arena::shaped("class=campesino", |plan| {
        plan.variant = Variant::anomalous(DATA.anomalies.find("a_la_antigua").unwrap());
        plan.kits = vec![Kit { modifiers, sigils: Sigil::GIVEN.to_vec(), ..Kit::default() }];
    });
    assert_eq!((arena.stat(Stat::Life), arena.players[0].build.sigils.len()), (100.0, 0));
    arena.give(Card::Training { slot: 0, levels: 10, rarity: Rarity::Common });
    arena.player().charges.ability = 1.0;
    arena.send(SeatInput { ability: true, ..SeatInput::default() });
    assert_eq!(arena.count(|event| matches!(event, Event::AbilityUsed { .. })), 0);
    assert!(arena.players[0].cards.choice.is_none());
    arena.player().wallet.purse.blood = 100.0;
    arena.leave_by_the_bell();
    assert_eq!(arena.deal(Seat::FIRST, Deal::Altar(0)), Err(Refusal::NotNow));
}
