//! An expedition at one exact tick.
//!
//! Unlike a checkpoint it names content by its place in the tables, so it opens only under the rules
//! and the data that wrote it.

use std::{
    io::{Read, Write},
    sync::{Arc, LazyLock},
};

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, Crc, read::GzDecoder, write::GzEncoder};
use serde::{Deserialize, Serialize};

use crate::{
    data::Data,
    math::Rng,
    state::{Event, Expedition, Experience, FlowField, Overrides, Plan, Player, Stage, Stall},
};

/// Many times what the fullest stage takes.
const MOST_BYTES: u64 = 8 << 20;

static RULES: LazyLock<u32> = LazyLock::new(|| {
    let mut crc = Crc::new();
    crc.update(&crate::RULES_VERSION.to_le_bytes());
    crate::DATA.iter().for_each(|(_, text)| crc.update(text.as_bytes()));
    crc.sum()
});

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SaveState {
    /// A checksum of the rules' version and the data.
    pub rules: u32,
    /// The stage's. It tells which of two copies is further along.
    pub tick: u32,
    /// [`Contents`] as postcard, gzip and base64. Gzip's checksum catches damage.
    pub contents: String,
}

#[derive(Serialize, Deserialize)]
struct Contents {
    plan: Plan,
    overrides: Overrides,
    seed: u64,
    rng: Rng,
    player: Player,
    /// The count and the rest of each of the player's hooks.
    hooks: Vec<(f32, f32)>,
    xp: Experience,
    stage: Stage,
    /// It lags the players by a few ticks, so a new search would give another.
    flow: FlowField,
    forge: Option<Vec<Stall>>,
    stage_seconds: Vec<f32>,
    stages_cleared: u8,
    enemies_max: usize,
}

impl SaveState {
    /// `None` unless it is one player's, under way, and no tutorial.
    pub fn of(expedition: &Expedition) -> Option<Self> {
        let bytes = postcard::to_stdvec(&Contents::of(expedition.clone())?).ok()?;
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(&bytes).ok()?;
        let contents = BASE64_STANDARD.encode(gzip.finish().ok()?);
        Some(Self { rules: *RULES, tick: expedition.stage.tick, contents })
    }

    /// `None` if it is damaged, or from other rules.
    pub fn restore(&self, data: &Arc<Data>) -> Option<Expedition> {
        let packed =
            BASE64_STANDARD.decode(&self.contents).ok().filter(|_| self.rules == *RULES)?;
        let mut bytes = Vec::new();
        GzDecoder::new(&packed[..]).take(MOST_BYTES).read_to_end(&mut bytes).ok()?;
        let contents: Contents = postcard::from_bytes(&bytes).ok()?;
        contents.plan.is_valid(data).then(|| contents.into_expedition(data.clone()))
    }
}

impl Contents {
    fn of(expedition: Expedition) -> Option<Self> {
        // Every field is named, so that a new one cannot be forgotten.
        let Expedition {
            plan,
            players,
            mut stage,
            forge,
            results: None,
            xp,
            stage_seconds,
            stages_cleared,
            enemies_max,
            lesson: None,
            seed,
            overrides,
            rng,
            rules: _,
            checkpoint: _,
            data: _,
            events: _,
            triggered: _,
        } = expedition
        else {
            return None;
        };
        let [player] = &players[..] else { return None };
        Some(Self {
            plan,
            overrides,
            seed,
            rng,
            hooks: player.build.hooks.iter().map(|hook| (hook.count, hook.rest)).collect(),
            player: player.clone(),
            xp,
            flow: std::mem::take(&mut stage.flow),
            stage,
            forge,
            stage_seconds,
            stages_cleared,
            enemies_max,
        })
    }

    fn into_expedition(mut self, data: Arc<Data>) -> Expedition {
        self.player.refresh(&data);
        for (hook, &(count, rest)) in self.player.build.hooks.iter_mut().zip(&self.hooks) {
            (hook.count, hook.rest) = (count, rest);
        }
        let mut stage = Stage { flow: self.flow, ..self.stage };
        stage.grid.rebuild(stage.map.side, &stage.enemies);
        let mut events = vec![Event::StageBegan { number: stage.number }];
        events.extend(self.forge.is_some().then_some(Event::ForgeOpened));
        let mut expedition = Expedition {
            players: [self.player].into_iter().collect(),
            stage,
            forge: self.forge,
            xp: self.xp,
            stage_seconds: self.stage_seconds,
            stages_cleared: self.stages_cleared,
            enemies_max: self.enemies_max,
            rng: self.rng,
            events,
            ..Expedition::without_stage(self.plan, self.overrides, self.seed, data)
        };
        expedition.refresh_rules();
        expedition
    }
}
