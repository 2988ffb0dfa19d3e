//! Set pieces: small drawn places that a biome's maps are furnished with.

use serde::Deserialize;

use super::{Biome, Checked, Place, ensure};
use crate::math::Cell;

/// The longest side of a drawing.
const LARGEST: usize = 15;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SetPiece {
    pub id: String,
    pub setting: Setting,
    /// On each map, as far as they fit.
    pub count: u8,
    /// The looks of the biome's decor that the drawing's digits stand for, from 0.
    #[serde(default)]
    pub props: Vec<String>,
    drawing: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Setting {
    /// In the middle of a room, with floor all round it.
    Room,
    /// Wholly in rock, a short dig from the floor.
    Rock,
}

/// What a letter of a drawing stands for; `set_pieces.ron` has the key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Floor,
    /// Floor where an objective or a shrine may stand.
    Room,
    Mud,
    Soft,
    Hard,
    Iron,
    Gold,
    Blood,
    Column,
    Firedamp,
    Spikes,
    Armour,
    Prize(Prize),
    /// A place in [`SetPiece::props`].
    Prop(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Prize {
    Chest,
    Equipment,
    Gold,
    Food,
    Souls,
}

impl Mark {
    fn of(letter: char) -> Option<Self> {
        Some(match letter {
            '.' => Self::Floor,
            'R' => Self::Room,
            '~' => Self::Mud,
            '%' => Self::Soft,
            '#' => Self::Hard,
            'i' => Self::Iron,
            'g' => Self::Gold,
            'b' => Self::Blood,
            'o' => Self::Column,
            '*' => Self::Firedamp,
            '^' => Self::Spikes,
            'A' => Self::Armour,
            'C' => Self::Prize(Prize::Chest),
            'E' => Self::Prize(Prize::Equipment),
            '$' => Self::Prize(Prize::Gold),
            'F' => Self::Prize(Prize::Food),
            'S' => Self::Prize(Prize::Souls),
            _ => Self::Prop(letter.to_digit(10)? as u8),
        })
    }
}

impl SetPiece {
    pub fn size(&self) -> Cell {
        Cell::new(self.drawing.first().map_or(0, String::len) as i32, self.drawing.len() as i32)
    }

    /// Each cell of the drawing, as a step from its first corner.
    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        (0..).zip(&self.drawing).flat_map(|(y, row)| {
            (0..).zip(row.chars()).filter_map(move |(x, it)| Some((Cell::new(x, y), Mark::of(it)?)))
        })
    }

    pub(super) fn check(&self) -> Checked {
        let width = self.drawing.first().map_or(0, String::len);
        let fits = [width, self.drawing.len()].iter().all(|side| (1..=LARGEST).contains(side));
        ensure(fits, &format!("its drawing needs sides of 1 to {LARGEST}"))?;
        ensure(self.drawing.iter().all(|row| row.len() == width), "its rows differ in length")?;
        for letter in self.drawing.iter().flat_map(|row| row.chars()) {
            match Mark::of(letter) {
                None => return Err(format!("'{letter}' stands for nothing")),
                Some(Mark::Prop(place)) if usize::from(place) >= self.props.len() => {
                    return Err(format!("it has no prop {place}"));
                }
                Some(_) => {}
            }
        }
        Ok(())
    }

    pub(super) fn check_props(&self, biome: &Biome) -> Checked {
        self.props.iter().try_for_each(|look| {
            let decor = biome.decor_named(look);
            let stands_free =
                decor.is_some_and(|it| matches!(it.1.place, Place::Anywhere | Place::Flat));
            ensure(stands_free, &format!("{} needs the free-standing decor '{look}'", self.id))
        })
    }
}
