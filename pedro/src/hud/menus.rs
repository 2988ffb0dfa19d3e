//! What all menus share, the title and the story's pages.

use egui::{Color32, Ui};
use glam::{Vec2, vec2};
use shared::{host::Layout, locale::Texts};

use super::widgets::{BUTTON_HEIGHT, ICON, button, card};
use crate::{
    game::{Game, Phase, Tale},
    level::Rect,
    paint::{
        atlas::Atlas,
        pen::{BIRO, Label, PENCIL, Pen, RED, WHITE, YELLOW, at},
    },
    rules::{Command, Rank},
};

/// Ticks from the results appearing to the rank being written on them.
pub const RANK_AFTER: u32 = 40;

pub struct Menu<'a, 'p> {
    pub pen: &'a mut Pen<'p>,
    pub story: &'p Atlas,
    pub ui: &'a Ui,
    pub game: &'a Game,
    pub texts: &'a Texts,
    pub screen: Rect,
    /// Ticks since this screen came up.
    pub age: f32,
    pub choice: Option<Command>,
    pub opens_options: bool,
}

/// A page of the notebook, with its margin and punched holes.
pub fn blank_page(pen: &mut Pen, screen: Rect) {
    let area = Rect { min: screen.min / ICON, max: screen.max / ICON };
    pen.fill("paper", at(Vec2::ZERO).scaled(ICON), area, WHITE);
    if Layout::of(screen.size()).is_phone() {
        return;
    }
    let x = screen.min.x + 60.0;
    pen.stroke(&[vec2(x, screen.min.y), vec2(x, screen.max.y)], 2.0, RED.gamma_multiply(0.6));
    for hole in 0..(screen.size().y / 72.0) as u8 + 1 {
        let place = at(screen.min + vec2(26.0, 36.0 + 72.0 * f32::from(hole))).scaled(13.0);
        pen.tinted("disc", place, PENCIL);
    }
}

impl Menu<'_, '_> {
    pub fn draw(&mut self) {
        match self.game.phase() {
            Phase::Title => self.title(),
            Phase::Tale { tale, page } => self.tale(tale, page),
            Phase::Wards => self.wards(),
            Phase::Ward(ward) => self.acts(ward),
            Phase::Maps { page } => self.maps(page),
            Phase::Wardrobe => self.wardrobe(),
            Phase::Results(results) => self.results(results),
            Phase::Playing => {}
        }
    }

    /// A point of the screen, from its centre.
    pub(super) fn spot(&self, wide: [f32; 2], upright: [f32; 2], sideways: [f32; 2]) -> Vec2 {
        self.screen.centre() + Vec2::from(self.layout().pick(wide, upright, sideways))
    }

    pub(super) fn layout(&self) -> Layout {
        Layout::of(self.screen.size())
    }

    /// For what is the same whichever way a phone is held.
    pub(super) fn pick<T>(&self, wide: T, phone: T) -> T {
        if self.layout().is_phone() { phone } else { wide }
    }

    pub(super) fn buttons(&mut self, all: &[(&str, Command)], first: Vec2, step: Vec2, width: f32) {
        for (index, &(key, command)) in all.iter().enumerate() {
            let centre = first + step * index as f32;
            if button(self.pen, self.ui, key, &self.texts.get(key), centre, width) {
                self.choice = Some(command);
            }
        }
    }

    fn picture(&mut self, name: &str, centre: Vec2, scale: f32) {
        let play = std::mem::replace(&mut self.pen.atlas, self.story);
        self.pen.sprite(name, at(centre).scaled(ICON * scale));
        self.pen.atlas = play;
    }

    fn title(&mut self) {
        let throb = 1.0 + (self.age / 20.0).sin() * 0.012;
        self.picture(
            "title",
            self.spot([-200.0, 10.0], [0.0, -106.0], [-160.0, 66.0]),
            self.layout().pick(1.6, 0.56, 0.66) * throb,
        );
        let name = at(self.spot([230.0, -185.0], [0.0, -268.0], [-160.0, -140.0]))
            .scaled(self.pick(1.0, 0.6));
        let (first, second) = (self.texts.get("title-first"), self.texts.get("title-second"));
        self.pen.shout(&first, name.turned(-0.06).scaled(72.0), YELLOW);
        let below = name.moved(vec2(8.0, 80.0)).turned(0.03 + (self.age / 9.0).sin() * 0.012);
        self.pen.shout(&second, below.scaled(112.0), Color32::from_rgb(255, 138, 43));
        let has_begun = self.game.progress().has_seen_opening;
        let all = [
            (if has_begun { "menu-continue" } else { "menu-play" }, Command::Continue),
            ("menu-wards", Command::Wards),
            ("menu-wardrobe", Command::Wardrobe),
            ("menu-maps", Command::Maps(0)),
            ("menu-story", Command::Opening),
        ];
        let has_shelf = self.game.shelf().is_some();
        let all: Vec<_> =
            all.into_iter().filter(|it| has_shelf || it.1 != Command::Maps(0)).collect();
        let (first, step) = (
            self.spot([230.0, -22.0], [0.0, 10.0], [160.0, -130.0]),
            Vec2::Y * (BUTTON_HEIGHT + 6.0),
        );
        self.buttons(&all, first, step, 260.0);
        let (last_row, aside) = (first + step * all.len() as f32, Vec2::X * 67.0);
        let label = self.texts.get("menu-options");
        self.opens_options =
            button(self.pen, self.ui, "menu-options", &label, last_row - aside, 126.0);
        self.buttons(&[("menu-leave", Command::Leave)], last_row + aside, step, 126.0);
    }

    fn tale(&mut self, tale: Tale, page: u8) {
        let (name, number) = match tale {
            Tale::Opening => ("opening", page + 1),
            Tale::Truth(ward) => ("truth", ward.number()),
            Tale::Ending => ("ending", page + 1),
        };
        let (centre, scale) = (
            self.spot([0.0, -82.0], [0.0, -130.0], [-170.0, -24.0]),
            self.layout().pick(1.24, 0.69, 0.72),
        );
        let drop = (1.0 - self.age / 10.0).max(0.0).powi(2);
        let frame = Rect::around(centre + Vec2::X * drop * 60.0, vec2(242.0, 137.0) * scale);
        card(self.pen, frame, WHITE, 0.0);
        self.picture(&format!("{name}_{number}"), frame.centre(), scale);
        for (corner, tilt) in [(frame.min, -0.7), (frame.max, -0.6)] {
            self.pen.sprite("tape", at(corner).turned(tilt).scaled(ICON * scale));
        }
        if let Tale::Truth(_) = tale {
            let stamp = at(vec2(centre.x, frame.min.y + self.pick(8.0, -14.0))).turned(-0.04);
            self.pen.shout(&self.texts.get("truth"), stamp.scaled(self.pick(36.0, 28.0)), YELLOW);
        }
        let style =
            Label::sized(self.pick(26.0, 24.0)).within(self.layout().pick(720.0, 330.0, 296.0));
        let text = self.texts.get(&format!("{name}-{number}"));
        self.pen.label(
            &text,
            self.spot([0.0, 142.0], [0.0, 62.0], [172.0, -26.0]),
            style.coloured(BIRO),
        );
        let all = [("menu-next", Command::Continue), ("menu-skip", Command::SkipTale)];
        let step =
            if self.layout() == Layout::Upright { vec2(0.0, 58.0) } else { vec2(-220.0, 0.0) };
        self.buttons(&all, self.spot([110.0, 228.0], [0.0, 196.0], [110.0, 146.0]), step, 200.0);
    }

    /// Ringed in red, as a teacher would.
    pub(super) fn rank(&mut self, rank: Rank, centre: Vec2, size: f32) {
        let place = at(centre).turned(-0.15).scaled(size);
        self.pen.tinted("ring", place, RED);
        self.pen.shout(&format!("{rank:?}"), place.scaled(1.1), RED);
    }
}
