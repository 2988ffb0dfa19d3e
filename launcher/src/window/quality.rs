//! How finely the scene is drawn, and the automatic choice of it.

use std::time::Duration;

use fyrox::renderer::QualitySettings;
use shared::settings::Quality;

/// The automatic choices, from the finest.
const LADDER: [Detail; 9] = [
    Detail::full(Quality::High),
    Detail::full(Quality::Medium),
    Detail::full(Quality::Low),
    Detail::coarse(1080),
    Detail::coarse(720),
    Detail::coarse(540),
    Detail::coarse(360),
    Detail::coarse(270),
    Detail::coarse(180),
];
/// Medium: the first frames must be bearable on any machine.
const FIRST_RUNG: usize = 1;
/// `High` draws twice the window's lines, up to these, to smooth edges.
const MOST_OVERSAMPLED_LINES: u32 = 2160;
/// Effects are given up for smoothness, but pixels only when a game is hard to play.
const SMOOTH: Duration = Duration::from_millis(22);
const PLAYABLE: Duration = Duration::from_millis(48);
/// So slow that there can be no graphics card, and no use in trying each rung.
const HOPELESS: Duration = Duration::from_millis(120);
const COARSE_AT_ONCE: Detail = Detail::coarse(360);
/// The first frames after a change compile shaders and make buffers.
const FRAMES_TO_SETTLE: usize = 2;
const FEWEST_FRAMES: usize = 3;
const SHORTEST_TRIAL: Duration = Duration::from_millis(900);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Detail {
    pub quality: Quality,
    /// The most pixels on the scene's shorter side. The interface is always sharp.
    lines: u32,
}

impl Detail {
    pub const fn full(quality: Quality) -> Self {
        Self { quality, lines: u32::MAX }
    }

    const fn coarse(lines: u32) -> Self {
        Self { quality: Quality::Low, lines }
    }

    pub fn scene_size(self, window: [u32; 2]) -> [u32; 2] {
        let shorter = window[0].min(window[1]).max(1);
        let lines = match self.quality {
            Quality::High => (shorter * 2).min(MOST_OVERSAMPLED_LINES).max(shorter),
            Quality::Medium | Quality::Low => shorter.min(self.lines),
        };
        let share = f64::from(lines) / f64::from(shorter);
        window.map(|side| ((f64::from(side) * share).round() as u32).max(1))
    }
}

/// Steps down while frames are slow. A step up may stutter, so it is tried only at the very
/// start and on entering a place.
pub struct Governor {
    rung: usize,
    is_first_trial: bool,
    frames: Vec<Duration>,
}

impl Default for Governor {
    fn default() -> Self {
        Self { rung: FIRST_RUNG, is_first_trial: true, frames: Vec::new() }
    }
}

impl Governor {
    pub fn detail(&self) -> Detail {
        LADDER[self.rung]
    }

    /// For when the frames so far say nothing about those to come.
    pub fn start_over(&mut self) {
        self.frames.clear();
    }

    /// The new place may be lighter, or the machine less busy than it was.
    pub fn try_finer(&mut self, window: [u32; 2]) {
        let finer = LADDER[..self.rung].iter().rposition(|finer| self.differs(finer, window));
        self.rung = finer.filter(|_| !self.is_first_trial).unwrap_or(self.rung);
        self.start_over();
    }

    fn differs(&self, other: &Detail, window: [u32; 2]) -> bool {
        let now = self.detail();
        (other.quality, other.scene_size(window)) != (now.quality, now.scene_size(window))
    }

    pub fn observe(&mut self, frame: Duration, window: [u32; 2]) {
        self.frames.push(frame);
        let mut trial = self.frames.get(FRAMES_TO_SETTLE..).unwrap_or_default().to_vec();
        let is_hopeless = trial.iter().all(|&frame| frame > HOPELESS);
        let is_long = trial.iter().sum::<Duration>() >= SHORTEST_TRIAL;
        if trial.len() < FEWEST_FRAMES || !(is_long || is_hopeless) {
            return;
        }
        self.frames.clear();
        trial.sort_unstable();
        let now = self.detail();
        let limit = if now.quality == Quality::Low { PLAYABLE } else { SMOOTH };
        let is_first_trial = std::mem::take(&mut self.is_first_trial);
        if trial[trial.len() / 2] <= limit {
            self.rung = self.rung.saturating_sub(is_first_trial.into());
            return;
        }
        let helps = |next: &Detail| {
            self.differs(next, window) && (!is_hopeless || next.lines <= COARSE_AT_ONCE.lines)
        };
        if let Some(further) = LADDER[self.rung..].iter().position(helps) {
            self.rung += further;
            tracing::info!(detail = ?self.detail(), "frames are slow");
        }
    }
}

/// The engine's bloom and FXAA cost time and change no pixel. Occlusion is baked in the models.
pub fn engine_settings(quality: Quality) -> QualitySettings {
    let mut settings = QualitySettings::low();
    settings.use_ssao = false;
    settings.hdr_settings.bloom_settings.use_bloom = false;
    settings.fxaa = false;
    settings.csm_settings = QualitySettings::high().csm_settings;
    settings.csm_settings.enabled = quality != Quality::Low;
    settings.csm_settings.pcf = quality == Quality::High;
    settings.csm_settings.size = match quality {
        Quality::Low => 64,
        Quality::Medium => 1024,
        Quality::High => 2048,
    };
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: [u32; 2] = [1280, 720];

    fn settled(frame_ms: impl Fn(Detail, usize) -> u64) -> (Quality, [u32; 2]) {
        let mut governor = Governor::default();
        for frame in 0..2000 {
            governor.observe(Duration::from_millis(frame_ms(governor.detail(), frame)), WINDOW);
        }
        (governor.detail().quality, governor.detail().scene_size(WINDOW))
    }

    #[test]
    fn a_fast_machine_reaches_high_and_keeps_it_through_stalls() {
        let frame_ms = |_, frame| if frame % 40 == 7 { 900 } else { 16 };
        assert_eq!(settled(frame_ms), (Quality::High, [2560, 1440]));
    }

    #[test]
    fn a_modest_card_stops_at_the_first_smooth_quality() {
        let frame_ms = |detail: Detail, _| if detail.quality == Quality::High { 33 } else { 16 };
        assert_eq!(settled(frame_ms), (Quality::Medium, WINDOW));
    }

    #[test]
    fn a_busy_spell_is_made_up_for_a_step_at_each_new_place() {
        let mut governor = Governor::default();
        (0..100).for_each(|_| governor.observe(Duration::from_millis(200), WINDOW));
        let climb = |_| {
            governor.try_finer(WINDOW);
            governor.detail().scene_size(WINDOW)[1]
        };
        assert_eq!([(); 7].map(climb), [270, 360, 540, 720, 720, 1440, 1440]);
    }

    #[test]
    fn a_30_hertz_display_keeps_every_pixel() {
        assert_eq!(settled(|_, _| 33), (Quality::Low, WINDOW));
    }

    #[test]
    fn a_software_renderer_gets_fewer_pixels_down_to_320_by_180() {
        let by_pixels =
            |detail: Detail, _| 10 + u64::from(detail.scene_size(WINDOW)[1]).pow(2) / 2500;
        assert_eq!(settled(by_pixels), (Quality::Low, [480, 270]));
        assert_eq!(settled(|_, _| 500), (Quality::Low, [320, 180]));
    }
}
