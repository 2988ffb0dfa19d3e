//! An arrangement of cover, drawn in text as the camera first sees it.

use glam::{Vec2, vec2};
use serde::Deserialize;

use super::{
    Arena,
    routes::{CELL, REACH, Routes},
};

const RADIUS: f32 = 16.0;
/// Cells whose centre is farther out than this are not on the map.
const LAST_CELL: f32 = 15.0;
/// Cover farther out than this would pinch a boss against the rim.
const LAST_COVER: f32 = 13.0;

#[derive(Debug, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub struct Map {
    pub arena: Arena,
    pub girl: Vec2,
    pub cowboy: Vec2,
    pub kegs: Vec<Vec2>,
    pub lanterns: Vec<Vec2>,
}

impl TryFrom<Vec<String>> for Map {
    type Error = String;

    fn try_from(rows: Vec<String>) -> Result<Self, String> {
        let cells = cells(&rows)?;
        let all = |signs: &str| -> Vec<Vec2> {
            cells.iter().filter(|(sign, _)| signs.contains(*sign)).map(|cell| cell.1).collect()
        };
        let only = |sign| match all(sign)[..] {
            [at] => Ok(at),
            _ => Err(format!("a map needs one {sign}")),
        };
        let (girl, cowboy, routes) = (only("G")?, only("C")?, Routes::new(&all(".GCkl")));
        if let Some(at) = all("#=").into_iter().find(|at| at.length() > LAST_COVER) {
            return Err(format!("row {} of the map has cover too near the rim", row_of(at)));
        }
        if let Some(at) = routes.cut_off_from(girl) {
            return Err(format!("row {} of the map has floor that is walled in", row_of(at)));
        }
        let arena = Arena::mapped(RADIUS, &all("#"), &all("="), routes);
        Ok(Self { arena, girl, cowboy, kegs: all("k"), lanterns: all("l") })
    }
}

/// Each sign with its place. The top row is at +Z, and the left of a row at +X.
fn cells(rows: &[String]) -> Result<Vec<(char, Vec2)>, String> {
    let lines = || (-REACH..=REACH).rev().map(|line| line as f32 * CELL);
    if rows.len() != lines().count() {
        return Err(format!("a map has {} rows, not {}", lines().count(), rows.len()));
    }
    let mut cells = Vec::new();
    for ((number, row), z) in (1..).zip(rows).zip(lines()) {
        let places: Vec<_> =
            lines().map(|x| vec2(x, z)).filter(|at| at.length() <= LAST_CELL).collect();
        let signs: Vec<_> = row.chars().filter(|sign| *sign != ' ').collect();
        if signs.len() != places.len() || !signs.iter().all(|sign| ".#=GCkl".contains(*sign)) {
            let count = places.len();
            return Err(format!("row {number} of the map needs {count} of . # = G C k l"));
        }
        cells.extend(signs.into_iter().zip(places));
    }
    Ok(cells)
}

fn row_of(at: Vec2) -> i32 {
    REACH + 1 - (at.y / CELL) as i32
}
