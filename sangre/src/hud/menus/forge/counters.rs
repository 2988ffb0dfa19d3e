//! A counter's offers, and the work done below them.

use egui::{Align2, Color32, Rect, Vec2, vec2};
use shared::host::FINGER;

use super::ForgeContext;
use crate::{
    data::{Id, Perk, PerkKind},
    hud::{
        layout::{Cut, GAP},
        menus::{build_sheet, offering},
        pen::{Background, Cells, Finish, Help, Response, Style},
        theme::{ASH, BONE, GOLD, INK, SOOT, rarity_colour},
    },
    state::{Counter, Deal, Offer, Price, WEAPON_SLOTS},
    text::{self, Line, Tone},
};

const OFFERS: usize = 3;

impl ForgeContext<'_, '_> {
    pub(super) fn counter(&mut self, mut rect: Rect, counter: Counter) {
        let below = rect.cut_bottom(138.0);
        self.offers(rect, counter, |forge| forge.work(below, counter));
    }

    /// The anvil and the altar, sales, or services.
    pub(super) fn work(&mut self, rect: Rect, counter: Counter) {
        self.pen.iron(rect);
        let inside = rect.shrink2(vec2(10.0, 8.0));
        match counter {
            Counter::Armourer => self.anvil_and_altar(inside),
            Counter::Objects => self.sales(inside),
            Counter::Character => self.services(inside),
        }
    }

    pub(super) fn offers(
        &mut self,
        rect: Rect,
        counter: Counter,
        draw_below: impl FnOnce(&mut Self),
    ) {
        let stall = self.expedition.forge.iter().flat_map(|stalls| &stalls[self.seat].offers);
        let offers: Vec<_> = stall.zip(0..).filter(|(offer, _)| offer.counter == counter).collect();
        let mut cut_short = None;
        for (row, &(offer, index)) in offers.iter().enumerate() {
            let cut = self.offer(rect.row(row, offers.len().max(OFFERS)), offer, index);
            cut_short = cut.map(|cut| (cut, offer, index)).or(cut_short);
        }
        draw_below(self);
        // Last, as it unfolds over what is under it. A finger holds it instead.
        if let Some(((place, lacking), offer, index)) = cut_short.filter(|_| !self.pen.is_phone()) {
            let entry = text::card(self.expedition, self.seat, offer.card, self.pen.texts);
            self.parchment(place, lacking, offer, index, &entry);
        }
    }

    fn services(&mut self, rect: Rect) {
        let rows = if offering::is_possible(self.game, self.seat) { 4 } else { 3 };
        let row = |row| rect.row(row, rows).expand2(vec2(0.0, 1.5));
        self.service(row(0), Deal::Heal, "forge-heal");
        self.service(row(1), Deal::BuyReroll, "forge-reroll");
        self.service(row(2), Deal::BuyDiscard, "forge-discard");
        if rows == 4 {
            self.forge.is_offering = self.pen.pressed("offering", row(3), Finish::Chosen);
            if self.pen.has_focus("offering") {
                self.tell(row(3), "offering", Vec::new());
            }
        }
    }

    /// Draws an offer, `unfolded` by so much height. Returns the height that its text still lacks.
    fn parchment(
        &mut self,
        mut rect: Rect,
        unfolded: f32,
        offer: &Offer,
        index: u8,
        entry: &text::Entry,
    ) -> Option<f32> {
        let affordable = self.allows(Deal::Buy(index));
        rect.max.y += unfolded;
        rect = rect.translate(vec2(0.0, (self.pen.screen.bottom() - rect.bottom()).min(0.0)));
        if unfolded > 0.0 {
            self.pen.fill(rect, SOOT);
            self.pen.edge(rect.expand(2.0), 2.0, GOLD);
        }
        self.pen.faded(if offer.sold { 0.3 } else { 1.0 }, |pen| {
            pen.parchment(rect);
            let mut inside = rect.shrink2(vec2(8.0, 7.0));
            inside.max.x -= 5.0;
            let mut left = inside.cut_left(if rect.width() < 260.0 { 48.0 } else { 56.0 });
            left.max.y -= unfolded;
            let tag = left.cut_bottom(19.0).expand2(vec2(1.0, 0.0));
            pen.icon(left.expand(2.0), &entry.icon);
            pen.shape(egui::Shape::rect_filled(tag, 4.0, SOOT));
            match offer.sold {
                true => drop(pen.label(tag.shrink(2.0), Style::title(11.0, BONE), "forge-sold")),
                false => pen.price(tag.shrink2(vec2(2.0, 0.0)), offer.price, affordable),
            }
            let mut top = inside.cut_top(16.0);
            let kind = entry.kind.rsplit(" · ").next().unwrap_or_default();
            let style = Style::text(13.0, rarity_colour(entry.rarity)).right();
            if top.width() > 180.0 {
                top.cut_right(pen.text(top.with_min_x(top.right() - 72.0), style, kind).width());
            } else {
                pen.diamond(top.cut_right(8.0).center(), 5.0, rarity_colour(entry.rarity));
            }
            pen.text(top, Style::title(13.0, INK).left(), &entry.title);
            inside.min.y -= 5.0;
            if offer.sold {
                return None;
            }
            let style = Style::text(15.0, INK).aligned(Align2::LEFT_TOP);
            pen.summary(inside, style, Background::Parchment, &entry.lines);
            let [whole, least] = pen.summary_heights(inside.width(), style, &entry.lines);
            (least > inside.height()).then_some(whole - inside.height() + 2.0)
        })
    }

    /// If it has the focus and is cut short, returns its place and the height that it lacks.
    fn offer(&mut self, mut rect: Rect, offer: &Offer, index: u8) -> Option<(Rect, f32)> {
        let [ask, lock] = if self.pen.is_phone() && rect.height() < 2.0 * FINGER + GAP {
            [rect.cut_right(FINGER), rect.cut_right(FINGER)]
        } else {
            let size = if self.pen.is_phone() { vec2(FINGER, 110.0) } else { vec2(26.0, 78.0) };
            let side = rect.cut_right(size.x).within(size);
            [side.row(1, 2), side.row(0, 2)]
        };
        let (deal, entry) =
            (Deal::Buy(index), text::card(self.expedition, self.seat, offer.card, self.pen.texts));
        let lacking = self.parchment(rect, 0.0, offer, index, &entry);
        let has_focus = self.offered(deal, rect).has_focus();
        if has_focus && !offer.sold {
            self.pen.explain(rect, entry.clone());
        }
        build_sheet::ask(self.pen, index, ask, self.expedition, &entry);
        self.pen.plate(lock, Finish::chosen_if(offer.locked));
        let (picture, tint) = if offer.locked {
            ("lock", Color32::WHITE)
        } else {
            ("unlocked", Color32::from_gray(150))
        };
        self.pen.picture(picture, lock.within(Vec2::splat(20.0)), tint);
        if self.offered(Deal::Lock(index), lock).has_focus() {
            self.tell(lock, "forge-lock", Vec::new());
        }
        lacking.filter(|_| has_focus || self.pen.has_focus(("ask", index))).map(|it| (rect, it))
    }

    fn anvil_and_altar(&mut self, mut rect: Rect) {
        let columns = |mut row: Rect| [row.cut_right(56.0), row.cut_right(56.0), row];
        let [altar, anvil, _] = columns(rect.cut_top(12.0).expand2(vec2(0.0, 1.0)));
        self.pen.label(anvil, Style::title(11.0, ASH), "forge-anvil");
        self.pen.label(altar, Style::title(11.0, ASH), "forge-altar");
        for (slot, held) in self.expedition.players[self.seat].build.weapons.iter().enumerate() {
            let row = rect.row(slot, WEAPON_SLOTS).expand2(vec2(0.0, 2.0));
            let ([altar, anvil, mut name], entry) =
                (columns(row), text::held(self.expedition, self.seat, slot, self.pen.texts));
            let deals = [
                (Deal::Anvil(slot as u8), anvil, "forge-anvil"),
                (Deal::Altar(slot as u8), altar, "forge-altar"),
            ];
            let icon = name.cut_left(24.0);
            for (deal, ..) in deals {
                self.glow(deal, name.union(icon));
            }
            self.pen.icon(icon.expand(1.0), &entry.icon);
            self.pen.figure(name.cut_right(20.0).center(), 16.0, &held.level.to_string(), GOLD);
            self.pen.text(name, Style::text(14.0, BONE).left(), &entry.title);
            for (deal, place, key) in deals {
                self.priced(place, place.shrink2(vec2(4.0, 1.0)), deal);
                if self.offered(deal, place).has_focus() {
                    self.tell(place, key, entry.lines.clone());
                }
            }
        }
    }

    fn sales(&mut self, mut rect: Rect) {
        let perks = self.expedition.players[self.seat].build.perks.iter().copied();
        let objects: Vec<_> =
            perks.filter(|&perk| self.data.perks[perk].kind == PerkKind::Object).collect();
        self.pen.label(rect.cut_top(14.0), Style::title(12.0, ASH), "forge-sell");
        if objects.is_empty() {
            self.pen.label(rect, Style::text(14.0, ASH), "forge-nothing");
        }
        if self.pen.is_phone() {
            let cells = Cells { count: objects.len(), across: 5, length: 52.0 };
            let picked = self.pen.list("sell", rect, cells, |pen, index, cell| {
                pen.icon(cell, &text::perk(self.data, objects[index], pen.texts).icon);
            });
            picked.focused.into_iter().for_each(|index| self.tell_price(rect, objects[index]));
            self.deal = picked.clicked.map(|index| Deal::Sell(objects[index])).or(self.deal);
            return;
        }
        let rows = if objects.len() > 12 { 3 } else { 2 };
        let across = objects.len().div_ceil(rows).max(6);
        for (index, perk) in objects.into_iter().enumerate() {
            let place = rect.row(index / across, rows).column(index % across, across).square();
            self.pen.icon(place, &text::perk(self.data, perk, self.pen.texts).icon);
            let response = self.pen.pressable(("sell", perk.index()), place);
            if response.has_focus() {
                self.tell_price(place, perk);
            }
            if response.clicked() {
                self.deal = Some(Deal::Sell(perk));
            }
        }
    }

    fn tell_price(&mut self, beside: Rect, perk: Id<Perk>) {
        let Some(Price::Gold(gold)) = self.expedition.price(self.seat, Deal::Sell(perk)) else {
            return;
        };
        let entry = text::perk(self.data, perk, self.pen.texts);
        let title = self
            .pen
            .texts
            .with("forge-sell-for", &[("object", entry.title.into()), ("gold", gold.into())]);
        self.pen.help = Some(Help { beside, title, lines: entry.lines });
    }

    /// A button with a name and a price.
    pub(super) fn service(&mut self, rect: Rect, deal: Deal, key: &str) {
        let player = &self.expedition.players[self.seat];
        let mut inside = rect.shrink2(vec2(10.0, 4.0));
        let finish = self.priced(rect, inside.cut_right(54.0).within(vec2(54.0, 22.0)), deal);
        let stock =
            if deal == Deal::BuyReroll { player.cards.rerolls } else { player.cards.discards };
        let name = self.pen.texts.with(key, &[("left", stock.into())]);
        self.pen.text(inside, Style::title(14.0, finish.text_colour()).left(), &name);
        self.glow(deal, rect);
        if self.offered(deal, rect).has_focus() {
            self.pen.help = Some(Help { beside: rect, title: name, lines: vec![self.line(key)] });
        }
    }

    fn priced(&self, plate: Rect, tag: Rect, deal: Deal) -> Finish {
        let finish = if self.allows(deal) { Finish::Iron } else { Finish::Dull };
        self.pen.plate(plate, finish);
        match self.expedition.price(self.seat, deal) {
            Some(price) => self.pen.price(tag, price, finish == Finish::Iron),
            None => drop(self.pen.text(tag, Style::title(13.0, ASH), "—")),
        }
        finish
    }

    fn allows(&self, deal: Deal) -> bool {
        self.expedition.check(self.seat, deal).is_ok()
    }

    /// A refused deal is sent too: the rules answer with the reason.
    fn offered(&mut self, deal: Deal, rect: Rect) -> Response {
        let response = self.pen.pressable(format!("{deal:?}"), rect);
        self.deal = response.clicked().then_some(deal).or(self.deal);
        response
    }

    fn glow(&self, deal: Deal, rect: Rect) {
        self.forge.pulse.draw(self.pen, &deal, rect);
    }

    fn line(&self, key: &str) -> Line {
        Line { text: self.pen.texts.get(&format!("{key}-help")), change: None, tone: Tone::Plain }
    }

    fn tell(&mut self, beside: Rect, key: &str, more: Vec<Line>) {
        let lines = [self.line(key)].into_iter().chain(more).collect();
        self.pen.help = Some(Help { beside, title: self.pen.texts.get(key), lines });
    }
}
