//! A map's own tiles and images, drawn as Tiled draws them.

use egui::{Color32, ColorImage, Context, TextureHandle, TextureOptions};
use glam::{Affine2, BVec2, IVec2, Vec2, Vec4, vec2};

use super::{hospital, scene::Scene};
use crate::{
    level::{
        Rect,
        artwork::{Art, Artwork, CellTile, Flips, Image, ImageId, TileId, TileObject},
    },
    paint::{
        atlas,
        pen::{Pen, Place, WHOLE, corners, to_colour},
    },
};

/// Every graphics card takes a texture this large. A larger image is cut into pages.
const PAGE: usize = 2048;
/// Of a pixel. Taking this much less of an image keeps rounding from showing the next tile's edge.
const INSET: f32 = 0.02;
/// Past this a frame draws no more, however a map piles its tiles up.
const MOST_QUADS: usize = 250_000;

/// The textures of a map's images, by [`ImageId`].
pub struct Textures(Vec<Option<Pages>>);

struct Pages {
    size: Vec2,
    columns: usize,
    /// Row by row.
    textures: Vec<TextureHandle>,
}

impl Textures {
    pub fn load(ctx: &Context, artwork: &Artwork) -> Self {
        Self(artwork.images.iter().map(|image| Pages::load(ctx, image.as_ref()?)).collect())
    }

    fn get(&self, image: ImageId) -> Option<&Pages> {
        self.0.get(image.0)?.as_ref()
    }
}

impl Pages {
    fn load(ctx: &Context, image: &Image) -> Option<Self> {
        let mut whole = atlas::decode(&image.png)?;
        if let Some([red, green, blue]) = image.colour_key {
            let key = Color32::from_rgb(red, green, blue);
            let keyed = whole.pixels.iter_mut().filter(|pixel| **pixel == key);
            keyed.for_each(|pixel| *pixel = Color32::TRANSPARENT);
        }
        let [width, height] = whole.size;
        let page = |(x, y): (usize, usize)| {
            let size = [PAGE.min(width - x), PAGE.min(height - y)];
            let page: ColorImage = whole.region_by_pixels([x, y], size);
            ctx.load_texture("map", page, TextureOptions::NEAREST_REPEAT)
        };
        let row = |y| (0..width).step_by(PAGE).map(move |x| (x, y));
        let textures = (0..height).step_by(PAGE).flat_map(row).map(page).collect();
        Some(Self { size: image.size.as_vec2(), columns: width.div_ceil(PAGE), textures })
    }
}

/// The part of a stretch of an image, along one axis, that lies on one page.
#[derive(Clone, Copy)]
struct Span {
    page: usize,
    pixels: [f32; 2],
    uv: [f32; 2],
}

/// Cuts `from..to` at the pages' edges. Outside its `length` the image repeats.
fn spans(from: f32, to: f32, length: f32) -> impl Iterator<Item = Span> {
    let mut at = from;
    std::iter::from_fn(move || {
        let within = at.rem_euclid(length);
        let page = (within.min(length - 1.0) / PAGE as f32) as usize;
        let start = at - within + (page * PAGE) as f32;
        let size = (length - (page * PAGE) as f32).min(PAGE as f32);
        // A texture repeats by itself, where it holds the image from side to side.
        let end = if size == length { to } else { to.min(start + size) };
        let uv = [at + INSET, end - INSET].map(|pixel| (pixel - start) / size);
        let span = (end > at).then_some(Span { page, pixels: [at, end], uv });
        at = end;
        span
    })
}

pub fn draw(pen: &mut Pen, scene: &Scene, textures: &Textures) {
    let (level, page) = (&scene.run.level, pen.page);
    let artwork = &level.scenery.artwork;
    let scale = level.grid.cell_size() / artwork.cell;
    let sees = Rect { min: scene.sees.min / scale, max: scene.sees.max / scale };
    let mut quads_left = MOST_QUADS;
    for layer in &artwork.layers {
        if layer.barrier.is_some_and(|barrier| scene.run.opened[barrier]) {
            continue;
        }
        let parallax = if scene.is_plan() { Vec2::ONE } else { layer.parallax };
        let shift = (1.0 - parallax) * (sees.centre() - artwork.parallax_origin);
        pen.page = page.stretched(scale.x, scale.y).moved(shift);
        let mut painter = Painter {
            pen,
            scene,
            artwork,
            textures,
            sees: sees.shifted(-shift),
            tint: layer.tint,
            obeys_covers: parallax == Vec2::ONE,
            quads_left: &mut quads_left,
        };
        match &layer.art {
            Art::InkGround => {
                pen.page = page;
                hospital::ground(pen, scene);
            }
            Art::Tiles { cells, offset, reach } => painter.cells(cells, *offset, *reach),
            Art::Objects(objects) => objects.iter().for_each(|object| painter.object(object)),
            &Art::Image { image, corner, repeats } => painter.image(image, corner, repeats),
        }
    }
    pen.page = page;
}

/// Draws one layer, in the map's pixels.
struct Painter<'a, 'p> {
    pen: &'a mut Pen<'p>,
    scene: &'a Scene<'a>,
    artwork: &'a Artwork,
    textures: &'a Textures,
    sees: Rect,
    tint: Vec4,
    /// Whether what stands in a covered zone is left out, so that it cannot stick out of it.
    obeys_covers: bool,
    quads_left: &'a mut usize,
}

impl Painter<'_, '_> {
    fn cells(&mut self, cells: &[CellTile], offset: Vec2, reach: f32) {
        let (near, size) = (self.sees.shifted(-offset).grown(reach), self.artwork.cell);
        let [first, last] = [near.min, near.max].map(|corner| (corner / size).floor().as_ivec2());
        let from = cells.partition_point(|it| it.cell.y < first.y);
        let mut rest = &cells[from..cells.partition_point(|it| it.cell.y <= last.y).max(from)];
        let mut rows = Vec::new();
        while let Some(head) = rest.first() {
            let row;
            (row, rest) = rest.split_at(rest.partition_point(|it| it.cell.y == head.cell.y));
            let row = &row[row.partition_point(|it| it.cell.x < first.x)..];
            rows.push(&row[..row.partition_point(|it| it.cell.x <= last.x)]);
        }
        let backwards = self.artwork.draws_backwards;
        for row in in_order(&rows, backwards.y) {
            for &CellTile { cell, tile, flips } in in_order(row, backwards.x) {
                let own = self.artwork.tile(tile).size;
                let corner = (cell + IVec2::Y).as_vec2() * size + offset - vec2(0.0, own.y);
                if !self.is_covered(cell) {
                    self.tile(tile, flips, Affine2::from_translation(corner), own, 1.0);
                }
            }
        }
    }

    fn object(&mut self, object: &TileObject) {
        let centre = object.place.transform_point2(object.size / 2.0);
        if !self.is_covered((centre / self.artwork.cell).floor().as_ivec2()) {
            self.tile(object.tile, object.flips, object.place, object.size, object.opacity);
        }
    }

    fn image(&mut self, image: ImageId, corner: Vec2, repeats: BVec2) {
        let Some(pages) = self.textures.get(image) else { return };
        let sees = self.sees.shifted(-corner);
        let source = Rect {
            min: Vec2::select(repeats, sees.min.floor(), Vec2::ZERO),
            max: Vec2::select(repeats, sees.max.ceil(), pages.size),
        };
        self.quads(pages, source, Place(Affine2::from_translation(corner)), 1.0);
    }

    fn is_covered(&self, cell: IVec2) -> bool {
        self.obeys_covers && self.scene.cover(cell) >= 1.0
    }

    /// `place` leads from the box of that `size` to the map.
    fn tile(&mut self, id: TileId, flips: Flips, place: Affine2, size: Vec2, opacity: f32) {
        let tile = self.artwork.tile(id);
        let frame = tile.frame_at(self.scene.milliseconds);
        let place = Place(place * tile.fit(frame, size, flips));
        let [a, b, c, d] = corners(WHOLE).map(|corner| place.of(corner));
        let bounds = Rect { min: a.min(b).min(c.min(d)), max: a.max(b).max(c.max(d)) };
        if let Some(pages) = self.textures.get(frame.image).filter(|_| self.sees.overlaps(bounds)) {
            let (corner, size) = (frame.corner.as_vec2(), frame.size.as_vec2());
            let place = place.stretched(1.0 / size.x, 1.0 / size.y).moved(-corner);
            self.quads(pages, Rect { min: corner, max: corner + size }, place, opacity);
        }
    }

    /// `place` leads from the image's pixels to the map.
    fn quads(&mut self, pages: &Pages, source: Rect, place: Place, opacity: f32) {
        let colour = to_colour(self.tint.with_w(self.tint.w * opacity));
        for down in spans(source.min.y, source.max.y, pages.size.y) {
            for across in spans(source.min.x, source.max.x, pages.size.x) {
                let Some(left) = self.quads_left.checked_sub(1) else { return };
                *self.quads_left = left;
                let rect = |[left, right]: [f32; 2], [top, bottom]: [f32; 2]| {
                    corners(Rect { min: vec2(left, top), max: vec2(right, bottom) })
                };
                let texture = pages.textures[down.page * pages.columns + across.page].id();
                let at = rect(across.pixels, down.pixels).map(|corner| place.of(corner));
                self.pen.quad(texture, at, rect(across.uv, down.uv), [colour; 4]);
            }
        }
    }
}

fn in_order<T>(all: &[T], is_backwards: bool) -> impl Iterator<Item = &T> {
    (0..all.len()).map(move |index| &all[if is_backwards { all.len() - 1 - index } else { index }])
}
