//! Leaving a solo expedition at any tick.

use shared::{
    host::{Entry, Skill},
    save::{Merge, SaveFormat},
};

use super::{DATA, game};
use crate::{
    game::{Game, Setup},
    math::ticks,
    meta::{Progress, SaveState},
    state::{Command, Expedition, Input, Phase, SeatInput, Stick},
    testing::Shortcut,
};

fn play(game: &mut Game, seconds: f32) {
    let mut bot = game.bot(Skill::Good, 1);
    (0..ticks(seconds)).for_each(|_| _ = game.step(&bot.input(game)));
}

/// From the text of a save, at the title.
fn opened(progress: &Progress) -> Game {
    let progress = Progress::from_save_text(&progress.to_save_text().unwrap()).unwrap();
    let setup = Setup::new(9, Entry::Title, progress, false, &DATA, |_| None).unwrap();
    Game::new(&setup, DATA.clone()).unwrap()
}

fn resumed(progress: &Progress) -> Game {
    let mut game = opened(progress);
    game.step(&Command::Resume.into());
    game
}

fn bytes(expedition: &Expedition) -> Vec<u8> {
    postcard::to_stdvec(expedition).unwrap()
}

#[test]
fn a_restored_expedition_plays_on_exactly_as_one_that_never_stopped() {
    for (seed, sets) in [
        (1, "class=alquimista"),
        (2, "class=herrero biome=minas stage=3"),
        (3, "class=bruja biome=castillo stage=5 danger=3 mutators=fantasma_del_conde"),
        (4, "class=sepulturero mode=cria"),
    ] {
        let mut game = game(seed, sets);
        play(&mut game, 23.0 + seed as f32 / 10.0);
        let state = SaveState::of(game.expedition().unwrap()).unwrap();
        let mut copy = game.clone();
        copy.expedition = state.restore(&DATA);
        for game in [&mut game, &mut copy] {
            play(game, 12.0);
        }
        assert!(bytes(game.expedition().unwrap()) == bytes(copy.expedition().unwrap()), "{sets}");
    }
}

#[test]
fn leaving_the_first_stage_keeps_the_wounds_and_the_horde_and_waits_for_a_move() {
    let mut game = game(1, "");
    play(&mut game, 20.0);
    game.expedition.as_mut().unwrap().players[0].body.life = 7.0;
    let mut left = game.expedition().unwrap().clone();
    left.remember_positions();
    game.step(&Command::Leave.into());
    assert_eq!((game.phase(), game.resumable()), (Phase::Title, Some(1)));

    let mut game = resumed(game.progress());
    (0..30).for_each(|_| _ = game.step(&Input::default()));
    assert!(game.is_held() && bytes(game.expedition().unwrap()) == bytes(&left));
    let stick = Stick::new(glam::Vec2::X);
    game.step(&Input::solo(SeatInput { stick, ..SeatInput::default() }));
    assert!(!game.is_held());

    game.shortcut(Shortcut::Lose).unwrap();
    let after = game.progress_to_save();
    assert_eq!((after.suspended().count(), after.expeditions), (0, 1));
}

#[test]
fn any_save_holds_the_fight_and_leaves_an_earlier_expedition_waiting() {
    let mut first = game(1, "");
    first.shortcut(Shortcut::Forge).unwrap();
    first.step(&Command::Leave.into());
    let mut game = opened(first.progress());
    game.step(&Command::Again.into());
    play(&mut game, 5.0);

    let saved = game.progress_to_save();
    let stages: Vec<_> = saved.suspended().map(|it| it.checkpoint.stage()).collect();
    assert_eq!(stages, [1, 2]);
    assert_eq!(
        resumed(&saved).expedition().unwrap().stage.tick,
        game.expedition().unwrap().stage.tick
    );
}

#[test]
fn a_state_that_is_damaged_or_from_other_rules_falls_back_on_the_checkpoint() {
    let spoilers: [fn(&mut SaveState); 4] = [
        |state| state.rules ^= 1,
        |state| state.contents.truncate(400),
        |state| state.contents.replace_range(200..208, "AAAAAAAA"),
        |state| state.contents = "no es base64".to_owned(),
    ];
    for stage in [1, 2] {
        let mut game = game(1, "class=campesino");
        if stage == 2 {
            game.shortcut(Shortcut::Forge).unwrap();
        }
        play(&mut game, 15.0);
        let (saved, hero) = (game.progress_to_save(), game.plan().heroes[0]);
        for spoil in spoilers {
            let mut saved = saved.clone();
            spoil(saved.suspended_run.as_mut().unwrap().state.as_mut().unwrap());
            let game = resumed(&saved);
            let Expedition { stage: begun, players, .. } = game.expedition().unwrap();
            assert_eq!((begun.number, players[0].hero), (stage, hero));
            assert!(begun.tick <= 1);
        }
    }
}

#[test]
fn a_merge_keeps_the_copy_that_is_further_into_the_stage() {
    let mut game = game(1, "");
    play(&mut game, 3.0);
    let earlier = Progress { changed_at: 99, ..game.progress_to_save() };
    play(&mut game, 3.0);
    let later = game.progress_to_save();
    assert_eq!(earlier.merged(&later).suspended_run, later.suspended_run);
    assert_eq!(later.merged(&earlier), earlier.merged(&later));
}

#[test]
fn a_group_is_not_suspended() {
    let mut game = game(1, "players=2");
    assert!(game.has_expedition_to_lose() && game.progress_to_save().suspended_run.is_none());
    game.step(&Command::Leave.into());
    assert_eq!((game.phase(), game.resumable()), (Phase::Results, None));
}
