//! The `cuarto` program.

mod catalog;
mod game;

fn main() {}
