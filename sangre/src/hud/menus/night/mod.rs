//! El mapa de la Noche: its places and their goals, and the scenes that have been told.

mod chart;
mod place;

use chart::Chart;
use egui::{Color32, Rect};

use super::{
    arrival, header, page, parts,
    tale::{MUSIC, Tale},
    top_row,
};
use crate::{
    data::{Id, Landmark},
    game::Game,
    hud::{
        Backdrop, GUARD_SECONDS,
        layout::Cut,
        menu::{Menu, MenuContext, MenuRequest},
        pen::{Finish, Pen, Style},
        screens::{MenuId, Purpose},
        theme::{BONE, GOLD},
    },
    state::{Command, ProfileCommand, Quest},
    text,
};

pub struct NightMenu {
    chart: Chart,
    /// A scene that plays over the map.
    tale: Option<Tale>,
    /// The map's age when it last came out from under one.
    uncovered: f32,
}

impl NightMenu {
    /// It begins with the story that is due, if one is.
    pub fn new(game: &Game) -> Option<Self> {
        let tale = game.home().pending_story().map(Tale::new);
        Some(Self { chart: Chart::new(frontier(game)?), tale, uncovered: 0.0 })
    }

    /// The bare map, or the story with that place in the table.
    pub fn showing(game: &Game, story: Option<usize>) -> Option<Self> {
        let story = story.and_then(|place| game.data().home.stories.iter().nth(place));
        Some(Self { tale: story.map(|(id, _)| Tale::told(id)), ..Self::new(game)? })
    }

    fn lay_out(&mut self, pen: &mut Pen, context: &MenuContext) -> Option<MenuRequest> {
        let (game, mut room, narrow) = (context.game, page(pen), pen.is_narrow());
        let beside = pen.is_sideways().then(|| room.cut_right(290.0));
        let mut top = top_row(pen, &mut room, 40.0);
        let card = beside
            .unwrap_or_else(|| if narrow { room.cut_bottom(244.0) } else { room.cut_right(262.0) });
        let scenes = room.cut_bottom(if narrow { pen.target(34.0) } else { 46.0 });
        let entered = self.chart.show(pen, room, context);
        self.scenes(pen, scenes, game);
        let goes = place::show(pen, card.shrink(2.0), game, self.chart.chosen);
        let goals = game.home().goals();
        let tally = if narrow { top.cut_right(70.0) } else { { top }.cut_right(116.0) };
        let tally = tally.within(egui::vec2(f32::INFINITY, 32.0));
        pen.plate(tally, Finish::Dull);
        pen.text(tally, Style::title(15.0, GOLD), &format!("{}/{}", goals.done, goals.needed));
        parts::hint(pen, tally, "night-goals");
        if header(pen, top, &pen.texts.get("title-night")) {
            return Some(MenuRequest::Back);
        }
        if !entered && !goes {
            return None;
        }
        let is_open = game.home().is_place_open(self.chart.chosen);
        pen.shown.sounds.push(if is_open { "page" } else { "refuse" });
        is_open.then_some(MenuRequest::Open(MenuId::Plan(Purpose::Quest(Quest::Place(
            self.chart.chosen,
        )))))
    }

    fn scenes(&mut self, pen: &mut Pen, mut rect: Rect, game: &Game) {
        let (stories, narrow) = (&game.data().home.stories, pen.is_narrow());
        if narrow {
            pen.label(rect.cut_left(74.0), Style::title(13.0, GOLD), "night-scenes");
        }
        for (id, _) in stories.iter() {
            let (place, is_open) =
                (rect.column(id.index(), stories.rows().len()), game.home().can_see(id));
            pen.plate(place, if is_open { Finish::Iron } else { Finish::Dull });
            let mut inside = place.shrink(7.0);
            let glyph = if narrow || !is_open { inside } else { inside.cut_left(20.0) };
            let picture = if is_open { "book" } else { "lock" };
            pen.picture(picture, glyph.within(egui::Vec2::splat(20.0)), Color32::WHITE);
            if !is_open {
                continue;
            }
            if !narrow {
                inside.min.x -= 3.0;
                pen.text(
                    inside,
                    Style::text(14.0, BONE),
                    &text::home::story_title(game, id, pen.texts),
                );
            }
            if pen.pressed_over(("scene", id.index()), place) {
                self.tale = Some(Tale::new(id));
            }
        }
    }

    /// The scene is over, or skipped.
    fn close_tale(&mut self) -> Option<MenuRequest> {
        self.tale.take().map(|tale| MenuRequest::Do(Command::Home(ProfileCommand::See(tale.story))))
    }
}

/// The first open place that is not finished, or else the last that is open.
fn frontier(game: &Game) -> Option<Id<Landmark>> {
    let (home, places) = (game.home(), game.data().home.places.iter().map(|(id, _)| id));
    let open = places.clone().filter(|&id| home.is_place_open(id));
    open.clone().find(|&id| !home.goals_met(id)[0]).or(open.last()).or({ places }.next())
}

impl Menu for NightMenu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        pen.shown.music = Some(MUSIC);
        self.uncovered = self.uncovered.min(context.age);
        let Some(tale) = &mut self.tale else {
            let request =
                pen.faded(arrival(context.age, self.uncovered), |pen| self.lay_out(pen, context));
            return request.filter(|_| context.age - self.uncovered >= GUARD_SECONDS);
        };
        self.uncovered = context.age;
        if tale.show(pen, context.game, context.draft.heroes[0]) { self.close_tale() } else { None }
    }

    fn back(&mut self, _: &Game) -> Option<MenuRequest> {
        self.close_tale().or(Some(MenuRequest::Back))
    }

    fn advance(&mut self, dt: f32) {
        self.chart.advance(dt);
        self.tale.iter_mut().for_each(|tale| tale.advance(dt));
    }

    fn backdrop(&self, _: &Game) -> Backdrop {
        if self.tale.as_ref().is_some_and(Tale::covers) { Backdrop::Hidden } else { Backdrop::Camp }
    }
}
