//! One frame of a run: where the camera looks, and the order in which things are drawn.

use std::collections::BTreeMap;

use glam::{IVec2, Vec2, Vec3, vec2};
use shared::host::Frame;

use super::{
    artwork::{self, Textures},
    boss,
    effects::Effects,
    enemies, hero, hospital, props, toys, watch,
};
use crate::{
    data::TICKS_PER_SECOND,
    level::{Rect, ZoneId},
    paint::pen::{Pen, Place, at},
    rules::{Run, flat3d::Body},
};

/// The least that any window shows, in tiles: usually; near a guard, whose range is under half that
/// width; when he is high up; and when he rides. To keep a boss in sight it may grow to the last.
pub const CLOSE_VIEW: Vec2 = vec2(11.5, 10.2);
pub const GUARD_VIEW: Vec2 = vec2(14.6, 10.2);
pub const HIGH_VIEW: Vec2 = vec2(14.6, 14.0);
pub const RIDE_VIEW: Vec2 = vec2(19.0, 12.0);
pub const WIDEST_VIEW: Vec2 = vec2(34.0, 19.0);
const COVER_FADES_IN: f32 = 26.0;

pub struct Camera {
    pub sees: Rect,
    pub page: Place,
    pub points_per_tile: f32,
}

impl Camera {
    /// Turns the page, and takes in the corners that then show.
    pub fn tilted(self, screen: Rect, angle: f32) -> Self {
        let (centre, half) = (self.sees.centre(), self.sees.size() / 2.0);
        let page = at(screen.centre()).turned(angle).scaled(self.points_per_tile).moved(-centre);
        Self { sees: Rect::around(centre, half + vec2(half.y, half.x) * angle.abs()), page, ..self }
    }

    /// Shows at least `span` tiles round `centre`.
    pub fn new(screen: Rect, centre: Vec2, span: Vec2) -> Self {
        let points_per_tile = (screen.size() / span).min_element().max(0.01);
        Self {
            sees: Rect::around(centre, screen.size() / points_per_tile / 2.0),
            page: at(screen.centre()).scaled(points_per_tile).moved(-centre),
            points_per_tile,
        }
    }
}

pub struct Scene<'a> {
    pub run: &'a Run,
    pub frame: &'a Frame<'a>,
    pub sees: Rect,
    /// The view's own clock, in ticks.
    pub now: f32,
    /// Since the game was opened, for the map's animated tiles.
    pub milliseconds: u32,
    /// The share of the last tick's movement that is not to be shown yet.
    pub lag: f32,
    /// When each zone opened. `None` lifts every cover.
    pub openings: Option<&'a BTreeMap<ZoneId, u32>>,
}

impl Scene<'_> {
    pub fn position(&self, body: &Body) -> Vec3 {
        body.position - body.velocity * self.lag / TICKS_PER_SECOND as f32
    }

    /// Whether it shows the whole level at once, with no covers and no parallax.
    pub fn is_plan(&self) -> bool {
        self.openings.is_none()
    }

    /// How opaque the cover of a cell is.
    pub fn cover(&self, cell: IVec2) -> f32 {
        let level = &self.run.level;
        let zone = level.zones.cover_of(&level.grid, cell);
        let Some((zone, openings)) = zone.zip(self.openings) else { return 0.0 };
        if !self.run.is_open(zone) {
            return 1.0;
        }
        let fade = |&since: &u32| 1.0 - (self.now - since as f32) / COVER_FADES_IN;
        openings.get(&zone).map_or(0.0, fade).clamp(0.0, 1.0)
    }

    /// Whether something at `point`, up to `reach` tiles across, is in view and uncovered.
    pub fn shows(&self, point: Vec2, reach: f32) -> bool {
        self.sees.grown(reach).contains(point)
            && self.cover(self.run.level.grid.cell_at(point - vec2(0.0, 0.1))) < 1.0
    }

    pub fn draw(&self, pen: &mut Pen, pedro: &hero::Look, textures: &Textures, effects: &Effects) {
        hospital::paper(pen, self);
        artwork::draw(pen, self, textures);
        props::walls(pen, self);
        enemies::in_corridors(pen, self);
        if !self.run.pedro.body.is_in_front() {
            hero::draw(pen, self, pedro);
        }
        props::door_leaves(pen, self);
        watch::sight(pen, self);
        toys::behind(pen, self);
        props::things(pen, self);
        hospital::ink(pen, self);
        toys::in_front(pen, self);
        boss::draw(pen, self);
        enemies::in_front(pen, self);
        watch::signs(pen, self);
        hospital::covers(pen, self);
        effects.draw(pen, self);
        hero::ghost(pen, self, pedro);
        if self.run.pedro.body.is_in_front() {
            hero::draw(pen, self, pedro);
        }
        toys::tide(pen, self);
    }
}
