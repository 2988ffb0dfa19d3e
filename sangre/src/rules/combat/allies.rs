//! Those who fight beside a player: recruits, constructions and familiars.

use super::*;

/// How far an ally sees enemies.
const SIGHT: f32 = 6.0;
/// It looks about on one tick in so many.
const LOOK_TICKS: u32 = 4;
/// How far from its player it goes after enemies, and at what distance it appears beside them.
const LEASH: (f32, f32) = (7.0, 12.0);
const FAMILIAR_LEASH: (f32, f32) = (5.0, 8.0);
/// Past this distance from its player it runs this many times as fast.
const LAGGING: (f32, f32) = (3.5, 1.6);
/// The most that one weapon keeps about.
const MOST_OF_A_WEAPON: usize = 8;
const RADIUS: f32 = 0.3;
const SHOT_SPEED: f32 = 14.0;

impl Expedition {
    /// With `most` already about, the one with least time left starts again.
    pub(super) fn summon(&mut self, owner: Seat, kind: Id<AllyKind>, most: u8, at: Vec2) {
        let lasting = 1.0 + self.players[owner].stats[Stat::Duration];
        let seconds = self.data.allies[kind].seconds * lasting;
        self.enlist(Ally { seconds_left: seconds, ..self.recruit(owner, kind, at) }, most.into());
    }

    /// Calls the ally of a weapon.
    pub(super) fn summon_for(&mut self, source: Source) {
        let (player, Some(slot)) = (&self.players[source.seat], source.slot) else { return };
        let held = &player.weapons[usize::from(slot)];
        let Some(link) = &self.data.weapons[held.id].ally else { return };
        let (bond, seconds_left) = (Bond::Weapon(slot), held.armed[Number::Seconds]);
        let ally = Ally { bond, seconds_left, ..self.recruit(source.seat, link.id(), player.at) };
        self.enlist(ally, MOST_OF_A_WEAPON);
    }

    fn recruit(&self, owner: Seat, kind: Id<AllyKind>, at: Vec2) -> Ally {
        Ally {
            uid: Uid::default(),
            kind,
            owner,
            at,
            was: at,
            facing: self.players[owner].facing,
            seconds_left: 1.0,
            since_attack: self.data.allies[kind].period,
            bond: Bond::Called,
            foe: None,
        }
    }

    fn enlist(&mut self, ally: Ally, most: usize) {
        let kin = |other: &Ally| {
            (other.owner, other.kind, other.bond) == (ally.owner, ally.kind, ally.bond)
        };
        let allies = &mut self.stage.allies;
        if allies.iter().filter(|other| kin(other)).count() >= most {
            let places = (0..allies.len()).filter(|&place| kin(&allies[place]));
            let left = |place: usize| allies[place].seconds_left;
            let Some(oldest) = places.min_by(|&a, &b| left(a).total_cmp(&left(b))) else { return };
            if self.data.allies[ally.kind].speed > 0.0 {
                allies[oldest].seconds_left = ally.seconds_left;
                return;
            }
            // One that stands is of no use where it was left.
            allies.remove(oldest);
        }
        let at = self.stage.map.floor_near(ally.at + self.dice.way() * 0.8);
        let uid = self.next_uid();
        self.events.push(Event::Summoned { kind: ally.kind, at });
        self.stage.allies.push(Ally { uid, at, was: at, ..ally });
    }

    /// A familiar stays for as long as its piece is worn.
    fn keep_familiar(&mut self, seat: Seat) {
        let (player, data) = (&self.players[seat], &self.data);
        let Some(link) = player.gear.iter().find_map(|it| data.perks[it.id].familiar.as_ref())
        else {
            return;
        };
        let wanted = (seat, link.id(), Bond::Familiar);
        match self.stage.allies.iter_mut().find(|it| (it.owner, it.kind, it.bond) == wanted) {
            Some(familiar) => familiar.seconds_left = 1.0,
            None => {
                let familiar = self.recruit(seat, link.id(), player.at);
                self.enlist(Ally { bond: Bond::Familiar, ..familiar }, 1);
            }
        }
    }

    pub(super) fn advance_allies(&mut self) {
        self.company().for_each(|seat| self.keep_familiar(seat));
        let data = self.data.clone();
        let mut allies = std::mem::take(&mut self.stage.allies);
        allies.retain_mut(|ally| {
            ally.seconds_left -= DT;
            ally.since_attack += DT;
            self.advance_ally(ally, &data.allies[ally.kind]);
            ally.seconds_left > 0.0
        });
        allies.append(&mut self.stage.allies);
        self.stage.allies = allies;
    }

    fn advance_ally(&mut self, ally: &mut Ally, kind: &AllyKind) {
        let leader = self.players[ally.owner].at;
        let (leash, lost) = if ally.bond == Bond::Familiar { FAMILIAR_LEASH } else { LEASH };
        if kind.speed > 0.0 && ally.at.distance(leader) > lost {
            let beside = self.stage.map.floor_near(leader + station(ally) * 0.8);
            (ally.at, ally.was) = (beside, beside);
        }
        let reach = self.armed_of(ally).map_or(kind.reach, |armed| armed[Number::Reach]);
        if (self.stage.tick + ally.uid.0).is_multiple_of(LOOK_TICKS) {
            ally.foe = self.foe_of(ally, kind, reach, leash);
        }
        if self.every_period(ally, kind) {
            let source = Source { seat: ally.owner, slot: ally.slot() };
            kind.deeds.iter().for_each(|deed| self.perform(deed, source, Occasion::at(ally.at)));
        }
        let (goal, near_enough) = match ally.foe {
            Some((at, radius)) => (at, radius + reach * if kind.speed > 0.0 { 0.8 } else { 1.0 }),
            None => (leader + station(ally) * 1.5, 0.4),
        };
        let (way, distance) = toward(ally.at, goal);
        if distance > near_enough && kind.speed > 0.0 {
            let course = way + station(ally) * 0.3 * (distance - near_enough).min(1.0);
            self.move_ally(ally, kind, course);
        } else if ally.foe.is_none() {
            return;
        } else if distance <= near_enough && ally.since_attack >= kind.period {
            self.ally_attack(ally, kind, reach, goal);
        }
        ally.facing = (ally.facing + way * 0.5).normalize_or(way);
    }

    fn every_period(&self, ally: &Ally, kind: &AllyKind) -> bool {
        !kind.deeds.is_empty()
            && (self.stage.tick + ally.uid.0).is_multiple_of(ticks(kind.period).max(1))
    }

    fn armed_of(&self, ally: &Ally) -> Option<&Armed> {
        Some(&self.players[ally.owner].weapons.get(usize::from(ally.slot()?))?.armed)
    }

    fn foe_of(&self, ally: &Ally, kind: &AllyKind, reach: f32, leash: f32) -> Option<(Vec2, f32)> {
        if kind.attack == AllyAttack::None {
            return None;
        }
        let (leader, shoots) =
            (self.players[ally.owner].at, matches!(kind.attack, AllyAttack::Shot(_)));
        let suits = |enemy: &Enemy| {
            (kind.speed <= 0.0 || enemy.at.distance_squared(leader) < leash * leash)
                && (!shoots || self.stage.map.sees(ally.at, enemy.at))
        };
        let foe = &self.stage.enemies[self.nearest_enemy(ally.at, SIGHT.max(reach), suits)?];
        Some((foe.at, foe.radius))
    }

    fn move_ally(&mut self, ally: &mut Ally, kind: &AllyKind, course: Vec2) {
        let (leader, map) = (self.players[ally.owner].at, &self.stage.map);
        let catching_up =
            ally.at.distance(leader) > LAGGING.0 && course.dot(leader - ally.at) > 0.0;
        let step = course * kind.speed * DT * if catching_up { LAGGING.1 } else { 1.0 };
        ally.at =
            if kind.flies { map.inside(ally.at + step) } else { map.slide(ally.at, step, RADIUS) };
        let ahead = cell_of(ally.at + course.normalize_or_zero() * (RADIUS + 0.3));
        if kind.digs && !map.is_open(ahead) && ally.since_attack >= kind.period {
            ally.since_attack = 0.0;
            self.blast_walls(ally.owner, centre_of(ahead), 0.5, 2);
        }
    }

    fn ally_blow(&self, ally: &Ally, kind: &AllyKind) -> Blow {
        let (player, data) = (&self.players[ally.owner], &self.data);
        let piece = player.worn(Slot::Familiar, data).filter(|_| ally.bond == Bond::Familiar);
        let quality = piece.map_or(1.0, |piece| piece.familiar_strength(data));
        let power = kind.power * quality * player.stats[Stat::AllyDamage];
        let source = Source { seat: ally.owner, slot: ally.slot() };
        let blow = match self.armed_of(ally) {
            Some(armed) => self.weapon_blow(source, armed, power),
            None => self.blow(source, power).of(kind.element),
        };
        blow.inflicting(kind.inflicts)
    }

    fn ally_attack(&mut self, ally: &mut Ally, kind: &AllyKind, reach: f32, foe: Vec2) {
        let (at, way, blow) = (ally.at, heading(ally.at, foe), self.ally_blow(ally, kind));
        ally.since_attack = 0.0;
        self.events.push(Event::Fired { seat: ally.owner, weapon: None, at, way });
        match kind.attack {
            AllyAttack::None => {}
            AllyAttack::Cut => {
                let cut = Shape::Fan { way, radius: reach, half_angle: 1.0 };
                self.strike(at, cut, StrikeLook::Slash, &blow);
            }
            AllyAttack::Glow => {
                self.strike(at, Shape::Circle { radius: reach }, StrikeLook::Wave, &blow)
            }
            AllyAttack::Shot(look) => {
                let shot = Shot::new(look, blow, at, way * SHOT_SPEED, reach + 1.0);
                self.shoot(match self.armed_of(ally) {
                    Some(armed) => shot.guided(armed),
                    None => shot,
                });
            }
            AllyAttack::Lob { look, radius, seconds } => {
                let burst = Burst { radius, digs: 0, pool: seconds };
                self.shoot(Shot::lobbed(look, blow, at, foe, SHOT_SPEED, burst));
            }
        }
    }
}

impl Ally {
    fn slot(&self) -> Option<u8> {
        match self.bond {
            Bond::Weapon(slot) => Some(slot),
            Bond::Called | Bond::Familiar => None,
        }
    }
}

/// Each ally keeps its own side of its player, so that they do not all stand on one spot.
fn station(ally: &Ally) -> Vec2 {
    Vec2::from_angle((ally.uid.0 % 64) as f32 * 2.4)
}
