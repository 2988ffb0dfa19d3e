//! One player's pane: their focus, their menus, and what they are asked before a command is sent.

use egui::{Key, Rect, Vec2, vec2};
use shared::{
    host::{Asking, Frame, Question},
    input::{LocalSeat, MenuPress},
};

use super::survivor::SurvivorPane;
use crate::{
    game::{Game, Owner},
    hud::{
        GUARD_SECONDS,
        layout::Cut,
        menu::MenuRequest,
        menus::{cards::Cards, forge::Forge, results::sofa::SeatResults},
        pen::{Finish, Focus, PanePlace, Pen, Style},
        play::team,
        questions,
        theme::{ASH, BAD_INK, INK, SOOT},
    },
    state::{Command, Event, Seat},
};

pub struct SeatPane {
    pub(super) device: LocalSeat,
    pub(super) focus: Focus,
    /// For the next tick.
    pub(super) command: Option<Command>,
    /// Seconds since what it shows came into view.
    pub(super) age: f32,
    pub(super) survivor: SurvivorPane,
    pub(super) cards: Cards,
    pub(super) forge: Forge,
    pub(super) results: SeatResults,
    showing: Showing,
    asked: Option<Asked>,
}

/// What changes a pane's page within one phase.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
enum Showing {
    #[default]
    Usual,
    Profiles,
    Cards,
}

/// A command that waits for its player to agree. The launcher's question would stop everyone.
struct Asked {
    question: Question,
    command: Command,
    focus: Focus,
}

impl SeatPane {
    pub(super) fn new(device: LocalSeat) -> Self {
        let (focus, command, age, survivor, cards, forge, results, showing, asked) =
            Default::default();
        Self { device, focus, command, age, survivor, cards, forge, results, showing, asked }
    }

    pub(super) fn follow(&mut self, game: &Game, seat: Seat) {
        let player = game.expedition().and_then(|it| it.players.get(seat.index()));
        let due = match game.companion(seat).map(|it| &it.owner) {
            Some(Owner::Undecided | Owner::Awaited(_)) => Showing::Profiles,
            _ if player.is_some_and(|it| it.cards.choice.is_some()) => Showing::Cards,
            Some(Owner::Profile(_) | Owner::Guest) | None => Showing::Usual,
        };
        if std::mem::replace(&mut self.showing, due) != due {
            self.turn_page();
        }
    }

    fn turn_page(&mut self) {
        (self.age, self.cards, self.asked) = (0.0, Cards::default(), None);
        self.focus.reset();
    }

    pub(super) fn observe(&mut self, own: Seat, event: &Event) {
        self.forge.observe(own, event);
        // One choice may follow another.
        if matches!(*event, Event::Took { seat, .. } if seat == own)
            && self.showing == Showing::Cards
        {
            self.turn_page();
        }
    }

    pub(super) fn advance(&mut self, dt: f32) {
        self.age += dt;
        self.forge.advance(dt);
    }

    /// Draws a menu in `rect`, shrunk until it has `least` units. A command is kept for the next tick,
    /// and any other request is returned.
    pub(super) fn show(
        &mut self,
        pen: &mut Pen,
        (game, frame): (&Game, &Frame),
        seat: Seat,
        (rect, least): (Rect, Vec2),
        draw: impl FnOnce(&mut Pen, &mut Self) -> Option<MenuRequest>,
    ) -> Option<MenuRequest> {
        let place = PanePlace { seat, colour: team::colour(seat), rect, least };
        if self.asked.is_some() {
            self.ask(pen, place, game, frame);
            return None;
        }
        let mut focus = std::mem::take(&mut self.focus);
        let (request, by_key) =
            pen.pane(place, &mut focus, |pen| (draw(pen, self), pen.key_pressed(Key::Enter)));
        self.focus = focus;
        let is_settled = self.age >= GUARD_SECONDS || game.expedition().is_none();
        let command = match request.filter(|_| is_settled)? {
            MenuRequest::Do(command) => command,
            other @ (MenuRequest::Open(_) | MenuRequest::Back | MenuRequest::BackTo(_)) => {
                return Some(other);
            }
        };
        let asking = Asking { texts: pen.texts, by_touch: frame.touch && !by_key };
        match questions::question_for(game, seat, &command, asking) {
            Some(question) => {
                self.asked = Some(Asked { question, command, focus: Focus::default() })
            }
            // A second press before the tick would act on a menu that is no longer there.
            None => _ = self.command.get_or_insert(command),
        }
        None
    }

    fn ask(&mut self, pen: &mut Pen, place: PanePlace, game: &Game, frame: &Frame) {
        let Some(mut asked) = self.asked.take() else { return };
        self.focus.hand_keys_to(&mut asked.focus);
        let answer = pen.pane(place, &mut asked.focus, |pen| {
            self.heading(pen, game, frame, place.seat);
            let mut sheet = pen.screen.shrink(10.0).within(vec2(340.0, 300.0));
            let buttons = sheet.cut_bottom(pen.target(42.0));
            pen.parchment(sheet);
            let mut inside = sheet.shrink(20.0);
            pen.text(inside.cut_top(46.0), Style::title(20.0, BAD_INK), &asked.question.title);
            pen.text(inside, Style::text(19.0, INK), &asked.question.text);
            // The focus starts on the way out, as a press may be repeated by accident.
            let refuses = pen.pressed("back", buttons.column(0, 2), Finish::Iron);
            let accept = &asked.question.accept;
            let agrees = pen.button("agree", buttons.column(1, 2), accept, Finish::Seal).clicked();
            (agrees || refuses || pen.key_pressed(Key::Escape)).then_some(agrees)
        });
        match answer {
            Some(true) => self.command = Some(asked.command),
            Some(false) => {}
            None => self.asked = Some(asked),
        }
    }

    /// The player's name and menu keys. It takes its room from the top of the pen's screen.
    pub(super) fn heading(&self, pen: &mut Pen, game: &Game, frame: &Frame, seat: Seat) {
        let colour = team::colour(seat);
        pen.fill(pen.screen, SOOT.gamma_multiply(0.82));
        pen.fill(pen.screen.with_max_y(pen.screen.top() + 3.0), colour);
        // On a phone its tab says whose it is, and only the camp has room for more.
        if pen.is_phone() && game.expedition().is_some() {
            return;
        }
        let mut row = pen.screen.cut_top(28.0).shrink2(vec2(10.0, 0.0));
        row.min.y += 5.0;
        pen.screen.min.y -= 10.0;
        let prompts = frame.prompts_of(self.device);
        let keys = [("accept", MenuPress::Accept), ("back", MenuPress::Back)];
        let keys = keys.map(|(name, press)| (name, prompts.menu_label(press).into()));
        let keys = pen.texts.with("sofa-menu-keys", &keys);
        pen.text(row.cut_right(row.width() * 0.56), Style::text(13.0, ASH).right(), &keys);
        pen.text(row, Style::text(20.0, colour).left(), &team::name(game, seat, pen.texts));
    }
}
