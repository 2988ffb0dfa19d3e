//! A player's charges and grapples.

use super::{weapons::all_round, *};

const SPEED: f32 = 16.0;
/// How far to each side a dash hits.
const REACH: f32 = 1.1;
/// Seconds for which nothing hurts once it is over.
const GRACE: f32 = 0.35;
/// The ways in which a grapple looks for a wall, and the length of its steps along each.
const WAYS: u8 = 16;
const STEP: f32 = 0.25;
/// A nearer wall is not worth the hook.
const SHORTEST_GRAPPLE: f32 = 2.5;

impl Expedition {
    pub(super) fn begin_dash(&mut self, way: Vec2, metres: f32, blow: Blow) {
        let player = &mut self.players[blow.source.seat];
        player.dash = Some(Dash { way, metres_left: metres, blow, struck: Vec::new() });
        player.untouchable = player.untouchable.max(GRACE);
        (player.facing, player.digging, player.errand) = (way, None, None);
    }

    /// Hooks the wall that lies most nearly ahead. With none in reach, it is a leap ahead.
    pub(super) fn grapple(&mut self, reach: f32, blow: Blow) {
        let (Player { at, facing, .. }, map) = (&self.players[blow.source.seat], &self.stage.map);
        let (at, facing) = (*at, *facing);
        let wall = |way: Vec2| {
            let mut steps = (1..=(reach / STEP) as u16).map(|step| f32::from(step) * STEP);
            let metres = steps.find(|&metres| !map.is_open(cell_of(at + way * metres)))?;
            (metres >= SHORTEST_GRAPPLE).then_some((way, metres))
        };
        let best = all_round(facing, WAYS)
            .filter_map(wall)
            .max_by(|a, b| a.0.dot(facing).total_cmp(&b.0.dot(facing)));
        let (way, length) = best.unwrap_or((facing, reach / 2.0));
        let shape = Shape::Lane { way, length, half_width: 0.12 };
        self.events.push(Event::Struck {
            at,
            shape,
            element: blow.element,
            look: StrikeLook::Thrust,
        });
        self.begin_dash(way, length, blow);
    }

    /// A tick of a dash, if the player is in one. A wall ends it.
    pub(super) fn dash(&mut self, seat: Seat) -> bool {
        let (player, tuning) = (&mut self.players[seat], &self.data.tuning);
        let Some(mut dash) = player.dash.take() else { return false };
        let (from, stride) = (player.at, dash.metres_left.min(SPEED * DT));
        player.at = self.stage.map.glide(from, dash.way * stride, tuning.player.radius);
        player.carry();
        player.velocity = dash.way * tuning.player.speed;
        player.untouchable = player.untouchable.max(GRACE);
        let at = player.at;
        self.stage.map.explore(at, tuning.sight.explored);
        for index in self.enemies_in(at, Shape::Circle { radius: REACH }) {
            let uid = self.stage.enemies[index].uid;
            if !dash.struck.contains(&uid) {
                dash.struck.push(uid);
                self.hit(index, &dash.blow, at);
            }
        }
        let shape = Shape::Lane { way: dash.way, length: stride * 2.0, half_width: 0.5 };
        let (element, look) = (dash.blow.element, StrikeLook::Thrust);
        self.events.push(Event::Struck { at: from, shape, element, look });
        dash.metres_left -= stride;
        let goes_on = dash.metres_left > 0.0 && from.distance(at) > stride / 2.0;
        self.players[seat].dash = goes_on.then_some(dash);
        true
    }
}
