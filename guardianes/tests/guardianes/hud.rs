use egui::{
    Context, FontData, FontDefinitions, FontFamily, Pos2, RawInput, Rect, Shape, Vec2, vec2,
};
use guardianes::{
    camera::Camera,
    controls::{Action, SCHEME},
    hud::{FONTS, Hud},
    sim::{Command, Phase},
};
use shared::{
    host::{Frame, Press, ScreenButton},
    input::{Binding, Bindings, Device, Key, Prompts, Rebindings},
    locale::{Lang, Texts},
    settings::{GameSettings, Quality},
};

use super::*;

const WIDE: Vec2 = vec2(960.0, 540.0);
/// 390×844, 1280×720 and 2560×1080 in interface points, and the smallest upright screen.
const SIZES: [Vec2; 4] = [vec2(360.0, 779.0), WIDE, vec2(1280.0, 540.0), vec2(360.0, 600.0)];

/// The launcher's side of a frame.
pub struct Host {
    texts: Texts,
    bindings: Bindings,
}

impl Host {
    pub fn new() -> Self {
        let texts = Texts::new(&guardianes::LOCALES, Lang::Es);
        Self { texts, bindings: Bindings::new(&SCHEME, Rebindings::default()) }
    }

    pub fn with_frame<T>(&self, draw: impl FnOnce(&Frame) -> T) -> T {
        let name = |binding| match binding {
            Binding::Key(Key::Space) => "Espacio".to_owned(),
            Binding::Key(key) => format!("{key:?}").replace("Key", ""),
            other => format!("{other:?}"),
        };
        draw(&Frame {
            dt: 0.01,
            blend: 0.0,
            pending_look: [0.0; 2],
            texts: &self.texts,
            prompts: Prompts { device: Device::Keyboard, bindings: &self.bindings, name: &name },
            options: &GameSettings::default(),
            quality: Quality::Low,
            shakes: false,
            flashes: true,
            touch: false,
            paused: false,
        })
    }
}

struct Screen {
    host: Host,
    game: Game,
    hud: Hud,
    ctx: Context,
    size: Vec2,
}

#[derive(Default)]
struct Painted {
    texts: Vec<(String, Rect)>,
    panels: Vec<Rect>,
    arrows: usize,
    buttons: Vec<ScreenButton>,
}

impl Painted {
    #[track_caller]
    fn assert_has(&self, texts: &[&str]) {
        for text in texts {
            self.find(text);
        }
    }

    #[track_caller]
    fn find(&self, text: &str) -> Pos2 {
        let found = self.texts.iter().find(|(shown, _)| shown == text);
        found.unwrap_or_else(|| panic!("no «{text}» in {:?}", self.texts)).1.center()
    }
}

impl Screen {
    fn of(game: Game) -> Self {
        let (ctx, mut fonts) = (Context::default(), FontDefinitions::empty());
        for &(name, ttf) in FONTS {
            fonts.font_data.insert(name.to_owned(), FontData::from_static(ttf).into());
            fonts.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
        }
        ctx.set_fonts(fonts);
        Self { host: Host::new(), hud: Hud::new(&game), game, ctx, size: WIDE }
    }

    fn step(&mut self, input: Input) -> Vec<Event> {
        let events =
            self.game.step(Input { command: self.hud.take_command().or(input.command), ..input });
        self.hud.observe(&self.game, &events);
        events
    }

    /// Lets the good bot play until the event, and `seconds` pass after it.
    fn play_until(&mut self, event: Event, seconds: f32) -> Painted {
        let mut player = bot(Skill::Good);
        assert!((0..10_000).any(|_| self.step(player(&self.game)).contains(&event)));
        self.wait(seconds)
    }

    fn wait(&mut self, seconds: f32) -> Painted {
        for _ in 0..Ticks::from_seconds(seconds).0 {
            self.step(Input::default());
        }
        self.paint(Vec::new())
    }

    fn click(&mut self, text: &str) {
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
        let mut painted = Painted::default();
        let output = self.ctx.run(RawInput { screen_rect, events, ..RawInput::default() }, |ctx| {
            painted.buttons =
                self.host.with_frame(|frame| self.hud.show(&self.game, frame, &lens, ctx));
        });
        for clipped in output.shapes {
            match clipped.shape {
                Shape::Text(text) => {
                    let rect = text.galley.rect.translate(text.pos.to_vec2());
                    painted.texts.push((text.galley.text().to_owned(), rect));
                }
                Shape::Rect(shape) if shape.corner_radius.nw == 12 => {
                    painted.panels.push(shape.rect)
                }
                Shape::Path(path) if path.points.len() == 4 => painted.arrows += 1,
                _ => {}
            }
        }
        painted
    }
}

#[test]
fn the_hud_has_the_design_s_words_in_their_corners() {
    let painted = Screen::of(quick(Mode::Story, 1)).wait(0.5);
    let third = |text| (painted.find(text).to_vec2() / WIDE * 3.0).floor();
    let (top_left, top, top_right) = (vec2(0.0, 0.0), vec2(1.0, 0.0), vec2(2.0, 0.0));
    assert_eq!(third("GUARDIANES DE LA NOCHE"), top_left);
    assert_eq!(third("Protege a la chica durante 5 oleadas"), top_left);
    assert_eq!(third("¡Oleada 1! Protege a la chica"), top);
    assert_eq!(["Oleada: 1/5", "Aliens: 4", "Vida: 100"].map(third), [top_right; 3]);
    assert_eq!(
        third("WASD / flechas para moverte · Espacio o DISPARAR para atacar"),
        vec2(0.0, 2.0)
    );
    assert_eq!(third("DISPARAR"), vec2(2.0, 2.0));
    let fire =
        painted.buttons.iter().find(|it| it.press == Press::Action(Action::Fire.into())).unwrap();
    assert!(painted.find("DISPARAR").distance(fire.centre.into()) < 1.0);
}

#[test]
fn the_hint_shows_rebound_keys() {
    let mut screen = Screen::of(quick(Mode::Story, 1));
    for (action, key) in [(Action::Forward, Key::KeyI), (Action::Fire, Key::KeyX)] {
        screen.host.bindings.rebind(action.into(), Binding::Key(key));
    }
    screen.wait(0.1).find("IASD para moverte · X o DISPARAR para atacar");
}

#[test]
fn messages_follow_the_waves_to_victory_and_a_fresh_match() {
    let mut screen = Screen::of(quick(Mode::Story, 1));
    let painted = screen.play_until(Event::WaveCleared(1), 0.5);
    painted.assert_has(&["Oleada superada. Próxima: 2", "Aliens: 0"]);
    let painted = screen.play_until(Event::WaveBegan(2), 0.5);
    painted.assert_has(&["Oleada 2: ¡llegan los aliens!", "Oleada: 2/5", "Aliens: 6"]);
    let painted = screen.play_until(Event::Won, 3.0);
    painted.assert_has(&[
        "¡Victoria!",
        "Sobrevivieron a las cinco oleadas.",
        "Aliens derrotados: 40",
    ]);
    screen.click("JUGAR DE NUEVO");
    screen.wait(0.5).find("¡Oleada 1! Protege a la chica");
}

#[test]
fn defeat_names_the_wave_and_the_kills() {
    let mut screen = Screen::of(quick(Mode::Story, 1));
    screen
        .play_until(Event::WaveBegan(3), 9.0)
        .find(&format!("Vida: {}", screen.game.night().life));
    let painted = screen.wait(20.0);
    painted.assert_has(&["La chica fue alcanzada", "Oleada alcanzada: 3", "Aliens derrotados: 10"]);
    screen.click("JUGAR DE NUEVO");
    assert_eq!((screen.game.night().wave, screen.game.night().life), (1, 100));
}

#[test]
fn a_card_cannot_be_picked_by_a_press_meant_for_the_revolver() {
    let mut screen = Screen::of(quick(Mode::Endless, 1));
    screen.play_until(Event::CardsDealt, 0.2);
    screen.click("NUEVA");
    assert!(matches!(screen.game.night().phase, Phase::Choosing(_)));
    screen.wait(0.5);
    screen.click("NUEVA");
    assert_eq!(screen.game.night().wave, 2);
}

#[test]
fn back_goes_from_an_ending_to_the_title_and_from_there_to_the_room() {
    let mut screen = Screen::of(staged("victory"));
    assert!(screen.hud.back(&screen.game));
    screen.step(Input::default());
    assert!(screen.game.at_title() && screen.hud.back(&screen.game));
    assert_eq!(screen.hud.take_command(), Some(Command::Leave));
    assert!(!Screen::of(staged("cards")).hud.back(&staged("cards")));
}

#[test]
fn an_arrow_points_to_each_enemy_out_of_view() {
    let mut screen = Screen::of(start(&Setup { first_wave: 5, ..Setup::quick(Mode::Story, 1) }));
    let painted = screen.wait(0.1);
    let lens = Camera::new(&screen.game).lens(1.0, 0.0, WIDE.x / WIDE.y);
    let seen = |at| {
        lens.project(guardianes::camera::lift(at, 0.6))
            .is_some_and(|it| it.abs().max_element() <= 1.0)
    };
    let unseen = screen.game.night().enemies.iter().filter(|enemy| !seen(enemy.at)).count();
    assert!(unseen > 0);
    assert_eq!(painted.arrows, unseen);
}

#[track_caller]
fn assert_apart(rects: &[Rect], size: Vec2) {
    for (index, rect) in rects.iter().enumerate() {
        assert!(Rect::from_min_size(Pos2::ZERO, size).contains_rect(*rect), "{rect} leaves {size}");
        let other =
            rects[..index].iter().find(|other| other.shrink(1.0).intersects(rect.shrink(1.0)));
        assert_eq!(other, None, "overlaps {rect} at {size}");
    }
}

#[test]
fn at_its_fullest_no_panel_button_or_text_overlaps_another_or_is_cut_off() {
    for (size, lang) in SIZES.into_iter().flat_map(|size| Lang::ALL.map(|lang| (size, lang))) {
        let mut screen =
            Screen::of(start(&Setup { first_wave: 25, ..Setup::quick(Mode::Endless, 1) }));
        (screen.size, screen.host.texts) = (size, Texts::new(&guardianes::LOCALES, lang));
        let painted = screen.wait(2.0);
        assert_eq!((painted.panels.len(), painted.buttons.len()), (6, 4));
        let drawn = |it: &ScreenButton| {
            Rect::from_center_size(it.centre.into(), Vec2::splat(it.radius * 1.42))
        };
        let mut rects = painted.panels;
        rects.extend(painted.buttons.iter().map(drawn));
        assert_apart(&rects, size);
        assert_apart(&painted.texts.iter().map(|text| text.1).collect::<Vec<_>>(), size);
        assert_eq!(screen.host.texts.misses(), [""; 0]);
    }
}

#[test]
fn every_card_s_words_stay_on_it() {
    for (size, lang) in SIZES.into_iter().flat_map(|size| Lang::ALL.map(|lang| (size, lang))) {
        let mut screen = Screen::of(quick(Mode::Endless, 1));
        (screen.size, screen.host.texts) = (size, Texts::new(&guardianes::LOCALES, lang));
        for _ in 0..12 {
            let painted = screen.play_until(Event::CardsDealt, 1.0);
            assert_apart(&painted.panels, size);
            for (text, rect) in &painted.texts[2..] {
                assert!(
                    painted.panels.iter().any(|card| card.contains_rect(*rect)),
                    "{text} at {size}"
                );
            }
        }
        assert_eq!(screen.host.texts.misses(), [""; 0]);
    }
}
