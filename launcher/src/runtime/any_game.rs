//! A game with its types erased, so that the launcher can hold any of them.

use std::{
    marker::PhantomData,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use shared::{
    data::DataFiles,
    host::Skill,
    locale::Texts,
    save::{Codec, Loaded, Profile, SaveError},
};

use super::{
    catalog::Catalog,
    game::{Game, GameInfo, SceneTimer, Stats},
    game_session::GameSession,
    launch::LaunchOptions,
    progress::{AnyProgress, erase, restore},
    recording::Recording,
    session::Session,
};

pub trait AnyGame: Sync {
    fn info(&self) -> &'static GameInfo;
    fn catalog(&self, data: &DataFiles) -> Result<Catalog>;
    /// What `--set screen=` can open.
    fn screens(&self) -> Vec<&'static str>;
    /// An error in the player's language, if it is one of this game's.
    fn explain(&self, error: &anyhow::Error, texts: &Texts) -> Option<String>;
    fn new_progress(&self) -> Box<dyn AnyProgress>;
    fn load(&self, profile: &Profile) -> Result<Loaded<Box<dyn AnyProgress>>, SaveError>;
    fn codec(&self) -> Codec;
    fn start(
        &self,
        options: &LaunchOptions,
        progress: &dyn AnyProgress,
    ) -> Result<Box<dyn Session>>;
    fn replay(&self, recording: Recording) -> Result<Box<dyn Session>>;
    /// The busiest scene, played by the good bot.
    fn busiest(&self, seed: u64) -> Result<Box<dyn Session>>;
    /// How long each step of that scene takes, without the bot's thinking.
    fn time_busiest(&self, seed: u64, ticks: u64) -> Result<Vec<Duration>>;
    fn extra_stats(&self, frame_ms: &mut SceneTimer) -> Result<Stats>;
}

/// The game `G` as an [`AnyGame`].
pub struct Erased<G>(PhantomData<fn() -> G>);

impl<G> Erased<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Game> AnyGame for Erased<G> {
    fn info(&self) -> &'static GameInfo {
        const { &G::INFO }
    }

    fn catalog(&self, data: &DataFiles) -> Result<Catalog> {
        G::catalog(data)
    }

    fn screens(&self) -> Vec<&'static str> {
        G::screens().into_iter().map(|(name, _)| name).collect()
    }

    fn explain(&self, error: &anyhow::Error, texts: &Texts) -> Option<String> {
        G::explain(error, texts)
    }

    fn new_progress(&self) -> Box<dyn AnyProgress> {
        erase::<G>(G::Progress::default())
    }

    fn load(&self, profile: &Profile) -> Result<Loaded<Box<dyn AnyProgress>>, SaveError> {
        let Loaded { value, recovery } = profile.load(G::INFO.id)?;
        Ok(Loaded { value: erase::<G>(value), recovery })
    }

    fn codec(&self) -> Codec {
        Codec::of::<G::Progress>()
    }

    fn start(
        &self,
        options: &LaunchOptions,
        progress: &dyn AnyProgress,
    ) -> Result<Box<dyn Session>> {
        let progress = restore::<G>(progress).context("the progress is of another game")?;
        Ok(Box::new(GameSession::<G>::start(options, progress.clone())?))
    }

    fn replay(&self, recording: Recording) -> Result<Box<dyn Session>> {
        Ok(Box::new(GameSession::<G>::replay(recording)?))
    }

    fn busiest(&self, seed: u64) -> Result<Box<dyn Session>> {
        Ok(Box::new(GameSession::<G>::busiest(seed)?))
    }

    fn time_busiest(&self, seed: u64, ticks: u64) -> Result<Vec<Duration>> {
        let mut game = G::busiest(seed, &DataFiles::new(G::INFO.data))?;
        let mut bot = game.bot(Skill::Good, seed);
        let time_step = |_| {
            let input = game.bot_input(&mut bot);
            let began = Instant::now();
            game.step(&input);
            began.elapsed()
        };
        Ok((0..ticks).map(time_step).collect())
    }

    fn extra_stats(&self, frame_ms: &mut SceneTimer) -> Result<Stats> {
        G::extra_stats(frame_ms, &DataFiles::new(G::INFO.data))
    }
}
