//! Tests of the real `cuarto` binary, used as a player would use it.

mod command_line;
mod frames;
mod group;
mod harness;
mod menus;
mod playing;
mod recordings;
mod saves;
mod slow;
mod sound;
#[cfg(feature = "windows")]
mod windows;
