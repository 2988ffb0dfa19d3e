//! Loot: what falls, how it is drawn in, and what it gives.

use super::*;

/// With this many things on the floor, a new soul takes in the oldest, so none is lost.
const CROWDED: usize = 260;
/// Seconds for which something that just fell lies still, so that it is seen.
const SETTLING: f32 = 0.3;
/// Metres a second of something flying to a player, and how much it gains each second.
const FLIGHT: (f32, f32) = (5.0, 30.0);
/// The most gold in one coin of a heap.
const COIN: u8 = 5;
/// How many souls a champion's worth falls in.
const CHAMPION_SOULS: u8 = 6;

impl Expedition {
    pub(in crate::sim) fn drop_loot(&mut self, loot: Loot, amount: f32, at: Vec2) -> &mut Pickup {
        let (uid, at) = (self.next_uid(), self.stage.map.floor_near(at));
        self.stage.pickups.push_mut(Pickup {
            uid,
            loot,
            amount,
            at,
            was: at,
            flying_to: None,
            age: 0.0,
            owner: None,
        })
    }

    pub(super) fn drop_gold(&mut self, mut gold: u8, at: Vec2) {
        while gold > 0 {
            let (coin, at) = (gold.min(COIN), at + self.dice.scatter(0.8));
            self.drop_loot(Loot::Gold, coin.into(), at);
            gold -= coin;
        }
    }

    pub(in crate::sim) fn drop_soul(&mut self, worth: f32, at: Vec2) {
        let (tuning, plain) = (&self.data.tuning.loot, self.pressure().souls);
        let colour = |worth: f32| match worth / plain {
            souls if souls >= tuning.red_soul => Loot::RedSoul,
            souls if souls >= tuning.green_soul => Loot::GreenSoul,
            _ => Loot::BlueSoul,
        };
        let lying = |pickup: &Pickup| pickup.loot.is_soul() && pickup.flying_to.is_none();
        let crowded = self.stage.pickups.len() >= CROWDED;
        let oldest = crowded.then(|| self.stage.pickups.iter().position(lying)).flatten();
        let worth = worth + oldest.map_or(0.0, |index| self.stage.pickups.remove(index).amount);
        self.drop_loot(colour(worth), worth, at);
    }

    /// What an enemy leaves. Returns the worth of its souls.
    pub(super) fn drop_spoils(&mut self, kind: Id<EnemyKind>, rank: Rank, at: Vec2) -> f32 {
        let data = self.data.clone();
        let tuning = &data.tuning.loot;
        let toughness = if rank == Rank::MiniElite { data.tuning.horde.mini_life } else { 1.0 };
        let worth = data.enemies[kind].souls * toughness * self.pressure().souls;
        let souls = if rank >= Rank::Custodian { CHAMPION_SOULS } else { 1 };
        for _ in 0..souls {
            let at = at + self.dice.scatter(0.3 * f32::from(souls - 1));
            self.drop_soul(worth / f32::from(souls), at);
        }
        let luck = 1.0
            + self.nearest_player(at).map_or(0.0, |(seat, _)| self.players[seat].stats[Stat::Luck]);
        let maybe = |this: &mut Self, loot, chance: f32| {
            if this.dice.chance(chance * luck) {
                let at = at + this.dice.scatter(1.0);
                this.drop_loot(loot, 1.0, at);
            }
        };
        match rank {
            Rank::Bug => self.spill_hoard(kind, at),
            Rank::Horde | Rank::MiniElite => {
                if !self.plan.twists.no_healing {
                    maybe(self, Loot::Food, tuning.food_chance * self.twisted(Twist::Food));
                }
                if self.dice.chance(tuning.gold_chance * toughness * toughness) {
                    let gold = self.dice.count(tuning.gold);
                    self.drop_gold(gold, at);
                }
            }
            Rank::Altar => self.drop_gold(tuning.elite_gold / 2, at),
            Rank::Elite | Rank::Marked | Rank::Custodian => {
                self.drop_gold(tuning.elite_gold, at);
                let marked = rank == Rank::Marked;
                maybe(
                    self,
                    Loot::Equipment,
                    if marked { 1.0 } else { tuning.elite_equipment_chance },
                );
                maybe(self, Loot::Chest, tuning.elite_chest_chance);
            }
            Rank::Guardian | Rank::Boss => {
                self.drop_gold(tuning.guardian_gold, at);
                for seat in self.company() {
                    self.drop_loot(Loot::Chest, 1.0, at + SIDES[seat].as_vec2()).owner = Some(seat);
                    if rank == Rank::Boss {
                        self.drop_loot(Loot::Equipment, 1.0, at - SIDES[seat].as_vec2() * 2.0)
                            .owner = Some(seat);
                    }
                }
            }
        }
        worth
    }

    /// How far a player draws in souls and resources.
    pub fn magnet(&self, seat: Seat) -> f32 {
        let reach = &self.data.tuning.reach;
        let growth =
            (1.0 + reach.magnet_per_level * f32::from(self.level - 1)).min(reach.magnet_most);
        reach.magnet * growth * self.players[seat].stats[Stat::Pickup]
    }

    /// Sends clicked loot flying, with the rest of its heap if it is gold. `false` if it is no loot.
    pub(super) fn fetch(&mut self, seat: Seat, uid: Uid) -> bool {
        let Some(clicked) = self.stage.pickups.iter().find(|pickup| pickup.uid == uid) else {
            return false;
        };
        let (gold, at, heap) =
            (clicked.loot == Loot::Gold, clicked.at, self.data.tuning.reach.heap);
        for pickup in &mut self.stage.pickups {
            let in_heap = gold && pickup.loot == Loot::Gold && pickup.at.distance(at) <= heap;
            if (pickup.uid == uid || in_heap) && pickup.is_free_to(seat) {
                (pickup.flying_to, pickup.age) = (Some(seat), 0.0);
            }
        }
        true
    }

    pub(super) fn advance_pickups(&mut self) {
        for seat in self.seats() {
            self.attract(seat);
        }
        let players = &self.players;
        let arrived = |pickup: &mut Pickup| {
            pickup.age += DT;
            let Some(player) = pickup.flying_to.map(|seat| &players[seat]) else { return false };
            let (way, distance) = toward(pickup.at, player.at);
            let stride = (FLIGHT.0 + FLIGHT.1 * pickup.age) * DT;
            pickup.at += way * stride.min(distance);
            distance <= stride
        };
        for pickup in self.stage.pickups.extract_if(.., arrived).collect::<Vec<_>>() {
            self.collect(&pickup);
        }
    }

    fn attract(&mut self, seat: Seat) {
        let (magnet, reach) = (self.magnet(seat), &self.data.tuning.reach);
        let player = &self.players[seat];
        if !player.is_up() {
            return;
        }
        let farthest = magnet.max(reach.key).max(reach.chest);
        for pickup in &mut self.stage.pickups {
            let squared = pickup.at.distance_squared(player.at);
            if squared > farthest * farthest || pickup.age < SETTLING || !pickup.is_free_to(seat) {
                continue;
            }
            let reach = match pickup.loot {
                // Food waits for whoever needs it.
                Loot::Food | Loot::Wheat if player.life_share() >= 1.0 => continue,
                Loot::Key => reach.key,
                Loot::Mercury | Loot::Mushroom => self.data.tuning.secondaries.mercury_reach,
                Loot::Feather | Loot::SilverBell => reach.chest,
                Loot::Chest | Loot::Equipment | Loot::Flask | Loot::Rose | Loot::Food => {
                    reach.chest
                }
                _ => magnet,
            };
            if squared <= reach * reach {
                (pickup.flying_to, pickup.age) = (Some(seat), 0.0);
            }
        }
    }

    fn collect(&mut self, pickup: &Pickup) {
        let Pickup { loot, amount, at, flying_to: Some(seat), .. } = *pickup else { return };
        self.events.push(Event::Collected { seat, loot, amount, at });
        let (player, tuning) = (&mut self.players[seat], &self.data.tuning.loot);
        let life = player.stats[Stat::Life];
        match loot {
            Loot::BlueSoul | Loot::GreenSoul | Loot::RedSoul => {
                let experience = amount * player.stats[Stat::Experience];
                self.gain_experience(experience);
                self.trigger_own(seat, Trigger::Soul, 1.0);
            }
            Loot::Gold | Loot::Iron | Loot::Blood => self.share_out(loot, amount),
            Loot::Food => self.heal(seat, life * tuning.food),
            Loot::Wheat => self.heal(seat, amount),
            Loot::Chest => {
                player.owed.push_back(Reason::Chest);
                self.share_out(Loot::Gold, tuning.chest_gold.into());
            }
            Loot::Equipment if pickup.owner.is_some() => player.owed.push_back(Reason::Trophy),
            Loot::Equipment => player.owed.push_back(Reason::Equipment),
            Loot::Key => player.keys = player.keys.saturating_add(1),
            Loot::Egg => self.advance_secondary(Secondary::Eggs),
            Loot::Flask => self.advance_secondary(Secondary::Flasks),
            Loot::Feather => self.catch_feather(seat),
            Loot::Mercury => self.advance_secondary(Secondary::Mercury),
            Loot::SilverBell => self.advance_secondary(Secondary::SilverBells),
            Loot::Mushroom => {
                self.drop_soul(
                    self.data.tuning.secondaries.mushroom_souls * self.pressure().souls,
                    at,
                );
                self.advance_secondary(Secondary::Mushrooms);
            }
            Loot::Silver
            | Loot::Spark
            | Loot::Gem
            | Loot::Frost
            | Loot::Stardust
            | Loot::Emerald => {
                loot.mineral().into_iter().for_each(|mineral| self.share_mineral(mineral, amount));
            }
            Loot::Rose => {
                self.heal(seat, life * tuning.rose);
                self.advance_secondary(Secondary::Roses);
            }
        }
    }

    /// Everyone takes home what anyone finds.
    fn share_mineral(&mut self, mineral: Mineral, amount: f32) {
        for player in self.players.iter_mut().filter(|player| !player.absent) {
            let carried = &mut player.minerals[mineral as usize];
            *carried = carried.saturating_add(amount as u16);
        }
    }

    fn share_out(&mut self, loot: Loot, amount: f32) {
        let share = amount / self.per_player(1.0);
        for seat in self.company() {
            let player = &mut self.players[seat];
            match loot {
                Loot::Iron => player.purse.iron += share,
                Loot::Blood => player.purse.blood += share,
                _ => {
                    let gold = share * player.stats[Stat::Gold];
                    player.purse.gold += gold;
                    player.tally.gold_found += gold;
                    self.trigger_own(seat, Trigger::Gold, gold);
                }
            }
        }
    }
}

impl Pickup {
    pub(super) fn is_free_to(&self, seat: Seat) -> bool {
        self.flying_to.is_none() && self.owner.is_none_or(|owner| owner == seat)
    }
}
