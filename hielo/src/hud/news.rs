//! What has just happened, kept for as long as it stays on the screen.

use std::collections::VecDeque;

use crate::{
    data::{Find, InclusionKind},
    game::{Game, Phase},
    pool::TICKS_PER_SECOND,
    rules::{Event, Exposure, Place, Reach, SEEN_THROUGH, State, Struck, Working},
};

const SHOWN_TICKS: u32 = 3 * TICKS_PER_SECOND;
/// With others waiting, an item gives way after this long.
const HURRIED_TICKS: u32 = TICKS_PER_SECOND;
/// An object or a sight comes with a line to read.
const READING_TICKS: u32 = 4 * TICKS_PER_SECOND;
/// How often it looks at what is aimed at.
const LOOKING_TICKS: u32 = 6;
/// A thin jet that passes this close to the middle of a pocket, or the like, will get there.
const LINED_UP: f32 = 0.17;
const BANNER_TICKS: u32 = 5 * TICKS_PER_SECOND;
const MOST_WAITING: usize = 6;
/// The jet is said to be smothered when a heap leaves it less than this of its speed.
const SMOTHERED: f32 = 0.62;

#[derive(Default)]
pub(super) struct News {
    ticks: u32,
    waiting: VecDeque<Event>,
    shown_for: u32,
    banner: Option<(usize, u32)>,
    no_room: Option<(Find, u32)>,
    smothered: u32,
    /// Ticks left of saying that the jet is too wide for black ice, or that a gadget is spent.
    too_wide: u32,
    no_charge: u32,
    reach: Reach,
    /// Whether the vacuum has taken anything since it was turned on.
    has_swallowed: bool,
    /// Whether the aim ends on a vein.
    is_on_vein: bool,
    is_lined_up: bool,
    uncovering: Option<f32>,
    /// Ticks in the water.
    swum: u32,
    /// The money on show, which runs up to the real amount.
    money: Option<f32>,
}

impl News {
    pub fn observe(&mut self, game: &Game, events: &[Event]) {
        self.ticks = self.ticks.wrapping_add(1);
        self.shown_for += 1;
        let patience = if self.waiting.len() > 1 { HURRIED_TICKS } else { SHOWN_TICKS };
        let has_line = matches!(
            self.waiting.front(),
            Some(Event::Collected(Find::Object(_) | Find::Sight(_)))
        );
        let patience = patience + if has_line { READING_TICKS } else { 0 };
        if self.waiting.is_empty() || self.shown_for > patience || game.phase() != Phase::Play {
            self.waiting.pop_front();
            self.shown_for = 0;
        }
        self.banner =
            self.banner.and_then(|(module, age)| (age < BANNER_TICKS).then_some((module, age + 1)));
        self.no_room = self.no_room.and_then(|(find, left)| Some((find, left.checked_sub(1)?)));
        self.smothered = match game.world().gun.working {
            Working::Jet(spray) if spray.ease < SMOTHERED => TICKS_PER_SECOND * 3 / 2,
            Working::Vacuum => 0,
            Working::Not | Working::Jet(_) => self.smothered.saturating_sub(1),
        };
        self.has_swallowed = game.world().gun.working == Working::Vacuum
            && (self.has_swallowed
                || events
                    .iter()
                    .any(|it| matches!(it, Event::Swallowed { .. } | Event::Collected(_))));
        self.look(game);
        let money = game.world().stock.money as f32;
        let gap = money - self.money.unwrap_or(money);
        self.money = Some(if gap.abs() < 2.0 { money } else { money - gap * 0.88 });
        events.iter().for_each(|&event| self.take(event));
    }

    fn look(&mut self, game: &Game) {
        let (world, data) = (game.world(), game.data());
        let is_on_black = matches!(world.gun.working, Working::Jet(spray)
            if world.open_module(data).grain.outside_pillars(spray.point) < 0.15);
        self.too_wide = match world.gun.is_thin(data) {
            true => 0,
            false if is_on_black => (self.too_wide + 1).min(3 * TICKS_PER_SECOND),
            false => self.too_wide.saturating_sub(1),
        };
        self.no_charge = self.no_charge.saturating_sub(1);
        self.swum =
            if world.player.place == Place::Swimming { self.swum.saturating_add(1) } else { 0 };
        if !self.ticks.is_multiple_of(LOOKING_TICKS) {
            return;
        }
        self.reach = world.vacuum_reach(data);
        self.is_lined_up = world.inclusions.iter().any(|it| {
            let way = it.at() - world.player.eye();
            let along = way.dot(world.player.aim());
            (it.phase == Exposure::Buried || it.kind == InclusionKind::Crystal)
                && (0.0..data.tuning.jet.range).contains(&along)
                && way.distance(world.player.aim() * along) < LINED_UP
                && it.at().distance(world.trace(world.player.aim(), data).0) < 2.0 * SEEN_THROUGH
        });
        let (spot, struck) = world.trace(world.player.aim(), data);
        self.is_on_vein = matches!(struck, Struck::Vein(_));
        let mut frozen = world.items.iter().filter(|item| item.state == State::Frozen);
        let aimed_at = frozen.find(|item| {
            let kind = data.kinds.of(item.find);
            kind.large && item.body.position.distance(spot) < kind.size * 0.8
        });
        self.uncovering =
            aimed_at.map(|item| item.uncovered(&world.ice, data)).filter(|&it| it > 0.0);
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    /// Once the vacuum has taken something, what lies beyond is not what it was aimed at.
    pub fn has_caught_nothing(&self) -> bool {
        !self.has_swallowed && self.reach != Reach::InRange
    }

    pub fn is_on_vein(&self) -> bool {
        self.is_on_vein
    }

    /// Whether the aim goes through a pocket, a heater, a lantern or a crystal.
    pub fn is_lined_up(&self) -> bool {
        self.is_lined_up
    }

    /// The share that is clear of the large object aimed at.
    pub fn uncovering(&self) -> Option<f32> {
        self.uncovering
    }

    pub fn is_too_wide(&self) -> bool {
        self.too_wide > TICKS_PER_SECOND
    }

    pub fn has_no_charge(&self) -> bool {
        self.no_charge > 0
    }

    pub fn has_just_dived(&self) -> bool {
        (1..2 * BANNER_TICKS).contains(&self.swum)
    }

    fn take(&mut self, event: Event) {
        match event {
            Event::ModuleDone { module } => self.banner = Some((module, 0)),
            Event::PoolChanged => *self = Self::default(),
            Event::NoCharge => self.no_charge = SHOWN_TICKS,
            Event::NoRoom(find) => self.no_room = Some((find, SHOWN_TICKS)),
            Event::Collected(_)
            | Event::Sold { .. }
            | Event::CaveOpened { .. }
            | Event::LastStretch
                if self.waiting.len() < MOST_WAITING && self.waiting.back() != Some(&event) =>
            {
                self.waiting.push_back(event);
            }
            Event::Jumped
            | Event::Landed { .. }
            | Event::HoseTaut
            | Event::ReeledIn
            | Event::WidthChanged
            | Event::Dripped { .. }
            | Event::Merged { .. }
            | Event::Swallowed { .. }
            | Event::HotTankEmptied
            | Event::VacuumTankFilled
            | Event::CutLoose { .. }
            | Event::Shattered { .. }
            | Event::Burst { .. }
            | Event::Deflated { .. }
            | Event::Woke { .. }
            | Event::CrystalSpent { .. }
            | Event::Refroze { .. }
            | Event::GadgetChanged
            | Event::Threw(_)
            | Event::Drained { .. }
            | Event::GadgetSpent { .. }
            | Event::Creaked { .. }
            | Event::CaveOpened { .. }
            | Event::ChunkDropped { .. }
            | Event::Freed { .. }
            | Event::Uncovered { .. }
            | Event::Collected(_)
            | Event::Stuck(_)
            | Event::Dropped
            | Event::LiftStarted
            | Event::LiftStopped
            | Event::Sold { .. }
            | Event::Refilled
            | Event::Bought(_)
            | Event::BoughtTool(_)
            | Event::Refused(_)
            | Event::Mounted(_)
            | Event::LastStretch
            | Event::Ended
            | Event::Dived
            | Event::Asked(_) => {}
        }
    }

    pub fn seconds(&self) -> f32 {
        seconds(self.ticks)
    }

    /// The item on show, and its age in seconds.
    pub fn item(&self) -> Option<(Event, f32)> {
        Some((*self.waiting.front()?, seconds(self.shown_for)))
    }

    /// The module just completed, and how many seconds ago.
    pub fn banner(&self) -> Option<(usize, f32)> {
        self.banner.map(|(module, age)| (module, seconds(age)))
    }

    pub fn no_room(&self) -> Option<Find> {
        self.no_room.map(|(find, _)| find)
    }

    pub fn is_smothered(&self) -> bool {
        self.smothered > 0
    }

    pub fn money(&self, game: &Game) -> u32 {
        self.money.map_or(game.world().stock.money, |money| money as u32)
    }
}

fn seconds(ticks: u32) -> f32 {
    ticks as f32 / TICKS_PER_SECOND as f32
}
