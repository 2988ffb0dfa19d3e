//! That all content can be won, and that no weapon is useless or overwhelming.

use std::collections::BTreeSet;

use anyhow::Result;
use serde::Deserialize;

use super::{Lab, played::median, report::Report, verdict::Verdict};

/// A class that loses in a biome tries again with its next specialisation.
const TRIES: usize = 3;

#[derive(Deserialize)]
struct Damage {
    weapon: String,
    level: u8,
    crowd: f64,
    alone: f64,
    evolved: f64,
}

pub fn weapons(lab: &Lab) -> Result<Vec<Verdict>> {
    let mut rows: Vec<Damage> = lab.runner.ask("weapons", &[])?;
    rows.sort_by(|a, b| b.crowd.total_cmp(&a.crowd));
    let middle = median(rows.iter().map(|row| row.crowd)).unwrap_or(1.0);
    println!("life taken each second");
    println!("weapon                  level  crowd  x median  one enemy  evolved, crowd");
    for Damage { weapon, level, crowd, alone, evolved } in &rows {
        let ratio = crowd / middle;
        println!("{weapon:<24}{level:>5}{crowd:>7.0}{ratio:>10.2}{alone:>11.1}{evolved:>16.0}");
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
    for biome in lab.content.biomes.clone() {
        eprintln!("playing every class in {biome}");
        let mut left = lab.content.classes.clone();
        let all = left.len();
        for attempt in 0..TRIES {
            let heroes = left.iter().map(|class| class.hero(attempt)).collect();
            let runs = lab.play_each(heroes, &format!("bot=good danger=1 biome={biome}"))?;
            left.retain(|class| !runs.iter().any(|it| it.is_won() && it.stats.class == class.id));
            played.extend(runs);
        }
        let what = format!("classes that beat the boss of {biome}");
        verdicts.push(Verdict::count(what, all - left.len(), all as f64..=all as f64));
    }
    let legs = played.iter().flat_map(|run| &run.stages).filter(|leg| leg.objective_done.is_some());
    let done: BTreeSet<_> = legs.map(|leg| &leg.objective).collect();
    let objectives = &lab.content.objectives;
    let (count, all) = (objectives.iter().filter(|it| done.contains(it)).count(), objectives.len());
    verdicts.push(Verdict::count("main objectives completed", count, all as f64..=all as f64));
    println!("{}", Report(&played));
    Ok(verdicts)
}
