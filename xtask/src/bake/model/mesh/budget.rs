//! Finds the smallest error at which a figure fits its budget of triangles.

use super::sculpt::Sculpt;
use super::{Triangle, corners, exact, refine};
use crate::bake::model::figure::Settings;
use crate::bake::model::lump::Lump;
use crate::bake::model::solid::Solid;
use anyhow::{Result, ensure};
use glam::Vec3;

/// The range of errors that is searched, as shares of the figure's length.
const FINEST: f32 = 1e-4;
const COARSEST: f32 = 0.1;
const HALVINGS: usize = 9;

/// Where a triangle is tested for burial, as weights of its corners.
const PROBES: [[f32; 3]; 7] = [
    [6., 0., 0.],
    [0., 6., 0.],
    [0., 0., 6.],
    [2., 2., 2.],
    [3., 3., 0.],
    [0., 3., 3.],
    [3., 0., 3.],
];

enum Source<'a> {
    Exact(&'a Solid),
    Sculpted(Sculpt<'a>),
}

struct Piece<'a> {
    lump: &'a Lump<'a>,
    source: Source<'a>,
    /// Its share of the error: small things, such as eyes, are held closer to their shape.
    leeway: f32,
    grid: Option<f32>,
    /// The pieces of its part that may hide some of it.
    neighbours: Vec<usize>,
}

/// The triangles of each lump.
pub fn fit(lumps: &[Lump], settings: &Settings, length: f32) -> Result<Vec<Vec<Triangle>>> {
    let pieces: Vec<Piece> =
        (0..lumps.len()).map(|index| Piece::new(lumps, index, settings, length)).collect();
    let mesh_all = |error: f32| -> Vec<Vec<Triangle>> {
        pieces.iter().map(|piece| piece.visible(&pieces, error * length)).collect()
    };
    let count = |meshes: &[Vec<Triangle>]| meshes.iter().map(Vec::len).sum::<usize>();
    let (mut too_fine, mut fitting, mut best) = (FINEST, COARSEST, mesh_all(COARSEST));
    let mut fewest = count(&best);
    for _ in 0..HALVINGS {
        let error = (too_fine * fitting).sqrt();
        let meshes = mesh_all(error);
        fewest = fewest.min(count(&meshes));
        if count(&meshes) <= settings.triangles {
            (fitting, best) = (error, meshes);
        } else {
            too_fine = error;
        }
    }
    let budget = settings.triangles;
    ensure!(count(&best) <= budget, "it needs at least {fewest} triangles, and `tris` is {budget}");
    ensure!(count(&best) > 0, "nothing is left of its shapes");
    for (piece, mesh) in pieces.iter().zip(&mut best) {
        if let Source::Sculpted(sculpt) = &piece.source {
            sculpt.smooth(mesh);
        }
    }
    Ok(best)
}

impl<'a> Piece<'a> {
    fn new(lumps: &'a [Lump], index: usize, settings: &Settings, length: f32) -> Self {
        let lump = &lumps[index];
        let (solids, own_length) = (lump.solids(), lump.bounds.length());
        let source = match lump.exact() {
            Some(solid) if solids.len() == 1 => Source::Exact(solid),
            _ => {
                let affordable = length / (4.0 * (settings.triangles as f32).sqrt());
                let cell = affordable.clamp(own_length / 100.0, own_length / 32.0);
                Source::Sculpted(Sculpt::new(lump, cell / settings.detail))
            }
        };
        let is_neighbour = |&other: &usize| {
            let touches = || lumps[other].bounds.intersection(lump.bounds).is_some();
            other != index && lumps[other].part == lump.part && touches()
        };
        Self {
            lump,
            source,
            leeway: libm::powf(own_length / length, 0.35),
            grid: solids.iter().filter_map(|solid| solid.grid).reduce(f32::min),
            neighbours: (0..lumps.len()).filter(is_neighbour).collect(),
        }
    }

    fn visible(&self, pieces: &[Self], error: f32) -> Vec<Triangle> {
        let mut mesh = match &self.source {
            Source::Exact(solid) => exact::mesh(solid, error * self.leeway),
            // The simplifier measures a mean error, which is about half of the worst.
            Source::Sculpted(sculpt) => sculpt.mesh(error * self.leeway * 0.7),
        };
        if let Some(grid) = self.grid {
            // A square of the grid has a longer diagonal.
            mesh = refine::triangles(mesh, grid * 1.42);
        }
        mesh.retain(|triangle| {
            !self.neighbours.iter().any(|&other| pieces[other].buries(corners(triangle), error))
        });
        mesh
    }

    fn buries(&self, [a, b, c]: [Vec3; 3], error: f32) -> bool {
        // Its mesh may lie inside its true surface by as much as the error.
        let depth = match self.source {
            Source::Exact(solid) if solid.form.is_faceted() => 1e-5,
            _ => error * self.leeway * 1.5,
        };
        [a, b, c].iter().all(|&corner| self.lump.bounds.contains(corner))
            && (PROBES.iter())
                .all(|[i, j, k]| self.lump.distance((a * i + b * j + c * k) / 6.0) < -depth)
    }
}
