//! What the player must agree to before a command is obeyed. The launcher asks it.

use shared::{
    host::{Asking, Question},
    locale::Texts,
};

use crate::{
    data::Loot,
    game::Game,
    state::{Command, Deal, LobbyCommand, Price, ProfileCommand, Seat},
    text::{self, Entry, Line},
};

/// On a sofa, what concerns one player alone has been asked in their pane.
pub fn question(game: &Game, command: &Command, asking: Asking) -> Option<Question> {
    let was_asked =
        game.sofa().is_some() && matches!(command, Command::Forge(_) | Command::Offer(_));
    question_for(game, game.local(), command, asking).filter(|_| !was_asked)
}

pub(super) fn question_for(
    game: &Game,
    seat: Seat,
    command: &Command,
    asking: Asking,
) -> Option<Question> {
    let Asking { texts, by_touch } = asking;
    match *command {
        Command::Abandon | Command::Again if game.is_under_way() => {
            let is_host = game.lobby().is_open() && game.lobby().is_host();
            let asked = Question::of(texts, "give-up");
            Some(if is_host {
                Question { text: texts.get("give-up-host"), ..asked }
            } else {
                asked
            })
        }
        Command::Lobby(LobbyCommand::Remove(place)) => {
            let name = game.lobby().roster.members.get(place)?.name.as_str();
            let text = texts.with("room-removing", &[("name", name.into())]);
            Some(Question {
                title: texts.get("room-removing-title"),
                text,
                accept: texts.get("room-remove"),
                is_deal: false,
            })
        }
        Command::Offer(place) => {
            game.check_offer(seat, place).ok()?;
            let piece = *game.offerable_by(seat).get(usize::from(place))?;
            let entry = text::piece(game.data(), piece, texts);
            Some(ask(&entry, texts.get("offering-help"), texts.get("offering")))
        }
        Command::Forge(deal) if by_touch || matches!(deal, Deal::Sell(_)) => {
            about_deal(game, seat, deal, texts)
        }
        Command::Home(action) if by_touch => {
            game.check(command).ok()?;
            about_purchase(game, action, texts)
        }
        Command::Abandon
        | Command::Again
        | Command::Forge(_)
        | Command::Home(_)
        | Command::Begin(_)
        | Command::Resume
        | Command::Tutorial
        | Command::ToTitle
        | Command::Leave
        | Command::Take(_)
        | Command::Pass
        | Command::Reroll
        | Command::Discard(_)
        | Command::Refuge(_)
        | Command::Lobby(_)
        | Command::Sofa(_) => None,
    }
}

/// A deal that would be refused is not asked about: the Forge gives the reason.
fn about_deal(game: &Game, seat: Seat, deal: Deal, texts: &Texts) -> Option<Question> {
    let expedition = game.expedition()?;
    expedition.check(seat, deal).ok()?;
    let price = match expedition.price(seat, deal)? {
        Price::Gold(amount) => loot(amount, Loot::Gold, texts),
        Price::Iron(amount) => loot(amount, Loot::Iron, texts),
        Price::Blood(amount) => loot(amount, Loot::Blood, texts),
    };
    let terms = price_line(&price, texts);
    let service = |key: &str, left: u8| Question {
        title: texts.with(key, &[("left", left.into())]),
        text: format!("{}\n{terms}", texts.get(&format!("{key}-help"))),
        accept: texts.get("buy"),
        is_deal: true,
    };
    let on_weapon = |key, slot: u8| {
        let weapon = text::held(expedition, seat, slot.into(), texts).title;
        let asked = service(key, 0);
        Question { title: format!("{} · {weapon}", asked.title), ..asked }
    };
    let player = &expedition.players[seat];
    Some(match deal {
        Deal::Buy(place) => {
            let offer = expedition.forge.as_ref()?[seat].offers.get(usize::from(place))?;
            ask(&text::card(expedition, seat, offer.card, texts), terms.clone(), texts.get("buy"))
        }
        Deal::Sell(perk) => {
            let terms = texts.with("sells-for", &[("price", price.into())]);
            ask(&text::perk(game.data(), perk, texts), terms, texts.get("forge-sell"))
        }
        Deal::Anvil(slot) => on_weapon("forge-anvil", slot),
        Deal::Altar(slot) => on_weapon("forge-altar", slot),
        Deal::Renew => service("forge-renew", 0),
        Deal::Heal => service("forge-heal", 0),
        Deal::BuyReroll => service("forge-reroll", player.cards.rerolls),
        Deal::BuyDiscard => service("forge-discard", player.cards.discards),
        Deal::Lock(_) | Deal::Ready => return None,
    })
}

fn about_purchase(game: &Game, action: ProfileCommand, texts: &Texts) -> Option<Question> {
    let ash = |amount| format!("{amount} × {}", texts.get("ash"));
    let (entry, price) = match action {
        ProfileCommand::Raise(id) => {
            let price = game.home().well_price(id)?;
            let mineral = texts.get(&format!("loot-{}", price.mineral.key()));
            let price = format!("{} + {} × {mineral}", ash(price.ash), price.amount);
            (text::home::well_upgrade(game, id, texts), price)
        }
        ProfileCommand::BuySigil(sigil) => {
            (text::sigil(game.data(), sigil, texts), ash(game.home().sigil_price(sigil)))
        }
        // A trade has a button of its own, and the rest cost nothing.
        ProfileCommand::Trade { .. }
        | ProfileCommand::Carry(_)
        | ProfileCommand::Bring(_)
        | ProfileCommand::See(_)
        | ProfileCommand::SetClock(_) => return None,
    };
    Some(ask(&entry, price_line(&price, texts), texts.get("buy")))
}

fn ask(entry: &Entry, terms: String, accept: String) -> Question {
    let words = |line: &Line| match &line.change {
        Some((before, after)) => format!("{} {before} » {after}", line.text),
        None => line.text.clone(),
    };
    let about: Vec<_> = entry.lines.iter().map(words).collect();
    Question {
        title: entry.title.clone(),
        text: format!("{}\n{terms}", about.join(" · ")),
        accept,
        is_deal: true,
    }
}

fn loot(amount: u32, loot: Loot, texts: &Texts) -> String {
    format!("{amount} × {}", texts.get(&format!("loot-{}", loot.key())))
}

fn price_line(price: &str, texts: &Texts) -> String {
    texts.with("price", &[("price", price.into())])
}
