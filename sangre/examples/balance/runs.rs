//! One expedition by the bot, on a new profile with all content open.

use sangre::game::set_keys;
use std::{collections::BTreeMap, sync::Arc};

use sangre::{
    bot::{Bot, PlayStyle},
    data::{Data, Stat},
    game::{Game, RunStats, Setup},
    math::DT,
    meta::Progress,
    state::{Event, Expedition, Rank},
};
use serde::Serialize;
use shared::host::{Entry, Outcome, Skill};

use crate::Result;

/// A stage that lasts this long is stuck, and ends the run as unfinished.
pub const STUCK_SECONDS: f32 = 3600.0;
/// So does an endless one that gets past this stage.
const DEEPEST: u8 = 40;

#[derive(Serialize)]
pub struct Played {
    seed: u64,
    biome: String,
    outcome: Outcome,
    seconds: f32,
    stats: RunStats,
    stages: Vec<Leg>,
}

/// One stage of a run. Times count from its start, and the rest is the first player's.
#[derive(Default, Serialize)]
struct Leg {
    number: u8,
    objective: &'static str,
    objective_done: Option<f32>,
    cleared_in: Option<f32>,
    /// As shares of the maximum.
    starting_life: f32,
    lowest_life: f32,
    /// When the Guardián or the boss woke, and when it fell.
    champion_woke: Option<f32>,
    champion_fell: Option<f32>,
    level: u16,
    most_life: f32,
    damage_taken: f32,
    damage_dealt: f32,
}

/// `order` is `KEY=VALUE` pairs with spaces between: `seed`, `bot` and the game's `--set` keys.
pub fn play(data: &Arc<Data>, order: &str) -> Result<Played> {
    let mut sets = pairs(order)?;
    let seed = sets.remove("seed").map_or(Ok(1), str::parse)?;
    let bot = sets.remove("bot").unwrap_or("good");
    let keys: Vec<_> = set_keys(data).into_iter().map(|key| key.0).collect();
    if let Some(key) = sets.keys().find(|key| !keys.contains(key)) {
        return Err(format!("unknown key '{key}'; valid keys: {}", keys.join(", ")).into());
    }
    let set = |key: &str| sets.get(key).copied();
    let setup = Setup::new(seed, Entry::Play, Progress::default(), true, data, set)?;
    let mut game = Game::new(&setup, data.clone())?;
    let mut bot = match bot {
        "good" => game.bot(Skill::Good, seed),
        "novice" => game.bot(Skill::Novice, seed),
        "idle" => game.bot(Skill::Idle, seed),
        "direct" => Bot::new(PlayStyle { strays: false, ..Skill::Good.into() }, seed),
        _ => return Err(format!("unknown bot '{bot}'; valid: good, novice, idle, direct").into()),
    };
    let (mut stages, mut ticks) = (Vec::new(), 0);
    while game.outcome() == Outcome::Unfinished {
        let events = game.step(&bot.input(&game));
        let Some(expedition) = game.expedition() else { break };
        if expedition.stage.seconds() > STUCK_SECONDS || expedition.stage.number > DEEPEST {
            break;
        }
        note(&mut stages, expedition, &events);
        ticks += 1;
    }
    let (biome, seconds) = (data.biomes[game.plan().biome].id.clone(), ticks as f32 * DT);
    Ok(Played { seed, biome, outcome: game.outcome(), seconds, stats: game.stats(), stages })
}

pub fn pairs(order: &str) -> Result<BTreeMap<&str, &str>> {
    let pair = |word| str::split_once(word, '=').ok_or(format!("'{word}' is not KEY=VALUE").into());
    order.split_whitespace().map(pair).collect()
}

fn note(legs: &mut Vec<Leg>, expedition: &Expedition, events: &[Event]) {
    let (stage, player) = (&expedition.stage, &expedition.players[0]);
    if legs.last().is_none_or(|leg| leg.number != stage.number) {
        let (number, objective) = (stage.number, stage.objective.kind.key());
        legs.push(Leg { number, objective, starting_life: player.life_share(), ..Leg::default() });
    }
    let Some((leg, before)) = legs.split_last_mut() else { return };
    let now = Some(stage.seconds());
    for event in events {
        match event {
            Event::ObjectiveDone => leg.objective_done = now,
            Event::Woke { rank: Rank::Guardian | Rank::Boss, .. } => leg.champion_woke = now,
            Event::BellCalled { .. } => leg.champion_fell = now,
            Event::Extracted => leg.cleared_in = now,
            _ => {}
        }
    }
    leg.lowest_life = player.tally.lowest_life.last().copied().unwrap_or(1.0);
    let earlier = |figure: fn(&Leg) -> f32| before.iter().map(figure).sum::<f32>();
    (leg.level, leg.most_life) = (expedition.xp.level, player.stats[Stat::Life]);
    leg.damage_taken = player.tally.damage_taken - earlier(|leg| leg.damage_taken);
    leg.damage_dealt = player.tally.damage_dealt - earlier(|leg| leg.damage_dealt);
}
