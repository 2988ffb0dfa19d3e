use std::{io, path::PathBuf, sync::Arc};

use super::ProfileName;
use crate::data::DataError;

/// Why a save, a profile or the settings could not be read or written. It displays as one line.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    #[error("cannot read {}: {cause}", file.display())]
    Read { file: PathBuf, cause: Arc<io::Error> },
    #[error("cannot write {}: {cause}", file.display())]
    Write { file: PathBuf, cause: Arc<io::Error> },
    #[error(transparent)]
    Invalid(#[from] DataError),
    #[error(
        "{} was written by a newer version of this program (format {found}; this one reads up to \
         {supported}) and is left as it is",
        file.display()
    )]
    Newer { file: PathBuf, found: u32, supported: u32 },
    #[error("the profile \"{0}\" is in use by another running copy of this program")]
    InUse(ProfileName),
    #[error("there is already a profile named \"{0}\"")]
    NameTaken(ProfileName),
    #[error("there is no profile named \"{0}\"")]
    NoSuchProfile(ProfileName),
}
