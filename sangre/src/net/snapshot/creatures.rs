//! Enemies and allies, each as a row of words.

use super::{
    Reader, Viewer,
    entities::{Replicated, RowKey},
    table::{PackedRow, row},
    words::{
        amount, bits, choice, facing, metres, place, seat, seconds, share, to_amount, to_bits,
        to_choice, to_facing, to_seconds, to_share, to_size, to_tick, to_uid, uid,
    },
};
use crate::state::{Activity, Ally, Enemy, EnemyAi};

impl Replicated for Enemy {
    const MOST: usize = 1000;

    fn name(&self) -> RowKey {
        RowKey::Uid(self.uid)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        // Out of sight, it is enough to know roughly where one is.
        let (at, way, hit, bite) = match viewer.sees(self.at) {
            true => (self.at, facing(self.facing), self.hit_tick, self.bite_tick),
            false => (self.at.floor() + 0.5, 0, 0, 0),
        };
        let (activity, done) = match self.activity {
            Activity::Chasing => (0, 0),
            Activity::Rising { done } => (1, share(done)),
            Activity::Sinking { done } => (2, share(done)),
            Activity::Charging { speed, .. } => (3, metres(speed)),
            Activity::WindingUp { index, done } => (4 + u16::from(index), share(done)),
        };
        let [x, y] = place(at);
        let suffers = self.statuses.map(|charges| charges > 0.0);
        Some([
            x,
            y,
            way,
            share(self.life / self.max_life),
            hit as u16,
            bite as u16,
            done,
            activity,
            bits([self.warded, self.is_brood()].into_iter().chain(suffers)),
            share(self.shield / self.max_life),
            self.kind.index() as u16,
            choice(self.rank) | u16::from(self.phase) << 4 | bits(self.affixes) << 8,
            metres(self.radius),
            amount(self.max_life),
            uid(self.uid)[1],
        ])
    }

    fn unpack(key: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [
            x,
            y,
            way,
            life,
            hit,
            bite,
            done,
            activity,
            states,
            shield,
            kind,
            sort,
            size,
            most,
            high,
        ] = words;
        let kind = reader.id(&reader.data.enemies, kind)?;
        let activity = match activity {
            0 => Activity::Chasing,
            1 => Activity::Rising { done: to_share(done) },
            2 => Activity::Sinking { done: to_share(done) },
            3 => Activity::Charging { speed: to_size(done), metres_left: 1.0 },
            _ => {
                reader.data.enemies[kind].moves.get(usize::from(activity - 4))?;
                Activity::WindingUp {
                    index: u8::try_from(activity - 4).ok()?,
                    done: to_share(done),
                }
            }
        };
        let (at, max_life) = (reader.place(x, y), to_amount(most).max(1.0));
        Some(Self {
            uid: to_uid(key, high),
            kind,
            rank: to_choice(sort & 0xf)?,
            at,
            was: at,
            facing: to_facing(way),
            radius: to_size(size),
            life: to_share(life) * max_life,
            max_life,
            activity,
            phase: (sort >> 4 & 0xf) as u8,
            affixes: to_bits(sort >> 8),
            statuses: to_bits(states >> 2).map(f32::from),
            shield: to_share(shield) * max_life,
            hit_tick: to_tick(hit, reader.tick),
            bite_tick: to_tick(bite, reader.tick),
            warded: states & 1 != 0,
            ai: EnemyAi { is_brood: states & 2 != 0, ..EnemyAi::default() },
        })
    }
}

impl Replicated for Ally {
    const MOST: usize = 200;

    fn name(&self) -> RowKey {
        RowKey::Uid(self.uid)
    }

    fn pack(&self, viewer: &Viewer) -> Option<PackedRow> {
        let [x, y] = place(self.at);
        viewer.sees(self.at).then(|| {
            row([
                x,
                y,
                facing(self.facing),
                seconds(self.since_attack.min(1.0)),
                seconds(self.seconds_left.min(2.0)),
                self.kind.index() as u16,
                seat(Some(self.owner)),
                uid(self.uid)[1],
            ])
        })
    }

    fn unpack(key: u16, words: PackedRow, reader: &Reader) -> Option<Self> {
        let [x, y, way, since_attack, left, kind, owner, high, ..] = words;
        Some(Self {
            uid: to_uid(key, high),
            kind: reader.id(&reader.data.allies, kind)?,
            owner: reader.seat(owner)??,
            at: reader.place(x, y),
            was: reader.place(x, y),
            facing: to_facing(way),
            seconds_left: to_seconds(left),
            since_attack: to_seconds(since_attack),
            ..Self::default()
        })
    }
}
