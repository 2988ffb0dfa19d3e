//! The system packages that each task needs.

use std::{env, process::Command};

use anyhow::{Context, Result, ensure};

use crate::process::Run;

pub struct Need {
    debian_package: &'static str,
    purpose: &'static str,
    /// A command that succeeds where the need is met, however that came about.
    probe: Option<&'static [&'static str]>,
}

const fn probed(
    debian_package: &'static str,
    purpose: &'static str,
    probe: &'static [&'static str],
) -> Need {
    Need { debian_package, purpose, probe: Some(probe) }
}

const fn library(debian_package: &'static str, purpose: &'static str) -> Need {
    Need { debian_package, purpose, probe: None }
}

pub const BUILD: &[Need] = &[
    probed("build-essential", "a C compiler", &["cc", "--version"]),
    probed("pkg-config", "finds libraries", &["pkg-config", "--version"]),
    probed("libasound2-dev", "ALSA headers, for sound", &["pkg-config", "--exists", "alsa"]),
    probed("libudev-dev", "udev headers, for gamepads", &["pkg-config", "--exists", "libudev"]),
];

/// Loaded when a window opens.
pub const WINDOW: &[Need] = &[
    library("libgl1", "OpenGL"),
    library("libegl1", "EGL"),
    library("libglx-mesa0", "Mesa's GLX"),
    library("libgl1-mesa-dri", "Mesa's drivers, with its software renderer"),
    library("libx11-xcb1", "X11 windows"),
    library("libxkbcommon-x11-0", "keyboard layouts"),
    library("libxcursor1", "the cursor"),
    library("libxi6", "mouse and touch input"),
    library("libxrandr2", "monitors"),
];

pub const VIRTUAL_DISPLAY: &[Need] = &[
    probed("xvfb", "a virtual display, for tests and shots", &["Xvfb", "-help"]),
    probed("xdotool", "key and mouse events, for tests", &["sh", "-c", "command -v xdotool"]),
];

/// For the slow tests.
pub const DESKTOPS: &[Need] = &[
    probed("sway", "a Wayland compositor, for tests", &["sway", "--version"]),
    probed("wl-clipboard", "Wayland's clipboard, for tests", &["wl-copy", "--version"]),
    library("x11-utils", "reads a window's icon, for tests"),
    library("libwayland-egl1", "OpenGL in a Wayland window"),
];

pub const BAKER: &[Need] = &[probed("g++", "a C++ compiler, for the baker", &["c++", "--version"])];

pub const NAMESPACES: &[Need] = &[library("iproute2", "network namespaces, for tests")];

pub const NAT: &[Need] = &[library("nftables", "address translation, for the NAT trial")];

pub const WEB_BUILD: &[Need] = &[
    probed("clang", "compiles the C of the encryption for a browser", &["clang", "--version"]),
    probed("llvm", "archives it", &["llvm-ar", "--version"]),
];

pub const WEB_OPTIMISER: &[Need] =
    &[probed("binaryen", "makes a page's program smaller", &["wasm-opt", "--version"])];

pub const BROWSER: &[Need] = &[
    probed("chromium", "a browser, for the web tests", &["chromium", "--version"]),
    probed("firefox-esr", "another", &["firefox-esr", "--version"]),
    probed("webkit2gtk-driver", "Safari's engine", &["sh", "-c", "command -v WebKitWebDriver"]),
];

#[cfg(feature = "windows")]
pub const WINDOWS_BUILD: &[Need] = &[probed(
    "gcc-mingw-w64-x86-64-posix",
    "compiles C for Windows, and links",
    &["x86_64-w64-mingw32-gcc", "--version"],
)];

#[cfg(feature = "windows")]
pub const WINE: &[Need] = &[
    probed("wine", "runs the Windows program, for its tests", &["sh", "-c", "command -v wine"]),
    probed("imagemagick", "photographs its window", &["import", "-version"]),
];

/// All that the tests need, but for the slow ones and those of the web build.
pub const ALL: &[&[Need]] = &[BUILD, WINDOW, VIRTUAL_DISPLAY, BAKER, NAMESPACES];

pub fn setup() -> Result<()> {
    if has_apt() {
        require(ALL)?;
        println!("All system packages are installed.");
    } else if cfg!(target_os = "linux") {
        let needs: Vec<_> = ALL.iter().copied().flatten().collect();
        println!("Install your system's equivalent of these Debian packages:{}", table(&needs));
    } else {
        println!("This system needs only Rust, and a C and C++ compiler for the baker.");
    }
    Ok(())
}

/// Installs what is missing, or fails with its names where that cannot be done.
pub fn require(groups: &[&[Need]]) -> Result<()> {
    if !cfg!(target_os = "linux") {
        return Ok(());
    }
    let apt = has_apt();
    let is_met = |need: &Need| match need.probe {
        Some(probe) => Command::new(probe[0]).args(&probe[1..]).succeeds(),
        None => !apt || is_installed(need.debian_package),
    };
    let missing: Vec<_> = groups.iter().copied().flatten().filter(|need| !is_met(need)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    ensure!(apt, "install your system's equivalent of these Debian packages:{}", table(&missing));
    let packages: Vec<_> = missing.iter().map(|need| need.debian_package).collect();
    eprintln!("Installing:{}", table(&missing));
    install(&packages)
        .with_context(|| format!("run `apt-get install {}` as root", packages.join(" ")))
}

fn has_apt() -> bool {
    let path = env::var_os("PATH").unwrap_or_default();
    let on_path = |name| env::split_paths(&path).any(|folder| folder.join(name).is_file());
    on_path("apt-get") && on_path("dpkg-query")
}

fn is_installed(package: &str) -> bool {
    let query = ["--show", "--showformat=${db:Status-Status}\n", package];
    let output = Command::new("dpkg-query").args(query).output();
    output.is_ok_and(|it| String::from_utf8_lossy(&it.stdout).lines().any(|it| it == "installed"))
}

fn install(packages: &[&str]) -> Result<()> {
    let is_root = Command::new("id").arg("-u").read()?.trim() == "0";
    let apt_get = || {
        let mut command = Command::new(if is_root { "env" } else { "sudo" });
        command.args([
            "DEBIAN_FRONTEND=noninteractive",
            "apt-get",
            "-o",
            "DPkg::Lock::Timeout=300",
        ]);
        command.stdout(std::io::stderr());
        command
    };
    // One broken source fails the update, though the packages may come from another.
    if let Err(error) = apt_get().arg("update").run() {
        eprintln!("xtask: {error:#}");
    }
    apt_get().args(["install", "--yes", "--no-install-recommends"]).args(packages).run()
}

fn table(needs: &[&Need]) -> String {
    needs.iter().map(|need| format!("\n  {:20}{}", need.debian_package, need.purpose)).collect()
}
