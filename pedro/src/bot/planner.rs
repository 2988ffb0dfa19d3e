//! Finds inputs by trying them on copies of the run: a beam search, a beat at a time.
//!
//! It changes keys only ten times a second, so what it finds needs no frame-perfect play. Each beat
//! keeps the best few runs at each place, so some are always left waiting for a platform or an eye.
//! A place grows dearer for as long as the search stays in it, which leads it out of dead ends.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::goal::{Aim, Goal};
use crate::{
    level::{Cell, Rect},
    rules::{Event, Input, Run, Status},
};

const BEAT: u16 = 6;
/// A search that is not thorough ends this many tiles nearer the goal, or after these beats.
const STRETCH: f32 = 30.0;
const STRETCH_BEATS: usize = 50;
/// Its last moves only check that it is safe.
const PROOF_BEATS: usize = 14;
/// A search that gets no nearer for these beats has failed.
const PATIENCE: usize = 260;
/// The runs kept at each beat: more after each failure.
const WIDTHS: [usize; 3] = [48, 160, 420];
const MOST_AT_A_PLACE: u8 = 4;
/// Costs are in ticks. A tile is worth more than the time to run it, which hurries the search on.
const TILE: f32 = 14.0;
const STALENESS: f32 = 2.5;
const SMASH: f32 = -9.0;
const MISHAP: f32 = 900.0;

/// Keys held for a beat, and pressed on its first tick.
#[derive(Debug, Clone, Copy, Default)]
struct Step {
    input: Input,
    cost: f32,
}

impl Step {
    fn inputs(self) -> impl Iterator<Item = Input> {
        let held = Input { jump: false, attack: false, roll: false, ..self.input };
        (0..BEAT).map(move |tick| if tick == 0 { self.input } else { held })
    }
}

struct Node {
    run: Run,
    /// The entry of the trail that it came from, and how.
    parent: usize,
    step: Step,
    cost: f32,
    distance: f32,
}

impl Node {
    fn worth(&self) -> f32 {
        self.cost + self.distance * TILE
    }

    fn place(&self) -> [i32; 2] {
        (self.run.pedro.body.feet() / 2.0).as_ivec2().to_array()
    }
}

pub struct Planner {
    aim: Aim,
    /// Whether it plans each goal to its end, and takes no hit and raises no alarm.
    is_thorough: bool,
    /// Searches in a row that got nowhere. Each makes it rest longer before the next.
    failures: usize,
}

impl Planner {
    pub fn new(aim: Aim, is_thorough: bool) -> Self {
        Self { aim, is_thorough, failures: 0 }
    }

    /// The next inputs: never none.
    pub fn plan(&mut self, run: &Run) -> Vec<Input> {
        self.find(run).unwrap_or_else(|_| vec![Input::default(); 15 << self.failures.min(8)])
    }

    /// The next inputs, or the nearest place to the goal that it got to.
    pub fn find(&mut self, run: &Run) -> Result<Vec<Input>, Vec2> {
        if run.clock == 0 {
            return Ok(vec![Input::READY]);
        }
        let mut found = Err(run.pedro.body.feet());
        if let Some(goal) = Goal::choose(self.aim, run) {
            let widths =
                if self.is_thorough { &WIDTHS[1..] } else { &WIDTHS[self.failures.min(1)..][..1] };
            for &width in widths {
                let width = if goal.is_boss() { width.max(WIDTHS[1]) } else { width };
                found = found.or_else(|_| self.search(&goal, run, width));
            }
        }
        self.failures = if found.is_ok() { 0 } else { self.failures + 1 };
        Ok(found?.into_iter().flat_map(Step::inputs).collect())
    }

    fn search(&self, goal: &Goal, start: &Run, width: usize) -> Result<Vec<Step>, Vec2> {
        let mut nearest = start.pedro.body.feet();
        let distance = goal.distance(start).ok_or(nearest)?;
        let mut beam = vec![Node {
            run: start.clone(),
            parent: 0,
            step: Step::default(),
            cost: 0.0,
            distance,
        }];
        let (mut trail, mut stays) = (Vec::new(), BTreeMap::new());
        let (mut least, mut idle) = (distance, 0);
        for beat in 1.. {
            beam = prune(self.expand(goal, &beam, &mut trail), &mut stays, width);
            let done = beam.iter().filter(|node| goal.is_met(&node.run));
            if let Some(node) = done.take(8).find(|node| is_safe(&node.run)) {
                return Ok(path(&trail, node));
            }
            let best = beam.iter().min_by(|a, b| a.worth().total_cmp(&b.worth())).ok_or(nearest)?;
            idle += 1;
            if best.distance < least - 0.5 {
                (least, idle, nearest) = (best.distance, 0, best.run.pedro.body.feet());
            }
            let gain = distance - best.distance;
            let is_enough = gain > STRETCH || (gain > 8.0 && beat > STRETCH_BEATS);
            if !self.is_thorough && is_enough && !goal.is_met(&best.run) && !goal.is_boss() {
                let mut steps = path(&trail, best);
                steps.truncate(beat.saturating_sub(PROOF_BEATS).max(beat.div_ceil(2)));
                return Ok(steps);
            }
            if idle > PATIENCE {
                break;
            }
        }
        Err(nearest)
    }

    /// Every run that is a beat on from the beam, and the best of those that are alike.
    fn expand(&self, goal: &Goal, beam: &[Node], trail: &mut Vec<(usize, Step)>) -> Vec<Node> {
        let (mut next, mut seen, mut events) = (Vec::<Node>::new(), BTreeMap::new(), Vec::new());
        for from in beam {
            let parent = trail.len();
            trail.push((from.parent, from.step));
            for step in steps(&from.run, from.step.input) {
                let Some((run, cost)) = attempt(&from.run, step, &mut events) else { continue };
                let is_allowed = !self.is_thorough || cost < MISHAP / 2.0;
                let Some(distance) = goal.distance(&run).filter(|_| is_allowed) else { continue };
                let node = Node { run, parent, step, cost: from.cost + cost, distance };
                let index = *seen.entry(likeness(&node.run)).or_insert(next.len());
                match next.get_mut(index) {
                    Some(alike) if node.worth() < alike.worth() => *alike = node,
                    Some(_) => {}
                    None => next.push(node),
                }
            }
        }
        next
    }
}

/// `stays` counts the beats for which the search has been at each place.
fn prune(nodes: Vec<Node>, stays: &mut BTreeMap<[i32; 2], f32>, width: usize) -> Vec<Node> {
    let worth = |node: &Node| node.worth() + stays.get(&node.place()).unwrap_or(&0.0) * STALENESS;
    let mut order: Vec<_> = nodes.iter().map(worth).zip(0..).collect();
    order.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (mut crowds, mut nodes) =
        (BTreeMap::new(), nodes.into_iter().map(Some).collect::<Vec<_>>());
    let most = MOST_AT_A_PLACE * (1 + width / WIDTHS[1]) as u8;
    let has_room = |node: &Node| {
        let crowd = crowds.entry((node.place(), node.run.pedro.grounded)).or_insert(0u8);
        *crowd = crowd.saturating_add(1);
        *crowd <= most
    };
    let ranked = order.into_iter().filter_map(|(_, at): (f32, usize)| nodes[at].take());
    let kept = ranked.filter(has_room).take(width).collect();
    crowds.into_keys().for_each(|(place, _)| *stays.entry(place).or_default() += 0.5);
    kept
}

/// Whether he stands, and would last a moment with no key pressed.
fn is_safe(run: &Run) -> bool {
    let rest = |run: Run, _| {
        attempt(&run, Step::default(), &mut Vec::new())
            .filter(|it| it.1 < MISHAP / 2.0)
            .map(|it| it.0)
    };
    run.status == Status::Finished
        || (run.pedro.grounded
            && (0..4).try_fold(run.clone(), rest).is_some_and(|run| run.pedro.grounded))
}

fn path(trail: &[(usize, Step)], end: &Node) -> Vec<Step> {
    let chain = std::iter::successors(Some(end.parent), |&at| Some(trail[at].0));
    let earlier = chain.take_while(|&at| at != 0).map(|at| trail[at].1);
    let mut steps: Vec<_> = [end.step].into_iter().chain(earlier).collect();
    steps.reverse();
    steps
}

/// The steps worth trying after `last`.
fn steps(run: &Run, last: Input) -> Vec<Step> {
    let (pedro, still, area) = (&run.pedro, Input::default(), run.pedro.body.area());
    let step = |input, cost| Step { input, cost };
    match run.status {
        Status::Playing => {}
        Status::Hiding { .. } => {
            return [0, 1, -1].map(|run| step(Input { run, ..still }, 0.0)).into();
        }
        _ => return vec![step(still, 0.0)],
    }
    let at_wall = [0.3, -0.3].iter().any(|&way| run.terrain().hit_x(area, way).is_some());
    let near = Rect::around(area.centre(), vec2(4.0, 0.1));
    let is_sneaking = run.level.stealth_zones.iter().any(|zone| zone.overlaps(near));
    let mut steps = Vec::with_capacity(16);
    for way in [1, -1, 0] {
        let go = Input { run: way, hold_jump: last.hold_jump && !pedro.grounded, ..still };
        let turn = if way == last.run { 0.0 } else { 1.5 };
        steps.push(step(go, turn));
        if !pedro.grounded
            && (pedro.boost.is_some() || (go.hold_jump && pedro.body.velocity.y < 0.0))
        {
            steps.push(step(Input { hold_jump: !go.hold_jump, ..go }, turn + 0.5));
        }
        let may_strike = pedro.recovery < BEAT && pedro.swing.is_none_or(|swing| swing.age >= BEAT);
        if may_strike && (way != 0 || !pedro.grounded) {
            steps.push(step(Input { attack: true, ..go }, turn + 3.0));
        }
        if pedro.grounded || at_wall {
            let effort = if is_sneaking { 20.0 } else { 7.0 };
            steps.push(step(Input { jump: true, hold_jump: true, ..go }, turn + effort));
        }
        if pedro.grounded && pedro.roll.is_none() && way != 0 {
            steps.push(step(Input { roll: true, ..go }, turn + 60.0));
        }
    }
    let grid = &run.level.grid;
    let on_platform = grid.get(grid.cell_at(area.foot() + Vec2::Y * 0.1)) == Cell::Platform;
    let is_carried = pedro.hold.is_some() || pedro.is_riding || pedro.boost.is_some();
    if on_platform || is_carried || run.door_at_hand().is_some() || run.hiding_place().is_some() {
        steps.push(step(Input { enter: true, ..still }, 1.0));
    }
    steps
}

/// The run after a step, and what the step cost. Nothing if it ends with him caught.
fn attempt(from: &Run, step: Step, events: &mut Vec<Event>) -> Option<(Run, f32)> {
    let mut run = from.clone();
    events.clear();
    for input in step.inputs() {
        run.step(&input, events);
    }
    let price = |event: &Event| match *event {
        Event::Hurt | Event::AlarmRaised | Event::PutBack => MISHAP,
        _ => 0.0,
    };
    let added = f32::from(run.score.combo.saturating_sub(from.score.combo));
    let cost = step.cost + added * SMASH + events.iter().map(price).sum::<f32>();
    (!matches!(run.status, Status::Caught { .. })).then_some((run, cost))
}

/// A coarse key of a run's state.
fn likeness(run: &Run) -> [i32; 8] {
    let (pedro, body) = (&run.pedro, &run.pedro.body);
    let flags = [
        run.status == Status::Playing,
        pedro.roll.is_some(),
        pedro.swing.is_some(),
        pedro.is_riding,
        pedro.boost.is_some(),
        run.bell > 0,
    ];
    let thrown = run.loose.iter().filter(|it| it.body.velocity.length_squared() > 40.0);
    [
        (body.position.x * 1.5) as i32,
        (body.position.y * 1.5) as i32,
        (body.velocity.x / 7.0).round() as i32,
        (body.velocity.y / 7.0).round() as i32,
        flags.iter().fold(0, |bits, &flag| 2 * bits + i32::from(flag)),
        (run.score.kills + run.score.walls_broken + run.score.hats) as i32 + i32::from(run.keys),
        run.boss.as_ref().map_or(0, |boss| i32::from(boss.hits) + 16 * thrown.count() as i32),
        i32::from(pedro.lives),
    ]
}
