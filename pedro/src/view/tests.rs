//! The view, drawn to egui's shapes with no window.

mod artwork;

use std::{collections::BTreeSet, sync::Arc};

use egui::{Context, FontData, FontDefinitions, FontFamily, RawInput, Shape, pos2};
use glam::{Vec2, vec2};
use shared::{
    data::DataFiles,
    host::{Frame, Output, Press, Skill},
    input::{Binding, Bindings, Controls, Device, Key, Mapper, PadButton, Prompts},
    locale::{Lang, Texts},
    settings::{GameSettings, Quality},
};

use super::{View, sounds::Sounds};
use crate::{
    bot::{Bot, Tape},
    controls::{self, Action, SCHEME},
    data::{Act, Decor, EnemyKind, Furniture, HazardKind, LooseKind, Named},
    game::{Game, Setup},
    hud::FONTS,
    level::Rect,
    map::MapFiles,
    meta::Progress,
    paint::atlas::{self, Atlas},
    rules::{Event, Input, Status},
};

const WIDE: Vec2 = vec2(960.0, 540.0);
const UPRIGHT: Vec2 = vec2(360.0, 600.0);

struct Rig {
    game: Game,
    view: View,
    ctx: Context,
    texts: Texts,
    options: GameSettings,
    touch: bool,
}

impl Rig {
    fn new(act: Option<Act>, map: Option<MapFiles>, progress: Progress) -> Self {
        let setup = Setup { act, map, ..Setup::of(progress) };
        let game = Game::new(&setup, &DataFiles::new(crate::DATA)).unwrap();
        let (_, font) = FONTS[0];
        let mut fonts = FontDefinitions::empty();
        fonts.font_data.insert("hand".into(), Arc::new(FontData::from_static(font)));
        fonts.families.insert(FontFamily::Proportional, vec!["hand".into()]);
        let ctx = Context::default();
        ctx.set_fonts(fonts);
        let (view, texts) = (View::new(&game), Texts::new(&crate::LOCALES, Lang::Es));
        Self { game, view, ctx, texts, options: GameSettings::default(), touch: false }
    }

    fn in_act(act: Act) -> Self {
        Self::new(Some(act), None, Progress::default())
    }

    /// Two rooms with a wall between, the second covered and holding `objects`.
    fn behind_a_wall(objects: &str) -> Self {
        let layer = |name: &str, is_filled: fn(usize, usize) -> bool| {
            let tile = |at: usize| if is_filled(at % 16, at / 16) { "1," } else { "0," };
            let tiles: String = (0..16 * 6).map(tile).collect();
            format!(
                r#"<layer name="{name}" width="16" height="6"><data encoding="csv">{tiles}</data></layer>"#
            )
        };
        let text = format!(
            r#"<map orientation="orthogonal" width="16" height="6" tilewidth="1" tileheight="1">{}{}
            <objectgroup><object type="start" x="5" y="5"/><object type="exit" x="1" y="5"/>
            {objects}
            <object type="wall" x="6" y="1" width="1" height="4"><properties>
            <property name="side_A_zone" value="1"/><property name="side_B_zone" value="2"/>
            </properties></object></objectgroup></map>"#,
            layer("ground", |_, y| y == 0 || y == 5),
            layer("zone-2-cover", |x, y| x > 6 && (1..5).contains(&y)),
        );
        Self::new(None, Some(MapFiles::single("test.tmx", &text)), Progress::default())
    }

    fn step(&mut self, input: &Input) -> Vec<Event> {
        let events = self.game.step(input);
        self.view.observe(&self.game, &events);
        events
    }

    fn with_frame<T>(&mut self, act: impl FnOnce(&mut View, &Game, &Frame) -> T) -> T {
        let bindings = Bindings::new(&SCHEME, Default::default());
        let frame = Frame {
            now: 0,
            dt: 1.0 / 60.0,
            blend: 1.0,
            pending_look: [0.0; 2],
            texts: &self.texts,
            seats: Default::default(),
            prompts: Prompts {
                device: Device::Keyboard,
                bindings: &bindings,
                name: &|it| format!("{it:?}"),
            },
            options: &self.options,
            quality: Quality::Low,
            shakes: false,
            flashes: true,
            touch: self.touch,
            paused: false,
        };
        act(&mut self.view, &self.game, &frame)
    }

    fn draw(&mut self, size: Vec2) -> (Vec<Shape>, Output) {
        let screen = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(size.x, size.y));
        let ctx = self.ctx.clone();
        ctx.begin_pass(RawInput { screen_rect: Some(screen), ..RawInput::default() });
        let output = self.with_frame(|view, game, frame| view.draw(game, frame, &ctx));
        (ctx.end_pass().shapes.into_iter().map(|clipped| clipped.shape).collect(), output)
    }

    fn vertices(&mut self) -> usize {
        let count =
            |shape: &Shape| if let Shape::Mesh(mesh) = shape { mesh.vertices.len() } else { 0 };
        self.draw(WIDE).0.iter().map(count).sum()
    }
}

#[test]
fn every_act_draws_from_start_to_finish_in_few_meshes_with_no_text_or_sprite_missing() {
    let mut rig = Rig::in_act(Act::FIRST);
    for act in Act::all() {
        rig.game.start_act(act, &mut Vec::new());
        rig.view.sounds = Sounds::default();
        let mut music = BTreeSet::new();
        for (tick, input) in Tape::of(act).0.iter().enumerate() {
            rig.step(input);
            if tick % 37 == 0 && !rig.view.in_menu(&rig.game) {
                let (shapes, output) = rig.draw(WIDE);
                assert!(shapes.len() <= 16, "{} shapes", shapes.len());
                music.extend(output.music.map(|clip| clip.0.len()));
            }
        }
        assert_eq!(rig.texts.misses(), Vec::<String>::new());
        let pieces = 1 + rig.game.run().level.stealth_zones.len().min(1);
        assert_eq!(music.len(), pieces, "one piece for action and one for stealth");
    }
}

#[test]
fn the_report_gives_the_marks_and_the_next_rank_s_with_no_text_over_another() {
    let mut rig = Rig::in_act(Act::FIRST);
    let mut masher = Bot::new(Skill::Masher, 1);
    for _ in 0..150 * 60 {
        if rig.game.run().status != Status::Finished {
            rig.step(&masher.input(&rig.game));
        }
    }
    (0..240).for_each(|_| _ = rig.step(&Input::default()));
    let (next, needs) = rig.game.run().rank().above().unwrap();
    for lang in [Lang::En, Lang::Es] {
        rig.texts = Texts::new(&crate::LOCALES, lang);
        for size in [WIDE, UPRIGHT, vec2(740.0, 360.0)] {
            let screen = egui::Rect::from_min_max(pos2(0.0, 0.0), pos2(size.x, size.y));
            let mut labels: Vec<(String, egui::Rect)> = Vec::new();
            for shape in rig.draw(size).0 {
                let Shape::Text(label) = shape else { continue };
                let (text, area) = (label.galley.text(), label.visual_bounding_rect());
                assert!(screen.contains_rect(area), "{text} at {size}");
                let under = labels.iter().find(|(_, other)| other.intersects(area));
                assert_eq!(under, None, "{text} at {size}");
                labels.push((text.to_owned(), area));
            }
            let (rank, needs) = (format!("{next:?} "), format!(" {})", lang.decimal(needs)));
            assert!(labels.iter().any(|(text, _)| text.contains(&rank) && text.ends_with(&needs)));
            assert!(labels.iter().any(|(text, _)| text.ends_with("/10")));
        }
    }
}

#[test]
fn every_kind_that_a_map_can_name_has_a_sprite() {
    let atlas = Atlas::load(&Context::default(), atlas::PLAY, true);
    let furniture = Furniture::ALL.iter().map(|kind| kind.name());
    let hazards = HazardKind::ALL.iter().map(|kind| kind.name());
    let loose = LooseKind::ALL.iter().map(|kind| kind.name()).chain(hazards);
    for name in furniture.chain(loose).chain(Decor::ALL.iter().map(|kind| kind.name())) {
        assert!(atlas.get(name).is_some_and(|sprite| sprite.frames.len() > 1), "{name}");
    }
}

#[test]
fn a_finger_has_the_door_button_on_a_platform() {
    let act = Act::all().next().unwrap();
    let mut rig = Rig::in_act(act);
    rig.touch = true;
    let has_door = |rig: &mut Rig| {
        let buttons = rig.draw(UPRIGHT).1.buttons;
        buttons.iter().any(|button| button.press == Press::Action(Action::Enter.into()))
    };
    assert!(!has_door(&mut rig));
    let reaches_a_platform = Tape::of(act).0.iter().any(|input| {
        rig.step(input);
        rig.game.run().pedro.can_drop(rig.game.run().terrain())
    });
    assert!(reaches_a_platform && has_door(&mut rig));
}

#[test]
fn the_camera_keeps_him_centred_and_a_guard_in_range_on_the_screen() {
    let act = Act::all().nth(3).unwrap();
    let mut rig = Rig::in_act(act);
    for input in &Tape::of(act).0 {
        rig.step(input);
        for size in [WIDE, UPRIGHT] {
            let screen = Rect { min: Vec2::ZERO, max: size };
            let sees =
                rig.with_frame(|view, game, frame| view.camera(game.run(), frame, screen)).sees;
            let run = rig.game.run();
            let off = (sees.centre() - run.pedro.body.centre()).abs();
            assert!(off.x < 0.01 && off.y < 2.0, "{off}");
            for guard in
                run.enemies.iter().filter(|it| it.kind == EnemyKind::Guard && it.is_after_him())
            {
                assert!(guard.charge == 0 || sees.grown(0.3).contains(guard.body.centre()));
            }
        }
    }
}

#[test]
fn nothing_in_a_covered_zone_is_drawn_until_its_wall_is_broken() {
    let things = ["enemy", "furniture", "trolley", "key", "decor", "lift"];
    let objects: String =
        things.map(|class| format!(r#"<object type="{class}" x="9" y="4.5"/>"#)).concat();
    let [mut empty, mut full] = ["", &objects].map(Rig::behind_a_wall);
    assert_eq!(empty.vertices(), full.vertices());
    for rig in [&mut empty, &mut full] {
        rig.step(&Input { attack: true, ..Input::default() });
        rig.step(&Input::default());
    }
    assert!(full.vertices() > empty.vertices() + 6 * 4);
}

#[test]
fn every_action_has_a_sound() {
    let (mut rig, mut heard) = (Rig::in_act(Act::FIRST), BTreeSet::new());
    let tapes =
        Act::all().flat_map(|act| Tape::of(act).0.into_iter().enumerate().map(move |it| (act, it)));
    for (act, (tick, input)) in tapes {
        if tick == 0 {
            rig.game.start_act(act, &mut Vec::new());
        }
        for event in rig.game.step(&input) {
            let mut sounds = Sounds::default();
            sounds.observe(&event, rig.game.run());
            if !sounds.output(&rig.game, false).sounds.is_empty() {
                heard.extend(format!("{event:?}").split([' ', '(']).next().map(str::to_owned));
            }
        }
    }
    let actions = "Jumped WallJumped Landed Rolled Swung Smashed Launched WallBroken Felled Combo \
        ZoneOpened Alerted LookedAway KeyTaken Unlocked Entered Finished Bounced Boosted \
        Mounted Dismounted TideRose BellRang BossWarned BossActed BossOpened BossHurt BossBeaten";
    let silent: Vec<_> = actions.split(' ').filter(|action| !heard.contains(*action)).collect();
    assert_eq!(silent, Vec::<&str>::new());
}

#[test]
fn the_best_run_is_raced_as_a_ghost_unless_the_option_is_off() {
    let mut first = Rig::in_act(Act::FIRST);
    let alone = first.vertices();
    Tape::of(Act::FIRST).0.iter().for_each(|input| _ = first.game.step(input));
    let mut second = Rig::new(Some(Act::FIRST), None, first.game.progress().clone());
    assert!(second.vertices() > alone);
    second.options.set(&controls::GHOST, 0);
    assert_eq!(second.vertices(), alone);
}

#[test]
fn keys_arrows_the_gamepad_and_touch_all_drive_him() {
    let mut rig = Rig::in_act(Act::FIRST);
    let all =
        Input { run: 1, jump: true, hold_jump: true, attack: true, roll: true, ..Input::default() };
    let pad = [PadButton::Right, PadButton::South, PadButton::West, PadButton::East];
    let keys = [
        [Key::KeyD, Key::KeyW, Key::KeyJ, Key::KeyK],
        [Key::ArrowRight, Key::ArrowUp, Key::KeyX, Key::KeyC],
    ];
    let mapper = || Mapper::new(Bindings::new(&SCHEME, Default::default()));
    for bindings in [keys[0].map(Binding::Key), keys[1].map(Binding::Key), pad.map(Binding::Pad)] {
        let mut mapper = mapper();
        bindings.into_iter().for_each(|binding| mapper.button(binding, true));
        assert_eq!(rig.view.input(&rig.game, &mapper.take()), all);
    }
    rig.touch = true;
    let mut mapper = mapper();
    mapper.joystick([0.4, 0.0]);
    let buttons = rig.draw(UPRIGHT).1.buttons;
    for action in [Action::Jump, Action::Attack, Action::Roll] {
        assert!(buttons.iter().any(|button| button.press == Press::Action(action.into())));
        mapper.screen_button(action.into(), true);
    }
    assert_eq!(rig.view.input(&rig.game, &mapper.take()), all);
}

#[test]
fn the_assist_option_reaches_the_rules() {
    let mut rig = Rig::in_act(Act::FIRST);
    rig.options.set(&controls::ASSIST, 1);
    rig.draw(WIDE);
    assert!(rig.view.input(&rig.game, &Controls::default()).assist);
}
