//! A Wayland compositor with no screen and no XWayland: sway, drawing in memory.

use std::{
    fs,
    os::unix::{
        fs::{MetadataExt, chown},
        process::CommandExt,
    },
    path::PathBuf,
    process::Command,
};

use serde_json::Value;
use tempfile::TempDir;

use super::{Desktop, Running, eventually, virtual_input::VirtualInput, window::SIZE};
use crate::process::Run;

/// The first name that sway tries.
const SOCKET: &str = "wayland-1";
const NOBODY: u32 = 65534;

pub struct Wayland {
    pub input: VirtualInput,
    _sway: Running,
    /// Holds the sockets.
    folder: TempDir,
}

impl Wayland {
    /// Runs a command of sway's, such as `workspace 2`.
    pub fn order(&self, command: &str) {
        self.swaymsg().arg(command).read().unwrap();
    }

    /// The one window, as sway describes it.
    pub fn window(&self) -> Option<Value> {
        fn find(node: &Value) -> Option<&Value> {
            let children = ["nodes", "floating_nodes"].map(|key| node[key].as_array());
            let own = node.get("app_id").map(|_| node);
            own.or_else(|| children.into_iter().flatten().flatten().find_map(find))
        }
        let tree = self.swaymsg().args(["--type", "get_tree"]).read().unwrap();
        find(&serde_json::from_str(&tree).unwrap()).cloned()
    }

    fn swaymsg(&self) -> Command {
        let mut swaymsg = Command::new("swaymsg");
        swaymsg.arg("--socket").arg(control_socket(&self.folder));
        swaymsg
    }
}

fn control_socket(folder: &TempDir) -> PathBuf {
    folder.path().join("control")
}

impl Desktop for Wayland {
    fn start() -> Self {
        let (folder, [width, height]) = (TempDir::new().unwrap(), SIZE);
        let config = folder.path().join("config");
        let lines = "xwayland disable\nswaybg_command -\ndefault_border none";
        fs::write(&config, format!("{lines}\noutput * resolution {width}x{height}\n")).unwrap();
        let mut sway = Command::new("sway");
        sway.arg("--config").arg(&config).current_dir(&folder).env_clear();
        sway.envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        sway.env("XDG_RUNTIME_DIR", folder.path()).env("SWAYSOCK", control_socket(&folder));
        // It runs only as an ordinary user.
        let user = fs::metadata(&folder).unwrap().uid();
        if user == 0 {
            for path in [folder.path(), &config] {
                chown(path, Some(NOBODY), Some(NOBODY)).unwrap();
            }
            sway.uid(NOBODY).gid(NOBODY);
        }
        let mut sway = Running::start(&mut sway);
        let input = eventually(|| {
            assert!(!sway.has_ended(), "sway did not start: {:?}", sway.end());
            VirtualInput::plug_into(&folder.path().join(SOCKET)).ok()
        });
        // In a namespace of its own, even root may use only its own files.
        for path in [folder.path(), &folder.path().join(SOCKET)] {
            chown(path, Some(user), None).unwrap();
        }
        let desktop = Self { input: input.expect("sway takes no input"), _sway: sway, folder };
        // Anywhere else it would take a menu's focus.
        desktop.move_mouse(-(width as i32), -(height as i32));
        desktop
    }

    fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        command.env("WAYLAND_DISPLAY", SOCKET).env("XDG_RUNTIME_DIR", self.folder.path());
        command.env_remove("DISPLAY").env_remove("WAYLAND_SOCKET").env("LIBGL_ALWAYS_SOFTWARE", "1")
    }

    fn focus_window(&self) -> Option<String> {
        self.window().filter(|window| window["focused"] == true).map(|it| it["id"].to_string())
    }

    fn tap(&self, key: &str) {
        key.split('+').for_each(|name| self.input.set_key(name, true));
        key.rsplit('+').for_each(|name| self.input.set_key(name, false));
    }

    fn move_mouse(&self, right: i32, down: i32) {
        self.input.move_mouse(right, down);
    }
}
