//! The tiled walls, the deck and the sky.

use glam::{Mat4, Vec3, Vec4};

use super::{
    Moment,
    gpu::{Geometry, Part, RenderContext, rgb},
    shaders::Shader,
};
use crate::{
    ice::Gallery,
    pool::{DT, HALF, ICE_TOP},
    rules::Event,
};

const SHINE_SECONDS: f32 = 5.0;
const HORIZON: f32 = 120.0;
/// The tiled bottom lies just over the last module's floor, and hides it.
const BOTTOM_LIFT: f32 = 0.012;
/// Each band runs on a little under the next, so that no gap opens along the ice.
const OVERLAP: f32 = 0.004;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
struct Band {
    /// Its top and floor.
    span: [f32; 2],
    has_bottom: bool,
    /// The open gallery that goes through it.
    gallery: Option<Gallery>,
}

pub struct Basin {
    /// The walls over the ice, then each module's, with the shape that they were built for.
    bands: Vec<(Part, Band)>,
    sky: Part,
    /// The module whose walls shine, and how far the shine has run.
    shine: Option<(usize, f32)>,
}

impl Basin {
    pub fn new(render: &mut RenderContext) -> Self {
        Part::of(render, Shader::Deck, deck());
        Self { bands: Vec::new(), sky: Part::of(render, Shader::Sky, sky()), shine: None }
    }

    pub fn observe(&mut self, events: &[Event]) {
        self.shine = self
            .shine
            .map(|(module, run)| (module, run + DT / SHINE_SECONDS))
            .filter(|shine| shine.1 < 1.0);
        for event in events {
            if let Event::ModuleDone { module } = *event {
                self.shine = Some((module, 0.0));
            }
        }
    }

    pub fn draw(&mut self, render: &mut RenderContext, moment: &Moment) {
        let (modules, open) = (&moment.data.modules, moment.world.module);
        self.sky.set(&[("lamp", moment.lamp())]);
        for band in 0..=open + 1 {
            let index = band.saturating_sub(1);
            let module = &modules[index];
            let span = if band == 0 { [0.0, ICE_TOP] } else { [module.top, module.floor] };
            if self.bands.len() == band {
                self.bands
                    .push((Part::of(render, Shader::Tiles, Geometry::default()), Band::default()));
            }
            let (part, built) = &mut self.bands[band];
            let gallery =
                module.gallery().filter(|it| band > 0 && moment.world.ice.galleries().contains(it));
            let shape = Band { span, has_bottom: band == modules.len(), gallery };
            if std::mem::replace(built, shape) != shape {
                part.rewrite(render, walls(shape));
            }
            moment.gloom.apply(part.material());
            let shine = self.shine.filter(|shine| shine.0 == index).map_or(0.0, |shine| shine.1);
            part.set_shader(render, if shine > 0.0 { Shader::ShiningTiles } else { Shader::Tiles });
            part.set(&[
                ("lamp", rgb(module.look.lamp).extend(moment.time)),
                ("tile", rgb(module.look.tile).extend(1.0)),
                ("accent", rgb(module.look.accent).extend(1.0)),
                ("band", Vec4::new(span[0], span[1], f32::from(module.look.pattern as u8), shine)),
            ]);
        }
        for (band, (part, Band { span: [top, floor], .. })) in self.bands.iter_mut().enumerate() {
            let bounds =
                [Vec3::new(-HALF.x, *floor - OVERLAP, -HALF.y), Vec3::new(HALF.x, *top, HALF.y)];
            part.show(render, band <= open + 1 && moment.eye.may_see_box(Mat4::IDENTITY, bounds));
        }
    }
}

/// The murk is worked out at the vertices, so each face is a grid.
fn walls(Band { span: [top, floor], has_bottom, gallery }: Band) -> Geometry {
    let mut walls = Geometry::default();
    let size = Vec3::new(HALF.x, 0.0, HALF.y);
    let (floor_edge, rows) = (floor - OVERLAP, (top - floor).ceil() as u32);
    for outward in [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z] {
        let (centre, right) = (outward * size, outward.cross(Vec3::Y) * size);
        let along = |share: f32| centre + right * (2.0 * share - 1.0);
        let Some(gallery) = gallery.filter(|_| outward == Vec3::X) else {
            grid(&mut walls, [10, rows], -outward, |u, v| {
                along(u).with_y(floor_edge + (top - floor_edge) * v)
            });
            continue;
        };
        // The wall over the gallery's round mouth, and then under it.
        for (edge, side) in [(top, 1.0), (floor_edge, -1.0)] {
            grid(&mut walls, [80, if side > 0.0 { rows } else { 1 }], -outward, |u, v| {
                let (aside, radius) = (along(u).z - gallery.mouth.z, Gallery::RADIUS - 0.05);
                let half = (radius * radius - aside * aside).max(0.0).sqrt();
                let rim = (floor + Gallery::AXIS + side * half).max(floor_edge);
                along(u).with_y(rim.min(edge) + (edge - rim).abs() * v)
            });
        }
    }
    if has_bottom {
        grid(&mut walls, [8, 10], Vec3::Y, |u, v| {
            (Vec3::new(2.0 * v - 1.0, 0.0, 2.0 * u - 1.0) * size).with_y(floor + BOTTOM_LIFT)
        });
    }
    walls
}

/// `point` is given how far right and up a vertex is, each from 0 to 1.
fn grid(
    geometry: &mut Geometry,
    [columns, rows]: [u32; 2],
    normal: Vec3,
    point: impl Fn(f32, f32) -> Vec3,
) {
    for (row, column) in (0..=rows).flat_map(|row| (0..=columns).map(move |column| (row, column))) {
        let own = geometry.vertices.len() as u32;
        geometry.vertex(
            point(column as f32 / columns as f32, row as f32 / rows as f32),
            normal,
            Vec4::ONE,
        );
        if row > 0 && column > 0 {
            geometry.join([own - columns - 2, own - columns - 1, own, own - 1]);
        }
    }
}

/// A frame of four faces round the pool.
fn deck() -> Geometry {
    let mut deck = Geometry::default();
    for corner in [
        Vec3::new(1.0, 0.0, 1.0),
        Vec3::new(1.0, 0.0, -1.0),
        Vec3::new(-1.0, 0.0, -1.0),
        Vec3::new(-1.0, 0.0, 1.0),
    ] {
        deck.vertex(corner * Vec3::new(HALF.x, 0.0, HALF.y), Vec3::Y, Vec4::ONE);
        deck.vertex(corner * HORIZON, Vec3::Y, Vec4::ONE);
    }
    for side in 0..4 {
        deck.join([0, 1, 3, 2].map(|vertex| (2 * side + vertex) % 8));
    }
    deck
}

/// A box round everything, seen from inside.
fn sky() -> Geometry {
    let mut sky = Geometry::default();
    let sides = [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z].map(|outward| (outward, Vec3::Y));
    for (outward, up) in sides.into_iter().chain([(Vec3::Y, Vec3::Z)]) {
        sky.panel(outward * HORIZON, outward.cross(up) * HORIZON, up * HORIZON);
    }
    sky
}
