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
    use fyrox::gui::copypasta::{ClipboardContext, ClipboardProvider};

    #[derive(Default)]
    pub struct Clipboard {
        /// Opened by its first use, and kept, as on X11 it is what hands out the copied text.
        system: Option<ClipboardContext>,
        pasted: Option<String>,
    }

    impl Clipboard {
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

        fn system(&mut self) -> Option<&mut ClipboardContext> {
            self.system = self.system.take().or_else(|| ClipboardContext::new().ok());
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

    #[derive(Default)]
    pub struct Clipboard {}

    impl Clipboard {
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
