//! Blows announced on the floor, and what each does when it lands.

use glam::Vec2;

use super::{sites, traps};
use crate::{
    data::{EnemyKind, HazardLook, Id},
    math::{DT, Shape, heading},
    rules::{
        World,
        combat::{damage, targeting},
        enemies::{ai, spawn},
        player::health,
    },
    state::{
        Attacker, Charm, Event, Harm, Hazard, Origin, Player, Rank, Seat, SiteKind, Source, Uid,
    },
};

/// A blast from a dead enemy, `power` times its touch.
pub fn light_fuse(world: &mut World, kind: Id<EnemyKind>, at: Vec2, radius: f32, power: f32) {
    let harm = Harm::Everyone(world.data.enemies[kind].damage * power * world.pressure().damage);
    let fuse = world.data.mechanics.hazards.fuse;
    world.stage.hazards.push(Hazard::circle(at, radius, HazardLook::Explosion, fuse, harm));
}

/// Calls off all that an enemy announced.
pub fn cancel(hazards: &mut Vec<Hazard>, maker: Uid) {
    hazards.retain(|hazard| hazard.maker != Some(maker));
}

pub fn tick(world: &mut World) {
    let due = |hazard: &mut Hazard| {
        hazard.age += DT;
        hazard.age + DT / 2.0 >= hazard.warning
    };
    for hazard in world.stage.hazards.extract_if(.., due).collect::<Vec<_>>() {
        land(world, &hazard);
    }
}

fn land(world: &mut World, hazard: &Hazard) {
    let Hazard { at, shape, look, .. } = *hazard;
    if look != HazardLook::Path {
        world.events.push(Event::HazardStruck { at, shape, look });
    }
    match hazard.harm {
        Harm::None => {}
        Harm::Players(damage) => _ = hurt_players(world, hazard, damage),
        Harm::Blows(damage, push) => {
            for seat in hurt_players(world, hazard, damage) {
                let player = &mut world.players[seat];
                player.body.velocity =
                    heading(at, player.body.at) * push * f32::from(player.is_up());
                player.prediction.override_claims();
            }
        }
        Harm::Everyone(damage) => {
            let hurt = hurt_players(world, hazard, damage);
            let crushed = crush(world, at, shape);
            traps::after_blow(world, hazard, &hurt, &crushed);
        }
        Harm::Raises(kind, count) => spawn::group(world, kind, count, at),
        Harm::Charms(seconds) => {
            for player in
                world.players.iter_mut().filter(|it| is_under(it, hazard) && !it.is_choosing())
            {
                player.body.charm = Some(Charm { to: at, seconds_left: seconds });
                world.events.push(Event::Charmed { seat: player.seat });
            }
        }
        Harm::Rolls(way) => {
            sites::place(world.stage, SiteKind::LooseCart, at, world.data).way = way
        }
    }
}

/// A player's middle must be inside, so that what looks like a near miss is one.
fn is_under(player: &Player, hazard: &Hazard) -> bool {
    player.is_up() && hazard.shape.touches(player.body.at - hazard.at, 0.0)
}

/// Returns those whose blood it drew.
fn hurt_players(world: &mut World, hazard: &Hazard, damage: f32) -> Vec<Seat> {
    let under = world.players.iter().filter(|player| is_under(player, hazard));
    let mut hurt: Vec<Seat> = under.map(|player| player.seat).collect();
    let maker = world.stage.enemies.iter().find(|it| Some(it.uid) == hazard.maker);
    let by = maker.map_or(Attacker::Hazard(hazard.look), |it| Attacker::Enemy(it.kind));
    hurt.retain(|&seat| health::hurt(world, seat, damage, by));
    if !hurt.is_empty()
        && let Some(maker) = world.stage.enemies.iter_mut().find(|it| Some(it.uid) == hazard.maker)
    {
        ai::drink_blood(maker, &world.data.tuning);
    }
    hurt
}

/// Hits the enemies in an area, to the credit of the nearest player, and returns them.
pub fn crush(world: &mut World, at: Vec2, shape: Shape) -> Vec<usize> {
    let (data, source) =
        (world.data, Source::other(world.players.nearest_seat(at), Origin::Hazards));
    let (tuning, elite) = (&data.mechanics.hazards, &data.enemies[world.biome().elite.id()]);
    let elite_life = elite.life * world.pressure().life;
    let crushed = targeting::enemies_in(world.stage, at, shape);
    for &index in &crushed {
        let enemy = &mut world.stage.enemies[index];
        enemy.hit_tick = world.stage.tick;
        let damage = match enemy.rank {
            Rank::Bug | Rank::Horde => enemy.max_life * tuning.crush_horde,
            Rank::MiniElite => enemy.max_life * tuning.crush_horde / data.tuning.horde.mini_life,
            Rank::Altar
            | Rank::Elite
            | Rank::Marked
            | Rank::Custodian
            | Rank::Guardian
            | Rank::Boss => elite_life * tuning.crush_elite,
        };
        damage::wound(world, index, damage, source);
    }
    crushed
}
