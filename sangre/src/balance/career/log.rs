//! Prints a line for each expedition, and what the career came to.

use crate::{
    data::{Data, Mineral, Mode},
    game::{Game, RunStats},
    meta::{Count, News, Reward},
    state::Quest,
};

use super::spending::well_levels;

pub struct Log {
    hours: f32,
    expeditions: u32,
    /// Between any two pieces of news, and between two that give something new to play.
    gaps: [Gap; 2],
    /// The hour at which each of the [`tallies`] was complete.
    complete: [Option<f32>; 3],
}

#[derive(Default, Clone, Copy)]
struct Gap {
    since: f32,
    longest: f32,
}

impl Gap {
    fn pass(&mut self, now: f32, ends: bool) {
        self.longest = self.longest.max(now - self.since);
        if ends {
            self.since = now;
        }
    }
}

/// What a career must open.
pub fn tallies(game: &Game) -> [(&'static str, Count); 3] {
    let (home, data) = (game.home(), game.data());
    let gates = data.home.places.iter().filter(|(_, place)| place.gate);
    [
        ("classes", count(data.classes.iter().map(|(id, _)| home.has_class(id)))),
        ("biomes", count(data.biomes.iter().map(|(id, _)| home.has_biome(id)))),
        ("gates", count(gates.map(|(id, _)| home.is_finished(id)))),
    ]
}

fn count(cases: impl Iterator<Item = bool>) -> Count {
    let (done, needed) =
        cases.fold((0, 0), |(done, all), holds| (done + u32::from(holds), all + 1));
    Count { done, needed }
}

/// The name of what a piece of news gives to play, if it gives any.
fn unlock(data: &Data, news: News) -> Option<&str> {
    Some(match news {
        News::Class(id) => &data.classes[id].id,
        News::Biome(id) => &data.biomes[id].id,
        News::Sector(id) => &data.home.sectors[id].id,
        News::Weapon(id) => &data.weapons[id].id,
        News::Relic(id) => &data.perks[id].id,
        News::Mode(mode) => mode.key(),
        _ => return None,
    })
}

impl Log {
    pub fn open() -> Self {
        println!(" hours  {:<32}danger  class        stage  outcome   ash  news", "expedition");
        Self { hours: 0.0, expeditions: 0, gaps: Default::default(), complete: [None; 3] }
    }

    pub fn hours(&self) -> f32 {
        self.hours
    }

    /// The game is at the results of a expedition that took so many seconds.
    pub fn write(&mut self, game: &Game, seconds: f32) {
        let (data, plan) = (game.data(), game.plan());
        let Reward { ash, news, .. } = game.reward().cloned().unwrap_or_default();
        let unlocks: Vec<_> = news.iter().filter_map(|&it| unlock(data, it)).collect();
        (self.hours, self.expeditions) = (self.hours + seconds / 3600.0, self.expeditions + 1);
        self.gaps[0].pass(self.hours, !news.is_empty());
        self.gaps[1].pass(self.hours, !unlocks.is_empty());
        for (hour, (_, tally)) in self.complete.iter_mut().zip(tallies(game)) {
            *hour = hour.or(tally.is_met().then_some(self.hours));
        }
        let expedition = match (plan.mode, plan.quest) {
            (Mode::Standard, Quest::Free) => data.biomes[plan.biome].id.clone(),
            (Mode::Standard, quest) => quest.name(data),
            (mode, _) => mode.key().to_owned(),
        };
        let (RunStats { danger, class, stage, .. }, outcome) = (game.stats(), game.outcome());
        let (outcome, unlocks) = (format!("{outcome:?}"), unlocks.join(" "));
        println!(
            "{:>6.1}  {expedition:<32}{danger:>6}  {class:<13}{stage:>5}  {outcome:<7}{ash:>6}{:>6}  \
             {unlocks}",
            self.hours,
            news.len(),
        );
    }

    pub fn close(&self, game: &Game) {
        let home = game.home();
        println!("\n{:.1} hours in {} expeditions", self.hours, self.expeditions);
        for ((what, Count { done, needed }), hour) in tallies(game).into_iter().zip(self.complete) {
            let when =
                hour.map_or("NOT COMPLETE".to_owned(), |hour| format!("after {hour:.1} hours"));
            println!("{done} of {needed} {what}, {when}");
        }
        let [any, playable] = self.gaps.map(|gap| gap.longest);
        println!("longest stretch with nothing new: {any:.1} hours");
        println!("with no new class, biome, sector, mode, weapon or relic: {playable:.1} hours");
        for (what, Count { done, needed }) in [
            ("goals", home.goals()),
            ("achievements", home.achievements()),
            ("levels at the Pozo", well_levels(game)),
        ] {
            println!("{done} of {needed} {what}");
        }
        for (id, place) in game.data().home.places.iter() {
            let [_, met @ ..] = home.goals_met(id);
            for (number, _) in (1..).zip(met).filter(|it| !it.1) {
                println!("not met: challenge {number} of {}", place.id);
            }
        }
        let minerals: u32 = Mineral::ALL.into_iter().map(|it| home.minerals(it)).sum();
        println!("{} ash and {minerals} minerals left", home.ash());
    }
}

#[cfg(test)]
mod tests {

    use super::Gap;

    #[test]
    fn a_gap_lasts_from_one_piece_of_news_to_the_next_or_to_the_end() {
        let longest = |hours: &[(f32, bool)]| {
            let mut gap = Gap::default();
            hours.iter().for_each(|&(now, news)| gap.pass(now, news));
            gap.longest
        };
        assert_eq!(longest(&[(1.0, true), (2.0, false), (3.5, true), (4.0, true)]), 2.5);
        assert_eq!(longest(&[(1.0, true), (2.0, false), (5.0, false)]), 4.0);
    }
}
