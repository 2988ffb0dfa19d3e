//! A game, its interface and someone in front of them.

use std::sync::Arc;

use egui::{
    Color32, Context, FontData, FontDefinitions, FontFamily, FullOutput, Modifiers, PointerButton,
    Pos2, RawInput, Rect, Shape, vec2,
};

use crate::{
    data::Data,
    fixtures::Screen,
    game::{Game, Setup},
    hud::{self, Hud, Lens, Shown},
    math::DT,
    meta::Progress,
    state::{Event, Expedition, Player},
    testing::Scene,
};
use shared::{
    data::DataFiles,
    host::{Asking, Entry, Frame, Question},
    input::{Binding, Bindings, Device, Key, Mapper, Prompts, Rebindings, SeatControls},
    locale::{Lang, Locales, Texts},
    settings::{GameSettings, Quality},
};

const SCREEN: Rect = Rect::from_min_max(Pos2::ZERO, Pos2::new(960.0, 540.0));

pub struct Rig {
    pub game: Game,
    pub hud: Hud,
    /// If there is one, the game is stepped through it. Its clock stands still.
    pub session: Option<crate::net::Session>,
    pub mapper: Mapper,
    /// What the other seats do in the next tick.
    pub others: SeatControls,
    pub options: GameSettings,
    /// The pause menu's page is up, in place of the game.
    pub paused: bool,
    pub events: Vec<Event>,
    /// What the launcher would have asked. Here the answer is always yes.
    pub asked: Vec<Question>,
    pub shown: Shown,
    pub output: FullOutput,
    pub ctx: Context,
    pub screen: Rect,
    pub device: Device,
    /// Unix seconds.
    pub now: i64,
    texts: Texts,
}

impl Rig {
    pub fn playing(sets: &[(&str, &str)]) -> Self {
        Self::new(Entry::Play, None, sets)
    }

    pub fn at(scene: Scene) -> Self {
        Self::new(Entry::Play, Some(scene), &[])
    }

    fn new(entry: Entry, scene: Option<Scene>, sets: &[(&str, &str)]) -> Self {
        let data = Data::load(&DataFiles::new(crate::DATA)).unwrap();
        let set = |key: &str| sets.iter().find(|set| set.0 == key).map(|set| set.1);
        let setup =
            Setup::new(1, entry, Progress::default(), set("unlock").is_some(), &data, set).unwrap();
        let mut game = Game::new(&setup, data).unwrap();
        scene.into_iter().for_each(|scene| game.stage_scene(scene));
        Self::of(game, scene.map(|_| Screen::Title))
    }

    /// With a `screen`, the interface opens at its page. The game is left as it is.
    pub fn of(game: Game, screen: Option<Screen>) -> Self {
        let mut rig = Self {
            hud: Hud::new(&game, Vec::new(), screen.map(Screen::page)),
            game,
            session: None,
            mapper: Mapper::new(Bindings::new(&hud::SCHEME, Rebindings::default())),
            others: SeatControls::default(),
            options: GameSettings::default(),
            paused: false,
            events: Vec::new(),
            asked: Vec::new(),
            shown: Shown::default(),
            output: FullOutput::default(),
            ctx: Context::default(),
            screen: SCREEN,
            device: Device::Keyboard,
            now: 0,
            texts: Texts::new(&crate::LOCALES, Lang::Es),
        };
        rig.ctx.set_fonts(fonts());
        rig.wait(0.1);
        rig
    }

    pub fn expedition(&self) -> &Expedition {
        self.game.expedition().unwrap()
    }

    pub fn me(&self) -> &Player {
        &self.expedition().players[self.game.local()]
    }

    pub fn lens(&self) -> Lens {
        Lens::over(
            self.screen,
            self.game.expedition().map_or_else(Default::default, |_| self.me().body.at),
        )
    }

    /// One tick, and one frame.
    pub fn frame(&mut self, events: Vec<egui::Event>) {
        if !self.paused {
            let lens = self.lens();
            let mut seats = std::mem::take(&mut self.others);
            seats.each[0] = self.mapper.take();
            let input = self.hud.input(&self.game, &seats, &lens);
            let asking = Asking { texts: &self.texts, by_touch: self.device == Device::Touch };
            let commands = input.0[0].command.iter();
            self.asked.extend(commands.filter_map(|it| hud::question(&self.game, it, asking)));
            let happened = match &mut self.session {
                Some(session) => {
                    session.step(&mut self.game, input, Default::default(), &mut |_| {})
                }
                None => self.game.step(&input),
            };
            self.hud.observe(&self.game, &happened);
            self.hud.advance(&self.game, DT);
            self.events.extend(happened);
        }
        self.draw(events);
        assert_eq!(self.texts.misses(), [""; 0]);
    }

    pub fn draw(&mut self, events: Vec<egui::Event>) {
        let lens = self.lens();
        let name = |binding| format!("{binding:?}");
        let frame = Frame {
            dt: DT,
            blend: 1.0,
            pending_look: [0.0; 2],
            texts: &self.texts,
            seats: Default::default(),
            prompts: Prompts { device: self.device, bindings: self.mapper.bindings(), name: &name },
            options: &self.options,
            quality: Quality::Low,
            shakes: true,
            flashes: true,
            touch: self.device == Device::Touch,
            paused: self.paused,
            now: self.now,
        };
        self.ctx.begin_pass(RawInput {
            screen_rect: Some(self.screen),
            events,
            ..RawInput::default()
        });
        self.shown = self.hud.draw(&self.game, &frame, &lens, &self.ctx);
        if self.paused {
            let page = |ui: &mut egui::Ui| self.hud.pause_page(&self.game, &frame, ui);
            self.paused = !egui::CentralPanel::default().show(&self.ctx, page).inner;
        }
        self.output = self.ctx.end_pass();
    }

    pub fn wait(&mut self, seconds: f32) {
        (0..(seconds / DT).round() as u32).for_each(|_| self.frame(Vec::new()));
    }

    pub fn tap(&mut self, key: Key) {
        [true, false].into_iter().for_each(|down| self.mapper.button(Binding::Key(key), down));
        self.frame(Vec::new());
    }

    pub fn hold(&mut self, key: Key, seconds: f32) {
        self.mapper.button(Binding::Key(key), true);
        self.wait(seconds);
        self.mapper.button(Binding::Key(key), false);
        self.frame(Vec::new());
    }

    pub fn point_at(&mut self, at: Pos2) {
        self.frame(vec![egui::Event::PointerMoved(at)]);
        self.frame(Vec::new());
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.point_at(pos);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Modifiers::NONE);
            self.frame(vec![egui::Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.frame(Vec::new());
    }

    pub fn click(&mut self, text: &str) {
        self.click_at(self.find(text));
    }

    fn shapes(&self) -> impl Iterator<Item = &Shape> {
        self.output.shapes.iter().map(|clipped| &clipped.shape)
    }

    fn written(&self) -> Vec<(&str, Pos2)> {
        let texts = self.shapes().filter_map(|shape| match shape {
            Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect().center())),
            _ => None,
        });
        texts.collect()
    }

    /// The first text that holds `part`.
    pub fn find(&self, part: &str) -> Pos2 {
        let all = self.written();
        let exact = all.iter().find(|(text, _)| *text == part);
        let found = exact.or_else(|| all.iter().find(|(text, _)| text.contains(part)));
        found.unwrap_or_else(|| panic!("no {part:?} in {all:?}")).1
    }

    /// The keys of all that a frame says, be it set as text or drawn as lettering.
    pub fn keys_said(&mut self) -> Vec<String> {
        self.texts = Texts::new(&Locales([""; Lang::COUNT]), Lang::Es);
        self.draw(Vec::new());
        std::mem::replace(&mut self.texts, Texts::new(&crate::LOCALES, Lang::Es)).misses()
    }

    pub fn sees(&self, part: &str) -> bool {
        self.written().iter().any(|(text, _)| text.contains(part))
    }

    /// Where the marks of a colour with so many corners are: 3 for arrows, 4 for diamonds.
    pub fn marks(&self, corners: usize, colour: Option<Color32>) -> Vec<Pos2> {
        let paths = self.shapes().filter_map(|shape| match shape {
            Shape::Path(path) if path.points.len() == corners => Some(path),
            _ => None,
        });
        let paths = paths.filter(|path| colour.is_none_or(|colour| colour == path.fill));
        paths.map(|path| path.visual_bounding_rect().center()).collect()
    }

    /// With no atlas, each picture is drawn as a disc. This counts those round the player.
    pub fn pictures_in_the_field(&self) -> usize {
        let field = Rect::from_center_size(self.screen.center(), vec2(500.0, 300.0));
        self.shapes()
            .filter(|it| matches!(it, Shape::Circle(disc) if field.contains(disc.center)))
            .count()
    }
}

fn fonts() -> FontDefinitions {
    let mut fonts = FontDefinitions::empty();
    let text = include_bytes!("../../../assets/fonts/Alegreya_500Medium.ttf");
    let title = include_bytes!("../../../assets/fonts/Cinzel_700Bold.ttf");
    let families: [(_, &[u8]); 3] =
        [(hud::TEXT_FONT, text), (hud::TITLE_FONT, title), (hud::LOGO_FONT, title)];
    for (name, ttf) in families {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(ttf)));
        fonts.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
    }
    fonts
}
