//! The maps that come with the game.

use super::MapFiles;
use crate::data::Ward;

const MAPS: [(&str, &str); Ward::LAST.number() as usize] = [
    ("1-psychiatry.tmx", include_str!("../../levels/1-psychiatry.tmx")),
    ("2-radiology.tmx", include_str!("../../levels/2-radiology.tmx")),
    ("3-dermatology.tmx", include_str!("../../levels/3-dermatology.tmx")),
    ("4-morgue.tmx", include_str!("../../levels/4-morgue.tmx")),
    ("5-vertigo.tmx", include_str!("../../levels/5-vertigo.tmx")),
    ("6-emergency.tmx", include_str!("../../levels/6-emergency.tmx")),
];

impl MapFiles {
    pub fn of_ward(ward: Ward) -> Self {
        let (name, text) = MAPS[ward.index()];
        Self::single(name, text)
    }
}
