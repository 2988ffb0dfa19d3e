//! What is worth a thin jet: crystals, heaters, lanterns, pockets, finds and the feet of pillars.

use glam::{Vec2, Vec3, Vec3Swizzles};

use crate::{
    data::{InclusionKind, PILLAR_RADIUS, Tool},
    game::{Game, Handicap},
    ice::VOXEL,
    rules::{Exposure, Inclusion, Item, SEEN_THROUGH, State, World},
};

/// It bores no deeper than this for a heater or a lantern, whose glow shows from any depth.
const DEEPEST_BORE: f32 = 1.7;
/// A pillar is felled before its foot is clear once this much of it stands bare.
const WORTH_FELLING: f32 = 1.6;
/// The lowest level at which a cut leaves no stump.
const FOOT: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Target {
    /// Bores to a point, or keeps the jet on it.
    Pierce(InclusionKind, Vec3),
    /// Cuts across a pillar, at this point of its axis.
    Saw(Vec3),
    /// Bores to the frozen find at this point.
    Free(Vec3),
}

impl Target {
    pub fn at(self) -> Vec3 {
        match self {
            Self::Pierce(_, at) | Self::Saw(at) | Self::Free(at) => at,
        }
    }

    /// Where to aim now, or nothing once it is done with.
    pub fn spot(self, world: &World) -> Option<Vec3> {
        match self {
            Self::Pierce(kind, at) => {
                let mut same =
                    world.inclusions.iter().filter(|it| it.kind == kind && is_waiting(it));
                same.find(|it| it.at().xz().distance(at.xz()) < 0.9).map(Inclusion::at)
            }
            Self::Free(at) => {
                let is_it = |item: &Item| item.state == State::Frozen && item.body.position == at;
                world.items.iter().any(is_it).then_some(at)
            }
            Self::Saw(at) => {
                let (eye, aim) = (world.player.eye(), world.player.aim());
                // Nearest first, so that the cut is never hidden by what is left of it.
                let effort = |point: &Vec3| {
                    let (way, distance) = (*point - eye).normalize_and_length();
                    distance + 3.0 * way.distance(aim)
                };
                let cut = world.ice.level_near(at, PILLAR_RADIUS + 0.2);
                cut.min_by(|a, b| effort(a).total_cmp(&effort(b)))
            }
        }
    }
}

fn is_waiting(inclusion: &Inclusion) -> bool {
    inclusion.phase == Exposure::Buried || inclusion.kind == InclusionKind::Crystal
}

/// The nearest that can be seen, among those that `is_allowed`. Finds count only if it `wants_one`.
pub(super) fn choose(
    game: &Game,
    wants_one: bool,
    is_allowed: impl Fn(Vec3) -> bool,
) -> Option<Target> {
    let world = game.world();
    let inclusions = world.inclusions.iter().filter(|it| is_waiting(it) && is_worth_it(game, it));
    let pillars = &world.open_module(game.data()).grain.pillars;
    let finds = world.items.iter().filter(|item| {
        let is_small = !game.data().kinds.of(item.find).large;
        wants_one && is_small && item.state == State::Frozen && shows(world, item.body.position)
    });
    let targets = (inclusions.map(|it| Target::Pierce(it.kind, it.at())))
        .chain(finds.map(|item| Target::Free(item.body.position)))
        .chain(pillars.iter().filter_map(|&pillar| cut(world, pillar)).map(Target::Saw));
    let away = |target: &Target| target.at().distance(world.player.feet);
    targets.filter(|target| is_allowed(target.at())).min_by(|a, b| away(a).total_cmp(&away(b)))
}

/// The metres of ice between the eyes and a point.
fn veil(world: &World, at: Vec3) -> f32 {
    let (way, distance) = (at - world.player.eye()).normalize_and_length();
    world.ice.cast(world.player.eye(), way, distance, 0.0).map_or(0.0, |run| distance - run)
}

fn shows(world: &World, at: Vec3) -> bool {
    veil(world, at) < SEEN_THROUGH || world.working(Tool::Sonar).is_some()
}

fn is_worth_it(game: &Game, inclusion: &Inclusion) -> bool {
    let (world, at) = (game.world(), inclusion.at());
    let over = at.with_y(world.ice.top() + 0.3);
    let cover =
        world.ice.cast(over, -Vec3::Y, over.y - at.y, 0.0).map_or(0.0, |run| over.y - run - at.y);
    let (veil, is_seen) = (veil(world, at), shows(world, at));
    let can_be_thin = game.handicap != Some(Handicap::WideOnly);
    match inclusion.kind {
        InclusionKind::Heater | InclusionKind::Lantern => cover.min(veil) < DEEPEST_BORE,
        InclusionKind::Pocket => can_be_thin && is_seen && cover.min(veil) < SEEN_THROUGH,
        InclusionKind::Crystal => {
            let has_ice = world.ice.litres_near(at, 2.0) > 4000;
            can_be_thin && is_seen && cover.min(veil) < 0.7 && has_ice
        }
    }
}

/// The lowest level at which a pillar stands clear on most sides, if it is worth cutting there.
fn cut(world: &World, pillar: Vec2) -> Option<Vec3> {
    let ice = &world.ice;
    let axis = |y| pillar.extend(y).xzy();
    let levels = (0..).map(|step| ice.floor() + FOOT + step as f32 * 2.0 * VOXEL);
    let levels = levels.take_while(|&y| y < ice.top());
    let summit = levels.clone().filter(|&y| ice.distance(axis(y)) < 0.0).last()?;
    let is_bare = |&y: &f32| {
        let sides = [Vec3::X, Vec3::Z, -Vec3::X, -Vec3::Z];
        sides.iter().all(|&side| ice.distance(axis(y) + side * (PILLAR_RADIUS + 0.35)) > 0.0)
    };
    let level = levels.filter(|&y| y <= summit && ice.distance(axis(y)) < 0.15).find(is_bare)?;
    let is_at_the_foot = level < ice.floor() + 2.0 * FOOT;
    (is_at_the_foot || summit - level > WORTH_FELLING).then(|| axis(level))
}
