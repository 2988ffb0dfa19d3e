//! What effects, abilities and allies do.

use std::f32::consts::PI;

use super::{weapons::all_round, *};

const SHARD_SPEED: f32 = 11.0;
const SHARD_REACH: f32 = 5.0;
/// Metres a second, metres, and radians a second.
const SEEKER_SPEED: f32 = 8.0;
const SEEKER_REACH: f32 = 10.0;
const SEEKER_TURN: f32 = 7.0;
/// How far beams, pillars and potions look for a target.
const SIGHT: f32 = 7.5;
const PILLAR_RADIUS: f32 = 1.1;
const SNARE_RADIUS: f32 = 0.45;
const SNARE_SECONDS: f32 = 12.0;
const TOSS_SPEED: f32 = 12.0;
/// How near a pull brings enemies, and how many metres of it each metre a second of recoil gives.
const PULLED_TO: f32 = 1.3;
const RECOIL_TRAVEL: f32 = DT / (1.0 - enemies::RECOIL_KEPT);

impl Blow {
    pub(super) fn inflicting(mut self, inflicts: Option<(Status, f32)>) -> Self {
        if let Some((status, amount)) = inflicts {
            self.inflicts[status as usize] += amount;
        }
        self
    }

    pub(super) fn of(self, element: Element) -> Self {
        Self { element, ..self }
    }
}

impl Expedition {
    pub(super) fn perform(&mut self, action: &Action, source: Source, occasion: Occasion) {
        let (seat, at) = (source.seat, occasion.at);
        let player = &mut self.players[seat];
        match *action {
            Action::Heal(life) => self.heal(seat, life),
            Action::HealShare(share) => {
                let life = player.stats[Stat::Life] * share;
                self.heal(seat, life);
            }
            Action::Shield(hits) => player.shield = player.shield.max(hits),
            Action::Vanish(seconds) => player.untouchable = player.untouchable.max(seconds),
            Action::Recharge(share) => {
                player.ability_charge = (player.ability_charge + share).min(1.0);
            }
            Action::Reload => player.weapons.iter_mut().for_each(|held| held.charge = 1.0),
            Action::Sacrifice(life) => player.life = (player.life - life).max(player.life.min(1.0)),
            Action::Grow(modifier) => player.grow(modifier, &self.data),
            Action::Buff { ref modifiers, seconds, radius } => {
                self.buff(seat, at, modifiers, seconds, radius);
            }
            Action::Mend { life, radius } => {
                for seat in self.players_within(seat, at, radius) {
                    self.heal(seat, life);
                }
            }
            Action::Gather(radius) => self.gather_souls(seat, at, radius),
            Action::Summon { ref ally, most, count } => {
                (0..count).for_each(|_| self.summon(seat, ally.id(), most, at));
            }
            Action::Drop(loot, amount) => {
                let at = at + self.dice.way() * if loot == Loot::Wheat { 1.8 } else { 0.4 };
                self.drop_loot(loot, amount, at);
            }
            Action::Charge { metres, power, knockback } => {
                let way = player.facing;
                self.begin_dash(way, metres, Blow { knockback, ..self.blow(source, power) });
            }
            Action::Grapple { reach, power } => self.grapple(reach, self.blow(source, power)),
            Action::Shards { .. }
            | Action::Seekers { .. }
            | Action::Cluster { .. }
            | Action::Toss { .. }
            | Action::Snares { .. } => self.send_out(action, source, occasion),
            _ => self.assail(action, source, occasion),
        }
    }

    /// The actions that fall on enemies at once.
    fn assail(&mut self, action: &Action, source: Source, occasion: Occasion) {
        let (seat, at) = (source.seat, occasion.at);
        let area = self.players[seat].stats[Stat::Area];
        let circle = |radius: f32| Shape::Circle { radius: radius * area };
        match *action {
            Action::Blast { radius, power, element, knockback, inflicts, digs } => {
                let blow = Blow { element, knockback, ..self.blow(source, power) };
                self.strike(at, circle(radius), StrikeLook::Blast, &blow.inflicting(inflicts));
                if digs {
                    self.blast_walls(seat, at, (radius * 0.7).min(2.3), 1);
                }
            }
            Action::Pulse { radius, power, element, inflicts } => {
                let blow = self.blow(source, power).of(element).inflicting(inflicts);
                self.strike(at, circle(radius), StrikeLook::Wave, &blow);
            }
            Action::Reap { radius, power, knockback } => {
                let way = self.players[seat].facing;
                let all_round = Shape::Fan { way, radius: radius * area, half_angle: PI };
                let blow = Blow { knockback, ..self.blow(source, power) };
                self.strike(at, all_round, StrikeLook::Slash, &blow);
            }
            Action::Pull { radius, power, stun } => {
                let blow = self.blow(source, power).inflicting(Some((Status::Stun, stun)));
                self.pull(at, circle(radius), &blow);
            }
            Action::Pool { radius, power, seconds, element } => {
                let seconds = seconds * (1.0 + self.players[seat].stats[Stat::Duration]);
                self.spill(at, radius * area, seconds, self.blow(source, power).of(element));
            }
            Action::Chain { jumps, power, element } => {
                let blow = self.blow(source, power).of(element);
                self.chain(at, at, jumps.into(), &blow, &mut self.already_struck(occasion));
            }
            Action::Beam { length, width, power, element } => {
                let way = self.way_to_foe(seat, occasion);
                let lane = Shape::Lane { way, length, half_width: width * area / 2.0 };
                self.strike(at, lane, StrikeLook::Beam, &self.blow(source, power).of(element));
            }
            Action::Smite { count, power, element } => {
                let blow = self.blow(source, power).of(element);
                for _ in 0..count {
                    let Some(at) = self.random_enemy(at, SIGHT) else { break };
                    self.strike(at, circle(PILLAR_RADIUS), StrikeLook::Pillar, &blow);
                }
            }
            Action::Afflict { status, amount, radius, most } => {
                let blow = self.blow(source, 1.0).inflicting(Some((status, amount)));
                let potency = self.players[seat].stats[Stat::Potency];
                for index in self.victims(status, radius * area, most, occasion) {
                    self.stage.enemies[index].afflict(&blow, potency, &self.data.tuning.statuses);
                }
            }
            Action::Execute(share) => {
                occasion.target.into_iter().for_each(|index| self.execute(index, share, source));
            }
            Action::Cull { radius, share } => {
                for index in self.enemies_in(at, circle(radius)) {
                    self.execute(index, share, source);
                }
            }
            _ => {}
        }
    }

    /// The actions that send shots out.
    fn send_out(&mut self, action: &Action, source: Source, occasion: Occasion) {
        let (stats, at) = (&self.players[source.seat].stats, occasion.at);
        let (area, lasting) = (stats[Stat::Area], 1.0 + stats[Stat::Duration]);
        let burst = |radius: f32| Burst { radius: radius * area, ..Burst::default() };
        let first = self.dice.way();
        match *action {
            Action::Shards { count, power, look } => {
                for way in all_round(first, count) {
                    let blow = self.blow(source, power);
                    let shard = Shot::new(look, blow, at, way * SHARD_SPEED, SHARD_REACH);
                    self.shoot(Shot { struck: self.already_struck(occasion), ..shard });
                }
            }
            Action::Seekers { count, power, look, element } => {
                for way in all_round(first, count) {
                    let blow = self.blow(source, power).of(element);
                    let seeker = Shot::new(look, blow, at, way * SEEKER_SPEED, SEEKER_REACH);
                    let struck = self.already_struck(occasion);
                    self.shoot(Shot { struck, homing: SEEKER_TURN, ..seeker });
                }
            }
            Action::Cluster { count, radius, power, look } => {
                for way in all_round(first, count) {
                    let to = self.stage.map.inside(at + way * self.dice.between(1.2, 2.6));
                    let blow = self.blow(source, power);
                    self.shoot(Shot::lobbed(look, blow, at, to, TOSS_SPEED, burst(radius)));
                }
            }
            Action::Toss { radius, power, ref elements } => {
                let element = self.dice.pick(elements).unwrap_or_default();
                let (Some(to), blow) = (self.crowd(at, SIGHT), self.blow(source, power)) else {
                    return;
                };
                let status = element.status().zip(Some(self.data.tuning.statuses.of_element));
                let blow = blow.of(element).inflicting(status);
                self.shoot(Shot::lobbed(ShotLook::Flask, blow, at, to, TOSS_SPEED, burst(radius)));
            }
            Action::Snares { count, power, stun } => {
                let blow = self.blow(source, power).inflicting(Some((Status::Stun, stun)));
                for way in all_round(first, count) {
                    let at = self.stage.map.floor_near(at + way * self.dice.between(0.8, 2.0));
                    let snare = Shot::laid(ShotLook::Snare, blow, at, 1, SNARE_SECONDS * lasting);
                    self.shoot(Shot { radius: SNARE_RADIUS * area, ..snare });
                }
            }
            _ => {}
        }
    }

    /// The players who are up within `radius`, or with no radius the one in `seat`.
    fn players_within(&self, seat: Seat, at: Vec2, radius: f32) -> Vec<Seat> {
        if radius <= 0.0 {
            return vec![seat];
        }
        let radius = radius * self.players[seat].stats[Stat::Area];
        self.standing()
            .filter(|(_, it)| it.at.distance(at) < radius)
            .map(|(seat, _)| seat)
            .collect()
    }

    /// The same buff again lasts longer; it does not pile up.
    fn buff(&mut self, seat: Seat, at: Vec2, modifiers: &[Modifier], seconds: f32, radius: f32) {
        if radius > 0.0 {
            let shape = Shape::Circle { radius: radius * self.players[seat].stats[Stat::Area] };
            let (element, look) = (Element::Holy, StrikeLook::Wave);
            self.events.push(Event::Struck { at, shape, element, look });
        }
        for seat in self.players_within(seat, at, radius) {
            let player = &mut self.players[seat];
            let held = player.buffs.len();
            for &modifier in modifiers {
                match player.buffs.iter_mut().find(|buff| buff.modifier == modifier) {
                    Some(buff) => buff.seconds_left = buff.seconds_left.max(seconds),
                    None => player.buffs.push(Buff { modifier, seconds_left: seconds }),
                }
            }
            if player.buffs.len() > held {
                player.refresh(&self.data);
            }
        }
    }

    fn gather_souls(&mut self, seat: Seat, at: Vec2, radius: f32) {
        for soul in &mut self.stage.pickups {
            if soul.loot.is_soul() && soul.flying_to.is_none() && soul.at.distance(at) <= radius {
                (soul.flying_to, soul.age) = (Some(seat), 0.0);
            }
        }
    }

    fn pull(&mut self, at: Vec2, shape: Shape, blow: &Blow) {
        self.strike(at, shape, StrikeLook::Pull, blow);
        for index in self.enemies_in(at, shape) {
            let enemy = &mut self.stage.enemies[index];
            let (way, distance) = toward(enemy.at, at);
            if enemy.rank < Rank::Custodian {
                enemy.drive.recoil = way * (distance - PULLED_TO).max(0.0) / RECOIL_TRAVEL;
            }
        }
    }

    /// To the nearest enemy but the one just hit, or else where the player faces.
    fn way_to_foe(&self, seat: Seat, occasion: Occasion) -> Vec2 {
        let struck = self.already_struck(occasion);
        let foe = self.nearest_enemy(occasion.at, SIGHT, |enemy| !struck.contains(&enemy.uid));
        foe.map_or(self.players[seat].facing, |foe| {
            heading(occasion.at, self.stage.enemies[foe].at)
        })
    }

    /// Whom an [`Action::Afflict`] falls on. A ring shows its reach.
    fn victims(
        &mut self,
        status: Status,
        radius: f32,
        most: Option<u8>,
        occasion: Occasion,
    ) -> Vec<usize> {
        if radius <= 0.0 {
            return occasion.target.into_iter().collect();
        }
        let (at, shape) = (occasion.at, Shape::Circle { radius });
        let mut victims = self.enemies_in(at, shape);
        if let Some(most) = most {
            let life = |index: usize| self.stage.enemies[index].life;
            victims.sort_by(|&a, &b| life(b).total_cmp(&life(a)));
            victims.truncate(most.into());
        }
        if !victims.is_empty() {
            let element = match status {
                Status::Burn => Element::Fire,
                Status::Poison => Element::Poison,
                Status::Bleed | Status::Mark => Element::Blood,
                Status::Cold => Element::Frost,
                Status::Stun | Status::Charm => Element::Holy,
                Status::Fear | Status::Curse => Element::Shadow,
            };
            self.events.push(Event::Struck { at, shape, element, look: StrikeLook::Wave });
        }
        victims
    }

    fn already_struck(&self, occasion: Occasion) -> Vec<Uid> {
        occasion.target.map(|index| self.stage.enemies[index].uid).into_iter().collect()
    }

    fn execute(&mut self, index: usize, share: f32, source: Source) {
        let enemy = &self.stage.enemies[index];
        if enemy.rank <= Rank::MiniElite && enemy.life < enemy.max_life * share {
            self.wound(index, enemy.max_life, source);
        }
    }
}

impl Player {
    /// Sums of one kind are kept as one, so that the list stays short.
    pub(super) fn grow(&mut self, more: Modifier, data: &Data) {
        let merged = self.growth.iter_mut().any(|held| match (held, more) {
            (Modifier::Add(stat, sum), Modifier::Add(same, amount)) if *stat == same => {
                *sum += amount;
                true
            }
            _ => false,
        });
        if !merged {
            self.growth.push(more);
        }
        self.refresh(data);
    }
}
