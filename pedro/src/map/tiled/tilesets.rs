//! Tilesets, and which part of which image each tile shows.

use std::{collections::BTreeMap, sync::Arc};

use glam::{UVec2, Vec2, dvec2, uvec2};

use super::{
    Files,
    document::{self, RawFrame, Source},
    files,
    images::Images,
    properties::{self, Properties},
    style::Style,
};
use crate::{
    level::artwork::{Flips, ImageId, Region, Tile},
    map::message::{Findings, Message, Place, Problem},
};

#[derive(Debug, Default)]
pub struct Tileset {
    /// Differs between any two tilesets.
    number: usize,
    /// The game's own tiles only stand in for ink while the map is edited.
    pub is_ink: bool,
    tile_size: UVec2,
    margin: u32,
    spacing: u32,
    /// The image that it is cut from, unless it is a collection of images.
    sheet: Option<(ImageId, UVec2)>,
    /// An image is missing, and has had its warning.
    lacks_image: bool,
    offset: Vec2,
    alignment: Vec2,
    fills_cell: bool,
    keeps_aspect: bool,
    details: BTreeMap<u32, Details>,
}

/// What a tileset says of one tile.
#[derive(Debug, Default)]
pub struct Details {
    /// In lower case.
    pub class: Arc<str>,
    pub properties: Properties,
    pub has_collision_shapes: bool,
    /// In a collection: its size even if its image is missing, and its part of that image.
    own: Option<(UVec2, Option<Region>)>,
    animation: Vec<RawFrame>,
}

/// Loads each tileset and each image once, however often it is named.
#[derive(Default)]
pub struct Library {
    pub images: Images,
    external: BTreeMap<String, Arc<Tileset>>,
    count: usize,
}

impl Library {
    /// The tileset that an entry in the file `holder` holds or points at.
    pub fn tileset(
        &mut self,
        entry: &document::RawTileset,
        holder: &str,
        files: &mut Files,
        findings: &mut Findings,
    ) -> Result<Arc<Tileset>, Message> {
        let Some(source) = &entry.source else { return self.load(entry, holder, files, findings) };
        let path = files::beside(holder, source);
        if let Some(known) = self.external.get(&path) {
            return Ok(known.clone());
        }
        let tileset = match files.document(&path)? {
            Ok(document) => self.load(&document, &path, files, findings)?,
            Err(cause) => {
                let problem = Problem::BadTileset { path: (&path).into(), cause: cause.into() };
                // A template's object can do without its tile.
                let list =
                    if holder.is_empty() { &mut findings.errors } else { &mut findings.warnings };
                list.add(problem);
                Arc::new(Tileset { lacks_image: true, alignment: Vec2::Y, ..Tileset::default() })
            }
        };
        self.external.insert(path, tileset.clone());
        Ok(tileset)
    }

    fn load(
        &mut self,
        document: &document::RawTileset,
        path: &str,
        files: &mut Files,
        findings: &mut Findings,
    ) -> Result<Arc<Tileset>, Message> {
        let place = (!path.is_empty()).then(|| Place::File { path: path.into() });
        let mut style = Style { warnings: &mut findings.warnings, place };
        let sizes = [("tile", false), ("grid", true)];
        let fills = [("stretch", false), ("preserve-aspect-fit", true)];
        let colour_key = style.colour_key(&document.transparentcolor);
        self.count += 1;
        let mut tileset = Tileset {
            number: self.count,
            is_ink: Properties::from(&document.properties).flag("ink") == Ok(true),
            tile_size: uvec2(document.tilewidth, document.tileheight),
            margin: document.margin,
            spacing: document.spacing,
            offset: dvec2(document.tileoffset.x, document.tileoffset.y).as_vec2(),
            alignment: style.alignment(&document.objectalignment),
            fills_cell: style.choice("tilerendersize", &document.tilerendersize, &sizes),
            keeps_aspect: style.choice("fillmode", &document.fillmode, &fills),
            ..Tileset::default()
        };
        let (is_ink, mut lacks_image) = (tileset.is_ink, false);
        let mut image = |source: &Source, colour_key| {
            let source = if is_ink { &Source::None } else { source };
            let found =
                self.images.load(path, source, colour_key, files, &mut findings.warnings)?;
            lacks_image |= found.is_none() && *source != Source::None;
            Ok::<_, Message>(found)
        };
        tileset.sheet = image(&document.image, colour_key)?;
        for tile in &document.tiles {
            let own = own_region(tile, image(&tile.image, None)?);
            let details = Details {
                class: class_of(&tile.class, &tile.kind),
                properties: Properties::from(&tile.properties),
                has_collision_shapes: tile.objectgroup.is_some(),
                own: (tile.image != Source::None).then_some(own),
                animation: tile.animation.clone(),
            };
            tileset.details.insert(tile.id, details);
        }
        for (&id, list) in &document.tileproperties {
            tileset.details.entry(id).or_default().properties = list.into();
        }
        Ok(Arc::new(Tileset { lacks_image, ..tileset }))
    }
}

/// In lower case, under whichever of its two names it was saved.
pub fn class_of(class: &str, kind: &str) -> Arc<str> {
    let given = if class.trim().is_empty() { kind } else { class };
    properties::shared(&given.trim().to_lowercase())
}

fn own_region(
    tile: &document::RawTile,
    image: Option<(ImageId, UVec2)>,
) -> (UVec2, Option<Region>) {
    let whole = image.map_or(uvec2(tile.imagewidth, tile.imageheight), |(_, size)| size);
    let corner = uvec2(tile.x, tile.y);
    let size = uvec2(tile.width.unwrap_or(whole.x), tile.height.unwrap_or(whole.y));
    let size = size.min(whole.saturating_sub(corner));
    let region = image.map(|(image, _)| Region { image, corner, size });
    (size, region.filter(|_| size.min_element() > 0))
}

impl Tileset {
    fn region(&self, id: u32) -> Option<Region> {
        if let Some((_, region)) = self.details.get(&id).and_then(|details| details.own) {
            return region;
        }
        // As in Tiled, the image's real size decides the columns, whatever the file says.
        let ((image, whole), size) = (self.sheet?, self.tile_size);
        let stride = size.saturating_add(UVec2::splat(self.spacing));
        let room = whole.checked_sub(size.saturating_add(UVec2::splat(self.margin)))?;
        let count = room.checked_div(stride).filter(|_| size.min_element() > 0)? + 1;
        let cell = uvec2(id % count.x, id / count.x);
        (cell.y < count.y).then(|| Region { image, corner: cell * stride + self.margin, size })
    }
}

/// The tilesets of one file, by the first number that each has there.
#[derive(Debug, Default)]
pub struct Tiles(pub BTreeMap<u32, Arc<Tileset>>);

impl Tiles {
    /// A tile's number without its flips.
    pub fn number(gid: u32) -> u32 {
        gid & 0x0fff_ffff
    }

    pub fn flips(gid: u32) -> Flips {
        let has = |bit: u32| gid & (1 << bit) != 0;
        Flips { across: has(31), down: has(30), diagonally: has(29) }
    }

    pub fn get(&self, gid: u32) -> Option<TileRef> {
        let (first, tileset) = self.0.range(..=Self::number(gid)).next_back()?;
        Some(TileRef { tileset: tileset.clone(), id: Self::number(gid) - first })
    }

    pub fn has_ink(&self) -> bool {
        self.0.values().any(|tileset| tileset.is_ink)
    }
}

/// One tile of a tileset.
#[derive(Debug, Clone)]
pub struct TileRef {
    tileset: Arc<Tileset>,
    id: u32,
}

impl TileRef {
    /// The same for the same tile, whichever file names it.
    pub fn key(&self) -> (usize, u32) {
        (self.tileset.number, self.id)
    }

    pub fn details(&self) -> Option<&Details> {
        self.tileset.details.get(&self.id)
    }

    /// In pixels.
    pub fn size(&self) -> Vec2 {
        self.details().and_then(|it| it.own).map_or(self.tileset.tile_size, |it| it.0).as_vec2()
    }

    pub fn offset(&self) -> Vec2 {
        self.tileset.offset
    }

    /// Where an object's position lies in its box, from (0, 0) at the top left to (1, 1).
    pub fn alignment(&self) -> Vec2 {
        self.tileset.alignment
    }

    /// Whether it should have a picture, and no other warning says why it has none.
    pub fn is_lost(&self) -> bool {
        let tileset = &self.tileset;
        !tileset.is_ink && !tileset.lacks_image && tileset.region(self.id).is_none()
    }

    /// How it is drawn, if it has a picture. In a tile layer it has cells of size `cell`.
    pub fn picture(&self, cell: Vec2, is_whole: impl Fn(ImageId) -> bool) -> Option<Tile> {
        let tileset = &self.tileset;
        let still = tileset.region(self.id).filter(|region| is_whole(region.image))?;
        let (mut frames, mut time) = (Vec::new(), 0u32);
        for frame in self.details().map_or(&[][..], |details| &details.animation) {
            // Tiled stays for good on a frame of no length.
            time = time.saturating_add(if frame.duration == 0 { u32::MAX } else { frame.duration });
            frames.push((time, tileset.region(frame.tileid).unwrap_or(still)));
        }
        if frames.is_empty() {
            frames.push((u32::MAX, still));
        }
        Some(Tile {
            frames,
            size: if tileset.fills_cell { cell } else { self.size() },
            offset: tileset.offset,
            keeps_aspect: tileset.keeps_aspect,
        })
    }
}
