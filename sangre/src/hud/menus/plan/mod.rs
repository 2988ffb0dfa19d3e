//! The choices before going down, on two pages: who goes, and where.

mod destination;
mod survivor;

use egui::{Rect, Shape, vec2};

use super::{arrival, back_button, page, top_row};
use crate::{
    game::Game,
    hud::{
        Backdrop,
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Finish, Pen, Style},
        screens::{MenuId, Purpose},
        theme::{BONE, SOOT, WOUND},
    },
    state::{Command, Fixed, Plan, Quest},
    text::{self, Entry},
};

const PAGES: [&str; 2] = ["plan-survivor", "plan-descent"];

pub struct Planner {
    purpose: Purpose,
    page: usize,
}

/// One frame of a page.
struct Form<'a, 'p> {
    pen: &'a mut Pen<'p>,
    game: &'a Game,
    /// The player's own choices, which the page changes.
    draft: &'a mut Plan,
    /// Those choices, under what the quest fixes.
    plan: Plan,
    fixed: Fixed,
    is_guest: bool,
    /// On a phone's side, the place of the note.
    beside: Option<Rect>,
    /// About what has the focus.
    note: Option<Entry>,
    command: Option<Command>,
}

impl Planner {
    pub fn new(purpose: Purpose) -> Self {
        Self { purpose, page: 0 }
    }

    pub fn at_destination(purpose: Purpose) -> Self {
        Self { purpose, page: 1 }
    }

    fn quest(&self) -> Quest {
        match self.purpose {
            Purpose::Quest(quest) => quest,
            _ => Quest::Free,
        }
    }

    fn lay_out(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let (game, mut room) = (context.game, page(pen));
        let mut beside = pen.is_sideways().then(|| room.cut_right(270.0));
        let foot = match pen.is_narrow() {
            true => beside.as_mut().unwrap_or(&mut room).cut_bottom(82.0),
            false => room.cut_right(380.0).cut_bottom(96.0).with_min_x(room.right() + 40.0),
        };
        pen.shape(Shape::rect_filled(room.expand(4.0), 6.0, SOOT.gamma_multiply(0.8)));
        let plan = game.plan_for(self.quest(), context.draft);
        // The first widget takes the focus, so that two presses repeat the last expedition.
        let goes = self.foot(pen, foot, game, &plan);
        let mut top = top_row(pen, &mut room, 36.0);
        let returns = back_button(pen, &mut top);
        pen.tabs("plan", top, &PAGES, &mut self.page);

        let (fixed, is_guest) = (self.quest().fixes(), self.purpose == Purpose::Guest);
        let draft = &mut *context.draft;
        let mut form =
            Form { pen, game, draft, plan, fixed, is_guest, beside, note: None, command: None };
        if self.page == 0 {
            form.survivor(room)
        } else {
            form.destination(room)
        }
        let request = form.command.map(MenuRequest::Do);
        match () {
            _ if goes => self.go_on(context),
            _ if returns => self.back(game),
            _ => request,
        }
    }

    /// What stands in the way, or else what has been chosen; and the way on.
    fn foot(&self, pen: &mut Pen, mut rect: Rect, game: &Game, plan: &Plan) -> bool {
        let (button, lock) = (rect.cut_bottom(44.0), text::home::lock(game, plan, pen.texts));
        pen.band(rect.expand2(vec2(8.0, 1.0)), SOOT.gamma_multiply(0.85));
        let (words, colour) = match &lock {
            Some(lock) => (lock.clone(), WOUND),
            None => (summary(pen, game, plan), BONE),
        };
        pen.text(rect.shrink2(vec2(8.0, 0.0)), Style::text(16.0, colour), &words);
        let key = match self.page {
            0 => "go-on",
            _ if self.is_for_a_group(game) => "plan-choose",
            _ => "plan-go",
        };
        let finish = if self.page == 1 && lock.is_some() { Finish::Dull } else { Finish::Seal };
        pen.button("plan-go", button, &pen.texts.get(key), finish).clicked()
    }

    fn is_for_a_group(&self, game: &Game) -> bool {
        matches!(self.purpose, Purpose::Host | Purpose::Guest) || super::is_in_lobby(game)
    }

    fn go_on(&mut self, context: &mut MenuContext) -> Option<MenuRequest> {
        if std::mem::replace(&mut self.page, 1) == 0 {
            return None;
        }
        let plan = context.game.plan_for(self.quest(), context.draft);
        // A plan that is locked is sent too: the game answers with the reason.
        if !self.is_for_a_group(context.game) || context.game.check_plan(&plan).is_err() {
            return Some(MenuRequest::Do(Command::Begin(plan)));
        }
        context.draft.quest = self.quest();
        Some(MenuRequest::BackTo(MenuId::Lobby))
    }
}

fn summary(pen: &Pen, game: &Game, plan: &Plan) -> String {
    let data = game.data();
    let figures = [
        ("biome", pen.texts.get(&format!("biome-{}", data.biomes[plan.biome].id)).into()),
        ("danger", plan.danger.into()),
        ("reward", ((plan.reward(data) * 100.0).round() as u32).into()),
    ];
    pen.texts.with("plan-summary", &figures)
}

impl Menu for Planner {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let before = (context.draft.clone(), self.page);
        let request = pen.faded(arrival(context.age, 0.0), |pen| self.lay_out(pen, context));
        pen.shown.sounds.extend((before != (context.draft.clone(), self.page)).then_some("card"));
        request
    }

    /// On a sofa the survivor is chosen in a pane, so there is no first page to go back to.
    fn back(&mut self, game: &Game) -> Option<MenuRequest> {
        (std::mem::take(&mut self.page) == 0 || game.sofa().is_some()).then_some(MenuRequest::Back)
    }

    fn backdrop(&self, _: &Game) -> Backdrop {
        Backdrop::Survivor
    }

    fn dims(&self) -> bool {
        false
    }
}

impl Form<'_, '_> {
    /// Returns whether it was pressed. While it has the focus, the note tells of it.
    fn offered(&mut self, id: impl std::hash::Hash, rect: Rect, entry: Entry) -> bool {
        let response = self.pen.pressable(id, rect);
        if response.has_focus() {
            self.note = Some(entry);
        }
        response.clicked()
    }
}
