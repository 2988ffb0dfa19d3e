//! Lessons, warnings, news, and what the use key would do.

use egui::{Align2, Color32, Rect, Vec2, pos2, vec2};

use super::{
    news::News,
    pictures::Icon,
    skin::{AQUA, Canvas, FROST, GLASS, LEMON, NAVY, SLATE, WATER, WHITE, heavy, plain},
};
use crate::{
    controls::Action,
    data::{Find, IceKind, Tool, Upgrade},
    game::Game,
    rules::{Event, Gun, Lesson, Offer, Place, Reach, Tanks, Working, deck::Stall},
};

/// What the line under the gauges is about.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Advice {
    Stuck(Find),
    NoRoom(Find),
    /// With the key of its text.
    Warning(&'static str),
    Lesson(Lesson),
    /// A lesson for which the jet already has the right width.
    Ready(Lesson),
}

/// `free` is the screen below the gauges.
pub(super) fn draw(canvas: &Canvas, news: &News, free: Rect) {
    let width = if canvas.is_upright() { free.width() } else { 440.0 };
    let column = Align2::CENTER_TOP.align_size_within_rect(vec2(width, free.height()), free);
    let mut top = column.top();
    if let Some((module, age)) = news.banner() {
        banner(canvas, column, module, age);
    } else {
        let advice = advice(canvas.game, news).map(|advice| in_words(canvas, advice));
        for (text, colour) in advice.into_iter().chain(hose_advice(canvas)) {
            top = note(canvas, column.with_min_y(top), &text, colour).bottom() + 6.0;
        }
        if let Some((event, age)) = news.item() {
            item(canvas, column.with_min_y(top), event, age);
        }
    }
    if let Some(offer) = canvas.game.world().offer()
        && canvas.game.world().gun.working == Working::Not
    {
        show_offer(canvas, offer);
    }
}

/// The one thing most worth saying now.
pub(super) fn advice(game: &Game, news: &News) -> Option<Advice> {
    let (world, data) = (game.world(), game.data());
    let in_pool = world.player.place == Place::Pool;
    let on_lift = world.offer() == Some(Offer::GoUp);
    let is_spraying = matches!(world.gun.working, Working::Jet(_));
    let sucks_in_vain = world.gun.working == Working::Vacuum && news.has_caught_nothing();
    let warning = |key| Some(Advice::Warning(key));
    if let Some(find) = world.stuck() {
        return Some(Advice::Stuck(find));
    }
    match (news.no_room(), world.lesson(data)) {
        _ if matches!(world.player.place, Place::Reeling(_)) => warning("hint-reeling"),
        (Some(find), _) if in_pool => Some(Advice::NoRoom(find)),
        _ if on_lift && world.room(data) == 0 => warning("hint-full-lift"),
        _ if on_lift && world.tanks.hot == 0 => warning("hint-empty-lift"),
        _ if in_pool && world.room(data) == 0 => warning("hint-full"),
        _ if in_pool && world.tanks.hot == 0 => warning("hint-empty"),
        _ if news.has_just_dived() => warning("hint-swim"),
        _ if news.has_no_charge() => warning("hint-no-charge"),
        _ if news.is_on_vein() && is_spraying && !world.gun.is_thin(data) => warning("hint-vein"),
        _ if news.is_on_vein() && sucks_in_vain => warning("hint-vein-vacuum"),
        _ if sucks_in_vain && news.reach() == Reach::TooFar => warning("hint-too-far"),
        (_, Some(lesson)) if lesson != Lesson::Saw => Some(teach(lesson, game)),
        _ if news.is_too_wide() => warning("hint-black"),
        _ if news.is_smothered() => warning("hint-heap"),
        // The saw is only a tip, so it must hide no warning.
        (_, Some(lesson)) => Some(teach(lesson, game)),
        _ if world.player.place == Place::Deck && !world.stock.bones.is_empty() => {
            warning("hint-bones")
        }
        _ if world.modules_done() == data.modules.len() && world.tally.ended.is_none() => {
            warning("hint-fossil")
        }
        _ => None,
    }
}

fn teach(lesson: Lesson, game: &Game) -> Advice {
    let gun = &game.world().gun;
    let is_ready = match lesson {
        Lesson::Ice(IceKind::Powder) => gun.width == Gun::WIDEST,
        Lesson::Saw | Lesson::Ice(IceKind::Pockets | IceKind::Crystal) => gun.is_thin(game.data()),
        _ => false,
    };
    if is_ready { Advice::Ready(lesson) } else { Advice::Lesson(lesson) }
}

fn in_words(canvas: &Canvas, advice: Advice) -> (String, Color32) {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    match advice {
        Advice::Stuck(find) => {
            let centimetres = |metres: f32| format!("{:.0}", metres * 100.0);
            let sizes = [
                ("name", canvas.say(&find.name())),
                ("size", centimetres(data.kinds.of(find).size)),
                ("nozzle", centimetres(world.stock.value(Upgrade::Nozzle, data))),
            ];
            (canvas.say_with("hint-stuck", &sizes), AQUA)
        }
        Advice::NoRoom(find) => {
            let needs_all =
                Tanks::room_for(find, &world.stock, data) == Tanks::vacuum_size(&world.stock, data);
            let key = if needs_all { "hint-own-trip" } else { "hint-no-room" };
            (canvas.say_with(key, &[("name", canvas.say(&find.name()))]), AQUA)
        }
        Advice::Warning(key) => (with_controls(canvas, key), AQUA),
        Advice::Ready(lesson) => {
            (canvas.say(&format!("{}-ready", lesson_key(lesson, false))), LEMON)
        }
        Advice::Lesson(lesson) => {
            (with_controls(canvas, &lesson_key(lesson, canvas.frame.touch)), LEMON)
        }
    }
}

/// One can work at the hose's end for minutes, so this must hide no other advice.
fn hose_advice(canvas: &Canvas) -> Option<(String, Color32)> {
    let (world, data) = (canvas.game.world(), canvas.game.data());
    let can_grow = world.stock.next_level(Upgrade::Hose, data).is_some();
    (world.hose.is_taut && can_grow).then(|| (with_controls(canvas, "hint-taut"), AQUA))
}

fn lesson_key(lesson: Lesson, touch: bool) -> String {
    let name = match lesson {
        Lesson::Walk if touch => "walk-touch",
        Lesson::Walk => "walk",
        Lesson::Descend => "descend",
        Lesson::Melt if touch => "melt-touch",
        Lesson::Melt => "melt",
        Lesson::Widen => "widen",
        Lesson::Vacuum => "vacuum",
        Lesson::Work => "work",
        Lesson::Ascend => "ascend",
        Lesson::Sell => "sell",
        Lesson::Shop => "shop",
        Lesson::Ice(kind) => kind.key(),
        Lesson::Saw => "saw",
        Lesson::Gadget => "gadget",
    };
    format!("lesson-{name}")
}

/// A text with the names of the controls filled in: keys, or the touch buttons.
fn with_controls(canvas: &Canvas, key: &str) -> String {
    let actions = [
        ("jet", Action::Jet),
        ("vacuum", Action::Vacuum),
        ("wider", Action::Wider),
        ("thinner", Action::Thinner),
        ("jump", Action::Jump),
        ("interact", Action::Interact),
        ("reel", Action::Reel),
        ("gadget", Action::Gadget),
    ];
    let label = |(name, action): (&'static str, Action)| match canvas.frame.touch {
        true => (name, canvas.say(&format!("button-{name}"))),
        false => (name, format!("[{}]", canvas.frame.prompts.label(action))),
    };
    let mut names = actions.map(label).to_vec();
    names.push(("walk", format!("[{}]", canvas.frame.prompts.walk_label())));
    let held = canvas.game.world().belt.held;
    names.extend(held.map(|tool| ("tool", canvas.say(&format!("tool-{}", tool.key())))));
    canvas.say_with(key, &names)
}

/// A line of advice at the top of `column`. Gives the room that it took.
fn note(canvas: &Canvas, column: Rect, text: &str, colour: Color32) -> Rect {
    let (style, padding) = (plain(15.0, WHITE), vec2(14.0, 7.0));
    let size = canvas.measure(text, style, column.width() - 2.0 * padding.x) + vec2(2.0, 0.0);
    let rect = Align2::CENTER_TOP.align_size_within_rect(size + 2.0 * padding, column);
    canvas.fill(rect, 14.0, GLASS);
    canvas.outline(rect, 14.0, 2.0, colour);
    canvas.text_in(rect.shrink2(padding), Align2::CENTER_CENTER, text, style);
    rect
}

fn item(canvas: &Canvas, column: Rect, event: Event, age: f32) {
    let name = |find: Find| canvas.say(&find.name());
    let (icon, title, line) = match event {
        Event::Collected(find @ Find::Fish(_)) => (Icon::Fish, name(find), "news-fish"),
        Event::Collected(find @ Find::Bone(_)) => (Icon::Bone, name(find), "news-bone"),
        Event::Collected(find @ (Find::Object(_) | Find::Sight(_))) => {
            return story(canvas, column, find, age);
        }
        Event::Collected(find) => (Icon::Gem, name(find), "news-mineral"),
        Event::Sold { litres } => (Icon::Drop, format!("+{}", canvas.number(litres)), "news-sold"),
        Event::LastStretch => (Icon::Snowflake, canvas.say("news-last-title"), "news-last"),
        Event::CaveOpened { .. } => (Icon::Gem, canvas.say("news-cave-title"), "news-cave"),
        // `News::take` decides which events are news.
        _ => return,
    };
    let slide = 14.0 * (-age * 12.0).exp();
    let rect = Align2::CENTER_TOP
        .align_size_within_rect(vec2(280.0, 54.0), column)
        .translate(vec2(0.0, slide));
    canvas.fill(rect, 14.0, FROST);
    let middle = rect.left_center() + vec2(32.0, 0.0);
    if let Event::Collected(find) = event {
        canvas.picture(find, middle, 54.0, WHITE);
    } else {
        canvas.icon(icon, middle, 32.0, WATER);
    }
    let words = Rect::from_min_max(rect.min + vec2(66.0, 5.0), rect.max - vec2(8.0, 5.0));
    let (above, below) = words.split_top_bottom_at_fraction(0.56);
    canvas.text_in(above, Align2::LEFT_CENTER, &title, heavy(17.0, NAVY));
    canvas.text_in(below, Align2::LEFT_CENTER, &canvas.say(line), plain(13.0, SLATE));
}

/// An object or a sight, with its line.
fn story(canvas: &Canvas, column: Rect, find: Find, age: f32) {
    let rect =
        Align2::CENTER_TOP.align_size_within_rect(vec2(column.width().min(400.0), 76.0), column);
    let rect = rect.translate(vec2(0.0, 14.0 * (-age * 12.0).exp()));
    canvas.fill(rect, 14.0, FROST);
    canvas.picture(find, rect.left_center() + vec2(40.0, 0.0), 68.0, WHITE);
    let words = Rect::from_min_max(rect.min + vec2(82.0, 5.0), rect.max - vec2(8.0, 5.0));
    let (above, below) = words.split_top_bottom_at_fraction(0.38);
    canvas.text_in(above, Align2::LEFT_CENTER, &canvas.say(&find.name()), heavy(17.0, NAVY));
    let line = canvas.say(&format!("{}-about", find.name()));
    canvas.text_in(below, Align2::LEFT_TOP, &line, plain(14.0, SLATE));
}

fn banner(canvas: &Canvas, column: Rect, module: usize, age: f32) {
    let data = canvas.game.data();
    let new_tool = Tool::ALL.into_iter().find(|&tool| data.tools.of(tool).module == module + 2);
    let Some(module) = data.modules.get(module) else {
        return;
    };
    let rect = Align2::CENTER_TOP.align_size_within_rect(vec2(330.0, 86.0), column);
    let rect =
        rect.translate(vec2(0.0, 10.0 + 24.0 * (-age * 5.0).exp() * (age * 14.0).cos().abs()));
    canvas.fill(rect, 18.0, FROST);
    canvas.outline(rect, 18.0, 3.0, LEMON);
    let (above, below) = rect.shrink(10.0).split_top_bottom_at_fraction(0.58);
    canvas.text_in(above, Align2::CENTER_CENTER, &canvas.say("module-done"), heavy(26.0, NAVY));
    let bonus = canvas.say_with("module-bonus", &[("litres", canvas.number(module.bonus))]);
    canvas.text_in(below, Align2::CENTER_CENTER, &bonus, heavy(17.0, WATER));
    if let Some(tool) = new_tool {
        let name = canvas.say(&format!("tool-{}", tool.key()));
        let text = format!("{}: {name}", canvas.say("news-tool-title"));
        note(canvas, column.with_min_y(rect.bottom() + 10.0), &text, LEMON);
    }
}

fn show_offer(canvas: &Canvas, offer: Offer) {
    let key = match offer {
        Offer::Drop => "offer-drop",
        Offer::GoDown => "offer-down",
        Offer::GoUp => "offer-up",
        Offer::Dive => "offer-dive",
        Offer::ClimbOut => "offer-out",
        Offer::Visit(Stall::Pump) => "offer-pump",
        Offer::Visit(Stall::Shop) => "offer-shop",
        Offer::Visit(Stall::Workshop) => "offer-workshop",
        Offer::Visit(Stall::Catalogue) => "offer-catalogue",
    };
    let (words, label) = (canvas.say(key), canvas.frame.prompts.label(Action::Interact));
    let (style, key_style) = (heavy(15.0, WHITE), heavy(14.0, NAVY));
    let cap = if canvas.frame.touch {
        26.0
    } else {
        (canvas.measure(&label, key_style, 200.0).x + 14.0).max(26.0)
    };
    let size = vec2(canvas.measure(&words, style, 400.0).x + cap + 26.0, 34.0);
    let drop = canvas.screen.height() * if canvas.is_upright() { 0.075 } else { 0.26 };
    let rect = Rect::from_center_size(canvas.screen.center() + Vec2::Y * drop, size);
    canvas.fill(rect, 12.0, GLASS);
    let key_cap = Rect::from_min_size(rect.min + vec2(4.0, 4.0), vec2(cap, 26.0));
    canvas.fill(key_cap, 9.0, LEMON);
    if canvas.frame.touch {
        canvas.icon(Icon::Hand, key_cap.center(), 20.0, NAVY);
    } else {
        canvas.text(key_cap.center(), Align2::CENTER_CENTER, &label, key_style);
    }
    canvas.text(pos2(key_cap.right() + 9.0, rect.center().y), Align2::LEFT_CENTER, &words, style);
}
