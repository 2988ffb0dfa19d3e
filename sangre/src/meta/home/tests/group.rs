//! A host and a guest, each paid from their own seat.

use super::{Profile, SAVE, class, piece, place};
use crate::{
    data::{Rarity, Sigil, Slot},
    meta::{Progress, RunId},
    state::{
        BodyType, Command, Event, Hero, Input, Kit, Phase, ProfileCommand, Quest, Refusal, Seat,
    },
    testing::Shortcut,
};

/// The guest, who plays the Campesino, has a mirror of the host's expedition.
fn together(mut host: Profile, mut guest: Profile, quest: Quest) -> (Profile, Profile) {
    let (mut plan, hero) =
        (host.quest(quest), Hero { class: class("campesino"), spec: 0, body: BodyType::Woman });
    plan.heroes.push(hero);
    plan.kits = vec![Kit::default(), guest.kit(hero)];
    guest.mirror(host.begin(plan).run().clone(), Seat::new(1));
    guest.identify_mirror(RunId::of(&[1]));
    (host, guest)
}

fn relay(host: &mut Profile, guest: &mut Profile, shortcut: Shortcut) -> Vec<Event> {
    let mut events = host.shortcut(shortcut).unwrap();
    events.retain(|event| !matches!(event, Event::Request(_) | Event::Achieved(_)));
    *guest.mirror_mut().unwrap() = host.run().clone();
    guest.take_host_events(events)
}

#[test]
fn each_profile_brings_its_own_kit_and_is_paid_for_its_own_seat() {
    let mut guest = Profile::veteran();
    guest.progress.well.insert("corazon_terco".to_owned(), 3);
    let (mut host, mut guest) = together(Profile::veteran(), guest, Quest::Free);
    assert_eq!([0, 1].map(|seat| host.run().players[seat].build.kit.modifiers.len()), [0, 1]);
    host.run().players[1].tally.kills = 700;
    assert!(relay(&mut host, &mut guest, Shortcut::Forge).contains(&SAVE));
    relay(&mut host, &mut guest, Shortcut::Win);
    let paid = |camp: &Profile| {
        let Progress { lifetime, mastery, wins, suspended_run, .. } = &camp.progress;
        (
            lifetime.kills,
            mastery.keys().cloned().collect::<String>(),
            *wins,
            suspended_run.is_some(),
        )
    };
    assert_eq!(paid(&host), (0, "monarca".to_owned(), 2, false));
    assert_eq!(paid(&guest), (700, "campesino".to_owned(), 2, false));
    assert_eq!(guest.reward().unwrap().ash, guest.home().ash());
    guest.order(Command::ToTitle).unwrap();
    assert_eq!((guest.local(), guest.mirror_mut().is_none()), (Seat::FIRST, true));
}

#[test]
fn a_mirror_is_never_stepped_and_a_guest_spends_nothing_of_the_hosts() {
    let (mut host, mut guest) = together(Profile::veteran(), Profile::new(), Quest::Free);
    assert_eq!(guest.order(Command::Again), Err(Refusal::NotNow));
    assert_eq!(guest.run().stage.tick, host.run().stage.tick);
    host.grant_ash(5000);
    host.win();
    let mut input = Input::default();
    input.0[1].command = Some(Command::Home(ProfileCommand::BuySigil(Sigil::Dowser)));
    assert_eq!(host.step(&input), [Event::Refused { seat: Seat::new(1), why: Refusal::NotNow }]);
}

#[test]
fn a_bell_heard_twice_or_before_a_restart_is_paid_once_and_a_lost_host_costs_nothing() {
    let (mut host, mut guest) = together(Profile::veteran(), Profile::veteran(), Quest::Free);
    relay(&mut host, &mut guest, Shortcut::Forge);
    let ash = guest.home().ash();
    guest.take_host_events(vec![Event::Extracted]);
    let mut guest = guest.reopened();
    guest.mirror(host.run().clone(), Seat::new(1));
    guest.identify_mirror(RunId::of(&[1]));
    assert!(guest.end_mirror().contains(&SAVE));
    assert_eq!((ash > 0, guest.home().ash(), guest.phase()), (true, ash, Phase::Results));
}

#[test]
fn a_guest_is_paid_a_goal_only_where_its_own_map_is_open() {
    for (id, goals) in [("pantano", 2), ("puerta_del_trono", 0)] {
        let mut host = Profile::new();
        host.unlock_all();
        let (mut host, mut guest) = together(host, Profile::new(), Quest::Place(place(id)));
        relay(&mut host, &mut guest, Shortcut::Win);
        assert_eq!((host.home().is_finished(place(id)), guest.home().goals().done), (true, goals));
    }
}

#[test]
fn a_guests_offering_goes_to_its_own_pozo() {
    let (mut host, mut guest) = together(Profile::new(), Profile::new(), Quest::Free);
    let ring = piece(Slot::Ring, Rarity::Uncommon);
    host.run().players[1].build.gear = vec![ring];
    relay(&mut host, &mut guest, Shortcut::Forge);
    guest.order(Command::Offer(0)).unwrap();
    let mut input = Input::default();
    input.0[1].command = Some(Command::Offer(0));
    assert!(host.step(&input).contains(&Event::Offered { seat: Seat::new(1), piece: ring }));
    assert_eq!((host.home().pieces(), guest.home().pieces()), (vec![], vec![ring]));
}
