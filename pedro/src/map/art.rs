//! A map's tilesets, and the pictures in them.

use std::collections::BTreeMap;

use glam::{UVec2, Vec2, uvec2};

use super::{
    Faults,
    document::{Document, Map, Template, Tile, Tileset},
    files::Fetch,
    plan::Properties,
};
use crate::sim::{Grid, Rect, TileArt, TileSheet};

const FLIPS: [u32; 3] = [1 << 31, 1 << 30, 1 << 29];

/// A tile's number without its flips.
pub fn number(gid: u32) -> u32 {
    gid & 0x0fff_ffff
}

#[derive(Debug, Default)]
pub struct Palette {
    /// In the order of their first numbers, with picture paths from the map's folder.
    tilesets: Vec<Tileset>,
    /// The index in `sheets` of each picture that could be read.
    pictures: BTreeMap<String, Option<usize>>,
    pub sheets: Vec<TileSheet>,
    cell: Vec2,
}

impl Palette {
    pub fn load(map: &Map, fetch: &mut Fetch, faults: &mut Faults) -> Self {
        let cell = uvec2(map.tilewidth, map.tileheight).as_vec2();
        let mut palette = Self { cell, ..Self::default() };
        for entry in &map.tilesets {
            match resolve(entry, "", fetch) {
                Ok(tileset) => palette.add(tileset, fetch, faults),
                Err(why) => faults.errors.push(why),
            }
        }
        palette.tilesets.sort_by_key(|tileset| tileset.firstgid);
        palette
    }

    fn add(&mut self, mut tileset: Tileset, fetch: &mut Fetch, faults: &mut Faults) {
        // The game's own tiles only stand in for ink while the map is edited.
        if Properties::default().with(&tileset.properties).flag("ink") == Ok(true) {
            tileset.image.clear();
        }
        tileset.tiles.sort_by_key(|tile| tile.id);
        let paths = tileset.tiles.iter().map(|tile| &tile.image).chain([&tileset.image]);
        for path in paths.filter(|path| !path.is_empty()) {
            if self.pictures.contains_key(path) {
                continue;
            }
            let picture = fetch(path).and_then(|bytes| {
                bytes.starts_with(b"\x89PNG").then_some(bytes).ok_or("it is not a PNG".to_owned())
            });
            self.pictures.insert(path.clone(), picture.is_ok().then_some(self.sheets.len()));
            match picture {
                Ok(bytes) => self.sheets.push(TileSheet(bytes)),
                Err(why) => faults.warnings.push(format!(
                    "the image '{path}' cannot be read ({why}); plain ink tiles are drawn instead"
                )),
            }
        }
        self.tilesets.push(tileset);
    }

    fn tileset_of(&self, gid: u32) -> Option<(&Tileset, u32)> {
        let tileset = self.tilesets.iter().rfind(|tileset| tileset.firstgid <= number(gid))?;
        Some((tileset, number(gid) - tileset.firstgid))
    }

    /// What the tileset says of one tile, if anything.
    pub fn tile(&self, gid: u32) -> Option<&Tile> {
        let (tileset, id) = self.tileset_of(gid)?;
        tileset.tiles.get(tileset.tiles.binary_search_by_key(&id, |tile| tile.id).ok()?)
    }

    /// A tile of a layer. One larger than its cell grows up and to the right, as in Tiled.
    pub fn art_in_cell(&self, gid: u32, cell: Rect, grid: &Grid) -> Option<TileArt> {
        let mut art = self.art(gid, cell, grid)?;
        if let Some([_, size]) = art.source {
            let size = size.as_vec2() / self.cell * cell.size();
            art.area.min.y = cell.max.y - size.y;
            art.area.max.x = cell.min.x + size.x;
        }
        Some(art)
    }

    pub fn art(&self, gid: u32, area: Rect, grid: &Grid) -> Option<TileArt> {
        let (tileset, id) = self.tileset_of(gid)?;
        let (path, source) = match self.tile(gid).filter(|tile| !tile.image.is_empty()) {
            Some(tile) => (&tile.image, None),
            None => (&tileset.image, Some(source(tileset, id))),
        };
        let sheet = (*self.pictures.get(path)?)?;
        let flips = FLIPS.map(|flip| gid & flip != 0);
        Some(TileArt { area, sheet, source, flips, cell: grid.cell_at(area.centre()) })
    }
}

fn source(tileset: &Tileset, id: u32) -> [UVec2; 2] {
    let size = uvec2(tileset.tilewidth, tileset.tileheight);
    let columns = tileset.columns.max(1);
    let stride = size.saturating_add(UVec2::splat(tileset.spacing));
    let corner = uvec2(id % columns, id / columns).saturating_mul(stride);
    [corner.saturating_add(UVec2::splat(tileset.margin)), size]
}

/// The tile that a template shows, which may lend it a class and properties.
pub fn tile_of_template(template: &Template, path: &str, fetch: &mut Fetch) -> Option<Tile> {
    let tileset = resolve(template.tileset.as_ref()?, path, fetch).ok()?;
    let id = number(template.object.gid?).checked_sub(tileset.firstgid)?;
    tileset.tiles.into_iter().find(|tile| tile.id == id)
}

/// The tileset itself, read from its own file if the entry in `holder` only points at one.
fn resolve(entry: &Tileset, holder: &str, fetch: &mut Fetch) -> Result<Tileset, String> {
    let Some(source) = &entry.source else { return Ok(entry.clone()) };
    let path = beside(holder, source);
    let mut tileset = fetch(&path).and_then(|bytes| Tileset::parse(&bytes)).map_err(|why| {
        format!("the tileset '{path}' cannot be read ({why}); put it back, or embed it in the map")
    })?;
    tileset.firstgid = entry.firstgid;
    let images = tileset.tiles.iter_mut().map(|tile| &mut tile.image).chain([&mut tileset.image]);
    for image in images.filter(|image| !image.is_empty()) {
        *image = beside(&path, image);
    }
    Ok(tileset)
}

/// A path written in the file `holder`, as seen from the map's folder.
fn beside(holder: &str, path: &str) -> String {
    match holder.rsplit_once('/') {
        Some((folder, _)) if !std::path::Path::new(path).has_root() => format!("{folder}/{path}"),
        _ => path.to_owned(),
    }
}
