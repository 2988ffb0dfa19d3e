//! The interface of several players at one machine. From the camp to the results each has a pane, in
//! the same place, that answers to their own device.

mod camp;
mod pane;
mod survivor;
mod turns;

use egui::{Key, Rect, Vec2, vec2};
use pane::SeatPane;
use shared::{
    host::Frame,
    input::{MenuPress, SeatControls, Seating},
};

use self::turns::Turns;
use super::{page, results, tale::Tale};
use crate::{
    game::Game,
    hud::{
        Clearing, Lens,
        layout::Cut,
        menu::{MenuContext, MenuRequest},
        pen::Pen,
        play::sofa::{self as fight, Fight},
    },
    state::{
        Command, Event, Input, MAX_PLAYERS, Phase, ProfileCommand, Seat, SeatInput, SofaCommand,
    },
};

/// The units that the Forge and a full hand of cards need, upright.
const FORGE: Vec2 = vec2(340.0, 630.0);
const RESULTS: Vec2 = vec2(280.0, 450.0);
const WIDEST: f32 = 470.0;

#[derive(Default)]
pub struct SofaHud {
    /// By seat.
    panes: Vec<SeatPane>,
    fight: Fight,
    turns: Turns,
    /// The scene that follows a Puerta, while it plays.
    tale: Option<Tale>,
    /// Seconds left in which to say again that the first player means to close the sofa.
    leaving: f32,
    phase: Option<Phase>,
}

impl SofaHud {
    /// Keeps a pane for each player, and starts them afresh with each phase.
    pub fn follow(&mut self, game: &Game) {
        if game.sofa().is_none() {
            if self.phase.is_some() {
                *self = Self::default();
            }
            return;
        }
        self.panes.retain(|pane| game.devices().any(|(_, device)| device == pane.device));
        let newcomers = game.devices().skip(self.panes.len());
        self.panes.extend(newcomers.map(|(_, device)| SeatPane::new(device)));
        if game.phase() != Phase::Title {
            self.turns.shown = self.turns.shown.min(self.panes.len().saturating_sub(1));
        }
        if self.phase.replace(game.phase()) != Some(game.phase()) {
            self.panes.iter_mut().for_each(|pane| *pane = SeatPane::new(pane.device));
            self.tale = game.locals().find_map(|seat| game.reward_of(seat)?.story).map(Tale::new);
        }
        seated(&mut self.panes).for_each(|(seat, pane)| pane.follow(game, seat));
    }

    /// A staged screen has no entrance.
    pub fn skip_entrance(&mut self) {
        self.panes.iter_mut().for_each(|pane| pane.age = 60.0);
    }

    /// `is_in_view` unless a menu with one focus for all is open over it.
    pub fn seating(&self, game: &Game, is_in_view: bool) -> Seating {
        let is_open = is_in_view && game.phase() == Phase::Title && self.panes.len() < MAX_PLAYERS;
        let mut seating = Seating { most: MAX_PLAYERS, is_open, ..Seating::ALONE };
        for (pane, seat) in self.panes.iter().zip(Seat::ALL) {
            seating.taken[pane.device.index()] = true;
            seating.own_menu[pane.device.index()] = is_in_view && !is_fighting(game, seat);
        }
        seating
    }

    /// `first` is a command from a menu that is not the sofa's.
    pub fn input(
        &mut self,
        game: &Game,
        seats: &SeatControls,
        lens: &Lens,
        first: Option<Command>,
    ) -> Input {
        let mut input = Input::solo(SeatInput { command: first, ..SeatInput::default() });
        for (seat, pane) in seated(&mut self.panes) {
            let (controls, own) = (seats.of(pane.device), &mut input.0[seat]);
            own.command = own.command.take().or_else(|| pane.command.take());
            self.fight.input(game, seat, controls, lens, own);
            if !is_fighting(game, seat) && !controls.menu.is_empty() && self.turns.hears(seat) {
                controls.menu.iter().for_each(|&press| pane.focus.press(key_of(press)));
            }
        }
        if let Some((device, own)) = seats.joined.zip(input.0.get_mut(self.panes.len())) {
            own.command = Some(Command::Sofa(SofaCommand::Join(device)));
            self.turns.shown = self.panes.len();
        }
        input
    }

    pub fn observe(&mut self, game: &Game, event: &Event) {
        self.fight.observe(game, event);
        seated(&mut self.panes).for_each(|(seat, pane)| pane.observe(seat, event));
    }

    pub fn advance(&mut self, game: &Game, dt: f32) {
        self.leaving = (self.leaving - dt).max(0.0);
        self.fight.advance(game, dt);
        self.turns.advance(dt);
        match &mut self.tale {
            Some(tale) => tale.advance(dt),
            None => self.panes.iter_mut().for_each(|pane| pane.advance(dt)),
        }
    }

    /// What the HUD left clear when it was last drawn.
    pub fn clearing(&self) -> Option<Clearing> {
        self.fight.clearing
    }

    pub fn show(
        &mut self,
        pen: &mut Pen,
        context: &mut MenuContext,
        lens: &Lens,
    ) -> Option<MenuRequest> {
        let (game, frame) = (context.game, context.frame);
        self.turns.are_taken =
            pen.is_phone() && game.phase() != Phase::Stage && self.tale.is_none();
        match game.phase() {
            Phase::Title => return self.camp(pen, context),
            Phase::Stage => self.stage(pen, game, frame, lens),
            Phase::Forge => self.forge(pen, game, frame),
            Phase::Results if context.age < 0.0 => {
                self.panes.iter_mut().for_each(|pane| *pane = SeatPane::new(pane.device));
            }
            Phase::Results => return self.results(pen, game, frame),
        }
        None
    }

    fn stage(&mut self, pen: &mut Pen, game: &Game, frame: &Frame, lens: &Lens) {
        let hands = self.fight.draw(pen, game, frame, lens);
        for ((seat, pane), hand) in seated(&mut self.panes).zip(hands) {
            let Some(rect) = hand else { continue };
            let least = if pen.is_phone() { rect.size() } else { fight::HAND };
            pane.show(pen, (game, frame), seat, (rect, least), |pen, pane| {
                pane.cards.show_small(pen, game, seat, pane.age)
            });
        }
        self.fight.draw_refusals(pen, game);
    }

    fn forge(&mut self, pen: &mut Pen, game: &Game, frame: &Frame) {
        let places = self.places(
            pen,
            pen.screen.shrink(if pen.is_phone() { 0.0 } else { 2.0 }),
            self.panes.len(),
            FORGE,
        );
        for ((seat, pane), place) in seated(&mut self.panes).zip(places) {
            let Some(place) = place else { continue };
            pane.show(pen, (game, frame), seat, place, |pen, pane| {
                pane.heading(pen, game, frame, seat);
                let request = match game.expedition()?.players[seat].cards.choice {
                    Some(_) => pane.cards.show(pen, game, seat, pane.age),
                    None => {
                        // With nothing to close, going back is a short cut to the way out.
                        if pen.key_pressed(Key::Escape) && !pane.forge.back() {
                            pen.focus("forge-ready");
                        }
                        pane.forge.show(pen, game, seat, pane.age)
                    }
                };
                self.fight.draw_refusal(pen, game, seat);
                request
            });
        }
        self.show_turns(pen, self.panes.len());
    }

    /// By place, the room of each pane that is in view, and the units that it needs.
    fn places(
        &self,
        pen: &Pen,
        room: Rect,
        count: usize,
        least: Vec2,
    ) -> Vec<Option<(Rect, Vec2)>> {
        if self.turns.are_taken {
            let room = room.intersect(Turns::split(pen).1);
            return (0..count)
                .map(|it| (it == self.turns.shown).then_some((room, room.size())))
                .collect();
        }
        let room = room.within(vec2(WIDEST * count as f32, f32::INFINITY));
        (0..count).map(|it| Some((room.column(it, count), least))).collect()
    }

    fn show_turns(&mut self, pen: &mut Pen, count: usize) {
        if self.turns.are_taken {
            self.turns.tabs(pen, Turns::split(pen).0, count);
        }
    }

    /// The group goes back to the camp when everyone has read theirs.
    fn results(&mut self, pen: &mut Pen, game: &Game, frame: &Frame) -> Option<MenuRequest> {
        if self.tale.is_some() {
            self.tell_tale(pen, game, frame);
            return None;
        }
        let mut room = if pen.is_phone() {
            Turns::split(pen).1
        } else {
            pen.screen.shrink(4.0).within(vec2(1400.0, 760.0))
        };
        let verdict = match pen.is_sideways() {
            true => page(pen).cut_left(page(pen).width() - super::BESIDE - 6.0).cut_top(96.0),
            false => room.cut_top(pen.layout.pick(62.0, 74.0, 0.0)).within(page(pen).size()),
        };
        let places = self.places(pen, room, self.panes.len(), RESULTS);
        for ((seat, pane), place) in seated(&mut self.panes).zip(places) {
            let Some(place) = place else { continue };
            pane.show(pen, (game, frame), seat, place, |pen, pane| {
                pane.heading(pen, game, frame, seat);
                pane.results.show(pen, game, seat, pane.age)
            });
        }
        // On a phone's side it lies on the pane, and gives way to an offering.
        if !pen.is_sideways()
            || self.panes.get(self.turns.shown).is_some_and(|it| !it.results.is_offering)
        {
            results::sofa::verdict_heading(pen, verdict, game);
        }
        self.show_turns(pen, self.panes.len());
        let is_read = self.panes.iter().all(|pane| pane.results.is_done && pane.command.is_none());
        is_read.then_some(MenuRequest::Do(Command::ToTitle))
    }

    /// The first player turns its pages, for everyone.
    fn tell_tale(&mut self, pen: &mut Pen, game: &Game, frame: &Frame) {
        let (Some(tale), Some(expedition)) = (&mut self.tale, game.expedition()) else { return };
        let (hero, mut is_over) = (expedition.players[Seat::FIRST].hero, false);
        let whole = (pen.screen, pen.screen.size());
        self.panes[0].show(pen, (game, frame), Seat::FIRST, whole, |pen, _| {
            is_over = tale.show(pen, game, hero);
            None
        });
        let Some(Tale { story, .. }) = self.tale.take_if(|_| is_over) else { return };
        for (seat, pane) in seated(&mut self.panes) {
            pane.focus.reset();
            if game.reward_of(seat).is_some_and(|reward| reward.story == Some(story)) {
                pane.command = Some(Command::Home(ProfileCommand::See(story)));
            }
        }
    }

    /// With company, it has to be asked twice.
    pub fn close(&mut self) -> Option<MenuRequest> {
        const SECOND_THOUGHTS: f32 = 3.0;
        let may = self.panes.len() < 2 || self.leaving > 0.0;
        self.leaving = if may { 0.0 } else { SECOND_THOUGHTS };
        may.then_some(MenuRequest::Do(Command::Sofa(SofaCommand::Close)))
    }
}

fn seated(panes: &mut [SeatPane]) -> impl Iterator<Item = (Seat, &mut SeatPane)> {
    Seat::ALL.into_iter().zip(panes)
}

/// Whether a player's keys walk, rather than move their focus.
fn is_fighting(game: &Game, seat: Seat) -> bool {
    let player = game.expedition().and_then(|it| it.players.get(seat.index()));
    game.phase() == Phase::Stage && player.is_some_and(|it| it.cards.choice.is_none())
}

fn key_of(press: MenuPress) -> Key {
    match press {
        MenuPress::Up => Key::ArrowUp,
        MenuPress::Down => Key::ArrowDown,
        MenuPress::Left => Key::ArrowLeft,
        MenuPress::Right => Key::ArrowRight,
        MenuPress::Accept => Key::Enter,
        MenuPress::Back => Key::Escape,
        MenuPress::Previous => Key::PageUp,
        MenuPress::Next => Key::PageDown,
    }
}
