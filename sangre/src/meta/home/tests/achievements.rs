//! Achievements and lifetime figures.

use super::{DATA, NOW, Profile, weapon};
use crate::{
    data::{Id, Merit, Mineral, Mode},
    meta::{Count, Lifetime, Progress},
    state::{Card, Command, Contract, Event, Plan, ProfileCommand, Quest, Seat, Term},
    testing::Shortcut,
};

fn has(camp: &Profile, id: &str) -> bool {
    camp.home().has_achieved(DATA.home.achievements.find(id).unwrap())
}

#[test]
fn there_are_41_and_nine_of_them_open_the_classes() {
    let rows = DATA.home.achievements.rows();
    let opens = |id| rows.iter().any(|row| matches!(&row.asks, Merit::Class(it) if it.id() == id));
    assert_eq!((rows.len(), DATA.classes.iter().filter(|(id, _)| opens(*id)).count()), (41, 9));
    assert_eq!(Profile::new().home().achievements(), Count { done: 0, needed: 41 });
}

#[test]
fn one_is_announced_and_paid_once_when_it_is_met() {
    let (mut camp, id) = (Profile::new(), DATA.home.achievements.find("topo").unwrap());
    let mut dig = |walls| {
        camp.order(Command::Again).unwrap();
        camp.player().tally.walls = walls;
        let was_told = camp.shortcut(Shortcut::Lose).unwrap().contains(&Event::Achieved(id));
        (was_told, camp.home().achievement(id).done, camp.reward().unwrap().ash)
    };
    let ash = DATA.home.achievements[id].ash;
    assert_eq!([dig(599), dig(1), dig(700)], [(false, 599, 0), (true, 600, ash), (false, 600, 0)]);
    assert_eq!(camp.reopened().home().ash(), ash);
}

#[test]
fn each_named_one_is_won_by_its_own_deed() {
    fn in_mode(camp: &mut Profile, mode: Mode) -> &mut Profile {
        let plan = Plan { mode, ..camp.draft("cementerio", 1) };
        camp.begin(plan)
    }
    fn fall_in_stage(camp: &mut Profile, stage: u8) {
        in_mode(camp, Mode::Endless).run().renumber_stage(stage);
        camp.end(Shortcut::Lose);
    }
    type Earning = fn(&mut Profile);
    let deeds: [(&str, Earning); 9] = [
        ("", |camp| fall_in_stage(camp, 7)),
        ("noche_larga", |camp| fall_in_stage(camp, 8)),
        ("", |camp| fall_in_stage(camp, 15)),
        ("noche_sin_fin", |camp| fall_in_stage(camp, 16)),
        ("dos_en_uno", |camp| {
            let joined = Event::Took { seat: Seat::FIRST, card: Card::Union(Id::at(0)) };
            in_mode(camp, Mode::Standard).run().events.push(joined);
            camp.end(Shortcut::Lose);
        }),
        ("trato_hecho", |camp| _ = camp.play(Quest::Contract(Contract::at(Term::Daily, NOW)))),
        ("lo_nunca_visto", |camp| _ = camp.play(Quest::Anomaly(Id::at(0)))),
        ("la_procesion", |camp| _ = in_mode(camp, Mode::Procession).win()),
        ("madre_de_piedra", |camp| _ = in_mode(camp, Mode::Brood).win()),
    ];
    let mut camp = Profile::of(Progress { wins: 1, ..Progress::default() });
    for (turn, (_, deed)) in deeds.iter().enumerate() {
        deed(&mut camp);
        for (place, (id, _)) in deeds.iter().enumerate().filter(|(_, deed)| !deed.0.is_empty()) {
            assert_eq!(has(&camp, id), place <= turn, "{id} after deed {turn}");
        }
    }
}

#[test]
fn one_that_a_purchase_meets_is_won_at_the_pozo_and_opens_its_weapon() {
    let mut camp = Profile::new();
    camp.grant_ash(1000);
    *camp.progress.stock(Mineral::Silver) = 100;
    let wishes = DATA.home.achievements.find("primer_deseo").unwrap();
    let told = [(); 3].map(|()| {
        let events = camp.action(ProfileCommand::Raise(Id::at(0))).unwrap();
        (events.contains(&Event::Achieved(wishes)), camp.home().has_weapon(weapon("rueda")))
    });
    assert_eq!(told, [(false, false), (false, false), (true, true)]);
}

#[test]
fn lifetime_figures_add_up_gold_spent_and_projectiles() {
    let mut camp = Profile::new();
    for _ in 0..2 {
        camp.order(Command::Again).unwrap();
        let tally = &mut camp.player().tally;
        (tally.gold_spent, tally.projectiles, tally.minerals) = (70, 900, [1, 0, 0, 0, 2, 0]);
        camp.end(Shortcut::Lose);
    }
    let Lifetime { gold_spent, projectiles, minerals, .. } = camp.reopened().progress.lifetime;
    assert_eq!((gold_spent, projectiles, minerals), (140, 1800, 6));
}
