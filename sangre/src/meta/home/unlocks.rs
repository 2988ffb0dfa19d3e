//! What a profile may play.

use crate::{
    data::{Biome, Class, HomeData, Id, Landmark, Link, Mode, Sector, Weapon},
    meta::Home,
    state::{Hero, Plan, Quest, Variant},
};

/// What stands between a profile and a plan.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    Class(Id<Class>),
    /// The mastery level that opens it.
    Spec(u8),
    Biome(Id<Biome>),
    /// The danger to be won first.
    Danger(u8),
    Mode,
    Place(Id<Landmark>),
    Weapon(Id<Weapon>),
    Points,
}

impl Home<'_> {
    pub fn has_class(self, id: Id<Class>) -> bool {
        self.unlocked || self.progress.has_class(&self.data.classes[id])
    }

    pub fn has_spec(self, class: Id<Class>, place: u8) -> bool {
        self.unlocked || self.mastery(class).level >= self.data.home.mastery.spec_level(place)
    }

    /// Whether some open class can be offered it without a specialisation's help.
    pub fn has_weapon(self, id: Id<Weapon>) -> bool {
        match self.arsenal_of(id) {
            Some((class, _)) => self.has_class(class) && !self.is_withheld(id, class),
            None => self.has_common(id),
        }
    }

    /// The class whose weapon it is, and its place in the arsenal.
    pub fn arsenal_of(self, id: Id<Weapon>) -> Option<(Id<Class>, u8)> {
        self.data.classes.iter().find_map(|(class, row)| {
            Some((class, row.arsenal.iter().position(|link| link.id() == id)? as u8))
        })
    }

    /// Whether a weapon that the class would be offered is still to be earned.
    pub(super) fn is_withheld(self, id: Id<Weapon>, class: Id<Class>) -> bool {
        let place = self.data.classes[class].arsenal.iter().position(|link| link.id() == id);
        let level = |place| self.data.home.mastery.weapon_level(place as u8);
        match place {
            Some(place) => !self.unlocked && self.mastery(class).level < level(place),
            None => !self.has_common(id),
        }
    }

    /// A common weapon is open unless it is the prize of something not yet won.
    fn has_common(self, id: Id<Weapon>) -> bool {
        let is_it = |prize: &Option<Link<Weapon>>| prize.as_ref().is_some_and(|it| it.id() == id);
        let HomeData { places, achievements, .. } = &self.data.home;
        let mut places = places.iter().filter(|(_, place)| is_it(&place.prize));
        let mut achievements = achievements.iter().filter(|(_, row)| is_it(&row.prize));
        self.unlocked
            || (places.all(|(place, _)| self.is_finished(place))
                && achievements.all(|(achievement, _)| self.has_achieved(achievement)))
    }

    /// By winning the biomes before it, or by reaching its sector of the Night map.
    pub fn has_biome(self, id: Id<Biome>) -> bool {
        let data = self.data;
        let is_won = |link: &Link<Biome>| self.danger_won(link.id()) > 0;
        let opens_it = |(sector, row): (Id<Sector>, &Sector)| {
            row.biomes.iter().any(|link| link.id() == id) && self.is_sector_open(sector)
        };
        data.biomes[id].after.iter().all(is_won)
            || self.unlocked
            || data.home.sectors.iter().any(opens_it)
    }

    pub(crate) fn open_biomes(self) -> Vec<Id<Biome>> {
        self.data.biomes.iter().map(|(id, _)| id).filter(|&id| self.has_biome(id)).collect()
    }

    pub fn has_mode(self, mode: Mode) -> bool {
        self.unlocked || self.progress.wins > 0 || matches!(mode, Mode::Standard | Mode::Tutorial)
    }

    /// The highest danger won in an ordinary expedition there; 0 before the first win.
    pub fn danger_won(self, biome: Id<Biome>) -> u8 {
        self.progress.danger_won.get(&self.data.biomes[biome].id).copied().unwrap_or(0)
    }

    /// The highest that may be chosen there.
    pub fn open_danger(self, biome: Id<Biome>) -> u8 {
        let last = self.data.tuning.dangers.len() as u8;
        if self.unlocked { last } else { self.danger_won(biome).saturating_add(1).min(last) }
    }

    /// Why this profile may not bring a hero along, whoever leads.
    pub fn hero_lock(self, hero: Hero) -> Option<Lock> {
        if !self.has_class(hero.class) {
            return Some(Lock::Class(hero.class));
        }
        let level = self.data.home.mastery.spec_level(hero.spec);
        (!self.has_spec(hero.class, hero.spec)).then_some(Lock::Spec(level))
    }

    /// Why this profile may not lead a sound plan. What a quest fixes need not be open.
    pub(crate) fn lock(self, plan: &Plan) -> Option<Lock> {
        let (fixed, open) = (plan.quest.fixes(), self.open_danger(plan.biome));
        let biome = !fixed.biome && !self.has_biome(plan.biome);
        let danger = !fixed.danger && plan.danger > open;
        self.quest_lock(plan.quest)
            .or_else(|| self.hero_lock(plan.heroes[0]))
            .or((!self.has_mode(plan.mode)).then_some(Lock::Mode))
            .or(biome.then_some(Lock::Biome(plan.biome)))
            .or(danger.then_some(Lock::Danger(plan.danger - 1)))
    }

    /// The latest choice, as far as it can still be played, or else the first of everything.
    pub(crate) fn usual_plan(self) -> Plan {
        let (data, last_loadout) =
            (self.data, self.progress.last_loadout.clone().unwrap_or_default());
        let class = data.classes.find(&last_loadout.class).filter(|&id| self.has_class(id));
        let class = class.unwrap_or(Id::at(0));
        let spec = data.classes[class].specs.iter().position(|spec| spec.id == last_loadout.spec);
        let spec = spec.map(|place| place as u8).filter(|&place| self.has_spec(class, place));
        let biome = data.biomes.find(&last_loadout.biome).filter(|&id| self.has_biome(id));
        let biome = biome.unwrap_or(Id::at(0));
        Plan {
            heroes: vec![Hero { class, spec: spec.unwrap_or(0), body: last_loadout.body }],
            biome,
            danger: last_loadout.danger.clamp(1, self.open_danger(biome)),
            mutators: Vec::new(),
            mode: Mode::Standard,
            quest: Quest::Free,
            variant: Variant::default(),
            kits: Vec::new(),
        }
    }
}
