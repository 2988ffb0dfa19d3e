//! The `--set` keys that open or join a lobby.

use sangre::{LobbyCode, NetMode, TransportError};

use crate::runtime::catalog::{Sets, UsageError, Values};

/// What the command line says of playing in a group.
#[derive(Debug, Default, PartialEq)]
pub struct LobbyOptions {
    pub net_mode: Option<NetMode>,
    pub hosts: bool,
    pub joins: Option<LobbyCode>,
}

pub fn keys() -> [(&'static str, Values); 4] {
    [
        ("host", Values::one_of([1])),
        ("join", Values::Free("CODE")),
        ("net", Values::one_of(["local", "lan", "internet"])),
        ("relay", Values::Free("URL")),
    ]
}

impl LobbyOptions {
    pub fn of(sets: &Sets) -> Result<Self, UsageError> {
        let wrong = |why: &str| Err(UsageError(why.to_owned()));
        let net_mode = match (sets.get("net"), sets.get("relay")) {
            (Some(_), Some(_)) => return wrong("give net or relay, not both"),
            (Some("local"), _) => Some(NetMode::Local),
            (Some("internet"), _) => Some(NetMode::Internet),
            (Some(_), _) => Some(NetMode::Lan),
            (None, url) => url.map(|url| NetMode::Relay(url.to_owned())),
        };
        if net_mode.as_ref().map(super::access::permit) == Some(Err(TransportError::NoInternet)) {
            return wrong("only play takes net=internet; use net=local, net=lan or relay=URL");
        }
        let read = |code: &str| {
            code.parse().map_err(|why| UsageError(format!("invalid join '{code}'; {why}")))
        };
        let (hosts, joins) = (sets.get("host").is_some(), sets.get("join").map(read).transpose()?);
        if hosts && joins.is_some() {
            return wrong("give host or join, not both");
        }
        Ok(Self { net_mode, hosts, joins })
    }

    /// Whether a lobby is opened or joined at once.
    pub fn is_wanted(&self) -> bool {
        self.hosts || self.joins.is_some()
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
        assert!(!lobby_options("net=lan").unwrap().is_wanted());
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
            ("join=HELLO", "a room's code is 12 of the signs"),
            ("host=1 net=internet", "only play takes net=internet"),
        ] {
            assert!(lobby_options(sets).is_err_and(|error| error.contains(why)), "{sets}");
        }
    }
}
