//! Equipment in words.

use shared::locale::Texts;

use super::{Entry, Line, Words, perk};
use crate::{
    data::Data,
    state::{Piece, Player},
};

/// A piece at its quality: first its modifiers, in the order of [`Piece::modifiers`].
pub fn piece(data: &Data, piece: Piece, texts: &Texts) -> Entry {
    let (words, plain) = (Words { data, texts }, perk(data, piece.id, texts));
    let modifiers = piece.modifiers(data).map(|modifier| words.modifier(modifier));
    let effects = piece.effects(data).map(|effect| words.effect(effect));
    Entry {
        title: match piece.steps() {
            0 => plain.title,
            steps => format!("{} +{steps}", plain.title),
        },
        kind: format!("{} · {}", plain.kind, words.name("rarity", piece.quality.key())),
        icon: plain.icon,
        rarity: Some(piece.quality),
        lines: modifiers.chain(effects).chain(words.familiar(piece)).collect(),
    }
}

/// All that a player holds but weapons and stat cards.
pub fn belongings(data: &Data, player: &Player, texts: &Texts) -> Vec<Entry> {
    let gear = player.build.gear.iter().map(|&worn| piece(data, worn, texts));
    gear.chain(player.build.perks.iter().map(|&id| perk(data, id, texts))).collect()
}

impl Words<'_> {
    pub(super) fn familiar(&self, piece: Piece) -> Option<Line> {
        let perk = &self.data.perks[piece.id];
        let ally = &self.data.allies[perk.familiar.as_ref()?.id()];
        let tags: Vec<_> = perk.tags.iter().map(|tag| self.name("tag", tag.key())).collect();
        let figures = [
            ("power", self.percent(ally.power * piece.familiar_strength(self.data))),
            ("tags", tags.join(", ")),
        ];
        Some(Line::plain(self.say(&format!("familiar-{}", ally.id), &figures)))
    }
}
