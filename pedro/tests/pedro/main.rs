//! Pedro as a player meets it: every test sends inputs, or hands the reader a file.

mod enemies;
mod faulty_maps;
mod game;
mod map_features;
mod map_forms;
mod map_limits;
mod merging;
mod movement;
mod properties;
mod scenario;
mod smashing;
mod stealth;
mod wards;
