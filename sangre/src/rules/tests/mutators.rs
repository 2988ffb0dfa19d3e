//! How each twist of a mutator shows in play. The arsenal's catalogue goes through the rows.

use glam::Vec2;

use super::{Arena, DATA, assert_near};
use crate::{
    data::{EnemyKind, HazardLook, Id, Loot, StageEvent, Twist},
    rules::enemies::horde,
    state::{Blow, Deal, Event, Plan, Price, Rank, Refusal, Seat, SiteKind, Source, Tile},
};

fn tiles(arena: &Arena, tile: Tile) -> f32 {
    arena.stage.map.tiles.iter().filter(|&&other| other == tile).count() as f32
}

fn sites(arena: &Arena, kind: SiteKind) -> f32 {
    arena.stage.sites.iter().filter(|site| site.kind == kind).count() as f32
}

/// Kills a great many zombies, far from the player.
fn slaughter(arena: &mut Arena) {
    let (zombie, at) = (arena.data.enemies.find("zombi"), arena.site(SiteKind::CursedChest).at);
    for _ in 0..10 {
        arena.raise(zombie, 200, at);
        (0..200).for_each(|index| arena.wound(index, 1e6, Source::default()));
        arena.stage.enemies.clear();
    }
}

fn hazards_of_slaughter(arena: &mut Arena, look: HazardLook) -> f32 {
    slaughter(arena);
    arena.stage.hazards.iter().filter(|hazard| hazard.look == look).count() as f32
}

fn events_in(arena: &mut Arena, seconds: f32, is: fn(&Event) -> bool) -> f32 {
    arena.wait(seconds);
    arena.count(is) as f32
}

/// A quiet stage at danger 3, with that mutator or with none.
pub fn under(mutator: Option<&str>) -> Arena {
    let set = mutator.map_or(String::new(), |id| format!("mutators={id}"));
    Arena::quiet(&format!("danger=3 objective=mineria secondary=frascos {set}")).immortal()
}

/// The kinds that come to the player though everything was slain.
pub fn haunts(mut arena: Arena) -> Vec<Id<EnemyKind>> {
    (0..arena.stage.enemies.len()).for_each(|index| arena.wound(index, 1e9, Source::default()));
    arena.wait(60.0);
    let near =
        arena.stage.enemies.iter().filter(|it| it.at.distance(arena.players[0].body.at) < 2.0);
    near.map(|enemy| enemy.kind).collect()
}

/// A figure that rises with the twist.
pub fn measure(twist: Twist, mut arena: Arena) -> f32 {
    let arena = &mut arena;
    match twist {
        Twist::EnemyLife => arena.pressure().life,
        Twist::EnemyDamage => arena.pressure().damage,
        Twist::EnemySpeed => arena.pressure().speed,
        Twist::Numbers => arena.pressure().numbers,
        Twist::Souls => arena.pressure().souls,
        Twist::AstralCost => arena.pulse_cost(Seat::FIRST),
        Twist::Shrines => sites(arena, SiteKind::Shrine),
        Twist::RelicChests => sites(arena, SiteKind::RelicChest) * arena.lying(Loot::Key) as f32,
        Twist::Mud => tiles(arena, Tile::Mud),
        Twist::HardRock => tiles(arena, Tile::Hard),
        Twist::RisesAgain => hazards_of_slaughter(arena, HazardLook::Grave),
        Twist::Bursts => hazards_of_slaughter(arena, HazardLook::Explosion),
        Twist::Food => {
            slaughter(arena);
            arena.lying(Loot::Food) as f32
        }
        Twist::Prices => {
            arena.leave_by_the_bell();
            let Some(Price::Gold(price)) = arena.price(Seat::FIRST, Deal::Heal) else {
                unreachable!()
            };
            price as f32
        }
        Twist::WeaponExperience => {
            arena.arm("arco");
            arena.train(Seat::FIRST, 0, 10.0);
            arena.player().build.weapons[0].experience
        }
        Twist::PlainHits => {
            arena.dummy(1.0, 0.0);
            arena.hit(0, &Blow { damage: 100.0, ..Blow::default() }, Vec2::ZERO);
            arena.wounds()[0]
        }
        Twist::Affixes => {
            let at = arena.near(1.0, 0.0);
            arena.enemy("zombi", Rank::Elite, at).affixes.iter().filter(|&&has| has).count() as f32
        }
        Twist::WaveSize => {
            horde::call_wave(&mut arena.world(), 10, 0);
            arena.stage.director.waves[0].left.into()
        }
        Twist::BellSeconds => {
            arena.call_bell();
            arena.stage.bell.as_ref().unwrap().seconds_left
        }
        _ => measure_over_time(twist, arena),
    }
}

fn measure_over_time(twist: Twist, arena: &mut Arena) -> f32 {
    match twist {
        Twist::BellStrays => {
            arena.call_bell();
            let at = arena.stage.bell.as_ref().unwrap().at;
            arena.wait(6.0);
            arena.stage.bell.as_ref().unwrap().at.distance(at)
        }
        Twist::ChampionPace => {
            arena.finish_objective();
            events_in(arena, 30.0, |event| matches!(event, Event::EnemyWindsUp { .. }))
        }
        Twist::Impatience => {
            arena.finish_objective();
            events_in(arena, 55.0, |event| matches!(event, Event::ImpatienceRose { .. }))
        }
        Twist::Omens => {
            arena.schedule_events();
            events_in(arena, 120.0, |event| *event == Event::StageEventBegan(StageEvent::Graves))
        }
        Twist::Darkness => {
            arena.wait(30.0);
            arena.stage.eclipse
        }
        Twist::NoSupplies => {
            (arena.stage.director.supplied, arena.stage.director.pushed) = (false, 0.5);
            -events_in(arena, 1.0, |event| *event == Event::StageEventBegan(StageEvent::Supplies))
        }
        Twist::Elites => {
            arena.wait(10.0);
            arena.stage.director.elite_due
        }
        _ => panic!("a mutator uses {twist:?}, which has no measure"),
    }
}

#[test]
fn mutators_need_danger_3_and_change_the_reward() {
    let arena = Arena::bare("danger=3 mutators=hambruna,escasez,luna_bendita");
    assert_near(arena.plan.reward(&DATA), 1.5 * 1.1, 1e-4);
    assert_eq!(
        arena.game.check_plan(&Plan { danger: 2, ..arena.plan.clone() }),
        Err(Refusal::NotNow)
    );
}
