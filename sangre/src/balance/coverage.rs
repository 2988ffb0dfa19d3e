//! That all content can be won, and that no weapon is useless or overwhelming.

use std::{collections::BTreeSet, sync::Arc};

use anyhow::Result;

use super::{
    lab::Lab,
    played::{BotKind, median},
    report::Report,
    verdict::Verdict,
};
use crate::{
    data::{Data, Id, Weapon},
    fixtures::WeaponTest,
    game::SetupError,
    state::Objective,
};

/// A class that loses in a biome tries again with its next specialisation.
const TRIES: usize = 3;
/// Each weapon is tried at this level, against so many, for so long.
const LEVEL: u8 = 10;
const CROWD: usize = 60;
const SECONDS: f32 = 60.0;

/// In life taken each second.
struct Damage {
    weapon: String,
    crowd: f64,
    alone: f32,
    evolved: f32,
}

fn try_out(data: &Arc<Data>, id: Id<Weapon>) -> Result<Damage, SetupError> {
    let test = WeaponTest::of(id, LEVEL);
    Ok(Damage {
        weapon: data.weapons[id].id.clone(),
        crowd: test.damage(data, CROWD, SECONDS)?.into(),
        alone: test.damage(data, 1, SECONDS)?,
        evolved: WeaponTest { evolved: true, ..test }.damage(data, CROWD, SECONDS)?,
    })
}

pub fn weapons(data: &Arc<Data>) -> Result<Vec<Verdict>> {
    let mut rows =
        data.weapons.iter().map(|(id, _)| try_out(data, id)).collect::<Result<Vec<_>, _>>()?;
    rows.sort_by(|a, b| b.crowd.total_cmp(&a.crowd));
    let middle = median(rows.iter().map(|row| row.crowd)).unwrap_or(1.0);
    println!("life taken each second");
    println!("weapon                  level  crowd  x median  one enemy  evolved, crowd");
    for Damage { weapon, crowd, alone, evolved } in &rows {
        let ratio = crowd / middle;
        println!("{weapon:<24}{LEVEL:>5}{crowd:>7.0}{ratio:>10.2}{alone:>11.1}{evolved:>16.0}");
    }
    println!();
    let ratio = |row: Option<&Damage>| row.map(|row| row.crowd / middle);
    Ok(vec![
        Verdict::new("strongest weapon, times the median", ratio(rows.first()), 1.0..=3.0),
        Verdict::new("weakest weapon, times the median", ratio(rows.last()), 1.0 / 3.0..=1.0),
    ])
}

/// Every class in every biome, at danger 1.
pub fn expeditions(lab: &mut Lab) -> Result<Vec<Verdict>> {
    let (mut played, mut verdicts) = (Vec::new(), Vec::new());
    let data = lab.data.clone();
    for biome in data.biomes.names() {
        eprintln!("playing every class in {biome}");
        let mut left = lab.classes.clone();
        let all = left.len();
        for attempt in 0..TRIES {
            let turns: Vec<_> = left.iter().map(|&class| (class, attempt)).collect();
            let runs =
                lab.play_each(&turns, BotKind::Good, &[("danger", "1"), ("biome", &biome)])?;
            left.retain(|&class| {
                !runs.iter().any(|it| it.is_won() && it.stats.class == data.classes[class].id)
            });
            played.extend(runs);
        }
        let what = format!("classes that beat the boss of {biome}");
        verdicts.push(Verdict::count(what, all - left.len(), all as f64..=all as f64));
    }
    let stages =
        played.iter().flat_map(|run| &run.stages).filter(|stage| stage.objective_done.is_some());
    let done: BTreeSet<_> = stages.map(|stage| stage.objective).collect();
    let objectives: Vec<_> = Objective::drawn().map(Objective::key).collect();
    let (count, all) =
        (objectives.iter().filter(|it| done.contains(*it)).count(), objectives.len());
    verdicts.push(Verdict::count("main objectives completed", count, all as f64..=all as f64));
    println!("{}", Report(&played));
    Ok(verdicts)
}
