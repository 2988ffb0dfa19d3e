//! Each biome's map as text, for whoever changes a layout or a set piece.

use std::sync::Arc;

use anyhow::Result;
use shared::host::Entry;

use crate::{
    data::Data,
    game::{Game, Setup},
    math::Cell,
    meta::Progress,
    state::{Map, Tile},
};

pub fn print(data: &Arc<Data>, seed: u64) -> Result<()> {
    for biome in data.biomes.names() {
        let set = |key: &str| (key == "biome").then_some(biome.as_str());
        let setup = Setup::new(seed, Entry::Play, Progress::default(), true, data, set)?;
        if let Some(expedition) = Game::new(&setup, data.clone())?.expedition() {
            println!("{biome}\n{}", drawing(&expedition.stage.map));
        }
    }
    Ok(())
}

/// In the letters of `set_pieces.ron`, where it has them.
fn drawing(map: &Map) -> String {
    let letter = |cell| match map.tile(cell) {
        Tile::Floor => ' ',
        Tile::Mud => '~',
        Tile::Prop => '+',
        Tile::Soft => '%',
        Tile::Hard | Tile::Border => '#',
        Tile::Iron => 'i',
        Tile::Gold => 'g',
        Tile::Blood => 'b',
        Tile::Egg => 'e',
        Tile::Mineral(_) => 'm',
        Tile::Column => 'o',
        Tile::Firedamp => '*',
    };
    let row = |y| (0..map.side).map(move |x| letter(Cell::new(x, y))).chain(['\n']);
    (0..map.side).flat_map(row).collect()
}
