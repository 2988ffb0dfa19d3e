//! The events that come by the hundred and only make a flash or a sound. They ride in snapshots,
//! as rows of words, and are not sent again if they are lost.

use glam::Vec2;

use super::{
    Reader,
    table::{PackedRow, row},
    words::{
        amount, choice, facing, place, seat, shape, to_amount, to_choice, to_facing, to_shape,
        to_uid, uid,
    },
};
use crate::{
    math::{cell_of, centre_of},
    state::{Event, Rank},
};

/// An event that is one of these, packed.
#[derive(Debug, Clone, Copy)]
pub struct Cue {
    pub at: Vec2,
    /// Which are kept when a snapshot has no room for all: the lowest first.
    pub rank: u8,
    words: PackedRow,
}

impl Cue {
    pub fn of(event: &Event, tick: u32) -> Option<Self> {
        let cue = |kind: u16, rank, at: Vec2, rest: &[u16]| {
            let [x, y] = place(at);
            let mut words = row([tick as u16, kind, x, y]);
            words[4..][..rest.len()].copy_from_slice(rest);
            Some(Self { at, rank, words })
        };
        match *event {
            Event::EnemyHit { uid: name, at, damage, critical, element } => {
                let [low, high] = uid(name);
                cue(0, 3, at, &[low, high, amount(damage), critical.into(), choice(element)])
            }
            Event::EnemyDied { uid: name, kind, rank, at, facing: way } => {
                let [low, high] = uid(name);
                let command = u8::from(rank == Rank::Horde);
                cue(1, command, at, &[low, high, kind.index() as u16, choice(rank), facing(way)])
            }
            Event::Fired { seat: by, weapon, at, way } => {
                let weapon = weapon.map_or(0, |id| id.index() as u16 + 1);
                cue(2, 2, at, &[seat(Some(by)), weapon, facing(way)])
            }
            Event::Struck { at, shape: area, element, look } => {
                let [a, b, c, d] = shape(area);
                cue(3, 1, at, &[a, b, c, d, choice(element), choice(look)])
            }
            Event::HazardStruck { at, shape: area, look } => {
                let [a, b, c, d] = shape(area);
                cue(4, 0, at, &[a, b, c, d, choice(look)])
            }
            Event::Collected { seat: by, loot, amount: worth, at } => {
                let command = if loot.is_soul() { 3 } else { 0 };
                cue(5, command, at, &[seat(Some(by)), choice(loot), amount(worth)])
            }
            Event::EnemyWindsUp { uid: name, at } => cue(6, 2, at, &uid(name)),
            Event::EnemyShot { at } => cue(7, 2, at, &[]),
            Event::Dug { seat: by, cell } => cue(8, 0, centre_of(cell), &[seat(Some(by))]),
            _ => None,
        }
    }

    /// Its tick is written as the ticks before the snapshot's.
    pub fn words(mut self, tick: u32) -> PackedRow {
        self.words[0] = (tick as u16).wrapping_sub(self.words[0]);
        self.words
    }
}

/// The event, and its tick.
pub fn unpack(words: PackedRow, reader: &Reader) -> Option<(u32, Event)> {
    let [ago, kind, x, y, a, b, c, d, e, f, ..] = words;
    let at = reader.place(x, y);
    let event = match kind {
        0 => Event::EnemyHit {
            uid: to_uid(a, b),
            at,
            damage: to_amount(c),
            critical: d != 0,
            element: to_choice(e)?,
        },
        1 => Event::EnemyDied {
            uid: to_uid(a, b),
            kind: reader.id(&reader.data.enemies, c)?,
            rank: to_choice(d)?,
            at,
            facing: to_facing(e),
        },
        2 => {
            let weapon = if b == 0 { None } else { Some(reader.id(&reader.data.weapons, b - 1)?) };
            Event::Fired { seat: reader.seat(a)??, weapon, at, way: to_facing(c) }
        }
        3 => Event::Struck {
            at,
            shape: to_shape([a, b, c, d])?,
            element: to_choice(e)?,
            look: to_choice(f)?,
        },
        4 => Event::HazardStruck { at, shape: to_shape([a, b, c, d])?, look: to_choice(e)? },
        5 => {
            let (seat, amount) = (reader.seat(a)??, to_amount(c));
            Event::Collected { seat, loot: to_choice(b)?, amount, at }
        }
        6 => Event::EnemyWindsUp { uid: to_uid(a, b), at },
        7 => Event::EnemyShot { at },
        8 => Event::Dug { seat: reader.seat(a)??, cell: cell_of(at) },
        _ => return None,
    };
    Some((reader.tick.saturating_sub(ago.into()), event))
}
