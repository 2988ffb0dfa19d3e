//! Real frames: contact sheets to look at, and reference frames to compare.

mod picture;
mod reels;
pub mod reference;
mod sheet;

use std::{fs, path::Path, process::Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use shared::locale::Lang;
use tempfile::TempDir;

pub use self::picture::Picture;
use crate::{
    cuarto::Cuarto,
    display::Display,
    process::Run,
    workspace::{Subject, Workspace},
};

#[derive(clap::Args)]
pub struct Options {
    /// The window's size
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = parse_size)]
    size: [u32; 2],
    #[arg(long, value_name = "es|en", default_value = "es")]
    lang: Lang,
    /// Compare the reference frames instead
    #[arg(long, conflicts_with_all = ["size", "lang", "accept"])]
    check: bool,
    /// Draw the reference frames anew instead
    #[arg(long, conflicts_with_all = ["size", "lang"])]
    accept: bool,
    /// Film the reels that the cabinets play instead
    #[arg(long, conflicts_with_all = ["size", "lang", "check", "accept"])]
    reels: bool,
}

fn parse_size(text: &str) -> Result<[u32; 2], &'static str> {
    let side = |text: &str| text.parse().ok().filter(|side| (16..=8192).contains(side));
    let size = text.split_once('x').and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.ok_or("a size looks like 1280x720, with sides from 16 to 8192")
}

pub fn run(workspace: &Workspace, name: Option<&str>, options: &Options) -> Result<()> {
    let subjects = workspace.playable(name)?;
    let cuarto = Cuarto::build(workspace, subjects[0].game())?;
    if options.reels {
        return reels::film(workspace, &cuarto, &subjects);
    }
    let size = if options.check || options.accept { reference::WINDOW } else { options.size };
    let camera = Camera::new(&cuarto, size, options.lang)?;
    let mut faults = Vec::new();
    for subject in subjects {
        if options.accept {
            reference::accept(workspace, &camera, subject)?;
        } else if options.check {
            faults.extend(reference::faults(workspace, &camera, subject)?);
        } else {
            faults.extend(contact_sheet(&workspace.root.join("shots"), &camera, subject)?);
        }
    }
    ensure!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}

/// Writes `NAME.png`, and each frame under `NAME/`. Returns the faults of the screens left out.
pub fn contact_sheet(shots: &Path, camera: &Camera, subject: Subject) -> Result<Vec<String>> {
    let name = subject.name();
    let (mut frames, mut faults) = (Vec::new(), Vec::new());
    for scene in camera.scenes(subject)? {
        eprintln!("drawing {name}: {}", scene.label());
        match camera.shoot(subject, &scene) {
            Ok(picture) => {
                picture.write(&shots.join(name).join(format!("{}.png", scene.label())))?;
                frames.push((scene.label().to_owned(), picture));
            }
            Err(fault) => faults.push(format!("{fault:#}")),
        }
    }
    let file = shots.join(format!("{name}.png"));
    sheet::lay_out(&frames).write(&file)?;
    println!("{}", file.display());
    Ok(faults)
}

pub enum Scene {
    /// A few seconds into the good bot's match.
    Action,
    Screen(String),
}

impl Scene {
    fn label(&self) -> &str {
        match self {
            Self::Action => "in-action",
            Self::Screen(name) => name,
        }
    }
}

/// Takes frames that depend on nothing of this machine's: no save, setting or graphics card.
pub struct Camera<'a> {
    cuarto: &'a Cuarto,
    display: Display,
    scratch: TempDir,
    size: [u32; 2],
    lang: Lang,
}

impl<'a> Camera<'a> {
    pub fn new(cuarto: &'a Cuarto, size: [u32; 2], lang: Lang) -> Result<Self> {
        Ok(Self { cuarto, display: Display::private(size)?, scratch: TempDir::new()?, size, lang })
    }

    /// Every screen in the order of `cuarto list`, after the action if it is a game.
    fn scenes(&self, subject: Subject) -> Result<Vec<Scene>> {
        let mut list = self.cuarto.command();
        list.args(["list", subject.name(), "--data-dir"]).arg(self.scratch.path());
        let catalog: Value = serde_json::from_str(&list.read()?)?;
        let screens: Vec<String> = serde_json::from_value(catalog["set"]["screen"].clone())
            .with_context(|| format!("`cuarto list {}` names no screens", subject.name()))?;
        let action = subject.game().map(|_| Scene::Action);
        Ok(action.into_iter().chain(screens.into_iter().map(Scene::Screen)).collect())
    }

    /// A blank or black frame is an error.
    fn shoot(&self, subject: Subject, scene: &Scene) -> Result<Picture> {
        let file = self.scratch.path().join("frame.png");
        let [width, height] = self.size;
        let mut shot = self.cuarto.command();
        shot.args(["shot", subject.name(), "--seed", "1", "--lang", self.lang.code()]);
        shot.args(["--size", &format!("{width}x{height}"), "--out"]).arg(&file);
        shot.arg("--data-dir").arg(self.scratch.path()).stdout(Stdio::null());
        match scene {
            Scene::Action => shot.args(["--seconds", "8"]),
            Scene::Screen(name) => shot.args(["--set", &format!("screen={name}")]),
        };
        self.display.show(&mut shot).run()?;
        let picture = Picture::read(&file)?;
        fs::remove_file(file)?;
        ensure!(!picture.is_blank(), "{}: the frame {} is blank", subject.name(), scene.label());
        Ok(picture)
    }
}
