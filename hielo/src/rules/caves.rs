//! Caves: breaking in, the galleries behind them, and the sight that each holds.

use glam::Vec3;

use super::{Body, Event, World};
use crate::{
    data::{Cave, Data, Find, SightId},
    ice::Gallery,
    pool::HALF,
};

/// A jet that comes this close to a closed cave makes the ice crack, this often.
const CREAKING_DISTANCE: f32 = 0.6;
const CREAKING_TICKS: u64 = 20;

impl World {
    /// The open module's caves that are open, or those that are closed.
    pub fn caves<'a>(&'a self, open: bool, data: &'a Data) -> impl Iterator<Item = &'a Cave> {
        let caves = self.open_module(data).caves.iter().zip(&self.open_caves);
        caves.filter(move |&(_, &is_open)| is_open == open).map(|(cave, _)| cave)
    }

    /// Whether a point is in a cave that still has a roof over it.
    pub fn in_cave(&self, point: Vec3, data: &Data) -> bool {
        let is_roofed = || !self.ice.sees(point, point.with_y(self.ice.top()));
        (point.x > HALF.x && point.y < -1.0)
            || (self.caves(true, data).any(|cave| cave.outside(point) < 0.3) && is_roofed())
    }

    /// The sights that are open to view, each with the ground that it stands on.
    pub fn sights<'a>(&'a self, data: &'a Data) -> impl Iterator<Item = (SightId, Vec3)> {
        let is_melted = self.modules_done() > self.module;
        let in_the_ice =
            self.caves(true, data).filter(move |it| it.gallery.is_none() && !is_melted);
        let is_open =
            |cave: &&Cave| cave.gallery.is_some_and(|it| self.ice.galleries().contains(&it));
        let in_halls = data.modules.iter().flat_map(|module| &module.caves).filter(is_open);
        in_the_ice.chain(in_halls).filter_map(|cave| cave.sight).map(|(id, over)| {
            (id, over - Vec3::Y * self.ice.cast(over, -Vec3::Y, 8.0, 0.0).unwrap_or(0.0))
        })
    }

    pub(super) fn creak(&self, point: Vec3, data: &Data, events: &mut Vec<Event>) {
        if self.ticks.is_multiple_of(CREAKING_TICKS)
            && self.caves(false, data).any(|cave| cave.outside(point) < CREAKING_DISTANCE)
        {
            events.push(Event::Creaked { at: point });
        }
    }

    /// A closed cave is plain ice in the field, so nothing can draw it or fall into it. It is
    /// hollowed out when the first of that ice melts.
    pub(crate) fn open_broken_caves(&mut self, data: &Data, events: &mut Vec<Event>) {
        for (index, cave) in self.open_module(data).caves.iter().enumerate() {
            if !self.open_caves[index] && !self.ice.fills(&cave.region) {
                let gone = self.ice.places(&cave.region).filter(|&at| self.ice.distance(at) > 0.0);
                let away = |at: &Vec3| at.distance_squared(self.last_melted);
                let at = gone.min_by(|a, b| away(a).total_cmp(&away(b)));
                self.break_in(index, at.unwrap_or(self.last_melted), data, events);
            }
        }
    }

    /// Before a blast, which would otherwise make water of a cave's hollow.
    pub(super) fn open_caves_near(
        &mut self,
        centre: Vec3,
        radius: f32,
        data: &Data,
        events: &mut Vec<Event>,
    ) {
        for (index, cave) in self.open_module(data).caves.iter().enumerate() {
            if !self.open_caves[index] && cave.outside(centre) < radius - 0.1 {
                self.break_in(index, centre, data, events);
            }
        }
    }

    fn break_in(&mut self, index: usize, at: Vec3, data: &Data, events: &mut Vec<Event>) {
        let cave = &self.open_module(data).caves[index];
        self.ice.carve(cave.bounds(), |point| cave.outside(point));
        self.open_caves[index] = true;
        self.open_gallery(data);
        self.cave_in(at, data.ice.caves.breach);
        events.push(Event::CaveOpened { at });
    }

    /// A gallery opens once its cave has, and no ice is left across its mouth.
    pub(crate) fn open_gallery(&mut self, data: &Data) {
        let clear = self.caves(true, data).filter(|cave| self.ice.is_clear_of(&cave.porch));
        if let Some(gallery) = clear.filter_map(|cave| cave.gallery).last() {
            self.ice.open_gallery(gallery);
        }
    }

    /// The lift is about to leave the galleries behind, so what lies in them is washed out.
    pub(super) fn flush_galleries(&mut self) {
        let Some(&Gallery { mouth, .. }) = self.ice.galleries().last() else { return };
        let balls = self.balls.all.iter_mut().map(|ball| &mut ball.body);
        let bodies = balls.chain(self.items.iter_mut().map(|item| &mut item.body));
        for (index, body) in bodies.filter(|body| body.position.x > HALF.x - 0.1).enumerate() {
            let aside = (index % 7) as f32 - 3.0;
            let at = mouth + Vec3::new(-0.4, 0.4 + 0.1 * (index % 9) as f32, 0.25 * aside);
            *body = Body::new(at, Vec3::new(-3.0, 1.0, 0.3 * aside));
        }
    }

    pub(super) fn see_sights(&mut self, data: &Data, events: &mut Vec<Event>) {
        let eye = self.player.eye();
        let is_in_view = |&(id, ground): &(SightId, Vec3)| {
            let at = ground + Vec3::Y * 0.8;
            !self.stock.sights.contains(&id)
                && at.distance(eye) < data.ice.caves.sight_range
                && (at - eye).normalize_or_zero().dot(self.player.aim()) > 0.3
                && self.ice.sees(eye, at)
        };
        let seen = self.sights(data).find(is_in_view);
        if let Some((id, _)) = seen {
            self.stock.add(Find::Sight(id));
            self.stock.money += data.ice.caves.sight_bonus;
            events.push(Event::Collected(Find::Sight(id)));
        }
    }
}
