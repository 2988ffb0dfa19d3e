//! Behaviour trees. They are constants with no state of their own: each is run from its root on
//! every tick, and what an enemy remembers is in [`Enemy`], which therefore copies for free.

use Node::{Do, If, Select, Sequence, Try};

use super::{Enemy, Mood, Surroundings};
use crate::data::EnemyKind;

pub(super) enum Node {
    /// Runs its children until one fails.
    Sequence(&'static [Node]),
    /// Runs its children until one succeeds.
    Select(&'static [Node]),
    /// Runs its child, and succeeds whatever that did.
    Try(&'static Node),
    If(fn(&Enemy, &Surroundings) -> bool),
    Do(fn(&mut Enemy, &mut Surroundings)),
}

const ALARMED: Node = If(|enemy, _| enemy.mood == Mood::Alarmed);
const IN_CORRIDOR: Node = If(|enemy, _| enemy.body.position.z > 0.0);

const NOTICE: Node = Try(&Sequence(&[If(Enemy::sees_pedro), Do(Enemy::raise_alarm)]));
const GAPE: Node = If(|enemy, _| enemy.mood == Mood::Startled);
const COME_OUT: Node = Sequence(&[ALARMED, IN_CORRIDOR, Do(Enemy::come_out)]);
const CHASE: Node = Sequence(&[ALARMED, Do(Enemy::chase)]);
const SHOOT: Node = Sequence(&[ALARMED, Do(Enemy::shoot)]);
const SEARCH: Node = Sequence(&[If(|enemy, _| enemy.mood == Mood::Searching), Do(Enemy::pace)]);
const LOOK: Node = Sequence(&[If(|enemy, _| enemy.mood == Mood::Lured), Do(Enemy::investigate)]);
const PATROL: Node = Do(Enemy::patrol);

const HUNTER: Node = Sequence(&[NOTICE, Select(&[GAPE, COME_OUT, CHASE, LOOK, SEARCH, PATROL])]);
const GUNNER: Node = Sequence(&[NOTICE, Select(&[GAPE, COME_OUT, SHOOT, LOOK, SEARCH, PATROL])]);

pub(super) fn of(kind: EnemyKind) -> &'static Node {
    match kind {
        EnemyKind::Staff | EnemyKind::Reptilian | EnemyKind::Alien => &HUNTER,
        EnemyKind::Guard => &GUNNER,
    }
}

impl Node {
    /// Returns whether the node succeeded.
    pub(super) fn tick(&self, enemy: &mut Enemy, around: &mut Surroundings) -> bool {
        match self {
            Sequence(children) => children.iter().all(|child| child.tick(enemy, around)),
            Select(children) => children.iter().any(|child| child.tick(enemy, around)),
            Try(child) => {
                child.tick(enemy, around);
                true
            }
            If(holds) => holds(enemy, around),
            Do(act) => {
                act(enemy, around);
                true
            }
        }
    }
}
