//! The sounds of the room and its menus.

use shared::host::Clip;

pub static MUSIC: Clip = Clip(include_bytes!("../../assets/sounds/music.ogg"));
pub static MOVE: Clip = Clip(include_bytes!("../../assets/sounds/move.ogg"));
pub static CHOOSE: Clip = Clip(include_bytes!("../../assets/sounds/choose.ogg"));
pub static BACK: Clip = Clip(include_bytes!("../../assets/sounds/back.ogg"));
pub static REFUSE: Clip = Clip(include_bytes!("../../assets/sounds/refuse.ogg"));
pub static START: Clip = Clip(include_bytes!("../../assets/sounds/start.ogg"));
pub static NOTICE: Clip = Clip(include_bytes!("../../assets/sounds/notice.ogg"));
pub static PAUSE: Clip = Clip(include_bytes!("../../assets/sounds/pause.ogg"));
pub static TROPHY: Clip = Clip(include_bytes!("../../assets/sounds/trophy.ogg"));
