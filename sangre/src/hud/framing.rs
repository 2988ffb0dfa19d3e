//! One camera for several players: where it looks, and how far back it stands.

use egui::Rect;
use glam::{Vec2, Vec3};

use super::Lens;
use crate::{rules::player::tether::SPAN, state::Players};

/// Metres of ground kept in view round the group, so that nobody walks blind.
const MARGIN: Vec2 = Vec2::new(3.0, 2.2);
/// The same while cards are up, which is not for long.
const TIGHT_MARGIN: Vec2 = Vec2::new(2.0, 1.4);
/// With the name over their head, in metres.
const HERO_HEIGHT: f32 = 1.6;
/// Over these metres beyond the tether, the camera lets go of a fallen player.
const LETTING_GO: f32 = 6.0;
const MOST_BACKED_OFF: f32 = 40.0;

/// The parts of the screen that the HUD leaves clear, in points.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Clearing {
    pub usual: Rect,
    /// Smaller while any hand of cards is up.
    pub now: Rect,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Framing {
    pub focus: Vec2,
    /// In metres, from where it stands for one player.
    pub backed_off: f32,
}

impl Framing {
    /// `blend` is from 0 at the previous tick to 1 at the latest.
    pub fn of(players: &Players, blend: f32, screen: Rect, clearing: Option<Clearing>) -> Self {
        let clearing = clearing.unwrap_or(Clearing { usual: screen, now: screen });
        let (least, most) = bounds(players, blend);
        let (middle, half) = (least.midpoint(most), (most - least) / 2.0);
        let backed_off = distance_to_fit(screen, clearing.usual, half + MARGIN)
            .max(distance_to_fit(screen, clearing.now, half + TIGHT_MARGIN));
        let lens = Lens::over(screen, Vec2::ZERO).backed_off(backed_off);
        let (north, south) = rows_in_view(&lens, clearing.now);
        let spare = ((south - north) / 2.0 - half.y - MARGIN.y).max(0.0);
        // The far half of the screen shows more ground, so a wide group sits north of its centre.
        let (centre, halfway) =
            (lens.floor_at(clearing.now.center(), 0.4).y, north.midpoint(south));
        let row = centre.clamp(halfway - spare, halfway + spare);
        Self { focus: middle - Vec2::Y * row, backed_off }
    }
}

/// The corners of the ground that holds everyone who is up, and the fallen who are near them.
fn bounds(players: &Players, blend: f32) -> (Vec2, Vec2) {
    let grown = |(least, most): (Vec2, Vec2), at: Vec2| (least.min(at), most.max(at));
    let is_anyone_up = players.standing().next().is_some();
    let (up, fallen): (Vec<_>, Vec<_>) = players.iter().partition(|it| it.is_up() || !is_anyone_up);
    let places = up.iter().map(|it| it.body.was.lerp(it.body.at, blend));
    let standing = places.fold((Vec2::MAX, Vec2::MIN), grown);
    fallen.iter().fold(standing, |(least, most), player| {
        let near = player.body.at.max(most - SPAN).min(least + SPAN);
        let hold = (1.0 - near.distance(player.body.at) / LETTING_GO).max(0.0);
        grown((least, most), least.midpoint(most).lerp(near, hold))
    })
}

/// How far north and south of the lens's focus a hero shows whole.
fn rows_in_view(lens: &Lens, clear: Rect) -> (f32, f32) {
    (lens.floor_at(clear.center_top(), HERO_HEIGHT).y, lens.floor_at(clear.center_bottom(), 0.0).y)
}

/// The least that the camera must back off to show so many metres each way from the middle.
fn distance_to_fit(screen: Rect, clear: Rect, half: Vec2) -> f32 {
    let fits = |metres| {
        let lens = Lens::over(screen, Vec2::ZERO).backed_off(metres);
        let (north, south) = rows_in_view(&lens, clear);
        let nearest = Vec3::new(0.0, 0.0, south.min(half.y));
        south - north >= 2.0 * half.y
            && half.x * lens.points_a_metre(nearest) <= clear.width() / 2.0
    };
    let halved = |(near, far): (f32, f32), _| {
        let between = near.midpoint(far);
        if fits(between) { (near, between) } else { (between, far) }
    };
    if fits(0.0) { 0.0 } else { (0..12).fold((0.0, MOST_BACKED_OFF), halved).1 }
}
