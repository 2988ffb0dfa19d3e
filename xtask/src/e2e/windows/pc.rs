//! A Windows machine with the zip unpacked on it: Wine, in a network namespace with no route out.

use std::{
    env, fs,
    os::unix::fs::symlink,
    path::{Path, PathBuf},
    process::Command,
    sync::{LazyLock, Mutex, MutexGuard, PoisonError},
};

use crate::{
    display::Display,
    e2e::harness::{CUARTO, Ended, Home, Running, WORKSPACE, Window, install},
    net::network::Network,
    process::Run,
    windows::ZIP_VARIABLE,
};

pub const TITLE: &str = "Cuarto de juegos";
const USER: &str = "jugador";

/// Holds Wine's prefix, which is kept between runs, and the programs.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = CUARTO.path().with_file_name("wine");
    ["prefix", "tools"].map(|it| folder.join(it)).iter().try_for_each(fs::create_dir_all).unwrap();
    let compile = |source: &str, output: &str, flags: &[&str]| {
        let mut gcc = Command::new("x86_64-w64-mingw32-gcc");
        gcc.arg(WORKSPACE.root.join("xtask/src/e2e/windows").join(source));
        gcc.arg("-o").arg(folder.join("tools").join(output)).args(flags).run().unwrap();
    };
    compile("desktop.c", "desktop.exe", &["-municode", "-mwindows", "-lversion"]);
    compile("bcryptprimitives.c", "bcryptprimitives.dll", &["-shared"]);

    _ = fs::remove_dir_all(folder.join("unpacked"));
    let zip = env::var_os(ZIP_VARIABLE).expect("run these by `cargo xtask test --windows`");
    zip::ZipArchive::new(fs::File::open(zip).unwrap())
        .and_then(|mut zip| zip.extract(folder.join("unpacked")))
        .unwrap();
    folder
});

static PREFIX_IN_USE: Mutex<()> = Mutex::new(());

/// The one folder that the zip holds.
pub fn unpacked() -> PathBuf {
    let mut found: Vec<_> = fs::read_dir(FOLDER.join("unpacked")).unwrap().collect();
    assert_eq!(found.len(), 1, "{found:?}");
    found.remove(0).unwrap().path()
}

/// As Wine names a file of this machine.
pub fn windows_path(file: &Path) -> String {
    format!("Z:{}", file.display()).replace('/', "\\")
}

pub struct Pc {
    /// Its program is the Windows one, and its data folder is that program's default.
    pub home: Home,
    pub network: Network,
    _turn: MutexGuard<'static, ()>,
}

impl Pc {
    pub fn new() -> Self {
        let _turn = PREFIX_IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        let mut pc = Self { home: Home::new(), network: Network::sealed().unwrap(), _turn };
        // With no device at all, ALSA would print to the program's stderr.
        pc.home.configure_alsa("pcm.!default { type null }");
        pc.write_runner();
        pc.send_output("");
        pc.restart();

        let prefix = FOLDER.join("prefix");
        if !prefix.join("ready").exists() {
            pc.run(&["wineboot", "--init"]);
            // With no window manager, Wine must take the focus as X gives it.
            let key = r"HKCU\Software\Wine\X11 Driver";
            pc.run(&["wine", "reg", "add", key, "/v", "UseTakeFocus", "/d", "N", "/f"]).ok();
            fs::write(prefix.join("ready"), "").unwrap();
        }
        let data = prefix.join(format!("drive_c/users/{USER}/AppData/Roaming/cuarto"));
        _ = fs::remove_dir_all(&data);
        [&data, &pc.home.data("")].into_iter().try_for_each(fs::create_dir_all).unwrap();
        symlink(pc.home.data(""), data.join("data")).unwrap();
        pc
    }

    /// A script that runs its arguments on this machine.
    fn write_runner(&self) {
        let (folder, entrance) = (FOLDER.display(), self.network.entrance());
        let (tools, display) = (windows_path(&FOLDER.join("tools")), self.home.aside("display"));
        let script = format!(
            r#"#!/bin/sh
            export PATH WINEPREFIX='{folder}/prefix' HOME='{folder}' USER={USER} LC_ALL=C.UTF-8
            export WINEPATH='{tools}' WINEDEBUG=-all
            export WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=
            test -z "$DISPLAY" || printf %s "$DISPLAY" > '{}'
            exec {entrance} "$@"
            "#,
            display.display(),
        );
        fs::write(self.home.aside("script"), script).unwrap();
        install(&self.home.aside("script"), &self.home.aside("run"));
    }

    /// `redirection` is a shell's, for the program from now on.
    pub fn send_output(&mut self, redirection: &str) {
        self.home.program = unpacked().join("cuarto.exe");
        let run = self.home.aside("run").display().to_string();
        self.home.wrap_program(&format!(r#"exec '{run}' wine "$program" "$@" {redirection}"#));
    }

    /// On the display that the last window had, if there has been one since the restart.
    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(self.home.aside("run"));
        command.args(words).current_dir(self.home.path("")).env_clear();
        command.env("ALSA_CONFIG_PATH", self.home.aside("alsa.conf"));
        command.envs(fs::read_to_string(self.home.aside("display")).map(|it| ("DISPLAY", it)));
        command
    }

    pub fn run(&self, words: &[&str]) -> Ended {
        Running::start(&mut self.command(words)).end()
    }

    /// An action of `desktop.c`.
    pub fn desktop(&self, action: &str, argument: &str) -> Ended {
        self.run(&["wine", "desktop.exe", action, argument])
    }

    /// Wine keeps to the first display that it meets, so a new one needs this.
    pub fn restart(&self) {
        self.shut_down();
        self.run(&["wineserver", "--persistent"]).ok();
    }

    fn shut_down(&self) {
        _ = fs::remove_file(self.home.aside("display"));
        self.command(&["wineserver", "--kill"]).succeeds();
        self.command(&["wineserver", "--wait"]).succeeds();
    }

    pub fn open(&self, line: &str) -> Window {
        self.restart();
        Window::open(&self.home, line)
    }

    /// A display for windows that are not the game's.
    pub fn show_desktop(&self) -> Display {
        self.restart();
        let display = Display::private([800, 600]).unwrap();
        display.show(&mut self.command(&["true"])).run().unwrap();
        display
    }
}

impl Drop for Pc {
    fn drop(&mut self) {
        self.shut_down();
    }
}
