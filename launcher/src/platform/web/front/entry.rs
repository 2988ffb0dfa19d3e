//! What the page calls. Only the build with the `front-page` feature exports it.

use std::{io::Write, panic};

use shared::locale::Lang;
use wasm_bindgen::prelude::wasm_bindgen;

use super::{MOST_BYTES, Visit};
use crate::{games::SHOWCASES, platform::web::page};

pub fn run() {
    panic::set_hook(Box::new(|panic| _ = page::Console.write(panic.to_string().as_bytes())));
}

/// The request and the reply are JSON. `lang` is the code of the page's language.
#[cfg_attr(feature = "front-page", wasm_bindgen)]
pub fn answer(
    request: &str,
    attachment: &[u8],
    lang: &str,
    is_game_open: bool,
) -> Result<String, String> {
    let browser_lang = Lang::of_locale(lang);
    let visit =
        Visit { saves: &page::Saves, games: SHOWCASES, browser_lang, is_game_open, attachment };
    let reply = serde_json::from_str(request).map(|request| visit.answer(&request));
    reply.and_then(|reply| serde_json::to_string(&reply)).map_err(|cause| cause.to_string())
}

/// The page reads no more of a file than it takes to refuse it.
#[cfg_attr(feature = "front-page", wasm_bindgen(js_name = mostBytes))]
pub fn most_bytes() -> usize {
    MOST_BYTES
}
