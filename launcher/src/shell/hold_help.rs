//! Says what a round button does while a finger rests on it. A game that has no `about-ACTION` text
//! explains the button itself: it sees such a finger as a mouse that hovers.

use std::collections::BTreeSet;

use egui::{Align2, Pos2, Rect, vec2};
use shared::{
    host::{Gesture, Press, ScreenButton},
    input::{ActionId, Scheme},
    locale::Texts,
};

use crate::ui::menus::skin::{AMBER, CREAM, Skin, Type};

const WIDTH: f32 = 240.0;
const PADDING: f32 = 10.0;
const TITLE: f32 = 22.0;
const TEXT: Type = Type::body(15.0, CREAM);
const MOST_ROWS: usize = 5;
/// From the button's rim, so that the thumb does not cover it.
const LIFT: f32 = 44.0;
/// A button that play keeps down is explained for so many seconds in all.
const HELD_SECONDS: f32 = 3.0;

#[derive(Default)]
pub struct HoldHelp {
    /// Of the buttons that play keeps down, those that have had their turn.
    explained: BTreeSet<ActionId>,
    /// With the seconds for which it has shown.
    showing: Option<(ActionId, f32)>,
}

impl HoldHelp {
    /// `texts` and `scheme` are the game's.
    pub fn draw(
        &mut self,
        skin: &Skin,
        (texts, scheme): (&Texts, &Scheme),
        held: Option<ScreenButton>,
        dt: f32,
    ) {
        let before = self.showing.take();
        let Some(button @ ScreenButton { press: Press::Action(action), .. }) = held else { return };
        let age = before.filter(|it| it.0 == action).map(|it| it.1 + dt);
        if button.gesture == Gesture::Hold {
            let is_first = self.explained.insert(action);
            if !age.map_or(is_first, |age| age < HELD_SECONDS) {
                return;
            }
        }
        self.showing = Some((action, age.unwrap_or(0.0)));
        let [title, about] =
            ["action", "about"].map(|it| format!("{it}-{}", scheme.action(action).name));
        if texts.has(&about) {
            balloon(skin, button, &texts.get(&title), &texts.get(&about));
        }
    }
}

fn balloon(skin: &Skin, button: ScreenButton, title: &str, about: &str) {
    let size = vec2(WIDTH, TITLE + skin.paragraph_height(WIDTH, about, TEXT, MOST_ROWS));
    let over = Pos2::from(button.centre) - vec2(0.0, button.radius + LIFT + size.y / 2.0);
    let room = skin.screen().shrink2(size / 2.0).shrink(PADDING + 6.0);
    let inside = Rect::from_center_size(room.clamp(over), size);
    skin.panel(inside.expand(PADDING), AMBER);
    let (heading, words) = inside.split_top_bottom_at_y(inside.top() + TITLE);
    skin.line(heading, Align2::CENTER_CENTER, title, Type::heading(16.0, AMBER));
    skin.paragraph(words, about, TEXT, MOST_ROWS);
}
