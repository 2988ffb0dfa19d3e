//! Refusing data that parses but could not be played to the end.

use super::{Data, Find, Level, Room, Upgrade};
use crate::pool::HALF;

pub(super) fn ensure(holds: bool, cause: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(cause()) }
}

pub(super) fn positive(name: &str, value: f32, most: f32) -> Result<(), String> {
    ensure(value > 0.0 && value <= most, || format!("{name} must be above 0 and at most {most}"))
}

pub(super) fn curve(points: &[(f32, f32)]) -> Result<(), String> {
    ensure(!points.is_empty(), || "the curve has no points".into())?;
    let rises = points.is_sorted_by(|a, b| a.0 < b.0) && points.iter().all(|p| p.0.is_finite());
    ensure(rises, || "depths must rise from each point to the next".into())?;
    points.iter().try_for_each(|point| positive("a hardness", point.1, 1000.0))
}

pub(super) fn placed_once(data: &Data) -> Result<(), String> {
    let placed = || data.modules.iter().flat_map(|module| module.finds());
    data.kinds.all().filter(|find| !matches!(find, Find::Mineral(_))).try_for_each(|find| {
        let places = placed().filter(|&other| other == find).count();
        ensure(places == 1, || format!("{} needs one place, not {places}", data.kinds.of(find).id))
    })
}

/// Whatever is bought first, the hose can cross the pool and every find can be carried home.
pub(super) fn no_dead_end(data: &Data) -> Result<(), String> {
    let Data { upgrades, kinds, .. } = data;
    let hose = upgrades.hose_to_full_width();
    let crosses = hose.iter().any(|level| level.value >= 2.0 * HALF.x)
        && hose.iter().all(|level| level.minerals.is_empty())
        && price(hose.iter()) <= data.water_in_first_reach();
    ensure(crosses, || "a hose across the pool must cost only water that is in reach".into())?;
    ensure(price(upgrades.all_levels()) + data.tools.price() <= data.water(), || {
        "the upgrades and gadgets cost more water than the pool holds".into()
    })?;
    for mineral in kinds.mineral_ids() {
        let costs = upgrades.all_levels().flat_map(|level| &level.minerals);
        let asked: u32 = costs.filter(|cost| cost.0 == mineral).map(|cost| u32::from(cost.1)).sum();
        let id = &kinds.of(Find::Mineral(mineral)).id;
        ensure(asked <= data.chunks_of(mineral), || format!("the pool holds too little {id}"))?;
    }
    let nozzle = widest_nozzle(data);
    let tank = upgrades.levels(Upgrade::VacuumTank)[0].value as u32;
    kinds.all().filter(|find| find.is_cargo()).try_for_each(|find| {
        let kind = kinds.of(find);
        let has_room = !matches!(kind.room, Room::Litres(litres) if litres > tank);
        ensure(kind.size <= nozzle && has_room, || format!("{} could never be taken", kind.id))
    })
}

fn price<'a>(levels: impl Iterator<Item = &'a Level>) -> u32 {
    levels.map(|level| level.water).sum()
}

/// The widest nozzle whose minerals the nozzles before it can take.
fn widest_nozzle(data: &Data) -> f32 {
    let mut widest = 0.0;
    for level in data.upgrades.levels(Upgrade::Nozzle) {
        if level.minerals.iter().any(|&(id, _)| data.kinds.of(Find::Mineral(id)).size > widest) {
            break;
        }
        widest = level.value;
    }
    widest
}
