//! The convention of the first Paranoid Pedro's own map: a group for each zone and each wall.

use std::collections::{BTreeMap, BTreeSet};

use glam::{IVec2, Vec2};

use super::{
    Faults,
    builder::Builder,
    design::FIRST_ZONE,
    plan::{Object, Plan, Shelf},
    routes,
};
use crate::sim::{
    Barrier, BarrierKind, Cell, Door, DoorKind, EnemyKind, Level, Post, Rect, Side,
    path3d::PathPoint, zones::ZoneId,
};

const CELLS_PER_TILE: f32 = 3.0;

pub fn follows(plan: &Plan) -> bool {
    let has_our_start = plan.objects.iter().any(|object| object.class == "start");
    let has_zone_groups = plan.layers.iter().any(|layer| zone_of(&layer.shelf).is_some());
    !has_our_start && (has_zone_groups || plan.objects.iter().any(is_start))
}

pub fn build(plan: &Plan, faults: &mut Faults) -> Level {
    let mut builder = Builder::new(plan, CELLS_PER_TILE, faults);
    read_zones(&mut builder);
    for object in plan.objects.iter().filter(|it| it.name.eq_ignore_ascii_case("wallSpawn")) {
        let outcome = wall(&builder, object).and_then(|wall| builder.add_barrier(wall));
        builder.note(object, outcome);
    }
    if let Some(start) = plan.objects.iter().find(|object| is_start(object)) {
        let outcome = builder.set_start(place(start));
        builder.note(start, outcome);
    } else {
        builder.faults.errors.push("there is no start; add a point named playerSpawn".to_owned());
    }
    read_enemies(&mut builder);
    for Object { area, .. } in plan.objects.iter().filter(|object| object.class == "exit") {
        let area = Rect { min: area.min / CELLS_PER_TILE, max: area.max / CELLS_PER_TILE };
        builder.level.doors.push(Door { kind: DoorKind::Exit, area, to: None });
    }
    builder.finish()
}

fn is_start(object: &Object) -> bool {
    ["playerSpawn", "spawn"].iter().any(|name| object.name.eq_ignore_ascii_case(name))
}

fn place(object: &Object) -> Vec2 {
    object.foot() / CELLS_PER_TILE
}

fn zone_of(shelf: &Shelf) -> Option<ZoneId> {
    shelf.groups.iter().find_map(|group| group.strip_prefix("zone")?.parse().ok()).map(ZoneId)
}

/// A zone has no cover layer here: it is hidden over the whole box that its tiles span.
fn read_zones(builder: &mut Builder) {
    let mut spans = BTreeMap::new();
    for layer in &builder.plan.layers {
        builder.paint(layer);
        let Some(zone) = zone_of(&layer.shelf) else { continue };
        builder.level.zones.ids.insert(zone);
        for &(cell, _) in layer.tiles.iter().filter(|_| zone != FIRST_ZONE) {
            let (min, max) = spans.entry(zone).or_insert((cell, cell));
            (*min, *max) = (cell.min(*min), cell.max(*max));
        }
    }
    for (zone, (min, max)) in spans {
        let grid = &builder.level.grid;
        let (min, max) = (min.max(IVec2::ZERO), max.min(grid.size()));
        let cells = grid.cells_in(Rect { min: grid.area_of(min).min, max: grid.area_of(max).max });
        builder.cover(zone, cells);
    }
}

/// Two cells thick, from floor to ceiling.
fn wall(builder: &Builder, object: &Object) -> Result<Barrier, String> {
    let side = |name: &str| {
        let id = object.properties.reference(name)?;
        let target = builder.plan.objects.iter().find(|other| Some(other.id) == id);
        let lost = || format!("it names no zone; point {name} at an object in a zone's group");
        target.and_then(|target| zone_of(&target.shelf)).map(Some).ok_or_else(lost)
    };
    let grid = &builder.level.grid;
    let spot = grid.cell_at(builder.inside(place(object))?);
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
    let layers = builder.plan.objects.chunk_by(|a, b| a.shelf.number == b.shelf.number);
    for objects in layers.filter(|it| it[0].shelf.groups.iter().any(|group| group == "enemies")) {
        let outcome = enemy(builder, objects);
        let post = builder.note(format_args!("layer '{}'", objects[0].shelf.name), outcome);
        builder.level.enemies.extend(post);
    }
}

fn enemy(builder: &mut Builder, objects: &[Object]) -> Result<Post, String> {
    let shelf = &objects[0].shelf;
    let kind = match shelf.properties.text("type").map(str::to_lowercase).as_deref() {
        Some("agent5g") => EnemyKind::Guard,
        Some("reptilian") => EnemyKind::Reptilian,
        _ => EnemyKind::Staff,
    };
    let (chain, is_loop) = chain(objects)?;
    let mut points = Vec::new();
    for object in chain {
        let of_object = |why| format!("object {}: {why}", object.id);
        let feet = builder.floor_below(place(object)).map_err(of_object)?;
        let z = routes::depth(object).map_err(of_object)?;
        let zone = zone_of(shelf).unwrap_or(FIRST_ZONE);
        points.push(PathPoint { position: feet.extend(z), zone, is_corridor_point: z > 0.0 });
    }
    square_corners(&mut points);
    let position = points[0].position;
    let route = builder.add_route(points, is_loop);
    Ok(Post { kind, position, facing: Side::Left, route, z_speed: None, has_key: false })
}

/// Follows `next` from the first point, and says whether it comes back to it.
fn chain(objects: &[Object]) -> Result<(Vec<&Object>, bool), String> {
    let by_id: BTreeMap<_, _> = objects.iter().map(|object| (object.id, object)).collect();
    let (mut chain, mut seen) = (Vec::new(), BTreeSet::new());
    let mut object = &objects[0];
    while seen.insert(object.id) {
        chain.push(object);
        let Some(next) = object.properties.reference("next")? else { return Ok((chain, false)) };
        let from = object.id;
        let lost =
            || format!("object {from} leads to the missing point {next}; set its 'next' anew");
        object = by_id.get(&next).ok_or_else(lost)?;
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
