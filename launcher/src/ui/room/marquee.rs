//! The lit sign with a game's title, in the game's own font.

use egui::{
    Align, Color32, ColorImage, FontId, Vec2,
    epaint::{AlphaFromCoverage, Fonts},
    text::LayoutJob,
    vec2,
};

use crate::{runtime::game::GameInfo, ui::fonts};

const SIZE: [usize; 2] = [336, 96];
const MARGIN: Vec2 = vec2(24.0, 4.0);

pub fn draw(game: &GameInfo, title: &str) -> ColorImage {
    let [r, g, b] = game.colour;
    let glow = Color32::from_rgb(r, g, b);
    let size = vec2(SIZE[0] as f32, SIZE[1] as f32);
    let mut sign = ColorImage::filled(SIZE, Color32::BLACK);
    for (index, pixel) in sign.pixels.iter_mut().enumerate() {
        let at = vec2((index % SIZE[0]) as f32, (index / SIZE[0]) as f32) / size - Vec2::splat(0.5);
        *pixel = Color32::BLACK.lerp_to_gamma(glow, (0.36 - 0.5 * at.length_sq()).max(0.0));
    }

    let mut fonts = Fonts::new(2048, AlphaFromCoverage::Linear, fonts::definitions(game.fonts));
    let room = size - MARGIN;
    let layouts = [72.0, 60.0, 50.0, 43.0, 37.0, 33.0, 28.0].into_iter().map(|points| {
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
    let origin = vec2(size.x / 2.0, (size.y - text.size().y) / 2.0 - 3.0);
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
