//! Tests that take minutes. Only `cargo xtask test --slow` runs them.

mod packages;
mod screens;
