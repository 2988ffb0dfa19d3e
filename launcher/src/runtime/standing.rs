//! A profile's progress in one game, as the room shows it.

use shared::locale::{Lang, Texts};

#[derive(Clone)]
pub struct Standing {
    pub line: String,
    /// Played well, finished, mastered.
    pub trophies: [bool; 3],
    /// Which of the models `souvenir_GAME_1` and `souvenir_GAME_2` stand in the room.
    pub souvenirs: [bool; 2],
    pub records: Vec<Record>,
}

#[derive(Clone)]
pub struct Record {
    /// Its name in the play log, so it must never change.
    pub id: String,
    pub label: String,
    pub figure: Figure,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Count(u64),
    Hundredths(u64),
}

impl Record {
    /// Those that are above zero, each labelled by the game's text `record-ID`.
    pub fn counts<'a>(
        texts: &Texts,
        counts: impl IntoIterator<Item = (&'a str, u64)>,
    ) -> impl Iterator<Item = Self> {
        counts.into_iter().filter(|&(_, count)| count > 0).map(|(id, count)| Self {
            id: id.to_owned(),
            label: texts.get(&format!("record-{id}")),
            figure: Figure::Count(count),
        })
    }
}

impl Figure {
    #[cfg_attr(feature = "solo", allow(dead_code, reason = "not every game keeps times"))]
    pub fn of_ticks(ticks: u64, ticks_per_second: u32) -> Self {
        Self::Hundredths(ticks.saturating_mul(100) / u64::from(ticks_per_second))
    }

    pub fn number(self) -> u64 {
        let (Self::Count(number) | Self::Hundredths(number)) = self;
        number
    }

    pub fn text(self, lang: Lang) -> String {
        match self {
            Self::Count(count) => lang.integer(count),
            Self::Hundredths(time) => {
                let (minutes, seconds) = (time / 6000, time / 100 % 60);
                lang.decimal(format_args!("{minutes}:{seconds:02}.{:02}", time % 100))
            }
        }
    }
}

impl Standing {
    pub fn trophy_id(rank: usize) -> String {
        format!("trophy-{}", rank + 1)
    }

    /// Every record with its figure, and every trophy won with a 1.
    pub fn figures(&self) -> impl Iterator<Item = (String, u64)> {
        let won = (0..self.trophies.len()).filter(|&rank| self.trophies[rank]);
        let records = self.records.iter().map(|record| (record.id.clone(), record.figure.number()));
        won.map(|rank| (Self::trophy_id(rank), 1)).chain(records)
    }
}
