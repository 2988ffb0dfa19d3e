//! A game's three cups. One that is not won is an outline.

use egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};

use super::skin::MAUVE;

const METALS: [Color32; 3] = [
    Color32::from_rgb(222, 146, 92),
    Color32::from_rgb(218, 226, 238),
    Color32::from_rgb(255, 208, 70),
];
/// The width that a cup of scale 1 needs.
const WIDTH: f32 = 30.0;

pub fn draw_row(painter: &Painter, area: Rect, won: [bool; 3]) {
    let spacing = (area.width() / 3.0).min(38.0);
    for (rank, is_won) in won.into_iter().enumerate() {
        let centre = area.center() + vec2((rank as f32 - 1.0) * spacing, 0.0);
        draw(painter, centre, (spacing / WIDTH).min(1.0), rank, is_won);
    }
}

pub fn draw(painter: &Painter, centre: Pos2, scale: f32, rank: usize, is_won: bool) {
    let at = |x: f32, y: f32| centre + vec2(x, y) * scale;
    let (fill, line) = match is_won {
        true => (METALS[rank], Stroke::new(2.0 * scale, METALS[rank])),
        false => (Color32::TRANSPARENT, Stroke::new(1.0, MAUVE.gamma_multiply(0.6))),
    };
    let bowl = [(-7.0, -11.0), (7.0, -11.0), (6.5, -3.0), (3.0, 1.0), (-3.0, 1.0), (-6.5, -3.0)];
    painter.add(Shape::convex_polygon(bowl.map(|(x, y)| at(x, y)).to_vec(), fill, line));
    for side in [-1.0, 1.0] {
        let handle = [(7.0, -9.0), (11.5, -9.0), (11.0, -4.5), (6.0, -2.0)];
        painter.line(handle.map(|(x, y)| at(side * x, y)).to_vec(), line);
    }
    painter.line_segment([at(0.0, 1.0), at(0.0, 7.0)], line);
    let foot = Rect::from_min_max(at(-7.0, 7.0), at(7.0, 11.0));
    painter.rect(foot, 2, fill, line, StrokeKind::Inside);
}
