//! What one map may cost. Everything is counted before it is unpacked, so a refusal is quick.

use glam::UVec2;

use crate::map::message::Problem;

/// The map, its tilesets, its templates and its images together, once unpacked.
const MOST_MB: u32 = 300;
/// The same files as they lie on the disk, and in a recording.
const MOST_FILE_MB: u32 = 32;

/// What each thing counts as, in bytes. They are rounded up from the memory that it takes.
pub mod cost {
    /// Even a missing file is looked for, and then watched.
    pub const FILE: u64 = 16 << 10;
    pub const PIXEL: u64 = 4;
    /// An XML element, or a JSON object or list.
    pub const ELEMENT: u64 = 500;
    /// One cell of the old XML tile data.
    pub const XML_CELL: u64 = 80;
    pub const XML_ATTRIBUTE: u64 = 60;
    /// In old JSON, any field may be a whole property.
    pub const JSON_FIELD: u64 = 200;
    /// An object or a layer of the map, with all that the game makes of it.
    pub const OBJECT: u64 = 1000;
}

#[derive(Debug, Default)]
pub struct Budget {
    spent: u64,
    file_bytes: u64,
}

impl Budget {
    pub fn spend(&mut self, bytes: u64) -> Result<(), Problem> {
        self.spent = self.spent.saturating_add(bytes);
        if self.spent > mb(MOST_MB) { Err(Problem::PastBudget { most: MOST_MB }) } else { Ok(()) }
    }

    pub fn spend_on_file(&mut self, bytes: u64) -> Result<(), Problem> {
        self.file_bytes = self.file_bytes.saturating_add(bytes);
        if self.file_bytes > mb(MOST_FILE_MB) {
            return Err(Problem::PastFileLimit { most: MOST_FILE_MB });
        }
        self.spend(bytes)
    }

    pub fn spend_on_image(&mut self, size: UVec2) -> Result<(), Problem> {
        self.spend(size.as_u64vec2().element_product() * cost::PIXEL)
            .map_err(|_| Problem::ImagePastBudget { width: size.x, height: size.y, most: MOST_MB })
    }

    /// Once it is, the whole map is refused, whichever file was being read.
    pub fn is_spent(&self) -> bool {
        self.spent > mb(MOST_MB) || self.file_bytes > mb(MOST_FILE_MB)
    }
}

fn mb(count: u32) -> u64 {
    u64::from(count) << 20
}
