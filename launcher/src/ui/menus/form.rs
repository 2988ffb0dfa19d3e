//! A column of rows that each change one setting.

use std::ops::RangeInclusive;

use shared::settings::TouchControls;

use super::{
    layout::{Column, ROW},
    skin::{Skin, Stepper},
    step::Step,
};

pub struct Form<'a, 'b> {
    pub skin: &'a mut Skin<'b>,
    pub column: Column,
}

impl Form<'_, '_> {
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
        self.skin.stepper(self.column.row(ROW), name, Stepper { label, value, share })
    }
}
