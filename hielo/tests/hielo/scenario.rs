//! Setting a game up and playing it.

use std::sync::{Arc, LazyLock};

use glam::Vec3;
use hielo::{
    bot::Bot,
    data::{Data, Find, InclusionKind, MineralId},
    fixtures::{self, Layout},
    game::{Game, Setup},
    meta::Progress,
    pool::TICKS_PER_SECOND,
    rules::{Event, Input, Place, State, Trigger, World},
};
use shared::{
    data::{DataError, DataFiles, DataOverrides},
    host::Skill,
};

pub static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Data::load(&DataFiles::new(hielo::DATA)).unwrap());

pub const JET: Input = Input { trigger: Trigger::Jet, ..IDLE };
pub const VACUUM: Input = Input { trigger: Trigger::Vacuum, ..IDLE };
pub const FORWARD: Input = Input { walk: [0, 127], ..IDLE };
pub const USE: Input = Input { interact: true, ..IDLE };
pub const IDLE: Input = Input {
    walk: [0, 0],
    turn: [0, 0],
    jump: false,
    trigger: Trigger::Off,
    widen: 0,
    interact: false,
    reel: false,
    gadget: false,
    next_gadget: false,
    command: None,
};

/// The built-in data with one piece of one file's text replaced.
pub fn edited(file: &str, old: &str, new: &str) -> Result<Arc<Data>, DataError> {
    let text = hielo::DATA.iter().find(|(name, _)| *name == file).unwrap().1;
    assert!(text.contains(old), "{file} has no {old}");
    let overrides = DataOverrides([(file.to_owned(), text.replacen(old, new, 1))].into());
    Data::load(&DataFiles::new(hielo::DATA).with_overrides(overrides))
}

/// A find by the name of its model, such as `fish_trout`.
pub fn find(name: &str) -> Find {
    DATA.kinds.all().find(|find| find.name() == name).unwrap()
}

pub fn mineral(id: &str) -> MineralId {
    MineralId(id.parse().unwrap())
}

#[derive(Clone)]
pub struct Scenario {
    pub game: Game,
    /// All that has happened.
    pub events: Vec<Event>,
}

impl Scenario {
    pub fn new() -> Self {
        Self::from_setup(&Setup::new(1))
    }

    pub fn from_setup(setup: &Setup) -> Self {
        Self { game: Game::new(setup, DATA.clone()).unwrap(), events: Vec::new() }
    }

    /// On the deck, with `count` modules melted and their water spent.
    pub fn after_modules(count: usize) -> Self {
        Self::from_setup(&Setup { skip_modules: Some(count), ..Setup::new(1) })
    }

    /// On the lift, where it stops on the ice.
    pub fn on_the_ice() -> Self {
        Self::new().gone_down()
    }

    /// On the lift, on the untouched ice of a module counted from 1.
    pub fn in_module(number: usize) -> Self {
        Self::after_modules(number - 1).gone_down()
    }

    pub fn stand_at(&mut self, feet: Vec3) {
        self.edit(|world| world.player.feet = feet);
        self.hold(IDLE, 0.5);
    }

    /// Stands on the top beside the highest inclusion of a kind, looks at it, and says where it is.
    pub fn face(&mut self, kind: InclusionKind) -> Vec3 {
        let all = self.world().inclusions.iter().filter(|it| it.kind == kind).map(|it| it.at());
        let at = all.max_by(|a, b| a.y.total_cmp(&b.y)).unwrap();
        let beside = at - at.with_y(0.0).normalize() * 1.2;
        self.stand_at(self.top(beside.x, beside.z));
        self.look_at(at);
        at
    }

    pub fn gone_down(mut self) -> Self {
        self.walk_to(Vec3::ZERO);
        self.step(USE);
        self.until(IDLE, 30.0, |world| world.player.place == Place::Pool);
        self
    }

    pub fn laid_out(mut self, layout: Layout) -> Self {
        fixtures::lay_out(&mut self.game, layout);
        self
    }

    pub fn world(&self) -> &World {
        self.game.world()
    }

    /// Changes the world as an edited save would.
    pub fn edit(&mut self, change: impl FnOnce(&mut World)) {
        let mut world = self.world().clone();
        change(&mut world);
        let progress = Progress { world: Some(world), ..self.game.progress() };
        self.game = Game::new(&Setup { progress, ..Setup::new(1) }, DATA.clone()).unwrap();
    }

    pub fn step(&mut self, input: Input) {
        self.events.extend(self.game.step(&input));
    }

    pub fn hold(&mut self, input: Input, seconds: f32) {
        (0..ticks(seconds)).for_each(|_| self.step(input));
    }

    /// Holds an input until something is so, and gives the seconds that it took.
    #[track_caller]
    pub fn until(
        &mut self,
        input: Input,
        most_seconds: f32,
        is_so: impl Fn(&World) -> bool,
    ) -> f32 {
        for tick in 0..ticks(most_seconds) {
            if is_so(self.world()) {
                return tick as f32 / TICKS_PER_SECOND as f32;
            }
            self.step(input);
        }
        panic!("not so after {most_seconds} s; the player is {:?}", self.world().player);
    }

    pub fn look_at(&mut self, point: Vec3) {
        self.step(IDLE.turning(self.world().player.angles_to(point)));
    }

    /// Walks straight at a point until there, or for five seconds.
    pub fn walk_to(&mut self, point: Vec3) {
        for _ in 0..ticks(5.0) {
            let player = &self.world().player;
            if (point - player.feet).with_y(0.0).length() < 0.25 {
                break;
            }
            self.step(FORWARD.turning(player.angles_to(point.with_y(player.eye().y))));
        }
        self.hold(IDLE, 0.3);
    }

    pub fn set_width(&mut self, width: u8) {
        self.step(Input { widen: width as i8 - self.world().gun.width as i8, ..IDLE });
    }

    /// A point on the top of the open module.
    pub fn top(&self, x: f32, z: f32) -> Vec3 {
        Vec3::new(x, self.world().ice.top(), z)
    }

    /// The litres that some seconds of jet melt.
    pub fn melt(&mut self, seconds: f32) -> u32 {
        let before = self.world().tally.melted;
        self.hold(JET, seconds);
        self.world().tally.melted - before
    }

    pub fn let_the_bot_play(&mut self, most_seconds: f32, is_done: impl Fn(&Game) -> bool) {
        let mut bot = Bot::new(Skill::Good, 1);
        for _ in 0..ticks(most_seconds) {
            if is_done(&self.game) {
                break;
            }
            self.step(bot.input(&self.game));
        }
    }

    pub fn count(&self, is_it: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_it(event)).count()
    }

    pub fn saw(&self, event: Event) -> bool {
        self.events.contains(&event)
    }

    /// Melted = lying + carried + sold, and nothing is in the ice or out of the pool.
    #[track_caller]
    pub fn assert_sound(&self) {
        let world = self.world();
        let stats = world.stats();
        assert_eq!(stats.melted, stats.lying + stats.carried + stats.sold);
        let is_inside = |at: Vec3| {
            let in_gallery = world.ice.galleries().iter().any(|it| it.outside(at) < 0.1);
            in_gallery || (at.x.abs() < 5.0 && at.z.abs() < 4.0)
        };
        let loose = world.items.iter().filter(|item| matches!(item.state, State::Loose { .. }));
        let bodies =
            world.balls.as_slice().iter().map(|ball| ball.body).chain(loose.map(|item| item.body));
        for at in bodies.map(|body| body.position) {
            assert!(
                world.ice.distance(at) > -0.03,
                "{at} is {} m from the ice",
                world.ice.distance(at)
            );
            assert!(is_inside(at) && at.y > world.ice.floor(), "{at} is outside");
        }
        let player = &world.player;
        assert!(
            player.place == Place::Deck || player.overlap(&world.ice) < 0.12,
            "{player:?} is {} m in",
            player.overlap(&world.ice)
        );
        assert!(player.place == Place::Deck || is_inside(player.hip()));
    }
}

pub fn ticks(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32).round() as u32
}
