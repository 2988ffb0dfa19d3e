//! Splits a source into statements and nests them by their indentation.

use crate::bake::stamps::is_plain_name;
use anyhow::{Context, Result, bail, ensure};
use std::collections::BTreeSet;
use std::fs;
use std::iter::Peekable;
use std::path::Path;

/// One line, and the lines indented under it.
pub struct Statement {
    /// `file:line`, for messages.
    pub place: String,
    pub keyword: String,
    pub words: Vec<String>,
    pub block: Vec<Statement>,
}

impl Statement {
    /// The first word after the keyword, which must be a name.
    pub fn name(&self) -> Result<&str> {
        let name = self.words.first().filter(|word| is_name(word));
        Ok(name.with_context(|| format!("`{}` needs a name", self.keyword))?)
    }

    /// Whether a variable called `name` could matter to the block.
    pub fn may_read(&self, name: &str) -> bool {
        self.block.iter().any(|inner| {
            let mut names = inner.words.iter().flat_map(|word| word.split(|c| !is_name_char(c)));
            inner.keyword == "use" || names.any(|found| found == name) || inner.may_read(name)
        })
    }
}

pub fn is_name_char(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '_'
}

pub fn is_name(word: &str) -> bool {
    word.starts_with(|c: char| !c.is_ascii_digit()) && word.chars().all(is_name_char)
}

/// Reads a file, with each `include` replaced by the statements of the file that it names.
pub fn read(folder: &Path, name: &str) -> Result<Vec<Statement>> {
    let mut statements = Vec::new();
    read_into(folder, name, &mut BTreeSet::new(), &mut statements)?;
    Ok(statements)
}

fn read_into(
    folder: &Path,
    name: &str,
    seen: &mut BTreeSet<String>,
    statements: &mut Vec<Statement>,
) -> Result<()> {
    if !seen.insert(name.to_owned()) {
        return Ok(());
    }
    for statement in parse(name, &fs::read_to_string(folder.join(name))?)? {
        if statement.keyword != "include" {
            statements.push(statement);
            continue;
        }
        match &statement.words[..] {
            [file] if is_plain_name(file) && folder.join(file).is_file() => {
                read_into(folder, file, seen, statements)?;
            }
            words => bail!("{}: no file `{}` in this folder", statement.place, words.join(" ")),
        }
    }
    Ok(())
}

pub fn parse(file: &str, text: &str) -> Result<Vec<Statement>> {
    let mut lines = Vec::new();
    for (index, line) in text.lines().enumerate() {
        let place = format!("{file}:{}", index + 1);
        let code = line.split("//").next().unwrap_or_default();
        let mut words = split_words(code).with_context(|| place.clone())?;
        if !words.is_empty() {
            let indent = code.len() - code.trim_start().len();
            ensure!(!code[..indent].contains('\t'), "{place}: indent with spaces, not tabs");
            let keyword = words.remove(0);
            lines.push((indent, Statement { place, keyword, words, block: Vec::new() }));
        }
    }
    nest(&mut lines.into_iter().peekable(), 0)
}

fn nest(
    lines: &mut Peekable<impl Iterator<Item = (usize, Statement)>>,
    level: usize,
) -> Result<Vec<Statement>> {
    let mut block = Vec::new();
    while let Some((indent, mut statement)) = lines.next_if(|(indent, _)| *indent >= level) {
        ensure!(indent == level, "{}: the indentation matches no block", statement.place);
        if let Some(&(deeper, _)) = lines.peek().filter(|(next, _)| *next > level) {
            statement.block = nest(lines, deeper)?;
        }
        block.push(statement);
    }
    Ok(block)
}

fn split_words(code: &str) -> Result<Vec<String>> {
    const DEEPEST: i32 = 32;
    let mut depth = 0;
    let mut words = vec![String::new()];
    for c in code.chars() {
        depth += i32::from(c == '(') - i32::from(c == ')');
        ensure!(depth >= 0, "a `)` closes nothing");
        ensure!(depth <= DEEPEST, "too many brackets");
        match words.last_mut() {
            Some(word) if depth > 0 || !c.is_whitespace() => word.push(c),
            _ => words.push(String::new()),
        }
    }
    ensure!(depth == 0, "a `(` is never closed");
    words.retain(|word| !word.is_empty());
    Ok(words)
}
