//! Assembles a level: the steps that both conventions share.

use glam::{IVec2, Vec2, vec2};

use super::{artwork::TileIds, differences};
use crate::{
    level::{
        Barrier, BarrierKind, Cell, Grid, Level, Par, PathPoint, PickupKind, Rect, Route,
        STANDING_ROOM, Scenery, Terrain, ZoneId, Zones, artwork::Artwork,
    },
    map::{
        message::{Findings, Message, Place, Problem},
        tiled::{Budget, Content, LayerInfo, Plan},
    },
};

/// The names of the solid layers. Where both have a tile, the later one counts.
const SOLID_LAYERS: [(&str, Cell); 2] = [("platforms", Cell::Platform), ("ground", Cell::Solid)];

pub struct Builder<'a> {
    pub level: Level,
    pub plan: &'a Plan,
    pub budget: &'a mut Budget,
    pub findings: &'a mut Findings,
    pub tile_ids: TileIds,
    /// How many have been placed.
    pub hats: u8,
    /// Each barrier as it starts.
    opened: Vec<bool>,
}

impl<'a> Builder<'a> {
    pub fn new(
        plan: &'a Plan,
        cells_per_tile: f32,
        budget: &'a mut Budget,
        findings: &'a mut Findings,
    ) -> Self {
        let mut grid = Grid::new(plan.size, cells_per_tile);
        for (name, kind) in SOLID_LAYERS {
            for layer in plan.layers.iter().filter(|layer| layer.info.is_named(name)) {
                let Content::Tiles { cells, .. } = &layer.content else { continue };
                cells.iter().for_each(|&(cell, _)| grid.set(cell, kind));
                differences::of_grid_layer(plan, layer, true, &mut findings.warnings);
            }
        }
        // A map in ink has the paper's colour as its background only to be easier to edit.
        let background = plan.background.filter(|_| !plan.tiles.has_ink());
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
            toys: Vec::new(),
            arena: None,
            par: Par { seconds: 90.0, combo: 10 },
            scenery: Scenery { background, ..Scenery::default() },
        };
        let (tile_ids, opened) = Default::default();
        Self { level, plan, budget, findings, tile_ids, hats: 0, opened }
    }

    pub fn is_solid(layer: &LayerInfo) -> bool {
        SOLID_LAYERS.iter().any(|(name, _)| layer.is_named(name))
    }

    /// Notes a failed step as an error about `place`.
    pub fn note<T>(
        &mut self,
        place: impl Into<Place>,
        outcome: Result<T, impl Into<Message>>,
    ) -> Option<T> {
        outcome.map_err(|why| self.findings.errors.add(why.into().at(place))).ok()
    }

    pub fn warn(&mut self, message: impl Into<Message>) {
        self.findings.warnings.add(message);
    }

    /// Counts a walk over the area's cells against the budget, since many may lie on each other.
    pub fn spend_on(&mut self, area: Rect) -> Result<(), Problem> {
        let cells = (area.size() / self.level.grid.cell_size() + 2.0).element_product();
        self.budget.spend(4 * cells as u64)
    }

    fn terrain(&self) -> Terrain<'_> {
        Terrain { grid: &self.level.grid, opened: &self.opened }
    }

    pub fn inside(&self, point: Vec2) -> Result<Vec2, Problem> {
        let is_inside = self.level.grid.bounds().contains(point);
        is_inside.then_some(point).ok_or(Problem::Outside)
    }

    pub fn floor_below(&self, point: Vec2) -> Result<Vec2, Problem> {
        Ok(self.terrain().floor_below(self.inside(point)?))
    }

    /// The floor under `point`, moved clear of a wall beside it, where a body of `size` fits.
    pub fn stand(&self, point: Vec2, size: Vec2) -> Result<Vec2, Problem> {
        let feet = self.floor_below(point)?;
        let places = [0.0, 0.25, -0.25, 0.5, -0.5].map(|shift| feet + vec2(shift * size.x, 0.0));
        let fits = |feet: &Vec2| self.terrain().is_free(Rect::standing(*feet, size));
        places.into_iter().find(fits).ok_or(Problem::Buried)
    }

    pub fn set_start(&mut self, point: Vec2) -> Result<(), Problem> {
        self.level.start = self.stand(point, STANDING_ROOM)?;
        Ok(())
    }

    pub fn cover(&mut self, zone: ZoneId, cells: impl Iterator<Item = IVec2>) {
        self.level.zones.ids.insert(zone);
        for cell in cells {
            self.level.zones.cover(&self.level.grid, cell, zone);
        }
    }

    /// Adds a barrier on the cells that it mostly covers, and on at least one.
    pub fn add_barrier(&mut self, mut barrier: Barrier) -> Result<(), Problem> {
        self.inside(barrier.area.centre())?;
        let index = u16::try_from(self.opened.len()).or(Err(Problem::TooManyWalls))?;
        let grid = &self.level.grid;
        let (half, middle) = (grid.cell_size() / 2.0 - 0.01, barrier.area.centre());
        let first = grid.cell_at((barrier.area.min + half).min(middle).max(Vec2::ZERO));
        let last = grid.cell_at((barrier.area.max - half).max(middle).min(grid.bounds().max));
        barrier.area = Rect { min: grid.area_of(first).min, max: grid.area_of(last).max };
        self.spend_on(barrier.area)?;
        let grid = &mut self.level.grid;
        for cell in grid.cells_in(barrier.area) {
            if grid.get(cell) == Cell::Open {
                grid.set(cell, Cell::Barrier(index));
            }
        }
        self.opened.push(barrier.starts_open || barrier.kind == BarrierKind::Shutter);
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

    pub fn finish(mut self) -> Level {
        let (plan, level, warnings) = (self.plan, &mut self.level, &mut self.findings.warnings);
        if !plan.tile_layers().any(|(layer, _)| layer.is_named("ground")) {
            warnings.add(Problem::NoGround);
        }
        let ends_with_boss = level.arena.is_some_and(|arena| arena.escape.is_none());
        if !ends_with_boss && level.doors.iter().all(|door| door.to.is_some()) {
            warnings.add(Problem::NoExit);
        }
        let locks = level.barriers.iter().filter(|it| it.kind == BarrierKind::LockedDoor).count();
        let lying = level.pickups.iter().filter(|it| it.kind == PickupKind::Key).count();
        if locks > lying + level.enemies.iter().filter(|post| post.has_key).count() {
            warnings.add(Problem::TooFewKeys);
        }
        let artwork = &mut level.scenery.artwork;
        if !artwork.layers.is_empty() {
            *artwork = Artwork {
                cell: plan.cell,
                images: plan.images.clone(),
                parallax_origin: plan.parallax_origin.as_vec2(),
                draws_backwards: plan.draws_backwards,
                ..std::mem::take(artwork)
            };
        }
        self.level
    }
}
