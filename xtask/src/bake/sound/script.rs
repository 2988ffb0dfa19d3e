//! Splits a source into statements, and hands out their words and options.

use anyhow::{Context, Result, anyhow, bail, ensure};
use std::collections::{BTreeSet, VecDeque};
use std::ops::RangeInclusive;
use std::path::Path;
use std::{fmt, fs};

#[derive(Clone, Debug)]
pub struct Place {
    file: String,
    line: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

/// A line, with the lines indented under it.
pub struct Statement {
    pub place: Place,
    pub keyword: String,
    pub children: Vec<Statement>,
    words: Vec<String>,
    indent: usize,
}

/// The top-level statements of a file, with each include in its place, once.
pub fn read(folder: &Path, name: &str) -> Result<Vec<Statement>> {
    read_file(folder, name, &mut BTreeSet::new())
}

fn read_file(folder: &Path, name: &str, seen: &mut BTreeSet<String>) -> Result<Vec<Statement>> {
    let mut statements = Vec::new();
    if !seen.insert(name.to_owned()) {
        return Ok(statements);
    }
    let text =
        fs::read_to_string(folder.join(name)).with_context(|| format!("cannot read {name}"))?;
    for statement in parse(&text, name)? {
        if statement.keyword == "include" {
            statements.extend(statement.read(|args| {
                let file = args.word("a file")?;
                ensure!(crate::bake::stamps::is_plain_name(file), "`{file}` is not in this folder");
                read_file(folder, file, seen)
            })?);
        } else {
            statements.push(statement);
        }
    }
    Ok(statements)
}

fn parse(text: &str, file: &str) -> Result<Vec<Statement>> {
    /// A piece holds sections, and a section holds lines.
    const DEEPEST: usize = 2;
    let mut top = Vec::<Statement>::new();
    for (index, line) in text.trim_start_matches('\u{feff}').lines().enumerate() {
        let code = line.split_once("//").map_or(line, |(code, _)| code);
        let mut words = code.split_whitespace().map(str::to_owned);
        let Some(keyword) = words.next() else { continue };
        let place = Place { file: file.to_owned(), line: index + 1 };
        let indent = code.len() - code.trim_start().len();
        let (mut siblings, mut depth) = (&mut top, 0);
        while let Some(last) =
            siblings.len().checked_sub(1).filter(|&i| siblings[i].indent < indent)
        {
            siblings = &mut siblings[last].children;
            depth += 1;
        }
        ensure!(depth <= DEEPEST, "{place}: this line is indented too deeply");
        siblings.push(Statement {
            place,
            keyword,
            children: vec![],
            words: words.collect(),
            indent,
        });
    }
    Ok(top)
}

impl Statement {
    /// Reads a statement that stands alone.
    pub fn read<'a, T>(&'a self, reader: impl FnOnce(&mut Args<'a>) -> Result<T>) -> Result<T> {
        self.read_any(|args| {
            ensure!(self.children.is_empty(), "`{}` takes no indented lines", self.keyword);
            reader(args)
        })
    }

    /// Reads a statement that needs lines under it.
    pub fn read_block<'a, T>(
        &'a self,
        reader: impl FnOnce(&mut Args<'a>) -> Result<T>,
    ) -> Result<T> {
        self.read_any(|args| {
            ensure!(!self.children.is_empty(), "`{}` has no indented lines", self.keyword);
            reader(args)
        })
    }

    /// Refuses what `reader` leaves unread, and names the innermost line in any error.
    pub fn read_any<'a, T>(&'a self, reader: impl FnOnce(&mut Args<'a>) -> Result<T>) -> Result<T> {
        let mut args = Args::new(&self.words);
        reader(&mut args).and_then(|value| args.finish().map(|()| value)).map_err(|error| {
            let is_placed = error.downcast_ref::<Place>().is_some();
            if is_placed { error } else { error.context(self.place.clone()) }
        })
    }
}

/// The unread words and `key=value` options of a statement.
pub struct Args<'a> {
    words: VecDeque<&'a str>,
    options: Vec<(&'a str, &'a str)>,
    asked: Vec<&'static str>,
}

impl<'a> Args<'a> {
    fn new(words: &'a [String]) -> Self {
        Self {
            words: words.iter().map(String::as_str).filter(|word| !word.contains('=')).collect(),
            options: words.iter().filter_map(|word| word.split_once('=')).collect(),
            asked: Vec::new(),
        }
    }

    pub fn word(&mut self, what: &str) -> Result<&'a str> {
        self.words.pop_front().ok_or_else(|| anyhow!("expected {what}"))
    }

    pub fn next_word(&mut self) -> Option<&'a str> {
        self.words.pop_front()
    }

    pub fn rest(&mut self) -> Vec<&'a str> {
        self.words.drain(..).collect()
    }

    pub fn option<T>(
        &mut self,
        key: &'static str,
        parse: impl FnOnce(&'a str) -> Result<T>,
    ) -> Result<Option<T>> {
        self.asked.push(key);
        let found = self.options.iter().position(|(name, _)| *name == key);
        let value = found.map(|index| self.options.remove(index).1);
        value.map(|value| parse(value).with_context(|| format!("`{key}={value}`"))).transpose()
    }

    pub fn number(&mut self, key: &'static str, range: RangeInclusive<f32>) -> Result<Option<f32>> {
        self.option(key, |text| number(text, range))
    }

    pub fn whole(&mut self, key: &'static str, range: RangeInclusive<i32>) -> Result<Option<i32>> {
        self.option(key, |text| {
            (text.parse().ok().filter(|value| range.contains(value))).ok_or_else(|| {
                anyhow!("expected a whole number from {} to {}", range.start(), range.end())
            })
        })
    }

    fn finish(self) -> Result<()> {
        match (self.words.front(), self.options.first()) {
            (Some(word), _) => bail!("unexpected `{word}`"),
            (_, Some((key, _))) if self.asked.contains(key) => bail!("`{key}` is given twice"),
            (_, Some((key, _))) if self.asked.is_empty() => bail!("unexpected `{key}=`"),
            (_, Some((key, _))) => bail!("no option `{key}` here; try {}", self.asked.join(", ")),
            (None, None) => Ok(()),
        }
    }
}

pub fn number(text: &str, range: RangeInclusive<f32>) -> Result<f32> {
    (text.parse().ok().filter(|value| range.contains(value))).ok_or_else(|| {
        anyhow!("expected a number from {} to {}, not `{text}`", range.start(), range.end())
    })
}
