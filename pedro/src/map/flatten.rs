//! Resolves groups, offsets, chunks, tilesets and templates.

use std::{collections::BTreeMap, sync::Arc};

use glam::{DVec2, IVec2, Vec2, dvec2, ivec2};

use super::{
    Faults, MOST_TILES,
    art::{self, Palette},
    cells,
    document::{self, Data, Document, Layer, LayerKind, Map, Template, Tile},
    files::Fetch,
    plan::{Object, Plan, Properties, Shelf, TileLayer},
};
use crate::sim::Rect;

/// Past this, `f32` is too coarse to move a body smoothly.
const LONGEST_SIDE: i32 = 16_384;
/// Empty cells count too, over all layers, so that a small file cannot unpack for long.
const MOST_CELLS: u64 = 16 * MOST_TILES;

pub fn read(name: &str, fetch: &mut Fetch, faults: &mut Faults) -> Result<Plan, String> {
    let map = Map::parse(&fetch(name)?)?;
    match map.orientation.as_str() {
        "orthogonal" => {}
        "" => return Err("it is not a Tiled map: it has no orientation".to_owned()),
        other => return Err(format!("{other} maps cannot be played; make it orthogonal")),
    }
    if map.tilewidth == 0 || map.tileheight == 0 {
        return Err("its tiles have no size; set one in the map's properties".to_owned());
    }
    if !map.infinite {
        check_size(map.width.into(), map.height.into())?;
    }
    let palette = Palette::load(&map, fetch, faults);
    let properties = Properties::default().with(&map.properties);
    let mut reader = Reader {
        plan: Plan { palette, properties, ..Plan::default() },
        cell: dvec2(map.tilewidth.into(), map.tileheight.into()),
        is_infinite: map.infinite,
        counts: Counts::default(),
        templates: BTreeMap::new(),
        fetch,
        faults,
    };
    reader.layers(&map.layers, &Shelf { is_visible: true, ..Shelf::default() }, DVec2::ZERO)?;
    let mut plan = reader.plan;
    plan.size = ivec2(map.width as i32, map.height as i32);
    if map.infinite {
        crop(&mut plan)?;
    }
    Ok(plan)
}

fn check_size(width: i64, height: i64) -> Result<(), String> {
    if width.saturating_mul(height) > MOST_TILES as i64 {
        Err(format!("{width}×{height} is past 4 million tiles; make it smaller"))
    } else if width.max(height) > LONGEST_SIDE.into() {
        Err(format!("{width}×{height} is past {LONGEST_SIDE} tiles a side; make it shorter"))
    } else {
        Ok(())
    }
}

/// Gives an infinite map the size of its tiles, and moves their corner to the origin.
fn crop(plan: &mut Plan) -> Result<(), String> {
    let cells = || plan.layers.iter().flat_map(|layer| &layer.tiles).map(|tile| tile.0);
    let min = cells().reduce(IVec2::min).unwrap_or_default();
    let max = cells().reduce(IVec2::max).unwrap_or_default();
    // Open sky above the highest tile and round a map with no outer walls stays playable.
    let feet = plan.objects.iter().filter(|it| it.class == "start").map(|it| it.foot().y - 8.0);
    let top = feet.fold(min.y, |top, y| top.min(y.max(min.y as f32 - 64.0) as i32));
    let min = min.with_y(top);
    let size = max.as_i64vec2() - min.as_i64vec2() + 1;
    check_size(size.x, size.y)?;
    plan.size = size.as_ivec2();
    for (cell, _) in plan.layers.iter_mut().flat_map(|layer| &mut layer.tiles) {
        *cell -= min;
    }
    for object in &mut plan.objects {
        object.area = object.area.shifted(-min.as_vec2());
    }
    Ok(())
}

#[derive(Default)]
struct Counts {
    layers: usize,
    cells: u64,
    tiles: u64,
}

struct Reader<'a, 'f> {
    plan: Plan,
    /// In pixels.
    cell: DVec2,
    is_infinite: bool,
    counts: Counts,
    /// By path, each with the tile that it shows.
    templates: BTreeMap<String, (document::Object, Option<Tile>)>,
    fetch: &'a mut Fetch<'f>,
    faults: &'a mut Faults,
}

impl Reader<'_, '_> {
    fn layers(&mut self, layers: &[Layer], parent: &Shelf, offset: DVec2) -> Result<(), String> {
        for layer in layers {
            let offset = offset + dvec2(layer.offsetx, layer.offsety);
            self.counts.layers += 1;
            let mut shelf = Shelf {
                number: self.counts.layers,
                name: layer.name.trim().to_owned(),
                groups: parent.groups.clone(),
                is_visible: parent.is_visible && layer.visible != Some(false),
                properties: Properties::default().with(&layer.properties),
            };
            match layer.kind {
                LayerKind::Group => {
                    shelf.groups.push(shelf.name.to_lowercase());
                    self.layers(&layer.layers, &shelf, offset)?;
                }
                LayerKind::TileLayer => {
                    let tiles = self.tiles(layer, offset);
                    let tiles = tiles.map_err(|why| format!("layer '{}': {why}", layer.name))?;
                    self.plan.layers.push(TileLayer { shelf: Arc::new(shelf), tiles });
                }
                LayerKind::ObjectGroup => {
                    let shelf = Arc::new(shelf);
                    for object in &layer.objects {
                        let object = self.object(object, &shelf, offset);
                        self.plan.objects.push(object);
                    }
                }
                LayerKind::ImageLayer if layer.image.is_empty() => {}
                LayerKind::ImageLayer => self.faults.warnings.push(format!(
                    "layer '{}': image layers are not drawn; make the picture a tileset",
                    layer.name
                )),
            }
        }
        Ok(())
    }

    fn tiles(&mut self, layer: &Layer, offset: DVec2) -> Result<Vec<(IVec2, u32)>, String> {
        let shift = (offset / self.cell).round().as_ivec2();
        let whole = layer.data.iter().filter(|_| !self.is_infinite);
        let whole = whole.map(|data| (IVec2::ZERO, layer.width, layer.height, data));
        let chunks =
            layer.chunks.iter().map(|it| (ivec2(it.x, it.y), it.width, it.height, &it.data));
        let blocks: Vec<(IVec2, u32, u32, &Data)> = whole.chain(chunks).collect();
        let mut tiles = Vec::new();
        for (corner, width, height, data) in blocks {
            check_size(width.into(), height.into())?;
            self.counts.cells += u64::from(width * height);
            let corner = corner.saturating_add(shift);
            if corner.as_i64vec2().abs().max_element() > 1 << 20 {
                return Err("it lies too far from the origin; move it nearer".to_owned());
            }
            let before = tiles.len();
            let numbers = cells::decode(data, &layer.compression, width, height)?;
            let filled = (0..).zip(numbers.iter()).filter(|(_, gid)| art::number(**gid) != 0);
            let cell = |index: u32| corner + ivec2((index % width) as i32, (index / width) as i32);
            tiles.extend(filled.map(|(index, &gid)| (cell(index), gid)));
            self.counts.tiles += (tiles.len() - before) as u64;
            if self.counts.tiles > MOST_TILES || self.counts.cells > MOST_CELLS {
                return Err("it takes the map past 4 million tiles; make it smaller".to_owned());
            }
        }
        Ok(tiles)
    }

    fn object(&mut self, own: &document::Object, shelf: &Arc<Shelf>, offset: DVec2) -> Object {
        let (base, base_tile) = self.template(own);
        let tile = own.gid.and_then(|gid| self.plan.palette.tile(gid).cloned());
        let tile = tile.or(base_tile).unwrap_or_default();
        let first = |names: &[&String]| {
            names.iter().map(|name| name.trim()).find(|name| !name.is_empty()).unwrap_or("").into()
        };
        let class: String = first(&[&own.class, &own.kind, &base.class, &base.kind, &tile.class]);
        let size = [own.width.or(base.width), own.height.or(base.height)];
        let mut size = DVec2::from(size.map(Option::unwrap_or_default));
        // A tile object stands on its position; any other hangs from it.
        if own.gid.or(base.gid).is_some() {
            size.y = -size.y;
        }
        let quarter_turns = (own.rotation.or(base.rotation).unwrap_or(0.0) / 90.0).round();
        let size = (0..quarter_turns.rem_euclid(4.0) as u8).fold(size, |size, _| size.perp());
        let corner = dvec2(as_in_xml(own.x), as_in_xml(own.y)) + offset;
        let properties = Properties::default().with(&tile.properties).with(&base.properties);
        Object {
            shelf: shelf.clone(),
            id: own.id,
            name: first(&[&own.name, &base.name]),
            class: class.to_lowercase(),
            area: Rect::between(self.in_cells(corner), self.in_cells(corner + size.map(as_in_xml))),
            gid: own.gid,
            text: own.text.clone().or(base.text).map(|text| text.text),
            properties: properties.with(&own.properties),
        }
    }

    fn in_cells(&self, pixels: DVec2) -> Vec2 {
        let far = f64::from(1 << 21);
        let cells = (pixels / self.cell).map(|n| if n.is_nan() { far } else { n.clamp(-far, far) });
        ((cells * 32.0).round() / 32.0).as_vec2()
    }

    fn template(&mut self, object: &document::Object) -> (document::Object, Option<Tile>) {
        let Some(path) = &object.template else { return Default::default() };
        if !self.templates.contains_key(path) {
            let loaded = (self.fetch)(path).and_then(|bytes| Template::parse(&bytes));
            let template = loaded.unwrap_or_else(|why| {
                self.faults.errors.push(format!(
                    "object {}: its template '{path}' cannot be read ({why}); put it back, or \
                     detach the object from it",
                    object.id
                ));
                Template::default()
            });
            let tile = art::tile_of_template(&template, path, self.fetch);
            self.templates.insert(path.clone(), (template.object, tile));
        }
        self.templates[path].clone()
    }
}

/// Tiled keeps six digits in XML and all of them in JSON. Both forms must play the same.
fn as_in_xml(pixels: f64) -> f64 {
    if pixels.fract() == 0.0 { pixels } else { format!("{pixels:.5e}").parse().unwrap_or(pixels) }
}
