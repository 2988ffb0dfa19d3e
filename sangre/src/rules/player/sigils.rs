//! What each sigil does.

use super::*;

/// A shadow step feels its way in strides of this length, and is not spent on less than two.
const STRIDE: f32 = 0.2;

impl HeldSigil {
    pub(in crate::sim) fn ready(kind: Sigil) -> Self {
        Self { kind, charge: 1.0, seconds_left: 0.0 }
    }
}

impl Player {
    pub fn carries(&self, sigil: Sigil) -> bool {
        self.sigils.iter().any(|held| held.kind == sigil)
    }

    /// In the order of their buttons.
    pub fn active_sigils(&self) -> impl Iterator<Item = &HeldSigil> {
        self.sigils.iter().filter(|held| held.kind.is_active())
    }
}

impl Expedition {
    /// The life that a press would take now.
    pub fn sigil_cost(&self, seat: Seat, sigil: Sigil) -> f32 {
        let share = if sigil.is_active() { self.data.sigil(sigil).cost } else { 0.0 };
        self.players[seat].life * share
    }

    pub(super) fn advance_sigils(&mut self, seat: Seat, input: &SeatInput) {
        for held in &mut self.players[seat].sigils {
            count_down(&mut held.seconds_left);
            if held.kind.is_active() {
                fill(&mut held.charge, self.data.sigil(held.kind).cooldown);
            }
        }
        for button in (0..input.sigils.len()).filter(|&button| input.sigils[button]) {
            let held = self.players[seat].active_sigils().nth(button).copied();
            if let Some(HeldSigil { kind, charge: 1.0.., .. }) = held {
                let used = self.use_sigil(seat, kind, input.stick.way());
                self.answer(seat, used);
            }
        }
    }

    /// One that would do nothing takes no life.
    fn use_sigil(&mut self, seat: Seat, sigil: Sigil, stick: Vec2) -> Result<(), Refusal> {
        let cost = self.sigil_cost(seat, sigil);
        ensure(cost <= 0.0 || self.players[seat].life - cost >= 1.0, Refusal::NoLife)?;
        let acted = match sigil {
            Sigil::Compass => self.bearing(seat).is_some(),
            Sigil::GraveMagnet => self.call_loot(seat),
            _ => self.step_through_shadow(seat, stick),
        };
        ensure(acted, Refusal::NotNow)?;
        self.players[seat].life -= cost;
        self.spend_sigil(seat, sigil, cost);
        Ok(())
    }

    fn spend_sigil(&mut self, seat: Seat, sigil: Sigil, cost: f32) {
        let data = self.data.clone();
        let (player, kind) = (&mut self.players[seat], data.sigil(sigil));
        for held in player.sigils.iter_mut().filter(|held| held.kind == sigil) {
            (held.charge, held.seconds_left) = (0.0, kind.seconds);
        }
        if matches!(sigil, Sigil::LastCandle | Sigil::ShadowStep) {
            player.untouchable = player.untouchable.max(kind.seconds);
        }
        kind.effects.iter().for_each(|effect| self.set_off_own(seat, effect));
        self.events.push(Event::SigilUsed { seat, sigil, cost });
    }

    /// What a secondary asks for was placed and not dropped, so it stays where it is.
    fn call_loot(&mut self, seat: Seat) -> bool {
        let mut any = false;
        for pickup in &mut self.stage.pickups {
            if pickup.is_free_to(seat) && !pickup.loot.is_sought() {
                (pickup.flying_to, pickup.age, any) = (Some(seat), 0.0, true);
            }
        }
        any
    }

    fn step_through_shadow(&mut self, seat: Seat, stick: Vec2) -> bool {
        let (tuning, player) = (&self.data.tuning, &mut self.players[seat]);
        let (from, way) = (player.at, stick.normalize_or(player.facing));
        let strides = (self.data.sigil(Sigil::ShadowStep).reach / STRIDE).round() as u16;
        let map = &mut self.stage.map;
        let to = (0..strides).fold(from, |at, _| map.glide(at, way * STRIDE, tuning.player.radius));
        if from.distance(to) < STRIDE * 2.0 {
            return false;
        }
        player.carry_to(to);
        map.explore(to, tuning.sight.explored);
        self.events.push(Event::Teleported { from, to });
        true
    }

    /// Keeps a felled player up, if their candle has not burnt in this stage.
    pub(super) fn burn_candle(&mut self, seat: Seat) {
        let player = &mut self.players[seat];
        let whole = |held: &HeldSigil| held.kind == Sigil::LastCandle && held.charge >= 1.0;
        if !player.is_up() && player.sigils.iter().any(whole) {
            player.life = 1.0;
            self.spend_sigil(seat, Sigil::LastCandle, 0.0);
        }
    }

    /// The veins that glow for a player with the Zahorí.
    pub fn dowsed(&self, seat: Seat) -> impl Iterator<Item = (Cell, Tile)> {
        let (player, map) = (&self.players[seat], &self.stage.map);
        let reach = player.carries(Sigil::Dowser).then(|| self.data.sigil(Sigil::Dowser).reach);
        let cells = reach.into_iter().flat_map(|reach| cells_within(map.side, player.at, reach));
        cells.map(|cell| (cell, map.tile(cell))).filter(|(_, tile)| tile.is_vein())
    }

    /// Where the Brújula points, while it does.
    pub(super) fn needle(&self, seat: Seat) -> Option<Vec2> {
        let lit = |held: &HeldSigil| held.kind == Sigil::Compass && held.seconds_left > 0.0;
        self.players[seat].sigils.iter().any(lit).then(|| self.bearing(seat))?
    }

    /// What the Ojo del cuervo points to.
    pub(super) fn crow_finds(&self, seat: Seat) -> impl Iterator<Item = Vec2> {
        let (player, reach) = (&self.players[seat], self.data.sigil(Sigil::CrowEye).reach);
        let finds = player.carries(Sigil::CrowEye).then(|| {
            let loot = self.stage.pickups.iter().filter(move |pickup| {
                matches!(pickup.loot, Loot::Chest | Loot::Key | Loot::Equipment)
                    && pickup.is_free_to(seat)
            });
            let sites = self.stage.sites.iter().filter(|site| {
                use SiteKind::*;
                matches!(site.kind, Prisoner | Shrine | CursedChest | RelicChest)
                    && site.state == SiteState::Waiting
            });
            loot.map(|pickup| pickup.at).chain(sites.map(|site| site.at))
        });
        finds.into_iter().flatten().filter(move |at| at.distance(player.at) <= reach)
    }
}

impl Loot {
    /// Whether a secondary objective asks for it.
    pub(super) fn is_sought(self) -> bool {
        use Loot::*;
        matches!(self, Key | Egg | Flask | Rose | Feather | Mushroom | Mercury | SilverBell)
    }
}
