//! Resolves groups, offsets, chunks, tilesets and templates.

use std::{collections::BTreeMap, sync::Arc};

use glam::{DVec2, IVec2, Vec2, Vec4, bvec2, dvec2, ivec2, uvec2, vec2};

use super::{
    Content, Files, Layer, LayerInfo, Object, Plan, Tiles,
    budget::cost,
    cells,
    document::{self, LayerKind, RawMap, Template},
    files,
    objects::{Description, as_in_xml},
    plan::Group,
    properties::{self, Properties},
    style::{self, Style},
    tilesets::Library,
};
use crate::map::message::{Findings, Message, Place, Problem, Quote};

const MOST_TILES: u64 = 4_000_000;
/// Empty cells count too, over all layers, so that a small file cannot unpack for long.
const MOST_CELLS: u64 = 16 * MOST_TILES;
/// Past this, `f32` is too coarse to move a body smoothly.
const LONGEST_SIDE: u32 = 16_384;
const FURTHEST_CELL: i64 = 1 << 20;

/// Fails only if the map cannot be read at all. An infinite map keeps room over each object that
/// `needs_sky`.
pub fn read(
    files: &mut Files,
    findings: &mut Findings,
    needs_sky: impl Fn(&Object) -> bool,
) -> Result<Plan, Message> {
    let name = files.kept.name().to_owned();
    let map: RawMap = files.document(&name)??;
    if !map.infinite {
        check_size(map.width.into(), map.height.into())?;
    }
    let mut style = Style { warnings: &mut findings.warnings, place: None };
    let plan = Plan {
        size: ivec2(map.width as i32, map.height as i32),
        cell: uvec2(map.tilewidth, map.tileheight).as_vec2(),
        properties: Properties::from(&map.properties),
        background: style.tint("backgroundcolor", &map.backgroundcolor),
        parallax_origin: dvec2(map.parallaxoriginx, map.parallaxoriginy),
        draws_backwards: style.render_order(&map.renderorder),
        ..Plan::default()
    };
    let mut reader = Reader {
        plan,
        is_infinite: map.infinite,
        cells_seen: 0,
        tiles_seen: 0,
        library: Library::default(),
        templates: BTreeMap::new(),
        files,
        findings,
    };
    reader.plan.tiles = reader.tiles(&map.tilesets, "")?;
    let root = LayerInfo {
        name: "".into(),
        groups: Vec::new(),
        is_switched_on: true,
        properties: Properties::default(),
        tint: Vec4::ONE,
        parallax: Vec2::ONE,
    };
    reader.layers(&map.layers, &root, DVec2::ZERO)?;
    let Reader { mut plan, library, .. } = reader;
    if map.infinite {
        crop(&mut plan, needs_sky)?;
    }
    plan.images = library.images.verified(files, &mut findings.warnings);
    Ok(plan)
}

fn check_size(width: i64, height: i64) -> Result<(), Problem> {
    if width.saturating_mul(height) > MOST_TILES as i64 {
        Err(Problem::TooLarge { width, height })
    } else if width.max(height) > LONGEST_SIDE.into() {
        Err(Problem::TooLong { width, height, most: LONGEST_SIDE })
    } else {
        Ok(())
    }
}

/// Gives an infinite map the size of its tiles, and moves their corner to the origin.
fn crop(plan: &mut Plan, needs_sky: impl Fn(&Object) -> bool) -> Result<(), Problem> {
    let cells = || plan.tile_layers().flat_map(|(_, cells)| cells).map(|tile| tile.0);
    let min = cells().reduce(IVec2::min).unwrap_or_default();
    let max = cells().reduce(IVec2::max).unwrap_or_default();
    // Open sky above the highest tile and round a map with no outer walls stays playable.
    let heads = plan.objects().filter(|it| needs_sky(it)).map(|it| it.foot().y - 8.0);
    let top = heads.fold(min.y, |top, y| top.min(y.max(min.y as f32 - 64.0) as i32));
    let min = min.with_y(top);
    let size = max.as_i64vec2() - min.as_i64vec2() + 1;
    check_size(size.x, size.y)?;
    plan.size = size.as_ivec2();
    let pixels = min.as_dvec2() * plan.cell.as_dvec2();
    plan.parallax_origin -= pixels;
    for layer in &mut plan.layers {
        match &mut layer.content {
            Content::Tiles { cells, .. } => cells.iter_mut().for_each(|(cell, _)| *cell -= min),
            Content::Image { corner, .. } => *corner -= pixels,
            Content::Objects { objects, .. } => {
                for object in objects {
                    object.area = object.area.shifted(-min.as_vec2());
                    object.frame.position -= pixels;
                }
            }
        }
    }
    Ok(())
}

struct Reader<'a, 'f> {
    plan: Plan,
    is_infinite: bool,
    cells_seen: u64,
    tiles_seen: u64,
    library: Library,
    /// By path.
    templates: BTreeMap<String, Description>,
    files: &'a mut Files<'f>,
    findings: &'a mut Findings,
}

impl Reader<'_, '_> {
    fn style(&mut self, place: impl Into<Place>) -> Style<'_> {
        Style { warnings: &mut self.findings.warnings, place: Some(place.into()) }
    }

    /// `holder` is the file that lists them, or empty for the map.
    fn tiles(&mut self, entries: &[document::RawTileset], holder: &str) -> Result<Tiles, Message> {
        let mut tiles = Tiles::default();
        for entry in entries {
            let tileset = self.library.tileset(entry, holder, self.files, self.findings)?;
            tiles.0.insert(entry.firstgid, tileset);
        }
        Ok(tiles)
    }

    fn layers(
        &mut self,
        layers: &[document::RawLayer],
        parent: &LayerInfo,
        offset: DVec2,
    ) -> Result<(), Message> {
        for layer in layers {
            let offset = offset + dvec2(layer.offsetx, layer.offsety);
            let info = Arc::new(self.info(layer, parent));
            let in_layer = |problem: Problem| problem.at(&*info);
            let count = 1 + layer.objects.len() as u64;
            self.files.budget.spend(count * cost::OBJECT).map_err(in_layer)?;
            let content = match layer.kind {
                LayerKind::TileLayer => Some(self.tile_layer(layer, offset).map_err(in_layer)?),
                LayerKind::ObjectGroup => Some(self.object_layer(layer, &info, offset)?),
                LayerKind::ImageLayer => self.image_layer(layer, &info, offset)?,
                LayerKind::Group => {
                    let mut group = Arc::unwrap_or_clone(info);
                    let name = group.name.to_lowercase().into();
                    group.groups.push(Group { name, is_switched_on: group.is_switched_on });
                    self.layers(&layer.layers, &group, offset)?;
                    continue;
                }
            };
            self.plan.layers.extend(content.map(|content| Layer { info, content }));
        }
        Ok(())
    }

    fn info(&mut self, layer: &document::RawLayer, parent: &LayerInfo) -> LayerInfo {
        let name = properties::shared(layer.name.trim());
        let mut style = self.style(Place::Layer { name: (&name).into() });
        if !matches!(layer.mode.as_str(), "" | "normal") {
            style.warn(Problem::BlendMode { mode: (&layer.mode).into() });
        }
        let mut tint = style.tint("tintcolor", &layer.tintcolor).unwrap_or(Vec4::ONE);
        tint.w *= style::opacity(layer.opacity);
        let factor = |given: Option<f32>| given.filter(|it| it.is_finite()).unwrap_or(1.0);
        LayerInfo {
            name,
            groups: parent.groups.clone(),
            is_switched_on: layer.visible != Some(false),
            properties: Properties::from(&layer.properties),
            tint: parent.tint * tint,
            parallax: parent.parallax * vec2(factor(layer.parallaxx), factor(layer.parallaxy)),
        }
    }

    fn tile_layer(
        &mut self,
        layer: &document::RawLayer,
        offset: DVec2,
    ) -> Result<Content, Problem> {
        let cell_size = self.plan.cell.as_dvec2();
        let offset = offset + dvec2(layer.x, layer.y) * cell_size;
        let shift = (offset / cell_size).round();
        let whole = layer.data.iter().filter(|_| !self.is_infinite);
        let whole = whole.map(|data| (IVec2::ZERO, layer.width, layer.height, data));
        let chunks =
            layer.chunks.iter().map(|it| (ivec2(it.x, it.y), it.width, it.height, &it.data));
        let mut cells = Vec::new();
        for (corner, width, height, data) in whole.chain(chunks).collect::<Vec<_>>() {
            check_size(width.into(), height.into())?;
            let corner = corner.saturating_add(shift.as_ivec2());
            if corner.as_i64vec2().abs().max_element() > FURTHEST_CELL {
                return Err(Problem::TooFar);
            }
            let before = cells.len();
            let numbers = cells::decode(data, &layer.compression, width, height)?;
            let filled = (0..).zip(numbers.iter()).filter(|(_, gid)| Tiles::number(**gid) != 0);
            let cell = |index: u32| corner + ivec2((index % width) as i32, (index / width) as i32);
            cells.extend(filled.map(|(index, &gid)| (cell(index), gid)));
            self.cells_seen += numbers.len() as u64;
            self.tiles_seen += (cells.len() - before) as u64;
            if self.tiles_seen > MOST_TILES || self.cells_seen > MOST_CELLS {
                return Err(Problem::TooManyTiles);
            }
        }
        Ok(Content::Tiles { cells, nudge: (offset - shift * cell_size).as_vec2() })
    }

    fn image_layer(
        &mut self,
        layer: &document::RawLayer,
        info: &LayerInfo,
        offset: DVec2,
    ) -> Result<Option<Content>, Message> {
        // A hidden one is often a large sketch to trace over, so it is not even read.
        if !info.is_switched_on {
            return Ok(None);
        }
        let colour_key = self.style(info).colour_key(&layer.transparentcolor);
        let (images, warnings) = (&mut self.library.images, &mut self.findings.warnings);
        let image = images.load("", &layer.image, colour_key, self.files, warnings)?;
        let (corner, repeats) =
            (offset + dvec2(layer.x, layer.y), bvec2(layer.repeatx, layer.repeaty));
        Ok(image.map(|(image, _)| Content::Image { image, corner, repeats }))
    }

    fn object_layer(
        &mut self,
        layer: &document::RawLayer,
        info: &Arc<LayerInfo>,
        offset: DVec2,
    ) -> Result<Content, Message> {
        let orders = [("topdown", true), ("index", false)];
        let sorts_by_height = self.style(&**info).choice("draworder", &layer.draworder, &orders);
        let layer_name = Quote::from(&info.name);
        let mut objects = Vec::with_capacity(layer.objects.len());
        for own in &layer.objects {
            let place = Place::PlainObject { id: own.id, layer: layer_name.clone() };
            let warnings = &mut self.findings.warnings;
            let mut style = Style { warnings, place: Some(place.clone()) };
            let mut description = Description::of(own, &self.plan.tiles, &mut style);
            if let Some(path) = &own.template {
                description = description.or(self.template(path, place)?);
            }
            let position = dvec2(as_in_xml(own.x), as_in_xml(own.y)) + offset;
            let cell = self.plan.cell.as_dvec2();
            objects.push(description.place(own.id, info.clone(), position, cell));
        }
        Ok(Content::Objects { objects, sorts_by_height })
    }

    /// If it cannot be read, the error is about its first `user`.
    fn template(&mut self, path: &str, user: Place) -> Result<&Description, Message> {
        let path = files::beside("", path);
        if !self.templates.contains_key(&path) {
            let template: Template = self.files.document(&path)?.unwrap_or_else(|cause| {
                let problem = Problem::BadTemplate { path: (&path).into(), cause: cause.into() };
                self.findings.errors.add(problem.at(user));
                Template::default()
            });
            let tiles = self.tiles(template.tileset.as_slice(), &path)?;
            let mut style = self.style(Place::File { path: (&path).into() });
            let object = template.object.unwrap_or_default();
            let description = Description::of(&object, &tiles, &mut style);
            self.templates.insert(path.clone(), description);
        }
        Ok(&self.templates[&path])
    }
}
