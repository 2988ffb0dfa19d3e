//! Two to four players at one machine. The first is the open profile. Each of the others, a
//! companion, brings another profile or plays as a guest.

mod commands;
mod pay;

use serde::Serialize;
use shared::input::LocalSeat;

use super::Game;
use crate::{
    meta::{Home, Ledger, Progress, Reward},
    state::{Command, Hero, Input, Seat, SofaCommand},
};

#[derive(Debug, Clone, Default, Serialize)]
pub struct Sofa {
    /// `None` until the launcher has told them.
    names: Option<Names>,
    /// From the second seat on.
    companions: Vec<Companion>,
}

#[derive(Debug, Clone, Serialize)]
struct Names {
    own: String,
    others: Vec<String>,
}

#[derive(Debug, Clone, Serialize)]
pub struct Companion {
    /// The launcher's seat. It stays the same when the game's seats move up.
    device: LocalSeat,
    pub owner: Owner,
    pub hero: Hero,
    pub is_ready: bool,
    /// A new one, unless the owner is a profile.
    progress: Progress,
    ledger: Ledger,
    #[serde(skip)]
    reward: Option<Reward>,
    /// It goes when the tick's other commands, which are by seat, have been obeyed.
    is_leaving: bool,
}

/// Whose a companion's seat is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub enum Owner {
    Undecided,
    /// The launcher has yet to open this profile.
    Awaited(String),
    Profile(String),
    /// Keeps nothing.
    Guest,
}

/// What the game is waiting for the launcher to tell it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ProfileNeed {
    Names,
    Progress(String),
}

impl Owner {
    pub fn is_decided(&self) -> bool {
        matches!(self, Self::Profile(_) | Self::Guest)
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Awaited(name) | Self::Profile(name) => Some(name),
            Self::Undecided | Self::Guest => None,
        }
    }
}

impl Sofa {
    /// With the first.
    pub fn players(&self) -> usize {
        self.companions.len() + 1
    }

    pub fn companion(&self, seat: Seat) -> Option<&Companion> {
        self.companions.get(seat.index().checked_sub(1)?)
    }

    fn companion_mut(&mut self, seat: Seat) -> Option<&mut Companion> {
        self.companions.get_mut(seat.index().checked_sub(1)?)
    }

    /// The machine's profiles but the open one.
    pub fn profiles(&self) -> &[String] {
        self.names.as_ref().map_or(&[], |names| &names.others)
    }

    pub fn is_taken(&self, profile: &str) -> bool {
        self.companions.iter().any(|it| it.owner.name() == Some(profile))
    }

    /// That of a seat's profile, if it has one.
    pub fn name(&self, seat: Seat) -> Option<&str> {
        match self.companion(seat) {
            Some(companion) => companion.owner.name(),
            None => self.names.as_ref().filter(|_| seat == Seat::FIRST).map(|it| it.own.as_str()),
        }
    }

    /// Whether the first player has company, and all of it is ready.
    pub fn is_ready(&self) -> bool {
        !self.companions.is_empty() && self.companions.iter().all(|it| it.is_ready)
    }
}

impl Game {
    pub fn sofa(&self) -> Option<&Sofa> {
        self.sofa.as_ref()
    }

    pub(crate) fn companion(&self, seat: Seat) -> Option<&Companion> {
        self.sofa.as_ref()?.companion(seat)
    }

    /// The seats of all the players at this screen.
    pub fn locals(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let players = self.sofa.as_ref().map_or(1, Sofa::players);
        Seat::ALL.into_iter().skip(self.local().index()).take(players)
    }

    /// Each of those seats, with the launcher's seat whose device it has.
    pub fn devices(&self) -> impl Iterator<Item = (Seat, LocalSeat)> {
        let device = |seat| self.companion(seat).map_or(LocalSeat::FIRST, |it| it.device);
        self.locals().map(move |seat| (seat, device(seat)))
    }

    /// The profile of a player at this screen.
    pub fn home_of(&self, seat: Seat) -> Home<'_> {
        let progress = self.companion(seat).map_or(&self.progress, |it| &it.progress);
        Home { progress, ..self.home() }
    }

    /// In the results, what a player at this screen was paid. A guest is paid nothing.
    pub fn reward_of(&self, seat: Seat) -> Option<&Reward> {
        self.companion(seat).map_or(self.reward(), |it| it.reward.as_ref())
    }

    /// The account of a player at this screen, unless they keep nothing.
    pub(super) fn ledger_of(&self, seat: Seat) -> Option<&Ledger> {
        match self.companion(seat) {
            Some(companion) => companion.owner.name().map(|_| &companion.ledger),
            None => (!self.is_practice_guest()).then_some(&self.ledger),
        }
    }

    /// The profiles that companions have brought, each with what it should now keep.
    pub fn other_profiles(&self) -> impl Iterator<Item = (&str, &Progress)> {
        let companions = self.sofa.iter().flat_map(|sofa| &sofa.companions);
        companions.filter_map(|companion| match &companion.owner {
            Owner::Profile(name) => Some((name.as_str(), &companion.progress)),
            Owner::Undecided | Owner::Awaited(_) | Owner::Guest => None,
        })
    }

    pub fn profile_need(&self) -> Option<ProfileNeed> {
        let sofa = self.sofa.as_ref()?;
        let awaited = sofa.companions.iter().find_map(|companion| match &companion.owner {
            Owner::Awaited(name) => Some(ProfileNeed::Progress(name.clone())),
            Owner::Undecided | Owner::Profile(_) | Owner::Guest => None,
        });
        sofa.names.is_none().then_some(ProfileNeed::Names).or(awaited)
    }
}

impl Input {
    /// The answer to [`ProfileNeed::Names`].
    pub fn listing_profiles(own: String, others: Vec<String>) -> Self {
        Command::Sofa(SofaCommand::ListProfiles { own, others }).into()
    }

    /// The answer to [`ProfileNeed::Progress`], with none if the profile cannot be opened.
    pub fn bringing_profile(name: String, progress: Option<&Progress>) -> Self {
        let progress = progress.and_then(|progress| postcard::to_stdvec(progress).ok());
        Command::Sofa(SofaCommand::BringProfile { name, progress }).into()
    }
}
