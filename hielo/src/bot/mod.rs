//! Plays through the same inputs as a person. It knows what can be seen: the shape of the ice,
//! the balls, and finds once they are loose or their cave is open.

mod hands;
mod melting;
mod surface;
mod work;

use rand::SeedableRng;
use rand_pcg::Pcg32;
use shared::host::Skill;

use self::{hands::Hands, surface::Errands, work::Work};
use crate::sim::{Command, Game, Input, Place, Screen};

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
        match (game.screen(), game.world().player.place) {
            (Screen::Title, _) => Command::Play.into(),
            (Screen::Play, Place::Deck) => self.errands.walk(game, &mut self.hands),
            (Screen::Play, Place::Pool) => self.work.input(game, &mut self.hands, &mut self.rng),
            (Screen::Play, Place::Riding) => {
                self.work.start_trip();
                self.errands = Errands::default();
                Input::default()
            }
            (Screen::Play, Place::Reeling(_)) => Input::default(),
            (screen, _) => self.errands.choose(game, screen),
        }
    }
}
