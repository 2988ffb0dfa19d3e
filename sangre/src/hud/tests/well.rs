use egui::{Key, vec2};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    data::{Mineral, Sigil},
    meta::Progress,
    state::{Event, Refusal, Seat},
};

fn rich(progress: &mut Progress) {
    progress.ash = 5000;
    progress.well.clear();
}

#[test]
fn eighteen_upgrades_stand_in_threes_over_the_merchant() {
    let rig = Rig::sample(Screen::Well, rich);
    let upgrades = rig.game.data().home.well.rows();
    let heights: Vec<_> =
        upgrades.iter().map(|it| rig.find(&rig.say(&format!("well-{}", it.id))).y).collect();
    assert_eq!(heights.len(), 18);
    assert!(heights.chunks(3).all(|three| three.iter().all(|y| (y - three[0]).abs() < 4.0)));
    assert!(heights.iter().all(|&y| y < rig.find("El mercader").y));
}

#[test]
fn an_upgrade_is_bought_wide_or_upright_and_glows_once() {
    for mut rig in [Rig::sample(Screen::Well, rich), Rig::sample(Screen::Well, rich).upright()] {
        rig.click("Corazón terco");
        assert_eq!(
            (rig.game.progress().well["corazon_terco"], rig.game.home().minerals(Mineral::Silver)),
            (1, 21)
        );
        assert!(rig.sees("1/10"));
        let glowing = rig.output.shapes.len();
        rig.wait(1.0);
        assert!(rig.output.shapes.len() < glowing);
    }
}

#[test]
fn an_upgrade_without_its_mineral_is_refused_aloud() {
    let mut rig = Rig::sample(Screen::Well, rich);
    rig.click("Paso de cometa");
    assert!(rig.events.contains(&Event::Refused { seat: Seat::FIRST, why: Refusal::NoMineral }));
    assert!(rig.keys_said().iter().any(|key| key.starts_with("refusal")));
}

#[test]
fn the_merchant_trades_two_of_the_chosen_mineral_for_one() {
    let mut rig = Rig::sample(Screen::Well, rich);
    rig.click("Cambiar");
    let stock = |rig: &Rig| {
        [Mineral::Silver, Mineral::Stardust, Mineral::Emerald]
            .map(|it| rig.game.home().minerals(it))
    };
    assert_eq!(stock(&rig), [23, 1, 29], "he first suggests the most for the least");
    rig.click_at(rig.find("Das 2") + vec2(45.0, 0.0));
    rig.click("Cambiar");
    assert_eq!(stock(&rig), [21, 2, 29]);
}

#[test]
fn a_sigil_is_bought_and_then_carried() {
    let mut rig = Rig::sample(Screen::WellSigils, rich);
    rig.click("Sangre fría");
    assert_eq!(rig.game.home().ash(), 5000 - rig.game.data().sigil(Sigil::ColdBlood).price);
    rig.click("Sangre fría");
    assert!(rig.game.home().carried().contains(&Sigil::ColdBlood));
}

#[test]
fn a_list_stays_where_it_was_scrolled_through_a_purchase_and_a_visit_elsewhere() {
    let mut rig = Rig::sample(Screen::WellSigils, rich).upright();
    assert!(!rig.sees("La última vela"));
    rig.wheel(rig.find("Cartógrafo"), 8);
    let place = rig.find("La última vela");
    rig.click("La última vela");
    assert!(rig.game.home().has_sigil(Sigil::LastCandle));
    [Key::PageDown, Key::PageUp].into_iter().for_each(|key| rig.key(key));
    assert_eq!(rig.find("La última vela"), place);
}
