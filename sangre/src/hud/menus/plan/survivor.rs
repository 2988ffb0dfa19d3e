//! Who goes down: class, body and specialisation, with the class's mastery and arsenal.

use egui::{Color32, Rect, pos2, vec2};

use super::Form;
use crate::{
    data::{Class, Id},
    hud::{
        costume,
        layout::{Cut, GAP},
        menus::parts,
        pen::{Finish, Style},
        theme::{ASH, BONE, GOLD},
    },
    state::{BodyType, Hero},
    text::{self, Entry},
};

const CLASSES_A_ROW: usize = 6;
/// The head and shoulders, in shares of a portrait.
const BUST: Rect = Rect::from_min_max(pos2(0.2, 0.04), pos2(0.8, 0.68));

impl Form<'_, '_> {
    pub(super) fn survivor(&mut self, mut room: Rect) {
        let stretch = (room.height() / 450.0).clamp(1.0, 1.3);
        let portraits = self.pen.pick(132.0, 104.0, (room.height() - 150.0).min(170.0) / stretch);
        let row = self.pen.target(38.0 * stretch);
        self.classes(room.cut_top(portraits * stretch));
        let mut rank = room.cut_top(self.pen.target(42.0));
        self.bodies(rank.cut_right(if self.pen.is_narrow() { 100.0 } else { 150.0 }));
        self.mastery(rank);
        self.specs(room.cut_top(row));
        self.arsenal(room.cut_top(row));
        self.notes(self.beside.unwrap_or(room).shrink(2.0));
    }

    /// The class, and its specialisation too if both can be read at their full size.
    fn notes(&mut self, mut rect: Rect) {
        let Hero { class, spec, .. } = self.hero();
        let first = self.note.take().unwrap_or_else(|| self.about(class));
        let second = text::spec(self.game.data(), class, spec, self.pen.texts);
        let heights = |width| [&first, &second].map(|it| parts::note_height(self.pen, width, it));
        let ([upper, lower], half) = (heights(rect.width()), rect.column(1, 2));
        let spare = rect.height() - upper - lower - GAP;
        let fits_beside = heights(half.width()).iter().all(|&it| it + 20.0 <= rect.height());
        let place = match () {
            _ if first.title == second.title => None,
            _ if spare >= 0.0 => Some(rect.cut_bottom(lower + spare / 2.0)),
            _ => (fits_beside && !self.pen.is_narrow()).then(|| rect.cut_right(half.width())),
        };
        place.into_iter().for_each(|place| parts::note(self.pen, place, &second));
        parts::note(self.pen, rect, &first);
    }

    fn hero(&self) -> Hero {
        self.plan.heroes[0]
    }

    fn about(&self, class: Id<Class>) -> Entry {
        let entry = text::class(self.game.data(), class, self.hero().body, self.pen.texts);
        self.with_lock(entry, Hero { class, spec: 0, ..self.hero() })
    }

    /// With a first line on what opens it, if this hero is not open.
    fn with_lock(&self, mut entry: Entry, hero: Hero) -> Entry {
        let home = self.game.home();
        if !home.has_class(hero.class) || !home.has_spec(hero.class, hero.spec) {
            let mut plan = self.plan.clone();
            plan.heroes[0] = hero;
            let lock = text::home::lock(self.game, &plan, self.pen.texts);
            entry.lines.splice(..0, lock.map(parts::bad));
        }
        entry
    }

    /// Portraits, in as many rows as it takes.
    fn classes(&mut self, rect: Rect) {
        let (data, hero) = (self.game.data(), self.hero());
        let rows = data.classes.rows().len().div_ceil(CLASSES_A_ROW);
        for (id, _) in data.classes.iter() {
            let row = rect.row(id.index() / CLASSES_A_ROW, rows);
            let tile = row.column(id.index() % CLASSES_A_ROW, CLASSES_A_ROW);
            let (is_open, is_ruled_out) =
                (self.game.home().has_class(id), self.fixed.class && id != hero.class);
            self.pen.plate(tile, Finish::chosen_if(id == hero.class));
            let tint = Color32::from_gray(if is_open && !is_ruled_out { 255 } else { 90 });
            let portrait = tile.shrink(4.0);
            let width = BUST.height() * portrait.aspect_ratio();
            let part = Rect::from_center_size(BUST.center(), vec2(width.min(1.0), BUST.height()));
            self.pen.cropped(&costume(data, id, hero.body), part, portrait, tint);
            if !is_open {
                parts::badge(self.pen, tile, "lock");
            }
            if is_ruled_out {
                continue;
            }
            let response = self.pen.pressable(("class", id.index()), tile);
            if response.has_focus() {
                self.note = Some(self.about(id));
            }
            if response.clicked() && id != hero.class {
                self.draft.heroes[0] = Hero { class: id, spec: 0, ..hero };
            }
        }
    }

    fn bodies(&mut self, rect: Rect) {
        let bodies = [(BodyType::Man, "body-man"), (BodyType::Woman, "body-woman")];
        for (column, (body, key)) in bodies.into_iter().enumerate() {
            let (place, finish) =
                (rect.column(column, 2), Finish::chosen_if(self.hero().body == body));
            self.pen.plate(place, finish);
            self.pen.label(place.shrink(5.0), Style::title(14.0, finish.text_colour()), key);
            if self.pen.pressable(key, place).clicked() {
                self.draft.heroes[0].body = body;
            }
        }
    }

    fn mastery(&mut self, rect: Rect) {
        let class = self.hero().class;
        let (mastery, entry) = (
            self.game.home().mastery(class),
            text::home::mastery(self.game, class, self.pen.texts),
        );
        self.pen.plate(rect, Finish::Iron);
        let mut inside = rect.shrink2(vec2(12.0, 7.0));
        let figures = [("level", mastery.level.into()), ("rank", entry.title.clone().into())];
        let rank = self.pen.texts.with("plan-mastery", &figures);
        self.pen.text(inside.cut_top(15.0), Style::title(13.0, GOLD).left(), &rank);
        let share = mastery.next.map_or(1.0, |next| next.done as f32 / next.needed.max(1) as f32);
        self.pen.bar(inside.shrink2(vec2(2.0, 1.0)), share, GOLD);
        self.offered("mastery", rect, entry);
    }

    fn specs(&mut self, rect: Rect) {
        let (data, hero) = (self.game.data(), self.hero());
        let count = data.classes[hero.class].specs.len();
        for spec in 0..count as u8 {
            let (place, finish) =
                (rect.column(spec.into(), count), Finish::chosen_if(spec == hero.spec));
            let entry = text::spec(data, hero.class, spec, self.pen.texts);
            let is_open = self.game.home().has_spec(hero.class, spec);
            self.pen.plate(place, finish);
            let mut inside = place.shrink2(vec2(6.0, 4.0));
            let icon = inside.cut_left(if self.pen.is_narrow() { 22.0 } else { 32.0 });
            parts::emblem(self.pen, icon, &entry, is_open);
            inside.min.x -= 4.0;
            let colour = if is_open { finish.text_colour() } else { ASH };
            self.pen.text(inside, Style::text(17.0, colour), &entry.title);
            if self.offered(("spec", spec), place, self.with_lock(entry, Hero { spec, ..hero })) {
                self.draft.heroes[0].spec = spec;
            }
        }
    }

    /// The ability and the four weapons. They are there to be read about.
    fn arsenal(&mut self, mut rect: Rect) {
        let (game, texts, class) = (self.game, self.pen.texts, self.hero().class);
        let weapons = &game.data().classes[class].arsenal;
        let racks = rect.cut_right(
            (rect.height() + 6.0).min(if self.pen.is_phone() { 50.0 } else { 46.0 })
                * weapons.len() as f32,
        );
        let ability = text::ability(game.data(), class, texts);
        self.pen.plate(rect, Finish::Iron);
        let mut inside = rect.shrink2(vec2(6.0, 4.0));
        self.pen.icon(inside.cut_left(30.0), &ability.icon);
        self.pen.text(inside, Style::text(17.0, BONE).left(), &ability.title);
        self.offered("ability", rect, ability);
        for (place, link) in weapons.iter().enumerate() {
            let rack = racks.column(place, weapons.len());
            let entry = text::home::weapon(game, link.id(), texts);
            parts::emblem(self.pen, rack, &entry, game.home().has_weapon(link.id()));
            self.offered(("arsenal", place), rack, entry);
        }
    }
}
