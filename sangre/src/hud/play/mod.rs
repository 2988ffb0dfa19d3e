//! The HUD during a stage. It has no widgets, so every click but a round button's reaches the world.

mod arrows;
mod belt;
mod buttons;
mod charms;
mod footer;
mod goals;
mod lesson;
mod map;
mod notices;
mod numbers;
mod panel;
mod signaller;
mod signals;
pub mod sofa;
pub mod team;
mod world;

use egui::{Pos2, Rect, Vec2, vec2};
use glam::Vec3;
use lesson::Balloon;
use map::CornerMap;
use notices::Notices;
use numbers::Numbers;
use shared::{
    host::Frame,
    input::{Controls, Device},
};
use signaller::Signaller;
use signals::Signals;

use super::{
    Control, Lens,
    controls::{DAMAGE_NUMBERS, SIGILS, WALK},
    layout::Cut,
    pen::{Help, Pen},
};
use crate::{
    data::{Data, Sigil},
    game::Game,
    math::TICKS_PER_SECOND,
    state::{Command, Event, Expedition, LobbyCommand, Player, Seat, SeatInput, Stick, Uid},
    text::{Line, Tone},
};

/// A wait for a dropped player cannot be ended sooner, as a key may be on its way down.
const HALT_GUARD_SECONDS: f32 = 1.0;

/// The compass takes most of a player's life, so a slip of the finger must not fire it.
const COMPASS_HOLD_TICKS: u32 = TICKS_PER_SECOND * 2 / 3;
/// A finger holds a button to have it explained too, and needs the time to read and let go.
const COMPASS_FINGER_TICKS: u32 = TICKS_PER_SECOND * 2;

/// What a click at a point of the screen would take or open.
fn clickable(expedition: &Expedition, lens: &Lens, point: Pos2) -> Option<Uid> {
    [0.3, 1.1].into_iter().find_map(|height| expedition.clickable(lens.floor_at(point, height)))
}

/// One frame of an expedition, as the player at this screen sees it.
struct HudFrame<'a> {
    game: &'a Game,
    data: &'a Data,
    expedition: &'a Expedition,
    seat: Seat,
    me: &'a Player,
    frame: &'a Frame<'a>,
    lens: &'a Lens,
}

impl HudFrame<'_> {
    /// Where on the screen a place is, so many metres over the floor.
    fn over(&self, pen: &Pen, at: glam::Vec2, height: f32) -> Pos2 {
        pen.units(self.lens.project(Vec3::new(at.x, height, at.y)))
    }

    fn place_of(&self, player: &Player) -> glam::Vec2 {
        player.body.was.lerp(player.body.at, self.frame.blend)
    }
}

fn round(centre: Pos2, radius: f32) -> Rect {
    Rect::from_center_size(centre, Vec2::splat(radius * 2.0))
}

/// Has the balloon say the texts of two keys, while the pointer is on a place.
fn explain(pen: &mut Pen, beside: Rect, title: &str, text: &str) {
    if pen.is_pointed_at(beside) {
        let line = Line { text: pen.texts.get(text), change: None, tone: Tone::Plain };
        pen.help = Some(Help { beside, title: pen.texts.get(title), lines: vec![line] });
    }
}

/// Where the parts along the top of the screen go.
struct Places {
    goals: Rect,
    pause: Rect,
    map: Rect,
    purse: Pos2,
    team: Rect,
    lesson: Rect,
    /// For the great foe's life, or the bell's countdown.
    great: Rect,
    banner_top: f32,
}

impl Places {
    fn of(pen: &Pen) -> Self {
        let (mut room, upright) = (pen.screen.shrink(10.0), pen.is_upright());
        let (goals, pause, map, lesson, great, banner_top);
        if upright {
            // An objective's name may take two lines.
            let mut top = room.cut_top(goals::HEIGHT + 12.0);
            (pause, goals) = (top.cut_right(36.0).cut_top(36.0), top);
            lesson = room.with_min_x(room.left() + belt::PURSE_WIDTH + 8.0).cut_top(134.0);
            map = room.cut_right(92.0).cut_top(92.0);
            great = Rect::from_x_y_ranges(goals.left()..=pause.right(), 0.0..=34.0)
                .translate(vec2(0.0, goals.bottom() + 108.0));
            banner_top = great.bottom() + 4.0;
        } else if pen.is_sideways() {
            pause = room.cut_right(36.0).cut_top(36.0);
            room.max.x -= 4.0;
            map = room.cut_right(88.0).cut_top(88.0);
            let mut middle = room
                .with_min_x(room.left() + belt::PURSE_WIDTH + 20.0)
                .within(vec2(470.0, f32::INFINITY));
            (goals, lesson) = (middle.cut_top(goals::HEIGHT), middle.cut_top(84.0));
            great = Rect::from_center_size(
                pen.screen.center_bottom() - vec2(0.0, 82.0),
                vec2(300.0, 34.0),
            );
            banner_top = goals.bottom() + 6.0;
        } else {
            let mut middle = room.within(vec2(470.0, f32::INFINITY));
            (goals, lesson) = (middle.cut_top(goals::HEIGHT), middle.cut_top(88.0));
            // What stands on the floor reaches up the screen, so a bar hides least at the bottom.
            great =
                Rect::from_center_size(room.center_bottom() - vec2(0.0, 76.0), vec2(400.0, 34.0));
            map = room.cut_right(124.0).cut_top(124.0);
            pause = room.cut_right(36.0).cut_top(36.0);
            banner_top = goals.bottom() + 12.0;
        }
        let purse = room.min;
        room.cut_left(belt::PURSE_WIDTH);
        let corner =
            if pen.is_sideways() { room.min + Vec2::Y * (goals::HEIGHT + 6.0) } else { room.min };
        let team = Rect::from_min_size(corner, vec2(room.width().min(134.0), 96.0));
        Self { goals, pause, map, purse, team, lesson, great, banner_top }
    }

    /// Moves the foe's life and the bell's notice from under the tutorial's balloon.
    fn clear_the_balloon(&mut self, is_upright: bool, is_low: bool) {
        let top = match (is_upright, is_low) {
            (true, _) => self.lesson.bottom(),
            (false, true) => self.lesson.top(),
            (false, false) => return,
        };
        self.great = self.great.translate(Vec2::Y * (top + 4.0 - self.great.top()));
    }
}

#[derive(Default)]
pub struct Play {
    /// Whose it is, if several play at this screen.
    seat: Option<Seat>,
    map: CornerMap,
    notices: Notices,
    numbers: Numbers,
    balloon: Balloon,
    signals: Signals,
    signaller: Signaller,
    /// The share of life a moment ago, so that a wound can be seen draining.
    lagging_life: f32,
    /// Seconds for which the group has been waiting for someone.
    halted: f32,
    /// Ticks for which the compass's button has been down.
    compass_held: u32,
    is_touched: bool,
}

impl Play {
    pub fn new(large_map: bool) -> Self {
        let mut play = Self::default();
        play.map.is_large = large_map;
        play
    }

    fn of_seat(seat: Seat) -> Self {
        Self { seat: Some(seat), ..Self::default() }
    }

    fn seat(&self, game: &Game) -> Seat {
        self.seat.unwrap_or(game.local())
    }

    /// Once a tick of an expedition. `is_playing` unless a menu has the keys.
    pub fn input(
        &mut self,
        game: &Game,
        controls: &Controls,
        lens: &Lens,
        is_playing: bool,
        seat: &mut SeatInput,
    ) {
        if !is_playing || game.halt().is_some() {
            self.signaller.cancel();
        }
        if let Some(halt) = game.halt() {
            if halt.may_stop_waiting
                && self.halted > HALT_GUARD_SECONDS
                && controls.pressed(Control::Flare)
            {
                seat.command = Some(Command::Lobby(LobbyCommand::StopWaiting));
            }
        } else if let Some(expedition) = game.expedition().filter(|_| is_playing) {
            let [right, up] = controls.stick(WALK);
            seat.stick = Stick::new(glam::Vec2::new(right, -up));
            seat.ability = controls.pressed(Control::Ability);
            seat.astral = controls.pressed(Control::Astral);
            seat.flare = controls.pressed(Control::Flare);
            seat.sigils = SIGILS.map(|action| controls.pressed(action));
            let mut sigils = expedition.players[self.seat(game)].active_sigils();
            if let Some(button) = sigils.position(|held| held.kind == Sigil::Compass) {
                seat.sigils[button] = self.hold_compass(controls.held(SIGILS[button]));
            }
            seat.click = controls.click.and_then(|at| clickable(expedition, lens, at.into()));
            self.signaller.input(expedition, self.seat(game), controls, lens, seat);
            self.map.is_large ^= controls.pressed(Control::Map);
        }
    }

    fn compass_ticks(&self) -> u32 {
        if self.is_touched { COMPASS_FINGER_TICKS } else { COMPASS_HOLD_TICKS }
    }

    /// Says whether it fires on this tick.
    fn hold_compass(&mut self, is_down: bool) -> bool {
        if !is_down && (1..COMPASS_HOLD_TICKS).contains(&self.compass_held) {
            self.notices.tell_to_hold();
        }
        self.compass_held = if is_down { self.compass_held + 1 } else { 0 };
        self.compass_held == self.compass_ticks()
    }

    pub fn observe(&mut self, game: &Game, event: &Event) {
        let Some(expedition) = game.expedition() else { return };
        if let Event::StageBegan { .. } = event {
            *self = Self { seat: self.seat, ..Self::new(self.map.is_large) };
        }
        self.notices.observe(event, self.seat(game), game.data());
        self.numbers.observe(event, expedition, self.seat(game));
        self.balloon.observe(event);
        self.signals.observe(event);
    }

    pub fn advance(&mut self, game: &Game, dt: f32) {
        self.notices.advance_refusal(dt);
        self.halted = if game.halt().is_some() { self.halted + dt } else { 0.0 };
        let Some(expedition) = game.expedition().filter(|it| !it.is_waiting()) else { return };
        self.lagging_life =
            (self.lagging_life - dt * 0.3).max(expedition.players[self.seat(game)].life_share());
        self.notices.advance(dt);
        self.numbers.advance(dt);
        self.balloon.advance(dt);
        self.signals.advance(&expedition.stage, dt);
    }

    pub fn draw(&mut self, pen: &mut Pen, game: &Game, frame: &Frame, lens: &Lens) {
        let Some(expedition) = game.expedition() else { return };
        let (data, seat) = (game.data(), game.local());
        let now =
            &HudFrame { game, data, expedition, seat, me: &expedition.players[seat], frame, lens };
        pen.compact();
        self.is_touched = frame.prompts.device == Device::Touch;
        let (mut places, is_lesson) = (Places::of(pen), expedition.lesson().is_some());
        if is_lesson {
            places.clear_the_balloon(pen.is_upright(), self.balloon.is_low);
        }
        self.numbers.draw(pen, lens, frame.options.is_on(&DAMAGE_NUMBERS));
        world::draw(pen, now);
        team::draw_in_world(pen, now);
        arrows::draw(pen, now);

        goals::draw(pen, places.goals, expedition);
        goals::draw_foe(pen, places.great, data, expedition);
        goals::draw_bell(pen, places.great, expedition);
        belt::purse(pen, places.purse, now.me);
        team::draw_list(pen, places.team, now);
        buttons::pause(pen, places.pause);
        belt::draw(pen, now, self.lagging_life);
        buttons::draw(pen, now, self.compass_held as f32 / self.compass_ticks() as f32);
        if game.halt().is_none() {
            footer::draw(pen, now);
            match is_lesson {
                true => self.balloon.draw(pen, places.lesson, now),
                false => self.notices.draw(pen, now, places.banner_top),
            }
        }
        // Upright, the tutorial's balloon lies where the map does.
        let has_map = now.me.carries(Sigil::Cartographer) && !(is_lesson && pen.is_upright());
        let on_map = has_map.then(|| self.map.draw(pen, places.map, now, &self.signals)).flatten();
        self.signals.draw(pen, now);
        self.signaller.follow_device(pen, frame.prompts.device, on_map);
        self.signaller.draw(pen, now);
    }

    /// What shows over an expedition's menus too: a refusal, and the wait for a dropped player.
    pub fn draw_over(&self, pen: &mut Pen, game: &Game, frame: &Frame) {
        if game.expedition().is_some_and(|it| it.results.is_none()) {
            self.notices.draw_refusal(pen, game.data());
            team::draw_halt(pen, game, frame, self.halted);
        }
    }

    /// What a player in a group needs to follow the fight while choosing cards.
    pub fn draw_behind_cards(&self, pen: &mut Pen, game: &Game, frame: &Frame, lens: &Lens) {
        let Some(expedition) = game.expedition() else { return };
        let (data, seat, places) = (game.data(), game.local(), Places::of(pen));
        let now =
            &HudFrame { game, data, expedition, seat, me: &expedition.players[seat], frame, lens };
        goals::draw(pen, places.goals, expedition);
        let corner =
            if pen.is_sideways() { places.purse + Vec2::Y * goals::HEIGHT } else { places.purse };
        team::draw_list(pen, places.team.translate(corner - places.team.min), now);
        self.signals.draw(pen, now);
    }
}
