//! The HUD during a stage. It has no widgets, so every click but a round button's reaches the world.

mod belt;
mod goals;
mod map;
mod notices;
mod numbers;
mod world;

use egui::{Pos2, Rect, vec2};
use shared::host::Frame;

use map::CornerMap;
use notices::Notices;
use numbers::Numbers;

use super::{LOCAL, Lens, controls::DAMAGE_NUMBERS, layout::Cut, pen::Pen};
use crate::sim::{Data, Event, Expedition, Uid};

/// What a click at a point of the screen would take or open.
pub fn clickable(expedition: &Expedition, lens: &Lens, point: Pos2) -> Option<Uid> {
    [0.3, 1.1].into_iter().find_map(|height| expedition.clickable(lens.floor_at(point, height)))
}

pub struct Play {
    map: CornerMap,
    notices: Notices,
    numbers: Numbers,
    /// The share of life a moment ago, so that a wound can be seen draining.
    lagging_life: f32,
}

impl Play {
    pub fn new(large_map: bool) -> Self {
        let (notices, numbers) = (Notices::default(), Numbers::default());
        Self { map: CornerMap::new(large_map), notices, numbers, lagging_life: 0.0 }
    }

    pub fn toggle_map(&mut self) {
        self.map.is_large = !self.map.is_large;
    }

    pub fn observe(&mut self, event: &Event, expedition: &Expedition) {
        if let Event::StageBegan { .. } = event {
            *self = Self::new(false);
        }
        self.notices.observe(event);
        self.numbers.observe(event, expedition);
    }

    pub fn advance(&mut self, expedition: Option<&Expedition>, dt: f32) {
        self.notices.advance_refusal(dt);
        let Some(expedition) = expedition.filter(|it| !it.is_waiting()) else { return };
        self.lagging_life =
            (self.lagging_life - dt * 0.3).max(expedition.players[LOCAL].life_share());
        self.notices.advance(dt);
        self.numbers.advance(dt);
    }

    pub fn draw(
        &mut self,
        pen: &mut Pen,
        data: &Data,
        expedition: &Expedition,
        frame: &Frame,
        lens: &Lens,
    ) {
        pen.compact();
        world::draw(pen, expedition, lens, frame.blend);
        self.numbers.draw(pen, lens, frame.options.is_on(&DAMAGE_NUMBERS));

        let mut room = pen.screen.shrink(10.0);
        let (goals, purse, map, pause);
        if pen.is_upright() {
            let mut top = room.cut_top(goals::HEIGHT);
            pause = top.cut_right(36.0).cut_top(36.0);
            goals = top;
            (purse, map) =
                (room, Rect::from_min_size(room.right_top() - vec2(92.0, 0.0), vec2(92.0, 92.0)));
        } else {
            let mut top = room;
            goals = room.within(vec2(470.0, f32::INFINITY)).cut_top(goals::HEIGHT);
            map = top.cut_right(124.0).cut_top(124.0);
            (purse, pause) = (room, top.cut_right(36.0).cut_top(36.0));
        }
        goals::draw(pen, goals, expedition);
        let below = goals.bottom() + if pen.is_upright() { 108.0 } else { 2.0 };
        let great = room.within(vec2(400.0, f32::INFINITY)).with_min_y(below).cut_top(34.0);
        // What stands on the floor reaches up the screen, so a bar hides least at the bottom.
        let low = Rect::from_center_size(room.center_bottom() - vec2(0.0, 76.0), great.size());
        let place = if pen.is_upright() { great } else { low };
        goals::draw_foe(pen, place, data, expedition);
        goals::draw_bell(pen, place, expedition);
        belt::purse(pen, purse, &expedition.players[LOCAL]);
        belt::pause_button(pen, pause);
        belt::draw(pen, data, expedition, frame, self.lagging_life);
        self.notices.draw(
            pen,
            data,
            expedition,
            if pen.is_upright() { great.bottom() } else { great.top() + 10.0 },
        );
        notices::draw_footer(pen, expedition, frame);
        self.map.draw(pen, map, expedition);
    }

    /// It is shown over menus too.
    pub fn draw_refusal(&self, pen: &mut Pen) {
        self.notices.draw_refusal(pen);
    }
}
