//! El mapa de la Noche.

use super::{DATA, Profile, ash_for_win, biome, class, place};
use crate::{
    data::{Challenge, Feat, Id, Mode, PerkKind},
    meta::{Count, home::reward::News},
    state::{Command, Expedition, Hero, Plan, ProfileCommand, Quest, Refusal, Seat},
    testing::Shortcut,
};

fn open_places(camp: &Profile) -> Vec<usize> {
    let open = DATA.home.places.iter().filter(|(id, _)| camp.home().is_place_open(*id));
    open.map(|(id, _)| id.index()).collect()
}

#[test]
fn four_sectors_hold_17_places_and_51_goals() {
    let sectors = DATA.home.sectors.iter().map(|(id, sector)| {
        let places = DATA.home.places.rows().iter().filter(|place| place.sector.id() == id);
        (sector.id.as_str(), places.count(), sector.ash)
    });
    let expected =
        [("afueras", 4, 30), ("subsuelo", 5, 45), ("santuario", 4, 60), ("corte", 4, 80)];
    assert_eq!(sectors.collect::<Vec<_>>(), expected);
    assert_eq!(Profile::new().home().goals(), Count { done: 0, needed: 51 });
}

#[test]
fn a_place_fixes_its_biome_and_danger_and_a_gate_its_three_mutators() {
    let mut camp = Profile::new();
    camp.unlock_all();
    for (id, place) in DATA.home.places.iter() {
        let draft =
            Plan { mode: Mode::Endless, mutators: vec![Id::at(9)], ..camp.draft("castillo", 5) };
        let plan = camp.plan_for(Quest::Place(id), &draft);
        assert_eq!(
            (plan.biome, plan.danger, plan.mode),
            (place.biome.id(), place.danger, Mode::Standard)
        );
        let moons: Vec<_> = plan.mutators.iter().map(|&id| DATA.mutators[id].good).collect();
        assert_eq!(
            moons,
            if place.gate { vec![true, false, false] } else { vec![] },
            "{}",
            place.id
        );
        assert_eq!(camp.check_plan(&plan), Ok(()));
    }
}

#[test]
fn a_gate_waits_for_its_sector_and_opens_the_next_with_its_biomes_and_its_scene() {
    let mut camp = Profile::new();
    let gate = Quest::Place(place("puerta_de_los_cipreses"));
    for id in 0..3 {
        assert_eq!(
            (open_places(&camp), camp.check_plan(&camp.quest(gate))),
            (vec![0, 1, 2], Err(Refusal::Locked))
        );
        assert_eq!(camp.play(Quest::Place(Id::at(id))).story, None);
    }
    assert!(!camp.home().has_biome(biome("minas")));
    let reward = camp.play(gate);
    assert_eq!(open_places(&camp), [0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(camp.check_plan(&camp.draft("minas", 1)), Ok(()));
    assert!(
        reward.news.contains(&News::Sector(Id::at(1)))
            && reward.news.contains(&News::Biome(biome("minas")))
    );
    assert_eq!([reward.story, camp.play(gate).story], [DATA.home.stories.find("grieta"), None]);
}

#[test]
fn each_goal_pays_once_and_only_some_need_a_win() {
    let (mut camp, id) = (Profile::veteran(), place("pantano"));
    let plan = camp.quest(Quest::Place(id));
    camp.begin(plan.clone()).player().tally.walls = 500;
    assert_eq!(
        (camp.end(Shortcut::Lose).ash, camp.home().goals_met(id)),
        (30, [false, false, true])
    );

    let peasant = Hero { class: class("campesino"), ..plan.heroes[0] };
    let as_peasant = Plan { heroes: vec![peasant], ..plan.clone() };
    let prizes = [plan.clone(), plan.clone(), as_peasant.clone(), as_peasant]
        .map(|it| camp.begin(it).win().ash - ash_for_win(&plan, 5));
    assert_eq!((prizes, camp.reopened().home().goals().done), ([30, 0, 30, 0], 3));
}

#[test]
fn every_challenge_is_met_by_its_deed_and_missed_by_a_hair() {
    let mut camp = Profile::new();
    camp.order(Command::Again).unwrap();
    camp.win();
    for (place, goal) in DATA.home.places.rows().iter().flat_map(|it| [(it, 0), (it, 1)]) {
        let met = [0, 1].map(|short| {
            let mut run = camp.run().clone();
            perform(&place.challenges[goal], short, &mut run);
            place.goals_met_in(&run, Seat::FIRST)[goal + 1]
        });
        assert_eq!(met, [true, false], "{}: {:?}", place.id, place.challenges[goal]);
    }
}

/// Makes a won expedition one that meets a challenge, or falls `short` of it.
pub(super) fn perform(challenge: &Challenge, short: u32, run: &mut Expedition) {
    let player = &mut run.players[0];
    let tally = &mut player.tally;
    match *challenge {
        Challenge::Minerals(count) => tally.minerals = [(count - short) as u16, 0, 0, 0, 0, 0],
        Challenge::Kills(count) => tally.kills = count - short,
        Challenge::Elites(count) => tally.elites = count - short,
        Challenge::Walls(count) => tally.walls = count - short,
        Challenge::Level(level) => run.xp.level = (level - short) as u16,
        Challenge::Chests(count) => tally.note(Feat::Chests, count - short),
        Challenge::Blessings(count) => tally.note(Feat::Blessings, count - short),
        Challenge::Evolutions(count) => tally.note(Feat::Evolutions, count - short),
        Challenge::Unions(count) => tally.note(Feat::Unions, count - short),
        Challenge::Relics(count) => {
            let relics = DATA.perks.iter().filter(|(_, perk)| perk.kind == PerkKind::Relic);
            player.build.perks = relics.map(|(id, _)| id).take((count - short) as usize).collect();
        }
        Challenge::Class(ref class) => {
            player.hero.class =
                Id::at((class.id().index() + short as usize) % DATA.classes.rows().len());
        }
        Challenge::NoDowns => tally.downs = short,
        Challenge::Minutes(minutes) => run.stage_seconds = vec![(minutes * 60 - 1 + short) as f32],
        Challenge::Thrift(gold) => tally.gold_spent = gold + short,
        Challenge::Weapons(count) => {
            player.build.weapons = vec![player.build.weapons[0].clone(); (count + short) as usize]
        }
        Challenge::LifeAbove(percent) => {
            tally.lowest_life = vec![1.0, (percent as f32 + 0.5 - short as f32) / 100.0]
        }
    }
}

#[test]
fn ten_places_each_give_a_different_weapon_when_first_finished() {
    let mut camp = Profile::veteran();
    let mut prizes = Vec::new();
    for (id, place) in DATA.home.places.iter() {
        let news = camp.play(Quest::Place(id)).news;
        let won: Vec<_> = news.into_iter().filter(|it| matches!(it, News::Weapon(_))).collect();
        assert_eq!(won, Vec::from_iter(place.prize.as_ref().map(|it| News::Weapon(it.id()))));
        prizes.extend(won);
    }
    assert_eq!(prizes.len(), 10);
    assert_eq!((camp.home().open_biomes().len(), camp.progress.danger_won.len()), (5, 0));
}

#[test]
fn the_prologue_is_due_first_and_a_scene_seen_can_be_seen_again() {
    let mut camp = Profile::new();
    assert_eq!(
        DATA.home.stories.names(),
        ["constelacion", "grieta", "escudo", "panteones", "lazo"]
    );
    assert_eq!(camp.home().pending_story(), Some(Id::at(0)));
    assert_eq!(camp.action(ProfileCommand::See(Id::at(1))), Err(Refusal::Locked));
    camp.action(ProfileCommand::See(Id::at(0))).unwrap();
    let mut camp = camp.reopened();
    assert_eq!(
        (camp.home().pending_story(), camp.action(ProfileCommand::See(Id::at(0))).is_ok()),
        (None, true)
    );
}
