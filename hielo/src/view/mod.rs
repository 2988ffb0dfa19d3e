//! The 3D scene and the sound. It reads the game and never changes it.

mod audio;
mod balls;
mod basin;
mod camera;
mod caves;
mod effects;
mod exhibits;
mod finds;
mod gadgets;
mod gloom;
mod gpu;
mod gun;
mod hose;
mod ice;
mod inclusions;
mod noise;
mod particles;
mod props;
mod scenery;
mod shaders;
mod slabs;
mod streams;
mod swimming;

use fyrox::scene::{EnvironmentLightingSource, Scene};
use glam::{Vec3, Vec4};
use shared::{
    host::{Frame, Output},
    input::Controls,
    settings::Quality,
};

use self::{
    audio::Audio,
    balls::BallsView,
    basin::Basin,
    camera::{Eye, Rig},
    caves::CavesView,
    effects::{Cards, CardsView},
    exhibits::Exhibits,
    finds::FindsView,
    gloom::{Dimmer, Gloom},
    gpu::{RenderContext, rgb},
    gun::GunView,
    hose::HoseView,
    ice::IceView,
    particles::Particles,
    props::Props,
    slabs::SlabsView,
    swimming::Swimming,
};
use crate::{
    controls::Reader,
    data::{Data, Tool},
    game::{Game, Phase},
    hud::{self, Hud},
    pool::DT,
    rules::{Event, Input, Place, World},
};

/// A frame of the game for its cabinet.
pub const POSTER: &[u8] = shared::poster!();

/// With less than this share of a module left, the HUD points to the nearest ice.
const BEACON_SHARE: f32 = 0.04;
const BEACON_TICKS: u32 = 20;

/// What every part of the view reads in one frame.
#[derive(Clone, Copy)]
struct Moment<'a> {
    world: &'a World,
    data: &'a Data,
    frame: &'a Frame<'a>,
    eye: Eye,
    /// Seconds since the view was made.
    time: f32,
    gloom: Gloom,
    /// From 0 to 1: how well a sonar shows what the ice hides.
    echo: f32,
}

impl Moment<'_> {
    /// The property that every shader has: the light's colour, and the time.
    fn lamp(&self) -> Vec4 {
        rgb(self.world.open_module(self.data).look.lamp).extend(self.time)
    }

    /// The metres of ice between the eye and a point.
    fn veil(&self, point: Vec3) -> f32 {
        let (way, distance) = (point - self.eye.position).normalize_and_length();
        self.world.ice.cast(self.eye.position, way, distance, 0.0).map_or(0.0, |run| distance - run)
    }

    fn heat_colour(&self) -> Vec3 {
        rgb(hud::heat_colour(self.world.gun.heat(&self.world.stock, self.data)))
    }
}

pub struct View {
    ticks: u32,
    reader: Reader,
    hud: Hud,
    audio: Audio,
    rig: Rig,
    props: Props,
    basin: Basin,
    dimmer: Dimmer,
    caves: CavesView,
    slabs: SlabsView,
    swimming: Swimming,
    ice: IceView,
    balls: BallsView,
    finds: FindsView,
    exhibits: Exhibits,
    gun: GunView,
    hose: HoseView,
    particles: Particles,
    cards: CardsView,
    beacon: Option<Vec3>,
}

impl View {
    pub fn new(game: &Game, scene: &mut Scene) -> Self {
        scene.rendering_options.environment_lighting_source =
            EnvironmentLightingSource::AmbientColor;
        let rig = Rig::new(game, scene);
        let render = &mut RenderContext { scene, camera: rig.node, quality: Quality::Low };
        let dimmer = Dimmer::new(game);
        Self {
            ticks: 0,
            reader: Reader::default(),
            hud: Hud::default(),
            audio: Audio::new(game),
            rig,
            props: Props::new(dimmer.gloom(game, Vec3::ZERO)),
            dimmer,
            caves: CavesView::default(),
            slabs: SlabsView::default(),
            swimming: Swimming::new(render),
            basin: Basin::new(render),
            ice: IceView::new(),
            balls: BallsView::new(render),
            finds: FindsView::new(render),
            exhibits: Exhibits::default(),
            gun: GunView::new(game),
            hose: HoseView::new(render),
            particles: Particles::new(),
            cards: CardsView::new(render),
            beacon: None,
        }
    }

    pub fn input(&mut self, game: &Game, controls: &Controls) -> Input {
        let command = self.hud.take_command();
        if game.phase() != Phase::Play {
            self.rig.steering = [0.0; 2];
            return Input { command, ..Input::default() };
        }
        self.rig.steering = self.reader.stick_turn(controls);
        Input { command, ..self.reader.read(controls, game.world()) }
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.ticks += 1;
        if self.rig.observe(game, events) {
            self.audio.step();
        }
        if self.gun.observe(game, events) {
            self.audio.switch();
        }
        self.hud.observe(game, events);
        self.audio.observe(game, events);
        self.basin.observe(events);
        self.hose.observe(game);
        self.dimmer.observe(game);
        self.caves.observe(game, events);
        self.finds.observe(events);
        self.swimming.observe(game);
        if events.contains(&Event::PoolChanged) {
            self.ice.forget();
        }
        self.exhibits.observe(events, self.ticks as f32 * DT);
        self.particles.observe(game, events);
        if self.ticks.is_multiple_of(BEACON_TICKS) {
            self.beacon = nearest_of_the_last_ice(game);
        }
    }

    pub fn back(&mut self, game: &Game) -> bool {
        self.hud.back(game)
    }

    pub fn draw(
        &mut self,
        game: &Game,
        frame: &Frame,
        scene: &mut Scene,
        ui: &egui::Context,
    ) -> Output {
        self.reader.configure(frame.options, frame.touch);
        if frame.paused {
            self.reader.release();
        }
        let time = (self.ticks as f32 + frame.blend) * DT;
        let eye = self.rig.eye(game, frame, &self.reader, ui.content_rect().aspect_ratio(), time);
        let (gloom, echo) = (self.dimmer.gloom(game, eye.position), echo(game));
        let moment =
            Moment { world: game.world(), data: game.data(), frame, eye, time, gloom, echo };
        let render = &mut RenderContext { scene, camera: self.rig.node, quality: frame.quality };
        self.draw_scene(render, &moment);
        let mut output = Output::default();
        let beacon = self.beacon.map(|at| eye.project(at));
        self.hud.draw(game, frame, beacon, self.reader.trigger(), ui, &mut output);
        self.audio.mix(game, &self.gun, &mut output);
        if frame.paused {
            output.loops.clear();
        }
        output
    }

    fn draw_scene(&mut self, render: &mut RenderContext, moment: &Moment) {
        let mut gathered = Cards::new(moment.eye);
        let (props, cards) = (&mut self.props, &mut gathered);
        self.rig.place(render, &moment.eye);
        self.basin.draw(render, moment);
        self.ice.draw(render, moment);

        self.slabs.draw(render, moment);

        props.begin(moment.lamp(), moment.gloom, moment.eye);
        scenery::draw(props, render, moment);
        scenery::draw_lift(props, render, moment, self.gun.jetting + self.gun.sucking);
        self.exhibits.draw(props, render, moment);
        self.finds.draw(props, render, cards, moment);
        self.caves.draw(props, render, cards, moment);
        inclusions::draw(props, render, cards, moment);
        gadgets::draw(props, render, cards, moment);
        self.swimming.draw(props, render, cards, moment);
        let held = self.gun.draw(props, render, moment);
        props.end(render);
        let intake =
            held.as_ref().map_or((Vec3::ZERO, 0.0), |held| (held.muzzle, self.gun.sucking));
        self.balls.draw(render, cards, moment, intake);
        self.hose.draw(render, moment, held.as_ref());
        if let Some(held) = &held {
            streams::draw(cards, moment, &self.gun, held);
        }
        self.particles.draw(cards, moment.frame.blend);
        self.cards.draw(render, gathered);
    }
}

/// A sonar's echo comes in over half a second, and fades over the last two.
fn echo(game: &Game) -> f32 {
    game.world().working(Tool::Sonar).map_or(0.0, |sonar| {
        let (age, life) = (sonar.ticks as f32 * DT, game.data().tools.of(Tool::Sonar).seconds);
        (age * 2.0).min((life - age) / 2.0).clamp(0.0, 1.0)
    })
}

fn nearest_of_the_last_ice(game: &Game) -> Option<Vec3> {
    let world = game.world();
    if world.player.place != Place::Pool || world.share_left(game.data()) > BEACON_SHARE {
        return None;
    }
    let away = |at: &Vec3| at.distance(world.player.eye());
    world.ice.hearts().min_by(|a, b| away(a).total_cmp(&away(b)))
}
