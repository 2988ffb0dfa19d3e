//! A choice of cards: a level, an overcharge, a chest, a relic or a blessing.

mod small;

use egui::{Color32, Key, Rect, Vec2, vec2};
use shared::host::FINGER;

use super::{
    arrival,
    build_sheet::{self, BuildSheet},
    chest, page, parts, top_row,
};
use crate::{
    data::Rarity,
    game::Game,
    hud::{
        GUARD_SECONDS,
        layout::{Cut, GAP},
        menu::MenuRequest,
        pen::{Background, Finish, Pen, Style},
        theme::{BONE, EMBER, GOLD, INK, SOOT, WOUND, rarity_colour},
    },
    state::{Choice, Command, Expedition, Reason, Seat},
    text::{self, Entry},
};

/// The key that confirms is also the ability's. Until the focus is moved, it takes a card only after
/// so many seconds without a press.
const CONFIRM_GUARD_SECONDS: f32 = 1.0;

/// On a phone: the width of a strip that has the weapons, and of the buttons beside a card.
const STRIP: f32 = 340.0;
const SIDE: f32 = 62.0;

/// The screen of one hand.
#[derive(Default)]
pub struct Cards {
    /// The level that it is for. In a group more may come meanwhile.
    level: Option<u16>,
    /// The hand's age at the latest press that was ignored.
    ignored_at: f32,
    focused: Option<usize>,
    has_moved_focus: bool,
    /// In a small hand, the card that is written out.
    read: usize,
    /// Where the stats have no place of their own, they take that of the cards.
    shows_stats: bool,
}

/// Where the parts of the screen go.
struct Places {
    heading: Rect,
    countdown: Option<Rect>,
    cards: Rect,
    footer: Rect,
    build: BuildPlace,
}

enum BuildPlace {
    /// The whole sheet, and a plate for help.
    Beside { sheet: Rect, help: Rect },
    /// Life, weapons if there is room, and a button for the stats.
    Strip(Rect),
}

impl Places {
    /// While the fight goes on, everything keeps to the foot of the screen.
    fn of(pen: &Pen, is_timed: bool) -> Self {
        let (mut room, narrow) = (page(pen), pen.is_narrow());
        if pen.is_phone() {
            return Self::on_a_phone(pen, is_timed);
        }
        if is_timed && !narrow {
            let mut room = pen.screen.shrink(8.0).cut_bottom(190.0).within(vec2(1000.0, 190.0));
            let (mut top, strip) = (room.cut_top(30.0), room.cut_right(build_sheet::WIDTH));
            let (heading, footer) = (top.cut_left(270.0), top.cut_right(build_sheet::WIDTH));
            let build = BuildPlace::Strip(strip);
            return Self { heading, countdown: Some(top), cards: room, footer, build };
        }
        if narrow {
            let height = if is_timed { (pen.screen.height() * 0.5).max(380.0) } else { 690.0 };
            let low = pen.screen.shrink(8.0).cut_bottom(height).within(vec2(460.0, height));
            room = if is_timed { low } else { room.within(vec2(460.0, height)) };
            let heading = room.cut_top(if is_timed { 26.0 } else { 40.0 });
            let countdown = is_timed.then(|| room.cut_top(28.0));
            let (build, footer) = (BuildPlace::Strip(room.cut_top(36.0)), room.cut_bottom(34.0));
            return Self { heading, countdown, cards: room, footer, build };
        }
        let (sheet, help) = (room.cut_right(build_sheet::WIDTH + 14.0), room.cut_bottom(72.0));
        let mut heading = room.cut_top(42.0);
        let footer = heading.cut_right(190.0).shrink2(vec2(0.0, 4.0));
        heading.cut_left(60.0);
        let build = BuildPlace::Beside { sheet, help };
        Self { heading, countdown: None, cards: room.shrink(4.0), footer, build }
    }

    fn on_a_phone(pen: &Pen, is_timed: bool) -> Self {
        let (mut room, heading, countdown, strip, footer);
        match (pen.is_sideways(), is_timed) {
            (true, true) => {
                room = pen.screen.shrink(6.0).cut_bottom(170.0);
                let mut top = room.cut_top(FINGER);
                (heading, footer, strip) =
                    (top.cut_left(150.0), top.cut_right(130.0), top.cut_right(170.0));
                countdown = Some(top);
            }
            (true, false) => {
                room = page(pen);
                let mut top = room.cut_top(FINGER);
                (strip, footer) = (top.cut_right(STRIP), top.cut_right(130.0));
                (heading, countdown) = (top, None);
            }
            (false, true) => {
                room = pen.screen.shrink(8.0).cut_bottom(404.0).within(vec2(460.0, 404.0));
                (heading, countdown) = (room.cut_top(26.0), Some(room.cut_top(28.0)));
                let mut last = room.cut_bottom(FINGER);
                (strip, footer) = (last.cut_left(170.0), last);
            }
            (false, false) => {
                room = page(pen);
                (heading, countdown) = (top_row(pen, &mut room, 40.0), None);
                (strip, footer) = (room.cut_top(FINGER), room.cut_bottom(FINGER));
            }
        }
        Self { heading, countdown, cards: room, footer, build: BuildPlace::Strip(strip) }
    }
}

impl Cards {
    pub fn show(
        &mut self,
        pen: &mut Pen,
        game: &Game,
        seat: Seat,
        age: f32,
    ) -> Option<MenuRequest> {
        let expedition = game.expedition()?;
        let choice = expedition.players[seat].cards.choice.as_ref()?;
        let mut places = Places::of(pen, choice.seconds_left.is_some());
        if let Some((rect, left)) = places.countdown.zip(choice.seconds_left) {
            let back = pen.screen.with_min_y(places.heading.top() - 30.0);
            pen.gradient(back, [0.3, 0.3, 0.9, 0.9].map(|share| SOOT.gamma_multiply(share)));
            countdown(pen, rect, left, game.data().tuning.group.choice_seconds);
        }
        // In a group the cards are small, and have no room to spare.
        if choice.reason == Reason::Chest && places.countdown.is_none() {
            chest::draw_haul(pen, places.cards.cut_top(chest::HEIGHT), expedition, seat, age);
        }
        let level = *self.level.get_or_insert_with(|| expedition.level_of_choice(seat));
        let title = title(pen, expedition, seat, choice, level);
        pen.faded(arrival(age, 0.0), |pen| pen.heading(places.heading, &title));

        let focused = (0..choice.cards.len()).find(|&index| pen.has_focus(("card", index)));
        let sheet =
            BuildSheet::new(expedition, seat, &choice.cards, focused.map(|it| choice.cards[it]));
        let mut command = None;
        if self.shows_stats && matches!(places.build, BuildPlace::Strip(_)) {
            pen.iron(places.cards);
            sheet.stats(pen, places.cards.shrink(12.0));
        } else {
            command = hand(pen, &places, expedition, seat, choice, age);
        }
        command = footer(pen, places.footer, expedition, seat, choice).or(command);
        match places.build {
            BuildPlace::Beside { sheet: rect, help } => {
                sheet.show(pen, rect);
                parts::help_plate(pen, help, "cards-hint");
            }
            BuildPlace::Strip(rect) => self.strip(pen, rect, &sheet),
        }
        // The keys that walk also move the focus, so at first a move means nothing.
        let has_moved = std::mem::replace(&mut self.focused, focused) != focused;
        self.has_moved_focus |= has_moved && age > GUARD_SECONDS;
        command.filter(|_| self.is_meant(pen, age, focused)).map(MenuRequest::Do)
    }

    /// Whether a press was meant for the cards, and not for the fight.
    fn is_meant(&mut self, pen: &Pen, age: f32, focused: Option<usize>) -> bool {
        let is_blind = pen.key_pressed(Key::Enter) && focused.is_some() && !self.has_moved_focus;
        if is_blind && age - self.ignored_at < CONFIRM_GUARD_SECONDS {
            self.ignored_at = age;
            return false;
        }
        true
    }

    fn strip(&mut self, pen: &mut Pen, mut rect: Rect, sheet: &BuildSheet) {
        let (life, weapons, button) = if pen.is_phone() {
            let has_weapons = rect.width() >= STRIP - 1.0;
            (
                rect.cut_left(66.0),
                has_weapons.then(|| rect.cut_left(4.0 * FINGER + 3.0 * GAP)),
                rect,
            )
        } else if pen.is_narrow() {
            (rect.cut_left(84.0), Some(rect.cut_left(160.0)), rect)
        } else {
            pen.iron(rect);
            rect = rect.shrink(14.0);
            (rect.cut_top(20.0), Some(rect.cut_top(48.0)), rect.cut_bottom(36.0))
        };
        sheet.life(pen, life.within(vec2(life.width() - 4.0, 17.0)));
        weapons.into_iter().for_each(|weapons| sheet.weapons(pen, weapons));
        self.shows_stats ^= pen.pressed("pause-stats", button, Finish::chosen_if(self.shows_stats));
    }
}

fn hand(
    pen: &mut Pen,
    places: &Places,
    expedition: &Expedition,
    seat: Seat,
    choice: &Choice,
    age: f32,
) -> Option<Command> {
    let (count, discards) = (choice.cards.len(), expedition.players[seat].cards.discards);
    let has_help_plate = matches!(places.build, BuildPlace::Beside { .. });
    let mut command =
        pen.digit_pressed().filter(|&digit| digit < count).map(|digit| Command::Take(digit as u8));
    let mut sides = Vec::new();
    for (index, &card) in choice.cards.iter().enumerate() {
        let mut rect = match pen.is_upright() {
            true => places.cards.row(index, count).within(vec2(460.0, 180.0)),
            false => places.cards.column(index, count).within(vec2(270.0, 420.0)),
        };
        let entry = text::card(expedition, seat, card, pen.texts);
        let side = side_buttons(pen, &mut rect, has_help_plate);
        let arrived = arrival(age, 0.06 * index as f32);
        let rect = rect.translate(vec2(0.0, 24.0 * (1.0 - arrived)));
        let taken = pen.faded(arrived, |pen| {
            let has_focus = pen.has_focus(("card", index));
            if has_focus {
                pen.glow(rect.scale_from_center(1.5), EMBER, 0.8);
            }
            draw_card(pen, rect, &entry, index);
            if !has_focus {
                pen.fill(rect, Color32::from_black_alpha(52));
            } else if has_help_plate {
                build_sheet::explain_keywords(pen, rect, expedition, &entry);
            }
            pen.pressable(("card", index), rect).clicked()
        });
        command = taken.then_some(Command::Take(index as u8)).or(command);
        sides.push((side, entry));
    }
    // After the cards, so that the focus starts on one of those.
    for (index, ([ask, side], entry)) in sides.into_iter().enumerate() {
        build_sheet::ask(pen, index, ask, expedition, &entry);
        if choice.reason == Reason::LevelUp && discards > 0 && discard(pen, side, index, discards) {
            command = Some(Command::Discard(index as u8));
        }
    }
    command
}

/// Takes the places of a card's «?» and of its discard button.
fn side_buttons(pen: &Pen, card: &mut Rect, has_help_plate: bool) -> [Rect; 2] {
    if has_help_plate || pen.is_sideways() && card.height() > 150.0 {
        let mut row = card.cut_bottom(pen.target(30.0));
        [row.cut_right(44.0), row]
    } else if pen.is_phone() && card.height() < 2.0 * FINGER + GAP {
        [card.cut_right(FINGER), card.cut_right(SIDE)]
    } else {
        let mut column = card.cut_right(if pen.is_phone() { SIDE } else { 32.0 });
        [column.cut_top(pen.target(36.0)), column]
    }
}

fn discard(pen: &mut Pen, mut rect: Rect, index: usize, left: u8) -> bool {
    if rect.width() > rect.height() * 2.0 || pen.is_phone() {
        let label = pen.texts.with("discard", &[("left", left.into())]);
        return pen.button(("discard", index), rect, &label, Finish::Iron).clicked();
    }
    rect = rect.cut_top(rect.height().min(60.0));
    pen.plate(rect, Finish::Iron);
    let inside = rect.shrink2(vec2(4.0, 3.0));
    pen.picture("scissors", inside.row(0, 2).square().expand(2.0), Color32::WHITE);
    pen.figure(inside.row(1, 2).center(), 16.0, &left.to_string(), BONE);
    pen.pressable(("discard", index), rect).clicked()
}

fn footer(
    pen: &mut Pen,
    rect: Rect,
    of: &Expedition,
    seat: Seat,
    choice: &Choice,
) -> Option<Command> {
    let (rect, rerolls) =
        (rect.within(vec2(240.0, pen.target(38.0))), of.players[seat].cards.rerolls);
    if choice.reason != Reason::LevelUp {
        return pen.pressed("cards-pass", rect, Finish::Iron).then_some(Command::Pass);
    }
    let label = pen.texts.with("reroll", &[("left", rerolls.into())]);
    let finish = if rerolls > 0 { Finish::Iron } else { Finish::Dull };
    pen.button("reroll", rect, &label, finish).clicked().then_some(Command::Reroll)
}

fn title(pen: &Pen, expedition: &Expedition, seat: Seat, choice: &Choice, level: u16) -> String {
    match choice.reason {
        Reason::LevelUp => pen.texts.with("cards-level", &[("level", level.into())]),
        Reason::Overcharge { slot } => {
            let weapon = text::held(expedition, seat, slot.into(), pen.texts).title;
            pen.texts.with("cards-overcharge", &[("weapon", weapon.into())])
        }
        Reason::Chest => pen.texts.get("cards-chest"),
        Reason::Equipment | Reason::Trophy => pen.texts.get("cards-equipment"),
        Reason::Relic => pen.texts.get("cards-relic"),
        Reason::Blessing => pen.texts.get("cards-blessing"),
    }
}

/// In a group the game goes on, and takes the first card when the time runs out.
fn countdown(pen: &Pen, rect: Rect, left: f32, whole: f32) {
    let mut rect = rect.within(vec2(480.0, 34.0)).shrink2(vec2(4.0, 0.0));
    let colour = if left < 4.0 { WOUND } else { GOLD };
    pen.bar(rect.cut_bottom(4.0), left / whole, colour);
    let words = pen.texts.with("cards-countdown", &[("seconds", left.ceil().into())]);
    pen.text(rect.expand2(vec2(0.0, 2.0)), Style::text(16.0, colour), &words);
}

fn draw_card(pen: &Pen, rect: Rect, entry: &Entry, index: usize) {
    let colour = rarity_colour(entry.rarity);
    if matches!(entry.rarity, Some(Rarity::Epic | Rarity::Legendary)) {
        pen.glow(rect.scale_from_center(1.7), colour, 0.85 + 0.15 * (pen.time * 3.0).sin());
    }
    pen.parchment(rect);
    let (is_tall, is_small) = (
        rect.height() > rect.width() && !pen.is_phone(),
        rect.height() < 120.0 || rect.width() < 260.0,
    );
    let mut inside = rect.shrink(if is_small && !is_tall { 10.0 } else { 15.0 });
    pen.edge(inside.expand(4.0), 1.5, colour.gamma_multiply(0.8));
    let mut head = if is_small && !is_tall { inside.cut_top(34.0) } else { inside };
    let icon = match (is_tall, is_small) {
        (true, _) => head.cut_top(76.0),
        (false, true) => head.cut_left(36.0),
        (false, false) => head.cut_left(64.0),
    };
    pen.picture("glow", icon.square().scale_from_center(1.7), colour.gamma_multiply(0.8));
    pen.icon(icon, &entry.icon);
    pen.text(
        head.cut_top(if is_tall { 38.0 } else { 18.0 }),
        Style::title(18.0, INK),
        &entry.title,
    );
    head.min.y -= 4.0;
    let ribbon = head.cut_top(if is_tall { 20.0 } else { 15.0 });
    pen.band(ribbon, colour);
    // A short ribbon keeps only the rarity.
    let is_short = pen.is_phone() && ribbon.width() < 140.0;
    let kind = entry.kind.rsplit(" · ").next().filter(|_| is_short).unwrap_or(&entry.kind);
    let margin = if is_short { 0.0 } else { 10.0 };
    pen.text(ribbon.shrink2(vec2(margin, 0.0)), Style::title(12.0, Color32::WHITE), kind);
    if is_tall {
        let seal = Rect::from_center_size(rect.left_top() + Vec2::splat(20.0), Vec2::splat(34.0));
        pen.picture("wax", seal, Color32::WHITE);
        pen.figure(seal.center(), 19.0, &(index + 1).to_string(), BONE);
    }
    let style = Style::text(18.0, INK);
    if is_small && !is_tall {
        pen.summary(
            inside.expand2(vec2(0.0, 3.0)),
            Style::text(15.0, INK),
            Background::Parchment,
            &entry.lines,
        );
    } else {
        let between = if is_tall { "\n" } else { " · " };
        pen.lines(head, style, Background::Parchment, &entry.lines, between);
    }
}
