//! Panels and menus, painted with egui. They answer with [`Command`]s and change nothing.

mod alerts;
mod buttons;
mod cards;
mod ending;
mod hands;
mod lobby;
mod markers;
mod menu;
mod messages;
mod nights;
mod owned;
mod partners;
mod status;
mod theme;
mod tips;
mod title;
mod words;

use egui::{Context, LayerId, Painter, Rect, Ui};
use shared::{
    host::{Frame, Layout, ScreenButton},
    input::{MenuPress, SeatControls, Seating},
};

pub use self::theme::{FONTS, Icon};
pub use self::words::standing;
use crate::{
    animation::motion::LONG_AGO,
    camera::Lens,
    data::{NightNumber, Ticks},
    game::{Game, Page},
    rules::{Command, Event, Phase, Players, Who},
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
    fn layout(&self) -> Layout {
        Layout::of(self.rect.size())
    }

    fn is_upright(&self) -> bool {
        self.layout() == Layout::Upright
    }

    fn is_sideways(&self) -> bool {
        self.layout() == Layout::Sideways
    }
}

pub struct Hud {
    clock: Ticks,
    messages: messages::Messages,
    menu_opened_at: f32,
    /// When each player last pressed a card too soon.
    refused_at: [f32; 2],
    hurt_at: f32,
    fired_at: [f32; 2],
    /// Each player's. A menu that both work answers as the first.
    choices: [Option<Command>; 2],
    cursors: hands::Cursors,
    /// As last drawn.
    is_phone: bool,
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
            refused_at: [LONG_AGO; 2],
            hurt_at: LONG_AGO,
            fired_at: [LONG_AGO; 2],
            choices: [None; 2],
            cursors: hands::Cursors::default(),
            is_phone: false,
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
                Event::Won | Event::Lost => self.menu_opened_at = now,
                Event::CardsDealt => {
                    (self.menu_opened_at, self.cursors) = (now, hands::Cursors::default())
                }
                Event::NightBegan(_) if game.at_title() => {
                    (self.menu_opened_at, self.chosen_night) = (now, game.progress().next_night());
                }
                Event::GirlHurt { .. } => self.hurt_at = now,
                Event::Fired { who, .. } => self.fired_at[who.index()] = now,
                _ => {}
            }
        }
        self.messages.follow(game, now);
    }

    /// Takes one tick's joining, and the presses in the seats' own menus.
    pub fn hear(&mut self, game: &Game, seats: &SeatControls) {
        if game.page() == Some(Page::Lobby) {
            let leaves = seats.of(Who::Second.into()).menu.contains(&MenuPress::Back);
            let players = seats.joined.map(|_| Players::Two).or(leaves.then_some(Players::One));
            self.choose(Who::First, players.map(Command::Seat));
        } else if let Phase::Choosing(hands) = &game.night().phase {
            let is_dealt = self.clock.seconds() - self.menu_opened_at >= cards::DEALING_TIME;
            for who in hands::shown(self.is_phone, hands) {
                for &press in &seats.of(who.into()).menu {
                    let counts =
                        if press == MenuPress::Accept { self.may_pick(who) } else { is_dealt };
                    let choice = counts.then(|| self.cursors.press(who, press, hands)).flatten();
                    self.choose(who, choice);
                }
            }
        }
    }

    /// A player's menu choice since the last call.
    pub fn take_command(&mut self, who: Who) -> Option<Command> {
        self.choices[who.index()].take()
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
            Some(Page::Nights | Page::Lobby) => Some(Command::Title),
            None if !night.phase.is_over() => None,
            None => Some(night.mode.night().map_or(Command::Title, |_| Command::Nights)),
        };
        self.choose(Who::First, back);
        self.choices[0].is_some()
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
        self.is_phone = canvas.layout().is_phone();
        if game.in_menu() {
            let age = canvas.now - self.menu_opened_at;
            let page = egui::CentralPanel::default().frame(egui::Frame::NONE);
            let choice = page.show(ctx, |ui| self.show_menu(&canvas, ui, age)).inner;
            self.choose(Who::First, choice);
            return Vec::new();
        }
        markers::paint_danger(&canvas, canvas.now - self.hurt_at);
        markers::paint(&canvas, lens);
        if !game.players().is_one() {
            partners::paint_tags(&canvas, lens);
        }
        let mut corners = status::paint(&canvas, canvas.now - self.hurt_at);
        if !game.players().is_one() {
            partners::paint_panels(&canvas, lens, &mut corners);
        }
        self.messages.paint(&canvas, &corners);
        buttons::paint(&canvas, &corners, self.fired_at)
    }

    fn choose(&mut self, who: Who, choice: Option<Command>) {
        self.choices[who.index()] = choice.or(self.choices[who.index()]);
    }

    /// A pick that comes too soon starts the wait again, so that tapping to fire never takes a card.
    fn may_pick(&mut self, who: Who) -> bool {
        let (now, refused_at) = (self.clock.seconds(), &mut self.refused_at[who.index()]);
        let is_in_time = now - self.menu_opened_at.max(*refused_at) >= cards::DEALING_TIME;
        if !is_in_time {
            *refused_at = now;
        }
        is_in_time
    }

    fn show_menu(&mut self, canvas: &Canvas, ui: &mut Ui, age: f32) -> Option<Command> {
        match (canvas.game.page(), &canvas.game.night().phase) {
            (Some(Page::Title), _) => title::show(canvas, ui, age, &mut self.opens_options),
            (Some(Page::Nights), _) => nights::show(canvas, ui, age, &mut self.chosen_night),
            (Some(Page::Lobby), _) => lobby::show(canvas, ui),
            (None, Phase::Choosing(hands)) if canvas.game.players().is_one() => {
                cards::show(canvas, ui, hands.of(Who::First), age)
                    .filter(|_| self.may_pick(Who::First))
            }
            (None, Phase::Choosing(hands)) => {
                let (who, choice) = self.cursors.show(canvas, ui, hands, age)?;
                let choice = self.may_pick(who).then_some(choice);
                self.choose(who, choice);
                None
            }
            (None, _) => ending::show(canvas, ui, age),
        }
    }
}

/// A second player joins in the lobby, and only there may leave. Two pick their cards apart.
pub fn seating(game: &Game) -> Seating {
    let is_pair = !game.players().is_one();
    let in_lobby = game.page() == Some(Page::Lobby);
    let has_hands = is_pair && matches!(game.night().phase, Phase::Choosing(_));
    Seating {
        most: Who::BOTH.len(),
        is_open: in_lobby,
        own_menu: [has_hands, has_hands || is_pair && in_lobby, false, false],
        ..Seating::of(game.players().all().len())
    }
}

/// The pause menu's page: the upgrades that each has.
pub fn show_upgrades(game: &Game, frame: &Frame, ui: &mut Ui) {
    owned::show(game, frame, ui);
}
