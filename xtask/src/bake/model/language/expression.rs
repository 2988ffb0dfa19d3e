//! Works out the value of one word.

use super::syntax::is_name_char;
use super::value::{Value, call};
use anyhow::{Context, Result, bail, ensure};
use glam::{Vec2, Vec3};

/// The variables in sight; a later one hides an earlier one of its name.
pub type Variables = Vec<(String, Value)>;

type Operator = (&'static str, fn(f32, f32) -> f32);

/// From the loosest binding to the tightest.
const OPERATORS: [&[Operator]; 3] = [
    &[
        ("==", |a, b| f32::from(a == b)),
        ("<=", |a, b| f32::from(a <= b)),
        (">=", |a, b| f32::from(a >= b)),
        ("<", |a, b| f32::from(a < b)),
        (">", |a, b| f32::from(a > b)),
    ],
    &[("+", |a, b| a + b), ("-", |a, b| a - b)],
    &[("*", |a, b| a * b), ("/", |a, b| a / b), ("%", f32::rem_euclid)],
];

pub fn evaluate(text: &str, variables: &Variables) -> Result<Value> {
    let mut reader = Reader { rest: text, variables };
    let value = reader.list().and_then(gather).and_then(|value| {
        ensure!(reader.rest.trim().is_empty(), "`{}` is not understood", reader.rest);
        ensure!(value.components().is_finite(), "the result is not a finite number");
        Ok(value)
    });
    value.with_context(|| format!("in `{text}`"))
}

fn gather(values: Vec<Value>) -> Result<Value> {
    Ok(match values[..] {
        [only] => only,
        [x, y] => Value::Pair(Vec2::new(x.number()?, y.number()?)),
        [x, y, z] => Value::Vector(Vec3::new(x.number()?, y.number()?, z.number()?)),
        _ => bail!("a vector has two or three numbers, not {}", values.len()),
    })
}

struct Reader<'a> {
    rest: &'a str,
    variables: &'a Variables,
}

impl<'a> Reader<'a> {
    fn eat(&mut self, token: &str) -> bool {
        self.rest.trim_start().strip_prefix(token).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let text = self.rest.trim_start();
        let (taken, rest) = text.split_at(text.find(|c| !wanted(c)).unwrap_or(text.len()));
        self.rest = rest;
        taken
    }

    fn list(&mut self) -> Result<Vec<Value>> {
        let mut values = vec![self.binary(0)?];
        while self.eat(",") {
            values.push(self.binary(0)?);
        }
        Ok(values)
    }

    fn bracketed(&mut self) -> Result<Vec<Value>> {
        let values = self.list()?;
        ensure!(self.eat(")"), "expected `)` before `{}`", self.rest);
        Ok(values)
    }

    fn binary(&mut self, level: usize) -> Result<Value> {
        let Some(operators) = OPERATORS.get(level) else { return self.signed() };
        let mut value = self.binary(level + 1)?;
        while let Some((_, operation)) = operators.iter().find(|(token, _)| self.eat(token)) {
            value = value.combine(self.binary(level + 1)?, operation)?;
        }
        Ok(value)
    }

    fn signed(&mut self) -> Result<Value> {
        let minuses = self.take_while(|c| "+-".contains(c)).matches('-').count();
        let mut value = self.atom()?;
        if let Some(axis) = [".x", ".y", ".z"].iter().position(|axis| self.eat(axis)) {
            value = Value::Number(value.components()[axis]);
        }
        if minuses % 2 == 1 { value.map(|a| 0.0 - a) } else { Ok(value) }
    }

    fn atom(&mut self) -> Result<Value> {
        if self.eat("(") {
            return gather(self.bracketed()?);
        }
        if self.eat("#") {
            return colour(self.take_while(is_name_char));
        }
        let digits = self.take_while(|c| c.is_ascii_digit() || c == '.');
        if !digits.is_empty() {
            let number = digits.parse().ok().map(Value::Number);
            return number.with_context(|| format!("`{digits}` is not a number"));
        }
        let name = self.take_while(is_name_char);
        ensure!(!name.is_empty(), "a value is missing");
        if self.eat("(") {
            return call(name, &self.bracketed()?);
        }
        let found = self.variables.iter().rev().find(|(known, _)| known == name);
        Ok(found.with_context(|| format!("`{name}` is not defined"))?.1)
    }
}

fn colour(hex: &str) -> Result<Value> {
    let digits: Option<Vec<u32>> = hex.chars().map(|c| c.to_digit(16)).collect();
    let bytes = match digits.as_deref() {
        Some(&[r, g, b]) => [r * 17, g * 17, b * 17],
        Some(&[r, r2, g, g2, b, b2]) => [r * 16 + r2, g * 16 + g2, b * 16 + b2],
        _ => bail!("a colour is #rgb or #rrggbb"),
    };
    Ok(Value::Colour(Vec3::from(bytes.map(|byte| byte as f32 / 255.0))))
}
