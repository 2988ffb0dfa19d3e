//! The 3D scene and the sound. It reads the game and its events, and changes neither.

mod assets;
mod audio;
pub mod bench;
mod camera;
mod camp;
mod canvas;
mod cast;
mod culling;
mod effects;
mod figures;
mod gpu;
mod inventory;
mod light;
mod looks;
mod model;
mod paint;
mod pose;
mod sprites;
mod terrain;
mod tier;
mod weld;

pub use assets::{FONTS, POSTER};
use audio::Audio;
use camp::Camp;
use canvas::{Canvas, Mood};
use cast::{Moment, heroes::Heroes, horde::Horde};
use effects::SceneEffects;
use fyrox::scene::Scene;
use glam::Vec2;
pub use inventory::missing_assets;
use looks::LOOKS;
use paint::approach;
use shared::{
    host::{Frame, Output},
    input::SeatControls,
    settings::Quality,
};
use terrain::Ground;

use crate::{
    game::Game,
    hud::{Backdrop, Follower, Framing, Hud, LOW_LIFE, Lens, OWN_EFFECTS},
    math::DT,
    state::{Event, Expedition, Input, Rank, Seat},
};

/// Effects lag the game by no more than this, however rarely frames are drawn.
const MOST_LAG: f32 = 0.1;
/// Only flames, sparks and souls are brighter.
const BLOOM: f32 = 0.75;
const EXPOSURE: f32 = 1.7;
/// In metres.
const CARDS_SHIFT: f32 = 2.6;

/// What the terrain was last made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Scenery {
    Camp,
    Map { stage: u8, revision: u32 },
}

pub struct View {
    hud: Hud,
    canvas: Canvas,
    follower: Follower,
    heroes: Heroes,
    horde: Horde,
    effects: SceneEffects,
    camp: Camp,
    audio: Audio,
    mood: Mood,
    /// The metres that the camera has gone back, to take in a [`spectacle`].
    backed_off: f32,
    /// The same, to take in all the players at this screen; and the place that it looks at.
    widened: Option<f32>,
    middle: Vec2,
    scenery: Option<Scenery>,
    /// The canvas's time when the scenery came into view.
    entered: f32,
    /// Seconds of ticks since the last frame that effects have not yet been through.
    lag: f32,
}

impl View {
    pub fn new(game: &Game, scene: &mut Scene, page: Option<crate::hud::Page>) -> Self {
        Self {
            hud: Hud::new(game, assets::interface_sheets(), page),
            canvas: Canvas::new(scene),
            follower: Follower::default(),
            heroes: Heroes::default(),
            horde: Horde::default(),
            effects: SceneEffects::default(),
            camp: Camp::default(),
            audio: Audio::default(),
            mood: Mood::default(),
            backed_off: 0.0,
            widened: None,
            middle: Vec2::ZERO,
            scenery: None,
            entered: 0.0,
            lag: 0.0,
        }
    }

    pub fn hud(&self) -> &Hud {
        &self.hud
    }

    pub fn hud_mut(&mut self) -> &mut Hud {
        &mut self.hud
    }

    pub fn input(&mut self, game: &Game, seats: &SeatControls) -> Input {
        self.hud.input(game, seats, &self.canvas.lens)
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.lag += DT;
        if self.lag > MOST_LAG {
            self.advance(game, DT);
            self.lag -= DT;
        }
        self.hud.observe(game, events);
        let Some(expedition) = game.expedition() else { return };
        for event in events {
            if let Event::StageBegan { .. } = event {
                self.scenery = None;
                self.follower.cut();
                self.widened = None;
            }
            self.heroes.observe(event, game.data());
            self.horde.observe(event);
            self.effects.observe(event, game.data(), expedition);
            for local in game.locals() {
                let here = expedition.players[local].body.at;
                let ear = game.sofa().map_or(here, |_| self.middle);
                self.audio.observe(event, game.data(), expedition, local, ear);
                self.follower.shake(effects::shake_of(event, local, here));
                if matches!(*event, Event::Hurt { seat, .. } if seat == local) {
                    self.mood.hurt = self.mood.hurt.max(share_of_screen(game));
                }
            }
        }
        if self.hud.backdrop(game) == Backdrop::Stage && !expedition.is_waiting() {
            game.locals().for_each(|local| self.audio.listen(expedition, local));
        }
    }

    fn advance(&mut self, game: &Game, dt: f32) {
        let backdrop = self.hud.backdrop(game);
        self.hud.advance(game, dt);
        self.audio.advance(dt);
        approach(&mut self.mood.dimmed, f32::from(self.hud.covers_scene(game)), 10.0, dt);
        let Some(expedition) = game.expedition().filter(|_| backdrop == Backdrop::Stage) else {
            self.canvas.time += dt;
            self.mood = Mood { dimmed: self.mood.dimmed, ..Mood::default() };
            return self.camp.advance(backdrop, dt);
        };
        // While a lone player chooses a card, effects wait with the game.
        if !expedition.is_waiting() {
            self.canvas.time += dt;
            self.heroes.advance(&expedition.players, dt);
            self.horde.advance(dt);
            self.effects.advance(dt);
            self.advance_mood(game, expedition, dt);
            approach(
                &mut self.backed_off,
                spectacle(expedition, game.local()).map_or(0.0, |_| 2.5),
                1.5,
                dt,
            );
        }
    }

    fn advance_mood(&mut self, game: &Game, expedition: &Expedition, dt: f32) {
        let (stage, mood) = (&expedition.stage, &mut self.mood);
        let players = || game.locals().map(|seat| &expedition.players[seat]);
        let beat = (0.55 + 0.25 * (self.canvas.time * 6.6).sin()) * share_of_screen(game);
        approach(
            &mut mood.hurt,
            beat * f32::from(players().any(|it| it.life_share() < LOW_LIFE)),
            6.0,
            dt,
        );
        approach(
            &mut mood.astral,
            f32::from(players().any(|it| it.charges.astral > 0.15)),
            12.0,
            dt,
        );
        approach(&mut mood.fog, f32::from(stage.fog > 0.0), 1.0, dt);
        approach(&mut mood.eclipse, f32::from(stage.eclipse > 0.0), 1.5, dt);
    }

    pub fn draw(
        &mut self,
        game: &Game,
        frame: &Frame,
        scene: &mut Scene,
        ui: &egui::Context,
    ) -> Output {
        // A slow frame's ticks have been through part of its time already.
        let dt = if self.lag + DT > MOST_LAG { frame.dt.min(self.lag) } else { frame.dt };
        self.lag = 0.0;
        self.advance(game, dt);
        match game.expedition().filter(|_| self.hud.backdrop(game) == Backdrop::Stage) {
            Some(_) if !assets::wait_for_models() => self.canvas.switch_off(scene),
            Some(expedition) => self.draw_stage(game, expedition, frame, scene, ui.content_rect()),
            None if self.hud.backdrop(game) == Backdrop::Hidden => self.canvas.switch_off(scene),
            None => self.draw_camp(game, frame, scene, ui.content_rect()),
        }
        let shown = self.hud.draw(game, frame, &self.canvas.lens, ui);
        shown.sounds.into_iter().for_each(|sound| self.audio.play(sound));
        shown.notes.into_iter().for_each(|(sound, pitch)| self.audio.note(sound, pitch));
        let has_cards = |it: &Expedition| game.locals().any(|seat| it.players[seat].is_choosing());
        let is_choosing = game.expedition().is_some_and(has_cards);
        let bloom = (self.canvas.tier.built > Quality::Low).then_some(BLOOM);
        Output {
            buttons: shown.buttons,
            film: Some(shared::host::Film { exposure: EXPOSURE, bloom }),
            is_choosing,
            opens_options: shown.opens_options,
            ..self.audio.output(game, shown.music, frame.paused)
        }
    }

    fn draw_stage(
        &mut self,
        game: &Game,
        expedition: &Expedition,
        frame: &Frame,
        scene: &mut Scene,
        screen: egui::Rect,
    ) {
        let (data, stage, canvas) = (game.data(), &expedition.stage, &mut self.canvas);
        let biome = &data.biomes[stage.biome];
        let look = LOOKS.biome(&biome.look);
        let (number, revision) = (stage.number, stage.map.revision);
        match self.scenery.replace(Scenery::Map { stage: number, revision }) {
            Some(Scenery::Map { stage: was, revision: seen }) if was == number => {
                if seen != revision {
                    canvas.terrain.follow(&stage.map);
                    canvas.lights.forget_shadows();
                }
            }
            _ => {
                let seed = (expedition.seed as u16 as u32) << 8 | u32::from(number) << 3;
                canvas.terrain.enter(Ground::of(&stage.map, seed), look, &canvas.materials);
                Horde::prepare(canvas, data, biome);
                canvas.lights.forget_shadows();
                self.entered = canvas.time;
            }
        }
        let tier = canvas.tier.following(frame.quality, canvas.time - self.entered, frame.paused);
        let still =
            expedition.is_waiting() || expedition.results.is_some() || expedition.forge.is_some();
        let blend = if still { 1.0 } else { frame.blend };
        let locals: Vec<_> = game.locals().collect();
        let now =
            Moment { data, expedition, stage, locals: &locals, blend, flashes: frame.flashes };
        let player = &expedition.players[game.local()];
        let here = now.place(player.body.was, player.body.at);
        let between = here
            + spectacle(expedition, game.local())
                .map_or(Vec2::ZERO, |at| ((at - here) * 0.3).clamp_length_max(2.8));
        // Cards cover the foot of the screen, so the fight moves up.
        let between = between + Vec2::Y * CARDS_SHIFT * f32::from(self.hud.is_fight_in_view(game));
        let (goal, walk, backed_off) = match game.sofa() {
            Some(_) => {
                let framing = Framing::of(&expedition.players, blend, screen, self.hud.clearing());
                let widened = self.widened.get_or_insert(framing.backed_off);
                // It hurries back, so that nobody walks out of view, and returns at leisure.
                let rate = if framing.backed_off > *widened { 5.0 } else { 1.2 };
                approach(widened, framing.backed_off, rate, frame.dt);
                (framing.focus, Vec2::ZERO, widened.max(self.backed_off))
            }
            None => (between, player.body.velocity, self.backed_off),
        };
        self.middle = self.follower.follow(goal, walk, frame.dt, frame.shakes);

        canvas.begin(Lens::over(screen, self.middle).backed_off(backed_off), tier);
        canvas.own_effects = frame.options.number(&OWN_EFFECTS) as f32 / 100.0;
        self.effects.draw_stains(canvas);
        self.horde.draw(canvas, &now);
        self.heroes.draw(canvas, &now);
        cast::draw_the_rest(canvas, &now, self.mood.astral);
        canvas.own(|canvas| self.effects.draw(canvas, frame.flashes));
        effects::air::draw(canvas, look, self.mood.fog);
        let hurt = self.mood.hurt * if frame.flashes { 1.0 } else { 0.4 };
        canvas.finish(scene, look, Mood { hurt, ..self.mood });
    }

    fn draw_camp(&mut self, game: &Game, frame: &Frame, scene: &mut Scene, screen: egui::Rect) {
        let (canvas, look) = (&mut self.canvas, LOOKS.biome(&LOOKS.home));
        if self.scenery.replace(Scenery::Camp) != Some(Scenery::Camp) {
            canvas.terrain.enter(camp::ground(), look, &canvas.materials);
        }
        canvas.begin(
            self.camp.lens(screen, canvas.time),
            canvas.tier.following(frame.quality, 0.0, frame.paused),
        );
        self.camp.draw(canvas, game.data(), self.hud.hero(game));
        effects::air::draw(canvas, look, 0.0);
        canvas.finish(scene, look, self.mood);
    }
}

/// How strongly one player's wounds redden a screen that others may be playing on too.
fn share_of_screen(game: &Game) -> f32 {
    if game.sofa().is_some() { 0.4 } else { 1.0 }
}

/// A great foe or the bell, when near: the camera gives way a little so that all of it is in view.
fn spectacle(expedition: &Expedition, local: Seat) -> Option<Vec2> {
    let (stage, here) = (&expedition.stage, expedition.players[local].body.at);
    let foes = stage.enemies.iter().filter(|enemy| enemy.rank >= Rank::Guardian);
    let mut places = foes.map(|foe| foe.at).chain(stage.bell.iter().map(|bell| bell.at));
    // What is tall reaches north on the screen, and the belt covers what is far to the south.
    let at = places.find(|at| at.distance(here) < 14.0)?;
    Some(at + Vec2::Y * ((at.y - here.y).max(0.0) * 0.9 - 2.0))
}
