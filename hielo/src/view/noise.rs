//! Two cubes of noise that tile, for the shaders.

use fyrox::resource::texture::{
    Texture, TextureKind, TextureMinificationFilter, TexturePixelKind, TextureResource,
};
use glam::{IVec3, Vec3, Vec4};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

const SIDE: i32 = 64;
/// The random values along each side.
const KNOTS: i32 = 8;

/// Four channels of smooth noise.
pub fn smooth() -> TextureResource {
    cube(|at, knot| {
        let (cell, t) = (at.as_ivec3(), at.fract());
        let t = t * t * (3.0 - 2.0 * t);
        let row = |first: IVec3| knot(first).lerp(knot(first + IVec3::X), t.x);
        let face = |first: IVec3| row(first).lerp(row(first + IVec3::Y), t.y);
        face(cell).lerp(face(cell + IVec3::Z), t.z)
    })
}

/// The cups that melting leaves: the way to the middle of the nearest, and the distance to its rim.
pub fn cups() -> TextureResource {
    cube(|at, knot| {
        let first = (at + 0.5).as_ivec3() - 1;
        let (mut nearest, mut second) = (Vec3::splat(9.0), f32::MAX);
        for corner in 0..8 {
            let cell = first + IVec3::new(corner & 1, corner >> 1 & 1, corner >> 2);
            let way = cell.as_vec3() + 0.15 + 0.7 * knot(cell).truncate() - at;
            second = second.min(way.length_squared().max(nearest.length_squared()));
            if way.length_squared() < nearest.length_squared() {
                nearest = way;
            }
        }
        (nearest * 0.6 + 0.5).extend(second.sqrt() - nearest.length())
    })
}

/// `texel` is given its place in units of knots, and the random value of any knot.
fn cube(texel: impl Fn(Vec3, &dyn Fn(IVec3) -> Vec4) -> Vec4) -> TextureResource {
    let mut rng = Pcg32::seed_from_u64(1);
    let knots: Vec<Vec4> =
        (0..KNOTS.pow(3)).map(|_| [(); 4].map(|()| rng.random::<f32>()).into()).collect();
    let knot =
        |at: IVec3| knots[(at & (KNOTS - 1)).dot(IVec3::new(1, KNOTS, KNOTS * KNOTS)) as usize];
    let bytes = (0..SIDE.pow(3)).flat_map(|index| {
        let at = IVec3::new(index % SIDE, index / SIDE % SIDE, index / SIDE / SIDE);
        texel(at.as_vec3() * (KNOTS as f32 / SIDE as f32), &knot)
            .to_array()
            .map(|share| (share * 255.0) as u8)
    });
    let side = SIDE as u32;
    let kind = TextureKind::Volume { width: side, height: side, depth: side };
    let mut texture = Texture::from_bytes(kind, TexturePixelKind::RGBA8, bytes.collect())
        .expect("four bytes a texel");
    texture.set_minification_filter(TextureMinificationFilter::Linear);
    texture.set_anisotropy_level(1.0);
    TextureResource::new_embedded(texture)
}
