//! Who comes in each wave, and when.

use rand::Rng;

use super::{
    Mode, Night,
    waves::{Arrival, Entrance},
};
use crate::data::{Data, Kind, NightNumber, Ticks};

impl Night {
    /// The wave's arrivals, the earliest first.
    pub(super) fn plan_wave(&mut self, data: &Data) -> Vec<Arrival> {
        let endless = &data.endless;
        let crowd = |alone| self.players().crowd(alone);
        let size = crowd(data.waves.base_enemies + self.wave * data.waves.enemies_per_wave);
        let (boss, squad) = match self.mode {
            Mode::Night(number) => return self.read_wave(number, data),
            Mode::Story => ((self.wave == data.waves.count).then_some(Kind::Boss), size),
            Mode::Endless | Mode::Daily(_) => (
                self.endless_boss(data),
                crowd(endless.squad + self.wave / endless.squad_grows_every),
            ),
        };
        let kinds = self.choose_kinds(size - u32::from(boss.is_some()), data);
        let arrival = |kind, delay: u32| Arrival {
            kind,
            due: Ticks(self.clock.0 + delay),
            entrance: Entrance::Anywhere,
        };
        let gap = endless.squad_gap.0;
        let mut coming: Vec<_> =
            (0..).zip(kinds).map(|(place, kind)| arrival(kind, place / squad * gap)).collect();
        coming.extend(boss.map(|kind| arrival(kind, data.waves.boss_delay.0)));
        coming.sort_by_key(|arrival| arrival.due);
        coming
    }

    fn read_wave(&self, number: NightNumber, data: &Data) -> Vec<Arrival> {
        let squads = data.night(number).waves.get(self.wave as usize - 1);
        let (mut due, mut coming) = (self.clock, Vec::new());
        let (near, far) = data.invasion.rim;
        for squad in squads.into_iter().flatten() {
            due.0 += squad.after.0;
            let entrance = Entrance::Gate(squad.way() * (near + far) / 2.0);
            let alone = squad.count.into();
            let count = if comes_singly(squad.kind) { alone } else { self.players().crowd(alone) };
            coming.extend((0..count).map(|_| Arrival { kind: squad.kind, due, entrance }));
        }
        coming
    }

    fn endless_boss(&self, data: &Data) -> Option<Kind> {
        let (every, bosses) = (data.endless.boss_every, &data.long_run.bosses);
        let turn = (self.wave / every).checked_sub(1)? as usize;
        self.wave.is_multiple_of(every).then(|| bosses[turn % bosses.len()])
    }

    fn choose_kinds(&mut self, count: u32, data: &Data) -> Vec<Kind> {
        let mut kinds = Vec::new();
        if self.mode.is_endless() {
            let mixed = data.endless.mix.iter().filter(|mix| {
                let since = self.wave.checked_sub(mix.first_wave);
                since.is_some_and(|waves| waves.is_multiple_of(mix.skips + 1))
            });
            let twist = self.twist_of(self.wave, data).map(|twist| (twist.kind, twist.share));
            for (kind, share) in mixed.map(|mix| (mix.kind, mix.share)).chain(twist) {
                kinds.extend(std::iter::repeat_n(kind, ((count as f32 * share) as usize).max(1)));
            }
        }
        kinds.resize(count as usize, Kind::Alien);
        shuffle(&mut kinds, &mut self.rng);
        kinds
    }
}

/// Whether two cowboys meet a tougher one, and not more of them.
pub(super) fn comes_singly(kind: Kind) -> bool {
    kind.is_boss() || matches!(kind, Kind::Nest | Kind::Saucer)
}

/// Fisher-Yates on 32-bit draws, so that the order is the same on every platform.
pub(super) fn shuffle<T>(items: &mut [T], rng: &mut impl Rng) {
    for last in (1..items.len() as u32).rev() {
        items.swap(last as usize, rng.random_range(0..=last) as usize);
    }
}
