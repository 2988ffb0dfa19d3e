//! Solids that blend with, cut or paint each other, and so are meshed as one.

use super::bounds::Bounds;
use super::figure::Figure;
use super::solid::{Effect, Solid};
use glam::{Vec3, Vec4};

/// Blended colours closer than this fade into each other; others meet at a crisp edge.
const LIKE_COLOURS: f32 = 0.14;

/// Names a region of colour that has crisp edges.
pub type Patch = usize;

pub struct Lump<'a> {
    /// Lumps that were separate until the first step joined them.
    joined: Vec<Lump<'a>>,
    steps: Vec<(&'a Solid, Patch)>,
    /// The index of its earliest solid in the figure.
    first: usize,
    pub part: usize,
    pub bounds: Bounds,
}

#[derive(Clone, Copy)]
pub struct Sample {
    distance: f32,
    /// sRGB and glow.
    pub tint: Vec4,
    pub patch: Patch,
}

impl<'a> Lump<'a> {
    pub fn all_of(figure: &'a Figure) -> Vec<Self> {
        let mut lumps: Vec<Self> = Vec::new();
        for (index, solid) in figure.solids.iter().enumerate() {
            let is_reached = |lump: &Self| {
                lump.part == solid.part && lump.first >= solid.group_start && lump.feels(solid)
            };
            if solid.effect == Effect::Add {
                let touched = lumps.extract_if(.., |lump| is_reached(lump)).collect();
                lumps.push(Self::join(touched, solid, index));
            } else {
                for lump in lumps.iter_mut().filter(|lump| is_reached(lump)) {
                    lump.apply(solid, index);
                }
            }
        }
        lumps
    }

    fn join(mut joined: Vec<Self>, solid: &'a Solid, index: usize) -> Self {
        let mut lump = if joined.len() == 1 {
            joined.remove(0)
        } else {
            let first = joined.iter().map(|lump| lump.first).fold(index, usize::min);
            let bounds = joined.iter().map(|lump| lump.bounds).fold(solid.bounds, Bounds::union);
            Self { joined, steps: Vec::new(), first, part: solid.part, bounds }
        };
        lump.apply(solid, index);
        lump
    }

    fn apply(&mut self, solid: &'a Solid, index: usize) {
        let is_alike = |(other, _): &(&Solid, Patch)| {
            let colours = solid.colour.zip(other.colour).filter(|_| solid.effect != Effect::Paint);
            (other.effect, other.finish.glow) == (solid.effect, solid.finish.glow)
                && colours.is_some_and(|(a, b)| a.abs_diff_eq(b, LIKE_COLOURS))
        };
        let patch = self.all_steps().into_iter().find(is_alike).map_or(index, |(_, patch)| patch);
        self.steps.push((solid, patch));
        match solid.effect {
            Effect::Add => {
                // The fillet swells by at most a quarter of the blend.
                let swell = solid.finish.blend / 4.0;
                let fillet = self.bounds.grown(swell).intersection(solid.bounds.grown(5.0 * swell));
                let is_alone = self.joined.is_empty() && self.steps.len() == 1;
                if let Some(fillet) = fillet.filter(|_| !is_alone) {
                    self.bounds = self.bounds.union(fillet).union(solid.bounds.grown(swell));
                }
            }
            Effect::Keep => {
                self.bounds = self.bounds.intersection(solid.bounds).unwrap_or(self.bounds);
            }
            Effect::Cut | Effect::Paint => {}
        }
    }

    fn all_steps(&self) -> Vec<(&'a Solid, Patch)> {
        self.joined.iter().flat_map(Self::all_steps).chain(self.steps.iter().copied()).collect()
    }

    pub fn solids(&self) -> Vec<&'a Solid> {
        self.all_steps().into_iter().map(|(solid, _)| solid).collect()
    }

    /// Its one smooth solid, if nothing but paint has touched it.
    pub fn exact(&self) -> Option<&'a Solid> {
        let ((solid, _), later) = self.steps.split_first()?;
        let is_whole = later.iter().all(|(solid, _)| solid.effect == Effect::Paint);
        (is_whole && self.joined.is_empty() && solid.finish.noise == 0.0).then_some(solid)
    }

    /// Whether `solid` would change this lump.
    fn feels(&self, solid: &Solid) -> bool {
        let gap = match solid.effect {
            Effect::Keep => return true,
            Effect::Add if solid.finish.blend == 0.0 => return false,
            Effect::Add | Effect::Cut => solid.finish.blend / 4.0,
            Effect::Paint => solid.soft / 2.0,
        };
        let shared = self.bounds.grown(gap).intersection(solid.bounds.grown(gap));
        let apart = |point| self.distance(point).max(solid.distance(point)) - gap;
        shared.is_some_and(|region| reaches_zero(&apart, region, 6))
    }

    pub fn distance(&self, point: Vec3) -> f32 {
        let joined = self.joined.iter().map(|lump| lump.distance(point)).fold(f32::MAX, f32::min);
        self.steps.iter().fold(joined, |distance, (solid, _)| match solid.effect {
            Effect::Paint => distance,
            _ => combine(solid, distance, solid.distance(point)),
        })
    }

    /// The direction out of the surface, measured over `step`.
    pub fn normal(&self, point: Vec3, step: f32) -> Vec3 {
        let corners =
            [[1., -1., -1.], [-1., -1., 1.], [-1., 1., -1.], [1., 1., 1.]].map(Vec3::from);
        let slope: Vec3 = corners.iter().map(|&to| to * self.distance(point + to * step)).sum();
        slope.normalize_or_zero()
    }

    pub fn sample(&self, point: Vec3) -> Sample {
        let joined = self.joined.iter().map(|lump| lump.sample(point));
        let nearest = joined.min_by(|a, b| a.distance.total_cmp(&b.distance));
        let nothing = Sample { distance: f32::MAX, tint: Vec4::ZERO, patch: self.steps[0].1 };
        self.steps.iter().fold(nearest.unwrap_or(nothing), |before, &(solid, patch)| {
            let own = solid.distance(point);
            let distance = combine(solid, before.distance, own);
            let Some(tint) = solid.tint(point) else { return Sample { distance, ..before } };
            let (lead, fade) = match solid.effect {
                Effect::Add if patch == before.patch => (before.distance - own, solid.finish.blend),
                Effect::Add => (before.distance - own, 0.0),
                Effect::Cut => (-own - before.distance, 0.0),
                Effect::Keep => (own - before.distance, 0.0),
                Effect::Paint => (-own, solid.soft),
            };
            if fade > 0.0 {
                let share = (0.5 + lead / fade).clamp(0.0, 1.0);
                Sample { distance, tint: before.tint.lerp(tint, share), ..before }
            } else if lead > 0.0 {
                Sample { distance, tint, patch }
            } else {
                Sample { distance, ..before }
            }
        })
    }
}

fn combine(solid: &Solid, before: f32, own: f32) -> f32 {
    let blend = solid.finish.blend;
    match solid.effect {
        Effect::Add => smooth_min(before, own, blend),
        Effect::Cut => -smooth_min(-before, own, blend),
        Effect::Keep => -smooth_min(-before, -own, blend),
        Effect::Paint => before,
    }
}

fn smooth_min(a: f32, b: f32, blend: f32) -> f32 {
    let overlap = blend - (a - b).abs();
    if overlap > 0.0 { a.min(b) - overlap * overlap / (4.0 * blend) } else { a.min(b) }
}

/// Whether a distance falls to zero in the region. In doubt after `depth` halvings, it does.
fn reaches_zero(distance: &impl Fn(Vec3) -> f32, region: Bounds, depth: u32) -> bool {
    let centre = region.centre();
    let here = distance(centre);
    if here > region.size().length() / 2.0 {
        return false;
    }
    let mut eighths = region.corners().map(|corner| Bounds::of([corner, centre]));
    here <= 0.0 || depth == 0 || eighths.any(|eighth| reaches_zero(distance, eighth, depth - 1))
}
