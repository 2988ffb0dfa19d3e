//! The loop of a desktop's window.

use std::{
    cell::RefCell,
    rc::Rc,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use anyhow::{Context, Result, anyhow};
use fyrox::{
    application::ApplicationHandler,
    dpi::{LogicalSize, PhysicalSize},
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::{CursorGrabMode, Fullscreen, Window, WindowAttributes, WindowId},
};

use super::{
    Size, app::App, ending, identity, layout, motion::Echoes, pacing::Due, state::Surface,
};
use crate::{input, shell::Shell};

/// The least side, in points, that a window is opened with.
const SMALLEST: u32 = 200;

/// Returns the shell, wound up, when the player quits or the process is told to end.
pub fn run(shell: Shell, size: Option<Size>) -> Result<Shell> {
    let shell = Rc::new(RefCell::new(shell));
    let events = super::event_loop()?;
    let is_x11 = is_x11(&events);
    let is_told_to_end = ending::watch(&shell, is_x11)?;
    let mut desktop = Desktop {
        #[cfg(windows)]
        hooks: crate::platform::win32::Hooks::install(&is_told_to_end)?,
        app: App::new(),
        shell: &shell,
        size,
        is_told_to_end,
        echoes: is_x11.then(Echoes::default),
        result: Ok(()),
    };
    let ran = events.run_app(&mut desktop).map_err(|cause| {
        tracing::error!(%cause, "the window's loop broke");
        anyhow!(ending::NO_DISPLAY)
    });
    desktop.result.and(ran)?;
    Rc::into_inner(shell).map(RefCell::into_inner).context("the shell is still in use")
}

#[cfg(target_os = "linux")]
fn is_x11(events: &EventLoop<()>) -> bool {
    fyrox::platform::x11::EventLoopExtX11::is_x11(events)
}

#[cfg(not(target_os = "linux"))]
fn is_x11(_: &EventLoop<()>) -> bool {
    false
}

struct Desktop<'a> {
    #[cfg(windows)]
    hooks: crate::platform::win32::Hooks,
    app: App,
    /// Borrowed only briefly, so that [`ending::wind_up`] finds it free.
    shell: &'a RefCell<Shell>,
    size: Option<Size>,
    is_told_to_end: Arc<AtomicBool>,
    echoes: Option<Echoes>,
    result: Result<()>,
}

impl Desktop<'_> {
    /// The size that was asked for, or else the last one, as far as a display has room for it.
    fn first_window(&self, events: &ActiveEventLoop) -> WindowAttributes {
        let shell = self.shell.borrow();
        let window = identity::window(&shell.bundles);
        if let Some(Size(width, height)) = self.size {
            return window.with_inner_size(PhysicalSize::new(width, height));
        }
        let settings = &shell.preferences.settings;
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
        self.shell.borrow_mut().preferences.note(|settings| {
            settings.maximised = is_maximised;
            if !is_maximised && size.width.min(size.height) >= SMALLEST {
                settings.window = Some(size.into());
            }
        });
    }

    fn learn_layout(&mut self) {
        for (key, typed) in layout::legends() {
            let (preferences, typed) =
                (&mut self.shell.borrow_mut().preferences, typed.to_string());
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
        // A log-off begins in another window, and may end with no display left to ask.
        if event == WindowEvent::Focused(false) {
            self.remember_window();
        }
        match event {
            WindowEvent::RedrawRequested if self.result.is_ok() => {
                let composed = self.app.compose(&mut self.shell.borrow_mut());
                self.result = composed.and_then(|()| self.app.show());
            }
            event => self.app.window_event(&mut self.shell.borrow_mut(), event),
        }
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        let is_grabbed = self.app.holds_cursor();
        if !self.echoes.as_mut().is_some_and(|echoes| echoes.is_echo(&event, is_grabbed)) {
            self.app.device_event(&mut self.shell.borrow_mut(), event);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let app = &mut self.app;
        if self.result.is_err()
            || self.shell.borrow().has_quit()
            || self.is_told_to_end.load(Ordering::Relaxed)
        {
            return super::exit(events);
        }
        #[cfg(windows)]
        if let Some(window) = app.window() {
            self.hooks.follow(window, self.shell.borrow_mut().playing().is_some());
        }
        let due = app.due(&self.shell.borrow());
        let flow = match due {
            Due::Redraw => {
                app.window().into_iter().for_each(Window::request_redraw);
                ControlFlow::Poll
            }
            Due::Step => {
                self.result = app.step(&mut self.shell.borrow_mut()).map(drop);
                ControlFlow::Poll
            }
            Due::Nothing { until } => ControlFlow::WaitUntil(until),
        };
        events.set_control_flow(flow);
    }

    /// After Cmd+Q the process ends as soon as this returns.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if self.app.window().is_some() {
            self.remember_window();
            if let Err(cause) = ending::wind_up() {
                self.result = Err(cause);
            }
        }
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
