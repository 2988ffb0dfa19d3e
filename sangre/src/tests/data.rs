//! Data files that a person has edited.

use std::sync::Arc;

use shared::{
    data::{DataError, DataFiles, DataOverrides},
    host::Entry,
};

use super::{DATA, game};
use crate::{
    data::{Data, Stat},
    game::{Game, Setup},
    math::TICKS_PER_SECOND,
    meta::Progress,
    state::Input,
};

fn edited(file: &str, old: &str, new: &str) -> Result<Arc<Data>, DataError> {
    let (_, text) = crate::DATA.iter().find(|(name, _)| *name == file).unwrap();
    assert!(text.contains(old), "{file} has no '{old}'");
    let overrides = DataOverrides([(file.to_owned(), text.replacen(old, new, 1))].into());
    Data::load(&DataFiles::new(crate::DATA).with_overrides(overrides))
}

#[test]
fn a_mistake_is_named_with_its_file_and_cause() {
    for (file, old, new, cause) in [
        ("biomes.ron", "\"zombi\"", "\"zombie\"", "cementerio: unknown id 'zombie'"),
        ("classes.ron", "\"espada_larga\"", "\"espadon\"", "monarca: unknown id 'espadon'"),
        ("enemies.ron", "id: \"zombi_gordo\"", "id: \"zombi\"", "zombi: this id is there twice"),
        ("enemies.ron", "radius: 0.3", "radius: NaN", "zombi: radius must be from"),
        ("tuning.ron", "seconds: 600.0", "seconds: 0.0", "bar.seconds must be above 0"),
        ("tuning.ron", "gold: (4, 7)", "gold: (7, 4)", "digging.gold must give the lesser first"),
        ("biomes.ron", "place: Flat", "place: Flat, solid: true", "flat decor cannot be solid"),
        ("weapons_common.ron", "Shot(Arrow)", "Shot(Arow)", "shots.ron has no shot 'Arow'"),
        (
            "mechanics.ron",
            "chain_jump: 4.0",
            "chain_jump: -1",
            "strikes.chain_jump must be above 0",
        ),
        ("mechanics.ron", "toss_look: Flask", "toss_look: Vial", "has no shot 'Vial'"),
        ("tuning.ron", "roof_stun: ", "roof_stun: -", "perils.roof_stun must be above 0"),
        ("home/refuge.ron", "heaps: (3, ", "heaps: (3, 1", "barrel.heaps must be from 1 to 10"),
        ("home/refuge.ron", "gap: ", "gap: -", "bells.bells.gap must be above 0"),
        ("sigils.ron", "(sigil: Cartographer),", "", "each sigil once"),
        ("sigils.ron", "cost: 0.7", "cost: 1", "cost must be from"),
        ("anomalies.ron", "stages: 3", "stages: 0", "un_golpe_y_adios: it needs a stage"),
        ("modes.ron", "\"madre_piedra\"", "\"madre\"", "unknown id 'madre'"),
        ("modes.ron", "side_every: 4", "side_every: 0", "each count must be from 1"),
        ("modes.ron", "%.D.%", "%...%", "the tutorial's map has no 'D'"),
        ("modes.ron", "%.D.%", "%.D%", "the tutorial's map must be square"),
        ("set_pieces.ron", "#..C..#", "#..C.#", "panteon: its rows differ in length"),
        ("set_pieces.ron", "#..C..#", "#..?..#", "panteon: '?' stands for nothing"),
        ("set_pieces.ron", "#..C..#", "#..7..#", "panteon: it has no prop 7"),
        ("biomes.ron", "\"angel\"", "\"santo\"", "parcela needs the free-standing decor 'angel'"),
        ("tuning.ron", "side: 68", "side: 9", "map.side must be from 56"),
        ("tuning.ron", "radius: 0.3", "radios: 0.3", "radios"),
    ] {
        let error = edited(file, old, new).unwrap_err();
        assert!(error.file == file && error.cause.contains(cause), "{error}");
    }
}

#[test]
fn edited_numbers_apply_to_a_running_game_and_changed_rows_are_refused() {
    let mut game = game(1, "class=campesino");
    let life = |game: &Game| game.expedition().unwrap().players[0].stats[Stat::Life];
    game.reload(edited("tuning.ron", "Add(Life, 100)", "Add(Life, 300)").unwrap()).unwrap();
    assert_eq!(life(&game), 300.0);
    let renamed = edited("upgrades.ron", "carne_dura", "carne_blanda").unwrap();
    assert_eq!(game.reload(renamed).unwrap_err().file, "upgrades.ron");
    assert_eq!(life(&game), 300.0);
}

#[test]
fn the_cementerio_has_its_own_five_enemies_and_the_golem() {
    let biome = &DATA.biomes[DATA.biomes.find("cementerio").unwrap()];
    let horde: Vec<_> =
        biome.horde.iter().map(|spawn| DATA.enemies[spawn.enemy.id()].id.as_str()).collect();
    assert_eq!(
        horde,
        ["zombi", "esqueleto", "cuervo", "zombi_gordo", "perro_huesos", "esqueleto_arquero"]
    );
    assert_eq!(DATA.enemies[biome.boss.id()].id, "golem_osarios");
}

#[test]
fn a_new_projectile_needs_only_a_row() {
    let text = |file: &str| crate::DATA.iter().find(|(name, _)| *name == file).unwrap().1;
    let shots = text("shots.ron").replace("\n]", "\n(id: Harpoon, model: \"tiro_javelin\")]");
    let weapons = text("weapons_common.ron").replace("Shot(Arrow)", "Shot(Harpoon)");
    let files = [("shots.ron".to_owned(), shots), ("weapons_common.ron".to_owned(), weapons)];
    let data = Data::load(&DataFiles::new(crate::DATA).with_overrides(DataOverrides(files.into())))
        .unwrap();
    let harpoon = data.shots.find("Harpoon").unwrap();
    let set = |key: &str| (key == "weapons").then_some("arco");
    let setup = Setup::new(1, Entry::Play, Progress::default(), true, &data, set).unwrap();
    let mut game = Game::new(&setup, data).unwrap();
    let fired = (0..60 * TICKS_PER_SECOND).any(|_| {
        game.step(&Input::default());
        game.expedition().unwrap().stage.shots.iter().any(|shot| shot.kind == harpoon)
    });
    assert!(fired);
}

/// A released file gains no required field, or players' edited folders would stop loading.
#[test]
fn the_released_tuning_and_modes_still_load() {
    let files = [
        ("tuning.ron", include_str!("samples/released_data/tuning.ron")),
        ("modes.ron", include_str!("samples/released_data/modes.ron")),
    ];
    let overrides = DataOverrides(files.map(|(name, text)| (name.into(), text.into())).into());
    Data::load(&DataFiles::new(crate::DATA).with_overrides(overrides)).unwrap();
}
