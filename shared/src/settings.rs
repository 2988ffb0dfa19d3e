//! The options that are kept per machine.

use std::{collections::BTreeMap, ops::RangeInclusive, str::FromStr};

use serde::{
    Deserialize, Deserializer, Serialize,
    de::{Error, IgnoredAny},
};

use crate::{
    input::{Key, Rebindings},
    locale::Lang,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Lang>,
    /// Volumes, in per cent.
    #[serde(deserialize_with = "volume")]
    pub master_volume: u8,
    #[serde(deserialize_with = "volume")]
    pub music_volume: u8,
    #[serde(deserialize_with = "volume")]
    pub effects_volume: u8,
    pub fullscreen: bool,
    /// An option that stored files may hold. Frames always wait for the display.
    #[serde(skip_serializing)]
    pub vsync: IgnoredAny,
    /// `None` is automatic.
    pub quality: Option<Quality>,
    /// In per cent, within [`Self::INTERFACE_SIZES`].
    #[serde(deserialize_with = "interface_size")]
    pub interface_size: u8,
    pub shakes: bool,
    pub flashes: bool,
    pub touch_controls: TouchControls,
    /// In per cent, within [`Self::TOUCH_SCALES`].
    #[serde(deserialize_with = "touch_scale")]
    pub joystick_size: u8,
    #[serde(deserialize_with = "touch_scale")]
    pub drag_speed: u8,
    pub rumble: bool,
    /// `None` goes by the maker of the pad last used.
    pub pad_symbols: Option<PadFamily>,
    pub assists: Assists,
    /// The game whose cabinet was last chosen.
    pub cabinet: Option<String>,
    /// The window's last size, in points.
    pub window: Option<(u32, u32)>,
    pub maximised: bool,
    /// The name of the profile last picked.
    pub profile: Option<String>,
    /// What keys type on this keyboard, where that differs from their US name.
    pub key_names: BTreeMap<Key, String>,
    /// By the game's name.
    pub games: BTreeMap<String, GameSettings>,
}

impl Settings {
    pub const INTERFACE_SIZES: RangeInclusive<u8> = 70..=130;
    pub const TOUCH_SCALES: RangeInclusive<u8> = 50..=200;
}

/// Ways to make any game gentler. They do not apply in a group.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Assists {
    /// In per cent, within [`Self::SPEEDS`].
    #[serde(deserialize_with = "game_speed")]
    pub speed: u8,
    pub no_damage: bool,
}

impl Assists {
    pub const SPEEDS: RangeInclusive<u8> = 50..=100;
    pub const NONE: Self = Self { speed: 100, no_damage: false };
}

impl Default for Assists {
    fn default() -> Self {
        Self::NONE
    }
}

/// Whose symbols a gamepad's buttons bear.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum PadFamily {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

fn game_speed<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    within(source, "the game speed", Assists::SPEEDS)
}

fn touch_scale<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    within(source, "a touch setting", Settings::TOUCH_SCALES)
}

fn volume<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    within(source, "a volume", 0..=100)
}

fn interface_size<'de, D: Deserializer<'de>>(source: D) -> Result<u8, D::Error> {
    within(source, "the interface size", Settings::INTERFACE_SIZES)
}

fn within<'de, D: Deserializer<'de>>(
    source: D,
    what: &str,
    range: RangeInclusive<u8>,
) -> Result<u8, D::Error> {
    let value = i64::deserialize(source)?;
    u8::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        D::Error::custom(format!(
            "{what} goes from {} to {}, not {value}",
            range.start(),
            range.end()
        ))
    })
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            master_volume: 80,
            music_volume: 70,
            effects_volume: 100,
            fullscreen: false,
            vsync: IgnoredAny,
            quality: None,
            interface_size: 100,
            shakes: true,
            flashes: true,
            touch_controls: TouchControls::Auto,
            joystick_size: 100,
            drag_speed: 100,
            rumble: true,
            pad_symbols: None,
            assists: Assists::NONE,
            cabinet: None,
            window: None,
            maximised: false,
            profile: None,
            key_names: BTreeMap::new(),
            games: BTreeMap::new(),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Quality {
    Low,
    Medium,
    High,
}

impl FromStr for Quality {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match name {
            "low" => Ok(Self::Low),
            "medium" => Ok(Self::Medium),
            "high" => Ok(Self::High),
            _ => Err("valid qualities: low, medium, high"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TouchControls {
    /// Shown while touch is the device last used.
    Auto,
    On,
    Off,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GameSettings {
    pub controls: Rebindings,
    options: BTreeMap<String, i32>,
}

impl GameSettings {
    pub fn number(&self, option: &GameOption) -> i32 {
        let stored = self.options.get(option.name).copied();
        match option.kind {
            OptionKind::Switch { default } => stored.map_or(default, |value| value != 0).into(),
            OptionKind::Range { min, max, default, .. } => {
                stored.unwrap_or(default).clamp(min, max)
            }
        }
    }

    pub fn is_on(&self, option: &GameOption) -> bool {
        self.number(option) != 0
    }

    pub fn set(&mut self, option: &GameOption, value: i32) {
        self.options.insert(option.name.to_owned(), value);
    }
}

/// An option of one game, which the launcher shows and keeps.
#[derive(Debug, Clone, Copy)]
pub struct GameOption {
    /// Its name in the settings file. The game's text `option-NAME` is its label.
    pub name: &'static str,
    pub kind: OptionKind,
}

#[derive(Debug, Clone, Copy)]
pub enum OptionKind {
    Switch { default: bool },
    Range { min: i32, max: i32, step: i32, default: i32 },
}
