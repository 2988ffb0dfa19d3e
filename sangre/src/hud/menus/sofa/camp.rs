//! Before an expedition on one machine: four places to sit, and where the group is going.

use egui::{Color32, Key, Rect, Vec2, vec2};
use shared::host::Frame;

use super::{SofaHud, seated, survivor::Chooser, turns::Turns};
use crate::{
    data::Mode,
    game::{Game, Sofa},
    hud::{
        layout::Cut,
        menu::{MenuContext, MenuRequest},
        menus::{arrival, page},
        pen::{Cells, Finish, Pen, Style},
        theme::{ASH, BONE, GOLD, LIFE, SOOT, WOUND},
    },
    state::{Command, MAX_PLAYERS, Plan, Quest, SofaCommand},
    text,
};

const PANE: Vec2 = vec2(228.0, 446.0);

impl SofaHud {
    pub(super) fn camp(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        pen.faded(arrival(context.age, 0.0), |pen| self.lay_out_camp(pen, context))
    }

    fn lay_out_camp(&mut self, pen: &mut Pen, context: &mut MenuContext) -> Option<MenuRequest> {
        let (game, frame, sofa) = (context.game, context.frame, context.game.sofa()?);
        pen.fill(pen.screen, SOOT.gamma_multiply(0.35));
        let mut room = pen.pick(
            pen.screen.shrink(6.0).within(vec2(1120.0, 760.0)),
            Turns::split(pen).1.shrink(6.0),
            page(pen),
        );
        let (mut top, status) =
            (room.cut_top(pen.target(42.0)), room.cut_bottom(pen.pick(24.0, 30.0, 20.0)));
        let back = top.cut_left(96.0).within(vec2(96.0, pen.target(34.0)));
        let way = if pen.is_upright() { top } else { top.cut_right(340.0) };
        destination(pen, way, game, &game.plan_for(context.draft.quest, context.draft));
        pen.plate(back, Finish::Iron);
        pen.label(back.shrink(6.0), Style::title(15.0, BONE), "back");
        let mut closes = pen.tapped("sofa-back", back);
        if !pen.is_upright() {
            pen.heading(top, &pen.texts.get("title-sofa"));
        }
        self.status(pen, status, sofa);

        let (places, mut request) = (self.places(pen, room, MAX_PLAYERS, PANE), None);
        for ((seat, pane), &place) in seated(&mut self.panes).zip(&places) {
            let Some(place) = place else { continue };
            let asked = pane.show(pen, (game, frame), seat, place, |pen, pane| {
                pane.heading(pen, game, frame, seat);
                if game.companion(seat).is_some_and(|it| !it.owner.is_decided()) {
                    return profiles(pen, sofa).map(|it| MenuRequest::Do(Command::Sofa(it)));
                }
                let prompts = frame.prompts_of(pane.device);
                let draft = &mut *context.draft;
                pane.survivor.show(&mut Chooser { pen, game, seat, draft, prompts, note: None })
            });
            match asked {
                Some(MenuRequest::Back) => closes = true,
                asked => request = request.or(asked),
            }
        }
        for (index, &place) in places.iter().enumerate().skip(self.panes.len()) {
            let Some((rect, least)) = place else { continue };
            pen.shrunk(rect, least, |pen| {
                free_seat(pen, frame, index == self.panes.len() || pen.is_phone())
            });
        }
        self.show_turns(pen, MAX_PLAYERS);
        if closes { self.close() } else { request }
    }

    fn status(&self, pen: &Pen, rect: Rect, sofa: &Sofa) {
        let (key, colour) = match sofa.players() {
            _ if self.leaving > 0.0 => ("sofa-status-closing", WOUND),
            1 => ("sofa-status-alone", BONE),
            _ if sofa.is_ready() => ("sofa-status-descend", LIFE),
            _ => ("sofa-status-others", BONE),
        };
        pen.band(rect, SOOT.gamma_multiply(0.85));
        pen.label(rect.shrink2(vec2(10.0, 0.0)), Style::text(18.0, colour), key);
    }
}

fn destination(pen: &Pen, rect: Rect, game: &Game, plan: &Plan) {
    let (data, biome) = (game.data(), &game.data().biomes[plan.biome].id);
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(10.0, 5.0));
    pen.picture(&format!("biome_{biome}"), inside.cut_left(inside.height()), Color32::WHITE);
    pen.label(inside.cut_top(15.0), Style::title(14.0, GOLD).left(), &format!("biome-{biome}"));
    let kind = match (plan.quest, plan.mode) {
        (Quest::Free, Mode::Standard) => None,
        (Quest::Free, mode) => Some(text::mode(data, mode, pen.texts).title),
        (quest, _) => Some(text::home::quest(game, quest, pen.texts).title),
    };
    let figures = [("danger", plan.danger.into()), ("mutators", plan.mutators.len().into())];
    let about: Vec<_> = kind.into_iter().chain([pen.texts.with("room-danger", &figures)]).collect();
    inside.min.y -= 6.0;
    pen.text(inside, Style::text(15.0, BONE).left(), &about.join(" · "));
}

/// Only the next to be taken says how.
fn free_seat(pen: &mut Pen, frame: &Frame, is_next: bool) {
    pen.fill(pen.screen, SOOT.gamma_multiply(0.5));
    let mut room = pen.screen.within(vec2(200.0, 190.0));
    let emblem = room.cut_top(72.0).square();
    let glow = if is_next { 0.8 + 0.2 * (pen.time * 3.0).sin() } else { 0.3 };
    pen.faded(glow, |pen| pen.picture("menu_sofa", emblem, Color32::WHITE));
    let words = match frame.seats.join {
        _ if !is_next => pen.texts.get("room-empty"),
        [] => pen.texts.get("sofa-plug-in"),
        buttons => {
            let buttons = buttons.join(&format!(" {} ", pen.texts.get("sofa-or")));
            pen.texts.with("sofa-join", &[("buttons", buttons.into())])
        }
    };
    pen.text(room, Style::text(20.0, if is_next { BONE } else { ASH }), &words);
}

/// The machine's other profiles, and after them the guest.
fn profiles(pen: &mut Pen, sofa: &Sofa) -> Option<SofaCommand> {
    let (names, mut room) = (sofa.profiles(), pen.screen.shrink(10.0));
    pen.label(room.cut_top(26.0), Style::title(17.0, GOLD), "sofa-who");
    let note = if pen.is_sideways() { room.cut_right(300.0) } else { room.cut_bottom(92.0) };
    if pen.lacks_focus() {
        let free = names.iter().position(|name| !sofa.is_taken(name));
        pen.focus_cell("profiles", free.unwrap_or(names.len()));
    }
    let cells = Cells { count: names.len() + 1, across: 1, length: 36.0 };
    let picked = pen.list("profiles", room, cells, |pen, index, cell| {
        let is_taken = names.get(index).is_some_and(|name| sofa.is_taken(name));
        let finish = if is_taken { Finish::Dull } else { Finish::Iron };
        let name = names.get(index).cloned().unwrap_or_else(|| pen.texts.get("sofa-as-guest"));
        pen.plate(cell, finish);
        pen.text(cell.shrink2(vec2(10.0, 3.0)), Style::text(19.0, finish.text_colour()), &name);
    });
    let key = match picked.focused.and_then(|index| names.get(index)) {
        Some(name) if sofa.is_taken(name) => "refusal-profile-taken",
        Some(_) => "sofa-profile-help",
        None => "sofa-guest-help",
    };
    pen.label(note, Style::text(16.0, ASH), key);
    let choose = |index: usize| {
        names.get(index).cloned().map_or(SofaCommand::PlayAsGuest, SofaCommand::AskForProfile)
    };
    picked.clicked.map(choose).or(pen.key_pressed(Key::Escape).then_some(SofaCommand::Leave))
}
