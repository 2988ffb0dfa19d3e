//! Turns the layers that a map shows into the level's artwork and scrawls.

use std::collections::BTreeMap;

use glam::{Affine2, IVec2, Vec2, Vec4};

use super::{builder::Builder, class::Class};
use crate::{
    level::{
        Rect, Scrawl,
        artwork::{Art, ArtLayer, CellTile, ImageId, TextStyle, TileId, TileObject},
    },
    map::{
        message::{Problem, shortened},
        tiled::{Content, LONGEST_TEXT, Layer, LayerInfo, Object, Shape, TileRef, Tiles},
    },
};

/// What the budget counts for each different tile that is drawn, in bytes.
const TILE_COST: u64 = 200;

/// The tiles drawn so far, by [`TileRef::key`].
pub type TileIds = BTreeMap<(usize, u32), TileId>;

impl Builder<'_> {
    /// Has the layer drawn over those before it. It goes when its `barrier` does.
    pub fn draw(&mut self, layer: &Layer, barrier: Option<usize>) {
        let info = &*layer.info;
        let art = match &layer.content {
            Content::Tiles { cells, nudge } => self.tiles(info, cells, *nudge),
            Content::Objects { objects, sorts_by_height } => {
                self.objects(objects, *sorts_by_height)
            }
            &Content::Image { image, corner, repeats } => {
                Ok(Some(Art::Image { image, corner: corner.as_vec2(), repeats }))
            }
        };
        let Some(Some(art)) = self.note(info, art) else { return };
        // What Pedro stands on must be drawn where it is.
        let is_solid = matches!(art, Art::Tiles { .. }) && Self::is_solid(info);
        let parallax = if is_solid { Vec2::ONE } else { info.parallax };
        let layer = ArtLayer { tint: info.tint, parallax, barrier, art };
        self.level.scenery.artwork.layers.push(layer);
    }

    fn tiles(
        &mut self,
        layer: &LayerInfo,
        cells: &[(IVec2, u32)],
        offset: Vec2,
    ) -> Result<Option<Art>, Problem> {
        let (mut drawn, mut lost, mut reach) = (Vec::new(), None, 0.0f32);
        for &(cell, gid) in cells {
            let found = self.plan.tiles.get(gid);
            match self.tile_id(found.as_ref())? {
                Some(tile) => {
                    drawn.push(CellTile { cell, tile, flips: Tiles::flips(gid) });
                    let tile = self.level.scenery.artwork.tile(tile);
                    let scale = tile.size / tile.frame_at(0).size.as_vec2();
                    let offset = (tile.offset * scale).abs().max_element();
                    reach = reach.max(tile.size.max_element() + offset);
                }
                None if found.is_none_or(|tile| tile.is_lost()) => lost = lost.or(Some(gid)),
                None => {}
            }
        }
        // A map with no tileset at all is drawn in ink, as its author must have meant.
        if let Some(gid) = lost.filter(|_| !self.plan.tiles.0.is_empty()) {
            self.warn(Problem::UnknownTile { number: Tiles::number(gid) }.at(layer));
        }
        if layer.is_named("ground") {
            self.ink_ground(drawn.len() == cells.len());
        }
        drawn.sort_by_key(|tile| (tile.cell.y, tile.cell.x));
        Ok((!drawn.is_empty()).then_some(Art::Tiles { cells: drawn, offset, reach }))
    }

    /// Keeps ground that lacks pictures from being lost under what is drawn behind it.
    fn ink_ground(&mut self, has_pictures: bool) {
        let scenery = &mut self.level.scenery;
        scenery.has_own_ground |= has_pictures;
        if !has_pictures && (scenery.background.is_some() || !scenery.artwork.layers.is_empty()) {
            let (tint, parallax) = (Vec4::ONE, Vec2::ONE);
            let layer = ArtLayer { tint, parallax, barrier: None, art: Art::InkGround };
            scenery.artwork.layers.push(layer);
        }
    }

    /// The tile objects and text objects that the game gives no look of its own.
    fn objects(&mut self, all: &[Object], sorts_by_height: bool) -> Result<Option<Art>, Problem> {
        let is_plain = |object: &&Object| object.is_switched_on && Class::of(object).is_none();
        let mut objects: Vec<_> = all.iter().filter(is_plain).collect();
        if sorts_by_height {
            objects.sort_by(|a, b| a.frame.position.y.total_cmp(&b.frame.position.y));
        }
        let mut drawn = Vec::new();
        for object in objects {
            match &object.shape {
                Shape::Tile(gid, tile) => drawn.extend(self.object(object, *gid, tile.as_ref())?),
                Shape::Text(_) => self.add_scrawl(object)?,
                Shape::Rectangle | Shape::Other(_) => {}
            }
        }
        Ok((!drawn.is_empty()).then_some(Art::Objects(drawn)))
    }

    fn object(
        &mut self,
        object: &Object,
        gid: u32,
        found: Option<&TileRef>,
    ) -> Result<Option<TileObject>, Problem> {
        if found.is_none_or(TileRef::is_lost) {
            self.warn(Problem::UnknownTile { number: Tiles::number(gid) }.at(object));
        }
        let frame = object.frame;
        let (angle, position) = (frame.degrees.to_radians() as f32, frame.position.as_vec2());
        Ok(self.tile_id(found)?.map(|tile| TileObject {
            tile,
            flips: Tiles::flips(gid),
            place: Affine2::from_angle_translation(angle, position)
                * Affine2::from_translation(frame.corner.as_vec2()),
            size: frame.size.as_vec2(),
            opacity: object.opacity,
        }))
    }

    fn tile_id(&mut self, tile: Option<&TileRef>) -> Result<Option<TileId>, Problem> {
        let Some(tile) = tile else { return Ok(None) };
        if let Some(&known) = self.tile_ids.get(&tile.key()) {
            return Ok(Some(known));
        }
        let is_whole = |image: ImageId| self.plan.images[image.0].is_some();
        let Some(picture) = tile.picture(self.plan.cell, is_whole) else { return Ok(None) };
        self.budget.spend(TILE_COST)?;
        let tiles = &mut self.level.scenery.artwork.tiles;
        let id = TileId(tiles.len() as u32);
        tiles.push(picture);
        self.tile_ids.insert(tile.key(), id);
        Ok(Some(id))
    }

    /// A text object is written as Tiled lays it out. Any other is its `text`, centred in its box.
    pub fn add_scrawl(&mut self, object: &Object) -> Result<(), Problem> {
        let writing = if let Shape::Text(writing) = &object.shape { Some(writing) } else { None };
        let text = object.properties.text("text").or(writing.map(|writing| &writing.text));
        let mut text = text.ok_or(Problem::NoText)?.clone();
        if text.chars().count() > LONGEST_TEXT {
            self.warn(Problem::TextTooLong { most: LONGEST_TEXT as u32 }.at(object));
            text = shortened(&text, LONGEST_TEXT).into();
        }
        let mut scrawl = Scrawl { area: object.area, text, style: None };
        if let Some(writing) = writing.filter(|_| !object.is_point()) {
            let (frame, layer) = (object.frame, &*object.layer);
            if layer.parallax != Vec2::ONE {
                self.warn(Problem::TextParallax.at(layer));
            }
            let scale = self.level.grid.cell_size() / self.plan.cell;
            let reach = frame.size.abs().as_vec2() / 2.0;
            scrawl.area = Rect::around(frame.centre().as_vec2() * scale, reach * scale);
            let colour = writing.style.colour;
            scrawl.style = Some(TextStyle {
                size: writing.style.size * scale.y,
                colour: colour.with_w(colour.w * layer.tint.w * object.opacity),
                angle: frame.degrees.to_radians() as f32,
                ..writing.style
            });
        }
        self.level.scenery.scrawls.push(scrawl);
        Ok(())
    }
}
