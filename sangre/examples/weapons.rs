//! Prints each weapon's damage at equal level. `cargo xtask balance sangre --weapons` runs it.

use std::error::Error;

use sangre::sim::{Data, Trial};
use shared::data::DataFiles;

const LEVEL: u8 = 10;
const CROWD: usize = 60;
const SECONDS: f32 = 60.0;

fn main() -> Result<(), Box<dyn Error>> {
    let data = Data::load(&DataFiles::new(sangre::DATA))?;
    let mut rows = Vec::new();
    for (id, weapon) in data.weapons.iter() {
        let trial = Trial::of(id, LEVEL);
        let evolved = Trial { evolved: true, ..trial }.damage(&data, CROWD, SECONDS)?;
        let [crowd, alone] = [CROWD, 1].map(|crowd| trial.damage(&data, crowd, SECONDS));
        rows.push((&weapon.id, crowd?, alone?, evolved));
    }
    rows.sort_by(|a, b| b.1.total_cmp(&a.1));
    let median = rows[rows.len() / 2].1;
    println!("damage a second at level {LEVEL}");
    println!("weapon                  crowd  x median  one enemy  evolved, crowd");
    for (id, crowd, alone, evolved) in rows {
        println!("{id:<23} {crowd:>5.0} {:>9.2} {alone:>10.1} {evolved:>15.0}", crowd / median);
    }
    Ok(())
}
