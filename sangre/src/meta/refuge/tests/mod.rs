mod barrel;
mod bells;
mod tavern;

use shared::host::Request;

use super::{Records, Refuge};
use crate::{
    state::{Event, Happening, Kick, Move, Pastime, Refusal, SeatInput},
    tests::DATA,
};

/// The refuge, a profile's records, and all that has happened.
struct RefugeVisit {
    refuge: Refuge,
    records: Records,
    events: Vec<Event>,
}

impl RefugeVisit {
    fn to(pastime: Pastime, seed: u64) -> Self {
        Self::with(Records::default(), pastime, seed)
    }

    fn with(records: Records, pastime: Pastime, seed: u64) -> Self {
        let mut visit = Self { refuge: Refuge::new(seed), records, events: Vec::new() };
        visit.make(Move::Open(pastime)).unwrap();
        visit
    }

    fn make(&mut self, wanted: Move) -> Result<(), Refusal> {
        self.refuge.apply_command(wanted, &DATA.home.refuge, &mut self.records, &mut self.events)
    }

    fn step(&mut self, input: &SeatInput) {
        self.refuge.step(input, &mut self.records, &mut self.events);
    }

    fn wait(&mut self, seconds: f32) {
        (0..(seconds * 30.0).round() as u32).for_each(|_| self.step(&SeatInput::default()));
    }

    fn count(&self, is_it: impl Fn(&Happening) -> bool) -> usize {
        self.events.iter().filter(|event| matches!(event, Event::Refuge(it) if is_it(it))).count()
    }

    fn has_just_saved(&self) -> bool {
        self.events.contains(&Event::Request(Request::Save))
    }
}

#[test]
fn a_move_of_another_pastime_is_refused() {
    let kick = Move::Kick(Kick::new(0.0, 1.0));
    for (pastime, wrong) in
        [(Pastime::Barrel, Move::Bet(10)), (Pastime::Tavern, kick), (Pastime::Bells, Move::Throw)]
    {
        let mut visit = RefugeVisit::to(pastime, 1);
        assert_eq!(visit.make(wrong), Err(Refusal::NotNow));
        visit.make(Move::Close).unwrap();
        assert_eq!(visit.make(kick), Err(Refusal::NotNow));
        assert_eq!(visit.records, Records::default());
    }
}

#[test]
fn merging_keeps_the_best_records_and_the_latest_purse() {
    let old = Records { barrel: 40, tavern: 900, bell_tenths: 10, purse: 700 };
    let new = Records { barrel: 12, tavern: 150, bell_tenths: 333, purse: 20 };
    let merged = Records { barrel: 40, tavern: 900, bell_tenths: 333, purse: 20 };
    assert_eq!([old.best(&new), new.best(&old)], [Records { purse: 0, ..merged }; 2]);
}

#[test]
fn a_seed_gives_the_same_floor_and_a_second_game_another() {
    let floor = |visit: &RefugeVisit| format!("{:?}", visit.refuge.table());
    let mut visit = RefugeVisit::to(Pastime::Barrel, 7);
    let first = floor(&visit);
    assert_eq!(first, floor(&RefugeVisit::to(Pastime::Barrel, 7)));
    visit.make(Move::Open(Pastime::Barrel)).unwrap();
    assert_ne!(first, floor(&visit));
}
