//! Every screen of the room and of each game, in both languages and at every extreme of size.

use std::collections::{BTreeSet, VecDeque};

use egui::{Rect, epaint::Fonts};
use shared::{
    host::Skill,
    input::{Binding, Key},
    locale::{Lang, Locales},
    settings::{Quality, TouchControls},
};

use super::{
    fingers,
    player::{FRAME, Player, Written},
};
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

/// What a page has of a phone, in CSS pixels. The canvas keeps to the safe area, so the last two are
/// the first two less a notch and a home bar. The third is under a browser's bars.
const PHONES: [[u32; 2]; 5] = [[390, 844], [844, 390], [390, 664], [390, 763], [750, 369]];
/// The tightest, on which every tab is opened too.
const TIGHT_PHONES: [[u32; 2]; 2] = [PHONES[2], PHONES[4]];
const MOST_TABS: usize = 8;

/// A bot plays to a screen, which is slow, so each is reached once and then judged in every way.
fn check_every_screen_of(id: &str) {
    let game = crate::games::find(id).unwrap();
    let mut faults = Vec::new();
    let mut note = |name: &str, found: Vec<String>| {
        faults.extend(found.into_iter().map(|fault| format!("{id}, {name}: {fault}")))
    };
    for screen in ROOM_SCREENS {
        let mut player = Player::new();
        player.shell.face(game);
        player.shell.open_screen(screen);
        note(&format!("room's {screen}"), judge(&mut player));
    }
    for screen in game.screens().iter().chain(&GAME_SCREENS).map(|&it| Some(it)).chain([None]) {
        let (mut player, name) = (staged(game, screen), screen.unwrap_or("play"));
        note(name, judge(&mut player));
        let has_page = player.shell.playing().is_some_and(|it| it.session.has_pause_page());
        if has_page && !player.picture().is_paused {
            player.shell.open_screen("game-page");
            note(&format!("{name}, paused"), tab_faults(&mut player));
        }
    }
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n"));
}

#[cfg(feature = "guardianes")]
#[test]
fn every_screen_of_guardianes_can_be_read_and_worked() {
    check_every_screen_of("guardianes");
}

#[cfg(feature = "hielo")]
#[test]
fn every_screen_of_hielo_can_be_read_and_worked() {
    check_every_screen_of("hielo");
}

#[cfg(feature = "pedro")]
#[test]
fn every_screen_of_pedro_can_be_read_and_worked() {
    check_every_screen_of("pedro");
}

#[cfg(feature = "sangre")]
#[test]
fn every_screen_of_sangre_can_be_read_and_worked() {
    check_every_screen_of("sangre");
}

/// The game is held still, so that the screen stays up.
fn staged(game: &'static dyn AnyGame, screen: Option<&str>) -> Player {
    let mut player = Player::new();
    player.start(game, None, screen.map(|screen| ("screen", screen)).as_slice());
    player.shell.playing().unwrap().launch.speed = 0.0;
    player.shell.saves.take_notices();
    player
}

/// What presses things comes after what only looks.
fn judge(player: &mut Player) -> Vec<String> {
    (0..8).for_each(|_| player.frame(LONGEST_FRAME));
    let mut faults = Vec::new();
    for lang in Lang::ALL {
        for (pixels, size, touch) in WINDOWS {
            show(
                player,
                lang,
                pixels,
                size,
                if touch { TouchControls::On } else { TouchControls::Off },
            );
            faults.extend(placed(player, layout_faults(player)));
        }
        faults.extend(missing_texts(player));
    }
    for lang in Lang::ALL {
        for pixels in PHONES {
            faults.extend(phone_faults(player, lang, pixels));
        }
        faults.extend(missing_texts(player));
    }
    for (pixels, touch) in [
        (PHONES[0], TouchControls::Auto),
        (PHONES[0], TouchControls::Off),
        (PHONES[1], TouchControls::Off),
    ] {
        show(player, Lang::En, pixels, 100, touch);
        let found = fingers::try_pausing(player);
        faults.extend(placed(player, found));
    }
    faults.extend(tab_faults(player));
    faults.extend(focus_faults(player));
    faults
}

fn show(player: &mut Player, lang: Lang, pixels: [u32; 2], size: u8, touch: TouchControls) {
    player.display.pixels = pixels;
    player.shell.preferences.forced_lang = Some(lang);
    let settings = &mut player.shell.preferences.settings;
    (settings.interface_size, settings.touch_controls) = (size, touch);
    (0..2).for_each(|_| player.frame(FRAME));
}

/// Says in which language and window each was found.
fn placed(player: &Player, faults: impl IntoIterator<Item = String>) -> Vec<String> {
    let (lang, pixels) = (player.shell.preferences.lang(), player.display.pixels);
    faults.into_iter().map(|fault| format!("{lang} {pixels:?}: {fault}")).collect()
}

fn phone_faults(player: &mut Player, lang: Lang, pixels: [u32; 2]) -> Vec<String> {
    player.shell.router.assume_touch();
    show(player, lang, pixels, 100, TouchControls::Auto);
    let found = [layout_faults(player), fingers::faults(player)].concat();
    placed(player, found)
}

/// Turns the tabs or pages until the first comes round again.
fn tab_faults(player: &mut Player) -> Vec<String> {
    let words =
        |player: &Player| -> Vec<_> { player.written().into_iter().map(|it| it.text).collect() };
    let (mut faults, mut seen) = (Vec::new(), Vec::new());
    let is_in_play = is_in_play(player);
    while !is_in_play && seen.len() < MOST_TABS {
        let found = phone_faults(player, Lang::Es, TIGHT_PHONES[0]);
        if seen.contains(&words(player)) {
            break;
        }
        seen.push(words(player));
        // `judge` has seen a screen's first tab, but not that of a game's page.
        if seen.len() > 1 || player.shell.screen() == "game-page" {
            faults.extend(found);
            for (lang, phone) in [(Lang::Es, 1), (Lang::En, 1), (Lang::En, 0)] {
                faults.extend(phone_faults(player, lang, TIGHT_PHONES[phone]));
            }
        }
        let bumper = Binding::Key(Key::PageDown);
        [Input::Press(bumper), Input::Release(bumper)]
            .into_iter()
            .for_each(|it| player.shell.push(it));
        (0..2).for_each(|_| player.frame(LONGEST_FRAME));
    }
    faults
}

fn is_in_play(player: &mut Player) -> bool {
    let is_in_play = player.shell.playing().is_some_and(|playing| !playing.session.in_menu());
    is_in_play && !player.picture().is_paused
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

/// A menu must have a focus that arrows can take to every widget.
fn focus_faults(player: &mut Player) -> Vec<String> {
    let mut faults = Vec::new();
    if is_in_play(player) || player.shell.screen() == "rebind" || player.shell.has_own_menus() {
        return faults;
    }
    for pixels in [[1280, 720], PHONES[0], PHONES[1]] {
        show(player, Lang::En, pixels, 100, TouchControls::Auto);
        player.wait(0.2);
        let unreached = widgets_out_of_reach(player);
        faults.extend(unreached.iter().map(|rect| format!("{pixels:?}: arrows miss {rect:?}")));
    }
    faults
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
