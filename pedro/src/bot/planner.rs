//! Finds inputs by trying them on copies of the run: a best-first search, a stretch at a time.
//!
//! It changes keys only ten times a second, so what it finds needs no frame-perfect play.

use std::{
    cmp::Reverse,
    collections::{BTreeSet, BinaryHeap},
};

use glam::{Vec2, vec2};

use super::field::Field;
use crate::{
    data::EnemyKind,
    level::{PickupKind, Rect},
    rules::{Event, Input, Run, Status},
};

const BEAT: u16 = 6;
/// A search ends this many tiles nearer the goal. Its last moves only check that it is safe.
const STRETCH: f32 = 30.0;
const PROOF_BEATS: usize = 12;
const MOST_NODES: usize = 12_000;
/// Costs are in ticks. A tile is worth more than the time to run it, which hurries the search on.
const TILE: f32 = 14.0;
const SMASH: f32 = -9.0;
const HURT: f32 = 900.0;
const SEEN: f32 = 700.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Exit,
    /// Every hat, and then the exit.
    Hats,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Goal {
    Exit,
    Pickup(usize),
    Enemy(usize),
}

/// Keys held for some ticks, and pressed on the first.
#[derive(Debug, Clone, Copy, Default)]
struct Move {
    input: Input,
    ticks: u16,
    cost: f32,
}

impl Move {
    fn inputs(self) -> impl Iterator<Item = Input> {
        let held = Input { jump: false, attack: false, roll: false, ..self.input };
        (0..self.ticks).map(move |tick| if tick == 0 { self.input } else { held })
    }
}

struct SearchNode {
    /// Taken when the node is expanded.
    run: Option<Run>,
    parent: usize,
    arrival: Move,
    cost: f32,
    distance: f32,
}

pub struct Planner {
    aim: Aim,
    /// Searches in a row that got nowhere. Each makes it rest longer before the next.
    failures: usize,
}

impl Planner {
    pub fn new(aim: Aim) -> Self {
        Self { aim, failures: 0 }
    }

    /// The next inputs: never none.
    pub fn plan(&mut self, run: &Run) -> Vec<Input> {
        let found = self.choose(run).and_then(|(goal, field)| Search { goal, field }.from(run));
        self.failures = if found.is_some() { 0 } else { (self.failures + 1).min(8) };
        match found {
            Some(moves) => moves.into_iter().flat_map(Move::inputs).collect(),
            None => vec![Input::default(); 15 << self.failures],
        }
    }

    /// A hat if it wants them, else the exit, else a key, else whoever can be felled.
    fn choose(&self, run: &Run) -> Option<(Goal, Field)> {
        let level = &run.level;
        let pickups = |keys: bool| -> Vec<Goal> {
            let is_wanted = |&at: &usize| (level.pickups[at].kind == PickupKind::Key) == keys;
            (0..run.taken.len())
                .filter(|&at| !run.taken[at])
                .filter(is_wanted)
                .map(Goal::Pickup)
                .collect()
        };
        let enemies = |keys: bool| -> Vec<Goal> {
            let standing = run.enemies.iter().enumerate().filter(|(_, it)| !it.is_down);
            let wanted =
                standing.filter(|(_, it)| it.has_key == keys && it.kind != EnemyKind::Alien);
            wanted.map(|(at, _)| Goal::Enemy(at)).take(8).collect()
        };
        let hats = if self.aim == Aim::Hats { pickups(false) } else { Vec::new() };
        let keys = [pickups(true), enemies(true)].concat();
        let exit = if hats.is_empty() { vec![Goal::Exit] } else { Vec::new() };
        // Hats are numbered along the way, and a drop may leave an earlier one behind for good.
        let first_hat = hats.into_iter().take(1).collect();
        [first_hat, exit, keys, enemies(false)].into_iter().find_map(|goals| nearest(&goals, run))
    }
}

fn nearest(goals: &[Goal], run: &Run) -> Option<(Goal, Field)> {
    let measure = |&goal: &Goal| {
        let field = Field::towards(goal.areas(run), run);
        Some((field.distance(&run.level.grid, run.pedro.body.feet())?, goal, field))
    };
    goals.iter().filter_map(measure).min_by(|a, b| a.0.total_cmp(&b.0)).map(|it| (it.1, it.2))
}

impl Goal {
    fn areas(self, run: &Run) -> Vec<Rect> {
        match self {
            Self::Exit => {
                run.level.doors.iter().filter(|it| it.to.is_none()).map(|it| it.area).collect()
            }
            Self::Pickup(at) => vec![Rect::around(run.level.pickups[at].at, Vec2::splat(0.4))],
            Self::Enemy(at) => vec![run.enemies[at].body.area()],
        }
    }

    fn is_met(self, run: &Run) -> bool {
        match self {
            Self::Exit => run.status == Status::Finished,
            Self::Pickup(at) => run.taken[at],
            Self::Enemy(at) => run.enemies[at].is_down,
        }
    }
}

struct Search {
    goal: Goal,
    field: Field,
}

impl Search {
    fn from(&self, start: &Run) -> Option<Vec<Move>> {
        let distance = self.distance(start)?;
        let root = SearchNode {
            run: Some(start.clone()),
            parent: 0,
            arrival: Move::default(),
            cost: 0.0,
            distance,
        };
        let mut nodes = vec![root];
        let mut open = BinaryHeap::from([Reverse((0, 0))]);
        let mut seen = BTreeSet::new();
        while let Some(Reverse((_, index))) = open.pop().filter(|_| nodes.len() < MOST_NODES) {
            let run = nodes[index].run.take()?;
            if self.goal.is_met(&run) && is_safe(&run) {
                return Some(path(&nodes, index)).filter(|moves| !moves.is_empty());
            }
            if nodes[index].distance < distance - STRETCH {
                return Some(without_proof(path(&nodes, index)));
            }
            for step in moves(&run, nodes[index].arrival.input) {
                let Some((next, cost)) = attempt(&run, step) else { continue };
                let Some(distance) = self.distance(&next) else { continue };
                let cost = nodes[index].cost + cost;
                if seen.insert(likeness(&next, cost)) {
                    open.push(Reverse((((cost + distance * TILE) * 8.0) as i32, nodes.len())));
                    nodes.push(SearchNode {
                        run: Some(next),
                        parent: index,
                        arrival: step,
                        cost,
                        distance,
                    });
                }
            }
        }
        let worth = |at: &usize| nodes[*at].distance + nodes[*at].cost.max(0.0) / 60.0;
        let best = (0..nodes.len()).min_by(|a, b| worth(a).total_cmp(&worth(b)))?;
        (nodes[best].distance < distance - 3.0).then(|| without_proof(path(&nodes, best)))
    }

    fn distance(&self, run: &Run) -> Option<f32> {
        if self.goal.is_met(run) {
            return Some(-10.0);
        }
        let feet = run.pedro.body.feet();
        let far = self.field.distance(&run.level.grid, feet)?;
        let Goal::Enemy(index) = self.goal else { return Some(far) };
        // The field leads to where the enemy was.
        let offset = (run.enemies[index].body.feet() - feet).abs();
        Some(if far < 10.0 && offset.y < 3.0 { offset.x.min(10.0) } else { far })
    }
}

/// Whether he would last a moment with no key pressed.
fn is_safe(run: &Run) -> bool {
    let rest = Move { ticks: 3 * BEAT, ..Move::default() };
    attempt(run, rest).is_some_and(|(_, cost)| cost < SEEN / 2.0)
}

fn path(nodes: &[SearchNode], end: usize) -> Vec<Move> {
    let chain = std::iter::successors(Some(end), |&at| Some(nodes[at].parent));
    let mut moves: Vec<_> = chain.take_while(|&at| at != 0).map(|at| nodes[at].arrival).collect();
    moves.reverse();
    moves
}

fn without_proof(mut moves: Vec<Move>) -> Vec<Move> {
    moves.truncate(moves.len().saturating_sub(PROOF_BEATS).max(moves.len().div_ceil(2)));
    moves
}

fn is_sneaking(run: &Run, margin: f32) -> bool {
    let reach = Rect::around(run.pedro.body.centre(), vec2(margin, 0.1));
    run.level.stealth_zones.iter().any(|zone| zone.overlaps(reach))
}

/// The moves worth trying after `last`.
fn moves(run: &Run, last: Input) -> Vec<Move> {
    let pedro = &run.pedro;
    let still = Input::default();
    let beat = |input, extra: f32| Move { input, ticks: BEAT, cost: f32::from(BEAT) + extra };
    if run.status != Status::Playing {
        return vec![Move { cost: 0.0, ..beat(still, 0.0) }];
    }
    let at_wall = run.terrain().hit_x(pedro.body.area(), 0.3).is_some()
        || run.terrain().hit_x(pedro.body.area(), -0.3).is_some();
    let is_sneaking = is_sneaking(run, 4.0);
    let mut moves = Vec::new();
    for way in [1, -1, 0] {
        let go = Input { run: way, hold_jump: last.hold_jump && !pedro.grounded, ..still };
        let turn = if way == last.run { 0.0 } else { 1.5 };
        moves.push(beat(go, turn));
        if go.hold_jump && pedro.body.velocity.y < 0.0 {
            moves.push(beat(Input { hold_jump: false, ..go }, turn + 0.5));
        }
        if pedro.swing.is_none_or(|swing| swing.age >= BEAT) && (way != 0 || !pedro.grounded) {
            moves.push(beat(Input { attack: true, ..go }, turn + 3.0));
        }
        if (pedro.grounded || at_wall) && (way != 0 || !is_sneaking) {
            let effort = if is_sneaking { 40.0 } else { 7.0 };
            moves.push(beat(Input { jump: true, hold_jump: true, ..go }, turn + effort));
        }
        if pedro.grounded && pedro.roll.is_none() && way != 0 {
            moves.push(beat(Input { roll: true, ..go }, turn + 60.0));
        }
    }
    if run.door_at_hand().is_some() {
        moves.push(beat(Input { enter: true, ..still }, -5.0));
    }
    if is_sneaking && pedro.grounded && pedro.roll.is_none() {
        let waits = [3, 5, 8, 12, 17, 23, 30, 38].map(|beats| beats * BEAT);
        moves.extend(waits.map(|ticks| Move { input: still, ticks, cost: f32::from(ticks) / 5.0 }));
    }
    moves
}

/// The run after a move, and what the move cost. Nothing if it ends with him caught.
fn attempt(from: &Run, step: Move) -> Option<(Run, f32)> {
    let (mut run, mut events) = (from.clone(), Vec::new());
    for input in step.inputs() {
        run.step(&input, &mut events);
    }
    let is_watcher = |at: Vec2| run.level.stealth_zones.iter().any(|it| it.grown(0.2).contains(at));
    let price = |event: &Event| match *event {
        Event::Combo(_) => SMASH,
        Event::Hurt => HURT,
        Event::Alerted { at, .. } if is_watcher(at) => SEEN,
        _ => 0.0,
    };
    let cost = step.cost + events.iter().map(price).sum::<f32>();
    (!matches!(run.status, Status::Caught { .. })).then_some((run, cost))
}

/// A coarse key of a run's state. Of the runs with the same key, only the first is searched on.
fn likeness(run: &Run, cost: f32) -> [i32; 10] {
    let (pedro, body) = (&run.pedro, &run.pedro.body);
    let timing_matters = is_sneaking(run, 4.0) || run.status != Status::Playing;
    let beats = if timing_matters || !run.pulses.is_empty() { 1 } else { 8 };
    [
        (body.position.x * 2.0) as i32,
        (body.position.y * 2.0) as i32,
        (body.velocity.x / 4.0).round() as i32,
        (body.velocity.y / 4.0).round() as i32,
        pedro.roll.map_or(-1, |left| i32::from(left / BEAT)),
        pedro.swing.map_or(-1, |swing| i32::from(swing.age / BEAT)),
        (run.score.kills + run.score.walls_broken + run.score.hats) as i32 + i32::from(run.keys),
        (run.clock / (u32::from(BEAT) * beats)) as i32,
        i32::from(run.freeze > 0) + 2 * i32::from(run.status == Status::Playing),
        (cost / (SEEN / 2.0)) as i32,
    ]
}
