//! Where a module's kinds of ice lie: its seams, its pillars, and what they hold.

use glam::{Vec2, Vec3, Vec3Swizzles};
use rand::Rng;
use rand_pcg::Pcg32;

use super::{IceKind, InclusionKind, cave::wave, check::ensure};
use crate::pool::{HALF, SHAFT_RADIUS};

pub const PILLAR_RADIUS: f32 = 0.5;
/// The most heaters or lanterns in a module: each is a light of the shaders.
pub const MOST_LIGHTS: usize = 4;
/// Leaves room to walk between two pillars.
const PILLAR_SPACING: f32 = 1.75;
const TRIES: usize = 400;

/// The ice that melts at its own rate.
#[derive(Debug, Clone, Default)]
pub struct Grain {
    /// Seams of powder to the metre.
    seams: f32,
    /// The middle of each black pillar, in x and z.
    pub pillars: Vec<Vec2>,
}

impl Grain {
    /// `keep_clear` has the places that no pillar may hide.
    pub(super) fn lay(
        amounts: &[(IceKind, u8)],
        height: f32,
        keep_clear: &[Vec2],
        rng: &mut Pcg32,
    ) -> Self {
        let mut pillars: Vec<Vec2> = Vec::new();
        for _ in 0..amount(amounts, IceKind::Black) {
            let is_free = |at: &Vec2| {
                at.length() > SHAFT_RADIUS + PILLAR_RADIUS + 0.4
                    && pillars.iter().all(|other| other.distance(*at) > PILLAR_SPACING)
                    && keep_clear.iter().all(|other| other.distance(*at) > PILLAR_RADIUS + 0.3)
            };
            let place = (0..TRIES).map(|_| spot(PILLAR_RADIUS + 0.45, rng)).find(is_free);
            pillars.extend(place);
        }
        Self { seams: amount(amounts, IceKind::Powder) as f32 / height, pillars }
    }

    /// The same, with only the pillars that come within `reach` of a point.
    pub(crate) fn near(&self, point: Vec3, reach: f32) -> Self {
        let is_near = |at: &Vec2| at.distance(point.xz()) < reach + PILLAR_RADIUS + 0.2;
        Self { seams: self.seams, pillars: self.pillars.iter().copied().filter(is_near).collect() }
    }

    /// The distance to the nearest pillar, negative inside.
    pub fn outside_pillars(&self, point: Vec3) -> f32 {
        let squares = self.pillars.iter().map(|at| at.distance_squared(point.xz()));
        squares.fold(1e4, f32::min).sqrt() - PILLAR_RADIUS
    }

    /// From 0 to 1. The edge is soft, so that a pillar is left round and not in steps.
    pub fn black(&self, point: Vec3) -> f32 {
        if self.pillars.is_empty() {
            return 0.0;
        }
        (1.0 - self.outside_pillars(point) / 0.16).clamp(0.0, 1.0)
    }

    /// From 0 to 1. The seams slope, so they show as stripes on the top too.
    pub fn powder(&self, point: Vec3) -> f32 {
        if self.seams == 0.0 {
            return 0.0;
        }
        let level = point.y + 0.3 * point.x + 0.16 * point.z + 0.1 * wave(point.z * 0.23);
        (wave(level * self.seams) * 2.5 - 0.4).clamp(0.0, 1.0)
    }
}

/// Scatters what the kinds of ice hold, between two heights and where there `is_ice`.
pub(super) fn inclusions(
    amounts: &[(IceKind, u8)],
    [floor, top]: [f32; 2],
    is_ice: impl Fn(Vec3) -> bool,
    rng: &mut Pcg32,
) -> Vec<(InclusionKind, Vec3)> {
    let mut placed: Vec<(InclusionKind, Vec3)> = Vec::new();
    let heaters = amount(amounts, IceKind::Rime);
    for index in 0..heaters {
        // They are set into the two long walls, in turn.
        let x = HALF.x * (2.0 * ((index / 2) as f32 + 0.5) / heaters.div_ceil(2) as f32 - 1.0);
        let z = (HALF.y - 0.2) * if index % 2 == 0 { 1.0 } else { -1.0 };
        let depth = (top - floor) * rng.random_range(0.25..0.45);
        placed.push((InclusionKind::Heater, Vec3::new(x * 0.85, top - depth, z)));
    }
    let scattered = [
        (IceKind::Dark, InclusionKind::Lantern, 3.2, 0.55),
        (IceKind::Crystal, InclusionKind::Crystal, 1.9, 0.2),
        (IceKind::Pockets, InclusionKind::Pocket, 1.3, 0.15),
    ];
    for (ice, kind, spacing, lowest) in scattered {
        for index in 0..amount(amounts, ice) {
            // The first lie just under the top, where they teach what they do.
            let highest = top - 0.4;
            let lowest = if index < 2 { highest - 0.1 } else { floor + (top - floor) * lowest };
            let is_free = |at: &Vec3| {
                let room = |other| if other == kind { spacing } else { 0.8 };
                is_ice(*at) && placed.iter().all(|&(other, by)| by.distance(*at) > room(other))
            };
            let anywhere = |_| {
                let height = lowest + (highest - lowest) * rng.random::<f32>();
                spot(0.7, rng).extend(height).xzy()
            };
            let place = (0..TRIES).map(anywhere).find(is_free);
            placed.extend(place.map(|at| (kind, at)));
        }
    }
    placed
}

pub(super) fn check(amounts: &[(IceKind, u8)]) -> Result<(), String> {
    let [heaters, lanterns] = [IceKind::Rime, IceKind::Dark].map(|kind| amount(amounts, kind));
    ensure(amounts.iter().all(|&(_, count)| count > 0), || "an amount of ice is 0".into())?;
    ensure(heaters == 0 || lanterns == 0, || "rime and dark ice do not mix".into())?;
    ensure(heaters + lanterns <= MOST_LIGHTS, || {
        format!("there are more than {MOST_LIGHTS} heaters or lanterns")
    })
}

fn amount(amounts: &[(IceKind, u8)], kind: IceKind) -> usize {
    amounts.iter().find(|amount| amount.0 == kind).map_or(0, |amount| amount.1.into())
}

/// A place in x and z that is `margin` clear of the walls.
fn spot(margin: f32, rng: &mut Pcg32) -> Vec2 {
    Vec2::from([(); 2].map(|()| rng.random_range(-1.0..1.0))) * (HALF - margin)
}
