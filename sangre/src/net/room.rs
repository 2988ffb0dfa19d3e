//! Checks on what other machines say of a room.

use super::inspect;
use crate::{
    data::{Data, Mode},
    game::Roster,
    state::{Hero, MAX_PLAYERS, Plan},
};

/// In characters. A namesake's number may be added to it.
const LONGEST_NAME: usize = 20;

impl Roster {
    /// As a guest may take it from a host.
    pub(super) fn checked(mut self, own: usize, data: &Data) -> Option<Self> {
        for member in &mut self.members {
            member.name = plain_text(&member.name, LONGEST_NAME + 2);
        }
        let is_sound = self.members.len() <= MAX_PLAYERS
            && (1..self.members.len()).contains(&own)
            && self.members.iter().all(|member| is_sound_hero(member.hero, data))
            && self.plan.as_ref().is_none_or(|plan| is_sound_plan(plan, data));
        is_sound.then_some(self)
    }
}

pub(super) fn is_sound_hero(hero: Hero, data: &Data) -> bool {
    data.classes.get(hero.class).is_some_and(|class| usize::from(hero.spec) < class.specs.len())
}

pub(super) fn is_sound_plan(plan: &Plan, data: &Data) -> bool {
    inspect::is_sound(plan, data, MAX_PLAYERS) && plan.mode != Mode::Tutorial && plan.is_sound(data)
}

pub(super) fn plain_name(name: &str) -> String {
    plain_text(name, LONGEST_NAME)
}

/// One short line, with nothing that is not seen or that turns the text around it.
fn plain_text(text: &str, longest: usize) -> String {
    let is_plain = |letter: &char| {
        letter.is_alphanumeric() || letter.is_ascii_punctuation() || " ¡¿·".contains(*letter)
    };
    let plain: String = text.chars().filter(is_plain).take(longest).collect();
    Some(plain.trim()).filter(|plain| !plain.is_empty()).unwrap_or("?").to_owned()
}
