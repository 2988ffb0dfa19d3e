//! A walled yard with a steady crowd, in which weapons are compared.

use std::sync::Arc;

use shared::host::Entry;

use super::*;

const SIDE: i32 = 26;
/// How far from the middle enemies come in.
const GATES: f32 = 10.0;
/// One of a crowd that comes this near has got through, and starts again from a gate. Players keep
/// out of reach, so a heap on top of one would flatter whatever covers an area.
const THROUGH: f32 = 1.1;
/// The life of one of the crowd, in blows of a weapon that deals 1 at the level tried.
const CROWD_LIFE: f32 = 32.0;
/// The player walks a circle at so many radians a second, and rests one second in so many.
const WALK: (f32, u32) = (1.0, 4);

/// A weapon as it is tried, in the hands of a player with the base stats.
#[derive(Debug, Clone, Copy)]
pub struct Trial {
    pub weapon: Id<Weapon>,
    pub level: u8,
    /// A place in [`Weapon::overcharges`].
    pub overcharge: Option<u8>,
    pub evolved: bool,
}

impl Trial {
    pub fn of(weapon: Id<Weapon>, level: u8) -> Self {
        Self { weapon, level, overcharge: None, evolved: false }
    }

    /// The life that it takes each second from a crowd that is made up again as it falls, or with
    /// a `crowd` of 1 from an enemy that never does. Harm past an enemy's life does not count.
    pub fn damage(self, data: &Arc<Data>, crowd: usize, seconds: f32) -> Result<f32, SetupError> {
        let mut yard = Yard::new(data, crowd)?;
        let growth = 1.0 + data.tuning.levels.weapon_damage * f32::from(self.level.max(1) - 1);
        yard.life = if crowd > 1 { CROWD_LIFE * growth } else { 1e6 };
        let held = HeldWeapon {
            level: self.level.max(1),
            overcharges: self.overcharge.into_iter().collect(),
            evolved: self.evolved,
            // It never gains a level.
            experience: f32::MIN,
            ..HeldWeapon::new(self.weapon)
        };
        let player = &mut yard.expedition.players[0];
        player.weapons = vec![held];
        player.refresh(data);
        player.hooks.retain(|hook| hook.slot.is_some());
        for _ in 0..ticks(seconds) {
            if crowd > 1 {
                yard.send_back();
            }
            yard.act();
            yard.conclude();
        }
        Ok(yard.expedition.players[0].tally.damage_dealt / seconds)
    }
}

/// An expedition in which nothing happens but the fight.
#[derive(Clone)]
pub(super) struct Yard {
    pub expedition: Expedition,
    pub crowd: usize,
    /// That of each enemy that comes in.
    pub life: f32,
}

impl Yard {
    pub fn new(data: &Arc<Data>, crowd: usize) -> Result<Self, SetupError> {
        let setup = Setup::new(1, Entry::Play, Progress::default(), true, data, |_| None)?;
        let begun = Game::new(&setup, data.clone())?.expedition;
        let mut expedition = begun.ok_or_else(|| SetupError("no expedition began".to_owned()))?;
        expedition.stage = Stage::on(Map::filled(SIDE, Tile::Floor), 1);
        expedition.experience = f32::MIN;
        let (player, start) = (&mut expedition.players[0], expedition.stage.map.start);
        (player.at, player.was, player.untouchable) = (start, start, f32::MAX);
        expedition.update_flow();
        Ok(Self { expedition, crowd, life: CROWD_LIFE })
    }

    /// A tick, as far as the effects that it sets off.
    pub fn act(&mut self) {
        self.let_in();
        let this = &mut self.expedition;
        this.events.clear();
        this.settle();
        this.stage.tick += 1;
        this.survey();
        let resting = (this.stage.tick / TICKS_PER_SECOND + 1).is_multiple_of(WALK.1);
        let station = this.stage.map.start + Vec2::from_angle(this.stage.seconds() * WALK.0) * 3.0;
        let way = if resting { Vec2::ZERO } else { station - this.players[0].at };
        this.recover(0);
        this.walk(0, &SeatInput { stick: Stick::new(way), ..SeatInput::default() });
        // Whoever holds a weapon that goes where they face turns to the enemy to use it.
        let Player { at, ref weapons, .. } = this.players[0];
        if weapons.iter().any(|held| held.armed.aim == Aim::Facing)
            && let Some(foe) = this.nearest_enemy(at, GATES, |_| true)
        {
            this.players[0].facing = heading(at, this.stage.enemies[foe].at);
        }
        this.fire_weapons(0);
        this.advance_allies();
        this.advance_shots();
        this.advance_pools();
        this.advance_enemies();
        this.advance_pickups();
    }

    /// The rest of the tick.
    pub fn conclude(&mut self) {
        self.expedition.resolve_effects();
        self.expedition.stage.enemies.retain(|enemy| enemy.life > 0.0);
    }

    fn send_back(&mut self) {
        let Expedition { stage, players, dice, .. } = &mut self.expedition;
        for enemy in stage.enemies.iter_mut().filter(|it| it.at.distance(players[0].at) < THROUGH) {
            enemy.at = stage.map.start + dice.way() * GATES;
        }
    }

    fn let_in(&mut self) {
        let this = &mut self.expedition;
        if this.stage.enemies.len() < self.crowd {
            let at = this.stage.map.start + this.dice.way() * GATES;
            if let Some(enemy) = this.spawn(this.biome().horde[0].enemy.id(), Rank::Horde, at) {
                (enemy.life, enemy.max_life, enemy.doing) = (self.life, self.life, Doing::Chasing);
            }
        }
    }
}
