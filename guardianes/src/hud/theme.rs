//! Colours, type and the shapes that every screen shares.

use std::{f32::consts::TAU, sync::Arc};

use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Mesh, Painter, Pos2, Rect, Shape, Stroke,
    StrokeKind, TextureOptions, Vec2,
    load::{SizeHint, TexturePoll},
    pos2,
    text::LayoutJob,
    vec2,
};
use shared::host::Layout;

use crate::{
    data::{Kind, Upgrade},
    rules::{Card, Prize, Who},
};

const HEAVY: &str = "Nunito Black";
const PLAIN: &str = "Nunito Bold";

/// The families that the HUD asks egui for, as TTF.
pub const FONTS: &[(&str, &[u8])] = &[
    (HEAVY, include_bytes!("../../assets/fonts/Nunito_900Black.ttf")),
    (PLAIN, include_bytes!("../../assets/fonts/Nunito_700Bold.ttf")),
];

pub const WHITE: Color32 = Color32::from_rgb(240, 250, 255);
pub const CYAN: Color32 = Color32::from_rgb(84, 226, 255);
pub const MUTED: Color32 = Color32::from_rgb(138, 168, 204);
pub const GOLD: Color32 = Color32::from_rgb(255, 208, 84);
pub const RED: Color32 = Color32::from_rgb(255, 84, 108);
pub const GREEN: Color32 = Color32::from_rgb(104, 240, 150);
pub const PURPLE: Color32 = Color32::from_rgb(190, 126, 255);
pub const NIGHT: Color32 = Color32::from_rgb(5, 11, 30);
pub const SLOT: Color32 = Color32::from_rgb(30, 46, 84);

pub const ROUNDING: f32 = 12.0;

/// That of each one's hat, when two play.
pub fn colour_of(who: Who) -> Color32 {
    match who {
        Who::First => GOLD,
        Who::Second => CYAN,
    }
}

/// A picture that the HUD shows once the view has given it to egui under its [`Icon::uri`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Upgrade(Upgrade),
    Cowboy(Who),
    Girl,
    Enemy(Kind),
    Prize(Prize),
}

impl Icon {
    pub fn all() -> impl Iterator<Item = Self> {
        let upgrades = Upgrade::ALL.into_iter().map(Self::Upgrade);
        upgrades
            .chain(Kind::ALL.map(Self::Enemy))
            .chain(Prize::ALL.map(Self::Prize))
            .chain(Who::BOTH.map(Self::Cowboy))
            .chain([Self::Girl])
    }

    pub fn uri(self) -> String {
        let name = match self {
            Self::Upgrade(upgrade) => upgrade.key(),
            Self::Cowboy(Who::First) => "cowboy",
            Self::Cowboy(Who::Second) => "partner",
            Self::Girl => "girl",
            Self::Enemy(kind) => kind.key(),
            Self::Prize(prize) => prize.key(),
        };
        format!("bytes://guardianes/{name}.png")
    }

    pub(super) fn paint(self, painter: &Painter, centre: Pos2, size: f32, opacity: f32) {
        let loading = painter.ctx().try_load_texture(
            &self.uri(),
            TextureOptions::LINEAR,
            SizeHint::default(),
        );
        if let Ok(TexturePoll::Ready { texture }) = loading {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            let rect = Rect::from_center_size(centre, Vec2::splat(size));
            painter.image(texture.id, rect, whole, Color32::WHITE.gamma_multiply(opacity));
        }
    }
}

/// A card's picture. An evolution shows both of its pair, in a ring.
pub fn card_picture(painter: &Painter, card: Card, centre: Pos2, size: f32) {
    match card {
        Card::Upgrade(upgrade) => Icon::Upgrade(upgrade).paint(painter, centre, size, 1.0),
        Card::Prize(prize) => Icon::Prize(prize).paint(painter, centre, size, 1.0),
        Card::Evolution(evolution) => {
            painter.circle(centre, size * 0.48, SLOT, Stroke::new(size / 24.0 + 0.5, GOLD));
            for (half, side) in evolution.pair().into_iter().zip([-0.16, 0.16]) {
                Icon::Upgrade(half).paint(
                    painter,
                    centre + vec2(side, side / 2.0) * size,
                    size * 0.66,
                    1.0,
                );
            }
        }
    }
}

/// A piece of text, laid out and ready to measure or paint.
pub struct Label(Arc<Galley>);

#[derive(Clone, Copy)]
pub struct Type {
    family: &'static str,
    size: f32,
    colour: Color32,
}

pub fn heavy(size: f32, colour: Color32) -> Type {
    Type { family: HEAVY, size, colour }
}

pub fn plain(size: f32, colour: Color32) -> Type {
    Type { family: PLAIN, size, colour }
}

impl Type {
    pub fn line(self, painter: &Painter, text: impl Into<String>) -> Label {
        self.wrapped(painter, text, f32::INFINITY, Align::LEFT)
    }

    /// One line, in smaller type if it would be wider than `width`. On a phone it wraps rather than
    /// become too small to read.
    pub fn fitted(self, painter: &Painter, text: impl Into<String>, width: f32) -> Label {
        let label = self.line(painter, text);
        if label.size().x <= width {
            return label;
        }
        let size = (self.size * width / label.size().x).floor().max(4.0);
        let width = if size < legible(painter, size) { width } else { f32::INFINITY };
        Self { size, ..self }.wrapped(painter, label.0.text(), width, Align::LEFT)
    }

    pub fn wrapped(
        self,
        painter: &Painter,
        text: impl Into<String>,
        width: f32,
        align: Align,
    ) -> Label {
        let font = FontId::new(legible(painter, self.size), FontFamily::Name(self.family.into()));
        let mut job = LayoutJob::simple(text.into(), font, self.colour, width);
        job.halign = align;
        Label(painter.layout_job(job))
    }
}

fn legible(painter: &Painter, size: f32) -> f32 {
    Layout::of(painter.ctx().content_rect().size()).legible(size)
}

impl Label {
    pub fn size(&self) -> Vec2 {
        self.0.size()
    }

    pub fn paint(&self, painter: &Painter, anchor: Align2, at: Pos2) -> Rect {
        let rect = anchor.anchor_size(at, self.size());
        let galley = match self.0.rows.len() > 1 && self.0.job.halign != anchor.x() {
            true => painter.layout_job(LayoutJob { halign: anchor.x(), ..(*self.0.job).clone() }),
            false => self.0.clone(),
        };
        painter.galley(rect.min - galley.rect.min.to_vec2(), galley, WHITE);
        rect
    }

    /// The letters' shapes, shifted and recoloured by height: from 0 at the top to 1.
    pub fn shape(
        &self,
        painter: &Painter,
        top_left: Pos2,
        colour: impl Fn(f32) -> Color32,
    ) -> Shape {
        let atlas = painter.fonts(|fonts| fonts.font_image_size()).map(|side| side as f32);
        let mut letters = Mesh::default();
        for row in &self.0.rows {
            let mut mesh = row.visuals.mesh.clone();
            for vertex in &mut mesh.vertices {
                vertex.color = colour(vertex.pos.y / self.size().y);
                vertex.pos += top_left.to_vec2() + row.pos.to_vec2();
                vertex.uv = pos2(vertex.uv.x / atlas[0], vertex.uv.y / atlas[1]);
            }
            letters.append(mesh);
        }
        letters.into()
    }
}

/// Dark and translucent, with a thin cyan border.
pub fn panel(painter: &Painter, rect: Rect) {
    edged_panel(painter, rect, CYAN);
}

pub fn edged_panel(painter: &Painter, rect: Rect, edge: Color32) {
    let border = Stroke::new(1.0, edge.gamma_multiply(0.65));
    painter.rect(rect, ROUNDING, NIGHT.gamma_multiply(0.76), border, StrokeKind::Inside);
}

pub fn bar(painter: &Painter, rect: Rect, share: f32, colour: Color32) {
    let rounding = rect.height() / 2.0;
    painter.rect(rect, rounding, SLOT, Stroke::new(1.5, NIGHT), StrokeKind::Outside);
    if share > 0.0 {
        let width = (rect.width() * share.min(1.0)).max(rect.height());
        painter.rect_filled(rect.with_max_x(rect.left() + width), rounding, colour);
    }
}

pub fn life_colour(share: f32) -> Color32 {
    match share {
        0.6.. => GREEN,
        0.3.. => GOLD,
        _ => RED,
    }
}

/// Light that fades from a circle's rim to nothing at `outer`, which may be the smaller radius.
pub fn halo(painter: &Painter, centre: Pos2, rim: f32, outer: f32, colour: Color32) {
    const SIDES: u32 = 40;
    let mut mesh = Mesh::default();
    for side in 0..SIDES {
        let way = Vec2::angled(side as f32 / SIDES as f32 * TAU);
        mesh.colored_vertex(centre + way * rim, colour);
        mesh.colored_vertex(centre + way * outer, Color32::TRANSPARENT);
        let (here, next) = (2 * side, 2 * ((side + 1) % SIDES));
        mesh.add_triangle(here, here + 1, next);
        mesh.add_triangle(here + 1, next + 1, next);
    }
    painter.add(mesh);
}

/// A wash from `colour` along one edge to nothing, `depth` away.
pub fn wash(painter: &Painter, [from, to]: [Pos2; 2], depth: Vec2, colour: Color32) {
    let mut mesh = Mesh::default();
    for end in [from, to] {
        mesh.colored_vertex(end, colour);
        mesh.colored_vertex(end + depth, Color32::TRANSPARENT);
    }
    mesh.add_triangle(0, 1, 2);
    mesh.add_triangle(1, 3, 2);
    painter.add(mesh);
}

/// A sheriff's star, faceted in gold when earned.
pub fn star(painter: &Painter, centre: Pos2, radius: f32, earned: bool) {
    let corner = |index: u8| {
        let reach = if index.is_multiple_of(2) { radius } else { radius * 0.5 };
        centre
            + Vec2::angled((f32::from(index) / 10.0 - 0.25) * TAU) * reach
            + vec2(0.0, radius * 0.08)
    };
    let (facets, edge) = match earned {
        true => ([GOLD, Color32::from_rgb(240, 160, 44)], Color32::from_rgb(255, 238, 170)),
        false => ([SLOT; 2], MUTED.gamma_multiply(0.6)),
    };
    let mut mesh = Mesh::default();
    for index in 0..10 {
        let first = mesh.vertices.len() as u32;
        for point in [centre + vec2(0.0, radius * 0.08), corner(index), corner(index + 1)] {
            mesh.colored_vertex(point, facets[usize::from(index % 2)]);
        }
        mesh.add_triangle(first, first + 1, first + 2);
    }
    painter.add(mesh);
    painter.add(Shape::closed_line((0..10).map(corner).collect(), Stroke::new(1.2, edge)));
}
