//! A scene's backdrop: the sector's colour, the Constelación de los Amantes, and ash rising.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Vec2, pos2, vec2};

use crate::hud::{
    layout::Cut,
    menus::parts,
    pen::Pen,
    theme::{ASH, BLOOD, BONE, CURSE, EMBER, GOLD, LIFE, SOOT, SOUL, STEEL, WOUND},
};

const STARLIGHT: Color32 = Color32::from_rgb(214, 226, 255);
const HEART: Vec2 = vec2(0.34, -0.3);
/// One of the two lovers, as lines of stars. The other is its mirror, and their hands meet.
const LOVER: [&[Vec2]; 4] = [
    &[vec2(0.3, -0.5), vec2(0.42, -0.68), vec2(0.28, -0.86), vec2(0.16, -0.68), vec2(0.3, -0.5)],
    &[vec2(0.3, -0.5), HEART, vec2(0.4, 0.2), vec2(0.24, 0.82)],
    &[vec2(0.0, 0.02), HEART, vec2(0.7, -0.02)],
    &[vec2(0.4, 0.2), vec2(0.62, 0.78)],
];

/// `scene` is its place in the myth, from 0: each adds what it tells of to the stars in `sky`.
pub fn draw(pen: &Pen, sky: Rect, colour: Color32, scene: usize) {
    let (screen, high) = (pen.screen, colour.lerp_to_gamma(SOOT, 0.88));
    let low = colour.lerp_to_gamma(SOOT, 0.15);
    pen.gradient(screen, [high, high, low, low]);
    for star in (0..70u8).map(f32::from) {
        let at = screen.lerp_inside(vec2(scatter(star), scatter(star + 100.0) * 0.7));
        let twinkle = 0.45 + 0.3 * (pen.time * (0.6 + scatter(star + 200.0)) + star).sin();
        pen.glow(Rect::from_center_size(at, Vec2::splat(7.0)), STARLIGHT, twinkle);
    }
    let stars = sky.shrink2(vec2(40.0, 10.0)).translate(Vec2::UP * sky.height() * 0.06).square();
    let (centre, radius) = (stars.center(), stars.width() * 0.44);
    match scene {
        1 => rift(pen, centre, radius),
        2 => shield(pen, centre, radius),
        3 => pantheons(pen, sky),
        4 => bond(pen, centre, radius),
        _ => {}
    }
    lovers(pen, centre, radius, scene < 4);
    hills(pen, sky.bottom() - 26.0, 1.7, colour.lerp_to_gamma(SOOT, 0.66));
    castle(
        pen,
        pos2(screen.center().x + sky.width() * 0.2, sky.bottom() - 4.0),
        colour.lerp_to_gamma(SOOT, 0.8),
    );
    hills(pen, sky.bottom() + 2.0, 4.1, colour.lerp_to_gamma(SOOT, 0.88));
    parts::motes(pen, screen, 60, ASH);
    parts::motes(pen, screen.translate(Vec2::X * 31.0), 14, EMBER);
}

/// A number from 0 to 1 that looks random.
fn scatter(seed: f32) -> f32 {
    ((seed * 12.9898).sin() * 43758.547).fract().abs()
}

fn star(pen: &Pen, at: Pos2, colour: Color32, light: f32) {
    pen.glow(Rect::from_center_size(at, Vec2::splat(26.0)), colour, light);
    pen.disc(at, 1.8, Color32::WHITE.gamma_multiply(light));
}

/// The two stars that give it its name are the lovers' hearts.
fn lovers(pen: &Pen, centre: Pos2, radius: f32, flickers: bool) {
    for side in [-1.0, 1.0] {
        let place = |at: &Vec2| centre + vec2(at.x * side, at.y) * radius;
        for line in LOVER {
            let points: Vec<_> = line.iter().map(place).collect();
            pen.shape(Shape::line(points.clone(), (1.2, STARLIGHT.gamma_multiply(0.3))));
            points.into_iter().for_each(|at| star(pen, at, STARLIGHT, 0.45));
        }
        let wave = (pen.time * 2.3 + side).sin() * (pen.time * 7.1).sin();
        let (heart, light) = (place(&HEART), if flickers { 0.7 + 0.3 * wave } else { 1.0 });
        for rays in [vec2(54.0, 54.0), vec2(110.0, 9.0), vec2(9.0, 110.0)] {
            pen.glow(Rect::from_center_size(heart, rays * light), STARLIGHT, light);
        }
        pen.disc(heart, 3.5 * light, Color32::WHITE);
    }
}

fn rift(pen: &Pen, centre: Pos2, radius: f32) {
    let crack = (0..=12u8)
        .map(f32::from)
        .map(|step| centre + vec2((scatter(step) - 0.5) * 0.3, step / 6.0 - 1.0) * radius * 1.25);
    pen.glow(
        Rect::from_center_size(centre, vec2(1.4, 3.4) * radius),
        BLOOD,
        0.8 + 0.2 * pen.time.sin(),
    );
    pen.shape(Shape::line(crack.clone().collect(), (6.0, BLOOD)));
    pen.shape(Shape::line(crack.collect(), (1.8, Color32::from_rgb(255, 214, 190))));
}

fn shield(pen: &Pen, centre: Pos2, radius: f32) {
    pen.glow(Rect::from_center_size(centre, Vec2::splat(radius * 3.4)), SOUL, 0.45);
    pen.shape(Shape::circle_stroke(centre, radius * 1.08, (2.0, STEEL.gamma_multiply(0.6))));
    for step in (0..12u8).map(f32::from) {
        let way = Vec2::angled(step * std::f32::consts::TAU / 12.0 + pen.time * 0.08);
        star(pen, centre + way * radius * 1.08, SOUL, 0.9);
    }
}

fn pantheons(pen: &Pen, sky: Rect) {
    let others = [(0.1, 0.2, GOLD), (0.24, 0.62, LIFE), (0.76, 0.14, CURSE), (0.9, 0.5, EMBER)];
    for (across, down, colour) in others {
        let corner = |step: f32| Vec2::angled(step * 1.26) * (16.0 + 26.0 * scatter(step + down));
        let centre = sky.lerp_inside(vec2(across, down));
        let points: Vec<_> = (0..5u8).map(|step| centre + corner(step.into())).collect();
        pen.shape(Shape::line(points.clone(), (1.0, colour.gamma_multiply(0.5))));
        points.into_iter().for_each(|at| star(pen, at, colour, 0.8));
    }
}

/// A figure of eight round both lovers, with a light that runs along it, and the dawn.
fn bond(pen: &Pen, centre: Pos2, radius: f32) {
    let along = |turn: f32| centre + vec2(turn.sin() * 1.15, (turn * 2.0).sin() * 0.42) * radius;
    let ribbon = (0..64u8).map(|step| along(f32::from(step) * std::f32::consts::TAU / 64.0));
    pen.glow(Rect::from_center_size(centre, Vec2::splat(radius * 3.6)), GOLD, 0.5);
    let horizon = pos2(centre.x, centre.y + radius * 1.5);
    pen.glow(
        Rect::from_center_size(horizon, vec2(pen.screen.width() * 1.6, radius * 1.4)),
        BONE,
        0.7,
    );
    pen.shape(Shape::closed_line(ribbon.collect(), (2.5, GOLD)));
    star(pen, along(pen.time * 0.9), GOLD, 1.0);
}

fn hills(pen: &Pen, top: f32, seed: f32, colour: Color32) {
    const STEPS: u32 = 60;
    let mut mesh = Mesh::default();
    for step in 0..=STEPS {
        let x = pen.screen.left() + pen.screen.width() * step as f32 / STEPS as f32;
        let rise = 14.0 * (x * 0.011 + seed).sin() + 7.0 * (x * 0.029 + seed * 3.0).sin();
        mesh.colored_vertex(pos2(x, top + rise), colour);
        mesh.colored_vertex(pos2(x, pen.screen.bottom()), colour);
    }
    (0..STEPS).for_each(|step| mesh.indices.extend([0, 1, 2, 2, 1, 3].map(|to| step * 2 + to)));
    pen.shape(mesh);
}

fn castle(pen: &Pen, foot: Pos2, colour: Color32) {
    let towers = [
        (-34.0, 12.0, 52.0),
        (0.0, 70.0, 36.0),
        (-10.0, 18.0, 88.0),
        (14.0, 12.0, 66.0),
        (36.0, 14.0, 46.0),
    ];
    for (across, width, height) in towers {
        let tower = Rect::from_min_size(
            foot + vec2(across - width / 2.0, -height),
            vec2(width, height + 30.0),
        );
        pen.fill(tower, colour);
        if width < 20.0 {
            let roof = [
                tower.left_top() - Vec2::X * 3.0,
                tower.center_top() - Vec2::Y * width * 1.7,
                tower.right_top() + Vec2::X * 3.0,
            ];
            pen.shape(Shape::convex_polygon(roof.into(), colour, (0.0, colour)));
            pen.fill(
                Rect::from_center_size(tower.center_top() + Vec2::Y * 10.0, vec2(2.5, 6.0)),
                WOUND,
            );
        }
    }
}
