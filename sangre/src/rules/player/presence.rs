//! Players who leave a group and come back, and the places that guests say they are in.

use serde::{Deserialize, Serialize};

use super::*;

/// Seconds for which nothing hurts a player who has come back.
const WELCOME: f32 = 3.0;
/// The seconds of walking by which a guest's claims may have run ahead of the host, all told,
/// and the share of their speed at which that is forgiven.
const DRIFT: (f32, f32) = (1.0, 0.25);
/// Seconds after the host has moved a player for which their claims are from before it.
const STALE: f32 = 0.6;

/// Where a guest says that they are, rounded so that a recording holds it exactly.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Claim(u16, u16);

impl Claim {
    const STEPS_IN_A_METRE: f32 = 256.0;

    pub fn new(at: Vec2) -> Self {
        let steps = (at * Self::STEPS_IN_A_METRE).round();
        Self(steps.x as u16, steps.y as u16)
    }

    pub fn at(self) -> Vec2 {
        Vec2::new(self.0.into(), self.1.into()) / Self::STEPS_IN_A_METRE
    }
}

impl Player {
    /// Whether the rules have just moved them, so that a guest must go where the host says.
    pub fn is_carried(&self) -> bool {
        self.carried > 0.0
    }

    pub(super) fn carry(&mut self) {
        (self.carried, self.drift) = (STALE, Vec2::ZERO);
    }

    /// Puts them somewhere that they did not walk to.
    pub(super) fn carry_to(&mut self, at: Vec2) {
        (self.at, self.was, self.digging, self.errand) = (at, at, None, None);
        self.carry();
    }

    /// Takes a guest's word for a place that they could have walked to.
    ///
    /// Corrections are summed as vectors, so those that lag causes cancel out and a lie does not.
    pub(super) fn heed(&mut self, claim: Option<Claim>, map: &Map, tuning: &PlayerTuning) {
        let speed = tuning.speed * self.stats[Stat::Speed];
        self.drift = self.drift.move_towards(Vec2::ZERO, speed * DRIFT.1 * DT);
        let Some(at) = claim.map(Claim::at).filter(|_| !self.is_carried()) else { return };
        let drift = self.drift + at - self.at;
        // The margin is for the rounding of a place beside a wall.
        let fits = || {
            map.is_open(cell_of(at)) && map.walls_near(at, tuning.radius - 0.05).next().is_none()
        };
        if drift.length() <= speed * DRIFT.0 && fits() && map.sees(self.at, at) {
            (self.at, self.drift) = (at, drift);
        }
    }
}

impl Expedition {
    /// The seats of those who have not left.
    pub(super) fn company(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        let here: [bool; MAX_PLAYERS] =
            std::array::from_fn(|seat| self.players.get(seat).is_some_and(|it| !it.absent));
        (0..MAX_PLAYERS).filter(move |&seat| here[seat])
    }

    /// The players beyond the first that the night reckons with.
    pub(super) fn extra_players(&self) -> usize {
        self.company().count().saturating_sub(1)
    }

    /// So many enemies for one player, as many as the group gets.
    pub(super) fn for_the_group(&self, count: u8) -> u8 {
        (f32::from(count) * self.per_player(self.data.tuning.group.numbers)).round() as u8
    }

    /// The last player cannot leave: that is abandoning.
    pub(super) fn call_the_roll(&mut self, input: &Input) {
        for (seat, input) in self.seats().zip(&input.0) {
            match (self.players[seat].absent, input.absent) {
                (false, true) if self.extra_players() > 0 => self.part(seat),
                (true, false) => self.rejoin(seat),
                _ => {}
            }
        }
    }

    fn part(&mut self, seat: Seat) {
        self.drop_egg(seat);
        let player = &mut self.players[seat];
        (player.absent, player.velocity, player.dash) = (true, Vec2::ZERO, None);
        (player.digging, player.errand, player.astral) = (None, None, 0.0);
        let heir = self.company().next().unwrap_or(seat);
        let Stage { sites, pickups, allies, .. } = &mut self.stage;
        allies.retain(|ally| ally.owner != seat);
        for site in sites.iter_mut().filter(|site| site.state == SiteState::Following(seat)) {
            site.state = SiteState::Following(heir);
        }
        for pickup in pickups.iter_mut().filter(|pickup| pickup.flying_to == Some(seat)) {
            pickup.flying_to = None;
        }
        self.events.push(Event::Left { seat });
        self.descend_if_ready();
    }

    fn rejoin(&mut self, seat: Seat) {
        let beside = self.nearest_player(self.players[seat].at).map(|(_, at)| at);
        let player = &mut self.players[seat];
        player.carry_to(beside.unwrap_or(player.at));
        (player.absent, player.untouchable) = (false, player.untouchable.max(WELCOME));
        self.events.push(Event::Rejoined { seat });
    }
}
