//! Checks that all content has its art, so that no player meets a stand-in.

use super::{assets, looks::LOOKS, sprites::Sprite, terrain::vein_model};
use crate::{
    data::{Data, Loot},
    hud::{Medal, costume},
    state::{BodyType, SiteKind, Tile},
};

/// The models, pictures, sounds and looks that `data` calls for and the assets lack.
pub fn missing_assets(data: &Data) -> Vec<String> {
    let mut missing: Vec<_> =
        models(data).into_iter().filter(|it| assets::model(it).is_none()).collect();
    for (sheet, names) in pictures(data) {
        let sheet = assets::sheet(sheet);
        let lacks =
            |name: &String| sheet.as_ref().is_none_or(|it| it.frames(name).next().is_none());
        missing.extend(names.into_iter().filter(lacks).map(|name| format!("picture {name}")));
    }
    let bestiary = assets::BESTIARY.map(assets::sheet);
    for name in data.enemies.rows().iter().map(|kind| format!("bestia_{}", kind.look)) {
        if bestiary.iter().flatten().all(|sheet| sheet.frames(&name).next().is_none()) {
            missing.push(format!("picture {name}"));
        }
    }
    for weapon in data.weapons.rows() {
        if LOOKS.weapons.get(&weapon.look).and_then(|sound| assets::sound(sound)).is_none() {
            missing.push(format!("sound of {}", weapon.look));
        }
    }
    let biomes = data.biomes.rows().iter().filter(|biome| !LOOKS.biomes.contains_key(&biome.look));
    missing.extend(biomes.map(|biome| format!("look of {}", biome.look)));
    missing
}

fn costumes(data: &Data) -> Vec<String> {
    let bodies =
        |(class, _)| [BodyType::Man, BodyType::Woman].map(|body| costume(data, class, body));
    data.classes.iter().flat_map(bodies).collect()
}

fn weapons(data: &Data) -> Vec<String> {
    data.weapons.rows().iter().map(|weapon| format!("arma_{}", weapon.look)).collect()
}

fn loot() -> Vec<String> {
    let solid = Loot::ALL.into_iter().filter(|loot| !loot.is_soul());
    solid.map(|loot| format!("botin_{}", loot.key())).collect()
}

fn models(data: &Data) -> Vec<String> {
    let mut models = [costumes(data), weapons(data), loot()].concat();
    models.extend(data.enemies.rows().iter().map(|kind| kind.look.clone()));
    models.extend(data.allies.rows().iter().map(|kind| kind.look.clone()));
    models.extend(data.biomes.rows().iter().flat_map(|it| &it.decor).map(|it| it.look.clone()));
    models.extend(data.shots.rows().iter().map(|shot| shot.model.clone()));
    models.extend(SiteKind::ALL.map(|site| format!("sitio_{}", site.key())));
    models.extend(
        ["cadenas_del_ataud", "tumba_abierta", "riel", "riel_curva", "riel_roto", "riel_tope"]
            .map(String::from),
    );
    let veins = [Tile::Iron, Tile::Gold, Tile::Blood, Tile::Egg];
    models.extend(veins.into_iter().filter_map(vein_model).map(str::to_owned));
    for look in LOOKS.biomes.values() {
        let (walls, detail) = ([&look.soft, &look.hard, &look.border], &look.detail);
        let blocks = || walls.into_iter().flat_map(|wall| &wall.blocks);
        let lists = blocks().map(|block| &block.faces).chain(walls.map(|wall| &wall.crowns));
        let lists = lists.chain([&detail.floor, &detail.foot, &detail.hanging]);
        models.extend(lists.flat_map(|list| &list.0).map(|(model, _)| model.clone()));
        models.extend(blocks().map(|block| block.model.clone()));
        models.extend(look.tiles.iter().map(|tile| tile.model.clone()));
    }
    models
}

fn pictures(data: &Data) -> [(&'static str, Vec<String>); 6] {
    [
        ("sprites", Sprite::ALL.map(|sprite| sprite.key().to_owned()).to_vec()),
        ("medals", Medal::all().map(|(_, medal)| medal.frame.clone()).collect()),
        ("glyphs", Medal::all().map(|(_, medal)| medal.glyph.clone()).collect()),
        ("heroes", costumes(data)),
        ("weapons", weapons(data)),
        ("loot", loot()),
    ]
}
