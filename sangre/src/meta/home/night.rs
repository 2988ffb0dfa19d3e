//! El mapa de la Noche: its sectors, places, goals and scenes.

use crate::{
    data::{Challenge, Feat, GOALS_PER_PLACE, Id, Landmark, Perk, PerkKind, Sector, Story},
    meta::{Count, Home},
    state::{Expedition, Seat},
};

/// A place's goals in a save: finishing it, and its two challenges.
const GOAL_KEYS: [&str; GOALS_PER_PLACE] = ["terminar", "reto_1", "reto_2"];

impl Challenge {
    fn is_met(&self, expedition: &Expedition, seat: Seat) -> bool {
        let (player, won) = (&expedition.players[seat], expedition.is_won());
        let (tally, feat) = (&player.tally, |feat| expedition.feat(seat, feat));
        let is_relic = |&&id: &&Id<Perk>| expedition.data().perks[id].kind == PerkKind::Relic;
        match *self {
            Self::Minerals(count) => tally.minerals.map(u32::from).iter().sum::<u32>() >= count,
            Self::Kills(count) => tally.kills >= count,
            Self::Elites(count) => tally.elites >= count,
            Self::Walls(count) => tally.walls >= count,
            Self::Level(level) => feat(Feat::Level) >= level,
            Self::Chests(count) => feat(Feat::Chests) >= count,
            Self::Blessings(count) => feat(Feat::Blessings) >= count,
            Self::Relics(count) => {
                player.build.perks.iter().filter(is_relic).count() as u32 >= count
            }
            Self::Evolutions(count) => feat(Feat::Evolutions) >= count,
            Self::Unions(count) => feat(Feat::Unions) >= count,
            Self::Class(ref class) => won && player.hero.class == class.id(),
            Self::NoDowns => won && tally.downs == 0,
            Self::Minutes(minutes) => {
                won && expedition.stage_seconds.iter().sum::<f32>() < minutes as f32 * 60.0
            }
            Self::Thrift(gold) => won && tally.gold_spent <= gold,
            Self::Weapons(count) => won && player.build.weapons.len() as u32 <= count,
            Self::LifeAbove(percent) => {
                won && tally.lowest_life.iter().all(|share| share * 100.0 >= percent as f32)
            }
        }
    }
}

impl Landmark {
    pub(crate) fn goal_keys(&self) -> [String; GOALS_PER_PLACE] {
        GOAL_KEYS.map(|goal| format!("{}:{goal}", self.id))
    }

    pub(super) fn goals_met_in(
        &self,
        expedition: &Expedition,
        seat: Seat,
    ) -> [bool; GOALS_PER_PLACE] {
        let [one, other] = self.challenges.each_ref().map(|it| it.is_met(expedition, seat));
        [expedition.is_won(), one, other]
    }
}

impl Home<'_> {
    /// Finishing the place, and then its two challenges.
    pub fn goals_met(self, id: Id<Landmark>) -> [bool; GOALS_PER_PLACE] {
        self.data.home.places[id].goal_keys().map(|key| self.progress.night.goals.contains(&key))
    }

    pub fn is_finished(self, id: Id<Landmark>) -> bool {
        self.goals_met(id)[0]
    }

    /// How many of the whole map's are met.
    pub fn goals(self) -> Count {
        let places = &self.data.home.places;
        let met = places.iter().flat_map(|(id, _)| self.goals_met(id)).filter(|&met| met);
        Count::of(met.count() as u32, (places.rows().len() * GOALS_PER_PLACE) as u32)
    }

    /// The Puerta that leads into a sector. The first has none.
    pub fn gate_before(self, sector: Id<Sector>) -> Option<Id<Landmark>> {
        let mut gates = self.data.home.places.iter().filter(|(_, place)| place.gate);
        gates.nth(sector.index().checked_sub(1)?).map(|(id, _)| id)
    }

    pub fn is_sector_open(self, id: Id<Sector>) -> bool {
        self.unlocked || self.gate_before(id).is_none_or(|gate| self.is_finished(gate))
    }

    pub fn is_place_open(self, id: Id<Landmark>) -> bool {
        let places = &self.data.home.places;
        let sector = places[id].sector.id();
        let mut others = places.iter().filter(|(_, it)| it.sector.id() == sector && !it.gate);
        self.is_sector_open(sector)
            && (self.unlocked || !places[id].gate || others.all(|(id, _)| self.is_finished(id)))
    }

    pub fn has_seen(self, id: Id<Story>) -> bool {
        self.progress.night.scenes.contains(&self.data.home.stories[id].id)
    }

    pub fn can_see(self, id: Id<Story>) -> bool {
        self.unlocked || self.has_seen(id) || self.has_reached(id)
    }

    /// The first scene that is due and has not been played: the map opens with it.
    pub fn pending_story(self) -> Option<Id<Story>> {
        let mut stories = self.data.home.stories.iter().map(|(id, _)| id);
        stories.find(|&id| self.has_reached(id) && !self.has_seen(id))
    }

    pub(super) fn has_reached(self, id: Id<Story>) -> bool {
        self.data.home.stories[id].gate.as_ref().is_none_or(|gate| self.is_finished(gate.id()))
    }
}
