//! One frame's drawing: the place, the menu over it, and what floats over both.

use egui::{Area, Color32, Context, Id, LayerId, Order, Sense, Ui, UiBuilder};
use fyrox::scene::Scene;
use shared::{
    host::{Frame, Output},
    input::{Binding, Joystick, Prompts, SeatPrompts},
    settings::Quality,
};

use super::{ActiveGame, Place, Shell, seats};
use crate::{
    input::Mode,
    runtime::launch::LaunchOptions,
    ui::{
        menus::{self, Choice, Menu, MenuContext, Options, skin::Skin},
        room, sounds,
    },
};

const CURTAIN_SECONDS: f32 = 0.3;

impl Shell {
    pub(super) fn draw(
        &mut self,
        dt: f32,
        quality: Quality,
        scene: &mut Scene,
    ) -> (Output, Option<Choice>) {
        let ctx = self.interface.ctx.clone();
        let music = if room::IS_FURNISHED { Some(sounds::MUSIC) } else { None };
        let mut output = self
            .with_frame(dt, quality, |playing, frame| playing.session.draw(frame, scene, &ctx))
            .unwrap_or_else(|| Output { music, ..Output::default() });
        match &mut self.place {
            Place::Game(playing) => playing.buttons = std::mem::take(&mut output.buttons),
            Place::Room(room) => room.pose(scene, &ctx, &self.bundles, dt),
        }

        let options = output.opens_options.then(|| Menu::Options(Options::default()).opened());
        let (mut choice, mut focus) = (options, None);
        if !self.menus.is_empty() || matches!(self.place, Place::Room(_)) {
            over_everything(&ctx, |ui| (choice, focus) = self.draw_menu(ui, quality));
        }
        self.log(focus);
        self.draw_overlay(&ctx, dt);
        (output, choice)
    }

    /// Calls the game, if one is being played, with what its view may read.
    fn with_frame<T>(
        &mut self,
        dt: f32,
        quality: Quality,
        draw: impl FnOnce(&mut ActiveGame, &Frame) -> T,
    ) -> Option<T> {
        let Place::Game(playing) = &mut self.place else { return None };
        let info = playing.launch.game.info();
        let settings = &self.preferences.settings;
        let name = |binding: Binding| self.preferences.name_of(binding, &self.bundles.texts);
        let paused = !self.menus.is_empty();
        let (router, preferences, texts) = (&self.router, &self.preferences, &self.bundles.texts);
        let seated: Vec<_> = (playing.seats.controllers())
            .map(|(seat, it, bindings)| {
                let name = move |binding| seats::name_on(it, binding, router, preferences, texts);
                (seat, seats::device_of(it), bindings.clone(), name)
            })
            .collect();
        let each: Vec<_> = (seated.iter())
            .map(|(seat, device, bindings, name)| {
                (*seat, Prompts { device: *device, bindings, name })
            })
            .collect();
        let join = seats::free_buttons(&playing.seats, router, preferences, texts);
        let frame = Frame {
            dt: if paused && !playing.session.is_shared() {
                0.0
            } else {
                dt * playing.view_speed()
            },
            blend: playing.clock.blend(),
            pending_look: playing.seats.pointer_mapper().pending_look(),
            texts: self.bundles.of(info),
            prompts: Prompts {
                device: self.router.device(),
                bindings: &self.preferences.bindings(info),
                name: &name,
            },
            seats: SeatPrompts { each: &each, join: &join },
            options: &self.preferences.of(info),
            quality,
            shakes: settings.shakes,
            flashes: settings.flashes,
            touch: self.router.shows_touch(settings.touch_controls),
            paused,
            now: playing
                .launch
                .options
                .as_ref()
                .map_or(LaunchOptions::TRIAL_DATE, LaunchOptions::now),
        };
        Some(draw(playing, &frame))
    }

    /// Also names the widget that has the focus.
    fn draw_menu(&mut self, ui: &mut Ui, quality: Quality) -> (Option<Choice>, Option<String>) {
        let (game, scope) = (self.game(), self.screen());
        if let Some(Menu::GamePage) = self.menus.last().map(|open| &open.menu) {
            return (self.draw_game_page(ui, quality), None);
        }
        let has_pause_page = self.playing().is_some_and(|playing| playing.session.has_pause_page());
        let has_run_to_lose = self.has_run_to_lose();
        let shares_keyboard = self.playing().is_some_and(|playing| playing.seats.shares_keyboard());
        let theme = self.playing().and_then(|playing| playing.session.menu_theme());
        let mut skin = Skin::new(ui, &self.bundles.texts, scope).themed(theme);
        let mut context = MenuContext {
            preferences: &mut self.preferences,
            bundles: &self.bundles,
            game,
            has_pause_page,
            has_run_to_lose,
            last_used: self.router.device(),
            shares_keyboard,
        };
        let choice = match (self.menus.last_mut(), &mut self.place) {
            (Some(open), _) => open.menu.show(&mut skin, &mut context),
            (None, Place::Room(room)) => room.show_card(&mut skin, &context, self.saves.name()),
            (None, Place::Game(_)) => None,
        };
        let is_pressed = skin
            .ui
            .input(|input| input.key_pressed(egui::Key::Enter) || input.pointer.primary_clicked());
        if is_pressed && choice.is_none() && skin.focus.is_some() {
            self.clips.push(sounds::CHOOSE);
        }
        // An area's first pass only measures it: nothing is shown, or can be clicked, yet.
        let is_shown = !skin.ui.is_sizing_pass();
        (choice, skin.focus.filter(|_| is_shown))
    }

    fn draw_game_page(&mut self, ui: &mut Ui, quality: Quality) -> Option<Choice> {
        let title = self.bundles.of(self.game()?).get("pause-page");
        let theme = self.playing()?.session.menu_theme();
        let mut skin = Skin::new(ui, &self.bundles.texts, "game-page").themed(theme);
        let (mut page, closes) = menus::game_page(&mut skin, &title);
        let draw =
            |playing: &mut ActiveGame, frame: &Frame| playing.session.pause_page(frame, &mut page);
        let resumes = self.with_frame(0.0, quality, draw)?;
        closes.then_some(Choice::Close).or(resumes.then_some(Choice::Resume))
    }

    fn draw_overlay(&mut self, ctx: &Context, dt: f32) {
        let layer = LayerId::new(Order::Debug, Id::new("overlay"));
        let screen = ctx.content_rect();
        let mut ui =
            Ui::new(ctx.clone(), layer.id, UiBuilder::new().layer_id(layer).max_rect(screen));
        if let Some(game) = self.game().filter(|_| self.mode() == Mode::Play) {
            let touch = self.router.shows_touch(self.preferences.settings.touch_controls);
            let rests = touch && game.scheme.joystick == Joystick::LeftHalf;
            self.router.pointers.draw_stick(ui.painter(), screen, rests);
            let held = self.router.pointers.resting().and_then(|rest| rest.button);
            let skin = Skin::new(&mut ui, &self.bundles.texts, "hold");
            self.hold_help.draw(&skin, (self.bundles.of(game), game.scheme), held, dt);
        }
        let closing = match &self.place {
            Place::Room(room) => room.curtain(),
            Place::Game(_) => 0.0,
        };
        let curtain = self.curtain.max(closing);
        if curtain > 0.0 {
            ui.painter().rect_filled(screen, 0, Color32::BLACK.gamma_multiply(curtain));
        }
        self.curtain = (self.curtain - dt / CURTAIN_SECONDS).max(0.0);
        self.toasts.lay_out(&Skin::new(&mut ui, &self.bundles.texts, "toast"), dt);
    }

    fn log(&mut self, focus: Option<String>) {
        let screen = self.screen();
        if self.logged.0 != screen {
            tracing::info!(screen = %screen);
            self.logged = (screen, None);
            self.logged_input = None;
        }
        let input = if self.mode() == Mode::Play { "play" } else { "menu" };
        let is_game_on_top = self.menus.is_empty() && self.playing().is_some();
        if is_game_on_top && self.logged_input.replace(input) != Some(input) {
            tracing::info!(input = %input);
        }
        if let Some(focus) = focus.filter(|focus| Some(focus) != self.logged.1.as_ref()) {
            let centre = self.interface.focus_in_pixels().unwrap_or_default();
            tracing::info!(focus = %focus, x = centre.x as i32, y = centre.y as i32);
            if self.logged.1.replace(focus).is_some() {
                self.clips.push(sounds::MOVE);
            }
        }
    }
}

/// A layer above any of the game's, and the only one that answers.
fn over_everything(ctx: &Context, draw: impl FnOnce(&mut Ui)) {
    let screen = ctx.content_rect();
    let area = Area::new(Id::new("launcher"))
        .order(Order::Tooltip)
        .fixed_pos(screen.min)
        .default_size(screen.size())
        .constrain(false)
        .fade_in(false)
        .sense(Sense::hover());
    ctx.memory_mut(|memory| memory.set_modal_layer(area.layer()));
    area.show(ctx, |ui| {
        ui.set_clip_rect(screen);
        ui.set_min_size(screen.size());
        draw(ui);
    });
}
