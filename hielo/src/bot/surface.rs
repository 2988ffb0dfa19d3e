//! What the bot does on the deck: sell, buy, mount bones and go back down.

use glam::Vec3;

use super::hands::Hands;
use crate::{
    data::{Tool, Upgrade},
    game::{Game, Handicap, Phase},
    pool::{HALF, level},
    rules::{Command, Input, Offer, Refusal, State, Tanks, deck::Stall},
};

/// The time that it takes over each choice in a menu.
const THINKING_TICKS: u32 = 50;
/// The line along the stalls.
const AISLE: f32 = 6.1;

#[derive(Default)]
pub(super) struct Errands {
    thinking: u32,
}

impl Errands {
    pub fn walk(&self, game: &Game, hands: &mut Hands) -> Input {
        self.walk_to(game, hands, next_stall(game))
    }

    /// Walks to a stall, or with none to the lift, and uses it.
    pub fn walk_to(&self, game: &Game, hands: &mut Hands, stall: Option<Stall>) -> Input {
        let world = game.world();
        let feet = world.player.feet;
        let down = if world.flood.is_some() { Offer::Dive } else { Offer::GoDown };
        let wanted = stall.map_or(down, Offer::Visit);
        if world.offer() == Some(wanted) {
            return Input { interact: true, ..Input::default() };
        }
        let on_bridge = feet.z < HALF.y + 0.9;
        let goal = match stall {
            Some(_) if on_bridge => Vec3::Z * AISLE,
            Some(stall) => stall.centre().with_z(AISLE),
            None if feet.x.abs() < 0.25 || on_bridge => Vec3::ZERO,
            None => Vec3::Z * (HALF.y + 1.2),
        };
        let ahead = world.player.eye() + level(goal - feet).normalize_or(Vec3::Z) - Vec3::Y * 0.15;
        let (input, _) = hands.look(&world.player, ahead);
        Input { jump: false, ..hands.walk(input, &world.player, goal) }
    }

    pub fn choose(&mut self, game: &Game, phase: Phase) -> Input {
        self.thinking += 1;
        if !self.thinking.is_multiple_of(THINKING_TICKS) {
            return Input::default();
        }
        let command = match phase {
            Phase::Shop => purchase(game),
            Phase::Ending => Some(Command::Dive),
            Phase::Workshop => (!game.world().stock.bones.is_empty()).then_some(Command::Mount),
            _ => None,
        };
        command.unwrap_or(Command::Play).into()
    }
}

fn next_stall(game: &Game) -> Option<Stall> {
    let (world, data) = (game.world(), game.data());
    let tanks = &world.tanks;
    let stock = &world.stock;
    let is_last_bone = stock.bones.len() + stock.mounted.len() == data.kinds.bones.len();
    // The last bone ends the game, so it waits until the pool holds nothing more.
    let is_done = world.modules_done() == data.modules.len() && world.items.is_empty();
    if tanks.water > 0 || !tanks.cargo.is_empty() || tanks.hot < Tanks::hot_size(stock, data) {
        Some(Stall::Pump)
    } else if purchase(game).is_some() {
        Some(Stall::Shop)
    } else if !stock.bones.is_empty() && (is_done || !is_last_bone) {
        Some(Stall::Workshop)
    } else {
        None
    }
}

/// What to buy now: it saves up for a new gadget before any upgrade.
fn purchase(game: &Game) -> Option<Command> {
    let world = game.world();
    let offers =
        Tool::ALL.map(|tool| (tool, world.stock.check_tool(tool, world.module, game.data())));
    let mut offers = offers.into_iter().filter(|_| game.handicap != Some(Handicap::NoTools));
    match offers.find(|(_, offer)| matches!(offer, Ok(_) | Err(Refusal::NeedsWater))) {
        Some((tool, offer)) => offer.is_ok().then_some(Command::BuyTool(tool)),
        None => upgrade(game).map(Command::Buy),
    }
}

/// It saves up for what holds it back, and otherwise takes the cheapest.
fn upgrade(game: &Game) -> Option<Upgrade> {
    let (world, data) = (game.world(), game.data());
    let stock = &world.stock;
    let has_minerals = |upgrade| {
        let level = stock.next_level(upgrade, data);
        level.is_some_and(|l| l.minerals.iter().all(|&(id, count)| stock.chunks(id) >= count))
    };
    let mut loose = world.items.iter().filter(|item| item.state != State::Frozen);
    let wanted = if !stock.hose_crosses_pool(data) && world.share_left(data) < 0.72 {
        Upgrade::Hose
    } else if has_minerals(Upgrade::Nozzle) && loose.any(|item| !world.fits_nozzle(item.find, data))
    {
        Upgrade::Nozzle
    } else {
        let price = |upgrade| stock.next_level(upgrade, data).map_or(0, |level| level.water);
        let on_sale = Upgrade::ALL.into_iter().filter(|&upgrade| has_minerals(upgrade));
        on_sale.min_by_key(|&upgrade| price(upgrade) * reluctance(upgrade))?
    };
    stock.check(wanted, data).is_ok().then_some(wanted)
}

/// How much dearer than its price an upgrade feels.
fn reluctance(upgrade: Upgrade) -> u32 {
    match upgrade {
        Upgrade::Power | Upgrade::VacuumTank => 3,
        Upgrade::HotTank | Upgrade::Compensation => 4,
        Upgrade::Suction | Upgrade::Lift => 5,
        Upgrade::Hose => 6,
        Upgrade::Nozzle => 12,
    }
}
