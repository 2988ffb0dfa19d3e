//! The title, the story's pages, the list of wards and the results.

use egui::{Align2, Color32, Id, Ui};
use glam::{Vec2, vec2};
use shared::locale::Texts;

use super::widgets::{BUTTON_HEIGHT, ICON, button, card, clock_text, pressable};
use crate::{
    data::{Ward, Wash},
    game::{Game, Phase, Results, Tale},
    level::Rect,
    paint::{
        atlas::Atlas,
        pen::{
            BIRO, GREEN, INK, Label, NOTE, PENCIL, Pen, RED, WHITE, YELLOW, at, colour_of, corners,
        },
    },
    rules::{Command, Rank},
};

/// Ticks from the results appearing to the rank being written on them.
pub const RANK_AFTER: u32 = 40;
/// Each ward's doodle and colour.
const EMBLEMS: [(&str, Wash); 6] = [
    ("syringe", Wash::Mint),
    ("antenna", Wash::Sky),
    ("lizard", Wash::Lime),
    ("ufo", Wash::Lilac),
    ("flat_earth", Wash::Peach),
    ("pyramid", Wash::Rose),
];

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
}

/// A page of the notebook, with its margin and punched holes.
pub fn blank_page(pen: &mut Pen, screen: Rect) {
    let area = Rect { min: screen.min / ICON, max: screen.max / ICON };
    pen.fill("paper", at(Vec2::ZERO).scaled(ICON), area, WHITE);
    if screen.size().x < screen.size().y {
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
            Phase::Results(results) => self.results(results),
            Phase::Playing => {}
        }
    }

    /// The point `wide` from the screen's centre, or `upright` from it on an upright screen.
    fn spot(&self, wide: [f32; 2], upright: [f32; 2]) -> Vec2 {
        self.screen.centre() + Vec2::from(self.pick(wide, upright))
    }

    fn pick<T>(&self, wide: T, upright: T) -> T {
        if self.screen.size().x >= 900.0 { wide } else { upright }
    }

    fn buttons(&mut self, all: &[(&str, Command)], first: Vec2, step: Vec2, width: f32) {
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
            self.spot([-200.0, 10.0], [0.0, -62.0]),
            self.pick(1.6, 0.86) * throb,
        );
        let name = at(self.spot([230.0, -185.0], [0.0, -268.0])).scaled(self.pick(1.0, 0.6));
        let (first, second) = (self.texts.get("title-first"), self.texts.get("title-second"));
        self.pen.shout(&first, name.turned(-0.06).scaled(72.0), YELLOW);
        let below = name.moved(vec2(8.0, 80.0)).turned(0.03 + (self.age / 9.0).sin() * 0.012);
        self.pen.shout(&second, below.scaled(112.0), Color32::from_rgb(255, 138, 43));
        let has_begun = self.game.progress().has_seen_opening;
        let all = [
            (if has_begun { "menu-continue" } else { "menu-play" }, Command::Continue),
            ("menu-wards", Command::Wards),
            ("menu-story", Command::Opening),
            ("menu-leave", Command::Leave),
        ];
        let step = Vec2::Y * (BUTTON_HEIGHT + self.pick(14.0, 10.0));
        self.buttons(&all, self.spot([230.0, 10.0], [0.0, 98.0]), step, 260.0);
    }

    fn tale(&mut self, tale: Tale, page: u8) {
        let name = if tale == Tale::Opening { "opening" } else { "ending" };
        let (centre, scale) = (self.spot([0.0, -82.0], [0.0, -130.0]), self.pick(1.24, 0.69));
        let drop = (1.0 - self.age / 10.0).max(0.0).powi(2);
        let frame = Rect::around(centre + Vec2::X * drop * 60.0, vec2(242.0, 137.0) * scale);
        card(self.pen, frame, WHITE, 0.0);
        self.picture(&format!("{name}_{}", page + 1), frame.centre(), scale);
        for (corner, tilt) in [(frame.min, -0.7), (frame.max, -0.6)] {
            self.pen.sprite("tape", at(corner).turned(tilt).scaled(ICON * scale));
        }
        let style = Label::sized(self.pick(26.0, 24.0)).within(self.pick(720.0, 330.0));
        let text = self.texts.get(&format!("{name}-{}", page + 1));
        self.pen.label(&text, self.spot([0.0, 142.0], [0.0, 62.0]), style.coloured(BIRO));
        let all = [("menu-next", Command::Continue), ("menu-skip", Command::SkipTale)];
        let step = self.pick(vec2(-220.0, 0.0), vec2(0.0, 58.0));
        self.buttons(&all, self.spot([110.0, 228.0], [0.0, 196.0]), step, 200.0);
    }

    fn wards(&mut self) {
        let heading = at(self.spot([0.0, -232.0], [0.0, -270.0])).turned(-0.02);
        self.pen.shout(
            &self.texts.get("menu-wards"),
            heading.scaled(self.pick(52.0, 40.0)),
            YELLOW,
        );
        let (columns, size) = self.pick((3, vec2(250.0, 178.0)), (2, vec2(164.0, 146.0)));
        let first = self.spot([-270.0, -102.0], [-88.0, -168.0]);
        for ward in Ward::all() {
            let cell = vec2((ward.index() % columns) as f32, (ward.index() / columns) as f32);
            let centre = first + cell * (size + self.pick(20.0, 12.0));
            self.ward(ward, Rect::around(centre, size / 2.0));
        }
        let back = self.spot([0.0, 232.0], [0.0, 264.0]);
        self.buttons(&[("menu-back", Command::Title)], back, Vec2::ZERO, 200.0);
    }

    fn ward(&mut self, ward: Ward, area: Rect) {
        let (emblem, wash) = EMBLEMS[ward.index()];
        let progress = self.game.progress();
        let spot = |x: f32, y: f32| area.min + area.size() * vec2(x, y);
        let name =
            format!("{}. {}", ward.number(), self.texts.get(&format!("ward-{}", ward.number())));
        let style = Label::sized(self.pick(26.0, 22.0));
        if !progress.is_open(ward) {
            card(self.pen, area, Color32::from_gray(225), 0.0);
            self.pen.label(&name, spot(0.5, 0.14), style.coloured(PENCIL));
            return self.pen.sprite("padlock", at(spot(0.5, 0.58)).scaled(ICON * 1.8));
        }
        if pressable(self.pen, self.ui, Id::new(ward.number()), area, colour_of(wash)) {
            self.choice = Some(Command::Play(ward));
        }
        let size = self.pick(1.0, 0.75);
        self.pen.label(&name, spot(0.5, 0.14), style);
        self.pen.sprite(emblem, at(spot(0.27, 0.5)).scaled(ICON * 1.15 * size));
        let record = progress.wards.get(&ward);
        for (index, is_found) in record.map_or([false; 3], |it| it.hats).into_iter().enumerate() {
            let place = at(spot(0.13 + 0.14 * index as f32, 0.87)).scaled(ICON * 0.75 * size);
            self.pen.tinted("hat", place, WHITE.gamma_multiply(if is_found { 1.0 } else { 0.35 }));
        }
        let time = record.and_then(|it| it.best_ticks);
        let time = time.map_or("-:--".to_owned(), |ticks| clock_text(ticks, self.texts.lang()));
        self.pen.label(&time, spot(0.75, 0.86), style.coloured(BIRO));
        if let Some(rank) = record.and_then(|it| it.best_rank) {
            self.rank(rank, spot(0.75, 0.5), 48.0 * size);
        }
    }

    /// Ringed in red, as a teacher would.
    fn rank(&mut self, rank: Rank, centre: Vec2, size: f32) {
        let place = at(centre).turned(-0.15).scaled(size);
        self.pen.tinted("ring", place, RED);
        self.pen.shout(&format!("{rank:?}"), place.scaled(1.1), RED);
    }

    fn results(&mut self, results: Results) {
        let texts = self.texts;
        let sheet = Rect::around(
            self.spot([0.0, -38.0], [0.0, -90.0]),
            self.pick(vec2(300.0, 205.0), vec2(168.0, 195.0)),
        );
        self.pen.wash(corners(self.screen), [WHITE.gamma_multiply(0.7); 4]);
        card(self.pen, sheet, WHITE, 0.0);
        let top = vec2(sheet.centre().x, sheet.min.y);
        self.pen.sprite("tape", at(top).scaled(ICON * 1.4));
        let heading = at(top + Vec2::Y * 42.0).turned(-0.02).scaled(self.pick(46.0, 34.0));
        self.pen.shout(&texts.get("results"), heading, YELLOW);
        let rows = self.figures();
        let (left, right) =
            (sheet.min.x + self.pick(30.0, 14.0), sheet.min.x + self.pick(380.0, 322.0));
        let style = Label::sized(self.pick(26.0, 22.0));
        for (index, (name, value)) in rows.iter().enumerate() {
            let y = top.y + self.pick(108.0, 88.0) + index as f32 * self.pick(44.0, 32.0);
            self.pen.label(name, vec2(left, y), style.aligned(Align2::LEFT_CENTER));
            self.pen.label(
                value,
                vec2(right, y),
                style.aligned(Align2::RIGHT_CENTER).coloured(BIRO),
            );
            self.pen.stroke(
                &[vec2(left, y + 16.0), vec2(right, y + 16.0)],
                1.2,
                INK.gamma_multiply(0.4),
            );
        }
        self.verdict(results, sheet);
        self.after_results();
    }

    fn figures(&self) -> [(String, String); 5] {
        let (run, texts) = (self.game.run(), self.texts);
        let (par, score, lang) = (run.level.par, run.score, texts.lang());
        let seconds = par.seconds.round() as u32;
        let par_time = format!("{}:{:02}", seconds / 60, seconds % 60);
        [
            (texts.with("results-time", &[("par", par_time.into())]), clock_text(run.clock, lang)),
            (
                texts.with("results-combo", &[("par", par.combo.into())]),
                lang.integer(score.best_combo),
            ),
            (texts.get("results-hits"), lang.integer(score.hits_taken)),
            (texts.get("results-smashed"), lang.integer(score.smashed + score.kills)),
            (texts.get("results-hats"), format!("{} / {}", score.hats, run.level.hats())),
        ]
    }

    fn verdict(&mut self, results: Results, sheet: Rect) {
        let late = self.age - RANK_AFTER as f32;
        if late >= 0.0 {
            let size = self.pick(100.0, 56.0) * (1.0 + (1.0 - late / 6.0).max(0.0));
            self.rank(results.rank, self.spot([190.0, -50.0], [106.0, 8.0]), size);
        }
        let comment = self.texts.get(&format!("rank-{:?}", results.rank).to_lowercase());
        let style =
            Label::sized(self.pick(24.0, 20.0)).within(self.pick(540.0, 200.0)).coloured(RED);
        self.pen.label(&comment, self.spot([0.0, 128.0], [-52.0, 22.0]), style);
        if results.is_best_time {
            let spot = self.pick(
                vec2(sheet.max.x - 110.0, sheet.max.y - 106.0),
                sheet.foot() - Vec2::Y * 18.0,
            );
            let area = self.pen.label(
                &self.texts.get("results-record"),
                spot,
                Label::sized(22.0).coloured(GREEN),
            );
            card(self.pen, area.grown(4.0), NOTE, -0.03);
        }
    }

    fn after_results(&mut self) {
        let next = [("menu-next", Command::Continue)];
        let rest = [("menu-again", Command::Restart), ("menu-wards", Command::Wards)];
        let own_map = [("menu-again", Command::Restart), ("menu-leave", Command::Leave)];
        let all =
            if self.game.ward().is_some() { [&next[..], &rest].concat() } else { own_map.into() };
        let step = self.pick(vec2(220.0, 0.0), vec2(0.0, 56.0));
        let first = self.spot([-110.0 * (all.len() - 1) as f32, 218.0], [0.0, 146.0]);
        self.buttons(&all, first, step, 200.0);
    }
}
