//! The bots. They see what is on the field and send the same [`Input`] as a person.

use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shared::host::Skill;

use crate::{
    data::{Data, Kind, Upgrade},
    game::Game,
    rules::{Activity, Command, Enemy, Input, Night, Phase, Prize},
};

/// Long enough for someone watching to read the cards.
const READING_TICKS: u32 = 150;

/// The good bot's taste in cards, best first.
const FAVOURITES: [Upgrade; 8] = [
    Upgrade::Ricochet,
    Upgrade::Spurs,
    Upgrade::PointBlank,
    Upgrade::Dynamite,
    Upgrade::Dash,
    Upgrade::FirstAid,
    Upgrade::Slingshot,
    Upgrade::Boots,
];

#[derive(Debug, Clone)]
pub struct Bot {
    skill: Skill,
    rng: Pcg32,
    /// What it keeps pressing until it next looks at the field.
    held: Input,
    until_next_look: u32,
    reading: u32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        let rng = Pcg32::seed_from_u64(seed);
        Self { skill, rng, held: Input::default(), until_next_look: 0, reading: 0 }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let night = game.night();
        if let Phase::Choosing(cards) = &night.phase {
            return self.choose(cards);
        }
        if game.in_menu() {
            return Input::default();
        }
        if self.until_next_look == 0 {
            (self.held, self.until_next_look) = match self.skill {
                Skill::Good => (play_well(night, game.data()), 10),
                Skill::Novice => (self.fumble(night, game.data()), 60),
                Skill::Idle | Skill::Masher => (Input::default(), u32::MAX),
            };
        }
        self.until_next_look -= 1;
        let input = self.held;
        (self.held.dash, self.held.build) = (false, false);
        input
    }

    fn choose(&mut self, cards: &[Upgrade]) -> Input {
        self.reading += 1;
        if self.reading < READING_TICKS {
            return Input::default();
        }
        self.reading = 0;
        let rank = |card: &Upgrade| {
            FAVOURITES.iter().position(|it| it == card).unwrap_or(FAVOURITES.len())
        };
        let card = match self.skill {
            Skill::Good => (0..).zip(cards).min_by_key(|(_, card)| rank(card)).map_or(0, |it| it.0),
            Skill::Novice => self.rng.random_range(0..cards.len() as u8),
            Skill::Idle | Skill::Masher => return Input::default(),
        };
        Command::Pick(card).into()
    }

    /// Chases the nearest enemy, roughly, and often forgets to fire.
    fn fumble(&mut self, night: &Night, data: &Data) -> Input {
        let me = night.cowboy.at;
        let nearest = least(night.enemies.iter(), |enemy| enemy.at.distance(me));
        let goal = nearest.map_or(data.cowboy.start, |enemy| enemy.at);
        let wobble = Vec2::from_angle(self.rng.random::<f32>() * 2.0 - 1.0);
        let hurry = if goal.distance(me) > 3.0 { 0.6 } else { 0.0 };
        let walk = wobble.rotate((goal - me).normalize_or_zero()) * hurry;
        Input { walk: walk.into(), fire: self.rng.random::<f32>() < 0.45, ..Input::default() }
    }
}

fn play_well(night: &Night, data: &Data) -> Input {
    let me = night.cowboy.at;
    let goal = choose_goal(night, data);
    let way = sidestep(night).unwrap_or_else(|| (goal - me).clamp_length_max(1.0));
    let near = night.enemies.iter().filter(|enemy| enemy.at.distance(me) < 5.0).count();
    Input {
        walk: (data.arena.steer(me, data.cowboy.radius + 0.3, way.normalize_or_zero())
            * way.length())
        .into(),
        fire: night.target(data).is_some(),
        dash: goal.distance(me) > 6.0,
        build: near >= 3
            && me.distance(data.girl.at) > 3.0
            && night.barricades.iter().all(|it| it.at.distance(me) > 4.0),
        command: None,
    }
}

/// The way out of a runner's path, if he stands in one.
fn sidestep(night: &Night) -> Option<Vec2> {
    night.enemies.iter().find_map(|enemy| {
        let (Activity::Aiming { distance, .. } | Activity::Rolling { distance }) = enemy.activity
        else {
            return None;
        };
        let offset = night.cowboy.at - enemy.at;
        let (along, across) = (offset.dot(enemy.facing), enemy.facing.perp_dot(offset));
        let in_path = (0.0..distance + 1.0).contains(&along) && across.abs() < 1.6;
        in_path.then(|| enemy.facing.perp() * across.signum())
    })
}

fn choose_goal(night: &Night, data: &Data) -> Vec2 {
    let me = night.cowboy.at;
    let worry = |enemy: &&Enemy| {
        let run = (enemy.at.distance(me) - night.range(data)).max(0.0) / data.cowboy.speed;
        seconds_to_harm(enemy, data).min(3.0) + 2.0 * run
    };
    let threat = least(night.enemies.iter().filter(|enemy| !enemy.is_curled()), worry);
    let calm = night.enemies.iter().all(|enemy| seconds_to_harm(enemy, data) > 1.5);
    let wanted = night.pickups.iter().filter(|pickup| {
        (pickup.prize != Prize::Heart || night.life < data.girl.life)
            && pickup.at.distance(me) < if calm { 12.0 } else { 3.0 }
    });
    match (least(wanted, |pickup| pickup.at.distance(me)), threat) {
        (Some(pickup), _) => pickup.at,
        (None, Some(enemy)) => firing_place(enemy, night, data),
        (None, None) if night.life < data.girl.life => data.girl.at - Vec2::Y * 1.5,
        (None, None) => data.cowboy.start,
    }
}

fn seconds_to_harm(enemy: &Enemy, data: &Data) -> f32 {
    let numbers = data.enemy(enemy.kind);
    let walk = (enemy.at.distance(data.girl.at) - numbers.reach).max(0.0) / enemy.speed;
    walk + numbers.attack_every.seconds()
}

/// Beside a shield; otherwise just within range, heading for the next enemy meanwhile.
fn firing_place(enemy: &Enemy, night: &Night, data: &Data) -> Vec2 {
    let me = night.cowboy.at;
    if enemy.kind == Kind::Armoured {
        let side = enemy.facing.perp() * enemy.facing.perp_dot(me - enemy.at).signum();
        return enemy.at + side * 2.2 - enemy.facing * 0.5;
    }
    let range = night.range(data) - 1.0;
    let out_of_range = night.enemies.iter().filter(|other| other.at.distance(me) > range);
    let next = least(out_of_range, |other| other.at.distance(me)).map_or(me, |other| other.at);
    enemy.at + (next - enemy.at).clamp_length_max(range)
}

fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.map(|item| (cost(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
