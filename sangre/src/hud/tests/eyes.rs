//! What someone in front of a [`Rig`] can tell about a piece of text.

use egui::{Color32, Pos2, Shape, epaint::TextShape};
use shared::locale::{Lang, Texts};

use super::rig::Rig;

const STAND_IN: Color32 = Color32::from_rgb(0x55, 0x52, 0x5a);

impl Rig {
    /// The Spanish text of a key.
    pub fn say(&self, key: &str) -> String {
        Texts::new(&crate::LOCALES, Lang::Es).get(key)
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

    pub fn corner_of(&self, part: &str) -> Pos2 {
        self.set_text(part).visual_bounding_rect().min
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

    /// With no atlas, each picture is a disc. These are the places of those wider than `least`.
    pub fn pictures_over(&self, least: f32) -> Vec<Pos2> {
        let discs = self.output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Circle(disc) if disc.fill == STAND_IN => Some(disc),
            _ => None,
        });
        discs.filter(|disc| disc.radius > least * 0.3).map(|disc| disc.center).collect()
    }

    /// In the order in which they were drawn.
    pub fn texts_in(&self, rect: egui::Rect) -> Vec<&str> {
        let inside =
            self.set_texts().filter(|it| rect.contains(it.visual_bounding_rect().center()));
        inside.map(|text| text.galley.text()).collect()
    }
}
