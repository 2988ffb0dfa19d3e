//! The HUD and the menus. They need egui, and no engine.

mod catalogue;
mod ending;
mod free;
mod gauges;
mod hints;
mod news;
mod pictures;
mod shop;
mod shop_tools;
mod sight;
mod skin;
mod title;
mod touch;
mod workshop;

use egui::{Area, Context, Id, Order, Sense};
use shared::{
    host::{Asking, Frame, Output, Question},
    locale::Texts,
};

pub use self::hints::Advice;
#[cfg(feature = "view")]
pub(crate) use self::pictures::MODELS;
use self::{news::News, skin::Canvas};
use crate::{
    game::{Game, Phase},
    meta::Progress,
    rules::{Command, Event, Place, Trigger},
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
    let along = ((heat.sqrt() - 0.3) / 0.7).clamp(0.0, 1.0) * 2.0;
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
        Command::BuyTool(tool) if asking.by_touch => shop_tools::question(game, tool, asking.texts),
        Command::GiveUp | Command::Title | Command::Leave if game.is_in_free_pool() => {
            Some(Question::of(asking.texts, "give-up"))
        }
        Command::Buy(_)
        | Command::BuyTool(_)
        | Command::Play
        | Command::Title
        | Command::Leave
        | Command::Mount
        | Command::Dive
        | Command::Pools
        | Command::Start(_)
        | Command::GiveUp => None,
    }
}

#[derive(Default)]
pub struct Hud {
    news: News,
    command: Option<Command>,
    /// The card that the shop or the catalogue describes.
    chosen: usize,
    /// Of the catalogue, or of the free pools.
    page: usize,
}

impl Hud {
    /// Called after every tick.
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.news.observe(game, events);
        if game.phase() == Phase::Play {
            (self.chosen, self.page) = (0, 0);
        }
    }

    /// The hint that play would show now.
    pub fn advice(&self, game: &Game) -> Option<Advice> {
        hints::advice(game, &self.news)
    }

    /// The menu choice made since the last tick.
    pub fn take_command(&mut self) -> Option<Command> {
        self.command.take()
    }

    /// Closes the open menu. Says whether there was one to close.
    pub fn back(&mut self, game: &Game) -> bool {
        match game.phase() {
            Phase::Play | Phase::Title => false,
            phase => {
                self.command = Some(match phase {
                    Phase::Pools => Command::Title,
                    Phase::Results => Command::Pools,
                    Phase::Title
                    | Phase::Play
                    | Phase::Shop
                    | Phase::Workshop
                    | Phase::Catalogue
                    | Phase::Ending => Command::Play,
                });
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
        trigger: Trigger,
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
                        let free = if game.world().player.place == Place::Swimming {
                            screen.shrink(10.0).with_min_y(60.0)
                        } else {
                            sight::draw(&canvas, &self.news, beacon);
                            gauges::draw(&canvas, &self.news)
                        };
                        hints::draw(&canvas, &self.news, free);
                        if frame.touch {
                            touch::draw(&canvas, trigger, output);
                        }
                        None
                    }
                    Phase::Title => title::draw(&canvas, &mut output.opens_options),
                    Phase::Shop => shop::draw(&canvas, &mut self.chosen),
                    Phase::Catalogue => catalogue::draw(&canvas, &mut self.page, &mut self.chosen),
                    Phase::Workshop => workshop::draw(&canvas),
                    Phase::Ending => ending::draw(&canvas),
                    Phase::Pools => free::list(&canvas, &mut self.page),
                    Phase::Results => game.free_run().and_then(|run| free::results(&canvas, run)),
                };
                self.command = command.or(self.command);
            },
        );
    }
}
