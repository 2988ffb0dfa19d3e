//! Quitting, crashing and going on, with nothing paid twice.

use std::sync::LazyLock;

use proptest::{
    prelude::{Strategy, prop},
    prop_assert, prop_assert_eq, proptest,
};

use super::{Profile, SAVE, cases, piece, place};
use crate::{
    data::{Id, Mode, Rarity, Slot},
    meta::Progress,
    state::{Command, Deal, Phase, Plan, Purse, Quest, Refusal},
    testing::Shortcut,
};
use shared::save::{Merge, SaveFormat};

#[test]
fn a_solo_expedition_of_any_mode_resumes_from_its_last_forge_after_a_crash() {
    for mode in [Mode::Standard, Mode::Endless, Mode::Procession, Mode::Brood] {
        let mut camp = Profile::veteran();
        let plan = Plan { mode, ..camp.draft("catacumbas", 1) };
        assert_eq!(camp.begin(plan).resumable(), None);
        camp.player().wallet.purse.iron = 77.0;
        camp.shortcut(Shortcut::Forge).unwrap();
        camp.player().wallet.purse.blood = 5.0;
        assert!(camp.order(Command::Forge(Deal::Ready)).unwrap().contains(&SAVE));

        let mut camp = camp.reopened();
        assert_eq!(camp.resumable(), Some(2));
        camp.order(Command::Resume).unwrap();
        let Purse { iron, blood, .. } = camp.player().wallet.purse;
        assert_eq!((camp.phase(), camp.plan().mode, iron, blood), (Phase::Stage, mode, 77.0, 5.0));
        camp.end(Shortcut::Lose);
        assert_eq!((camp.reopened().resumable(), camp.progress.expeditions), (None, 2));
    }
}

#[test]
fn leaving_suspends_an_expedition_and_abandoning_ends_it() {
    let mut camp = Profile::new();
    camp.order(Command::Again).unwrap();
    camp.clear_stage();
    for command in [Command::ToTitle, Command::Leave] {
        camp.order(command).unwrap();
        assert_eq!((camp.phase(), camp.resumable()), (Phase::Title, Some(2)));
        camp.order(Command::Resume).unwrap();
    }
    camp.order(Command::Abandon).unwrap();
    camp.order(Command::ToTitle).unwrap();
    assert_eq!(camp.order(Command::Resume), Err(Refusal::NotNow));
}

#[test]
fn a_suspended_expedition_outlasts_another_until_that_one_reaches_a_forge() {
    let mut camp = Profile::new();
    camp.order(Command::Again).unwrap();
    camp.clear_stage().clear_stage().order(Command::ToTitle).unwrap();
    camp.order(Command::Tutorial).unwrap();
    camp.win();
    camp.begin(Profile::new().draft("cementerio", 1)).end(Shortcut::Lose);
    assert_eq!(camp.resumable(), Some(3));
    camp.order(Command::Again).unwrap();
    assert_eq!(camp.clear_stage().resumable(), Some(2));
}

#[test]
fn an_anomaly_is_resumed_for_nothing_and_a_piece_offered_stays_the_only_one() {
    let mut camp = Profile::veteran();
    camp.progress.points = 1;
    let plan = camp.quest(Quest::Anomaly(Id::at(0)));
    camp.begin(plan).player().build.gear =
        [Slot::Ring, Slot::Boots].map(|it| piece(it, Rarity::Common)).into();
    camp.shortcut(Shortcut::Forge).unwrap();
    camp.order(Command::Offer(0)).unwrap();
    let mut camp = camp.reopened();
    camp.order(Command::Resume).unwrap();
    assert_eq!((camp.phase(), camp.order(Command::Offer(0))), (Phase::Forge, Err(Refusal::NotNow)));
    camp.win();
    assert!(camp.home().pieces().len() == 1 && camp.home().has_won(Quest::Anomaly(Id::at(0))));
}

#[test]
fn a_checkpoint_of_a_class_that_is_gone_is_dropped_and_costs_nothing_else() {
    let mut camp = Profile::new();
    camp.order(Command::Again).unwrap();
    let text = camp.clear_stage().progress.to_save_text().unwrap();
    let (earlier, suspended_run) = text.split_once("descent").unwrap();
    let text = format!("{earlier}descent{}", suspended_run.replace("monarca", "nadie"));
    let mut edited = Profile::of(Progress::from_save_text(&text).unwrap());
    assert_eq!((edited.order(Command::Resume), edited.resumable()), (Err(Refusal::NotNow), None));
    assert_eq!(edited.home().ash(), camp.home().ash());
}

/// The progress of a new profile that has suspended an expedition after so many stages.
fn suspended_after(stages: u8, date: i64) -> Progress {
    let mut camp = Profile::of(Progress { changed_at: date, ..Progress::default() });
    camp.order(Command::Again).unwrap();
    (0..stages).for_each(|_| _ = camp.clear_stage());
    camp.order(Command::ToTitle).unwrap();
    camp.progress.clone()
}

fn resumed_and_won(progress: &Progress) -> Progress {
    let mut camp = Profile::of(progress.clone());
    camp.order(Command::Resume).unwrap();
    camp.win();
    camp.progress.clone()
}

fn stages(progress: &Progress) -> Vec<u8> {
    progress.suspended().map(|it| it.checkpoint.stage()).collect()
}

#[test]
fn an_expedition_that_another_copy_finished_is_not_suspended_after_a_merge() {
    let mut here = suspended_after(1, 0);
    let there = resumed_and_won(&here);
    here.changed_at = there.changed_at + 1;
    let both = here.merged(&there);
    assert_eq!((both.wins, both.ash, stages(&both)), (1, there.ash, vec![]));
}

#[test]
fn a_merge_keeps_the_suspended_expedition_of_each_copy() {
    let (here, there) = (suspended_after(1, 4_000_000_000), suspended_after(2, 5_000_000_000));
    let both = here.merged(&there);
    assert_eq!((stages(&both), both.ash), (vec![3, 2], here.ash + there.ash));
    assert_eq!(
        [there.merged(&here), both.merged(&here), both.merged(&there)],
        [(); 3].map(|()| both.clone())
    );
    assert_eq!(stages(&resumed_and_won(&both)), [2]);
}

#[test]
fn a_new_expedition_leaves_the_suspended_one_waiting() {
    let mut camp = Profile::of(suspended_after(2, 0));
    camp.order(Command::Again).unwrap();
    assert_eq!(stages(&camp.clear_stage().progress), [2, 3]);
    camp.order(Command::Abandon).unwrap();
    assert_eq!(stages(&camp.progress), [3]);
}

#[test]
fn copies_that_parted_ways_each_gain_what_the_other_earned_since() {
    let played = |progress: &Progress, stages, date| {
        let mut camp = Profile::of(Progress { changed_at: date, ..progress.clone() });
        camp.order(Command::Again).unwrap();
        (0..stages).for_each(|_| _ = camp.clear_stage());
        camp.order(Command::Abandon).unwrap();
        camp.progress.clone()
    };
    let common = played(&Progress::default(), 2, 0);
    let here = played(&common, 1, 4_000_000_000);
    // More expeditions than the latest few receipts would cover.
    let there = (0..10).fold(common.clone(), |it, day| played(&it, 1, 5_000_000_000 + 1000 * day));
    assert!(common.ash < here.ash && here.ash < there.ash);
    assert_eq!(here.merged(&there).ash, here.ash + there.ash - common.ash);
    let spent = Progress { ash: 3, ..there.clone() };
    assert_eq!(
        common.merged(&spent).ash,
        3,
        "it grew from the other, so what it spent stays spent"
    );
}

#[derive(Debug, Clone, Copy)]
enum Break {
    None,
    Crash,
    Quit,
}

fn breaks() -> impl Strategy<Value = [Break; 8]> {
    prop::array::uniform8(prop::sample::select(&[Break::None, Break::Crash, Break::Quit][..]))
}

/// Wins a place, stopping at each Forge and in the middle of each later stage as told.
fn won_with(breaks: [Break; 8]) -> Progress {
    let interrupt = |camp: &mut Profile, how| {
        match how {
            Break::None => return,
            Break::Crash => {}
            Break::Quit => _ = camp.order(Command::Leave).unwrap(),
        }
        *camp = camp.reopened();
        camp.order(Command::Resume).unwrap();
    };
    let fight = |camp: &mut Profile, halves: u32| {
        let halves = 2 * u32::from(camp.run().stages_cleared) + halves;
        let tally = &mut camp.player().tally;
        (tally.kills, tally.walls, tally.minerals[2]) = (2000 * halves, 70 * halves, halves as u16);
    };
    let mut camp = Profile::new();
    let plan = camp.quest(Quest::Place(place("camposanto")));
    camp.begin(plan);
    for &[at_forge, in_stage] in breaks.as_chunks().0 {
        fight(&mut camp, 2);
        camp.shortcut(Shortcut::Forge).unwrap();
        interrupt(&mut camp, at_forge);
        camp.order(Command::Forge(Deal::Ready)).unwrap();
        fight(&mut camp, 1);
        interrupt(&mut camp, in_stage);
    }
    fight(&mut camp, 2);
    camp.win();
    camp.order(Command::Leave).unwrap();
    Progress { changed_at: 0, ..camp.progress.clone() }
}

static UNBROKEN: LazyLock<Progress> = LazyLock::new(|| won_with([Break::None; 8]));

proptest! {
    #![proptest_config(cases(6))]

    #[test]
    fn an_expedition_pays_the_same_however_often_it_is_resumed(breaks in breaks()) {
        prop_assert!(UNBROKEN.ash > 0 && UNBROKEN.night.goals.len() == 3 && UNBROKEN.expeditions == 1);
        prop_assert_eq!(&won_with(breaks), &*UNBROKEN);
    }
}
