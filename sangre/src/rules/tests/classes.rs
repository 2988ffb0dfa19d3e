//! The three starting classes.

use super::{Arena, DATA};
use crate::{
    data::{Gait, Loot, Stat},
    math::ticks,
    meta::Progress,
    state::{Event, Seat, SeatInput, Source},
};

fn use_ability(arena: &mut Arena) {
    arena.send(SeatInput { ability: true, ..SeatInput::default() });
}

fn feed(arena: &mut Arena, loot: Loot, count: u8) {
    let at = arena.near(1.0, 0.0);
    (0..count).for_each(|_| _ = arena.drop_loot(loot, 1.0, at));
    arena.until(|arena| arena.lying(loot) == 0 && !arena.is_waiting());
}

#[test]
fn a_new_profile_has_three_classes_each_with_its_weapon() {
    let open = DATA.classes.rows().iter().filter(|class| Progress::default().has_class(class));
    let kits = open.map(|class| {
        let weapon = Arena::real(&format!("class={}", class.id)).players[0].build.weapons[0].id;
        (class.id.as_str(), DATA.weapons[weapon].id.as_str())
    });
    assert_eq!(
        kits.collect::<Vec<_>>(),
        [("monarca", "espada_larga"), ("campesino", "horca"), ("prisionero", "grillete")]
    );
}

#[test]
fn an_ability_waits_for_its_cooldown() {
    let mut arena = Arena::bare("class=campesino");
    let cooldown = arena.data.classes[arena.players[0].hero.class].ability.cooldown;
    (0..ticks(cooldown * 2.5)).for_each(|_| use_ability(&mut arena));
    assert_eq!(arena.count(|event| matches!(event, Event::AbilityUsed { .. })), 3);
}

#[test]
fn the_monarchs_gold_recruits_knights_who_fight() {
    let mut arena = Arena::bare("class=monarca");
    feed(&mut arena, Loot::Gold, 11);
    assert_eq!(arena.stage.allies.len(), 2);
    arena.dummy(4.0, 0.0);
    arena.wait(4.0);
    assert!(arena.wounds()[0] > 0.0);
}

#[test]
fn the_war_cry_gives_damage_and_speed_to_everyone_near() {
    let mut arena = Arena::bare("class=monarca players=3");
    (arena.players[1].body.at, arena.players[2].body.at) =
        (arena.near(4.0, 0.0), arena.near(12.0, 0.0));
    let stats = |arena: &Arena| -> Vec<_> {
        arena
            .players
            .iter()
            .map(|player| (player.stats[Stat::Damage], player.stats[Stat::Speed]))
            .collect()
    };
    use_ability(&mut arena);
    assert_eq!(stats(&arena), [(1.4, 1.25), (1.4, 1.25), (1.0, 1.0)]);
    arena.wait(7.1);
    assert_eq!(stats(&arena), [(1.0, 1.0); 3]);
}

#[test]
fn the_peasant_digs_twice_as_fast_and_gets_more_from_veins() {
    let (peasant, monarch) = (Arena::bare("class=campesino"), Arena::bare("class=monarca"));
    assert_eq!(peasant.stat(Stat::Digging), 2.0 * monarch.stat(Stat::Digging));
    assert!(peasant.stat(Stat::Veins) > monarch.stat(Stat::Veins));
}

#[test]
fn the_peasants_souls_grow_wheat_that_heals() {
    let mut arena = Arena::bare("class=campesino");
    feed(&mut arena, Loot::BlueSoul, 50);
    assert_eq!(arena.lying(Loot::Wheat), 1);
    arena.player().body.life = 50.0;
    arena.until(|arena| arena.lying(Loot::Wheat) == 0);
    assert!(arena.player().body.life > 50.0);
}

#[test]
fn the_great_swathe_cuts_all_round() {
    let mut arena = Arena::bare("class=campesino");
    for (east, south) in [(3.0, 0.0), (-3.0, 0.0), (0.0, 3.0), (0.0, -3.0), (6.0, 0.0)] {
        arena.dummy(east, south);
    }
    use_ability(&mut arena);
    let cut: Vec<bool> = arena.wounds().iter().map(|&wound| wound > 0.0).collect();
    assert_eq!(cut, [true, true, true, true, false]);
}

#[test]
fn the_less_life_the_prisoner_has_the_harder_the_blows() {
    let mut arena = Arena::bare("class=prisionero");
    arena.arm("grillete");
    let [whole, half, dying] = [1.0, 0.5, 0.01].map(|share| {
        arena.player().body.life = arena.stat(Stat::Life) * share;
        arena.world().blow(Source::weapon(Seat::FIRST, 0), 1.0).damage
    });
    assert!(half > whole * 1.3 && dying > half * 1.2);
}

#[test]
fn the_prisoner_steals_life_with_hits() {
    let mut arena = Arena::bare("class=prisionero");
    arena.arm("grillete");
    arena.player().body.life = 50.0;
    (0..10).for_each(|_| _ = arena.dummy(2.0, 0.0));
    arena.wait(30.0);
    assert!(arena.player().body.life > 53.0);
}

#[test]
fn the_chain_pulls_in_all_the_enemies_around() {
    let mut arena = Arena::bare("class=prisionero");
    for (east, south) in [(6.0, 0.0), (-4.0, 4.0), (0.0, -6.5)] {
        arena.dummy(east, south).ai.gait = Gait::Walks;
    }
    use_ability(&mut arena);
    arena.wait(1.0);
    assert!(
        arena.stage.enemies.iter().all(|enemy| enemy.at.distance(arena.players[0].body.at) < 2.0)
    );
}
