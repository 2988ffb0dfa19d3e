//! Slabs as they lean and fall.

use fyrox::core::math::TriangleDefinition;
use glam::{Mat4, Quat, Vec3};

use super::{
    Moment,
    gpu::{Geometry, Part, RenderContext, rgb},
    props::Finish,
    shaders::Shader,
};
use crate::{mesh, pool::DT, rules::Slab};

const BLACK_ICE: Vec3 = Vec3::new(0.1, 0.13, 0.24);

#[derive(Default)]
pub struct SlabsView {
    /// Each with the foot of the slab that it holds, if it holds one.
    parts: Vec<(Part, Option<Vec3>)>,
}

impl SlabsView {
    pub fn draw(&mut self, render: &mut RenderContext, moment: &Moment) {
        let slabs = &moment.world.slabs;
        for (part, foot) in &mut self.parts {
            if !slabs.iter().any(|slab| Some(slab.foot) == *foot) {
                *foot = None;
                part.show(render, false);
            }
        }
        for slab in slabs {
            let seconds = (f32::from(slab.ticks) + moment.frame.blend) * DT;
            let away = (slab.foot - moment.eye.position).with_y(0.0).normalize_or(Vec3::X);
            let lean =
                Quat::from_axis_angle(Vec3::Y.cross(away), (seconds * seconds * 1.4).min(0.6));
            let pose =
                Mat4::from_rotation_translation(lean, slab.foot - Vec3::Y * slab.fallen(seconds))
                    * Mat4::from_translation(-slab.foot);
            let part = self.part_for(render, moment, slab);
            part.pose(pose);
            Finish::PLAIN.apply(part, moment.lamp(), &moment.gloom, slab.foot);
        }
    }

    fn part_for(&mut self, render: &mut RenderContext, moment: &Moment, slab: &Slab) -> &Part {
        let holding = |foot| self.parts.iter().position(|part| part.1 == foot);
        if let Some(index) = holding(Some(slab.foot)) {
            return &self.parts[index].0;
        }
        let index = holding(None).unwrap_or(self.parts.len());
        if index == self.parts.len() {
            self.parts.push((Part::of(render, Shader::Prop, Geometry::default()), None));
        }
        let (part, foot) = &mut self.parts[index];
        *foot = Some(slab.foot);
        part.rewrite(render, geometry(moment, slab));
        part
    }
}

fn geometry(moment: &Moment, slab: &Slab) -> Geometry {
    let (chunk, module) =
        (mesh::slab(slab, &moment.world.ice), moment.world.open_module(moment.data));
    let triangles = chunk.indices.as_chunks().0.iter().copied().map(TriangleDefinition).collect();
    let mut geometry = Geometry { vertices: Vec::new(), triangles };
    for vertex in chunk.vertices {
        let clear =
            rgb(module.look.ice).lerp(rgb(module.look.depths), 0.25 - 0.25 * vertex.normal.y);
        let colour = clear.lerp(BLACK_ICE, module.grain.black(vertex.position));
        geometry.vertex(vertex.position, vertex.normal, colour.extend(1.0));
    }
    geometry
}
