//! What the controls are called.

use std::collections::BTreeMap;

use shared::{
    input::{Binding, Key, PadButton},
    locale::Texts,
    settings::PadFamily,
};

/// What keys type on this keyboard, where that differs from a US one.
type KeyNames = BTreeMap<Key, String>;

pub fn name_of(binding: Binding, texts: &Texts, key_names: &KeyNames, family: PadFamily) -> String {
    let text = |key: String| texts.get(&key.to_lowercase());
    match binding {
        Binding::Key(key) => match key_names.get(&key).cloned().or_else(|| us_legend(key)) {
            Some(legend) => spelt_out(&legend).map_or(legend, |name| texts.get(name)),
            None => name_of_silent_key(key, texts),
        },
        Binding::Mouse(button) => text(format!("mouse-{button:?}")),
        Binding::Pad(button) => pad_legend(button, family)
            .map_or_else(|| text(format!("pad-{button:?}")), str::to_owned),
        Binding::Stick(stick, way) => {
            format!("{}: {}", text(format!("stick-{stick:?}")), text(format!("way-{way:?}")))
        }
    }
}

/// The text that names a mark which, in a sentence, would read as its punctuation.
fn spelt_out(legend: &str) -> Option<&'static str> {
    match legend {
        "." => Some("key-full-stop"),
        "," => Some("key-comma"),
        ";" => Some("key-semicolon"),
        "'" => Some("key-apostrophe"),
        _ => None,
    }
}

/// The arms of the d-pad have none.
fn pad_legend(button: PadButton, family: PadFamily) -> Option<&'static str> {
    let [xbox, playstation, nintendo] = match button {
        PadButton::South => ["A", "✕", "B"],
        PadButton::East => ["B", "○", "A"],
        PadButton::West => ["X", "□", "Y"],
        PadButton::North => ["Y", "△", "X"],
        PadButton::LeftBumper => ["LB", "L1", "L"],
        PadButton::RightBumper => ["RB", "R1", "R"],
        PadButton::LeftTrigger => ["LT", "L2", "ZL"],
        PadButton::RightTrigger => ["RT", "R2", "ZR"],
        PadButton::LeftThumb => ["LS", "L3", "LS"],
        PadButton::RightThumb => ["RS", "R3", "RS"],
        PadButton::Select => ["View", "Share", "-"],
        PadButton::Up | PadButton::Down | PadButton::Left | PadButton::Right => return None,
    };
    Some(match family {
        PadFamily::Xbox => xbox,
        PadFamily::PlayStation => playstation,
        PadFamily::Nintendo => nintendo,
    })
}

/// Keys bind by position, so the system or a press must tell what is printed on one.
pub fn learn_key_name(key_names: &mut KeyNames, key: Key, typed: &str) {
    let legend = typed.to_uppercase();
    // Keyboards of other scripts print the Latin letters too, and the fonts have only those.
    let is_latin = |c: char| c.is_ascii_graphic() || ('¡'..='ÿ').contains(&c);
    if legend.chars().count() != 1 || !legend.chars().all(is_latin) {
        return;
    }
    match us_legend(key) {
        // AZERTY's digits need Shift, but are still known as digits.
        Some(us) if us == legend || us.chars().all(|c| c.is_ascii_digit()) => {
            key_names.remove(&key);
        }
        Some(_) => drop(key_names.insert(key, legend)),
        None => {}
    }
}

/// The character on a key of the main block.
fn us_legend(key: Key) -> Option<String> {
    let code = format!("{key:?}");
    let legend = match key {
        Key::Backquote => "`",
        Key::Minus => "-",
        Key::Equal => "=",
        Key::BracketLeft => "[",
        Key::BracketRight => "]",
        Key::Backslash => "\\",
        Key::IntlBackslash => "<",
        Key::Semicolon => ";",
        Key::Quote => "'",
        Key::Comma => ",",
        Key::Period => ".",
        Key::Slash => "/",
        _ => code.strip_prefix("Key").or(code.strip_prefix("Digit"))?,
    };
    Some(legend.to_owned())
}

fn name_of_silent_key(key: Key, texts: &Texts) -> String {
    let code = format!("{key:?}");
    let text_key = format!("key-{}", code.to_lowercase());
    match code.strip_prefix("Numpad") {
        _ if texts.has(&text_key) => texts.get(&text_key),
        Some(digit) => texts.with("key-numpad", &[("digit", digit.into())]),
        None => code,
    }
}
