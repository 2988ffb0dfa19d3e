//! The options, in tabs.

use shared::{
    locale::Lang,
    settings::{GameOption, OptionKind, Quality, Settings, TouchControls},
};

use super::{
    Choice, MenuContext,
    layout::{Column, ROW, rows},
    skin::{Skin, Stepper},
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
        let mut tabs = vec![Tab::General, Tab::Sound, Tab::Picture];
        tabs.extend((0..game_pages).map(Tab::Game));
        let labels: Vec<_> = tabs.iter().map(|tab| tab.label(skin)).collect();
        let current = tabs.iter().position(|&tab| tab == self.tab).unwrap_or(0);

        let longest = context.game.map_or(0, |game| game.options.len()).clamp(5, ROWS_A_TAB);
        let title = match self.tab {
            Tab::Game(_) => context.heading("options"),
            _ => skin.texts.get("options"),
        };
        let mut column = skin.sheet(&title, 540.0, rows(longest + 2));
        skin.prefer("tabs");
        self.tab = tabs[skin.tabs(column.row(ROW), &labels, current)];
        let back = column.last_row();
        let mut form = Form { skin, column };
        match (self.tab, context.game) {
            (Tab::General, _) => form.general(context.preferences),
            (Tab::Sound, _) => form.sound(&mut context.preferences.settings),
            (Tab::Picture, _) => form.picture(context.preferences),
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
            Self::Game(0) => skin.texts.get("tab-game"),
            Self::Game(page) => format!("{} {}", skin.texts.get("tab-game"), page + 1),
        }
    }
}

struct Form<'a, 'b> {
    skin: &'a mut Skin<'b>,
    column: Column,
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
        let sizes = Settings::INTERFACE_SIZES;
        self.percentage(
            "interface-size",
            &mut settings.interface_size,
            *sizes.start(),
            *sizes.end(),
        );
        let ways = [
            (TouchControls::Auto, "automatic"),
            (TouchControls::On, "on"),
            (TouchControls::Off, "off"),
        ];
        if let Some(way) = self.pick("touch-controls", settings.touch_controls, &ways) {
            settings.touch_controls = way;
        }
        self.switch("shakes", &mut settings.shakes);
        self.switch("flashes", &mut settings.flashes);
    }

    fn sound(&mut self, settings: &mut Settings) {
        self.percentage("master-volume", &mut settings.master_volume, 0, 100);
        self.percentage("music-volume", &mut settings.music_volume, 0, 100);
        self.percentage("effects-volume", &mut settings.effects_volume, 0, 100);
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

    /// The new value, if the player changed it. Each comes with the key of its text.
    fn pick<T: Copy + PartialEq>(&mut self, name: &str, now: T, all: &[(T, &str)]) -> Option<T> {
        let index = all.iter().position(|(value, _)| *value == now).unwrap_or(0);
        let texts = self.skin.texts;
        let step = self.row(name, &texts.get(name), &texts.get(all[index].1), None);
        (step != Step::Stay).then(|| all[step.among(index, all.len())].0)
    }

    fn switch(&mut self, name: &str, value: &mut bool) {
        *value = self.pick(name, *value, &[(false, "off"), (true, "on")]).unwrap_or(*value);
    }

    fn percentage(&mut self, name: &str, value: &mut u8, min: u8, max: u8) {
        let now = (*value).clamp(min, max);
        let share = f32::from(now - min) / f32::from(max - min);
        let step = self.row(name, &self.skin.texts.get(name), &format!("{now} %"), Some(share));
        if step != Step::Stay {
            *value = step.along(now.into(), (min.into(), max.into()), 10) as u8;
        }
    }

    fn row(&mut self, name: &str, label: &str, value: &str, share: Option<f32>) -> Step {
        self.skin.stepper(self.column.row(ROW), name, Stepper { label, value, share })
    }
}
