//! Ice that grows back: balls left in the cold freeze onto it.

use glam::{Vec3, Vec3Swizzles};

use super::{Event, Exposure, State, World};
use crate::{
    data::{Data, IceKind},
    pool::{DT, HALF, SHAFT_RADIUS},
};

/// One ball gives some of its water this often.
const FREEZING_TICKS: u64 = 6;
const PATCH: f32 = 0.45;
/// Nothing grows this close to the player, the lift's shaft or the wall that the galleries are in.
const SPARED: f32 = 0.9;

impl World {
    pub(super) fn refreeze(&mut self, data: &Data, events: &mut Vec<Event>) {
        if !self.ticks.is_multiple_of(FREEZING_TICKS) || !self.open_module(data).has(IceKind::Rime)
        {
            return;
        }
        let turn = (self.ticks / FREEZING_TICKS) as usize;
        let count = self.balls.all.len();
        let can_freeze = |&index: &usize| {
            let (ball, at) = (&self.balls.all[index], self.balls.all[index].body.position);
            ball.age == u8::MAX && self.ice.distance(at) < 0.3 && self.may_grow(at, data)
        };
        let Some(index) = (0..count).map(|step| (turn * 7 + step) % count).find(can_freeze) else {
            return;
        };
        let ball = &mut self.balls.all[index];
        let at = ball.body.position;
        let under = at - self.ice.normal(at) * self.ice.distance(at);
        let depth = data.ice.rime.growth * DT * FREEZING_TICKS as f32;
        let frozen = self.ice.freeze(under, PATCH, depth, ball.litres.min(self.tally.melted));
        ball.litres -= frozen;
        self.tally.melted -= frozen;
        self.balls.all.retain(|ball| ball.litres > 0);
        events.extend((frozen > 0).then_some(Event::Refroze { at: under }));
        self.unbury_near(under);
    }

    fn may_grow(&self, at: Vec3, data: &Data) -> bool {
        self.is_cold(at, data)
            && at.xz().distance(self.player.feet.xz()) > SPARED + PATCH
            && at.xz().length() > SHAFT_RADIUS + SPARED
            && at.x < HALF.x - SPARED
    }

    /// Nothing that was loose may end up inside the ice.
    fn unbury_near(&mut self, centre: Vec3) {
        let items = self.items.iter_mut().filter(|item| matches!(item.state, State::Loose { .. }));
        let loose = self.inclusions.iter_mut().filter(|it| it.phase == Exposure::Free);
        let bodies = (self.balls.all.iter_mut().map(|ball| &mut ball.body))
            .chain(items.map(|item| &mut item.body))
            .chain(loose.map(|it| &mut it.body))
            .chain(self.gadgets.iter_mut().map(|gadget| &mut gadget.body));
        for body in bodies.filter(|body| body.position.distance(centre) < 2.0 * PATCH) {
            body.unbury(0.03, &self.ice);
        }
    }
}
