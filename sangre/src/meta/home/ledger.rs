//! Paying a profile for an expedition, bell by bell, and never twice.
//!
//! What an expedition has earned is a running total, and only what exceeds the total already paid
//! is added to the profile. So paying again pays nothing, and neither does replaying a stage
//! from a checkpoint. Prizes are marked in the progress in the same step that pays them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{add, contracts::Attempt};
use crate::{
    data::{Achievement, Feat, Id, Mineral, Mode, Pay},
    meta::{Home, Progress, RunId, progress::loose},
    state::{Expedition, Quest, SavedPiece, Seat},
};

/// What one seat has earned in an expedition.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Payout {
    /// Whether the expedition itself is counted.
    pub counted: bool,
    #[serde(deserialize_with = "loose::number")]
    pub ash: u32,
    #[serde(deserialize_with = "loose::number")]
    pub mastery: u32,
    #[serde(deserialize_with = "loose::number")]
    pub coins: u32,
    #[serde(deserialize_with = "loose::numbers")]
    pub minerals: BTreeMap<String, u32>,
    #[serde(deserialize_with = "loose::numbers")]
    pub feats: BTreeMap<String, u32>,
    /// Whether its one piece has been given to the Pozo.
    pub offered: bool,
}

/// The account of the expedition under way.
#[derive(Debug, Clone, Serialize)]
pub(crate) struct Ledger {
    /// As it was when the expedition began or was resumed: what is news is told against it.
    pub before: Progress,
    /// Without one, it leaves no receipt. It depends on the date, so it stays out of the hash.
    #[serde(skip)]
    pub run_id: Option<RunId>,
    pub paid: Payout,
    /// For goals, contracts, trials and achievements.
    pub prizes: Pay,
}

impl Payout {
    fn of(expedition: &Expedition, seat: Seat) -> Self {
        let (data, plan, player) = (expedition.data(), &expedition.plan, &expedition.players[seat]);
        let (tuning, challenges) = (&data.tuning.reward, &data.home.challenges);
        let (stages, won) = (expedition.stages_cleared, expedition.is_won());
        let ash = tuning.ash_per_stage * f32::from(stages)
            + tuning.ash_per_kill * player.tally.kills as f32
            + if won { tuning.ash_for_win } else { 0.0 };
        let anomaly = if plan.variant.anomaly.is_some() { challenges.anomaly_ash } else { 1.0 };
        let pay = &data.mechanics.coins;
        let for_winning =
            u32::from(pay.for_win) + u32::from(plan.danger.saturating_sub(pay.rise_above_danger));
        let coins =
            u32::from(pay.per_stage) * u32::from(stages) + if won { for_winning } else { 0 };
        let minerals = Mineral::ALL.into_iter().zip(player.tally.minerals);
        Self {
            counted: true,
            ash: ((ash * plan.reward(data)).floor() * anomaly) as u32,
            mastery: (tuning.mastery_per_stage * f32::from(stages) * plan.reward(data)) as u32,
            coins: if plan.mode == Mode::Endless {
                coins.min(challenges.endless_coins)
            } else {
                coins
            },
            minerals: named(minerals.map(|(mineral, found)| (mineral.key(), found.into()))),
            feats: named(Feat::ALL.map(|feat| (feat.key(), expedition.feat(seat, feat)))),
            offered: player.wallet.offered.is_some(),
        }
    }
}

fn named(amounts: impl IntoIterator<Item = (&'static str, u32)>) -> BTreeMap<String, u32> {
    amounts
        .into_iter()
        .filter(|it| it.1 > 0)
        .map(|(key, amount)| (key.to_owned(), amount))
        .collect()
}

/// Raises what was paid to what is earned, and returns the difference.
fn owed(paid: &mut u32, earned: u32) -> u32 {
    let owed = earned.saturating_sub(*paid);
    *paid += owed;
    owed
}

impl Ledger {
    pub fn open(progress: &Progress, run_id: Option<RunId>) -> Self {
        let paid = run_id.map(|run_id| progress.receipts.paid(run_id)).unwrap_or_default();
        Self { before: progress.clone(), run_id, paid, prizes: Pay::default() }
    }

    /// All that has been paid of it.
    pub fn ash(&self) -> u32 {
        self.paid.ash.saturating_add(self.prizes.ash)
    }

    /// Adds to the progress what it is still owed, and returns the achievements that this won.
    pub fn pay(
        &mut self,
        progress: &mut Progress,
        expedition: &Expedition,
        seat: Seat,
    ) -> Vec<Id<Achievement>> {
        let (data, before, mut won) = (expedition.data(), self.prizes, Vec::new());
        if expedition.plan.mode == Mode::Tutorial {
            self.pay_tutorial(progress, expedition);
        } else {
            self.pay_earnings(progress, expedition, seat);
            progress.note_records(expedition, seat);
            progress.codex.meet(expedition, seat);
            self.pay_quest(progress, expedition, seat);
            won = progress.achieve(data);
            won.iter().for_each(|&id| add(&mut self.prizes.ash, data.home.achievements[id].ash));
        }
        let prizes =
            Pay { ash: self.prizes.ash - before.ash, points: self.prizes.points - before.points };
        if let Some(run_id) = self.run_id.filter(|_| self.paid.counted || prizes.ash > 0) {
            progress.receipts.write(run_id, progress.expeditions, &self.paid, prizes);
        }
        won
    }

    /// Nothing done in the tutorial counts but finishing it.
    fn pay_tutorial(&mut self, progress: &mut Progress, expedition: &Expedition) {
        progress.tutored |= expedition.results.is_some();
        if expedition.is_won() && progress.records.modes.insert(Mode::Tutorial.key().to_owned()) {
            self.award(progress, expedition.data().home.challenges.tutorial);
        }
    }

    fn pay_earnings(&mut self, progress: &mut Progress, expedition: &Expedition, seat: Seat) {
        let (data, player) = (expedition.data(), &expedition.players[seat]);
        let (earned, paid) = (Payout::of(expedition, seat), &mut self.paid);
        add(&mut progress.expeditions, (!std::mem::replace(&mut paid.counted, true)).into());
        add(&mut progress.ash, owed(&mut paid.ash, earned.ash));
        add(&mut progress.coins, owed(&mut paid.coins, earned.coins));
        let mastery = progress.mastery.entry(data.classes[player.hero.class].id.clone());
        add(mastery.or_default(), owed(&mut paid.mastery, earned.mastery));
        for (key, found) in earned.minerals {
            let more = owed(paid.minerals.entry(key.clone()).or_default(), found);
            add(progress.minerals.entry(key).or_default(), more);
            add(&mut progress.lifetime.minerals, more);
        }
        for feat in Feat::ALL {
            let Some(&done) = earned.feats.get(feat.key()) else { continue };
            let more = owed(paid.feats.entry(feat.key().to_owned()).or_default(), done);
            progress.note(feat, if feat.is_record() { done } else { more });
        }
        if let Some(piece) = player.wallet.offered.filter(|_| !paid.offered) {
            paid.offered = true;
            progress.keep_piece(SavedPiece::of(piece, data));
        }
    }

    /// A guest is paid only for a quest that its own profile has opened.
    fn pay_quest(&mut self, progress: &mut Progress, expedition: &Expedition, seat: Seat) {
        let (data, quest, won) = (expedition.data(), expedition.plan.quest, expedition.is_won());
        let home = Home::new(data, progress);
        let (pay, is_open, had_won) = (home.pay(quest), home.is_open(quest), home.has_won(quest));
        let firsts = match quest {
            Quest::Free => 0,
            Quest::Anomaly(id) => {
                progress.records.anomalies.extend(won.then(|| data.anomalies[id].id.clone()));
                0
            }
            _ if !is_open && seat > Seat::FIRST => 0,
            Quest::Place(id) => {
                let place = &data.home.places[id];
                let goals = place.goal_keys().into_iter().zip(place.goals_met_in(expedition, seat));
                goals.filter(|(key, met)| *met && progress.night.goals.insert(key.clone())).count()
            }
            Quest::Contract(contract) => {
                let best = progress.attempts_mut(contract.term).entry(contract.number).or_default();
                *best = best.best(Attempt { stage: expedition.stage.number, won });
                usize::from(won && !had_won)
            }
            Quest::ClassTrial(class) if expedition.players[seat].hero.class != class => 0,
            trial => usize::from(won && progress.trials.insert(trial.name(data))),
        };
        (0..firsts).for_each(|_| self.award(progress, pay));
    }

    fn award(&mut self, progress: &mut Progress, pay: Pay) {
        add(&mut progress.ash, pay.ash);
        add(&mut progress.points, pay.points);
        add(&mut self.prizes.ash, pay.ash);
        add(&mut self.prizes.points, pay.points);
    }
}

impl Progress {
    fn note_records(&mut self, expedition: &Expedition, seat: Seat) {
        let (data, plan, stage) = (expedition.data(), &expedition.plan, expedition.stage.number);
        self.note_loadout(expedition, seat);
        self.best_stage = self.best_stage.max(stage);
        self.most_cleared = self.most_cleared.max(expedition.stages_cleared);
        let (records, biome) = (&mut self.records, &data.biomes[plan.biome].id);
        if plan.mode == Mode::Endless {
            records.endless = records.endless.max(stage);
        }
        if !expedition.is_won() {
            return;
        }
        let bad = plan.mutators.iter().filter(|&&id| !data.mutators[id].good).count();
        records.bad_mutators = records.bad_mutators.max(bad as u8);
        records.modes.insert(plan.mode.key().to_owned());
        records.classes.insert(data.classes[expedition.players[seat].hero.class].id.clone());
        if plan.mode == Mode::Standard && stage >= data.tuning.bar.stages {
            records.bosses.insert(biome.clone());
            records.danger = records.danger.max(plan.danger);
        }
        if (plan.mode, plan.quest) == (Mode::Standard, Quest::Free) {
            let best = self.danger_won.entry(biome.clone()).or_default();
            *best = plan.danger.max(*best);
        }
    }

    /// Only what the player chose becomes a habit.
    fn note_loadout(&mut self, expedition: &Expedition, seat: Seat) {
        let (data, plan, hero) =
            (expedition.data(), &expedition.plan, expedition.players[seat].hero);
        let (class, last_loadout) =
            (&data.classes[hero.class], self.last_loadout.get_or_insert_default());
        last_loadout.class.clone_from(&class.id);
        last_loadout.spec.clone_from(&class.specs[usize::from(hero.spec)].id);
        last_loadout.body = hero.body;
        if seat == Seat::FIRST && plan.quest == Quest::Free {
            (last_loadout.biome, last_loadout.danger) =
                (data.biomes[plan.biome].id.clone(), plan.danger);
        }
    }
}
