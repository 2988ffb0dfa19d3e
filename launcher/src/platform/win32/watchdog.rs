//! Keeps frames coming while the title bar is held, the window is resized or its menu is open.
//!
//! Windows then runs a loop of its own in place of winit's, and a group would be left waiting. Some
//! of those loops take no timer or posted message, but all take one that another thread sends.

use std::{
    io,
    sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TryRecvError},
    thread,
    time::Duration,
};

use fyrox::window::{Window, WindowId};
use windows_sys::Win32::{
    Foundation::HWND,
    UI::WindowsAndMessaging::{SendMessageW, WM_PAINT},
};

/// Longer than winit's loop ever waits for a frame.
const STALL: Duration = Duration::from_millis(150);
/// Leaves Windows' loop the time to follow the mouse.
const BETWEEN_FRAMES: Duration = Duration::from_millis(3);

/// Its thread ends when it is dropped.
pub struct Watchdog(SyncSender<WindowId>);

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        let (sender, turns) = mpsc::sync_channel(1);
        thread::Builder::new().name("watchdog".to_owned()).spawn(move || watch(&turns))?;
        Ok(Self(sender))
    }

    pub fn feed(&self, window: &Window) {
        _ = self.0.try_send(window.id());
    }
}

fn watch(turns: &Receiver<WindowId>) {
    let Ok(window) = turns.recv() else { return };
    loop {
        match turns.recv_timeout(STALL) {
            Ok(_) => {}
            Err(RecvTimeoutError::Disconnected) => return,
            Err(RecvTimeoutError::Timeout) => {
                while turns.try_recv() == Err(TryRecvError::Empty) {
                    // SAFETY: the message holds no pointer, and fails if the window is gone.
                    // winit's id of a window is its handle.
                    unsafe { SendMessageW(u64::from(window) as HWND, WM_PAINT, 0, 0) };
                    thread::sleep(BETWEEN_FRAMES);
                }
            }
        }
    }
}
