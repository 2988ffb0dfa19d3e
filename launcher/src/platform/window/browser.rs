//! The loop of a page's canvas, which the browser drives.

use std::time::Duration;

use anyhow::Result;
use fyrox::{
    application::ApplicationHandler,
    event::{DeviceEvent, DeviceId, WindowEvent},
    event_loop::{ActiveEventLoop, ControlFlow},
    platform::web::{EventLoopExtWebSys, WindowExtWebSys},
    window::{Window, WindowAttributes, WindowId},
};
use wasm_bindgen::prelude::wasm_bindgen;

use super::{app::App, pacing::Due, state::Surface};
use crate::{input::Input, shell::Shell};

/// Hears of each frame drawn, or of why none could be. It ends the loop by returning `false`.
pub type Listener = fn(Result<&mut Shell>) -> bool;

const HIDDEN_TIMER: Duration = Duration::from_millis(30);

/// Returns at once; the browser keeps the loop.
pub fn run(shell: Shell, listener: Listener) -> Result<()> {
    super::event_loop()?.spawn_app(Browser { app: App::new(), shell, listener, is_hidden: false });
    Ok(())
}

struct Browser {
    app: App,
    shell: Shell,
    listener: Listener,
    is_hidden: bool,
}

impl Browser {
    fn go_on(&mut self, events: &ActiveEventLoop, drawn: Result<()>) {
        if !(self.listener)(drawn.map(|()| &mut self.shell)) {
            events.exit();
        } else if let Some(window) = self.app.window() {
            window.request_redraw();
        }
    }

    /// A phone may end a hidden page without another word.
    fn hide(&mut self) {
        self.shell.save_progress();
        self.shell.push(Input::Focus(false));
    }
}

impl ApplicationHandler for Browser {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        match self.app.open(events, WindowAttributes::default()) {
            Ok(()) => self.app.window().into_iter().for_each(|window| window.request_redraw()),
            failed => self.go_on(events, failed),
        }
    }

    fn suspended(&mut self, _: &ActiveEventLoop) {
        self.hide();
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.hide();
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            // A group plays on, and the frames go on to keep up with it.
            WindowEvent::RedrawRequested if is_held() && !self.shell.is_shared() => {
                return self.app.window().into_iter().for_each(Window::request_redraw);
            }
            WindowEvent::RedrawRequested => {
                // The browser offers every frame, and a program at rest lets most go by.
                return match self.app.due(&self.shell) {
                    Due::Redraw => {
                        let drawn =
                            self.app.compose(&mut self.shell).and_then(|()| self.app.show());
                        self.go_on(events, drawn)
                    }
                    Due::Step => {
                        let stepped = self.app.step(&mut self.shell).map(drop);
                        self.go_on(events, stepped)
                    }
                    Due::Nothing { .. } => {
                        self.app.window().into_iter().for_each(Window::request_redraw)
                    }
                };
            }
            // The page's style sizes the canvas; its pixels must be told to follow.
            WindowEvent::Resized(size) => {
                if let Some(canvas) = self.app.window().and_then(WindowExtWebSys::canvas) {
                    canvas.set_width(size.width.max(1));
                    canvas.set_height(size.height.max(1));
                }
            }
            WindowEvent::Occluded(is_hidden) => {
                self.is_hidden = is_hidden;
                if is_hidden { self.hide() } else { self.shell.push(Input::Focus(true)) }
            }
            _ => {}
        }
        self.app.window_event(&mut self.shell, event);
    }

    /// A hidden page is offered no frames, but its timers still run, and a group counts on them.
    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if !(self.is_hidden && self.shell.is_shared()) {
            return events.set_control_flow(ControlFlow::Wait);
        }
        if !matches!(self.app.due(&self.shell), Due::Nothing { .. }) {
            let stepped = self.app.step(&mut self.shell).map(drop);
            self.go_on(events, stepped);
        }
        events.set_control_flow(ControlFlow::wait_duration(HIDDEN_TIMER));
    }

    fn device_event(&mut self, _: &ActiveEventLoop, _: DeviceId, event: DeviceEvent) {
        self.app.device_event(&mut self.shell, event);
    }
}

#[wasm_bindgen(js_namespace = cuarto)]
extern "C" {
    /// Whether the page has covered the game, to fetch what the last frame lacked.
    #[wasm_bindgen(js_name = isHeld)]
    fn is_held() -> bool;
}

// In `xtask/src/web/screen.js`. winit's own calls throw where a browser lacks the feature, and
// never learn that it was refused.
#[wasm_bindgen(js_namespace = cuarto)]
extern "C" {
    #[wasm_bindgen(js_name = setFullscreen)]
    fn set_fullscreen(is_on: bool);
    #[wasm_bindgen(js_name = isFullscreen)]
    fn is_fullscreen() -> bool;
    #[wasm_bindgen(js_name = holdPointer)]
    fn hold_pointer(wants: bool) -> bool;
    #[wasm_bindgen(js_name = refreshSeconds)]
    fn refresh_seconds() -> Option<f64>;
}

impl Surface for Window {
    fn set_fullscreen(&self, is_on: bool) {
        set_fullscreen(is_on);
    }

    fn is_fullscreen(&self) -> bool {
        is_fullscreen()
    }

    fn refresh(&self) -> Option<Duration> {
        refresh_seconds().map(Duration::from_secs_f64)
    }

    fn hold_cursor(&self, wants: bool, _: bool) -> bool {
        hold_pointer(wants)
    }
}
