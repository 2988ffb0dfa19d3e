use super::RefugeVisit;
use crate::{
    meta::refuge::{
        Minigame, Records, Tavern,
        tavern::{Die, Hand, TUMBLE_SECONDS, TavernPhase},
    },
    state::{Happening, Move, Pastime, Refusal, Verdict},
};

fn hand(total: u8) -> Hand {
    Hand(vec![Die { face: total, age: TUMBLE_SECONDS }])
}

impl RefugeVisit {
    fn tavern(&mut self) -> &mut Tavern {
        let Some(Minigame::Tavern(tavern)) = &mut self.refuge.table else { panic!("no tavern") };
        tavern
    }

    /// Bets, and stands on these totals.
    fn play_hand(&mut self, stake: u32, mine: u8, his: u8) {
        self.make(Move::Bet(stake)).unwrap();
        (self.tavern().player, self.tavern().innkeeper) = (hand(mine), hand(his));
        self.wait(0.1);
        _ = self.make(Move::Stand);
        self.wait(0.1);
    }
}

#[test]
fn a_win_pays_the_stake_and_exactly_twenty_one_pays_double() {
    for (mine, his, verdict, purse) in [
        (21, 20, Verdict::TwentyOne, 120),
        (20, 19, Verdict::Higher, 110),
        (12, 22, Verdict::InnkeeperBust, 110),
        (18, 18, Verdict::Tie, 100),
        (20, 21, Verdict::Lower, 90),
        (22, 17, Verdict::Bust, 90),
    ] {
        let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
        visit.play_hand(10, mine, his);
        assert_eq!(visit.tavern().turn, TavernPhase::Betting(Some(verdict)));
        assert_eq!(visit.records.purse, purse, "{verdict:?}");
    }
}

#[test]
fn the_innkeeper_draws_until_seventeen_whatever_the_player_has() {
    let mut totals = Vec::new();
    for seed in 0..80 {
        let mut visit = RefugeVisit::to(Pastime::Tavern, seed);
        visit.make(Move::Bet(10)).unwrap();
        visit.wait(1.0);
        visit.make(Move::Stand).unwrap();
        visit.wait(15.0);
        let his = &visit.tavern().innkeeper;
        assert!(his.0.iter().all(|die| (1..=6).contains(&die.face)));
        assert!(his.0.len() == 3 || his.total() - his.0.last().unwrap().face < 17);
        totals.push(his.total());
    }
    totals.sort_unstable();
    totals.dedup();
    assert_eq!(totals, [17, 18, 19, 20, 21, 22]);
}

#[test]
fn a_throw_adds_one_die_which_counts_when_it_stops() {
    let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
    visit.make(Move::Bet(10)).unwrap();
    visit.wait(1.0);
    let before = visit.tavern().player.total();
    visit.make(Move::Throw).unwrap();
    assert_eq!([visit.make(Move::Throw), visit.make(Move::Stand)], [Err(Refusal::NotNow); 2]);
    assert_eq!(visit.tavern().player.total(), before);
    visit.wait(0.5);
    assert!((1..=6).contains(&(visit.tavern().player.total() - before)));
}

#[test]
fn the_risk_of_a_throw_is_told() {
    let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
    let risks = [10, 15, 16, 18, 20].map(|total| {
        visit.tavern().player = hand(total);
        visit.tavern().losing_faces()
    });
    assert_eq!(risks, [0, 0, 1, 3, 5]);
}

#[test]
fn a_stake_must_be_in_the_purse_and_is_saved_at_once() {
    let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
    assert_eq!([0, 101, u32::MAX].map(|it| visit.make(Move::Bet(it))), [Err(Refusal::NotNow); 3]);
    assert!(!visit.has_just_saved());
    visit.make(Move::Bet(30)).unwrap();
    assert_eq!(visit.make(Move::Bet(30)), Err(Refusal::NotNow));
    assert!(visit.has_just_saved() && visit.records.purse == 70);
}

#[test]
fn the_innkeeper_lends_fifty_to_an_empty_purse_only() {
    let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
    visit.play_hand(99, 18, 20);
    assert_eq!(visit.records.purse, 1);
    visit.play_hand(1, 18, 20);
    assert_eq!((visit.records.purse, visit.count(|it| *it == Happening::Lent)), (50, 1));
    let broke = Records { purse: 0, ..Records::default() };
    assert_eq!(RefugeVisit::with(broke, Pastime::Tavern, 1).records.purse, 50);
}

#[test]
fn the_purse_is_kept_between_visits_and_the_record_is_its_fullest() {
    let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
    visit.play_hand(100, 21, 17);
    visit.play_hand(50, 17, 19);
    visit.make(Move::Close).unwrap();
    let again = RefugeVisit::with(visit.records, Pastime::Tavern, 2);
    assert_eq!((again.records.purse, again.records.tavern), (250, 300));
}

#[test]
fn leaving_in_mid_hand_plays_it_out() {
    for (mine, purse) in [(21, 120), (20, 110), (5, 90)] {
        let mut visit = RefugeVisit::to(Pastime::Tavern, 1);
        visit.make(Move::Bet(10)).unwrap();
        (visit.tavern().player, visit.tavern().innkeeper) = (hand(mine), hand(18));
        visit.tavern().player.0[0].age = 0.0;
        visit.make(Move::Close).unwrap();
        assert_eq!(visit.records.purse, purse);
    }
}

#[test]
fn the_fullest_purse_does_not_overflow() {
    let rich = Records { purse: u32::MAX, ..Records::default() };
    let mut visit = RefugeVisit::with(rich, Pastime::Tavern, 1);
    visit.play_hand(u32::MAX, 21, 17);
    assert_eq!(visit.records.purse, 999_999_999);
}
