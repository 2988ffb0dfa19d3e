//! Tests that take minutes. Only `cargo xtask test --slow` runs them.

mod identity;
mod packages;
mod screens;
mod wayland;
