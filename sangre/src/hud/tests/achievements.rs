use egui::{Key, Rect, vec2};

use super::rig::Rig;
use crate::fixtures::Screen;

#[test]
fn a_plaque_shows_what_remains_under_the_sum_of_all() {
    let rig = Rig::sample(Screen::Achievements, |_| ());
    let (won, level) = (rig.game.home().achievements().done, rig.game.home().piece_level());
    assert!(
        rig.sees(&format!("{won} / 41")) && rig.sees(&format!("Equipo del Pozo: nivel {level}"))
    );
    assert!(rig.sees("Iconoclasta") && rig.sees("16 / 20"));
}

#[test]
fn only_a_plaque_not_yet_won_has_a_padlock_on_its_medal() {
    let rig = Rig::sample(Screen::Achievements, |_| ());
    let pictures_beside = |name| {
        let medal = Rect::from_min_size(rig.corner_of(name) - vec2(72.0, 6.0), vec2(72.0, 90.0));
        rig.pictures_over(1.0).into_iter().filter(|&at| medal.contains(at)).count()
    };
    assert_eq!(pictures_beside("Iconoclasta"), pictures_beside("Mil tumbas") + 1);
}

#[test]
fn the_arrows_lead_through_every_plaque() {
    let mut rig = Rig::sample(Screen::Achievements, |_| ()).upright();
    rig.focus_on("La primera campanada");
    let ids = rig.game.data().home.achievements.names();
    for id in &ids {
        rig.wait(0.1);
        assert!(rig.sees(&rig.say(&format!("achievement-{id}"))), "{id} never came into view");
        rig.key(Key::ArrowDown);
    }
    assert!(!rig.sees("La primera campanada"));
}

#[test]
fn a_finger_drags_the_list_and_it_comes_to_rest_on_a_row() {
    let mut rig = Rig::sample(Screen::Achievements, |_| ()).upright();
    let (first, third) = (rig.find("La primera campanada"), rig.find("Vida de topo"));
    rig.drag(third, vec2(0.0, (first.y - third.y) * 0.9));
    assert!(!rig.sees("La primera campanada"));
    assert!((rig.find("Vida de topo").y - first.y).abs() < 2.0);
}

#[test]
fn relics_show_their_milestones_and_figures_a_lifetime() {
    let mut rig = Rig::sample(Screen::Achievements, |_| ());
    rig.click("Reliquias");
    for _ in 0..9 {
        if !rig.sees("de un solo golpe") {
            rig.wheel(rig.screen.center(), 1);
        }
    }
    assert!(rig.sees("1\u{a0}104 / 1\u{a0}337"));
    rig.click("Cifras");
    for text in ["Oro gastado", "9\u{a0}310", "Proyectiles disparados", "88\u{a0}260"] {
        assert!(rig.sees(text), "no {text}");
    }
}
