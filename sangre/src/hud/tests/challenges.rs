use super::rig::Rig;
use crate::{fixtures::Screen, meta::Progress, state::Quest};

fn go_down(rig: &mut Rig, button: &str) -> Quest {
    for button in [button, "Continuar", "Bajar"] {
        rig.open(button);
    }
    rig.expedition().plan.quest
}

#[test]
fn a_contract_compares_this_profile_with_the_others_and_is_accepted() {
    let mut rig = Rig::with(Progress::default(), None);
    rig.game.stage_sample();
    let mut rig = Rig::of(rig.game, Some(Screen::Challenges));
    let [best, own, worst] = ["Lechuza", "Tú", "Cuervo"].map(|name| rig.find(name).y);
    assert!(best < own && own < worst);
    assert!(rig.sees("Etapa 3") && rig.sees("150") && rig.sees("Cobrado"));
    assert_eq!(go_down(&mut rig, "Aceptar"), Quest::Contract(rig.game.contracts()[0]));
}

#[test]
fn the_contracts_change_at_a_midnight_that_passes_on_the_screen() {
    let mut rig = Rig::sample(Screen::Challenges, |_| ());
    let today = rig.game.contracts()[0];
    rig.now = today.seconds_left(0) - 60;
    rig.wait(0.1);
    assert!(rig.sees("Cambia en 0 h 1 min"));
    rig.now += 60;
    rig.wait(0.1);
    assert!(rig.game.contracts()[0] != today && !rig.sees("Etapa 3"));
}

#[test]
fn every_weapon_has_a_trial_and_a_class_trial_fixes_its_class() {
    let mut rig = Rig::sample(Screen::ChallengesTrials, |_| ());
    let weapons = rig.game.data().weapons.rows().len();
    assert!(rig.sees(&format!("Armas 1/{weapons}")) && rig.sees("Biomas 0/5"));
    rig.click("Clases 1/12");
    let class = rig.game.data().classes.find("prisionero").unwrap();
    assert_eq!(go_down(&mut rig, "Prisionero"), Quest::ClassTrial(class));
    assert_eq!(rig.me().hero.class, class);
}

#[test]
fn an_anomaly_costs_its_point() {
    let mut rig = Rig::sample(Screen::ChallengesAnomalies, |_| ());
    let anomaly = rig.game.data().anomalies.find("pies_de_plomo").unwrap();
    assert_eq!(go_down(&mut rig, "Pies de plomo"), Quest::Anomaly(anomaly));
    assert_eq!(rig.game.home().points(), 1);
}
