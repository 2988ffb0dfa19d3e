//! Sangre on one machine: pads and keyboard halves, from the title to each profile's save.

use std::time::Duration;

use sangre::{Bot, Expedition, Game, Phase, Progress, Seat};
use shared::{
    host::Skill,
    input::{
        Binding, Key,
        PadButton::{self, Down, East, North, Right, South},
        PadStick,
    },
    save::{ProfileName, SaveFormat, Store},
};

use crate::{
    games,
    input::{Input, PadId},
    runtime::launch::LaunchOptions,
    shell::Launch,
    tests::{
        player::Player,
        recordings::{recording_of, replayed},
    },
};

const PADS: [PadId; 4] = [PadId(0), PadId(1), PadId(2), PadId(3)];
/// Each profile's name, and its ash at the start. The first is the open one.
const PROFILES: [(&str, u32); 4] = [("Ana", 0), ("Beto", 1000), ("Cora", 2000), ("Dani", 3000)];
const STEP: Duration = Duration::from_millis(100);

fn name(name: &str) -> ProfileName {
    name.parse().unwrap()
}

fn store() -> Store {
    let store = Store::in_memory();
    for (profile, ash) in PROFILES {
        let progress = Progress { ash, tutored: true, ..Progress::default() };
        store.open(&name(profile)).unwrap().save("sangre", &progress).unwrap();
    }
    store
}

/// What a program that started now would find.
fn on_disk(player: &mut Player, store: &Store) -> [Progress; 4] {
    player.shell.saves.flush().unwrap();
    let text = |profile| store.peek(&name(profile), "sangre").unwrap().unwrap();
    PROFILES.map(|(profile, _)| Progress::from_save_text(&text(profile)).unwrap())
}

/// At the title, with a stage that takes under a minute and a Guardián who falls at a touch.
fn at_title(store: &Store, is_practice: bool) -> Player {
    let mut options = LaunchOptions { seed: 1, is_practice, ..LaunchOptions::from_room() };
    let edits = [
        ("tuning.ron", "seconds: 600.0, objective", "seconds: 45.0, objective"),
        ("enemies.ron", "\"guardian_cementerio\", life: 1900", "\"guardian_cementerio\", life: 1"),
    ];
    for (file, old, new) in edits {
        let text = sangre::DATA.iter().find(|it| it.0 == file).unwrap().1;
        assert!(text.contains(old), "{file} no longer says {old}");
        options.overrides.0.insert(file.to_owned(), text.replace(old, new));
    }
    let mut player = Player::with_store(store);
    player.shell.launch(Launch::new(games::find("sangre").unwrap(), Some(options))).unwrap();
    (0..10).for_each(|_| player.frame(STEP * 2));
    player
}

fn game(player: &mut Player) -> &Game {
    player.shell.playing().unwrap().session.game().downcast_ref().unwrap()
}

fn expedition(player: &mut Player) -> &Expedition {
    game(player).expedition().unwrap()
}

/// Those pads press each button in turn, all in the same frame.
fn press(player: &mut Player, pads: &[PadId], buttons: &[PadButton]) {
    for &button in buttons {
        for &pad in pads {
            player.shell.push_from(pad, Input::Press(Binding::Pad(button)));
            player.shell.push_from(pad, Input::Release(Binding::Pad(button)));
        }
        player.wait(0.2);
    }
}

fn descend(player: &mut Player, others: usize) {
    press(player, &PADS[1..=others], &[South, South]);
    press(player, &PADS[..1], &[South, South]);
    assert_eq!(expedition(player).players.len(), others + 1);
}

/// Each pad is pushed as the bot would push it, unless `steer` says otherwise, and takes the second
/// card of any hand. Returns how many cards each took.
fn play_until(
    player: &mut Player,
    bot: &mut Bot,
    steer: impl Fn(&Expedition, usize) -> Option<[f32; 2]>,
    is_done: impl Fn(&Expedition) -> bool,
) -> [u32; 4] {
    let (mut taken, mut choosing) = ([0; 4], [0; 4]);
    for _ in 0..2400 {
        let game = game(player);
        let expedition = game.expedition().unwrap();
        if is_done(expedition) {
            PADS.into_iter()
                .for_each(|it| player.shell.push_from(it, Input::Stick(PadStick::Left, [0.0; 2])));
            return taken;
        }
        assert_eq!(game.phase(), Phase::Stage);
        let (mut inputs, wish) = (Vec::new(), [(); 3].map(|()| bot.input(game)));
        for (seat, hero) in expedition.players.iter().enumerate() {
            choosing[seat] = if hero.is_choosing() { choosing[seat] + 1 } else { 0 };
            let way = wish[2].0[seat].stick.way();
            let way = steer(expedition, seat).unwrap_or([way.x, -way.y]);
            let way = if hero.is_choosing() { [0.0; 2] } else { way };
            inputs.push((PADS[seat], Input::Stick(PadStick::Left, way)));
            let button =
                [(5, Right), (7, South)].into_iter().find(|it| it.0 == choosing[seat] % 10);
            let tap =
                |(_, button)| [Input::Press, Input::Release].map(|it| it(Binding::Pad(button)));
            inputs.extend(button.into_iter().flat_map(tap).map(|input| (PADS[seat], input)));
            taken[seat] += u32::from(choosing[seat] % 10 == 7);
            assert!(choosing[seat] < 60, "seat {seat} cannot take its card");
        }
        inputs.into_iter().for_each(|(pad, input)| player.shell.push_from(pad, input));
        player.frame(STEP);
    }
    panic!("it never came to pass");
}

/// The stick that takes a seat straight to a place.
fn towards(expedition: &Expedition, seat: usize, to: [f32; 2]) -> [f32; 2] {
    let at = expedition.players[seat].body.at;
    let (right, up) = (to[0] - at.x, at.y - to[1]);
    [right, up].map(|part| part / right.hypot(up).max(1.0))
}

#[test]
fn four_pads_go_from_class_choice_to_the_results_and_each_profile_is_paid_once() {
    let store = store();
    let mut player = at_title(&store, false);
    PADS.into_iter().for_each(|pad| player.plug(pad));
    press(&mut player, &PADS[..1], &[Down, Down, Right, South]);
    PADS[1..].iter().for_each(|&pad| press(&mut player, &[pad], &[South, South]));
    assert!(PROFILES.iter().all(|(name, _)| player.sees(name)));

    // Everyone turns to the next class at once, and the last also changes body.
    press(&mut player, &PADS, &[Right]);
    press(&mut player, &PADS[3..], &[Down, Down, Right]);
    descend(&mut player, 3);
    let game_now = game(&mut player);
    let heroes: Vec<_> = game_now.plan().heroes.clone();
    assert_eq!(heroes[0].class.index(), 1);
    assert!((1..4).all(|seat| heroes[seat].class != heroes[seat - 1].class));
    assert_eq!(heroes[3].body, heroes[2].body);
    let mut bot = game_now.bot(Skill::Good, 1);

    // The last player spends their life on pulses, walks into the horde and falls.
    (0..12).for_each(|_| press(&mut player, &PADS[3..], &[North]));
    let into_the_horde = |it: &Expedition, seat| {
        let distance = |at: &[f32; 2]| it.players[3].body.at.distance((*at).into());
        let places = it.stage.enemies.iter().map(|enemy| enemy.at.to_array());
        let nearest = places.min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.filter(|_| seat == 3).map(|at| towards(it, 3, at))
    };
    let early = play_until(&mut player, &mut bot, into_the_horde, |it| !it.players[3].is_up());
    player.wait(0.1);
    assert!(player.sees("Down"));
    player.shell.preferences.settings.assists.no_damage = true;
    let middle = play_until(&mut player, &mut bot, |_, _| None, |it| it.players[3].is_up());
    let late = play_until(&mut player, &mut bot, |_, _| None, |it| it.forge.is_some());
    assert!((0..4).all(|seat| early[seat] + middle[seat] + late[seat] > 0));

    // The bell is in every save already, so a crash here would lose nothing.
    player.wait(0.5);
    let at_bell = on_disk(&mut player, &store);
    assert!(
        at_bell.iter().zip(PROFILES).all(|(it, (_, ash))| it.ash > ash && it.most_cleared == 1)
    );

    while expedition(&mut player).players.iter().any(|it| it.is_choosing()) {
        let players = &expedition(&mut player).players;
        let pad = PADS[players.iter().position(|it| it.is_choosing()).unwrap()];
        player.wait(1.0);
        press(&mut player, &[pad], &[South]);
    }
    player.wait(0.5);
    // The second and the fourth lock their first offer.
    press(&mut player, &[PADS[1], PADS[3]], &[Right, South]);
    let stalls = expedition(&mut player).forge.as_ref().unwrap();
    let locked = stalls.iter().map(|it| it.offers.iter().any(|offer| offer.locked));
    assert!(locked.eq([false, true, false, true]));
    press(&mut player, &PADS[..3], &[East, South]);
    assert_eq!(game(&mut player).phase(), Phase::Forge);
    press(&mut player, &PADS[3..], &[East, South]);
    assert_eq!(expedition(&mut player).stage.number, 2);

    player.wait(2.0);
    player.send_from(PADS[2], [Input::Start]);
    player.click("Restart");
    player.agree("Abandon");
    player.wait(1.2);
    assert!(player.sees("Expedition abandoned"));
    let ended = game(&mut player);
    let rewards = Seat::ALL.map(|seat| ended.reward_of(seat).unwrap().ash);
    let kills = Seat::ALL.map(|seat| ended.expedition().unwrap().players[seat].tally.kills);
    assert!(rewards.iter().all(|ash| player.sees(&format!("+{ash}"))));
    press(&mut player, &PADS, &[South]);
    assert_eq!(game(&mut player).phase(), Phase::Title);

    let recording = recording_of(&mut player);
    let replay = replayed(games::find("sangre").unwrap(), &recording);
    assert_eq!(replay.hash().ok(), recording.end_hash);
    assert!(replay.other_progress_to_save().is_empty());

    player.shell.leave();
    for (seat, kept) in on_disk(&mut player, &store).iter().enumerate() {
        let paid = (kept.ash - PROFILES[seat].1, kept.lifetime.kills, kept.expeditions);
        assert_eq!(paid, (rewards[seat], kills[seat], 1), "seat {seat}");
    }
    player.wait(0.1);
    assert!(store.open(&name("Beto")).is_ok(), "it is no longer held open");
}

#[test]
fn quitting_in_mid_stage_pays_the_other_profile_unless_it_is_practice() {
    for is_practice in [false, true] {
        let store = store();
        let mut player = at_title(&store, is_practice);
        player.plug(PADS[1]);
        player.click("Same screen");
        press(&mut player, &PADS[1..2], &[South; 4]);
        player.click("Descend");
        assert_eq!(game(&mut player).phase(), Phase::Stage);
        player.shell.leave();
        let played = u32::from(!is_practice);
        assert_eq!(on_disk(&mut player, &store).map(|it| it.expeditions), [played, played, 0, 0]);
    }
}

#[test]
fn a_profile_that_is_open_in_another_window_is_refused_and_can_be_had_later() {
    let store = store();
    let elsewhere = store.open(&name("Beto")).unwrap();
    let mut player = at_title(&store, false);
    player.plug(PADS[1]);
    player.click("Same screen");
    press(&mut player, &PADS[1..2], &[South, South]);
    assert!(player.sees("“Beto” is open in another window") && !player.sees("Another profile"));
    player.send([Input::Escape]);
    assert_eq!(game(&mut player).other_profiles().count(), 0);
    drop(elsewhere);
    press(&mut player, &PADS[1..2], &[South]);
    assert_eq!(game(&mut player).other_profiles().count(), 1);
    assert!(store.open(&name("Beto")).is_err());
}

#[test]
fn two_share_a_keyboard_and_each_half_walks_its_own_hero() {
    let mut player = at_title(&store(), false);
    player.click("Same screen");
    assert!(player.sees("Press Enter to join"));
    [Key::Enter; 4].into_iter().chain([Key::Space; 2]).for_each(|key| player.key(key));
    assert!(player.sees("arrows"));
    let places = |player: &mut Player| [0, 1].map(|it| expedition(player).players[it].body.at);
    let before = places(&mut player);
    player.send([Key::KeyA, Key::ArrowDown].map(|key| Input::Press(Binding::Key(key))));
    let [left, right] = [0, 1].map(|seat| places(&mut player)[seat] - before[seat]);
    assert!(left.x < -0.5 && left.y.abs() < 0.1, "{left}");
    assert!(right.y > 0.5 && right.x.abs() < 0.1, "{right}");
    player.key(Key::KeyP);
    let flares = [0, 1].map(|seat| expedition(&mut player).players[seat].charges.flares);
    assert_eq!(flares[0], flares[1] + 1);
    player.key(Key::KeyJ);
    assert!(player.sees("Beto:") && !player.sees("Ana:"));
}
