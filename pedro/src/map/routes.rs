//! Enemies and their routes, in the design's convention.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::{
    builder::Builder,
    design::{FIRST_ZONE, of_class},
    plan::Object,
};
use crate::sim::{EnemyKind, Post, Side, path3d::PathPoint, zones::ZoneId};

/// The index of each route by its name, in lower case. A faulty route has none.
type Routes = BTreeMap<String, Option<usize>>;

pub fn read_enemies(builder: &mut Builder) {
    let routes = read_routes(builder);
    for object in of_class(builder.plan, &["enemy"]) {
        let outcome = post(builder, object, &routes);
        let post = builder.note(object, outcome);
        builder.level.enemies.extend(post);
    }
}

fn read_routes(builder: &mut Builder) -> Routes {
    let mut named = BTreeMap::<String, Vec<(i64, &Object)>>::new();
    for object in of_class(builder.plan, &["path_point"]) {
        if let Some((name, order)) = builder.note(object, place_in_route(object)) {
            named.entry(name).or_default().push((order, object));
        }
    }
    let read = |(name, mut objects): (String, Vec<(i64, &Object)>)| {
        objects.sort_by_key(|(order, _)| *order);
        let outcome = route(builder, &objects);
        let index = builder.note(format_args!("route '{name}'"), outcome);
        (name, index)
    };
    named.into_iter().map(read).collect()
}

fn place_in_route(object: &Object) -> Result<(String, i64), String> {
    let name = object.properties.text("route").ok_or("it is in no route; give it a 'route'")?;
    let order: u32 = object.properties.whole("order")?.ok_or("give it an 'order', from 0")?;
    Ok((name.to_lowercase(), order.into()))
}

fn route(builder: &mut Builder, objects: &[(i64, &Object)]) -> Result<usize, String> {
    let first = objects[0].0.min(1);
    let (mut points, mut is_loop) = (Vec::new(), false);
    for (expected, &(order, object)) in (first..).zip(objects) {
        if order > expected {
            return Err(format!(
                "point {expected} is missing before {object}; add it, or renumber"
            ));
        } else if order < expected {
            return Err(format!("{object} repeats the order {order}; renumber it"));
        }
        let of_object = |why| format!("{object}: {why}");
        points.push(point(builder, object).map_err(of_object)?);
        is_loop |= object.properties.flag("loop").map_err(of_object)?;
    }
    Ok(builder.add_route(points, is_loop))
}

pub fn depth(object: &Object) -> Result<f32, String> {
    match object.properties.number("z")?.unwrap_or(0.0) {
        z if (0.0..=1.0).contains(&z) => Ok(z),
        z => Err(format!("its z is {z}; make it from 0 (the front) to 1 (the far end)")),
    }
}

fn point(builder: &Builder, object: &Object) -> Result<PathPoint, String> {
    let (feet, z) = (builder.floor_below(object.foot())?, depth(object)?);
    Ok(PathPoint {
        position: feet.extend(z),
        zone: object.properties.whole("zone")?.map_or_else(|| zone_at(builder, feet), ZoneId),
        is_corridor_point: object.properties.flag("isCorridorPoint")? || z > 0.0,
    })
}

fn zone_at(builder: &Builder, feet: Vec2) -> ZoneId {
    let grid = &builder.level.grid;
    builder.level.zones.cover_of(grid, grid.cell_at(feet - Vec2::Y / 2.0)).unwrap_or(FIRST_ZONE)
}

fn post(builder: &mut Builder, object: &Object, routes: &Routes) -> Result<Post, String> {
    let properties = &object.properties;
    let kind: EnemyKind = properties.kind("kind")?;
    let position = builder.stand(object.foot(), kind.size())?.extend(depth(object)?);
    let faces_right = properties.either("facing", ["left", "right"])? == Some(true);
    let facing = if faces_right { Side::Right } else { Side::Left };
    let route = match properties.text("route") {
        Some(name) => match routes.get(&name.to_lowercase()) {
            Some(&Some(index)) => index,
            Some(None) => return Err(format!("its route '{name}' is faulty; mend that first")),
            None => {
                return Err(format!("its route '{name}' has no points; add a path_point to it"));
            }
        },
        None => beat(builder, position, facing.sign() * properties.number("pace")?.unwrap_or(0.0)),
    };
    let z_speed = properties.number("z_speed")?;
    if z_speed.is_some_and(|speed| speed <= 0.0) {
        return Err("its z_speed must be over 0".to_owned());
    }
    Ok(Post { kind, position, facing, route, z_speed, has_key: properties.flag("has_key")? })
}

/// The route of an enemy that names none: its own spot, and one `pace` tiles along.
fn beat(builder: &mut Builder, from: Vec3, pace: f32) -> usize {
    let zone = zone_at(builder, from.truncate());
    let point = |position| PathPoint { position, zone, is_corridor_point: from.z > 0.0 };
    let far = (pace != 0.0).then(|| point(from + Vec3::X * pace));
    builder.add_route([point(from)].into_iter().chain(far).collect(), false)
}
