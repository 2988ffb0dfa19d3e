//! Ticks, and the timers that count in them.

pub const TICKS_PER_SECOND: u32 = 30;

/// The length of a tick.
pub const DT: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Ticks between the beats of pools, statuses and whatever else hurts steadily.
pub(crate) const BEAT: u32 = TICKS_PER_SECOND / 2;

pub(crate) fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}

/// Takes a tick off a timer that stops at 0.
pub(crate) fn count_down(seconds: &mut f32) {
    // The margin keeps rounding from leaving a sliver that would cost one more tick.
    *seconds = if *seconds > DT * 1.1 { *seconds - DT } else { 0.0 };
}

/// Adds a tick to something that goes from 0 to 1 in `seconds`, and says whether it got there.
pub(crate) fn fill(share: &mut f32, seconds: f32) -> bool {
    let step = DT / seconds;
    *share = if *share + step * 1.1 < 1.0 { *share + step } else { 1.0 };
    *share >= 1.0
}
