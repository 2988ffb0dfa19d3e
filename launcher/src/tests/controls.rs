//! The controls' menu, a pad's symbols and its motors.

use egui::vec2;
use shared::{
    input::{Binding, Key, PadButton},
    settings::PadFamily,
};

use super::player::{FRAME, Player};
use crate::input::{Input, Phase};

fn in_controls() -> Player {
    let mut player = Player::with_toy();
    player.send([Input::Escape]);
    player.click("Controls");
    player
}

#[test]
fn a_second_key_joins_the_first_and_a_reset_asks() {
    let mut player = in_controls();
    player.click("—");
    player.key(Key::KeyJ);
    player.click("Reset");
    player.key(Key::Enter);
    player.send([Input::Escape, Input::Escape]);
    [Key::Space, Key::KeyJ].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.stat("shots"), 2);

    player.send([Input::Escape]);
    player.click("Controls");
    player.click("Reset");
    player.agree("Reset");
    player.send([Input::Escape, Input::Escape]);
    [Key::Space, Key::KeyJ].into_iter().for_each(|key| player.key(key));
    assert_eq!(player.stat("shots"), 3);
}

#[test]
fn prompts_show_the_symbols_of_the_pad_unless_others_are_chosen() {
    let mut player = Player::with_toy();
    player.pad(PadButton::North);
    for (family, prompt) in [(PadFamily::PlayStation, "✕ fires"), (PadFamily::Nintendo, "B fires")]
    {
        player.shell.preferences.pad_family = family;
        player.frame(FRAME);
        assert!(player.sees(prompt));
    }
    player.shell.preferences.settings.pad_symbols = Some(PadFamily::Xbox);
    player.frame(FRAME);
    assert!(player.sees("A fires"));
    let has = |c| player.picture().ctx.fonts_mut(|it| it.has_glyph(&Default::default(), c));
    assert!("✕○□△".chars().all(has));
}

#[test]
fn only_a_pad_in_use_rumbles_and_only_if_wanted() {
    let rumble = |binding, is_wanted| {
        let mut player = Player::with_toy();
        player.shell.preferences.settings.rumble = is_wanted;
        player.shell.push(Input::Press(binding));
        player.frame(FRAME);
        player.picture().rumble.iter().map(|(_, strength)| strength).sum::<f32>()
    };
    let (pad, key) = (Binding::Pad(PadButton::South), Binding::Key(Key::Space));
    assert_eq!([rumble(pad, true), rumble(pad, false), rumble(key, true)], [0.5, 0.0, 0.0]);
}

#[test]
fn a_finger_finds_its_own_page_and_sets_the_speed_of_its_drag() {
    let mut player = Player::with_toy();
    let turn = |player: &mut Player| {
        let (before, from) = (player.stat("turn"), egui::pos2(900.0, 200.0));
        let path = [(Phase::Down, 0.0), (Phase::Moved, 100.0), (Phase::Up, 100.0)];
        player.send(path.map(|(phase, x)| player.finger(1, phase, from + vec2(x, 0.0))));
        player.stat("turn") - before
    };
    let usual = turn(&mut player);
    player.touch_at(super::toy::PAUSE_BUTTON);
    player.touch_at(player.find("Controls"));
    player.touch_at(player.find("100 %") + vec2(30.0, 0.0));
    player.touch_at(player.find("Back"));
    player.touch_at(player.find("Resume"));
    assert_eq!(turn(&mut player), usual * 11 / 10);
}
