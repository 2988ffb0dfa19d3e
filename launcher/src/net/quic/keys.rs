//! The two keys of a lobby.
//!
//! The code's key is made from the code, so all who know that have it. It names the lobby, and
//! signing with it proves the code. The host's key is random, and is what guests connect to.

use iroh::{EndpointId, SecretKey, Signature};
use sangre::LobbyCode;

const PREFIX: &[u8; 32 - LobbyCode::LENGTH] = b"cuarto room key v1: ";

/// Signed with an id, so that a guest's proof cannot pass for a host's.
#[derive(Clone, Copy)]
pub enum Role {
    Host,
    Guest,
}

#[derive(Clone)]
pub struct CodeKey(pub SecretKey);

impl CodeKey {
    pub fn of(code: LobbyCode) -> Self {
        let mut seed = [0; 32];
        let (prefix, signs) = seed.split_at_mut(PREFIX.len());
        prefix.copy_from_slice(PREFIX);
        signs.copy_from_slice(code.as_bytes());
        Self(SecretKey::from_bytes(&seed))
    }

    pub fn lobby(&self) -> EndpointId {
        self.0.public()
    }

    pub fn prove(&self, role: Role, id: EndpointId) -> [u8; Signature::LENGTH] {
        self.0.sign(&claim(role, id)).to_bytes()
    }

    pub fn is_proved(&self, role: Role, id: EndpointId, proof: &[u8; Signature::LENGTH]) -> bool {
        self.lobby().verify(&claim(role, id), &Signature::from_bytes(proof)).is_ok()
    }
}

fn claim(role: Role, id: EndpointId) -> Vec<u8> {
    [&[role as u8], id.as_bytes().as_slice()].concat()
}

/// From the system's own source, so that it cannot be guessed.
pub fn random() -> u128 {
    let bytes = SecretKey::generate().to_bytes();
    u128::from_le_bytes(std::array::from_fn(|place| bytes[place]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_holds_for_one_code_one_role_and_one_id() {
        let [key, other] = [1, 2].map(|random| CodeKey::of(LobbyCode::from_random(random)));
        let [me, stranger] = [1, 2].map(|seed| SecretKey::from_bytes(&[seed; 32]).public());
        let proof = key.prove(Role::Guest, me);
        assert!(key.is_proved(Role::Guest, me, &proof));
        assert!(!other.is_proved(Role::Guest, me, &proof));
        assert!(!key.is_proved(Role::Host, me, &proof));
        assert!(!key.is_proved(Role::Guest, stranger, &proof));
    }
}
