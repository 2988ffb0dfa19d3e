//! What a screen of the camp is, and the stack in which they open one over another.

use egui::{Context, Id};
use shared::{host::Frame, input::Controls};

use super::{Backdrop, pen::Pen, screens::MenuId};
use crate::{
    game::Game,
    state::{Command, Event, Plan, SeatInput},
};

/// What a menu wants done.
pub enum MenuRequest {
    Open(MenuId),
    Back,
    /// Closes every screen over this one.
    BackTo(MenuId),
    Do(Command),
}

/// What a menu may read while it draws.
pub struct MenuContext<'a> {
    pub game: &'a Game,
    pub frame: &'a Frame<'a>,
    /// Seconds since it came into view.
    pub age: f32,
    /// The next expedition, as far as it has been chosen.
    pub draft: &'a mut Plan,
}

pub trait Menu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest>;

    /// Esc was pressed.
    fn back(&mut self, _: &Game) -> Option<MenuRequest> {
        Some(MenuRequest::Back)
    }

    /// Every open menu hears every event, in view or not.
    fn observe(&mut self, _: &Game, _: &Event) {}

    fn advance(&mut self, _dt: f32) {}

    fn input(&mut self, _: &Game, _: &Controls, _: &mut SeatInput) {}

    /// Whether keys and fingers play, rather than move the focus.
    fn is_playing(&self, _: &Game) -> bool {
        false
    }

    /// Whether letters are being typed into it, so that they must not move the focus.
    fn is_typing(&self) -> bool {
        false
    }

    fn backdrop(&self, _: &Game) -> Backdrop {
        Backdrop::Camp
    }

    /// Whether the scene darkens behind it.
    fn dims(&self) -> bool {
        true
    }
}

struct Opened {
    screen: MenuId,
    menu: Box<dyn Menu>,
    /// What had the focus when it was last drawn.
    focus: Option<Id>,
}

/// The title, and whatever has been opened over it.
pub struct Stack {
    title: Opened,
    above: Vec<Opened>,
}

impl Stack {
    pub fn new(title: Box<dyn Menu>) -> Self {
        Self {
            title: Opened { screen: MenuId::Title, menu: title, focus: None },
            above: Vec::new(),
        }
    }

    fn last(&self) -> &Opened {
        self.above.last().unwrap_or(&self.title)
    }

    fn last_mut(&mut self) -> &mut Opened {
        self.above.last_mut().unwrap_or(&mut self.title)
    }

    pub fn screen(&self) -> MenuId {
        self.last().screen
    }

    pub fn top(&self) -> &dyn Menu {
        &*self.last().menu
    }

    pub fn top_mut(&mut self) -> &mut dyn Menu {
        &mut *self.last_mut().menu
    }

    pub fn open(&mut self, screen: MenuId, game: &Game) {
        if let Some(menu) = screen.open(game) {
            self.push(screen, menu);
        }
    }

    pub fn push(&mut self, screen: MenuId, menu: Box<dyn Menu>) {
        self.above.push(Opened { screen, menu, focus: None });
    }

    pub fn pop(&mut self) {
        self.above.pop();
    }

    pub fn pop_to(&mut self, screen: MenuId) {
        while self.above.pop_if(|opened| opened.screen != screen).is_some() {}
    }

    /// Closes the screens that only lead to an expedition.
    pub fn unwind(&mut self) {
        while self.above.pop_if(|opened| !opened.screen.is_returned_to()).is_some() {}
    }

    pub fn observe(&mut self, game: &Game, event: &Event) {
        let all = std::iter::once(&mut self.title).chain(&mut self.above);
        all.for_each(|opened| opened.menu.observe(game, event));
    }

    pub fn note_focus(&mut self, ctx: &Context) {
        self.last_mut().focus = ctx.memory(|memory| memory.focused());
    }

    pub fn noted_focus(&self) -> Option<Id> {
        self.last().focus
    }
}
