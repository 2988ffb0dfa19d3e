//! Copying and pasting text.

#[cfg(target_family = "wasm")]
pub use browser::Clipboard;
#[cfg(not(target_family = "wasm"))]
pub use desktop::Clipboard;
use egui::{FullOutput, OutputCommand, ViewportCommand};

impl Clipboard {
    /// Does what the buttons of a frame have asked.
    pub fn obey(&mut self, interface: &FullOutput) {
        for command in &interface.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.copy(text);
            }
        }
        let mut viewports = interface.viewport_output.values();
        if viewports.any(|viewport| viewport.commands.contains(&ViewportCommand::RequestPaste)) {
            self.ask_to_paste();
        }
    }
}

#[cfg(not(target_family = "wasm"))]
mod desktop {
    use fyrox::{
        gui::copypasta::{ClipboardContext, ClipboardProvider},
        window::Window,
    };

    use crate::platform::system;

    pub struct Clipboard {
        /// Kept open, as on Linux it is what hands out the copied text.
        system: Option<Box<dyn ClipboardProvider>>,
        pasted: Option<String>,
    }

    impl Clipboard {
        /// It must be dropped before the window. Wayland's has to see the input that leads to a
        /// copy, so it is opened now; any other, by its first use.
        pub fn of(window: &Window) -> Self {
            Self { system: system::wayland_clipboard(window), pasted: None }
        }

        pub fn copy(&mut self, text: &str) {
            if let Some(Err(cause)) = self.system().map(|it| it.set_contents(text.to_owned())) {
                tracing::warn!("cannot copy: {cause}");
            }
        }

        pub fn ask_to_paste(&mut self) {
            self.pasted = self.system().and_then(|system| system.get_contents().ok());
        }

        pub fn take_pasted(&mut self) -> Option<String> {
            self.pasted.take()
        }

        fn system(&mut self) -> Option<&mut Box<dyn ClipboardProvider>> {
            self.system =
                self.system.take().or_else(|| Some(Box::new(ClipboardContext::new().ok()?)));
            self.system.as_mut()
        }
    }
}

#[cfg(target_family = "wasm")]
mod browser {
    use wasm_bindgen::prelude::wasm_bindgen;

    // In `xtask/src/web/sharing.js`.
    #[wasm_bindgen(js_namespace = cuarto)]
    extern "C" {
        fn copy(text: &str);
        #[wasm_bindgen(js_name = askToPaste)]
        fn ask_to_paste();
        #[wasm_bindgen(js_name = takePasted)]
        fn take_pasted() -> Option<String>;
    }

    pub struct Clipboard {}

    impl Clipboard {
        pub fn of(_: &fyrox::window::Window) -> Self {
            Self {}
        }

        pub fn copy(&mut self, text: &str) {
            copy(text);
        }

        /// The browser may ask the player first, so the text can come many frames later.
        pub fn ask_to_paste(&mut self) {
            ask_to_paste();
        }

        pub fn take_pasted(&mut self) -> Option<String> {
            take_pasted()
        }
    }
}
