//! The design document's convention, which `docs/pedro-maps.md` describes.

use std::collections::{BTreeMap, BTreeSet};

use glam::{Vec2, vec2};

use super::{
    Faults,
    builder::Builder,
    plan::{Object, Plan},
    routes,
};
use crate::sim::{
    Barrier, BarrierKind, Decor, Door, DoorKind, Level, LooseKind, Named, Pedro, PickupKind,
    Placed, Rect, Scrawl, zones::ZoneId,
};

/// Where Pedro starts, unless a cover says otherwise.
pub const FIRST_ZONE: ZoneId = ZoneId(1);
const DOOR_SIZE: Vec2 = vec2(1.6, 2.4);

pub fn build(plan: &Plan, faults: &mut Faults) -> Level {
    let mut builder = Builder::new(plan, 1.0, faults);
    let covered = read_layers(&mut builder);
    let barriers = read_barriers(&mut builder);
    read_start(&mut builder);
    read_doors(&mut builder);
    routes::read_enemies(&mut builder);
    for object in &plan.objects {
        let outcome = read_thing(&mut builder, object);
        builder.note(object, outcome);
    }
    check_sides(&mut builder, &barriers, &covered);
    let outcome = read_par(&mut builder);
    builder.note("the map's properties", outcome);
    builder.finish()
}

pub fn of_class<'a>(plan: &'a Plan, classes: &'a [&str]) -> impl Iterator<Item = &'a Object> {
    plan.objects.iter().filter(|object| classes.contains(&object.class.as_str()))
}

/// Returns the zones that have something in their cover.
fn read_layers(builder: &mut Builder) -> BTreeSet<ZoneId> {
    let (mut seen, mut covered) = (BTreeSet::new(), BTreeSet::new());
    builder.level.zones.ids.insert(FIRST_ZONE);
    for layer in &builder.plan.layers {
        let name = layer.shelf.name.to_lowercase();
        let Some(id) = name.strip_prefix("zone-").and_then(|it| it.strip_suffix("-cover")) else {
            if layer.shelf.is_visible {
                builder.paint(layer);
            }
            continue;
        };
        let outcome = match id.parse().map(ZoneId) {
            Ok(zone) if seen.insert(zone) => Ok(zone),
            Ok(_) => Err(format!("zone {id} already has a cover; give this one another number")),
            Err(_) => Err(format!("'{id}' is not a zone's number; name it like zone-2-cover")),
        };
        if let Some(zone) = builder.note(format_args!("layer '{}'", layer.shelf.name), outcome) {
            builder.cover(zone, layer.tiles.iter().map(|tile| tile.0));
            covered.extend(layer.tiles.first().map(|_| zone));
        }
    }
    covered
}

/// Returns the object of each barrier.
fn read_barriers<'a>(builder: &mut Builder<'a>) -> Vec<&'a Object> {
    let plan = builder.plan;
    let read = |object: &&Object| {
        let outcome = barrier(object).and_then(|barrier| builder.add_barrier(barrier));
        builder.note(object, outcome).is_some()
    };
    of_class(plan, &["wall", "locked_door"]).filter(read).collect()
}

fn barrier(object: &Object) -> Result<Barrier, String> {
    let kind = if object.class == "wall" { BarrierKind::Wall } else { BarrierKind::LockedDoor };
    let side = |name: &str| match object.properties.whole(name)? {
        None if kind == BarrierKind::Wall => {
            Err(format!("it names no zone on one side; set {name} to that zone's number"))
        }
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
    let level = &builder.level;
    let mut unknown = BTreeSet::new();
    for (barrier, object) in level.barriers.iter().zip(objects) {
        let sides = barrier.zones.into_iter().flatten();
        for zone in sides.filter(|zone| !level.zones.ids.contains(zone)) {
            let around = barrier.area.grown(1.0);
            let covers =
                level.grid.cells_in(around).map(|at| level.zones.cover_of(&level.grid, at));
            let mut unnamed = covers.filter(|cover| !barrier.zones.contains(cover)).flatten();
            let (number, faults) = (zone.0, &mut *builder.faults);
            match unnamed.find(|cover| covered.contains(cover)) {
                Some(ZoneId(meant)) => faults.errors.push(format!(
                    "{object}: there is no zone {number}; name zone {meant}, which it touches, or \
                     add a layer zone-{number}-cover"
                )),
                None => faults.warnings.push(format!(
                    "{object}: zone {number} has no layer zone-{number}-cover, so it is never hidden"
                )),
            }
            unknown.insert(zone);
        }
    }
    builder.level.zones.ids.extend(unknown);
}

fn read_start(builder: &mut Builder) {
    let mut starts = of_class(builder.plan, &["start"]);
    let Some(start) = starts.next() else {
        let fault = "there is no start; add a point of class 'start' to an object layer";
        return builder.faults.errors.push(fault.to_owned());
    };
    let outcome = builder.set_start(start.foot());
    builder.note(start, outcome);
    for extra in starts {
        builder.faults.warnings.push(format!("{extra}: only the first start counts; remove this"));
    }
}

fn read_doors(builder: &mut Builder) {
    let objects: Vec<_> = of_class(builder.plan, &["door", "lift", "exit"]).collect();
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
) -> Result<Door, String> {
    let kind = DoorKind::from_name(&object.class).unwrap_or(DoorKind::Exit);
    if kind == DoorKind::Exit && object.area.size().min_element() > 0.0 {
        builder.inside(object.area.centre())?;
        return Ok(Door { kind, area: object.area, to: None });
    }
    let find = |id| {
        let lost = || format!("its 'to' is object {id}; point it at a door or a lift");
        indices.get(&id).copied().ok_or_else(lost)
    };
    let to = object.properties.reference("to")?.map(find).transpose()?;
    let foot = builder.stand(object.foot(), Pedro::UPRIGHT)?;
    Ok(Door { kind, area: Rect::standing(foot, DOOR_SIZE), to })
}

fn read_thing(builder: &mut Builder, object: &Object) -> Result<(), String> {
    let (area, properties) = (object.area, &object.properties);
    match object.class.as_str() {
        "key" | "hat" => {
            let hat = PickupKind::Hat(builder.level.hats().min(u8::MAX.into()) as u8);
            let kind = if object.class == "key" { PickupKind::Key } else { hat };
            builder.level.pickups.push(Placed { kind, at: builder.inside(area.centre())? });
        }
        "furniture" => {
            let at = builder.floor_below(object.foot())?;
            builder.level.furniture.push(Placed { kind: properties.kind("kind")?, at });
        }
        "trolley" => {
            let kind: LooseKind = properties.kind("kind")?;
            builder
                .level
                .loose
                .push(Placed { kind, at: builder.stand(object.foot(), kind.size())? });
        }
        "action_zone" => builder.level.action_zones.push(area),
        "stealth_zone" => builder.level.stealth_zones.push(area),
        "start" | "exit" | "door" | "lift" | "wall" | "locked_door" | "enemy" | "path_point" => {}
        _ => return read_scenery(builder, object),
    }
    Ok(())
}

fn read_scenery(builder: &mut Builder, object: &Object) -> Result<(), String> {
    let (area, properties) = (object.area, &object.properties);
    let Level { scenery, grid, .. } = &mut builder.level;
    let words = properties.text("text").or(object.text.as_deref());
    match (object.class.as_str(), words, object.gid) {
        ("room", ..) => scenery.rooms.push((area, properties.kind("colour")?)),
        ("decor", ..) => {
            let kind: Decor = properties.kind("kind")?;
            let stands = kind.stands_on_the_floor();
            let at = if stands { builder.floor_below(object.foot())? } else { area.centre() };
            builder.level.scenery.decor.push(Placed { kind, at });
        }
        ("scrawl" | "", Some(text), _) => scenery.scrawls.push(Scrawl { area, text: text.into() }),
        ("scrawl", None, _) => return Err("it says nothing; give it a 'text'".to_owned()),
        ("", _, Some(gid)) => scenery.tiles.extend(builder.plan.palette.art(gid, area, grid)),
        ("", ..) => {}
        _ => builder
            .faults
            .warnings
            .push(format!("{object}: its class is unknown, so it is left out")),
    }
    Ok(())
}

fn read_par(builder: &mut Builder) -> Result<(), String> {
    let (properties, par) = (&builder.plan.properties, &mut builder.level.par);
    par.seconds = properties.number("par_seconds")?.unwrap_or(par.seconds);
    par.combo = properties.whole("par_combo")?.unwrap_or(par.combo);
    Ok(())
}
