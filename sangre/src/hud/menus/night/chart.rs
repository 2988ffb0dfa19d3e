//! The map itself: four sectors side by side, and the road through their places.

use egui::{Color32, Key, Pos2, Rect, Shape, Vec2, epaint::CubicBezierShape, vec2};

use crate::{
    data::{Id, Landmark},
    game::Game,
    hud::{
        costume,
        layout::Cut,
        menu::MenuContext,
        menus::parts,
        pen::{Help, Pen, Style},
        theme::{ASH, BLOOD, BONE, EMBER, GOLD, INK, SOOT, sector_colour},
    },
    text,
};

/// An upright screen shows part of the map, and slides it. Any narrower, its places would touch.
const LEAST_WIDTH: f32 = 580.0;
/// Each place, in shares of the picture and beside what is drawn there: a row for each sector.
#[rustfmt::skip]
const SPOTS: [[f32; 2]; 17] = [
    [0.085, 0.29], [0.19, 0.45], [0.09, 0.67], [0.21, 0.82],
    [0.33, 0.85], [0.435, 0.72], [0.315, 0.55], [0.38, 0.28], [0.485, 0.42],
    [0.585, 0.26], [0.575, 0.72], [0.68, 0.48], [0.715, 0.8],
    [0.825, 0.84], [0.925, 0.72], [0.795, 0.52], [0.895, 0.4],
];
const MEDAL: f32 = 38.0;
const GATE: f32 = 50.0;

pub struct Chart {
    pub chosen: Id<Landmark>,
    /// The share of the map's width that is in the middle of the view, and where that is going.
    middle: Option<(f32, f32)>,
    /// The survivor's token, in shares of the map, and where that is going.
    token: Option<(Vec2, Vec2)>,
    /// Whether the focus was last moved by keys. A pointer passing over a place must not choose it.
    follows_focus: bool,
}

impl Chart {
    pub fn new(chosen: Id<Landmark>) -> Self {
        Self { chosen, middle: None, token: None, follows_focus: false }
    }

    pub fn advance(&mut self, dt: f32) {
        let share = 1.0 - (-9.0 * dt).exp();
        self.middle.iter_mut().for_each(|(at, to)| *at += (*to - *at) * share);
        self.token.iter_mut().for_each(|(at, to)| *at += (*to - *at) * share);
    }

    /// Returns whether the chosen place was pressed.
    pub fn show(&mut self, pen: &mut Pen, rect: Rect, context: &MenuContext) -> bool {
        let (game, view) = (context.game, rect.shrink(3.0));
        let spots = spots(game);
        self.read_keys(pen, game);
        let map = self.slide(pen, view, spots[self.chosen.index()]);
        pen.fill(rect, SOOT);
        let entered = pen.clipped(view, |pen| {
            pen.picture("night_map", map, Color32::WHITE);
            let at: Vec<_> = spots.iter().map(|&spot| map.lerp_inside(spot)).collect();
            road(pen, &at, game);
            sectors(pen, map, game);
            let places = game.data().home.places.iter();
            let pressed = places.filter(|&(id, _)| self.marker(pen, at[id.index()], game, id));
            let pressed = pressed.last().map(|(id, _)| id);
            if let Some((token, _)) = self.token {
                let figure = map.lerp_inside(token)
                    + vec2(-24.0, -22.0 - (pen.time * 3.0).sin().abs() * 2.0);
                let hero = context.draft.heroes[0];
                let picture = costume(game.data(), hero.class, hero.body);
                pen.picture(
                    &picture,
                    Rect::from_center_size(figure, Vec2::splat(52.0)),
                    Color32::WHITE,
                );
            }
            pressed.is_some_and(|id| std::mem::replace(&mut self.chosen, id) == id)
        });
        pen.edge(view, 1.5, GOLD.lerp_to_gamma(SOOT, 0.5));
        for (way, end) in [(Vec2::LEFT, view.left_center()), (Vec2::RIGHT, view.right_center())] {
            if map.shrink(8.0).contains(end) {
                pen.arrow(end - way * 10.0, way, 9.0, GOLD);
            }
        }
        entered
    }

    /// Left and right follow the road.
    fn read_keys(&mut self, pen: &Pen, game: &Game) {
        let mut places = game.data().home.places.iter().map(|(id, _)| id);
        if pen.lacks_focus() {
            pen.focus(("place", self.chosen.index()));
        }
        let arrows =
            [Key::ArrowLeft, Key::ArrowRight, Key::ArrowUp, Key::ArrowDown, Key::Tab, Key::Enter];
        let pressed = arrows.map(|key| pen.key_pressed(key));
        self.follows_focus = pressed.contains(&true) || self.follows_focus && !pen.pointer_moved();
        let Some(focused) = places.clone().find(|id| pen.has_focus(("place", id.index()))) else {
            return;
        };
        let next = match pressed {
            [true, ..] => focused.index().checked_sub(1).and_then(|before| places.nth(before)),
            [_, true, ..] => places.nth(focused.index() + 1),
            _ => None,
        };
        if let Some(next) = next {
            pen.steer(("place", next.index()));
        }
        if self.follows_focus {
            self.chosen = next.unwrap_or(focused);
        }
    }

    /// Where the whole map lies. It follows the chosen place, or a finger.
    fn slide(&mut self, pen: &mut Pen, view: Rect, chosen: Vec2) -> Rect {
        let width = if pen.is_narrow() { view.height() * 16.0 / 9.0 } else { 0.0 };
        let size = vec2(width.max(view.width()).max(LEAST_WIDTH), view.height());
        let half = view.width() / size.x / 2.0;
        let (token, (middle, aim)) = (
            self.token.get_or_insert((chosen, chosen)),
            self.middle.get_or_insert((chosen.x, chosen.x)),
        );
        if std::mem::replace(&mut token.1, chosen) != chosen {
            *aim = chosen.x;
        }
        let dragged = pen.drag("chart", view).drag_delta();
        if dragged != Vec2::ZERO {
            *middle -= pen.units(dragged.to_pos2()).x / size.x;
            *aim = *middle;
        }
        [*middle, *aim] = [*middle, *aim].map(|share| share.clamp(half, 1.0 - half));
        Rect::from_center_size(view.center() + Vec2::X * (0.5 - *middle) * size.x, size)
    }

    /// Returns whether it was pressed.
    fn marker(&self, pen: &mut Pen, at: Pos2, game: &Game, id: Id<Landmark>) -> bool {
        let (home, place) = (game.home(), &game.data().home.places[id]);
        let rect = Rect::from_center_size(at, Vec2::splat(if place.gate { GATE } else { MEDAL }));
        let (entry, met, is_open) =
            (text::home::place(game, id, pen.texts), home.goals_met(id), home.is_place_open(id));
        pen.picture("glow", rect.expand(14.0), Color32::from_black_alpha(170));
        if is_open && !met[0] {
            pen.glow(rect.expand(24.0), EMBER, 0.7 + 0.3 * (pen.time * 3.0).sin());
        }
        if id == self.chosen {
            pen.disc(at, rect.width() / 2.0 + 3.0, GOLD);
        }
        parts::emblem(pen, rect, &entry, is_open);
        if is_open {
            let marks =
                Rect::from_center_size(rect.center_bottom() + Vec2::Y * 9.0, vec2(38.0, 12.0));
            pen.shape(Shape::rect_filled(marks.expand(1.0), 7.0, SOOT.gamma_multiply(0.85)));
            parts::pips(pen, marks.shrink2(vec2(2.0, 0.0)), met.into_iter());
        }
        if id != self.chosen && pen.is_pointed_at(rect) {
            let lines = text::home::goals(game, id, pen.texts).into();
            pen.help = Some(Help { beside: rect, title: entry.title, lines });
        }
        pen.pressable(
            ("place", id.index()),
            Rect::from_center_size(at, Vec2::splat(pen.target(rect.width()))),
        )
        .clicked()
    }
}

fn spots(game: &Game) -> Vec<Vec2> {
    SPOTS.into_iter().cycle().take(game.data().home.places.rows().len()).map(Vec2::from).collect()
}

/// Dashes of ink, which turn red as far as the road is open.
fn road(pen: &Pen, at: &[Pos2], game: &Game) {
    for (id, _) in game.data().home.places.iter().skip(1) {
        let (from, to) = (at[id.index() - 1], at[id.index()]);
        let bend = (to - from).rot90() * if id.index() % 2 == 0 { 0.25 } else { -0.25 };
        let points = [from, from.lerp(to, 0.33) + bend, from.lerp(to, 0.66) + bend, to];
        let curve =
            CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, (0.0, INK));
        let line = curve.flatten(Some(0.5));
        let stroke = if game.home().is_place_open(id) { (3.2, BLOOD) } else { (2.0, INK) };
        pen.shape(Shape::line(line.clone(), (6.0, BONE.gamma_multiply(0.4))));
        Shape::dashed_line(&line, stroke, 7.0, 5.0).into_iter().for_each(|dash| pen.shape(dash));
    }
}

/// Their names, and the night that lies over those not yet open.
fn sectors(pen: &Pen, map: Rect, game: &Game) {
    let sectors = &game.data().home.sectors;
    for (id, sector) in sectors.iter() {
        let (band, is_open) =
            (map.column(id.index(), sectors.rows().len()), game.home().is_sector_open(id));
        if !is_open {
            let (clear, night) =
                (Color32::TRANSPARENT, Color32::from_rgba_unmultiplied(14, 10, 26, 150));
            let step = map.width() / sectors.rows().len() as f32;
            let left = map.left() + step * id.index() as f32;
            let mut veil = map.with_min_x(left).with_max_x(left + step);
            let follows_open = sectors
                .iter()
                .any(|(it, _)| it.index() + 1 == id.index() && game.home().is_sector_open(it));
            if follows_open {
                veil.min.x += 40.0;
                pen.gradient(
                    map.with_min_x(left).with_max_x(left + 40.0),
                    [clear, night, clear, night],
                );
            }
            pen.gradient(veil, [night; 4]);
        }
        let ribbon =
            Rect::from_center_size(band.center_top() + Vec2::Y * 20.0, vec2(band.width(), 24.0));
        pen.band(ribbon.expand2(vec2(6.0, 0.0)), sector_colour(sector).lerp_to_gamma(SOOT, 0.55));
        let name = text::home::sector(game, id, pen.texts).title;
        pen.floating(
            ribbon.shrink2(vec2(6.0, 2.0)),
            Style::title(14.0, if is_open { BONE } else { ASH }),
            &name,
        );
    }
}
