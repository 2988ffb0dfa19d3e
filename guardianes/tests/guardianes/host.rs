//! Stands in for the launcher, and reads back what the HUD paints.

use egui::{
    Context, FontData, FontDefinitions, FontFamily, Pos2, RawInput, Rect, Shape, Vec2, vec2,
};
use guardianes::{
    camera::Camera,
    controls::SCHEME,
    data::Ticks,
    game::Game,
    hud::{FONTS, Hud},
    rules::{Event, Input, Who},
};
use shared::{
    host::{Frame, ScreenButton, Skill},
    input::{Binding, Bindings, Device, Key, Prompts, Rebindings},
    locale::{Lang, Texts},
    settings::{GameSettings, Quality},
};

use super::bot;

pub const WIDE: Vec2 = vec2(960.0, 540.0);
/// 390×844, 1280×720 and 2560×1080 in interface points, and the smallest upright screen.
pub const SIZES: [Vec2; 4] = [vec2(360.0, 779.0), WIDE, vec2(1280.0, 540.0), vec2(360.0, 600.0)];

/// The launcher's side of a frame.
pub struct Host {
    pub texts: Texts,
    pub bindings: Bindings,
    pub device: Device,
}

impl Host {
    pub fn new() -> Self {
        let texts = Texts::new(&guardianes::LOCALES, Lang::Es);
        Self {
            texts,
            bindings: Bindings::new(&SCHEME, Rebindings::default()),
            device: Device::Keyboard,
        }
    }

    pub fn with_frame<T>(&self, draw: impl FnOnce(&Frame) -> T) -> T {
        let name = |binding| match binding {
            Binding::Key(Key::Space) => "Espacio".to_owned(),
            Binding::Key(key) => format!("{key:?}").replace("Key", ""),
            other => format!("{other:?}"),
        };
        draw(&Frame {
            now: 0,
            dt: 0.01,
            blend: 0.0,
            pending_look: [0.0; 2],
            texts: &self.texts,
            seats: Default::default(),
            prompts: Prompts { device: self.device, bindings: &self.bindings, name: &name },
            options: &GameSettings::default(),
            quality: Quality::Low,
            shakes: false,
            flashes: true,
            touch: false,
            paused: false,
        })
    }
}

pub struct Rig {
    pub host: Host,
    pub game: Game,
    pub hud: Hud,
    pub ctx: Context,
    pub size: Vec2,
}

#[derive(Default)]
pub struct Painted {
    pub texts: Vec<(String, Rect)>,
    pub panels: Vec<Rect>,
    /// The way each points.
    pub arrows: Vec<Vec2>,
    pub buttons: Vec<ScreenButton>,
}

impl From<egui::FullOutput> for Painted {
    fn from(output: egui::FullOutput) -> Self {
        let mut painted = Self::default();
        for clipped in output.shapes {
            match clipped.shape {
                Shape::Text(text) => {
                    let rect = text.galley.rect.translate(text.pos.to_vec2());
                    painted.texts.push((text.galley.text().to_owned(), rect));
                }
                Shape::Rect(shape) if shape.corner_radius.nw == 12 => {
                    painted.panels.push(shape.rect)
                }
                Shape::Path(path) if path.points.len() == 4 => {
                    painted.arrows.push((path.points[0] - path.points[2]).normalized());
                }
                _ => {}
            }
        }
        painted
    }
}

impl Painted {
    #[track_caller]
    pub fn assert_has(&self, texts: &[&str]) {
        for text in texts {
            self.find(text);
        }
    }

    #[track_caller]
    pub fn find(&self, text: &str) -> Pos2 {
        let found = self.texts.iter().find(|(shown, _)| shown == text);
        found.unwrap_or_else(|| panic!("no «{text}» in {:?}", self.texts)).1.center()
    }
}

impl Rig {
    pub fn of(game: Game) -> Self {
        let (ctx, mut fonts) = (Context::default(), FontDefinitions::empty());
        for &(name, ttf) in FONTS {
            fonts.font_data.insert(name.to_owned(), FontData::from_static(ttf).into());
            fonts.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
        }
        ctx.set_fonts(fonts);
        Self { host: Host::new(), hud: Hud::new(&game), game, ctx, size: WIDE }
    }

    pub fn step(&mut self, input: Input) -> Vec<Event> {
        let events = self
            .game
            .step(Input { command: self.hud.take_command(Who::First).or(input.command), ..input });
        self.hud.observe(&self.game, &events);
        events
    }

    /// Lets the good bot play until the event, and `seconds` pass after it.
    pub fn play_until(&mut self, event: Event, seconds: f32) -> Painted {
        let mut player = bot(Skill::Good);
        assert!((0..30_000).any(|_| self.step(player(&self.game)).contains(&event)));
        self.wait(seconds)
    }

    pub fn wait(&mut self, seconds: f32) -> Painted {
        for _ in 0..Ticks::from_seconds(seconds).0 {
            self.step(Input::default());
        }
        self.paint(Vec::new())
    }

    pub fn click(&mut self, text: &str) {
        let pos = self.wait(0.0).find(text);
        for pressed in [true, false] {
            let (button, modifiers) = (egui::PointerButton::Primary, Default::default());
            self.paint(vec![egui::Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.step(Input::default());
    }

    fn paint(&mut self, events: Vec<egui::Event>) -> Painted {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, self.size));
        let lens = Camera::new(&self.game).lens(1.0, 0.0, self.size.x / self.size.y);
        let mut buttons = Vec::new();
        let output = self.ctx.run(RawInput { screen_rect, events, ..RawInput::default() }, |ctx| {
            buttons = self.host.with_frame(|frame| self.hud.show(&self.game, frame, &lens, ctx));
        });
        Painted { buttons, ..output.into() }
    }
}
