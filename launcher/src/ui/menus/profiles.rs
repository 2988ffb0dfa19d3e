//! The list of profiles.

use shared::save::ProfileName;

use super::{
    Choice, Dialog, Menu, MenuContext, Naming,
    layout::{ROW, cells, rows},
    skin::{AMBER, CORAL, CREAM, Skin},
};

const A_PAGE: usize = 5;

#[derive(Clone)]
pub struct Profiles {
    names: Vec<ProfileName>,
    open: Option<ProfileName>,
    page: usize,
}

impl Profiles {
    pub fn new(names: Vec<ProfileName>, open: Option<ProfileName>) -> Self {
        let page = names.iter().position(|name| Some(name) == open.as_ref()).unwrap_or(0) / A_PAGE;
        Self { names, open, page }
    }

    pub fn show(&mut self, skin: &mut Skin, context: &MenuContext) -> Option<Choice> {
        let pages = self.names.len().div_ceil(A_PAGE);
        let count = self.names.len().min(A_PAGE) + usize::from(pages > 1) + 2;
        // On a phone's side the buttons are beside the list.
        let (width, count) =
            if skin.is_sideways() { (700.0, (count - 2).max(4)) } else { (560.0, count) };
        let mut column = skin.sheet(&skin.texts.get("profiles"), width, rows(count));
        let mut side = skin.is_sideways().then(|| column.beside(170.0));
        let shown = self.names.chunks(A_PAGE).nth(self.page).unwrap_or_default();
        match shown.iter().position(|name| Some(name) == self.open.as_ref()) {
            Some(index) => skin.prefer(&format!("profile-{index}")),
            None => skin.prefer("new-profile"),
        }

        let mut choice = None;
        let weights = if skin.is_upright() { [2.0, 1.5, 1.1] } else { [3.0, 1.4, 1.1] };
        for (index, name) in shown.iter().enumerate() {
            let cells = cells(column.row(ROW), &weights);
            let is_open = Some(name) == self.open.as_ref();
            let colour = if is_open { AMBER } else { CREAM };
            if skin.labelled(cells[0], &format!("profile-{index}"), name.as_str(), colour) {
                choice = Some(Choice::PickProfile(name.clone()));
            }
            if is_open {
                skin.chevron(cells[0].left_center() - egui::vec2(8.0, 0.0), 6.0, AMBER);
            }
            if skin.labelled(cells[1], &format!("rename-{index}"), &skin.texts.get("rename"), CREAM)
            {
                choice = Some(Menu::Naming(Naming::new(Some(name), &self.names)).opened());
            }
            if skin.labelled(cells[2], &format!("delete-{index}"), &skin.texts.get("delete"), CORAL)
            {
                choice = Some(Menu::Dialog(Dialog::delete(context.bundles, name)).opened());
            }
        }
        if pages > 1 {
            column.0.min.y = column.0.bottom() - rows(if side.is_some() { 1 } else { 3 });
            self.page = skin.pager(column.row(ROW), self.page, pages);
        }
        let mut pair = || match &mut side {
            Some(side) => vec![side.row(ROW), side.row(ROW)],
            None => cells(column.row(ROW), &[1.0, 1.0]),
        };
        let (transfers, buttons) = (pair(), pair());
        if let Some(open) = self.open.clone().filter(|_| skin.button(transfers[0], "export")) {
            choice = Some(Choice::Export(open));
        }
        choice = skin.button(transfers[1], "import").then_some(Choice::ListExports).or(choice);

        if skin.button(buttons[0], "new-profile") {
            choice = Some(Menu::Naming(Naming::new(None, &self.names)).opened());
        }
        skin.button(buttons[1], "back").then_some(Choice::Close).or(choice)
    }
}
