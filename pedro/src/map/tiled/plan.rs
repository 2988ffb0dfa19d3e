//! A map with its form forgotten: a flat list of layers, back to front.

use std::sync::Arc;

use glam::{BVec2, DVec2, IVec2, Vec2, Vec4};

use super::{TileRef, Tiles, properties::Properties, style::Writing};
use crate::{
    level::{
        Rect,
        artwork::{Image, ImageId},
    },
    map::message::Place,
};

#[derive(Debug, Default)]
pub struct Plan {
    /// In cells.
    pub size: IVec2,
    /// In pixels.
    pub cell: Vec2,
    pub layers: Vec<Layer>,
    pub properties: Properties,
    pub tiles: Tiles,
    pub images: Vec<Option<Image>>,
    pub background: Option<Vec4>,
    /// In pixels.
    pub parallax_origin: DVec2,
    /// Whether columns, and rows, are drawn from the last to the first.
    pub draws_backwards: BVec2,
}

impl Plan {
    /// Each with its cells that are not empty.
    pub fn tile_layers(&self) -> impl Iterator<Item = (&LayerInfo, &[(IVec2, u32)])> {
        self.layers.iter().filter_map(|layer| match &layer.content {
            Content::Tiles { cells, .. } => Some((&*layer.info, &cells[..])),
            _ => None,
        })
    }

    pub fn object_layers(&self) -> impl Iterator<Item = (&LayerInfo, &[Object])> {
        self.layers.iter().filter_map(|layer| match &layer.content {
            Content::Objects { objects, .. } => Some((&*layer.info, &objects[..])),
            _ => None,
        })
    }

    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.object_layers().flat_map(|(_, objects)| objects)
    }
}

#[derive(Debug)]
pub struct Layer {
    pub info: Arc<LayerInfo>,
    pub content: Content,
}

/// What any layer has, with its groups' share already in it.
#[derive(Debug, Clone)]
pub struct LayerInfo {
    pub name: Arc<str>,
    /// The groups around it, outermost first.
    pub groups: Vec<Group>,
    /// Whether it is shown where its groups are.
    pub is_switched_on: bool,
    pub properties: Properties,
    /// Its tint, with its opacity in the alpha.
    pub tint: Vec4,
    pub parallax: Vec2,
}

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Group {
    /// In lower case.
    pub name: Arc<str>,
    pub is_switched_on: bool,
}

impl LayerInfo {
    pub fn is_visible(&self) -> bool {
        self.is_switched_on && self.groups.iter().all(|group| group.is_switched_on)
    }

    pub fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }
}

impl From<&LayerInfo> for Place {
    fn from(layer: &LayerInfo) -> Self {
        Self::Layer { name: (&layer.name).into() }
    }
}

#[derive(Debug)]
pub enum Content {
    Tiles {
        /// Those that are not empty, with their tile numbers and flips.
        cells: Vec<(IVec2, u32)>,
        /// The part of its offset that is less than a cell, in pixels.
        nudge: Vec2,
    },
    Objects {
        objects: Vec<Object>,
        /// Whether lower objects are drawn over higher ones, whatever their order.
        sorts_by_height: bool,
    },
    Image {
        image: ImageId,
        /// In pixels.
        corner: DVec2,
        repeats: BVec2,
    },
}

#[derive(Debug)]
pub struct Object {
    pub layer: Arc<LayerInfo>,
    pub id: u32,
    pub name: Arc<str>,
    /// In lower case.
    pub class: Arc<str>,
    pub properties: Properties,
    pub shape: Shape,
    /// In cells, turned to the nearest quarter. A point has no size.
    pub area: Rect,
    /// Exactly where Tiled has it.
    pub frame: Frame,
    /// Whether it is shown where its layer is.
    pub is_switched_on: bool,
    pub opacity: f32,
}

/// A box in pixels, turned about a point.
#[derive(Debug, Clone, Copy)]
pub struct Frame {
    pub position: DVec2,
    /// The box's top left, from the position and before turning.
    pub corner: DVec2,
    pub size: DVec2,
    /// Clockwise.
    pub degrees: f64,
}

impl Frame {
    pub fn centre(&self) -> DVec2 {
        let turn = DVec2::from_angle(self.degrees.to_radians());
        self.position + turn.rotate(self.corner + self.size / 2.0)
    }
}

#[derive(Debug, Clone)]
pub enum Shape {
    /// With no size, a point.
    Rectangle,
    /// An ellipse, capsule, polygon or polyline, by that name.
    Other(&'static str),
    /// Its number with its flips, and the tile if a tileset has that number.
    Tile(u32, Option<TileRef>),
    Text(Writing),
}

impl Object {
    pub fn foot(&self) -> Vec2 {
        self.area.foot()
    }

    pub fn is_point(&self) -> bool {
        self.frame.size == DVec2::ZERO
    }
}

impl From<&Object> for Place {
    fn from(object: &Object) -> Self {
        let what = if object.class.is_empty() { &object.name } else { &object.class };
        let (id, layer) = (object.id, (&object.layer.name).into());
        if what.is_empty() {
            Self::PlainObject { id, layer }
        } else {
            Self::Object { id, what: what.into(), layer }
        }
    }
}
