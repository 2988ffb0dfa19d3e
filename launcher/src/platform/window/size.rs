use std::{fmt, str::FromStr};

/// Width and height in pixels.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Size(pub u32, pub u32);

impl Default for Size {
    fn default() -> Self {
        Self(1280, 720)
    }
}

impl FromStr for Size {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let side = |text: &str| text.parse().ok().filter(|side| (16..=8192).contains(side));
        text.split_once(['x', 'X', '×'])
            .and_then(|(width, height)| Some(Self(side(width)?, side(height)?)))
            .ok_or("valid sizes are like 1280x720, with sides from 16 to 8192")
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.0, self.1)
    }
}
