//! The `--set` keys that open or join a lobby.

use sangre::{Invitation, LobbyCommand, NetMode, Network, TransportError};

use super::access;
use crate::runtime::catalog::{Sets, UsageError, Values};

/// What the command line says of playing in a group.
#[derive(Debug, Default, PartialEq)]
pub struct LobbyOptions {
    pub net_mode: Option<NetMode>,
    pub hosts: bool,
    pub joins: Option<Invitation>,
}

pub fn keys() -> [(&'static str, Values); 5] {
    [
        ("host", Values::one_of([1])),
        ("join", Values::Free("CODE")),
        ("net", Values::one_of(["local", "lan", "internet"])),
        ("relay", Values::Free("URL")),
        ("site", Values::Free("URL")),
    ]
}

impl LobbyOptions {
    /// `page` is the site's address in a browser. A desktop program may be given it, or built with it.
    pub fn network(&self, sets: &Sets, page: Option<&str>) -> Network {
        let site = page.or(sets.get("site")).or(option_env!("CUARTO_SITE"));
        Network {
            is_browser: page.is_some(),
            allows_internet: access::restrict_to(self.net_mode.as_ref()),
            only: self.net_mode.clone(),
            site: site.map(str::to_owned),
        }
    }

    /// Public relays are used only if the command line names them.
    pub fn command(self) -> Option<LobbyCommand> {
        let named = self.joins.as_ref().and_then(|it| it.relay.clone()).map(NetMode::Relay);
        let net_mode = self.net_mode.or(named).unwrap_or(NetMode::Lan);
        match self.joins {
            Some(invitation) => Some(LobbyCommand::Join(vec![net_mode], invitation.code)),
            None => self.hosts.then_some(LobbyCommand::Open(net_mode)),
        }
    }

    pub fn of(sets: &Sets) -> Result<Self, UsageError> {
        let wrong = |why: &str| Err(UsageError(why.to_owned()));
        let net_mode = match (sets.get("net"), sets.get("relay")) {
            (Some(_), Some(_)) => return wrong("give net or relay, not both"),
            (Some("local"), _) => Some(NetMode::Local),
            (Some("internet"), _) => Some(NetMode::Internet),
            (Some(_), _) => Some(NetMode::Lan),
            (None, url) => url.map(|url| NetMode::Relay(url.to_owned())),
        };
        if net_mode.as_ref().map(access::permit) == Some(Err(TransportError::NoInternet)) {
            return wrong("only play takes net=internet; use net=local, net=lan or relay=URL");
        }
        let read = |code: &str| {
            code.parse().map_err(|why| UsageError(format!("invalid join '{code}'; {why}")))
        };
        let (hosts, joins) = (sets.get("host").is_some(), sets.get("join").map(read).transpose()?);
        if hosts && joins.is_some() {
            return wrong("give host or join, not both");
        }
        if sets
            .get("site")
            .is_some_and(|it| !["http://", "https://"].iter().any(|web| it.starts_with(web)))
        {
            return wrong("site must start with https:// or http://");
        }
        Ok(Self { net_mode, hosts, joins })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runtime::catalog::Catalog;

    fn lobby_options(sets: &str) -> Result<LobbyOptions, String> {
        let pairs = sets.split(' ').filter_map(|pair| pair.split_once('='));
        let pairs: Vec<_> = pairs.map(|(key, value)| (key.to_owned(), value.to_owned())).collect();
        let catalog = Catalog { keys: keys().into(), ..Catalog::default() };
        catalog.check(&pairs).and_then(|sets| LobbyOptions::of(&sets)).map_err(|error| error.0)
    }

    #[test]
    fn the_keys_say_who_meets_whom_and_how() {
        assert_eq!(lobby_options("net=lan").unwrap().command(), None);
        let join = |way| Some(LobbyCommand::Join(vec![way], "ACDEFHJKMNPR".parse().unwrap()));
        let command = |sets| lobby_options(sets).unwrap().command();
        assert_eq!(command("join=https://games.test/sangre/#ACDEFHJKMNPR"), join(NetMode::Lan));
        assert_eq!(
            command("join=ACDEFHJKMNPR@relay.test"),
            join(NetMode::Relay("relay.test".to_owned()))
        );
        let guest = lobby_options("join=acde-fhjk-mnpr relay=http://relay.test").unwrap();
        assert_eq!(guest.joins, "ACDEFHJKMNPR".parse().ok());
        assert_eq!(guest.net_mode, Some(NetMode::Relay("http://relay.test".to_owned())));
        let host = LobbyOptions { net_mode: Some(NetMode::Local), hosts: true, joins: None };
        assert_eq!(lobby_options("host=1 net=local"), Ok(host));
    }

    #[test]
    fn keys_that_make_no_sense_are_explained() {
        for (sets, why) in [
            ("host=1 join=ACDEFHJKMNPR", "not both"),
            ("host=1 net=lan relay=http://relay.test", "not both"),
            ("site=games.test", "must start with https://"),
            ("join=HELLO", "a room's code is 12 of the signs"),
            ("host=1 net=internet", "only play takes net=internet"),
        ] {
            assert!(lobby_options(sets).is_err_and(|error| error.contains(why)), "{sets}");
        }
    }
}
