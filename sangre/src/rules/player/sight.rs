//! What a player can know: the astral pulse, flares and arrows.

use super::*;

/// Something that the astral pulse shows through walls.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sight {
    Vein(Tile),
    Loot,
    Site(SiteKind),
    /// Whatever the main objective needs, but a prisoner or a sepulchre.
    Objective,
    Bell,
}

/// What an arrow at the screen's edge may point to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pointer {
    Bell,
    Teammate(Seat),
    /// The Brújula de sangre's.
    Compass,
    /// One of the Ojo del cuervo's.
    Crow,
}

impl Expedition {
    /// In life.
    pub fn pulse_cost(&self, seat: Seat) -> f32 {
        let sight = &self.data.tuning.sight;
        let usual = sight.astral_cost + sight.astral_cost_per_stage * self.depth();
        usual.min(sight.astral_cost_most)
            * self.twisted(Twist::AstralCost)
            * self.cold_blood(seat).map_or(1.0, |sigil| sigil.cost)
    }

    pub fn pulse_seconds(&self, seat: Seat) -> f32 {
        self.data.tuning.sight.astral_seconds
            + self.cold_blood(seat).map_or(0.0, |sigil| sigil.seconds)
    }

    fn cold_blood(&self, seat: Seat) -> Option<&SigilKind> {
        self.players[seat].carries(Sigil::ColdBlood).then(|| self.data.sigil(Sigil::ColdBlood))
    }

    pub(in crate::sim) fn pulse(&mut self, seat: Seat) -> Result<(), Refusal> {
        let (cost, seconds) = (self.pulse_cost(seat), self.pulse_seconds(seat));
        let player = &mut self.players[seat];
        if player.astral > 0.0 {
            // A second press would pay again for what is already in view.
            return Ok(());
        }
        ensure(player.life >= cost + 1.0, Refusal::NoLife)?;
        player.life -= cost;
        player.astral = seconds;
        self.events.push(Event::AstralPulse { seat, cost });
        Ok(())
    }

    /// What a player's pulse shows now; nothing between pulses.
    pub fn revealed(&self, seat: Seat) -> Vec<(Vec2, Sight)> {
        let (player, stage) = (&self.players[seat], &self.stage);
        if player.astral <= 0.0 {
            return Vec::new();
        }
        let reach = self.data.tuning.sight.astral_reach;
        let veins = cells_within(stage.map.side, player.at, reach)
            .filter(|&cell| stage.map.tile(cell).is_vein())
            .map(|cell| (centre_of(cell), Sight::Vein(stage.map.tile(cell))));
        let loot = stage.pickups.iter().filter(|pickup| !pickup.loot.is_soul());
        let sites = stage.sites.iter().filter(|site| {
            site.state == SiteState::Waiting
                || matches!(site.kind, SiteKind::Chalice | SiteKind::Ossuary)
        });
        let sites = sites.map(|site| match site.kind {
            SiteKind::Cart
            | SiteKind::Bell
            | SiteKind::HauntedBell
            | SiteKind::Crystal
            | SiteKind::GargoyleEgg
            | SiteKind::Ossuary
            | SiteKind::Reliquary
            | SiteKind::Chalice => (site.at, Sight::Objective),
            kind => (site.at, Sight::Site(kind)),
        });
        let quarry = stage.enemies.iter().filter(|e| matches!(e.rank, Rank::Altar | Rank::Marked));
        veins
            .chain(loot.map(|pickup| (pickup.at, Sight::Loot)))
            .chain(sites)
            .chain(quarry.map(|enemy| (enemy.at, Sight::Objective)))
            .chain(stage.bell.iter().map(|bell| (bell.at, Sight::Bell)))
            .filter(|(at, _)| at.distance(player.at) <= reach)
            .collect()
    }

    /// All that a player's arrows point to.
    pub fn pointers(&self, seat: Seat) -> Vec<(Vec2, Pointer)> {
        let others = self.company().filter(|&other| other != seat);
        let teammates = others.map(|other| (self.players[other].at, Pointer::Teammate(other)));
        let bell = self.stage.bell.iter().map(|bell| (bell.at, Pointer::Bell));
        let needle = self.needle(seat).map(|at| (at, Pointer::Compass));
        let finds = self.crow_finds(seat).map(|at| (at, Pointer::Crow));
        bell.chain(teammates).chain(needle).chain(finds).collect()
    }

    /// It flies the way that the player faces, up to the first wall.
    pub(super) fn throw_flare(&mut self, seat: Seat) -> Result<(), Refusal> {
        const STRIDE: f32 = 0.25;
        let (sight, map) = (&self.data.tuning.sight, &mut self.stage.map);
        let player = &mut self.players[seat];
        player.flares = player.flares.checked_sub(1).ok_or(Refusal::NoFlares)?;
        let from = player.at;
        let at = (0..=(sight.flare_throw / STRIDE) as u32)
            .map(|stride| from + player.facing * STRIDE * stride as f32)
            .take_while(|&at| map.is_open(cell_of(at)))
            .last()
            .unwrap_or(from);
        let (radius, seconds) = (sight.flare_radius, sight.flare_seconds);
        map.explore(at, radius);
        self.stage.flares.push(Flare { from, at, radius, age: 0.0, seconds });
        self.events.push(Event::FlareThrown { seat, to: at });
        Ok(())
    }

    pub(super) fn advance_flares(&mut self) {
        self.stage.flares.retain_mut(|flare| {
            flare.age += DT;
            flare.age < flare.seconds
        });
    }
}
