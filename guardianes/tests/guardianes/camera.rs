use glam::{Vec2, Vec3Swizzles};
use guardianes::{
    camera::{Camera, lift},
    controls::{self, Action, SCHEME},
    game::{Game, Setup},
    rules::{Event, Mode},
};
use shared::input::{Binding, Bindings, Key, Mapper, PadButton, PadStick, Rebindings};

use super::{DATA, night, quick, start};

/// A player's hands, the camera and the game, wired as the view wires them.
struct Seat {
    hands: Mapper,
    camera: Camera,
    game: Game,
}

impl Seat {
    fn new() -> Self {
        let game = quick(Mode::Story, 1);
        let hands = Mapper::new(Bindings::new(&SCHEME, Rebindings::default()));
        Self { hands, camera: Camera::new(&game), game }
    }

    fn play(&mut self, ticks: u32) -> Vec<Event> {
        let tick = |_| {
            let controls = self.hands.take();
            self.camera.steer(&controls);
            let events = self.game.step(controls::read(&controls, self.camera.ahead()));
            self.camera.follow(&self.game);
            events
        };
        (0..ticks).flat_map(tick).collect()
    }

    fn shows(&self, point: Vec2, aspect: f32) -> Option<Vec2> {
        let seen = self.camera.lens(1.0, 0.0, aspect).project(lift(point, 1.0));
        seen.filter(|seen| seen.abs().max_element() < 1.0)
    }

    /// The way he goes, as `[right, ahead]` of the camera.
    fn way_walked(&mut self) -> [i32; 2] {
        self.play(20);
        let (lens, way) = (self.camera.lens(1.0, 0.0, 1.0), self.game.night().cowboys[0].velocity);
        [lens.right(), lens.forward]
            .map(|axis| (way.dot(axis.xz().normalize()) / 6.0).round() as i32)
    }
}

#[test]
fn it_starts_eight_units_behind_him_with_the_girl_beyond() {
    let seat = Seat::new();
    let cowboy = seat.game.night().cowboys[0].at;
    for aspect in [390.0 / 844.0, 16.0 / 9.0, 2560.0 / 1080.0] {
        assert!(
            (seat.camera.lens(1.0, 0.0, aspect).eye.distance(lift(cowboy, 1.2)) - 8.0).abs() < 0.01
        );
        let (him, her) =
            (seat.shows(cowboy, aspect).unwrap(), seat.shows(DATA.girl.at, aspect).unwrap());
        assert!(him.x.abs() < 0.01 && him.y < her.y);
    }
}

#[test]
fn keys_stick_and_joystick_walk_relative_to_the_camera() {
    let ways = [
        ([Key::KeyW, Key::ArrowUp], [0, 1]),
        ([Key::KeyS, Key::ArrowDown], [0, -1]),
        ([Key::KeyA, Key::ArrowLeft], [-1, 0]),
        ([Key::KeyD, Key::ArrowRight], [1, 0]),
    ];
    for (turn, (keys, way)) in
        [0.0, 300.0, -900.0].into_iter().flat_map(|turn| ways.map(|way| (turn, way)))
    {
        let push = way.map(|axis| axis as f32);
        let presses: [&dyn Fn(&mut Mapper); 4] = [
            &|hands| hands.button(Binding::Key(keys[0]), true),
            &|hands| hands.button(Binding::Key(keys[1]), true),
            &|hands| hands.stick(PadStick::Left, push),
            &|hands| hands.joystick(push),
        ];
        for press in presses {
            let mut seat = Seat::new();
            seat.hands.look([turn, 0.0]);
            press(&mut seat.hands);
            assert_eq!(seat.way_walked(), way);
        }
    }
}

#[test]
fn the_mouse_and_the_right_stick_turn_it_right() {
    let turns: [fn(&mut Mapper); 2] =
        [|hands| hands.look([100.0, 0.0]), |hands| hands.stick(PadStick::Right, [1.0, 0.0])];
    for turn in turns {
        let mut seat = Seat::new();
        let before = seat.shows(DATA.girl.at, 1.8).unwrap();
        turn(&mut seat.hands);
        seat.play(20);
        assert!(seat.shows(DATA.girl.at, 1.8).unwrap().x < before.x - 0.1);
    }
}

#[test]
fn space_a_gamepad_button_and_the_screen_s_button_fire_while_he_walks() {
    let presses: [fn(&mut Mapper); 3] = [
        |hands| hands.button(Binding::Key(Key::Space), true),
        |hands| hands.button(Binding::Pad(PadButton::South), true),
        |hands| hands.screen_button(Action::Fire.into(), true),
    ];
    for press in presses {
        let mut seat = Seat::new();
        press(&mut seat.hands);
        seat.hands.joystick([1.0, 0.0]);
        let events = seat.play(30);
        assert_eq!(events.iter().filter(|it| matches!(it, Event::Fired { .. })).count(), 2);
        assert_eq!(seat.way_walked(), [1, 0]);
    }
}

#[test]
fn left_alone_it_finds_the_girl_unless_told_not_to() {
    for finds_girl in [true, false] {
        let mut seat = Seat::new();
        seat.camera.finds_girl = finds_girl;
        seat.hands.button(Binding::Key(Key::KeyW), true);
        seat.play(230);
        assert_eq!((seat.shows(DATA.girl.at, 1.8), seat.camera.yaw()), (None, 0.0));
        seat.hands.release_all();
        seat.play(400);
        assert_eq!(seat.shows(DATA.girl.at, 1.8).is_some(), finds_girl);
    }
}

#[test]
fn it_pulls_back_as_the_crowd_grows_but_not_in_the_five_waves() {
    let distances = |mode| {
        let game = start(&Setup { first_wave: 5, ..Setup::quick(mode, 1) });
        let mut seat = Seat { camera: Camera::new(&game), game, ..Seat::new() };
        [1, 700].map(|ticks| {
            seat.play(ticks);
            seat.camera.lens(1.0, 0.0, 1.8).eye.distance(lift(seat.game.night().cowboys[0].at, 1.1))
        })
    };
    assert!(distances(Mode::Story).iter().all(|distance| (distance - 8.0).abs() < 0.1));
    for [empty, crowded] in [Mode::Endless, night(7)].map(distances) {
        assert!(empty < 13.5 && crowded > 16.0, "{empty}, {crowded}");
    }
}

#[test]
fn among_walls_it_leans_towards_her_but_never_turns_by_itself() {
    let game = quick(night(1), 1);
    let mut seat = Seat { camera: Camera::new(&game), game, ..Seat::new() };
    seat.hands.button(Binding::Key(Key::KeyD), true);
    seat.play(230);
    seat.hands.release_all();
    seat.play(300);
    let night = seat.game.night();
    assert!(night.cowboys[0].at.distance(night.girl) > 11.0 && seat.camera.yaw() == 0.0);
    assert!(
        seat.shows(night.girl, 1.8).is_some() && seat.shows(night.cowboys[0].at, 0.46).is_some()
    );
}
