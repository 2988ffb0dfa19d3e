//! Pay, mastery, and what they open.

use super::{DATA, Profile, biome, class, weapon};
use crate::{
    data::{Boon, Mode, Sigil},
    meta::{
        Home, Progress,
        home::{
            reward::{News, Reward},
            unlocks::Lock,
        },
    },
    state::{BodyType, Command, Hero, Kit, Plan, Refusal},
    testing::Shortcut,
};

fn with_mastery(class: &str, level: usize) -> Progress {
    let earned = level.checked_sub(1).map_or(0, |last| DATA.home.mastery.levels[last].at);
    Progress { mastery: [(class.to_owned(), earned)].into(), ..Progress::default() }
}

fn open_biomes(camp: &Profile) -> Vec<&'static str> {
    camp.home().open_biomes().into_iter().map(|id| DATA.biomes[id].id.as_str()).collect()
}

#[test]
fn ash_mastery_and_coins_follow_the_stages_cleared() {
    let tuning = &DATA.tuning.reward;
    for stages in [0, 2] {
        let mut camp = Profile::veteran();
        camp.order(Command::Again).unwrap();
        (0..stages).for_each(|_| _ = camp.clear_stage());
        let Reward { ash, mastery, coins, .. } = camp.end(Shortcut::Lose);
        let each = [tuning.ash_per_stage as u32, tuning.mastery_per_stage as u32, 1];
        assert_eq!([ash, mastery, coins], each.map(|pay| pay * stages));
        assert_eq!(
            [camp.progress.ash, camp.progress.mastery["monarca"], camp.progress.coins],
            [ash, mastery, coins]
        );
    }
}

#[test]
fn each_danger_won_opens_the_next_in_its_biome_and_pays_more_coins() {
    let mut camp = Profile::new();
    for (danger, coins) in (1..).zip([7, 7, 8, 9, 10]) {
        let too_high = camp.draft("cementerio", danger + 1);
        assert!(camp.order(Command::Begin(too_high)).is_err());
        let reward = camp.conquer("cementerio", danger);
        assert_eq!(reward.coins, coins);
        assert_eq!(
            reward.news.contains(&News::Danger(biome("cementerio"), danger + 1)),
            danger < 5
        );
        assert_eq!(reward.news.contains(&News::Trophy(2)), danger == 3);
    }
    assert_eq!(camp.lock(&camp.draft("catacumbas", 2)), Some(Lock::Danger(1)));
}

#[test]
fn biomes_open_by_winning_the_ones_before() {
    let mut camp = Profile::new();
    assert_eq!(open_biomes(&camp), ["cementerio", "catacumbas"]);
    for (won, opened) in [
        ("cementerio", Some("minas")),
        ("minas", None),
        ("catacumbas", Some("abadia")),
        ("abadia", Some("castillo")),
    ] {
        assert_eq!(camp.check_plan(&camp.draft("castillo", 1)), Err(Refusal::Locked));
        let news = camp.conquer(won, 1).news;
        let biomes: Vec<_> = news.into_iter().filter(|it| matches!(it, News::Biome(_))).collect();
        assert_eq!(biomes, Vec::from_iter(opened.map(|id| News::Biome(biome(id)))));
    }
    assert_eq!(open_biomes(&camp).len(), 5);
}

#[test]
fn a_first_win_opens_the_three_other_modes_which_open_no_biome_or_danger() {
    let mut camp = Profile::new();
    let plans = [Mode::Endless, Mode::Procession, Mode::Brood]
        .map(|mode| Plan { mode, ..camp.draft("catacumbas", 1) });
    assert!(plans.iter().all(|plan| camp.lock(plan) == Some(Lock::Mode)));
    let news = camp.conquer("cementerio", 1).news;
    assert!(
        plans.iter().all(|it| camp.check_plan(it).is_ok() && news.contains(&News::Mode(it.mode)))
    );
    plans[1..].iter().for_each(|plan| _ = camp.begin(plan.clone()).win());
    assert_eq!((camp.home().open_danger(biome("catacumbas")), open_biomes(&camp).len()), (1, 3));
}

#[test]
fn the_first_four_levels_of_mastery_open_a_specialisation_and_a_weapon_by_turns() {
    for (id, row) in DATA.classes.iter() {
        let open = [0, 1, 2, 3, 4].map(|level| {
            let progress = with_mastery(&row.id, level);
            let home = Home::new(&DATA, &progress);
            let locked = home.kit(id).locked_weapons;
            let weapons = row.arsenal.iter().filter(|link| !locked.contains(&link.id())).count();
            ((0..3).filter(|&spec| home.has_spec(id, spec)).count(), weapons)
        });
        assert_eq!(open, [(1, 2), (2, 2), (2, 3), (3, 3), (3, 4)], "{}", row.id);
    }
}

#[test]
fn mastery_belongs_to_the_class_that_earned_it() {
    let mut camp = Profile::new();
    assert!(camp.conquer("cementerio", 1).news.contains(&News::Mastery(class("monarca"), 1)));
    let second_spec = |id| {
        let hero = Hero { class: class(id), spec: 1, body: BodyType::Man };
        camp.lock(&Plan { heroes: vec![hero], ..camp.draft("cementerio", 1) })
    };
    assert_eq!(["monarca", "campesino"].map(second_spec), [None, Some(Lock::Spec(1))]);
}

#[test]
fn each_later_level_gives_a_bonus_and_three_give_a_title() {
    let table = &DATA.home.mastery;
    assert_eq!(
        (table.levels.len(), table.count(Boon::Title, 4), table.count(Boon::Title, 15)),
        (15, 0, 3)
    );
    for (id, row) in DATA.classes.iter() {
        let gains = |level| {
            let kit = Home::new(&DATA, &with_mastery(&row.id, level)).kit(id);
            kit.modifiers.len() + usize::from(kit.rerolls + kit.discards)
        };
        assert!((4..=15).all(|level| gains(level) == level - 4), "{}", row.id);
        assert_eq!(Home::new(&DATA, &with_mastery(&row.id, 15)).mastery(id).next, None);
    }
}

#[test]
fn a_new_profile_has_the_first_common_weapons_and_is_offered_no_locked_one() {
    let mut camp = Profile::new();
    let commons = DATA.weapons.iter().filter(|(id, it)| it.common && camp.home().has_weapon(*id));
    let open: Vec<_> = commons.map(|(_, it)| it.id.as_str()).collect();
    let first = ["arco", "carga_minera", "perdigonera", "abrojos", "aceite_hirviendo"];
    assert!(first.iter().all(|id| open.contains(id)), "{open:?}");
    camp.order(Command::Again).unwrap();
    let locked = &camp.player().build.kit.locked_weapons;
    assert!(["cepos", "bomba", "cetro"].iter().all(|id| locked.contains(&weapon(id))));
    assert_eq!(locked.len(), 10 + 5 + 2);
}

#[test]
fn unlocking_all_opens_content_and_grants_no_strength() {
    let mut camp = Profile::new();
    camp.unlock_all();
    let hero = Hero { class: class("juglar"), spec: 2, body: BodyType::Woman };
    let plan = Plan { heroes: vec![hero], mode: Mode::Endless, ..camp.draft("castillo", 5) };
    let kit = camp.begin(plan).player().build.kit.clone();
    assert_eq!(kit, Kit { sigils: Sigil::GIVEN.into(), ..Kit::default() });
}

#[test]
fn the_tutorial_is_due_until_it_is_finished_or_turned_down_and_pays_once() {
    let mut camp = Profile::new();
    camp.order(Command::Tutorial).unwrap();
    assert!(camp.run().lesson().is_some() && camp.reopened().needs_tutorial());
    camp.order(Command::Abandon).unwrap();
    assert!(!camp.reopened().needs_tutorial());
    let pay = [(); 2].map(|()| {
        camp.order(Command::Tutorial).unwrap();
        camp.player().tally.kills = 5000;
        camp.win().ash
    });
    assert_eq!(pay, [DATA.home.challenges.tutorial.ash, 0]);
    camp.order(Command::ToTitle).unwrap();
    assert_eq!(
        (camp.plan().mode, camp.progress.wins, camp.progress.lifetime.kills),
        (Mode::Standard, 0, 0)
    );
}

#[test]
fn endless_turns_through_the_open_biomes_keeps_its_record_and_pays_four_coins_at_most() {
    let mut camp = Profile::veteran();
    let plan = Plan { mode: Mode::Endless, ..camp.draft("catacumbas", 1) };
    camp.begin(plan);
    assert_eq!(camp.run().plan.variant.rotation, [biome("cementerio"), biome("catacumbas")]);
    (0..6).for_each(|_| _ = camp.clear_stage());
    let (reward, tuning) = (camp.end(Shortcut::Lose), &DATA.tuning.reward);
    assert_eq!(
        (reward.ash, reward.mastery),
        (6 * tuning.ash_per_stage as u32, 6 * tuning.mastery_per_stage as u32)
    );
    assert_eq!(
        (reward.coins, reward.record, reward.news.contains(&News::Record(7))),
        (4, Some(7), true)
    );
    camp.order(Command::Again).unwrap();
    let shorter = camp.end(Shortcut::Lose);
    assert_eq!((shorter.record, shorter.news), (Some(7), vec![]));
}
