//! A column of rows that each change one setting.

use std::ops::RangeInclusive;

use egui::Rect;
use shared::settings::TouchControls;

use super::{
    layout::{Column, GAP, ROW},
    skin::{Skin, Stepper},
    step::Step,
};

pub struct Form<'a, 'b> {
    pub skin: &'a mut Skin<'b>,
    pub column: Column,
    /// On a phone's side, where the rows go on when the first column is full.
    pub next: Option<Column>,
}

impl<'a, 'b> Form<'a, 'b> {
    pub fn new(skin: &'a mut Skin<'b>, mut column: Column) -> Self {
        let half = (column.0.width() - GAP) / 2.0;
        let next = skin.is_sideways().then(|| column.beside(half));
        Self { skin, column, next }
    }

    /// The room for a text after the rows.
    pub fn rest(&self) -> Rect {
        self.next.as_ref().unwrap_or(&self.column).0
    }
    pub fn touch_controls(&mut self, value: &mut TouchControls) {
        let ways = [
            (TouchControls::Auto, "automatic"),
            (TouchControls::On, "on"),
            (TouchControls::Off, "off"),
        ];
        *value = self.pick("touch-controls", *value, &ways).unwrap_or(*value);
    }

    /// The new value, if the player changed it. Each comes with the key of its text.
    pub fn pick<T: Copy + PartialEq>(
        &mut self,
        name: &str,
        now: T,
        all: &[(T, &str)],
    ) -> Option<T> {
        let index = all.iter().position(|(value, _)| *value == now).unwrap_or(0);
        let texts = self.skin.texts;
        let step = self.row(name, &texts.get(name), &texts.get(all[index].1), None);
        (step != Step::Stay).then(|| all[step.among(index, all.len())].0)
    }

    pub fn switch(&mut self, name: &str, value: &mut bool) {
        *value = self.pick(name, *value, &[(false, "off"), (true, "on")]).unwrap_or(*value);
    }

    pub fn percentage(&mut self, name: &str, value: &mut u8, range: RangeInclusive<u8>) {
        let (min, max) = range.into_inner();
        let now = (*value).clamp(min, max);
        let share = f32::from(now - min) / f32::from(max - min);
        let step = self.row(name, &self.skin.texts.get(name), &format!("{now} %"), Some(share));
        if step != Step::Stay {
            *value = step.along(now.into(), (min.into(), max.into()), 10) as u8;
        }
    }

    pub fn row(&mut self, name: &str, label: &str, value: &str, share: Option<f32>) -> Step {
        if let Some(next) = self.next.take_if(|_| self.column.0.height() < ROW - 1.0) {
            self.column = next;
        }
        self.skin.stepper(self.column.row(ROW), name, Stepper { label, value, share })
    }
}
