//! What a press does to a value.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Stay,
    Down,
    Up,
    /// Up, and from the highest value round to the lowest.
    Cycle,
}

impl Step {
    pub fn or(self, other: Self) -> Self {
        if self == Self::Stay { other } else { self }
    }

    /// Steps through a list that goes round.
    pub fn among(self, index: usize, count: usize) -> usize {
        match self {
            Self::Stay => index,
            Self::Down => (index + count - 1) % count,
            Self::Up | Self::Cycle => (index + 1) % count,
        }
    }

    /// Steps along a range that has ends.
    pub fn along(self, value: i32, (min, max): (i32, i32), stride: i32) -> i32 {
        match self {
            Self::Stay => value,
            Self::Down => (value - stride).clamp(min, max),
            Self::Cycle if value >= max => min,
            Self::Up | Self::Cycle => (value + stride).clamp(min, max),
        }
    }
}
