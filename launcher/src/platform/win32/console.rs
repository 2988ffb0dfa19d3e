//! The program opens no console of its own, so it prints to the one that started it.

use windows_sys::Win32::{
    Storage::FileSystem::{FILE_TYPE_UNKNOWN, GetFileType},
    System::Console::{
        ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE, STD_HANDLE,
        STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetStdHandle,
    },
};

/// Does nothing if the parent has no console, as Explorer has none.
pub fn attach() {
    // Attaching may replace a stream that `cmd` has sent to a file or a pipe.
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    let redirected = streams.into_iter().filter(|&stream| is_open(stream));
    // SAFETY: these read and set the process's own three handles, and close none.
    unsafe {
        let handles: Vec<_> = redirected.map(|stream| (stream, GetStdHandle(stream))).collect();
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in handles {
            SetStdHandle(stream, handle);
        }
    }
}

/// Whether errors go to a console, a file or a pipe.
pub fn has_stderr() -> bool {
    is_open(STD_ERROR_HANDLE)
}

fn is_open(stream: STD_HANDLE) -> bool {
    // SAFETY: a handle that is null or invalid only gives an unknown type.
    unsafe { GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN }
}
