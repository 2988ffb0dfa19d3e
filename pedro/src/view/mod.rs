//! The level and its sounds, under the HUD. All is painted with egui, as a few meshes a frame.

mod artwork;
mod boss;
mod effects;
mod enemies;
mod hero;
mod hospital;
mod props;
mod puppet;
mod scene;
mod sounds;
#[cfg(test)]
mod tests;
mod toys;
mod watch;

use std::{collections::BTreeMap, f32::consts::PI, mem, sync::Arc};

use egui::{CentralPanel, Context};
use glam::{Vec2, Vec3, vec2};
use shared::{
    assets,
    host::{Frame, Output},
    input::Controls,
};

use self::{
    artwork::Textures,
    effects::Effects,
    scene::{CLOSE_VIEW, Camera, GUARD_VIEW, HIGH_VIEW, RIDE_VIEW, Scene, WIDEST_VIEW},
    sounds::Sounds,
};
use crate::{
    controls,
    data::{EnemyKind, TICKS_PER_SECOND},
    game::{Game, Phase},
    hud::{
        Hud, map_notes,
        menus::{self, Menu},
        pause,
    },
    level::{Level, Rect, ZoneId},
    paint::{
        atlas::{self, Atlas},
        pen::{Pen, at},
    },
    rules::{Boost, Command, Event, Input, Run, Status},
};

pub const POSTER: &[u8] = shared::poster!();

/// Lines are redrawn once in this many ticks.
const BOIL: u32 = 9;
/// The camera looks at his head, this far up, and closes this share of its lag in height each tick.
const EYE_LEVEL: f32 = 1.4;
const CAMERA_EASE: f32 = 0.22;
/// The share of the way to another view's size that it goes each tick: quickly out, and slowly in.
const ZOOM_EASE: [f32; 2] = [0.1, 0.015];
/// The page turns this far on a floor at its steepest, in radians.
const TILT: f32 = 0.1;
/// Below this many pixels to a tile, the halved atlas is the sharper one.
const HALVE_BELOW: f32 = 46.0;
/// Keys still being mashed at the exit must not choose for the player, so menus wait these ticks.
const RESULTS_SETTLE: u32 = 30;

/// Something as of the last two ticks.
#[derive(Clone, Copy)]
struct Trail([Vec3; 2]);

impl Trail {
    fn push(&mut self, next: Vec3) {
        self.0 = [self.0[1], next];
    }

    fn at(self, blend: f32) -> Vec3 {
        self.0[0].lerp(self.0[1], blend)
    }
}

pub struct View {
    atlas: Option<Atlas>,
    story: Option<Atlas>,
    /// With the level that they are of.
    textures: Option<(Arc<Level>, Textures)>,
    effects: Effects,
    sounds: Sounds,
    /// Ticks seen.
    now: u32,
    phase: Phase,
    /// The tick at which the phase last changed.
    phase_since: u32,
    pedro: Trail,
    camera: Trail,
    /// The least that the camera shows, and how the floor leans.
    span: Vec2,
    lean: f32,
    stretch: f32,
    /// Whether the last tick moved anything, and whether the next will not.
    has_moved: bool,
    is_frozen: bool,
    openings: BTreeMap<ZoneId, u32>,
    choice: Option<Command>,
    assist: bool,
    shows_plan: bool,
}

impl View {
    pub fn new(game: &Game) -> Self {
        let here = Trail([game.run().pedro.body.position; 2]);
        Self {
            atlas: None,
            story: None,
            textures: None,
            effects: Effects::default(),
            sounds: Sounds::default(),
            now: RESULTS_SETTLE,
            phase: game.phase(),
            phase_since: 0,
            pedro: here,
            camera: here,
            span: span_for(game.run()),
            lean: game.run().lean_at(game.run().pedro.body.centre()),
            stretch: 0.0,
            has_moved: false,
            is_frozen: false,
            openings: BTreeMap::new(),
            choice: None,
            assist: false,
            shows_plan: false,
        }
    }

    /// Shows the whole level at once, with no covers and no HUD.
    pub fn plan(game: &Game) -> Self {
        Self { shows_plan: true, ..Self::new(game) }
    }

    pub fn input(&mut self, game: &Game, controls: &Controls) -> Input {
        match self.choice.take() {
            Some(command) => command.into(),
            None if self.in_menu(game) => Input::default(),
            None => Input { assist: self.assist, ..controls::read(controls) },
        }
    }

    pub fn in_menu(&self, game: &Game) -> bool {
        game.phase() != Phase::Playing
    }

    /// Returns whether there was anywhere to go back to.
    pub fn back(&mut self, game: &Game) -> bool {
        self.choice = match game.phase() {
            Phase::Wards | Phase::Maps { .. } | Phase::Wardrobe => Some(Command::Title),
            Phase::Ward(_) => Some(Command::Wards),
            Phase::Tale { .. } => Some(Command::SkipTale),
            Phase::Title | Phase::Playing | Phase::Results(_) => None,
        };
        self.choice.is_some()
    }

    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        let run = game.run();
        self.now += 1;
        self.effects.tick(self.now);
        self.sounds.tick(run);
        self.stretch *= 0.8;
        for event in events {
            self.effects.observe(event, run);
            self.sounds.observe(event, run);
            match *event {
                Event::Started => self.openings.clear(),
                Event::ZoneOpened(zone) => _ = self.openings.insert(zone, self.now),
                Event::Jumped | Event::WallJumped(_) | Event::Bounced { .. } => self.stretch = 0.22,
                Event::Landed { speed } => self.stretch = -0.08 - speed / 90.0,
                _ => {}
            }
        }
        if game.phase() != self.phase {
            (self.phase, self.phase_since) = (game.phase(), self.now);
        }
        if matches!(game.phase(), Phase::Results(_))
            && self.now == self.phase_since + menus::RANK_AFTER
        {
            self.sounds.stamp_rank();
        }
        self.follow(run);
    }

    fn follow(&mut self, run: &Run) {
        let wanted = span_for(run);
        self.span = self
            .span
            .lerp(wanted, ZOOM_EASE[usize::from(wanted.element_sum() < self.span.element_sum())]);
        self.lean += (run.lean_at(run.pedro.body.centre()) - self.lean) * 0.15;
        let (before, position) = (self.pedro.0[1], run.pedro.body.position);
        let is_live =
            run.clock > 0 && !matches!(run.status, Status::Caught { .. } | Status::Finished);
        self.has_moved = !mem::replace(&mut self.is_frozen, run.freeze > 0) && is_live;
        if before.distance(position) > 2.0 {
            (self.pedro, self.camera) = (Trail([position; 2]), Trail([position; 2]));
            return;
        }
        self.pedro.push(position);
        let height = self.camera.0[1].y;
        self.camera.push(position.with_y(height + (position.y - height) * CAMERA_EASE));
        let footfalls = |position: Vec3| (position.x * hero::STRIDE / PI) as i32;
        if run.pedro.grounded
            && run.pedro.body.velocity.x != 0.0
            && footfalls(before) != footfalls(position)
        {
            self.effects.puff(position.truncate(), vec2(-run.pedro.facing.sign(), -0.8), 0.5);
            if run.pedro.roll.is_none() {
                self.sounds.step();
            }
        }
        if let Some(wall) = run.pedro.sliding.filter(|_| self.now.is_multiple_of(6)) {
            self.effects.puff(position.truncate() + vec2(wall.sign() * 0.3, -1.0), -Vec2::Y, 0.45);
        }
    }

    pub fn draw(&mut self, game: &Game, frame: &Frame, ctx: &Context) -> Output {
        self.assist = frame.options.is_on(&controls::ASSIST);
        let bounds = ctx.content_rect();
        let screen =
            Rect { min: vec2(bounds.min.x, bounds.min.y), max: vec2(bounds.max.x, bounds.max.y) };
        let camera = self.camera(game.run(), frame, screen);
        self.load(game, ctx, camera.points_per_tile * ctx.pixels_per_point() < HALVE_BELOW);
        let mut output = self.sounds.output(game, frame.paused);
        let Some(atlas) = &self.atlas else { return output };
        let mut pen = Pen::new(ctx, atlas, (self.now / BOIL) as usize);
        let now = self.now as f32 + frame.blend - 1.0;
        if matches!(game.phase(), Phase::Playing | Phase::Results(_)) {
            self.draw_run(&mut pen, game, frame, &camera, now);
        } else {
            menus::blank_page(&mut pen, screen);
        }
        let mut choice = None;
        match game.phase() {
            _ if frame.paused || self.shows_plan => {}
            Phase::Playing => {
                output.buttons = Hud { game, frame, screen, now }.draw(&mut pen);
                map_notes::draw(
                    &mut pen,
                    game.map_warnings(),
                    frame.texts,
                    screen,
                    self.now - self.phase_since.max(RESULTS_SETTLE),
                );
            }
            Phase::Title
            | Phase::Tale { .. }
            | Phase::Wards
            | Phase::Ward(_)
            | Phase::Maps { .. }
            | Phase::Wardrobe
            | Phase::Results(_) => {
                choice = self.draw_menu(&mut pen, game, frame, screen, &mut output)
            }
        }
        pen.finish();
        self.choice = choice.or(self.choice);
        output
    }

    /// The game's page of the pause menu. Returns whether something was chosen.
    pub fn pause_page(&mut self, game: &Game, frame: &Frame, ui: &egui::Ui) -> bool {
        let Some(atlas) = &self.atlas else { return false };
        let mut pen = Pen::new(ui.ctx(), atlas, 0);
        self.choice = pause::draw(&mut pen, ui, game, frame.texts);
        pen.finish_on(ui.painter());
        self.choice.is_some()
    }

    /// Ticks since the game was opened.
    fn age(&self) -> u32 {
        self.now - RESULTS_SETTLE
    }

    fn load(&mut self, game: &Game, ctx: &Context, is_small: bool) {
        // A page shows the title and the story while it fetches the rest.
        let is_story = matches!(game.phase(), Phase::Title | Phase::Tale { .. });
        let is_stale = |atlas: &Atlas| {
            let has_grown = !atlas.is_whole && !is_story && assets::wait_for("pictures/");
            has_grown || atlas.is_halved != is_small
        };
        if self.atlas.as_ref().is_none_or(is_stale) {
            self.atlas = Some(Atlas::load(ctx, atlas::PLAY, is_small));
        }
        match game.phase() {
            Phase::Title | Phase::Tale { .. } => {
                self.story.get_or_insert_with(|| Atlas::load(ctx, atlas::STORY, false));
            }
            Phase::Playing => self.story = None,
            Phase::Wards
            | Phase::Ward(_)
            | Phase::Maps { .. }
            | Phase::Wardrobe
            | Phase::Results(_) => {}
        }
        let level = &game.run().level;
        if self.textures.as_ref().is_none_or(|(of, _)| !Arc::ptr_eq(of, level)) {
            self.textures = Some((level.clone(), Textures::load(ctx, &level.scenery.artwork)));
        }
    }

    fn camera(&self, run: &Run, frame: &Frame, screen: Rect) -> Camera {
        if self.shows_plan {
            let bounds = run.level.grid.bounds();
            // No more than a frame can draw in good time.
            let span = bounds.size().min(vec2(400.0, 225.0));
            return Camera::new(screen, span / 2.0, span);
        }
        let shake = if frame.shakes && !frame.paused { self.effects.shake() } else { Vec2::ZERO };
        let centre = self.camera.at(frame.blend).truncate() - Vec2::Y * EYE_LEVEL + shake;
        // With shaking off the page turns less, but still enough to show which way is down.
        let tilt = self.lean * if frame.shakes { TILT } else { TILT / 3.0 };
        Camera::new(screen, centre, self.span).tilted(screen, tilt)
    }

    fn draw_run(&self, pen: &mut Pen, game: &Game, frame: &Frame, camera: &Camera, now: f32) {
        let Some((_, textures)) = &self.textures else { return };
        let run = game.run();
        let scene = Scene {
            run,
            frame,
            sees: camera.sees,
            now,
            milliseconds: (u64::from(self.age()) * 1000 / u64::from(TICKS_PER_SECOND)) as u32,
            lag: if self.has_moved { 1.0 - frame.blend } else { 0.0 },
            openings: (!self.shows_plan).then_some(&self.openings),
        };
        let record = game.record();
        let races = frame.options.is_on(&controls::GHOST) && game.phase() == Phase::Playing;
        let ghost = record
            .filter(|_| races)
            .and_then(|it| it.ghost.at(run.clock as f32 - 1.0 + frame.blend));
        let look = hero::Look {
            position: self.pedro.at(frame.blend),
            stretch: self.stretch,
            outfit: game.progress().worn(),
            ghost,
        };
        pen.page = camera.page;
        scene.draw(pen, &look, textures, &self.effects);
        pen.page = at(Vec2::ZERO);
    }

    fn draw_menu<'p>(
        &'p self,
        pen: &mut Pen<'p>,
        game: &Game,
        frame: &Frame,
        screen: Rect,
        output: &mut Output,
    ) -> Option<Command> {
        let (ctx, age) = (pen.ctx, self.now - self.phase_since);
        let story = self.story.as_ref().unwrap_or(pen.atlas);
        let panel = CentralPanel::default().frame(egui::Frame::NONE).show(ctx, |ui| {
            let (texts, age) = (frame.texts, age as f32);
            let mut menu = Menu {
                pen,
                story,
                ui,
                game,
                texts,
                screen,
                age,
                choice: None,
                opens_options: false,
            };
            menu.draw();
            output.opens_options = menu.opens_options;
            menu.choice
        });
        panel.inner.filter(|_| age >= RESULTS_SETTLE || !matches!(game.phase(), Phase::Results(_)))
    }
}

/// Close, unless there is something further off that he must see.
fn span_for(run: &Run) -> Vec2 {
    let (pedro, feet) = (&run.pedro, run.pedro.body.feet());
    let boss = run.boss.as_ref().filter(|it| it.is_fighting());
    let near = Rect::around(feet, vec2(13.0, 6.0));
    let mut guards = run.enemies.iter().filter(|it| it.kind == EnemyKind::Guard && !it.is_down);
    if let Some(boss) = boss {
        let apart = (boss.body.centre() - (feet - Vec2::Y * EYE_LEVEL)).abs();
        (2.0 * apart + boss.kind.size() + 2.0).clamp(HIGH_VIEW, WIDEST_VIEW)
    } else if pedro.is_riding {
        RIDE_VIEW
    } else if matches!(pedro.boost, Some(Boost::Pad | Boost::Beam)) {
        HIGH_VIEW
    } else if guards.any(|guard| near.contains(guard.body.feet())) {
        GUARD_VIEW
    } else {
        CLOSE_VIEW
    }
}
