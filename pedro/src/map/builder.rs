//! Assembles a level: the steps that both conventions share.

use std::fmt::Display;

use glam::{IVec2, Vec2, vec2};

use super::{
    Faults,
    plan::{Plan, TileLayer},
};
use crate::sim::{
    Barrier, BarrierKind, Cell, Grid, Level, Par, Pedro, PickupKind, Rect, Scenery, Terrain,
    path3d::{PathPoint, Route},
    zones::{ZoneId, Zones},
};

pub struct Builder<'a> {
    pub level: Level,
    pub plan: &'a Plan,
    pub faults: &'a mut Faults,
    /// Each barrier as it starts.
    opened: Vec<bool>,
}

impl<'a> Builder<'a> {
    pub fn new(plan: &'a Plan, cells_per_tile: f32, faults: &'a mut Faults) -> Self {
        let mut grid = Grid::new(plan.size, cells_per_tile);
        for (name, kind) in [("platforms", Cell::Platform), ("ground", Cell::Solid)] {
            let layers = plan.layers.iter().filter(|it| it.shelf.name.eq_ignore_ascii_case(name));
            for &(cell, _) in layers.flat_map(|layer| &layer.tiles) {
                grid.set(cell, kind);
            }
        }
        let level = Level {
            zones: Zones::new(&grid),
            grid,
            start: Vec2::ZERO,
            barriers: Vec::new(),
            doors: Vec::new(),
            routes: Vec::new(),
            enemies: Vec::new(),
            corridors: Vec::new(),
            pickups: Vec::new(),
            furniture: Vec::new(),
            loose: Vec::new(),
            action_zones: Vec::new(),
            stealth_zones: Vec::new(),
            par: Par { seconds: 90.0, combo: 10 },
            scenery: Scenery { sheets: plan.palette.sheets.clone(), ..Scenery::default() },
        };
        Self { level, plan, faults, opened: Vec::new() }
    }

    /// Notes a failed step as an error about `place`.
    pub fn note<T>(&mut self, place: impl Display, outcome: Result<T, String>) -> Option<T> {
        outcome.map_err(|why| self.faults.errors.push(format!("{place}: {why}"))).ok()
    }

    fn terrain(&self) -> Terrain<'_> {
        Terrain { grid: &self.level.grid, opened: &self.opened }
    }

    pub fn inside(&self, point: Vec2) -> Result<Vec2, String> {
        let is_inside = self.level.grid.bounds().contains(point);
        is_inside.then_some(point).ok_or_else(|| "it lies outside the map; move it in".to_owned())
    }

    pub fn floor_below(&self, point: Vec2) -> Result<Vec2, String> {
        Ok(self.terrain().floor_below(self.inside(point)?))
    }

    /// The floor under `point`, moved clear of a wall beside it, where a body of `size` fits.
    pub fn stand(&self, point: Vec2, size: Vec2) -> Result<Vec2, String> {
        let feet = self.floor_below(point)?;
        let places = [0.0, 0.25, -0.25, 0.5, -0.5].map(|shift| feet + vec2(shift * size.x, 0.0));
        let fits = |feet: &Vec2| self.terrain().is_free(Rect::standing(*feet, size));
        let buried = "it is inside a wall or under too low a ceiling; move it into the open";
        places.into_iter().find(fits).ok_or_else(|| buried.to_owned())
    }

    pub fn set_start(&mut self, point: Vec2) -> Result<(), String> {
        self.level.start = self.stand(point, Pedro::UPRIGHT)?;
        Ok(())
    }

    pub fn cover(&mut self, zone: ZoneId, cells: impl Iterator<Item = IVec2>) {
        self.level.zones.ids.insert(zone);
        for cell in cells {
            self.level.zones.cover(&self.level.grid, cell, zone);
        }
    }

    /// Adds a barrier on the cells that it mostly covers, and on at least one.
    pub fn add_barrier(&mut self, mut barrier: Barrier) -> Result<(), String> {
        self.inside(barrier.area.centre())?;
        let index = u16::try_from(self.opened.len()).map_err(|_| "there are too many walls")?;
        let grid = &mut self.level.grid;
        let (half, middle) = (grid.cell_size() / 2.0 - 0.01, barrier.area.centre());
        let first = grid.cell_at((barrier.area.min + half).min(middle).max(Vec2::ZERO));
        let last = grid.cell_at((barrier.area.max - half).max(middle).min(grid.bounds().max));
        barrier.area = Rect { min: grid.area_of(first).min, max: grid.area_of(last).max };
        for cell in grid.cells_in(barrier.area) {
            if grid.get(cell) == Cell::Open {
                grid.set(cell, Cell::Barrier(index));
            }
        }
        self.opened.push(barrier.starts_open);
        self.level.barriers.push(barrier);
        Ok(())
    }

    /// Returns the route's index. A corridor is drawn wherever it goes into the depth.
    pub fn add_route(&mut self, points: Vec<PathPoint>, is_loop: bool) -> usize {
        let closing = points.first().filter(|_| is_loop);
        for (a, b) in points.iter().zip(points.iter().skip(1).chain(closing)) {
            let (a, b) = (a.position, b.position);
            let mouth = if a.z > b.z { a } else { b }.truncate();
            let is_drawn = self.level.corridors.iter().any(|other| other.distance(mouth) < 1.0);
            if a.z != b.z && !is_drawn {
                self.level.corridors.push(mouth);
            }
        }
        if let [only] = points[..]
            && only.position.z > 0.0
        {
            self.level.corridors.push(only.position.truncate());
        }
        self.level.zones.ids.extend(points.iter().map(|point| point.zone));
        self.level.routes.push(Route { points, is_loop });
        self.level.routes.len() - 1
    }

    /// Has the layer drawn from the map's own pictures, where it has them.
    pub fn paint(&mut self, layer: &TileLayer) {
        if self.plan.palette.sheets.is_empty() {
            return;
        }
        let (grid, palette) = (&self.level.grid, &self.plan.palette);
        let art = |&(cell, gid): &(IVec2, u32)| palette.art_in_cell(gid, grid.area_of(cell), grid);
        self.level.scenery.tiles.extend(layer.tiles.iter().filter_map(art));
    }

    pub fn finish(self) -> Level {
        let level = self.level;
        let mut warn = |text: &str| self.faults.warnings.push(text.to_owned());
        if !self.plan.layers.iter().any(|layer| layer.shelf.name.eq_ignore_ascii_case("ground")) {
            warn("there is no tile layer named 'ground', so nothing is solid");
        }
        if level.doors.iter().all(|door| door.to.is_some()) {
            warn("there is no exit, so the level cannot end; add a rectangle of class 'exit'");
        }
        let locks = level.barriers.iter().filter(|it| it.kind == BarrierKind::LockedDoor).count();
        let lying = level.pickups.iter().filter(|it| it.kind == PickupKind::Key).count();
        if locks > lying + level.enemies.iter().filter(|post| post.has_key).count() {
            warn("there are more locked doors than keys; add a 'key', or set an enemy's has_key");
        }
        level
    }
}
