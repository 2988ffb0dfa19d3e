//! Enemies and their routes, in the standard convention.

use std::collections::BTreeMap;

use glam::{Vec2, Vec3};

use super::{
    FIRST_ZONE,
    builder::Builder,
    class::{Class, objects_of},
};
use crate::{
    data::EnemyKind,
    level::{PathPoint, Post, Side, ZoneId},
    map::{
        message::{Message, Place, Problem},
        tiled::Object,
    },
};

/// The index of each route by its name, in lower case. A faulty route has none.
type Routes = BTreeMap<String, Option<usize>>;

pub fn read_enemies(builder: &mut Builder) {
    let routes = read_routes(builder);
    for object in objects_of(builder.plan, &[Class::Enemy]) {
        let outcome = post(builder, object, &routes);
        let post = builder.note(object, outcome);
        builder.level.enemies.extend(post);
    }
}

fn read_routes(builder: &mut Builder) -> Routes {
    let mut named = BTreeMap::<String, Vec<(i64, &Object)>>::new();
    for object in objects_of(builder.plan, &[Class::PathPoint]) {
        if let Some((name, order)) = builder.note(object, place_in_route(object)) {
            named.entry(name).or_default().push((order, object));
        }
    }
    let read = |(name, mut objects): (String, Vec<(i64, &Object)>)| {
        objects.sort_by_key(|(order, _)| *order);
        let outcome = route(builder, &objects);
        let index = builder.note(Place::Route { name: (&name).into() }, outcome);
        (name, index)
    };
    named.into_iter().map(read).collect()
}

fn place_in_route(object: &Object) -> Result<(String, i64), Problem> {
    let name = object.properties.text("route").ok_or(Problem::NoRoute)?;
    let order: u32 = object.properties.whole("order")?.ok_or(Problem::NoOrder)?;
    Ok((name.to_lowercase(), order.into()))
}

fn route(builder: &mut Builder, objects: &[(i64, &Object)]) -> Result<usize, Message> {
    let first = objects[0].0.min(1);
    let (mut points, mut is_loop) = (Vec::new(), false);
    for (expected, &(order, object)) in (first..).zip(objects) {
        if order > expected {
            return Err(Problem::MissingPoint { order: expected }.at(object));
        } else if order < expected {
            return Err(Problem::RepeatedOrder { order }.at(object));
        }
        let of_object = |why: Problem| why.at(object);
        points.push(point(builder, object).map_err(of_object)?);
        is_loop |= object.properties.flag("loop").map_err(of_object)?;
    }
    Ok(builder.add_route(points, is_loop))
}

pub fn depth(object: &Object) -> Result<f32, Problem> {
    match object.properties.number("z")?.unwrap_or(0.0) {
        z if (0.0..=1.0).contains(&z) => Ok(z),
        z => Err(Problem::BadDepth { value: z.to_string().into() }),
    }
}

fn point(builder: &Builder, object: &Object) -> Result<PathPoint, Problem> {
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

fn post(builder: &mut Builder, object: &Object, routes: &Routes) -> Result<Post, Problem> {
    let properties = &object.properties;
    let kind: EnemyKind = properties.kind("kind")?;
    let position = builder.stand(object.foot(), kind.size())?.extend(depth(object)?);
    let faces_right = properties.either("facing", ["left", "right"])? == Some(true);
    let facing = if faces_right { Side::Right } else { Side::Left };
    let route = match properties.text("route") {
        Some(name) => match routes.get(&name.to_lowercase()) {
            Some(&Some(index)) => index,
            Some(None) => return Err(Problem::FaultyRoute { name: name.into() }),
            None => return Err(Problem::EmptyRoute { name: name.into() }),
        },
        None => beat(builder, position, facing.sign() * properties.number("pace")?.unwrap_or(0.0)),
    };
    let z_speed = properties.number("z_speed")?;
    if z_speed.is_some_and(|speed| speed <= 0.0) {
        return Err(Problem::NotPositive { name: "z_speed".into() });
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
