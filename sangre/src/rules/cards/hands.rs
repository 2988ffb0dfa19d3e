//! Experience, and the cards that levels, chests and shrines offer.

use super::*;

const HAND: usize = 3;
/// The luck that a chest adds to its cards.
const CHEST_LUCK: f32 = 1.5;
/// Far beyond any expedition; it only bounds what edited data can do in one tick.
pub(in crate::sim) const HIGHEST_LEVEL: u16 = 999;

/// Cards with their weights.
pub(super) type Deck = Vec<(Card, f32)>;

impl LevelTuning {
    /// The experience needed to leave a character level.
    pub fn to_leave(&self, level: u16) -> f32 {
        let ([base, linear, square], past) = (self.experience, f32::from(level - 1));
        base + linear * past + square * past * past
    }

    pub fn to_leave_weapon_level(&self, level: u8) -> f32 {
        self.weapon_experience * libm::powf(level.into(), self.weapon_exponent)
    }
}

impl HeldWeapon {
    /// Whether its level has earned it an overcharge that it has neither taken nor turned down.
    pub(in crate::sim) fn is_due(&self, levels: &LevelTuning) -> bool {
        let next = self.overcharges.len() + usize::from(self.overcharges_passed);
        levels.overcharges_at.get(next).is_some_and(|&level| self.level >= level)
    }
}

impl Card {
    /// Whether the two differ at most in rarity.
    pub(super) fn is_like(self, other: Self) -> bool {
        match (self, other) {
            (Self::Upgrade(one, _), Self::Upgrade(other, _)) => one == other,
            (Self::Training { slot: one, .. }, Self::Training { slot: other, .. }) => one == other,
            (Self::Piece(one), Self::Piece(other)) => one.id == other.id,
            _ => self == other,
        }
    }
}

impl Expedition {
    /// How near the next level is, from 0 to 1.
    pub fn experience_share(&self) -> f32 {
        self.experience / self.data.tuning.levels.to_leave(self.level)
    }

    pub fn weapon_share(&self, held: &HeldWeapon) -> f32 {
        let levels = &self.data.tuning.levels;
        match held.level >= levels.weapon_most {
            true => 1.0,
            false => held.experience / levels.to_leave_weapon_level(held.level),
        }
    }

    pub(in crate::sim) fn gain_experience(&mut self, experience: f32) {
        let for_weapons = experience * self.data.tuning.levels.weapon_share_of_souls;
        for seat in self.seats() {
            (0..self.players[seat].weapons.len())
                .for_each(|slot| self.train(seat, slot, for_weapons));
        }
        self.experience += experience;
        while self.experience_share() >= 1.0 && self.level < HIGHEST_LEVEL {
            self.experience -= self.data.tuning.levels.to_leave(self.level);
            self.level += 1;
            for seat in self.seats() {
                self.players[seat].owed.push_back(Reason::LevelUp);
                self.events.push(Event::LevelUp { seat, level: self.level });
                self.trigger_own(seat, Trigger::LevelUp, 1.0);
            }
        }
    }

    pub(in crate::sim) fn train(&mut self, seat: Seat, slot: usize, experience: f32) {
        let experience = experience * self.twisted(Twist::WeaponExperience);
        let (player, levels) = (&mut self.players[seat], &self.data.tuning.levels);
        player.weapons[slot].experience += experience;
        loop {
            let held = &mut player.weapons[slot];
            let needed = levels.to_leave_weapon_level(held.level);
            if held.experience < needed || held.level >= levels.weapon_most {
                return;
            }
            (held.experience, held.level) = (held.experience - needed, held.level + 1);
            self.events.push(Event::WeaponLevelUp { seat, slot: slot as u8, level: held.level });
            player.refresh(&self.data);
        }
    }

    /// Runs the clock of a group's choices, and puts the next choice before whoever has none.
    pub(in crate::sim) fn lay_cards(&mut self) {
        let timed = self.players.len() > 1 && self.forge.is_none();
        let seconds_left = timed.then_some(self.data.tuning.group.choice_seconds);
        for seat in self.company() {
            match &mut self.players[seat].choice {
                Some(Choice { seconds_left: Some(seconds), .. }) if timed => {
                    count_down(seconds);
                    if *seconds <= 0.0 {
                        let taken = self.take(seat, 0);
                        self.answer(seat, taken);
                    }
                }
                Some(choice) => choice.seconds_left = seconds_left,
                None => {
                    let due = self.overcharge_due(seat).map(|slot| Reason::Overcharge { slot });
                    if let Some(reason) = due.or_else(|| self.players[seat].owed.pop_front()) {
                        let cards = self.hand(seat, reason);
                        self.players[seat].choice = Some(Choice { reason, cards, seconds_left });
                    }
                }
            }
        }
    }

    fn overcharge_due(&self, seat: Seat) -> Option<u8> {
        let levels = &self.data.tuning.levels;
        let slot = self.players[seat].weapons.iter().position(|held| held.is_due(levels));
        slot.filter(|_| self.has_new_ways()).map(|slot| slot as u8)
    }

    pub(super) fn hand(&mut self, seat: Seat, reason: Reason) -> Vec<Card> {
        let mut cards = Vec::new();
        let deck = match reason {
            Reason::LevelUp => {
                // Nobody goes on with one weapon for want of an offer.
                if self.players[seat].weapons.len() == 1 {
                    self.draw(seat, &self.weapon_deck(seat), &mut cards, 1);
                }
                self.level_deck(seat, 0.0)
            }
            Reason::Chest => {
                cards.extend(self.evolutions(seat).chain(self.unions(seat)).take(HAND));
                if self.dice.chance(self.data.tuning.gear.chest_chance) {
                    let (pieces, count) = (self.piece_deck(seat, Rarity::Common), cards.len() + 1);
                    self.draw(seat, &pieces, &mut cards, count.min(HAND));
                }
                self.level_deck(seat, CHEST_LUCK)
            }
            Reason::Overcharge { slot } => self.overcharge_deck(seat, slot),
            Reason::Equipment => self.piece_deck(seat, Rarity::Common),
            Reason::Trophy => self.trophy_deck(seat),
            Reason::Relic => self.relic_deck(seat),
            Reason::Blessing => {
                // Each saint offers one, and none of them a second.
                for saint in Saint::ALL {
                    let count = cards.len() + 1;
                    self.draw(seat, &self.blessing_deck(seat, saint), &mut cards, count);
                }
                Deck::new()
            }
        };
        self.draw(seat, &deck, &mut cards, HAND);
        if cards.is_empty() {
            cards.push(Card::Gold(self.data.tuning.loot.spare_gold.into()));
        }
        cards
    }

    /// Draws until there are `count` cards, no two alike and none discarded, or the deck is spent.
    pub(super) fn draw(&mut self, seat: Seat, deck: &Deck, cards: &mut Vec<Card>, count: usize) {
        while cards.len() < count {
            let barred = cards.iter().chain(&self.players[seat].discarded);
            let fresh =
                deck.iter().filter(|(card, _)| !barred.clone().any(|other| card.is_like(*other)));
            let Some(card) = self.dice.weighted(fresh.copied()) else { return };
            cards.push(card);
        }
    }

    pub(in crate::sim) fn take(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let choice = self.players[seat].choice.as_ref().ok_or(Refusal::NotNow)?;
        let card = *choice.cards.get(usize::from(place)).ok_or(Refusal::NotNow)?;
        self.put_cards_away(seat);
        self.grant(seat, card);
        self.events.push(Event::Took { seat, card });
        self.keep_forge();
        Ok(())
    }

    pub(in crate::sim) fn pass(&mut self, seat: Seat) -> Result<(), Refusal> {
        let player = &mut self.players[seat];
        if let Reason::Overcharge { slot } = player.choice.as_ref().ok_or(Refusal::NotNow)?.reason {
            player.weapons[usize::from(slot)].overcharges_passed += 1;
        }
        self.put_cards_away(seat);
        self.keep_forge();
        Ok(())
    }

    /// A moment's grace lets the player find the stick again.
    fn put_cards_away(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        player.choice = None;
        player.untouchable = player.untouchable.max(self.data.tuning.player.grace);
    }

    pub(in crate::sim) fn reroll(&mut self, seat: Seat) -> Result<(), Refusal> {
        self.level_cards(seat)?;
        let player = &mut self.players[seat];
        player.rerolls = player.rerolls.checked_sub(1).ok_or(Refusal::NoRerolls)?;
        player.tally.note(Feat::Rerolls, 1);
        *self.level_cards(seat)? = self.hand(seat, Reason::LevelUp);
        Ok(())
    }

    pub(in crate::sim) fn discard(&mut self, seat: Seat, place: u8) -> Result<(), Refusal> {
        let (mut cards, place) = (self.level_cards(seat)?.clone(), usize::from(place));
        ensure(place < cards.len(), Refusal::NotNow)?;
        let player = &mut self.players[seat];
        player.discards = player.discards.checked_sub(1).ok_or(Refusal::NoDiscards)?;
        player.discarded.push(cards.remove(place));
        let (deck, count) = (self.level_deck(seat, 0.0), cards.len() + 1);
        self.draw(seat, &deck, &mut cards, count);
        cards.resize(count, Card::Gold(self.data.tuning.loot.spare_gold.into()));
        cards[place..].rotate_right(1);
        *self.level_cards(seat)? = cards;
        Ok(())
    }

    fn level_cards(&mut self, seat: Seat) -> Result<&mut Vec<Card>, Refusal> {
        let choice =
            self.players[seat].choice.as_mut().filter(|choice| choice.reason == Reason::LevelUp);
        choice.map(|choice| &mut choice.cards).ok_or(Refusal::NotNow)
    }
}
