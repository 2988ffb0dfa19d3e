//! Pedro as a player meets it: every test sends inputs, or hands the reader a file.

mod alarms;
mod bosses;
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
mod shelf;
mod smashing;
mod stealth;
mod toys;
mod wards;
