//! Melt water: balls that roll, pile up and merge.

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Body, Event};
use crate::{data::Tuning, ice::Ice};

/// Balls this close count as touching.
const TOUCH: f32 = 0.004;
/// Overlap that is left alone, so that a pile can come to rest.
const SLACK: f32 = 0.01;
const RESTING_SLACK: f32 = 0.03;
/// The most sliding that two balls stop, for each unit of the push between them.
const FRICTION: f32 = 0.35;
const PILE_PASSES: usize = 4;

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Ball {
    pub body: Body,
    /// From 0, the palest and smallest.
    pub shade: u8,
    pub litres: u32,
    /// Ticks since it dripped or merged, up to 255.
    pub age: u8,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Balls {
    /// Nearly in order of x, which keeps sorting them cheap.
    pub(crate) all: Vec<Ball>,
    /// Water that has melted but not yet gathered into a ball.
    pub(crate) film: u32,
}

/// Two balls that touch. The normal points from the first to the second.
struct Contact {
    pair: [usize; 2],
    normal: Vec3,
    overlap: f32,
    /// How much of a push the first takes. Mass goes with the radius alone: truer ratios would
    /// squeeze small balls out of a pile.
    share: f32,
}

impl Balls {
    pub fn as_slice(&self) -> &[Ball] {
        &self.all
    }

    /// All the water that lies in the pool.
    pub fn litres(&self) -> u32 {
        self.film + self.all.iter().map(|ball| ball.litres).sum::<u32>()
    }

    /// Gathers the film into a ball.
    pub(crate) fn drip(&mut self, body: Body, tuning: &Tuning, events: &mut Vec<Event>) {
        if self.all.len() < tuning.balls.most {
            events.push(Event::Dripped { at: body.position });
        }
        let litres = std::mem::take(&mut self.film);
        self.add(body, litres, tuning);
    }

    /// Puts water in a new ball or, when there are too many, in the nearest.
    pub(crate) fn add(&mut self, body: Body, litres: u32, tuning: &Tuning) {
        if self.all.len() < tuning.balls.most {
            let doublings = (litres / tuning.balls.palest_litres).max(1).ilog2() as u8;
            let shade = doublings.min(tuning.balls.darkest());
            return self.all.push(Ball { body, shade, litres, age: 0 });
        }
        let away = |ball: &Ball| ball.body.position.distance_squared(body.position);
        if let Some(nearest) = self.all.iter_mut().min_by(|a, b| away(a).total_cmp(&away(b))) {
            nearest.litres += litres;
        }
    }

    pub(crate) fn step(&mut self, ice: &Ice, tuning: &Tuning, events: &mut Vec<Event>) {
        let radius = |ball: &Ball| tuning.balls.radius(ball.shade);
        let left_edge = |ball: &Ball| ball.body.position.x - radius(ball);
        self.all.sort_by(|a, b| left_edge(a).total_cmp(&left_edge(b)));
        let radii: Vec<f32> = self.all.iter().map(radius).collect();
        let starts: Vec<Vec3> = self.all.iter().map(|ball| ball.body.position).collect();
        let mut contacts = self.contacts(&radii, ice);
        self.merge(&mut contacts, tuning.balls.darkest(), events);
        self.all.iter_mut().for_each(|ball| ball.body.feel_gravity());
        self.lean(&contacts, &radii, ice);
        for (ball, &radius) in self.all.iter_mut().zip(&radii) {
            ball.body.travel(radius, ice);
            ball.age = ball.age.saturating_add(1);
        }
        self.separate(&contacts, &radii, ice);
        for (ball, start) in self.all.iter_mut().zip(starts) {
            ball.body.rest_if_still(start);
        }
        self.all.retain(|ball| ball.litres > 0);
    }

    /// Sweep and prune along x. Balls on opposite sides of thin ice do not touch.
    fn contacts(&self, radii: &[f32], ice: &Ice) -> Vec<Contact> {
        let centres: Vec<Vec3> = self.all.iter().map(|ball| ball.body.position).collect();
        let mut contacts = Vec::new();
        for (a, (&centre, &radius)) in centres.iter().zip(radii).enumerate() {
            let right_edge = centre.x + radius + TOUCH;
            for b in (a + 1..centres.len()).take_while(|&b| centres[b].x - radii[b] <= right_edge) {
                let (apart, reach) = (centres[b] - centre, radius + radii[b]);
                if apart.length_squared() < (reach + TOUCH) * (reach + TOUCH)
                    && ice.distance(centre + apart * (radius / reach)) > -0.01
                {
                    let (normal, overlap) = (apart.normalize_or(Vec3::Y), reach - apart.length());
                    contacts.push(Contact {
                        pair: [a, b],
                        normal,
                        overlap,
                        share: radii[b] / reach,
                    });
                }
            }
        }
        contacts
    }

    /// Merges each touching pair of one shade, leaving one of the two with no water.
    fn merge(&mut self, contacts: &mut Vec<Contact>, darkest: u8, events: &mut Vec<Event>) {
        for &Contact { pair: [a, b], .. } in contacts.iter() {
            let (first, second) = (self.all[a], self.all[b]);
            if first.shade != second.shade || first.litres == 0 || second.litres == 0 {
                continue;
            }
            let is_lower = first.body.position.y <= second.body.position.y;
            let (kept, gone) = if is_lower { (a, b) } else { (b, a) };
            let at = self.all[kept].body.position;
            let shade = (first.shade + 1).min(darkest);
            let body = Body::new(at, first.body.velocity.midpoint(second.body.velocity));
            self.all[kept] = Ball { body, shade, litres: first.litres + second.litres, age: 0 };
            self.all[gone].litres = 0;
            events.push(Event::Merged { at, shade });
        }
        contacts.retain(|contact| contact.pair.iter().all(|&ball| self.all[ball].litres > 0));
    }

    /// Takes from touching balls the speed that would carry them into each other or the ice.
    fn lean(&mut self, contacts: &[Contact], radii: &[f32], ice: &Ice) {
        let mut grounds = vec![None; self.all.len()];
        for index in contacts.iter().flat_map(|contact| contact.pair) {
            let at = self.all[index].body.position;
            grounds[index] = (ice.distance(at) < radii[index] + TOUCH).then(|| ice.normal(at));
        }
        for _ in 0..PILE_PASSES {
            for &Contact { pair: [a, b], normal, share, .. } in contacts {
                let relative = self.all[b].body.velocity - self.all[a].body.velocity;
                let closing = relative.dot(normal);
                if closing < 0.0 {
                    let sliding =
                        (relative - normal * closing).clamp_length_max(-closing * FRICTION);
                    let change = normal * closing + sliding;
                    self.all[a].body.velocity += change * share;
                    self.all[b].body.velocity -= change * (1.0 - share);
                }
                for index in [a, b] {
                    if let Some(ground) = grounds[index] {
                        self.all[index].body.brace(ground);
                    }
                }
            }
        }
    }

    /// Moves apart balls that overlap, as after a merge.
    fn separate(&mut self, contacts: &[Contact], radii: &[f32], ice: &Ice) {
        for &Contact { pair: [a, b], normal, overlap, share } in contacts {
            let is_settled = self.all[a].body.is_resting() || self.all[b].body.is_resting();
            let slack = if is_settled { RESTING_SLACK } else { SLACK };
            let depth = ((overlap - slack) * 0.4).min(0.7 * radii[a].min(radii[b]));
            if depth > 0.0 {
                self.all[a].body.shift(-normal * depth * share, radii[a], ice);
                self.all[b].body.shift(normal * depth * (1.0 - share), radii[b], ice);
            }
        }
    }
}
