//! A player's movement, errands and recovery.

use super::*;

/// How far ahead a wall makes a player give up walking to something clicked.
const ERRAND_LOOKAHEAD: f32 = 0.7;

impl Player {
    /// A tick of walking and nothing else, so that a guest can foresee what the host will do.
    pub fn stride(&mut self, will: Vec2, map: &Map, data: &Data) {
        let (tuning, pull) = (&data.tuning.player, data.tuning.perils.charm_pull.min(1.0));
        let way = self.charm.map_or(will, |charm| will.lerp(heading(self.at, charm.to), pull));
        let footing = if map.tile(cell_of(self.at)) == Tile::Mud { tuning.mud_speed } else { 1.0 };
        let speed = tuning.speed * self.stats[Stat::Speed];
        let change = way * speed * footing - self.velocity;
        self.velocity += change.clamp_length_max(speed * DT / tuning.start_seconds);
        self.at = map.glide(self.at, self.velocity * DT, tuning.radius);
        if way != Vec2::ZERO {
            self.facing = self.facing.rotate_towards(way, tuning.turn_speed * DT).normalize();
        }
    }
}

impl Expedition {
    pub(super) fn walk(&mut self, seat: Seat, input: &SeatInput) {
        if input.click.is_some() {
            self.players[seat].errand = input.click;
        }
        let stick = input.stick.way();
        let errand = self.run_errand(seat, stick != Vec2::ZERO);
        let (player, map) = (&mut self.players[seat], &mut self.stage.map);
        let tuning = &self.data.tuning;
        player.stride(errand.unwrap_or(stick), map, &self.data);
        match errand {
            Some(_) => player.carry(),
            None => player.heed(input.claim, map, &tuning.player),
        }
        if cell_of(player.at) != cell_of(player.was) {
            map.explore(player.at, tuning.sight.explored);
        }
        self.dig(seat, stick);
    }

    /// Takes what was clicked if it is at hand; otherwise gives the way to it.
    fn run_errand(&mut self, seat: Seat, steering: bool) -> Option<Vec2> {
        let uid = self.players[seat].errand.take()?;
        let (_, target) = self.clickables().find(|clickable| clickable.0 == uid)?;
        let at = self.players[seat].at;
        let (way, distance) = toward(at, target);
        if distance <= self.data.tuning.reach.hand {
            // A site goes on being opened for as long as the errand lasts.
            self.players[seat].errand = (!self.fetch(seat, uid)).then_some(uid);
            return None;
        }
        let barred = !self.stage.map.is_open(cell_of(at + way * ERRAND_LOOKAHEAD))
            || !self.stage.map.is_open(cell_of(at + way * self.data.tuning.player.radius * 1.2));
        if steering || barred {
            return None;
        }
        self.players[seat].errand = Some(uid);
        Some(way)
    }

    fn clickables(&self) -> impl Iterator<Item = (Uid, Vec2)> {
        let lying = self
            .stage
            .pickups
            .iter()
            .filter(|pickup| pickup.flying_to.is_none() && pickup.loot != Loot::Mercury);
        let shut = self.stage.sites.iter().filter(|site| site.is_openable());
        lying.map(|pickup| (pickup.uid, pickup.at)).chain(shut.map(|site| (site.uid, site.at)))
    }

    /// What a click on this place of the floor would take or open.
    pub fn clickable(&self, at: Vec2) -> Option<Uid> {
        const SLACK: f32 = 0.9;
        let distances = self.clickables().map(|(uid, place)| (uid, place.distance(at)));
        let nearest = distances.min_by(|a, b| a.1.total_cmp(&b.1))?;
        (nearest.1 <= SLACK).then_some(nearest.0)
    }

    /// Timers, buffs and all that comes back by itself.
    pub(super) fn recover(&mut self, seat: Seat) {
        let (data, has_ability) = (&self.data, self.has_new_ways());
        let player = &mut self.players[seat];
        [&mut player.untouchable, &mut player.astral, &mut player.steal_rest, &mut player.carried]
            .into_iter()
            .chain(player.hooks.iter_mut().map(|hook| &mut hook.rest))
            .chain(player.buffs.iter_mut().map(|buff| &mut buff.seconds_left))
            .for_each(count_down);
        if player.buffs.iter().any(|buff| buff.seconds_left <= 0.0) {
            player.buffs.retain(|buff| buff.seconds_left > 0.0);
            player.refresh(data);
        }
        let cooldown = data.classes[player.hero.class].ability.cooldown;
        if has_ability {
            fill(&mut player.ability_charge, cooldown / player.stats[Stat::Cooldown]);
        }
        let sight = &data.tuning.sight;
        if player.flares < sight.flares && fill(&mut player.flare_charge, sight.flare_recharge) {
            (player.flares, player.flare_charge) = (player.flares + 1, 0.0);
        }
        let regeneration = player.stats[Stat::Regen] * DT;
        self.mend(seat, regeneration);
        if self.every(1.0) {
            self.trigger_own(seat, Trigger::Second, 1.0);
        }
    }

    pub(super) fn await_revival(&mut self, seat: Seat) {
        let Tuning { group, reach, .. } = &self.data.tuning;
        let at = self.players[seat].at;
        let helped = self.standing().any(|(_, other)| other.at.distance(at) <= group.revive_reach);
        let player = &mut self.players[seat];
        if !helped || player.absent {
            player.revival = (player.revival - reach.drain * DT / group.revive_seconds).max(0.0);
        } else if fill(&mut player.revival, group.revive_seconds) {
            player.life = player.stats[Stat::Life] * group.revive_life;
            (player.revival, player.untouchable) = (0.0, group.revive_seconds);
            self.events.push(Event::Revived { seat });
        }
    }
}
