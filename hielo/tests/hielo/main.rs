//! Hielo's rules, played through the same inputs as a person's.

mod balls;
mod caves;
mod controls;
mod data;
mod fixtures;
mod melting;
mod merging;
mod meshing;
mod modules;
mod moving;
mod pace;
mod random_play;
mod saves;
mod scenario;
mod surface;
mod vacuum;
