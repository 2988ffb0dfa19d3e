use shared::host::Request;

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    data::Mode,
    meta::Progress,
    state::{Command, Event, Phase},
    testing::Scene,
};

fn new_player() -> Rig {
    let mut rig = Rig::with(Progress::default(), None);
    rig.wait(2.0);
    rig
}

#[test]
fn a_new_player_is_told_the_premise_and_then_taught() {
    let mut rig = new_player();
    assert!(!rig.sees("Pozo") && !rig.sees("Desafíos"));
    rig.open("Empezar");
    for word in [
        "Noche Eterna",
        "Valdemora",
        "Conde Sangrevil",
        "Reliquias de Sangre",
        "Campana de Extracción",
    ] {
        assert!(rig.sees(word), "the premise lacks {word}");
    }
    rig.click("Continuar");
    assert_eq!(rig.expedition().plan.mode, Mode::Tutorial);
}

#[test]
fn a_new_player_can_ask_for_the_whole_menu() {
    let mut rig = new_player();
    rig.open("Ya sé jugar");
    assert!(rig.sees("Pozo") && rig.sees("0/51"));
}

#[test]
fn the_title_leads_to_every_screen_and_back() {
    let mut rig = Rig::sample(Screen::Title, |_| ());
    assert!(rig.sees("13/51"));
    for (button, sign) in [
        ("Expedición", "Quién baja"),
        ("El mapa de la Noche", "Partir"),
        ("Pozo", "El mercader de la frontera"),
        ("Logros", "Reliquias"),
        ("Desafíos", "Contrato del día"),
        ("Refugio", "La taberna"),
        ("Jugar en grupo", "Abrir una sala"),
        ("Historia", "Valdemora"),
    ] {
        rig.open(button);
        assert!(rig.sees(sign), "{button} does not lead to {sign}");
        rig.escape();
        assert!(rig.sees("Tutorial"), "{button} does not lead back");
    }
    rig.click("Tutorial");
    assert_eq!(rig.expedition().plan.mode, Mode::Tutorial);
}

#[test]
fn back_goes_one_step_and_from_the_title_leaves() {
    let mut rig = Rig::sample(Screen::Descent, |_| ());
    rig.escape();
    assert!(rig.sees("Continuar"));
    rig.escape();
    assert!(rig.sees("Historia") && !rig.events.contains(&Event::Request(Request::Leave)));
    rig.escape();
    assert!(rig.events.contains(&Event::Request(Request::Leave)));

    let mut rig = Rig::playing(&[]);
    assert!(!rig.hud.in_menu(&rig.game) && !rig.hud.back(&rig.game), "in play it pauses");
}

#[test]
fn the_focus_comes_back_to_the_button_that_opened_a_screen() {
    let mut rig = Rig::sample(Screen::Title, |_| ());
    rig.focus_on("Desafíos");
    rig.key(egui::Key::Enter);
    rig.escape();
    rig.key(egui::Key::Enter);
    assert!(rig.sees("Contrato del día"));
}

#[test]
fn only_the_first_title_has_its_whole_entrance() {
    let mut rig = Rig::with(Progress { tutored: true, ..Progress::default() }, None);
    rig.wait(0.5);
    assert!(rig.opacity_of("Expedición") < 0.1);
    rig.wait(0.6);
    assert!(rig.opacity_of("Expedición") > 0.9 && rig.opacity_of("Salir") < 0.1);
    rig.wait(1.0);
    rig.open("Pozo");
    rig.escape();
    assert!(rig.opacity_of("Salir") > 0.9);
}

#[test]
fn an_expedition_saved_from_the_pause_page_is_resumed_from_the_title() {
    let mut rig = Rig::at(Scene::Forge);
    rig.open("Bajar");
    let (level, weapons) = (rig.expedition().xp.level, rig.me().build.weapons.len());
    rig.paused = true;
    rig.wait(0.1);
    rig.open("Guardar y salir");
    assert_eq!(rig.game.phase(), Phase::Title);

    let mut rig = Rig::with(rig.game.progress().clone(), Some(Screen::Title));
    assert!(rig.game.check(&Command::Resume).is_ok());
    rig.open("Seguir: etapa 2");
    assert_eq!(rig.expedition().stage.number, 2);
    assert_eq!((rig.expedition().xp.level, rig.me().build.weapons.len()), (level, weapons));
}
