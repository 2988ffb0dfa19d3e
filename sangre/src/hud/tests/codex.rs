use shared::host::Skill;

use super::rig::Rig;
use crate::{fixtures::Screen, meta::Progress, state::Command};

#[test]
fn the_codex_holds_what_was_met_and_hides_the_rest() {
    let mut game = Rig::playing(&[]).game;
    let mut bot = game.bot(Skill::Good, 1);
    (0..30 * 25).for_each(|_| _ = game.step(&bot.input(&game)));
    game.step(&Command::Leave.into());
    let codex = &game.progress().codex;
    assert!(codex.enemies.contains("zombi") && !codex.enemies.contains("conde"));

    let mut rig = Rig::with(game.progress().clone(), Some(Screen::Codex));
    assert!(rig.sees("Zombi aldeano") && rig.sees("Vida base"));
    rig.seek("A este aún no lo has visto");
    rig.open("Recetas");
    assert!(rig.sees("Espada larga nv."));

    let mut rig = Rig::with(Progress::default(), Some(Screen::CodexWeapons));
    assert!(!rig.sees("Espada larga"));
    rig.open("Palabras");
    rig.seek("Todo golpe que recibe es crítico");
}
