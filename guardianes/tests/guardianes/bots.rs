use guardianes::{
    game::{Game, Setup},
    rules::{Input, Mode, Night, Phase},
};
use shared::host::Skill;

use super::{DATA, bot, data, play, quick, seeded_bot, statue};

fn nights<P>(mode: Mode, count: u64, player: impl Fn(u64) -> P) -> Vec<Night>
where
    P: FnMut(&Game) -> Input,
{
    let night = |seed| {
        let mut game = quick(mode, seed);
        play(&mut game, player(seed));
        game.night().clone()
    };
    (0..count).map(night).collect()
}

fn sorted_waves(nights: &[Night]) -> Vec<u32> {
    let mut waves: Vec<_> = nights.iter().map(|night| night.wave).collect();
    waves.sort();
    waves
}

#[test]
fn the_good_bot_wins_with_40_kills_and_three_stars() {
    for night in nights(Mode::Story, 20, |_| bot(Skill::Good)) {
        assert_eq!((night.wave, night.kills, night.stars(&DATA)), (5, 40, 3));
    }
}

#[test]
fn the_idle_bot_loses_in_wave_one() {
    for night in nights(Mode::Story, 20, |_| bot(Skill::Idle)) {
        assert_eq!((night.wave, night.kills, night.phase), (1, 0, Phase::Lost));
    }
}

#[test]
fn the_novice_sometimes_wins_and_sometimes_loses() {
    let nights = nights(Mode::Story, 20, |seed| seeded_bot(Skill::Novice, seed));
    let wins = nights.iter().filter(|night| night.phase == Phase::Won).count();
    assert!((3..=17).contains(&wins), "{wins}");
}

#[test]
fn standing_still_misses_par_even_at_the_very_centre() {
    let centred = data::edited("night.ron", "start: (1.3, 0.0)", "start: (0.0, 0.0)").unwrap();
    for (seed, data) in (0..200).zip([DATA.clone(), centred].into_iter().cycle()) {
        let mut game = Game::new(&Setup::quick(Mode::Story, seed), data).unwrap();
        play(&mut game, statue());
        assert_eq!(game.night().phase, Phase::Won);
        assert!(game.night().clock >= DATA.waves.par, "seed {seed}");
    }
}

#[test]
fn standing_still_loses_the_endless_night_by_wave_eight() {
    let waves = sorted_waves(&nights(Mode::Endless, 40, |_| statue()));
    assert!(waves[39] <= 8, "{waves:?}");
}

#[test]
fn the_good_bot_s_median_endless_wave_is_15_to_25() {
    let waves = sorted_waves(&nights(Mode::Endless, 15, |_| bot(Skill::Good)));
    assert!((15..=25).contains(&waves[7]), "{waves:?}");
}
