//! Hielo's rules, played through the same inputs as a person's.

mod balls;
mod caves;
mod controls;
mod data;
mod ending;
mod fixtures;
mod free;
mod gadgets;
#[cfg(feature = "hud")]
mod hints;
mod ice_kinds;
mod melting;
mod merging;
mod meshing;
mod modules;
mod moving;
mod objects;
mod pace;
mod random_play;
mod released;
mod saves;
mod scenario;
mod surface;
mod vacuum;
