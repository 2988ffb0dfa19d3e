use egui::{Key, vec2};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{
    data::{Mode, Rarity, Sigil},
    meta::Progress,
    state::{BodyType, Event, Phase, Refusal, Seat},
};

fn beginner(screen: Screen) -> Rig {
    Rig::with(Progress { tutored: true, ..Progress::default() }, Some(screen))
}

#[test]
fn the_plan_is_the_players() {
    let mut rig = Rig::sample(Screen::Plan, |_| ());
    rig.click("Ella");
    rig.choose("Cava como nadie");
    rig.click("Minero");
    rig.click("Continuar");
    rig.choose("Nichos, cadenas");
    rig.click("2");
    rig.click("Bajar");
    let (stats, plan) = (rig.game.stats(), &rig.expedition().plan);
    assert_eq!((stats.class.as_str(), stats.spec.as_str()), ("campesino", "minero"));
    assert_eq!((plan.heroes[0].body, plan.danger), (BodyType::Woman, 2));
    assert_eq!(rig.game.data().biomes[plan.biome].id, "catacumbas");
}

#[test]
fn what_is_locked_says_how_to_open_it_and_is_refused() {
    for (screen, lock) in [
        (Screen::Plan, "Se abre con maestría 1 de esta clase"),
        (Screen::Plan, "para abrir esta clase (0/600)"),
        (Screen::Descent, "Gana antes aquí en peligro 2"),
        (Screen::Descent, "Gana antes en: El Cementerio"),
        (Screen::Descent, "Gana una expedición para abrir este modo"),
    ] {
        let mut rig = beginner(screen);
        rig.choose(lock);
        rig.click("Expedición");
        assert!(rig.sees(lock));
        rig.click("Bajar");
        assert_eq!(rig.game.phase(), Phase::Title);
        assert!(
            rig.events.contains(&Event::Refused { seat: Seat::FIRST, why: Refusal::Locked }),
            "{lock}"
        );
    }
}

#[test]
fn mastery_is_shown_with_the_weapons_that_wait_for_it() {
    let mut rig = beginner(Screen::Plan);
    assert!(rig.sees("Maestría 0 · Sin título"));
    for waiting in
        ["Nivel 1: la especialización", "maestría 2 de la clase", "maestría 4 de la clase"]
    {
        rig.seek(waiting);
    }
}

#[test]
fn every_class_is_described_in_letters_that_can_be_read() {
    for (mut rig, least) in
        [(beginner(Screen::Plan), 15.0), (beginner(Screen::Plan).upright(), 13.0)]
    {
        for about in ["Construye torretas", "Mezclas: dos pociones"] {
            rig.seek(about);
            assert!(rig.size_of(about) >= least, "{about} is set at {}", rig.size_of(about));
        }
    }
}

#[test]
fn a_mode_is_chosen_and_endless_shows_its_record() {
    let mut rig = Rig::sample(Screen::Descent, |_| ());
    assert!(rig.sees("Modo") && rig.sees("Cinco etapas"));
    rig.seek("La Procesión");
    rig.seek("La Cría");
    rig.choose("Baja hasta caer");
    assert!(rig.sees("Infinito · Récord: etapa 11"));
    rig.click("Bajar");
    assert_eq!(rig.expedition().plan.mode, Mode::Endless);
}

#[test]
fn mutators_are_offered_from_danger_three_and_dropped_below_it() {
    for (danger, kept) in [("3", 1), ("2", 0)] {
        let mut rig = Rig::sample(Screen::Descent, |_| ());
        assert!(rig.sees("Se escogen desde el peligro 3"));
        rig.click("3");
        rig.click_at(rig.find("Mutadores") + vec2(260.0, 12.0));
        rig.click(danger);
        rig.click("Bajar");
        assert_eq!(rig.expedition().plan.mutators.len(), kept);
    }
}

#[test]
fn the_mutator_row_scrolls_sideways_and_puts_the_chosen_first() {
    let mut rig = Rig::sample(Screen::Descent, |_| ());
    rig.click("3");
    let (row, first) = (rig.find("Mutadores"), rig.seek(&rig.mutator_name(0)));
    (0..29).for_each(|_| rig.key(Key::ArrowRight));
    let last = rig.mutator_name(29);
    assert!(rig.sees(&last));
    assert_eq!(rig.find("Mutadores"), row, "the screen itself stays still");
    rig.key(Key::Enter);
    rig.drag(first, vec2(3000.0, 0.0));
    assert!(rig.seek(&last).distance(first) < 1.0);
}

#[test]
fn a_carousel_brings_what_is_pressed_to_its_middle_and_only_sideways() {
    let mut rig = Rig::sample(Screen::Descent, |_| ());
    let middle = rig.seek("Las vetas a menos de");
    let end = rig.seek("La visión astral cuesta");
    rig.key(Key::Enter);
    rig.wait(0.7);
    rig.seek("Baja hasta caer");
    assert!(end.x > middle.x + 100.0);
    assert!(rig.seek("La visión astral cuesta").distance(middle) < 1.0);
}

#[test]
fn two_sigils_and_the_pozos_equipment_are_taken_down() {
    let mut rig = Rig::sample(Screen::Descent, |progress| progress.packed.pieces.clear());
    assert!(rig.sees("Cartógrafo, Brújula de sangre"));
    rig.choose("Las vetas a menos de");
    rig.choose("Se compra en el Pozo");
    let epic = rig.game.home().pieces().into_iter().find(|piece| piece.quality == Rarity::Epic);
    let name = &rig.game.data().perks[epic.unwrap().id].id;
    rig.choose(&format!("{} +3", rig.say(&format!("perk-{name}"))));
    rig.click("Bajar");
    let sigils: Vec<_> = rig.me().build.sigils.iter().map(|held| held.kind).collect();
    assert_eq!(sigils, [Sigil::Compass, Sigil::Dowser]);
    assert_eq!(rig.me().build.gear, [epic.unwrap()]);
}

impl Rig {
    fn mutator_name(&self, place: usize) -> String {
        self.say(&format!("mutator-{}", self.game.data().mutators.rows()[place].id))
    }
}
