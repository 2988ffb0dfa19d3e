//! A trip in the pool: melt, vacuum, fetch what came loose, and go home.

use glam::{Vec3, Vec3Swizzles};
use rand_pcg::Pcg32;

use super::{
    gadgets::Thrower,
    hands::Hands,
    melting,
    targets::{self, Target},
};
use crate::{
    data::Upgrade,
    game::{Game, Handicap},
    pool::{HALF, RAIL_X, TICKS_PER_SECOND},
    rules::{Gun, Input, Item, Offer, State, Tanks, Trigger, World},
};

const SECOND: u64 = TICKS_PER_SECOND as u64;
/// How often it chooses a new spot to melt.
const GLANCE_TICKS: u64 = 12;
/// It gives up on what it has not reached after this long, and shuns the place for a while.
const PATIENCE: u64 = 6 * SECOND;
const SHUNNED_TICKS: u64 = 40 * SECOND;
/// After giving up it only melts for this long, since that opens the way to most things.
const DIGGING_TICKS: u64 = 20 * SECOND;
/// It turns the wheel one step this often.
const WHEEL_TICKS: u64 = 4;
/// It leaves a target of the thin jet for later after this long.
const TARGET_TICKS: u64 = 14 * SECOND;
/// After this long with no find, it digs for one that shows through the ice.
const CURIOUS_TICKS: u64 = 180 * SECOND;

#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Task {
    #[default]
    Melt,
    Vacuum,
    Home,
}

#[derive(Default)]
pub(super) struct Work {
    task: Task,
    /// The tick of the last sign of progress.
    progress_at: u64,
    /// A sum that changes with any progress: litres carried and melted, finds and chunks left.
    gains: Option<u64>,
    /// Rime takes litres back, which is no progress.
    most_melted: u32,
    spot: Option<Vec3>,
    quarry: Option<Vec3>,
    ball: Option<Vec3>,
    shunned: Vec<(Vec3, u64)>,
    digs_until: u64,
    /// With the tick at which it was chosen.
    target: Option<(Target, u64)>,
    /// The finds left in the pool, and the tick since which it has been so.
    last_find: ([usize; 4], u64),
    lying: u32,
    thrower: Thrower,
}

impl Work {
    pub fn start_trip(&mut self) {
        *self = Self { last_find: self.last_find, ..Self::default() };
    }

    pub fn input(&mut self, game: &Game, hands: &mut Hands, rng: &mut Pcg32) -> Input {
        let world = game.world();
        self.shunned.retain(|&(_, until)| until > world.ticks);
        if self.last_find.0 != world.finds_left() {
            self.last_find = (world.finds_left(), world.ticks);
        }
        if world.stuck().is_some() {
            return Input { interact: true, ..Input::default() };
        }
        self.choose_task(game);
        if self.task == Task::Home {
            return self.go_home(game, hands);
        }
        if let Some(find) = self.wanted_find(game) {
            return self.fetch(game, hands, find, Trigger::Vacuum);
        }
        if let Some(vein) = self.wanted_vein(game) {
            return with_width(game, 0, self.fetch(game, hands, vein, Trigger::Jet));
        }
        let input = match self.ball.filter(|_| self.task == Task::Vacuum) {
            Some(ball) => self.fetch(game, hands, ball, Trigger::Vacuum),
            None => match self.cut(game, hands) {
                Some(input) => return input,
                None => self.melt(game, hands, rng),
            },
        };
        self.thrower.press(game, input, self.lying)
    }

    fn choose_task(&mut self, game: &Game) {
        let (world, data) = (game.world(), game.data());
        let chunks = world.veins.iter().map(|vein| u64::from(vein.chunks)).sum::<u64>();
        self.most_melted = self.most_melted.max(world.tally.melted);
        let melted = if self.task == Task::Melt { self.most_melted } else { 0 };
        let gains =
            u64::from(world.tanks.water + melted) + world.items.len() as u64 * 1000 + chunks;
        if self.task != Task::Home && self.gains != Some(gains) {
            (self.progress_at, self.gains) = (world.ticks, Some(gains));
        }
        if self.task == Task::Home || !world.ticks.is_multiple_of(4) {
            return;
        }
        if self.quarry.is_none() || world.ticks.is_multiple_of(SECOND) {
            self.quarry = melting::quarry(game);
        }
        let (room, size) = (world.room(data), Tanks::vacuum_size(&world.stock, data));
        let lying = self.survey_balls(game);
        self.lying = lying;
        let can_melt = world.tanks.hot > 0 && self.quarry.is_some();
        let enough = if self.task == Task::Vacuum {
            (size / 40).min(room / 2)
        } else {
            (size / 3).min(room)
        };
        let task = match () {
            () if room == 0 => Task::Home,

            () if lying > enough || (lying > size / 100 && !can_melt) => Task::Vacuum,
            () if can_melt => Task::Melt,
            () if self.wanted_find(game).is_some() => Task::Vacuum,
            () => Task::Home,
        };
        if task != self.task {
            (self.task, self.progress_at) = (task, world.ticks);
        }
    }

    /// Picks the ball to go for, and gives the litres in all that are worth going for.
    fn survey_balls(&mut self, game: &Game) -> u32 {
        let player = &game.world().player;
        let (eye, aim) = (player.eye(), player.aim());
        let (mut lying, mut best) = (0, (0.0, None));
        for ball in game.world().balls.as_slice() {
            let at = ball.body.position;
            if self.is_worth_a_try(game, at) {
                lying += ball.litres;
                let (way, distance) = (at - eye).normalize_and_length();
                let appeal =
                    (ball.litres as f32).sqrt() / (distance + 1.0 + 2.5 * (1.0 - way.dot(aim)));
                if appeal > best.0 {
                    best = (appeal, Some(at));
                }
            }
        }
        self.ball = best.1;
        lying
    }

    fn is_worth_a_try(&self, game: &Game, point: Vec3) -> bool {
        let (stock, data) = (&game.world().stock, game.data());
        let reach = stock.value(Upgrade::Hose, data) + stock.value(Upgrade::Suction, data) * 0.6;
        point.x < RAIL_X + reach
            && game.world().ticks >= self.digs_until
            && self.shunned.iter().all(|(place, _)| place.distance(point) > 0.9)
    }

    fn wanted_find(&self, game: &Game) -> Option<Vec3> {
        let (world, data) = (game.world(), game.data());
        let can_take = |item: &&Item| {
            matches!(item.state, State::Loose { .. })
                && world.fits_nozzle(item.find, data)
                && Tanks::room_for(item.find, &world.stock, data) <= world.room(data)
        };
        self.nearest(game, world.items.iter().filter(can_take).map(|item| item.body.position))
    }

    fn wanted_vein(&self, game: &Game) -> Option<Vec3> {
        let world = game.world();
        let faces = world.open_veins().map(|(_, vein)| vein.at + vein.facing * 0.15);
        // An open gallery invites a look, with a hose that is long enough for its far wall.
        let reach = RAIL_X + world.stock.value(Upgrade::Hose, game.data()) + 2.0;
        let is_in_sight = |at: Vec3| match at.x > HALF.x {
            true => at.x < reach && world.ice.sees(world.player.eye(), route(world, at)),
            false => world.ice.sees(world.player.eye(), at),
        };
        let seen = faces.filter(|&at| world.tanks.hot > 0 && is_in_sight(at));
        self.nearest(game, seen)
    }

    fn nearest(&self, game: &Game, points: impl Iterator<Item = Vec3>) -> Option<Vec3> {
        let away = |point: &Vec3| point.distance(game.world().player.feet);
        points
            .filter(|&at| self.is_worth_a_try(game, at))
            .min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// Walks until `goal` is near and in sight, and uses the gun on it.
    pub fn fetch(&mut self, game: &Game, hands: &mut Hands, goal: Vec3, trigger: Trigger) -> Input {
        let (world, data) = (game.world(), game.data());
        let player = &world.player;
        let waited = world.ticks.saturating_sub(self.progress_at);
        if waited > PATIENCE {
            self.shunned.push((goal, world.ticks + SHUNNED_TICKS));
            self.digs_until = world.ticks + DIGGING_TICKS;
            self.progress_at = world.ticks;
        }
        let (mut input, angle) = hands.look(player, goal);
        let range = match trigger {
            Trigger::Jet => data.tuning.jet.range,
            _ => world.stock.value(Upgrade::Suction, data),
        };
        let distance = goal.distance(player.eye());
        let in_sight = world.ice.sees(player.eye(), goal);
        if distance > range * 0.8 || !in_sight {
            input = hands.walk(input, player, route(world, goal));
        }
        let on_target = angle < 0.12 && distance < range;
        input.trigger = match trigger {
            // A find behind a wall is dug out.
            Trigger::Vacuum if !in_sight && on_target && self.ball != Some(goal) => Trigger::Jet,
            Trigger::Vacuum if self.must_keep_tank_empty(game) && !(on_target && in_sight) => {
                Trigger::Off
            }
            Trigger::Jet if !on_target => Trigger::Off,
            _ => trigger,
        };
        input
    }

    /// Whether a bone that needs the whole tank could be taken now.
    fn must_keep_tank_empty(&self, game: &Game) -> bool {
        let (world, data) = (game.world(), game.data());
        world.items.iter().any(|item| {
            item.state != State::Frozen
                && Tanks::room_for(item.find, &world.stock, data) == world.room(data)
                && world.fits_nozzle(item.find, data)
                && self.is_worth_a_try(game, item.body.position)
        })
    }

    fn melt(&mut self, game: &Game, hands: &mut Hands, rng: &mut Pcg32) -> Input {
        let world = game.world();
        let player = &world.player;
        if world.ticks.saturating_sub(self.progress_at) > 2 * PATIENCE {
            self.task = Task::Home;
        }
        if world.ticks.is_multiple_of(GLANCE_TICKS) {
            self.spot = melting::spot(game, self.quarry, hands.glances, rng);
        }
        let Some(goal) = self.spot.or(self.quarry) else {
            return Input::default();
        };
        let (mut input, _) = hands.look(player, goal);
        if let Some(quarry) = self.quarry
            && quarry.xz().distance(player.feet.xz()) > if self.spot.is_some() { 2.2 } else { 0.8 }
        {
            input = hands.walk(input, player, route(world, quarry));
            input.jump &= self.spot.is_none();
        }
        input.trigger = if melting::is_on_ice(game) { Trigger::Jet } else { Trigger::Off };
        let is_black = world.open_module(game.data()).grain.outside_pillars(goal) < 0.2;
        with_width(game, if is_black { 0 } else { Gun::WIDEST }, input)
    }

    /// Works on a target of the thin jet, if there is one.
    fn cut(&mut self, game: &Game, hands: &mut Hands) -> Option<Input> {
        let (world, range) = (game.world(), game.data().tuning.jet.range);
        if self.target.is_none() && world.ticks.is_multiple_of(SECOND / 2) {
            let wants_one = world.ticks > self.last_find.1 + CURIOUS_TICKS;
            let target = targets::choose(game, wants_one, |at| self.is_worth_a_try(game, at));
            self.target = target.map(|target| (target, world.ticks));
        }
        let (target, since) = self.target.take().filter(|_| world.tanks.hot > 0)?;
        let spot = target.spot(world)?;
        let player = &world.player;
        let (distance, aside) = (spot.distance(player.eye()), spot.xz().distance(player.feet.xz()));
        let has_fallen_away = distance > range && aside <= 0.6;
        if has_fallen_away || world.ticks > since + TARGET_TICKS {
            self.shunned.push((target.at(), world.ticks + SHUNNED_TICKS / 2));
            return None;
        }
        self.target = Some((target, since));
        self.progress_at = world.ticks;
        let (mut input, angle) = hands.look(player, spot);
        match target {
            _ if distance > range * 0.85 && aside > 0.6 => {
                input = hands.walk(input, player, route(world, spot));
            }
            // From too near, the jet would slant down the pillar and not across it.
            Target::Saw(axis) if axis.xz().distance(player.feet.xz()) < 2.0 => {
                let back = player.feet + (player.feet - axis).with_y(0.0);
                input = Input { jump: false, ..hands.walk(input, player, back) };
            }
            Target::Saw(_) | Target::Pierce(..) | Target::Free(_) => {}
        }
        input.trigger = if angle < 0.15 && distance < range { Trigger::Jet } else { Trigger::Off };
        Some(with_width(game, 0, input))
    }

    fn go_home(&mut self, game: &Game, hands: &mut Hands) -> Input {
        let world = game.world();
        if world.offer() == Some(Offer::GoUp) {
            return Input { interact: true, ..Input::default() };
        }
        let (input, _) = hands.look(&world.player, world.lift.centre() + Vec3::Y * 1.2);
        let is_out_of_reach = world.lift.height > world.player.feet.y + 1.5;
        let reel = is_out_of_reach || world.ticks.saturating_sub(self.progress_at) > 4 * SECOND;
        Input { reel, ..hands.walk(input, &world.player, world.lift.centre()) }
    }
}

/// Adds to `input` a step towards a width, or towards the one that its handicap keeps it at.
fn with_width(game: &Game, wanted: u8, input: Input) -> Input {
    let wanted = match game.handicap {
        Some(Handicap::WideOnly) => Gun::WIDEST,
        Some(Handicap::ThinOnly) => 0,
        Some(Handicap::NoTools) | None => wanted,
    };
    let world = game.world();
    let step = wanted.cmp(&world.gun.width) as i8;
    Input { widen: step * i8::from(world.ticks.is_multiple_of(WHEEL_TICKS)), ..input }
}

/// The point to walk at next: the way into or out of a gallery is along its middle.
fn route(world: &World, goal: Vec3) -> Vec3 {
    let feet = world.player.feet;
    let Some(gallery) = world.ice.galleries().last() else { return goal };
    let on_axis = |x: f32| Vec3::new(x, gallery.mouth.y + 1.0, gallery.mouth.z);
    let is_aside = (feet.z - gallery.mouth.z).abs() > 0.5;
    match (feet.x > HALF.x - 0.3, goal.x > HALF.x) {
        (false, true) if is_aside || feet.x < HALF.x - 1.5 => on_axis(HALF.x - 0.8),
        (_, true) if goal.x > feet.x + 3.0 => on_axis(feet.x + 2.0),
        (true, false) if feet.x > HALF.x - 0.2 => on_axis(feet.x - 2.0),
        _ => goal,
    }
}
