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
/// `High` draws twice the window's lines, up to these, to smooth edges.
const MOST_OVERSAMPLED_LINES: u32 = 2160;
/// On arriving, effects are given up for smoothness, but pixels only when a game is hard to play.
const SMOOTH: Duration = Duration::from_millis(22);
const PLAYABLE: Duration = Duration::from_millis(48);
/// So slow that there can be no graphics card, and no use in trying each rung.
const HOPELESS: Duration = Duration::from_millis(120);
const COARSE_AT_ONCE: Detail = Detail::coarse(360);
/// The first frames after a change compile shaders and make buffers.
const FRAMES_TO_SETTLE: usize = 2;
const FEWEST_FRAMES: usize = 3;
const SHORTEST_TRIAL: Duration = Duration::from_millis(900);
/// Once a place has passed its trial, it takes frames this slow, for this long, to step down.
const SLOW: Duration = Duration::from_millis(36);
const SLOW_SPELL: Duration = Duration::from_secs(4);
/// A spell is judged in parts of this length, each by its median, so that a stall is not one.
const PART_OF_A_SPELL: Duration = Duration::from_millis(500);
/// Frames are not counted for this long after a pause or a choice.
const RECOVERY: Duration = Duration::from_secs(1);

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

/// What is known of a machine before it has drawn anything.
#[derive(Debug, Clone, Copy)]
pub struct Machine {
    pub cores: usize,
    /// Where the system says.
    pub gigabytes: Option<f32>,
}

impl Machine {
    fn this() -> Self {
        let memory = std::fs::read_to_string("/proc/meminfo").unwrap_or_default();
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { cores, gigabytes: gigabytes_in(&memory) }
    }

    /// The system and a built-in graphics chip keep up to a gigabyte of the 8 for themselves.
    fn is_capable(self) -> bool {
        self.cores >= 8 && self.gigabytes.is_none_or(|gigabytes| gigabytes >= 7.0)
    }
}

fn gigabytes_in(meminfo: &str) -> Option<f32> {
    let total = meminfo.lines().find_map(|line| line.strip_prefix("MemTotal:"))?;
    Some(total.split_whitespace().next()?.parse::<f32>().ok()? / 1024.0 / 1024.0)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Watch {
    /// The very first frames, which may also earn a step up.
    FirstTrial,
    /// On entering a place, until its frames are quick enough.
    Trial,
    ActiveGame {
        slow_for: Duration,
    },
}

/// Steps down while frames are slow. A step up may stutter, so it is tried only at the very
/// start and on entering a place.
pub struct AutoQuality {
    rung: usize,
    watch: Watch,
    frames: Vec<Duration>,
    recovering: Duration,
}

impl Default for AutoQuality {
    fn default() -> Self {
        Self::on(Machine::this())
    }
}

impl AutoQuality {
    /// A capable machine starts on high, and any other on medium.
    pub fn on(machine: Machine) -> Self {
        let rung = usize::from(!machine.is_capable());
        Self { rung, watch: Watch::FirstTrial, frames: Vec::new(), recovering: Duration::ZERO }
    }

    pub fn detail(&self) -> Detail {
        LADDER[self.rung]
    }

    /// For when the frames so far say nothing about those to come.
    pub fn start_over(&mut self) {
        self.frames.clear();
    }

    /// In place of [`Self::observe`], for a frame in which the game waits for the player.
    pub fn rest(&mut self) {
        self.recovering = RECOVERY;
    }

    /// The new place may be lighter, or the machine less busy than it was.
    pub fn try_finer(&mut self, window: [u32; 2]) {
        if self.watch != Watch::FirstTrial {
            let finer = LADDER[..self.rung].iter().rposition(|finer| self.differs(finer, window));
            (self.rung, self.watch) = (finer.unwrap_or(self.rung), Watch::Trial);
        }
        self.start_over();
    }

    fn differs(&self, other: &Detail, window: [u32; 2]) -> bool {
        let now = self.detail();
        (other.quality, other.scene_size(window)) != (now.quality, now.scene_size(window))
    }

    pub fn observe(&mut self, frame: Duration, window: [u32; 2]) {
        if !self.recovering.is_zero() {
            self.recovering = self.recovering.saturating_sub(frame);
            return;
        }
        self.frames.push(frame);
        match self.watch {
            Watch::FirstTrial | Watch::Trial => self.judge_trial(window),
            Watch::ActiveGame { slow_for } => self.judge_play(slow_for, window),
        }
    }

    fn judge_trial(&mut self, window: [u32; 2]) {
        let trial = self.frames.get(FRAMES_TO_SETTLE..).unwrap_or_default();
        let is_hopeless = trial.iter().all(|&frame| frame > HOPELESS);
        let is_long = trial.iter().sum::<Duration>() >= SHORTEST_TRIAL;
        if trial.len() < FEWEST_FRAMES || !(is_long || is_hopeless) {
            return;
        }
        let limit = if self.detail().quality == Quality::Low { PLAYABLE } else { SMOOTH };
        let passes = median(trial.to_vec()) <= limit;
        self.frames.clear();
        let was = std::mem::replace(&mut self.watch, Watch::Trial);
        if !passes {
            self.step_down(window, is_hopeless);
        } else if was == Watch::FirstTrial && self.rung > 0 {
            self.rung -= 1;
        } else {
            self.watch = Watch::ActiveGame { slow_for: Duration::ZERO };
        }
    }

    fn judge_play(&mut self, mut slow_for: Duration, window: [u32; 2]) {
        let part: Duration = self.frames.iter().sum();
        if part < PART_OF_A_SPELL || self.frames.len() < FEWEST_FRAMES {
            return;
        }
        let usual = median(std::mem::take(&mut self.frames));
        slow_for = if usual > SLOW { slow_for + part } else { Duration::ZERO };
        if slow_for >= SLOW_SPELL {
            self.step_down(window, usual > HOPELESS);
            slow_for = Duration::ZERO;
        }
        self.watch = Watch::ActiveGame { slow_for };
    }

    fn step_down(&mut self, window: [u32; 2], is_hopeless: bool) {
        let helps = |next: &Detail| {
            self.differs(next, window) && (!is_hopeless || next.lines <= COARSE_AT_ONCE.lines)
        };
        if let Some(further) = LADDER[self.rung..].iter().position(helps) {
            self.rung += further;
            tracing::info!(detail = ?self.detail(), "frames are slow");
        }
    }
}

fn median(mut frames: Vec<Duration>) -> Duration {
    frames.sort_unstable();
    frames[frames.len() / 2]
}

/// `bloom` is the luminance above which light spills, for a scene that asks for it. The engine's
/// FXAA costs time and changes no pixel. Occlusion is baked in the models.
pub fn engine_settings(quality: Quality, bloom: Option<f32>) -> QualitySettings {
    let mut settings = QualitySettings::low();
    settings.use_ssao = false;
    settings.hdr_settings.bloom_settings.use_bloom = bloom.is_some();
    settings.hdr_settings.bloom_settings.threshold = bloom.unwrap_or(1.0);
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
    const MODEST: Machine = Machine { cores: 4, gigabytes: Some(8.0) };

    /// Draws frames of one length for a time, and says what quality that leaves.
    fn play(auto_quality: &mut AutoQuality, frame_ms: u64, ms: u64) -> Quality {
        (0..ms / frame_ms)
            .for_each(|_| auto_quality.observe(Duration::from_millis(frame_ms), WINDOW));
        auto_quality.detail().quality
    }

    fn playing_on_high() -> AutoQuality {
        let mut auto_quality = AutoQuality::on(MODEST);
        assert_eq!(play(&mut auto_quality, 16, 5000), Quality::High);
        auto_quality
    }

    fn settled(frame_ms: impl Fn(Detail, usize) -> u64) -> (Quality, [u32; 2]) {
        let mut auto_quality = AutoQuality::on(MODEST);
        for frame in 0..2000 {
            auto_quality
                .observe(Duration::from_millis(frame_ms(auto_quality.detail(), frame)), WINDOW);
        }
        (auto_quality.detail().quality, auto_quality.detail().scene_size(WINDOW))
    }

    #[test]
    fn eight_cores_and_eight_gigabytes_start_on_high() {
        let start =
            |cores, gigabytes| AutoQuality::on(Machine { cores, gigabytes }).detail().quality;
        let eight = gigabytes_in("MemTotal:        7865432 kB\nMemFree:  100 kB\n");
        assert_eq!([start(8, eight), start(8, None)], [Quality::High; 2]);
        assert_eq!([start(6, eight), start(16, Some(4.0))], [Quality::Medium; 2]);
    }

    #[test]
    fn play_drops_a_step_after_four_seconds_over_36_ms() {
        let mut auto_quality = playing_on_high();
        assert_eq!(play(&mut auto_quality, 36, 60_000), Quality::High);
        assert_eq!(play(&mut auto_quality, 37, 3500), Quality::High);
        assert_eq!(play(&mut auto_quality, 16, 1000), Quality::High);
        assert_eq!(play(&mut auto_quality, 37, 3500), Quality::High);
        assert_eq!(play(&mut auto_quality, 37, 1200), Quality::Medium);
        assert_eq!(play(&mut auto_quality, 37, 4200), Quality::Low);
    }

    #[test]
    fn the_second_after_a_pause_or_a_choice_is_not_counted() {
        let mut auto_quality = playing_on_high();
        for _ in 0..20 {
            auto_quality.rest();
            assert_eq!(play(&mut auto_quality, 100, 1000), Quality::High);
        }
        assert_eq!(play(&mut auto_quality, 100, 4600), Quality::Medium);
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
        let mut auto_quality = AutoQuality::on(MODEST);
        (0..100).for_each(|_| auto_quality.observe(Duration::from_millis(200), WINDOW));
        let climb = |_| {
            auto_quality.try_finer(WINDOW);
            auto_quality.detail().scene_size(WINDOW)[1]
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
            |detail: Detail, _| 10 + u64::from(detail.scene_size(WINDOW)[1]).pow(2) / 3000;
        assert_eq!(settled(by_pixels), (Quality::Low, [480, 270]));
        assert_eq!(settled(|_, _| 500), (Quality::Low, [320, 180]));
    }
}
