//! The automatic choice of detail, from the time between frames.

use std::time::Duration;

use shared::settings::Quality;

use super::{Detail, Display};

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
/// On arriving, effects are given up to keep to the display's rate, or to this if it is quicker.
const QUICKEST_GOAL: Duration = Duration::from_nanos(1_000_000_000 / 90);
/// Pixels are given up only when a game is hard to play.
const PLAYABLE: Duration = Duration::from_millis(48);
/// For a display that does not say.
const USUAL_REFRESH: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// So slow that there can be no graphics card, and no use in trying each rung.
const HOPELESS: Duration = Duration::from_millis(120);
const COARSE_AT_ONCE: Detail = Detail::coarse(360);
/// The first frames after a change compile shaders and make buffers.
const FRAMES_TO_SETTLE: usize = 3;
const FEWEST_FRAMES: usize = 3;
const SHORTEST_TRIAL: Duration = Duration::from_millis(900);
/// Once a place has passed its trial, it takes frames this slow, for this long, to give up effects.
const SLOW: Duration = Duration::from_millis(36);
const SLOW_SPELL: Duration = Duration::from_secs(4);
/// A spell is judged in parts of this length, each by its median, so that a stall is not one.
const PART_OF_A_SPELL: Duration = Duration::from_millis(500);
/// Frames are not counted for this long after a pause or a choice.
const RECOVERY: Duration = Duration::from_secs(1);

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
    Playing {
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
    /// The time between two of the display's own pictures. No frame comes sooner.
    refresh: Duration,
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
        Self {
            rung,
            watch: Watch::FirstTrial,
            frames: Vec::new(),
            recovering: Duration::ZERO,
            refresh: USUAL_REFRESH,
        }
    }

    pub fn detail(&self) -> Detail {
        LADDER[self.rung]
    }

    pub fn set_refresh(&mut self, refresh: Option<Duration>) {
        self.refresh = refresh.unwrap_or(USUAL_REFRESH);
    }

    /// The longest usual frame that keeps the present detail. `for_effects` is the limit above `Low`.
    fn limit(&self, for_effects: Duration) -> Duration {
        let limit = if self.detail().quality == Quality::Low { PLAYABLE } else { for_effects };
        limit.max(with_slack(self.refresh))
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
    pub fn try_finer(&mut self, display: Display) {
        if self.watch != Watch::FirstTrial {
            let finer = LADDER[..self.rung].iter().rposition(|finer| self.differs(finer, display));
            (self.rung, self.watch) = (finer.unwrap_or(self.rung), Watch::Trial);
        }
        self.start_over();
    }

    fn differs(&self, other: &Detail, display: Display) -> bool {
        let now = self.detail();
        (other.quality, other.scene_size(display)) != (now.quality, now.scene_size(display))
    }

    /// `frame` is the time since the last frame began, which takes in the graphics card's work.
    pub fn observe(&mut self, frame: Duration, display: Display) {
        if !self.recovering.is_zero() {
            self.recovering = self.recovering.saturating_sub(frame);
            return;
        }
        self.frames.push(frame);
        match self.watch {
            Watch::FirstTrial | Watch::Trial => self.judge_trial(display),
            Watch::Playing { slow_for } => self.judge_play(slow_for, display),
        }
    }

    fn judge_trial(&mut self, display: Display) {
        let trial = self.frames.get(FRAMES_TO_SETTLE..).unwrap_or_default();
        let is_hopeless = trial.iter().all(|&frame| frame > HOPELESS);
        let is_long = trial.iter().sum::<Duration>() >= SHORTEST_TRIAL;
        if trial.len() < FEWEST_FRAMES || !(is_long || is_hopeless) {
            return;
        }
        let passes = median(trial.to_vec()) <= self.limit(with_slack(QUICKEST_GOAL));
        self.frames.clear();
        let was = std::mem::replace(&mut self.watch, Watch::Trial);
        if !passes {
            self.step_down(display, is_hopeless);
        } else if was == Watch::FirstTrial && self.rung > 0 {
            self.rung -= 1;
        } else {
            self.watch = Watch::Playing { slow_for: Duration::ZERO };
        }
    }

    fn judge_play(&mut self, mut slow_for: Duration, display: Display) {
        let part: Duration = self.frames.iter().sum();
        if part < PART_OF_A_SPELL || self.frames.len() < FEWEST_FRAMES {
            return;
        }
        let usual = median(std::mem::take(&mut self.frames));
        slow_for = if usual > self.limit(SLOW) { slow_for + part } else { Duration::ZERO };
        if slow_for >= SLOW_SPELL {
            self.step_down(display, usual > HOPELESS);
            slow_for = Duration::ZERO;
        }
        self.watch = Watch::Playing { slow_for };
    }

    fn step_down(&mut self, display: Display, is_hopeless: bool) {
        let helps = |next: &Detail| {
            self.differs(next, display) && (!is_hopeless || next.lines <= COARSE_AT_ONCE.lines)
        };
        if let Some(further) = LADDER[self.rung..].iter().position(helps) {
            self.rung += further;
            tracing::info!(detail = ?self.detail(), "frames are slow");
        }
    }
}

/// A frame that comes a third late is still the one that was due.
fn with_slack(frame: Duration) -> Duration {
    frame * 4 / 3
}

fn median(mut frames: Vec<Duration>) -> Duration {
    frames.sort_unstable();
    frames[frames.len() / 2]
}

#[cfg(test)]
mod tests {
    use super::*;

    const WINDOW: Display = Display { pixels: [1280, 720], scale_factor: 1.0 };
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
        assert_eq!(settled(frame_ms), (Quality::High, [1920, 1080]));
    }

    #[test]
    fn a_modest_card_stops_at_the_first_smooth_quality() {
        let frame_ms = |detail: Detail, _| if detail.quality == Quality::High { 33 } else { 16 };
        assert_eq!(settled(frame_ms), (Quality::Medium, WINDOW.pixels));
    }

    #[test]
    fn a_busy_spell_is_made_up_for_a_step_at_each_new_place() {
        let mut auto_quality = AutoQuality::on(MODEST);
        (0..100).for_each(|_| auto_quality.observe(Duration::from_millis(200), WINDOW));
        let climb = |_| {
            auto_quality.try_finer(WINDOW);
            auto_quality.detail().scene_size(WINDOW)[1]
        };
        assert_eq!([(); 7].map(climb), [270, 360, 540, 720, 720, 1080, 1080]);
    }

    #[test]
    fn frames_are_judged_by_the_displays_rate() {
        let settled = |hertz: u64, frame_ms| {
            let mut auto_quality = AutoQuality::on(MODEST);
            auto_quality.set_refresh(Some(Duration::from_micros(1_000_000 / hertz)));
            (play(&mut auto_quality, frame_ms, 60_000), auto_quality.detail().scene_size(WINDOW)[1])
        };
        assert_eq!(settled(30, 33), (Quality::High, 1080), "it can go no faster");
        assert_eq!(settled(24, 42), (Quality::High, 1080));
        assert_eq!(settled(60, 21), (Quality::High, 1080));
        assert_eq!(settled(144, 21), (Quality::Low, 720));
        assert_eq!(settled(60, 45), (Quality::Low, 720), "pixels stay down to 21 frames a second");
    }

    #[test]
    fn a_software_renderer_gets_fewer_pixels_down_to_320_by_180() {
        let by_pixels =
            |detail: Detail, _| 10 + u64::from(detail.scene_size(WINDOW)[1]).pow(2) / 3000;
        assert_eq!(settled(by_pixels), (Quality::Low, [480, 270]));
        assert_eq!(settled(|_, _| 500), (Quality::Low, [320, 180]));
    }
}
