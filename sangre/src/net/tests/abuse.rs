use shared::{
    host::{Request, Skill},
    locale::{Lang, Texts},
};

use super::wire::{BUILD, CLEAR, HOST, Wire};
use crate::{
    data::{Id, Modifier, Stat},
    game::{Game, LobbyError, LobbyState},
    math::Rng,
    net::{
        LONGEST_MESSAGE, TransportEvent,
        channel::{ReliableChannel, pack},
        details::Details,
        message::{self, GuestMessage, Hello, Packet, ToHost},
    },
    state::{
        Command, Deal, Event, Hero, Kit, LobbyCommand, Phase, Phrase, Reason, Seat, Subject, Uid,
    },
};

/// One to three bytes changed, and now and then the end cut off.
fn damaged(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..rng.whole(1, 3) {
        let place = rng.whole(0, bytes.len() as i32 - 1) as usize;
        bytes[place] =
            rng.pick(&[0, 1, 4, 0x7f, 0xff, bytes[place] ^ 1, bytes[place] ^ 0x40]).unwrap();
    }
    bytes.truncate(bytes.len() - usize::from(rng.chance(0.05)));
    bytes
}

/// Asks of a mirror what screens and bots do.
fn use_up(game: &Game, texts: &Texts) {
    let (expedition, seat) = (game.expedition().unwrap(), game.local());
    let player = &expedition.players[seat];
    let offers = expedition.forge.iter().flat_map(|stalls| &stalls[seat].offers).map(|it| it.card);
    for card in offers.chain(player.cards.choice.iter().flat_map(|choice| choice.cards.clone())) {
        crate::text::card(expedition, seat, card, texts);
    }
    for place in 0..4 {
        _ = [Deal::Buy, Deal::Anvil, Deal::Altar].map(|deal| expedition.price(seat, deal(place)));
    }
    _ = (expedition.pointers(seat), expedition.revealed(seat), game.stats(), game.offerable());
    game.bot(Skill::Good, 1).seat_input(game, seat);
    game.clone().end_mirror();
}

#[test]
fn damaged_details_are_refused_or_harmless() {
    let mut wire = Wire::playing(2, CLEAR, &[("stage", "3")]);
    wire.reach_the_forge();
    wire.world().players[1].cards.owed.push_back(Reason::LevelUp);
    wire.wait(0.2);
    let (mut rng, texts) = (Rng::new(1, 0), Texts::new(&crate::LOCALES, Lang::En));
    let (bytes, mut refused) = (pack(&Details::of(wire.world(), |seat| seat == Seat::new(1))), 0);
    for _ in 0..3000 {
        let Some(details) = message::unpack::<Details>(&damaged(&bytes, &mut rng)) else {
            continue;
        };
        let mut game = wire.machines[1].game.clone();
        match details.apply(game.mirror_mut().unwrap()) {
            Some(_) => use_up(&game, &texts),
            None => refused += 1,
        }
    }
    assert!(refused > 30, "{refused}");
}

fn pinged(at: glam::Vec2, subject: Subject) -> Event {
    Event::Pinged { seat: Seat::FIRST, at, subject }
}

#[test]
fn details_that_name_what_does_not_exist_are_refused() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    let lies: [fn(&mut Details); 10] = [
        |it| it.players[0].0 = Seat::new(2),
        |it| it.players[0].1.build.weapons[0].id = Id::at(9999),
        |it| it.players[0].1.build.weapons[0].overcharges.push(99),
        |it| it.players[0].1.build.perks.push(Id::at(9999)),
        |it| it.players[0].1.body.life = f32::NAN,
        |it| it.players[0].1.hero.spec = 7,
        |it| it.events.push(Event::Downed { seat: Seat::new(2) }),
        |it| it.events.push(Event::Said { seat: Seat::new(2), phrase: Phrase::Yes }),
        |it| it.events.push(pinged(glam::Vec2::NAN, Subject::Place)),
        |it| it.events.push(pinged(glam::Vec2::ONE, Subject::Enemy(Uid::default(), Id::at(9999)))),
    ];
    for (number, lie) in lies.into_iter().enumerate() {
        let mut details = Details::of(wire.world(), |_| true);
        assert!(details.clone().apply(wire.machines[1].game.mirror_mut().unwrap()).is_some());
        lie(&mut details);
        assert!(details.apply(wire.machines[1].game.mirror_mut().unwrap()).is_none(), "{number}");
    }
    assert!(postcard::to_stdvec(&Event::Request(Request::Leave)).is_err());
}

#[test]
fn a_host_that_sends_nonsense_is_left_and_the_guest_is_paid() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    wire.reach_the_forge();
    wire.world().players[1].wallet.purse.gold = f32::INFINITY;
    wire.wait(1.1);
    assert_eq!(wire.machines[1].state(), LobbyState::Failed(LobbyError::InvalidMessage));
    assert!(wire.machines[1].game.progress().ash > 0);
}

#[test]
fn damaged_messages_in_either_direction_crash_nobody() {
    let (mut rng, texts) = (Rng::new(2, 0), Texts::new(&crate::LOCALES, Lang::En));
    for _ in 0..6 {
        let mut wire = Wire::playing(2, CLEAR, &[("stage", "2")]);
        wire.protect();
        wire.let_bots_play();
        let peer = wire.peer_of(1);
        wire.weather.delay = 50.0;
        for _ in 0..90 {
            wire.tap = Some(Vec::new());
            wire.tick();
            for (from, bytes) in wire.tap.take().unwrap() {
                wire.deliver(1 - from, TransportEvent::Received(peer, damaged(&bytes, &mut rng)));
            }
        }
        use_up(&wire.machines[1].game, &texts);
        assert_eq!(wire.host().game.phase(), Phase::Stage);
    }
}

#[test]
fn a_peer_that_sends_rubbish_too_much_or_nothing_is_cut_off_and_the_game_goes_on() {
    let mut wire = Wire::playing(2, CLEAR, &[]);
    wire.protect();
    let handshake = pack(&Packet::Handshake { build: BUILD + 1, hello: Vec::new() });
    for (message, count) in
        [(vec![0xff; 9], 100), (vec![0; LONGEST_MESSAGE], 100), (handshake, 5000)]
    {
        let (peer, tick) = (wire.stranger(), wire.world().stage.tick);
        (0..count)
            .for_each(|_| wire.deliver(HOST, TransportEvent::Received(peer, message.clone())));
        wire.tap = Some(Vec::new());
        wire.tick();
        assert!(!wire.is_connected(peer) && wire.tapped(HOST).count() < 210);
        assert_eq!(wire.world().stage.tick, tick + 1);
    }
    let silent = wire.stranger();
    wire.until(11.0, |wire| !wire.is_connected(silent));
    assert_eq!((wire.machines[1].state(), wire.host().game.halt()), (LobbyState::Inside, None));
}

#[test]
fn a_guest_cannot_command_the_host_s_profile_or_bring_what_does_not_exist() {
    let mut wire = Wire::lobby(1, CLEAR, &[]);
    let (peer, hero) = (wire.stranger(), wire.host().game.plan().heroes[0]);
    for hero in [Hero { class: Id::at(999), ..hero }, hero] {
        assert_eq!(wire.host().game.lobby().roster.members.len(), 1);
        let hello =
            pack(&Hello { name: "Eva".to_owned(), ticket: 9, instance: 9, hero, may_resume: true });
        wire.deliver(
            HOST,
            TransportEvent::Received(peer, pack(&Packet::Handshake { build: BUILD, hello })),
        );
        wire.tick();
    }
    let mut channel = ReliableChannel::new(wire.now);
    let mut say = |wire: &mut Wire, message: GuestMessage| {
        channel.send(&message);
        let (segment, inputs) = (channel.flush(wire.now), Default::default());
        let message = Packet::ToHost(ToHost { segment, host_tick: 0, seen: None, inputs });
        wire.deliver(HOST, TransportEvent::Received(peer, pack(&message)));
        wire.tick();
    };
    let endless_life = vec![Modifier::Times(Stat::Life, 999.0); 13];
    for modifiers in [vec![Modifier::Add(Stat::Life, f32::NAN)], endless_life] {
        let kit = Kit { modifiers, ..Kit::default() };
        say(&mut wire, GuestMessage::Choice { hero, kit, ready: true });
        assert!(!wire.host().game.lobby().roster.is_ready());
    }
    say(&mut wire, GuestMessage::Choice { hero, kit: Kit::default(), ready: true });
    wire.request(HOST, LobbyCommand::Start);
    for command in
        [Command::Abandon, Command::Leave, Command::Again, Command::Lobby(LobbyCommand::Leave)]
    {
        say(&mut wire, GuestMessage::Command(command));
    }
    let mut commands = wire.host().recorded.iter().filter_map(|input| input.0[1].command.as_ref());
    assert_eq!((wire.host().game.phase(), commands.next()), (Phase::Stage, None));
}
