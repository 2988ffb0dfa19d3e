//! The HUD and the menus. They need no engine: only the game, its events and a [`Lens`].

mod controls;
mod layout;
mod lens;
mod menus;
mod pen;
mod play;
mod sheet;
mod theme;

use std::collections::VecDeque;

use egui::{Context, LayerId, Ui, UiBuilder};
use glam::Vec2;
use shared::{
    host::{Frame, ScreenButton},
    input::Controls,
    locale::Texts,
};

pub use controls::{Action, OPTIONS, SCHEME};
pub use lens::{FIELD_OF_VIEW, Follower, Lens};
use menus::{forge::Forge, pause::PausePage, plan::Planner};
use pen::Pen;
use play::Play;
use sheet::Pictures;
pub use sheet::Sheet;
pub use theme::{LOGO_FONT, TEXT_FONT, TITLE_FONT, ore_colour, sight_colour};

use crate::sim::{
    Body, Class, Command, Data, Ending, Event, Game, Hero, Id, Input, Phase, Progress, Seat,
    SeatInput, Stick,
};

/// The seat of the player at this screen.
pub const LOCAL: Seat = 0;
/// Below this share of life, the game warns.
pub const LOW_LIFE: f32 = 0.3;

/// The screens that come before an expedition.
pub const TITLE_SCREENS: [&str; 4] = ["title", "story", "plan", "mutators"];
/// What can be opened directly: [`TITLE_SCREENS`], the large map, and the rules' staged scenes.
#[rustfmt::skip]
pub const SCREENS: &[&str] = &[
    "title", "story", "plan", "mutators", "map", "opening", "astral", "horde", "cards",
    "overcharge", "chest", "guardian", "bell", "boss", "forge", "won", "lost",
];

/// A menu that play opens ignores presses for this long, as the player may be hammering a button.
const GUARD_SECONDS: f32 = 0.35;
/// The results wait this long, so that the player sees how it ended.
const FALL_SECONDS: f32 = 1.3;

/// The name of a class's model and portrait.
pub fn costume(data: &Data, class: Id<Class>, body: Body) -> String {
    let body = match body {
        Body::Man => "el",
        Body::Woman => "ella",
    };
    format!("{}_{body}", data.classes[class].look)
}

/// A profile's progress, in a line for the room.
pub fn standing(progress: &Progress, texts: &Texts) -> String {
    let (stage, wins, coins) = (progress.best_stage, progress.wins, progress.coins);
    let figures = [("stage", stage.into()), ("wins", wins.into()), ("coins", coins.into())];
    texts.with(if progress.expeditions == 0 { "standing-new" } else { "standing" }, &figures)
}

/// What the scene shows behind the interface.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Backdrop {
    Camp,
    /// The camp, close on the chosen survivor.
    Survivor,
    Stage,
}

/// What a frame of the interface wants heard, and pressable.
#[derive(Debug, Default)]
pub struct Shown {
    pub sounds: Vec<&'static str>,
    pub buttons: Vec<ScreenButton>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Screen {
    Title,
    /// `goes_on` to the plan, rather than back to the title.
    Story {
        goes_on: bool,
    },
    Plan,
    Mutators,
    Play,
    Cards,
    Forge,
    Results,
}

/// What a menu wants done.
enum Wish {
    Open(Screen),
    Do(Command),
}

pub struct Hud {
    pictures: Pictures,
    /// The screen while there is no expedition.
    page: Screen,
    /// The screen last drawn, and the seconds since it opened.
    showing: Screen,
    age: f32,
    time: f32,
    has_seen_story: bool,
    commands: VecDeque<Command>,
    play: Play,
    planner: Planner,
    forge: Forge,
    pause_page: PausePage,
}

impl Hud {
    /// `screen` is one of [`SCREENS`], which is shown at once with no entrance.
    pub fn new(game: &Game, sheets: Vec<Sheet>, screen: Option<&str>) -> Self {
        let page = match screen {
            Some("story") => Screen::Story { goes_on: true },
            Some("plan") => Screen::Plan,
            Some("mutators") => Screen::Mutators,
            _ => Screen::Title,
        };
        let mut hud = Self {
            pictures: Pictures::new(sheets),
            page,
            showing: page,
            age: if screen.is_some() { 60.0 } else { 0.0 },
            time: 0.0,
            has_seen_story: game.progress().expeditions > 0,
            commands: VecDeque::new(),
            play: Play::new(screen == Some("map")),
            planner: Planner::new(game),
            forge: Forge::default(),
            pause_page: PausePage::default(),
        };
        hud.showing = hud.screen(game);
        hud
    }

    fn screen(&self, game: &Game) -> Screen {
        let is_choosing = game.expedition().is_some_and(|it| it.players[LOCAL].choice.is_some());
        match game.phase() {
            Phase::Title => self.page,
            Phase::Results => Screen::Results,
            _ if is_choosing => Screen::Cards,
            Phase::Stage => Screen::Play,
            Phase::Forge => Screen::Forge,
        }
    }

    pub fn in_menu(&self, game: &Game) -> bool {
        self.screen(game) != Screen::Play
    }

    pub fn backdrop(&self, game: &Game) -> Backdrop {
        match game.phase() {
            Phase::Title if self.page == Screen::Plan => Backdrop::Survivor,
            Phase::Title | Phase::Forge => Backdrop::Camp,
            Phase::Stage | Phase::Results => Backdrop::Stage,
        }
    }

    /// Whether the scene should darken behind a menu.
    pub fn covers_scene(&self, game: &Game) -> bool {
        !matches!(self.screen(game), Screen::Title | Screen::Plan | Screen::Play) && self.age >= 0.0
    }

    /// Who stands in the camp.
    pub fn hero(&self, game: &Game) -> Hero {
        game.expedition().map_or(self.planner.hero(), |it| it.players[LOCAL].hero)
    }

    /// Goes one step back. `false` if there is none, so that the game pauses instead.
    pub fn back(&mut self, game: &Game) -> bool {
        match self.screen(game) {
            Screen::Title => self.commands.push_back(Command::Leave),
            Screen::Story { .. } | Screen::Plan => self.page = Screen::Title,
            Screen::Mutators => self.page = Screen::Plan,
            Screen::Results => self.commands.push_back(Command::ToTitle),
            Screen::Forge => return self.forge.back(),
            Screen::Play | Screen::Cards => return false,
        }
        true
    }

    pub fn input(&mut self, game: &Game, controls: &Controls, lens: &Lens) -> Input {
        let mut seat = SeatInput { command: self.commands.pop_front(), ..SeatInput::default() };
        if let Some(expedition) = game.expedition().filter(|_| self.screen(game) == Screen::Play) {
            let [right, up] = controls.stick(controls::WALK);
            seat.stick = Stick::new(Vec2::new(right, -up));
            seat.ability = controls.pressed(Action::Ability);
            seat.astral = controls.pressed(Action::Astral);
            seat.flare = controls.pressed(Action::Flare);
            seat.click = controls.click.and_then(|at| play::clickable(expedition, lens, at.into()));
            if controls.pressed(Action::Map) {
                self.play.toggle_map();
            }
        }
        Input::solo(seat)
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.follow_screen(game);
        let Some(expedition) = game.expedition() else { return };
        for event in events {
            match event {
                Event::Ended(Ending::Fell | Ending::MissedBell) => self.age = -FALL_SECONDS,
                // One choice may follow another.
                Event::Took { seat: LOCAL, .. } if self.showing == Screen::Cards => self.age = 0.0,
                Event::StageBegan { .. } => self.page = Screen::Title,
                _ => {}
            }
            self.play.observe(event, expedition);
            self.forge.observe(event);
        }
    }

    fn follow_screen(&mut self, game: &Game) {
        let screen = self.screen(game);
        if std::mem::replace(&mut self.showing, screen) != screen {
            // Only the first title has its whole entrance.
            self.age =
                if screen == Screen::Title { menus::title::ENTRANCE_SECONDS - 0.3 } else { 0.0 };
        }
    }

    pub fn advance(&mut self, game: &Game, dt: f32) {
        self.time += dt;
        self.age += dt;
        self.play.advance(game.expedition(), dt);
        self.forge.advance(dt);
    }

    pub fn draw(&mut self, game: &Game, frame: &Frame, lens: &Lens, ctx: &Context) -> Shown {
        self.follow_screen(game);
        self.pictures.load(ctx);
        if frame.paused {
            return Shown::default();
        }
        self.pause_page = PausePage::default();
        let whole = UiBuilder::new().layer_id(LayerId::background()).max_rect(ctx.content_rect());
        let mut ui = Ui::new(ctx.clone(), egui::Id::new("sangre"), whole);
        let (mut pen, age) = (Pen::new(&mut ui, frame.texts, &self.pictures, self.time), self.age);
        let settled = |wish: &Wish| age >= GUARD_SECONDS && matches!(wish, Wish::Do(_));
        let wish = match (self.showing, game.expedition()) {
            (Screen::Play, Some(expedition)) => {
                self.play.draw(&mut pen, game.data(), expedition, frame, lens);
                None
            }
            (Screen::Cards, Some(it)) => menus::cards::show(&mut pen, it, age).filter(settled),
            (Screen::Forge, Some(it)) => {
                self.forge.show(&mut pen, game.data(), it, age).filter(settled)
            }
            (Screen::Results, Some(it)) => {
                menus::results::show(&mut pen, game.data(), it, age).filter(settled)
            }
            (Screen::Story { goes_on }, _) => menus::title::story(&mut pen, goes_on, age),
            (Screen::Mutators, _) => {
                menus::mutators::show(&mut pen, game.data(), &mut self.planner.plan.mutators, age)
            }
            (Screen::Plan, _) => self.planner.show(&mut pen, game, age),
            _ => menus::title::show(
                &mut pen,
                game.progress(),
                self.has_seen_story,
                age,
                frame.flashes,
            ),
        };
        self.play.draw_refusal(&mut pen);
        pen.balloon();
        match wish {
            Some(Wish::Open(page)) => {
                self.has_seen_story |= matches!(page, Screen::Story { .. });
                self.page = page;
            }
            // A second press before the tick would act on a menu that is no longer there.
            Some(Wish::Do(command)) if self.commands.is_empty() => self.commands.push_back(command),
            _ => {}
        }
        pen.finish()
    }

    pub fn has_pause_page(game: &Game) -> bool {
        matches!(game.phase(), Phase::Stage | Phase::Forge)
    }

    /// Returns whether the game should resume.
    pub fn pause_page(&mut self, game: &Game, frame: &Frame, ui: &mut Ui) -> bool {
        let Some(expedition) = game.expedition() else { return false };
        let mut pen = Pen::new(ui, frame.texts, &self.pictures, self.time);
        let abandons = self.pause_page.show(&mut pen, game.data(), expedition);
        pen.finish();
        self.commands.extend(abandons.then_some(Command::Abandon));
        abandons
    }
}
