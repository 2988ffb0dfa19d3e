//! Before there is a room: how to meet, and whether to open one or join one.

use egui::{Color32, Rect, vec2};
use shared::link::{Failure, Way};

use super::{RoomMenu, ask, keys::Field, typing};
use crate::{
    game::{Room, State, Trouble},
    hud::{
        layout::Cut,
        menu::MenuRequest,
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, BLOOD, BONE, EMBER, GOLD, INK},
    },
    state::LobbyCommand,
};

/// The key of its name. With `-about`, of what it needs.
pub fn name(way: &Way) -> &'static str {
    match way {
        Way::Local => "room-way-local",
        Way::Lan => "room-way-lan",
        Way::Relay(_) => "room-way-relay",
        Way::Internet => "room-way-internet",
    }
}

impl RoomMenu {
    pub(super) fn door(&mut self, pen: &mut Pen, rect: Rect, room: &Room) -> Option<MenuRequest> {
        let upright = pen.is_upright();
        let mut rect = rect.within(vec2(720.0, if upright { 530.0 } else { 400.0 }));
        if cfg!(target_family = "wasm") {
            trouble(pen, rect.within(vec2(520.0, 170.0)), Trouble::Link(Failure::Offline));
            return None;
        }
        let wish = self.doors(pen, rect.cut_bottom(if upright { 98.0 } else { 54.0 }));
        rect.max.y -= 6.0;
        let news = rect.cut_top(if upright { 150.0 } else { 124.0 });
        match room.state {
            State::Troubled(why) => trouble(pen, news, why),
            _ => welcome(pen, news),
        }
        pen.label(rect.cut_top(26.0), Style::text(18.0, GOLD), "room-way");
        self.ways(pen, rect.cut_top(48.0), room);
        if matches!(self.way, Way::Relay(_)) {
            self.address(pen, rect.cut_bottom(40.0));
        }
        pen.iron(rect);
        let about = format!("{}-about", name(&self.way));
        pen.label(rect.shrink2(vec2(20.0, 10.0)), Style::text(18.0, BONE), &about);
        wish
    }

    fn doors(&mut self, pen: &mut Pen, rect: Rect) -> Option<MenuRequest> {
        let [open, join] = match pen.is_upright() {
            true => [0, 1].map(|place| rect.row(place, 2)),
            false => [0, 1].map(|place| rect.column(place, 2)),
        };
        let opens = pen.pressed("room-open", open, Finish::Seal);
        let joins = pen.pressed("room-join", join, Finish::Seal);
        if (opens || joins) && self.way() == Way::Relay(String::new()) {
            self.typing = typing(Field::Relay);
            return None;
        }
        if joins {
            self.typing = typing(Field::Code);
        }
        opens.then(|| ask(LobbyCommand::Open(self.way())))
    }

    fn ways(&mut self, pen: &mut Pen, rect: Rect, room: &Room) {
        let mut ways = vec![Way::Lan, Way::Internet, Way::Relay(String::new())];
        // Only the command line asks for this one.
        ways.extend(room.way.clone().filter(|way| *way == Way::Local));
        for (place, way) in ways.iter().enumerate() {
            let finish = Finish::chosen_if(name(way) == name(&self.way));
            if pen.pressed(name(way), rect.column(place, ways.len()), finish) {
                self.way = way.clone();
            }
        }
    }

    fn address(&mut self, pen: &mut Pen, rect: Rect) {
        let (text, colour) = match self.relay.is_empty() {
            true => (pen.texts.get("room-relay-missing"), EMBER),
            false => (self.relay.clone(), GOLD),
        };
        pen.plate(rect, Finish::Iron);
        pen.text(rect.shrink2(vec2(14.0, 5.0)), Style::text(19.0, colour), &text);
        if pen.pressed_over("room-relay", rect) {
            self.typing = typing(Field::Relay);
        }
    }
}

fn welcome(pen: &Pen, rect: Rect) {
    sheet(pen, rect, "menu_group", "room-welcome");
}

fn trouble(pen: &Pen, rect: Rect, why: Trouble) {
    pen.glow(rect.expand(70.0), BLOOD, 0.9);
    sheet(pen, rect, "skull", why.key());
}

fn sheet(pen: &Pen, rect: Rect, picture: &str, key: &str) {
    pen.parchment(rect);
    let mut inside = rect.shrink2(vec2(18.0, 13.0));
    let side = if pen.is_upright() { 54.0 } else { 96.0 };
    pen.picture(picture, inside.cut_left(side).square(), Color32::WHITE);
    inside.min.x += 6.0;
    pen.label(inside.cut_top(24.0), Style::title(19.0, BAD_INK).left(), &format!("{key}-title"));
    pen.label(inside, Style::text(18.0, INK).aligned(egui::Align2::LEFT_TOP), key);
}
