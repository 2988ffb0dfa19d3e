//! An open room: its code, who is in it, where they are going, and what to do meanwhile.

use egui::{Color32, Rect, Vec2, vec2};

use super::{
    ask, guests,
    invitation::{self, Sharing},
};
use crate::{
    data::Mode,
    game::{Game, Lobby, LobbyState, Member, Presence},
    hud::{
        costume,
        layout::Cut,
        menu::MenuRequest,
        menus::beside,
        pen::{Finish, Pen, Style},
        screens::{MenuId, Purpose},
        theme::{ASH, BONE, GOLD, IRON, LIFE, SOOT, WOUND},
    },
    state::{LobbyCommand, MAX_PLAYERS, Plan, Quest},
    text,
};

/// A second press within this many seconds leaves the room.
const SECOND_THOUGHTS: f32 = 3.0;
/// Delays up to these, in milliseconds, are good and bearable.
const GOOD_DELAY: u16 = 120;
const BEARABLE_DELAY: u16 = 280;

#[derive(Default)]
pub struct MembersPanel {
    /// Seconds left in which to say again that the player means to leave.
    leaving: f32,
    /// How many were in, and how many ready, when it was last drawn.
    counted: Option<(usize, usize)>,
}

impl MembersPanel {
    pub fn advance(&mut self, dt: f32) {
        self.leaving = (self.leaving - dt).max(0.0);
    }

    /// With others in the room, it has to be asked twice.
    pub fn may_leave(&mut self, lobby: &Lobby) -> bool {
        let may = lobby.roster.members.len() < 2 || self.leaving > 0.0;
        self.leaving = if may { 0.0 } else { SECOND_THOUGHTS };
        may
    }

    pub fn show(
        &mut self,
        pen: &mut Pen,
        mut rect: Rect,
        game: &Game,
        sharing: &mut Sharing,
    ) -> Option<MenuRequest> {
        let (narrow, lobby) = (pen.is_narrow(), game.lobby());
        let mut seats = beside(pen, &mut rect);
        let mut foot = rect.cut_bottom(if narrow { 108.0 } else { 62.0 });
        let main = if narrow { foot.cut_bottom(46.0) } else { foot.cut_right(290.0) };
        let mut request = way_on(pen, main, lobby).or(pastimes(pen, foot, lobby));
        self.status(
            pen,
            seats.as_mut().unwrap_or(&mut rect).cut_bottom(if narrow { 36.0 } else { 28.0 }),
            lobby,
        );
        let mut top = rect.cut_top(if narrow { 180.0 } else { 134.0 });
        let mut code = if narrow { top.cut_top(124.0) } else { top.cut_left(top.width() * 0.6) };
        request = request.or(sharing.buttons(pen, code.cut_bottom(pen.target(42.0)), lobby));
        invitation::code(pen, code, lobby);
        lobby.roster.plan.iter().for_each(|plan| destination(pen, top, game, plan));
        rect = seats.unwrap_or(rect);
        for place in 0..MAX_PLAYERS {
            let mut card = if narrow { rect.row(place, 4) } else { rect.column(place, 4) };
            if lobby.is_host() && (1..lobby.roster.members.len()).contains(&place) {
                let button = if narrow { card.cut_right(84.0) } else { card.cut_bottom(34.0) };
                request = request.or(guests::remove_button(pen, button, place).map(ask));
            }
            match lobby.roster.members.get(place) {
                Some(member) => seat(pen, card, game, member, (place == 0, place == lobby.own)),
                None => empty_seat(pen, card),
            }
        }
        self.ring(pen, &lobby.roster.members);
        request
    }

    fn status(&self, pen: &Pen, rect: Rect, lobby: &Lobby) {
        let own = lobby.roster.members.get(lobby.own);
        let (key, colour) = match lobby.state {
            _ if self.leaving > 0.0 && lobby.is_host() => ("room-status-closing", WOUND),
            _ if self.leaving > 0.0 => ("room-status-leaving", WOUND),
            LobbyState::Rejoining { .. } => ("room-status-rejoining", WOUND),
            _ if lobby.roster.members.len() < 2 => ("room-status-alone", BONE),
            _ if own.is_some_and(|own| !own.ready) => ("room-status-choose", BONE),
            _ if !lobby.roster.is_ready() => ("room-status-others", BONE),
            _ if lobby.is_host() => ("room-status-descend", LIFE),
            _ => ("room-status-host", LIFE),
        };
        pen.band(rect, SOOT.gamma_multiply(0.85));
        pen.label(rect.shrink2(vec2(10.0, 0.0)), Style::text(18.0, colour), key);
    }

    fn ring(&mut self, pen: &mut Pen, members: &[Member]) {
        let now = (members.len(), members.iter().filter(|member| member.ready).count());
        let Some(before) = self.counted.replace(now) else { return };
        pen.shown.sounds.extend(match () {
            _ if now.0 > before.0 => Some("room_join"),
            _ if now.0 < before.0 => Some("room_leave"),
            _ => (now.1 > before.1).then_some("ready"),
        });
    }
}

fn way_on(pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<MenuRequest> {
    let is_ready = lobby.roster.members.get(lobby.own).is_some_and(|own| own.ready);
    let (key, finish, request) = match lobby.is_host() {
        true if lobby.roster.is_ready() => ("room-descend", Finish::Seal, LobbyCommand::Start),
        true => ("room-descend", Finish::Dull, LobbyCommand::Start),
        false if is_ready => ("room-unready", Finish::Chosen, LobbyCommand::Ready(false)),
        false => ("room-ready", Finish::Seal, LobbyCommand::Ready(true)),
    };
    pen.button("room-go", rect, &pen.texts.get(key), finish).clicked().then(|| ask(request))
}

fn pastimes(pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<MenuRequest> {
    let mut doors = match lobby.is_host() {
        true => vec![
            ("room-plan", "mode_standard", MenuId::Plan(Purpose::Host)),
            ("room-night", "menu_night", MenuId::Night),
            ("room-challenges", "menu_challenges", MenuId::Challenges),
        ],
        false => vec![("room-survivor", "menu_group", MenuId::Plan(Purpose::Guest))],
    };
    doors.push(("room-well", "menu_well", MenuId::Well));
    doors.push(("room-refuge", "menu_refuge", MenuId::Refuge));
    let mut request = None;
    for (place, &(key, medal, screen)) in doors.iter().enumerate() {
        let button = rect.column(place, doors.len());
        pen.plate(button, Finish::Iron);
        let mut inside = button.shrink2(vec2(4.0, 6.0));
        let size = if pen.is_narrow() { 12.0 } else { 13.0 };
        pen.label(inside.cut_bottom(size + 2.0), Style::title(size, BONE), key);
        pen.picture(medal, inside.square().expand(3.0), Color32::WHITE);
        if pen.pressed_over(key, button) {
            request = Some(MenuRequest::Open(screen));
        }
    }
    request
}

fn destination(pen: &Pen, rect: Rect, game: &Game, plan: &Plan) {
    let (data, biome) = (game.data(), &game.data().biomes[plan.biome].id);
    pen.iron(rect);
    let mut inside = rect.shrink2(vec2(12.0, if pen.is_narrow() { 4.0 } else { 32.0 }));
    pen.picture(&format!("biome_{biome}"), inside.cut_left(inside.height()), Color32::WHITE);
    let name = inside.cut_top(inside.height() * 0.45);
    pen.label(name, Style::title(19.0, GOLD).left(), &format!("biome-{biome}"));
    let figures = [("danger", plan.danger.into()), ("mutators", plan.mutators.len().into())];
    let kind = match (plan.quest, plan.mode) {
        (Quest::Free, Mode::Standard) => None,
        (Quest::Free, mode) => Some(text::mode(data, mode, pen.texts).title),
        (quest, _) => Some(text::home::quest(game, quest, pen.texts).title),
    };
    let about: Vec<_> = kind.into_iter().chain([pen.texts.with("room-danger", &figures)]).collect();
    inside.min.y -= 5.0;
    pen.text(inside, Style::text(17.0, BONE).left(), &about.join(" · "));
}

fn seat(pen: &Pen, rect: Rect, game: &Game, member: &Member, (hosts, is_own): (bool, bool)) {
    let (data, hero, narrow) = (game.data(), member.hero, pen.is_narrow());
    let is_here = member.presence == Presence::Here;
    pen.plate(rect, Finish::chosen_if(is_own));
    let mut inside = rect.shrink2(if narrow { vec2(8.0, 5.0) } else { vec2(12.0, 11.0) });
    let (portrait, mut marks) = match narrow {
        true => (inside.cut_left(inside.height().min(48.0)).square(), inside.cut_right(84.0)),
        false => (inside.cut_top(inside.height() - 84.0).square(), inside.cut_bottom(24.0)),
    };
    pen.glow(portrait.expand(portrait.width() * 0.2), if member.ready { GOLD } else { IRON }, 0.35);
    let tint = if is_here { Color32::WHITE } else { Color32::from_gray(90) };
    pen.picture(&costume(data, hero.class, hero.body), portrait, tint);

    let align = |style: Style| if narrow { style.left() } else { style };
    let class = text::class(data, hero.class, hero.body, pen.texts).title;
    pen.text(
        inside.row(0, 2).expand2(vec2(0.0, 2.0)),
        align(Style::text(21.0, BONE)),
        &member.name,
    );
    pen.text(inside.row(1, 2), align(Style::title(14.0, GOLD)), &class);

    let (state, delay) = match narrow {
        true => (marks.row(0, 2), marks.row(1, 2)),
        false => (marks.cut_left(marks.width() - 78.0), marks),
    };
    match () {
        _ if hosts => mark(pen, state, "crown", "room-hosts", GOLD),
        _ if !is_here => mark(pen, state, "hourglass", "room-dropped", WOUND),
        _ if member.ready => mark(pen, state, "check", "room-is-ready", LIFE),
        _ => mark(pen, state, "hourglass", "room-choosing", ASH),
    }
    if !hosts && is_here {
        signal(pen, delay, member.delay_ms);
    }
}

fn mark(pen: &Pen, mut rect: Rect, picture: &str, key: &str, colour: Color32) {
    pen.picture(picture, rect.cut_left(20.0).square(), Color32::WHITE);
    pen.label(rect, Style::text(16.0, colour).left(), key);
}

/// Three bars, of which fewer are lit the longer the delay is.
fn signal(pen: &Pen, mut rect: Rect, delay_ms: u16) {
    let (lit, colour) = match delay_ms {
        _ if delay_ms <= GOOD_DELAY => (3, LIFE),
        _ if delay_ms <= BEARABLE_DELAY => (2, GOLD),
        _ => (1, WOUND),
    };
    let bars = rect.cut_left(16.0).within(vec2(16.0, 13.0));
    for bar in 0..3 {
        let (foot, size) = (vec2(5.5 * bar as f32, 0.0), vec2(4.0, -5.0 - 4.0 * bar as f32));
        let foot = bars.left_bottom() + foot;
        pen.fill(Rect::from_two_pos(foot, foot + size), if bar < lit { colour } else { IRON });
    }
    let delay = pen.texts.with("room-delay", &[("ms", delay_ms.into())]);
    pen.text(rect, Style::text(15.0, colour).left(), &delay);
}

fn empty_seat(pen: &mut Pen, rect: Rect) {
    pen.fill(rect.shrink(2.0), SOOT);
    pen.faded(0.6, |pen| pen.plate(rect, Finish::Dull));
    let mut inside = rect.within(vec2(rect.width() - 20.0, 110.0));
    if !pen.is_narrow() {
        let emblem = Rect::from_center_size(inside.cut_top(76.0).center(), Vec2::splat(72.0));
        pen.faded(0.35, |pen| pen.picture("menu_group", emblem, Color32::from_gray(170)));
    }
    pen.label(inside, Style::text(18.0, ASH), "room-empty");
}
