//! The refuge: its hall of three cards, and the screen of each pastime.

mod barrel;
mod bells;
mod effects;
mod floor;
mod hall;
mod panel;
mod records;
mod tavern;

use barrel::KickAim;
use effects::PastimeEffects;
use floor::PastimeFloor;
use panel::Panel;
use shared::input::Controls;
use tavern::Stool;

use super::{
    Backdrop,
    menu::{Menu, MenuContext, MenuRequest},
    pen::Pen,
};
use crate::{
    game::Game,
    meta::refuge::{self, Minigame},
    state::{Command, Event, Happening, Move, Pastime, SeatInput},
};

#[derive(Default)]
pub struct RefugeMenu {
    effects: PastimeEffects,
    aim: KickAim,
    stool: Stool,
    /// As last drawn, to read the stick and taps by.
    panel: Option<Panel>,
    /// Seconds since the game ended, if it has.
    since_over: Option<f32>,
    /// The card to come back to.
    played: Option<Pastime>,
}

fn make(wanted: Move) -> MenuRequest {
    MenuRequest::Do(Command::Refuge(wanted))
}

impl RefugeMenu {
    fn play(&mut self, pen: &mut Pen, context: &MenuContext, table: &Minigame) -> Option<Move> {
        let (frame, panel) = (context.frame, *self.panel.insert(Panel::lay_out(pen)));
        let shake = if frame.shakes { self.effects.shake() } else { egui::Vec2::ZERO };
        let lantern = match table {
            Minigame::Barrel(game) => Some(game.barrel.was.lerp(game.barrel.at, frame.blend)),
            Minigame::Tavern(_) => None,
            Minigame::Bells(game) => Some(game.runner.was.lerp(game.runner.at, frame.blend)),
        };
        let floor = PastimeFloor::new(pen, panel.field.translate(shake), frame.flashes, lantern);
        floor.pave(pen, !matches!(table, Minigame::Tavern(_)));
        self.effects.draw_low(pen, &floor);
        let mut wanted = match table {
            Minigame::Barrel(game) => self.aim.show(pen, frame, &floor, game),
            Minigame::Tavern(game) => self.stool.show(pen, context, &panel, game),
            Minigame::Bells(game) => {
                bells::show(pen, context, &floor, game, self.since_over);
                None
            }
        };
        self.effects.draw_high(pen, &floor);
        let leaves = panel.draw(pen, context.game, table, self.effects.score_pulse);
        match (table, self.since_over) {
            (_, Some(age)) => wanted = panel.ending(pen, context.game, table, age),
            (Minigame::Barrel(game), None) => {
                wanted = self.aim.furnish(pen, frame, &panel, game).or(wanted);
            }
            (Minigame::Tavern(_), None) => tavern::furnish(pen, &panel),
            (Minigame::Bells(game), None) => bells::furnish(pen, frame, &panel, game),
        }
        if leaves { Some(Move::Close) } else { wanted }
    }
}

fn is_over(table: &Minigame) -> bool {
    match table {
        Minigame::Barrel(game) => game.turn == refuge::barrel::BarrelPhase::Over,
        Minigame::Tavern(_) => false,
        Minigame::Bells(game) => game.turn == refuge::bells::BellsPhase::Over,
    }
}

impl Menu for RefugeMenu {
    fn show(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        self.effects.sound(pen);
        pen.shown.music = Some("music_refuge");
        let Some(table) = context.game.refuge().table() else {
            return hall::show(pen, context, self.played.take());
        };
        self.played = Some(table.pastime());
        self.since_over = is_over(table).then(|| self.since_over.unwrap_or_default());
        self.play(pen, context, table).map(make)
    }

    fn back(&mut self, game: &Game) -> Option<MenuRequest> {
        Some(game.refuge().table().map_or(MenuRequest::Back, |_| make(Move::Close)))
    }

    fn observe(&mut self, game: &Game, event: &Event) {
        let (Event::Refuge(happening), Some(table)) = (event, game.refuge().table()) else {
            return;
        };
        if let Happening::Opened(_) = happening {
            *self = Self::default();
        }
        self.effects.observe(happening, table);
        self.stool.observe(happening);
    }

    fn advance(&mut self, dt: f32) {
        self.effects.advance(dt);
        self.stool.advance(dt);
        self.since_over.iter_mut().for_each(|age| *age += dt);
    }

    fn input(&mut self, game: &Game, controls: &Controls, seat: &mut SeatInput) {
        match (game.refuge().table(), self.panel) {
            (Some(Minigame::Barrel(_)), _) => self.aim.steer(controls),
            (Some(Minigame::Bells(_)), Some(panel)) => {
                bells::read(controls, panel.is_upright, seat);
                // While keys and fingers play, no widget hears a tap.
                if controls.click.is_some_and(|at| panel.back_in_points.contains(at.into())) {
                    seat.command = Some(Command::Refuge(Move::Close));
                }
            }
            _ => {}
        }
    }

    fn is_playing(&self, game: &Game) -> bool {
        matches!(game.refuge().table(), Some(table @ Minigame::Bells(_)) if !is_over(table))
    }

    fn backdrop(&self, game: &Game) -> Backdrop {
        game.refuge().table().map_or(Backdrop::Camp, |_| Backdrop::Hidden)
    }
}
