//! A game's setup and packed inputs. `docs/maintainers/launcher.md` describes the file.

use std::{
    fs, mem,
    path::Path,
    sync::{Arc, Mutex},
};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use shared::{
    data::DataOverrides,
    save::{read_capped, replace_file},
};
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use crate::runtime::game::GameInfo;

const MAGIC: &[u8] = b"cuarto-replay\n";
const FORMAT: u8 = 1;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Recording {
    pub header: Header,
    /// [`Step`]s, one after another.
    steps: Vec<u8>,
    /// The hash of the last state; a crash leaves none.
    pub end_hash: Option<u64>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Header {
    pub game: String,
    pub rules: RulesId,
    pub seed: u64,
    pub screen: Option<String>,
    pub overrides: DataOverrides,
    /// The game's own setup, packed, so that the rest can be read under any rules.
    pub setup: Vec<u8>,
}

/// What must be the same for the same inputs to play the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulesId {
    pub version: u32,
    pub data_hash: u64,
}

impl RulesId {
    pub fn of(info: &GameInfo) -> Self {
        let mut hasher = Xxh3::new();
        for (name, text) in info.data {
            hasher.update(name.as_bytes());
            hasher.update(text.as_bytes());
        }
        Self { version: info.rules_version, data_hash: hasher.digest() }
    }

    pub fn name(&self, game: &str) -> String {
        format!("{game} rules {} (data {:016x})", self.version, self.data_hash)
    }
}

#[derive(Serialize, Deserialize)]
enum Step<'a> {
    Hold { ticks: u16, input: &'a [u8] },
    Reload(DataOverrides),
    NoDamage(bool),
}

impl Recording {
    pub fn read(file: &Path) -> Result<Self> {
        let bytes = read_capped(file).with_context(|| format!("cannot read {}", file.display()))?;
        Self::from_bytes(&bytes).with_context(|| file.display().to_string())
    }

    /// An older file of that name stays whole until the new one is.
    pub fn write(&self, file: &Path) -> Result<()> {
        replace_file(file, &self.to_bytes()?)
            .with_context(|| format!("cannot write {}", file.display()))
    }

    /// Fails as [`Self::write`] would, and leaves any file of that name as it is.
    pub fn check_writable(file: &Path) -> Result<()> {
        let draft = file.with_added_extension("part");
        ensure!(!file.is_dir(), "cannot write {}: it is a folder", file.display());
        let tried = fs::write(&draft, []).and_then(|()| fs::remove_file(&draft));
        tried.with_context(|| format!("cannot write {}", file.display()))
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let body = postcard::to_stdvec(self)?;
        Ok([MAGIC, &[FORMAT], &xxh3_64(&body).to_le_bytes(), &body].concat())
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Some([format, rest @ ..]) = bytes.strip_prefix(MAGIC) else {
            bail!("this is not a recording");
        };
        ensure!(
            *format <= FORMAT,
            "the recording is of a newer format ({format}; this program reads up to {FORMAT})"
        );
        rest.split_first_chunk()
            .filter(|(checksum, body)| u64::from_le_bytes(**checksum) == xxh3_64(body))
            .and_then(|(_, body)| postcard::from_bytes(body).ok())
            .context("the recording is damaged")
    }

    pub fn into_playback<I>(self) -> Playback<I> {
        Playback { steps: self.steps, read: 0, held: None }
    }
}

/// Shared with the panic hook, which writes it out.
pub type SharedRecorder = Arc<Mutex<Recorder>>;

pub struct Recorder {
    header: Header,
    steps: Vec<u8>,
    held: Vec<u8>,
    held_ticks: u16,
    spare: Vec<u8>,
}

impl Recorder {
    pub fn new(header: Header) -> Self {
        Self { header, steps: Vec::new(), held: Vec::new(), held_ticks: 0, spare: Vec::new() }
    }

    pub fn tick(&mut self, input: &impl Serialize) -> Result<()> {
        self.spare.clear();
        self.spare = postcard::to_extend(input, mem::take(&mut self.spare))?;
        if self.spare != self.held || self.held_ticks == u16::MAX {
            self.let_go()?;
            mem::swap(&mut self.held, &mut self.spare);
        }
        self.held_ticks += 1;
        Ok(())
    }

    pub fn reload(&mut self, overrides: DataOverrides) -> Result<()> {
        self.between_ticks(&Step::Reload(overrides))
    }

    pub fn no_damage(&mut self, is_on: bool) -> Result<()> {
        self.between_ticks(&Step::NoDamage(is_on))
    }

    fn between_ticks(&mut self, step: &Step) -> Result<()> {
        self.let_go()?;
        self.steps = postcard::to_extend(step, mem::take(&mut self.steps))?;
        Ok(())
    }

    pub fn recording(&mut self, end_hash: Option<u64>) -> Result<Recording> {
        self.let_go()?;
        Ok(Recording { header: self.header.clone(), steps: self.steps.clone(), end_hash })
    }

    fn let_go(&mut self) -> Result<()> {
        if self.held_ticks > 0 {
            let step = Step::Hold { ticks: mem::take(&mut self.held_ticks), input: &self.held };
            self.steps = postcard::to_extend(&step, mem::take(&mut self.steps))?;
        }
        Ok(())
    }
}

pub struct Playback<I> {
    steps: Vec<u8>,
    read: usize,
    /// An input, and for how many more ticks.
    held: Option<(I, u16)>,
}

pub enum Played<I> {
    Tick(I),
    Reload(DataOverrides),
    NoDamage(bool),
}

impl<I: Clone + DeserializeOwned> Playback<I> {
    pub fn is_over(&self) -> bool {
        self.held.is_none() && self.read == self.steps.len()
    }

    pub fn advance(&mut self) -> Result<Played<I>> {
        let (input, ticks) = match self.held.take() {
            Some(held) => held,
            None => {
                let (step, rest) = postcard::take_from_bytes(&self.steps[self.read..])?;
                self.read = self.steps.len() - rest.len();
                match step {
                    Step::Hold { ticks, input } => (postcard::from_bytes(input)?, ticks),
                    Step::Reload(overrides) => return Ok(Played::Reload(overrides)),
                    Step::NoDamage(is_on) => return Ok(Played::NoDamage(is_on)),
                }
            }
        };
        self.held = (ticks > 1).then(|| (input.clone(), ticks - 1));
        Ok(Played::Tick(input))
    }
}
