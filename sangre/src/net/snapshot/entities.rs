//! What is on a stage, each thing as a row of words.

use glam::Vec2;

use super::{
    Reader, Viewer,
    table::{PackedRow, row},
    words::{
        amount, birth, choice, metres, place, seat, seconds, shape, share, to_age, to_amount,
        to_choice, to_metres, to_place, to_seconds, to_shape, to_share, to_size, to_uid, uid,
    },
};
use crate::state::{Flare, Flight, Hazard, Pickup, Pool, Shot, Site, SiteState, Uid};

/// So many things born in one tick get keys of their own.
const KEYS_A_TICK: u16 = 32;

pub trait Replicated: Sized + Clone {
    /// The most rows that a snapshot holds.
    const MOST: usize;

    fn name(&self) -> RowKey;
    /// `None` for what this guest need not see.
    fn pack(&self, viewer: &Viewer) -> Option<PackedRow>;
    /// `None` for a row that names something that does not exist.
    fn unpack(key: u16, words: PackedRow, reader: &Reader) -> Option<Self>;
}

/// What keeps a thing in the same row from one snapshot to the next.
pub enum RowKey {
    Uid(Uid),
    Age(f32),
}

pub fn rows<'a, T: Replicated>(
    entities: &'a [T],
    viewer: &'a Viewer,
) -> impl Iterator<Item = (u16, PackedRow)> + 'a {
    let mut last = 0;
    let keyed = entities.iter().filter_map(move |entity| {
        let key = match entity.name() {
            RowKey::Uid(name) => uid(name)[0],
            RowKey::Age(age) => {
                let first = birth(age, viewer.tick).wrapping_mul(KEYS_A_TICK);
                last = if last / KEYS_A_TICK == first / KEYS_A_TICK {
                    u16::wrapping_add(last, 1)
                } else {
                    first
                };
                last
            }
        };
        Some((key, entity.pack(viewer)?))
    });
    keyed.take(T::MOST)
}

impl Replicated for Shot {
    const MOST: usize = 300;

    fn name(&self) -> RowKey {
        RowKey::Age(self.age)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        let ([x, y], [east, south]) = (place(self.at), place(self.velocity));
        viewer.sees(self.at).then(|| {
            row([
                x,
                y,
                east,
                south,
                metres(self.height),
                birth(self.age, viewer.tick),
                self.kind.index() as u16,
                choice(self.element),
                metres(self.radius),
                seat(self.owner),
                self.orbits().into(),
            ])
        })
    }

    fn unpack(_: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, east, south, height, born, kind, element, size, owner, orbits, ..] = words;
        let flight = match orbits {
            0 => Flight::Straight { pierce: 0, bounces: 0 },
            _ => Flight::Orbit { angle: 0.0, distance: 0.0, speed: 0.0 },
        };
        Some(Self {
            kind: reader.id(&reader.data.shots, kind)?,
            element: to_choice(element)?,
            at: reader.place(x, y),
            was: reader.place(x, y),
            velocity: to_place(east, south),
            height: to_metres(height),
            radius: to_size(size),
            age: to_age(born, reader.tick),
            owner: reader.seat(owner)?,
            flight,
            ..Self::default()
        })
    }
}

impl Shot {
    pub(in crate::net) fn orbits(&self) -> bool {
        matches!(self.flight, Flight::Orbit { .. })
    }
}

impl Replicated for Pickup {
    const MOST: usize = 1500;

    fn name(&self) -> RowKey {
        RowKey::Uid(self.uid)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        // Past `OLD` the age is sent as 0, so the row stops changing and drops out of the deltas.
        let born = if self.age < OLD { birth(self.age, viewer.tick).max(1) } else { 0 };
        let [x, y] = place(self.at);
        Some(row([
            x,
            y,
            born,
            seat(self.flying_to),
            amount(self.amount),
            choice(self.loot),
            seat(self.owner),
            uid(self.uid)[1],
        ]))
    }

    fn unpack(key: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, born, flying_to, worth, loot, owner, high, ..] = words;
        Some(Self {
            uid: to_uid(key, high),
            loot: to_choice(loot)?,
            amount: to_amount(worth),
            at: reader.place(x, y),
            was: reader.place(x, y),
            flying_to: reader.seat(flying_to)?,
            age: if born == 0 { OLD } else { to_age(born, reader.tick) },
            owner: reader.seat(owner)?,
        })
    }
}

/// Seconds after which a pickup's age no longer shows.
const OLD: f32 = 10.0;

impl Replicated for Site {
    const MOST: usize = 250;

    fn name(&self) -> RowKey {
        RowKey::Uid(self.uid)
    }

    fn pack(&self, _: &Viewer) -> Option<PackedRow> {
        let ([x, y], [east, south]) = (place(self.at), place(self.way));
        Some(row([
            x,
            y,
            share(self.progress),
            self.attended.into(),
            share(self.life),
            choice(self.state),
            choice(self.kind),
            metres(self.reach),
            east,
            south,
            uid(self.uid)[1],
        ]))
    }

    fn unpack(key: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, progress, attended, life, state, kind, reach, east, south, high, ..] = words;
        let state = to_choice(state)?;
        if matches!(state, SiteState::Following(seat) if seat.index() >= reader.seats) {
            return None;
        }
        Some(Self {
            uid: to_uid(key, high),
            kind: to_choice(kind)?,
            at: reader.place(x, y),
            was: reader.place(x, y),
            reach: to_size(reach),
            progress: to_share(progress),
            attended: attended != 0,
            state,
            life: to_share(life),
            way: to_place(east, south),
        })
    }
}

impl Replicated for Pool {
    const MOST: usize = 200;

    fn name(&self) -> RowKey {
        RowKey::Age(self.age)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        let ([x, y], born) = (place(self.at), birth(self.age, viewer.tick));
        let words = [x, y, born, metres(self.radius), choice(self.element), seconds(self.seconds)];
        viewer.sees(self.at).then(|| row(words))
    }

    fn unpack(_: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, born, radius, element, lasts, ..] = words;
        Some(Self {
            at: reader.place(x, y),
            radius: to_size(radius),
            element: to_choice(element)?,
            age: to_age(born, reader.tick),
            seconds: to_seconds(lasts),
            ..Self::default()
        })
    }
}

impl Replicated for Hazard {
    const MOST: usize = 200;

    fn name(&self) -> RowKey {
        RowKey::Age(self.age)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        let ([x, y], [a, b, c, d]) = (place(self.at), shape(self.shape));
        let born = birth(self.age, viewer.tick);
        let nearest: Vec2 = self.at.move_towards(viewer.at, self.shape.extent());
        let words = [x, y, a, b, c, d, born, seconds(self.warning), choice(self.look)];
        viewer.sees(nearest).then(|| row(words))
    }

    fn unpack(_: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, a, b, c, d, born, warning, look, ..] = words;
        Some(Self {
            at: reader.place(x, y),
            shape: to_shape([a, b, c, d])?,
            look: to_choice(look)?,
            age: to_age(born, reader.tick),
            warning: to_seconds(warning),
            ..Self::default()
        })
    }
}

impl Replicated for Flare {
    const MOST: usize = 64;

    fn name(&self) -> RowKey {
        RowKey::Age(self.age)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        let ([x, y], [from_x, from_y]) = (place(self.at), place(self.from));
        let born = birth(self.age, viewer.tick);
        Some(row([x, y, from_x, from_y, born, metres(self.radius), seconds(self.seconds)]))
    }

    fn unpack(_: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, from_x, from_y, born, radius, lasts, ..] = words;
        Some(Self {
            from: reader.place(from_x, from_y),
            at: reader.place(x, y),
            radius: to_size(radius),
            age: to_age(born, reader.tick),
            seconds: to_seconds(lasts),
        })
    }
}
