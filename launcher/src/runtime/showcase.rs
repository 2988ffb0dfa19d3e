//! A game's saves and trophies, without the game.

use shared::{
    locale::{Locales, Texts},
    save::{Codec, Loaded, Profile, SaveError},
};

use super::{game::Game, standing::Standing};

/// Unlike an [`AnyGame`](super::any_game::AnyGame), it leads to no view and no asset, so a program
/// that uses only these is linked without them and without the engine.
pub struct Showcase {
    pub id: &'static str,
    pub locales: Locales,
    pub codec: fn() -> Codec,
    pub standing: fn(&Profile, &Texts) -> Result<Loaded<Standing>, SaveError>,
}

impl Showcase {
    pub const fn of<G: Game>() -> Self {
        Self {
            id: G::INFO.id,
            locales: G::INFO.locales,
            codec: Codec::of::<G::Progress>,
            standing: |profile, texts| {
                let Loaded { value, recovery } = profile.load(const { G::INFO.id })?;
                Ok(Loaded { value: G::standing(&value, texts), recovery })
            },
        }
    }
}
