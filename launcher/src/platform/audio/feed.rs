//! The mixer's output as a device wants it: at its rate, and never past full scale.

use fyrox_sound::context::SAMPLE_RATE;

/// Frames mixed at a time. A sound can start only with a block.
const BLOCK: usize = 128;
const CEILING: f32 = 0.95;
/// The limiter lets go with this time constant, in seconds.
const RELEASE: f32 = 0.08;

type Frame = (f32, f32);

pub struct Feed<M> {
    /// Fills a block at the mixer's rate.
    mix: M,
    block: [Frame; BLOCK],
    /// The next frame of the block to be taken.
    next: usize,
    /// The device's next frame lies at `between`, from 0 to 1, on the way from one to the other.
    pair: [Frame; 2],
    between: f64,
    /// The mixer's frames for each of the device's.
    step: f64,
    gain: f32,
}

impl<M: FnMut(&mut [Frame])> Feed<M> {
    pub fn new(device_rate: u32, mix: M) -> Self {
        let step = f64::from(SAMPLE_RATE) / f64::from(device_rate);
        Self {
            mix,
            block: [(0.0, 0.0); BLOCK],
            next: BLOCK,
            pair: Default::default(),
            between: 2.0,
            step,
            gain: 1.0,
        }
    }

    pub fn frame(&mut self) -> Frame {
        while self.between >= 1.0 {
            self.pair = [self.pair[1], self.limited()];
            self.between -= 1.0;
        }
        let ([from, to], share) = (self.pair, self.between as f32);
        self.between += self.step;
        (from.0 + (to.0 - from.0) * share, from.1 + (to.1 - from.1) * share)
    }

    /// Both sides are turned down alike and at once, and come back slowly.
    fn limited(&mut self) -> Frame {
        if self.next == BLOCK {
            (self.mix)(&mut self.block);
            self.next = 0;
        }
        let (left, right) = self.block[self.next];
        self.next += 1;
        let released = self.gain + (1.0 - self.gain) / (RELEASE * SAMPLE_RATE as f32);
        self.gain = released.min(CEILING / left.abs().max(right.abs()));
        (left * self.gain, right * self.gain)
    }
}

#[cfg(test)]
mod tests {
    use std::f32::consts::TAU;

    use super::*;

    /// A second of a 441 Hz tone, as loud as `amplitude` says for each of the mixer's frames.
    fn tone(device_rate: u32, amplitude: fn(u32) -> f32) -> Vec<f32> {
        let mut count = 0;
        let mut feed = Feed::new(device_rate, |block: &mut [Frame]| {
            for frame in block {
                let sample = ((count % 100) as f32 / 100.0 * TAU).sin() * amplitude(count);
                (*frame, count) = ((sample, sample / 2.0), count + 1);
            }
        });
        (0..device_rate).map(|_| feed.frame().0).collect()
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
    }

    #[test]
    fn a_tone_keeps_its_pitch_and_loudness_at_any_rate() {
        for rate in [22_050, 44_100, 48_000, 96_000] {
            let samples = tone(rate, |_| 0.5);
            let cycles = samples.windows(2).filter(|pair| pair[0] > 0.0 && pair[1] <= 0.0).count();
            assert_eq!(cycles, 441, "{rate}");
            assert!((peak(&samples) - 0.5).abs() < 0.005, "{rate}");
        }
    }

    #[test]
    fn a_peak_is_turned_down_without_flat_tops_and_quiet_sound_comes_back() {
        let samples = tone(44_100, |frame| if frame < 10_000 { 3.0 } else { 0.5 });
        assert!(peak(&samples) <= CEILING + 1e-6);
        let at_the_top =
            samples[1000..10_000].iter().filter(|it| it.abs() > CEILING * 0.999).count();
        assert!(at_the_top < 1000, "clipping would hold 7,000 of them there: {at_the_top}");
        assert!((peak(&samples[40_000..]) - 0.5).abs() < 0.005);
    }
}
