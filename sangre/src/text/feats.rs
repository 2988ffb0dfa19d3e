//! Milestones, and what they earn, in words.

use super::*;

/// What a profile has yet to do for a milestone, and how far it has come.
pub fn milestone(Milestone(feat, needed): Milestone, progress: &Progress, texts: &Texts) -> String {
    let figures = [("count", needed.into()), ("life", (CLOSE_CALL_LIFE as u32).into())];
    let task = texts.with(&format!("feat-{}", feat.key()), &figures);
    let done = progress.feat(feat).min(needed);
    texts.with(
        "feat-locked",
        &[("task", task.into()), ("done", done.into()), ("count", needed.into())],
    )
}

/// The classes and the relics that an expedition earned.
pub fn earnings(data: &Data, results: &Results, texts: &Texts) -> Vec<String> {
    let words = Words { data, texts };
    let classes = results.new_classes.iter().map(|&id| words.name("class", &data.classes[id].id));
    let relics = results.new_relics.iter().map(|&id| words.name("perk", &data.perks[id].id));
    let lists =
        [("earned-classes", classes.collect::<Vec<_>>()), ("earned-relics", relics.collect())];
    let earned = lists.into_iter().filter(|(_, names)| !names.is_empty());
    let line = |(key, names): (&str, Vec<String>)| {
        texts.with(
            key,
            &[("count", (names.len() as u32).into()), ("names", names.join(", ").into())],
        )
    };
    earned.map(line).collect()
}
