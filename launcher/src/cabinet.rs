//! A game with its types erased, so that the launcher can hold any of them.

use std::{
    any::Any,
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

use crate::{
    catalog::Catalog,
    game::{About, Figures, Game, SceneTimer, Standing},
    recording::Recording,
    session::{Run, Session},
    start::Start,
};

pub trait Cabinet: Sync {
    fn about(&self) -> &'static About;
    fn catalog(&self, data: &DataFiles) -> Result<Catalog>;
    fn new_progress(&self) -> Box<dyn Progress>;
    fn load(&self, profile: &Profile) -> Result<Loaded<Box<dyn Progress>>, SaveError>;
    fn codec(&self) -> Codec;
    fn start(&self, start: &Start, progress: &dyn Progress) -> Result<Box<dyn Session>>;
    fn replay(&self, recording: Recording) -> Result<Box<dyn Session>>;
    /// The busiest scene, played by the good bot.
    fn busiest(&self, seed: u64) -> Result<Box<dyn Session>>;
    /// How long each step of that scene takes, without the bot's thinking.
    fn time_busiest(&self, seed: u64, ticks: u64) -> Result<Vec<Duration>>;
    fn extra_figures(&self, frame_ms: &mut SceneTimer) -> Result<Figures>;
}

/// What one game keeps in a profile.
pub trait Progress: Any + Send {
    fn copy(&self) -> Box<dyn Progress>;
    fn save(&self, profile: &Profile) -> Result<(), SaveError>;
    fn standing(&self, texts: &Texts) -> Standing;
    fn figures(&self) -> Figures;
}

/// The cabinet of the game `G`.
pub struct Of<G>(PhantomData<fn() -> G>);

impl<G> Of<G> {
    pub const NEW: Self = Self(PhantomData);
}

impl<G: Game> Cabinet for Of<G> {
    fn about(&self) -> &'static About {
        const { &G::ABOUT }
    }

    fn catalog(&self, data: &DataFiles) -> Result<Catalog> {
        G::catalog(data)
    }

    fn new_progress(&self) -> Box<dyn Progress> {
        erase::<G>(G::Progress::default())
    }

    fn load(&self, profile: &Profile) -> Result<Loaded<Box<dyn Progress>>, SaveError> {
        let Loaded { value, recovery } = profile.load(G::ABOUT.id)?;
        Ok(Loaded { value: erase::<G>(value), recovery })
    }

    fn codec(&self) -> Codec {
        Codec::of::<G::Progress>()
    }

    fn start(&self, start: &Start, progress: &dyn Progress) -> Result<Box<dyn Session>> {
        let progress: &ProgressOf<G> =
            (progress as &dyn Any).downcast_ref().context("the progress is of another game")?;
        Ok(Box::new(Run::<G>::start(start, progress.0.clone())?))
    }

    fn replay(&self, recording: Recording) -> Result<Box<dyn Session>> {
        Ok(Box::new(Run::<G>::replay(recording)?))
    }

    fn busiest(&self, seed: u64) -> Result<Box<dyn Session>> {
        Ok(Box::new(Run::<G>::busiest(seed)?))
    }

    fn time_busiest(&self, seed: u64, ticks: u64) -> Result<Vec<Duration>> {
        let mut game = G::busiest(seed, &DataFiles::new(G::ABOUT.data))?;
        let mut bot = game.bot(Skill::Good, seed);
        let time_step = |_| {
            let input = game.bot_input(&mut bot);
            let began = Instant::now();
            game.step(&input);
            began.elapsed()
        };
        Ok((0..ticks).map(time_step).collect())
    }

    fn extra_figures(&self, frame_ms: &mut SceneTimer) -> Result<Figures> {
        G::extra_figures(frame_ms, &DataFiles::new(G::ABOUT.data))
    }
}

pub fn erase<G: Game>(progress: G::Progress) -> Box<dyn Progress> {
    Box::new(ProgressOf::<G>(progress))
}

struct ProgressOf<G: Game>(G::Progress);

impl<G: Game> Progress for ProgressOf<G> {
    fn copy(&self) -> Box<dyn Progress> {
        erase::<G>(self.0.clone())
    }

    fn save(&self, profile: &Profile) -> Result<(), SaveError> {
        profile.save(G::ABOUT.id, &self.0)
    }

    fn standing(&self, texts: &Texts) -> Standing {
        G::standing(&self.0, texts)
    }

    fn figures(&self) -> Figures {
        G::figures(&self.0)
    }
}
