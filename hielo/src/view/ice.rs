//! Draws the ice, one part for each chunk that has a surface.

use fyrox::core::math::TriangleDefinition;
use glam::{Mat4, Vec3, Vec4};

use super::{
    Moment,
    gpu::{Geometry, Part, RenderContext, rgb},
    shaders::Shader,
};
use crate::{
    data::{Cave, Grain, IceKind},
    mesh::{Chunk, Mesher},
    rules::{Struck, Working},
};

/// How thick the dark skin of a cave is.
const LINING: f32 = 0.12;
/// As the shaders draw them: the outer radius of the lift's ring, and the jet's glow over its radius.
const RING: f32 = 0.96;
const GLOW: f32 = 1.15;

pub struct IceView {
    mesher: Mesher,
    /// Each chunk's part, and its bounds if it has any triangles.
    chunks: Vec<(Part, Option<[Vec3; 2]>)>,
    /// Eases from 0 to 1 as the last stretch begins.
    opacity: Option<f32>,
}

impl IceView {
    pub fn new() -> Self {
        Self { mesher: Mesher::default(), chunks: Vec::new(), opacity: None }
    }

    /// Another pool may have the same shape and another grain, so all is meshed again.
    pub fn forget(&mut self) {
        (self.mesher, self.opacity) = (Mesher::default(), None);
    }

    pub fn draw(&mut self, render: &mut RenderContext, moment: &Moment) {
        let (ice, grain) = (&moment.world.ice, &moment.world.open_module(moment.data).grain);
        let changed = self.mesher.changed(ice, moment.time);
        while self.chunks.len() < self.mesher.chunks() {
            self.chunks.push((Part::of(render, Shader::Ice, Geometry::default()), None));
        }
        for chunk in changed {
            let centre = self.mesher.centre(chunk, ice);
            let is_near = |cave: &&Cave| cave.outside(centre) < Mesher::CHUNK_RADIUS;
            let caves: Vec<_> = moment.world.caves(true, moment.data).filter(is_near).collect();
            let grain = grain.near(centre, Mesher::CHUNK_RADIUS);
            let geometry = geometry(self.mesher.mesh(chunk, ice), &grain, &caves);
            self.chunks[chunk].1 = (!geometry.triangles.is_empty()).then(|| geometry.bounds());
            self.chunks[chunk].0.rewrite(render, geometry);
        }
        let properties = self.properties(moment);
        let glow = spot(moment).map(|at| (at, GLOW * moment.world.gun.radius(moment.data)));
        for (chunk, (part, bounds)) in self.chunks.iter_mut().enumerate() {
            let is_seen = |&bounds: &[Vec3; 2]| {
                chunk < self.mesher.chunks() && moment.eye.may_see_box(Mat4::IDENTITY, bounds)
            };
            let Some([low, high]) = bounds.filter(is_seen) else {
                part.show(render, false);
                continue;
            };
            let reaches = |(at, radius): (Vec3, f32)| at.clamp(low, high).distance(at) < radius;
            let is_marked = reaches((Vec3::Y * low.y, RING)) || glow.is_some_and(reaches);
            part.set_shader(render, if is_marked { Shader::MarkedIce } else { Shader::Ice });
            part.show(render, true);
            part.delay(render, low.midpoint(high).distance(moment.eye.position).min(99.0));
            part.set(&properties);
            moment.gloom.apply(part.material());
        }
    }

    fn properties(&mut self, moment: &Moment) -> [(&'static str, Vec4); 8] {
        let Moment { world, data, frame, .. } = moment;
        let module = world.open_module(data);
        let next = data.modules.get(world.module + 1).unwrap_or(module).look;
        let goal = f32::from(world.in_last_stretch(data));
        let opacity = self.opacity.map_or(goal, |now| (now + frame.dt).min(goal));
        self.opacity = Some(opacity);
        let (spot, strength) = spot(moment).map_or((Vec3::ZERO, 0.0), |at| (at, 1.0));
        let colour = |colour| rgb(colour).extend(1.0);
        [
            ("lamp", moment.lamp()),
            ("ice", colour(module.look.ice)),
            ("depths", colour(module.look.depths)),
            ("nextIce", colour(next.ice)),
            ("nextDepths", colour(next.depths)),
            (
                "span",
                Vec4::new(module.top, module.floor, opacity, f32::from(module.has(IceKind::Rime))),
            ),
            ("spot", spot.extend(world.gun.radius(data))),
            ("heat", moment.heat_colour().extend(strength)),
        ]
    }
}

/// Where the jet strikes the pool.
fn spot(moment: &Moment) -> Option<Vec3> {
    match moment.world.gun.working {
        Working::Jet(spray) if matches!(spray.struck, Struck::Ice | Struck::Tile) => {
            Some(spray.point)
        }
        _ => None,
    }
}

fn geometry(chunk: Chunk, grain: &Grain, caves: &[&Cave]) -> Geometry {
    let triangles = chunk.indices.as_chunks().0.iter().copied().map(TriangleDefinition).collect();
    let mut geometry = Geometry { vertices: Vec::with_capacity(chunk.vertices.len()), triangles };
    for vertex in chunk.vertices {
        let black = grain.black(vertex.position);
        let (lining, light) = lining(vertex.position, caves);
        let kind = black - grain.powder(vertex.position) * (1.0 - black.max(lining));
        let openness = vertex.openness + (light - vertex.openness) * lining;
        let shading = Vec4::new(openness, vertex.thickness, vertex.melted_at, kind);
        geometry.vertex(vertex.position, vertex.normal, shading);
    }
    geometry
}

/// From 0 to 1, how much a point is a cave's own wall, which is dark; and the light of its sight there.
fn lining(point: Vec3, caves: &[&Cave]) -> (f32, f32) {
    let lined = |cave: &&Cave| {
        let share = (1.6 - cave.outside(point) / LINING).min(1.0);
        let light = cave.sight.map_or(0.0, |(_, at)| 1.0 - at.distance(point) / 2.0);
        (share > 0.0).then_some((share, light.max(0.0)))
    };
    caves.iter().find_map(lined).unwrap_or_default()
}
