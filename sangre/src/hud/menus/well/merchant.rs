//! The mercader de la frontera, who trades two of one mineral for one of another.

use egui::{Color32, Rect, vec2};

use super::WellTab;
use crate::{
    data::Mineral,
    hud::{
        layout::Cut,
        menus::parts,
        pen::{Finish, Style},
        theme::{BONE, GOLD},
    },
    state::ProfileCommand,
};

impl WellTab<'_, '_> {
    pub(super) fn merchant(&mut self, rect: Rect) {
        self.pen.iron(rect);
        let (mut inside, narrow) = (rect.shrink2(vec2(10.0, 8.0)), self.pen.is_narrow());
        let (mut sign, button);
        if narrow {
            sign = inside.cut_top(self.pen.target(28.0));
            button = sign.cut_right(96.0);
        } else {
            sign = inside.cut_left(200.0);
            button = inside.cut_right(110.0).within(vec2(110.0, 40.0));
        }
        self.pen.picture("merchant", sign.cut_left(sign.height()).expand(3.0), Color32::WHITE);
        self.pen.label(sign, Style::title(14.0, GOLD).left(), "merchant");

        let (give, get) = (self.well.give, self.well.get);
        // Choosing for one side what the other has swaps them.
        if let Some(chosen) = self.wares(inside.row(0, 2), "merchant-give", give) {
            (self.well.give, self.well.get) = (chosen, if chosen == get { give } else { get });
        }
        if let Some(chosen) = self.wares(inside.row(1, 2), "merchant-get", get) {
            (self.well.give, self.well.get) = (if chosen == give { get } else { give }, chosen);
        }
        let action = ProfileCommand::Trade { give, get };
        let finish = if self.allows(action) { Finish::Seal } else { Finish::Dull };
        if self.pen.button("trade", button, &self.pen.texts.get("merchant-trade"), finish).clicked()
        {
            self.action = Some(action);
        }
        self.well.pulse.draw(self.pen, &action, button);
    }

    fn wares(&mut self, mut rect: Rect, key: &str, chosen: Mineral) -> Option<Mineral> {
        if self.pen.is_narrow() {
            rect = rect.within(vec2(f32::INFINITY, 80.0));
            self.pen.label(rect.cut_top(12.0).expand(2.0), Style::text(15.0, BONE), key);
        } else {
            self.pen.label(rect.cut_left(62.0), Style::text(15.0, BONE).right(), key);
        }
        let mut pressed = None;
        for (column, mineral) in Mineral::ALL.into_iter().enumerate() {
            let (place, is_chosen) = (rect.column(column, Mineral::ALL.len()), mineral == chosen);
            self.pen.plate(place, if is_chosen { Finish::Chosen } else { Finish::Dull });
            let tint = Color32::from_gray(if is_chosen { 255 } else { 150 });
            self.pen.picture(&parts::mineral_picture(mineral), place.square().shrink(1.0), tint);
            if self.pen.pressed_over((key, column), place) {
                pressed = Some(mineral);
            }
            if self.pen.has_focus((key, column)) {
                self.note = Some(parts::mineral(self.pen, self.game.data(), mineral));
            }
        }
        pressed
    }
}
