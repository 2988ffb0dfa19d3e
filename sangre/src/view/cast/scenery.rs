//! Decoration and its lights, the glow of ore, and the cracks of digging.

use glam::{Vec2, Vec3};
use shared::settings::Quality;

use super::Moment;
use crate::{
    data::Decor,
    hud::ore_colour,
    math::{Cell, centre_of},
    state::{Prop, Tile},
    view::{
        canvas::{Canvas, standing},
        figures::Tint,
        looks::{Emission, LOOKS},
        paint::{FIRE, Rgb, lift, roll},
        pose::Pose,
        sprites::{Ink, Layer, Sprite},
        terrain::WALL_HEIGHT,
    },
};

pub fn draw(canvas: &mut Canvas, now: &Moment) {
    let (map, biome) = (&now.stage.map, &now.data.biomes[now.stage.biome]);
    for prop in &map.props {
        if let Some(decor) = biome.decor.get(usize::from(prop.decor)) {
            draw_prop(canvas, prop, decor);
        }
    }
    let (look, (least, most)) = (LOOKS.biome(&biome.look), canvas.lens.floor_bounds());
    for y in least.y as i32..=most.y as i32 {
        for x in least.x as i32..=most.x as i32 {
            let cell = Cell::new(x, y);
            let Some(index) = map.index(cell) else { continue };
            if map.tiles[index].is_vein() && canvas.terrain.ground().is_exposed(cell) {
                glint(canvas, cell, map.tiles[index]);
            }
            if look.mud_glow > 0.0 && map.tiles[index] == Tile::Mud && (x + y) % 2 == 0 {
                canvas.lights.glow(centre_of(cell), look.mud.linear() * 0.5 * look.mud_glow, 2.6);
                embers(canvas, lift(centre_of(cell), 0.0), cell, 1);
            }
            if map.cracks[index] > 0.0 && canvas.terrain.ground().is_rock(cell) {
                crack(canvas, cell, map.cracks[index]);
            }
        }
    }
}

fn draw_prop(canvas: &mut Canvas, prop: &Prop, decor: &Decor) {
    let (centre, back) = (centre_of(prop.cell), prop.back.as_vec2());
    if let Some(light) = decor.light {
        let colour = Rgb::from(light.colour);
        canvas.torch(centre + back * 0.1, colour, 0.5 + light.reach * 0.28, light.reach * 1.15);
    }
    if !canvas.lens.sees(centre, 1.6) {
        return;
    }
    let scatter = if decor.solid { 0.0 } else { 0.4 };
    let (at, facing) = match prop.back {
        // Free pieces roughly face the camera, as their fronts are what tells them apart.
        Cell::ZERO => (
            centre + (Vec2::new(roll(prop.cell, 40), roll(prop.cell, 41)) - 0.5) * scatter,
            Vec2::from_angle((roll(prop.cell, 42) - 0.5) * (0.3 + scatter * 2.5)).rotate(Vec2::Y),
        ),
        // Cladding stands out of the wall.
        _ => (centre - back * if canvas.tier.built > Quality::Low { 0.12 } else { 0.0 }, -back),
    };
    let flame = decor.light.map_or(0.2, |light| (light.reach * 0.15 - 0.22).clamp(0.16, 0.7));
    let place = standing(lift(at, 0.0), facing, 1.0);
    canvas.prop(&[&decor.look], place, &Pose::default(), Tint::NONE, (FIRE, flame));
    if decor.solid {
        canvas.blob(at, 0.85);
    }
    match LOOKS.decor.get(&decor.look) {
        Some(Emission::Embers) => embers(canvas, lift(at, 0.5), prop.cell, 4),
        Some(Emission::Panes(colours)) => panes(canvas, at, facing, colours),
        None => {}
    }
}

fn embers(canvas: &mut Canvas, from: Vec3, cell: Cell, count: u32) {
    for salt in (44..).step_by(2).take(count as usize) {
        let (own, way) = (roll(cell, salt), Vec2::from_angle(roll(cell, salt + 1) * 40.0));
        let risen = (canvas.time * (0.35 + 0.25 * own) + own * 9.0).fract();
        let at = from
            + lift(way * (0.15 + 0.4 * risen) + Vec2::X * 0.12 * (risen * 9.0).sin(), risen * 2.2);
        let ink = Ink::glow(Rgb(0xffa040), (4.0 * risen * (1.0 - risen)).min(1.0));
        canvas.sprites.billboard(Sprite::Ember, at, 0.075 - 0.04 * risen, ink);
    }
}

/// The light that falls through a window, in a stripe for each colour.
fn panes(canvas: &mut Canvas, at: Vec2, facing: Vec2, colours: &[Rgb; 3]) {
    for (&colour, side) in colours.iter().zip([-1.0, 0.0, 1.0]) {
        let ink = Ink::glow(colour, 0.62 + 0.06 * (canvas.time * 1.3 + side * 2.0 + at.x).sin());
        let way = (facing + facing.perp() * side * 0.22).normalize();
        let (centre, axes) =
            (at + way * 1.3 + way.perp() * side * 0.15, [way.perp() * 0.55, way * 1.8]);
        canvas.sprites.quad(
            Layer::Floor,
            Sprite::Halo.into(),
            lift(centre, 0.03),
            axes.map(|it| lift(it, 0.0)),
            ink,
        );
    }
}

fn glint(canvas: &mut Canvas, cell: Cell, tile: Tile) {
    let (at, colour) = (centre_of(cell), Rgb::from(ore_colour(tile)));
    canvas.lights.glow(at, colour.linear() * 0.55, 2.1);
    let twinkle = (canvas.time * 1.7 + roll(cell, 43) * 20.0).sin().max(0.0).powi(8);
    let tip = lift(at + Vec2::Y * 0.2, WALL_HEIGHT + 0.4);
    canvas.sprites.billboard(Sprite::HitFlash, tip, 0.4 * twinkle, Ink::glow(colour, 1.0));
}

fn crack(canvas: &mut Canvas, cell: Cell, share: f32) {
    let (at, reach) = (centre_of(cell), 0.3 + 0.3 * share);
    let ink = Ink::flat(Rgb(0x050302), 0.6 + 0.4 * share);
    let (picture, across) = (Sprite::Crack.into(), Vec3::X * reach);
    let top = lift(at + Vec2::Y * 0.1, WALL_HEIGHT + 0.18);
    canvas.sprites.quad(Layer::Air, picture, top, [across, Vec3::NEG_Z * reach], ink);
    let front = lift(at + Vec2::Y * 0.58, WALL_HEIGHT * 0.5);
    canvas.sprites.quad(Layer::Air, picture, front, [across, Vec3::Y * reach], ink);
}
