//! The Pozo de las Almas: lasting upgrades, the merchant, sigils and the equipment offered to it.

mod merchant;
mod shelves;
mod upgrades;

use egui::{Color32, Rect, vec2};

use super::{
    arrival, back_button, page,
    parts::{self, Pulse},
};
use crate::{
    data::Mineral,
    game::Game,
    hud::{
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        menus::{beside, title_and_tabs},
        pen::{Pen, Style},
        theme::{GOLD, SOUL},
    },
    state::{Command, Event, ProfileCommand},
    text::Entry,
};

const TABS: [&str; 3] = ["well-upgrades", "well-sigils", "well-pieces"];

pub struct Well {
    tab: usize,
    /// The mineral whose upgrades an upright screen shows.
    mineral: Mineral,
    /// What the merchant is asked to take, and to hand over.
    give: Mineral,
    get: Mineral,
    pulse: Pulse<ProfileCommand>,
    has_bought: bool,
}

/// One frame of the Pozo.
struct WellTab<'a, 'p> {
    pen: &'a mut Pen<'p>,
    well: &'a mut Well,
    game: &'a Game,
    /// About what has the focus.
    note: Option<Entry>,
    action: Option<ProfileCommand>,
}

impl Well {
    pub fn new(game: &Game, tab: usize) -> Self {
        let mut by_amount = Mineral::ALL;
        by_amount.sort_by_key(|&mineral| game.home().minerals(mineral));
        let [get, .., give] = by_amount;

        Self {
            tab,
            mineral: Mineral::ALL[0],
            give,
            get,
            pulse: Pulse::default(),
            has_bought: false,
        }
    }
}

impl Menu for Well {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        pen.shown.sounds.extend(std::mem::take(&mut self.has_bought).then_some("purchase"));
        pen.faded(arrival(context.age, 0.0), |pen| {
            super::veil(pen);
            let mut counter =
                WellTab { pen, well: self, game: context.game, note: None, action: None };
            let returns = counter.lay_out();
            let request = counter.action.map(|action| MenuRequest::Do(Command::Home(action)));
            request.or(returns.then_some(MenuRequest::Back))
        })
    }

    fn observe(&mut self, _: &Game, event: &Event) {
        if let Event::Done(
            action @ (ProfileCommand::Raise(_)
            | ProfileCommand::BuySigil(_)
            | ProfileCommand::Trade { .. }),
        ) = *event
        {
            self.pulse.start(action);
            self.has_bought = true;
        }
    }

    fn advance(&mut self, dt: f32) {
        self.pulse.advance(dt);
    }
}

impl WellTab<'_, '_> {
    /// Returns whether the player goes back.
    fn lay_out(&mut self) -> bool {
        if self.pen.is_phone() {
            return self.lay_out_phone();
        }
        let mut room = page(self.pen);
        let mut side = room.cut_left(196.0);
        self.pen.leading_tabs("well", room.cut_top(36.0), &TABS, &mut self.well.tab);
        self.shelves(room, |room| room.cut_bottom(76.0));
        self.illustration(
            side.with_max_y(side.top() + 236.0).with_min_y(side.top() + 26.0).square(),
        );
        let returns = back_button(self.pen, &mut side.cut_top(36.0));
        side.cut_top(180.0);
        self.pen.label(side.cut_top(28.0), Style::title(19.0, GOLD), "well-title");
        let purse = side.cut_top(30.0).within(vec2(130.0, 32.0));
        parts::purse(self.pen, purse, "ash", self.game.home().ash(), "ash");
        self.explain(side.shrink(2.0));
        returns
    }

    /// There is no place for the note, so a finger that rests gets it in a balloon.
    fn lay_out_phone(&mut self) -> bool {
        let mut room = page(self.pen);
        let (mut top, tabs) = title_and_tabs(self.pen, &mut room);
        self.pen.leading_tabs("well", tabs, &TABS, &mut self.well.tab);
        let beside = (self.well.tab == 0).then(|| beside(self.pen, &mut room)).flatten();
        self.shelves(room, |room| beside.unwrap_or_else(|| room.cut_bottom(196.0)));
        let returns = back_button(self.pen, &mut top);
        let purse = top.cut_right(86.0).within(vec2(86.0, 32.0));
        parts::purse(self.pen, purse, "ash", self.game.home().ash(), "ash");
        self.illustration(top.cut_left(top.height()));
        self.pen.label(top, Style::title(17.0, GOLD), "well-title");
        let finger = self.pen.pointer().filter(|_| self.pen.is_held);
        if let Some((note, at)) = self.note.take().zip(finger) {
            self.pen.explain(Rect::from_center_size(self.pen.units(at), vec2(60.0, 60.0)), note);
        }
        returns
    }

    /// `merchant` takes his place from the room.
    fn shelves(&mut self, mut room: Rect, merchant: impl FnOnce(&mut Rect) -> Rect) {
        match self.well.tab {
            0 => {
                let merchant = merchant(&mut room);
                self.upgrades(room);
                self.merchant(merchant);
            }
            1 => self.sigils(room),
            _ => self.pieces(room),
        }
    }

    fn illustration(&self, rect: Rect) {
        self.pen.glow(rect.scale_from_center(1.3), SOUL, 0.45 + 0.1 * (self.pen.time * 1.3).sin());
        self.pen.picture("vignette_well", rect, Color32::WHITE);
        parts::motes(self.pen, rect.scale_from_center2(vec2(0.4, 0.7)), 10, SOUL);
    }

    fn explain(&mut self, rect: Rect) {
        match self.note.take() {
            Some(entry) => parts::note(self.pen, rect, &entry),
            None => parts::notice(self.pen, rect, &format!("{}-help", TABS[self.well.tab])),
        }
    }

    fn allows(&self, action: ProfileCommand) -> bool {
        self.game.check(&Command::Home(action)).is_ok()
    }
}
