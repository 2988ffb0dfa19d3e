//! Prints a line for each descent, and what the career came to.

use sangre::{
    data::{Data, Mineral, Mode},
    game::{Game, RunStats},
    meta::{Count, News, Reward},
    state::Quest,
};

use super::spending::well_levels;

pub struct Diary {
    hours: f32,
    descents: u32,
    /// Between any two pieces of news, and between two that give something new to play.
    droughts: [Drought; 2],
    /// The hour at which each of the [`tallies`] was complete.
    complete: [Option<f32>; 3],
}

#[derive(Default, Clone, Copy)]
struct Drought {
    since: f32,
    longest: f32,
}

impl Drought {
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
fn plaything(data: &Data, news: News) -> Option<&str> {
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

impl Diary {
    pub fn open() -> Self {
        println!(" hours  {:<32}danger  class        stage  outcome   ash  news", "descent");
        Self { hours: 0.0, descents: 0, droughts: Default::default(), complete: [None; 3] }
    }

    pub fn hours(&self) -> f32 {
        self.hours
    }

    /// The game is at the results of a descent that took so many seconds.
    pub fn write(&mut self, game: &Game, seconds: f32) {
        let (data, plan) = (game.data(), game.plan());
        let Reward { ash, news, .. } = game.reward().cloned().unwrap_or_default();
        let playthings: Vec<_> = news.iter().filter_map(|&it| plaything(data, it)).collect();
        (self.hours, self.descents) = (self.hours + seconds / 3600.0, self.descents + 1);
        self.droughts[0].pass(self.hours, !news.is_empty());
        self.droughts[1].pass(self.hours, !playthings.is_empty());
        for (hour, (_, tally)) in self.complete.iter_mut().zip(tallies(game)) {
            *hour = hour.or(tally.is_met().then_some(self.hours));
        }
        let descent = match (plan.mode, plan.quest) {
            (Mode::Standard, Quest::Free) => data.biomes[plan.biome].id.clone(),
            (Mode::Standard, quest) => quest.name(data),
            (mode, _) => mode.key().to_owned(),
        };
        let (RunStats { danger, class, stage, .. }, outcome) = (game.stats(), game.outcome());
        let (outcome, playthings) = (format!("{outcome:?}"), playthings.join(" "));
        println!(
            "{:>6.1}  {descent:<32}{danger:>6}  {class:<13}{stage:>5}  {outcome:<7}{ash:>6}{:>6}  \
             {playthings}",
            self.hours,
            news.len(),
        );
    }

    pub fn close(&self, game: &Game) {
        let home = game.home();
        println!("\n{:.1} hours in {} descents", self.hours, self.descents);
        for ((what, Count { done, needed }), hour) in tallies(game).into_iter().zip(self.complete) {
            let when =
                hour.map_or("NOT COMPLETE".to_owned(), |hour| format!("after {hour:.1} hours"));
            println!("{done} of {needed} {what}, {when}");
        }
        let [any, playable] = self.droughts.map(|drought| drought.longest);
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

    use super::Drought;

    #[test]
    fn a_drought_lasts_from_one_piece_of_news_to_the_next_or_to_the_end() {
        let longest = |hours: &[(f32, bool)]| {
            let mut drought = Drought::default();
            hours.iter().for_each(|&(now, news)| drought.pass(now, news));
            drought.longest
        };
        assert_eq!(longest(&[(1.0, true), (2.0, false), (3.5, true), (4.0, true)]), 2.5);
        assert_eq!(longest(&[(1.0, true), (2.0, false), (5.0, false)]), 4.0);
    }
}
