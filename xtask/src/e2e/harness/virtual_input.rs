//! A keyboard and a mouse for a compositor that has none, through wlroots' protocols.

use std::{
    io::Write,
    os::{fd::AsFd, unix::net::UnixStream},
    path::Path,
    time::Instant,
};

use anyhow::Result;
use wayland_client::{
    Connection, Dispatch, QueueHandle, delegate_noop,
    globals::{GlobalListContents, registry_queue_init},
    protocol::{
        wl_keyboard::{KeyState, KeymapFormat},
        wl_registry::{self, WlRegistry},
        wl_seat::WlSeat,
    },
};
use wayland_protocols_misc::zwp_virtual_keyboard_v1::client::{
    zwp_virtual_keyboard_manager_v1::ZwpVirtualKeyboardManagerV1 as Keyboards,
    zwp_virtual_keyboard_v1::ZwpVirtualKeyboardV1 as Keyboard,
};
use wayland_protocols_wlr::virtual_pointer::v1::client::{
    zwlr_virtual_pointer_manager_v1::ZwlrVirtualPointerManagerV1 as Pointers,
    zwlr_virtual_pointer_v1::ZwlrVirtualPointerV1 as Pointer,
};

/// A real layout, since keys bind by position. `wtype` numbers its keys as it pleases.
const KEYMAP: &str = "xkb_keymap { xkb_keycodes { include \"evdev\" }; \
    xkb_types { include \"complete\" }; xkb_compat { include \"complete\" }; \
    xkb_symbols { include \"pc+us\" }; };\0";
const CONTROL_MASK: u32 = 4;

pub struct VirtualInput {
    connection: Connection,
    keyboard: Keyboard,
    pointer: Pointer,
    began: Instant,
}

impl VirtualInput {
    pub fn plug_into(socket: &Path) -> Result<Self> {
        let connection = Connection::from_socket(UnixStream::connect(socket)?)?;
        let (globals, queue) = registry_queue_init::<Deaf>(&connection)?;
        let handle = &queue.handle();
        let seat: WlSeat = globals.bind(handle, 1..=1, ())?;
        let keyboards: Keyboards = globals.bind(handle, 1..=1, ())?;
        let pointers: Pointers = globals.bind(handle, 1..=1, ())?;
        let keyboard = keyboards.create_virtual_keyboard(&seat, handle, ());
        let pointer = pointers.create_virtual_pointer(Some(&seat), handle, ());
        let mut keymap = tempfile::tempfile()?;
        keymap.write_all(KEYMAP.as_bytes())?;
        keyboard.keymap(KeymapFormat::XkbV1.into(), keymap.as_fd(), KEYMAP.len() as u32);
        connection.roundtrip()?;
        Ok(Self { connection, keyboard, pointer, began: Instant::now() })
    }

    pub fn set_key(&self, name: &str, is_down: bool) {
        let state = if is_down { KeyState::Pressed } else { KeyState::Released };
        self.keyboard.key(self.now(), key_code(name), state.into());
        if name == "ctrl" {
            self.keyboard.modifiers(if is_down { CONTROL_MASK } else { 0 }, 0, 0, 0);
        }
        self.connection.roundtrip().unwrap();
    }

    pub fn move_mouse(&self, right: i32, down: i32) {
        self.pointer.motion(self.now(), right.into(), down.into());
        self.pointer.frame();
        self.connection.roundtrip().unwrap();
    }

    fn now(&self) -> u32 {
        self.began.elapsed().as_millis() as u32
    }
}

/// From Linux's `input-event-codes.h`.
fn key_code(name: &str) -> u32 {
    match name {
        "Escape" => 1,
        "q" => 16,
        "w" => 17,
        "Return" => 28,
        "ctrl" => 29,
        "d" => 32,
        "v" => 47,
        "space" => 57,
        "F11" => 87,
        "Up" => 103,
        "Left" => 105,
        "Right" => 106,
        "Down" => 108,
        _ => panic!("the keyboard has no key {name}"),
    }
}

/// It only sends, so it ignores every event.
struct Deaf;

impl Dispatch<WlRegistry, GlobalListContents> for Deaf {
    fn event(
        _: &mut Self,
        _: &WlRegistry,
        _: wl_registry::Event,
        _: &GlobalListContents,
        _: &Connection,
        _: &QueueHandle<Self>,
    ) {
    }
}

delegate_noop!(Deaf: ignore WlSeat);
delegate_noop!(Deaf: Keyboards);
delegate_noop!(Deaf: Keyboard);
delegate_noop!(Deaf: Pointers);
delegate_noop!(Deaf: Pointer);
