//! The tiled walls, the deck and the sky.

use glam::{Vec3, Vec4};

use super::{
    Moment,
    gpu::{Geometry, Part, RenderContext, rgb},
    shaders::Shader,
};
use crate::{
    pool::{DT, HALF, ICE_TOP},
    rules::Event,
};

const SHINE_SECONDS: f32 = 5.0;
const HORIZON: f32 = 120.0;
/// The tiled bottom lies just over the last module's floor, and hides it.
const BOTTOM_LIFT: f32 = 0.012;

pub struct Basin {
    /// The walls over the ice, then each module's, with the top and floor that they were built for.
    bands: Vec<(Part, [f32; 2])>,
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
                self.bands.push((Part::of(render, Shader::Tiles, Geometry::default()), [0.0; 2]));
            }
            let (part, built) = &mut self.bands[band];
            if std::mem::replace(built, span) != span {
                part.rewrite(render, walls(span, band == modules.len()));
            }
            let shine = self.shine.filter(|shine| shine.0 == index).map_or(0.0, |shine| shine.1);
            part.set(&[
                ("lamp", rgb(module.look.lamp).extend(moment.time)),
                ("tile", rgb(module.look.tile).extend(1.0)),
                ("accent", rgb(module.look.accent).extend(1.0)),
                ("band", Vec4::new(span[0], span[1], f32::from(module.look.pattern as u8), shine)),
            ]);
        }
        for (band, (part, _)) in self.bands.iter_mut().enumerate() {
            part.show(render, band <= open + 1);
        }
    }
}

fn walls([top, floor]: [f32; 2], has_bottom: bool) -> Geometry {
    let mut walls = Geometry::default();
    let size = Vec3::new(HALF.x, 0.0, HALF.y);
    // Each band runs on a little under the next, so that no gap opens along the ice.
    let floor_edge = floor - 0.004;
    for outward in [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z] {
        let centre = (outward * size).with_y(top.midpoint(floor_edge));
        walls.panel(centre, outward.cross(Vec3::Y) * size, Vec3::Y * (top - floor_edge) / 2.0);
    }
    if has_bottom {
        walls.panel(Vec3::Y * (floor + BOTTOM_LIFT), Vec3::Z * HALF.y, Vec3::X * HALF.x);
    }
    walls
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
