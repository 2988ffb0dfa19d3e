//! A game's actions and their bindings, with a tab for each device and one for a shared keyboard.

use egui::{Align2, Rect};
use shared::{
    input::{ActionId, Binding, Bindings, Device, Look, Side},
    settings::Settings,
};

use super::{
    Choice, Dialog, Menu, MenuContext,
    form::Form,
    layout::{Column, GAP, ROW, cells, rows},
    skin::{CORAL, CREAM, MAUVE, Skin, Type},
};
use crate::{runtime::game::GameInfo, storage::preferences::Preferences};

const DEVICES: [Device; 4] = [Device::Keyboard, Device::Mouse, Device::Gamepad, Device::Touch];
/// A game that gives an action more by default gets more.
const SLOTS: usize = 2;
const CELL: f32 = 38.0;
const CAPTION: f32 = 18.0;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Device(Device),
    /// An action's two cells are its keys on the left half and on the right.
    Halves,
}

impl Tab {
    fn device(self) -> Device {
        match self {
            Self::Device(device) => device,
            Self::Halves => Device::Keyboard,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Device(device) => key_of(device),
            Self::Halves => "halves",
        }
    }

    /// The bindings that a cell edits, and its slot among them.
    fn cell(self, bindings: &Bindings, slot: usize) -> (Bindings, usize) {
        match self {
            Self::Device(_) => (bindings.clone(), slot),
            Self::Halves => (bindings.of_half(Side::BOTH[slot % 2]), 0),
        }
    }
}

#[derive(Clone)]
pub struct Controls {
    game: &'static GameInfo,
    tab: Tab,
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
        Self {
            game,
            tab: Tab::Device(device),
            page: 0,
            cell: (ActionId(0), 0),
            is_rebinding: false,
        }
    }

    pub fn of_halves(game: &'static GameInfo) -> Self {
        Self { tab: Tab::Halves, ..Self::new(game, Device::Keyboard) }
    }

    /// Waits for a new binding for the cell last chosen.
    pub fn waiting(self) -> Self {
        Self { is_rebinding: true, ..self }
    }

    pub fn rebinding(&self) -> Option<Device> {
        self.is_rebinding.then_some(self.tab.device())
    }

    /// Whether there was a rebinding to give up.
    pub fn stop_rebinding(&mut self) -> bool {
        std::mem::take(&mut self.is_rebinding)
    }

    pub fn bind(&mut self, binding: Binding, preferences: &mut Preferences) {
        self.finish(preferences, |bindings, action, slot| bindings.rebind(action, slot, binding));
    }

    fn finish(
        &mut self,
        preferences: &mut Preferences,
        change: impl FnOnce(&mut Bindings, ActionId, usize),
    ) {
        let (mut bindings, slot) = self.tab.cell(&preferences.bindings(self.game), self.cell.1);
        change(&mut bindings, self.cell.0, slot);
        preferences.change(self.game).controls = bindings.changes().clone();
        self.is_rebinding = false;
    }

    pub fn show(&mut self, skin: &mut Skin, context: &mut MenuContext) -> Option<Choice> {
        if self.is_rebinding {
            self.show_rebinding(skin, context);
            return None;
        }
        let (a_page, row) = skin.layout().pick((6, CELL), (4, CAPTION + ROW), (3, ROW));
        // On a phone's side the pager shares the buttons' row.
        let height =
            a_page as f32 * (row + GAP) + CAPTION + GAP + rows(skin.layout().pick(3, 3, 2));
        let mut column = skin.sheet(&context.heading("controls"), 720.0, height);
        let halves = self.game.scheme.halves.map(|_| Tab::Halves);
        let all: Vec<_> = DEVICES.map(Tab::Device).into_iter().chain(halves).collect();
        let labels: Vec<_> = all.iter().map(|tab| skin.texts.get(tab.key())).collect();
        let tab = all.iter().position(|&tab| tab == self.tab).unwrap_or(0);
        let (tabs, mut buttons) = (column.row(ROW), column.last_row());
        if self.tab == Tab::Device(Device::Touch) {
            skin.prefer("tabs");
            self.show_touch(Form::new(skin, column), context);
        } else {
            let pager = skin.is_sideways().then(|| {
                let (pager, rest) = buttons.split_left_right_at_fraction(0.34);
                buttons = rest.with_min_x(rest.left() + GAP);
                pager
            });
            self.show_table(skin, context, (column, pager), a_page, row);
        }
        self.tab = all[skin.tabs(tabs, &labels, tab)];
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
        let help = format!("{help} {}", form.skin.texts.get("touch-hold"));
        let size = form.skin.layout().pick(17.0, 15.0, 15.0);
        form.skin.paragraph(form.rest(), &help, Type::body(size, CREAM), 9);
    }

    fn show_table(
        &mut self,
        skin: &mut Skin,
        context: &MenuContext,
        (mut column, pager): (Column, Option<Rect>),
        most: usize,
        row: f32,
    ) {
        let scheme = self.game.scheme;
        let is_of_halves = |id| {
            let mut shared = scheme.halves.into_iter().flatten().flatten();
            shared.any(|it| it.name == scheme.action(id).name)
        };
        let actions: Vec<_> =
            scheme.ids().filter(|&id| self.tab != Tab::Halves || is_of_halves(id)).collect();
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
            self.page =
                skin.pager_under_tabs(pager.unwrap_or_else(|| column.last_row()), self.page, pages);
        }
        let remark = column.0.with_min_y(column.0.bottom() - CAPTION);
        let mut edited = (0..SLOTS).map(|slot| self.tab.cell(&bindings, slot).0);
        if let Some(clash) = edited.find_map(|it| self.clash(skin, context, &it)) {
            skin.line(remark, Align2::CENTER_CENTER, &clash, Type::body(15.0, CORAL));
        } else if self.tab == Tab::Halves {
            let about = skin.texts.get("halves-about");
            skin.line(remark, Align2::CENTER_CENTER, &about, Type::body(15.0, MAUVE));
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
            (row.split_top_bottom_at_y(row.bottom() - ROW), 13.0)
        } else {
            (row.split_left_right_at_fraction(0.32), 18.0)
        };
        skin.line(
            label,
            Align2::LEFT_CENTER,
            &self.label(context, action),
            Type::body(size, CREAM),
        );
        let count = match self.tab {
            Tab::Device(device) => bindings.on(action, device).count().max(SLOTS),
            Tab::Halves => Side::BOTH.len(),
        };
        for (slot, cell) in cells(rest, &vec![1.0; count]).into_iter().enumerate() {
            let (bindings, place) = self.tab.cell(bindings, slot);
            let name = |binding| context.preferences.name_of(binding, skin.texts);
            let (text, colour) = match bindings.on(action, self.tab.device()).nth(place) {
                None => ("—".to_owned(), MAUVE),
                Some(it) if bindings.clash(action, it).is_none() => (name(it), CREAM),
                Some(it) => (format!("! {}", name(it)), CORAL),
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
            .flat_map(|action| bindings.on(action, self.tab.device()).map(move |it| (it, action)))
            .find_map(|(it, action)| Some((it, action, bindings.clash(action, it)?)))?;
        let names = [
            ("key", context.preferences.name_of(binding, skin.texts).into()),
            ("one", self.label(context, one).into()),
            ("other", self.label(context, other).into()),
        ];
        Some(skin.texts.with("clash", &names))
    }

    fn show_rebinding(&mut self, skin: &mut Skin, context: &mut MenuContext) {
        let (action, device) = (self.cell.0, self.tab.device());
        let mut column = skin.sheet(&self.label(context, action), 400.0, 70.0 + GAP + ROW);
        let request = skin.texts.get(&format!("press-{}", key_of(device)));
        skin.paragraph(column.row(70.0), &request, Type::body(18.0, CREAM), 3);
        let buttons = cells(column.last_row(), &[1.0, 1.0]);
        skin.prefer("cancel");
        if skin.button(buttons[0], "unbind") {
            self.finish(context.preferences, |bindings, action, slot| {
                bindings.unbind(action, device, slot)
            });
        }
        self.is_rebinding &= !skin.button(buttons[1], "cancel");
    }

    fn label(&self, context: &MenuContext, action: ActionId) -> String {
        let key = format!("action-{}", self.game.scheme.action(action).name);
        context.bundles.of(self.game).get(&key)
    }

    fn cell_name(&self, (action, slot): (ActionId, usize)) -> String {
        let name = format!("{}-{}", self.game.scheme.action(action).name, self.tab.key());
        if slot == 0 { name } else { format!("{name}-{}", slot + 1) }
    }
}
