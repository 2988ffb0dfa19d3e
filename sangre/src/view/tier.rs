//! How finely the scene is drawn, and when that may change.

use shared::settings::Quality;

/// For this long a stage is still starting, and may be built again.
const SETTLING_SECONDS: f32 = 5.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tier {
    /// Decides what is free to change: shadows, scattered detail and the horde's triangles.
    pub now: Quality,
    /// Decides what would stall a frame to change: the terrain's meshes, shaders and bloom.
    pub built: Quality,
}

impl Tier {
    pub const LOW: Self = Self { now: Quality::Low, built: Quality::Low };

    /// `played` is the seconds since the stage came into view. A change made in a pause is the
    /// player's own; a drop in mid-stage is the launcher's, and waits for the next.
    pub fn following(self, quality: Quality, played: f32, paused: bool) -> Self {
        let at_once = played < SETTLING_SECONDS || (paused && quality != self.now);
        Self { now: quality, built: if at_once { quality } else { self.built.max(quality) } }
    }
}
