//! The gadgets: the belt that holds them, and what each does once it is thrown.

use std::collections::BTreeMap;

use glam::Vec3;
use serde::{Deserialize, Serialize};

use super::{Body, Event, Input, Place, World, body::GRAVITY};
use crate::{
    data::{Data, Tool, Upgrade},
    pool::{DT, ticks, within_walls},
};

const RADIUS: f32 = 0.16;
/// A sprinkler or a torpedo works this often, which saves most of its cost.
const STROKE_TICKS: u32 = 3;
const DRAIN_PULL: f32 = 3.5;
const DRAIN_MOUTH: f32 = 0.3;
/// A torpedo that meets the floor runs along it, this high.
const SKIMMING: f32 = 0.55;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Belt {
    /// The gadget that is thrown next.
    pub held: Option<Tool>,
    /// The charges used since the pump was last visited.
    pub(super) used: BTreeMap<Tool, u8>,
}

/// A gadget at work in the pool.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Gadget {
    pub tool: Tool,
    pub body: Body,
    pub ticks: u32,
    /// What a drain has sold.
    pub litres: u32,
}

impl World {
    pub fn charges(&self, tool: Tool, data: &Data) -> u8 {
        let used = self.belt.used.get(&tool).copied().unwrap_or(0);
        let all = if self.stock.tools.contains(&tool) { data.tools.of(tool).charges } else { 0 };
        all.saturating_sub(used)
    }

    pub fn working(&self, tool: Tool) -> Option<&Gadget> {
        self.gadgets.iter().rfind(|gadget| gadget.tool == tool)
    }

    pub(super) fn use_belt(&mut self, input: &Input, data: &Data, events: &mut Vec<Event>) {
        if input.next_gadget && self.stock.tools.len() > 1 {
            self.hold_next(|_, _| true);
            events.push(Event::GadgetChanged);
        }
        let Some(tool) =
            self.belt.held.filter(|_| input.gadget && self.player.place == Place::Pool)
        else {
            return;
        };
        if self.charges(tool, data) == 0 {
            return events.push(Event::NoCharge);
        }
        *self.belt.used.entry(tool).or_default() += 1;
        let (eye, aim) = (self.player.eye(), self.player.aim());
        let velocity = match tool {
            Tool::Sonar => Vec3::ZERO,
            Tool::Torpedo => aim * data.tools.torpedo_speed,
            _ => aim * data.tools.throw_speed + Vec3::Y,
        };
        let body = Body::new(eye - Vec3::Y * 0.15, velocity);
        self.gadgets.push(Gadget { tool, body, ticks: 0, litres: 0 });
        events.push(Event::Threw(tool));
        if tool == Tool::Sonar {
            self.light_fuses(eye, data.tools.of(tool).radius);
        }
        if self.charges(tool, data) == 0 {
            self.hold_next(|world, tool| world.charges(tool, data) > 0);
        }
    }

    /// Takes in hand the next gadget on the belt that `will_do`, if there is one.
    fn hold_next(&mut self, will_do: impl Fn(&Self, Tool) -> bool) {
        let owned = self.stock.tools.iter().copied();
        let mut round = owned.clone().filter(|&tool| Some(tool) > self.belt.held).chain(owned);
        self.belt.held = round.find(|&tool| will_do(self, tool)).or(self.belt.held);
    }

    pub(super) fn run_gadgets(&mut self, data: &Data, events: &mut Vec<Event>) {
        for mut gadget in std::mem::take(&mut self.gadgets) {
            gadget.ticks = gadget.ticks.saturating_add(1);
            let has_time = gadget.ticks < ticks(data.tools.of(gadget.tool).seconds);
            let goes_on = match gadget.tool {
                Tool::Sprinkler => self.sprinkle(&mut gadget, data, events),
                Tool::Bomb => self.fly(&mut gadget, has_time, data, events),
                Tool::Drain => self.drain(&mut gadget, data, events),
                Tool::Sonar => true,
                Tool::Torpedo => self.bore(&mut gadget, data, events),
            };
            if goes_on && has_time {
                self.gadgets.push(gadget);
            } else {
                events.push(Event::GadgetSpent { tool: gadget.tool, at: gadget.body.position });
            }
        }
    }

    fn sprinkle(&mut self, gadget: &mut Gadget, data: &Data, events: &mut Vec<Event>) -> bool {
        gadget.body.tumble(RADIUS, &self.ice);
        if gadget.ticks.is_multiple_of(STROKE_TICKS) {
            let speed = self.stock.value(Upgrade::Power, data) * data.tools.sprinkler_strength;
            let (at, radius) = (gadget.body.position, data.tools.of(gadget.tool).radius);
            self.melt_patch(at, radius, speed * STROKE_TICKS as f32, 1.0, data, events);
        }
        true
    }

    /// A bomb goes off a little way into the first ice that it touches.
    fn fly(
        &mut self,
        bomb: &mut Gadget,
        has_time: bool,
        data: &Data,
        events: &mut Vec<Event>,
    ) -> bool {
        bomb.body.feel_gravity();
        bomb.body.travel(RADIUS, &self.ice);
        let at = bomb.body.position;
        let is_flying = has_time && self.ice.distance(at) > RADIUS + 0.04;
        if !is_flying {
            let radius = data.tools.of(bomb.tool).radius;
            self.blast(at - self.ice.normal(at) * radius / 2.0, radius, false, data, events);
        }
        is_flying
    }

    /// A drain pipes the water up to the pump, so it takes no room in the tank.
    fn drain(&mut self, drain: &mut Gadget, data: &Data, events: &mut Vec<Event>) -> bool {
        drain.body.tumble(RADIUS, &self.ice);
        let (mouth, reach) = (drain.body.position, data.tools.of(drain.tool).radius);
        for ball in &mut self.balls.all {
            let (inward, distance) = (mouth - ball.body.position).normalize_and_length();
            if distance < DRAIN_MOUTH + data.tuning.balls.radius(ball.shade) {
                let litres = ball.litres.min(data.tools.drain_litres.saturating_sub(drain.litres));
                ball.litres -= litres;
                drain.litres += litres;
                self.tally.sold += litres;
                self.stock.money += litres;
                events.push(Event::Drained { at: mouth });
            } else if distance < reach {
                let wish = (inward + inward.cross(Vec3::Y) * 0.4) * DRAIN_PULL;
                ball.body.push((wish - ball.body.velocity) * 0.12 + Vec3::Y * GRAVITY * DT * 0.8);
            }
        }
        self.balls.all.retain(|ball| ball.litres > 0);
        drain.litres < data.tools.drain_litres
    }

    fn bore(&mut self, torpedo: &mut Gadget, data: &Data, events: &mut Vec<Event>) -> bool {
        let body = &mut torpedo.body;
        if body.position.y < self.ice.floor() + SKIMMING && body.velocity.y < 0.0 {
            let level = body.velocity.with_y(0.0).normalize_or(Vec3::X);
            body.velocity = level * data.tools.torpedo_speed;
        }
        body.position += body.velocity * DT;
        let at = body.position;
        if torpedo.ticks.is_multiple_of(STROKE_TICKS) {
            self.blast(at, data.tools.of(torpedo.tool).radius, true, data, events);
        }
        within_walls(at, 0.0) == at
    }
}
