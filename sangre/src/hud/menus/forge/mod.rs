//! The Forge: three counters, side by side or behind tabs.

mod counters;
mod phone;
mod teammates;

use egui::{Rect, vec2};

use super::{
    arrival,
    build_sheet::{self, BuildSheet},
    offering, page,
    parts::{self, Pulse},
};
use crate::{
    data::{Data, Loot, Mode, Stat},
    game::Game,
    hud::{
        layout::Cut,
        menu::MenuRequest,
        pen::{Finish, Pen, Style},
        theme::{BLOOD, BONE, GOOD_INK, INK, LIFE},
    },
    state::{Command, Counter, Deal, Event, Expedition, Seat},
};

const COUNTERS: [(Counter, &str); 3] = [
    (Counter::Armourer, "counter-armourer"),
    (Counter::Objects, "counter-objects"),
    (Counter::Character, "counter-character"),
];

#[derive(Default)]
pub struct Forge {
    /// The page in view on a narrow screen.
    tab: usize,
    pulse: Pulse<Deal>,
    is_offering: bool,
}

/// One frame of the Forge.
struct ForgeContext<'a, 'p> {
    pen: &'a mut Pen<'p>,
    forge: &'a mut Forge,
    game: &'a Game,
    data: &'a Data,
    expedition: &'a Expedition,
    seat: Seat,
    deal: Option<Deal>,
}

impl Forge {
    pub fn observe(&mut self, own: Seat, event: &Event) {
        match *event {
            Event::ForgeOpened => *self = Self::default(),
            Event::Dealt { seat, deal } if seat == own => self.pulse.start(deal),
            _ => {}
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.pulse.advance(dt);
    }

    /// Whether there was an offering to call off.
    pub fn back(&mut self) -> bool {
        std::mem::take(&mut self.is_offering)
    }

    pub fn show(
        &mut self,
        pen: &mut Pen,
        game: &Game,
        seat: Seat,
        age: f32,
    ) -> Option<MenuRequest> {
        if self.is_offering {
            return offering::show(pen, game, seat, &mut self.is_offering);
        }
        let (data, expedition) = (game.data(), game.expedition()?);
        pen.faded(arrival(age, 0.0), |pen| {
            let mut context =
                ForgeContext { pen, forge: self, game, data, expedition, seat, deal: None };
            context.lay_out();
            context.deal.map(|deal| MenuRequest::Do(Command::Forge(deal)))
        })
    }
}

impl<'a> ForgeContext<'a, '_> {
    fn build_sheet(&self) -> BuildSheet<'a> {
        let stall = self.expedition.forge.iter().flat_map(|stalls| &stalls[self.seat].offers);
        let on_sale: Vec<_> = stall.zip(0..).filter(|(offer, _)| !offer.sold).collect();
        let focused =
            on_sale.iter().find(|it| self.pen.has_focus(format!("{:?}", Deal::Buy(it.1))));
        let cards: Vec<_> = on_sale.iter().map(|(offer, _)| offer.card).collect();
        BuildSheet::new(self.expedition, self.seat, &cards, focused.map(|(offer, _)| offer.card))
    }

    fn lay_out(&mut self) {
        let (mut room, narrow) = (page(self.pen), self.pen.is_narrow());
        let title = self.pen.texts.get("forge-title");
        let (purse, life, buttons, mut help);
        let sheet = self.build_sheet();
        if self.pen.is_phone() {
            [purse, life, buttons, help] = self.lay_out_phone(room, &sheet);
        } else if narrow {
            let mut top = room.cut_top(34.0);
            self.pen.heading(top.cut_left(110.0), &title);
            (purse, life) = (top, room.cut_top(36.0));
            (buttons, help) = (room.cut_bottom(40.0), room.cut_bottom(62.0));
            let tabs = room.cut_top(32.0);
            match COUNTERS.get(self.forge.tab) {
                Some(&(counter, _)) => self.counter(room, counter),
                None => sheet.show(self.pen, room),
            }
            let [first, second, third] = COUNTERS.map(|it| it.1);
            let keys = [first, second, third, "pause-stats"];
            self.pen.tabs("counters", tabs, &keys, &mut self.forge.tab);
        } else {
            let (top, mut bottom) = (room.cut_top(42.0), room.cut_bottom(66.0));
            self.pen.heading(top.column(1, 3), &title);
            (purse, life) = (top.column(0, 3), top.column(2, 3));
            (buttons, help) =
                (bottom.cut_right(bottom.column(0, 3).width()).shrink2(vec2(0.0, 8.0)), bottom);
            let mut side = room.cut_right(build_sheet::WIDTH - 14.0);
            for (column, (counter, key)) in COUNTERS.into_iter().enumerate() {
                let mut rect = room.column(column, 3);
                let name = rect.cut_top(20.0);
                self.pen.band(name, BLOOD.gamma_multiply(0.5));
                self.pen.label(name, Style::title(15.0, BONE), key);
                self.counter(rect, counter);
            }
            self.pen.iron(side);
            side = side.shrink2(vec2(8.0, 12.0));
            sheet.weapons(self.pen, side.cut_top(36.0));
            sheet.stats(self.pen, side);
        }
        self.purse(purse);
        self.life(life);
        self.service(buttons.column(0, 2), Deal::Renew, "forge-renew");
        let is_ready = self.expedition.forge.as_ref().is_some_and(|stalls| stalls[self.seat].ready);
        let (key, finish) = if is_ready {
            ("forge-waiting", Finish::Chosen)
        } else {
            ("forge-ready", Finish::Seal)
        };
        let button = buttons.column(1, 2);
        if self.pen.button("forge-ready", button, &self.pen.texts.get(key), finish).clicked() {
            self.deal = Some(Deal::Ready);
        }
        self.teammates(&mut help);
        self.help(help);
    }

    fn purse(&self, rect: Rect) {
        let purse = self.expedition.players[self.seat].wallet.purse;
        self.pen.iron(rect);
        let amounts =
            [(Loot::Gold, purse.gold), (Loot::Iron, purse.iron), (Loot::Blood, purse.blood)];
        for (column, (loot, amount)) in amounts.into_iter().enumerate() {
            self.pen.amount(
                rect.shrink2(vec2(12.0, 6.0)).column(column, 3),
                loot,
                amount as u32,
                BONE,
            );
        }
    }

    /// Life, and beside it what the rest will give back.
    fn life(&self, rect: Rect) {
        let (pen, player) = (&*self.pen, &self.expedition.players[self.seat]);
        let rest = if player.extracted { self.expedition.rest_share() } else { 0.0 };
        pen.iron(rect);
        let mut inside = rect.shrink2(vec2(12.0, 4.0));
        let bar = inside.cut_left(inside.width() * 0.45).within(vec2(f32::INFINITY, 17.0));
        pen.bar(bar, player.life_share() + rest, GOOD_INK.lerp_to_gamma(LIFE, 0.3));
        pen.bar_fill(bar, player.life_share(), BLOOD);
        let figures = format!("{} / {}", player.body.life.ceil(), player.stats[Stat::Life].ceil());
        pen.text(bar, Style::title(13.0, BONE), &figures);
        let note = pen.texts.with("forge-rest", &[("share", (rest * 100.0).round().into())]);
        pen.text(inside, Style::text(15.0, LIFE), &note);
    }

    /// Tells of what has the focus, in a place of its own so that it covers nothing.
    fn help(&mut self, rect: Rect) {
        if self.expedition.plan.mode != Mode::Tutorial || self.pen.is_help_asked {
            return parts::help_plate(self.pen, rect, "forge-hint");
        }
        self.pen.help = None;
        self.pen.parchment(rect);
        self.pen.label(rect.shrink2(vec2(14.0, 7.0)), Style::text(17.0, INK), "lesson-forja");
    }
}
