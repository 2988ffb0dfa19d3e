//! Toys, hazards and bosses, in the standard convention.

use std::ops::RangeInclusive;

use glam::{Vec2, vec2};

use super::{builder::Builder, class::Class};
use crate::{
    data::TICKS_PER_SECOND,
    level::{Arena, Rect, Rhythm, Side, Sway, Toy, ToyKind},
    map::{message::Problem, tiled::Object},
};

/// Of a gurney, a hideout or a bell.
const STANDING_SIZE: Vec2 = vec2(1.6, 1.0);
const LEAST_ARENA: Vec2 = vec2(12.0, 6.0);

fn number(
    object: &Object,
    name: &str,
    default: f32,
    range: RangeInclusive<i16>,
) -> Result<f32, Problem> {
    let (least, most) = range.into_inner();
    let value = object.properties.number(name)?.unwrap_or(default);
    let fault =
        || Problem::OutOfRange { name: name.into(), least: least.into(), most: most.into() };
    (f32::from(least)..=f32::from(most)).contains(&value).then_some(value).ok_or_else(fault)
}

/// A time of `least` seconds or more.
fn ticks(object: &Object, name: &str, default: f32, least: i16) -> Result<u32, Problem> {
    Ok((number(object, name, default, least..=600)? * TICKS_PER_SECOND as f32).round() as u32)
}

fn rhythm(object: &Object) -> Result<Rhythm, Problem> {
    let time = |name, default| ticks(object, name, default, 0);
    Ok(Rhythm { on: time("on", 2.0)?, off: time("off", 0.0)?, offset: time("offset", 0.0)? })
}

fn sway(object: &Object) -> Result<Sway, Problem> {
    Ok(Sway { period: ticks(object, "seconds", 5.0, 1)?, offset: ticks(object, "offset", 0.0, 0)? })
}

fn kind(class: Class, object: &Object) -> Result<Option<ToyKind>, Problem> {
    let properties = &object.properties;
    let way = || properties.kind("towards");
    let travel = |name| number(object, name, 0.0, -100..=100);
    Ok(Some(match class {
        Class::Pad => ToyKind::Pad { height: number(object, "bounce", 5.0, 1..=30)? },
        Class::Scanner => ToyKind::Scanner { way: way()?, rhythm: rhythm(object)? },
        Class::Skin => ToyKind::Skin,
        Class::Beam => ToyKind::Beam { way: way()?, rhythm: rhythm(object)? },
        Class::Tilt => ToyKind::Tilt { sway: sway(object)? },
        Class::Ride => {
            let faces_left = properties.either("facing", ["left", "right"])? == Some(false);
            ToyKind::Ride { facing: if faces_left { Side::Left } else { Side::Right } }
        }
        Class::Mover => {
            ToyKind::Mover { travel: vec2(travel("dx")?, travel("dy")?), sway: sway(object)? }
        }
        Class::Hazard => {
            ToyKind::Hazard { kind: properties.kind("kind")?, rhythm: rhythm(object)? }
        }
        Class::Tide => ToyKind::Tide { way: way()?, speed: number(object, "speed", 5.0, 0..=30)? },
        Class::Hideout => ToyKind::Hideout,
        Class::Bell => ToyKind::Bell { ticks: ticks(object, "seconds", 10.0, 1)? as u16 },
        _ => return Ok(None),
    }))
}

/// The part of a rectangle that is on the map.
fn area(builder: &Builder, object: &Object, least: Vec2) -> Result<Rect, Problem> {
    builder.inside(object.area.centre())?;
    let bounds = builder.level.grid.bounds();
    let area = Rect { min: object.area.min.max(bounds.min), max: object.area.max.min(bounds.max) };
    let [width, height] = least.ceil().to_array().map(|side| side as u32);
    area.size().cmpge(least).all().then_some(area).ok_or(Problem::TooSmall { width, height })
}

pub fn read_toy(builder: &mut Builder, class: Class, object: &Object) -> Result<(), Problem> {
    let Some(kind) = kind(class, object)? else { return Ok(()) };
    let area = if class.is_area() {
        area(builder, object, Vec2::splat(0.1))?
    } else {
        Rect::standing(builder.floor_below(object.foot())?, STANDING_SIZE)
    };
    builder.spend_on(area)?;
    builder.level.toys.push(Toy { kind, area });
    Ok(())
}

pub fn read_boss(builder: &mut Builder, object: &Object) -> Result<(), Problem> {
    if builder.level.arena.is_some() {
        return Err(Problem::SecondBoss);
    }
    let escape = Some(ticks(object, "escape", 0.0, 0)? as u16).filter(|&ticks| ticks > 0);
    let (boss, area) = (object.properties.kind("kind")?, area(builder, object, LEAST_ARENA)?);
    builder.level.arena = Some(Arena { boss, area, escape });
    Ok(())
}
