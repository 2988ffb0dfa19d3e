//! The HUD and the menus. They need no engine: only the game, its events and a [`Lens`].

mod controls;
mod framing;
mod layout;
mod lens;
mod materials;
mod medal;
mod menu;
mod menus;
mod pen;
mod play;
mod questions;
mod refuge;
mod screens;
mod sheet;
#[cfg(test)]
mod tests;
mod theme;
mod toasts;

use std::collections::VecDeque;

pub use controls::{Control, OPTIONS, OWN_EFFECTS, SCHEME};
use egui::{Context, LayerId, Ui, UiBuilder};
pub use framing::{Clearing, Framing};
pub use lens::{FIELD_OF_VIEW, Follower, Lens};
pub use materials::{Material, Materials};
pub use medal::Medal;
use menu::{MenuContext, MenuRequest, Stack};
use menus::{
    cards::Cards, forge::Forge, pause::PausePage, results::ResultsMenu, sofa::SofaHud, title::Title,
};
use pen::Pen;
use play::Play;
pub use questions::question;
use screens::MenuId;
pub use screens::Page;
use shared::{
    host::{Frame, HOLD_SECONDS, ScreenButton},
    input::{Device, SeatControls, Seating},
    locale::Texts,
};
use sheet::Pictures;
pub use sheet::Sheet;
pub use theme::{
    ASH, BONE, GOLD, INK, LOGO_FONT, SOOT, TEXT_FONT, TITLE_FONT, WOUND, ore_colour, sight_colour,
};
use toasts::Toasts;

use crate::{
    data::{Class, Data, Id},
    game::Game,
    meta::Progress,
    state::{BodyType, Command, Ending, Event, Hero, Input, Phase, Plan, SeatInput},
};

/// Below this share of life, the game warns.
pub const LOW_LIFE: f32 = 0.3;

/// A menu that play opens ignores presses for this long, as the player may be hammering a button.
const GUARD_SECONDS: f32 = 0.35;
/// The results wait this long, so that the player sees how it ended.
const FALL_SECONDS: f32 = 1.3;

/// The name of a class's model and portrait.
pub fn costume(data: &Data, class: Id<Class>, body: BodyType) -> String {
    let body = match body {
        BodyType::Man => "el",
        BodyType::Woman => "ella",
    };
    format!("{}_{body}", data.classes[class].look)
}

/// A profile's progress, in a line for the room.
pub fn standing(progress: &Progress, texts: &Texts) -> String {
    let (stage, wins, coins) = (progress.best_stage, progress.wins, progress.coins);
    let figures = [("stage", stage.into()), ("wins", wins.into()), ("coins", coins.into())];
    texts.with(if progress.expeditions == 0 { "standing-new" } else { "standing" }, &figures)
}

/// Whether a finger has stayed in one place in a menu.
fn is_held(frame: &Frame, ctx: &Context) -> bool {
    let has_rested = |input: &egui::InputState| {
        let since =
            input.pointer.press_start_time().filter(|_| !input.pointer.is_decidedly_dragging());
        since.is_some_and(|since| input.time - since >= HOLD_SECONDS.into())
    };
    frame.prompts.device == Device::Touch && ctx.input(has_rested)
}

/// What the scene shows behind the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    Camp,
    /// The camp, close on the chosen survivor.
    Survivor,
    Stage,
    /// The interface covers the screen, so no scene is drawn.
    Hidden,
}

/// What a frame of the interface wants heard, and pressable.
#[derive(Debug, Default)]
pub struct Shown {
    pub sounds: Vec<&'static str>,
    /// Sounds with a pitch of their own, 1 being as recorded.
    pub notes: Vec<(&'static str, f32)>,
    /// In place of the music that the scene would have.
    pub music: Option<&'static str>,
    pub buttons: Vec<ScreenButton>,
    pub opens_options: bool,
}

/// What the interface is showing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Showing {
    Camp(MenuId),
    Play,
    Cards,
    Forge,
    Results,
    /// A pane for each of several players.
    Sofa(Phase),
}

pub struct Hud {
    pictures: Pictures,
    /// The screens while there is no expedition.
    stack: Stack,
    /// What is in view, and the seconds since it opened.
    showing: Showing,
    age: f32,
    /// Whether it has been drawn since.
    is_drawn: bool,
    /// A pointer left where a menu had it is not asking about the HUD.
    has_pointer_moved: bool,
    /// A finger had come to rest by the last frame, so lifting it presses nothing.
    is_held: bool,
    time: f32,
    draft: Plan,
    commands: VecDeque<Command>,
    play: Play,
    cards: Cards,
    forge: Forge,
    results: ResultsMenu,
    pause_page: PausePage,
    toasts: Toasts,
    sofa: SofaHud,
}

impl Hud {
    /// A `page` is shown at once, with no entrance.
    pub fn new(game: &Game, sheets: Vec<Sheet>, page: Option<Page>) -> Self {
        let mut stack = Stack::new(Box::new(Title::default()));
        if let Some((id, menu)) = page.and_then(|page| page.open(game)) {
            stack.push(id, menu);
        } else if game.lobby().is_asked_for() && game.expedition().is_none() {
            stack.open(MenuId::Lobby, game);
        }
        let mut hud = Self {
            pictures: Pictures::new(sheets),
            stack,
            showing: Showing::Play,
            age: if page.is_some() { 60.0 } else { 0.0 },
            is_drawn: false,
            has_pointer_moved: false,
            is_held: false,
            time: 0.0,
            draft: game.plan().clone(),
            commands: VecDeque::new(),
            play: Play::new(page == Some(Page::Map)),
            cards: Cards::default(),
            forge: Forge::default(),
            results: page
                .map(|page| ResultsMenu::counted_out(page == Page::Offering))
                .unwrap_or_default(),
            pause_page: PausePage::default(),
            toasts: Toasts::default(),
            sofa: SofaHud::default(),
        };
        if page == Some(Page::Mutators) {
            hud.draft.danger = game.data().mechanics.thresholds.mutators_from_danger;
            hud.draft.mutators = game.data().mutators.iter().map(|it| it.0).step_by(11).collect();
        }
        hud.showing = hud.due(game);
        hud.sofa.follow(game);
        if page.is_some() {
            hud.sofa.skip_entrance();
        }
        hud
    }

    fn due(&self, game: &Game) -> Showing {
        let is_choosing =
            game.expedition().is_some_and(|it| it.players[game.local()].cards.choice.is_some());
        match game.phase() {
            // The sofa takes the title's place, and other menus open over it.
            Phase::Title if self.stack.screen() != MenuId::Title => {
                Showing::Camp(self.stack.screen())
            }
            phase if game.sofa().is_some() => Showing::Sofa(phase),
            Phase::Title => Showing::Camp(MenuId::Title),
            Phase::Results => Showing::Results,
            _ if is_choosing => Showing::Cards,
            Phase::Stage => Showing::Play,
            Phase::Forge => Showing::Forge,
        }
    }

    pub fn in_menu(&self, game: &Game) -> bool {
        match self.due(game) {
            Showing::Camp(_) => !self.stack.top().is_playing(game),
            showing => !matches!(showing, Showing::Play | Showing::Sofa(Phase::Stage)),
        }
    }

    /// Which of the launcher's seats are taken, and which have a menu of their own.
    pub fn seating(&self, game: &Game) -> Seating {
        let is_in_view = matches!(self.due(game), Showing::Sofa(_));
        game.sofa().map_or(Seating::ALONE, |_| self.sofa.seating(game, is_in_view))
    }

    /// With several players at this screen, what their HUD leaves clear.
    pub fn clearing(&self) -> Option<Clearing> {
        self.sofa.clearing()
    }

    pub fn is_typing(&self, game: &Game) -> bool {
        game.phase() == Phase::Title && self.stack.top().is_typing()
    }

    pub fn backdrop(&self, game: &Game) -> Backdrop {
        match game.phase() {
            Phase::Title => self.stack.top().backdrop(game),
            Phase::Forge => Backdrop::Camp,
            Phase::Stage | Phase::Results => Backdrop::Stage,
        }
    }

    /// Whether the scene should darken behind a menu.
    pub fn covers_scene(&self, game: &Game) -> bool {
        match self.due(game) {
            Showing::Camp(_) => self.stack.top().dims(),
            Showing::Play | Showing::Sofa(Phase::Title | Phase::Stage) => false,
            Showing::Cards => !self.is_fight_in_view(game),
            Showing::Forge | Showing::Results | Showing::Sofa(Phase::Forge | Phase::Results) => {
                self.age >= 0.0
            }
        }
    }

    /// Whether cards are up while the fight goes on, as in a group.
    pub fn is_fight_in_view(&self, game: &Game) -> bool {
        let choice =
            game.expedition().and_then(|it| it.players[game.local()].cards.choice.as_ref());
        choice.is_some_and(|choice| choice.seconds_left.is_some())
    }

    /// Who stands in the camp.
    pub fn hero(&self, game: &Game) -> Hero {
        game.expedition().map_or(self.draft.heroes[0], |it| it.players[game.local()].hero)
    }

    /// Goes one step back. `false` if there is none, so that the game pauses instead.
    pub fn back(&mut self, game: &Game) -> bool {
        let request = match self.due(game) {
            Showing::Camp(_) => self.stack.top_mut().back(game),
            Showing::Results => self.results.back(),
            Showing::Forge => return self.forge.back(),
            Showing::Sofa(Phase::Title) => self.sofa.close(),
            Showing::Play | Showing::Cards | Showing::Sofa(_) => return false,
        };
        request.into_iter().for_each(|request| self.apply_request(request, game));
        true
    }

    pub fn input(&mut self, game: &Game, seats: &SeatControls, lens: &Lens) -> Input {
        if game.sofa().is_some() {
            return self.sofa.input(game, seats, lens, self.commands.pop_front());
        }
        let controls = seats.first();
        let mut seat = SeatInput { command: self.commands.pop_front(), ..SeatInput::default() };
        if game.phase() == Phase::Title {
            self.stack.top_mut().input(game, controls, &mut seat);
        }
        self.play.input(game, controls, lens, self.due(game) == Showing::Play, &mut seat);
        Input::solo(seat)
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.follow_screen(game);
        for event in events {
            self.stack.observe(game, event);
            self.toasts.observe(game, event);
        }
        if game.expedition().is_none() {
            return;
        }
        self.stack.unwind();
        for event in events {
            match event {
                Event::Ended(ending) => {
                    let is_sudden = matches!(ending, Ending::Fell | Ending::MissedBell);
                    self.age = if is_sudden { -FALL_SECONDS } else { 0.0 };
                    self.results = ResultsMenu::default();
                }
                // One choice may follow another.
                Event::Took { seat, .. }
                    if *seat == game.local() && self.showing == Showing::Cards =>
                {
                    (self.age, self.cards) = (0.0, Cards::default())
                }
                _ => {}
            }
            self.play.observe(game, event);
            self.forge.observe(game.local(), event);
            if game.sofa().is_some() {
                self.sofa.observe(game, event);
            }
        }
    }

    fn follow_screen(&mut self, game: &Game) {
        self.sofa.follow(game);
        let due = self.due(game);
        if std::mem::replace(&mut self.showing, due) != due {
            // Only the first title has its whole entrance.
            let is_title = due == Showing::Camp(MenuId::Title);
            self.age = if is_title { menus::title::ENTRANCE_SECONDS - 0.3 } else { 0.0 };
            (self.is_drawn, self.has_pointer_moved) = (false, false);
            self.cards = Cards::default();
        }
    }

    /// A screen that comes back into view has the focus where it was left.
    fn hand_over_focus(&mut self, ctx: &Context) {
        if std::mem::replace(&mut self.is_drawn, true) {
            return;
        }
        let noted = self.stack.noted_focus().filter(|_| matches!(self.showing, Showing::Camp(_)));
        ctx.memory_mut(|memory| match (noted, memory.focused()) {
            (Some(widget), _) => memory.request_focus(widget),
            (None, Some(widget)) => memory.surrender_focus(widget),
            (None, None) => {}
        });
    }

    pub fn advance(&mut self, game: &Game, dt: f32) {
        self.time += dt;
        self.age += dt;
        self.stack.top_mut().advance(dt);
        self.play.advance(game, dt);
        self.forge.advance(dt);
        self.results.advance(dt);
        self.toasts.advance(dt);
        if game.sofa().is_some() {
            self.sofa.advance(game, dt);
        }
    }

    pub fn draw(&mut self, game: &Game, frame: &Frame, lens: &Lens, ctx: &Context) -> Shown {
        self.follow_screen(game);
        self.pictures.load(ctx);
        if frame.paused {
            return Shown::default();
        }
        self.hand_over_focus(ctx);
        self.pause_page = PausePage::default();
        let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.content_rect());
        let mut ui = Ui::new(ctx.clone(), egui::Id::new("sangre"), whole);
        let (mut pen, age) = (Pen::new(&mut ui, frame.texts, &self.pictures, self.time), self.age);
        pen.is_held = std::mem::replace(&mut self.is_held, is_held(frame, ctx));
        let settled = |_: &MenuRequest| age >= GUARD_SECONDS;
        let request = match (self.showing, game.expedition()) {
            (Showing::Play, Some(_)) => {
                self.play.draw(&mut pen, game, frame, lens);
                self.has_pointer_moved |= pen.pointer_moved();
                pen.help.take_if(|_| !self.has_pointer_moved);
                None
            }
            (Showing::Cards, _) => {
                if self.is_fight_in_view(game) {
                    self.play.draw_behind_cards(&mut pen, game, frame, lens);
                }
                self.cards.show(&mut pen, game, game.local(), age).filter(settled)
            }
            (Showing::Forge, _) => {
                self.forge.show(&mut pen, game, game.local(), age).filter(settled)
            }
            (Showing::Results, _) => self.results.show(&mut pen, game, age),
            (Showing::Sofa(_), _) => {
                let mut context = MenuContext { game, frame, age, draft: &mut self.draft };
                self.sofa.show(&mut pen, &mut context, lens)
            }
            _ => {
                let mut context = MenuContext { game, frame, age, draft: &mut self.draft };
                let request = self.stack.top_mut().show(&mut pen, &mut context);
                self.stack.note_focus(ctx);
                request
            }
        };
        if game.sofa().is_none() {
            self.play.draw_over(&mut pen, game, frame);
        }
        self.toasts.draw(&mut pen, game);
        pen.balloon();
        let shown = pen.finish();
        request.into_iter().for_each(|request| self.apply_request(request, game));
        if self.commands.is_empty() {
            self.commands.extend(game.tick_clock(frame.now));
        }
        shown
    }

    fn apply_request(&mut self, request: MenuRequest, game: &Game) {
        match request {
            MenuRequest::Open(screen) => self.stack.open(screen, game),
            MenuRequest::Back => self.stack.pop(),
            MenuRequest::BackTo(screen) => self.stack.pop_to(screen),
            // A second press before the tick would act on a menu that is no longer there.
            MenuRequest::Do(_) if !self.commands.is_empty() => {}
            MenuRequest::Do(command) => self.commands.push_back(command),
        }
    }

    /// The iron and parchment, for the launcher's menus.
    pub fn materials(&self) -> Option<Materials> {
        Materials::find(&self.pictures)
    }

    pub fn has_pause_page(game: &Game) -> bool {
        matches!(game.phase(), Phase::Stage | Phase::Forge)
    }

    /// Returns whether the game should resume.
    pub fn pause_page(&mut self, game: &Game, frame: &Frame, ui: &mut Ui) -> bool {
        let mut pen = Pen::new(ui, frame.texts, &self.pictures, self.time);
        pen.is_held = is_held(frame, pen.ctx());
        let command = self.pause_page.show(&mut pen, game);
        pen.balloon();
        pen.finish();
        let leaves = command.is_some();
        self.commands.extend(command);
        leaves
    }
}
