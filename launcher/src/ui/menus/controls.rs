//! A game's actions and their bindings, with a tab for each device.

use egui::{Align2, Rect};
use shared::{
    input::{ActionId, Binding, Bindings, Device, Look},
    settings::Settings,
};

use super::{
    Choice, Dialog, Menu, MenuContext,
    form::Form,
    layout::{Column, GAP, ROW, cells, rows},
    skin::{CORAL, CREAM, MAUVE, Skin, Type},
};
use crate::{runtime::game::GameInfo, storage::preferences::Preferences};

const TABS: [Device; 4] = [Device::Keyboard, Device::Mouse, Device::Gamepad, Device::Touch];
/// A game that gives an action more by default gets more.
const SLOTS: usize = 2;
const CELL: f32 = 38.0;
const CAPTION: f32 = 18.0;

#[derive(Clone)]
pub struct Controls {
    game: &'static GameInfo,
    device: Device,
    page: usize,
    /// The action and slot last chosen, which get the focus back after rebinding.
    cell: (ActionId, usize),
    is_rebinding: bool,
}

fn key_of(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "keyboard",
        Device::Mouse => "mouse",
        Device::Gamepad => "gamepad",
        Device::Touch => "touch",
    }
}

impl Controls {
    /// Whoever came by the mouse most likely wants the keys.
    pub fn new(game: &'static GameInfo, last_used: Device) -> Self {
        let device = if last_used == Device::Mouse { Device::Keyboard } else { last_used };
        Self { game, device, page: 0, cell: (ActionId(0), 0), is_rebinding: false }
    }

    /// Waits for a new binding for the cell last chosen.
    pub fn waiting(self) -> Self {
        Self { is_rebinding: true, ..self }
    }

    pub fn rebinding(&self) -> Option<Device> {
        self.is_rebinding.then_some(self.device)
    }

    /// Whether there was a rebinding to give up.
    pub fn stop_rebinding(&mut self) -> bool {
        std::mem::take(&mut self.is_rebinding)
    }

    pub fn bind(&mut self, binding: Binding, preferences: &mut Preferences) {
        let (action, slot) = self.cell;
        self.finish(preferences, |bindings| bindings.rebind(action, slot, binding));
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
        let (a_page, row) = if skin.is_upright() { (5, CAPTION + CELL) } else { (6, CELL) };
        let height = a_page as f32 * (row + GAP) + CAPTION + GAP + rows(3);
        let mut column = skin.sheet(&context.heading("controls"), 720.0, height);
        let labels = TABS.map(|device| skin.texts.get(key_of(device)));
        let tab = TABS.iter().position(|&device| device == self.device).unwrap_or(0);
        let (tabs, buttons) = (column.row(ROW), column.last_row());
        if self.device == Device::Touch {
            skin.prefer("tabs");
            self.show_touch(Form { skin, column }, context);
        } else {
            self.show_table(skin, context, column, a_page, row);
        }
        self.device = TABS[skin.tabs(tabs, &labels, tab)];
        let buttons = cells(buttons, &[1.0, 1.0]);
        let reset = skin.button(buttons[0], "reset");
        let reset = reset.then(|| Menu::Dialog(Dialog::reset(context.bundles, self.game)).opened());
        skin.button(buttons[1], "back").then_some(Choice::Close).or(reset)
    }

    fn show_touch(&self, mut form: Form, context: &mut MenuContext) {
        let settings = &mut context.preferences.settings;
        form.touch_controls(&mut settings.touch_controls);
        form.percentage("joystick-size", &mut settings.joystick_size, Settings::TOUCH_SCALES);
        if self.game.scheme.look != Look::Fixed {
            form.percentage("drag-speed", &mut settings.drag_speed, Settings::TOUCH_SCALES);
        }
        let help = context.bundles.of(self.game).get("touch-help");
        form.skin.paragraph(form.column.0, &help, Type::body(17.0, CREAM), 8);
    }

    fn show_table(
        &mut self,
        skin: &mut Skin,
        context: &MenuContext,
        mut column: Column,
        most: usize,
        row: f32,
    ) {
        let actions: Vec<_> = self.game.scheme.ids().collect();
        let pages = actions.len().div_ceil(most);
        self.page = self.page.min(pages - 1);
        let shown =
            actions.chunks(actions.len().div_ceil(pages)).nth(self.page).unwrap_or_default();
        let first = shown.first().map(|&action| (action, 0));
        let preferred = first.filter(|_| !shown.contains(&self.cell.0)).unwrap_or(self.cell);
        skin.prefer(&self.cell_name(preferred));
        let bindings = context.preferences.bindings(self.game);
        for &action in shown {
            self.show_action(skin, context, column.row(row), &bindings, action);
        }
        if pages > 1 {
            self.page = skin.pager_under_tabs(column.last_row(), self.page, pages);
        }
        if let Some(clash) = self.clash(skin, context, &bindings) {
            let remark = column.0.with_min_y(column.0.bottom() - CAPTION);
            skin.line(remark, Align2::CENTER_CENTER, &clash, Type::body(15.0, CORAL));
        }
    }

    /// Its label is beside its cells if there is room, or else over them.
    fn show_action(
        &mut self,
        skin: &mut Skin,
        context: &MenuContext,
        row: Rect,
        bindings: &Bindings,
        action: ActionId,
    ) {
        let ((label, rest), size) = if skin.is_upright() {
            (row.split_top_bottom_at_y(row.bottom() - CELL), 13.0)
        } else {
            (row.split_left_right_at_fraction(0.32), 18.0)
        };
        skin.line(
            label,
            Align2::LEFT_CENTER,
            &self.label(context, action),
            Type::body(size, CREAM),
        );
        let held: Vec<_> = bindings.on(action, self.device).collect();
        let slots = cells(rest, &vec![1.0; held.len().max(SLOTS)]);
        for (slot, cell) in slots.into_iter().enumerate() {
            let name = |binding| context.preferences.name_of(binding, skin.texts);
            let (text, colour) = match held.get(slot) {
                None => ("—".to_owned(), MAUVE),
                Some(&it) if bindings.clash(action, it).is_none() => (name(it), CREAM),
                Some(&it) => (format!("! {}", name(it)), CORAL),
            };
            if skin.labelled(cell, &self.cell_name((action, slot)), &text, colour) {
                self.cell = (action, slot);
                self.is_rebinding = true;
            }
        }
    }

    /// Names a clash on any page, that of the action last chosen before others.
    fn clash(&self, skin: &Skin, context: &MenuContext, bindings: &Bindings) -> Option<String> {
        let actions = std::iter::once(self.cell.0).chain(self.game.scheme.ids());
        let (binding, one, other) = actions
            .flat_map(|action| bindings.on(action, self.device).map(move |it| (it, action)))
            .find_map(|(it, action)| Some((it, action, bindings.clash(action, it)?)))?;
        let names = [
            ("key", context.preferences.name_of(binding, skin.texts).into()),
            ("one", self.label(context, one).into()),
            ("other", self.label(context, other).into()),
        ];
        Some(skin.texts.with("clash", &names))
    }

    fn show_rebinding(&mut self, skin: &mut Skin, context: &mut MenuContext) {
        let ((action, slot), device) = (self.cell, self.device);
        let mut column = skin.sheet(&self.label(context, action), 400.0, 70.0 + GAP + ROW);
        let request = skin.texts.get(&format!("press-{}", key_of(device)));
        skin.paragraph(column.row(70.0), &request, Type::body(18.0, CREAM), 3);
        let buttons = cells(column.last_row(), &[1.0, 1.0]);
        skin.prefer("cancel");
        if skin.button(buttons[0], "unbind") {
            self.finish(context.preferences, |bindings| bindings.unbind(action, device, slot));
        }
        self.is_rebinding &= !skin.button(buttons[1], "cancel");
    }

    fn label(&self, context: &MenuContext, action: ActionId) -> String {
        let key = format!("action-{}", self.game.scheme.action(action).name);
        context.bundles.of(self.game).get(&key)
    }

    fn cell_name(&self, (action, slot): (ActionId, usize)) -> String {
        let name = format!("{}-{}", self.game.scheme.action(action).name, key_of(self.device));
        if slot == 0 { name } else { format!("{name}-{}", slot + 1) }
    }
}
