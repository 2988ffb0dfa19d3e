//! What passes between the launcher and a game that seats the machine's other profiles. An answer
//! reaches the game as an input, so a recording needs no profile to replay.

/// What a game is waiting to be told.
#[derive(Debug, Clone, PartialEq, Eq)]
#[cfg_attr(not(feature = "sangre"), allow(dead_code, reason = "no other game seats profiles"))]
pub enum ProfileNeed {
    Names,
    /// That of the profile with this name.
    Progress(String),
}

#[cfg_attr(not(feature = "sangre"), allow(dead_code, reason = "no other game seats profiles"))]
pub enum ProfileAnswer<P> {
    Names {
        open: String,
        others: Vec<String>,
    },
    /// With none, the profile cannot be opened.
    Progress(String, Option<P>),
}
