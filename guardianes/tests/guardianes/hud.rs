use egui::{Pos2, RawInput, Rect, Vec2, vec2};
use guardianes::{
    camera::Camera,
    controls::Action,
    data::{Evolution, Kind, NightNumber, Upgrade},
    fixtures::Screen,
    game::{Game, Page, Setup},
    hud::show_upgrades,
    rules::{Card, Command, Event, Input, Mode, Phase, Prize, Who},
};
use shared::{
    host::{Entry, Press, ScreenButton, Skill},
    input::{Binding, Device, Key},
    locale::{Lang, Texts},
};

use super::{
    at_screen, bot, data,
    host::{Painted, Rig, SIZES, WIDE},
    night, quick, start,
};

#[test]
fn the_hud_has_the_design_s_words_in_their_corners() {
    let painted = Rig::of(quick(Mode::Story, 1)).wait(0.5);
    let third = |text| (painted.find(text).to_vec2() / WIDE * 3.0).floor();
    let (top_left, top, top_right) = (vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(2.0, 0.0));
    assert_eq!(third("GUARDIANES DE LA NOCHE"), top_left);
    assert_eq!(third("Protege a la chica durante 5 oleadas"), top_left);
    assert_eq!(third("¡Oleada 1! Protege a la chica"), top);
    assert_eq!(["Oleada: 1/5", "Aliens: 4", "Vida: 100"].map(third), [top_right; 3]);
    assert_eq!(
        third("WASD / flechas para moverte · Espacio o DISPARAR para atacar"),
        vec2(0.0, 2.0)
    );
    assert_eq!(third("DISPARAR"), vec2(2.0, 2.0));
    let fire =
        painted.buttons.iter().find(|it| it.press == Press::Action(Action::Fire.into())).unwrap();
    assert!(painted.find("DISPARAR").distance(fire.centre.into()) < 1.0);
}

#[test]
fn the_hint_shows_rebound_keys() {
    let mut rig = Rig::of(quick(Mode::Story, 1));
    for (action, key) in [(Action::Forward, Key::KeyI), (Action::Fire, Key::KeyX)] {
        rig.host.bindings.rebind(action.into(), 0, Binding::Key(key));
    }
    rig.wait(0.1).find("IASD para moverte · X o DISPARAR para atacar");
}

#[test]
fn messages_follow_the_waves_to_victory_and_a_fresh_match() {
    let mut rig = Rig::of(quick(Mode::Story, 1));
    let painted = rig.play_until(Event::WaveCleared(1), 0.5);
    painted.assert_has(&["Oleada superada. Próxima: 2", "Aliens: 0"]);
    let painted = rig.play_until(Event::WaveBegan(2), 0.5);
    painted.assert_has(&["Oleada 2: ¡llegan los aliens!", "Oleada: 2/5", "Aliens: 6"]);
    let painted = rig.play_until(Event::Won, 3.0);
    painted.assert_has(&[
        "¡Victoria!",
        "Sobrevivieron a las cinco oleadas.",
        "Aliens derrotados: 40",
    ]);
    rig.click("JUGAR DE NUEVO");
    rig.wait(0.5).find("¡Oleada 1! Protege a la chica");
}

#[test]
fn defeat_names_the_wave_and_the_kills() {
    let mut rig = Rig::of(quick(Mode::Story, 1));
    rig.play_until(Event::WaveBegan(3), 9.0).find(&format!("Vida: {}", rig.game.night().life));
    let painted = rig.wait(20.0);
    painted.assert_has(&["La chica fue alcanzada", "Oleada alcanzada: 3", "Aliens derrotados: 10"]);
    rig.click("JUGAR DE NUEVO");
    assert_eq!((rig.game.night().wave, rig.game.night().life), (1, 100));
}

#[test]
fn a_night_given_up_among_spitters_says_so_and_how_to_reach_them() {
    let (mut rig, mut player) = (Rig::of(quick(night(1), 1)), bot(Skill::Good));
    let only_spitters_are_left = |_| {
        rig.step(player(&rig.game));
        let enemies = &rig.game.night().enemies;
        !enemies.is_empty() && enemies.iter().all(|enemy| enemy.kind == Kind::Spitter)
    };
    assert!((0..30_000).any(only_spitters_are_left));
    rig.step(Command::GiveUp.into());
    let advice = "¡Escupidor! Acércate hasta tenerlo en tu aro";
    rig.wait(2.0).assert_has(&["Noche abandonada", advice]);
}

#[test]
fn a_card_cannot_be_picked_by_a_press_meant_for_the_revolver() {
    let mut rig = Rig::of(quick(Mode::Endless, 1));
    rig.play_until(Event::CardsDealt, 0.2);
    let Phase::Choosing(hands) = rig.game.night().phase.clone() else { panic!("no cards") };
    let cards = hands.of(Who::First);
    let Card::Upgrade(first) = cards[0] else { panic!("no upgrade") };
    let name = rig.host.texts.get(&format!("upgrade-{}", first.key()));
    for _ in 0..6 {
        rig.click(&name);
        rig.wait(0.3);
        assert!(matches!(rig.game.night().phase, Phase::Choosing(_)));
    }
    rig.wait(0.4);
    rig.click(&name);
    assert_eq!(rig.game.night().wave, 2);
}

#[test]
fn back_goes_from_an_ending_to_the_title_and_from_there_to_the_room() {
    let mut rig = Rig::of(at_screen(Screen::Victory));
    assert!(rig.hud.back(&rig.game));
    rig.step(Input::default());
    assert!(rig.game.at_title() && rig.hud.back(&rig.game));
    assert_eq!(rig.hud.take_command(Who::First), Some(Command::Leave));
    assert!(!Rig::of(at_screen(Screen::Cards)).hud.back(&at_screen(Screen::Cards)));
}

#[test]
fn an_arrow_points_to_each_enemy_out_of_view() {
    let mut rig = Rig::of(start(&Setup { first_wave: 5, ..Setup::quick(Mode::Story, 1) }));
    let painted = rig.wait(0.1);
    let lens = Camera::new(&rig.game).lens(1.0, 0.0, WIDE.x / WIDE.y);
    let seen = |at| {
        lens.project(guardianes::camera::lift(at, 0.6))
            .is_some_and(|it| it.abs().max_element() <= 1.0)
    };
    let night = rig.game.night();
    let unseen = night.enemies.iter().filter(|enemy| !seen(enemy.at));
    // The camera looks along +Z, so the screen's right is -X and its bottom -Z.
    let ways: Vec<_> =
        unseen.map(|it| (night.cowboys[0].at - it.at).normalize().to_array().into()).collect();
    let is_among = |way: &Vec2, others: &[Vec2]| others.iter().any(|other| other.dot(*way) > 0.99);
    assert!(ways.len() > 2 && ways.iter().all(|way| is_among(way, &painted.arrows)));
    assert!(painted.arrows.iter().all(|arrow| is_among(arrow, &ways)));
}

#[track_caller]
fn assert_apart(rects: &[Rect], size: Vec2) {
    for (index, rect) in rects.iter().enumerate() {
        assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{rect} leaves {size}");
        let other =
            rects[..index].iter().find(|other| other.shrink(1.0).intersects(rect.shrink(1.0)));
        assert_eq!(other, None, "overlaps {rect} at {size}");
    }
}

#[test]
fn at_its_fullest_no_panel_button_or_text_overlaps_another_or_is_cut_off() {
    for (size, lang) in SIZES.into_iter().flat_map(|size| Lang::ALL.map(|lang| (size, lang))) {
        for (mode, first_wave, counts) in [(Mode::Endless, 25, 7), (night(9), 1, 6)] {
            let mut rig = Rig::of(start(&Setup { first_wave, ..Setup::quick(mode, 1) }));
            (rig.size, rig.host.texts) = (size, Texts::new(&guardianes::LOCALES, lang));
            let painted = rig.wait(2.0);
            assert_eq!(painted.panels.len(), counts);
            assert!(mode.is_endless() || painted.buttons.len() == 4);
            let drawn = |it: &ScreenButton| {
                Rect::from_center_size(it.centre.into(), Vec2::splat(it.radius * 1.42))
            };
            let mut rects = painted.panels;
            rects.extend(painted.buttons.iter().map(drawn));
            assert_apart(&rects, size);
            assert_apart(&painted.texts.iter().map(|text| text.1).collect::<Vec<_>>(), size);
            assert_eq!(rig.host.texts.misses(), [""; 0]);
        }
    }
}

/// Games that wait for a choice, which between them offer every card.
fn every_offer() -> Vec<Game> {
    let (mut unseen, mut offers) = (Prize::ALL.map(Card::Prize).to_vec(), Vec::new());
    unseen.extend(Upgrade::ALL.map(Card::Upgrade));
    unseen.extend(Evolution::ALL.map(Card::Evolution));
    // Each wave has two aliens, so that the cards come quickly.
    let brief = data::edited("night.ron", "enemies_per_wave: 2", "enemies_per_wave: 0").unwrap();
    for seed in 0..200 {
        let mut game = Game::new(
            &Setup { first_wave: 11, ..Setup::quick(Mode::Endless, seed) },
            brief.clone(),
        )
        .unwrap();
        let mut player = bot(Skill::Good);
        while !game.night().phase.is_over() && game.night().wave < 15 {
            game.step(player(&game));
            let Phase::Choosing(hands) = &game.night().phase else { continue };
            let cards = hands.of(Who::First);
            if unseen.extract_if(.., |card| cards.contains(card)).count() > 0 {
                offers.push(game.clone());
            }
        }
        if unseen.is_empty() {
            return offers;
        }
    }
    panic!("never offered: {unseen:?}");
}

#[test]
fn every_card_s_words_stay_on_it() {
    let offers = every_offer();
    for (size, lang) in SIZES.into_iter().flat_map(|size| Lang::ALL.map(|lang| (size, lang))) {
        for game in &offers {
            let mut rig = Rig::of(game.clone());
            (rig.size, rig.host.texts) = (size, Texts::new(&guardianes::LOCALES, lang));
            let painted = rig.wait(0.0);
            assert_apart(&painted.panels, size);
            assert_apart(&painted.texts.iter().map(|text| text.1).collect::<Vec<_>>(), size);
            assert_eq!(rig.host.texts.misses(), [""; 0]);
            let top = painted.panels[0].top();
            for (text, rect) in painted.texts.iter().filter(|text| text.1.bottom() > top) {
                assert!(
                    painted.panels.iter().any(|card| card.contains_rect(*rect)),
                    "{text} at {size}"
                );
            }
        }
    }
}

#[test]
fn the_pause_page_fits_few_upgrades_or_all_of_them() {
    let sizes = [vec2(310.0, 400.0), vec2(700.0, 350.0)];
    for (first_wave, size) in [4, 60].into_iter().flat_map(|wave| sizes.map(|size| (wave, size))) {
        let rig = Rig::of(start(&Setup { first_wave, ..Setup::quick(Mode::Endless, 1) }));
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, size));
        let output = rig.ctx.run(RawInput { screen_rect, ..RawInput::default() }, |ctx| {
            egui::CentralPanel::default().show(ctx, |ui| {
                rig.host.with_frame(|frame| show_upgrades(&rig.game, frame, ui));
            });
        });
        let painted = Painted::from(output);
        let upgrades = &rig.game.night().cowboys[0].upgrades;
        let evolved = Evolution::ALL.into_iter().filter(|&it| upgrades.has(it)).count();
        assert_eq!(painted.panels.len(), upgrades.owned().count() + evolved);
        assert_apart(&painted.panels, size);
        assert_apart(&painted.texts.iter().map(|text| text.1).collect::<Vec<_>>(), size);
    }
}

fn among_the_nights() -> Rig {
    let setup = Setup { entry: Entry::Title, unlocked: false, ..Setup::quick(Mode::Story, 1) };
    let mut rig = Rig::of(start(&setup));
    rig.click("DIEZ NOCHES");
    rig.wait(0.5);
    rig
}

#[test]
fn a_click_starts_an_open_night_whose_win_leads_to_the_next() {
    let mut rig = among_the_nights();
    rig.click("2");
    rig.wait(0.1).assert_has(&["Noche 2: Estampida", "Gana antes la noche 1"]);
    rig.click("1");
    let idea = rig.host.texts.get("night-1-idea");
    rig.wait(1.0).assert_has(&["Noche 1: El corral", &idea, "Heridas: 0 (máx. 0)"]);
    rig.play_until(Event::Won, 3.0).assert_has(&["Acaba con 80 de vida o más", "Que no la toquen"]);
    rig.click("SIGUIENTE NOCHE");
    assert_eq!(rig.game.night().mode, night(2));
}

#[test]
fn a_finger_chooses_a_night_and_then_starts_it() {
    let mut rig = among_the_nights();
    rig.host.device = Device::Touch;
    for text in ["3", "EMPEZAR", "1"] {
        rig.click(text);
        assert_eq!(rig.game.page(), Some(Page::Nights));
    }
    rig.click("EMPEZAR");
    assert_eq!((rig.game.night().mode, rig.game.page()), (night(1), None));
}

#[test]
fn back_goes_from_a_night_s_ending_to_the_nights_and_then_to_the_title() {
    let mut rig = Rig::of(at_screen(Screen::Abducted));
    rig.wait(0.1).find("Se llevaron a la chica");
    for page in [Page::Nights, Page::Title] {
        assert!(rig.hud.back(&rig.game));
        rig.step(Input::default());
        assert_eq!(rig.game.page(), Some(page));
    }
}

#[test]
fn every_night_s_description_fits_its_page() {
    for (size, lang) in SIZES.into_iter().flat_map(|size| Lang::ALL.map(|lang| (size, lang))) {
        let mut rig = among_the_nights();
        (rig.size, rig.host.texts) = (size, Texts::new(&guardianes::LOCALES, lang));
        rig.host.device = Device::Touch;
        for number in NightNumber::all() {
            rig.click(&number.get().to_string());
            let painted = rig.wait(0.0);
            let idea = rig.host.texts.get(&format!("night-{}-idea", number.get()));
            let (_, rect) = painted.texts.iter().find(|text| text.0 == idea).unwrap();
            assert!(painted.panels.iter().any(|panel| panel.contains_rect(*rect)));
            assert_apart(&painted.texts.iter().map(|text| text.1).collect::<Vec<_>>(), size);
        }
    }
}

#[test]
fn a_boss_s_attack_and_an_abduction_are_told_in_words() {
    let glare = Rig::of(at_screen(Screen::Glare)).wait(0.1);
    glare.find("¡Su mirada! Escóndete tras un cubo");
    let saucer = Rig::of(at_screen(Screen::Saucer)).wait(0.1);
    saucer.find("¡Se la lleva! Ponte debajo y dispara");
}
