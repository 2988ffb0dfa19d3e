use egui::vec2;
use sangre::sim::{Body, Deal, Ending, Event, Phase, Refusal, Scene};
use shared::host::Request;

use crate::rig::Rig;

fn at_the_plan(sets: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::title(sets);
    rig.wait(2.0);
    rig.click("Expedición");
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
    rig.wait(0.3);
    rig
}

#[test]
fn the_premise_is_told_and_then_the_plan_is_the_players() {
    let mut rig = at_the_plan(&[]);
    rig.click("Ella");
    // The portraits have no words: the second one is found by what choosing it shows.
    let row = rig.find("Él").y;
    for x in (20..400).step_by(20) {
        if !rig.sees("Campesina") {
            rig.click_at(egui::pos2(x as f32, row));
        }
    }
    rig.click("Minero");
    rig.click("Bajar");
    let (stats, plan) = (rig.game.stats(), &rig.expedition().plan);
    assert_eq!((stats.class.as_str(), stats.spec.as_str()), ("campesino", "minero"));
    assert_eq!((plan.heroes[0].body, plan.danger), (Body::Woman, 1));
}

#[test]
fn a_locked_danger_says_how_to_open_it_and_is_refused() {
    let mut rig = at_the_plan(&[]);
    rig.click("3");
    assert!(rig.sees("Gana aquí en peligro 2"));
    rig.click("Bajar");
    assert_eq!(rig.game.phase(), Phase::Title);
    assert!(rig.events.contains(&Event::Refused { seat: 0, why: Refusal::Locked }));
}

#[test]
fn back_goes_one_step_and_from_the_title_leaves() {
    let mut rig = at_the_plan(&[]);
    assert!(rig.hud.back(&rig.game));
    rig.wait(0.1);
    assert!(rig.sees("La historia") && rig.events.is_empty());
    assert!(rig.hud.back(&rig.game));
    rig.wait(0.1);
    assert_eq!(rig.events, [Event::Request(Request::Leave)]);

    let mut rig = Rig::playing(&[]);
    assert!(!rig.hud.in_menu(&rig.game) && !rig.hud.back(&rig.game), "in play it pauses");
}

#[test]
fn a_card_is_taken_by_its_digit_but_not_by_a_press_meant_for_the_fight() {
    let digit = || {
        let (key, modifiers) = (egui::Key::Num2, egui::Modifiers::NONE);
        vec![egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]
    };
    let mut rig = Rig::playing(&[]);
    rig.game.stage_scene(Scene::Cards);
    let second = rig.me().choice.as_ref().unwrap().cards[1];
    rig.frame(digit());
    rig.wait(0.4);
    assert!(rig.me().choice.is_some());
    rig.frame(digit());
    rig.wait(0.1);
    assert!(rig.events.contains(&Event::Took { seat: 0, card: second }));
}

#[test]
fn the_forge_announces_the_rest_and_its_buttons_deal() {
    let mut rig = Rig::at(Scene::Forge);
    assert!(rig.sees("+35 % al descansar"));
    rig.click_at(rig.find("Yunque") + vec2(0.0, 22.0));
    rig.click("Curarse");
    rig.click("Renovar");
    rig.click("Bajar");
    let deals = rig.events.iter().filter_map(|event| match event {
        Event::Dealt { deal, .. } => Some(*deal),
        _ => None,
    });
    assert_eq!(deals.collect::<Vec<_>>(), [Deal::Anvil(0), Deal::Heal, Deal::Renew, Deal::Ready]);
    assert_eq!(rig.expedition().stage.number, 2);
}

#[test]
fn selling_takes_two_presses() {
    let mut rig = Rig::at(Scene::Forge);
    let (object, held) = (rig.find("Vender") + vec2(-122.0, 40.0), rig.me().perks.len());
    rig.click_at(object);
    assert!(rig.sees("Pulsa otra vez") && rig.me().perks.len() == held);
    rig.click_at(object);
    assert_eq!(rig.me().perks.len(), held - 1);
}

#[test]
fn the_pause_page_shows_the_build_and_abandons_after_asking() {
    let mut rig = Rig::playing(&[]);
    rig.paused = true;
    rig.wait(0.1);
    assert!(rig.sees("Vida: "));
    for (tab, text) in
        [("Armas", "Espada larga"), ("Objetos", "Aún no llevas"), ("Recetas", "Espada larga")]
    {
        rig.click(tab);
        assert!(rig.sees(text), "{tab} lacks {text}");
    }
    rig.click("Abandonar");
    assert!(rig.paused);
    rig.click("¿Seguro?");
    rig.wait(0.5);
    assert!(rig.events.contains(&Event::Ended(Ending::Abandoned)));
    assert!(rig.sees("Expedición abandonada"));
}

#[test]
fn results_show_the_summary_and_the_reward_and_lead_on() {
    for (scene, heading) in [(Scene::Won, "La noche retrocede"), (Scene::Lost, "Has caído")] {
        let mut rig = Rig::at(scene);
        let ash = rig.expedition().results.as_ref().unwrap().ash;
        assert!(rig.sees(heading) && rig.sees(&format!("+{ash}")));
        assert!(rig.sees(&rig.me().tally.walls.to_string()));
        rig.click("Al campamento");
        assert_eq!(rig.game.phase(), Phase::Title);
    }
    let mut rig = Rig::at(Scene::Lost);
    rig.click("Otra vez");
    assert_eq!(rig.game.phase(), Phase::Stage);
}

#[test]
fn arrows_choose_the_biome_and_a_closed_one_names_what_opens_it() {
    let mut rig = at_the_plan(&[]);
    let next = egui::pos2(920.0, rig.find("El Cementerio").y);
    rig.click_at(next);
    rig.click_at(next);
    assert!(rig.sees("Las Minas") && rig.sees("Gana antes en: El Cementerio"));
    rig.click_at(next - vec2(312.0, 0.0));
    rig.click("Bajar");
    assert_eq!(rig.game.data().biomes[rig.expedition().plan.biome].id, "catacumbas");
}

#[test]
fn mutators_are_offered_from_danger_three_and_dropped_below_it() {
    for (danger, kept) in [("3", 1), ("2", 0)] {
        let mut rig = at_the_plan(&[("unlock", "all")]);
        assert!(!rig.sees("Mutadores"));
        rig.click("3");
        rig.click("Mutadores (0)");
        rig.wait(0.3);
        rig.click_at(rig.find("Mutadores") + vec2(40.0, 70.0));
        rig.click("Volver");
        rig.wait(0.3);
        rig.click(danger);
        rig.click("Bajar");
        assert_eq!(rig.expedition().plan.mutators.len(), kept);
    }
}
