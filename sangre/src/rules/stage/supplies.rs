//! The circle that the Santas mark on the rock, and the coffin that comes down on it.

use super::*;

/// How far from a player the circle may be, and how many places are tried for the rockiest.
const DISTANCE: (f32, f32) = (4.0, 10.0);
const TRIES: usize = 40;

impl Expedition {
    pub(super) fn mark_circle(&mut self) {
        let tuning = &self.data.tuning.supplies;
        if self.stage.director.supplied || self.stage.bar < tuning.bar {
            return;
        }
        let withheld =
            self.is_last_stage() || self.climax() == Climax::Boss || self.holds(Twist::NoSupplies);
        if withheld {
            return;
        }
        let (radius, near) = (tuning.radius, self.some_player());
        let tries: [Vec2; TRIES] = std::array::from_fn(|_| {
            centre_of(cell_of(near + self.dice.way() * self.dice.between(DISTANCE.0, DISTANCE.1)))
        });
        let map = &self.stage.map;
        let inner = radius + 1.0..=map.side as f32 - radius - 1.0;
        let fits = tries.into_iter().filter(|at| inner.contains(&at.x) && inner.contains(&at.y));
        let worth = |&at: &Vec2| {
            let cells = || cells_within(map.side, at, radius);
            let soft = cells().filter(|&cell| map.tile(cell) == Tile::Soft).count();
            (self.rock_in(at, radius) > 0, cells().any(|cell| map.is_exposed(cell)), soft)
        };
        let Some(at) = fits.max_by_key(worth) else { return };
        self.stage.director.supplied = true;
        self.stage.director.circle_rock = self.rock_in(at, radius);
        self.place_site(SiteKind::SupplyCircle, at);
        self.events.push(Event::OmenBegan(Omen::Supplies));
    }

    fn rock_in(&self, at: Vec2, radius: f32) -> u16 {
        let map = &self.stage.map;
        cells_within(map.side, at, radius).filter(|&cell| !map.is_open(cell)).count() as u16
    }

    pub(super) fn measure_circle(&mut self, index: usize) {
        let Site { at, reach, .. } = self.stage.sites[index];
        let (left, whole) = (self.rock_in(at, reach), self.stage.director.circle_rock.max(1));
        self.stage.sites[index].progress = 1.0 - f32::from(left) / f32::from(whole);
        if left == 0 {
            self.stage.sites[index].state = SiteState::Gone;
            self.place_site(SiteKind::Coffin, at);
        }
    }

    /// While it comes down, its progress is how far it has come.
    pub(super) fn lower_coffin(&mut self, index: usize) {
        let coffin = &mut self.stage.sites[index];
        if fill(&mut coffin.progress, self.data.tuning.supplies.descent) {
            (coffin.state, coffin.progress) = (SiteState::Waiting, 0.0);
        }
    }

    pub(super) fn open_coffin(&mut self) {
        for seat in self.company() {
            self.players[seat].owed.push_back(Reason::Relic);
            self.heal(seat, self.players[seat].stats[Stat::Life] * self.data.tuning.supplies.heal);
        }
    }
}
