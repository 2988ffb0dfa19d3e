//! A few small frames of each game, kept to notice when its look changes by accident.

use std::{fs, path::PathBuf};

use anyhow::Result;

use super::{Camera, Picture, Scene};
use crate::workspace::{Subject, Workspace};

pub const WINDOW: [u32; 2] = [640, 360];
/// Shrinking averages away the edges on which renderers disagree.
const SHRINK: usize = 4;
const FRAMES_EACH: usize = 3;

/// Out of 255, over all pixels and channels: it catches a change of light or colour.
const MAX_MEAN_DIFFERENCE: f64 = 3.0;
/// A pixel has changed when a channel differs by more than this.
const CHANGE: u8 = 40;
/// It catches something that moved or went missing.
const MAX_CHANGED_SHARE: f64 = 0.005;

pub fn accept(workspace: &Workspace, camera: &Camera, subject: Subject) -> Result<()> {
    let frames = draw(camera, subject)?;
    let folder = folder(workspace, subject);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    for (name, frame) in frames {
        frame.write(&folder.join(&name))?;
        println!("{}", folder.join(name).display());
    }
    Ok(())
}

/// One line for each frame that differs from its reference. The new frame is left in `shots/`.
pub fn faults(workspace: &Workspace, camera: &Camera, subject: Subject) -> Result<Vec<String>> {
    let mut faults = Vec::new();
    for (name, frame) in draw(camera, subject)? {
        let file = folder(workspace, subject).join(&name);
        let fault = match Picture::read(&file) {
            Ok(reference) => difference(&reference, &frame),
            Err(error) => Some(error.root_cause().to_string()),
        };
        if let Some(fault) = fault {
            let new = workspace.root.join("shots/changed").join(subject.name()).join(name);
            frame.write(&new)?;
            faults.push(format!(
                "{}: {fault}; if {} is right, run `cargo xtask shots {} --accept`",
                file.display(),
                new.display(),
                subject.name()
            ));
        }
    }
    Ok(faults)
}

fn folder(workspace: &Workspace, subject: Subject) -> PathBuf {
    workspace.root.join("xtask/frames").join(subject.name())
}

/// The frames, by file name.
fn draw(camera: &Camera, subject: Subject) -> Result<Vec<(String, Picture)>> {
    let shoot = |scene: &Scene| {
        Ok((format!("{}.png", scene.label()), camera.shoot(subject, scene)?.shrunk(SHRINK)))
    };
    camera.scenes(subject)?.iter().take(FRAMES_EACH).map(shoot).collect()
}

fn difference(reference: &Picture, frame: &Picture) -> Option<String> {
    if (reference.width, reference.height) != (frame.width, frame.height) {
        return Some("the size differs".to_owned());
    }
    let pairs = reference.pixels.iter().zip(&frame.pixels);
    let gaps: Vec<_> = pairs.map(|(old, new)| [0, 1, 2].map(|i| old[i].abs_diff(new[i]))).collect();
    let count = gaps.len() as f64;
    let mean = gaps.as_flattened().iter().copied().map(f64::from).sum::<f64>() / (3.0 * count);
    let changed =
        gaps.iter().filter(|gap| gap.iter().any(|&it| it > CHANGE)).count() as f64 / count;
    (mean > MAX_MEAN_DIFFERENCE || changed > MAX_CHANGED_SHARE).then(|| {
        format!("{:.1} % of the pixels changed, and the mean by {mean:.1}", 100.0 * changed)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scene(light: u8, has_hero: bool) -> Picture {
        Picture::from_fn([160, 90], |x, y| match has_hero && x < 8 && y < 12 {
            true => [250, 240, 200],
            false => [x as u8 + light, y as u8 + light, light],
        })
    }

    #[test]
    fn rounding_passes() {
        assert_eq!(difference(&scene(20, true), &scene(22, true)), None);
    }

    #[test]
    fn a_missing_figure_or_other_light_fails() {
        let fault = difference(&scene(20, true), &scene(20, false));
        assert_eq!(fault.unwrap(), "0.7 % of the pixels changed, and the mean by 1.4");
        assert!(difference(&scene(20, true), &scene(28, true)).is_some());
        assert!(difference(&scene(20, true), &scene(20, true).shrunk(2)).is_some());
    }
}
