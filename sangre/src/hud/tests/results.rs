use egui::{Rect, vec2};

use super::rig::Rig;
use crate::fixtures::Screen;
use crate::{meta::Progress, state::Phase, testing::Scene};

fn staged(scene: Scene, sets: &[(&str, &str)]) -> Rig {
    let mut game = Rig::playing(sets).game;
    game.stage_scene(scene);
    Rig::of(game, Some(Screen::Title))
}

#[test]
fn results_show_the_summary_and_the_reward_and_lead_on() {
    for (scene, heading) in [(Scene::Won, "La noche retrocede"), (Scene::Lost, "Has caído")] {
        let mut rig = Rig::at(scene);
        let ash = rig.game.reward().unwrap().ash;
        assert!(rig.sees(heading) && rig.sees(&format!("+{ash}")));
        assert!(rig.sees(&rig.me().tally.walls.to_string()));
        assert!(rig.sees("Oro gastado") && rig.sees("Proyectiles"));
        rig.click("Al campamento");
        assert_eq!(rig.game.phase(), Phase::Title);
    }
    let mut rig = Rig::at(Scene::Lost);
    rig.click("Otra vez");
    assert_eq!(rig.game.phase(), Phase::Stage);
}

#[test]
fn each_weapon_has_its_damage_and_its_share() {
    let mut rig = Rig::at(Scene::Lost).upright();
    rig.click("Daño");
    let (first, all) = (rig.me().build.weapons[0].damage_dealt, rig.me().tally.damage_dealt);
    assert!(rig.sees("Espada larga") && rig.sees("9\u{a0}000"));
    assert!(rig.sees(&format!("{} %", (first / all * 100.0).round())));
}

#[test]
fn the_minerals_brought_home_are_counted_by_kind() {
    let rig = Rig::at(Scene::Won);
    let (minerals, title) = (rig.game.reward().unwrap().minerals, rig.find("Minerales traídos"));
    let row = rig.texts_in(Rect::from_center_size(title + vec2(0.0, 35.0), vec2(380.0, 46.0)));
    assert!(minerals.iter().any(|&amount| amount > 0));
    assert_eq!(row, minerals.map(|amount| amount.to_string()));
}

#[test]
fn everything_newly_earned_is_listed_relics_too() {
    let mut digger = Progress::default();
    digger.lifetime.walls = 2990;
    let mut game = Rig::with(digger, None).game;
    game.stage_scene(Scene::Won);
    let mut rig = Rig::of(game, Some(Screen::Won));
    let count = rig.game.reward().unwrap().news.len();
    assert!(rig.sees(&format!("Novedades: {count}")));
    let mut wanted = vec!["Clase nueva", "Bioma nuevo", "Modo nuevo", "Reliquia nueva", "Logro"];
    for _ in 0..count {
        wanted.retain(|kind| !rig.sees(kind));
        rig.wheel(rig.find("Novedades") + vec2(0.0, 60.0), 1);
    }
    assert_eq!(wanted, [""; 0]);
}

#[test]
fn an_endless_expedition_shows_the_record() {
    let rig = staged(Scene::Lost, &[("mode", "endless"), ("stage", "7"), ("unlock", "all")]);
    assert!(rig.sees("Récord: etapa 7"));
}

#[test]
fn one_piece_is_offered_to_the_pozo_at_the_forge_or_after_a_win() {
    for scene in [Scene::Forge, Scene::Won] {
        let mut rig = Rig::at(scene);
        let piece = rig.game.offerable()[0];
        rig.open("Ofrecer al Pozo");
        rig.key(egui::Key::Enter);
        rig.wait(0.4);
        assert!(rig.game.home().pieces().is_empty(), "a second press goes back");
        rig.open("Ofrecer al Pozo");
        rig.open(&rig.say(&format!("perk-{}", rig.game.data().perks[piece.id].id)));
        let kept: Vec<_> = rig.game.home().pieces().iter().map(|it| (it.id, it.quality)).collect();
        assert_eq!(kept, [(piece.id, piece.quality)]);
        assert!(!rig.sees("Ofrecer al Pozo"));
    }
    assert!(!Rig::at(Scene::Lost).sees("Ofrecer al Pozo"));
}

#[test]
fn a_group_sees_its_time_to_choose_run_out() {
    let mut rig = staged(Scene::Cards, &[("players", "2")]);
    assert!(rig.sees("En 13 s"));
    rig.wait(1.0);
    assert!(rig.sees("En 12 s"));
    assert!(!Rig::at(Scene::Cards).sees("te quedas con la primera"));
}

#[test]
fn the_forge_names_who_the_group_is_waiting_for() {
    let mut rig = staged(Scene::Forge, &[("players", "2")]);
    rig.click("Bajar");
    assert!(rig.sees("Esperando…") && rig.sees("Falta: Campesina"));
    assert_eq!(rig.game.phase(), Phase::Forge);
}

#[test]
fn an_achievement_won_in_the_camp_is_announced() {
    let mut progress = Progress { tutored: true, ash: 9000, ..Progress::default() };
    progress.minerals.insert("plata".to_owned(), 99);
    let mut rig = Rig::with(progress, Some(Screen::Well));
    (0..3).for_each(|_| rig.click("Corazón terco"));
    assert!(rig.sees("Tres deseos") && rig.sees("¡Logro conseguido!"));
    rig.wait(4.0);
    assert!(!rig.sees("Tres deseos"));
}
