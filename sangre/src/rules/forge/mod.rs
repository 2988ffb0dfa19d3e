//! The Forge between stages.

use super::{cards::Deck, *};

/// The most rerolls, and the most discards, that a player can hold.
const STOCK: u8 = 9;

impl Expedition {
    pub(super) fn open_forge(&mut self) {
        let stalls = self.seats().map(|seat| {
            let mut offers = std::mem::take(&mut self.players[seat].account.locked);
            offers.retain(|offer| self.can_take(seat, offer.card).is_ok());
            Stall { offers: self.stock(seat, offers), ..Stall::default() }
        });
        self.forge = Some(stalls.collect());
        self.events.push(Event::ForgeOpened);
        self.keep_forge();
    }

    /// Fills the three counters around the offers that are kept.
    fn stock(&mut self, seat: Seat, kept: Vec<Offer>) -> Vec<Offer> {
        let data = self.data.clone();
        let for_a_tag = |card: &(Card, f32)| matches!(card.0, Card::Upgrade(id, _) if matches!(data.upgrades[id].modifier, Modifier::Tagged(..)));
        let (tags, stats): (Deck, Deck) =
            self.upgrade_deck(seat, 0.0).into_iter().partition(for_a_tag);
        let tag_count = usize::from(tags.iter().any(|card| card.1 > 0.0));
        let shelves = [
            (Counter::Armourer, self.training_deck(seat, 0.0), 2),
            (Counter::Armourer, self.weapon_deck(seat), 1),
            (Counter::Objects, self.perk_deck(seat, PerkKind::Object), 3 - tag_count),
            (Counter::Objects, tags, tag_count),
            (Counter::Character, stats, 2),
            (Counter::Character, self.piece_deck(seat, Rarity::Common), 1),
        ];
        let mut offers = Vec::new();
        for (counter, deck, count) in shelves {
            let here =
                kept.iter().filter(|offer| deck.iter().any(|card| card.0.is_like(offer.card)));
            let mut cards: Vec<Card> = here.clone().map(|offer| offer.card).collect();
            let old = cards.len();
            self.draw(seat, &deck, &mut cards, count);
            offers.extend(here);
            offers.extend(cards[old..].iter().map(|&card| Offer {
                counter,
                card,
                price: self.card_price(seat, card),
                locked: false,
                sold: false,
            }));
        }
        offers
    }

    fn card_price(&self, seat: Seat, card: Card) -> Price {
        let tuning = &self.data.tuning.forge;
        let gold = |base: f32, rise| self.in_gold(base * self.per_stage(rise));
        match card {
            Card::Weapon(_) => {
                gold(tuning.weapon + tuning.weapon_per_stage * f32::from(self.stage.number), 0.0)
            }
            Card::Upgrade(_, rarity) => gold(tuning.upgrade[rarity as usize], tuning.object_rise),
            Card::Perk(id) => gold(self.data.perks[id].price as f32, tuning.object_rise),
            Card::Piece(piece) => {
                let quality = self.data.tuning.gear.quality_price[piece.steps()];
                gold(self.data.perks[piece.id].price as f32 * quality, tuning.equipment_rise)
            }
            Card::Training { slot, levels, rarity } => {
                let level = self.players[seat].weapons[usize::from(slot)].level;
                let at_the_anvil: f32 = (level..level.saturating_add(levels))
                    .map(|level| self.anvil_price(level))
                    .sum();
                Price::Iron(
                    (at_the_anvil * tuning.training_discount[rarity as usize]).round() as u32
                )
            }
            Card::Overcharge { .. } | Card::Evolution { .. } | Card::Union(_) | Card::Gold(_) => {
                Price::Gold(0)
            }
        }
    }

    fn in_gold(&self, amount: f32) -> Price {
        Price::Gold((amount * self.twisted(Twist::Prices)).round() as u32)
    }

    fn anvil_price(&self, level: u8) -> f32 {
        let tuning = &self.data.tuning.forge;
        (tuning.anvil + tuning.anvil_per_level * f32::from(level))
            * self.per_stage(tuning.work_rise)
    }

    /// What a deal costs, or for a sale what it pays. `None` if it is free or names nothing.
    pub fn price(&self, seat: Seat, deal: Deal) -> Option<Price> {
        let (player, tuning) = (self.players.get(seat)?, &self.data.tuning.forge);
        let gold = |amount| self.in_gold(amount);
        Some(match deal {
            Deal::Buy(place) => self.offer(seat, place).ok()?.price,
            Deal::Renew => {
                let ladder = 0..player.account.renewals;
                gold(ladder.fold(tuning.renewal, |price, _| (price * tuning.renewal_rise).round()))
            }
            Deal::Anvil(slot) => Price::Iron(
                self.anvil_price(player.weapons.get(usize::from(slot))?.level).round() as u32,
            ),
            Deal::Altar(slot) => {
                let carried = player.weapons.get(usize::from(slot))?.overcharges.len() as f32;
                let blood = tuning.altar + tuning.altar_per_overcharge * carried;
                Price::Blood((blood * self.per_stage(tuning.work_rise)).round() as u32)
            }
            Deal::Sell(id) => {
                let object = self.data.perks.get(id)?;
                let price = (object.price as f32 * self.per_stage(tuning.object_rise)).round();
                gold((price * tuning.sale).floor())
            }
            Deal::Heal => {
                gold(tuning.heal * libm::powf(tuning.heal_rise, player.account.heals.into()))
            }
            Deal::BuyReroll => gold(tuning.reroll * self.per_stage(tuning.work_rise)),
            Deal::BuyDiscard => gold(tuning.discard * self.per_stage(tuning.work_rise)),
            Deal::Lock(_) | Deal::Ready => return None,
        })
    }

    /// Why a deal would be refused now.
    pub fn check(&self, seat: Seat, deal: Deal) -> Result<(), Refusal> {
        let (stall, player) = (self.stall(seat)?, &self.players[seat]);
        ensure(player.choice.is_none(), Refusal::NotNow)?;
        let weapon = |slot: u8| player.weapons.get(usize::from(slot)).ok_or(Refusal::NotNow);
        let levels = &self.data.tuning.levels;
        match deal {
            Deal::Buy(place) => self.can_take(seat, self.offer(seat, place)?.card)?,
            Deal::Lock(place) => _ = self.offer(seat, place)?,
            Deal::Anvil(slot) => {
                ensure(weapon(slot)?.level < levels.weapon_most, Refusal::AtMaximum)?
            }
            Deal::Altar(slot) => {
                ensure(self.has_new_ways(), Refusal::NotNow)?;
                ensure(
                    weapon(slot)?.overcharges.len() < levels.overcharges_at.len(),
                    Refusal::AtMaximum,
                )?;
                ensure(!stall.altar_served[usize::from(slot)], Refusal::AltarUsed)?;
            }
            Deal::Sell(id) => {
                let owned =
                    player.perks.contains(&id) && self.data.perks[id].kind == PerkKind::Object;
                return ensure(owned, Refusal::NotNow);
            }
            Deal::Heal if self.plan.twists.no_healing => return Err(Refusal::NoHealing),
            Deal::Heal => ensure(player.life_share() < 1.0, Refusal::Unhurt)?,
            Deal::BuyReroll => ensure(player.rerolls < STOCK, Refusal::AtMaximum)?,
            Deal::BuyDiscard => ensure(player.discards < STOCK, Refusal::AtMaximum)?,
            Deal::Renew | Deal::Ready => {}
        }
        match self.price(seat, deal) {
            Some(Price::Gold(price)) => ensure(player.purse.gold >= price as f32, Refusal::NoGold),
            Some(Price::Iron(price)) => ensure(player.purse.iron >= price as f32, Refusal::NoIron),
            Some(Price::Blood(price)) => {
                ensure(player.purse.blood >= price as f32, Refusal::NoBlood)
            }
            None => Ok(()),
        }
    }

    fn can_take(&self, seat: Seat, card: Card) -> Result<(), Refusal> {
        let player = &self.players[seat];
        match card {
            Card::Weapon(id) => {
                ensure(!player.holds(id, &self.data), Refusal::NotNow)?;
                ensure(player.weapons.len() < WEAPON_SLOTS, Refusal::NoFreeSlot)
            }
            Card::Training { slot, .. } => {
                let most = self.data.tuning.levels.weapon_most;
                ensure(player.weapons[usize::from(slot)].level < most, Refusal::AtMaximum)
            }
            Card::Perk(id) => ensure(!player.perks.contains(&id), Refusal::NotNow),
            _ => Ok(()),
        }
    }

    fn stall(&self, seat: Seat) -> Result<&Stall, Refusal> {
        self.forge.as_ref().and_then(|stalls| stalls.get(seat)).ok_or(Refusal::NotNow)
    }

    fn offer(&self, seat: Seat, place: u8) -> Result<&Offer, Refusal> {
        self.stall(seat)?
            .offers
            .get(usize::from(place))
            .filter(|offer| !offer.sold)
            .ok_or(Refusal::NotNow)
    }

    pub(in crate::sim) fn deal(&mut self, seat: Seat, deal: Deal) -> Result<(), Refusal> {
        self.check(seat, deal)?;
        let (price, mut stall) = (self.price(seat, deal), self.stall(seat)?.clone());
        let (player, data) = (&mut self.players[seat], &self.data);
        match price {
            Some(Price::Gold(gold)) if matches!(deal, Deal::Sell(_)) => {
                player.purse.gold += gold as f32
            }
            Some(price) => player.pay(price),
            None => {}
        }
        match deal {
            Deal::Buy(place) => {
                let offer = &mut stall.offers[usize::from(place)];
                (offer.sold, offer.locked) = (true, false);
                player.take(offer.card, data);
            }
            Deal::Lock(place) => stall.offers[usize::from(place)].locked ^= true,
            Deal::Renew => {
                player.account.renewals = player.account.renewals.saturating_add(1);
                stall.offers.retain(|offer| offer.locked);
                stall.offers = self.stock(seat, stall.offers);
            }
            Deal::Anvil(slot) => {
                player.take(Card::Training { slot, levels: 1, rarity: Rarity::Common }, data)
            }
            Deal::Altar(slot) => {
                stall.altar_served[usize::from(slot)] = true;
                player.owed.push_front(Reason::Overcharge { slot });
            }
            Deal::Sell(id) => {
                player.perks.retain(|&held| held != id);
                player.refresh(data);
            }
            Deal::Heal => {
                player.account.heals = player.account.heals.saturating_add(1);
                player.restore(player.stats[Stat::Life] * data.tuning.forge.heal_share);
            }
            Deal::BuyReroll => player.rerolls += 1,
            Deal::BuyDiscard => player.discards += 1,
            Deal::Ready => stall.ready ^= true,
        }
        self.events.push(Event::Dealt { seat, deal });
        if let Some(stalls) = &mut self.forge {
            stalls[seat] = stall;
        }
        self.descend_if_ready();
        self.keep_forge();
        Ok(())
    }

    /// The share of maximum life that going down restores.
    pub fn rest_share(&self) -> f32 {
        if self.plan.twists.no_healing { 0.0 } else { self.data.tuning.player.rest }
    }

    pub(super) fn descend_if_ready(&mut self) {
        let mut company = self.company();
        if !self.forge.as_ref().is_some_and(|stalls| company.all(|seat| stalls[seat].ready)) {
            return;
        }
        if self.lesson.is_some() {
            return self.end(Ending::Won);
        }
        let stalls = self.forge.take().unwrap_or_default();
        let rest = self.rest_share();
        for (player, stall) in self.players.iter_mut().zip(stalls) {
            player.account.locked = stall.offers.into_iter().filter(|offer| offer.locked).collect();
            if player.extracted {
                player.restore(player.stats[Stat::Life] * rest);
            }
        }
        self.descend();
    }

    pub(in crate::sim) fn descend(&mut self) {
        // Each stage has dice of its own, so that a checkpoint need not hold them.
        self.dice = self.dice_below();
        self.make_checkpoint();
        self.begin_stage(self.stage.number + 1);
    }
}

impl Player {
    fn pay(&mut self, price: Price) {
        match price {
            Price::Gold(gold) => {
                self.purse.gold -= gold as f32;
                self.tally.gold_spent = self.tally.gold_spent.saturating_add(gold);
            }
            Price::Iron(iron) => self.purse.iron -= iron as f32,
            Price::Blood(blood) => self.purse.blood -= blood as f32,
        }
    }
}
