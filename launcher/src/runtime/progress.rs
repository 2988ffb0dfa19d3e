//! One game's progress with its type erased.

use std::any::Any;

use shared::{
    locale::Texts,
    save::{Profile, SaveError},
};

use super::{
    game::{Game, Stats},
    standing::Standing,
};

/// What one game keeps in a profile.
pub trait AnyProgress: Any + Send {
    fn copy(&self) -> Box<dyn AnyProgress>;
    fn save(&self, profile: &Profile) -> Result<(), SaveError>;
    fn standing(&self, texts: &Texts) -> Standing;
    fn stats(&self) -> Stats;
}

pub fn erase<G: Game>(progress: G::Progress) -> Box<dyn AnyProgress> {
    Box::new(TypedProgress::<G>(progress))
}

/// `None` if it is another game's.
pub fn restore<G: Game>(progress: &dyn AnyProgress) -> Option<&G::Progress> {
    (progress as &dyn Any).downcast_ref::<TypedProgress<G>>().map(|progress| &progress.0)
}

struct TypedProgress<G: Game>(G::Progress);

impl<G: Game> AnyProgress for TypedProgress<G> {
    fn copy(&self) -> Box<dyn AnyProgress> {
        erase::<G>(self.0.clone())
    }

    fn save(&self, profile: &Profile) -> Result<(), SaveError> {
        profile.save(G::INFO.id, &self.0)
    }

    fn standing(&self, texts: &Texts) -> Standing {
        G::standing(&self.0, texts)
    }

    fn stats(&self) -> Stats {
        G::progress_stats(&self.0)
    }
}
