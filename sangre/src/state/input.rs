//! All that players, bots and recordings can tell the game.

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::{LobbyCode, MAX_PLAYERS, Move, NetMode, Plan, Signal, SofaCommand, Uid};
use crate::data::{Id, Mineral, Perk, Sigil, Story, WellUpgrade};

/// One tick's input, by seat.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Input(pub [SeatInput; MAX_PLAYERS]);

impl Input {
    /// The first player's input; the other seats do nothing.
    pub fn solo(first: SeatInput) -> Self {
        let mut input = Self::default();
        input.0[0] = first;
        input
    }
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::solo(SeatInput { command: Some(command), ..SeatInput::default() })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SeatInput {
    pub stick: Stick,
    pub ability: bool,
    pub astral: bool,
    pub flare: bool,
    /// By their order among the active ones.
    pub sigils: [bool; Sigil::CARRIED],
    /// Held for as long as the seat's player is out of the group.
    pub absent: bool,
    pub claim: Option<Claim>,
    /// A pickup or site that was clicked or tapped.
    pub click: Option<Uid>,
    pub signal: Option<Signal>,
    pub command: Option<Command>,
}

impl SeatInput {
    /// Whether it does anything but choose in a menu.
    pub(crate) fn acts(&self) -> bool {
        Self { command: None, ..self.clone() } != Self::default()
    }

    pub(crate) fn only_walking(&self) -> Self {
        Self { stick: self.stick, claim: self.claim, ..Self::default() }
    }
}

/// A walking direction, rounded so that a recording holds it exactly.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stick(i8, i8);

impl Stick {
    pub fn new(way: Vec2) -> Self {
        let way = (way.clamp_length_max(1.0) * 127.0).round();
        Self(way.x as i8, way.y as i8)
    }

    pub fn way(self) -> Vec2 {
        (Vec2::new(self.0.into(), self.1.into()) / 127.0).clamp_length_max(1.0)
    }
}

/// A choice made in a menu. One that does not apply is answered with [`Event::Refused`].
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Command {
    /// From the title or the results.
    Begin(Plan),
    /// A new expedition with the latest plan; one under way is abandoned first.
    Again,
    /// From the title: the solo expedition that was suspended.
    Resume,
    Tutorial,
    Abandon,
    /// From the results, or from a solo expedition, which it suspends.
    ToTitle,
    /// A solo expedition is suspended, and a group's is abandoned.
    Leave,
    /// Takes a card by its place in the [`Choice`].
    Take(u8),
    /// Takes none of the cards.
    Pass,
    Reroll,
    /// Replaces a card, and keeps its kind out of the rest of the expedition.
    Discard(u8),
    Forge(Deal),
    /// Gives a piece to the Pozo, by its place in [`Game::offerable`].
    Offer(u8),
    Home(ProfileCommand),
    Refuge(Move),
    /// For [`crate::net`], which takes it before the game would.
    Lobby(LobbyCommand),
    Sofa(SofaCommand),
}

/// Something done at the Forge.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Deal {
    /// By its place in [`Stall::offers`].
    Buy(u8),
    /// Locks an offer, or unlocks it.
    Lock(u8),
    Renew,
    /// By weapon slot.
    Anvil(u8),
    /// By weapon slot. It opens a [`Choice`] of overcharges.
    Altar(u8),
    Sell(Id<Perk>),
    Heal,
    BuyReroll,
    BuyDiscard,
    /// The group goes down when all are ready.
    Ready,
}

/// Something done between expeditions, to the profile at this screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ProfileCommand {
    /// Buys an upgrade's next level.
    Raise(Id<WellUpgrade>),
    Trade {
        give: Mineral,
        get: Mineral,
    },
    BuySigil(Sigil),
    /// Equips a sigil, in place of the oldest if no slot is free, or unequips it.
    Carry(Sigil),
    /// The same for a piece of the Pozo's equipment. It replaces one of its slot.
    Bring(Id<Perk>),
    /// Notes that a scene has been played.
    See(Id<Story>),
    /// The time, in Unix seconds. See [`Game::tick_clock`].
    SetClock(i64),
}

/// Something done on the lobby's screen.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum LobbyCommand {
    Open(NetMode),
    /// Looks for the lobby in all these ways, until it is found or the player leaves.
    Join(Vec<NetMode>, LobbyCode),
    /// Its first hero is this player's. The rest counts only from the host.
    Choose(Box<Plan>),
    Ready(bool),
    /// The host starts the expedition.
    Start,
    /// The host stops waiting for whoever dropped, who can still come back.
    StopWaiting,
    /// The host sends away the member at this place, whose profile cannot come back.
    Remove(usize),
    /// The host lets nobody new in.
    Lock(bool),
    /// The host takes the code off everyone's screen.
    HideCode(bool),
    /// Leaves the lobby, stops looking for one, or dismisses a [`LobbyError`].
    Leave,
}

/// Where a guest says that they are, rounded so that a recording holds it exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim(u16, u16);

impl Claim {
    const STEPS_IN_A_METRE: f32 = 256.0;

    pub fn new(at: Vec2) -> Self {
        let steps = (at * Self::STEPS_IN_A_METRE).round();
        Self(steps.x as u16, steps.y as u16)
    }

    pub fn at(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) / Self::STEPS_IN_A_METRE
    }
}
