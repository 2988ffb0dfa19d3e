//! The shop: a card for each upgrade.

use egui::{Align2, Color32, Rect, pos2, vec2};
use shared::{host::Question, locale::Texts};

use super::{
    pictures::Icon,
    shop_tools,
    skin::{
        Canvas, NAVY, PALE, SLATE, VIOLET, WATER, WHITE, cut_bottom, cut_right, cut_top, grid,
        heavy, plain,
    },
};
use crate::{
    data::{Find, Level, Tool, Upgrade},
    game::Game,
    rules::{Command, Refusal},
};

pub(super) const DULL: Color32 = Color32::from_rgb(218, 234, 246);

pub(super) fn draw(canvas: &Canvas, chosen: &mut usize) -> Option<Command> {
    let (is_upright, layout) = (canvas.is_upright(), canvas.layout());
    let mut room = canvas.sheet(if is_upright { vec2(420.0, 760.0) } else { vec2(860.0, 520.0) });
    let head = canvas.head(&mut room, 46.0);
    canvas.text(
        head.left_center() - vec2(-4.0, 5.0),
        Align2::LEFT_CENTER,
        &canvas.say("shop"),
        heavy(28.0, NAVY),
    );
    let purse = if is_upright {
        cut_top(&mut room, 32.0)
    } else {
        head.with_min_x(head.right() - layout.pick(470.0, 470.0, 440.0))
            .translate(vec2(-60.0, -2.0))
    };
    holdings(canvas, purse);
    let (foot, shelf) = if canvas.is_sideways() {
        let mut shelf = cut_bottom(&mut room, 72.0);
        let width = shelf.width() - 350.0;
        (cut_right(&mut shelf, width).with_min_x(shelf.right() + 8.0), shelf)
    } else {
        (cut_bottom(&mut room, if is_upright { 58.0 } else { 50.0 }), cut_bottom(&mut room, 72.0))
    };
    let mut command = None;
    let cards = grid(room, if is_upright { 2 } else { 4 }, Upgrade::ALL.len(), 10.0);
    for (index, (rect, upgrade)) in cards.zip(Upgrade::ALL).enumerate() {
        let response = card(canvas, rect, upgrade);
        if response.has_focus() || response.clicked() {
            *chosen = index;
        }
        command = command.or(response.clicked().then_some(Command::Buy(upgrade)));
    }
    let shelf = grid(shelf.with_min_y(shelf.top() + 10.0), Tool::ALL.len(), Tool::ALL.len(), 7.0);
    for (index, (rect, tool)) in shelf.zip(Tool::ALL).enumerate() {
        let response = shop_tools::card(canvas, rect, tool);
        if response.has_focus() || response.clicked() {
            *chosen = Upgrade::ALL.len() + index;
        }
        command = command.or(response.clicked().then_some(Command::BuyTool(tool)));
    }
    let (about, refusal) = match chosen.checked_sub(Upgrade::ALL.len()) {
        Some(index) => shop_tools::explanation(canvas, Tool::ALL[index % Tool::ALL.len()]),
        None => explanation(canvas, Upgrade::ALL[*chosen]),
    };
    let foot = foot.with_min_y(foot.top() + 9.0);
    let (above, below) =
        foot.split_top_bottom_at_fraction(if layout.is_phone() { 0.66 } else { 0.52 });
    canvas.text_in(above, Align2::CENTER_CENTER, &about, plain(15.0, NAVY));
    if let Some(refusal) = refusal {
        canvas.text_in(below, Align2::CENTER_CENTER, &refusal, heavy(13.0, VIOLET));
    }
    command.or(canvas.close_button(head).then_some(Command::Play))
}

/// Describes an upgrade that can be bought, with its price.
pub(super) fn question(game: &Game, upgrade: Upgrade, texts: &Texts) -> Option<Question> {
    let level = game.world().stock.check(upgrade, game.data()).ok()?;
    let minerals = level.minerals.iter().map(|&(mineral, count)| {
        format!(" + {count} × {}", texts.get(&Find::Mineral(mineral).name()))
    });
    let price = format!("{} L{}", texts.lang().integer(level.water), minerals.collect::<String>());
    let about = texts.get(&format!("upgrade-{}-about", upgrade.key()));
    Some(Question {
        title: texts.get(&format!("upgrade-{}", upgrade.key())),
        text: format!("{about}\n{}", texts.with("price", &[("price", price.into())])),
        accept: texts.get("buy"),
        is_deal: true,
    })
}

fn holdings(canvas: &Canvas, room: Rect) {
    let (stock, kinds) = (&canvas.game.world().stock, &canvas.game.data().kinds);
    let middle = room.center().y - 3.0;
    canvas.icon(Icon::Drop, pos2(room.left() + 12.0, middle), 22.0, WATER);
    canvas.text(
        pos2(room.left() + 25.0, middle),
        Align2::LEFT_CENTER,
        &canvas.number(stock.money),
        heavy(17.0, NAVY),
    );
    let cells = grid(
        room.with_min_x(room.left() + room.width() * 0.3),
        kinds.minerals.len(),
        kinds.minerals.len(),
        0.0,
    );
    for (cell, mineral) in cells.zip(kinds.mineral_ids()) {
        let at = pos2(cell.left() + 13.0, middle);
        canvas.picture(Find::Mineral(mineral), at, 26.0, WHITE);
        canvas.text(
            at + vec2(13.0, 0.0),
            Align2::LEFT_CENTER,
            &stock.chunks(mineral).to_string(),
            heavy(14.0, NAVY),
        );
    }
}

fn card(canvas: &Canvas, rect: Rect, upgrade: Upgrade) -> egui::Response {
    let (stock, data) = (&canvas.game.world().stock, canvas.game.data());
    let on_sale = stock.check(upgrade, data).is_ok();
    let response = canvas.card(upgrade.key(), rect, if on_sale { WHITE } else { DULL }, PALE);
    let mut room = rect.shrink(if canvas.layout().is_phone() { 6.0 } else { 10.0 });
    let tag = cut_bottom(&mut room, (rect.height() * 0.21).max(24.0));
    let head = cut_top(&mut room, rect.height() * 0.36);
    let badge = head.height().min(54.0) / 2.0;
    let middle = head.left_center() + vec2(badge, 0.0);
    canvas.ui.painter().circle_filled(middle, badge, if on_sale { WATER } else { SLATE });
    canvas.icon(upgrade.into(), middle, badge * 1.45, WHITE);
    let name = canvas.say(&format!("upgrade-{}", upgrade.key()));
    let style = heavy(if canvas.layout().is_phone() { 13.0 } else { 16.0 }, NAVY);
    canvas.text_in(head.with_min_x(middle.x + badge + 7.0), Align2::LEFT_CENTER, &name, style);
    let (levels, owned) = (data.upgrades.levels(upgrade), stock.level(upgrade));
    let pips = cut_top(&mut room, rect.height() * 0.11);
    for (level, pip) in
        grid(pips.with_min_y(pips.bottom() - 5.0), levels.len() - 1, levels.len() - 1, 3.0)
            .enumerate()
    {
        canvas.fill(pip, 3.0, if level < owned { WATER } else { PALE });
    }
    let values: Vec<_> =
        levels[owned..].iter().take(2).map(|level| value(canvas, upgrade, level.value)).collect();
    canvas.text_in(room, Align2::CENTER_CENTER, &values.join("  »  "), plain(14.0, SLATE));
    match stock.next_level(upgrade, data) {
        Some(level) => price(canvas, tag, level, on_sale),
        None => {
            canvas.text_in(tag, Align2::CENTER_CENTER, &canvas.say("sold-out"), heavy(15.0, WATER))
        }
    }
    response
}

fn value(canvas: &Canvas, upgrade: Upgrade, value: f32) -> String {
    match upgrade {
        Upgrade::HotTank => format!("{value:.0} s"),
        Upgrade::VacuumTank => format!("{} L", canvas.number(value as u32)),
        Upgrade::Power => {
            let first = canvas.game.data().upgrades.levels(upgrade)[0].value;
            canvas.percent(format_args!("{:.0}", 100.0 * value / first))
        }
        Upgrade::Compensation => canvas.percent(format_args!("{:.0}", value * 100.0)),
        Upgrade::Hose | Upgrade::Suction => format!("{} m", canvas.decimal(value)),
        Upgrade::Nozzle => format!("{:.0} cm", value * 100.0),
        Upgrade::Lift => format!("{} m/s", canvas.decimal(value)),
    }
}

/// What is lacking is in violet.
fn price(canvas: &Canvas, tag: Rect, level: &Level, on_sale: bool) {
    let stock = &canvas.game.world().stock;
    canvas.fill(tag, 9.0, if on_sale { WATER } else { WHITE });
    let ink = |has_enough| match (on_sale, has_enough) {
        (true, _) => WHITE,
        (false, true) => NAVY,
        (false, false) => VIOLET,
    };
    let (litres, colour) = (canvas.number(level.water), ink(stock.money >= level.water));
    let width = 20.0
        + canvas.measure(&litres, heavy(15.0, colour), tag.width()).x
        + 46.0 * level.minerals.len() as f32;
    let mut at = tag.center() - vec2(width / 2.0 - 8.0, 0.0);
    canvas.icon(Icon::Drop, at, 17.0, colour);
    at.x = canvas
        .text(at + vec2(11.0, 0.0), Align2::LEFT_CENTER, &litres, heavy(15.0, colour))
        .right();
    for &(mineral, count) in &level.minerals {
        canvas.picture(Find::Mineral(mineral), at + vec2(21.0, 0.0), 24.0, WHITE);
        let style = heavy(15.0, ink(stock.chunks(mineral) >= count));
        at.x = canvas
            .text(at + vec2(34.0, 0.0), Align2::LEFT_CENTER, &count.to_string(), style)
            .right();
    }
}

/// What it does, and why it cannot be bought if that needs saying.
fn explanation(canvas: &Canvas, upgrade: Upgrade) -> (String, Option<String>) {
    let about = canvas.say(&format!("upgrade-{}-about", upgrade.key()));
    (about, lacking(canvas.game, upgrade, canvas.frame.texts))
}

/// This also shows right after a purchase, so it must name the next level.
fn lacking(game: &Game, upgrade: Upgrade, texts: &Texts) -> Option<String> {
    let (stock, data) = (&game.world().stock, game.data());
    let level = stock.next_level(upgrade, data)?;
    match stock.check(upgrade, data).err()? {
        Refusal::SoldOut | Refusal::NotYet => None,
        Refusal::HoseFirst => Some(texts.get("refusal-hose")),
        Refusal::NeedsWater => {
            let litres = texts.lang().integer(level.water - stock.money);
            Some(texts.with("refusal-level", &[("litres", litres.into())]))
        }
        Refusal::NeedsMineral(id) => {
            let &(_, needed) = level.minerals.iter().find(|it| it.0 == id)?;
            let count = (needed - stock.chunks(id)).to_string();
            let name = texts.get(&Find::Mineral(id).name());
            Some(texts.with("refusal-mineral", &[("count", count.into()), ("name", name.into())]))
        }
    }
}

#[cfg(test)]
mod tests {
    use shared::{data::DataFiles, locale::Lang};

    use super::*;
    use crate::{data::Data, game::Setup};

    #[test]
    fn after_a_purchase_it_says_what_the_next_level_lacks() {
        let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
        let mut game = Game::new(&Setup::new(1), data.clone()).unwrap();
        let mut buy = |upgrade, money| {
            game.world.stock.money = money;
            game.world.buy(upgrade, &data, &mut Vec::new());
            [Lang::En, Lang::Es]
                .map(|lang| lacking(&game, upgrade, &Texts::new(&crate::LOCALES, lang)).unwrap())
        };
        assert_eq!(
            buy(Upgrade::Hose, 17_000),
            ["The next level needs 500 L more.", "Para el siguiente nivel faltan 500 L."]
        );
        assert_eq!(
            buy(Upgrade::Hose, 11_000),
            ["The next level needs 2 × Jade more.", "Para el siguiente nivel falta: 2 × Jade."]
        );
    }
}
