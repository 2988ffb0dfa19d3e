use super::{Arena, assert_lasts};
use crate::{
    data::Rarity,
    math::DT,
    state::{Card, Command, Ending, Phase, Rank, Reason, Refusal, Seat, Source},
    testing::Shortcut,
};

#[test]
fn a_test_can_jump_to_the_forge_and_end_the_expedition() {
    for (shortcut, ending) in [(Shortcut::Win, Ending::Won), (Shortcut::Lose, Ending::Fell)] {
        let mut arena = Arena::bare("");
        arena.shortcut(Shortcut::Forge).unwrap();
        assert_eq!((arena.phase(), arena.stages_cleared), (Phase::Forge, 1));
        assert_eq!(arena.shortcut(Shortcut::Forge), Err(Refusal::NotNow));
        arena.shortcut(shortcut).unwrap();
        assert_eq!(arena.results.as_ref().unwrap().ending, ending);
        assert_eq!(arena.shortcut(shortcut), Err(Refusal::NotNow));
    }
}

#[test]
fn a_test_can_fill_the_bar_and_leave_the_champion_one_hit_from_death() {
    let mut arena = Arena::bare("").immortal();
    assert_eq!(arena.shortcut(Shortcut::Weaken), Err(Refusal::NotNow));
    arena.shortcut(Shortcut::BarLeft(3.0)).unwrap();
    assert_lasts(arena.until(|arena| !arena.ranked(Rank::Guardian).is_empty()), 3.0);
    arena.shortcut(Shortcut::Weaken).unwrap();
    arena.wait(1.0);
    arena.wound(0, 1.0, Source::default());
    assert!(arena.stage.bell.is_some());
}

#[test]
fn a_test_can_ask_for_an_overcharge_only_when_it_is_due() {
    let (mut arena, ask) = (Arena::bare(""), Shortcut::Overcharge { seat: Seat::FIRST, slot: 0 });
    arena.arm("horca");
    assert_eq!(arena.shortcut(ask), Err(Refusal::NotNow));
    arena.give(Card::Training { slot: 0, levels: 5, rarity: Rarity::Common });
    arena.wait(DT);
    arena.order(Command::Pass).unwrap();
    arena.shortcut(ask).unwrap();
    assert_eq!(
        arena.players[0].cards.choice.as_ref().unwrap().reason,
        Reason::Overcharge { slot: 0 }
    );
}
