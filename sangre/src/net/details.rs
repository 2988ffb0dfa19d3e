//! What changes seldom and must arrive: builds, cards, the Forge, the ending, important events.

use serde::{Deserialize, Serialize};

use super::validate::{Bounds, Validate, validate_fields};
use crate::{
    data::{Data, Sigil, Stat},
    math::cell_of,
    state::{
        Card, Choice, Event, Expedition, HeldWeapon, Kit, Player, Reason, Results, Seat, Stall,
        WEAPON_SLOTS,
    },
};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Details {
    pub players: Vec<(Seat, Player)>,
    pub summary: ExpeditionDetails,
    pub events: Vec<Event>,
    /// Whether this shows the outcome of the guest's latest command.
    pub answers: bool,
}

/// What an expedition holds besides its players and its stage.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct ExpeditionDetails {
    forge: Option<Vec<Stall>>,
    results: Option<Results>,
    level: u16,
    stage_seconds: Vec<f32>,
    pub stages_cleared: u8,
    enemies_max: usize,
}

validate_fields! {
    Details { players, summary, events; answers }
    ExpeditionDetails { forge, stage_seconds; results, level, stages_cleared, enemies_max }
}

impl ExpeditionDetails {
    pub fn of(expedition: &Expedition) -> Self {
        Self {
            forge: expedition.forge.clone(),
            results: expedition.results.clone(),
            level: expedition.xp.level,
            stage_seconds: expedition.stage_seconds.clone(),
            stages_cleared: expedition.stages_cleared,
            enemies_max: expedition.enemies_max,
        }
    }

    /// The part whose change is worth a message. The horde's peak rises at every tick of a wave.
    pub fn urgent(self) -> Self {
        Self { enemies_max: 0, ..self }
    }

    pub fn apply(self, to: &mut Expedition) {
        (to.forge, to.results, to.xp.level) = (self.forge, self.results, self.level);
        (to.stage_seconds, to.stages_cleared) = (self.stage_seconds, self.stages_cleared);
        to.enemies_max = self.enemies_max;
    }
}

impl Details {
    pub fn of(expedition: &Expedition, wanted: impl Fn(Seat) -> bool) -> Self {
        let players = expedition.players.iter().filter(|player| wanted(player.seat));
        // The guest has the kits already, in the plan.
        let bare = |player: &Player| {
            let mut player = player.clone();
            player.build.kit = Kit::default();
            player
        };
        Self {
            players: players.map(|player| (player.seat, bare(player))).collect(),
            summary: ExpeditionDetails::of(expedition),
            events: Vec::new(),
            answers: false,
        }
    }

    /// Returns the events to show. `None`, with nothing changed, if any of it cannot be true.
    pub fn apply(mut self, to: &mut Expedition) -> Option<Vec<Event>> {
        self.is_valid(to).then_some(())?;
        for (seat, mut player) in self.players {
            player.build.kit = std::mem::take(&mut to.players[seat].build.kit);
            to.players[seat] = player;
        }
        self.summary.apply(to);
        self.events.retain(|event| is_public(event) && can_be_shown(event, to));
        Some(self.events)
    }

    fn is_valid(&self, to: &Expedition) -> bool {
        let (data, ExpeditionDetails { forge, level, stages_cleared, .. }) =
            (to.data(), &self.summary);
        let seated = |(seat, player): &(Seat, Player)| {
            player.seat == *seat
                && to.plan.heroes.get(seat.index()) == Some(&player.hero)
                && is_valid_player(player, data)
        };
        let stocked = |(seat, stall): (Seat, &Stall)| {
            let told = self.players.iter().rfind(|told| told.0 == seat);
            let player = told.map_or(&to.players[seat], |told| &told.1);
            stall.offers.iter().all(|offer| is_valid_card(offer.card, player, data))
        };
        self.validate(&Bounds::of(to))
            && *level > 0
            && *stages_cleared <= to.stage.number
            && self.players.iter().all(seated)
            && forge.as_ref().is_none_or(|stalls| {
                stalls.len() == to.players.len() && to.players.seats().zip(stalls).all(stocked)
            })
    }
}

/// Whether it is about the expedition, rather than about the machine that it happened on.
pub fn is_public(event: &Event) -> bool {
    use Event::{Achieved, Checkpointed, Done, JoinedPractice, Refuge, Request};
    !matches!(event, Request(_) | Refuge(_) | Done(_) | Achieved(_) | Checkpointed | JoinedPractice)
}

fn can_be_shown(event: &Event, expedition: &Expedition) -> bool {
    let (players, data) = (&expedition.players, expedition.data());
    match *event {
        Event::Took { seat, card } => is_valid_card(card, &players[seat], data),
        Event::WeaponLevelUp { seat, slot, .. } => {
            usize::from(slot) < players[seat].build.weapons.len()
        }
        Event::Pinged { at, .. } => expedition.stage.map.index(cell_of(at)).is_some(),
        Event::Ended(ending) => expedition.results.as_ref().is_some_and(|it| it.ending == ending),
        _ => true,
    }
}

fn is_valid_player(player: &Player, data: &Data) -> bool {
    let is_held = |held: &HeldWeapon| {
        let known = data.weapons[held.id].overcharges.len();
        (1..=data.tuning.levels.weapon_most).contains(&held.level)
            && held.overcharges.iter().all(|&index| usize::from(index) < known)
    };
    let is_laid = |choice: &Choice| {
        let has_weapon = match choice.reason {
            Reason::Overcharge { slot } => usize::from(slot) < player.build.weapons.len(),
            Reason::LevelUp
            | Reason::Chest
            | Reason::Equipment
            | Reason::Trophy
            | Reason::Relic
            | Reason::Blessing => true,
        };
        has_weapon
            && (1..=MOST_CARDS).contains(&choice.cards.len())
            && choice.cards.iter().all(|&card| is_valid_card(card, player, data))
    };
    player.stats[Stat::Life] > 0.0
        && player.build.weapons.len() <= WEAPON_SLOTS
        && player.build.sigils.len() <= Sigil::CARRIED
        && player.build.weapons.iter().all(is_held)
        && player.build.gear.iter().chain(&player.wallet.offered).all(|piece| piece.is_valid(data))
        && player.cards.choice.as_ref().is_none_or(is_laid)
        && player.cards.haul.len() <= MOST_CARDS
        && player.cards.haul.iter().all(|&card| is_valid_card(card, player, data))
}

const MOST_CARDS: usize = 8;

fn is_valid_card(card: Card, player: &Player, data: &Data) -> bool {
    let held = |slot: u8| player.build.weapons.get(usize::from(slot));
    match card {
        Card::Training { slot, levels, .. } => {
            held(slot).is_some() && levels <= data.tuning.levels.weapon_most
        }
        Card::Evolution { slot } => held(slot).is_some(),
        Card::Overcharge { slot, index } => held(slot)
            .is_some_and(|held| usize::from(index) < data.weapons[held.id].overcharges.len()),
        Card::Piece(piece) => piece.is_valid(data),
        Card::Upgrade(..) | Card::Weapon(_) | Card::Union(_) | Card::Perk(_) | Card::Gold(_) => {
            true
        }
    }
}
