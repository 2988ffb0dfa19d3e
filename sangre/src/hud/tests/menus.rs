use egui::vec2;
use shared::locale::{Lang, Texts};

use super::{play_sigils::edit, rig::Rig};
use crate::{
    state::{Card, Deal, Ending, Event, Seat},
    testing::Scene,
    text::{self, Entry},
};

#[test]
fn a_card_is_taken_by_its_digit_but_not_by_a_press_meant_for_the_fight() {
    let digit = || {
        let (key, modifiers) = (egui::Key::Num2, egui::Modifiers::NONE);
        vec![egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers }]
    };
    let mut rig = Rig::playing(&[]);
    rig.game.stage_scene(Scene::Cards);
    let second = rig.me().cards.choice.as_ref().unwrap().cards[1];
    rig.frame(digit());
    rig.wait(0.4);
    assert!(rig.me().cards.choice.is_some());
    rig.frame(digit());
    rig.wait(0.1);
    assert!(rig.events.contains(&Event::Took { seat: Seat::FIRST, card: second }));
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
fn selling_is_asked_about_whatever_the_device() {
    let mut rig = Rig::at(Scene::Forge);
    let (title, held) = (rig.find("Vender"), rig.me().build.perks.len());
    // The first object is at the left of the panel, whose width follows the screen's.
    for left in (0..12).map(|step| 10.0 * step as f32) {
        if rig.asked.is_empty() {
            rig.click_at(title + vec2(-left, 40.0));
        }
    }
    assert_eq!(rig.me().build.perks.len(), held - 1);
    assert!(rig.asked.pop().is_some_and(|question| question.text.contains("Se vende por")));
}

#[test]
fn the_pause_page_shows_the_build_and_abandons_after_asking() {
    let mut rig = Rig::playing(&[]);
    rig.paused = true;
    rig.wait(0.1);
    assert!(rig.sees("Armadura") && rig.sees("Señala un atributo"));
    for (tab, text) in
        [("Armas", "Espada larga"), ("Objetos", "Aún no llevas"), ("Recetas", "Espada larga")]
    {
        rig.click(tab);
        assert!(rig.sees(text), "{tab} lacks {text}");
    }
    rig.click("Abandonar");
    rig.wait(0.5);
    assert!(rig.asked.pop().is_some_and(|question| question.title == "¿Abandonar la expedición?"));
    assert!(rig.events.contains(&Event::Ended(Ending::Abandoned)));
    assert!(rig.sees("Expedición abandonada"));
}

#[test]
fn an_offer_that_is_cut_short_unfolds_whole_when_it_has_the_focus() {
    let mut rig = Rig::at(Scene::Forge);
    let texts = Texts::new(&crate::LOCALES, Lang::Es);
    let entry = |rig: &Rig, card| text::card(rig.expedition(), Seat::FIRST, card, &texts);
    let length =
        |card: &Card| entry(&rig, *card).lines.iter().map(|it| it.text.len()).sum::<usize>();
    let weapons = rig.game.data().weapons.iter().map(|(id, _)| Card::Weapon(id));
    let longest = weapons.max_by_key(length).unwrap();
    let Entry { title, lines, .. } = entry(&rig, longest);
    edit(&mut rig, |it| it.forge.as_mut().unwrap()[0].offers[2].card = longest);
    // A space before a unit is set as one that does not break.
    let ending = lines.last().unwrap().text.rsplit(' ').next().unwrap().to_owned();
    let whole = |rig: &Rig| {
        let (start, end) = (lines[0].text.split(' ').next().unwrap(), &ending);
        let written = rig.output.shapes.iter().filter_map(|it| match &it.shape {
            egui::Shape::Text(text) if text.galley.rect.width() < 250.0 => Some(&text.galley),
            _ => None,
        });
        written
            .filter(|it| it.text().starts_with(start) && it.text().ends_with(end))
            .any(|it| !it.elided && it.job.sections[0].format.font_id.size >= 15.0)
    };
    assert!(!whole(&rig) && rig.sees("…"));
    rig.focus_on(&title);
    assert!(whole(&rig));
}
