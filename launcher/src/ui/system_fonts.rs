//! The system's fonts, for letters in a player's text that the program's own lack.

use std::collections::BTreeSet;

use egui::{
    Context, FontData, FontId, Shape,
    epaint::text::{FontInsert, FontPriority, InsertFontFamily},
};
use fontdb::{Database, FaceInfo, Style, Weight};

#[derive(Default)]
pub struct SystemFonts {
    /// Read when a letter is first missing.
    database: Option<Database>,
    met: BTreeSet<char>,
    added: BTreeSet<fontdb::ID>,
}

impl SystemFonts {
    /// From the next frame on, the letters of this shape can be drawn.
    pub fn cover(&mut self, ctx: &Context, shape: &Shape) {
        let text = match shape {
            Shape::Vec(shapes) => return shapes.iter().for_each(|it| self.cover(ctx, it)),
            Shape::Text(text) if !text.galley.text().is_ascii() => text.galley.text(),
            _ => return,
        };
        for letter in text.chars().filter(|letter| !letter.is_ascii()) {
            let is_lacking = || !ctx.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), letter));
            if self.met.insert(letter) && is_lacking() {
                self.add_font_with(ctx, letter);
            }
        }
    }

    fn add_font_with(&mut self, ctx: &Context, letter: char) -> Option<()> {
        let database = self.database.get_or_insert_with(|| {
            let mut database = Database::new();
            database.load_system_fonts();
            database
        });
        let face = face_with(database, letter).filter(|face| self.added.insert(face.id))?;
        let data = database.with_face_data(face.id, |bytes, index| FontData {
            index,
            ..FontData::from_owned(bytes.to_vec())
        })?;
        let last = |family| InsertFontFamily { family, priority: FontPriority::Lowest };
        let families = ctx.fonts(|fonts| fonts.families()).into_iter().map(last).collect();
        ctx.add_font(FontInsert::new(&face.post_script_name, data, families));
        Some(())
    }
}

/// The one most like the menus' bold. A letter with no outline, such as a coloured emoji, is no use.
fn face_with(database: &Database, letter: char) -> Option<&FaceInfo> {
    let draws = |bytes: &[u8], index| {
        let face = ttf_parser::Face::parse(bytes, index).ok()?;
        face.glyph_bounding_box(face.glyph_index(letter)?)
    };
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let is_plain = face.style == Style::Normal && !face.monospaced;
        let is_sans = face.post_script_name.contains("Sans");
        (!is_plain, !is_sans, face.weight.0.abs_diff(Weight::BOLD.0))
    });
    faces.into_iter().find(|face| database.with_face_data(face.id, draws).flatten().is_some())
}

#[cfg(test)]
mod tests {
    use egui::{FontDefinitions, FontFamily, LayerId, RawInput};

    use super::*;
    use crate::ui::menus::skin;

    #[test]
    fn a_letter_that_is_lacking_comes_from_the_font_that_has_it() {
        let (ctx, mut own) = (Context::default(), FontDefinitions::empty());
        let (name, ttf) = skin::FONTS[0];
        own.font_data.insert(name.to_owned(), FontData::from_static(ttf).into());
        own.families.insert(FontFamily::Proportional, vec![name.to_owned()]);
        ctx.set_fonts(own);
        let mut database = Database::new();
        database.load_fonts_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/fonts"));
        let mut system = SystemFonts { database: Some(database), ..SystemFonts::default() };
        let mut frame = || {
            let mut has_it = false;
            let output = ctx.run(RawInput::default(), |ctx| {
                let (painter, font) = (ctx.layer_painter(LayerId::background()), FontId::default());
                has_it = ctx.fonts_mut(|fonts| fonts.has_glyph(&font, '△'));
                let white = egui::Color32::WHITE;
                painter.text(egui::Pos2::ZERO, egui::Align2::LEFT_TOP, "ñ △ さ", font, white);
            });
            output.shapes.iter().for_each(|clipped| system.cover(&ctx, &clipped.shape));
            has_it
        };
        assert_eq!([frame(), frame()], [false, true]);
        assert_eq!(system.added.len(), 1);
    }
}
