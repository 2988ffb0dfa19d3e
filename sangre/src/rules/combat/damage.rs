//! Blows on enemies and on players, healing and death.

use super::*;

/// Recoil, in metres a second, is capped at this.
const HARDEST_RECOIL: f32 = 14.0;
/// Every hit rocks an enemy at least this much.
const FLINCH: f32 = 1.2;

impl Enemy {
    #[inline]
    pub(crate) fn can_be_hit(&self) -> bool {
        self.life > 0.0
            && !self.drive.deathless
            && !self.warded
            && !matches!(self.doing, Doing::Sinking { .. })
    }
}

impl Expedition {
    /// `power` times a weapon's damage, or times the player's might if the source is no weapon.
    pub(super) fn blow(&self, source: Source, power: f32) -> Blow {
        let player = &self.players[source.seat];
        let power = power * player.fury();
        let plain = Blow { source, ..Blow::default() };
        match source.slot.map(|slot| &player.weapons[usize::from(slot)].armed) {
            Some(armed) => Blow {
                damage: armed[Number::Damage] * power,
                element: armed.element,
                critical: armed[Number::Critical],
                against_elites: armed[Number::EliteDamage],
                ..plain
            },
            None => Blow {
                damage: self.might() * player.stats[Stat::Damage] * power,
                critical: player.stats[Stat::Critical],
                against_elites: player.stats[Stat::EliteDamage],
                ..plain
            },
        }
    }

    /// What abilities, allies and perks deal multiples of, before the damage stat.
    pub fn might(&self) -> f32 {
        let tuning = &self.data.tuning.player;
        tuning.might * (1.0 + tuning.might_per_level * f32::from(self.level - 1))
    }

    /// Lands a blow that came from the place `from`.
    pub(super) fn hit(&mut self, index: usize, blow: &Blow, from: Vec2) {
        let plain = self.twisted(Twist::PlainHits);
        let enemy = &mut self.stage.enemies[index];
        if !enemy.can_be_hit() {
            return;
        }
        let Source { seat, slot } = blow.source;
        let stats = &self.players[seat].stats;
        let critical = enemy.suffers(Status::Mark) || self.dice.chance(blow.critical);
        let damage = blow.damage
            * enemy.frailty(&self.data.tuning.statuses)
            * if critical { stats[Stat::CriticalDamage] } else { plain }
            * if enemy.rank.is_elite() { blow.against_elites } else { 1.0 };
        let shove = blow.knockback.max(FLINCH) / self.data.enemies[enemy.kind].weight;
        let recoil = enemy.drive.recoil + heading(from, enemy.at) * shove;
        enemy.drive.recoil = recoil.clamp_length_max(shove.min(HARDEST_RECOIL));
        enemy.hit_tick = self.stage.tick;
        enemy.afflict(blow, stats[Stat::Potency], &self.data.tuning.statuses);
        let (uid, at) = (enemy.uid, enemy.at);
        self.events.push(Event::EnemyHit { uid, at, damage, critical, element: blow.element });
        self.wound(index, damage, blow.source);
        if blow.direct {
            self.steal_life(seat);
            let occasion =
                Occasion { slot, at, target: Some(index), elements: [Some(blow.element), None] };
            self.trigger(seat, Trigger::Hit, 1.0, occasion);
            if critical {
                self.trigger(seat, Trigger::Critical, 1.0, occasion);
            }
        }
    }

    fn steal_life(&mut self, seat: Seat) {
        let (player, tuning) = (&mut self.players[seat], &self.data.tuning.player);
        if player.steal_rest <= 0.0 && self.dice.chance(player.stats[Stat::LifeSteal]) {
            player.steal_rest = tuning.steal_rest;
            self.heal(seat, tuning.stolen_life);
        }
    }

    /// Takes life from an enemy, however it was harmed.
    pub(in crate::sim) fn wound(&mut self, index: usize, damage: f32, source: Source) {
        let enemy = &mut self.stage.enemies[index];
        if !enemy.can_be_hit() {
            return;
        }
        let soaked = damage.min(enemy.shield);
        let lairs = self.data.tuning.objectives.hunt_lairs;
        let lairs_left =
            if enemy.rank == Rank::Marked { lairs.saturating_sub(enemy.phase + 1) } else { 0 };
        let floor = enemy.max_life * f32::from(lairs_left) / f32::from(lairs);
        let life = (enemy.life - (damage - soaked)).max(floor);
        let dealt = soaked + enemy.life - life;
        (enemy.life, enemy.shield) = (life, enemy.shield - soaked);
        if std::mem::take(&mut enemy.drive.lurking) {
            enemy.drive.rest = 0.0;
        }

        let player = &mut self.players[source.seat];
        player.tally.damage_dealt += dealt;
        if let Some(slot) = source.slot {
            player.weapons[usize::from(slot)].damage_dealt += dealt;
        }
        let next_phase = self.data.enemies[enemy.kind].phases.get(usize::from(enemy.phase));
        if life <= 0.0 {
            self.die(index, source);
        } else if life <= floor {
            (enemy.phase, enemy.doing) = (enemy.phase + 1, Doing::Sinking { done: 0.0 });
            let uid = enemy.uid;
            self.stage.hazards.retain(|hazard| hazard.maker != Some(uid));
        } else if next_phase.is_some_and(|share| life <= enemy.max_life * share) {
            enemy.phase += 1;
            self.events.push(Event::BossPhase { phase: enemy.phase, at: enemy.at });
            self.ward(index);
        }
    }

    fn die(&mut self, index: usize, source: Source) {
        let Enemy { uid, kind, rank, at, facing, affixes, .. } = self.stage.enemies[index];
        self.events.push(Event::EnemyDied { uid, kind, rank, at, facing });
        self.stage.hazards.retain(|hazard| hazard.maker != Some(uid));
        let tally = &mut self.players[source.seat].tally;
        tally.kills += 1;
        tally.elites += u32::from(rank.is_elite());
        let souls = self.drop_spoils(kind, rank, at);
        if let Some(slot) = source.slot {
            let share = self.data.tuning.levels.weapon_share_of_kills;
            self.train(source.seat, slot.into(), souls * share);
        }
        let occasion = Occasion { slot: source.slot, target: Some(index), ..Occasion::at(at) };
        self.trigger(source.seat, Trigger::Kill, 1.0, occasion);
        if rank.is_elite() {
            self.trigger(source.seat, Trigger::EliteKill, 1.0, occasion);
        }
        if affixes[Affix::Explosive as usize] {
            let tuning = &self.data.tuning.elites;
            self.light_fuse(kind, at, tuning.explosion_radius, tuning.explosion);
        }
        self.note_death(kind, rank, at);
    }

    /// Deals a blow to a player, and says whether it drew blood.
    pub(in crate::sim) fn hurt(&mut self, seat: Seat, damage: f32) -> bool {
        let tuning = &self.data.tuning.player;
        let worth = tuning.armour_worth / self.per_stage(tuning.armour_fall);
        let player = &mut self.players[seat];
        if !player.is_up() || player.untouchable > 0.0 || player.choice.is_some() {
            return false;
        }
        player.untouchable = tuning.grace;
        if self.wards_off(seat) {
            return false;
        }
        let fatal = self.holds(Twist::OneBlow);
        let player = &mut self.players[seat];
        let armour = player.stats[Stat::Armour] * worth;
        let damage = if armour >= 0.0 { damage / (1.0 + armour) } else { damage * (1.0 - armour) };
        let damage = if fatal { damage.max(player.life) } else { damage };
        // Nobody falls in the tutorial.
        let left = if self.lesson.is_some() { player.life.min(1.0) } else { 0.0 };
        player.tally.damage_taken += damage.min(player.life - left);
        player.life = (player.life - damage).max(left);
        self.cling_to_life(seat);
        self.burn_candle(seat);
        let player = &mut self.players[seat];
        let share = player.life_share();
        if let Some(lowest) = player.tally.lowest_life.last_mut() {
            *lowest = lowest.min(share);
        }
        self.events.push(Event::Hurt { seat, damage });
        if player.is_up() {
            self.trigger_own(seat, Trigger::Hurt, 1.0);
        } else {
            player.tally.downs += 1;
            (player.velocity, player.digging, player.errand) = (Vec2::ZERO, None, None);
            player.astral = 0.0;
            self.events.push(Event::Downed { seat });
            self.drop_egg(seat);
        }
        true
    }

    pub(super) fn heal(&mut self, seat: Seat, life: f32) {
        let life = self.mend(seat, life);
        if life > 0.0 {
            self.events.push(Event::Healed { seat, life });
        }
    }

    /// Heals without a word, and says by how much.
    pub(super) fn mend(&mut self, seat: Seat, life: f32) -> f32 {
        let healing = self.danger().healing;
        let player = &mut self.players[seat];
        if !player.is_up() {
            return 0.0;
        }
        let before = player.life;
        player.restore(life * healing * player.stats[Stat::Healing]);
        player.life - before
    }
}

impl Player {
    /// Gives life that no stat or danger level changes.
    pub(super) fn restore(&mut self, life: f32) {
        self.life = (self.life + life).min(self.stats[Stat::Life]);
    }
}
