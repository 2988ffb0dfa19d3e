//! What Sangre's scene holds, with no window.

mod terrain;
mod tiers;

use std::collections::BTreeSet;

use egui::{FontData, FontDefinitions, FontFamily, RawInput, Rect, vec2};
use fyrox::scene::{Scene, camera::Camera, mesh::Mesh};
use glam::{IVec3, Vec2, Vec3, Vec3Swizzles, Vec4};
use sangre::{
    Data, Game, Input, Map, Progress, Seat, Setup, fixtures, hud,
    view::{self, View},
};
use shared::{
    data::DataFiles,
    host::{Entry, Frame, Output},
    input::{Bindings, Device, Prompts},
    locale::{Lang, Texts},
    settings::{GameSettings, Quality},
};

use crate::render::pictures::PngLoader;

struct Screen {
    game: Game,
    view: View,
    scene: Scene,
    ui: egui::Context,
    texts: Texts,
    quality: Quality,
    paused: bool,
    output: Output,
}

struct Vertex {
    at: Vec3,
    paint: [u8; 4],
    extra: Vec4,
}

fn game(entry: Entry, sets: &[(&str, &'static str)]) -> Game {
    let data = Data::load(&DataFiles::new(sangre::DATA)).unwrap();
    let set = |key: &str| sets.iter().find(|set| set.0 == key).map(|set| set.1);
    let setup = Setup::new(1, entry, Progress::default(), true, &data, set).unwrap();
    Game::new(&setup, data).unwrap()
}

impl Screen {
    fn playing(quality: Quality, sets: &[(&str, &'static str)]) -> Self {
        Self::of(game(Entry::Play, sets), quality, None)
    }

    fn of(game: Game, quality: Quality, screen: Option<fixtures::Screen>) -> Self {
        let (mut scene, ui) = (crate::render::blank_scene(), egui::Context::default());
        let mut fonts = FontDefinitions::default();
        for &(name, bytes) in view::FONTS {
            fonts.font_data.insert(name.to_owned(), FontData::from_static(bytes).into());
            fonts.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
        }
        ui.set_fonts(fonts);
        ui.add_image_loader(std::sync::Arc::new(PngLoader));
        let (view, texts) = (
            View::new(&game, &mut scene, screen.map(fixtures::Screen::page)),
            Texts::new(&sangre::LOCALES, Lang::En),
        );
        let mut screen = Self {
            game,
            view,
            scene,
            ui,
            texts,
            quality,
            paused: false,
            output: Output::default(),
        };
        screen.draw();
        screen
    }

    /// Holds an input for a time, and then draws.
    fn play(&mut self, input: &Input, seconds: f32) {
        for _ in 0..(seconds / sangre::DT).ceil() as u32 {
            let events = self.game.step(input);
            self.view.observe(&self.game, &events);
        }
        self.draw();
    }

    fn draw(&mut self) {
        let bindings = Bindings::new(&hud::SCHEME, Default::default());
        let frame = Frame {
            now: 0,
            dt: sangre::DT,
            blend: 1.0,
            pending_look: [0.0; 2],
            texts: &self.texts,
            seats: Default::default(),
            prompts: Prompts {
                device: Device::Keyboard,
                bindings: &bindings,
                name: &|_| String::new(),
            },
            options: &GameSettings::default(),
            quality: self.quality,
            shakes: false,
            flashes: true,
            touch: false,
            paused: self.paused,
        };
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, vec2(960.0, 540.0)));
        _ = self.ui.run(RawInput { screen_rect, ..RawInput::default() }, |ui| {
            self.output = self.view.draw(&self.game, &frame, &mut self.scene, ui);
        });
    }

    fn map(&self) -> &Map {
        &self.game.expedition().unwrap().stage.map
    }

    fn hero(&self, seat: usize) -> Vec2 {
        self.game.expedition().unwrap().players[seat].body.at
    }

    fn camera(&self) -> &Camera {
        self.scene.graph.linear_iter().find_map(|node| node.cast()).unwrap()
    }

    /// The visible meshes that a pass draws, each with its shader's source.
    fn meshes(&self, pass: &str) -> Vec<(&Mesh, String)> {
        let nodes = self.scene.graph.linear_iter().filter(|node| node.visibility());
        let shaded = nodes.filter_map(|node| node.cast::<Mesh>()).filter_map(|mesh| {
            let material = mesh.surfaces()[0].material().data_ref();
            let shader = &material.shader().data_ref().definition;
            let source = shader.passes[0].fragment_shader.0.clone();
            (shader.name == format!("Sangre{pass}")).then_some((mesh, source))
        });
        shaded.collect()
    }

    fn vertices(&self, pass: &str) -> Vec<Vertex> {
        let of_mesh = |(mesh, _): (&Mesh, String)| -> Vec<_> {
            let data = mesh.surfaces()[0].data_ref().data_ref();
            let vertices = data.vertex_buffer.raw_data().chunks(32).map(|bytes| Vertex {
                at: Vec3::from_array(bytemuck::pod_read_unaligned(&bytes[..12])),
                paint: bytemuck::pod_read_unaligned(&bytes[12..16]),
                extra: Vec4::from_array(bytemuck::pod_read_unaligned(&bytes[16..])),
            });
            vertices.collect()
        };
        self.meshes(pass).into_iter().flat_map(of_mesh).collect()
    }

    /// The places, in millimetres, of the rock's vertices and of all on it, near the first hero.
    fn rock_within(&self, metres: f32) -> BTreeSet<[i32; 3]> {
        let places = self.vertices("Rock").into_iter().map(|vertex| vertex.at);
        let near = places.filter(|at| at.xz().distance(self.hero(0)) < metres);
        near.map(|at| (at * 1000.0).as_ivec3().to_array()).collect()
    }

    /// How many vertices of a pass's sprites have a colour.
    fn inked(&self, pass: &str, colour: u32) -> usize {
        self.vertices(pass).iter().filter(|it| it.paint[..3] == colour.to_be_bytes()[1..]).count()
    }
}

fn on_floor(millimetres: &[i32; 3]) -> Vec2 {
    IVec3::from(*millimetres).as_vec3().xz() / 1000.0
}

#[test]
fn the_camp_is_switched_off_during_a_pastime_of_the_refuge() {
    let is_on = |name| {
        let mut game = game(Entry::Title, &[]);
        let screen = fixtures::Screen::named(name).unwrap();
        fixtures::open(&mut game, screen);
        Screen::of(game, Quality::Low, Some(screen)).camera().is_enabled()
    };
    assert_eq!(
        ["refuge", "refuge-barrel", "refuge-tavern", "refuge-bells"].map(is_on),
        [true, false, false, false]
    );
}

#[test]
fn the_camera_follows_the_player_at_this_screen() {
    let mut screen = Screen::playing(Quality::Low, &[("players", "2")]);
    let mut apart = Input::default();
    apart.0[1].stick = sangre::Stick::new(Vec2::X);
    screen.play(&apart, 1.0);
    screen.play(&Input::default(), 0.5);
    let (first, second) = (screen.hero(0).x, screen.hero(1).x);
    screen.game.mirror(screen.game.expedition().unwrap().clone(), Seat::new(1));
    let screen = Screen::of(screen.game, Quality::Low, None);
    let camera = screen.camera().local_transform().position().x;
    assert!(second - first > 2.0 && (camera - second).abs() < 0.1, "{first} {second} {camera}");
}

#[test]
fn a_fallen_player_shows_through_the_horde_and_an_absent_one_not_at_all() {
    const SEATS: [u32; 3] = [0x5ac8ff, 0x7dff8a, 0xff8ad0];
    let mut game = game(Entry::Play, &[]);
    fixtures::open(&mut game, fixtures::Screen::Team);
    let screen = Screen::of(game, Quality::Low, None);
    assert_eq!(SEATS.map(|colour| screen.inked("PlainDecal", colour) > 0), [true, true, false]);
    assert!(screen.inked("Over", SEATS[0]) > 0);
}

#[test]
fn the_dowser_shows_veins_at_half_strength() {
    let marks = |sigils| Screen::playing(Quality::Low, &[("sigils", sigils)]).vertices("Over");
    assert!(marks("cartografo").is_empty());
    let alpha = marks("zahori").iter().map(|vertex| vertex.paint[3]).max().unwrap();
    // The shader squares it.
    assert!(((f32::from(alpha) / 255.0).powi(2) - 0.5).abs() < 0.01);
}
