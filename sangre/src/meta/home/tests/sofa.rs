//! Several players at one machine, each paid from their own seat.

use glam::Vec2;
use shared::input::LocalSeat;

use super::{Profile, SAVE, class, piece};
use crate::{
    data::{Mode, Rarity, Sigil, Slot},
    game::{Owner, ProfileNeed},
    math::TICKS_PER_SECOND,
    meta::Progress,
    rules::player::tether::{self, SPAN},
    state::{
        BodyType, Command, Event, Hero, Input, Phase, Plan, ProfileCommand, Refusal, Seat,
        SofaCommand, Stick, Tile,
    },
    testing::Shortcut,
};

const SEATS: [Seat; 4] = Seat::ALL;

impl Profile {
    fn order_from(&mut self, seat: usize, command: Command) -> Result<Vec<Event>, Refusal> {
        let mut input = Input::default();
        input.0[seat].command = Some(command);
        let events = self.step(&input);
        let refusal = events.iter().find_map(|event| match event {
            Event::Refused { why, .. } => Some(*why),
            _ => None,
        });
        refusal.map_or(Ok(events), Err)
    }

    fn ask(&mut self, seat: usize, command: SofaCommand) -> Result<(), Refusal> {
        self.order_from(seat, Command::Sofa(command)).map(drop)
    }

    /// Seats a player with that profile, or else as a guest.
    fn seat(&mut self, seat: usize, profile: Option<(&str, &Progress)>) {
        self.ask(seat, SofaCommand::Join(LocalSeat::ALL[seat])).unwrap();
        match profile {
            Some((name, progress)) => {
                self.ask(seat, SofaCommand::AskForProfile(name.to_owned())).unwrap();
                assert_eq!(self.profile_need(), Some(ProfileNeed::Progress(name.to_owned())));
                self.step(&Input::bringing_profile(name.to_owned(), Some(progress)));
            }
            None => self.ask(seat, SofaCommand::PlayAsGuest).unwrap(),
        }
        self.ask(seat, SofaCommand::Ready(true)).unwrap();
    }

    fn descend(&mut self) -> Result<Vec<Event>, Refusal> {
        self.order(Command::Begin(self.draft("cementerio", 1)))
    }

    fn kept(&self, name: &str) -> &Progress {
        self.other_profiles().find(|it| it.0 == name).unwrap().1
    }
}

/// Ana has opened the sofa, on a machine that also has Beto and Cora.
fn opened() -> Profile {
    let mut game = Profile::veteran();
    game.ask(0, SofaCommand::Open).unwrap();
    assert_eq!(game.profile_need(), Some(ProfileNeed::Names));
    game.step(&Input::listing_profiles("Ana".into(), vec!["Beto".into(), "Cora".into()]));
    game
}

/// Ana, Beto, a guest and Cora are in a first stage. Each profile has been down once before.
fn four() -> Profile {
    let (mut game, cora) = (opened(), Profile::veteran().progress.clone());
    let beto = Progress { ash: 7, well: [("corazon_terco".to_owned(), 3)].into(), ..cora.clone() };
    game.seat(1, Some(("Beto", &beto)));
    game.seat(2, None);
    game.seat(3, Some(("Cora", &cora)));
    game.descend().unwrap();
    game
}

#[test]
fn each_profile_brings_its_own_kit_and_is_paid_once_and_a_guest_keeps_nothing() {
    let mut game = four();
    assert_eq!(SEATS.map(|seat| game.run().players[seat].build.kit.modifiers.len()), [0, 1, 0, 0]);
    (1..4).for_each(|seat| game.run().players[seat].tally.kills = 100 * seat as u32);
    assert!(game.shortcut(Shortcut::Forge).unwrap().contains(&SAVE));
    assert!(game.kept("Beto").ash > 7, "the bell is paid at once");
    game.shortcut(Shortcut::Lose).unwrap();
    game.order(Command::Leave).unwrap();

    let paid = SEATS.map(|seat| game.reward_of(seat).map(|reward| reward.ash));
    let kept = [&game.progress, game.kept("Beto"), game.kept("Cora")];
    assert_eq!(paid, [Some(kept[0].ash), Some(kept[1].ash - 7), None, Some(kept[2].ash)]);
    assert_eq!(kept.map(|it| (it.lifetime.kills, it.expeditions)), [(0, 2), (100, 2), (300, 2)]);
    assert!(kept.iter().all(|it| it.suspended_run.is_none() && it.mastery.len() == 1));
    assert_ne!(kept[1].mastery.keys().next(), kept[2].mastery.keys().next());
    assert_eq!(game.other_profiles().count(), 2);
}

#[test]
fn a_stage_is_paid_as_it_goes_and_again_pays_a_new_expedition_afresh() {
    let mut game = four();
    game.run().players[1].tally.kills = 500;
    game.run().stage.tick = 20 * TICKS_PER_SECOND - 1;
    assert!(game.step(&Input::default()).contains(&SAVE));
    assert_eq!((game.kept("Beto").lifetime.kills, game.phase()), (500, Phase::Stage));
    game.order(Command::Again).unwrap();
    game.run().players[1].tally.kills = 40;
    game.order(Command::Leave).unwrap();
    assert_eq!((game.kept("Beto").lifetime.kills, game.kept("Beto").expeditions), (540, 3));
}

#[test]
fn no_profile_sits_twice_and_one_that_does_not_open_is_chosen_again() {
    let mut game = opened();
    game.seat(1, Some(("Beto", &Progress::default())));
    game.ask(2, SofaCommand::Join(LocalSeat(2))).unwrap();
    let asked =
        ["Beto", "Ana", "Nadie"].map(|it| game.ask(2, SofaCommand::AskForProfile(it.into())));
    assert_eq!(asked, [Refusal::ProfileTaken, Refusal::NotNow, Refusal::NotNow].map(Err));
    for progress in [None, Some(vec![0xff; 3])] {
        game.ask(2, SofaCommand::AskForProfile("Cora".into())).unwrap();
        assert_eq!(game.ask(2, SofaCommand::Ready(true)), Err(Refusal::NotNow));
        game.ask(0, SofaCommand::BringProfile { name: "Cora".into(), progress }).unwrap();
        assert_eq!(game.companion(SEATS[2]).unwrap().owner, Owner::Undecided);
    }
    assert_eq!(game.descend().err(), Some(Refusal::NotReady));
}

#[test]
fn a_companion_chooses_only_what_their_own_profile_has_earned_and_spends_nothing() {
    let mut game = opened();
    let sigils = [Sigil::Dowser.key().to_owned()].into();
    let mastery = [("campesino".to_owned(), 1_000_000)].into();
    game.seat(1, Some(("Beto", &Progress { ash: 9000, sigils, mastery, ..Progress::default() })));
    game.seat(2, None);
    let hero = Hero { class: class("campesino"), spec: 2, body: BodyType::Man };
    let chosen = [1, 2].map(|seat| game.ask(seat, SofaCommand::Choose(hero)));
    assert_eq!(chosen, [Ok(()), Err(Refusal::Locked)]);
    assert_eq!(game.ask(1, SofaCommand::Choose(Hero { spec: 9, ..hero })), Err(Refusal::NotNow));
    let carry = Command::Home(ProfileCommand::Carry(Sigil::Dowser));
    let carried = [0, 1, 2].map(|seat| game.order_from(seat, carry.clone()).err());
    assert_eq!(carried, [Some(Refusal::Locked), None, Some(Refusal::Locked)]);
    let buy = Command::Home(ProfileCommand::BuySigil(Sigil::ShadowStep));
    assert_eq!(game.order_from(1, buy).err(), Some(Refusal::NotNow));
    game.descend().unwrap();
    assert_eq!(game.run().players[1].hero, hero);
    assert_eq!(
        [0, 1, 2].map(|it| game.run().players[it].carries(Sigil::Dowser)),
        [false, true, false]
    );
}

#[test]
fn seats_move_up_when_one_leaves_and_keep_their_devices() {
    let mut game = opened();
    game.seat(1, None);
    game.seat(2, Some(("Cora", &Progress::default())));
    assert_eq!(game.ask(3, SofaCommand::Join(LocalSeat(2))), Err(Refusal::NotNow));
    let mut input = Input::default();
    input.0[1].command = Some(Command::Sofa(SofaCommand::Leave));
    input.0[2].command = Some(Command::Sofa(SofaCommand::Ready(false)));
    game.step(&input);
    assert!(game.devices().eq([(SEATS[0], LocalSeat(0)), (SEATS[1], LocalSeat(2))]));
    assert_eq!(
        game.sofa().map(|it| (it.name(SEATS[1]), it.is_ready())),
        Some((Some("Cora"), false))
    );
}

#[test]
fn the_sofa_has_no_solo_expeditions_and_closing_it_brings_them_back() {
    let mut game = opened();
    assert_eq!(game.descend().err(), Some(Refusal::NotReady));
    game.seat(1, None);
    let lesson = Plan { mode: Mode::Tutorial, ..game.draft("cementerio", 1) };
    for command in [Command::Tutorial, Command::Again, Command::Resume, Command::Begin(lesson)] {
        assert_eq!(game.order(command).err(), Some(Refusal::NotNow));
    }
    game.descend().unwrap();
    assert_eq!(game.ask(0, SofaCommand::Close), Err(Refusal::NotNow));
    game.end(Shortcut::Lose);
    game.order(Command::ToTitle).unwrap();
    assert_eq!(game.descend().err(), Some(Refusal::NotReady));
    assert_eq!(game.ask(1, SofaCommand::Close), Err(Refusal::NotNow));
    game.ask(0, SofaCommand::Close).unwrap();
    game.order(Command::Again).unwrap();
    assert_eq!(game.run().players.len(), 1);
}

#[test]
fn an_offering_goes_to_its_own_players_pozo_and_a_guest_makes_none() {
    let (mut game, ring) = (four(), piece(Slot::Ring, Rarity::Uncommon));
    (1..3).for_each(|seat| game.run().players[seat].build.gear = vec![ring]);
    game.shortcut(Shortcut::Forge).unwrap();
    assert_eq!(game.order_from(2, Command::Offer(0)).err(), Some(Refusal::NotNow));
    assert!(game.order_from(1, Command::Offer(0)).unwrap().contains(&SAVE));
    assert_eq!(SEATS.map(|seat| game.home_of(seat).pieces().len()), [0, 1, 0, 0]);
}

#[test]
fn players_who_walk_apart_stop_at_the_tether_unless_one_is_down() {
    let mut game = opened();
    game.seat(1, None);
    game.descend().unwrap();
    game.set_no_damage(true);
    let map = &mut game.run().stage.map;
    map.tiles.iter_mut().filter(|tile| **tile != Tile::Border).for_each(|tile| *tile = Tile::Floor);
    let middle = Vec2::splat(map.side as f32 / 2.0);
    game.run().players.iter_mut().for_each(|player| player.teleport(middle));
    let mut input = Input::default();
    (input.0[0].stick, input.0[1].stick) = (Stick::new(Vec2::ONE), Stick::new(-Vec2::ONE));
    let walk = |game: &mut Profile, seconds| {
        for _ in 0..seconds * TICKS_PER_SECOND {
            game.run().stage.enemies.clear();
            game.step(&input);
        }
        game.run().players[0].body.at - game.run().players[1].body.at
    };
    let apart = walk(&mut game, 6);
    assert!(apart.abs_diff_eq(SPAN, 0.01), "{apart}");
    assert!(tether::is_taut(&game.run().players, SEATS[1]));
    game.run().players[1].body.life = 0.0;
    assert!(walk(&mut game, 1).cmpgt(SPAN + 1.0).all());
}
