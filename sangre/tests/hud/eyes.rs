//! What someone in front of a [`Rig`] can tell about a piece of text.

use egui::{Color32, Shape, epaint::TextShape};
use shared::locale::{Lang, Texts};

use crate::rig::Rig;

impl Rig {
    /// The Spanish text of a key.
    pub fn say(&self, key: &str) -> String {
        Texts::new(&sangre::LOCALES, Lang::Es).get(key)
    }

    fn set_texts(&self) -> impl Iterator<Item = &TextShape> {
        self.output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => Some(text),
            _ => None,
        })
    }

    fn set_text(&self, part: &str) -> &TextShape {
        let found = self.set_texts().find(|text| text.galley.text().contains(part));
        found.unwrap_or_else(|| panic!("no {part:?}"))
    }

    pub fn size_of(&self, part: &str) -> f32 {
        self.set_text(part).galley.job.sections[0].format.font_id.size
    }

    pub fn opacity_of(&self, part: &str) -> f32 {
        f32::from(self.set_text(part).galley.rows[0].visuals.mesh.vertices[0].color.a()) / 255.0
    }

    /// The bytes of a text that have been typed so far.
    pub fn inked(&self, part: &str) -> usize {
        let sections = self.set_text(part).galley.job.sections.iter();
        let inked = sections.filter(|section| section.format.color != Color32::TRANSPARENT);
        inked.map(|section| section.byte_range.len()).sum()
    }

    /// In the order in which they were drawn.
    pub fn texts_in(&self, rect: egui::Rect) -> Vec<&str> {
        let inside =
            self.set_texts().filter(|it| rect.contains(it.visual_bounding_rect().center()));
        inside.map(|text| text.galley.text()).collect()
    }
}
