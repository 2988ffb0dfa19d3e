//! A player's machine, with the program on it.

mod virtual_input;
mod wayland;
mod window;
mod x11;

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::LazyLock,
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;
use tempfile::TempDir;

pub use self::{
    wayland::Wayland,
    window::{Desktop, Window},
    x11::X11,
};
use crate::{cuarto::Cuarto, process::Run, workspace::Workspace};

/// Generous: a busy machine compiles shaders slowly. Nothing waits this long unless it is broken.
const DEADLINE: Duration = Duration::from_secs(120);

pub static WORKSPACE: LazyLock<Workspace> = LazyLock::new(|| Workspace::find().unwrap());
/// A copy, since the test of packages builds other binaries in the original's place.
pub static CUARTO: LazyLock<Cuarto> = LazyLock::new(|| {
    let built = Cuarto::build(&WORKSPACE, None).unwrap();
    let copy = built.path().with_file_name("e2e").join("cuarto");
    install(built.path(), &copy);
    Cuarto(copy)
});

/// Another process writes the copy: one that this process held open could not be run yet.
pub fn install(binary: &Path, copy: &Path) {
    Command::new("install").arg("-D").args([binary, copy]).run().unwrap();
}

/// The games that the room must hold.
pub fn games() -> Vec<&'static str> {
    let in_room = WORKSPACE.games().filter(|game| WORKSPACE.is_in_room(game));
    let games: Vec<_> = in_room.map(|game| game.name.as_str()).collect();
    assert!(!games.is_empty());
    games
}

/// Asks until there is an answer, or the deadline passes.
pub fn eventually<T>(mut ask: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    while start.elapsed() < DEADLINE {
        if let Some(answer) = ask() {
            return Some(answer);
        }
        thread::sleep(Duration::from_millis(10));
    }
    None
}

/// An empty home folder, with no display and no sound device. Commands run in it.
pub struct Home {
    root: TempDir,
    pub program: PathBuf,
}

impl Home {
    pub fn new() -> Self {
        let home = Self { root: TempDir::new().unwrap(), program: CUARTO.path().to_owned() };
        fs::create_dir(home.path("")).unwrap();
        home.configure_alsa("");
        home
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.root.path().join("José Ñandú 日本").join(file)
    }

    /// A file in the default data folder.
    pub fn data(&self, file: &str) -> PathBuf {
        self.path(".local/share/cuarto").join(file)
    }

    /// The first profile's save. An import moves its profile to a new folder.
    pub fn save(&self, game: &str) -> PathBuf {
        let first = (1..9).find(|number| self.data(&format!("profiles/{number}")).exists());
        self.data(&format!("profiles/{}/{game}.ron", first.unwrap_or(1)))
    }

    /// A place for the test's own files, outside the home folder.
    pub fn aside(&self, file: &str) -> PathBuf {
        self.root.path().join(file)
    }

    /// As a new file, since ALSA misses a change made in place within a second of the last.
    pub fn configure_alsa(&self, text: &str) {
        self.replace(&self.aside("alsa.conf"), text);
    }

    /// In one step, since a running program may be watching the file.
    pub fn write(&self, file: &str, bytes: impl AsRef<[u8]>) {
        let path = self.path(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        self.replace(&path, bytes);
    }

    fn replace(&self, path: &Path, bytes: impl AsRef<[u8]>) {
        fs::write(self.aside("draft"), bytes).unwrap();
        fs::rename(self.aside("draft"), path).unwrap();
    }

    /// Every file in the home folder but the log, with its bytes.
    pub fn files(&self) -> Vec<(PathBuf, Vec<u8>)> {
        let mut files = files_under(&self.path(""));
        files.retain(|file| !file.starts_with(self.data("logs")));
        files.sort();
        files.into_iter().map(|file| (file.clone(), fs::read(file).unwrap())).collect()
    }

    /// `line` holds the arguments, separated by spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(&self.program);
        command.args(line.split_whitespace()).current_dir(self.path("")).env_clear();
        command.env("HOME", self.path("")).env("LANG", "C.UTF-8");
        command.env("ALSA_CONFIG_PATH", self.aside("alsa.conf"));
        // Shared between tests and runs: compiling the shaders takes seconds.
        command.env("MESA_SHADER_CACHE_DIR", CUARTO.path().with_file_name("shaders"));
        command
    }

    /// From now on the program is started by a script, which is given `$program` and the arguments.
    pub fn wrap_program(&mut self, script: &str) {
        let script = format!("#!/bin/sh\nprogram='{}'\n{script}\n", self.program.display());
        fs::write(self.aside("script"), script).unwrap();
        self.program = self.aside("cuarto");
        install(&self.aside("script"), &self.program);
    }

    pub fn run(&self, line: &str) -> Ended {
        Running::start(&mut self.command(line)).end()
    }
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

/// It is killed if the test fails first.
pub struct Running {
    child: Child,
    output: TempDir,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let output = TempDir::new().unwrap();
        let file = |name| fs::File::create(output.path().join(name)).unwrap();
        let child = command.stdin(Stdio::null()).stdout(file("out")).stderr(file("err")).spawn();
        Self { child: child.unwrap(), output }
    }

    fn has_ended(&mut self) -> bool {
        self.child.try_wait().unwrap().is_some()
    }

    pub fn end(&mut self) -> Ended {
        let status = eventually(|| self.child.try_wait().unwrap()).expect("cuarto did not end");
        let text = |name| fs::read_to_string(self.output.path().join(name)).unwrap();
        Ended { code: status.code(), out: text("out"), err: text("err") }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[derive(Debug, PartialEq)]
pub struct Ended {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ended {
    /// The output of a command that succeeded and had nothing to complain of.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, &*self.err), (Some(0), ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn json_lines(self) -> Vec<Value> {
        self.ok().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    #[track_caller]
    pub fn json(self) -> Value {
        serde_json::from_str(&self.ok()).unwrap()
    }

    /// Exit 1, and one line that holds all these words.
    #[track_caller]
    pub fn fails_with(self, words: &[&str]) {
        assert_eq!((self.code, self.err.lines().count()), (Some(1), 1), "{self:?}");
        self.says(words);
    }

    #[track_caller]
    pub fn says(&self, words: &[&str]) {
        assert!(words.iter().all(|word| self.err.contains(word)), "no {words:?} in {self:?}");
    }
}
