//! Pieces that several screens are made of.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};

use crate::{
    data::{Data, Mineral, Pay},
    game::Game,
    hud::{
        layout::Cut,
        pen::{Background, Finish, Pen, Style},
        play::team,
        theme::{ASH, BAD_INK, BONE, FADED_INK, GOLD, INK, IRON, SOOT, rarity_colour},
    },
    meta::Count,
    state::Seat,
    text::{self, Entry, Icon, Line, Tone},
};

pub const PROSE: Style = Style::text(16.0, INK).aligned(Align2::LEFT_TOP);
/// How long something that was just bought glows.
const PULSE_SECONDS: f32 = 0.8;

/// What was just improved, while its golden aura lasts.
pub struct Pulse<T>(Option<(T, f32)>);

impl<T> Default for Pulse<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Pulse<T> {
    pub fn start(&mut self, what: T) {
        self.0 = Some((what, 0.0));
    }

    pub fn advance(&mut self, dt: f32) {
        self.0.iter_mut().for_each(|(_, gone)| *gone += dt / PULSE_SECONDS);
        self.0.take_if(|(_, gone)| *gone >= 1.0);
    }

    pub fn draw(&self, pen: &Pen, what: &T, rect: Rect) {
        if let Some((_, gone)) = self.0.as_ref().filter(|(improved, _)| improved == what) {
            let strength = (gone * std::f32::consts::PI).sin();
            pen.glow(rect.expand(16.0 + 20.0 * gone), GOLD, strength);
            pen.edge(rect.expand(6.0 * gone), 2.0, GOLD.gamma_multiply(strength));
        }
    }
}

pub fn plain(text: String) -> Line {
    Line { text, change: None, tone: Tone::Plain }
}

pub fn bad(text: String) -> Line {
    Line { text, change: None, tone: Tone::Bad }
}

pub fn mineral_picture(mineral: Mineral) -> String {
    format!("botin_{}", mineral.key())
}

/// A small picture on the top right corner of something.
pub fn badge(pen: &Pen, on: Rect, picture: &str) {
    let side = (on.height() * 0.42).clamp(15.0, 22.0);
    stud(pen, on.right_top() + vec2(-side, side) * 0.4, side, picture);
}

pub fn stud(pen: &Pen, centre: Pos2, side: f32, picture: &str) {
    pen.disc(centre, side * 0.56, SOOT.gamma_multiply(0.85));
    pen.picture(picture, Rect::from_center_size(centre, Vec2::splat(side)), Color32::WHITE);
}

/// An entry's icon, dimmed and padlocked unless it is open.
pub fn emblem(pen: &Pen, rect: Rect, entry: &Entry, is_open: bool) {
    let rect = rect.square();
    pen.icon(rect, &entry.icon);
    if !is_open {
        pen.disc(rect.center(), rect.width() * 0.49, SOOT.gamma_multiply(0.68));
        badge(pen, rect, "lock");
    }
}

/// A plate with an entry's icon and name. Returns the room left under the name.
pub fn plaque(pen: &Pen, rect: Rect, entry: &Entry, finish: Finish, is_open: bool) -> Rect {
    pen.plate(rect, finish);
    let mut inside = rect.shrink2(vec2(9.0, 7.0));
    emblem(pen, inside.cut_left(inside.height().min(62.0)), entry, is_open);
    inside.max.x -= 3.0;
    let colour = if is_open { finish.text_colour() } else { ASH };
    pen.text(inside.cut_top(17.0), Style::title(14.0, colour).left(), &entry.title);
    inside.min.y -= 5.0;
    inside
}

/// Lines on a plaque.
pub fn small_print(pen: &Pen, rect: Rect, lines: &[Line]) {
    let sizes = [17.0, 15.0, 14.0].map(|size| Style::text(size, BONE).aligned(Align2::LEFT_TOP));
    let fits = |&style: &Style| pen.height_of(rect.width(), style, lines) <= rect.height() + 1.0;
    match sizes.into_iter().find(fits) {
        Some(style) => drop(pen.lines(rect, style, Background::Iron, lines, "\n")),
        None => pen.summary(rect, sizes[2], Background::Iron, lines),
    }
}

/// A parchment that tells all about an entry.
pub fn note(pen: &Pen, rect: Rect, entry: &Entry) {
    pen.parchment(rect);
    let mut inside = rect.shrink2(vec2(17.0, 12.0));
    let mut top = inside.cut_top(20.0);
    if rect.width() < 300.0 && !(pen.is_phone() && entry.kind.is_empty()) {
        pen.text(inside.cut_top(16.0), Style::text(14.0, FADED_INK).left(), &entry.kind);
    } else if !entry.kind.is_empty() {
        let kind = top.with_min_x(top.center().x);
        top.cut_right(pen.text(kind, Style::text(14.0, FADED_INK).right(), &entry.kind).width());
    }
    pen.text(top, Style::title(17.0, BAD_INK).left(), &entry.title);
    inside.min.y -= 3.0;
    let has_room = pen.height_of(inside.width(), PROSE, &entry.lines) <= inside.height();
    pen.lines(
        inside,
        PROSE,
        Background::Parchment,
        &entry.lines,
        if has_room { "\n" } else { " · " },
    );
}

/// A parchment with the text of a key, where a note will be.
pub fn notice(pen: &Pen, rect: Rect, key: &str) {
    pen.parchment(rect);
    pen.label(rect.shrink2(vec2(18.0, 12.0)), Style::text(17.0, INK), key);
}

/// The height at which a note needs no smaller letters.
pub fn note_height(pen: &Pen, width: f32, entry: &Entry) -> f32 {
    pen.height_of(width - 34.0, PROSE, &entry.lines) + 52.0
}

/// A plaque for something earned by degrees: its first line is what it asks.
pub fn milestone(pen: &Pen, rect: Rect, entry: &Entry, count: Count) {
    let is_won = count.is_met();
    let mut rest = plaque(pen, rect, entry, Finish::chosen_if(is_won), is_won);
    let bar = rest.cut_bottom(14.0).shrink2(vec2(2.0, 1.0)).translate(vec2(0.0, -2.0));
    let (asks, gives) = entry.lines.split_at(entry.lines.len().min(1));
    let style = Style::text(14.0, BONE).aligned(Align2::LEFT_TOP);
    rest.max.y = bar.top() - 3.0;
    rest.min.y = pen.lines(rest, style, Background::Iron, asks, "").bottom();
    if rest.height() >= 14.0 {
        pen.summary(
            rest,
            Style::text(13.0, ASH).aligned(Align2::LEFT_TOP),
            Background::Iron,
            gives,
        );
    }
    pen.progress(bar, count.done, count.needed);
}

/// Ash and mastery points, side by side.
pub fn pay(pen: &Pen, mut rect: Rect, pay: Pay, colour: Color32) {
    pen.tag(rect.cut_left(rect.height() * 3.2), "ash", pay.ash, colour);
    if pay.points > 0 {
        pen.tag(rect, "mastery", pay.points, colour);
    }
}

/// A small plate with an amount on it, and its name in a balloon.
pub fn purse(pen: &mut Pen, rect: Rect, picture: &str, amount: u32, key: &str) {
    pen.plate(rect, Finish::Dull);
    pen.tag(rect.shrink2(vec2(9.0, 4.0)), picture, amount, BONE);
    hint(pen, rect, key);
}

/// A balloon for what the pointer is on: the key's text, and its `-help`.
pub fn hint(pen: &mut Pen, rect: Rect, key: &str) {
    if pen.is_pointed_at(rect) {
        let lines = vec![plain(pen.texts.get(&format!("{key}-help")))];
        pen.help = Some(crate::hud::pen::Help { beside: rect, title: pen.texts.get(key), lines });
    }
}

/// Draws the help that something asked for on a plate, in place of a balloon that would cover things.
pub fn help_plate(pen: &mut Pen, rect: Rect, otherwise: &str) {
    pen.iron(rect);
    // A small plate may leave things out, so a finger that rests gets the balloon too.
    let mut inside = rect.shrink2(vec2(14.0, 7.0));
    let Some(help) = pen.help.take() else {
        pen.label(inside, Style::text(15.0, ASH), otherwise);
        return;
    };
    pen.text(inside.cut_top(15.0), Style::title(13.0, GOLD).left(), &help.title);
    inside.min.y -= 5.0;
    let style = Style::text(14.0, BONE).aligned(Align2::LEFT_TOP);
    pen.lines(inside, style, Background::Iron, &help.lines, " · ");
    pen.help = (pen.is_held && pen.is_phone()).then_some(help);
}

/// A row of diamonds, so many of them lit.
pub fn pips(pen: &Pen, rect: Rect, lit: impl ExactSizeIterator<Item = bool>) {
    let count = lit.len() as f32;
    let step = (rect.width() / count).min(rect.height() * 1.15);
    for (place, is_lit) in lit.enumerate() {
        let centre = rect.center() + Vec2::X * step * (place as f32 - (count - 1.0) / 2.0);
        pen.diamond(centre, step * 0.46, if is_lit { GOLD } else { IRON });
    }
}

/// Specks of light that rise through a place.
pub fn motes(pen: &Pen, rect: Rect, count: u8, colour: Color32) {
    for mote in (0..count).map(f32::from) {
        let own = (mote * 0.618).fract();
        let rise = (pen.time * (0.08 + 0.08 * (own * 5.0).fract()) + mote * 0.37).fract();
        let at = rect.lerp_inside(vec2(own + 0.03 * (pen.time + own * 30.0).sin(), 1.0 - rise));
        let size = Vec2::splat(6.0 + 5.0 * (own * 7.0).fract());
        pen.glow(Rect::from_center_size(at, size), colour, 4.0 * rise * (1.0 - rise));
    }
}

/// A mineral, and the biomes that are rich in it.
pub fn mineral(pen: &Pen, data: &Data, mineral: Mineral) -> Entry {
    let rich = data.biomes.rows().iter().filter(|biome| biome.rich_in.contains(&mineral));
    let names: Vec<_> = rich.map(|biome| pen.texts.get(&format!("biome-{}", biome.id))).collect();
    Entry {
        title: pen.texts.get(&format!("loot-{}", mineral.key())),
        kind: String::new(),
        icon: Icon::Picture(mineral_picture(mineral)),
        rarity: None,
        lines: vec![plain(pen.texts.with("well-found-in", &[("biomes", names.join(", ").into())]))],
    }
}

/// An entry's kind, on the colour of its rarity.
pub fn ribbon(pen: &Pen, rect: Rect, entry: &Entry) {
    pen.band(rect, rarity_colour(entry.rarity));
    pen.text(rect.shrink2(vec2(10.0, 0.0)), Style::text(13.0, Color32::WHITE), &entry.kind);
}

pub fn piece_level(pen: &Pen, game: &Game) -> String {
    pen.texts.with("piece-level", &[("level", game.home().piece_level().into())])
}

/// A player's name in the room, or else their class's.
pub fn name(pen: &Pen, game: &Game, seat: Seat) -> String {
    if game.sofa().is_some() {
        return team::name(game, seat, pen.texts);
    }
    let hero = game.expedition().map_or(game.plan().heroes[0], |it| it.players[seat].hero);
    let class = || text::class(game.data(), hero.class, hero.body, pen.texts).title;
    game.names().get(seat.index()).map_or_else(class, |&name| name.to_owned())
}
