//! The title. A new profile sees only the way in, until it has been down once.

use egui::{Color32, Rect, Vec2, vec2};

use super::{arrival, beside, logo, page, parts};
use crate::{
    game::Game,
    hud::{
        layout::{Cut, GAP},
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Finish, Pen, Style},
        screens::{MenuId, Purpose},
        theme::{BONE, GOLD},
    },
    state::{Command, ProfileCommand, SofaCommand},
};

pub const ENTRANCE_SECONDS: f32 = 2.0;
const BUTTON: f32 = 42.0;
const DOORS: [(&str, &str, MenuId); 5] = [
    ("title-well", "menu_well", MenuId::Well),
    ("title-achievements", "menu_achievements", MenuId::Achievements),
    ("title-challenges", "menu_challenges", MenuId::Challenges),
    ("title-refuge", "menu_refuge", MenuId::Refuge),
    ("title-codex", "menu_codex", MenuId::Codex),
];

#[derive(Default)]
pub struct Title {
    /// A new player has asked for the whole menu.
    skips_tutorial: bool,
}

/// The title's rows, which arrive one by one.
struct Rows<'a, 'p> {
    pen: &'a mut Pen<'p>,
    room: Rect,
    age: f32,
    delay: f32,
    request: Option<MenuRequest>,
}

impl Menu for Title {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let (game, age, whole) = (context.game, context.age, page(pen));
        let mut room = if pen.is_narrow() { whole } else { { whole }.cut_left(450.0) };
        let beside = beside(pen, &mut room);
        if beside.is_some() {
            room = room.within(vec2(room.width(), 230.0));
        }
        let emblem = room.cut_top(room.width().min(410.0) / 2.0).within(vec2(410.0, 205.0));
        let burst = 1.0 - (age - 0.35).abs() / if age < 0.35 { 0.15 } else { 0.8 };
        let burst = burst * f32::from(context.frame.flashes);
        pen.faded(arrival(age, 0.25), |pen| logo::draw(pen, emblem, burst));

        let is_new = game.needs_tutorial() && !self.skips_tutorial;
        let [short, tall] = if pen.is_phone() { [150.0, 282.0] } else { [140.0, 268.0] };
        let size = vec2(340.0, if is_new { short } else { tall });
        let column = beside
            .unwrap_or_else(|| if pen.is_narrow() { room.cut_bottom(size.y) } else { room })
            .within(size);
        if !is_new {
            let corner =
                if pen.is_narrow() { room.cut_bottom(28.0) } else { { whole }.cut_top(30.0) };
            pen.faded(arrival(age, 1.7), |pen| savings(pen, corner, game));
        }
        let mut rows = Rows { pen, room: column, age, delay: 0.9, request: None };
        if is_new {
            self.skips_tutorial = rows.way_in();
        } else {
            rows.everything(game);
        }
        rows.request
    }

    fn back(&mut self, _: &Game) -> Option<MenuRequest> {
        Some(MenuRequest::Do(Command::Leave))
    }

    fn dims(&self) -> bool {
        false
    }
}

fn savings(pen: &mut Pen, mut rect: Rect, game: &Game) {
    let home = game.home();
    let rect = if pen.is_narrow() { rect.within(vec2(340.0, 28.0)) } else { rect.cut_right(320.0) };
    let amounts = [
        ("ash", home.ash(), "ash"),
        ("mastery", home.points(), "points"),
        ("coin", game.progress().coins, "coins"),
    ];
    for (column, (picture, amount, key)) in amounts.into_iter().enumerate() {
        parts::purse(pen, rect.column(column, 3), picture, amount, key);
    }
}

impl Rows<'_, '_> {
    /// Returns whether the player would rather skip the tutorial.
    fn way_in(&mut self) -> bool {
        self.row(50.0, |pen, rect| {
            let story = MenuRequest::Open(MenuId::Story { goes_on: true });
            pen.pressed("title-begin", rect, Finish::Seal).then_some(story)
        });
        self.row(BUTTON, group);
        let mut skips = false;
        self.row(34.0, |pen, mut rect| {
            let (leave, options) = (rect.cut_right(70.0), rect.cut_right(94.0));
            pen.shown.opens_options = pen.pressed("title-options", options, Finish::Iron);
            skips = pen.pressed("title-skip", rect, Finish::Iron);
            pen.pressed("title-leave", leave, Finish::Iron)
                .then_some(MenuRequest::Do(Command::Leave))
        });
        skips
    }

    fn everything(&mut self, game: &Game) {
        self.row(46.0, |pen, rect| descend(pen, rect, game));
        self.row(BUTTON, |pen, rect| night(pen, rect, game));
        self.row(BUTTON, group);
        self.row(80.0, |pen, rect| doors(pen, rect, game));
        self.row(32.0, |pen, mut rect| {
            let (leave, options) = (rect.cut_right(60.0), rect.cut_right(86.0));
            pen.shown.opens_options = pen.pressed("title-options", options, Finish::Iron);
            let buttons = [
                ("title-tutorial", rect.cut_left(88.0), MenuRequest::Do(Command::Tutorial)),
                ("title-story", rect, MenuRequest::Open(MenuId::Story { goes_on: false })),
                ("title-leave", leave, MenuRequest::Do(Command::Leave)),
            ];
            let pressed = buttons.map(|(key, rect, request)| {
                pen.pressed(key, rect, Finish::Iron).then_some(request)
            });
            pressed.into_iter().flatten().next()
        });
    }

    fn row(&mut self, height: f32, draw: impl FnOnce(&mut Pen, Rect) -> Option<MenuRequest>) {
        let arrived = arrival(self.age, self.delay);
        let rect =
            self.room.cut_top(self.pen.target(height)).translate(Vec2::Y * 14.0 * (1.0 - arrived));
        self.delay += 0.16;
        let request = self.pen.faded(arrived, |pen| draw(pen, rect));
        self.request = self.request.take().or(request);
    }
}

fn descend(pen: &mut Pen, mut rect: Rect, game: &Game) -> Option<MenuRequest> {
    let resumes = game.resumable().map(|stage| {
        let label = pen.texts.with("title-resume", &[("stage", stage.into())]);
        let place = rect.cut_left((rect.width() - GAP) / 2.0);
        pen.button("title-resume", place, &label, Finish::Seal).clicked()
    });
    let finish = if resumes.is_some() { Finish::Iron } else { Finish::Seal };
    let next = MenuId::Plan(Purpose::Solo);
    let descends = pen.pressed("title-descend", rect, finish).then_some(MenuRequest::Open(next));
    descends.or((resumes == Some(true)).then_some(MenuRequest::Do(Command::Resume)))
}

fn night(pen: &mut Pen, rect: Rect, game: &Game) -> Option<MenuRequest> {
    let goals = game.home().goals();
    let tally = format!("{}/{}", goals.done, goals.needed);
    signpost(pen, rect, "title-night", "menu_night", &tally)
        .then_some(MenuRequest::Open(MenuId::Night))
}

/// Over a network, or at this machine.
fn group(pen: &mut Pen, rect: Rect) -> Option<MenuRequest> {
    let meets = signpost(pen, rect.column(0, 2), "title-group", "menu_group", "");
    let sits = signpost(pen, rect.column(1, 2), "title-sofa", "menu_sofa", "");
    let sofa = sits.then_some(MenuRequest::Do(Command::Sofa(SofaCommand::Open)));
    meets.then_some(MenuRequest::Open(MenuId::Lobby)).or(sofa)
}

/// A button with a medal at one end and a figure at the other.
fn signpost(pen: &mut Pen, rect: Rect, key: &str, medal: &str, figure: &str) -> bool {
    pen.plate(rect, Finish::Iron);
    let mut inside = rect.shrink2(vec2(10.0, 4.0));
    pen.picture(medal, inside.cut_left(34.0).square(), Color32::WHITE);
    if !figure.is_empty() {
        pen.text(inside.cut_right(42.0), Style::title(14.0, GOLD).right(), figure);
    }
    pen.label(inside, Style::title(if figure.is_empty() { 15.0 } else { 17.0 }, BONE), key);
    pen.pressed_over(key, rect)
}

fn doors(pen: &mut Pen, rect: Rect, game: &Game) -> Option<MenuRequest> {
    let mut upgrades = game.data().home.well.iter();
    let can_buy =
        upgrades.any(|(id, _)| game.check(&Command::Home(ProfileCommand::Raise(id))).is_ok());
    let mut request = None;
    for (column, (key, medal, screen)) in DOORS.into_iter().enumerate() {
        let place = rect.column(column, DOORS.len());
        pen.plate(place, Finish::Iron);
        let mut inside = place.shrink2(vec2(4.0, 8.0));
        pen.label(inside.cut_bottom(15.0), Style::title(12.0, BONE), key);
        let emblem = inside.square().expand(2.0);
        if screen == MenuId::Well && can_buy {
            pen.glow(emblem.expand(20.0), GOLD, 0.75 + 0.25 * (pen.time * 3.0).sin());
        }
        pen.picture(medal, emblem, Color32::WHITE);
        parts::hint(pen, place, key);
        if pen.pressed_over(key, place) {
            request = Some(MenuRequest::Open(screen));
        }
    }
    request
}
