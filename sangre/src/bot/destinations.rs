//! The places that the bot has reason to go to, and how much it wants each.

use glam::Vec2;

use super::memory::{Memory, SIGHT};
use crate::{
    data::{Loot, Number},
    math::{cell_of, cells_within, centre_of, heading},
    rules::Pointer,
    state::{
        Expedition, Lesson, Objective, Player, Rank, Seat, Site, SiteKind, SiteState, Stage, Tile,
        Uid,
    },
};

/// What the main objective is worth; everything else is weighed against it.
const MAIN: f32 = 10.0;
/// With more seconds than this on the bell, loot nearby comes first.
const SPARE_BELL_SECONDS: f32 = 42.0;
/// How much farther from a foe it keeps with no life left, in metres.
const RETREAT: f32 = 7.0;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Destination {
    pub at: Vec2,
    pub worth: f32,
    /// It is content anywhere this near.
    pub near: f32,
    /// An enemy to keep in reach as it moves.
    pub foe: Option<Uid>,
}

impl Destination {
    pub fn to(at: Vec2, worth: f32) -> Self {
        Self { at, worth, near: 0.0, foe: None }
    }

    fn beside(at: Vec2, worth: f32, near: f32) -> Self {
        Self { near, ..Self::to(at, worth) }
    }

    /// Whether someone who goes straight for the objective would heed it.
    pub fn is_no_detour(&self, player: &Player) -> bool {
        let underfoot = self.near == 0.0 && self.at.distance(player.body.at) < 3.0;
        self.worth == MAIN || self.worth >= 2.0 * MAIN || (underfoot && self.worth > MAIN)
    }
}

/// Whether it knows of nothing that would advance the stage.
pub(super) fn is_lost(expedition: &Expedition, destinations: &[Destination]) -> bool {
    !expedition.stage.objective.is_done()
        && destinations.iter().all(|destination| destination.worth != MAIN)
}

/// Keeps only the places round a leader, and adds the leader's own.
pub(super) fn stay_near(destinations: &mut Vec<Destination>, leader: &Player) {
    const ROUND_LEADER: f32 = 6.0;
    destinations.retain(|destination| destination.at.distance(leader.body.at) < ROUND_LEADER);
    destinations.push(Destination::beside(leader.body.at, MAIN / 4.0, ROUND_LEADER / 2.0));
}

pub(super) fn list(expedition: &Expedition, seat: Seat, memory: &Memory) -> Vec<Destination> {
    let (stage, player) = (&expedition.stage, &expedition.players[seat]);
    if let Some(lesson) = expedition.lesson().filter(|_| stage.bell.is_none()) {
        return vec![lesson_destination(expedition, player, lesson)];
    }
    let mut destinations = Vec::new();
    let fallen = expedition.players.iter().filter(|other| !other.is_up() && !other.absent);
    destinations.extend(fallen.map(|other| Destination::beside(other.body.at, MAIN * 5.0, 1.5)));
    if let Some(bell) = &stage.bell {
        destinations.push(Destination::beside(bell.at, MAIN, bell.radius * 0.8));
        if bell.seconds_left < SPARE_BELL_SECONDS {
            return destinations.split_off(destinations.len() - 1);
        }
        let loot = loot(expedition, seat, memory)
            .filter(|destination| destination.at.distance(player.body.at) < SIGHT);
        destinations.extend(
            loot.map(|destination| Destination { worth: destination.worth * 2.0, ..destination }),
        );
        return destinations;
    }
    destinations.extend(loot(expedition, seat, memory));
    destinations.extend(foes(expedition, player, memory));
    let known = stage.sites.iter().filter(|site| {
        // The circle and the chalice's beam show from afar.
        matches!(site.kind, SiteKind::SupplyCircle | SiteKind::Chalice)
            || memory.knows(&stage.map, site.at)
    });
    destinations.extend(known.filter_map(|site| site_destination(stage, seat, player, site)));
    destinations.extend(clues(expedition, seat, memory));
    let mining = stage.objective.kind == Objective::Mining && !stage.objective.is_done();
    destinations.extend(memory.veins.iter().map(|&cell| {
        let worth = match stage.map.tile(cell) {
            Tile::Iron if mining => MAIN,
            Tile::Egg => 8.0,
            Tile::Mineral(_) => 2.5,
            _ => 3.6,
        };
        Destination::to(centre_of(cell), worth)
    }));
    destinations
}

fn lesson_destination(expedition: &Expedition, player: &Player, lesson: Lesson) -> Destination {
    let near = if matches!(lesson, Lesson::Weapons | Lesson::Objective | Lesson::Guardian) {
        2.0
    } else {
        0.0
    };
    Destination::beside(expedition.lesson_target().unwrap_or(player.body.at), MAIN, near)
}

/// The Brújula marks a place, but the crow's arrows give only a direction.
fn clues(
    expedition: &Expedition,
    seat: Seat,
    memory: &Memory,
) -> impl Iterator<Item = Destination> {
    let (map, from) = (&expedition.stage.map, expedition.players[seat].body.at);
    let arrows = expedition.pointers(seat).into_iter();
    let unseen = arrows.filter(|&(at, pointer)| pointer == Pointer::Crow && !memory.knows(map, at));
    let hunches = unseen.map(move |(at, _)| Destination::to(from + heading(from, at) * SIGHT, 6.0));
    hunches.chain(memory.lead.map(|at| Destination::to(at, MAIN)))
}

fn loot(expedition: &Expedition, seat: Seat, memory: &Memory) -> impl Iterator<Item = Destination> {
    let (stage, player) = (&expedition.stage, &expedition.players[seat]);
    let hunger = 1.0 - player.life_share();
    let lying = stage.pickups.iter().filter(move |pickup| {
        pickup.flying_to.is_none() && pickup.owner.is_none_or(|owner| owner == seat)
    });
    let destinations = lying.filter(|pickup| memory.saw(&stage.map, pickup)).map(move |pickup| {
        let worth = match pickup.loot {
            Loot::BlueSoul => 1.0,
            Loot::GreenSoul | Loot::Gold | Loot::Iron | Loot::Blood => 2.2,
            Loot::RedSoul => 6.0,
            Loot::Food if hunger > 0.25 => 36.0 * hunger,
            Loot::Wheat if hunger > 0.1 => 12.0 * hunger,
            Loot::Food | Loot::Wheat => 0.0,
            Loot::Chest | Loot::Equipment => 16.0,
            Loot::Mercury => 4.0,
            _ => 8.0,
        };
        Destination::to(pickup.at, worth)
    });
    destinations.filter(|destination| destination.worth > 0.0)
}

fn foes(
    expedition: &Expedition,
    player: &Player,
    memory: &Memory,
) -> impl Iterator<Item = Destination> {
    let map = &expedition.stage.map;
    let reaches = player.build.weapons.iter().map(|held| held.armed[Number::Reach]);
    let hurt = 1.0 - player.life_share();
    let reach = reaches.fold(4.5, f32::min).max(2.2) + RETREAT * hurt * hurt;
    let bell = expedition.stage.sites_at(SiteKind::Bell, SiteState::Waiting).pop();
    expedition.stage.enemies.iter().filter_map(move |enemy| {
        let batters = enemy.bite_tick > 0 && bell.is_some_and(|at| at.distance(enemy.at) < 1.5);
        let worth = match enemy.rank {
            Rank::Altar if memory.knows(map, enemy.at) => MAIN,
            Rank::Marked | Rank::Custodian if memory.watches(map, enemy.at) => MAIN,
            Rank::Boss if enemy.warded && memory.watches(map, enemy.at) => MAIN,
            _ if enemy.is_brood() && memory.watches(map, enemy.at) => MAIN * 2.0,
            Rank::Guardian | Rank::Boss if memory.watches(map, enemy.at) => MAIN * 2.0,
            _ if batters && memory.watches(map, enemy.at) => MAIN * 2.0,
            Rank::Elite | Rank::Bug if enemy.can_be_hit() && memory.watches(map, enemy.at) => 3.0,
            _ => return None,
        };
        Some(Destination {
            foe: Some(enemy.uid),
            ..Destination::beside(enemy.at, worth, enemy.radius + reach)
        })
    })
}

fn site_destination(
    stage: &Stage,
    seat: Seat,
    player: &Player,
    site: &Site,
) -> Option<Destination> {
    let fighting = || stage.enemies.iter().any(|enemy| enemy.rank == Rank::Custodian);
    let crystals = || stage.sites.iter().filter(|other| other.kind == SiteKind::Crystal);
    let has_crystals = || crystals().any(|other| other.state == SiteState::Following(seat));
    let lacks_crystals = || {
        let carried = crystals().filter(|other| other.state != SiteState::Waiting).count();
        stage.objective.done + (carried as u16) < stage.objective.needed
    };
    let egg = (SiteKind::GargoyleEgg, SiteState::Following(seat));
    let has_egg = || stage.sites.iter().any(|other| (other.kind, other.state) == egg);
    let worth = match site.kind {
        SiteKind::SupplyCircle => {
            let rock = cells_within(stage.map.side, site.at, site.reach)
                .filter(|&cell| !stage.map.is_open(cell));
            let nearest = rock.min_by_key(|rock| rock.distance_squared(cell_of(player.body.at)))?;
            return Some(Destination::to(centre_of(nearest), 11.0));
        }
        SiteKind::Coffin if site.state != SiteState::Done => 16.0,
        SiteKind::Chalice if has_crystals() && !lacks_crystals() => MAIN,
        SiteKind::Ossuary if has_egg() => MAIN,
        // In the air too, when it is followed.
        SiteKind::Bell if site.state != SiteState::Done => MAIN,
        _ if site.state != SiteState::Waiting => return None,
        SiteKind::Crystal => return lacks_crystals().then_some(Destination::to(site.at, MAIN)),
        SiteKind::GargoyleEgg if has_egg() || stage.objective.is_done() => return None,
        SiteKind::GargoyleEgg => return Some(Destination::to(site.at, MAIN)),
        SiteKind::Reliquary => MAIN,
        SiteKind::Cart => {
            return Some(rubble(stage, site).unwrap_or(Destination::beside(
                site.at,
                MAIN,
                site.reach * 0.85,
            )));
        }
        SiteKind::Sepulchre if fighting() => return None,
        SiteKind::Prisoner | SiteKind::HauntedBell | SiteKind::Sepulchre => MAIN,
        SiteKind::RelicChest if player.wallet.keys > 0 => 16.0,
        SiteKind::Shrine => 12.0,
        SiteKind::CursedChest | SiteKind::Belfry if player.life_share() > 0.7 => 7.0,
        _ => return None,
    };
    Some(Destination::beside(site.at, worth, site.reach * 0.88))
}

/// What blocks the rails just ahead of the cart.
fn rubble(stage: &Stage, cart: &Site) -> Option<Destination> {
    let passed = (cart.progress * (stage.map.rails.len() - 1) as f32) as usize;
    let blocked =
        stage.map.rails.iter().skip(passed).take(6).find(|&&cell| !stage.map.is_open(cell))?;
    Some(Destination::to(centre_of(*blocked), MAIN))
}
