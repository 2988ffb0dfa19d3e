//! Runs a model's statements, leaving only parts and placed solids.

use super::arguments::{Arguments, as_option};
use super::expression::{Variables, evaluate};
use super::syntax::Statement;
use super::value::Value;
use super::{Library, Model, binding, icon, placement, shapes};
use crate::bake::model::figure::{Figure, Finish, Icon, Part, Settings};
use crate::bake::model::solid::{Effect, Solid};
use anyhow::{Context, Result, anyhow, bail, ensure};
use glam::{Affine3A, Vec3};

const DEEPEST_USE: usize = 24;
const MOST_STEPS: usize = 200_000;
const MOST_SOLIDS: usize = 20_000;

/// What a block hands down to the statements inside it.
#[derive(Clone, Default)]
struct Scope {
    transform: Affine3A,
    part: Option<usize>,
    /// Ends the names of the parts inside a mirrored part.
    suffix: String,
    /// The first solid of the innermost group.
    group_start: usize,
    finish: Finish,
    /// The arguments of the innermost `use`, which its `let`s leave alone.
    given: Vec<String>,
    uses: usize,
}

impl Scope {
    fn unit(&self) -> f32 {
        libm::cbrtf(self.transform.matrix3.determinant().abs())
    }

    fn moved(&self, by: Affine3A) -> Self {
        Self { transform: self.transform * by, ..self.clone() }
    }

    /// `usual`, changed by the statement's own options, in the model's units.
    fn finish(&self, arguments: &mut Arguments, usual: Finish) -> Result<Finish> {
        let unit = self.unit();
        let noise = arguments.amount("noise")?;
        let frequency = arguments.amount("freq")?.or(noise.map(|_| Finish::FREQUENCY));
        Ok(Finish {
            blend: arguments.amount("blend")?.map_or(usual.blend, |blend| blend * unit),
            glow: arguments.amount("glow")?.unwrap_or(usual.glow).min(1.0),
            noise: noise.map_or(usual.noise, |noise| noise * unit),
            frequency: frequency.map_or(usual.frequency, |frequency| frequency / unit),
        })
    }
}

/// A fault that already says on which line it is.
#[derive(Debug)]
struct Placed(String);

impl std::fmt::Display for Placed {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(formatter)
    }
}

fn locate(fault: anyhow::Error, statement: &Statement) -> anyhow::Error {
    let place = &statement.place;
    anyhow!(Placed(match fault.downcast::<Placed>() {
        Ok(Placed(text)) if statement.keyword == "use" && !text.contains(place) => {
            format!("{text} (used at {place})")
        }
        Ok(Placed(text)) => text,
        Err(fault) => format!("{place}: {fault:#}"),
    }))
}

struct Expander<'a> {
    name: &'a str,
    library: &'a Library<'a>,
    variables: Variables,
    parts: Vec<Part>,
    solids: Vec<Solid>,
    icons: Vec<Icon>,
    /// The model's own `blend`, from which each part starts.
    blend: f32,
    steps: usize,
}

pub fn model(statement: &Statement, library: &Library, variables: Variables) -> Result<Model> {
    let name = statement.name()?;
    let (parts, solids, icons) = Default::default();
    let expander =
        Expander { name, library, variables, parts, solids, icons, blend: 0.0, steps: 0 };
    expander.model(statement).map_err(|fault| locate(fault, statement))
}

impl Expander<'_> {
    fn model(mut self, statement: &Statement) -> Result<Model> {
        let mut scope = Scope::default();
        let settings = self.header(statement, &mut scope)?;
        self.blend = scope.finish.blend;
        self.block(&statement.block, &scope)?;
        let has_matter = self.solids.iter().any(|solid| solid.effect == Effect::Add);
        ensure!(has_matter, "`{}` has no shapes", self.name);
        let is_scene = statement.keyword == "scene";
        ensure!(!is_scene || !self.icons.is_empty(), "the scene `{}` has no `icon`", self.name);
        Ok(Model {
            is_scene,
            name: self.name.to_owned(),
            place: statement.place.clone(),
            figure: Figure { settings, parts: self.parts, solids: self.solids },
            icons: self.icons,
        })
    }

    /// Reads a `model` line, and applies its scale and finish to `scope`.
    fn header(&self, statement: &Statement, scope: &mut Scope) -> Result<Settings> {
        let mut arguments = Arguments::new(&statement.words[1..], &self.variables)?;
        scope.transform *= placement::scaling(&mut arguments)?;
        scope.finish = scope.finish(&mut arguments, scope.finish)?;
        let settings = Settings {
            triangles: arguments.option("tris", Value::count)?.unwrap_or(1500) as usize,
            flat: arguments.amount("flat")?.is_some_and(|flat| flat > 0.0),
            occlusion: arguments.amount("ao")?.unwrap_or(1.0),
            reach: arguments.amount("reach")?.map(|reach| reach * scope.unit()),
            detail: arguments.amount("detail")?.unwrap_or(1.0),
        };
        ensure!((0.25..=4.0).contains(&settings.detail), "`detail` goes from 0.25 to 4");
        arguments.finish()?;
        Ok(settings)
    }

    fn block(&mut self, block: &[Statement], scope: &Scope) -> Result<()> {
        self.steps += 1;
        ensure!(self.steps < MOST_STEPS, "the model repeats too much");
        let outer = self.variables.len();
        let mut condition = None;
        for statement in block {
            condition = (self.statement(statement, scope, condition))
                .map_err(|fault| locate(fault, statement))?;
        }
        self.variables.truncate(outer);
        Ok(())
    }

    /// Takes and returns whether the statement before was an `if`, and whether it held.
    fn statement(
        &mut self,
        statement: &Statement,
        scope: &Scope,
        condition: Option<bool>,
    ) -> Result<Option<bool>> {
        let Statement { keyword, words, block, .. } = statement;
        match keyword.as_str() {
            "if" => {
                let holds = evaluate(&words.join(" "), &self.variables)?.number()? != 0.0;
                self.block(if holds { block } else { &[] }, scope)?;
                return Ok(Some(holds));
            }
            "else" => {
                ensure!(words.is_empty(), "`else` stands alone on its line");
                let held = condition.context("`else` must follow an `if`")?;
                self.block(if held { &[] } else { block }, scope)?;
            }
            "for" => self.repeat(statement, scope)?,
            "part" => self.part(statement, scope)?,
            "group" => self.group(statement, scope)?,
            _ if !block.is_empty() => bail!("nothing can be indented under `{keyword}`"),
            "use" => self.insert(statement, scope)?,
            "let" => {
                let (name, value) = binding(statement, &self.variables)?;
                if !scope.given.contains(&name) {
                    self.variables.push((name, value));
                }
            }
            "icon" if scope.uses > 0 => {}
            "icon" => {
                let mut icon = icon(self.name, Arguments::new(words, &self.variables)?)?;
                let camera = &mut icon.camera;
                camera.focus = camera.focus.map(|focus| scope.transform.transform_point3(focus));
                camera.span = camera.span.map(|span| span * scope.unit());
                camera.distance = camera.distance.map(|distance| distance * scope.unit());
                self.icons.push(icon);
            }
            _ => self.shape(statement, scope)?,
        }
        Ok(None)
    }

    fn repeat(&mut self, statement: &Statement, scope: &Scope) -> Result<()> {
        let name = statement.name()?;
        for index in 0..evaluate(&statement.words[1..].join(" "), &self.variables)?.count()? {
            self.variables.push((name.to_owned(), Value::Number(index as f32)));
            self.block(&statement.block, scope)?;
            self.variables.pop();
        }
        Ok(())
    }

    fn group(&mut self, statement: &Statement, scope: &Scope) -> Result<()> {
        let mut arguments = Arguments::new(&statement.words, &self.variables)?;
        let finish = scope.finish(&mut arguments, scope.finish)?;
        let copies = placement::copies(&mut arguments, Vec3::ZERO)?;
        arguments.finish()?;
        for copy in copies {
            let inner = Scope { finish, group_start: self.solids.len(), ..scope.moved(copy) };
            self.block(&statement.block, &inner)?;
        }
        Ok(())
    }

    fn insert(&mut self, statement: &Statement, scope: &Scope) -> Result<()> {
        let name = statement.name()?;
        let used = *self.library.get(name).with_context(|| format!("no def or model `{name}`"))?;
        ensure!(scope.uses < DEEPEST_USE, "`{name}` uses itself without end");
        let defaults = defaults(used)?;
        let mut arguments = Arguments::new(&statement.words[1..], &self.variables)?;
        // A def's own parameter wins over an option of the same name.
        let mut given = take(&mut arguments, |name| defaults.iter().any(|(own, _)| *own == name))?;
        let finish = scope.finish(&mut arguments, scope.finish)?;
        let copies = placement::copies(&mut arguments, Vec3::ZERO)?;
        given.extend(take(&mut arguments, |name| used.may_read(name))?);
        arguments.finish()?;

        let names: Vec<String> = given.iter().map(|(name, _)| name.clone()).collect();
        let outer = self.variables.len();
        self.variables.extend(given);
        for (name, text) in defaults.into_iter().filter(|(own, _)| names.iter().all(|n| n != own)) {
            let value = evaluate(text, &self.variables).map_err(|fault| locate(fault, used))?;
            self.variables.push((name.to_owned(), value));
        }
        for copy in copies {
            let mut inner =
                Scope { finish, given: names.clone(), uses: scope.uses + 1, ..scope.moved(copy) };
            if used.keyword != "def" {
                self.header(used, &mut inner)?;
            }
            self.block(&used.block, &inner)?;
        }
        self.variables.truncate(outer);
        Ok(())
    }

    fn part(&mut self, statement: &Statement, scope: &Scope) -> Result<()> {
        let name = statement.name()?;
        let mut arguments = Arguments::new(&statement.words[1..], &self.variables)?;
        let finish = scope.finish(&mut arguments, Finish { blend: self.blend, ..scope.finish })?;
        let pivot = arguments.option("pivot", Value::vector)?;
        let parent = arguments.word("parent").map(str::to_owned);
        let sides = match arguments.word("mirror") {
            None => vec![("", Affine3A::IDENTITY)],
            Some("x") => vec![("_l", Affine3A::IDENTITY), ("_r", placement::reflection(0))],
            Some(_) => bail!("a part can be mirrored only in X"),
        };
        arguments.finish()?;
        for (side, reflection) in sides {
            let suffix = format!("{}{side}", scope.suffix);
            let parent = match &parent {
                Some(parent) => Some(self.parent_named(parent, &suffix)?),
                None => scope.part,
            };
            let index = self.open_part(&format!("{name}{suffix}"), parent);
            let inner = Scope { part: Some(index), suffix, finish, ..scope.moved(reflection) };
            if let Some(pivot) = pivot {
                self.parts[index].pivot = inner.transform.transform_point3(pivot);
            }
            self.block(&statement.block, &inner)?;
        }
        Ok(())
    }

    fn find_part(&self, name: &str) -> Option<usize> {
        self.parts.iter().position(|part| part.name == name)
    }

    fn parent_named(&self, name: &str, suffix: &str) -> Result<usize> {
        let found = self.find_part(&format!("{name}{suffix}")).or_else(|| self.find_part(name));
        found.with_context(|| format!("no part `{name}` comes before this one"))
    }

    fn open_part(&mut self, name: &str, parent: Option<usize>) -> usize {
        self.find_part(name).unwrap_or_else(|| {
            let pivot = parent.map_or(Vec3::ZERO, |parent| self.parts[parent].pivot);
            self.parts.push(Part { name: name.to_owned(), parent, pivot });
            self.parts.len() - 1
        })
    }

    fn shape(&mut self, statement: &Statement, scope: &Scope) -> Result<()> {
        let effect = match statement.keyword.as_str() {
            "cut" => Effect::Cut,
            "keep" => Effect::Keep,
            "paint" => Effect::Paint,
            _ => Effect::Add,
        };
        let (keyword, words, usual) = if effect == Effect::Add {
            (&statement.keyword, &statement.words[..], scope.finish)
        } else {
            let (keyword, words) = statement.words.split_first().context("the shape is missing")?;
            (keyword, words, Finish { glow: scope.finish.glow, ..Finish::default() })
        };
        let part = scope.part.unwrap_or_else(|| self.open_part("body", None));
        let mut arguments = Arguments::new(words, &self.variables)?;
        let (form, frame) = shapes::read(keyword, &mut arguments)?;
        let colour = match effect {
            Effect::Add | Effect::Paint => Some(arguments.next("the colour", Value::colour)?),
            Effect::Cut | Effect::Keep => arguments.next_if(Value::colour),
        };
        let fade = arguments.option("to", Value::colour)?;
        let finish = scope.finish(&mut arguments, usual)?;
        let soft = arguments.amount("soft")?.unwrap_or(0.0) * scope.unit();
        let grid = arguments.amount("grid")?.map(|grid| grid * scope.unit());
        let copies = placement::copies(&mut arguments, frame.translation.into())?;
        arguments.finish()?;
        ensure!(self.solids.len() + copies.len() <= MOST_SOLIDS, "over {MOST_SOLIDS} shapes");
        for copy in copies {
            let solid = Solid::new(form.clone(), scope.transform * copy * frame, finish)?;
            let too_fine = grid.is_some_and(|grid| grid * 400.0 < solid.bounds.length());
            ensure!(!too_fine, "`grid` is under a 400th of the shape's length");
            let group_start = scope.group_start;
            self.solids.push(Solid {
                effect,
                colour,
                fade,
                soft,
                grid,
                part,
                group_start,
                ..solid
            });
        }
        Ok(())
    }
}

fn defaults(used: &Statement) -> Result<Vec<(&str, &str)>> {
    let words = if used.keyword == "def" { &used.words[1..] } else { &[] };
    let defaults: Option<_> = words.iter().map(|word| as_option(word)).collect();
    defaults.ok_or_else(|| locate(anyhow!("each parameter needs a default: `name=value`"), used))
}

fn take(arguments: &mut Arguments, is_wanted: impl Fn(&str) -> bool) -> Result<Variables> {
    let mut taken = Variables::new();
    for name in arguments.option_names().into_iter().filter(|name| is_wanted(name)) {
        taken.extend(arguments.option(name, Ok)?.map(|value| (name.to_owned(), value)));
    }
    Ok(taken)
}
