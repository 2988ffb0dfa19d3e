//! The convention of the first Paranoid Pedro's own map: a group for each zone and each wall.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};

use super::{FIRST_ZONE, builder::Builder, class::Class, routes};
use crate::{
    data::{DoorKind, EnemyKind},
    level::{Barrier, BarrierKind, Cell, Door, Level, PathPoint, Post, Rect, Side, ZoneId},
    map::{
        message::{Findings, Message, Problem},
        tiled::{Budget, Group, LayerInfo, Object, Plan},
    },
};

const CELLS_PER_TILE: f32 = 3.0;

/// The index of each barrier, by the groups around its `wallSpawn`.
type Walls<'a> = BTreeMap<&'a [Group], usize>;

pub fn follows(plan: &Plan) -> bool {
    let has_zone_groups = plan.tile_layers().any(|(layer, _)| zone_of(layer).is_some());
    !plan.objects().any(super::is_start) && (has_zone_groups || plan.objects().any(is_start))
}

pub fn build(plan: &Plan, budget: &mut Budget, findings: &mut Findings) -> Level {
    let mut builder = Builder::new(plan, CELLS_PER_TILE, budget, findings);
    read_zones(&mut builder);
    let walls = read_walls(&mut builder);
    draw_layers(&mut builder, &walls);
    if let Some(start) = plan.objects().find(|object| is_start(object)) {
        let outcome = builder.set_start(place(start));
        builder.note(start, outcome);
    } else {
        builder.findings.errors.add(Problem::NoSpawn);
    }
    read_enemies(&mut builder);
    for object in plan.objects().filter(|object| is_exit(object)) {
        builder.level.doors.push(Door { kind: DoorKind::Exit, area: area_of(object), to: None });
    }
    builder.finish()
}

fn is_start(object: &Object) -> bool {
    ["playerSpawn", "spawn"].iter().any(|name| object.name.eq_ignore_ascii_case(name))
}

fn is_exit(object: &Object) -> bool {
    let is_end = object.layer.is_named("endLevel") && object.name.eq_ignore_ascii_case("end");
    is_end || Class::of(object) == Some(Class::Exit)
}

fn place(object: &Object) -> Vec2 {
    object.foot() / CELLS_PER_TILE
}

fn area_of(Object { area, .. }: &Object) -> Rect {
    Rect { min: area.min / CELLS_PER_TILE, max: area.max / CELLS_PER_TILE }
}

fn zone_of(layer: &LayerInfo) -> Option<ZoneId> {
    layer.groups.iter().find_map(zone_named)
}

fn zone_named(group: &Group) -> Option<ZoneId> {
    group.name.strip_prefix("zone")?.parse().ok().map(ZoneId)
}

/// The game shows a zone when it opens, whether or not its group is hidden in Tiled.
fn draw_layers(builder: &mut Builder, walls: &Walls) {
    let shows = |group: &Group| group.is_switched_on || zone_named(group).is_some();
    for layer in &builder.plan.layers {
        let info = &layer.info;
        if info.is_switched_on && info.groups.iter().all(shows) {
            let wall = walls.get(&info.groups[..]).filter(|_| info.is_named("wall"));
            builder.draw(layer, wall.copied());
        }
    }
}

/// A zone has no cover layer here: it is hidden over the whole box that its tiles span.
fn read_zones(builder: &mut Builder) {
    let mut spans = BTreeMap::new();
    for (layer, cells) in builder.plan.tile_layers() {
        let Some(zone) = zone_of(layer) else { continue };
        builder.level.zones.ids.insert(zone);
        for &(cell, _) in cells.iter().filter(|_| zone != FIRST_ZONE) {
            let (_, min, max) = spans.entry(zone).or_insert((layer, cell, cell));
            (*min, *max) = (cell.min(*min), cell.max(*max));
        }
    }
    for (zone, (layer, min, max)) in spans {
        let grid = &builder.level.grid;
        let (min, max) = (min.max(IVec2::ZERO), max.min(grid.size()));
        let area = Rect { min: grid.area_of(min).min, max: grid.area_of(max).max };
        let cells = grid.cells_in(area);
        let outcome = builder.spend_on(area).map(|()| builder.cover(zone, cells));
        builder.note(layer, outcome);
    }
}

fn read_walls<'a>(builder: &mut Builder<'a>) -> Walls<'a> {
    let (plan, mut walls) = (builder.plan, Walls::new());
    let zones: BTreeMap<_, _> =
        plan.objects().filter_map(|it| Some((it.id, zone_of(&it.layer)?))).collect();
    for object in plan.objects().filter(|it| it.name.eq_ignore_ascii_case("wallSpawn")) {
        let properties = object.properties.clone().or(&object.layer.properties);
        if properties.flag("isDoor") == Ok(true) {
            builder.warn(Problem::DoorAsWall.at(object));
        }
        let index = builder.level.barriers.len();
        let outcome = wall(builder, object, &zones).and_then(|wall| builder.add_barrier(wall));
        if builder.note(object, outcome).is_some() && !object.layer.groups.is_empty() {
            walls.insert(&object.layer.groups, index);
        }
    }
    walls
}

/// Two cells thick, from floor to ceiling. `zones` has the zone of each object, by its id.
fn wall(
    builder: &Builder,
    object: &Object,
    zones: &BTreeMap<u32, ZoneId>,
) -> Result<Barrier, Problem> {
    let side = |name: &str| {
        let zone = object.properties.reference(name)?.and_then(|id| zones.get(&id));
        zone.map(|&zone| Some(zone)).ok_or_else(|| Problem::NoZoneObject { name: name.into() })
    };
    let (grid, area) = (&builder.level.grid, area_of(object));
    // A rectangle lies round both of the wall's columns, and may reach into the floor or ceiling.
    let half = Vec2::X * area.size().x.min(grid.cell_size()) / 2.0;
    let middle = grid.cell_at(builder.inside(area.centre())? - half);
    let rows = grid.cell_at(area.min).y.max(0)..=grid.cell_at(area.max).y.min(grid.size().y);
    let open = rows.map(|y| middle.with_y(y)).filter(|&cell| grid.get(cell) == Cell::Open);
    let spot = open.min_by_key(|cell| cell.y.abs_diff(middle.y)).unwrap_or(middle);
    let end = |way: IVec2| {
        let mut cell = spot;
        while grid.get(cell + way) == Cell::Open {
            cell += way;
        }
        cell
    };
    let (top, bottom) = (end(IVec2::NEG_Y), end(IVec2::Y) + IVec2::X);
    Ok(Barrier {
        kind: BarrierKind::Wall,
        area: Rect { min: grid.area_of(top).min, max: grid.area_of(bottom).max },
        zones: [side("zoneA")?, side("zoneB")?],
        starts_open: false,
    })
}

/// Each object layer in a group `enemies` is one enemy, and its objects are that enemy's route.
fn read_enemies(builder: &mut Builder) {
    for (layer, objects) in builder.plan.object_layers() {
        if !objects.is_empty() && layer.groups.iter().any(|group| &*group.name == "enemies") {
            match enemy(builder, layer, objects) {
                Ok(post) => builder.level.enemies.push(post),
                Err(why) => builder.findings.errors.add(why),
            }
        }
    }
}

fn enemy(builder: &mut Builder, layer: &LayerInfo, objects: &[Object]) -> Result<Post, Message> {
    let kind = match layer.properties.text("type").map(|it| it.to_lowercase()).as_deref() {
        Some("agent5g") => EnemyKind::Guard,
        Some("reptilian") => EnemyKind::Reptilian,
        _ => EnemyKind::Staff,
    };
    let (chain, is_loop) = chain(objects)?;
    let mut points = Vec::new();
    for object in chain {
        let of_object = |why: Problem| why.at(object);
        let feet = builder.floor_below(place(object)).map_err(of_object)?;
        let z = routes::depth(object).map_err(of_object)?;
        let zone = zone_of(layer).unwrap_or(FIRST_ZONE);
        points.push(PathPoint { position: feet.extend(z), zone, is_corridor_point: z > 0.0 });
    }
    square_corners(&mut points);
    let position = points[0].position;
    let route = builder.add_route(points, is_loop);
    Ok(Post { kind, position, facing: Side::Left, route, z_speed: None, has_key: false })
}

/// Follows `next` from the first point, and says whether it comes back to it.
fn chain(objects: &[Object]) -> Result<(Vec<&Object>, bool), Message> {
    let by_id: BTreeMap<_, _> = objects.iter().map(|object| (object.id, object)).collect();
    let (mut chain, mut seen) = (Vec::new(), BTreeSet::new());
    let mut object = &objects[0];
    while seen.insert(object.id) {
        chain.push(object);
        let next = object.properties.reference("next").map_err(|why| why.at(object))?;
        let Some(next) = next else { return Ok((chain, false)) };
        object = by_id.get(&next).ok_or_else(|| Problem::MissingNext { id: next }.at(object))?;
    }
    Ok((chain, object.id == objects[0].id))
}

/// The two ends of a corridor were placed by eye, a pixel or so apart.
fn square_corners(points: &mut [PathPoint]) {
    for index in 1..points.len() {
        let (before, after) = (points[index - 1].position, points[index].position);
        if before.z != after.z && (before.x - after.x).abs() < 0.5 {
            points[index].position.x = before.x;
            (points[index - 1].is_corridor_point, points[index].is_corridor_point) = (true, true);
        }
    }
}
