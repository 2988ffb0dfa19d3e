//! Inviting friends: the code, its copy button, and the link with its QR code.

use egui::{Color32, Mesh, Rect, Vec2, vec2};
use qrcode::{Color, EcLevel, QrCode};

use super::{ask, connect};
use crate::{
    game::Lobby,
    hud::{
        layout::Cut,
        menu::MenuRequest,
        pen::{Finish, Pen, Style},
        theme::{BAD_INK, INK},
    },
    state::{LobbyCode, LobbyCommand},
};

/// For so many seconds a copy button says that it has copied.
const COPIED: f32 = 2.0;
/// The blank border that a reader needs round a QR code, in modules.
const QUIET_ZONE: usize = 4;

#[derive(Default)]
pub struct Sharing {
    pub shows_link: bool,
    copied: f32,
    /// With the link that it holds.
    qr_code: Option<(String, Option<QrCode>)>,
}

impl Sharing {
    pub fn advance(&mut self, dt: f32) {
        self.copied = (self.copied - dt).max(0.0);
    }

    /// The row under the code.
    pub fn buttons(&mut self, pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<MenuRequest> {
        let has_link = lobby.link().is_some();
        let count = 1 + usize::from(has_link) + 2 * usize::from(lobby.is_host());
        let mut places = (0..count).map(|place| rect.column(place, count));
        self.copy(pen, places.next()?, "room-copy", lobby.invitation()?.to_string());
        if has_link && pen.pressed("room-link", places.next()?, Finish::Iron) {
            (self.shows_link, self.copied) = (true, 0.0);
        }
        let hides = !lobby.roster.hides_code;
        let hiding = if hides { "room-hide" } else { "room-show" };
        let hiding = pen.button(
            "room-hide",
            places.next()?,
            &pen.texts.get(hiding),
            Finish::chosen_if(!hides),
        );
        let hiding = hiding.clicked().then_some(LobbyCommand::HideCode(hides));
        hiding.or(lock_button(pen, places.next()?, lobby)).map(ask)
    }

    pub fn link_page(&mut self, pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<MenuRequest> {
        let link = lobby.link()?;
        let mut rect = rect.within(vec2(820.0, if pen.is_upright() { 650.0 } else { 420.0 }));
        let picture = match pen.is_upright() {
            true => rect.cut_top(rect.width().min(rect.height() - 280.0)),
            false => rect.cut_left(rect.height()),
        };
        self.qr_code.take_if(|made| made.0 != link);
        let make = || (link.clone(), QrCode::with_error_correction_level(&link, EcLevel::L).ok());
        self.qr_code
            .get_or_insert_with(make)
            .1
            .iter()
            .for_each(|it| draw(pen, picture.square(), it));
        let buttons = rect.cut_bottom(98.0);
        self.copy(pen, buttons.row(0, 2), "room-copy-link", link.clone());
        self.shows_link = !pen.pressed("room-link-close", buttons.row(1, 2), Finish::Iron);
        pen.parchment(rect);
        let inside = rect.shrink(18.0);
        pen.label(inside.row(0, 2), Style::text(19.0, BAD_INK), "room-link-about");
        // A link has no spaces to break at.
        let lines = link.replace('#', "\n#").replace('@', "\n@");
        pen.text(inside.row(1, 2), Style::text(17.0, INK), &lines);
        None
    }

    fn copy(&mut self, pen: &mut Pen, rect: Rect, key: &str, text: String) {
        let label = pen.texts.get(if self.copied > 0.0 { "room-copied" } else { key });
        if pen.button(key, rect, &label, Finish::Iron).clicked() {
            pen.ctx().copy_text(text);
            self.copied = COPIED;
        }
    }
}

pub fn lock_button(pen: &mut Pen, rect: Rect, lobby: &Lobby) -> Option<LobbyCommand> {
    let is_locked = lobby.roster.is_locked;
    let label = pen.texts.get(if is_locked { "room-unlock" } else { "room-lock" });
    let button = pen.button("room-lock", rect, &label, Finish::chosen_if(is_locked));
    button.clicked().then_some(LobbyCommand::Lock(!is_locked))
}

pub fn code(pen: &Pen, rect: Rect, lobby: &Lobby) {
    pen.parchment(rect);
    let mut inside = rect.shrink2(vec2(18.0, 10.0));
    let way = lobby.net_mode.as_ref().map(|way| pen.texts.get(connect::name(way)));
    let key = if lobby.roster.is_locked { "room-locked-caption" } else { "room-code-caption" };
    let caption = pen.texts.with(key, &[("way", way.unwrap_or_default().into())]);
    pen.text(inside.cut_top(18.0), Style::text(17.0, BAD_INK), &caption);
    inside.min.y -= 4.0;
    let code = match lobby.code.filter(|_| !lobby.roster.hides_code) {
        Some(code) => code.to_string(),
        None => "·".repeat(LobbyCode::LENGTH),
    };
    let size = (inside.width() / 12.0).round().min(40.0);
    pen.text(
        inside,
        Style::title(size, INK),
        &LobbyCode::spaced(&code).replace(' ', "\u{a0}\u{a0}"),
    );
}

/// As one mesh, since squares with smoothed edges would show seams.
fn draw(pen: &Pen, rect: Rect, code: &QrCode) {
    let (width, mut mesh) = (code.width(), Mesh::default());
    let side = rect.width() / (width + 2 * QUIET_ZONE) as f32;
    mesh.add_colored_rect(rect, Color32::WHITE);
    for (x, y) in (0..width * width).map(|at| (at % width, at / width)) {
        let corner = rect.min + vec2((x + QUIET_ZONE) as f32, (y + QUIET_ZONE) as f32) * side;
        if code[(x, y)] == Color::Dark {
            mesh.add_colored_rect(Rect::from_min_size(corner, Vec2::splat(side)), Color32::BLACK);
        }
    }
    pen.shape(mesh);
}
