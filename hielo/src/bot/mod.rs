//! Plays through the same inputs as a person. It knows what can be seen: the shape of the ice,
//! the balls, finds once they are loose or their cave is open, and what shows through the ice.

mod gadgets;
mod hands;
mod melting;
mod surface;
mod targets;
mod work;

use glam::Vec3;
use rand::SeedableRng;
use rand_pcg::Pcg32;
use shared::host::Skill;

use self::{hands::Hands, surface::Errands, work::Work};
use crate::{
    game::{Game, Phase},
    rules::{Command, Input, Place, Trigger, deck::Stall},
};

pub struct Bot {
    skill: Skill,
    hands: Hands,
    work: Work,
    errands: Errands,
    rng: Pcg32,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self {
            skill,
            hands: Hands::new(skill),
            work: Work::default(),
            errands: Errands::default(),
            rng: Pcg32::seed_from_u64(seed),
        }
    }

    pub fn input(&mut self, game: &Game) -> Input {
        if self.skill == Skill::Idle {
            return Input::default();
        }
        match (game.phase(), game.world().player.place) {
            (Phase::Title, _) => Command::Play.into(),
            (Phase::Play, Place::Deck) => self.errands.walk(game, &mut self.hands),
            (Phase::Play, Place::Pool) => self.work.input(game, &mut self.hands, &mut self.rng),
            (Phase::Play, Place::Riding) => {
                self.work.start_trip();
                self.errands = Errands::default();
                Input::default()
            }
            (Phase::Play, Place::Swimming) => swim(game),
            (Phase::Play, Place::Reeling(_)) | (Phase::Pools | Phase::Results, _) => {
                Input::default()
            }
            (phase, _) => self.errands.choose(game, phase),
        }
    }

    /// From the deck, walks to a stall and uses it.
    pub(crate) fn visit(&mut self, game: &Game, stall: Stall) -> Input {
        self.errands.walk_to(game, &mut self.hands, Some(stall))
    }

    /// In the pool, walks up to a point and vacuums it.
    pub(crate) fn vacuum(&mut self, game: &Game, point: Vec3) -> Input {
        self.work.fetch(game, &mut self.hands, point, Trigger::Vacuum)
    }
}

/// Goes round the pool, down to its middle and back up.
fn swim(game: &Game) -> Input {
    let world = game.world();
    let angle = (world.ticks % 3600) as f32 / 3600.0 * std::f32::consts::TAU;
    let (x, z) = libm::sincosf(angle * 6.0);
    let goal = Vec3::new(3.0 * x, -7.0 + 4.0 * libm::cosf(angle), 2.4 * z);
    let turn = world.player.angles_to(goal).map(|angle| angle * 0.03);
    Input::default().turning(turn).walking([0.0, 0.5])
}
