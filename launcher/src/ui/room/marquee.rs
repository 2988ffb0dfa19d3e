//! The lit signs with the games' titles, each in its game's own font. They are drawn with the
//! interface, which stays sharp however small the scene is drawn.

use egui::{
    Align, Color32, ColorImage, Context, FontId, LayerId, Mesh, TextureHandle, TextureOptions,
    Vec2,
    epaint::{AlphaFromCoverage, Fonts, Vertex},
    pos2,
    text::LayoutJob,
    vec2,
};

use glam::{Vec3, vec3};
use shared::locale::Lang;

use super::{camera::Camera, set::cabinet_place};
use crate::{
    games::GAMES,
    runtime::game::GameInfo,
    ui::{fonts, texts::TextBundles},
};

/// In metres, from a cabinet's place on the floor.
const TOP_LEFT: Vec3 = vec3(-0.42, 1.92, 0.4);
const SPAN: Vec3 = vec3(0.84, -0.24, 0.0);
/// Enough for a flat picture to follow the perspective.
const STRIPS: u32 = 8;
/// A sign at scale 1, in pixels.
const SIZE: Vec2 = vec2(336.0, 96.0);
const MARGIN: Vec2 = vec2(24.0, 4.0);
/// A window of so many lines draws its signs at scale 1, a little larger than they show.
const LINES: f32 = 1280.0;

#[derive(Default)]
pub struct Marquees {
    /// The language, and the scale in eighths.
    made_for: Option<(Lang, u32)>,
    signs: Vec<TextureHandle>,
}

impl Marquees {
    pub fn paint(
        &mut self,
        ctx: &Context,
        bundles: &TextBundles,
        camera: &Camera,
        brightness: impl Iterator<Item = f32>,
    ) {
        let lines = ctx.content_rect().height() * ctx.pixels_per_point();
        let wanted = (bundles.texts.lang(), (8.0 * lines / LINES).ceil() as u32);
        if self.made_for.replace(wanted) != Some(wanted) {
            let sign = |game: &GameInfo| {
                let picture = draw(game, &bundles.of(game).get("title"), wanted.1 as f32 / 8.0);
                ctx.load_texture(game.id, picture, TextureOptions::LINEAR)
            };
            self.signs = GAMES.iter().map(|game| sign(game.info())).collect();
        }
        for (index, (sign, brightness)) in self.signs.iter().zip(brightness).enumerate() {
            let color = egui::Rgba::from_gray(brightness).into();
            let mut mesh = Mesh::with_texture(sign.id());
            for edge in 0..=STRIPS {
                for uv in [0.0, 1.0].map(|v| pos2(edge as f32 / STRIPS as f32, v)) {
                    let point = cabinet_place(index) + TOP_LEFT + SPAN * vec3(uv.x, uv.y, 0.0);
                    mesh.vertices.push(Vertex { pos: camera.project(point), uv, color });
                }
            }
            (0..2 * STRIPS).for_each(|first| mesh.add_triangle(first, first + 1, first + 2));
            ctx.layer_painter(LayerId::background()).add(mesh);
        }
    }
}

fn draw(game: &GameInfo, title: &str, scale: f32) -> ColorImage {
    let [r, g, b] = game.colour;
    let glow = Color32::from_rgb(r, g, b);
    let size = SIZE * scale;
    let width = size.x as usize;
    let mut sign = ColorImage::filled([width, size.y as usize], Color32::BLACK);
    for (index, pixel) in sign.pixels.iter_mut().enumerate() {
        let at = vec2((index % width) as f32, (index / width) as f32) / size - Vec2::splat(0.5);
        *pixel = Color32::BLACK.lerp_to_gamma(glow, (0.36 - 0.5 * at.length_sq()).max(0.0));
    }

    let mut fonts = Fonts::new(2048, AlphaFromCoverage::Linear, fonts::definitions(game.fonts));
    let room = size - MARGIN * scale;
    let layouts = [72.0, 60.0, 50.0, 43.0, 37.0, 33.0, 28.0].into_iter().map(|points| {
        let points = points * scale;
        let mut job =
            LayoutJob::simple(title.to_owned(), FontId::proportional(points), glow, room.x);
        job.halign = Align::Center;
        job.sections[0].format.line_height = Some(points * 1.12);
        fonts.with_pixels_per_point(1.0).layout_job(job)
    });
    let words = title.split_whitespace().count();
    let mut layouts = layouts.filter(|text| text.size().y <= room.y && text.rows.len() <= words);
    let Some(text) = layouts.next() else { return sign };

    let (atlas, ink) = (fonts.image(), glow.lerp_to_gamma(Color32::WHITE, 0.8));
    let origin = vec2(size.x / 2.0, (size.y - text.size().y) / 2.0 - 3.0 * scale);
    for (row, glyph) in text.rows.iter().flat_map(|row| row.glyphs.iter().map(move |g| (row, g))) {
        let corner = row.pos + origin + glyph.pos.to_vec2() + glyph.uv_rect.offset;
        let ([left, top], [right, bottom]) = (glyph.uv_rect.min, glyph.uv_rect.max);
        for (u, v) in (top..bottom).flat_map(|v| (left..right).map(move |u| (u, v))) {
            let at = (corner + vec2(f32::from(u - left), f32::from(v - top))).round();
            let coverage = f32::from(atlas[(usize::from(u), usize::from(v))].a()) / 255.0;
            if (0.0..size.x).contains(&at.x) && (0.0..size.y).contains(&at.y) {
                let pixel = &mut sign[(at.x as usize, at.y as usize)];
                *pixel = pixel.lerp_to_gamma(ink, coverage);
            }
        }
    }
    sign
}
