//! What the good bot's expeditions look like, a line for each turning point.

use std::fmt::Write;

use shared::host::{Outcome, Skill};

use super::{DATA, game};
use crate::{
    game::Game,
    state::{Card, Deal, Event, Expedition, Phase, Player, Rank, Seat},
};

/// Plays until the expedition ends or so many stages are behind it.
fn timeline(
    mut game: Game,
    stages: u8,
    describe: fn(&Expedition, &Expedition, &Event) -> Option<String>,
) -> String {
    // So that a new common weapon changes no timeline.
    let commons: Vec<_> =
        DATA.weapons.iter().filter(|(_, it)| it.common).map(|(id, _)| id).collect();
    for player in &mut game.expedition.as_mut().unwrap().players {
        player.build.kit.locked_weapons.clone_from(&commons);
    }
    let (mut bot, mut lines) = (game.bot(Skill::Good, 1), String::new());
    let mut stall = game.expedition().unwrap().clone();
    writeln!(lines, "{}", heading(&stall)).unwrap();
    while game.outcome() == Outcome::Unfinished {
        // A purchase is described by what was on offer before it.
        if game.phase() == Phase::Forge {
            stall.clone_from(game.expedition().unwrap());
        }
        let events = game.step(&bot.input(&game));
        let expedition = game.expedition().unwrap();
        if expedition.stage.number > stages {
            break;
        }
        let seconds = expedition.stage.seconds() as u32;
        for event in &events {
            if matches!(event, Event::StageBegan { number: 2.. }) {
                writeln!(lines, "{}", heading(expedition)).unwrap();
            } else if let Some(line) = describe(&stall, expedition, event) {
                writeln!(lines, "{:3}:{:02}  {line}", seconds / 60, seconds % 60).unwrap();
            }
        }
    }
    lines
}

fn heading(expedition: &Expedition) -> String {
    let stage = &expedition.stage;
    format!("stage {}, {}: {}", stage.number, expedition.biome().id, stage.objective.kind.key())
}

fn name(expedition: &Expedition, seat: Seat) -> &str {
    &expedition.data().classes[expedition.players[seat].hero.class].id
}

fn turning_point(_: &Expedition, expedition: &Expedition, event: &Event) -> Option<String> {
    Some(match *event {
        Event::LessonBegan(lesson) => format!("lesson: {lesson:?}"),
        Event::EggDelivered { spare, .. } => {
            if spare { "a spare egg is in" } else { "an egg is in" }.to_owned()
        }
        Event::CartBroke { .. } => "the cart breaks".to_owned(),
        Event::ObjectiveDone => "objective done".to_owned(),
        Event::Woke { rank: rank @ (Rank::Guardian | Rank::Boss), .. } => format!("{rank:?} wakes"),
        Event::Downed { seat } => format!("{} is down", name(expedition, seat)),
        Event::Revived { seat } => format!("{} is raised", name(expedition, seat)),
        Event::BellLanded { .. } => "the bell lands".to_owned(),
        Event::Extracted => {
            let kills = |player: &Player| {
                format!("{} {}", name(expedition, player.seat), player.tally.kills)
            };
            let kills: Vec<_> = expedition.players.iter().map(kills).collect();
            format!("out at level {}; kills: {}", expedition.xp.level, kills.join(", "))
        }
        Event::Ended(ending) => format!("{ending:?}"),
        _ => return None,
    })
}

fn trade(before: &Expedition, expedition: &Expedition, event: &Event) -> Option<String> {
    let (data, player) = (expedition.data(), &expedition.players[0]);
    let weapon = |slot: u8| &data.weapons[player.build.weapons[usize::from(slot)].id].id;
    let what = match *event {
        Event::ForgeOpened => "arrives".to_owned(),
        Event::Dealt { deal: Deal::Buy(place), .. } => {
            match before.forge.as_ref()?[0].offers[usize::from(place)].card {
                Card::Weapon(id) => format!("buys the weapon {}", data.weapons[id].id),
                Card::Upgrade(id, rarity) => format!("buys {}, {rarity:?}", data.upgrades[id].id),
                Card::Perk(id) => format!("buys {}", data.perks[id].id),
                Card::Piece(piece) => {
                    format!("buys {}, {:?}", data.perks[piece.id].id, piece.quality)
                }
                card => format!("buys {card:?}"),
            }
        }
        Event::Dealt { deal: Deal::Anvil(slot), .. } => {
            format!("takes {} to the anvil", weapon(slot))
        }
        Event::Dealt { deal: Deal::Altar(slot), .. } => {
            format!("takes {} to the altar", weapon(slot))
        }
        Event::Dealt { deal: Deal::Ready, .. } => return None,
        Event::Dealt { deal, .. } => format!("{deal:?}"),
        _ => return None,
    };
    let purse = player.wallet.purse;
    Some(format!(
        "{what:<44} gold {:3.0}, iron {:3.0}, blood {:3.0}",
        purse.gold, purse.iron, purse.blood
    ))
}

#[test]
fn standard() {
    insta::assert_snapshot!(timeline(game(1, "class=campesino"), 5, turning_point));
}

#[test]
fn endless() {
    insta::assert_snapshot!(timeline(game(1, "mode=endless"), 6, turning_point));
}

#[test]
fn procession() {
    insta::assert_snapshot!(timeline(game(1, "mode=procesion"), 5, turning_point));
}

#[test]
fn brood() {
    insta::assert_snapshot!(timeline(game(1, "mode=cria"), 5, turning_point));
}

#[test]
fn tutorial() {
    insta::assert_snapshot!(timeline(game(1, "mode=tutorial"), 1, turning_point));
}

#[test]
fn forge() {
    insta::assert_snapshot!(timeline(game(1, ""), 2, trade));
}

#[test]
fn group() {
    insta::assert_snapshot!(timeline(game(1, "players=3 danger=3"), 2, turning_point));
}
