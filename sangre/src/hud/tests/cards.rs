//! Judging a hand of cards, and taking one only on purpose.

use egui::Key;

use super::rig::Rig;
use crate::{
    state::{Event, Reason, Seat},
    testing::Scene,
};

fn at_cards(sets: &[(&str, &str)]) -> Rig {
    let mut rig = Rig::playing(sets);
    rig.game.stage_scene(Scene::Cards);
    rig.wait(0.1);
    let first = rig.widgets()[0].id;
    rig.ctx.memory_mut(|memory| memory.request_focus(first));
    rig
}

fn has_taken(rig: &Rig) -> bool {
    rig.events.iter().any(|event| matches!(event, Event::Took { .. }))
}

#[test]
fn hammering_the_ability_takes_no_card_however_long_it_goes_on() {
    let mut rig = at_cards(&[]);
    for _ in 0..8 {
        rig.wait(0.5);
        rig.key(Key::Enter);
    }
    assert!(!has_taken(&rig));
    rig.wait(1.1);
    rig.key(Key::Enter);
    assert!(has_taken(&rig));
}

#[test]
fn a_card_that_the_player_moved_to_is_taken_at_once() {
    let mut rig = at_cards(&[]);
    rig.wait(0.4);
    let second = rig.me().cards.choice.as_ref().unwrap().cards[1];
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| rig.key(key));
    assert!(rig.events.contains(&Event::Took { seat: Seat::FIRST, card: second }));
}

#[test]
fn life_weapons_and_stats_stay_beside_the_cards_and_the_forge_with_their_help() {
    for mut rig in [at_cards(&[]), Rig::at(Scene::Forge)] {
        rig.wait(0.4);
        let life = rig.me().body.life.ceil();
        assert!(rig.sees(&format!("{life} / ")) && rig.sees("Velocidad de ataque"));
        rig.seek("Todas tus armas atacan más seguido");
        rig.seek(&rig.say("weapon-espada_larga-about"));
    }
}

#[test]
fn upright_the_stats_are_a_tap_away_and_a_card_explains_itself_without_being_taken() {
    let mut rig = at_cards(&[]).upright();
    rig.wait(0.4);
    let texts = rig.texts_in(rig.screen).len();
    rig.focus_on("?");
    rig.click("?");
    assert!(rig.texts_in(rig.screen).len() > texts && !has_taken(&rig));
    rig.click("Atributos");
    rig.seek("La vida máxima que puedes tener");
}

#[test]
fn a_tap_on_a_card_s_note_closes_it_and_takes_nothing() {
    let mut rig = at_cards(&[]).upright();
    rig.wait(0.4);
    let before = rig.texts_in(rig.screen).len();
    rig.focus_on("?");
    rig.click_at(rig.find("?") + egui::vec2(-120.0, 50.0));
    rig.wait(0.2);
    assert!(!has_taken(&rig));
    assert_eq!(rig.texts_in(rig.screen).len(), before);
}

#[test]
fn in_a_group_the_cards_leave_the_fight_in_view_and_keep_their_level() {
    let mut rig = at_cards(&[("players", "2")]);
    rig.wait(0.5);
    assert!(!rig.hud.covers_scene(&rig.game));
    assert!(rig.widgets().iter().all(|it| it.rect.top() > rig.screen.height() * 0.6));

    let expedition = rig.game.expedition.as_mut().unwrap();
    let level = expedition.xp.level;
    expedition.xp.level += 1;
    expedition.players[0].cards.owed.push_back(Reason::LevelUp);
    rig.wait(0.2);
    assert!(rig.sees(&format!("Nivel {level}")) && !rig.sees(&format!("Nivel {}", level + 1)));
}

#[test]
fn a_finger_that_rests_on_a_card_reads_it_and_a_tap_takes_it() {
    let mut rig = at_cards(&[]).upright();
    rig.device = shared::input::Device::Touch;
    rig.wait(0.4);
    let pos = rig.find("?") - egui::vec2(150.0, 0.0);
    // egui counts a sixtieth of a second for each tick, which is half its length.
    for (seconds, takes) in [(1.3, false), (0.1, true)] {
        rig.point_at(pos);
        for (pressed, seconds) in [(true, seconds), (false, 0.1)] {
            let (button, modifiers) = (egui::PointerButton::Primary, egui::Modifiers::NONE);
            rig.frame(vec![egui::Event::PointerButton { pos, button, pressed, modifiers }]);
            rig.wait(seconds);
        }
        assert_eq!(has_taken(&rig), takes, "after {seconds} s");
    }
}
