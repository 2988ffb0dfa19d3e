//! The bots. They see what is on the field and send the same [`Input`] as a person.

mod danger;
mod errands;

use glam::Vec2;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use shared::host::Skill;

use crate::{
    data::{Data, Upgrade},
    game::Game,
    rules::{Card, Command, Input, Inputs, Night, Phase, Prize, Who},
};

/// Long enough for someone watching to read the cards.
const READING_TICKS: u32 = 150;

/// The good bot's taste in upgrades, best first.
const FAVOURITES: [Upgrade; 10] = [
    Upgrade::Ricochet,
    Upgrade::Spurs,
    Upgrade::PointBlank,
    Upgrade::Dynamite,
    Upgrade::Dash,
    Upgrade::FirstAid,
    Upgrade::Slingshot,
    Upgrade::Boots,
    Upgrade::LongBarrel,
    Upgrade::Lasso,
];

/// A bot in each seat that is taken.
#[derive(Debug, Clone)]
pub struct Bots([Bot; 2]);

impl Bots {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self([Bot::new(skill, seed), Bot { who: Who::Second, ..Bot::new(skill, !seed) }])
    }

    pub fn inputs(&mut self, game: &Game) -> Inputs {
        let [first, second] = &mut self.0;
        let second = if game.players().is_one() { Input::default() } else { second.input(game) };
        Inputs { first: first.input(game), second }
    }
}

#[derive(Debug, Clone)]
pub struct Bot {
    who: Who,
    skill: Skill,
    rng: Pcg32,
    /// What it keeps pressing until it next looks at the field.
    held: Input,
    until_next_look: u32,
    reading: u32,
}

impl Bot {
    /// For the first cowboy.
    pub fn new(skill: Skill, seed: u64) -> Self {
        let rng = Pcg32::seed_from_u64(seed);
        Self { who: Who::First, skill, rng, held: Input::default(), until_next_look: 0, reading: 0 }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        let (who, night) = (self.who, game.night());
        if let Phase::Choosing(hands) = &night.phase {
            return self.choose(hands.of(who), night);
        }
        if game.in_menu() {
            return Input::default();
        }
        if self.until_next_look == 0 {
            (self.held, self.until_next_look) = match self.skill {
                Skill::Good => (play_well(who, night, game.data()), 10),
                Skill::Novice => (self.fumble(night, game.data()), 60),
                Skill::Idle => (Input::default(), u32::MAX),
                Skill::Masher => (Input { fire: true, ..Input::default() }, u32::MAX),
            };
        }
        self.until_next_look -= 1;
        let input = self.held;
        (self.held.dash, self.held.build) = (false, false);
        input
    }

    fn choose(&mut self, cards: &[Card], night: &Night) -> Input {
        let who = self.who;
        self.reading += u32::from(!cards.is_empty());
        if self.reading < READING_TICKS {
            return Input::default();
        }
        self.reading = 0;
        let card = match self.skill {
            Skill::Good | Skill::Masher => (0..)
                .zip(cards)
                .min_by_key(|(_, card)| rank(who, **card, night))
                .map_or(0, |it| it.0),
            Skill::Novice => self.rng.random_range(0..cards.len() as u8),
            Skill::Idle => return Input::default(),
        };
        Command::Pick(card).into()
    }

    /// Chases the nearest enemy, roughly, and often forgets to fire. It dodges nothing.
    fn fumble(&mut self, night: &Night, data: &Data) -> Input {
        let who = self.who;
        let (me, arena) = (night.cowboys[who].at, night.arena(data));
        let captor = night.enemies.iter().find(|enemy| enemy.has_girl());
        let nearest = captor.or_else(|| least(night.enemies.iter(), |it| it.at.distance(me)));
        let goal = nearest.map_or(errands::home(who, night, data), |enemy| enemy.at);
        let wobble = Vec2::from_angle(self.rng.random::<f32>() * 2.0 - 1.0);
        let is_hidden = nearest.is_some_and(|it| it.is_buried || !night.can_aim_at(who, it, data));
        let hurry = if goal.distance(me) > 3.0 || is_hidden { 0.6 } else { 0.0 };
        let way = match night.map(data) {
            Some(_) => arena.way(me, goal, data.cowboy.radius),
            None => (goal - me).normalize_or_zero(),
        };
        let walk = wobble.rotate(way) * hurry;
        Input { walk: walk.into(), fire: self.rng.random::<f32>() < 0.45, ..Input::default() }
    }
}

/// The lower, the better. It likes an upgrade more for having its partner.
fn rank(who: Who, card: Card, night: &Night) -> usize {
    match card {
        Card::Evolution(_) => 0,
        Card::Upgrade(upgrade) => {
            let place = FAVOURITES.iter().position(|it| *it == upgrade);
            let is_paired = night.cowboys[who].upgrades.level(upgrade.partner()) > 0;
            1 + place.unwrap_or(FAVOURITES.len()) + if is_paired { 0 } else { 4 }
        }
        Card::Prize(Prize::Heart) if night.life < 60 => 1,
        Card::Prize(_) => 2 * FAVOURITES.len(),
    }
}

fn play_well(who: Who, night: &Night, data: &Data) -> Input {
    let (me, arena) = (night.cowboys[who].at, night.arena(data));
    let refuge = danger::refuge(who, night, data);
    let goal = refuge.unwrap_or_else(|| errands::goal(who, night, data));
    let walk = match danger::sidestep(who, night, data) {
        Some(way) => way,
        None => arena.way(me, goal, data.cowboy.radius + 0.3) * goal.distance(me).min(1.0),
    };
    let near = night.enemies.iter().filter(|enemy| enemy.at.distance(me) < 5.0).count();
    Input {
        walk: walk.into(),
        fire: night.target(who, data).is_some(),
        dash: goal.distance(me) > 6.0 && arena.is_walkable(me, me + walk * 4.0),
        build: near >= 3
            && me.distance(night.girl) > 3.0
            && night.barricades.iter().all(|it| it.at.distance(me) > 4.0),
        command: None,
    }
}

fn least<T>(items: impl Iterator<Item = T>, cost: impl Fn(&T) -> f32) -> Option<T> {
    items.map(|item| (cost(&item), item)).min_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}
