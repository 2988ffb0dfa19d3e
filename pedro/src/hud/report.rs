//! The medical report at the end of a run.

use egui::Align2;
use glam::{Vec2, vec2};

use super::{
    menus::{Menu, RANK_AFTER},
    widgets::{ICON, card, clock_text},
};
use crate::{
    game::{Results, Stage},
    level::Rect,
    paint::pen::{BIRO, GREEN, INK, Label, NOTE, RED, WHITE, YELLOW, at, corners},
    rules::{Command, Rank},
};

impl Menu<'_, '_> {
    pub(super) fn results(&mut self, results: Results) {
        let texts = self.texts;
        let sheet = Rect::around(
            self.spot([0.0, -38.0], [0.0, -90.0], [-108.0, 0.0]),
            self.layout().pick(vec2(300.0, 205.0), vec2(168.0, 195.0), vec2(246.0, 166.0)),
        );
        self.pen.wash(corners(self.screen), [WHITE.gamma_multiply(0.7); 4]);
        card(self.pen, sheet, WHITE, 0.0);
        let top = vec2(sheet.centre().x, sheet.min.y);
        self.pen.sprite("tape", at(top).scaled(ICON * 1.4));
        let heading = at(top + Vec2::Y * 42.0).turned(-0.02).scaled(self.pick(46.0, 34.0));
        self.pen.shout(&texts.get("results"), heading, YELLOW);
        self.table(results.rank, sheet);
        self.verdict(results, sheet);
        self.after_results();
    }

    /// The figures, the marks that they earned beside them, and the total below.
    fn table(&mut self, rank: Rank, sheet: Rect) {
        let (left, edge) =
            (sheet.min.x + self.pick(30.0, 14.0), sheet.min.x + self.pick(384.0, 324.0));
        let right = edge - self.pick(66.0, 58.0);
        let (first, step) = (sheet.min.y + self.pick(100.0, 78.0), self.pick(39.0, 27.0));
        let y = |row: f32| first + row * step;
        let style = Label::sized(self.pick(26.0, 22.0));
        let (names, values) =
            (style.aligned(Align2::LEFT_CENTER), style.aligned(Align2::RIGHT_CENTER));
        let (under, faint) = (self.pick(16.0, 13.0), INK.gamma_multiply(0.4));
        for (row, (name, value)) in self.figures().iter().enumerate() {
            let y = y(row as f32);
            self.pen.label(name, vec2(left, y), names);
            self.pen.label(value, vec2(right, y), values.coloured(BIRO));
            self.pen.stroke(&[vec2(left, y + under), vec2(right, y + under)], 1.2, faint);
        }
        let [time, combo, care, total] = self.marks();
        let small = Label::sized(self.pick(22.0, 19.0)).aligned(Align2::RIGHT_CENTER).coloured(RED);
        for (row, marks) in [(0.0, time), (1.0, combo), (2.5, care)] {
            self.pen.label(&marks, vec2(edge, y(row)), small);
        }
        // Hits and alarms share their marks, so a brace joins the two rows.
        let brace = [(6.0, 1.8), (12.0, 2.0), (12.0, 3.0), (6.0, 3.2)];
        self.pen.stroke(&brace.map(|(x, row)| vec2(right + x, y(row))), 1.6, RED);
        self.pen.label(&self.aim(rank), vec2(left, y(6.0)), names);
        self.pen.label(&total, vec2(edge, y(6.0)), values.coloured(RED));
    }

    /// For the time, the combo, the hits and alarms, and in all.
    fn marks(&self) -> [String; 4] {
        // Rounded down, so that a run just short of a rank never shows the marks for it.
        let tenths = |marks: f32| (f64::from(marks) * 10.0) as u16;
        let run = self.game.run();
        let ([_, combo, care], total) = (run.part_marks().map(tenths), tenths(run.marks()));
        // The time takes what is left, so that the column adds up.
        let time = total.saturating_sub(combo + care);
        [(time, 4), (combo, 4), (care, 2), (total, 10)].map(|(tenths, most)| {
            format!("{}/{most}", self.texts.lang().decimal(f32::from(tenths) / 10.0))
        })
    }

    fn aim(&self, rank: Rank) -> String {
        let Some((next, needs)) = rank.above() else { return self.texts.get("results-marks") };
        let (next, needs) = (format!("{next:?}"), self.texts.lang().decimal(needs));
        self.texts.with("results-marks-next", &[("rank", next.into()), ("marks", needs.into())])
    }

    fn figures(&self) -> [(String, String); 6] {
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
            (texts.get("results-alarms"), lang.integer(score.alarms)),
            (texts.get("results-smashed"), lang.integer(score.smashed + score.kills)),
            (texts.get("results-hats"), format!("{} / {}", score.hats, run.level.hats())),
        ]
    }

    fn verdict(&mut self, results: Results, sheet: Rect) {
        let late = self.age - RANK_AFTER as f32;
        if late >= 0.0 {
            let size = self.pick(100.0, 56.0) * (1.0 + (1.0 - late / 6.0).max(0.0));
            self.rank(results.rank, self.spot([190.0, -50.0], [106.0, 24.0], [58.0, 0.0]), size);
        }
        if late >= 0.0 && self.game.run().is_unseen() {
            let spot = self.spot([246.0, -186.0], [146.0, -276.0], [92.0, -140.0]);
            self.pen.sprite("medal", at(spot).turned(0.2).scaled(ICON * self.pick(1.3, 0.8)));
            let caption = at(spot + self.pick(vec2(0.0, 56.0), vec2(-16.0, 36.0))).turned(0.1);
            self.pen.shout(
                &self.texts.get("results-unseen"),
                caption.scaled(self.pick(24.0, 17.0)),
                YELLOW,
            );
        }
        let comment = self.texts.get(&format!("rank-{:?}", results.rank).to_lowercase());
        let style = Label::sized(self.pick(24.0, 20.0))
            .within(self.layout().pick(540.0, 200.0, 460.0))
            .coloured(RED);
        self.pen.label(&comment, self.spot([0.0, 134.0], [-52.0, 30.0], [-108.0, 120.0]), style);
        if results.is_best_time {
            let spot = self.layout().pick(
                vec2(sheet.max.x - 110.0, sheet.max.y - 106.0),
                sheet.foot() - Vec2::Y * 18.0,
                sheet.max - vec2(80.0, 90.0),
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
        let again = ("menu-again", Command::Restart);
        let all = match self.game.stage() {
            Stage::Act(_) => {
                vec![("menu-next", Command::Continue), again, ("menu-wards", Command::Wards)]
            }
            Stage::Shelved(_) => vec![again, ("menu-maps", Command::Maps(0))],
            Stage::Given => vec![again, ("menu-leave", Command::Leave)],
        };
        let step = self.pick(vec2(220.0, 0.0), vec2(0.0, 56.0));
        let first =
            self.spot([-110.0 * (all.len() - 1) as f32, 218.0], [0.0, 146.0], [254.0, -56.0]);
        self.buttons(&all, first, step, 200.0);
    }
}
