//! La taberna: the innkeeper, the table with both hands of dice, and the buttons.

use std::f32::consts::PI;

use egui::{Color32, Pos2, Rect, Shape, Vec2, vec2};

use super::{floor::turned, panel::Panel};
use crate::{
    hud::{
        layout::Cut,
        menu::MenuContext,
        pen::{Finish, Pen, Style},
        theme::{ASH, BONE, EMBER, GOLD, INK, LIFE, SOOT, WOUND},
    },
    math::DT,
    meta::refuge::{
        Tavern,
        tavern::{Die, Hand, TARGET, TUMBLE_SECONDS, TavernPhase},
    },
    state::{Happening, Move},
};

/// The fixed stakes. One more button stakes the whole purse.
const STAKES: [u32; 3] = [10, 25, 50];
/// After a hand no stake is taken for this long, as the player may still be asking for dice.
const GUARD_SECONDS: f32 = 0.6;
const FACES: [&str; 6] = ["die_1", "die_2", "die_3", "die_4", "die_5", "die_6"];

/// The player's place at the table.
#[derive(Default)]
pub struct Stool {
    /// The button of the last stake.
    stake: usize,
    /// Seconds left of the guard, and of the innkeeper's gesture.
    settling: f32,
    /// A press made while the dice tumble is played when they stop.
    waiting: Option<Move>,
}

impl Stool {
    pub fn observe(&mut self, happening: &Happening) {
        if let Happening::Settled(_) = happening {
            (self.settling, self.waiting) = (GUARD_SECONDS, None);
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.settling = (self.settling - dt).max(0.0);
    }

    pub fn show(
        &mut self,
        pen: &mut Pen,
        context: &MenuContext,
        panel: &Panel,
        game: &Tavern,
    ) -> Option<Move> {
        let mut room = match panel.is_upright {
            true => panel.field.union(panel.button),
            false => panel.field.shrink2(vec2(14.0, 4.0)),
        };
        let buttons = room.cut_bottom(48.0).within(vec2(560.0, 48.0));
        let table = room.cut_bottom((room.height() * 0.58).min(300.0));
        self.draw_innkeeper(pen, room.with_max_y(table.top()), game);
        draw_table(pen, table, game, (1.0 - context.frame.blend) * DT);
        match game.turn {
            TavernPhase::Betting(_) => {
                self.offer_stakes(pen, buttons, context.game.progress().refuge.purse)
            }
            TavernPhase::Player | TavernPhase::Innkeeper => self.offer_throw(pen, buttons, game),
        }
    }

    /// He hops when he wins, and shakes his head when he pays.
    fn draw_innkeeper(&self, pen: &Pen, rect: Rect, game: &Tavern) {
        let side = (rect.width() * 0.42).min(rect.height() + 10.0);
        let beat = self.settling / GUARD_SECONDS;
        let (hop, turn) = match game.turn {
            TavernPhase::Betting(Some(it)) if it.winnings() < 0 => {
                ((beat * 3.0 * PI).sin().abs(), 0.0)
            }
            TavernPhase::Betting(Some(_)) => (0.0, (beat * 4.0 * PI).sin() * 0.09),
            _ => (0.0, 0.0),
        };
        let sunk = side * 0.11 + 1.5 * (pen.time * 1.8).sin() - 9.0 * hop;
        let centre = rect.left_bottom() + vec2(side / 2.0, sunk - side / 2.0);
        pen.glow(Rect::from_center_size(centre, Vec2::splat(side * 1.6)), EMBER, 0.35);
        turned(pen, "innkeeper", centre, Vec2::splat(side), turn, Color32::WHITE);

        let mut rest = rect.with_min_x(rect.left() + side);
        // On a tall screen the balloon stays by his head.
        rest.min.y = rest.top().max(rest.bottom() - side * 1.35);
        let scene = match pen.is_upright() {
            true => rest.cut_bottom(rest.height() - 92.0).expand(8.0).square(),
            false => rest.cut_right(side * 0.95).square(),
        };
        // Its foot is behind the dice's board, as the innkeeper's is.
        let scene =
            scene.translate(Vec2::Y * (rect.bottom() - scene.bottom() + scene.height() * 0.2));
        pen.glow(scene.expand(24.0), EMBER, 0.4 + 0.05 * (pen.time * 9.0).sin());
        pen.picture("vignette_tavern", scene, Color32::WHITE);
        let balloon = rest.shrink(4.0).within(vec2(f32::INFINITY, 104.0));
        let tail = balloon.left_center() + vec2(-2.0, 8.0);
        pen.arrow(tail, Vec2::LEFT, 14.0, Color32::from_rgb(196, 164, 116));
        pen.parchment(balloon);
        pen.label(balloon.shrink2(vec2(14.0, 9.0)), Style::text(19.0, INK), &saying(game));
    }

    fn offer_stakes(&mut self, pen: &mut Pen, rect: Rect, purse: u32) -> Option<Move> {
        let stakes = STAKES.map(|stake| (stake, stake.to_string()));
        let stakes = stakes.into_iter().chain([(purse, pen.texts.get("refuge-all-in"))]);
        let mut wanted = None;
        for (index, (stake, name)) in stakes.enumerate() {
            let may = stake <= purse && self.settling == 0.0;
            let finish = match index {
                _ if !may => Finish::Dull,
                _ if index == STAKES.len() => Finish::Seal,
                _ => Finish::Iron,
            };
            if pen.button(("stake", index), rect.column(index, 4), &name, finish).clicked() && may {
                (self.stake, wanted) = (index, Some(Move::Bet(stake)));
            }
        }
        if pen.lacks_focus() {
            // The whole purse is never staked twice by habit.
            pen.steer(("stake", self.stake % STAKES.len()));
        }
        wanted
    }

    fn offer_throw(&mut self, pen: &mut Pen, rect: Rect, game: &Tavern) -> Option<Move> {
        let is_mine = game.turn == TavernPhase::Player;
        let choices = [
            ("refuge-throw", Finish::Seal, Move::Throw),
            ("refuge-stand", Finish::Iron, Move::Stand),
        ];
        for (index, (key, finish, wanted)) in choices.into_iter().enumerate() {
            let finish = if is_mine { finish } else { Finish::Dull };
            if pen.button(key, rect.column(index, 2), &pen.texts.get(key), finish).clicked() {
                // Only a throw that cannot lose is made unseen.
                let is_safe = wanted == Move::Throw && most_of(&game.player) + 6 <= TARGET;
                self.waiting = (is_mine && (game.is_choosing() || is_safe)).then_some(wanted);
            }
        }
        if pen.lacks_focus() {
            pen.steer("refuge-throw");
        }
        self.waiting.take_if(|_| game.is_choosing())
    }
}

/// What a hand may come to, as far as the player can see.
fn most_of(hand: &Hand) -> u8 {
    hand.0.iter().map(|die| if die.age < TUMBLE_SECONDS { 6 } else { die.face }).sum()
}

fn saying(game: &Tavern) -> String {
    let what = match game.turn {
        TavernPhase::Betting(_) if game.has_lent => "lent",
        TavernPhase::Betting(Some(verdict)) => verdict.key(),
        TavernPhase::Betting(None) => "welcome",
        TavernPhase::Player if game.losing_faces() > 0 => "risky",
        TavernPhase::Player => "safe",
        TavernPhase::Innkeeper => "mine",
    };
    format!("refuge-says-{what}")
}

pub fn furnish(pen: &Pen, panel: &Panel) {
    if !panel.is_upright {
        pen.picture("ash", panel.status.square().shrink(4.0), Color32::WHITE);
    }
    panel.hint(pen, &pen.texts.get("refuge-tavern-rules"));
}

/// `lag` is the seconds by which this frame is behind the rules.
fn draw_table(pen: &mut Pen, rect: Rect, game: &Tavern, lag: f32) {
    pen.wood(rect);
    let mut inside = rect.shrink(if pen.is_upright() { 13.0 } else { 18.0 });
    let tray = (inside.height() - 44.0) / 2.0;
    let (his, mine) = (inside.cut_top(tray), inside.cut_bottom(tray));
    let winnings = match game.turn {
        TavernPhase::Betting(verdict) => verdict.map_or(0, |it| it.winnings()),
        _ => 0,
    };
    let is_his = game.turn == TavernPhase::Innkeeper || winnings < 0;
    let is_mine = game.turn == TavernPhase::Player || winnings > 0;
    draw_hand(pen, his, ("refuge-innkeeper", is_his), &game.innkeeper, lag, -1.0);
    draw_hand(pen, mine, ("refuge-you", is_mine), &game.player, lag, 1.0);

    let stake = ("stake", pen.texts.lang().integer(game.stake).into());
    let (line, colour) = match game.turn {
        TavernPhase::Betting(None) => (pen.texts.get("refuge-stake-asked"), BONE),
        TavernPhase::Betting(Some(verdict)) => {
            let colour = [WOUND, BONE, LIFE][(winnings.signum() + 1) as usize];
            (pen.texts.get(&format!("refuge-verdict-{}", verdict.key())), colour)
        }
        TavernPhase::Player if game.is_choosing() && (1..6).contains(&game.losing_faces()) => {
            (pen.texts.with("refuge-risk", &[stake, ("faces", game.losing_faces().into())]), GOLD)
        }
        TavernPhase::Player | TavernPhase::Innkeeper => {
            (pen.texts.with("refuge-stake", &[stake]), BONE)
        }
    };
    pen.text(inside, Style::title(19.0, colour), &line);
}

/// `from` is -1 for dice thrown from above, and 1 for those from below.
fn draw_hand(
    pen: &Pen,
    mut rect: Rect,
    (who, is_lit): (&str, bool),
    hand: &Hand,
    lag: f32,
    from: f32,
) {
    pen.shape(Shape::rect_filled(rect, 8.0, SOOT.gamma_multiply(0.55)));
    pen.edge(rect, 1.5, if is_lit { GOLD.gamma_multiply(0.8) } else { SOOT });
    let mut seat = rect.cut_left(if pen.is_upright() { 74.0 } else { 110.0 }).shrink(5.0);
    pen.label(seat.cut_top(16.0), Style::text(15.0, ASH), who);
    let total = hand.total();
    let colour = match total {
        TARGET => GOLD,
        _ if total > TARGET => WOUND,
        _ => BONE,
    };
    pen.glow(seat.expand(16.0), colour, f32::from(total >= TARGET) * 0.6);
    if total > 0 {
        pen.text(seat, Style::title(42.0, colour), &total.to_string());
    }
    // Upright, they lie in two rows.
    let rows = if pen.is_upright() && hand.0.len() > 5 { 2 } else { 1 };
    let across = hand.0.len().div_ceil(rows).max(5);
    let step = ((rect.width() - 8.0) / across as f32).min((rect.height() - 6.0) / rows as f32);
    for (index, die) in hand.0.iter().enumerate() {
        let cell =
            vec2((index % across) as f32 + 0.5, (index / across) as f32 - (rows - 1) as f32 / 2.0);
        let die = Die { age: die.age - lag, ..*die };
        draw_die(pen, rect.left_center() + cell * step.min(72.0), step.min(72.0), die, index, from);
    }
}

/// It bounces in from the thrower's side, showing other faces until it stops.
fn draw_die(pen: &Pen, rest: Pos2, side: f32, die: Die, index: usize, from: f32) {
    if die.age < 0.0 {
        return;
    }
    let left = (1.0 - die.age / TUMBLE_SECONDS).max(0.0);
    let face = (usize::from(die.face) - 1 + (left * 5.0).ceil() as usize * 5) % FACES.len();
    let lie = (index as f32 * 2.4 + f32::from(die.face) + from).sin();
    let ground = rest + vec2(90.0, 30.0 * from) * left * left + vec2(0.0, lie * side * 0.05);
    let hop = (left * 2.5 * PI).sin().abs() * left;
    let shadow = Rect::from_center_size(ground + vec2(2.0, 5.0), Vec2::splat(side * 1.6));
    pen.picture("glow", shadow, Color32::BLACK);
    let (size, turn) = (Vec2::splat(side * (0.95 + 0.3 * hop)), lie * 0.16 + left * left * 7.0);
    turned(pen, FACES[face], ground - vec2(0.0, hop * 26.0), size, turn, Color32::WHITE);
}
