//! Bakes a file of models to `.mesh` files and icons.

mod bounds;
mod figure;
mod file;
mod form;
mod language;
mod lump;
mod mesh;
mod render;
mod scene;
mod sheet;
mod solid;
#[cfg(test)]
mod tests;

pub use sheet::draw_sheet;

use super::Kind;
use super::atlas::{self, Sprite};
use super::oven::Outputs;
use anyhow::{Context, Result, ensure};
use glam::Vec2;
use language::Model;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use xxhash_rust::xxh3::xxh3_64;

/// Reports the faults of all the file's models together.
pub fn bake(art: &Path, name: &str, assets: &Path) -> Result<Outputs> {
    let mut outputs = Outputs::new();
    let mut atlases: BTreeMap<String, Vec<Sprite>> = BTreeMap::new();
    let mut faults = Vec::new();
    for model in language::models(&language::read(art, name)?)? {
        let baked = model.and_then(|model| {
            bake_model(&model, assets, &mut outputs, &mut atlases)
                .with_context(|| format!("{}: `{}`", model.place, model.name))
        });
        faults.extend(baked.err().map(|fault| format!("{fault:#}")));
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n  "));
    for (name, sprites) in atlases {
        outputs.extend(atlas::pack(&name, &sprites, None)?);
    }
    Ok(outputs)
}

fn bake_model(
    model: &Model,
    assets: &Path,
    outputs: &mut Outputs,
    atlases: &mut BTreeMap<String, Vec<Sprite>>,
) -> Result<()> {
    let name = format!("{}.mesh", model.name);
    let hash = xxh3_64(format!("{:?}", model.figure).as_bytes());
    let recipe = format!("cuarto baker {} {hash:016x}", Kind::Models.version());
    let bytes = match fs::read(assets.join(&name)) {
        Ok(old) if shared::model::Model::read(&old).is_ok_and(|it| it.recipe == recipe) => old,
        _ => file::pack(&model.figure.parts, &mesh::build(&model.figure)?, &recipe).to_bytes()?,
    };
    let triangles = file::read(&bytes)?;
    let draw = if model.is_scene { scene::draw } else { render::draw };
    for icon in &model.icons {
        let image = draw(&triangles, &icon.camera, icon.size, icon.outline);
        match &icon.atlas {
            None => outputs.push((format!("{}.png", icon.name), image.to_png()?)),
            Some(atlas) => atlases.entry(atlas.clone()).or_default().push(Sprite {
                name: icon.name.clone(),
                origin: Vec2::splat(icon.size as f32 / 2.0),
                frames: vec![image],
                is_tile: false,
            }),
        }
    }
    if !model.is_scene {
        outputs.push((name, bytes));
    }
    Ok(())
}
