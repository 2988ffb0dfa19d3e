//! The exported profiles that can be imported.

use std::path::Path;

use egui::Align2;
use shared::save::ExportFile;

use super::{
    Choice,
    layout::{GAP, ROW, rows},
    skin::{CREAM, MAUVE, Skin, Type},
};

const A_PAGE: usize = 4;
const ADVICE: f32 = 84.0;
const FOLDER: f32 = 50.0;

#[derive(Clone)]
pub struct Imports {
    found: Vec<ExportFile>,
    folder: String,
    page: usize,
}

impl Imports {
    pub fn new(found: Vec<ExportFile>, folder: &Path) -> Self {
        Self { found, folder: folder.display().to_string(), page: 0 }
    }

    pub fn show(&mut self, skin: &mut Skin) -> Option<Choice> {
        let pages = self.found.len().div_ceil(A_PAGE);
        let count = self.found.len().clamp(1, A_PAGE) + usize::from(pages > 1) + 1;
        let height = ADVICE + FOLDER + 2.0 * GAP + rows(count);
        let (width, height) =
            if skin.is_sideways() { (700.0, rows(count.max(4))) } else { (600.0, height) };
        let mut column = skin.sheet(&skin.texts.get("import"), width, height);
        let mut side = skin.is_sideways().then(|| column.beside(340.0));
        let words = side.as_mut().unwrap_or(&mut column);
        let advice = skin.texts.get("import-advice");
        skin.paragraph(words.row(ADVICE), &advice, Type::body(15.0, CREAM), 4);
        skin.paragraph(words.row(FOLDER), &self.folder, Type::body(12.0, MAUVE), 3);
        skin.prefer(if pages == 0 { "back" } else { "export-0" });
        if pages == 0 {
            let none = skin.texts.get("no-exports");
            skin.line(column.row(ROW), Align2::CENTER_CENTER, &none, Type::body(18.0, MAUVE));
        }
        let mut choice = None;
        for (index, export) in self.found.iter().skip(self.page * A_PAGE).take(A_PAGE).enumerate() {
            let file = export.file.file_name().unwrap_or_default().display();
            let label = format!("{} · {file}", export.name);
            if skin.labelled(column.row(ROW), &format!("export-{index}"), &label, CREAM) {
                choice = Some(Choice::OfferImport(export.file.clone()));
            }
        }
        let back = column.last_row();
        if pages > 1 {
            self.page = skin.pager(column.last_row(), self.page, pages);
        }
        skin.button(back, "back").then_some(Choice::Close).or(choice)
    }
}
