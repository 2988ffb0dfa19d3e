//! What is written over the room: the chosen game's card, and the buttons under it.

use egui::{Align2, Color32, CursorIcon, Id, Pos2, Rect, Sense, Stroke, vec2};
use glam::vec3;
use shared::save::ProfileName;

use super::{Room, set};
use crate::{
    games::GAMES,
    runtime::any_game::AnyGame,
    ui::menus::{
        Choice, Controls, Dialog, Menu, MenuContext, Options, Shelf, cups,
        layout::{Column, cells},
        skin::{AMBER, CREAM, LILAC, MAUVE, PLUM, Skin, Type},
        step::Step,
    },
};

const WIDTH: f32 = 760.0;
const MARGIN: f32 = 14.0;
const BAR: f32 = 40.0;
/// From and to, in metres above the floor.
const CABINET: [f32; 2] = [0.0, 2.0];
const ITS_SHELF: [f32; 2] = [2.15, 2.8];

impl Room {
    pub fn show_card(
        &mut self,
        skin: &mut Skin,
        context: &MenuContext,
        profile: Option<&ProfileName>,
    ) -> Option<Choice> {
        if self.approach.is_some() {
            return None;
        }
        let screen = skin.screen().shrink(MARGIN);
        shade_top(skin);
        let heading = screen.with_max_y(screen.top() + 40.0).shrink2(vec2(8.0, 0.0));
        let align = if skin.is_upright() { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
        skin.line(heading, align, &skin.texts.get("room-title"), Type::heading(30.0, CREAM));

        // On a phone's side the card leaves room for an arrow at each end.
        let (spare, height) = skin.layout().pick((0.0, 112.0), (0.0, 206.0), (140.0, 128.0));
        let (size, bar) =
            (vec2(WIDTH.min(screen.width() - spare), height), skin.layout().target(BAR));
        let strip =
            Align2::CENTER_BOTTOM.align_size_within_rect(size + vec2(0.0, bar + 10.0), screen);
        let card = strip.with_max_y(strip.top() + size.y);
        let game = match self.chosen() {
            Some(cabinet) => self.show_game(skin, context, card, cabinet),
            None => {
                skin.paragraph(card, &skin.texts.get("no-games"), Type::body(20.0, CREAM), 2);
                None
            }
        };
        self.show_bar(skin, context, strip.with_min_y(strip.bottom() - bar), profile).or(game)
    }

    fn show_game(
        &mut self,
        skin: &mut Skin,
        context: &MenuContext,
        card: Rect,
        cabinet: &'static dyn AnyGame,
    ) -> Option<Choice> {
        let (pointed, info) = (self.clicked(skin, card, CABINET), cabinet.info());
        let inspected = self.clicked(skin, card, ITS_SHELF);
        skin.prefer("card");
        let response = skin.sense(card, "card");
        let [r, g, b] = info.colour;
        skin.panel(card, Color32::from_rgb(r, g, b));
        if response.has_focus() {
            skin.ring(card, 20);
            skin.focus = Some(info.id.to_owned());
        }

        let inside = card.shrink2(vec2(if skin.is_upright() { 14.0 } else { 24.0 }, 12.0));
        let (words, side) = if skin.is_upright() {
            inside.split_top_bottom_at_y(inside.bottom() - 78.0)
        } else {
            inside.split_left_right_at_x(inside.right() - 170.0)
        };
        self.write_about(skin, context, words, cabinet);
        let mut side =
            Column(if skin.is_upright() { side } else { side.with_min_x(side.left() + 16.0) });
        let button = side.last_row();
        self.draw_trophies(skin, side.0, context, cabinet);
        let cups = side.0.with_min_y(side.0.bottom() - skin.layout().target(side.0.height()));
        let inspected =
            is_clicked(skin, cups, Id::new("cups")).then_some(self.chosen).or(inspected);
        skin.ui.painter().rect_filled(button, 22, if response.has_focus() { AMBER } else { MAUVE });
        skin.line(
            button,
            Align2::CENTER_CENTER,
            &skin.texts.get("play"),
            Type::heading(22.0, PLUM),
        );

        let step = skin.arrows(&response).or(skin.bumpers()).or(show_arrows(skin, card));
        let before = self.chosen;
        self.chosen = pointed.unwrap_or(step.among(before, GAMES.len()));
        let plays = response.clicked() || pointed == Some(before);
        inspected.map(|it| self.shelf(it).opened()).or(plays.then_some(Choice::Approach(cabinet)))
    }

    fn write_about(&self, skin: &Skin, context: &MenuContext, area: Rect, cabinet: &dyn AnyGame) {
        let texts = context.bundles.of(cabinet.info());
        let progress = match self.standing(self.chosen) {
            Some(standing) => standing.line.clone(),
            None => skin.texts.get("no-progress"),
        };
        let (title, tagline) = (texts.get("title"), texts.get("tagline"));
        let mut column = Column(area);
        let align =
            if skin.layout().is_phone() { Align2::CENTER_CENTER } else { Align2::LEFT_CENTER };
        skin.line(column.row(32.0), align, &title, Type::heading(28.0, CREAM));
        if skin.layout().is_phone() {
            skin.paragraph(column.row(38.0), &tagline, Type::body(14.0, MAUVE), 2);
        } else {
            skin.line(column.row(22.0), align, &tagline, Type::body(17.0, MAUVE));
        }
        skin.line(column.row(20.0), align, &progress, Type::body(16.0, AMBER));
    }

    /// The cups, and under the room's title what the next one takes.
    fn draw_trophies(&self, skin: &Skin, area: Rect, context: &MenuContext, cabinet: &dyn AnyGame) {
        let earned = self.prizes(self.chosen).first_chunk().copied().unwrap_or_default();
        cups::draw_row(skin.ui.painter(), area, earned);
        let Some(rank) = earned.iter().position(|&is_earned| !is_earned) else { return };
        let name = context.bundles.of(cabinet.info()).get(&format!("trophy-{}", rank + 1));
        let text = skin.texts.with("next-trophy", &[("name", name.into())]);
        let screen = skin.screen().shrink(MARGIN + 8.0);
        let top = screen.top() + 34.0;
        let area = Rect::from_x_y_ranges(screen.x_range(), top..=top + 42.0);
        // Upright, the cups of the shelf are there.
        if !skin.is_upright() {
            skin.line(area, Align2::LEFT_TOP, &text, Type::body(15.0, CREAM));
        }
    }

    fn show_bar(
        &self,
        skin: &mut Skin,
        context: &MenuContext,
        bar: Rect,
        profile: Option<&ProfileName>,
    ) -> Option<Choice> {
        let cells = cells(bar, &[1.15, 1.1, 1.15, 1.05, if skin.is_upright() { 0.8 } else { 0.7 }]);
        let name = match profile {
            Some(name) if skin.is_upright() => name.to_string(),
            Some(name) => skin.texts.with("profile-named", &[("name", name.as_str().into())]),
            None => skin.texts.get("pick-profile"),
        };
        let choices = [
            skin.labelled(cells[0], "profiles", &name, CREAM).then_some(Choice::ListProfiles),
            skin.button(cells[1], "options").then(|| Menu::Options(Options::default()).opened()),
            (context.game.filter(|_| skin.button(cells[2], "controls")))
                .map(|game| Menu::Controls(Controls::new(game, context.last_used)).opened()),
            (context.game.filter(|_| skin.button(cells[3], "shelf")))
                .map(|_| self.shelf(self.chosen).opened()),
            skin.button(cells[4], "quit")
                .then(|| Menu::Dialog(Dialog::quit(context.bundles)).opened()),
        ];
        choices.into_iter().flatten().next()
    }

    pub fn shelf(&self, cabinet: usize) -> Menu {
        Menu::Shelf(Shelf::new(self.exhibits.clone(), cabinet))
    }

    /// The cabinet of which the part between two heights has been clicked.
    fn clicked(&self, skin: &Skin, card: Rect, [low, high]: [f32; 2]) -> Option<usize> {
        let mut clicked = None;
        for index in 0..GAMES.len() {
            let corner = |x, y| self.camera.project(set::cabinet_place(index) + vec3(x, y, 0.4));
            let outline = Rect::from_two_pos(corner(-0.5, low), corner(0.5, high));
            // Upright, the arrows lie at the sides. On a phone a sliver is no target.
            let room = skin.screen().shrink2(vec2(skin.layout().pick(0.0, 68.0, 0.0), 0.0));
            let reachable = outline.intersect(room.with_max_y(card.top()));
            if reachable.size().min_elem() > skin.layout().target(0.0)
                && is_clicked(skin, reachable, Id::new(("cabinet", index, low.to_bits())))
            {
                clicked = Some(index);
            }
        }
        clicked
    }
}

/// Darkens the wall behind the room's title.
fn shade_top(skin: &Skin) {
    let band = skin.screen().with_max_y(104.0);
    let mut mesh = egui::Mesh::default();
    for (corners, colour) in [
        ([band.left_top(), band.right_top()], PLUM.gamma_multiply(0.8)),
        ([band.left_bottom(), band.right_bottom()], Color32::TRANSPARENT),
    ] {
        corners.into_iter().for_each(|corner| mesh.colored_vertex(corner, colour));
    }
    mesh.indices = vec![0, 1, 2, 2, 1, 3];
    skin.ui.painter().add(mesh);
}

/// For the pointer alone: keys reach the same by left and right.
fn is_clicked(skin: &Skin, area: Rect, id: Id) -> bool {
    skin.ui.interact(area, id, Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand).clicked()
}

fn show_arrows(skin: &Skin, card: Rect) -> Step {
    let mut step = Step::Stay;
    let reach = (card.width() / 2.0 + 40.0).min(skin.screen().width() / 2.0 - 36.0);
    let y = if skin.is_upright() { card.top() - 150.0 } else { card.center().y };
    for (side, way) in [(-1.0, Step::Down), (1.0, Step::Up)].into_iter().filter(|_| GAMES.len() > 1)
    {
        let centre = Pos2::new(card.center().x + side * reach, y);
        skin.ui.painter().circle(centre, 24.0, PLUM, Stroke::new(2.0, LILAC));
        skin.chevron(centre + vec2(side, 0.0), side * 10.0, CREAM);
        let area = Rect::from_center_size(centre, vec2(60.0, 60.0));
        if is_clicked(skin, area, Id::new(("arrow", side > 0.0))) {
            step = way;
        }
    }
    step
}
