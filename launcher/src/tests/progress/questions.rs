//! Whatever ends a run, erases something or buys unread asks first.

use shared::{
    input::{Binding, Key},
    save::Store,
};

use super::{Player, Sample, game};
use crate::input::{Input, Phase};

const PHONE: [u32; 2] = [390, 844];

fn at_hielos_title(sample: &Sample) -> Player {
    let mut player = sample.player();
    player.display.pixels = PHONE;
    player.enter_title(game("hielo"));
    player.wait(0.5);
    player
}

#[test]
fn hammering_a_finger_anywhere_never_erases_the_pool() {
    let sample = Sample::new();
    let mut player = at_hielos_title(&sample);
    let (new_pool, melted) = (player.find("New pool"), player.stat("melted"));
    player.touch_at(new_pool);
    let accept = player.find("Freeze it again");
    player.click("Cancel");
    for at in [new_pool].into_iter().chain([accept; 12]) {
        for phase in [Phase::Down, Phase::Up] {
            player.shell.push(player.finger(1, phase, at));
            player.wait(0.1);
        }
    }
    assert_eq!((player.shell.screen(), player.stat("melted")), ("confirm", melted));
    player.agree("Freeze it again");
    assert_eq!((player.shell.screen(), player.stat("melted")), ("hielo", 0));
}

#[test]
fn a_finger_or_a_key_that_stays_down_agrees_to_nothing() {
    let sample = Sample::new();
    let mut player = at_hielos_title(&sample);
    let melted = player.stat("melted");
    player.key(Key::ArrowDown);
    player.shell.push(Input::Press(Binding::Key(Key::Enter)));
    player.wait(0.2);
    let accept = player.find("Freeze it again");
    player.shell.push(player.finger(1, Phase::Down, accept));
    player.wait(2.0);
    player.send([player.finger(1, Phase::Up, accept)]);
    assert_eq!((player.shell.screen(), player.stat("melted")), ("confirm", melted));
}

/// In play, having held a game's keys long enough to have something to lose.
fn in_mid_run(id: &str, key: Key) -> Player {
    let mut player = Player::new();
    player.start(game(id), None, &[]);
    player.wait(0.5);
    player.shell.push(Input::Press(Binding::Key(key)));
    let is_at_stake = |_: &u32| {
        player.wait(0.25);
        // An expedition is suspended and never lost, but restarting abandons it.
        id == "sangre" || player.shell.playing().unwrap().session.has_run_to_lose()
    };
    (0..60).find(is_at_stake).expect("the run gets under way");
    player.send([Input::Release(Binding::Key(key))]);
    player
}

#[test]
fn restarting_or_leaving_a_run_asks_and_no_goes_back_to_the_pause() {
    for (id, key) in [("guardianes", Key::Space), ("pedro", Key::KeyD), ("sangre", Key::KeyD)] {
        let mut player = in_mid_run(id, key);
        player.send([Input::Escape]);
        let ticks = player.shell.playing().unwrap().session.ticks();
        // Leaving Sangre only suspends the expedition.
        let entries = if id == "sangre" { &["Restart"][..] } else { &["Restart", "Give up"] };
        for entry in entries {
            player.click(entry);
            assert_eq!(player.shell.screen(), "confirm", "{id}: {entry}");
            player.key(Key::Enter);
            assert_eq!(player.shell.screen(), "pause", "{id}: {entry}");
        }
        assert_eq!(player.shell.playing().unwrap().session.ticks(), ticks, "{id}");
    }
}

#[test]
fn a_run_that_is_given_up_shows_its_results() {
    for (id, key, accept, results) in [
        ("guardianes", Key::Space, "Give up", "PLAY AGAIN"),
        ("sangre", Key::KeyD, "Abandon", "Expedition abandoned"),
    ] {
        let mut player = in_mid_run(id, key);
        player.send([Input::Escape]);
        player.click("Restart");
        player.agree(accept);
        player.wait(1.5);
        assert!(player.sees(results), "{id}: {:?}", player.written());
    }
}

#[test]
fn restarting_a_resumed_expedition_asks_and_then_shows_its_pay() {
    let sample = Sample::new();
    let mut player = sample.player();
    player.enter_title(game("sangre"));
    player.wait(2.5);
    player.key(Key::Enter);
    player.send([Input::Start]);
    player.click("Restart");
    assert!(player.sees("Abandon the expedition?"));
    player.agree("Abandon");
    assert!(player.sees("Expedition abandoned") && player.stat("ash") >= 72);
}

#[test]
fn closing_the_window_in_mid_run_asks_and_closing_it_again_later_quits() {
    let mut player = in_mid_run("guardianes", Key::Space);
    for _ in 0..2 {
        player.shell.ask_to_quit();
        player.wait(0.15);
    }
    assert_eq!((player.shell.screen(), player.shell.has_quit()), ("confirm-quit-run", false));
    player.wait(0.6);
    player.shell.ask_to_quit();
    assert!(player.shell.has_quit());
}

#[test]
fn closing_the_window_in_the_first_stage_asks_nothing_and_the_expedition_resumes() {
    let store = Store::in_memory();
    let mut player = Player::with_store(&store);
    player.start(game("sangre"), None, &[]);
    player.wait(20.0);
    let kills = player.stat("kills");
    player.shell.ask_to_quit();
    assert!(player.shell.has_quit() && kills > 0);
    drop(player);

    let mut player = Player::with_store(&store);
    player.enter_title(game("sangre"));
    player.wait(2.5);
    player.key(Key::Enter);
    player.wait(3.0);
    assert_eq!(player.stat("kills"), kills, "it waits for the first move");
}

/// Waits for the toast of a staged screen to go, and taps an offer.
fn tap_offer(player: &mut Player, name: &str) {
    player.wait(4.5);
    player.touch_at(player.find(name));
    assert_eq!(player.shell.screen(), "confirm", "{name}");
    assert!(player.sees(name) && player.sees("Price: "));
}

#[test]
fn a_tap_on_an_upgrade_in_hielo_describes_it_and_only_buy_buys() {
    let mut player = Player::new();
    player.start(game("hielo"), None, &[("screen", "shop")]);
    let before = player.stat("upgrades");
    player.wait(4.5);
    // One that cannot be bought is described in the shop itself.
    let opens = |name: &&str| {
        player.touch_at(player.find(name));
        player.shell.screen() == "confirm"
    };
    let names = ["Hot tank", "Vacuum tank", "Jet power", "Wide jet", "Nozzle", "Suction", "Lift"];
    let name = names.into_iter().find(opens).expect("one is on sale");
    assert!(player.sees(name) && player.sees("Price: "));
    assert_eq!(player.stat("upgrades"), before);
    player.agree("Buy");
    assert_eq!(player.stat("upgrades"), before + 1);
}

#[test]
fn a_tap_at_the_forge_describes_the_offer_and_only_buy_buys() {
    let mut player = Player::new();
    player.start(game("sangre"), None, &[("screen", "forge")]);
    let texts =
        |player: &Player| -> Vec<_> { player.written().into_iter().map(|it| it.text).collect() };
    tap_offer(&mut player, "Renew");
    player.touch_at(player.find("Cancel"));
    let offers = texts(&player);
    tap_offer(&mut player, "Renew");
    player.touch_at(player.find("Cancel"));
    assert_eq!(texts(&player), offers);
    tap_offer(&mut player, "Renew");
    player.agree("Buy");
    assert_ne!(texts(&player), offers);
}
