//! What Hielo's view shows and plays, with no window.

use egui::{Color32, FontData, FontDefinitions, FontFamily, RawInput, Rect, Shape, vec2};
use fyrox::scene::{
    Scene,
    camera::{Camera, Projection},
    mesh::buffer::{VertexAttributeUsage, VertexReadTrait},
};
use hielo::{
    controls::{Action, FIELD_OF_VIEW, HEAD_BOB, SCHEME},
    data::{Data, IceKind, Tool},
    fixtures::{self, Layout, Screen},
    game::{Game, Setup},
    meta::Progress,
    rules::{Command, Event, Input, Trigger, World},
    view::View,
};
use shared::{
    data::DataFiles,
    host::{Frame, Output, Press},
    input::{Binding, Bindings, Device, Key, Mapper, Prompts},
    locale::{Lang, Texts},
    settings::{GameSettings, Quality},
};

use crate::render::pictures::PngLoader;

struct Rig {
    game: Game,
    view: View,
    scene: Scene,
    ui: egui::Context,
    options: GameSettings,
    touch: bool,
    size: egui::Vec2,
    shapes: Vec<Shape>,
    output: Output,
}

impl Rig {
    fn at(screen: Screen) -> Self {
        let mut game = start(None);
        fixtures::open(&mut game, screen);
        Self::showing(game)
    }

    fn of(layout: Layout) -> Self {
        Self::edited(layout, |_| {})
    }

    fn edited(layout: Layout, change: impl FnOnce(&mut World)) -> Self {
        let mut game = start(None);
        fixtures::lay_out(&mut game, layout);
        let mut world = game.world().clone();
        change(&mut world);
        Self::showing(start(Some(world)))
    }

    fn showing(game: Game) -> Self {
        let (mut scene, ui) = (crate::render::blank_scene(), egui::Context::default());
        let mut fonts = FontDefinitions::empty();
        for &(name, bytes) in hielo::hud::FONTS {
            fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
            fonts.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
        }
        ui.set_fonts(fonts);
        ui.add_image_loader(std::sync::Arc::new(PngLoader));
        let view = View::new(&game, &mut scene);
        let (options, output) = Default::default();
        let mut rig = Self {
            game,
            view,
            scene,
            ui,
            options,
            touch: false,
            size: vec2(960.0, 540.0),
            shapes: Vec::new(),
            output,
        };
        // egui spends an area's first frame measuring it.
        rig.play(Input::default(), 0);
        rig.play(Input::default(), 0);
        rig
    }

    /// Holds an input for some ticks, and then draws.
    fn play(&mut self, input: Input, ticks: u32) -> Vec<Event> {
        let mut all = Vec::new();
        for _ in 0..ticks {
            let events = self.game.step(&input);
            self.view.observe(&self.game, &events);
            all.extend(events);
        }
        let bindings = Bindings::new(&SCHEME, Default::default());
        let frame = Frame {
            now: 0,
            dt: ticks as f32 / 60.0,
            blend: 1.0,
            pending_look: [0.0; 2],
            texts: &Texts::new(&hielo::LOCALES, Lang::En),
            seats: Default::default(),
            prompts: Prompts {
                device: Device::Keyboard,
                bindings: &bindings,
                name: &|b| format!("{b:?}"),
            },
            options: &self.options,
            quality: Quality::Low,
            shakes: true,
            flashes: true,
            touch: self.touch,
            paused: false,
        };
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, self.size));
        let drawn = self.ui.run(RawInput { screen_rect, ..RawInput::default() }, |ui| {
            self.output = self.view.draw(&self.game, &frame, &mut self.scene, ui);
        });
        assert_eq!(frame.texts.misses(), Vec::<String>::new());
        self.shapes = drawn.shapes.into_iter().map(|clipped| clipped.shape).collect();
        all
    }

    fn text(&self) -> String {
        let texts = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Text(text) => Some(text.galley.text()),
            _ => None,
        });
        texts.collect::<Vec<_>>().join(" | ")
    }

    fn fills(&self) -> Vec<Color32> {
        let fills = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Rect(rect) => Some(rect.fill),
            Shape::Mesh(mesh) => Some(mesh.vertices[0].color),
            _ => None,
        });
        fills.collect()
    }

    fn meshes(&self) -> usize {
        self.scene.graph.linear_iter().filter(|node| node.is_mesh() && node.visibility()).count()
    }

    /// The corners of the hose's triangles. It is the only mesh with its 56 rings of 6 vertices.
    fn hose(&self) -> Vec<glam::Vec3> {
        let meshes = self.scene.graph.linear_iter().filter(|node| node.is_mesh());
        let mut surfaces = meshes.map(|node| node.as_mesh().surfaces()[0].data());
        let hose =
            surfaces.find(|it| it.data_ref().vertex_buffer.vertex_count() == 56 * 6).unwrap();
        let hose = hose.data_ref();
        let corner = |index: u32| {
            let vertex = hose.vertex_buffer.get(index as usize).unwrap();
            <[f32; 3]>::from(vertex.read_3_f32(VertexAttributeUsage::Position).unwrap()).into()
        };
        hose.geometry_buffer.iter().flat_map(|triangle| triangle.0).map(corner).collect()
    }

    fn camera(&self) -> &Camera {
        self.scene.graph.linear_iter().find_map(|node| node.cast()).unwrap()
    }

    /// The greatest value that any visible mesh has in one component of a shader's property.
    fn shading(&self, property: &str, component: usize) -> f32 {
        let meshes =
            self.scene.graph.linear_iter().filter(|node| node.is_mesh() && node.visibility());
        let values = meshes.filter_map(|node| {
            let material = node.as_mesh().surfaces()[0].material().data_ref();
            Some(
                material.property_group_ref("properties")?.property_ref(property)?.as_vector4()?
                    [component],
            )
        });
        values.fold(0.0, f32::max)
    }

    /// The sounds that loop, told apart by where their bytes lie.
    fn loops(&self) -> Vec<*const u8> {
        self.output.loops.iter().map(|cue| cue.clip.0.as_ptr()).collect()
    }
}

fn start(world: Option<World>) -> Game {
    let data = Data::load(&DataFiles::new(hielo::DATA)).unwrap();
    let progress = Progress { world, ..Progress::default() };
    Game::new(&Setup { progress, ..Setup::new(1) }, data).unwrap()
}

fn skipped(modules: usize) -> Game {
    let data = Data::load(&DataFiles::new(hielo::DATA)).unwrap();
    Game::new(&Setup { skip_modules: Some(modules), ..Setup::new(1) }, data).unwrap()
}

fn jet() -> Input {
    Input { trigger: Trigger::Jet, ..Input::default() }
}

#[test]
fn the_hud_shows_every_figure() {
    let rig = Rig::edited(Layout::Tunnel, |world| {
        (world.tanks.hot, world.tanks.water, world.stock.money) = (600, 3500, 12_345);
    });
    let figures =
        "13.8% | 1 · The Lido | 4 | 2 | 6 | 6 | 12,345 | 2.2 m | 10 s | 50% | 49 °C | 0.8 m";
    assert_eq!(rig.text(), figures);
}

#[test]
fn the_first_lesson_names_the_walking_keys() {
    assert!(Rig::at(Screen::Start).text().contains("Cross the bridge with [Key(KeyW)"));
}

#[test]
fn the_vacuum_gauge_blinks_only_when_full() {
    let blinks = |water| {
        let mut rig = Rig::edited(Layout::Tunnel, |world| world.tanks.water = water);
        let before = rig.fills();
        rig.play(Input::default(), 7);
        rig.fills() != before
    };
    assert_eq!((blinks(6999), blinks(7000)), (false, true));
}

#[test]
fn a_taut_hose_points_to_the_shop() {
    let mut rig = Rig::of(Layout::Heap);
    rig.play(Input::default().turning([-2.6, 0.0]), 1);
    rig.play(Input::default().walking([0.0, 1.0]), 60);
    assert!(rig.text().contains("The shop sells a longer one"), "{}", rig.text());
}

#[test]
fn the_hose_s_note_goes_below_any_other() {
    let mut rig = Rig::edited(Layout::Heap, |world| world.tanks.hot = 0);
    rig.play(Input::default().turning([-2.6, 0.0]), 1);
    rig.play(Input::default().walking([0.0, 1.0]), 60);
    let notes = rig.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(text) if text.galley.text().len() > 30 => Some(text.visual_bounding_rect()),
        _ => None,
    });
    let notes: Vec<_> = notes.collect();
    assert!(notes.len() == 2 && notes[0].bottom() < notes[1].top(), "{}", rig.text());
}

#[test]
fn the_catalogue_shows_unfound_fish_as_silhouettes() {
    let rig = Rig::at(Screen::Catalogue);
    let is_silhouette = |colour: &&Color32| (100..200).contains(&colour.a()) && colour.r() == 0;
    assert_eq!(rig.fills().iter().filter(is_silhouette).count(), 24 - 16);
    assert!(rig.text().contains("16 / 24 | Sardine | It has room"), "{}", rig.text());
}

#[test]
fn a_bone_shows_only_once_it_is_mounted() {
    let mut rig = Rig::at(Screen::Fossil);
    let before = rig.meshes();
    rig.play(Command::Mount.into(), 120);
    assert_eq!(rig.meshes() - before, 3);
}

#[test]
fn the_sight_says_when_the_vacuum_would_reach_and_a_hint_when_it_would_not() {
    let mut rig = Rig::of(Layout::Heap);
    let has_ring = |rig: &Rig| {
        rig.shapes.iter().any(|it| matches!(it, Shape::Circle(it) if it.radius == 11.0))
    };
    rig.play(Input::default(), 6);
    assert!(has_ring(&rig));
    let mut rig =
        Rig::edited(Layout::Heap, |world| world.player.feet = glam::Vec3::new(-0.2, -2.25, -3.6));
    let ball = rig.game.world().balls.as_slice().iter().map(|it| it.body.position);
    let highest = ball.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
    rig.play(Input::default().turning(rig.game.world().player.angles_to(highest)), 1);
    rig.play(Input { trigger: Trigger::Vacuum, ..Input::default() }, 6);
    assert!(!has_ring(&rig) && rig.text().contains("Too far"), "{}", rig.text());
}

#[test]
fn a_cross_shows_only_while_the_aim_is_lined_up_with_a_pocket() {
    let marks = |aside: f32| {
        let mut rig = Rig::edited(Layout::Heap, |world| {
            let at = world.player.eye() + world.player.aim() * 2.5 + glam::Vec3::Y * aside;
            let mut pocket = skipped(1).world().inclusions[0];
            pocket.body.position = at;
            world.inclusions.push(pocket);
        });
        (0..6).for_each(|_| rig.view.observe(&rig.game, &[]));
        rig.play(Input::default(), 0);
        rig.shapes.iter().filter(|it| matches!(it, Shape::LineSegment { .. })).count()
    };
    assert_eq!([marks(0.0), marks(0.6)], [8, 0]);
}

#[test]
fn the_hose_never_covers_the_aim() {
    let mut rig = Rig::of(Layout::Heap);
    rig.play(Input::default().walking([0.3, -1.0]), 40);
    let mut nearest = f32::MAX;
    for step in 0..120 {
        rig.play(Input::default().turning([0.21, 0.08 * (step as f32 * 0.13).cos()]), 1);
        let player = &rig.game.world().player;
        let eye = glam::Vec3::from(<[f32; 3]>::from(**rig.camera().local_transform().position()));
        nearest = rig
            .hose()
            .iter()
            .fold(nearest, |least, at| least.min((*at - eye).angle_between(player.aim())));
    }
    assert!((0.1..0.2).contains(&nearest), "{nearest}");
}

#[test]
fn dark_ice_dims_the_scene_and_the_full_pool_has_its_fish() {
    assert_eq!(Rig::at(Screen::Start).shading("murk", 3), 0.0);
    assert!(Rig::at(Screen::Ice(IceKind::Dark)).shading("murk", 3) > 0.9);
    let mut rig = Rig::at(Screen::Swim);
    let mut world = rig.game.world().clone();
    world.stock.catalogue.clear();
    let mut empty = Rig::showing(start(Some(world)));
    for rig in [&mut rig, &mut empty] {
        rig.play(Input::default(), 60);
    }
    assert!(rig.meshes() > empty.meshes() + 12);
}

#[test]
fn upright_the_buttons_keep_to_the_lowest_quarter_and_a_toggle_shows_that_it_is_on() {
    let mut rig = Rig::at(Screen::Ice(IceKind::Crystal));
    (rig.touch, rig.size) = (true, vec2(360.0, 720.0));
    rig.play(Input::default(), 1);
    let mut buttons = rig.output.buttons.iter().filter(|button| button.press != Press::Pause);
    assert!(
        buttons.all(|it| it.centre[1] - it.radius > 540.0 && it.centre[0] - it.radius >= 180.0)
    );
    let mut tap_jet = || {
        let mut mapper = Mapper::new(Bindings::new(&SCHEME, Default::default()));
        mapper.button(Binding::Key(Key::KeyF), true);
        rig.view.input(&rig.game, &mapper.take());
        rig.play(Input::default(), 0);
        let mut faces = rig.shapes.iter().filter_map(|shape| match shape {
            Shape::Circle(circle) if circle.radius == 31.0 => Some(circle.fill),
            _ => None,
        });
        faces.next_back().unwrap().is_opaque()
    };
    assert_eq!([tap_jet(), tap_jet()], [true, false]);
}

#[test]
fn the_last_ice_turns_opaque_and_the_walls_shine_when_it_is_gone() {
    assert_eq!(Rig::of(Layout::Tunnel).shading("span", 2), 0.0);
    let mut rig = Rig::of(Layout::Specks);
    assert_eq!((rig.shading("span", 2), rig.shading("band", 3)), (1.0, 0.0));
    assert!(rig.play(Input::default(), 120).contains(&Event::ModuleDone { module: 0 }));
    assert!(rig.shading("band", 3) > 0.0 && rig.text().contains("Bonus: 4,000 L"));
    rig.play(Input::default(), 360);
    assert_eq!((rig.shading("span", 2), rig.shading("band", 3)), (0.0, 0.0));
}

#[test]
fn the_ending_gives_the_players_figures() {
    assert!(Rig::at(Screen::Ending).text().contains("Species | 24 / 24 | Bones | 14 / 14"));
}

#[test]
fn the_field_of_view_and_the_head_bob_follow_their_options() {
    let mut rig = Rig::at(Screen::Start);
    rig.options.set(&FIELD_OF_VIEW, 90);
    rig.play(Input::default(), 1);
    let Projection::Perspective(lens) = rig.camera().projection() else { panic!() };
    assert_eq!(lens.fov.to_degrees().round(), 90.0);
    let mut bob = |is_on| {
        rig.options.set(&HEAD_BOB, is_on);
        rig.play(Input::default().walking([0.0, 1.0]), 13);
        rig.camera().local_transform().position().y - rig.game.world().player.eye().y
    };
    assert!(bob(1).abs() > 0.002);
    assert_eq!(bob(0), 0.0);
}

#[test]
fn touch_has_a_button_for_every_action_but_walking_and_looking() {
    let mut rig = Rig::edited(Layout::Stuck, |world| {
        (world.stock.tools, world.belt.held) = (Tool::ALL.into(), Some(Tool::Bomb));
    });
    rig.touch = true;
    rig.play(Input::default(), 1);
    let buttons = &rig.output.buttons;
    let actions = SCHEME.ids().filter(|&id| id >= Action::Jet.into()).map(Press::Action);
    assert!(
        actions
            .chain([Press::Pause])
            .all(|press| buttons.iter().any(|button| button.press == press))
    );
    for (index, a) in buttons.iter().enumerate() {
        let apart = |b: [f32; 2]| egui::Pos2::from(a.centre).distance(b.into());
        assert!(buttons[..index].iter().all(|b| apart(b.centre) > a.radius + b.radius), "{a:?}");
    }
}

#[test]
fn the_hiss_follows_the_width_and_what_the_jet_strikes() {
    let hiss = |width, up| {
        let mut rig = Rig::edited(Layout::Heap, |world| world.gun.width = width);
        rig.play(Input::default().turning([1.5, up]), 1);
        rig.play(jet(), 30);
        rig.loops()
    };
    let (thin, wide, skywards) = (hiss(0, -0.2), hiss(6, -0.2), hiss(0, 2.0));
    assert!(thin[0] != wide[0] && thin[1] == wide[1]);
    assert_eq!(skywards, thin[..1]);
}

#[test]
fn a_bigger_merge_sounds_lower() {
    let mut rig = Rig::of(Layout::Heap);
    let mut pitch = |shade| {
        rig.view.observe(&rig.game, &[Event::Merged { at: glam::Vec3::ZERO, shade }]);
        rig.play(Input::default(), 0);
        rig.output.sounds[0].pitch
    };
    assert!((1..8).map(&mut pitch).is_sorted_by(|a, b| a > b));
}
