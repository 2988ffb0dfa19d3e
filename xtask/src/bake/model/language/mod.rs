//! The model language: text in, figures out.

mod arguments;
mod expand;
mod expression;
mod placement;
mod shapes;
mod syntax;
mod value;

#[cfg(test)]
pub use syntax::parse;
pub use syntax::read;

use super::figure::{Figure, Icon};
use super::render::Camera;
use anyhow::{Context, Result, bail, ensure};
use arguments::Arguments;
use expression::{Variables, evaluate};
use std::collections::BTreeMap;
use syntax::{Statement, is_name};
use value::Value;

/// The defs and models that `use` can name.
type Library<'a> = BTreeMap<&'a str, &'a Statement>;

/// A `model` or `scene` statement, worked out.
pub struct Model {
    pub name: String,
    pub place: String,
    pub figure: Figure,
    pub icons: Vec<Icon>,
    /// A scene is only drawn, and has no `.mesh`.
    pub is_scene: bool,
}

/// Works out each model of a file. A fault in one model leaves the others standing.
pub fn models(statements: &[Statement]) -> Result<Vec<Result<Model>>> {
    let library = library(statements)?;
    let mut variables = Variables::new();
    let mut models = Vec::new();
    for statement in statements {
        let place = &statement.place;
        match statement.keyword.as_str() {
            "def" => {}
            "let" => variables.push(binding(statement, &variables).with_context(|| place.clone())?),
            "model" | "scene" => models.push(expand::model(statement, &library, variables.clone())),
            other => bail!("{place}: `{other}` must be inside a model or a def"),
        }
    }
    Ok(models)
}

fn library(statements: &[Statement]) -> Result<Library<'_>> {
    let mut library = Library::new();
    // A def may share its name with the model that uses it, and then hides that model.
    for keyword in ["scene", "model", "def"] {
        for statement in statements.iter().filter(|statement| statement.keyword == keyword) {
            let name = statement.name().with_context(|| statement.place.clone())?;
            if let Some(first) = library.insert(name, statement).filter(|s| s.keyword == keyword) {
                bail!("{}: `{name}` is already defined at {}", statement.place, first.place);
            }
        }
    }
    Ok(library)
}

fn binding(statement: &Statement, variables: &Variables) -> Result<(String, Value)> {
    let text = statement.words.join(" ");
    let halves = text.split_once('=').filter(|(name, _)| is_name(name.trim()));
    let (name, value) = halves.context("expected `let NAME = VALUE`")?;
    Ok((name.trim().to_owned(), evaluate(value.trim(), variables)?))
}

fn icon(model: &str, mut arguments: Arguments) -> Result<Icon> {
    let mut name = arguments.word("name").unwrap_or(model).to_owned();
    if let Some(suffix) = arguments.word("suffix") {
        name = format!("{name}_{suffix}");
    }
    let size = arguments.option("size", Value::count)?.unwrap_or(128);
    ensure!((8..=1024).contains(&size), "`size` goes from 8 to 1024");
    let outline = arguments.amount("outline")?.unwrap_or(0.0);
    ensure!(outline <= size as f32 / 8.0, "`outline` is at most an eighth of `size`");
    let usual = Camera::default();
    let camera = Camera {
        yaw: arguments.option("yaw", Value::number)?.unwrap_or(usual.yaw),
        pitch: arguments.option("pitch", Value::number)?.unwrap_or(usual.pitch),
        roll: arguments.option("roll", Value::number)?.unwrap_or(usual.roll),
        focus: arguments.option("focus", Value::vector)?,
        span: arguments.amount("span")?.filter(|span| *span > 0.0),
        distance: arguments.amount("distance")?.filter(|distance| *distance > 0.0),
    };
    let atlas = arguments.word("atlas").map(str::to_owned);
    arguments.finish()?;
    Ok(Icon { name, size, outline, camera, atlas })
}
