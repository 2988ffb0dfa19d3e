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

use super::{Size, TITLE, app::App, pacing::Due, state::Surface};
use crate::shell::Shell;

/// Closing the terminal that started the program sends the last of these.
const ENDING_SIGNALS: &[i32] = &[
    signals::SIGINT,
    signals::SIGTERM,
    #[cfg(unix)]
    signals::SIGHUP,
];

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

impl ApplicationHandler for Desktop<'_> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        let window = WindowAttributes::default().with_title(TITLE);
        let window = match (self.size, Size::default()) {
            (Some(Size(width, height)), _) => {
                window.with_inner_size(PhysicalSize::new(width, height))
            }
            (None, Size(width, height)) => window.with_inner_size(LogicalSize::new(width, height)),
        };
        self.result = self.app.open(events, window);
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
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
