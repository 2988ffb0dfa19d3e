//! The shop's shelf of gadgets.

use egui::{Align2, Rect, Response, vec2};
use shared::{host::Question, locale::Texts};

use super::{
    shop::DULL,
    skin::{Canvas, LEMON, NAVY, PALE, SLATE, VIOLET, WATER, WHITE, cut_bottom, heavy},
};
use crate::{data::Tool, game::Game, rules::Refusal};

fn check(game: &Game, tool: Tool) -> Result<u32, Refusal> {
    game.world().stock.check_tool(tool, game.world().module, game.data())
}

/// Describes a gadget that can be bought, with its price.
pub(super) fn question(game: &Game, tool: Tool, texts: &Texts) -> Option<Question> {
    let price = format!("{} L", texts.lang().integer(check(game, tool).ok()?));
    let about = texts.get(&format!("tool-{}-about", tool.key()));
    Some(Question {
        title: texts.get(&format!("tool-{}", tool.key())),
        text: format!("{about}\n{}", texts.with("price", &[("price", price.into())])),
        accept: texts.get("buy"),
        is_deal: true,
    })
}

pub(super) fn card(canvas: &Canvas, rect: Rect, tool: Tool) -> Response {
    let (row, offer) = (canvas.game.data().tools.of(tool), check(canvas.game, tool));
    let response = canvas.card(tool.key(), rect, if offer.is_ok() { LEMON } else { DULL }, PALE);
    let (tag, ink) = match offer {
        Err(Refusal::SoldOut) => (canvas.say("tool-owned"), WATER),
        Err(Refusal::NotYet) => {
            (canvas.say_with("tool-later", &[("module", row.module.to_string())]), SLATE)
        }
        Err(_) => (canvas.number(row.water), VIOLET),
        Ok(price) => (canvas.number(price), NAVY),
    };
    let mut room = rect.shrink(4.0);
    let badge = if canvas.layout().is_phone() {
        canvas.text(
            cut_bottom(&mut room, 16.0).center(),
            Align2::CENTER_CENTER,
            &tag,
            heavy(12.0, ink),
        );
        room.center()
    } else {
        let (above, below) = room.with_min_x(room.left() + 48.0).split_top_bottom_at_fraction(0.55);
        let name = canvas.say(&format!("tool-{}", tool.key()));
        canvas.text_in(above, Align2::LEFT_CENTER, &name, heavy(13.0, NAVY));
        canvas.text_in(below, Align2::LEFT_CENTER, &tag, heavy(13.0, ink));
        room.left_center() + vec2(22.0, 0.0)
    };
    canvas.ui.painter().circle_filled(badge, 18.0, if ink == SLATE { SLATE } else { WATER });
    canvas.icon(tool.into(), badge, 26.0, WHITE);
    response
}

/// What it does, and why it cannot be bought if that needs saying.
pub(super) fn explanation(canvas: &Canvas, tool: Tool) -> (String, Option<String>) {
    let [name, about] = ["", "-about"].map(|end| canvas.say(&format!("tool-{}{end}", tool.key())));
    let module = [("module", canvas.game.data().tools.of(tool).module.to_string())];
    let refusal = match check(canvas.game, tool) {
        Err(Refusal::NotYet) => Some(canvas.say_with("refusal-not-yet", &module)),
        Err(Refusal::NeedsWater) => {
            let litres = canvas.game.data().tools.of(tool).water - canvas.game.world().stock.money;
            Some(canvas.say_with("refusal-water", &[("litres", canvas.number(litres))]))
        }
        _ => None,
    };
    (format!("{name}. {about}"), refusal)
}
