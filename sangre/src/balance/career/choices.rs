//! Where to go down next, and as whom.

use crate::{
    data::{Challenge, Class, Id, Landmark, Mode},
    game::Game,
    state::{Command, Hero, Plan, Quest},
};
use shared::host::Outcome;

/// After so many losses in a row it goes somewhere easier, to come back stronger.
const PATIENCE: u32 = 2;

#[derive(Default)]
pub struct Choices {
    expeditions: usize,
    losses: u32,
}

impl Choices {
    pub fn next(&self, game: &Game) -> Command {
        if game.needs_tutorial() {
            return Command::Tutorial;
        }
        let (home, places) = (game.home(), &game.data().home.places);
        let open = || places.iter().map(|(id, _)| id).filter(|&id| home.is_place_open(id));
        let unfinished = self.in_turn(open().filter(|&id| !home.is_finished(id)));
        let with_goals = || self.in_turn(open().filter(|&id| home.goals_met(id).contains(&false)));
        let place = unfinished.or_else(with_goals).filter(|_| self.losses < PATIENCE);
        let asked = place.and_then(|id| class_asked(game, id)).filter(|_| self.losses == 0);
        let draft = self.draft(game, asked);
        Command::Begin(game.plan_for(place.map_or(Quest::Free, Quest::Place), &draft))
    }

    pub fn learn(&mut self, game: &Game) {
        let was_practice = game.plan().quest == Quest::Free;
        self.expeditions += 1;
        self.losses =
            if was_practice || game.outcome() == Outcome::Won { 0 } else { self.losses + 1 };
    }

    /// The open classes and biomes take turns, at the highest danger open up to the third.
    fn draft(&self, game: &Game, asked: Option<Id<Class>>) -> Plan {
        let (home, data, usual) = (game.home(), game.data(), game.plan());
        let classes = data.classes.iter().map(|(id, _)| id).filter(|&id| home.has_class(id));
        let class = asked.or(self.in_turn(classes)).unwrap_or(usual.heroes[0].class);
        let specs =
            (0..data.classes[class].specs.len() as u8).filter(|&it| home.has_spec(class, it));
        let hero = Hero { class, spec: specs.max().unwrap_or(0), ..usual.heroes[0] };
        let biomes = data.biomes.iter().map(|(id, _)| id).filter(|&id| home.has_biome(id));
        let biome = self.in_turn(biomes).unwrap_or(usual.biome);
        Plan {
            heroes: vec![hero],
            biome,
            danger: home.open_danger(biome).min(3),
            mutators: Vec::new(),
            mode: Mode::Standard,
            ..usual.clone()
        }
    }

    fn in_turn<T: Copy>(&self, options: impl Iterator<Item = T>) -> Option<T> {
        let options: Vec<T> = options.collect();
        options.get(self.expeditions.checked_rem(options.len())?).copied()
    }
}

/// The class that one of a place's goals is to win with, if it is open.
fn class_asked(game: &Game, place: Id<Landmark>) -> Option<Id<Class>> {
    let mut challenges = game.data().home.places[place].challenges.iter();
    let class = challenges.find_map(|challenge| match challenge {
        Challenge::Class(class) => Some(class.id()),
        _ => None,
    });
    class.filter(|&id| game.home().has_class(id))
}
