//! When the next frame is due, and whether it is drawn.

use std::time::Duration;

use web_time::Instant;

/// Holds where the driver does not wait for the display.
const SHORTEST_FRAME: Duration = Duration::from_millis(3);
/// Frames come at least this often, drawn or not, for saves, gamepads and the network.
const LONGEST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT_IN_A_GROUP: Duration = Duration::from_millis(16);
/// At rest, one frame is drawn in the time that so many took before.
const REST_RATIO: u32 = 10;
const LONGEST_REST: Duration = Duration::from_secs(1);
/// After any input, whatever it set moving has this long to settle.
const AWAKE: Duration = Duration::from_millis(1500);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Playing,
    /// It rests once no input has come for a while.
    Waiting,
    Hidden,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Due {
    /// Ask the window system for a redraw. It answers when the frame would be seen.
    Redraw,
    /// Run a frame without drawing it.
    Step,
    Nothing {
        until: Instant,
    },
}

pub struct Pacing {
    last_frame: Instant,
    last_drawn: Instant,
    last_input: Instant,
    /// When the redraw that has yet to come was asked for.
    asked: Option<Instant>,
    /// Between the last two frames that were drawn at full rate.
    usual: Duration,
    /// Whether anything has held the next drawn frame back.
    has_rested: bool,
}

impl Pacing {
    pub fn new(now: Instant) -> Self {
        let (last_frame, last_drawn, last_input) = (now, now, now);
        Self {
            last_frame,
            last_drawn,
            last_input,
            asked: None,
            usual: Duration::ZERO,
            has_rested: true,
        }
    }

    pub fn wake(&mut self, now: Instant) {
        self.last_input = now;
    }

    pub fn due(&mut self, now: Instant, activity: Activity, is_shared: bool) -> Due {
        let rests = activity == Activity::Waiting && now >= self.last_input + AWAKE;
        self.has_rested |= rests || activity == Activity::Hidden;
        let gap = if rests {
            (self.usual * REST_RATIO).clamp(LONGEST_WAIT, LONGEST_REST)
        } else {
            SHORTEST_FRAME
        };
        let can_ask = activity != Activity::Hidden && self.asked.is_none();
        let redraw = can_ask.then_some(self.last_drawn + gap);
        if redraw.is_some_and(|at| at <= now) {
            self.asked = Some(now);
            return Due::Redraw;
        }
        // Wayland never answers a hidden window, and does not say that it is hidden.
        let wait = if is_shared { LONGEST_WAIT_IN_A_GROUP } else { LONGEST_WAIT };
        let step = (self.last_frame + wait)
            .max(self.asked.map_or(self.last_frame, |at| at + LONGEST_WAIT));
        if step <= now {
            Due::Step
        } else {
            Due::Nothing { until: redraw.map_or(step, |at| at.min(step)) }
        }
    }

    /// Begins a frame, and returns the time since the last.
    pub fn step(&mut self, now: Instant) -> Duration {
        now - std::mem::replace(&mut self.last_frame, now)
    }

    /// Notes that this frame is drawn. Returns the time since the last that was, if it came at full rate.
    pub fn draw(&mut self, now: Instant) -> Option<Duration> {
        let interval = now - std::mem::replace(&mut self.last_drawn, now);
        self.asked = None;
        let interval = (!std::mem::take(&mut self.has_rested)).then_some(interval)?;
        self.usual = interval;
        Some(interval)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const REFRESH: Duration = Duration::from_millis(20);

    /// The frames drawn and those only stepped in ten seconds, after two to settle.
    fn frames(activity: Activity, is_shared: bool, is_answered: bool) -> (u32, u32) {
        let start = Instant::now();
        let (mut pacing, mut now, mut counts) = (Pacing::new(start), start, (0, 0));
        while now < start + Duration::from_secs(12) {
            let counted = u32::from(now >= start + Duration::from_secs(2));
            match pacing.due(now, activity, is_shared) {
                Due::Redraw if is_answered => {
                    pacing.step(now);
                    pacing.draw(now);
                    (now, counts.0) = (now + REFRESH, counts.0 + counted);
                }
                Due::Redraw => {}
                Due::Step => {
                    pacing.step(now);
                    counts.1 += counted;
                }
                Due::Nothing { until } => now = until,
            }
        }
        counts
    }

    #[test]
    fn play_draws_every_frame_and_a_pause_one_in_ten() {
        assert_eq!(frames(Activity::Playing, false, true), (500, 0));
        assert_eq!(frames(Activity::Playing, true, true), (500, 0));
        assert_eq!(frames(Activity::Waiting, false, true), (50, 50));
    }

    #[test]
    fn a_hidden_window_ticks_on_and_a_groups_does_so_promptly_even_if_nobody_says_it_is_hidden() {
        assert_eq!(frames(Activity::Hidden, false, true), (0, 100));
        assert_eq!(frames(Activity::Hidden, true, true), (0, 625));
        assert_eq!(frames(Activity::Playing, true, false), (0, 625));
    }

    #[test]
    fn input_ends_a_rest_at_once_and_the_gap_is_not_taken_for_a_slow_frame() {
        let start = Instant::now();
        let (mut pacing, later) = (Pacing::new(start), start + AWAKE);
        pacing.step(later);
        pacing.draw(later);
        assert!(matches!(
            pacing.due(later + REFRESH, Activity::Waiting, false),
            Due::Nothing { .. }
        ));
        pacing.wake(later + REFRESH);
        assert_eq!(pacing.due(later + REFRESH, Activity::Waiting, false), Due::Redraw);
        assert_eq!([1, 2].map(|frame| pacing.draw(later + REFRESH * frame)), [None, Some(REFRESH)]);
    }
}
