//! A statement's words, handed out as typed values so that any left over can be reported.

use super::expression::{Variables, evaluate};
use super::syntax::is_name;
use super::value::Value;
use anyhow::{Context, Result, bail};
use std::collections::VecDeque;

/// Options that may stand alone, and the value that they then have.
const FLAGS: [(&str, &str); 3] = [("glow", "1"), ("flat", "1"), ("mirror", "x")];

type Convert<T> = fn(Value) -> Result<T>;

pub struct Arguments<'a> {
    values: VecDeque<Value>,
    options: Vec<(&'a str, &'a str)>,
    variables: &'a Variables,
}

/// Splits `name=value`.
pub fn as_option(word: &str) -> Option<(&str, &str)> {
    word.split_once('=').filter(|(name, value)| is_name(name) && !value.starts_with('='))
}

impl<'a> Arguments<'a> {
    pub fn new(words: &'a [String], variables: &'a Variables) -> Result<Self> {
        let mut arguments = Self { values: VecDeque::new(), options: Vec::new(), variables };
        for word in words {
            match as_option(word).or_else(|| FLAGS.into_iter().find(|(flag, _)| flag == word)) {
                Some((name, _)) if arguments.options.iter().any(|(known, _)| *known == name) => {
                    bail!("`{name}` is given twice")
                }
                Some(option) => arguments.options.push(option),
                None => arguments.values.push_back(evaluate(word, variables)?),
            }
        }
        Ok(arguments)
    }

    /// The next plain argument, which messages call `role`.
    pub fn next<T>(&mut self, role: &str, convert: Convert<T>) -> Result<T> {
        let value = self.values.pop_front().with_context(|| format!("{role} is missing"))?;
        convert(value).with_context(|| role.to_owned())
    }

    /// The next plain argument, if it is of the wanted type.
    pub fn next_if<T>(&mut self, convert: Convert<T>) -> Option<T> {
        let converted = convert(*self.values.front()?).ok()?;
        self.values.pop_front();
        Some(converted)
    }

    pub fn run_of<T>(&mut self, convert: Convert<T>) -> Vec<T> {
        std::iter::from_fn(|| self.next_if(convert)).collect()
    }

    /// An option's text, not evaluated.
    pub fn word(&mut self, name: &str) -> Option<&'a str> {
        let index = self.options.iter().position(|(known, _)| *known == name)?;
        Some(self.options.remove(index).1)
    }

    pub fn option<T>(&mut self, name: &str, convert: Convert<T>) -> Result<Option<T>> {
        let value = self.word(name).map(|text| evaluate(text, self.variables).and_then(convert));
        value.transpose().with_context(|| format!("`{name}`"))
    }

    /// An option that is a number from zero up.
    pub fn amount(&mut self, name: &str) -> Result<Option<f32>> {
        match self.option(name, Value::number)? {
            Some(number) if number < 0.0 => bail!("`{name}` cannot be negative"),
            amount => Ok(amount),
        }
    }

    pub fn option_names(&self) -> Vec<&'a str> {
        self.options.iter().map(|(name, _)| *name).collect()
    }

    pub fn finish(self) -> Result<()> {
        match (self.values.len(), self.options.first()) {
            (0, None) => Ok(()),
            (0, Some((name, _))) => bail!("`{name}` is not an option here"),
            (extra, _) => bail!("too many arguments: {extra} left over"),
        }
    }
}
