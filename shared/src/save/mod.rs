//! Profiles, their saves, and the settings file.
//!
//! A [`Store`] is one data folder; `docs/players/saves.md` describes its files. Every access to it goes
//! through a [`Storage`].

mod backups;
mod disk;
mod document;
mod error;
mod exports;
mod files;
mod format;
mod memory;
mod merge;
mod name;
mod profile;
mod settings;
mod storage;
mod store;
mod transfer;

pub use backups::Backup;
pub use disk::{Disk, default_data_dir, read_capped, replace_file};
pub use document::{Document, DocumentError, Draft};
pub use error::SaveError;
pub use exports::{ExportFile, download_folders};
pub use format::{OldSave, SaveFormat};
pub use merge::{Codec, Merge, Part, Source};
pub use name::{NameError, ProfileName};
pub use profile::{Loaded, Profile, Recovery};
pub use storage::{Lock, Storage};
pub use store::Store;
pub use transfer::{GameMerge, Imported, Merged, name_in_export};
