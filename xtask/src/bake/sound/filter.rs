//! A two-pole state-variable filter, which stays stable while its cutoff sweeps.

use super::audio::STEP;
use std::f32::consts::PI;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    Low,
    High,
    Band,
}

#[derive(Clone, Copy)]
pub struct Filter {
    pass: Pass,
    damping: f32,
    hertz: f32,
    warp: f32,
    scale: f32,
    state: [f32; 2],
}

impl Filter {
    /// The resonance that gives the flattest response.
    pub const FLAT: f32 = std::f32::consts::FRAC_1_SQRT_2;

    pub fn new(pass: Pass, resonance: f32) -> Self {
        Self { pass, damping: 1.0 / resonance, hertz: 0.0, warp: 0.0, scale: 1.0, state: [0.0; 2] }
    }

    pub fn tuned(pass: Pass, hertz: f32) -> Self {
        let mut filter = Self::new(pass, Self::FLAT);
        filter.tune(hertz);
        filter
    }

    pub fn tune(&mut self, hertz: f32) {
        if hertz != self.hertz {
            self.hertz = hertz;
            self.warp = libm::tanf(PI * (hertz * STEP).min(0.47));
            self.scale = 1.0 / (1.0 + self.warp * (self.warp + self.damping));
        }
    }

    pub fn sample(&mut self, input: f32) -> f32 {
        // The offset keeps silence out of the denormal numbers, which are very slow.
        let input = input + 1e-15;
        let band = (self.state[0] + self.warp * (input - self.state[1])) * self.scale;
        let low = self.state[1] + self.warp * band;
        self.state = [2.0 * band - self.state[0] + 1e-18, 2.0 * low - self.state[1]];
        match self.pass {
            Pass::Low => low,
            Pass::High => input - self.damping * band - low,
            Pass::Band => self.damping * band,
        }
    }

    pub fn run(mut self, samples: &mut [f32]) {
        samples.iter_mut().for_each(|sample| *sample = self.sample(*sample));
    }
}
