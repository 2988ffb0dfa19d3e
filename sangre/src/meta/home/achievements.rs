//! Achievements, and the milestones that relics wait for.

use super::add;
use crate::{
    data::{Achievement, Data, Id, Measure, Merit, Milestone, Perk, Sigil},
    meta::{Count, Home, Progress},
};

impl Home<'_> {
    pub fn has_achieved(self, id: Id<Achievement>) -> bool {
        self.progress.achievements.contains(&self.data.home.achievements[id].id)
    }

    /// One that is won stays full, whatever its table comes to ask.
    pub fn achievement(self, id: Id<Achievement>) -> Count {
        let count = self.merit(&self.data.home.achievements[id].asks);
        if self.has_achieved(id) { Count { done: count.needed, ..count } } else { count }
    }

    /// How many are won.
    pub fn achievements(self) -> Count {
        let table = &self.data.home.achievements;
        let won = table.iter().filter(|&(id, _)| self.has_achieved(id));
        Count::of(won.count() as u32, table.rows().len() as u32)
    }

    /// Each relic that waits for a milestone.
    pub fn relic_milestones(self) -> Vec<(Id<Perk>, Count)> {
        let perks = self.data.perks.iter();
        perks.filter_map(|(id, perk)| Some((id, self.milestone(perk.earned_by?)))).collect()
    }

    pub fn milestone(self, Milestone(feat, needed): Milestone) -> Count {
        Count::of(self.progress.feat(feat), needed)
    }

    fn merit(self, merit: &Merit) -> Count {
        let (data, records) = (self.data, &self.progress.records);
        let once = |done: bool| Count::of(done.into(), 1);
        match *merit {
            Merit::Class(ref class) => {
                data.classes[class.id()].earned_by.map_or(once(true), |it| self.milestone(it))
            }
            Merit::Feat(feat, needed) => self.milestone(Milestone(feat, needed)),
            Merit::Biome(ref biome) => once(records.bosses.contains(&data.biomes[biome.id()].id)),
            Merit::Mode(mode) => once(records.modes.contains(mode.key())),
            Merit::Reach(measure, needed) => Count::of(self.measure(measure), needed),
        }
    }

    pub fn measure(self, measure: Measure) -> u32 {
        let (data, progress, records) = (self.data, self.progress, &self.progress.records);
        let (classes, places) = (data.classes.iter(), data.home.places.iter());
        let count = match measure {
            Measure::Danger => records.danger.into(),
            Measure::BadMutators => records.bad_mutators.into(),
            Measure::Endless => records.endless.into(),
            Measure::Minerals => return progress.lifetime.minerals,
            Measure::Goals => return self.goals().done,
            Measure::WellLevels => {
                data.home.well.iter().map(|(id, _)| usize::from(self.well_level(id))).sum()
            }
            Measure::Pieces => self.pieces().len(),
            Measure::Sigils => Sigil::ALL.into_iter().filter(|&it| self.owns_sigil(it)).count(),
            Measure::Mastery => {
                classes.map(|(id, _)| self.mastery(id).level).max().unwrap_or(0).into()
            }
            Measure::ClassesWon => classes.filter(|it| records.classes.contains(&it.1.id)).count(),
            Measure::Gates => places.filter(|it| it.1.gate && self.is_finished(it.0)).count(),
            Measure::Contracts => {
                progress.daily.values().chain(progress.weekly.values()).filter(|it| it.won).count()
            }
            Measure::Trials => progress.trials.len(),
            Measure::Anomalies => records.anomalies.len(),
        };
        count as u32
    }
}

impl Progress {
    /// Grants and pays the achievements that are met and were not yet won, and returns them.
    pub(crate) fn achieve(&mut self, data: &Data) -> Vec<Id<Achievement>> {
        let (home, table) = (Home::new(data, self), &data.home.achievements);
        let due =
            table.iter().filter(|it| !home.has_achieved(it.0) && home.merit(&it.1.asks).is_met());
        let due: Vec<_> = due.map(|(id, _)| id).collect();
        for &id in &due {
            self.achievements.insert(table[id].id.clone());
            add(&mut self.ash, table[id].ash);
        }
        due
    }
}
