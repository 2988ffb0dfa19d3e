//! What the career does with its ash, minerals and equipment.

use crate::{
    data::{Id, Mineral, Modifier, Perk, Sigil, Stat, WellStep},
    game::Game,
    meta::{Count, WellPrice},
    state::{Command, Piece, ProfileCommand},
};

use super::send;
use anyhow::Result;

/// The sigil that it saves up for, once it has bought so many levels at the Pozo.
const COVETED: (Sigil, u32) = (Sigil::LastCandle, 20);

/// Gives the Pozo the finest piece that it will take.
pub fn offer(game: &mut Game) -> Result<()> {
    let offers = (0..).zip(game.offerable()).map(|(place, it)| (Command::Offer(place), it.quality));
    let best = offers.filter(|it| game.check(&it.0).is_ok()).max_by_key(|it| it.1 as u8);
    best.map_or(Ok(()), |best| send(game, best.0))
}

pub fn visit_camp(game: &mut Game) -> Result<()> {
    while let Some(action) = next_command(game) {
        send(game, Command::Home(action))?;
    }
    Ok(())
}

pub fn well_levels(game: &Game) -> Count {
    let (home, upgrades) = (game.home(), || game.data().home.well.iter());
    Count {
        done: upgrades().map(|(id, _)| u32::from(home.well_level(id))).sum(),
        needed: upgrades().map(|(_, upgrade)| u32::from(upgrade.levels)).sum(),
    }
}

fn next_command(game: &Game) -> Option<ProfileCommand> {
    let (home, (sigil, after)) = (game.home(), COVETED);
    let saving = !home.has_sigil(sigil) && well_levels(game).done >= after;
    let purchase = if saving { Some(ProfileCommand::BuySigil(sigil)) } else { upgrade(game) };
    let actions =
        [home.pending_story().map(ProfileCommand::See), sigils(game), pieces(game), purchase];
    actions.into_iter().flatten().find(|&action| game.check(&Command::Home(action)).is_ok())
}

/// It keeps the map, and puts the Brújula down for the sigil that it bought.
fn sigils(game: &Game) -> Option<ProfileCommand> {
    let carried = game.home().carried();
    let next = if carried.contains(&Sigil::Compass) { Sigil::Compass } else { COVETED.0 };
    let due = game.home().has_sigil(COVETED.0) && !carried.contains(&COVETED.0);
    due.then_some(ProfileCommand::Carry(next))
}

/// It takes down the finest pieces, one for each slot.
fn pieces(game: &Game) -> Option<ProfileCommand> {
    let (data, brought, mut pieces) = (game.data(), game.home().brought(), game.home().pieces());
    pieces.sort_by_key(|piece| std::cmp::Reverse(piece.quality as u8));
    let mut wanted: Vec<Id<Perk>> = Vec::new();
    for Piece { id, .. } in pieces {
        if wanted.iter().all(|&other| data.perks[other].slot != data.perks[id].slot) {
            wanted.push(id);
        }
    }
    wanted.truncate(data.home.well_tuning.pieces_brought.into());
    let mut held = brought.iter().map(|piece| piece.id);
    let missing = wanted.iter().copied().find(|&id| held.clone().all(|other| other != id));
    held.find(|id| !wanted.contains(id)).or(missing).map(ProfileCommand::Bring)
}

/// The level that is cheapest for its worth among those within reach, or a trade towards it.
fn upgrade(game: &Game) -> Option<ProfileCommand> {
    let (home, data) = (game.home(), game.data());
    let trade = data.home.well_tuning.trade;
    let others = |get| Mineral::ALL.into_iter().filter(move |&other| other != get);
    let within_reach = |price: &WellPrice| {
        let by_trade: u32 = others(price.mineral).map(|it| home.minerals(it) / trade).sum();
        price.ash <= home.ash() && price.amount <= home.minerals(price.mineral) + by_trade
    };
    let priced = data.home.well.iter().filter_map(|(id, upgrade)| {
        let price = home.well_price(id).filter(within_reach)?;
        Some((id, price, price.ash * 12 / worth(upgrade.step)))
    });
    let (id, WellPrice { mineral: get, amount, .. }, _) = priced.min_by_key(|it| it.2)?;
    if home.minerals(get) >= amount {
        return Some(ProfileCommand::Raise(id));
    }
    others(get).max_by_key(|&it| home.minerals(it)).map(|give| ProfileCommand::Trade { give, get })
}

fn worth(step: WellStep) -> u32 {
    use Stat::{Armour, AttackSpeed, Critical, Damage, Experience, Life, Regen, Speed};
    match step {
        WellStep::Stat(Modifier::Add(Life | Armour | Regen | Damage, _)) => 4,
        WellStep::Stat(Modifier::Add(AttackSpeed | Critical | Speed | Experience, _)) => 3,
        _ => 1,
    }
}
