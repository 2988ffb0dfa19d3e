//! How finely the scene is drawn.

use egui::{Vec2, vec2};
use shared::settings::Quality;

/// `High` draws so many pixels along each of the window's, to smooth edges.
const OVERSAMPLING: f64 = 1.5;
/// From this scale factor, a screen's own pixels are too small for edges to show.
const DENSE: f32 = 2.0;
/// Many phones allow no longer texture.
const LONGEST_SIDE: f64 = 4096.0;
const MOST_PIXELS: f64 = 3840.0 * 2160.0;

/// What the program is drawn on.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Display {
    pub pixels: [u32; 2],
    pub scale_factor: f32,
}

impl Display {
    pub fn size(self) -> Vec2 {
        vec2(self.pixels[0] as f32, self.pixels[1] as f32).max(Vec2::splat(1.0))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Detail {
    pub quality: Quality,
    /// The most pixels on the scene's shorter side. The interface is always sharp.
    pub(super) lines: u32,
}

impl Detail {
    pub const fn full(quality: Quality) -> Self {
        Self { quality, lines: u32::MAX }
    }

    pub(super) const fn coarse(lines: u32) -> Self {
        Self { quality: Quality::Low, lines }
    }

    pub fn scene_size(self, display: Display) -> [u32; 2] {
        let [width, height] = display.pixels.map(|side| f64::from(side.max(1)));
        let oversamples = self.quality == Quality::High && display.scale_factor < DENSE;
        let scale = (if oversamples { OVERSAMPLING } else { 1.0 })
            .min(f64::from(self.lines) / width.min(height))
            .min(LONGEST_SIDE / width.max(height))
            .min((MOST_PIXELS / (width * height)).sqrt());
        [width, height].map(|side| ((side * scale).round() as u32).max(1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn high_oversamples_only_a_plain_screen_and_within_the_limits() {
        let high = |pixels, scale_factor| {
            Detail::full(Quality::High).scene_size(Display { pixels, scale_factor })
        };
        assert_eq!(high([1280, 720], 1.0), [1920, 1080]);
        assert_eq!(high([1170, 1992], 3.0), [1170, 1992]);
        assert_eq!(high([3440, 1080], 1.0), [4096, 1286]);
        assert_eq!(high([3840, 2160], 1.5), [3840, 2160]);
        assert_eq!(high([5120, 2880], 2.0), [3840, 2160]);
    }
}
