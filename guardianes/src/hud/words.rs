//! Text that more than one screen needs.

use shared::{
    host::Frame,
    input::{Binding, Device, Key},
    locale::Texts,
};

use crate::{
    controls::{Action, SCHEME},
    data::{Data, NightNumber, TICKS_PER_SECOND, Ticks, Upgrade},
    meta::Progress,
    rules::{Card, Mode, Players, Who},
};

/// To the tenth of a second, rounded down so that a time under par never reads as par.
pub fn time(ticks: Ticks, texts: &Texts) -> String {
    let seconds = tenths_text(ticks.0 / (TICKS_PER_SECOND / 10), texts);
    texts.with("seconds", &[("seconds", seconds.into())])
}

/// A profile's progress in one line.
pub fn standing(progress: &Progress, texts: &Texts) -> String {
    if !progress.nights.is_empty() {
        let key =
            if progress.best_wave > 0 { "standing-nights-endless" } else { "standing-nights" };
        let (nights, stars) = (progress.nights.len().into(), progress.night_stars().into());
        return texts.with(
            key,
            &[("nights", nights), ("stars", stars), ("wave", progress.best_wave.into())],
        );
    }
    let Some(best) = progress.best_time else { return texts.get("standing-new") };
    let key = if progress.best_wave > 0 { "standing-endless" } else { "standing-won" };
    let (stars, wave) = (progress.best_stars.into(), progress.best_wave.into());
    texts.with(key, &[("stars", stars), ("time", time(best, texts).into()), ("wave", wave)])
}

pub fn player_name(who: Who, texts: &Texts) -> String {
    texts.with("player", &[("number", (who.index() + 1).into())])
}

/// The cowboy that touch controls act for, if they show: the one who has no gamepad.
pub fn finger(frame: &Frame) -> Option<Who> {
    let has_no_pad = |who: &Who| frame.prompts_of((*who).into()).device != Device::Gamepad;
    frame.touch.then(|| Who::BOTH.into_iter().find(has_no_pad).unwrap_or_default())
}

/// How one of two players walks and fires, unless his gamepad is gone.
pub fn keys_of(who: Who, frame: &Frame) -> String {
    let seated = frame.seats.each;
    if !seated.is_empty() && seated.iter().all(|(seat, _)| *seat != who.into()) {
        return frame.texts.get("hint-seat-empty");
    }
    let prompts = frame.prompts_of(who.into());
    let arrows = [Key::ArrowUp, Key::ArrowDown, Key::ArrowLeft, Key::ArrowRight].map(Binding::Key);
    let firsts = SCHEME.walk.map(|action| prompts.bindings.of(action).first().copied());
    let walk = match prompts.device != Device::Gamepad && firsts == arrows.map(Some) {
        true => frame.texts.get("hint-arrows"),
        false => prompts.walk_label(),
    };
    let names = [("walk", walk.into()), ("fire", prompts.label(Action::Fire).into())];
    frame.texts.with("hint-seat", &names)
}

pub fn night_name(number: NightNumber, texts: &Texts) -> String {
    texts.get(&format!("night-{}", number.get()))
}

/// Its number and its name.
pub fn night_title(number: NightNumber, texts: &Texts) -> String {
    let name = night_name(number, texts).into();
    texts.with("night-title", &[("number", number.get().into()), ("name", name)])
}

pub fn night_idea(number: NightNumber, texts: &Texts) -> String {
    texts.get(&format!("night-{}-idea", number.get()))
}

/// What each star is for.
pub fn star_goals(mode: Mode, players: Players, data: &Data, texts: &Texts) -> [String; 3] {
    let Some(number) = mode.night() else {
        let par = [("seconds", (data.waves.par.seconds().round() as u32).into())];
        return ["star-win", "star-unhurt", "star-par"].map(|key| texts.with(key, &par));
    };
    let feat = [("count", players.feat(number, data).count().into())];
    [
        texts.get("star-win"),
        texts.with("star-life", &[("life", data.nights.sound_life.into())]),
        texts.with(&format!("night-{}-feat", number.get()), &feat),
    ]
}

/// A text with a `$score`, whose digits are grouped.
pub fn with_score(key: &str, score: u32, texts: &Texts) -> String {
    texts.with(key, &[("score", texts.lang().integer(score).into())])
}

pub fn card_name(card: Card, texts: &Texts) -> String {
    texts.get(&match card {
        Card::Upgrade(upgrade) => format!("upgrade-{}", upgrade.key()),
        Card::Evolution(evolution) => format!("evolution-{}", evolution.key()),
        Card::Prize(prize) => format!("prize-{}", prize.key()),
    })
}

/// `level` matters only to an upgrade.
pub fn card_about(who: Who, card: Card, level: u8, data: &Data, frame: &Frame) -> String {
    let (texts, drops) = (frame.texts, &data.endless.drops);
    let strength = data.long_run.prize_card_strength;
    let seconds = |time: Ticks| (time.0 * strength / TICKS_PER_SECOND).into();
    match card {
        Card::Upgrade(upgrade) => upgrade_about(who, upgrade, level, data, frame),
        Card::Evolution(evolution) => texts.get(&format!("evolution-{}-about", evolution.key())),
        Card::Prize(prize) => texts.with(
            &format!("prize-{}-about", prize.key()),
            &[
                ("life", (drops.heart_life * strength).into()),
                ("frenzy", seconds(drops.frenzy)),
                ("freeze", seconds(drops.freeze)),
            ],
        ),
    }
}

fn upgrade_about(who: Who, upgrade: Upgrade, level: u8, data: &Data, frame: &Frame) -> String {
    let texts = frame.texts;
    let worth = data.endless.upgrades.get(&upgrade).map_or(0.0, |numbers| numbers.worth(level));
    let tenths = (worth * 10.0).round() as u32;
    let number = match tenths % 10 {
        0 => texts.lang().integer(tenths / 10),
        _ => tenths_text(tenths, texts),
    };
    let prompt = |action: Action| match finger(frame) == Some(who) {
        true => texts.get("its-button").into(),
        false => frame.prompts_of(who.into()).label(action).into(),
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
