//! The players of an expedition, their seats, and the experience that they share.

use std::ops::{Deref, DerefMut};
use std::ops::{Index, IndexMut};

use glam::Vec2;
use serde::{Deserialize, Serialize};

use super::Player;
use crate::data::{Data, LevelTuning};

pub const MAX_PLAYERS: usize = 4;

/// A player's place in the group. It indexes any list that is by seat.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(u8);

impl Seat {
    /// That of a lone player, or of the host.
    pub const FIRST: Self = Self(0);
    pub const ALL: [Self; MAX_PLAYERS] = [Self(0), Self(1), Self(2), Self(3)];

    /// An index that is too large gives a seat that nobody has.
    pub fn new(index: usize) -> Self {
        Self(index.try_into().unwrap_or(u8::MAX))
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

macro_rules! indexed_by_seat {
    ($($list:ty),*) => {$(
        impl<T> Index<Seat> for $list {
            type Output = T;

            fn index(&self, seat: Seat) -> &T {
                &self[seat.index()]
            }
        }

        impl<T> IndexMut<Seat> for $list {
            fn index_mut(&mut self, seat: Seat) -> &mut T {
                &mut self[seat.index()]
            }
        }
    )*};
}
indexed_by_seat!([T], Vec<T>);

/// By seat.
#[derive(Debug, Clone, Serialize)]
pub struct Players(Vec<Player>);

impl Players {
    /// Like the next two, it does not borrow the players, so a loop over it can change them.
    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::ALL.into_iter().take(self.len())
    }

    /// The seats of those who have not left the group.
    pub fn present(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        seats_of(self.each(|player| !player.absent))
    }

    /// The seats of those in a circle, whether or not they are up.
    pub(crate) fn within(&self, at: Vec2, radius: f32) -> impl Iterator<Item = Seat> + use<> {
        seats_of(self.each(|player| player.body.at.distance(at) <= radius))
    }

    fn each(&self, test: impl Fn(&Player) -> bool) -> [bool; MAX_PLAYERS] {
        std::array::from_fn(|index| self.get(index).is_some_and(&test))
    }

    pub(crate) fn present_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.iter_mut().filter(|player| !player.absent)
    }

    /// Those who are up.
    pub fn standing(&self) -> impl Iterator<Item = &Player> + Clone {
        self.iter().filter(|player| player.is_up())
    }

    /// Of those who are up.
    #[inline]
    pub fn nearest(&self, at: Vec2) -> Option<&Player> {
        let gap = |player: &Player| player.body.at.distance_squared(at);
        self.standing().min_by(|a, b| gap(a).total_cmp(&gap(b)))
    }

    /// Who gets the credit for what nobody did. With everyone down, the first.
    pub(crate) fn nearest_seat(&self, at: Vec2) -> Seat {
        self.nearest(at).map_or(Seat::FIRST, |player| player.seat)
    }

    /// How many are present besides the first.
    pub(crate) fn extra(&self) -> usize {
        self.iter().filter(|player| !player.absent).count().saturating_sub(1)
    }

    /// A factor that is 1 for one player, and gains `rise` with each other who is present.
    pub(crate) fn scale(&self, rise: f32) -> f32 {
        1.0 + rise * self.extra() as f32
    }
}

fn seats_of(chosen: [bool; MAX_PLAYERS]) -> impl Iterator<Item = Seat> + Clone {
    Seat::ALL.into_iter().filter(move |&seat| chosen[seat])
}

impl Deref for Players {
    type Target = [Player];

    fn deref(&self) -> &[Player] {
        &self.0
    }
}

impl DerefMut for Players {
    fn deref_mut(&mut self) -> &mut [Player] {
        &mut self.0
    }
}

impl FromIterator<Player> for Players {
    fn from_iter<I: IntoIterator<Item = Player>>(players: I) -> Self {
        Self(players.into_iter().collect())
    }
}

impl<'a> IntoIterator for &'a Players {
    type Item = &'a Player;
    type IntoIter = std::slice::Iter<'a, Player>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut Players {
    type Item = &'a mut Player;
    type IntoIter = std::slice::IterMut<'a, Player>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

/// Experience is shared, so the level is the group's.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Experience {
    pub level: u16,
    /// Gained since the last level.
    pub points: f32,
}

impl Default for Experience {
    fn default() -> Self {
        Self { level: 1, points: 0.0 }
    }
}

impl Experience {
    /// Far beyond any expedition; it only bounds what edited data can do in one tick.
    pub(crate) const HIGHEST_LEVEL: u16 = 999;

    /// How near the next level is, from 0 to 1.
    pub fn share(&self, tuning: &LevelTuning) -> f32 {
        self.points / tuning.to_leave(self.level)
    }

    /// What abilities, allies and perks deal multiples of, before the damage stat.
    pub fn might(&self, data: &Data) -> f32 {
        let tuning = &data.tuning.player;
        tuning.might * (1.0 + tuning.might_per_level * f32::from(self.level - 1))
    }
}
