//! The HUD and the menus. They need egui, and no engine.

mod catalogue;
mod ending;
mod gauges;
mod hints;
mod news;
mod pictures;
mod shop;
mod skin;
mod title;
mod touch;
mod workshop;

use egui::{Area, Context, Id, Order, Sense};
use shared::{
    host::{Asking, Frame, Output, Question},
    locale::Texts,
};

#[cfg(feature = "view")]
pub(crate) use self::pictures::MODELS;
use self::{news::News, skin::Canvas};
use crate::{
    game::{Game, Phase},
    meta::Progress,
    rules::{Command, Event},
};

/// The first is for headings, the second for running text.
pub const FONTS: &[(&str, &[u8])] = &[
    ("heavy", include_bytes!("../../assets/fonts/Nunito-Black.ttf")),
    ("plain", include_bytes!("../../assets/fonts/Nunito-Bold.ttf")),
];

/// The colour of a jet, in sRGB, from its share of a boiling jet's heat. Nothing else in the game
/// is orange or red.
pub fn heat_colour(heat: f32) -> [u8; 3] {
    let (tepid, warm, boiling) = ([255.0, 190.0, 90.0], [255.0, 136.0, 36.0], [255.0, 62.0, 36.0]);
    let along = ((heat - 0.15) / 0.85).clamp(0.0, 1.0) * 2.0;
    let (from, to, share) =
        if along < 1.0 { (tepid, warm, along) } else { (warm, boiling, along - 1.0) };
    std::array::from_fn(|channel| (from[channel] + (to[channel] - from[channel]) * share) as u8)
}

/// A profile's progress in one line, for the cabinet.
pub fn standing(progress: &Progress, texts: &Texts) -> String {
    let Some(world) = &progress.world else {
        return texts.get("standing-new");
    };
    let figures = [
        ("module", (world.module + 1).into()),
        ("fish", world.stock.catalogue.len().into()),
        ("bones", world.stock.mounted.len().into()),
    ];
    texts.with(if world.tally.ended.is_some() { "standing-ended" } else { "standing" }, &figures)
}

/// What the player must agree to before a command is obeyed.
pub fn question(game: &Game, command: Command, asking: Asking) -> Option<Question> {
    match command {
        Command::NewPool => Some(Question::of(asking.texts, "freeze-again")),
        Command::Buy(upgrade) if asking.by_touch => shop::question(game, upgrade, asking.texts),
        Command::Buy(_) | Command::Play | Command::Title | Command::Leave | Command::Mount => None,
    }
}

#[derive(Default)]
pub struct Hud {
    news: News,
    command: Option<Command>,
    /// The card that the shop or the catalogue describes.
    chosen: usize,
}

impl Hud {
    /// Called after every tick.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.news.observe(game, events);
        if game.phase() == Phase::Play {
            self.chosen = 0;
        }
    }

    /// The menu choice made since the last tick.
    pub fn take_command(&mut self) -> Option<Command> {
        self.command.take()
    }

    /// Closes the open menu. Says whether there was one to close.
    pub fn back(&mut self, game: &Game) -> bool {
        match game.phase() {
            Phase::Play | Phase::Title => false,
            _ => {
                self.command = Some(Command::Play);
                true
            }
        }
    }

    /// `beacon` is where on the screen the nearest of the last ice lies, as a share of its size.
    pub fn draw(
        &mut self,
        game: &Game,
        frame: &Frame,
        beacon: Option<[f32; 2]>,
        ctx: &Context,
        output: &mut Output,
    ) {
        if frame.paused {
            return;
        }
        let screen = ctx.content_rect();
        let area = Area::new(Id::new("hielo")).order(Order::Middle).fixed_pos(screen.min);
        area.sense(Sense::hover()).interactable(game.phase() != Phase::Play).fade_in(false).show(
            ctx,
            |ui| {
                ui.set_min_size(screen.size());
                let canvas = Canvas { ui, screen, frame, game, seconds: self.news.seconds() };
                let command = match game.phase() {
                    Phase::Play => {
                        let free = gauges::draw(&canvas, &self.news, beacon);
                        hints::draw(&canvas, &self.news, free);
                        if frame.touch {
                            touch::draw(&canvas, output);
                        }
                        None
                    }
                    Phase::Title => title::draw(&canvas),
                    Phase::Shop => shop::draw(&canvas, &mut self.chosen),
                    Phase::Catalogue => catalogue::draw(&canvas, &mut self.chosen),
                    Phase::Workshop => workshop::draw(&canvas),
                    Phase::Ending => ending::draw(&canvas),
                };
                self.command = command.or(self.command);
            },
        );
    }
}
