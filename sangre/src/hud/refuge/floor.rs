//! The flagstones in firelight, and how what stands on them is drawn.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Vec2, emath::Rot2, epaint::Vertex, pos2, vec2};

use crate::{
    hud::{
        layout::Cut,
        pen::Pen,
        theme::{BLOOD, EMBER, GOLD, SOOT},
    },
    meta::refuge::FLOOR,
};

/// The wooden fence round the floor, in units.
const FENCE: f32 = 13.0;
/// The metres that the flagstones' picture covers, and the patches of light along each side of it.
const TILE_METRES: f32 = 8.0;
const PATCHES_A_TILE: u32 = 8;
const MOONLIGHT: [f32; 3] = [0.2, 0.25, 0.34];
const FIRELIGHT: [f32; 3] = [1.0, 0.66, 0.3];
/// In metres, to where a fire's light is halved, and the player's own.
const FIRE_REACH: f32 = 3.3;
const LANTERN_REACH: f32 = 2.3;

/// On an upright screen the floor is turned, so that its west is at the bottom.
pub fn to_screen(way: glam::Vec2, is_upright: bool) -> Vec2 {
    if is_upright { vec2(way.y, -way.x) } else { vec2(way.x, way.y) }
}

pub fn to_floor(way: Vec2, is_upright: bool) -> glam::Vec2 {
    if is_upright { glam::Vec2::new(-way.y, way.x) } else { glam::Vec2::new(way.x, way.y) }
}

pub struct PastimeFloor {
    pub rect: Rect,
    /// In units.
    pub metre: f32,
    is_upright: bool,
    /// Each brazier, and how high it burns now.
    fires: [(Pos2, f32); 4],
    lantern: Option<glam::Vec2>,
}

impl PastimeFloor {
    /// Without `flickers` the fires burn almost evenly. A `lantern` lights the floor round it.
    pub fn new(pen: &Pen, room: Rect, flickers: bool, lantern: Option<glam::Vec2>) -> Self {
        let (room, is_upright) = (room.shrink(FENCE + 4.0), pen.is_upright());
        let size = to_screen(FLOOR, is_upright).abs();
        let metre = (room.size() / size).min_elem();
        let rect = room.within(size * metre);
        let fence = rect.expand(FENCE / 2.0);
        let corners = [fence.left_top(), fence.right_top(), fence.left_bottom(), fence.max];
        let fires = std::array::from_fn(|index| {
            let time = pen.time + 1.7 * index as f32;
            let waver = (time * 7.3).sin() * (time * 2.9).sin() + 0.5 * (time * 13.1).sin();
            (corners[index], 1.0 + waver * if flickers { 0.15 } else { 0.03 })
        });
        Self { rect, metre, is_upright, fires, lantern }
    }

    pub fn place(&self, at: glam::Vec2) -> Pos2 {
        self.rect.center() + self.way(at - FLOOR / 2.0) * self.metre
    }

    pub fn way(&self, way: glam::Vec2) -> Vec2 {
        to_screen(way, self.is_upright)
    }

    /// The tint of what is at a place, `ambient` being how much moonlight reaches it.
    fn light(&self, at: Pos2, ambient: f32) -> Color32 {
        let from = |light: Pos2, reach: f32| {
            let far = light.distance(at) / (reach * self.metre);
            1.0 / (1.0 + far * far * far)
        };
        let fires = self.fires.iter().map(|&(fire, heat)| 0.75 * heat * from(fire, FIRE_REACH));
        let lantern = self.lantern.map(|it| 0.36 * from(self.place(it), LANTERN_REACH));
        let fire: f32 = fires.chain(lantern).sum();
        let channel = |it: usize| ((MOONLIGHT[it] * ambient + FIRELIGHT[it] * fire) * 255.0) as u8;
        Color32::from_rgb(channel(0), channel(1), channel(2))
    }

    /// Covers the whole screen.
    pub fn pave(&self, pen: &Pen, is_fenced: bool) {
        pen.fill(pen.screen, SOOT);
        if let Some((texture, picture)) = pen.sprite("refuge_floor") {
            let (mut mesh, side) = (Mesh::with_texture(texture), TILE_METRES * self.metre);
            // Half a texel in, so that the atlas's gutter leaves no seam.
            let picture = picture.shrink2(picture.size() / 700.0);
            let first = self.rect.min - (self.rect.min.to_vec2() / side).ceil() * side;
            let counts = ((pen.screen.max - first) / side).ceil();
            for (x, y) in grid(counts.x as u32, counts.y as u32) {
                let corner = first + vec2(x as f32, y as f32) * side;
                self.lay_tile(&mut mesh, Rect::from_min_size(corner, Vec2::splat(side)), picture);
            }
            pen.shape(mesh);
        }
        if is_fenced {
            self.fence(pen);
        }
    }

    fn lay_tile(&self, mesh: &mut Mesh, tile: Rect, picture: Rect) {
        let (first, across) = (mesh.vertices.len() as u32, PATCHES_A_TILE + 1);
        for (x, y) in grid(across, across) {
            let share = vec2(x as f32, y as f32) / PATCHES_A_TILE as f32;
            let pos = tile.lerp_inside(share);
            let outside = (self.rect.distance_to_pos(pos) / self.metre / 1.2).min(1.0);
            let color = self.light(pos, 1.0).lerp_to_gamma(SOOT, 0.78 * outside);
            mesh.vertices.push(Vertex { pos, uv: picture.lerp_inside(share), color });
        }
        for corner in grid(PATCHES_A_TILE, PATCHES_A_TILE).map(|(x, y)| first + y * across + x) {
            mesh.indices.extend([0, 1, across, across, 1, across + 1].map(|step| corner + step));
        }
    }

    fn fence(&self, pen: &Pen) {
        let (inner, outer) = (self.rect, self.rect.expand(FENCE));
        let (dark, clear) = (Color32::from_black_alpha(150), Color32::TRANSPARENT);
        pen.gradient(inner.with_max_y(inner.top() + 16.0), [dark, dark, clear, clear]);
        pen.gradient(inner.with_max_x(inner.left() + 9.0), [dark, clear, dark, clear]);
        pen.gradient(inner.with_min_x(inner.right() - 9.0), [clear, dark, clear, dark]);
        pen.wood(outer.with_max_x(inner.left()));
        pen.wood(outer.with_min_x(inner.right()));
        pen.wood(outer.with_max_y(inner.top()));
        pen.wood(outer.with_min_y(inner.bottom()));
        for (index, &(at, heat)) in self.fires.iter().enumerate() {
            brazier(pen, at, self.metre.clamp(30.0, 42.0), heat, index as f32);
        }
    }

    /// A soft dark patch, of a radius in metres.
    pub fn shadow(&self, pen: &Pen, at: Pos2, radius: f32, strength: f32) {
        for spread in [1.45, 1.25, 1.05] {
            let radii = vec2(1.0, 0.8) * radius * spread * self.metre;
            pen.shape(Shape::ellipse_filled(
                at,
                radii,
                Color32::BLACK.gamma_multiply(0.3 * strength),
            ));
        }
    }

    /// A picture lit by the fires. `size` is in metres, and a negative width mirrors it.
    pub fn figure(&self, pen: &Pen, name: &str, centre: Pos2, size: Vec2, angle: f32) {
        turned(pen, name, centre, size * self.metre, angle, self.light(centre, 3.4));
    }
}

fn grid(across: u32, down: u32) -> impl Iterator<Item = (u32, u32)> {
    (0..down).flat_map(move |y| (0..across).map(move |x| (x, y)))
}

fn brazier(pen: &Pen, at: Pos2, size: f32, heat: f32, phase: f32) {
    let square = |at, side: f32| Rect::from_center_size(at, Vec2::splat(side));
    pen.picture("refuge_brazier", square(at, size * 1.15), Color32::WHITE);
    let hearth = at - vec2(0.0, size * 0.2);
    pen.glow(square(hearth, size * 3.4 * heat), EMBER, 0.45);
    for tongue in 0..6u8 {
        let seed = f32::from(tongue) + phase * 0.37;
        let risen = (pen.time * 1.5 + seed / 6.0).fract();
        let off = vec2(0.13 * (seed * 9.0 + pen.time * 3.0).sin(), -0.6 * risen) * size;
        let colour = GOLD.lerp_to_gamma(BLOOD, risen);
        pen.glow(square(hearth + off, size * (0.95 - 0.6 * risen)), colour, 1.0 - risen * risen);
    }
}

/// A picture turned clockwise by `angle`.
pub fn turned(pen: &Pen, name: &str, centre: Pos2, size: Vec2, angle: f32, tint: Color32) {
    let Some((texture, picture)) = pen.sprite(name) else {
        return pen.picture(name, Rect::from_center_size(centre, size.abs()), tint);
    };
    let mut mesh = Mesh::with_texture(texture);
    mesh.add_rect_with_uv(Rect::from_center_size(pos2(0.0, 0.0), size), picture, tint);
    mesh.rotate(Rot2::from_angle(angle), Pos2::ZERO);
    mesh.translate(centre.to_vec2());
    pen.shape(Shape::mesh(mesh));
}
