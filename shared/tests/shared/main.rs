//! The tests of `shared`, as one binary: each further one would be linked separately.

mod crashes;
mod damage;
mod data;
mod documents;
mod formats;
mod input;
mod locale;
#[cfg(target_os = "linux")]
mod merging;
mod processes;
mod profiles;
mod settings;
mod support;
mod transfer;
