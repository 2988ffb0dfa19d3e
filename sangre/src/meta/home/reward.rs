//! What the results tell a profile that it has earned.

use super::ledger::Ledger;
use crate::{
    data::{
        Achievement, Biome, Class, Id, Landmark, Mineral, Mode, Named, Perk, Sector, Story, Table,
        Weapon,
    },
    meta::{Home, Progress},
    state::{Expedition, Piece, Quest},
};

/// All that an expedition paid, prizes included.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Reward {
    pub ash: u32,
    /// For the class that was played.
    pub mastery: u32,
    pub points: u32,
    pub coins: u32,
    /// Indexed by [`Mineral`].
    pub minerals: [u32; Mineral::ALL.len()],
    /// After an endless expedition, the profile's deepest stage.
    pub record: Option<u8>,
    pub news: Vec<News>,
    /// The scene of a Puerta just crossed.
    pub story: Option<Id<Story>>,
}

/// Something that a profile has and had not before. The results tell them in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum News {
    /// A contract, a trial or an anomaly, won for the first time.
    Quest(Quest),
    /// By its place in [`Home::goals_met`].
    Goal(Id<Landmark>, u8),
    Record(u8),
    Sector(Id<Sector>),
    Class(Id<Class>),
    Biome(Id<Biome>),
    Danger(Id<Biome>, u8),
    Mode(Mode),
    /// A level reached.
    Mastery(Id<Class>, u8),
    /// A common weapon.
    Weapon(Id<Weapon>),
    Relic(Id<Perk>),
    Piece(Piece),
    Achievement(Id<Achievement>),
    PieceLevel(u8),
    /// From 0.
    Trophy(u8),
}

impl Ledger {
    pub fn reward(&self, progress: &Progress, expedition: &Expedition) -> Reward {
        let (data, plan) = (expedition.data(), &expedition.plan);
        let (then, now) = (Home::new(data, &self.before), Home::new(data, progress));
        let is_new = |id| now.has_reached(id) && !then.has_reached(id);
        Reward {
            ash: self.ash(),
            mastery: self.paid.mastery,
            points: self.prizes.points,
            coins: self.paid.coins,
            minerals: Mineral::ALL.map(|it| self.paid.minerals.get(it.key()).copied().unwrap_or(0)),
            record: (plan.mode == Mode::Endless).then_some(now.endless_record()),
            news: now.news_since(then, plan.quest),
            story: data.home.stories.iter().map(|(id, _)| id).find(|&id| is_new(id)),
        }
    }
}

impl Home<'_> {
    fn news_since(self, then: Home, quest: Quest) -> Vec<News> {
        let had = then.holdings(quest);
        self.holdings(quest).into_iter().filter(|news| !had.contains(news)).collect()
    }

    /// All that the profile has, as the news that told of it.
    fn holdings(self, quest: Quest) -> Vec<News> {
        fn ids<T: Named>(table: &Table<T>) -> impl Iterator<Item = Id<T>> {
            table.iter().map(|(id, _)| id)
        }
        let (data, mut all) = (self.data, Vec::new());
        match quest {
            Quest::Place(id) => {
                all.extend(met(self.goals_met(id)).map(|goal| News::Goal(id, goal)))
            }
            _ => all.extend(self.has_won(quest).then_some(News::Quest(quest))),
        }
        all.push(News::Record(self.endless_record()));
        all.extend(ids(&data.home.sectors).filter(|&id| self.is_sector_open(id)).map(News::Sector));
        all.extend(ids(&data.classes).filter(|&id| self.has_class(id)).map(News::Class));
        all.extend(self.open_biomes().into_iter().map(News::Biome));
        all.extend(ids(&data.biomes).map(|id| News::Danger(id, self.open_danger(id))));
        all.extend(Mode::ALL.into_iter().filter(|&mode| self.has_mode(mode)).map(News::Mode));
        for id in ids(&data.classes) {
            all.extend((1..=self.mastery(id).level).map(|level| News::Mastery(id, level)));
        }
        let commons = ids(&data.weapons).filter(|&id| data.weapons[id].common);
        all.extend(commons.filter(|&id| self.has_weapon(id)).map(News::Weapon));
        let relics = self.relic_milestones().into_iter().filter(|(_, count)| count.is_met());
        all.extend(relics.map(|(id, _)| News::Relic(id)));
        all.extend(self.pieces().into_iter().map(|piece| News::Piece(Piece { level: 0, ..piece })));
        let achievements = ids(&data.home.achievements).filter(|&id| self.has_achieved(id));
        all.extend(achievements.map(News::Achievement));
        all.push(News::PieceLevel(self.piece_level()));
        all.extend(met(self.progress.trophies()).map(News::Trophy));
        all
    }
}

/// The places that are true.
fn met(flags: [bool; 3]) -> impl Iterator<Item = u8> {
    (0..).zip(flags).filter(|(_, is_met)| *is_met).map(|(place, _)| place)
}
