mod bot;

use proptest::{
    prelude::{Strategy, prop},
    prop_assert, prop_assert_ne, proptest,
    sample::select,
};
use shared::host::{Outcome, Skill};

use super::{DATA, cases, game};
use crate::{
    game::Game,
    math::{TICKS_PER_SECOND, cell_of},
    state::{
        Command, Deal, Ending, Event, Input, MAX_PLAYERS, Phase, Player, Purse, Rank, WEAPON_SLOTS,
    },
    testing::Scene,
};

/// Has the bot play until `stop` says so, the game is decided or the seconds are up.
fn play(
    game: &mut Game,
    skill: Skill,
    seconds: u32,
    mut stop: impl FnMut(&Game, &[Event]) -> bool,
) {
    let mut bot = game.bot(skill, 1);
    for _ in 0..seconds * TICKS_PER_SECOND {
        let events = game.step(&bot.input(game));
        if stop(game, &events) || game.outcome() != Outcome::Unfinished {
            return;
        }
    }
}

fn state(game: &Game) -> String {
    ron::to_string(game).unwrap()
}

#[test]
fn the_same_seed_and_inputs_give_the_same_state() {
    let (mut played, mut replayed) = (game(9, "players=2"), game(9, "players=2"));
    let mut bot = played.bot(Skill::Good, 1);
    for tick in 0..60 * TICKS_PER_SECOND {
        let input = bot.input(&played);
        assert_eq!(played.step(&input), replayed.step(&input));
        assert!(tick % 300 != 0 || state(&played) == state(&replayed));
    }
    assert_ne!(state(&game(9, "")), state(&game(10, "")));
}

/// The good bot's wins on the seeds from 1.
fn wins(sets: &str, seeds: u64) -> usize {
    let is_won = |&seed: &u64| {
        let mut game = game(seed, sets);
        play(&mut game, Skill::Good, 3600, |_, _| false);
        game.outcome() == Outcome::Won
    };
    (1..=seeds).filter(is_won).count()
}

#[test]
fn the_good_bot_wins_seven_expeditions_in_eight_or_more() {
    let wins = wins("class=campesino", 8);
    assert!(wins >= 7, "{wins}");
}

#[test]
fn a_player_who_stands_still_or_never_dodges_soon_falls() {
    for (skill, sets, stage) in [(Skill::Idle, "", 1), (Skill::Good, "handicap=no_dodge", 2)] {
        let soon_falls = |&seed: &u64| {
            let mut game = game(seed, sets);
            play(&mut game, skill, 900, |_, _| false);
            game.stats().ending == Some(Ending::Fell) && game.stats().stage <= stage
        };
        assert!((1..=4).filter(soon_falls).count() >= 3, "{sets}");
    }
}

#[test]
fn the_masher_keeps_to_one_place_and_falls() {
    for seed in 1..=3 {
        let (mut game, mut walked) = (game(seed, "danger=2"), 0.0);
        play(&mut game, Skill::Masher, 900, |game, _| {
            let expedition = game.expedition().unwrap();
            let (stage, body) = (&expedition.stage, &expedition.players[0].body);
            assert!(stage.bell.is_some() || body.at.distance(stage.map.start) < 6.0);
            walked += body.at.distance(body.was);
            false
        });
        assert!(game.stats().ending == Some(Ending::Fell) && walked > 100.0, "{seed}");
    }
}

#[test]
fn with_the_bell_down_the_bot_goes_in_and_stays() {
    let mut game = game(2, "");
    game.stage_scene(Scene::Bell);
    play(&mut game, Skill::Good, 45, |game, _| game.phase() == Phase::Forge);
    assert_eq!(game.phase(), Phase::Forge);
}

#[test]
fn the_novice_hardly_uses_the_forge() {
    let [good, novice] = [Skill::Good, Skill::Novice].map(|skill| {
        let (mut game, mut deals) = (game(2, ""), 0);
        game.stage_scene(Scene::Forge);
        play(&mut game, skill, 30, |game, events| {
            deals += events.iter().filter(|event| matches!(event, Event::Dealt { .. })).count();
            game.phase() == Phase::Stage
        });
        deals
    });
    assert!(novice == 2 && good > 4, "{good} and {novice}");
}

#[test]
fn the_busiest_scene_keeps_four_players_among_470() {
    let mut game = crate::fixtures::busiest(1, DATA.clone()).unwrap();
    play(&mut game, Skill::Good, 8, |game, _| {
        let expedition = game.expedition().unwrap();
        assert_eq!((expedition.players.len(), expedition.stage.enemies.len()), (4, 470));
        let evolved = |player: &Player| player.build.weapons.iter().filter(|it| it.evolved).count();
        assert!(expedition.players.iter().all(|player| evolved(player) == 4));
        false
    });
}

fn any_command() -> impl Strategy<Value = Command> {
    let perks: Vec<_> = DATA.perks.iter().map(|(id, _)| Deal::Sell(id)).take(3).collect();
    let deals = (0..12u8).flat_map(|place| {
        [Deal::Buy(place), Deal::Lock(place), Deal::Anvil(place), Deal::Altar(place)]
    });
    let deals = deals.chain(perks).chain([
        Deal::Renew,
        Deal::Heal,
        Deal::BuyReroll,
        Deal::BuyDiscard,
        Deal::Ready,
    ]);
    let cards = (0..5).flat_map(|place| [Command::Take(place), Command::Discard(place)]);
    select(
        deals
            .map(Command::Forge)
            .chain(cards)
            .chain([Command::Pass, Command::Reroll, Command::ToTitle])
            .collect::<Vec<_>>(),
    )
}

proptest! {
    #![proptest_config(cases(8))]

    #[test]
    fn no_stage_is_stuck_or_past_the_enemy_cap(
        seed: u64,
        class in select(DATA.classes.names()),
        biome in select(DATA.biomes.names()),
        stage in 1..=5,
        players in select(vec![1, 1, 1, 2, 4]),
    ) {
        let mut game = game(seed, &format!("class={class} biome={biome} stage={stage} players={players}"));
        play(&mut game, Skill::Good, 1500, |game, _| {
            let expedition = game.expedition().unwrap();
            assert!(expedition.stage.enemies.len() <= 190 + 70 * players);
            assert!(expedition.players.iter().all(|player| expedition.stage.map.is_open(cell_of(player.body.at))));
            game.phase() != Phase::Stage
        });
        prop_assert_ne!(game.phase(), Phase::Stage);
    }
}

proptest! {
    #![proptest_config(cases(40))]

    #[test]
    fn no_commands_from_any_seat_break_the_game_or_leave_a_debt(
        scene in select(vec![Scene::Forge, Scene::Cards, Scene::Overcharge, Scene::Won]),
        commands in prop::collection::vec((0..MAX_PLAYERS, any_command()), 150),
    ) {
        let mut game = game(1, "players=2");
        game.stage_scene(scene);
        for (seat, command) in commands {
            let mut input = Input::default();
            input.0[seat].command = Some(command);
            game.step(&input);
            for player in game.expedition().iter().flat_map(|expedition| &expedition.players) {
                let Purse { gold, iron, blood } = player.wallet.purse;
                prop_assert!(gold.min(iron).min(blood) >= 0.0 && player.build.weapons.len() <= WEAPON_SLOTS);
            }
        }
    }
}
