//! A window that a person plays in. `desktop` and `browser` each give it a loop.

use anyhow::Result;
use fyrox::{
    event::{DeviceEvent, KeyEvent, WindowEvent},
    event_loop::ActiveEventLoop,
    keyboard::{KeyCode, ModifiersState},
    window::{CursorIcon, WindowAttributes},
};
use web_time::Instant;

use super::{
    Backend,
    clipboard::Clipboard,
    devices::{self, Pointing},
    gamepads::Gamepads,
    pacing::{Activity, Due, Pacing},
    state::{Surface, WindowState},
};
use crate::{
    input::{self, Input},
    render::{AutoQuality, Detail},
    shell::{FrameOutput, Shell},
};

pub struct App {
    open: Option<Open>,
    gamepads: Gamepads,
    pointing: Pointing,
    modifiers: ModifiersState,
    auto_quality: AutoQuality,
    pacing: Pacing,
    is_covered: bool,
    /// Windows tells of minimising only by a size of 0.
    has_no_size: bool,
}

struct Open {
    // Dropped before the window whose connection it may share.
    clipboard: Clipboard,
    backend: Backend,
    told: Told,
}

/// What the window has been told so far.
#[derive(Default)]
struct Told {
    points: bool,
    takes_text: bool,
    state: WindowState,
}

impl App {
    pub fn new() -> Self {
        Self {
            open: None,
            gamepads: Gamepads::open(),
            pointing: Pointing::default(),
            modifiers: ModifiersState::empty(),
            auto_quality: AutoQuality::default(),
            pacing: Pacing::new(Instant::now()),
            is_covered: false,
            has_no_size: false,
        }
    }

    /// Does nothing if the window is open already.
    pub fn open(&mut self, events: &ActiveEventLoop, window: WindowAttributes) -> Result<()> {
        if self.open.is_none() {
            let backend = Backend::open(events, window, true)?;
            self.auto_quality.set_refresh(backend.window().refresh());
            let clipboard = Clipboard::of(backend.window());
            self.open = Some(Open { clipboard, backend, told: Told::default() });
            self.pacing = Pacing::new(Instant::now());
        }
        Ok(())
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn window(&self) -> Option<&fyrox::window::Window> {
        self.open.as_ref().map(|open| open.backend.window())
    }

    pub fn holds_cursor(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.told.state.holds_cursor())
    }

    pub fn window_event(&mut self, shell: &mut Shell, event: WindowEvent) {
        self.pacing.wake(Instant::now());
        match &event {
            WindowEvent::CloseRequested => shell.ask_to_quit(),
            WindowEvent::Resized(_)
            | WindowEvent::Moved(_)
            | WindowEvent::ScaleFactorChanged { .. } => {
                if let Some(Open { backend, .. }) = &mut self.open {
                    self.has_no_size = backend.measure_window().is_none();
                    // It may be on another display now.
                    self.auto_quality.set_refresh(backend.window().refresh());
                }
            }
            WindowEvent::DroppedFile(file) => shell.offer_import(file.clone()),
            WindowEvent::Occluded(is_covered) => self.is_covered = *is_covered,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were already down when the focus came.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !(*is_synthetic && event.state.is_pressed()) {
                    self.key(shell, event);
                }
            }
            _ => self.pointing.inputs(&event).into_iter().for_each(|input| shell.push(input)),
        }
    }

    pub fn device_event(&mut self, shell: &mut Shell, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event {
            shell.push(Input::Motion([x as f32, y as f32]));
        }
    }

    fn key(&mut self, shell: &mut Shell, event: &KeyEvent) {
        let typed = event.logical_key.to_text().unwrap_or_default();
        let settings = &mut shell.preferences.settings;
        if event.state.is_pressed() && !event.repeat {
            let is_alt_enter = self.modifiers.alt_key() && event.physical_key == KeyCode::Enter;
            if is_alt_enter || event.physical_key == KeyCode::F11 {
                settings.fullscreen = !settings.fullscreen;
                return;
            }
            // In play, Ctrl and Q may both be a game's.
            if self.modifiers.control_key() && typed == "q" && !shell.binds_control_key() {
                return shell.ask_to_quit();
            }
            if shell.is_typing() && self.is_paste(event) {
                let Some(Open { clipboard, .. }) = &mut self.open else { return };
                clipboard.ask_to_paste();
                // Now, if it has come, so that it goes before the keys that follow.
                return pass_on_paste(clipboard, shell);
            }
            if let Some(key) = devices::key(event).filter(|_| self.modifiers.is_empty()) {
                let preferences = &mut shell.preferences;
                preferences
                    .note(|settings| input::learn_key_name(&mut settings.key_names, key, typed));
            }
        }
        let is_shortcut = self.is_commanding();
        let inputs = devices::key_inputs(event).into_iter();
        for input in inputs.filter(|input| !(is_shortcut && matches!(input, Input::Text(_)))) {
            shell.push(input);
        }
    }

    /// Ctrl with Alt is AltGr, which types.
    fn is_commanding(&self) -> bool {
        (self.modifiers.control_key() || self.modifiers.super_key()) && !self.modifiers.alt_key()
    }

    /// On a layout with no V, the key in its place.
    fn is_paste(&self, event: &KeyEvent) -> bool {
        let typed = event.logical_key.to_text().unwrap_or_default();
        let is_v = typed.eq_ignore_ascii_case("v")
            || (!typed.is_ascii() && event.physical_key == KeyCode::KeyV);
        (is_v && self.is_commanding())
            || (event.physical_key == KeyCode::Insert && self.modifiers.shift_key())
    }

    pub fn due(&mut self, shell: &Shell) -> Due {
        let activity = match shell.is_waiting() {
            _ if self.is_covered || self.has_no_size => Activity::Hidden,
            true => Activity::Waiting,
            false => Activity::Playing,
        };
        self.pacing.due(Instant::now(), activity, shell.is_shared())
    }

    /// A frame that is not drawn.
    pub fn step(&mut self, shell: &mut Shell) -> Result<Option<FrameOutput>> {
        let Some(Open { clipboard, backend, told }) = &mut self.open else { return Ok(None) };
        let now = Instant::now();
        let dt = self.pacing.step(now);
        while let Some((pad, input)) = self.gamepads.next_input() {
            // A gamepad is heard by every program, focused or not.
            let is_focused = !shell.router.has_lost_focus();
            if is_focused {
                self.pacing.wake(now);
                #[cfg(windows)]
                crate::platform::win32::keep_display_on();
            }
            if is_focused || !matches!(input, Input::Press(_) | Input::Start) {
                shell.push_from(pad, input);
            }
        }

        pass_on_paste(clipboard, shell);

        shell.preferences.pad_family = self.gamepads.family();
        let chosen = shell.preferences.quality();
        let detail = chosen.map_or(self.auto_quality.detail(), Detail::full);
        let frame = backend.update(shell, dt, detail)?;
        backend.play(&frame, shell, dt);
        for &(pad, strength) in &frame.rumble {
            self.gamepads.rumble(pad, strength);
        }
        clipboard.obey(&frame.interface);
        // An input method would swallow the keys of play.
        let takes_text = shell.is_typing();
        if takes_text != std::mem::replace(&mut told.takes_text, takes_text) {
            backend.window().set_ime_allowed(takes_text);
        }
        if frame.is_new_place && frame.uses_scene && chosen.is_none() {
            self.auto_quality.try_finer(backend.display());
        }

        let points = frame.interface.platform_output.cursor_icon == egui::CursorIcon::PointingHand;
        if points != std::mem::replace(&mut told.points, points) {
            backend.window().set_cursor(if points {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        told.state.follow(backend.window(), shell, frame.captures_cursor);
        Ok(Some(frame))
    }

    /// A frame that [`Self::show`] is to draw.
    pub fn compose(&mut self, shell: &mut Shell) -> Result<()> {
        let interval = self.pacing.draw(Instant::now());
        let Some((frame, Open { backend, .. })) = self.step(shell)?.zip(self.open.as_mut()) else {
            return Ok(());
        };
        let is_judged =
            frame.uses_scene && !frame.is_new_place && shell.preferences.quality().is_none();
        match interval.filter(|_| is_judged) {
            None => self.auto_quality.start_over(),
            Some(_) if frame.is_paused || frame.output.is_choosing => self.auto_quality.rest(),
            Some(interval) => self.auto_quality.observe(interval, backend.display()),
        }
        Ok(())
    }

    /// It leaves the shell free, as the system may end the program while this waits for the display.
    pub fn show(&mut self) -> Result<()> {
        self.open.as_mut().map_or(Ok(()), |open| open.backend.render())
    }
}

fn pass_on_paste(clipboard: &mut Clipboard, shell: &mut Shell) {
    if let Some(text) = clipboard.take_pasted() {
        shell.push(Input::Text(text.trim().lines().next().unwrap_or_default().to_owned()));
    }
}
