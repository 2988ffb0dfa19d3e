//! Checks on what other machines say of a lobby.

use crate::{
    data::{Data, Mode},
    game::Roster,
    state::{Hero, MAX_PLAYERS, Plan},
};

/// In characters. A namesake's number may be added to it.
const LONGEST_NAME: usize = 20;

impl Roster {
    /// The roster with its names cleaned, or `None` if no host could have sent it.
    pub(super) fn checked(mut self, own: usize, data: &Data) -> Option<Self> {
        for member in &mut self.members {
            member.name = plain_text(&member.name, LONGEST_NAME + 2);
        }
        let is_valid = self.members.len() <= MAX_PLAYERS
            && (1..self.members.len()).contains(&own)
            && self.members.iter().all(|member| is_valid_hero(member.hero, data))
            && self.plan.as_ref().is_none_or(|plan| is_valid_plan(plan, data));
        is_valid.then_some(self)
    }
}

pub(super) fn is_valid_hero(hero: Hero, data: &Data) -> bool {
    data.classes.get(hero.class).is_some_and(|class| usize::from(hero.spec) < class.specs.len())
}

pub(super) fn is_valid_plan(plan: &Plan, data: &Data) -> bool {
    plan.mode != Mode::Tutorial && plan.is_valid(data)
}

pub(super) fn plain_name(name: &str) -> String {
    plain_text(name, LONGEST_NAME)
}

/// One short line, without invisible or direction-changing characters.
fn plain_text(text: &str, longest: usize) -> String {
    let is_plain = |message: &char| {
        message.is_alphanumeric() || message.is_ascii_punctuation() || " ¡¿·".contains(*message)
    };
    let plain: String = text.chars().filter(is_plain).take(longest).collect();
    Some(plain.trim()).filter(|plain| !plain.is_empty()).unwrap_or("?").to_owned()
}
