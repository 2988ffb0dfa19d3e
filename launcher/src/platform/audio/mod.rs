//! Sound. The [`director`] decides what plays; a [`Mixer`] plays it.
//!
//! On a desktop that is Fyrox's mixer, on threads of its own, feeding the device in small blocks. In a
//! browser it is the page's, since the program's one thread may be held up by any frame.

mod clips;
#[cfg(not(target_family = "wasm"))]
mod device;
mod director;
#[cfg(not(target_family = "wasm"))]
mod feed;
#[cfg(not(target_family = "wasm"))]
mod mixer;
mod music;
#[cfg(target_family = "wasm")]
mod page;
#[cfg(not(target_family = "wasm"))]
mod speaker;

use shared::host::Clip;

pub use self::director::Request;
#[cfg(target_family = "wasm")]
pub use self::page::Speaker;
#[cfg(not(target_family = "wasm"))]
pub use self::speaker::Speaker;

trait Mixer {
    type Voice: Copy;

    /// Also gives the clip's length in seconds. `None` for a file that cannot be played.
    fn start(&mut self, clip: Clip, loops: bool, tuning: Tuning) -> Option<(Self::Voice, f32)>;
    /// Loops a piece of music, decoding it as it goes. It starts silent.
    fn stream(&mut self, clip: Clip) -> Option<Self::Voice>;
    fn tune(&mut self, voice: Self::Voice, tuning: Tuning);
    fn stop(&mut self, voice: Self::Voice);
    /// Frees the decoded clips, each as soon as it stops playing.
    fn forget_clips(&mut self);
}

#[derive(Debug, Clone, Copy, PartialEq)]
struct Tuning {
    gain: f32,
    pitch: f32,
    /// The right side's gain is multiplied by 1 + `pan`, and the left's by 1 - `pan`.
    pan: f32,
}

impl Tuning {
    const fn of_gain(gain: f32) -> Self {
        Self { gain, pitch: 1.0, pan: 0.0 }
    }
}
