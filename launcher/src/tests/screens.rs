//! Every screen of the room and of each game, in both languages and at every extreme of size.

use std::collections::{BTreeSet, VecDeque};

use egui::{Rect, epaint::Fonts};
use shared::{
    host::Skill,
    input::{Binding, Key},
    locale::{Lang, Locales},
    settings::{Quality, TouchControls},
};

use super::player::{FRAME, Player, Written};
use crate::{
    games::GAMES,
    input::Input,
    runtime::{any_game::AnyGame, clock::LONGEST_FRAME, keys::GAME_SCREENS},
    shell::ROOM_SCREENS,
    ui::{fonts, texts::LOCALES},
};

/// Pixels, the interface size, and whether touch controls show.
const WINDOWS: [([u32; 2], u8, bool); 6] = [
    ([1280, 720], 100, false),
    ([960, 540], 130, true),
    ([390, 844], 100, true),
    ([360, 600], 130, true),
    ([2560, 1080], 70, false),
    ([3840, 2160], 100, false),
];

/// Opens each screen in turn, and gathers what `judge` finds wrong with it.
fn check_every_screen(judge: impl Fn(&mut Player) -> Vec<String>) {
    let mut faults = Vec::new();
    let mut check = |name: String, mut player: Player| {
        settle(&mut player);
        faults.extend(judge(&mut player).into_iter().map(|fault| format!("{name}: {fault}")));
    };
    for &game in GAMES {
        let info = game.info();
        for screen in ROOM_SCREENS {
            let mut player = Player::new();
            player.shell.face(game);
            player.shell.open_screen(screen);
            check(format!("room at {}, {screen}", info.id), player);
        }
        for screen in game.screens().iter().chain(&GAME_SCREENS) {
            check(format!("{}, {screen}", info.id), staged(game, screen));
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

/// The game is held still, so that the screen stays up.
fn staged(game: &'static dyn AnyGame, screen: &str) -> Player {
    let mut player = Player::new();
    player.start(game, None, &[("screen", screen)]);
    player.shell.playing().unwrap().launch.speed = 0.0;
    player.shell.saves.take_notices();
    player
}

fn settle(player: &mut Player) {
    (0..8).for_each(|_| player.frame(LONGEST_FRAME));
}

#[test]
fn no_text_is_missing_cut_off_or_on_top_of_another() {
    check_every_screen(|player| {
        let mut faults = Vec::new();
        for (lang, (pixels, size, touch)) in
            Lang::ALL.into_iter().flat_map(|l| WINDOWS.map(|w| (l, w)))
        {
            player.display.pixels = pixels;
            player.shell.preferences.forced_lang = Some(lang);
            let settings = &mut player.shell.preferences.settings;
            settings.interface_size = size;
            settings.touch_controls = if touch { TouchControls::On } else { TouchControls::Off };
            (0..3).for_each(|_| player.frame(FRAME));
            let found = layout_faults(player).into_iter().chain(missing_texts(player));
            faults.extend(found.map(|fault| format!("{lang} {pixels:?}: {fault}")));
        }
        faults
    });
}

fn layout_faults(player: &Player) -> Vec<String> {
    let (written, screen) = (player.written(), player.screen());
    let mut faults = Vec::new();
    for (index, one) in written.iter().enumerate() {
        let bounds = one.clip.intersect(screen).expand(1.0);
        if one.is_elided || !one.lines.iter().all(|line| bounds.contains_rect(*line)) {
            faults.push(format!("{:?} is cut off", one.text));
        }
        let others = written[..index].iter().filter(|other| overlap(one, other));
        faults.extend(others.map(|other| format!("{:?} is over {:?}", one.text, other.text)));
        let lacks =
            |c: &char| !player.picture().ctx.fonts_mut(|fonts| fonts.has_glyph(&one.font, *c));
        let lacking = one.text.chars().filter(is_checked).find(lacks);
        faults.extend(lacking.map(|c| format!("{:?} has no glyph for {c:?}", one.text)));
    }
    faults
}

/// The same text twice in nearly one place is an outline or a shadow.
fn overlap(one: &Written, other: &Written) -> bool {
    let cross = |a: &Rect, b: &Rect| a.shrink(1.0).intersect(b.shrink(1.0)).is_positive();
    one.text != other.text && one.lines.iter().any(|a| other.lines.iter().any(|b| cross(a, b)))
}

fn missing_texts(player: &Player) -> Vec<String> {
    let bundles = &player.shell.bundles;
    let all = GAMES.iter().map(|game| bundles.of(game.info())).chain([&bundles.texts]);
    all.flat_map(|texts| texts.misses()).map(|key| format!("no text for {key}")).collect()
}

#[test]
fn every_menu_has_a_focus_that_arrows_can_take_to_every_widget() {
    check_every_screen(|player| {
        let mut faults = Vec::new();
        let is_in_play = player.shell.playing().is_some_and(|playing| !playing.session.in_menu());
        let needs_no_focus = player.shell.screen() == "rebind" || player.shell.has_own_menus();
        if (is_in_play && !player.picture().is_paused) || needs_no_focus {
            return faults;
        }
        for pixels in [[1280, 720], [390, 844]] {
            player.display.pixels = pixels;
            player.wait(0.3);
            let unreached = widgets_out_of_reach(player);
            faults.extend(unreached.iter().map(|rect| format!("{pixels:?}: arrows miss {rect:?}")));
        }
        faults
    });
}

/// Of the widgets that stay on the screen while every arrow is tried from every widget.
fn widgets_out_of_reach(player: &mut Player) -> Vec<Rect> {
    let ctx = player.picture().ctx.clone();
    let widgets = || {
        let top = ctx.memory(|memory| memory.top_modal_layer());
        let all: Vec<_> = ctx.viewport(|viewport| {
            let layers = viewport.prev_pass.widgets.layers();
            let layers = layers.filter(|(layer, _)| top.is_none_or(|top| **layer == top));
            layers.flat_map(|(_, widgets)| widgets.iter().copied()).collect()
        });
        all.into_iter().filter(|widget| widget.enabled && widget.sense.is_focusable())
    };
    let Some(first) = ctx.memory(|memory| memory.focused()) else { return vec![player.screen()] };
    let mut unreached: Vec<_> = widgets().filter(|widget| widget.id != first).collect();
    let mut reached = vec![first];
    // Up and down go first, because left and right may turn a tab or a page.
    let all_ways = [Key::ArrowDown, Key::ArrowUp, Key::ArrowRight, Key::ArrowLeft];
    for ways in [&all_ways[..2], &all_ways] {
        let mut to_try = VecDeque::from(reached.clone());
        while let Some(from) = to_try.pop_front().filter(|_| !unreached.is_empty()) {
            for &key in ways {
                ctx.memory_mut(|memory| memory.request_focus(from));
                player.frame(FRAME);
                player.shell.push(Input::Press(Binding::Key(key)));
                player.shell.push(Input::Release(Binding::Key(key)));
                (0..2).for_each(|_| player.frame(FRAME));
                let focus = ctx.memory(|memory| memory.focused());
                // The way may lead through cells that a list had scrolled out of view.
                if let Some(found) = focus.filter(|found| !reached.contains(found)) {
                    unreached.retain(|widget| widget.id != found);
                    to_try.push_back(found);
                    reached.push(found);
                }
                let present: Vec<_> = widgets().map(|widget| widget.id).collect();
                unreached.retain(|widget| present.contains(&widget.id));
            }
        }
    }
    unreached.into_iter().map(|widget| widget.rect).collect()
}

#[test]
fn both_languages_have_every_key_and_the_fonts_every_glyph() {
    let games = GAMES.iter().map(|game| (game.info().locales, game.info().fonts));
    for (locales, families) in games.chain([(LOCALES, [].as_slice())]) {
        assert_eq!(locales.faults(), [""; 0]);
        let definitions = fonts::definitions(families);
        let families: Vec<_> = definitions.families.keys().cloned().collect();
        let mut fonts = Fonts::new(2048, egui::epaint::AlphaFromCoverage::Linear, definitions);
        for family in families {
            let font = egui::FontId::new(14.0, family);
            let lacking: String =
                letters(&locales).filter(|&c| !fonts.has_glyph(&font, c)).collect();
            assert_eq!(lacking, "", "{font:?}");
        }
    }
}

/// The question mark stands in for a missing glyph, so it counts as missing itself.
fn is_checked(letter: &char) -> bool {
    !letter.is_whitespace() && *letter != '?'
}

fn letters(locales: &Locales) -> impl Iterator<Item = char> {
    let lines = locales.0.into_iter().flat_map(str::lines).filter(|line| !line.starts_with('#'));
    lines.flat_map(str::chars).filter(is_checked).collect::<BTreeSet<_>>().into_iter()
}

#[test]
fn every_action_option_and_trophy_has_a_name() {
    for lang in Lang::ALL {
        let bundles = crate::ui::texts::TextBundles::new(lang);
        for info in GAMES.iter().map(|game| game.info()) {
            let actions =
                info.scheme.actions.iter().map(|action| format!("action-{}", action.name));
            let options = info.options.iter().map(|option| format!("option-{}", option.name));
            let trophies = (1..=3).map(|rank| format!("trophy-{rank}"));
            for key in actions.chain(options).chain(trophies).chain(["touch-help".to_owned()]) {
                assert!(bundles.of(info).has(&key), "{} lacks {key} in {lang}", info.id);
            }
        }
    }
}

#[test]
fn every_view_follows_two_minutes_of_play_at_every_quality() {
    for &game in GAMES {
        let mut player = Player::new();
        player.start(game, Some(Skill::Good), &[]);
        let mut sounds = 0;
        for quality in [Quality::Low, Quality::High, Quality::Medium] {
            player.quality = quality;
            for _ in 0..160 {
                player.frame(LONGEST_FRAME);
                sounds += player.picture().output.sounds.len();
            }
        }
        assert!(sounds > 20, "{} made {sounds} sounds", game.info().id);
        assert_eq!(missing_texts(&player), [""; 0]);
    }
}
