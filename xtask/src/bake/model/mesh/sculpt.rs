//! A blended, cut or painted lump: meshed finely once, then simplified to any tolerance.

use super::patches::{self, Painted};
use super::{Net, Triangle, Vertex, area_vector, corners, exact, flatten, nets, refine, spot};
use crate::bake::model::lump::Lump;
use crate::bake::model::solid::{Effect, Solid};
use glam::Vec3;
use meshopt::SimplifyOptions;
use std::collections::BTreeMap;

/// How much an error of colour counts against one of shape.
const TINT_WEIGHTS: [f32; 4] = [0.6; 4];
/// Fewer than this would no longer enclose anything.
const FEWEST_TRIANGLES: usize = 12;
/// The cosine of the widest angle between normals that are merged at a vertex.
const SMOOTH_ANGLE: f32 = 0.8;

pub struct Sculpt<'a> {
    lump: &'a Lump<'a>,
    fine: Painted,
    cell: f32,
}

impl<'a> Sculpt<'a> {
    pub fn new(lump: &'a Lump<'a>, cell: f32) -> Self {
        let net = match lump.exact() {
            Some(solid) => ready_for_paint(lump, solid, cell),
            None => nets::mesh(lump, cell),
        };
        let mut sculpt = Self { lump, fine: patches::paint(lump, net), cell };
        // Most of the triangles go at any tolerance, so the search starts without them.
        let kept = sculpt.simplified(cell * 0.04);
        let mut small = Painted { net: Net::default(), tints: Vec::new() };
        let mut known = BTreeMap::new();
        for face in kept {
            let face = face.map(|old| {
                *known.entry(old).or_insert_with(|| {
                    small.tints.push(sculpt.fine.tints[old as usize]);
                    small.net.add(sculpt.fine.net.points[old as usize])
                })
            });
            small.net.faces.push(face);
        }
        sculpt.fine = small;
        sculpt
    }

    fn simplified(&self, tolerance: f32) -> Vec<[u32; 3]> {
        let Painted { net, tints } = &self.fine;
        if net.faces.len() <= FEWEST_TRIANGLES {
            return net.faces.clone();
        }
        let points: Vec<[f32; 3]> = net.points.iter().map(Vec3::to_array).collect();
        let tints: Vec<f32> = tints.iter().flat_map(|tint| tint.to_array()).collect();
        let indices = meshopt::simplify_with_attributes_and_locks_decoder(
            net.faces.as_flattened(),
            &points,
            &tints,
            &TINT_WEIGHTS,
            size_of_val(&TINT_WEIGHTS),
            &vec![false; points.len()],
            FEWEST_TRIANGLES * 3,
            tolerance,
            SimplifyOptions::ErrorAbsolute,
            None,
        );
        indices.as_chunks().0.to_vec()
    }

    /// The triangles, shaded by face.
    pub fn mesh(&self, tolerance: f32) -> Vec<Triangle> {
        let vertex = |index: u32| Vertex {
            position: self.fine.net.points[index as usize],
            normal: Vec3::Y,
            tint: self.fine.tints[index as usize],
        };
        let mut mesh: Vec<Triangle> =
            self.simplified(tolerance).into_iter().map(|face| face.map(vertex)).collect();
        mesh.iter_mut().for_each(flatten);
        mesh
    }

    /// Takes normals from the field a little way into each face, so that creases stay sharp.
    pub fn smooth(&self, mesh: &mut [Triangle]) {
        let step = self.cell * if self.lump.exact().is_some() { 0.02 } else { 0.3 };
        let mut meeting: BTreeMap<[i32; 3], Vec<(Vec3, f32)>> = BTreeMap::new();
        for triangle in mesh.iter_mut() {
            let centre = corners(triangle).iter().sum::<Vec3>() / 3.0;
            let area = area_vector(corners(triangle)).length();
            for vertex in triangle {
                let inwards = (centre - vertex.position).clamp_length_max(self.cell * 2.5);
                let normal = self.lump.normal(vertex.position + inwards, step);
                if normal.dot(vertex.normal) > 0.3 {
                    vertex.normal = normal;
                }
                meeting.entry(spot(vertex.position)).or_default().push((vertex.normal, area));
            }
        }
        for vertex in mesh.iter_mut().flatten() {
            let others = meeting[&spot(vertex.position)].iter();
            let alike = others.filter(|(other, _)| other.dot(vertex.normal) > SMOOTH_ANGLE);
            let sum: Vec3 = alike.map(|(normal, area)| *normal * *area).sum();
            vertex.normal = sum.normalize_or(vertex.normal);
        }
    }
}

/// An exact mesh with short edges wherever the border of a paint may run.
fn ready_for_paint(lump: &Lump, solid: &Solid, cell: f32) -> Net {
    let mut net = Net::weld(&exact::mesh(solid, cell * 0.04));
    let paints = lump.solids().into_iter().filter(|paint| paint.effect == Effect::Paint);
    let step = |paint: &Solid| {
        let narrowest = paint.form.bounds().size().min_element() * paint.stretch.x;
        (narrowest / 3.0).clamp(cell / 3.0, cell).max(paint.soft / 4.0)
    };
    let paints: Vec<(&Solid, f32)> = paints.map(|paint| (paint, step(paint))).collect();
    refine::net(&mut net, |a, b| {
        let length = a.distance(b);
        paints.iter().any(|&(paint, step)| {
            length > step && paint.distance(a.midpoint(b)).abs() < length + paint.soft / 2.0
        })
    });
    net
}
