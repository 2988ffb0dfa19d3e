//! A profile with known figures, for tests of menus and saves.

use crate::{
    data::{Data, Feat, Mineral, Mode, Rarity, Sigil},
    meta::{Attempt, Home, Neighbour, Progress, refuge::Records},
    state::{Contract, SavedPiece, Term},
};

const NEIGHBOURS: [(&str, u8); 2] = [("Lechuza", 5), ("Cuervo", 2)];

impl Progress {
    /// Twelve hours in: one Puerta crossed, and a little of everything. `now` dates its contracts.
    pub fn sample(data: &Data, now: i64) -> Self {
        let mut sample = Self {
            tutored: true,
            points: 2,
            coins: 143,
            expeditions: 27,
            best_stage: 11,
            most_cleared: 10,
            minerals: by_turns(Mineral::ALL.map(|it| it.key().to_owned()), &[23, 9, 3, 16, 0, 31]),
            mastery: by_turns(data.classes.names(), &[480, 215, 95, 60, 25]),
            danger_won: by_turns(data.biomes.names(), &[3, 1, 1]),
            well: by_turns(
                data.home.well.names(),
                &[4, 2, 1, 3, 2, 0, 1, 5, 2, 2, 0, 0, 1, 1, 3, 0, 2, 1],
            ),
            sigils: [Sigil::Dowser, Sigil::ShadowStep].map(|it| it.key().to_owned()).into(),
            refuge: Records { barrel: 17, tavern: 240, bell_tenths: 386, purse: 130 },
            ..Self::default()
        };
        sample.add_sample_feats();
        sample.add_sample_records(data);
        sample.add_sample_pieces(data);
        sample.add_sample_quests(data, now);
        sample.normalise(data);
        sample.achieve(data);
        sample.ash = 865;
        sample
    }

    fn add_sample_feats(&mut self) {
        use Feat::{
            Abilities, Altars, AttackSpeed, Blessings, Blocks, Blow, Chests, Elites, Evolutions,
            Extractions, Flasks, GoldSpent, Kills, KillsInOne, Level, Prisoners, Projectiles,
            Rerolls, Walls, Wins,
        };
        #[rustfmt::skip]
        let feats = [
            (Wins, 14), (Extractions, 41), (Kills, 96_412), (Elites, 233), (Walls, 4180),
            (GoldSpent, 9310), (Projectiles, 88_260), (Flasks, 17), (Altars, 16), (Prisoners, 9),
            (Blessings, 22), (Rerolls, 31), (Evolutions, 6), (Blocks, 64), (Abilities, 512),
            (Chests, 74), (Level, 47), (KillsInOne, 7904), (AttackSpeed, 61), (Blow, 1104),
        ];
        feats.into_iter().for_each(|(feat, amount)| self.note(feat, amount));
        self.lifetime.minerals = 262;
    }

    fn add_sample_records(&mut self, data: &Data) {
        let records = &mut self.records;
        (records.endless, records.danger, records.bad_mutators) = (11, 3, 2);
        records.bosses = self.danger_won.keys().cloned().collect();
        records.classes = data.classes.names().into_iter().take(4).collect();
        records.anomalies = data.anomalies.names().into_iter().take(1).collect();
        records.modes = [Mode::Tutorial, Mode::Standard].map(|it| it.key().to_owned()).into();
    }

    fn add_sample_pieces(&mut self, data: &Data) {
        let equipment = data.perks.rows().iter().filter(|perk| perk.slot.is_some()).step_by(6);
        let qualities = [Rarity::Rare, Rarity::Common, Rarity::Epic, Rarity::Uncommon];
        for (turn, (perk, quality)) in equipment.zip(qualities.into_iter().cycle()).enumerate() {
            let count = (quality as usize).saturating_sub(1);
            let traits = data.traits.names().into_iter().skip(turn * 2).take(count).collect();
            self.pieces.push(SavedPiece { id: perk.id.clone(), quality, traits });
        }
        self.packed.pieces = self.pieces.iter().take(1).map(|piece| piece.id.clone()).collect();
    }

    fn add_sample_quests(&mut self, data: &Data, now: i64) {
        for (place, met) in data.home.places.rows().iter().zip([3, 2, 3, 2, 2, 1]) {
            self.night.goals.extend(place.goal_keys().into_iter().take(met));
        }
        self.night.scenes = data.home.stories.names().into_iter().take(2).collect();
        let home = Home::new(data, self);
        let trials = [home.weapon_trials(), home.class_trials()].map(|all| all[0].name(data));
        self.trials = trials.into();
        self.daily.insert(Contract::at(Term::Daily, now).number, Attempt { stage: 3, won: false });
        self.weekly.insert(Contract::at(Term::Weekly, now).number, Attempt { stage: 5, won: true });
    }
}

impl Neighbour {
    /// Company for [`Progress::sample`].
    pub fn samples(now: i64) -> Vec<Self> {
        let neighbour = |(name, stage): (&str, u8)| {
            let attempt = Attempt { stage, won: stage == 5 };
            let size = u32::from(stage);
            Self {
                name: name.to_owned(),
                attempts: Term::ALL.map(|term| (Contract::at(term, now), attempt)).into(),
                refuge: Records {
                    barrel: 4 * size,
                    tavern: 100 + 15 * size,
                    bell_tenths: 91 * size,
                    purse: 100,
                },
            }
        };
        NEIGHBOURS.map(neighbour).into()
    }
}

/// The first names, each with the amount in its place.
fn by_turns<T: Copy>(
    names: impl IntoIterator<Item = String>,
    amounts: &[T],
) -> std::collections::BTreeMap<String, T> {
    names.into_iter().zip(amounts.iter().copied()).collect()
}
