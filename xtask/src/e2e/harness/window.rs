//! The program in a real window, driven by real events and followed through its log.

use std::{fs, path::PathBuf, process::Command, thread};

use super::{Ended, Home, Running, eventually};
use crate::{
    display::{self, Display},
    process::Run,
};

const SIZE: [u32; 2] = [480, 270];

pub struct Window {
    // Dropped before its display.
    program: Running,
    display: Display,
    id: String,
    log: PathBuf,
    /// How many lines of the log are behind us.
    seen: usize,
}

impl Window {
    /// Returns once the window has the keyboard.
    pub fn open(home: &Home, line: &str) -> Self {
        let display = Display::private(SIZE).unwrap();
        // It starts in the middle, where it would take a menu's focus at some moment or other.
        display.show(Command::new("xdotool").args(["mousemove", "0", "0"])).run().unwrap();
        let log = home.data("logs/cuarto.log");
        let seen = fs::read_to_string(&log).unwrap_or_default().lines().count();
        let mut command = home.command(line);
        command.args(["--quality", "low", "--size", &format!("{}x{}", SIZE[0], SIZE[1])]);
        let program = Running::start(display.show(&mut command));
        let mut window = Self { program, display, id: String::new(), log, seen };
        window.id = window.until("a window", |window| {
            let found = window.try_xdotool("search --onlyvisible --name .")?;
            found.lines().next().map(str::to_owned)
        });
        window.focus();
        window
    }

    /// With no window manager, nobody else does this.
    pub fn focus(&self) {
        self.xdotool(&format!("windowfocus --sync {}", self.id));
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        // The server's test keyboard takes a layout only once it has been used.
        self.xdotool("key Shift_L");
        self.display.show(Command::new("setxkbmap").arg(layout)).run().unwrap();
    }

    pub fn lose_focus(&self) {
        let root = self.xdotool("search --maxdepth 0 --name ^");
        self.xdotool(&format!("windowfocus {root}"));
    }

    #[track_caller]
    pub fn xdotool(&self, line: &str) -> String {
        self.try_xdotool(line).unwrap_or_else(|| panic!("xdotool {line} failed"))
    }

    fn try_xdotool(&self, line: &str) -> Option<String> {
        let mut xdotool = Command::new("xdotool");
        xdotool.env("LC_ALL", "C.UTF-8").args(line.split_whitespace());
        self.display.show(&mut xdotool).read().ok()
    }

    /// Taps a key, then waits for its effect in the log.
    #[track_caller]
    pub fn press(&mut self, key: &str, effect: &str) -> Line {
        self.xdotool(&format!("key {key}"));
        self.expect(effect)
    }

    /// Waits for the next log line with all these words. `name=` stands for any value.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> Line {
        let (index, line) = self.until(words, |window| {
            window.lines().into_iter().enumerate().skip(window.seen).find(|(_, it)| it.has(words))
        });
        self.seen = index + 1;
        line
    }

    /// Presses an arrow until a widget has the focus. The menu's first focus must be behind us.
    #[track_caller]
    pub fn move_focus(&mut self, arrow: &str, to: &str) -> Line {
        let mut steps = (0..30).map(|_| {
            // It would be taken for this press's effect, and the keys would run a step ahead.
            let stray = self.lines().into_iter().skip(self.seen).find(|it| it.has("focus="));
            assert!(stray.is_none(), "the focus moved with no key: {stray:?}");
            self.press(arrow, "focus=")
        });
        steps.find(|line| line.value("focus") == to).unwrap_or_else(|| panic!("no way to {to}"))
    }

    /// Presses Enter through a game's title, and any menus after it.
    #[track_caller]
    pub fn start_playing(&mut self) {
        if self.expect("input=").has("input=menu") {
            self.until("play to start", |window| {
                let has_started =
                    window.lines()[window.seen..].iter().any(|it| it.has("input=play"));
                has_started.then_some(()).or_else(|| {
                    window.xdotool("key --delay 300 Return");
                    None
                })
            });
            self.expect("input=play");
        }
    }

    /// Clicks where a widget was when it had the focus.
    #[track_caller]
    pub fn click(&mut self, widget: &Line, effect: &str) -> Line {
        let (x, y) = (widget.value("x"), widget.value("y"));
        self.xdotool(&format!("mousemove --window {} {x} {y} click 1", self.id));
        self.expect(effect)
    }

    /// The warnings and errors in the log, but for those about Xvfb and missing devices.
    pub fn complaints(&self) -> Vec<Line> {
        let is_expected =
            |it: &Line| ["winit::", "audio output", "no gamepads"].iter().any(|w| it.0.contains(w));
        let complaints = self.lines().into_iter().filter(|it| it.has("WARN") || it.has("ERROR"));
        complaints.filter(|line| !is_expected(line)).collect()
    }

    pub fn lines(&self) -> Vec<Line> {
        let log = fs::read_to_string(&self.log).unwrap_or_default();
        let whole = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
        whole.map(|line| Line(line.to_owned())).collect()
    }

    #[track_caller]
    pub fn until<T>(&mut self, what: &str, ask: impl Fn(&Self) -> Option<T>) -> T {
        let answer = eventually(|| {
            let has_ended = self.program.has_ended();
            ask(self).map(Some).or(has_ended.then_some(None))
        });
        match answer {
            Some(Some(answer)) => answer,
            Some(None) => panic!("waiting for {what}: {:?}", self.program.end()),
            None => panic!("waited in vain for {what}"),
        }
    }

    /// Ctrl+Q, and again if it asks about a run under way. A normal run succeeds and prints nothing.
    #[track_caller]
    pub fn quit(mut self) {
        let before = self.lines().len();
        self.xdotool("key ctrl+q");
        let is_asked = eventually(|| {
            let is_asked = self.lines().iter().skip(before).any(|line| line.has("guard=open"));
            (is_asked || self.program.has_ended()).then_some(is_asked)
        });
        if is_asked == Some(true) {
            self.xdotool("key ctrl+q");
        }
        assert_eq!(self.program.end().ok(), "");
    }

    /// As when the terminal that started it is closed.
    pub fn hang_up(mut self) -> Ended {
        let hang_up = format!("kill -HUP {}", self.program.child.id());
        assert!(
            std::process::Command::new("sh").args(["-c", &hang_up]).status().unwrap().success()
        );
        self.program.end()
    }

    pub fn terminate(mut self) -> Ended {
        assert!(display::terminate(&self.program.child));
        self.program.end()
    }

    pub fn end(mut self) -> Ended {
        self.program.end()
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        if thread::panicking() {
            eprintln!("the log:\n{}", fs::read_to_string(&self.log).unwrap_or_default());
        }
    }
}

#[derive(Debug)]
pub struct Line(String);

impl Line {
    pub fn has(&self, words: &str) -> bool {
        words.split(' ').all(|wanted| {
            let is_wanted =
                |it: &str| it == wanted || wanted.ends_with('=') && it.starts_with(wanted);
            self.0.split_whitespace().any(is_wanted)
        })
    }

    pub fn value(&self, name: &str) -> &str {
        let mut words = self.0.split_whitespace();
        words.find_map(|word| word.strip_prefix(name)?.strip_prefix('=')).unwrap_or_default()
    }
}
