//! Desafíos: contracts, trials and anomalous expeditions. Each leads to the expedition screen.

mod contracts;

use egui::{Rect, vec2};

use super::{arrival, header, page, parts, title_and_tabs};
use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Cells, Finish, Pen, Style},
        screens::{MenuId, Purpose},
        theme::{BLOOD, BONE, GOLD, SOOT},
    },
    state::Quest,
    text::{self, Icon},
};

const TABS: [&str; 3] = ["challenges-contracts", "challenges-trials", "challenges-anomalies"];
const TRIALS: [&str; 3] = ["trials-weapon", "trials-class", "trials-biome"];

pub struct ChallengesMenu {
    tab: usize,
    /// The kind of trial in view.
    trials: usize,
}

impl ChallengesMenu {
    pub fn new(tab: usize) -> Self {
        Self { tab, trials: 0 }
    }

    fn trials(&mut self, pen: &mut Pen, mut rect: Rect, game: &Game) -> Option<Quest> {
        let (home, kinds) = (game.home(), rect.cut_top(pen.target(34.0)));
        let all = [home.weapon_trials(), home.class_trials(), home.biome_trials()];
        for (kind, (key, trials)) in TRIALS.into_iter().zip(&all).enumerate() {
            let won = trials.iter().filter(|&&quest| home.has_won(quest)).count();
            let label = format!("{} {won}/{}", pen.texts.get(key), trials.len());
            let (place, finish) =
                (kinds.column(kind, TRIALS.len()), Finish::chosen_if(kind == self.trials));
            pen.plate(place, finish);
            pen.text(
                place.shrink2(vec2(7.0, 3.0)),
                Style::text(16.0, finish.text_colour()),
                &label,
            );
            if pen.pressed_over(key, place) {
                self.trials = kind;
            }
        }
        let (quests, narrow) = (&all[self.trials], pen.is_narrow());
        let mut note =
            if pen.is_upright() { rect.cut_bottom(130.0) } else { rect.cut_right(250.0) };
        let cells = Cells { count: quests.len(), across: if narrow { 1 } else { 3 }, length: 56.0 };
        let picked = pen.list(TRIALS[self.trials], rect, cells, |pen, index, cell| {
            let (rest, _) = plaque(pen, cell, game, quests[index]);
            prize(pen, rest.within(vec2(f32::INFINITY, 20.0)), game, quests[index]);
        });
        let entry = picked.focused.map(|index| about(pen, game, quests[index]));
        if !narrow {
            let emblem = note.cut_top(130.0).square();
            let kind = Icon::Picture(TRIALS[self.trials].replace("trials-", "trial_"));
            pen.glow(emblem.expand(40.0), BLOOD, 0.6);
            pen.icon(emblem, entry.as_ref().map_or(&kind, |entry| &entry.icon));
        }
        match entry {
            Some(entry) => parts::note(pen, note.shrink(2.0), &entry),
            None => parts::notice(pen, note.shrink(2.0), &format!("{}-help", TRIALS[self.trials])),
        }
        picked.clicked.map(|index| quests[index])
    }
}

impl Menu for ChallengesMenu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let (game, mut room) = (context.game, page(pen));
        pen.faded(arrival(context.age, 0.0), |pen| {
            super::veil(pen);
            let (mut top, tabs) = title_and_tabs(pen, &mut room);
            let points =
                if pen.is_narrow() { top.cut_right(74.0) } else { { top }.cut_right(100.0) };
            pen.leading_tabs("challenges", tabs, &TABS, &mut self.tab);
            let quest = match self.tab {
                0 => contracts::show(pen, room, context),
                1 => self.trials(pen, room, game),
                _ => anomalies(pen, room, game),
            };
            parts::purse(
                pen,
                points.within(vec2(100.0, 32.0)),
                "mastery",
                game.home().points(),
                "points",
            );
            let returns = header(pen, top, &pen.texts.get("title-challenges"));
            pen.shown.sounds.extend(quest.map(|_| "page"));
            let request = quest.map(|quest| MenuRequest::Open(MenuId::Plan(Purpose::Quest(quest))));
            request.or(returns.then_some(MenuRequest::Back))
        })
    }
}

fn anomalies(pen: &mut Pen, mut rect: Rect, game: &Game) -> Option<Quest> {
    let (quests, terms) = (game.home().anomalies(), rect.cut_top(pen.pick(26.0, 38.0, 26.0)));
    pen.band(terms, SOOT.gamma_multiply(0.8));
    pen.label(terms, Style::text(16.0, GOLD), "anomalies-terms");
    let cells = Cells { count: quests.len(), across: pen.pick(2, 1, 2), length: 116.0 };
    let picked = pen.list("anomalies", rect, cells, |pen, index, cell| {
        let (rest, entry) = plaque(pen, cell, game, quests[index]);
        // The last line is the terms, which are the same for all.
        parts::small_print(pen, rest, &entry.lines[..entry.lines.len() - 1]);
    });
    picked.clicked.map(|index| quests[index])
}

/// With a first line on what opens it, while it is locked.
fn about(pen: &Pen, game: &Game, quest: Quest) -> text::Entry {
    let mut entry = text::home::quest(game, quest, pen.texts);
    let lock = text::home::lock(game, &game.plan_for(quest, game.plan()), pen.texts);
    entry.lines.splice(..0, lock.map(parts::bad));
    entry
}

/// Returns the room left on it.
fn plaque(pen: &Pen, rect: Rect, game: &Game, quest: Quest) -> (Rect, text::Entry) {
    let (home, entry) = (game.home(), text::home::quest(game, quest, pen.texts));
    let rest = parts::plaque(
        pen,
        rect,
        &entry,
        Finish::chosen_if(home.has_won(quest)),
        home.is_open(quest),
    );
    if home.has_won(quest) {
        parts::stud(pen, rect.right_bottom() - vec2(18.0, 18.0), 20.0, "check");
    }
    (rest, entry)
}

/// What a quest pays, or that it has been won.
fn prize(pen: &Pen, rect: Rect, game: &Game, quest: Quest) {
    match game.home().has_won(quest) {
        true => drop(pen.label(rect, Style::title(13.0, GOLD).left(), "quest-won")),
        false => parts::pay(pen, rect, game.home().pay(quest), BONE),
    }
}
