//! An object from what it says itself, what its template says and what its tile says.

use std::sync::Arc;

use glam::{DVec2, Vec2, dvec2};

use super::{
    LayerInfo, Object, Shape, Tiles,
    document::{self, Point},
    plan::Frame,
    properties::{self, Properties},
    style::{self, Style},
    tilesets,
};
use crate::level::Rect;

/// What one file says of an object. It is cheap to copy, since a template's goes into many.
#[derive(Debug, Clone, Default)]
pub struct Description {
    name: Arc<str>,
    class: Arc<str>,
    properties: Properties,
    shape: Option<Shape>,
    /// The corner and size of the box around a polygon or polyline.
    outline: Option<[DVec2; 2]>,
    size: [Option<f64>; 2],
    degrees: Option<f64>,
    visible: Option<bool>,
    opacity: Option<f32>,
}

impl Description {
    /// `tiles` are those of the file that the object is in.
    pub fn of(object: &document::RawObject, tiles: &Tiles, style: &mut Style) -> Self {
        let others = [
            ("ellipse", object.ellipse),
            ("capsule", object.capsule),
            ("polygon", object.polygon.is_some()),
            ("polyline", object.polyline.is_some()),
        ];
        let shape = match (object.gid.filter(|&gid| Tiles::number(gid) != 0), &object.text) {
            (_, Some(text)) => Some(Shape::Text(style.writing(text))),
            (Some(gid), None) => Some(Shape::Tile(gid, tiles.get(gid))),
            (None, None) if object.point => Some(Shape::Rectangle),
            (None, None) => others.into_iter().find(|it| it.1).map(|it| Shape::Other(it.0)),
        };
        Self {
            name: properties::shared(object.name.trim()),
            class: tilesets::class_of(&object.class, &object.kind),
            properties: Properties::from(&object.properties),
            shape,
            outline: object.polygon.as_deref().or(object.polyline.as_deref()).and_then(bounds),
            size: [object.width, object.height],
            degrees: object.rotation,
            visible: object.visible,
            opacity: object.opacity,
        }
    }

    /// Takes from the template whatever this leaves unsaid.
    pub fn or(self, template: &Self) -> Self {
        let text = |own: Arc<str>, base: &Arc<str>| if own.is_empty() { base.clone() } else { own };
        Self {
            name: text(self.name, &template.name),
            class: text(self.class, &template.class),
            properties: self.properties.or(&template.properties),
            outline: if self.shape.is_some() { self.outline } else { template.outline },
            shape: self.shape.or_else(|| template.shape.clone()),
            size: [0, 1].map(|axis| self.size[axis].or(template.size[axis])),
            degrees: self.degrees.or(template.degrees),
            visible: self.visible.or(template.visible),
            opacity: self.opacity.or(template.opacity),
        }
    }

    /// `position` and the size of a `cell` are in pixels.
    pub fn place(self, id: u32, layer: Arc<LayerInfo>, position: DVec2, cell: DVec2) -> Object {
        let (mut class, mut properties) = (self.class, self.properties);
        let shape = self.shape.unwrap_or(Shape::Rectangle);
        let given = DVec2::from(self.size.map(|side| as_in_xml(side.unwrap_or(0.0))));
        let [mut corner, mut size] = self.outline.unwrap_or([DVec2::ZERO, given]);
        let mut drawn_off = DVec2::ZERO;
        match &shape {
            Shape::Tile(_, Some(tile)) => {
                let natural = tile.size().as_dvec2();
                size = DVec2::select(size.cmpeq(DVec2::ZERO), natural, size);
                corner = -tile.alignment().as_dvec2() * size;
                drawn_off = tile.offset().as_dvec2() * size / natural.max(DVec2::ONE);
                if let Some(details) = tile.details() {
                    class = if class.is_empty() { details.class.clone() } else { class };
                    properties = properties.or(&details.properties);
                }
            }
            Shape::Tile(_, None) => corner.y = -size.y,
            Shape::Rectangle | Shape::Other(_) | Shape::Text(_) => {}
        }
        let degrees = self.degrees.filter(|degrees| degrees.is_finite()).unwrap_or(0.0);
        let frame = Frame { position, corner, size, degrees };
        Object {
            layer,
            id,
            name: self.name,
            class,
            properties,
            shape,
            area: upright_area(Frame { corner: corner + drawn_off, ..frame }, cell),
            frame,
            is_switched_on: self.visible != Some(false),
            opacity: style::opacity(self.opacity),
        }
    }
}

fn bounds(points: &[Point]) -> Option<[DVec2; 2]> {
    let points = || points.iter().map(|point| dvec2(as_in_xml(point.x), as_in_xml(point.y)));
    let min = points().reduce(DVec2::min)?;
    Some([min, points().fold(min, DVec2::max) - min])
}

/// The rules know only upright boxes. This one has the frame's centre, at the nearest quarter turn.
fn upright_area(frame: Frame, cell: DVec2) -> Rect {
    let quarters = (frame.degrees / 90.0).round().rem_euclid(4.0) as u8;
    let turned = |offset: DVec2| (0..quarters).fold(offset, |offset, _| offset.perp());
    let size = turned(frame.size);
    let corner = if frame.degrees % 90.0 == 0.0 {
        frame.position + turned(frame.corner)
    } else {
        frame.centre() - size / 2.0
    };
    Rect::between(in_cells(corner / cell), in_cells((corner + size) / cell))
}

fn in_cells(cells: DVec2) -> Vec2 {
    let far = f64::from(1 << 21);
    let cells = cells.map(|n| if n.is_nan() { far } else { n.clamp(-far, far) });
    ((cells * 32.0).round() / 32.0).as_vec2()
}

/// Tiled keeps six digits in XML and all of them in JSON. Both forms must play the same.
pub fn as_in_xml(pixels: f64) -> f64 {
    if pixels.fract() == 0.0 { pixels } else { format!("{pixels:.5e}").parse().unwrap_or(pixels) }
}
