//! A log-off, a shutdown, or the closing of the terminal.
//!
//! Windows kills the program as soon as it has answered any of these. So they come to threads that
//! hold the answer back, while the main one ends as it does on a signal.

use std::{
    io, ptr,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
    thread,
    time::Duration,
};

use windows_sys::{
    Win32::{
        Foundation::{FALSE, HWND, LPARAM, LRESULT, TRUE, WPARAM},
        System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler},
        UI::WindowsAndMessaging::{
            CreateWindowExW, DefWindowProcW, DispatchMessageW, GWLP_WNDPROC, GetMessageW, MSG,
            SetWindowLongPtrW, WM_ENDSESSION,
        },
    },
    core::{BOOL, w},
};

/// The program ends long before this, unless saving hangs.
const LONGEST_HOLD: Duration = Duration::from_secs(20);

static IS_TOLD_TO_END: OnceLock<Arc<AtomicBool>> = OnceLock::new();
static IS_ENDING: AtomicBool = AtomicBool::new(false);

pub fn watch(is_told_to_end: Arc<AtomicBool>) -> io::Result<()> {
    IS_TOLD_TO_END.get_or_init(|| is_told_to_end);
    // SAFETY: the handler lives for ever, and may run on any thread.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), TRUE) };
    thread::Builder::new().name("session".to_owned()).spawn(listen).map(drop)
}

pub fn is_ending() -> bool {
    IS_ENDING.load(Relaxed)
}

fn hold_until_exit() {
    tracing::info!(session = %"ending");
    IS_ENDING.store(true, Relaxed);
    IS_TOLD_TO_END.get().inspect(|flag| flag.store(true, Relaxed));
    thread::sleep(LONGEST_HOLD);
}

/// Only top-level windows hear of the session's end, so this makes one that is never shown.
fn listen() {
    let (none, class) = (ptr::null_mut(), w!("STATIC"));
    // SAFETY: the window is this thread's, and its procedure lives for ever.
    unsafe {
        let window = CreateWindowExW(0, class, w!(""), 0, 0, 0, 0, 0, none, none, none, none);
        if window.is_null() {
            return tracing::warn!(cause = %io::Error::last_os_error(), "a log-off will not save");
        }
        SetWindowLongPtrW(window, GWLP_WNDPROC, on_message as *const () as _);
        let mut message = MSG::default();
        while GetMessageW(&mut message, none, 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn on_message(window: HWND, id: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    // With 0, the log-off was called off.
    if id == WM_ENDSESSION && w != 0 {
        hold_until_exit();
    }
    // SAFETY: the message is passed on as it came.
    unsafe { DefWindowProcW(window, id, w, l) }
}

/// Ctrl+C is left to the handler of signals.
extern "system" fn on_console_event(event: u32) -> BOOL {
    if event != CTRL_C_EVENT {
        hold_until_exit();
    }
    FALSE
}
