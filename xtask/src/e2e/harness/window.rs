//! The program in a real window, driven by real events and followed through its log.

use std::{fs, path::PathBuf, process::Command, thread, time::Duration};

use super::{Ended, Home, Running, X11, eventually};
use crate::process::Run;

pub const SIZE: [u32; 2] = [480, 270];

/// A display server of one test's own, with a keyboard and a mouse. It ends when this is dropped.
pub trait Desktop {
    fn start() -> Self;
    /// Makes the command open its windows here.
    fn show<'a>(&self, command: &'a mut Command) -> &'a mut Command;
    /// The id of the one window, once it is shown. It then has the keyboard.
    fn focus_window(&self) -> Option<String>;
    /// As `xdotool` names a key, such as `Return` or `ctrl+q`.
    fn tap(&self, key: &str);
    fn move_mouse(&self, right: i32, down: i32);
}

pub struct Window<D = X11> {
    // Dropped before its desktop.
    program: Running,
    desktop: Option<D>,
    pub(super) id: String,
    log: PathBuf,
    /// How many lines of the log are behind us.
    seen: usize,
}

impl<D: Desktop> Window<D> {
    /// Returns once the window has the keyboard.
    pub fn open_on(desktop: D, home: &Home, line: &str) -> Self {
        let log = home.data("logs/cuarto.log");
        let seen = fs::read_to_string(&log).unwrap_or_default().lines().count();
        let mut command = home.command(line);
        command.args(["--quality", "low", "--size", &format!("{}x{}", SIZE[0], SIZE[1])]);
        let program = Running::start(desktop.show(&mut command));
        let mut window = Self { program, desktop: Some(desktop), id: String::new(), log, seen };
        window.id = window.until("a window", |window| window.desktop().focus_window());
        window
    }

    pub fn desktop(&self) -> &D {
        self.desktop.as_ref().expect("the desktop is running")
    }

    /// Taps a key, then waits for its effect in the log.
    #[track_caller]
    pub fn press(&mut self, key: &str, effect: &str) -> Line {
        self.desktop().tap(key);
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
                    window.desktop().tap("Return");
                    thread::sleep(Duration::from_millis(300));
                    None
                })
            });
            self.expect("input=play");
        }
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
        self.desktop().tap("ctrl+q");
        let is_asked = eventually(|| {
            let is_asked = self.lines().iter().skip(before).any(|line| line.has("guard=open"));
            (is_asked || self.program.has_ended()).then_some(is_asked)
        });
        if is_asked == Some(true) {
            self.desktop().tap("ctrl+q");
        }
        assert_eq!(self.program.end().ok(), "");
    }

    /// As when the terminal that started it is closed.
    pub fn hang_up(self) -> Ended {
        self.signal(&["HUP"])
    }

    pub fn terminate(self) -> Ended {
        self.signal(&["TERM"])
    }

    pub fn signal(self, names: &[&str]) -> Ended {
        let kill = |name| format!("kill -{name} {};", self.program.child.id());
        Command::new("sh")
            .arg("-ec")
            .arg(names.iter().map(kill).collect::<String>())
            .run()
            .unwrap();
        self.end()
    }

    /// The display server ends under the program, which must say so.
    #[track_caller]
    pub fn lose_desktop(mut self) {
        self.desktop = None;
        let ended = self.program.end();
        let last_words = ended.err.lines().last();
        assert_eq!(
            (ended.code, last_words),
            (Some(1), Some("cuarto: the display has closed")),
            "{ended:?}"
        );
    }

    pub fn end(mut self) -> Ended {
        self.program.end()
    }
}

impl<D> Drop for Window<D> {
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
