//! The whole program but its window: inputs and time go in, a picture and sounds come out.

mod active_game;
mod choices;
mod drawing;
mod fixtures;
mod free_space;
mod games;
mod hold_help;
mod interface;
mod other_profiles;
mod pause_button;
mod seats;
mod toasts;
mod transfer;

use std::time::Duration;

use egui::{Context, FullOutput, Id, epaint::ClippedShape};
use fyrox::scene::Scene;
use shared::{
    host::{Clip, Output},
    input::{Binding, Key},
    settings::{Quality, TouchControls},
};

pub use self::{
    active_game::{ActiveGame, Launch},
    fixtures::ROOM_SCREENS,
};
use self::{
    free_space::Taken, hold_help::HoldHelp, interface::Interface, pause_button::PauseButton,
    toasts::Toasts,
};
use crate::{
    input::{Input, Mode, PadId, Routed, Router, Target},
    render::{self, Display},
    runtime::{clock::LONGEST_FRAME, game::GameInfo, notice::Notice},
    storage::{preferences::Preferences, saves::SaveService},
    ui::{
        menus::{Dialog, Menu, skin::AMBER},
        messages::Message,
        room::Room,
        sounds,
        texts::TextBundles,
    },
};

pub struct Shell {
    pub preferences: Preferences,
    pub saves: SaveService,
    pub bundles: TextBundles,
    pub router: Router,
    /// Whether every game that it starts is practice, and keeps nothing.
    pub is_practice: bool,
    place: Place,
    /// Whether the place has its scene and interface yet.
    has_arrived: bool,
    uses_scene: bool,
    interface: Interface,
    /// The last is the one shown. Any menu pauses the game, unless it is a group's.
    menus: Vec<OpenMenu>,
    toasts: Toasts,
    pause_button: PauseButton,
    hold_help: HoldHelp,
    /// A game that the command line asked for, waiting for a profile that is free.
    waiting: Option<Launch>,
    /// Whether the profile picked is the one to open next time.
    remembers_profile: bool,
    clips: Vec<Clip>,
    /// The screen and the focused widget last logged.
    logged: (&'static str, Option<String>),
    /// Whether the game's input was last logged as going to play or to a menu of its own.
    logged_input: Option<&'static str>,
    /// From 1, black, to 0, on arriving.
    curtain: f32,
    has_quit: bool,
}

enum Place {
    Room(Room),
    Game(Box<ActiveGame>),
}

struct OpenMenu {
    menu: Menu,
    /// Gets the focus back when the menu closes.
    opener: Option<Id>,
}

/// All that one frame shows and plays.
pub struct FrameOutput {
    pub ctx: Context,
    pub interface: FullOutput,
    /// The scene and every texture of the interface have been replaced.
    pub is_new_place: bool,
    pub uses_scene: bool,
    pub captures_cursor: bool,
    /// What the view wants heard, and how its scene is developed.
    pub output: Output,
    pub is_paused: bool,
    /// How hard to shake each gamepad, from 0 to 1.
    pub rumble: Vec<(PadId, f32)>,
}

impl Shell {
    /// Starts in the room, with the profile that `saves` has open, if any.
    pub fn new(preferences: Preferences, saves: SaveService, remembers_profile: bool) -> Self {
        let cabinet = preferences.settings.cabinet.as_deref().and_then(crate::games::find);
        Self {
            bundles: TextBundles::new(preferences.lang()),
            preferences,
            saves,
            router: Router::default(),
            is_practice: false,
            place: Place::Room(Room::new(cabinet)),
            has_arrived: false,
            uses_scene: true,
            interface: Interface::new(&[]),
            menus: Vec::new(),
            toasts: Toasts::default(),
            pause_button: PauseButton::default(),
            hold_help: HoldHelp::default(),
            waiting: None,
            remembers_profile,
            clips: Vec::new(),
            logged: ("", None),
            logged_input: None,
            curtain: 1.0,
            has_quit: false,
        }
    }

    pub fn push(&mut self, input: Input) {
        self.push_from(PadId::default(), input);
    }

    pub fn push_from(&mut self, pad: PadId, input: Input) {
        self.router.push(pad, input);
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    pub fn playing(&mut self) -> Option<&mut ActiveGame> {
        match &mut self.place {
            Place::Game(playing) => Some(playing),
            Place::Room(_) => None,
        }
    }

    /// The name of the menu on top, or else of the game or the room.
    pub fn screen(&self) -> &'static str {
        match (self.menus.last(), &self.place) {
            (Some(open), _) => open.menu.name(),
            (None, Place::Room(_)) => "room",
            (None, Place::Game(playing)) => playing.launch.game.info().id,
        }
    }

    #[cfg(target_family = "wasm")]
    pub fn focus_in_pixels(&self) -> Option<egui::Pos2> {
        self.interface.focus_in_pixels()
    }

    #[cfg(target_family = "wasm")]
    pub fn labels_in_pixels(&self) -> std::collections::BTreeMap<&str, [f32; 2]> {
        self.interface.labels_in_pixels()
    }

    /// Whether a group counts on this program's ticks.
    pub fn is_shared(&self) -> bool {
        matches!(&self.place, Place::Game(playing) if playing.session.is_shared())
    }

    /// Whether it only waits for the player: paused, or in a menu of a window that has lost the focus.
    pub fn is_waiting(&self) -> bool {
        let is_left = self.router.has_lost_focus() && self.mode() != Mode::Play;
        match &self.place {
            Place::Game(_) if !self.menus.is_empty() && !self.is_shared() => true,
            Place::Game(playing) => is_left && playing.session.has_player(),
            Place::Room(_) => is_left,
        }
    }

    pub fn is_typing(&self) -> bool {
        self.mode() == Mode::Typing
    }

    /// The next start faces the cabinet that is chosen or played now.
    pub fn remember_cabinet(&mut self) {
        if let Some(game) = self.game().filter(|_| self.remembers_profile) {
            self.preferences.note(|settings| settings.cabinet = Some(game.id.to_owned()));
        }
    }

    /// Whether a menu is up in which keys and pads have nothing to act on.
    pub fn lacks_focus(&self) -> bool {
        self.mode() == Mode::Menu && self.interface.focus().is_none() && !self.has_own_menus()
    }

    /// Whether the first seat works a menu of its own, which needs no focus.
    pub fn has_own_menus(&self) -> bool {
        let Place::Game(playing) = &self.place else { return false };
        self.menus.is_empty() && playing.session.seating().own_menu[0]
    }

    /// `false` while every seat works a menu of its own. The interface then looks for no focus, and so
    /// leaves the next menu to choose its own.
    fn shares_focus(&self) -> bool {
        let Place::Game(playing) = &self.place else { return true };
        let seating = playing.session.seating();
        !self.menus.is_empty() || seating.own_menu != seating.taken
    }

    /// Whether the game is listening, and has an action on a Ctrl key.
    pub fn binds_control_key(&self) -> bool {
        let Place::Game(playing) = &self.place else { return false };
        let seated = playing.seats.controllers().map(|(.., bindings)| bindings);
        let mut all = seated.chain([playing.seats.bindings()]);
        let keys = [Key::ControlLeft, Key::ControlRight].map(Binding::Key);
        self.menus.is_empty() && all.any(|bindings| keys.iter().any(|&key| bindings.has(key)))
    }

    pub fn notify(&mut self, notice: &Notice) {
        let message = Message::of(notice, &self.bundles);
        if let Notice::Practice = notice {
            tracing::info!(notice = %notice.key(), "{}", message.text);
            return self.toasts.push(message.text, AMBER);
        }
        let dialog = Dialog::notice(&self.bundles, notice);
        tracing::warn!(notice = %notice.key(), "{} {}", message.text, message.detail);
        self.open(Menu::Dialog(dialog));
        self.clips.push(sounds::NOTICE);
    }

    pub fn frame(
        &mut self,
        dt: Duration,
        display: Display,
        quality: Quality,
        scene: &mut Scene,
    ) -> FrameOutput {
        let dt = dt.min(LONGEST_FRAME);
        if self.bundles.texts.lang() != self.preferences.lang() {
            self.bundles = self.bundles.in_language(self.preferences.lang());
            self.read_standings();
        }
        let is_new_place = !self.has_arrived;
        if is_new_place {
            self.arrive(scene);
        }
        let is_touched = self.router.was_touched()
            || self.preferences.settings.touch_controls == TouchControls::On;
        let pixels_per_point =
            display.pixels_per_point(self.preferences.interface_size(), is_touched);
        let screen = interface::screen_rect(display, pixels_per_point);

        self.follow_seats();
        let (routed, captures_cursor) = self.route(screen, pixels_per_point, dt);
        let mut choice = routed.signal.and_then(|signal| self.answer(signal));
        // Others count on a group's game, so nothing stops it.
        if choice.is_none() && (self.menus.is_empty() || self.is_shared()) {
            choice = self.advance(dt);
        }

        self.interface.begin(screen, pixels_per_point, dt.as_secs_f32(), routed.events);
        let (mut output, chosen) = self.draw(dt.as_secs_f32(), quality, scene);
        let in_menu = self.mode() != Mode::Play && self.shares_focus();
        let mut interface = self.interface.end(in_menu);
        self.offer_pause(&mut interface.shapes);
        self.place_toast(&mut interface.shapes);
        let rumble = self.rumble();
        let (ctx, uses_scene) = (self.interface.ctx.clone(), self.uses_scene);

        // A change of place waits for here, so that one frame never draws two.
        if let Some(choice) = choice.or(chosen) {
            self.choose(choice);
        }
        self.follow_other_profiles();
        self.poll_saves(dt);
        output.sounds.extend(self.clips.drain(..).map(shared::host::Cue::from));
        let is_paused = !self.menus.is_empty() && matches!(self.place, Place::Game(_));
        FrameOutput {
            ctx,
            interface,
            is_new_place,
            uses_scene,
            captures_cursor,
            output,
            is_paused,
            rumble,
        }
    }

    fn place_toast(&mut self, shapes: &mut Vec<ClippedShape>) {
        let buttons = match &self.place {
            Place::Game(playing) => playing.buttons.as_slice(),
            Place::Room(_) => &[],
        };
        let (ctx, clip_rect) = (&self.interface.ctx, self.interface.ctx.content_rect());
        let toast = self.toasts.picture(clip_rect, || Taken::of(ctx, buttons, shapes));
        shapes.extend(toast.map(|shape| ClippedShape { clip_rect, shape }));
    }

    fn mode(&self) -> Mode {
        match (self.menus.last(), &self.place) {
            (Some(open), _) => open.menu.mode(),
            (None, Place::Room(_)) => Mode::Menu,
            (None, Place::Game(playing)) => playing.mode(),
        }
    }

    /// The game being played, or the one whose cabinet is chosen.
    fn game(&self) -> Option<&'static GameInfo> {
        match &self.place {
            Place::Room(room) => room.chosen().map(|game| game.info()),
            Place::Game(playing) => Some(playing.launch.game.info()),
        }
    }

    /// Also says whether the game wants the cursor.
    fn route(&mut self, screen: egui::Rect, pixels_per_point: f32, dt: Duration) -> (Routed, bool) {
        let mode = self.mode();
        if mode == Mode::Menu && self.shares_focus() && self.interface.is_settling() {
            return (Routed::default(), false);
        }
        let wants_device = self.screen() == Dialog::VACANCY;
        let (seats, buttons) = match &mut self.place {
            Place::Game(playing) => (Some(&mut playing.seats), playing.buttons.as_slice()),
            Place::Room(_) => (None, [].as_slice()),
        };
        let mut target = Target {
            mode,
            seats,
            is_paused: !self.menus.is_empty(),
            wants_device,
            buttons,
            touch_controls: self.preferences.settings.touch_controls,
            screen,
            pixels_per_point,
            is_over_widget: self.interface.hovered().is_some(),
        };
        self.router.pointers.adjust(&self.preferences.settings);
        let routed = self.router.route(&mut target, dt.as_secs_f32());
        let captures = self.router.captures_cursor(&target);
        (routed, captures && self.playing().is_some_and(|playing| playing.session.has_player()))
    }

    fn arrive(&mut self, scene: &mut Scene) {
        *scene = render::blank_scene();
        let (uses_scene, fonts) = match &mut self.place {
            Place::Room(room) => {
                room.show(scene);
                (true, [].as_slice())
            }
            Place::Game(playing) => (playing.session.show(scene), playing.launch.game.info().fonts),
        };
        self.uses_scene = uses_scene;
        self.interface = Interface::new(fonts);
        self.hold_help = HoldHelp::default();
        self.has_arrived = true;
        self.curtain = 1.0;
        self.read_standings();
    }

    fn poll_saves(&mut self, dt: Duration) {
        self.saves.poll(dt);
        // Settings are synced on this thread, so play is never made to wait for them.
        let failure = if self.mode() == Mode::Play { None } else { self.preferences.keep() };
        for notice in self.saves.take_notices().into_iter().chain(failure) {
            self.notify(&notice);
        }
    }
}
