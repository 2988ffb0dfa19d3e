//! What the page offers the program, as `cuarto` in the scripts of `xtask/src/web`.

use std::io;

use shared::{assets, save::Document};
use wasm_bindgen::{JsValue, prelude::wasm_bindgen};

#[wasm_bindgen(js_namespace = cuarto)]
extern "C" {
    #[wasm_bindgen(catch, js_name = readSaves)]
    fn read_saves() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeSaves)]
    fn write_saves(text: &str) -> Result<(), JsValue>;
    fn log(line: &str);
    /// After each frame. It says whether a script has asked for [`report`].
    pub fn drawn() -> bool;
    pub fn report(json: &str);
    pub fn leave();
    pub fn fail(cause: &str);
    /// Whether the page has covered the game for good.
    #[wasm_bindgen(js_name = hasStopped)]
    pub fn has_stopped() -> bool;
    #[wasm_bindgen(js_name = hasFullscreen)]
    pub fn has_fullscreen() -> bool;
    /// Whether a finger is the main way to point.
    #[wasm_bindgen(js_name = isTouched)]
    pub fn is_touched() -> bool;
    pub fn site() -> String;
    /// It takes the fragment out of the address bar, so it is given once.
    #[wasm_bindgen(js_name = takeFragment)]
    pub fn take_fragment() -> String;
    #[wasm_bindgen(js_name = isReloaded)]
    pub fn is_reloaded() -> bool;
    /// Whether the screen is to stay on with nobody touching it.
    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(is_on: bool);
    #[wasm_bindgen(js_name = takeAsset)]
    fn take_asset(path: &str) -> Option<Vec<u8>>;
    #[wasm_bindgen(js_name = waitForAssets)]
    fn wait_for_assets(start: &str) -> bool;
}

pub struct Downloads;

impl assets::Source for Downloads {
    fn take(&self, path: &str) -> Option<Vec<u8>> {
        take_asset(path)
    }

    fn wait_for(&self, start: &str) -> bool {
        wait_for_assets(start)
    }
}

pub struct Saves;

impl Document for Saves {
    fn read(&self) -> io::Result<Option<String>> {
        read_saves().map_err(thrown)
    }

    fn write(&self, text: &str) -> io::Result<()> {
        write_saves(text).map_err(thrown)
    }
}

fn thrown(value: JsValue) -> io::Error {
    io::Error::other(value.as_string().unwrap_or_default())
}

pub struct Console;

impl io::Write for Console {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        log(String::from_utf8_lossy(line).trim_end());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
