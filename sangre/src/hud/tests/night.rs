use egui::Key;

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    meta::Progress,
    state::{Command, Phase, Quest},
    testing::Shortcut,
};

fn at_the_prologue() -> Rig {
    let mut rig = Rig::with(Progress { tutored: true, ..Progress::default() }, Some(Screen::Title));
    rig.open("El mapa de la Noche");
    rig.wait(0.4);
    rig
}

#[test]
fn the_prologue_is_typed_out_and_a_press_finishes_a_line_before_it_turns_it() {
    let mut rig = at_the_prologue();
    let line = rig.say("scene-constelacion-1");
    let early = rig.inked(&line);
    rig.wait(0.3);
    assert!(0 < early && early < rig.inked(&line) && rig.inked(&line) < line.len());
    rig.key(Key::Enter);
    assert_eq!(rig.inked(&line), line.len());
    rig.key(Key::Enter);
    assert!(rig.sees("Los Amantes. Esas dos"));
}

#[test]
fn a_survivor_speaks_from_the_left_and_a_medallion_from_the_right() {
    for (scene, name, is_on_the_left) in
        [(Screen::Scene1, "Otra voz", true), (Screen::Scene3, "Nath", false)]
    {
        let rig = Rig::sample(scene, |_| ());
        let (words, middle) = (rig.find(name), rig.screen.center());
        let portraits = rig.pictures_over(170.0).into_iter().filter(|at| at.y > 200.0);
        let sides: Vec<_> = portraits.map(|at| at.x < middle.x).collect();
        assert_eq!(sides, [is_on_the_left; 2], "the portrait and its glow");
        assert!(words.y > middle.y);
    }
}

#[test]
fn the_prologue_plays_once_and_can_be_replayed() {
    let mut rig = at_the_prologue();
    rig.open("Saltar");
    assert!(rig.sees("El Camposanto Viejo") && !rig.sees("La grieta"));
    rig.escape();
    rig.open("El mapa de la Noche");
    assert!(!rig.sees("Saltar"));
    rig.open("La Constelación");
    rig.wait(0.3);
    let mut presses = 0;
    while rig.sees("Saltar") {
        rig.key(Key::Enter);
        presses += 1;
        assert!(presses <= 20, "ten lines take two presses each");
    }
    assert!(rig.sees("Partir"));
}

#[test]
fn the_arrows_follow_the_road_and_only_an_open_place_can_be_entered() {
    for mut rig in
        [Rig::sample(Screen::Night, |_| ()), Rig::sample(Screen::Night, |_| ()).upright()]
    {
        assert!(rig.sees("Las Aguas Negras"), "it opens on the first place left to finish");
        [Key::ArrowRight, Key::ArrowRight, Key::Enter].into_iter().for_each(|key| rig.key(key));
        assert!(rig.sees("Puerta de la Grieta") && rig.sees("Termina antes los demás"));
        [Key::ArrowLeft, Key::Enter].into_iter().for_each(|key| rig.key(key));
        rig.wait(0.3);
        rig.click("Continuar");
        assert!(rig.sees("La Veta Madre") && !rig.sees("Modo"));
        rig.click("Bajar");
        let place = rig.game.data().home.places.find("veta_madre").unwrap();
        assert_eq!(rig.expedition().plan.quest, Quest::Place(place));
    }
}

#[test]
fn a_puerta_crossed_tells_its_scene_over_the_results_which_lead_back_to_the_map() {
    let mut rig = Rig::sample(Screen::Night, |progress| {
        progress.night.goals.retain(|goal| !goal.contains("cipreses"));
        progress.night.scenes.retain(|scene| scene != "grieta");
    });
    for button in ["Partir", "Continuar", "Bajar"] {
        rig.open(button);
    }
    rig.shortcut(Shortcut::Win);
    rig.wait(0.7);
    assert!(rig.sees("La grieta") && rig.sees("Este viento"));
    rig.open("Saltar");
    assert!(rig.sees("La noche retrocede") && rig.sees("Novedades"));
    assert!(rig.game.home().pending_story().is_none());
    rig.open("Continuar");
    assert!(rig.game.phase() == Phase::Title && rig.sees("Partir"));
    assert!(rig.game.check(&Command::Resume).is_err());
}
