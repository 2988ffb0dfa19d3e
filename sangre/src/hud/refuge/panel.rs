//! What every pastime has round its floor: the way back, the score, the records and the ending.

use egui::{Align2, Color32, Rect, Vec2, vec2};

use super::records;
use crate::{
    game::Game,
    hud::{
        layout::Cut,
        menus::{arrival, page},
        pen::{Finish, Pen, Style},
        theme::{BONE, GOLD},
    },
    meta::refuge::Minigame,
    state::Move,
};

/// The ending waits this long, so that the player sees how it came.
const ENDING_DELAY: f32 = 0.7;

#[derive(Debug, Clone, Copy)]
pub struct Panel {
    pub is_upright: bool,
    pub field: Rect,
    /// For what the pastime counts, such as the kicks left.
    pub status: Rect,
    pub button: Rect,
    pub back_in_points: Rect,
    board: Rect,
    back: Rect,
    title: Rect,
    score: Rect,
    records: Rect,
    hint: Rect,
}

impl Panel {
    pub fn lay_out(pen: &Pen) -> Self {
        let (mut field, is_upright) = (pen.screen.shrink(8.0), pen.is_upright());
        let (board, back, title, score, records, status, button, hint);
        if is_upright {
            board = field.cut_top(118.0);
            let mut inside = board.shrink(11.0);
            let mut top = inside.cut_top(44.0);
            // The corner is the pause button's.
            top.max.x -= 30.0;
            (back, title) = (top.cut_left(44.0), top);
            (score, records) = (inside.cut_left(124.0), inside);
            hint = field.cut_bottom(34.0);
            let mut foot = field.cut_bottom(44.0);
            (button, status) = (foot.cut_right(120.0), foot);
        } else if pen.is_sideways() {
            field = page(pen);
            board = field.cut_left(230.0);
            let mut inside = board.shrink(11.0);
            let (mut top, mut figures) = (inside.cut_top(44.0), inside.cut_top(60.0));
            (back, title) = (top.cut_left(44.0), top);
            (score, status) = (figures.cut_left(96.0), figures);
            records = inside.cut_top(records::ROW * 2.0 + records::RIM);
            (button, hint) = (inside.cut_bottom(44.0), inside);
        } else {
            field = field.within(vec2(1120.0, 600.0));
            board = field.cut_left(212.0);
            let mut inside = board.shrink(15.0);
            (back, title) = (inside.cut_top(32.0), inside.cut_top(44.0));
            (score, status) = (inside.cut_top(68.0), inside.cut_top(52.0));
            records = inside.cut_top(records::ROW * 4.0 + records::RIM);
            (button, hint) = (inside.cut_bottom(42.0), inside);
        }
        let back_in_points = Rect::from_min_max(pen.points(back.min), pen.points(back.max));
        Self {
            is_upright,
            field,
            status,
            button,
            back_in_points,
            board,
            back,
            title,
            score,
            records,
            hint,
        }
    }

    /// `pulse` is from 0 to 1, as the score has just changed. Returns whether the player leaves.
    pub fn draw(&self, pen: &mut Pen, game: &Game, table: &Minigame, pulse: f32) -> bool {
        let pastime = table.pastime();
        pen.wood(self.board);
        pen.label(self.title, Style::title(19.0, GOLD), &format!("refuge-{}", pastime.key()));
        let score = match table {
            Minigame::Tavern(_) => game.progress().refuge.purse,
            Minigame::Barrel(_) | Minigame::Bells(_) => table.score(),
        };
        let mut place = self.score;
        pen.glow(place.expand(16.0), GOLD, pulse * 0.8);
        let unit = format!("refuge-{}-unit", pastime.key());
        pen.label(place.cut_bottom(15.0), Style::text(15.0, BONE), &unit);
        let colour = if game.refuge().is_record() { GOLD } else { BONE };
        let style = Style::title(40.0, colour.lerp_to_gamma(Color32::WHITE, pulse));
        let place = place.expand2(vec2(0.0, 3.0)).translate(vec2(0.0, 2.0 - 3.0 * pulse));
        pen.text(place, style, &records::figure(pastime, score, pen.texts));
        records::list(pen, self.records, game, pastime);
        self.back_button(pen)
    }

    /// It takes no focus, as the arrows play here and Esc goes back.
    fn back_button(&self, pen: &mut Pen) -> bool {
        pen.plate(self.back, Finish::Iron);
        let colour = if pen.is_pointed_at(self.back) { GOLD } else { BONE };
        match pen.is_narrow() {
            true => pen.arrow(self.back.center(), Vec2::LEFT, 9.0, GOLD),
            false => _ = pen.label(self.back.shrink(5.0), Style::title(14.0, colour), "back"),
        }
        pen.tapped("refuge-back", self.back)
    }

    pub fn hint(&self, pen: &Pen, text: &str) {
        let align = if self.is_upright { Align2::CENTER_CENTER } else { Align2::CENTER_TOP };
        pen.text(self.hint, Style::text(16.0, BONE).aligned(align), text);
    }

    /// `age` is the seconds since the game ended.
    pub fn ending(&self, pen: &mut Pen, game: &Game, table: &Minigame, age: f32) -> Option<Move> {
        if age < ENDING_DELAY {
            return None;
        }
        let (pastime, arrived) = (table.pastime(), arrival(age, ENDING_DELAY));
        let rect =
            self.field.within(vec2(330.0, 236.0)).translate(vec2(0.0, 20.0 - 20.0 * arrived));
        let is_record = game.refuge().is_record();
        pen.faded(arrived, |pen| {
            pen.picture("glow", rect.expand(260.0), Color32::BLACK);
            pen.glow(rect.expand(120.0), GOLD, f32::from(is_record) * 0.9);
            pen.wood(rect);
            let mut inside = rect.shrink(22.0);
            let buttons = inside.cut_bottom(pen.target(42.0));
            let key = match is_record {
                true => "refuge-record".to_owned(),
                false => format!("refuge-{}-over", pastime.key()),
            };
            pen.label(inside.cut_top(32.0), Style::title(24.0, GOLD), &key);
            let best = records::figure(pastime, game.progress().refuge.of(pastime), pen.texts);
            let under = match is_record {
                true => pen.texts.get("refuge-record-kept"),
                false => pen.texts.with("refuge-best", &[("best", best.into())]),
            };
            pen.text(inside.cut_bottom(26.0), Style::text(17.0, BONE), &under);
            let score = records::figure(pastime, table.score(), pen.texts);
            pen.text(inside, Style::title(52.0, BONE), &score);
            if pen.lacks_focus() {
                pen.steer("refuge-again");
            }
            let again = pen.pressed("refuge-again", buttons.column(0, 2), Finish::Seal);
            let leaves = pen.pressed("refuge-leave", buttons.column(1, 2), Finish::Iron);
            again.then_some(Move::Open(pastime)).or(leaves.then_some(Move::Close))
        })
    }
}
