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
    devices::{self, Gamepads, Pointing},
    state::WindowState,
};
use crate::{
    input::{self, Input},
    render::quality::{AutoQuality, Detail},
    shell::Shell,
};

pub struct App<'a> {
    pub shell: &'a mut Shell,
    open: Option<(Backend, Told)>,
    gamepads: Gamepads,
    pointing: Pointing,
    modifiers: ModifiersState,
    auto_quality: AutoQuality,
    pub last_frame: Instant,
    pub is_hidden: bool,
}

/// What the window has been told so far.
#[derive(Default)]
struct Told {
    vsync: bool,
    points: bool,
    state: WindowState,
}

impl<'a> App<'a> {
    pub fn new(shell: &'a mut Shell) -> Self {
        Self {
            shell,
            open: None,
            gamepads: Gamepads::open(),
            pointing: Pointing::default(),
            modifiers: ModifiersState::empty(),
            auto_quality: AutoQuality::default(),
            last_frame: Instant::now(),
            is_hidden: false,
        }
    }

    /// Does nothing if the window is open already.
    pub fn open(&mut self, events: &ActiveEventLoop, window: WindowAttributes) -> Result<()> {
        if self.open.is_none() {
            let vsync = self.shell.preferences.settings.vsync;
            let told = Told { vsync, ..Told::default() };
            self.open = Some((Backend::open(events, window, vsync)?, told));
            self.last_frame = Instant::now();
        }
        Ok(())
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    #[cfg(target_family = "wasm")]
    pub fn window(&self) -> Option<&fyrox::window::Window> {
        self.open.as_ref().map(|(backend, _)| backend.window())
    }

    pub fn window_event(&mut self, event: WindowEvent) {
        match &event {
            WindowEvent::CloseRequested => self.shell.ask_to_quit(),
            WindowEvent::Resized(_) | WindowEvent::ScaleFactorChanged { .. } => {
                if let Some((backend, _)) = &mut self.open {
                    backend.measure_window();
                }
            }
            WindowEvent::Occluded(is_hidden) => self.is_hidden = *is_hidden,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Synthetic presses are keys that were already down when the focus came.
            WindowEvent::KeyboardInput { event, is_synthetic, .. } => {
                if !(*is_synthetic && event.state.is_pressed()) {
                    self.key(event);
                }
            }
            _ => self.pointing.inputs(&event).into_iter().for_each(|input| self.shell.push(input)),
        }
    }

    pub fn device_event(&mut self, event: DeviceEvent) {
        if let DeviceEvent::MouseMotion { delta: (x, y) } = event {
            self.shell.push(Input::Motion([x as f32, y as f32]));
        }
    }

    fn key(&mut self, event: &KeyEvent) {
        let typed = event.logical_key.to_text().unwrap_or_default();
        let settings = &mut self.shell.preferences.settings;
        if event.state.is_pressed() && !event.repeat {
            let is_alt_enter = self.modifiers.alt_key() && event.physical_key == KeyCode::Enter;
            if is_alt_enter || event.physical_key == KeyCode::F11 {
                settings.fullscreen = !settings.fullscreen;
                return;
            }
            // In play, Ctrl and Q may both be a game's.
            if self.modifiers.control_key() && typed == "q" && !self.shell.binds_control_key() {
                return self.shell.ask_to_quit();
            }
            if let Some(key) = devices::key(event).filter(|_| self.modifiers.is_empty()) {
                let preferences = &mut self.shell.preferences;
                preferences
                    .note(|settings| input::learn_key_name(&mut settings.key_names, key, typed));
            }
        }
        devices::key_inputs(event).into_iter().for_each(|input| self.shell.push(input));
    }

    pub fn frame(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let Some((backend, told)) = &mut self.open else { return Ok(()) };
        let now = Instant::now();
        let dt = now - std::mem::replace(&mut self.last_frame, now);
        while let Some(input) = self.gamepads.next_input() {
            // A gamepad is heard by every program, focused or not.
            if !(self.shell.router.has_lost_focus()
                && matches!(input, Input::Press(_) | Input::Start))
            {
                self.shell.push(input);
            }
        }

        let chosen = self.shell.preferences.quality();
        let picture = backend.update(
            self.shell,
            dt,
            chosen.map_or(self.auto_quality.detail(), Detail::full),
        )?;
        backend.play(&picture, self.shell, dt);
        backend.render()?;
        if chosen.is_some() || !picture.uses_scene || self.is_hidden {
            self.auto_quality.start_over();
        } else if picture.is_new_place {
            self.auto_quality.try_finer(backend.display().pixels);
        } else if picture.is_paused || picture.audio.is_choosing {
            self.auto_quality.rest();
        } else {
            self.auto_quality.observe(now.elapsed(), backend.display().pixels);
        }

        let vsync = self.shell.preferences.settings.vsync;
        if vsync != told.vsync {
            backend.reopen(events, vsync)?;
            *told = Told { vsync, ..Told::default() };
        }
        let points =
            picture.interface.platform_output.cursor_icon == egui::CursorIcon::PointingHand;
        if points != std::mem::replace(&mut told.points, points) {
            backend.window().set_cursor(if points {
                CursorIcon::Pointer
            } else {
                CursorIcon::Default
            });
        }
        told.state.follow(backend.window(), self.shell, picture.captures_cursor);
        Ok(())
    }
}
