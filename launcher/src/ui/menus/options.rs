//! The options, in tabs.

use shared::{
    locale::Lang,
    settings::{Assists, GameOption, OptionKind, PadFamily, Quality, Settings},
};

use super::{
    Choice, MenuContext,
    form::Form,
    layout::{ROW, rows},
    skin::{MAUVE, Skin, Type},
    step::Step,
};
use crate::{runtime::game::GameInfo, storage::preferences::Preferences};

const ROWS_A_TAB: usize = 6;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    General,
    Sound,
    Picture,
    Assists,
    /// A page of the game's own options.
    Game(usize),
}

#[derive(Clone, Default)]
pub struct Options {
    pub tab: Tab,
}

impl Options {
    pub fn show(&mut self, skin: &mut Skin, context: &mut MenuContext) -> Option<Choice> {
        let game_pages = context.game.map_or(0, |game| game.options.len().div_ceil(ROWS_A_TAB));
        let mut tabs = vec![Tab::General, Tab::Sound, Tab::Picture, Tab::Assists];
        tabs.extend((0..game_pages).map(Tab::Game));
        let labels: Vec<_> = tabs.iter().map(|tab| tab.label(skin)).collect();
        let current = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);

        let title = match self.tab {
            Tab::Game(_) => context.heading("options"),
            _ => skin.texts.get("options"),
        };
        let (width, count) =
            if skin.is_sideways() { (760.0, ROWS_A_TAB / 2) } else { (560.0, ROWS_A_TAB) };
        let mut column = skin.sheet(&title, width, rows(count + 2));
        skin.prefer("tabs");
        self.tab = tabs[skin.tabs(column.row(ROW), &labels, current)];
        let back = column.last_row();
        let mut form = Form::new(skin, column);
        match (self.tab, context.game) {
            (Tab::General, _) => form.general(context.preferences),
            (Tab::Sound, _) => form.sound(&mut context.preferences.settings),
            (Tab::Picture, _) => form.picture(context.preferences),
            (Tab::Assists, _) => form.assists(&mut context.preferences.settings.assists),
            (Tab::Game(page), Some(game)) => {
                for option in game.options.iter().skip(page * ROWS_A_TAB).take(ROWS_A_TAB) {
                    form.game_option(option, game, context);
                }
            }
            (Tab::Game(_), None) => {}
        }
        skin.button(back, "back").then_some(Choice::Close)
    }
}

impl Tab {
    fn label(self, skin: &Skin) -> String {
        match self {
            Self::General => skin.texts.get("tab-general"),
            Self::Sound => skin.texts.get("tab-sound"),
            Self::Picture => skin.texts.get("tab-picture"),
            Self::Assists => skin.texts.get("tab-assists"),
            Self::Game(0) => skin.texts.get("tab-game"),
            Self::Game(page) => format!("{} {}", skin.texts.get("tab-game"), page + 1),
        }
    }
}

impl Form<'_, '_> {
    fn general(&mut self, preferences: &mut Preferences) {
        let (lang, label) = (preferences.lang(), self.skin.texts.get("language"));
        let step = self.row("language", &label, lang.name(), None);
        if step != Step::Stay {
            preferences.settings.language = Some(Lang::ALL[step.among(lang as usize, Lang::COUNT)]);
            preferences.forced_lang = None;
        }
        let settings = &mut preferences.settings;
        self.percentage("interface-size", &mut settings.interface_size, Settings::INTERFACE_SIZES);
        self.touch_controls(&mut settings.touch_controls);
        self.switch("shakes", &mut settings.shakes);
        self.switch("flashes", &mut settings.flashes);
        self.switch("rumble", &mut settings.rumble);
    }

    fn sound(&mut self, settings: &mut Settings) {
        self.percentage("master-volume", &mut settings.master_volume, 0..=100);
        self.percentage("music-volume", &mut settings.music_volume, 0..=100);
        self.percentage("effects-volume", &mut settings.effects_volume, 0..=100);
    }

    fn picture(&mut self, preferences: &mut Preferences) {
        if preferences.has_fullscreen {
            self.switch("fullscreen", &mut preferences.settings.fullscreen);
        }
        let qualities = [
            (None, "automatic"),
            (Some(Quality::Low), "quality-low"),
            (Some(Quality::Medium), "quality-medium"),
            (Some(Quality::High), "quality-high"),
        ];
        if let Some(quality) = self.pick("quality", preferences.quality(), &qualities) {
            preferences.settings.quality = quality;
            preferences.forced_quality = None;
        }
        let families = [
            (None, "automatic"),
            (Some(PadFamily::Xbox), "symbols-xbox"),
            (Some(PadFamily::PlayStation), "symbols-playstation"),
            (Some(PadFamily::Nintendo), "symbols-nintendo"),
        ];
        let symbols = &mut preferences.settings.pad_symbols;
        *symbols = self.pick("pad-symbols", *symbols, &families).unwrap_or(*symbols);
    }

    fn assists(&mut self, assists: &mut Assists) {
        self.percentage("game-speed", &mut assists.speed, Assists::SPEEDS);
        self.switch("no-damage", &mut assists.no_damage);
        let about = self.skin.texts.get("assists-about");
        let room = self.rest().with_max_y(self.rest().top() + rows(3));
        self.skin.paragraph(room, &about, Type::body(16.0, MAUVE), 7);
    }

    fn game_option(
        &mut self,
        option: &GameOption,
        game: &'static GameInfo,
        context: &mut MenuContext,
    ) {
        let name = format!("option-{}", option.name);
        let label = context.bundles.of(game).get(&name);
        let old = context.preferences.of(game).number(option);
        let new = match option.kind {
            OptionKind::Switch { .. } => {
                let value = self.skin.texts.get(if old == 0 { "off" } else { "on" });
                self.row(&name, &label, &value, None).among(old as usize, 2) as i32
            }
            OptionKind::Range { min, max, step, .. } => {
                let share = (old - min) as f32 / (max - min) as f32;
                self.row(&name, &label, &old.to_string(), Some(share)).along(old, (min, max), step)
            }
        };
        if new != old {
            context.preferences.change(game).set(option, new);
        }
    }
}
