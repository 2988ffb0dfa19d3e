//! Floor tiles: which lies where, and their pictures from above.

use fyrox::resource::texture::TextureResource;
use glam::{IVec2, Mat2, Vec2, Vec3, Vec3Swizzles};

use crate::view::{
    gpu::{self, Filter},
    looks::TileLook,
    model::{Library, Model},
    paint::{hills, roll},
};

/// A tile's side, in cells.
pub const TILE: i32 = 2;
/// The atlas has this many pictures across and down, each of [`PICTURE`] texels a side.
pub const ACROSS: usize = 3;
const PICTURE: usize = 128;
/// Nothing on a tile is higher.
const RELIEF: f32 = 0.06;

/// A tile in its place.
#[derive(Debug, Clone, Copy)]
pub struct Laid {
    /// Its place in the biome's list.
    pub kind: usize,
    /// From the tile's own axes to the map's.
    pub turn: Mat2,
}

#[derive(Debug, Default)]
pub struct Paving {
    across: i32,
    laid: Vec<Laid>,
}

impl Paving {
    /// Each kind gets its weight's share of a map. Lone kinds fall anywhere. The others lie in
    /// patches, each beside those that it is listed beside.
    pub fn new(kinds: &[TileLook], side: i32, seed: u32) -> Self {
        let across = (side + TILE - 1) / TILE;
        let place = |at: i32| IVec2::new(at % across, at / across);
        let mut left: Vec<_> = (0..across * across).collect();
        let mut laid = vec![Laid { kind: 0, turn: Mat2::IDENTITY }; left.len()];
        let mut weight: f32 = kinds.iter().map(|kind| kind.weight).sum();
        for lone in [true, false] {
            left.sort_by_cached_key(|&at| {
                let (own, patch) = (roll(place(at), seed + u32::from(lone)), place(at).as_vec2());
                let order = if lone { own } else { hills(patch / 3.6, seed) + own * 0.12 };
                order.to_bits()
            });
            for (index, kind) in kinds.iter().enumerate().filter(|(_, kind)| kind.lone == lone) {
                let count = (left.len() as f32 * kind.weight / weight).round() as usize;
                for at in left.drain(..count.min(left.len())) {
                    let quarters = (roll(place(at), seed + 2) * f32::from(kind.turns)) as u8;
                    let way =
                        [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y][usize::from(quarters % 4)];
                    laid[at as usize] =
                        Laid { kind: index, turn: Mat2::from_cols(way, way.perp()) };
                }
                weight -= kind.weight;
            }
        }
        Self { across, laid }
    }

    /// The tiles whose first cell is in a rectangle of cells, each with that cell.
    pub fn within(&self, from: IVec2, to: IVec2) -> impl Iterator<Item = (IVec2, Laid)> {
        let [from, to] =
            [from, to].map(|at| (at / TILE).clamp(IVec2::ZERO, IVec2::splat(self.across)));
        let places =
            (from.y..to.y).flat_map(move |y| (from.x..to.x).map(move |x| IVec2::new(x, y)));
        places.map(|at| (at * TILE, self.laid[(at.y * self.across + at.x) as usize]))
    }
}

/// Each tile's colour from above. Alpha is its height from a half up; below a half it is the
/// shadow that it leaves on the soil.
pub fn atlas(kinds: &[TileLook], models: &mut Library, filter: Filter) -> Option<TextureResource> {
    let side = PICTURE * ACROSS;
    let mut texels = vec![[0; 4]; side * side];
    for (index, kind) in kinds.iter().enumerate().take(ACROSS * ACROSS) {
        let id = models.find(&[&kind.model]);
        let (colours, heights) = from_above(&models[id]);
        let shadows = blurred(&blurred(&blurred(&heights)));
        let first = (index / ACROSS * side + index % ACROSS) * PICTURE;
        for (at, colour) in colours.into_iter().enumerate() {
            let height = heights[at].max(shadows[at].min(0.4)) * 0.6 + shadows[at] * 0.4;
            let [red, green, blue] = colour;
            texels[first + at / PICTURE * side + at % PICTURE] =
                [red, green, blue, (height * 255.0) as u8];
        }
    }
    gpu::square(&texels, filter)
}

fn from_above(model: &Model) -> (Vec<[u8; 3]>, Vec<f32>) {
    let (mut colours, mut heights) =
        (vec![[48; 3]; PICTURE * PICTURE], vec![0.0_f32; PICTURE * PICTURE]);
    let texels = PICTURE as f32 / TILE as f32;
    for corners in &model.geometry.triangles {
        let corners = corners.map(|at| &model.geometry.vertices[at as usize]);
        let places = corners.map(|corner| model.at_rest(corner));
        let [a, b, c] = places.map(|at| (at.xz() + 1.0) * texels - 0.5);
        let area = (c - a).perp_dot(b - a);
        if area <= 0.0 {
            continue;
        }
        let first = a.min(b).min(c).ceil().as_ivec2();
        let last = a.max(b).max(c).floor().as_ivec2();
        let (levels, [red, green, blue, _]) = (Vec3::from(places.map(|at| at.y)), corners[0].paint);
        for at in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| IVec2::new(x, y)))
        {
            let [a, b, c] = [a, b, c].map(|corner| corner - at.as_vec2());
            let shares = Vec3::new(c.perp_dot(b), a.perp_dot(c), b.perp_dot(a)) / area;
            let (height, index) = (0.5 + 0.5 * shares.dot(levels) / RELIEF, wrapped(at));
            if shares.min_element() >= 0.0 && height > heights[index].max(0.5) {
                (colours[index], heights[index]) = ([red, green, blue], height);
            }
        }
    }
    (colours, heights)
}

/// What overhangs one edge shows at the other, as its neighbour's would.
fn wrapped(at: IVec2) -> usize {
    let at = at.rem_euclid(IVec2::splat(PICTURE as i32));
    at.y as usize * PICTURE + at.x as usize
}

fn blurred(values: &[f32]) -> Vec<f32> {
    let mean = |at: usize| {
        let (x, y) = (at % PICTURE, at / PICTURE);
        let across =
            [x.saturating_sub(1), (x + 1).min(PICTURE - 1)].map(|x| values[y * PICTURE + x]);
        let down = [y.saturating_sub(1), (y + 1).min(PICTURE - 1)].map(|y| values[y * PICTURE + x]);
        (across[0] + across[1] + down[0] + down[1] + values[at]) / 5.0
    };
    (0..values.len()).map(mean).collect()
}
