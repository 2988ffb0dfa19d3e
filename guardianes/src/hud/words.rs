//! Text that more than one screen needs.

use shared::{host::Frame, locale::Texts};

use crate::{
    controls::Action,
    data::{Data, TICKS_PER_SECOND, Ticks, Upgrade},
    meta::Progress,
};

/// To the tenth of a second, rounded down so that a time under par never reads as par.
pub fn time(ticks: Ticks, texts: &Texts) -> String {
    let seconds = tenths_text(ticks.0 / (TICKS_PER_SECOND / 10), texts);
    texts.with("seconds", &[("seconds", seconds.into())])
}

/// A profile's progress in one line.
pub fn standing(progress: &Progress, texts: &Texts) -> String {
    let Some(best) = progress.best_time else { return texts.get("standing-new") };
    let key = if progress.best_wave > 0 { "standing-endless" } else { "standing-won" };
    let (stars, wave) = (progress.best_stars.into(), progress.best_wave.into());
    texts.with(key, &[("stars", stars), ("time", time(best, texts).into()), ("wave", wave)])
}

pub fn upgrade_name(upgrade: Upgrade, texts: &Texts) -> String {
    texts.get(&format!("upgrade-{}", upgrade.key()))
}

pub fn upgrade_about(upgrade: Upgrade, level: u8, data: &Data, frame: &Frame) -> String {
    let texts = frame.texts;
    let worth = data.endless.upgrades.get(&upgrade).map_or(0.0, |numbers| numbers.worth(level));
    let tenths = (worth * 10.0).round() as u32;
    let number = match tenths % 10 {
        0 => texts.lang().integer(tenths / 10),
        _ => tenths_text(tenths, texts),
    };
    let prompt = |action: Action| match frame.touch {
        true => texts.get("its-button").into(),
        false => frame.prompts.label(action).into(),
    };
    let variables = [
        ("worth", number.into()),
        ("count", (tenths / 10).into()),
        ("dash", prompt(Action::Dash)),
        ("build", prompt(Action::Build)),
    ];
    texts.with(&format!("upgrade-{}-about", upgrade.key()), &variables)
}

fn tenths_text(tenths: u32, texts: &Texts) -> String {
    texts.lang().decimal(format_args!("{}.{}", tenths / 10, tenths % 10))
}
