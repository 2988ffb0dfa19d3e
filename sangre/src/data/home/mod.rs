//! The tables of `data/home/`, and what makes them playable.

pub(super) mod achievement;
pub(super) mod challenges;
pub(super) mod mastery;
pub(super) mod night;
pub(super) mod refuge;
pub(super) mod well;

use achievement::{Achievement, Merit};
use challenges::Challenges;
use mastery::{Boon, MasteryTable};
use night::{Challenge, Landmark, Sector, Story};
use refuge::RefugeTuning;
use serde::Deserialize;
use shared::data::{DataError, DataFiles};
use well::{WellStep, WellTuning, WellUpgrade};

use super::{
    Checked, Data, Link, Mode, Named, Slot, Table, Weapon, check_modifiers, check_rows, ensure,
    named_by_id, same_rows, within,
};

const WELL: &str = "home/well.ron";
const MASTERY: &str = "home/mastery.ron";
const ACHIEVEMENTS: &str = "home/achievements.ron";
const NIGHT: &str = "home/night.ron";
const CHALLENGES: &str = "home/challenges.ron";
const REFUGE: &str = "home/refuge.ron";

#[derive(Debug)]
pub struct HomeData {
    pub well: Table<WellUpgrade>,
    pub well_tuning: WellTuning,
    pub mastery: MasteryTable,
    pub achievements: Table<Achievement>,
    pub sectors: Table<Sector>,
    /// In the map's order: sector by sector, each with its Puerta last.
    pub places: Table<Landmark>,
    pub stories: Table<Story>,
    pub challenges: Challenges,
    pub refuge: RefugeTuning,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct WellFile {
    tuning: WellTuning,
    upgrades: Table<WellUpgrade>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NightFile {
    sectors: Table<Sector>,
    places: Table<Landmark>,
    stories: Table<Story>,
}

named_by_id!(WellUpgrade, Achievement, Sector, Landmark, Story);

impl HomeData {
    pub(crate) fn parse(files: &DataFiles) -> Result<Self, DataError> {
        let WellFile { tuning, upgrades } = files.parse(WELL)?;
        let NightFile { sectors, places, stories } = files.parse(NIGHT)?;
        Ok(Self {
            well: upgrades,
            well_tuning: tuning,
            mastery: files.parse(MASTERY)?,
            achievements: files.parse(ACHIEVEMENTS)?,
            sectors,
            places,
            stories,
            challenges: files.parse(CHALLENGES)?,
            refuge: files.parse(REFUGE)?,
        })
    }

    /// Resolves the links too, so the other tables' must be resolved already.
    pub(crate) fn check(&self, data: &Data) -> Result<(), DataError> {
        let of = |file| move |cause| DataError::invalid(file, cause);
        self.check_well_tuning().map_err(of(WELL))?;
        check_rows(WELL, &self.well, |upgrade| self.check_upgrade(upgrade))?;
        check_mastery(&self.mastery, data).map_err(of(MASTERY))?;
        check_rows(ACHIEVEMENTS, &self.achievements, |row| check_achievement(row, data))?;
        check_rows(NIGHT, &self.sectors, |sector| resolve(&sector.biomes, &data.biomes))?;
        check_rows(NIGHT, &self.places, |place| self.check_place(place, data))?;
        self.check_map_order().map_err(of(NIGHT))?;
        check_rows(NIGHT, &self.stories, |story| {
            story.sector.resolve(&self.sectors)?;
            resolve(&story.gate, &self.places)?;
            ensure(!story.speakers.is_empty(), "it needs a line")
        })?;
        self.refuge.check().map_err(of(REFUGE))?;
        check_challenges(&self.challenges, data).map_err(of(CHALLENGES))
    }

    pub(crate) fn check_same_rows(&self, other: &Self) -> Result<(), DataError> {
        same_rows(WELL, &self.well, &other.well, |_| 0)?;
        same_rows(ACHIEVEMENTS, &self.achievements, &other.achievements, |_| 0)?;
        same_rows(NIGHT, &self.sectors, &other.sectors, |_| 0)?;
        same_rows(NIGHT, &self.places, &other.places, |_| 0)?;
        same_rows(NIGHT, &self.stories, &other.stories, |story| story.speakers.len())
    }

    fn check_well_tuning(&self) -> Checked {
        let tuning = &self.well_tuning;
        ensure(tuning.ash.len() == tuning.minerals.len(), "ash and minerals need as many prices")?;
        ensure(tuning.trade >= 1, "trade must be 1 or more")?;
        within("pieces_brought", tuning.pieces_brought.into(), 1.0..=Slot::ALL.len() as f32)?;
        ensure(
            tuning.achievements_per_piece_level >= 1,
            "achievements_per_piece_level must be 1 or more",
        )
    }

    fn check_upgrade(&self, upgrade: &WellUpgrade) -> Checked {
        within("levels", upgrade.levels.into(), 1.0..=self.well_tuning.ash.len() as f32)?;
        match upgrade.step {
            WellStep::Stat(modifier) => check_modifiers(&[modifier]),
            WellStep::Reroll | WellStep::Discard => Ok(()),
        }
    }

    fn check_place(&self, place: &Landmark, data: &Data) -> Checked {
        place.sector.resolve(&self.sectors)?;
        place.biome.resolve(&data.biomes)?;
        check_danger(place.danger, data)?;
        resolve(&place.mutators, &data.mutators)?;
        let ids: Vec<_> = place.mutators.iter().map(Link::id).collect();
        ensure(all_differ(&ids), "a mutator is there twice")?;
        check_prize(&place.prize, data)?;
        place.challenges.iter().try_for_each(|challenge| {
            if let Challenge::Class(class) = challenge {
                class.resolve(&data.classes)
            } else {
                Ok(())
            }
        })
    }

    fn check_map_order(&self) -> Checked {
        let stretches = self.places.rows().split_inclusive(|place| place.gate);
        let in_order = stretches
            .enumerate()
            .all(|(index, places)| places.iter().all(|place| place.sector.id().index() == index));
        let gates = self.places.rows().iter().filter(|place| place.gate).count();
        ensure(
            in_order && gates == self.sectors.rows().len(),
            "the places must go sector by sector, each ending in its one gate",
        )
    }
}

fn check_mastery(mastery: &MasteryTable, data: &Data) -> Checked {
    let rises = mastery.levels.is_sorted_by(|one, next| one.at < next.at);
    ensure(
        rises && mastery.levels.first().is_some_and(|it| it.at > 0),
        "the levels must rise from above 0",
    )?;
    within("the levels' count", mastery.levels.len() as f32, 1.0..=100.0)?;
    ensure(mastery.first_specs >= 1, "first_specs must be 1 or more")?;
    ensure(mastery.first_weapons >= 1, "first_weapons must be 1 or more")?;
    let mut boons = mastery.levels.iter().flat_map(|level| &level.gives);
    ensure(boons.all(|boon| !matches!(boon, Boon::Bonus(3..))), "a bonus is 0, 1 or 2")?;
    mastery.bonuses.iter().try_for_each(|(class, bonuses)| {
        class.resolve(&data.classes).and_then(|()| check_modifiers(bonuses))
    })
}

fn check_achievement(achievement: &Achievement, data: &Data) -> Checked {
    check_prize(&achievement.prize, data)?;
    match &achievement.asks {
        Merit::Class(class) => {
            class.resolve(&data.classes)?;
            ensure(data.classes[class.id()].earned_by.is_some(), "its class is open from the start")
        }
        Merit::Biome(biome) => biome.resolve(&data.biomes),
        Merit::Feat(_, count) | Merit::Reach(_, count) => ensure(*count > 0, "it asks for nothing"),
        Merit::Mode(mode) => ensure(
            matches!(mode, Mode::Procession | Mode::Brood),
            "its mode must be Procession or Brood",
        ),
    }
}

fn check_challenges(challenges: &Challenges, data: &Data) -> Checked {
    let Challenges { contract_danger: (least, most), trial_danger, .. } = *challenges;
    [least, most, trial_danger].into_iter().try_for_each(|danger| check_danger(danger, data))?;
    within("anomaly_ash", challenges.anomaly_ash, 0.0..=100.0)
}

fn check_danger(danger: u8, data: &Data) -> Checked {
    within("a danger", danger.into(), 1.0..=data.tuning.dangers.len() as f32)
}

fn check_prize(prize: &Option<Link<Weapon>>, data: &Data) -> Checked {
    resolve(prize, &data.weapons)?;
    ensure(
        prize.iter().all(|link| data.weapons[link.id()].common),
        "its prize must be a common weapon",
    )
}

fn resolve<'a, T: Named + 'a>(
    links: impl IntoIterator<Item = &'a Link<T>>,
    table: &Table<T>,
) -> Checked {
    links.into_iter().try_for_each(|link| link.resolve(table))
}

pub(crate) fn all_differ<T: PartialEq>(items: &[T]) -> bool {
    items.iter().enumerate().all(|(place, item)| !items[..place].contains(item))
}
