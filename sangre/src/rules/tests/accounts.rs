//! What the results say of an expedition: what felled a player, and what dealt their damage.

use shared::host::Skill;

use super::{Arena, assert_near};
use crate::{
    math::ticks,
    state::{Attacker, Origin, Rank},
};

#[test]
fn a_touch_a_shot_and_an_announced_blow_each_name_their_enemy() {
    for (kind, rank, metres) in [
        ("zombi", Rank::Horde, 1.0),
        ("esqueleto_arquero", Rank::Horde, 6.0),
        ("caballero_muerte", Rank::Elite, 2.4),
    ] {
        let mut arena = Arena::bare("");
        let at = arena.near(metres, 0.0);
        let kind = arena.enemy(kind, rank, at).kind;
        arena.player().body.life = 1.0;
        arena.until(|arena| arena.results.is_some());
        assert_eq!(arena.player().body.last_hurt_by, Some(Attacker::Enemy(kind)));
    }
}

#[test]
fn every_point_of_damage_has_a_weapon_or_an_origin() {
    for (class, origin) in [("monarca", Origin::Allies), ("campesino", Origin::Ability)] {
        let mut arena = Arena::real(&format!("class={class} stage=2")).immortal();
        // Gold recruits the monarch's knights.
        let at = arena.near(0.5, 0.0);
        arena.drop_loot(crate::data::Loot::Gold, 10.0, at);
        let mut bot = arena.game.bot(Skill::Good, 1);
        (0..ticks(70.0)).for_each(|_| _ = arena.game.step(&bot.input(&arena.game)));
        let player = arena.player();
        let weapons = player.build.weapons.iter().map(|held| held.damage_dealt);
        let sum: f32 = weapons.chain(player.tally.other_damage).sum();
        assert_near(sum / player.tally.damage_dealt, 1.0, 1e-3);
        assert!(player.tally.other_damage[origin as usize] > 0.0, "{class}");
    }
}
