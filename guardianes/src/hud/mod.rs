//! Panels and menus, painted with egui. They answer with [`Command`]s and change nothing.

mod alerts;
mod buttons;
mod cards;
mod ending;
mod markers;
mod menu;
mod messages;
mod nights;
mod status;
mod theme;
mod tips;
mod title;
mod words;

use egui::{Context, LayerId, Painter, Rect, Ui};
use shared::host::{Frame, ScreenButton};

pub use self::theme::{FONTS, Icon};
pub use self::words::standing;
use crate::{
    animation::motion::LONG_AGO,
    camera::Lens,
    data::{NightNumber, Ticks},
    game::{Game, Page},
    rules::{Command, Event, Phase},
};

/// What every part of the HUD needs to paint itself.
struct Canvas<'a> {
    game: &'a Game,
    frame: &'a Frame<'a>,
    painter: Painter,
    rect: Rect,
    /// In seconds.
    now: f32,
}

impl Canvas<'_> {
    fn is_upright(&self) -> bool {
        self.rect.width() < self.rect.height()
    }
}

pub struct Hud {
    clock: Ticks,
    messages: messages::Messages,
    menu_opened_at: f32,
    hurt_at: f32,
    fired_at: f32,
    choice: Option<Command>,
    opens_options: bool,
    /// The night that the page of nights describes.
    chosen_night: NightNumber,
}

impl Hud {
    pub fn new(game: &Game) -> Self {
        Self {
            clock: Ticks::ZERO,
            messages: messages::Messages::new(game),
            menu_opened_at: LONG_AGO,
            hurt_at: LONG_AGO,
            fired_at: LONG_AGO,
            choice: None,
            opens_options: false,
            chosen_night: game.progress().next_night(),
        }
    }

    /// Takes one tick.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.clock.0 += 1;
        let now = self.clock.seconds();
        for event in events {
            self.messages.react(event, game, now);
            match event {
                Event::Won | Event::Lost | Event::CardsDealt => self.menu_opened_at = now,
                Event::NightBegan(_) if game.at_title() => {
                    (self.menu_opened_at, self.chosen_night) = (now, game.progress().next_night());
                }
                Event::GirlHurt { .. } => self.hurt_at = now,
                Event::Fired { .. } => self.fired_at = now,
                _ => {}
            }
        }
        self.messages.follow(game, now);
    }

    /// The menu choice made since the last call.
    pub fn take_command(&mut self) -> Option<Command> {
        self.choice.take()
    }

    /// Whether the title's «options» has been pressed since the last call.
    pub fn take_options_press(&mut self) -> bool {
        std::mem::take(&mut self.opens_options)
    }

    /// Goes one menu back. `false` if there is none, as among the cards.
    pub fn back(&mut self, game: &Game) -> bool {
        let night = game.night();
        let back = match game.page() {
            Some(Page::Title) => Some(Command::Leave),
            Some(Page::Nights) => Some(Command::Title),
            None if !night.phase.is_over() => None,
            None => Some(night.mode.night().map_or(Command::Title, |_| Command::Nights)),
        };
        self.choice = back.or(self.choice);
        self.choice.is_some()
    }

    /// Paints one frame, and returns the round buttons that it drew.
    pub fn show(
        &mut self,
        game: &Game,
        frame: &Frame,
        lens: &Lens,
        ctx: &Context,
    ) -> Vec<ScreenButton> {
        if frame.paused {
            return Vec::new();
        }
        let canvas = Canvas {
            game,
            frame,
            painter: ctx.layer_painter(LayerId::background()),
            rect: ctx.content_rect(),
            now: self.clock.seconds() + Ticks(1).seconds() * frame.blend,
        };
        if game.in_menu() {
            let age = canvas.now - self.menu_opened_at;
            let page = egui::CentralPanel::default().frame(egui::Frame::NONE);
            let choice = page.show(ctx, |ui| self.show_menu(&canvas, ui, age)).inner;
            self.choice = choice.or(self.choice);
            return Vec::new();
        }
        markers::paint_danger(&canvas, canvas.now - self.hurt_at);
        markers::paint(&canvas, lens);
        let corners = status::paint(&canvas, canvas.now - self.hurt_at);
        self.messages.paint(&canvas, &corners);
        buttons::paint(&canvas, &corners, canvas.now - self.fired_at)
    }

    fn show_menu(&mut self, canvas: &Canvas, ui: &mut Ui, age: f32) -> Option<Command> {
        match (canvas.game.page(), &canvas.game.night().phase) {
            (Some(Page::Title), _) => title::show(canvas, ui, age, &mut self.opens_options),
            (Some(Page::Nights), _) => nights::show(canvas, ui, age, &mut self.chosen_night),
            (None, Phase::Choosing(cards)) => cards::show(canvas, ui, cards, age),
            (None, _) => ending::show(canvas, ui, age),
        }
    }
}

/// The pause menu's page: the upgrades that he has.
pub fn show_upgrades(game: &Game, frame: &Frame, ui: &mut Ui) {
    cards::list_owned(game, frame, ui);
}
