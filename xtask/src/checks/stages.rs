//! Named steps, each timed. One that fails does not hide the faults of those after it.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

#[derive(Default)]
pub struct Stages(Vec<TimedStage>);

struct TimedStage {
    name: &'static str,
    time: Duration,
    has_passed: bool,
}

impl Stages {
    /// `None` if the work failed.
    pub fn run<T>(&mut self, name: &'static str, work: impl FnOnce() -> Result<T>) -> Option<T> {
        eprintln!("\n== {name}");
        let start = Instant::now();
        let result = work().inspect_err(|error| eprintln!("xtask: {error:#}")).ok();
        let stage = TimedStage { name, time: start.elapsed(), has_passed: result.is_some() };
        eprintln!("{}", stage.line());
        self.0.push(stage);
        result
    }

    pub fn finish(self) -> Result<()> {
        eprintln!("\n== summary");
        self.0.iter().for_each(|stage| eprintln!("{}", stage.line()));
        let failed: Vec<_> = self.0.iter().filter(|it| !it.has_passed).map(|it| it.name).collect();
        ensure!(failed.is_empty(), "these stages failed: {}", failed.join("; "));
        Ok(())
    }
}

impl TimedStage {
    fn line(&self) -> String {
        let verdict = if self.has_passed { "ok" } else { "FAILED" };
        format!("{:5.0} s  {verdict:6}  {}", self.time.as_secs_f64(), self.name)
    }
}

#[cfg(test)]
mod tests {
    use anyhow::anyhow;

    use super::*;

    #[test]
    fn a_failed_stage_fails_the_whole_after_the_rest_have_run() {
        let mut stages = Stages::default();
        assert_eq!(stages.run("first", || Err::<u8, _>(anyhow!("broken"))), None);
        assert_eq!(stages.run("second", || Ok(2)), Some(2));
        assert_eq!(stages.finish().unwrap_err().to_string(), "these stages failed: first");
    }
}
