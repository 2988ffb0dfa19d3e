//! The options that move and copy a shape or a block.

use super::arguments::Arguments;
use super::value::Value;
use anyhow::{Result, bail, ensure};
use glam::{Affine3A, EulerRot, Quat, Vec3};

const MOST_COPIES: usize = 4096;

pub fn rotation(degrees: Vec3) -> Affine3A {
    let radians = degrees.map(f32::to_radians);
    Affine3A::from_quat(Quat::from_euler(EulerRot::ZYX, radians.z, radians.y, radians.x))
}

pub fn reflection(axis: usize) -> Affine3A {
    Affine3A::from_scale(Vec3::ONE - 2.0 * Vec3::AXES[axis])
}

pub fn scaling(arguments: &mut Arguments) -> Result<Affine3A> {
    let scale = arguments.option("scale", Value::size)?.unwrap_or(Vec3::ONE);
    ensure!(scale.abs().min_element() > 1e-6, "`scale` cannot be zero");
    Ok(Affine3A::from_scale(scale))
}

/// One transform for each copy of something that scales and turns about `centre`.
pub fn copies(arguments: &mut Arguments, centre: Vec3) -> Result<Vec<Affine3A>> {
    let mut vector = |name| arguments.option(name, Value::vector).map(Option::unwrap_or_default);
    let (at, rot, step, turn) = (vector("at")?, vector("rot")?, vector("step")?, vector("turn")?);
    let shift = Affine3A::from_translation;
    let mut copies =
        vec![shift(at + centre) * rotation(rot) * scaling(arguments)? * shift(-centre)];
    if let Some(count) = arguments.option("repeat", Value::count)? {
        copies = multiply(&copies, count, |i| rotation(turn * i) * shift(step * i))?;
    }
    if let Some(count) = arguments.option("ring", Value::count)? {
        copies = multiply(&copies, count, |i| rotation(Vec3::Y * 360.0 * i / count as f32))?;
    }
    for letter in arguments.word("mirror").unwrap_or_default().chars() {
        let Some(axis) = "xyz".find(letter) else { bail!("`mirror` takes the axes x, y and z") };
        copies = multiply(&copies, 2, |i| [Affine3A::IDENTITY, reflection(axis)][i as usize])?;
    }
    Ok(copies)
}

fn multiply(
    copies: &[Affine3A],
    count: u32,
    nth: impl Fn(f32) -> Affine3A,
) -> Result<Vec<Affine3A>> {
    ensure!(copies.len() * count as usize <= MOST_COPIES, "more than {MOST_COPIES} copies");
    let moves = (0..count).map(|i| nth(i as f32));
    Ok(moves.flat_map(|moved| copies.iter().map(move |copy| moved * *copy)).collect())
}
