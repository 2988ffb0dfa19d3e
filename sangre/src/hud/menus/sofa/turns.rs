//! A phone has room for one pane, so there the players take turns: by a tab for each, or by a press
//! on their own device.

use egui::{Rect, vec2};
use shared::host::FINGER;

use crate::{
    hud::{
        layout::{Cut, GAP},
        pen::{Finish, Pen, Style},
        play::team,
    },
    state::{MAX_PLAYERS, Seat},
};

/// A press takes the screen from a player who has pressed nothing for so many seconds.
const PATIENCE: f32 = 1.5;

pub struct Turns {
    /// The place in view, which may be a free one.
    pub shown: usize,
    /// Whether only that was drawn in the last frame.
    pub are_taken: bool,
    idle: f32,
}

impl Default for Turns {
    fn default() -> Self {
        Self { shown: 0, are_taken: false, idle: PATIENCE }
    }
}

impl Turns {
    pub fn advance(&mut self, dt: f32) {
        self.idle += dt;
    }

    /// Whether a player's press should reach their pane. One that nobody can see must not.
    pub fn hears(&mut self, seat: Seat) -> bool {
        let is_shown = seat.index() == self.shown;
        if self.are_taken && (is_shown || self.idle >= PATIENCE) {
            (self.shown, self.idle) = (seat.index(), 0.0);
        }
        is_shown || !self.are_taken
    }

    /// Takes the tabs' place, which is clear of the pause button. Returns it, and the rest.
    pub fn split(pen: &Pen) -> (Rect, Rect) {
        let (mut screen, length) = (pen.screen, MAX_PLAYERS as f32 * (FINGER + GAP) - GAP);
        if pen.is_sideways() {
            // A page leaves this strip free by itself.
            let corner = screen.right_top() + vec2(-FINGER - 1.0, FINGER + 3.0 * GAP);
            return (Rect::from_min_size(corner, vec2(FINGER, length)), screen);
        }
        let row = screen.cut_top(FINGER + 2.0).with_min_y(pen.screen.top() + 2.0);
        screen.min.y -= GAP;
        (row.within(vec2(length + 30.0, FINGER)), screen)
    }

    pub fn tabs(&mut self, pen: &mut Pen, rect: Rect, count: usize) {
        for seat in Seat::ALL.into_iter().take(count) {
            let index = seat.index();
            let place = if pen.is_sideways() {
                rect.row(index, MAX_PLAYERS)
            } else {
                rect.column(index, MAX_PLAYERS)
            };
            pen.plate(place, Finish::chosen_if(index == self.shown));
            pen.text(place, Style::title(20.0, team::colour(seat)), &(index + 1).to_string());
            if pen.tapped(("turn", index), place) {
                (self.shown, self.idle) = (index, 0.0);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{PATIENCE, Seat, Turns};

    #[test]
    fn a_press_takes_the_screen_from_an_idle_player_and_does_nothing_unseen() {
        let (mut turns, second) = (Turns { are_taken: true, ..Turns::default() }, Seat::new(1));
        assert!(turns.hears(Seat::FIRST));
        assert_eq!((turns.hears(second), turns.shown), (false, 0));
        turns.advance(PATIENCE);
        assert_eq!((turns.hears(second), turns.shown), (false, 1));
        assert!(turns.hears(second) && !turns.hears(Seat::FIRST));
    }
}
