//! The window, and everything that needs one.

mod app;
mod backend;
#[cfg(target_family = "wasm")]
mod browser;
mod clipboard;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod devices;
#[cfg(not(target_family = "wasm"))]
pub mod ending;
mod gamepads;
#[cfg(not(target_family = "wasm"))]
mod identity;
#[cfg(not(target_family = "wasm"))]
mod layout;
#[cfg(not(target_family = "wasm"))]
mod motion;
mod pacing;
mod size;
mod state;

use anyhow::{Result, anyhow};
use fyrox::{
    application::ApplicationHandler,
    dpi::PhysicalSize,
    event::WindowEvent,
    event_loop::{ActiveEventLoop, ControlFlow, EventLoop},
    window::{WindowAttributes, WindowId},
};

#[cfg(target_family = "wasm")]
pub use self::browser::run;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::run;
#[cfg(test)]
pub use self::state::{Surface, WindowState};
pub use self::{
    backend::{Backend, NoGraphics},
    size::Size,
};

const TITLE: &str = "Cuarto de juegos";

/// Opens a window, does one job in it without listening to it, and closes it.
pub fn with_backend<T>(
    size: Option<Size>,
    job: impl FnOnce(&mut Backend) -> Result<T>,
) -> Result<T> {
    let Size(width, height) = size.unwrap_or(Size(64, 64));
    let window = WindowAttributes::default()
        .with_title(TITLE)
        .with_inner_size(PhysicalSize::new(width, height))
        .with_visible(size.is_some());
    let mut result = Err(anyhow!("the window closed before it opened"));
    let once = |events: &ActiveEventLoop| {
        result = Backend::open(events, window, false).and_then(|mut backend| job(&mut backend));
    };
    event_loop()?.run_app(&mut Once(Some(once)))?;
    result
}

fn event_loop() -> Result<EventLoop<()>> {
    #[cfg(windows)]
    super::win32::wake_loop_after_panics();
    EventLoop::new().map_err(|cause| {
        tracing::error!(%cause, "no display");
        anyhow!("there is no display to open a window on; `sim` and `replay` need none")
    })
}

/// On Windows, winit first waits for as long as it was last told to, which at the start is for ever.
fn exit(events: &ActiveEventLoop) {
    events.set_control_flow(ControlFlow::Poll);
    events.exit();
}

struct Once<F>(Option<F>);

impl<F: FnOnce(&ActiveEventLoop)> ApplicationHandler for Once<F> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if let Some(job) = self.0.take() {
            job(events);
        }
        exit(events);
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, _: WindowEvent) {}
}
