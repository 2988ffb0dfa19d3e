//! Reads the arguments of each shape.

use super::arguments::Arguments;
use super::value::Value;
use crate::bake::model::form::{Form, Knot};
use anyhow::{Context, Result, bail, ensure};
use glam::{Affine3A, Quat, Vec2, Vec3};

/// How many straight pieces stand for the curve between two points of a tube.
const TUBE_PIECES: usize = 6;

/// Returns the form, and the transform that puts its centre and its Y axis where they belong.
pub fn read(keyword: &str, arguments: &mut Arguments) -> Result<(Form, Affine3A)> {
    let read_form = match keyword {
        "capsule" | "cylinder" | "cone" => return rod(keyword, arguments),
        "tube" => return tube(arguments),
        "sphere" => sphere,
        "box" => cuboid,
        "torus" => torus,
        "prism" => prism,
        "lathe" => lathe,
        _ => bail!("`{keyword}` is not a shape, nor a statement that can stand here"),
    };
    let centre = arguments.next("the centre", Value::vector)?;
    Ok((read_form(arguments)?, Affine3A::from_translation(centre)))
}

fn sphere(arguments: &mut Arguments) -> Result<Form> {
    let radii = arguments.next("the radius", Value::size)?;
    ensure!(radii.min_element() > 0.0, "the radius must be above zero");
    Ok(Form::Ellipsoid { radii })
}

fn cuboid(arguments: &mut Arguments) -> Result<Form> {
    let half = arguments.next("the size", Value::size)? / 2.0;
    let zeros = half.cmpeq(Vec3::ZERO).bitmask().count_ones();
    ensure!(half.min_element() >= 0.0 && zeros < 2, "the size must be above zero");
    Ok(Form::Box { half, round: arguments.amount("round")?.unwrap_or(0.0).min(half.min_element()) })
}

fn torus(arguments: &mut Arguments) -> Result<Form> {
    let radius = arguments.next("the radius", Value::number)?;
    let thickness = arguments.next("the thickness", Value::number)?;
    let arc = arguments.amount("arc")?.unwrap_or(360.0).min(360.0);
    ensure!(radius.min(thickness).min(arc) > 0.0, "radius, thickness and arc must be above zero");
    Ok(Form::Torus { radius, thickness, half_arc: (arc / 2.0).to_radians() })
}

fn prism(arguments: &mut Arguments) -> Result<Form> {
    let depth = arguments.next("the depth", Value::number)?;
    ensure!(depth >= 0.0, "the depth cannot be negative");
    Ok(Form::Prism { outline: anticlockwise(arguments.run_of(Value::pair))?, half: depth / 2.0 })
}

fn lathe(arguments: &mut Arguments) -> Result<Form> {
    let mut profile = arguments.run_of(Value::pair);
    ensure!(profile.len() >= 2, "a profile needs at least two points r,y");
    ensure!(profile.iter().all(|point| point.x >= 0.0), "a radius cannot be negative");
    profile.insert(0, profile[0].with_x(0.0));
    profile.push(profile[profile.len() - 1].with_x(0.0));
    Ok(Form::Lathe { profile: anticlockwise(profile)?, sides: sides(arguments)? })
}

fn anticlockwise(mut outline: Vec<Vec2>) -> Result<Vec<Vec2>> {
    outline.dedup();
    let following = outline.iter().cycle().skip(1);
    let area: f32 = outline.iter().zip(following).map(|(a, b)| a.perp_dot(*b)).sum();
    ensure!(area.abs() > 1e-10, "the outline needs points x,y that enclose an area");
    if area < 0.0 {
        outline.reverse();
    }
    Ok(outline)
}

fn sides(arguments: &mut Arguments) -> Result<Option<u32>> {
    let sides = arguments.option("sides", Value::count)?;
    ensure!(sides.is_none_or(|sides| (3..=256).contains(&sides)), "`sides` goes from 3 to 256");
    Ok(sides)
}

fn rod(keyword: &str, arguments: &mut Arguments) -> Result<(Form, Affine3A)> {
    let a = arguments.next("the first end", Value::vector)?;
    let b = arguments.next("the second end", Value::vector)?;
    let first = arguments.next("the radius", Value::number)?;
    let usual = if keyword == "cone" { 0.0 } else { first };
    let radii = Vec2::new(first, arguments.next_if(Value::number).unwrap_or(usual));
    check_radii(radii)?;
    let axis = (b - a).try_normalize().context("the two ends are the same point")?;
    let half = a.distance(b) / 2.0;
    let form = if keyword == "capsule" {
        let knot = |y, radius| Knot { centre: Vec3::Y * y, radius };
        Form::Tube { knots: vec![knot(-half, radii.x), knot(half, radii.y)] }
    } else {
        let round = arguments.amount("round")?.unwrap_or(0.0).min(half).min(radii.max_element());
        Form::Cylinder { half, radii, round, sides: sides(arguments)? }
    };
    let upright = Quat::from_rotation_arc(Vec3::Y, axis);
    Ok((form, Affine3A::from_rotation_translation(upright, a.midpoint(b))))
}

fn check_radii(radii: Vec2) -> Result<()> {
    ensure!(radii.min_element() >= 0.0 && radii != Vec2::ZERO, "the radius must be above zero");
    Ok(())
}

fn tube(arguments: &mut Arguments) -> Result<(Form, Affine3A)> {
    let mut points = arguments.run_of(Value::vector);
    points.dedup();
    ensure!(points.len() >= 2, "a tube needs at least two different points");
    let first = arguments.amount("r")?.context("a tube needs its radius, `r=`")?;
    let last = arguments.amount("r2")?.unwrap_or(first);
    check_radii(Vec2::new(first, last))?;
    let middle = points.iter().sum::<Vec3>() / points.len() as f32;
    let pieces = (points.len() - 1) * TUBE_PIECES;
    let knots = (0..=pieces).map(|i| Knot {
        centre: spline(&points, i as f32 / TUBE_PIECES as f32) - middle,
        radius: first + (last - first) * i as f32 / pieces as f32,
    });
    Ok((Form::Tube { knots: knots.collect() }, Affine3A::from_translation(middle)))
}

/// The Catmull-Rom curve that is at `points[i]` when `along` is `i`.
fn spline(points: &[Vec3], along: f32) -> Vec3 {
    let index = (along as usize).min(points.len() - 2);
    let t = along - index as f32;
    let (b, c) = (points[index], points[index + 1]);
    let a = index.checked_sub(1).map_or(2.0 * b - c, |before| points[before]);
    let d = points.get(index + 2).copied().unwrap_or(2.0 * c - b);
    b + 0.5 * t * (c - a + t * (2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a)))
}
