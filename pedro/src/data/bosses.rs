//! The bosses' patterns, as `data/bosses.ron` gives them.

use serde::{Deserialize, Serialize};

use super::{BossKind, Named, Ticks};

/// One thing that a boss announces and then does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// Along the floor, to the wall behind Pedro.
    Charge,
    /// Onto the place where he stood, with a wave to each side.
    Leap,
    /// Shots to roll under.
    High,
    /// Shots to jump.
    Low,
    /// Shots straight at him.
    Aim,
    /// Shots from the ceiling, with gaps between them.
    Rain,
    /// A column that creeps after him.
    Ray,
    /// To its perch, still on guard.
    Retreat,
    /// To its perch, where it is open.
    Rest,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
pub enum Perch {
    Here,
    /// The end of the arena that is further from Pedro.
    Far,
    /// Over each tractor beam in turn.
    Beam,
    /// On the floor, in the middle of the arena.
    Middle,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BossPhase {
    pub hits: u8,
    pub warning: Ticks,
    pub moves: Vec<Move>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pattern {
    /// How far above the floor it keeps.
    pub hover: f32,
    pub perch: Perch,
    pub open: Ticks,
    pub phases: Vec<BossPhase>,
}

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bosses {
    matron: Pattern,
    mast: Pattern,
    director: Pattern,
    saucer: Pattern,
    penguin: Pattern,
    pigeon: Pattern,
}

impl Bosses {
    pub fn of(&self, kind: BossKind) -> &Pattern {
        match kind {
            BossKind::Matron => &self.matron,
            BossKind::Mast => &self.mast,
            BossKind::Director => &self.director,
            BossKind::Saucer => &self.saucer,
            BossKind::Penguin => &self.penguin,
            BossKind::Pigeon => &self.pigeon,
        }
    }

    pub(super) fn fault(&self) -> Option<String> {
        let fault = |&kind: &BossKind| Some(format!("{}: {}", kind.name(), self.of(kind).fault()?));
        BossKind::ALL.iter().find_map(fault)
    }
}

impl Pattern {
    /// The hits that beat it.
    pub fn health(&self) -> u8 {
        self.phases.iter().map(|phase| phase.hits).sum()
    }

    /// The phase, counted from 0, after so many hits.
    pub fn phase_after(&self, hits: u8) -> usize {
        let ends = self.phases.iter().scan(0, |sum, phase| {
            *sum += phase.hits;
            Some(*sum)
        });
        ends.filter(|&end| end <= hits).count().min(self.phases.len() - 1)
    }

    fn fault(&self) -> Option<&'static str> {
        let all = |holds: fn(&BossPhase) -> bool| self.phases.iter().all(holds);
        let checks = [
            ((1..=9).contains(&self.phases.len()), "it needs from 1 to 9 phases"),
            (all(|it| (1..=9).contains(&it.hits)), "a phase takes from 1 to 9 hits"),
            (all(|it| !it.moves.is_empty()), "a phase needs a move"),
            (all(|it| it.warning.0 > 0), "a warning must be over 0"),
            ((0.0..=20.0).contains(&self.hover), "hover must be from 0 to 20"),
        ];
        checks.into_iter().find(|(holds, _)| !holds).map(|(_, cause)| cause)
    }
}
