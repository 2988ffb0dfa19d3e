//! A game's actions and their bindings, on each device.

use egui::{Align2, Rect};
use shared::input::{ActionId, Binding, Bindings, Device, Rebindings};

use super::{
    Choice, MenuContext,
    layout::{GAP, ROW, cells, rows},
    skin::{CORAL, CREAM, MAUVE, Skin, Type},
};
use crate::{input, runtime::game::GameInfo, storage::preferences::Preferences};

const DEVICES: [(Device, &str); 3] =
    [(Device::Keyboard, "keyboard"), (Device::Mouse, "mouse"), (Device::Gamepad, "gamepad")];
const CELL: f32 = 38.0;
const CAPTION: f32 = 18.0;

#[derive(Clone)]
pub struct Controls {
    game: &'static GameInfo,
    page: usize,
    /// The cell last chosen, which gets the focus back after rebinding.
    cell: (ActionId, Device),
    is_rebinding: bool,
}

impl Controls {
    pub fn new(game: &'static GameInfo) -> Self {
        Self { game, page: 0, cell: (ActionId(0), Device::Keyboard), is_rebinding: false }
    }

    /// Waits for a new binding for the cell last chosen.
    pub fn waiting(self) -> Self {
        Self { is_rebinding: true, ..self }
    }

    pub fn rebinding(&self) -> Option<Device> {
        self.is_rebinding.then_some(self.cell.1)
    }

    /// Whether there was a rebinding to give up.
    pub fn stop_rebinding(&mut self) -> bool {
        std::mem::take(&mut self.is_rebinding)
    }

    pub fn bind(&mut self, binding: Binding, preferences: &mut Preferences) {
        let action = self.cell.0;
        self.finish(preferences, |bindings| bindings.rebind(action, binding));
    }

    fn finish(&mut self, preferences: &mut Preferences, change: impl FnOnce(&mut Bindings)) {
        let mut bindings = preferences.bindings(self.game);
        change(&mut bindings);
        preferences.change(self.game).controls = bindings.changes().clone();
        self.is_rebinding = false;
    }

    pub fn show(&mut self, skin: &mut Skin, context: &mut MenuContext) -> Option<Choice> {
        if self.is_rebinding {
            self.show_rebinding(skin, context);
            return None;
        }
        let actions: Vec<_> = self.game.scheme.ids().collect();
        let (most, caption) = if skin.is_upright() { (5, CAPTION) } else { (6, 0.0) };
        let pages = actions.len().div_ceil(most);
        let a_page = actions.len().div_ceil(pages);
        let table = a_page as f32 * (caption + CELL + GAP) + 2.0 * (CAPTION + GAP);
        let height = table + rows(if pages > 1 { 2 } else { 1 });
        let mut column = skin.sheet(&context.heading("controls"), 820.0, height);

        let heads = Self::split(skin, column.row(CAPTION)).1;
        for (cell, (_, key)) in heads.into_iter().zip(DEVICES) {
            skin.line(
                cell,
                Align2::CENTER_CENTER,
                &skin.texts.get(key),
                Type::heading(14.0, MAUVE),
            );
        }
        self.page = self.page.min(pages - 1);
        let shown = actions.chunks(a_page).nth(self.page).unwrap_or_default();
        let first = shown.first().map(|&action| (action, Device::Keyboard));
        let preferred = first.filter(|_| !shown.contains(&self.cell.0)).unwrap_or(self.cell);
        skin.prefer(&self.cell_name(preferred));
        for &action in shown {
            self.show_action(skin, context, column.row(caption + CELL), action);
        }

        let buttons = cells(column.last_row(), &[1.0, 1.0]);
        if pages > 1 {
            self.page = skin.pager(column.last_row(), self.page, pages);
        }
        let remark = column.0.with_min_y(column.0.bottom() - CAPTION);
        if let Some(clash) = self.clash(skin, context) {
            skin.line(remark, Align2::CENTER_CENTER, &clash, Type::body(15.0, CORAL));
        }
        if skin.button(buttons[0], "reset") {
            context.preferences.change(self.game).controls = Rebindings::default();
        }
        skin.button(buttons[1], "back").then_some(Choice::Close)
    }

    /// A row's label, and a cell for each device: beside it if there is room, or else under it.
    fn split(skin: &Skin, row: Rect) -> (Rect, Vec<Rect>) {
        let (label, rest) = if skin.is_upright() {
            row.split_top_bottom_at_y((row.bottom() - CELL).max(row.top()))
        } else {
            row.split_left_right_at_fraction(0.28)
        };
        (label, cells(rest, &[1.0, 0.9, 1.2]))
    }

    fn show_action(&mut self, skin: &mut Skin, context: &MenuContext, row: Rect, action: ActionId) {
        let (label, cells) = Self::split(skin, row);
        let style = Type::body(if skin.is_upright() { 13.0 } else { 18.0 }, CREAM);
        skin.line(label, Align2::LEFT_CENTER, &self.label(context, action), style);
        let bindings = context.preferences.bindings(self.game);
        let key_names = &context.preferences.settings.key_names;
        for (cell, (device, _)) in cells.into_iter().zip(DEVICES) {
            let names: Vec<_> = (bindings.on(action, device))
                .take(if skin.is_upright() { 1 } else { 2 })
                .map(|binding| input::name_of(binding, skin.texts, key_names))
                .collect();
            let text = if names.is_empty() { "—".to_owned() } else { names.join(" / ") };
            let colour = if bindings.clash(action, device).is_some() { CORAL } else { CREAM };
            if skin.labelled(cell, &self.cell_name((action, device)), &text, colour) {
                self.cell = (action, device);
                self.is_rebinding = true;
            }
        }
    }

    /// Names a clash on any page, that of the cell last chosen before others.
    fn clash(&self, skin: &Skin, context: &MenuContext) -> Option<String> {
        let bindings = context.preferences.bindings(self.game);
        let all = self.game.scheme.ids().flat_map(|action| DEVICES.map(|(on, _)| (action, on)));
        let (one, other) = std::iter::once(self.cell)
            .chain(all)
            .find_map(|(action, device)| Some((action, bindings.clash(action, device)?)))?;
        let names = [
            ("one", self.label(context, one).into()),
            ("other", self.label(context, other).into()),
        ];
        Some(skin.texts.with("clash", &names))
    }

    fn show_rebinding(&mut self, skin: &mut Skin, context: &mut MenuContext) {
        let (action, device) = self.cell;
        let mut column = skin.sheet(&self.label(context, action), 400.0, 70.0 + GAP + ROW);
        let key = DEVICES.iter().find(|(on, _)| *on == device).map_or("keyboard", |found| found.1);
        let request = skin.texts.get(&format!("press-{key}"));
        skin.paragraph(column.row(70.0), &request, Type::body(18.0, CREAM), 3);
        let buttons = cells(column.last_row(), &[1.0, 1.0]);
        skin.prefer("cancel");
        if skin.button(buttons[0], "unbind") {
            self.finish(context.preferences, |bindings| bindings.unbind(action, device));
        }
        self.is_rebinding &= !skin.button(buttons[1], "cancel");
    }

    fn label(&self, context: &MenuContext, action: ActionId) -> String {
        context
            .bundles
            .of(self.game)
            .get(&format!("action-{}", self.game.scheme.action(action).name))
    }

    fn cell_name(&self, (action, device): (ActionId, Device)) -> String {
        format!("{}-{device:?}", self.game.scheme.action(action).name).to_lowercase()
    }
}
