//! The Forge on a phone, where a counter's offers and its work are a page each.

use egui::{Key, Rect, vec2};
use shared::host::FINGER;

use super::{COUNTERS, ForgeContext};
use crate::hud::{
    layout::Cut,
    menus::{beside, build_sheet::BuildSheet, top_row},
    pen::Finish,
};

/// By counter, the name of its second page.
const WORK: [&str; 3] = ["forge-work", "forge-sell", "forge-services"];
/// Two for each counter, and then the stats.
const PAGES: usize = 2 * COUNTERS.len() + 1;

impl ForgeContext<'_, '_> {
    /// Returns the places of the purse, life, the buttons and the help.
    pub(super) fn lay_out_phone(&mut self, mut room: Rect, sheet: &BuildSheet) -> [Rect; 4] {
        let beside = beside(self.pen, &mut room);
        let mut purse = if beside.is_some() {
            room.cut_top(34.0)
        } else {
            top_row(self.pen, &mut room, FINGER)
        };
        self.pen.heading(purse.cut_left(92.0), &self.pen.texts.get("forge-title"));
        let (life, tabs, buttons) =
            (room.cut_top(28.0), room.cut_top(FINGER), room.cut_bottom(FINGER));
        let counter = COUNTERS.get(self.forge.tab / 2).map(|it| it.0);
        let halves = counter.map(|_| room.cut_top(FINGER));
        let (help, shelf) = match beside {
            Some(shelf) => (room, shelf),
            None => (room.cut_bottom(72.0), room),
        };
        match counter {
            Some(counter) if self.forge.tab.is_multiple_of(2) => {
                self.offers(shelf, counter, |_| {})
            }
            Some(counter) => self.work(shelf.within(vec2(shelf.width(), 300.0)), counter),
            None => sheet.show(self.pen, shelf),
        }
        self.turn_pages(tabs, halves);
        [purse.within(vec2(purse.width(), 34.0)), life, buttons, help]
    }

    fn turn_pages(&mut self, tabs: Rect, halves: Option<Rect>) {
        let page = self.forge.tab;
        let keys = COUNTERS.iter().map(|it| it.1).chain(["pause-stats"]);
        for (tab, key) in keys.enumerate() {
            if self.pen.pressed(
                key,
                tabs.column(tab, COUNTERS.len() + 1),
                Finish::chosen_if(tab == page / 2),
            ) {
                self.forge.tab = 2 * tab;
            }
        }
        if let Some(halves) = halves {
            for (half, key) in ["buy", WORK[page / 2]].into_iter().enumerate() {
                let (label, finish) =
                    (self.pen.texts.get(key), Finish::chosen_if(half == page % 2));
                if self.pen.button(("half", half), halves.column(half, 2), &label, finish).clicked()
                {
                    self.forge.tab = page / 2 * 2 + half;
                }
            }
        }
        for (key, step) in [(Key::PageUp, PAGES - 1), (Key::PageDown, 1)] {
            if self.pen.key_pressed(key) {
                self.forge.tab = (page + step) % PAGES;
                self.pen.focus(COUNTERS.get(self.forge.tab / 2).map_or("pause-stats", |it| it.1));
            }
        }
    }
}
