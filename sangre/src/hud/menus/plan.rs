//! The choices before going down: class, body, specialisation, biome and danger.

use egui::{Align2, Color32, Rect, Vec2, vec2};

use super::{arrival, page};
use crate::{
    hud::{
        Backdrop, LOCAL, costume,
        layout::Cut,
        menu::{Menu, Visit, Wish},
        pen::{Finish, Ground, Pen, Style},
        screens::Purpose,
        theme::*,
    },
    sim::{Biome, Body, Command, Data, Game, Hero, Link, Plan},
    text::{self, Entry, Tone},
};

const DANGERS: u8 = 5;
const CLASSES_A_ROW: usize = 6;

pub struct Planner {
    plan: Plan,
    purpose: Purpose,
    mutating: bool,
}

impl Menu for Planner {
    fn show(&mut self, pen: &mut Pen, visit: &mut Visit) -> Option<Wish> {
        self.plan = visit.draft.clone();
        let wish = if self.mutating {
            self.mutating =
                !super::mutators::show(pen, visit.game.data(), &mut self.plan.mutators, visit.age);
            None
        } else {
            pen.faded(arrival(visit.age, 0.0), |pen| self.lay_out(pen, visit.game))
        };
        pen.shown.sounds.extend((self.plan != *visit.draft).then_some("card"));
        *visit.draft = self.plan.clone();
        wish
    }

    fn backdrop(&self, _: &Game) -> Backdrop {
        Backdrop::Survivor
    }

    fn dims(&self) -> bool {
        self.mutating
    }
}

impl Planner {
    pub fn new(game: &Game, purpose: Purpose, staged: Option<&str>) -> Self {
        Self { plan: game.plan().clone(), purpose, mutating: staged == Some("mutators") }
    }

    fn hero(&self) -> Hero {
        self.plan.heroes[LOCAL]
    }

    fn lay_out(&mut self, pen: &mut Pen, game: &Game) -> Option<Wish> {
        let (mut room, upright) = (page(pen), pen.is_upright());
        let mut descent =
            if upright { room.cut_bottom(166.0) } else { room.cut_right(372.0).cut_bottom(172.0) };
        room.max.x -= if upright { 0.0 } else { 30.0 };
        let mut buttons = descent.cut_bottom(44.0);
        // The first widget takes the focus, so that one press repeats the last expedition.
        let allowed = game.check_plan(&self.plan).is_ok();
        let back = buttons.cut_left(96.0);
        let mutators = (self.plan.danger >= Plan::MUTATORS_FROM).then(|| buttons.cut_left(136.0));
        let goes =
            pen.pressed("plan-go", buttons, if allowed { Finish::Seal } else { Finish::Dull });

        let mutates = mutators.is_some_and(|rect| {
            let label = pen.texts.with("mutators", &[("count", self.plan.mutators.len().into())]);
            pen.button("mutators", rect, &label, Finish::Iron).clicked()
        });
        let returns = pen.pressed("back", back, Finish::Iron);

        pen.heading(room.cut_top(if upright { 28.0 } else { 40.0 }), &pen.texts.get("plan-title"));
        let mut classes = room.cut_top(room.height() * 0.29);
        self.bodies(pen, classes.cut_right(if upright { 52.0 } else { 80.0 }));
        self.classes(pen, classes, game);
        let (data, hero) = (game.data(), self.hero());
        let about = room.cut_top(room.height() * 0.53);
        pen.parchment(about);
        let mut about = about.shrink2(vec2(16.0, 11.0));
        describe(
            pen,
            about.cut_left(about.width() * 0.56),
            &text::class(data, hero.class, hero.body, pen.texts),
        );
        describe(pen, about, &text::ability(data, hero.class, pen.texts));
        self.specs(pen, room.cut_top(if upright { 36.0 } else { 44.0 }), data);
        pen.parchment(room);
        let spec = text::spec(data, hero.class, hero.spec, pen.texts);
        pen.lines(
            room.shrink2(vec2(16.0, 8.0)),
            Style::text(17.0, INK),
            Ground::Parchment,
            &spec.lines,
            "\n",
        );
        self.descent(pen, descent, game);

        if self.plan.danger < Plan::MUTATORS_FROM {
            self.plan.mutators.clear();
        }

        let wish = goes.then(|| match self.purpose {
            Purpose::Solo => Wish::Do(Command::Begin(self.plan.clone())),
            _ => Wish::Back,
        });
        self.mutating = mutates;
        wish.or(returns.then_some(Wish::Back))
    }

    /// Full-length portraits, in as many rows as it takes.
    fn classes(&mut self, pen: &mut Pen, rect: Rect, game: &Game) {
        let (data, hero) = (game.data(), &mut self.plan.heroes[LOCAL]);
        let count = data.classes.rows().len();
        let rows = count.div_ceil(CLASSES_A_ROW);
        let across = count.div_ceil(rows);
        for (id, class) in data.classes.iter() {
            let tile = rect.row(id.index() / across, rows).column(id.index() % across, across);
            let open = game.progress().has_class(class);
            pen.plate(tile, Finish::chosen_if(id == hero.class));
            let portrait = tile.shrink(2.0).square();
            pen.picture(
                &costume(data, id, hero.body),
                portrait,
                if open { Color32::WHITE } else { Color32::from_gray(120) },
            );
            if !open {
                pen.picture(
                    "lock",
                    Rect::from_center_size(tile.right_top() + vec2(-10.0, 10.0), Vec2::splat(16.0)),
                    Color32::WHITE,
                );
            }
            if pen.pressable(("class", id.index()), tile).clicked() && id != hero.class {
                (hero.class, hero.spec) = (id, 0);
            }
        }
    }

    fn bodies(&mut self, pen: &mut Pen, rect: Rect) {
        let hero = &mut self.plan.heroes[LOCAL];
        for (row, (body, key)) in
            [(Body::Man, "body-man"), (Body::Woman, "body-woman")].into_iter().enumerate()
        {
            let finish = Finish::chosen_if(hero.body == body);
            if pen.button(key, rect.row(row, 2), &pen.texts.get(key), finish).clicked() {
                hero.body = body;
            }
        }
    }

    fn specs(&mut self, pen: &mut Pen, rect: Rect, data: &Data) {
        let hero = &mut self.plan.heroes[LOCAL];
        let count = data.classes[hero.class].specs.len();
        for spec in 0..count as u8 {
            let (place, entry) =
                (rect.column(spec.into(), count), text::spec(data, hero.class, spec, pen.texts));
            let finish = Finish::chosen_if(spec == hero.spec);
            pen.plate(place, finish);
            let mut inside = place.shrink2(vec2(7.0, 4.0));
            pen.icon(inside.cut_left(inside.height()), &entry.icon);
            pen.text(inside, Style::title(15.0, finish.text_colour()), &entry.title);
            if pen.pressable(("spec", spec), place).clicked() {
                hero.spec = spec;
            }
        }
    }

    fn descent(&mut self, pen: &mut Pen, rect: Rect, game: &Game) {
        let (data, plan) = (game.data(), &mut self.plan);
        pen.iron(rect);
        let mut inside = rect.shrink2(vec2(10.0, 9.0));
        biomes(pen, inside.cut_top(30.0), game, plan);
        let (mut row, open) = (inside.cut_top(30.0), game.home().open_danger(plan.biome));
        pen.label(row.cut_left(74.0), Style::title(14.0, BONE), "danger");
        for danger in 1..=DANGERS {
            let place = row.column(usize::from(danger - 1), DANGERS.into());
            let finish = if danger > open && danger != plan.danger {
                Finish::Dull
            } else {
                Finish::chosen_if(danger == plan.danger)
            };
            if pen.button(("danger", danger), place, &danger.to_string(), finish).clicked() {
                plan.danger = danger;
            }
            if danger > open {
                pen.picture(
                    "lock",
                    Rect::from_center_size(place.right_top() + vec2(-6.0, 6.0), Vec2::splat(15.0)),
                    Color32::WHITE,
                );
            }
        }
        let (note, style) = (inside.expand2(vec2(0.0, 3.0)), Style::text(14.0, WOUND));
        let class = &data.classes[plan.heroes[LOCAL].class];
        let unmet = class.earned_by.filter(|_| !game.progress().has_class(class));
        if let Some(milestone) = unmet.filter(|_| game.check_plan(plan).is_err()) {
            pen.text(note, style, &text::milestone(milestone, game.progress(), pen.texts));
        } else if plan.danger > open && game.check_plan(plan).is_err() {
            pen.text(
                note,
                style,
                &pen.texts.with("danger-locked", &[("danger", (plan.danger - 1).into())]),
            );
        } else if !game.home().has_biome(plan.biome) && game.check_plan(plan).is_err() {
            let name =
                |it: &Link<Biome>| pen.texts.get(&format!("biome-{}", data.biomes[it.id()].id));
            let names: Vec<_> = data.biomes[plan.biome].after.iter().map(name).collect();
            pen.text(
                note,
                style,
                &pen.texts.with("biome-locked", &[("biomes", names.join(" · ").into())]),
            );
        } else {
            let mut changes = text::danger(data, plan.danger, pen.texts);
            changes.retain(|line| line.tone != Tone::Plain);
            pen.lines(note, style, Ground::Iron, &changes, " · ");
        }
    }
}

/// The chosen biome's name, between arrows to the others.
fn biomes(pen: &mut Pen, mut rect: Rect, game: &Game, plan: &mut Plan) {
    let (data, count) = (game.data(), game.data().biomes.rows().len());
    for (step, way, place) in
        [(count - 1, Vec2::LEFT, rect.cut_left(40.0)), (1, Vec2::RIGHT, rect.cut_right(40.0))]
    {
        pen.plate(place, Finish::Iron);
        pen.arrow(place.center(), way, 8.0, GOLD);
        if pen.pressable(("biome", way == Vec2::LEFT), place).clicked() {
            let next = data.biomes.iter().nth((plan.biome.index() + step) % count);
            plan.biome = next.map_or(plan.biome, |(id, _)| id);
        }
    }
    let biome = &data.biomes[plan.biome];
    let is_open = data.biomes.find(&biome.id).is_some_and(|id| game.home().has_biome(id));
    if !is_open {
        pen.picture("lock", rect.cut_left(20.0).square(), Color32::WHITE);
    }
    pen.label(
        rect,
        Style::title(17.0, if is_open { GOLD } else { ASH }),
        &format!("biome-{}", biome.id),
    );
}

fn describe(pen: &Pen, mut rect: Rect, entry: &Entry) {
    pen.text(rect.cut_top(20.0), Style::title(17.0, BAD_INK).left(), &entry.title);
    rect.min.y -= 4.0;
    pen.lines(
        rect,
        Style::text(17.0, INK).aligned(Align2::LEFT_TOP),
        Ground::Parchment,
        &entry.lines,
        "\n",
    );
}
