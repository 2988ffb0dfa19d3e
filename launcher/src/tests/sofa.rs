//! The smallest game for four: each seat walks and shoots, in a lobby that is open until the first
//! seat accepts.

use anyhow::Result;
use fyrox::scene::Scene;
use serde::{Deserialize, Serialize};
use shared::{
    data::{DataError, DataFiles},
    host::{Asking, Entry, Frame, Outcome, Output, Question, Request, Skill},
    input::{LocalSeat, MAX_SEATS, MenuPress, SeatControls, Seating},
    locale::Texts,
};

use super::toy::{FIRE, Shots, Toy, WALK};
use crate::runtime::{
    any_game::{AnyGame, Erased},
    catalog::{Catalog, Values},
    game::{Fixtures, Game, GameInfo, SetupContext, Stats, View, to_stats},
    standing::Standing,
};

pub const SOFA: &dyn AnyGame = &Erased::<Sofa>::NEW;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sofa {
    in_lobby: bool,
    taken: [bool; MAX_SEATS],
    x: [i32; MAX_SEATS],
    shots: [i32; MAX_SEATS],
    /// Where each seat's cursor is in the lobby.
    row: [i32; MAX_SEATS],
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Move {
    walk: i32,
    shoots: bool,
    rows: i32,
    joins: bool,
    accepts: bool,
    leaves: bool,
}

impl Game for Sofa {
    const INFO: GameInfo = GameInfo { id: "sofa", ..Toy::INFO };

    type Progress = Shots;
    type Setup = Self;
    type Input = [Move; MAX_SEATS];
    /// Who shot.
    type Event = LocalSeat;
    type Bot = ();
    type View = SofaView;

    fn catalog(_: &DataFiles) -> Result<Catalog> {
        Ok(Catalog { keys: [("players", Values::Whole(1..=4))].into(), ..Catalog::default() })
    }

    fn setup(context: SetupContext<Shots>, _: &DataFiles) -> Result<Self> {
        let taken = Seating::of(context.sets.parsed("players").unwrap_or(1)).taken;
        Ok(Self { in_lobby: context.entry == Entry::Title, taken, ..Self::default() })
    }

    fn start(setup: &Self, _: &DataFiles) -> Result<Self> {
        Ok(setup.clone())
    }

    fn reload(&mut self, _: &DataFiles) -> Result<(), DataError> {
        Ok(())
    }

    fn step(&mut self, input: &Self::Input) -> Vec<LocalSeat> {
        for (seat, it) in input.iter().enumerate() {
            self.x[seat] += it.walk;
            self.shots[seat] += i32::from(it.shoots);
            self.row[seat] += it.rows;
            self.taken[seat] = seat == 0 || (self.taken[seat] || it.joins) && !it.leaves;
        }
        self.in_lobby &= !input[0].accepts;
        LocalSeat::ALL.into_iter().filter(|seat| input[seat.index()].shoots).collect()
    }

    fn restart(&self) -> Self::Input {
        Default::default()
    }

    fn question(&self, _: &Self::Input, _: Asking) -> Option<Question> {
        None
    }

    fn request(_: &LocalSeat) -> Option<Request> {
        None
    }

    fn rumble(&self, shooter: &LocalSeat, seat: LocalSeat) -> f32 {
        f32::from(*shooter == seat)
    }

    fn progress(&self) -> Shots {
        Shots::default()
    }

    fn standing(shots: &Shots, texts: &Texts) -> Standing {
        Toy::standing(shots, texts)
    }

    fn progress_stats(_: &Shots) -> Stats {
        Stats::new()
    }

    fn outcome(&self) -> Outcome {
        Outcome::Unfinished
    }

    fn stats(&self) -> Stats {
        to_stats(self)
    }

    fn bot(&self, _: Skill, _: u64) {}

    fn bot_input(&self, (): &mut ()) -> Self::Input {
        Default::default()
    }
}

impl Fixtures for Sofa {
    type Screen = ();

    fn screens() -> Vec<(&'static str, ())> {
        Vec::new()
    }

    fn open_screen(&mut self, (): ()) {}

    fn busiest(_: u64, _: &DataFiles) -> Result<Self> {
        Ok(Self::default())
    }

    fn crowd(&self) -> Stats {
        Stats::new()
    }
}

pub struct SofaView;

impl View<Sofa> for SofaView {
    fn new(_: &Sofa, _: &mut Scene, _: Option<()>) -> Self {
        Self
    }

    fn input(&mut self, game: &Sofa, seats: &SeatControls) -> [Move; MAX_SEATS] {
        LocalSeat::ALL.map(|seat| {
            let controls = seats.of(seat);
            let count = |press| controls.menu.iter().filter(|&&it| it == press).count() as i32;
            Move {
                walk: if game.in_lobby { 0 } else { controls.stick(WALK)[0].round() as i32 },
                shoots: !game.in_lobby && controls.pressed(FIRE),
                rows: count(MenuPress::Down) - count(MenuPress::Up),
                joins: seats.joined == Some(seat),
                accepts: count(MenuPress::Accept) > 0,
                leaves: count(MenuPress::Back) > 0,
            }
        })
    }

    fn seating(&self, game: &Sofa) -> Seating {
        let own_menu = [game.in_lobby; MAX_SEATS];
        Seating { taken: game.taken, most: MAX_SEATS, is_open: game.in_lobby, own_menu }
    }

    fn observe(&mut self, _: &Sofa, _: &[LocalSeat]) {}

    fn draw(&mut self, _: &Sofa, frame: &Frame, _: &mut Scene, ui: &egui::Context) -> Output {
        let hint = |seat: LocalSeat| {
            format!("{} fires with {}", seat.number(), frame.prompts_of(seat).label(FIRE))
        };
        let text = format!("{}\njoin: {:?}", LocalSeat::ALL.map(hint).join("\n"), frame.seats.join);
        let (at, corner) = (egui::pos2(20.0, 300.0), egui::Align2::LEFT_TOP);
        let painter = ui.layer_painter(egui::LayerId::background());
        painter.text(at, corner, text, egui::FontId::default(), egui::Color32::WHITE);
        Output::default()
    }

    fn in_menu(&self, game: &Sofa) -> bool {
        game.in_lobby
    }

    fn back(&mut self, _: &Sofa) -> bool {
        false
    }
}
