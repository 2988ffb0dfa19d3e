//! Gathers sprites, strokes and handwriting into a few meshes.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, Context, FontId, Galley, LayerId, Mesh, Pos2, Shape, TextureId,
    epaint::Vertex, pos2, text::LayoutJob,
};
use glam::{Affine2, Vec2, Vec4, vec2};

use super::atlas::Atlas;
use crate::{data::Wash, level::Rect};

pub const INK: Color32 = Color32::from_rgb(0x23, 0x23, 0x3f);
pub const BIRO: Color32 = Color32::from_rgb(0x2c, 0x3f, 0xa8);
pub const RED: Color32 = Color32::from_rgb(0xd4, 0x24, 0x24);
pub const GREEN: Color32 = Color32::from_rgb(0x1f, 0xa0, 0x4a);
pub const YELLOW: Color32 = Color32::from_rgb(0xff, 0xe2, 0x4a);
pub const PENCIL: Color32 = Color32::from_rgb(0x6c, 0x6c, 0x84);
pub const NOTE: Color32 = Color32::from_rgb(0xff, 0xf6, 0xb4);
pub const WHITE: Color32 = Color32::WHITE;

pub const WHOLE: Rect = Rect { min: Vec2::ZERO, max: Vec2::ONE };
/// Handwriting is laid out at the nearest of these and scaled, so few sizes are ever rasterised.
const FONT_SIZES: [f32; 6] = [12.0, 17.0, 24.0, 34.0, 48.0, 68.0];

/// Where something is drawn. Each step applies within the ones before it.
#[derive(Debug, Clone, Copy)]
pub struct Place(pub Affine2);

pub fn at(point: Vec2) -> Place {
    Place(Affine2::from_translation(point))
}

impl Place {
    pub fn moved(self, by: Vec2) -> Self {
        Self(self.0 * Affine2::from_translation(by))
    }

    pub fn turned(self, angle: f32) -> Self {
        Self(self.0 * Affine2::from_angle(angle))
    }

    pub fn stretched(self, x: f32, y: f32) -> Self {
        Self(self.0 * Affine2::from_scale(vec2(x, y)))
    }

    pub fn scaled(self, by: f32) -> Self {
        self.stretched(by, by)
    }

    pub fn of(self, point: Vec2) -> Vec2 {
        self.0.transform_point2(point)
    }

    fn corners(self, area: Rect) -> [Vec2; 4] {
        corners(area).map(|corner| self.of(corner))
    }
}

/// Clockwise from the top left.
pub fn corners(Rect { min, max }: Rect) -> [Vec2; 4] {
    [min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

/// The `share` of `whole`, where [`WHOLE`] is all of it.
pub fn part(whole: Rect, share: Rect) -> Rect {
    Rect { min: whole.min + share.min * whole.size(), max: whole.min + share.max * whole.size() }
}

pub fn to_egui(point: Vec2) -> Pos2 {
    pos2(point.x, point.y)
}

/// From red, green, blue and alpha, each from 0 to 1.
pub fn to_colour(colour: Vec4) -> Color32 {
    let [red, green, blue, alpha] = (colour * 255.0).round().to_array().map(|part| part as u8);
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn colour_of(wash: Wash) -> Color32 {
    let [r, g, b] = match wash {
        Wash::Mint => [208, 246, 226],
        Wash::Sky => [206, 234, 255],
        Wash::Lemon => [255, 247, 190],
        Wash::Peach => [252, 238, 218],
        Wash::Rose => [255, 218, 226],
        Wash::Lilac => [232, 220, 255],
        Wash::Lime => [228, 248, 184],
        Wash::Night => [192, 202, 238],
    };
    Color32::from_rgb(r, g, b)
}

/// From 0 to 1, always the same for the same seeds.
pub fn noise(a: i32, b: i32) -> f32 {
    let mixed = (a as u32).wrapping_mul(0x9e37_79b1) ^ (b as u32).wrapping_mul(0x85eb_ca77);
    let mixed = (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d).wrapping_add(0x297a_2d39);
    ((mixed ^ (mixed >> 13)).wrapping_mul(0x1656_67b1) >> 8) as f32 / (1 << 24) as f32
}

pub struct Pen<'a> {
    pub ctx: &'a Context,
    pub atlas: &'a Atlas,
    /// From what is drawn to interface points.
    pub page: Place,
    /// Which of its frames each sprite shows.
    boil: usize,
    meshes: Vec<Mesh>,
    labels: Vec<Shape>,
}

impl<'a> Pen<'a> {
    pub fn new(ctx: &'a Context, atlas: &'a Atlas, boil: usize) -> Self {
        Self { ctx, atlas, page: at(Vec2::ZERO), boil, meshes: Vec::new(), labels: Vec::new() }
    }

    fn mesh(&mut self, texture: TextureId) -> &mut Mesh {
        if self.meshes.last().is_none_or(|mesh| mesh.texture_id != texture) {
            self.meshes.push(Mesh::with_texture(texture));
        }
        let last = self.meshes.len() - 1;
        &mut self.meshes[last]
    }

    pub fn quad(&mut self, texture: TextureId, at: [Vec2; 4], uv: [Vec2; 4], tint: [Color32; 4]) {
        let page = self.page;
        let mesh = self.mesh(texture);
        let first = mesh.vertices.len() as u32;
        mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
        mesh.vertices.extend((0..4).map(|corner| Vertex {
            pos: to_egui(page.of(at[corner])),
            uv: to_egui(uv[corner]),
            color: tint[corner],
        }));
    }

    /// A sprite's area, and its frame of the moment.
    fn find(&self, name: &str) -> (Rect, Rect) {
        let sprite = self.atlas.get(name);
        debug_assert!(sprite.is_some(), "no sprite is called {name}");
        sprite.map_or((WHOLE, WHOLE), |it| (it.area, it.frames[self.boil % it.frames.len()]))
    }

    pub fn area_of(&self, name: &str) -> Rect {
        self.find(name).0
    }

    pub fn sprite(&mut self, name: &str, place: Place) {
        self.piece(name, WHOLE, place, WHITE);
    }

    pub fn tinted(&mut self, name: &str, place: Place, tint: Color32) {
        self.piece(name, WHOLE, place, tint);
    }

    /// A share of a sprite, where it would be in the whole.
    pub fn piece(&mut self, name: &str, share: Rect, place: Place, tint: Color32) {
        let (area, frame) = self.find(name);
        let (at, uv) = (place.corners(part(area, share)), corners(part(frame, share)));
        self.quad(self.atlas.texture.id(), at, uv, [tint; 4]);
    }

    /// Fills an area with a sprite that repeats from the origin of `place`.
    pub fn fill(&mut self, name: &str, place: Place, area: Rect, tint: Color32) {
        let (sprite, frame) = self.find(name);
        let size = sprite.size();
        let first = (area.min / size + 0.001).floor().as_ivec2();
        let last = (area.max / size - 0.001).floor().as_ivec2();
        for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
            let corner = vec2(x as f32, y as f32) * size;
            let patch = Rect { min: area.min.max(corner), max: area.max.min(corner + size) };
            let share = Rect { min: (patch.min - corner) / size, max: (patch.max - corner) / size };
            let uv = corners(part(frame, share));
            self.quad(self.atlas.texture.id(), place.corners(patch), uv, [tint; 4]);
        }
    }

    /// Flat colour, blended between the corners.
    pub fn wash(&mut self, at: [Vec2; 4], tint: [Color32; 4]) {
        let solid = self.find("disc").1.centre();
        self.quad(self.atlas.texture.id(), at, [solid; 4], tint);
    }

    /// One wobbling stroke through the points.
    pub fn stroke(&mut self, points: &[Vec2], width: f32, colour: Color32) {
        let frame = self.find("stroke").1;
        let last = points.len().saturating_sub(1);
        let edge = |index: usize| {
            let along = points[(index + 1).min(last)] - points[index.saturating_sub(1)];
            // The line takes half of its sprite's height.
            let across = along.normalize_or_zero().perp() * width;
            let u = frame.min.x + frame.size().x * index as f32 / last as f32;
            (points[index] - across, points[index] + across, u)
        };
        for ((a, d, from), (b, c, to)) in (0..last).map(|index| (edge(index), edge(index + 1))) {
            let uv = Rect { min: vec2(from, frame.min.y), max: vec2(to, frame.max.y) };
            self.quad(self.atlas.texture.id(), [a, b, c, d], corners(uv), [colour; 4]);
        }
    }

    /// Four strokes that overshoot their corners.
    pub fn outline(&mut self, place: Place, area: Rect, width: f32, colour: Color32) {
        let corners = place.corners(area);
        for (side, &from) in corners.iter().enumerate() {
            let to = corners[(side + 1) % 4];
            let past = (to - from).normalize_or_zero() * width * (0.6 + side as f32 * 0.4);
            self.stroke(&[from - past, to + past], width, colour);
        }
    }

    fn lay_out(&self, text: &str, size: f32, width: f32, align: Align) -> Arc<Galley> {
        let font = FontId::proportional(size);
        let mut job = LayoutJob::simple(text.to_owned(), font, Color32::PLACEHOLDER, width);
        job.halign = align;
        self.ctx.fonts_mut(|fonts| fonts.layout_job(job))
    }

    /// The room that [`Self::words`] would take, in units of the font's size.
    pub fn measure(&self, text: &str, room: Vec2) -> Vec2 {
        let size = FONT_SIZES[2];
        let taken = self.lay_out(text, size, room.x * size, Align::Center).size() / size;
        vec2(taken.x, taken.y) * (room.y / taken.y).min(1.0)
    }

    /// Handwriting that is part of the picture, centred on `place`, whose unit is the font's size.
    /// It is made smaller if it would not fit in `room`.
    pub fn words(&mut self, text: &str, place: Place, room: Vec2, colour: Color32) {
        self.aligned_words(text, place, room, Align::Center, colour);
    }

    /// The same, with its lines aligned to each other as given.
    pub fn aligned_words(
        &mut self,
        text: &str,
        place: Place,
        room: Vec2,
        align: Align,
        colour: Color32,
    ) {
        let on_screen = (self.page.0 * place.0).matrix2.y_axis.length();
        let size = FONT_SIZES.into_iter().find(|size| size * 1.1 > on_screen).unwrap_or(68.0);
        let galley = self.lay_out(text, size, room.x * size, align);
        let scale = (room.y * size / galley.size().y).min(1.0) / size;
        let place = Place(self.page.0 * place.0).scaled(scale);
        let centre = galley.rect.center().to_vec2();
        let mesh = self.mesh(TextureId::default());
        for row in &galley.rows {
            let first = mesh.vertices.len() as u32;
            mesh.indices.extend(row.visuals.mesh.indices.iter().map(|index| first + index));
            mesh.vertices.extend(row.visuals.mesh.vertices.iter().map(|vertex| {
                let spot = vertex.pos + row.pos.to_vec2() - centre;
                Vertex {
                    pos: to_egui(place.of(vec2(spot.x, spot.y))),
                    uv: vertex.uv,
                    color: colour,
                }
            }));
        }
    }

    /// Fat lettering with an ink rim.
    pub fn shout(&mut self, text: &str, place: Place, colour: Color32) {
        let rim = INK.gamma_multiply_u8(colour.a());
        for (reach, colour, copies) in [(0.065, rim, 10), (0.022, colour, 5)] {
            for copy in 0..copies {
                let angle = std::f32::consts::TAU * copy as f32 / copies as f32;
                self.words(
                    text,
                    place.moved(Vec2::from_angle(angle) * reach),
                    Vec2::INFINITY,
                    colour,
                );
            }
        }
    }

    /// The interface's own text, in points and above all that is drawn. Returns where it lies.
    pub fn label(&mut self, text: &str, anchor: Vec2, style: Label) -> Rect {
        let galley = self.lay_out(text, style.size, style.width, style.align.x());
        let place = style.align.anchor_size(to_egui(anchor), galley.size());
        self.labels.push(Shape::galley(
            place.min - galley.rect.min.to_vec2(),
            galley,
            style.colour,
        ));
        Rect { min: vec2(place.min.x, place.min.y), max: vec2(place.max.x, place.max.y) }
    }

    pub fn finish(self) {
        let painter = self.ctx.layer_painter(LayerId::background());
        self.finish_on(&painter);
    }

    pub fn finish_on(self, painter: &egui::Painter) {
        // Only now is the font texture's size settled: laying text out may grow it.
        let [width, height] = self.ctx.fonts(|fonts| fonts.font_image_size()).map(|it| it as f32);
        let shapes = self.meshes.into_iter().map(|mut mesh| {
            if mesh.texture_id == TextureId::default() {
                for Vertex { uv, .. } in &mut mesh.vertices {
                    *uv = pos2(uv.x / width, uv.y / height);
                }
            }
            Shape::mesh(mesh)
        });
        painter.extend(shapes.chain(self.labels));
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Label {
    size: f32,
    width: f32,
    align: Align2,
    colour: Color32,
}

impl Label {
    /// Centred, in ink, on one line.
    pub const fn sized(size: f32) -> Self {
        Self { size, width: f32::INFINITY, align: Align2::CENTER_CENTER, colour: INK }
    }

    pub const fn within(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub const fn aligned(self, align: Align2) -> Self {
        Self { align, ..self }
    }

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }
}
