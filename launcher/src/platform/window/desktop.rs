//! The loop of a desktop's window.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::Result;
use fyrox::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize},
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    window::{CursorGrabMode, Fullscreen, Window, WindowAttributes, WindowId},
};
use signal_hook::consts as signals;

use super::{Size, TITLE, app::App, layout, pacing::Due, state::Surface};
use crate::{input, shell::Shell};

/// Closing the terminal that started the program sends the last of these.
const ENDING_SIGNALS: &[i32] = &[
    signals::SIGINT,
    signals::SIGTERM,
    #[cfg(unix)]
    signals::SIGHUP,
];

/// The least side, in points, that a window is opened with.
const SMALLEST: u32 = 200;

/// Returns when the player quits or the process is told to end.
pub fn run(shell: &mut Shell, size: Option<Size>) -> Result<()> {
    let events = super::event_loop()?;
    let is_told_to_end = Arc::new(AtomicBool::new(false));
    for &signal in ENDING_SIGNALS {
        // A second signal ends it at once, should saving hang.
        signal_hook::flag::register_conditional_shutdown(signal, 1, is_told_to_end.clone())?;
        signal_hook::flag::register(signal, is_told_to_end.clone())?;
    }
    let mut desktop = Desktop { app: App::new(shell), size, is_told_to_end, result: Ok(()) };
    events.run_app(&mut desktop)?;
    desktop.result
}

struct Desktop<'a> {
    app: App<'a>,
    size: Option<Size>,
    is_told_to_end: Arc<AtomicBool>,
    result: Result<()>,
}

impl Desktop<'_> {
    /// The size that was asked for, or else the last one, as far as a display has room for it.
    fn first_window(&self, events: &ActiveEventLoop) -> WindowAttributes {
        let window = WindowAttributes::default().with_title(TITLE);
        if let Some(Size(width, height)) = self.size {
            return window.with_inner_size(PhysicalSize::new(width, height));
        }
        let settings = &self.app.shell.preferences.settings;
        let rooms = events.available_monitors().map(|it| it.size().to_logical(it.scale_factor()));
        let room = rooms.max_by_key(|room: &LogicalSize<u32>| room.width);
        let last = settings.window.zip(room).map(|((width, height), room)| {
            Size(width.min(room.width).max(SMALLEST), height.min(room.height).max(SMALLEST))
        });
        let Size(width, height) = last.unwrap_or_default();
        window.with_inner_size(LogicalSize::new(width, height)).with_maximized(settings.maximised)
    }

    fn remember_window(&mut self) {
        let is_own_size = |window: &&Window| self.size.is_none() && !window.is_fullscreen();
        let Some(window) = self.app.window().filter(is_own_size) else { return };
        let size = window.inner_size().to_logical::<u32>(window.scale_factor());
        let is_maximised = window.is_maximized();
        self.app.shell.preferences.note(|settings| {
            settings.maximised = is_maximised;
            if !is_maximised && size.width.min(size.height) >= SMALLEST {
                settings.window = Some(size.into());
            }
        });
    }

    fn learn_layout(&mut self) {
        for (key, typed) in layout::legends() {
            let (preferences, typed) = (&mut self.app.shell.preferences, typed.to_string());
            preferences
                .note(|settings| input::learn_key_name(&mut settings.key_names, key, &typed));
        }
    }
}

impl ApplicationHandler for Desktop<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.learn_layout();
        self.result = self.app.open(events, self.first_window(events));
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        // The layout may have been changed in another window.
        if event == WindowEvent::Focused(true) {
            self.learn_layout();
        }
        match event {
            WindowEvent::RedrawRequested if self.result.is_ok() => self.result = self.app.draw(),
            event => self.app.window_event(event),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.app.device_event(event);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let app = &mut self.app;
        if self.result.is_err()
            || app.shell.has_quit()
            || self.is_told_to_end.load(Ordering::Relaxed)
        {
            return events.exit();
        }
        let flow = match app.due() {
            Due::Redraw => {
                app.window().into_iter().for_each(Window::request_redraw);
                ControlFlow::Poll
            }
            Due::Step => {
                self.result = app.step().map(drop);
                ControlFlow::Poll
            }
            Due::Nothing { until } => ControlFlow::WaitUntil(until),
        };
        events.set_control_flow(flow);
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.remember_window();
        self.app.shell.remember_cabinet();
        // Nobody is left to tell of a failure.
        self.app.shell.preferences.keep();
        // The window must go before its event loop does.
        self.app.close();
    }
}

impl Surface for Window {
    fn set_fullscreen(&self, is_on: bool) {
        Window::set_fullscreen(self, is_on.then_some(Fullscreen::Borderless(None)));
    }

    fn is_fullscreen(&self) -> bool {
        self.fullscreen().is_some()
    }

    fn refresh(&self) -> Option<Duration> {
        let millihertz = self.current_monitor()?.refresh_rate_millihertz()?;
        Duration::from_secs(1000).checked_div(millihertz)
    }

    /// X11 cannot lock it, and macOS cannot confine it. A grab that fails is tried on the next frame.
    fn hold_cursor(&self, wants: bool, was_held: bool) -> bool {
        if wants == was_held {
            return was_held;
        }
        let sets = |mode| self.set_cursor_grab(mode).is_ok();
        let holds = wants && (sets(CursorGrabMode::Locked) || sets(CursorGrabMode::Confined));
        if !holds {
            sets(CursorGrabMode::None);
        }
        self.set_cursor_visible(!holds);
        holds
    }
}
