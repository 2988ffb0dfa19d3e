//! One seat in one stage: where it goes, and when it presses each button.

use super::{
    PlayStyle, destinations,
    memory::{Memory, SIGHT},
    route::Route,
    steer::{self, Step},
};
use crate::{
    data::{Sigil, Stat},
    state::{Expedition, Lesson, Pickup, Player, Rank, Seat, SeatInput, Stick},
};

/// Ticks between choices of where to go, and the same on getting there.
const PLAN_TICKS: u32 = 24;
const ARRIVAL_TICKS: u32 = 6;
/// Seconds between astral pulses.
const PULSE_REST: f32 = 40.0;
/// Seconds without a clue after which the Brújula is worth its blood.
const COMPASS_AFTER: f32 = 90.0;
/// Loot left out of sight that is worth the Imán.
const MAGNET_LOOT: usize = 60;
/// A step this risky is better taken through the shadows.
const CORNERED: f32 = 2.5;

#[derive(Debug, Clone, Default)]
pub(super) struct Pilot {
    route: Route,
    step: Step,
    /// The stage's seconds at its latest astral pulse, and when it last knew where to go.
    pulsed: f32,
    guided: f32,
    /// On a shared screen, whom it stays near. Two that chose their own ways would hold each other.
    pub leader: Option<Seat>,
}

impl Pilot {
    /// `turn` is a clock of its own, so that the seats do not all think on one tick.
    pub fn play(
        &mut self,
        expedition: &Expedition,
        seat: Seat,
        turn: u32,
        style: PlayStyle,
        memory: &mut Memory,
    ) -> SeatInput {
        let (player, mut input) = (&expedition.players[seat], SeatInput::default());
        let arrived = turn.is_multiple_of(ARRIVAL_TICKS) && self.route.is_spent(player);
        if arrived || turn.is_multiple_of(PLAN_TICKS) {
            memory.look(expedition, seat);
            let mut destinations = destinations::list(expedition, seat, memory);
            destinations.retain(|destination| style.strays || destination.is_no_detour(player));
            if !destinations::is_lost(expedition, &destinations) {
                self.guided = expedition.stage.seconds();
            } else if style.shrewd {
                input.astral = self.pulses(expedition, seat);
            }
            if let Some(leader) = self.leader.filter(|&leader| leader != seat) {
                destinations::stay_near(&mut destinations, &expedition.players[leader]);
            }
            self.route.plan(expedition, player, &destinations, memory);
        }
        if turn.is_multiple_of(style.reaction) {
            let desire = self.route.desire(expedition, player);
            self.step = steer::choose(expedition, player, desire, self.step.way, style);
            input.ability = player.charges.ability >= 1.0
                && (is_beset(expedition, player) || expedition.lesson() == Some(Lesson::Ability));
            for (pressed, held) in input.sigils.iter_mut().zip(player.active_sigils()) {
                *pressed = style.shrewd
                    && held.charge >= 1.0
                    && self.wants(held.kind, expedition, seat, memory);
            }
        }
        input.astral |= expedition.lesson() == Some(Lesson::Pulse);
        input.sigils[0] |= expedition.lesson() == Some(Lesson::Compass);
        SeatInput { stick: Stick::new(self.step.way), ..input }
    }

    fn pulses(&mut self, expedition: &Expedition, seat: Seat) -> bool {
        let (now, cost) = (expedition.stage.seconds(), expedition.pulse_cost(seat));
        let pulses = now > self.pulsed + PULSE_REST && life_after(expedition, seat, cost) > 0.8;
        if pulses {
            self.pulsed = now;
        }
        pulses
    }

    fn wants(&self, sigil: Sigil, expedition: &Expedition, seat: Seat, memory: &Memory) -> bool {
        let (stage, player) = (&expedition.stage, &expedition.players[seat]);
        let left = life_after(expedition, seat, expedition.sigil_cost(seat, sigil));
        match sigil {
            Sigil::Compass => {
                let mends = player.stats[Stat::Regen] * 120.0 > player.stats[Stat::Life];
                stage.seconds() > self.guided + COMPASS_AFTER && left > 0.29 && mends
            }
            Sigil::GraveMagnet => {
                let left_behind = |pickup: &&Pickup| {
                    memory.saw(&stage.map, pickup) && pickup.at.distance(player.body.at) > SIGHT
                };
                let hoard = || stage.pickups.iter().filter(left_behind).count();
                left > 0.75 && hoard() >= if stage.bell.is_some() { 1 } else { MAGNET_LOOT }
            }
            _ => self.step.risk > CORNERED && self.step.way.length_squared() > 0.0,
        }
    }
}

/// As a share of the maximum. Where nothing heals, no life is spare.
fn life_after(expedition: &Expedition, seat: Seat, cost: f32) -> f32 {
    let player = &expedition.players[seat];
    let left = (player.body.life - cost) / player.stats[Stat::Life];
    if expedition.plan.variant.no_healing { 0.0 } else { left }
}

/// Whether there is enough around to be worth the ability.
fn is_beset(expedition: &Expedition, player: &Player) -> bool {
    let near = expedition
        .stage
        .enemies
        .iter()
        .filter(|enemy| enemy.at.distance_squared(player.body.at) < 16.0);
    near.map(|enemy| if enemy.rank >= Rank::Altar { 6 } else { 1 }).sum::<u32>() >= 6
}
