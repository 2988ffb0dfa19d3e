//! What a host sends to friends: `CODE`, `CODE@RELAY`, or a link that ends in `#` and either.

use std::{fmt, str::FromStr};

use super::lobby::{LobbyCode, LobbyCodeError, NetMode};

/// The game's folder on the site.
const PAGE: &str = "sangre/";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    pub code: LobbyCode,
    /// The address of the group's own relay, which a guest cannot guess.
    pub relay: Option<String>,
}

impl Invitation {
    pub fn new(code: LobbyCode, net_mode: Option<&NetMode>) -> Self {
        let relay = if let Some(NetMode::Relay(url)) = net_mode { Some(url.clone()) } else { None };
        Self { code, relay }
    }

    /// `site` is the address of the front page. All after `#` stays in the browser, so the site's
    /// server never learns the code.
    pub fn link(&self, site: &str) -> String {
        format!("{}/{PAGE}#{self}", site.trim_end_matches('/'))
    }
}

impl FromStr for Invitation {
    type Err = LobbyCodeError;

    fn from_str(text: &str) -> Result<Self, LobbyCodeError> {
        // Some chat programs escape a link's signs.
        let text = [("%40", "@"), ("%3A", ":"), ("%2F", "/")]
            .into_iter()
            .fold(text.to_owned(), |text, (escaped, sign)| text.replace(escaped, sign));
        let text = text.split_once('#').map_or(&*text, |(_, fragment)| fragment);
        let (code, relay) = text.split_once('@').unwrap_or((text, ""));
        let relay = Some(relay.trim()).filter(|relay| !relay.is_empty()).map(str::to_owned);
        Ok(Self { code: code.parse()?, relay })
    }
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.code)?;
        self.relay.iter().try_for_each(|relay| write!(f, "@{relay}"))
    }
}

#[cfg(test)]
mod tests {
    use super::{Invitation, LobbyCode, NetMode};

    #[test]
    fn an_invitation_is_read_back_from_its_text_and_from_its_link() {
        let code = LobbyCode::from_random(77);
        for net_mode in [NetMode::Internet, NetMode::Relay("https://relay.test:8443".to_owned())] {
            let invitation = Invitation::new(code, Some(&net_mode));
            let link = invitation.link("https://games.test/cuarto/");
            assert!(link.starts_with("https://games.test/cuarto/sangre/#"), "{link}");
            assert_eq!(link, invitation.link("https://games.test/cuarto"));
            for text in [format!(" {invitation}\n"), link.replace('@', "%40"), link] {
                assert_eq!(text.parse().as_ref(), Ok(&invitation), "{text}");
            }
        }
        assert!("https://games.test/sangre/".parse::<Invitation>().is_err());
    }
}
