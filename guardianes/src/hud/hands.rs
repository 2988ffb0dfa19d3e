//! The cards of two players, who each move a cursor of their own.

use egui::{Align2, CursorIcon, Id, Painter, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};
use shared::input::MenuPress;

use super::{
    Canvas, Icon, cards,
    theme::{self, CYAN, GREEN, NIGHT, ROUNDING, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::motion::ease_out,
    rules::{Card, Command, Cowboy, Hands, Who},
};

const HEADING: f32 = 92.0;
const NAME: f32 = 44.0;
const CARD: f32 = 122.0;
/// On a phone's side, where the cards stand in a row.
const LOW_HEADING: f32 = 82.0;
const LOW_CARD: f32 = 222.0;
const GAP: f32 = 8.0;
const WIDEST: f32 = 420.0;

/// The card that each player is on.
#[derive(Default)]
pub struct Cursors([u8; 2]);

impl Cursors {
    pub fn press(&mut self, who: Who, press: MenuPress, hands: &Hands) -> Option<Command> {
        let (cursor, count) = (&mut self.0[who.index()], hands.of(who).len().max(1) as u8);
        match press {
            MenuPress::Up | MenuPress::Left => *cursor = (*cursor + count - 1) % count,
            MenuPress::Down | MenuPress::Right => *cursor = (*cursor + 1) % count,
            MenuPress::Accept => return Some(Command::Pick(*cursor)),
            MenuPress::Back | MenuPress::Previous | MenuPress::Next => {}
        }
        None
    }

    /// Returns a card that was clicked.
    pub fn show(
        &self,
        canvas: &Canvas,
        ui: &Ui,
        hands: &Hands,
        age: f32,
    ) -> Option<(Who, Command)> {
        let mut painter = canvas.painter.clone();
        painter.set_opacity(ease_out(age / 0.3));
        painter.rect_filled(canvas.rect, 0.0, NIGHT.gamma_multiply(0.5));
        let (heading, height) = match canvas.is_sideways() {
            true => (LOW_HEADING, NAME + LOW_CARD),
            false => (HEADING, NAME + 3.0 * (CARD + GAP)),
        };
        let top = canvas.rect.center().y - (heading + height) / 2.0;
        cards::paint_heading(canvas, &painter, None, pos2(canvas.rect.center().x, top + 22.0));

        let shown = shown(canvas.layout().is_phone(), hands);
        let width = (canvas.rect.width() / shown.len() as f32 - 32.0)
            .min(canvas.layout().pick(WIDEST, WIDEST, 720.0));
        let mut clicked = None;
        for (place, &who) in (0u8..).zip(&shown) {
            let from_middle = f32::from(place) - (shown.len() - 1) as f32 / 2.0;
            let left = canvas.rect.center().x + (width + 32.0) * from_middle - width / 2.0;
            let rect = Rect::from_min_size(pos2(left, top + heading), vec2(width, height));
            let cowboy = &canvas.game.night().cowboys[who];
            paint_name(canvas, &painter, rect, cowboy, hands.of(who).is_empty());
            let card = self.show_hand(canvas, (ui, &painter), rect, cowboy, hands.of(who));
            clicked = card.map(|card| (who, Command::Pick(card))).or(clicked);
        }
        clicked
    }

    fn show_hand(
        &self,
        canvas: &Canvas,
        (ui, painter): (&Ui, &Painter),
        column: Rect,
        cowboy: &Cowboy,
        hand: &[Card],
    ) -> Option<u8> {
        let mut clicked = None;
        for (place, &card) in (0u8..).zip(hand) {
            let (size, way) = match canvas.is_sideways() {
                true => (vec2((column.width() - 2.0 * GAP) / 3.0, LOW_CARD), vec2(1.0, 0.0)),
                false => (vec2(column.width(), CARD), vec2(0.0, 1.0)),
            };
            let corner =
                column.min + vec2(0.0, NAME) + (size + vec2(GAP, GAP)) * way * f32::from(place);
            let rect = Rect::from_min_size(corner, size);
            let is_lit = self.0[cowboy.who.index()] == place;
            cards::paint_card(canvas, painter, rect, (cowboy, card), is_lit);
            if is_lit {
                let ring = Stroke::new(3.0, theme::colour_of(cowboy.who));
                painter.rect_stroke(rect, ROUNDING + 1.0, ring, StrokeKind::Outside);
            }
            // It takes no focus, since no one focus could serve both.
            let spot = ui.interact(rect, Id::new((cowboy.who.index(), place)), Sense::CLICK);
            clicked = spot
                .on_hover_cursor(CursorIcon::PointingHand)
                .clicked()
                .then_some(place)
                .or(clicked);
        }
        clicked
    }
}

/// A phone has room for one hand at a time.
pub fn shown(is_phone: bool, hands: &Hands) -> Vec<Who> {
    match is_phone {
        false => Who::BOTH.to_vec(),
        true if hands.of(Who::First).is_empty() => vec![Who::Second],
        true => vec![Who::First],
    }
}

fn paint_name(canvas: &Canvas, painter: &Painter, column: Rect, cowboy: &Cowboy, has_picked: bool) {
    let (texts, who, width) = (canvas.frame.texts, cowboy.who, column.width() - 46.0);
    Icon::Cowboy(who).paint(painter, column.min + vec2(20.0, 18.0), 40.0, 1.0);
    let mut name = words::player_name(who, texts);
    if has_picked {
        let ready = heavy(26.0, GREEN).fitted(painter, texts.get("hand-ready"), width);
        ready.paint(painter, Align2::CENTER_BOTTOM, column.center());
        let waiting = plain(14.0, WHITE).fitted(painter, texts.get("hand-waiting"), width);
        waiting.paint(painter, Align2::CENTER_TOP, column.center());
    } else if words::finger(canvas.frame) != Some(who) {
        let button = canvas.frame.prompts_of(who.into()).menu_label(MenuPress::Accept);
        name = texts.with("hand-pick", &[("player", name.into()), ("button", button.into())]);
    }
    let name = heavy(15.0, theme::colour_of(who)).fitted(painter, name, width);
    name.paint(painter, Align2::LEFT_CENTER, column.min + vec2(46.0, 9.0));
    let slots = plain(12.0, CYAN).fitted(painter, cards::slots_line(canvas, cowboy), width);
    slots.paint(painter, Align2::LEFT_CENTER, column.min + vec2(46.0, 28.0));
}
