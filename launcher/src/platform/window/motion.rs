//! The mouse's travel, counted once.

use fyrox::event::DeviceEvent;

/// While winit grabs the pointer, an X server sends each motion twice: for the grab, and for the
/// root window that winit listens on.
#[derive(Default)]
pub struct Echoes {
    awaited: Option<(f64, f64)>,
}

impl Echoes {
    pub fn is_echo(&mut self, event: &DeviceEvent, is_grabbed: bool) -> bool {
        let DeviceEvent::MouseMotion { delta } = *event else { return false };
        let is_echo = self.awaited == Some(delta);
        self.awaited = (is_grabbed && !is_echo).then_some(delta);
        is_echo
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn counted(steps: &[f64], is_grabbed: bool) -> Vec<f64> {
        let mut echoes = Echoes::default();
        let motion = |step| DeviceEvent::MouseMotion { delta: (step, 0.0) };
        steps.iter().copied().filter(|&step| !echoes.is_echo(&motion(step), is_grabbed)).collect()
    }

    #[test]
    fn only_the_second_of_a_pair_is_dropped_and_only_under_a_grab() {
        assert_eq!(counted(&[1.0, 1.0, 1.0, 1.0, 3.0, 3.0], true), [1.0, 1.0, 3.0]);
        assert_eq!(counted(&[1.0, 2.0, 2.0, 1.0], true), [1.0, 2.0, 1.0]);
        assert_eq!(counted(&[1.0, 1.0], false), [1.0, 1.0]);
    }
}
