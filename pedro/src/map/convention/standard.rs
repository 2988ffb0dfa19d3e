//! The game's own convention, which `docs/players/pedro-maps.md` describes.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, vec2};

use super::{
    FIRST_ZONE,
    builder::Builder,
    class::{Class, objects_of},
    differences, routes, toys,
};
use crate::{
    data::{Decor, DoorKind, LooseKind, Named},
    level::{Barrier, BarrierKind, Door, Level, PickupKind, Placed, Rect, STANDING_ROOM, ZoneId},
    map::{
        message::{Findings, Place, Problem},
        tiled::{Budget, Content, Object, Plan, Shape},
    },
};

const DOOR_SIZE: Vec2 = vec2(1.6, 2.4);

/// What others stand on or refer to is read first, and then each object that stands alone.
pub fn build(plan: &Plan, budget: &mut Budget, findings: &mut Findings) -> Level {
    let mut builder = Builder::new(plan, 1.0, budget, findings);
    let covered = read_layers(&mut builder);
    let barriers = read_barriers(&mut builder);
    read_start(&mut builder);
    read_doors(&mut builder);
    routes::read_enemies(&mut builder);
    for object in plan.objects() {
        differences::of_object(object, &mut builder.findings.warnings);
        let outcome = read_object(&mut builder, object);
        builder.note(object, outcome);
    }
    check_sides(&mut builder, &barriers, &covered);
    let outcome = read_map_properties(&mut builder);
    builder.note(Place::MapProperties, outcome);
    builder.finish()
}

fn read_object(builder: &mut Builder, object: &Object) -> Result<(), Problem> {
    let (area, properties) = (object.area, &object.properties);
    let is_shape = matches!(object.shape, Shape::Rectangle | Shape::Other(_));
    let is_note = is_shape && object.class.is_empty() && properties.text("text").is_some();
    let Some(class) = Class::of(object).or(is_note.then_some(Class::Scrawl)) else { return Ok(()) };
    if class.is_scenery() && !(object.is_switched_on && object.layer.is_visible()) {
        return Ok(());
    }
    match class {
        Class::Key => {
            let at = builder.inside(area.centre())?;
            builder.level.pickups.push(Placed { kind: PickupKind::Key, at });
        }
        Class::Hat => {
            let at = builder.inside(area.centre())?;
            let number = match properties.whole::<u8>("number")? {
                None => builder.hats,
                Some(number @ 1..=3) => number - 1,
                Some(_) => {
                    return Err(Problem::OutOfRange { name: "number".into(), least: 1, most: 3 });
                }
            };
            let kind = PickupKind::Hat(number, properties.kind("dare")?);
            builder.level.pickups.push(Placed { kind, at });
            builder.hats = builder.hats.saturating_add(1);
        }
        Class::Furniture => {
            let at = builder.floor_below(object.foot())?;
            builder.level.furniture.push(Placed { kind: properties.kind("kind")?, at });
        }
        Class::Trolley => {
            let kind: LooseKind = properties.kind("kind")?;
            let at = builder.stand(object.foot(), kind.size())?;
            builder.level.loose.push(Placed { kind, at });
        }
        Class::ActionZone => builder.level.action_zones.push(area),
        Class::StealthZone => builder.level.stealth_zones.push(area),
        Class::Room => builder.level.scenery.rooms.push((area, properties.kind("colour")?)),
        Class::Decor => {
            let kind: Decor = properties.kind("kind")?;
            let stands = kind.stands_on_the_floor();
            let at = if stands { builder.floor_below(object.foot())? } else { area.centre() };
            builder.level.scenery.decor.push(Placed { kind, at });
        }
        Class::Scrawl => builder.add_scrawl(object)?,
        Class::Boss => toys::read_boss(builder, object)?,
        Class::Pad
        | Class::Scanner
        | Class::Skin
        | Class::Beam
        | Class::Tilt
        | Class::Ride
        | Class::Mover
        | Class::Hazard
        | Class::Tide
        | Class::Hideout
        | Class::Bell => toys::read_toy(builder, class, object)?,
        // These have been read already.
        Class::Start
        | Class::Exit
        | Class::Door
        | Class::Lift
        | Class::Corridor
        | Class::Shutter
        | Class::Gate
        | Class::Wall
        | Class::LockedDoor
        | Class::Enemy
        | Class::PathPoint => {}
    }
    Ok(())
}

/// Returns the zones that have something in their cover.
fn read_layers(builder: &mut Builder) -> BTreeSet<ZoneId> {
    let (plan, mut seen, mut covered) = (builder.plan, BTreeSet::new(), BTreeSet::new());
    builder.level.zones.ids.insert(FIRST_ZONE);
    for layer in &plan.layers {
        let name = layer.info.name.to_lowercase();
        let id = name.strip_prefix("zone-").and_then(|it| it.strip_suffix("-cover"));
        let (Some(id), Content::Tiles { cells, .. }) = (id, &layer.content) else {
            if layer.info.is_visible() {
                builder.draw(layer, None);
            }
            continue;
        };
        differences::of_grid_layer(plan, layer, false, &mut builder.findings.warnings);
        let outcome = match id.parse().map(ZoneId) {
            Ok(zone) if seen.insert(zone) => Ok(zone),
            Ok(ZoneId(zone)) => Err(Problem::SecondCover { zone: zone.into() }),
            Err(_) => Err(Problem::NotAZone { value: id.into() }),
        };
        if let Some(zone) = builder.note(&*layer.info, outcome) {
            builder.cover(zone, cells.iter().map(|tile| tile.0));
            covered.extend(cells.first().map(|_| zone));
        }
    }
    covered
}

/// Returns the object of each barrier.
fn read_barriers<'a>(builder: &mut Builder<'a>) -> Vec<&'a Object> {
    let plan = builder.plan;
    let read = |object: &&Object| {
        let outcome = barrier(object).and_then(|barrier| builder.add_barrier(barrier));
        builder.note(*object, outcome).is_some()
    };
    objects_of(plan, &[Class::Wall, Class::LockedDoor, Class::Shutter, Class::Gate])
        .filter(read)
        .collect()
}

fn barrier(object: &Object) -> Result<Barrier, Problem> {
    let kind = match Class::of(object) {
        Some(Class::Wall) => BarrierKind::Wall,
        Some(Class::Shutter) => BarrierKind::Shutter,
        Some(Class::Gate) => BarrierKind::Gate,
        _ => BarrierKind::LockedDoor,
    };
    let is_wall = kind == BarrierKind::Wall;
    let side = |name: &str| match object.properties.whole(name)? {
        None if is_wall => Err(Problem::NoSide { name: name.into() }),
        zone => Ok(zone.map(ZoneId)),
    };
    Ok(Barrier {
        kind,
        area: object.area,
        zones: [side("side_A_zone")?, side("side_B_zone")?],
        starts_open: object.properties.either("state", ["intact", "broken"])? == Some(true),
    })
}

/// A zone needs no cover, so a number that nothing else uses is only suspect. It is surely a slip
/// when the barrier also touches a cover that it does not name.
fn check_sides(builder: &mut Builder, objects: &[&Object], covered: &BTreeSet<ZoneId>) {
    let (level, findings) = (&builder.level, &mut *builder.findings);
    let mut unknown = BTreeSet::new();
    for (barrier, &object) in level.barriers.iter().zip(objects) {
        let sides = barrier.zones.into_iter().flatten();
        for side in sides.filter(|zone| !level.zones.ids.contains(zone)) {
            let around = barrier.area.grown(1.0);
            let covers =
                level.grid.cells_in(around).map(|at| level.zones.cover_of(&level.grid, at));
            let mut unnamed = covers.filter(|cover| !barrier.zones.contains(cover)).flatten();
            let zone = side.0.into();
            match unnamed.find(|cover| covered.contains(cover)).map(|meant| meant.0.into()) {
                Some(meant) => findings.errors.add(Problem::WrongSide { zone, meant }.at(object)),
                None => findings.warnings.add(Problem::NoCover { zone }.at(object)),
            }
            unknown.insert(side);
        }
    }
    builder.level.zones.ids.extend(unknown);
}

fn read_start(builder: &mut Builder) {
    let mut starts = objects_of(builder.plan, &[Class::Start]);
    let Some(start) = starts.next() else { return builder.findings.errors.add(Problem::NoStart) };
    let outcome = builder.set_start(start.foot());
    builder.note(start, outcome);
    starts.for_each(|extra| builder.warn(Problem::SecondStart.at(extra)));
}

fn read_doors(builder: &mut Builder) {
    let objects: Vec<_> =
        objects_of(builder.plan, &[Class::Door, Class::Lift, Class::Exit, Class::Corridor])
            .collect();
    let indices: BTreeMap<_, _> = objects.iter().zip(0..).map(|(it, at)| (it.id, at)).collect();
    for object in objects {
        let outcome = door(builder, object, &indices);
        if let Some(door) = builder.note(object, outcome) {
            builder.level.doors.push(door);
        }
    }
}

fn door(
    builder: &Builder,
    object: &Object,
    indices: &BTreeMap<u32, usize>,
) -> Result<Door, Problem> {
    let kind = DoorKind::from_name(&object.class).unwrap_or(DoorKind::Exit);
    if kind == DoorKind::Exit && object.area.size().min_element() > 0.0 {
        builder.inside(object.area.centre())?;
        return Ok(Door { kind, area: object.area, to: None });
    }
    let find = |id| indices.get(&id).copied().ok_or(Problem::DoorToNowhere { id });
    let to = object.properties.reference("to")?.map(find).transpose()?;
    let foot = builder.stand(object.foot(), STANDING_ROOM)?;
    Ok(Door { kind, area: Rect::standing(foot, DOOR_SIZE), to })
}

fn read_map_properties(builder: &mut Builder) -> Result<(), Problem> {
    let (properties, par) = (&builder.plan.properties, &mut builder.level.par);
    par.seconds = properties.number("par_seconds")?.unwrap_or(par.seconds);
    par.combo = properties.whole("par_combo")?.unwrap_or(par.combo);
    builder.level.scenery.paper =
        properties.text("paper").map(|_| properties.kind("paper")).transpose()?;
    Ok(())
}
