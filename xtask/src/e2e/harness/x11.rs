//! An X server with no window manager, worked by `xdotool`.

use std::process::Command;

use super::{
    Desktop, Home, Window,
    window::{Line, SIZE},
};
use crate::{display::Display, process::Run};

pub struct X11(Display);

impl X11 {
    #[track_caller]
    fn xdotool(&self, line: &str) -> String {
        self.try_xdotool(line).unwrap_or_else(|| panic!("xdotool {line} failed"))
    }

    fn try_xdotool(&self, line: &str) -> Option<String> {
        let mut xdotool = Command::new("xdotool");
        xdotool.env("LC_ALL", "C.UTF-8").args(line.split_whitespace());
        self.show(&mut xdotool).read().ok()
    }
}

impl Desktop for X11 {
    fn start() -> Self {
        let desktop = Self(Display::private(SIZE).unwrap());
        // It starts in the middle, where it would take a menu's focus at some moment or other.
        desktop.xdotool("mousemove 0 0");
        desktop
    }

    fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command {
        self.0.show(command)
    }

    fn focus_window(&self) -> Option<String> {
        let id = self.try_xdotool("search --onlyvisible --name .")?.lines().next()?.to_owned();
        self.xdotool(&format!("windowfocus --sync {id}"));
        Some(id)
    }

    fn tap(&self, key: &str) {
        self.xdotool(&format!("key {key}"));
    }

    fn move_mouse(&self, right: i32, down: i32) {
        self.xdotool(&format!("mousemove_relative -- {right} {down}"));
    }
}

impl Window<X11> {
    pub fn open(home: &Home, line: &str) -> Self {
        Self::open_on(X11::start(), home, line)
    }

    /// As `xprop` prints it, in the format given.
    pub fn property(&self, name: &str, format: &str) -> String {
        let mut xprop = Command::new("xprop");
        xprop
            .env("LC_ALL", "C.UTF-8")
            .args(["-id", &self.id, "-notype", "-f", name, format, "$0+", name]);
        self.desktop().show(&mut xprop).read().unwrap().trim_start_matches(name).trim().to_owned()
    }

    /// With no window manager, nobody else does this.
    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.id));
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        // The server's test keyboard takes a layout only once it has been used.
        self.xdotool("key Shift_L");
        self.desktop().show(Command::new("setxkbmap").arg(layout)).run().unwrap();
    }

    pub fn lose_focus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name ^");
        self.xdotool(&format!("windowfocus {root}"));
    }

    #[track_caller]
    pub fn xdotool(&self, line: &str) -> String {
        self.desktop().xdotool(line)
    }

    /// Clicks where a widget was when it had the focus.
    #[track_caller]
    pub fn click(&mut self, widget: &Line, effect: &str) -> Line {
        let (x, y) = (widget.value("x"), widget.value("y"));
        self.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.id));
        self.expect(effect)
    }
}
