//! Below the fifth stage, the Night drains the life of a group that does not move on.
//!
//! Impatience alone cannot end a stage: some builds keep the whole horde stunned, and are too weak
//! to kill a deep champion. Nothing stops the drain, and it doubles until no healing keeps up.

use crate::{
    data::{StageEvent, Stat},
    math::ticks,
    rules::{World, player::health},
    state::Event,
};

pub fn tick(world: &mut World) {
    let (tuning, stage) = (&world.data.mechanics.withering, &*world.stage);
    let overdue = stage.tick.checked_sub(ticks(tuning.after));
    let applies = world.rules.stages_below > 0 && stage.bell.is_none();
    let Some(overdue) = overdue.filter(|_| applies) else { return };
    let period = ticks(tuning.doubles).max(1);
    if overdue.is_multiple_of(period) {
        world.events.push(Event::StageEventBegan(StageEvent::Withering));
    }
    if stage.every(1.0) {
        let share = (tuning.share * libm::exp2f((overdue / period) as f32)).min(1.0);
        for seat in world.players.seats() {
            health::wither(world, seat, share * world.players[seat].stats[Stat::Life]);
        }
    }
}
