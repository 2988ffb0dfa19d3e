use super::audio::{Audio, Noise, RATE, STEP, decibels, samples};
use super::harmony::{Chord, hertz, parse_key};
use super::*;
use std::f32::consts::TAU;
use std::fs;

fn folder(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.sound"), text).unwrap();
    fs::write(folder.path().join("kit.inc"), "include kit.inc\ninstrument beep\n  sine d=.2\n")
        .unwrap();
    folder
}

fn baked(text: &str) -> Result<Vec<(String, Vec<u8>)>> {
    bake(folder(text).path(), "a.sound")
}

fn body(text: &str) -> Body {
    let statements = script::read(folder(text).path(), "a.sound").unwrap();
    read_pieces(&statements).unwrap().remove(0).body
}

fn rendered(text: &str) -> Vec<f32> {
    let Body::Effect(effect) = body(text) else { panic!("not an effect") };
    effect.render(1).channels.remove(0)
}

/// The amplitude of one frequency, in decibels.
fn strength(wave: &[f32], hertz: f32) -> f32 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (index, sample) in wave.iter().enumerate() {
        let window = 1.0 - (TAU * index as f32 / wave.len() as f32).cos();
        let (sin, cos) = (TAU * (hertz * STEP * index as f32).fract()).sin_cos();
        (real, imaginary) = (real + sample * window * cos, imaginary + sample * window * sin);
    }
    decibels(2.0 * real.hypot(imaginary) / wave.len() as f32)
}

fn power(wave: &[f32]) -> f32 {
    10.0 * (wave.iter().map(|x| x * x).sum::<f32>() / wave.len() as f32).log10()
}

fn tone(hertz: f32, amplitude: f32) -> Audio {
    let wave = (0..RATE).map(|index| amplitude * (TAU * hertz * STEP * index as f32 + 1.0).sin());
    Audio { channels: vec![wave.collect()] }
}

/// Sixteen bars of three seconds, after `lines`, which define the section `a` of two bars.
fn song(options: &str, lines: &str) -> String {
    format!(
        "include kit.inc\nmusic m bpm=80 {options}\n  track t beep low=c3 gate=1\n{lines}\n  \
         order a a a a a a a a"
    )
}

/// The start, key and length of each note in the first two bars, in beats.
fn notes(options: &str, lines: &str) -> Vec<(f32, i32, f32)> {
    let Body::Music(score) = body(&song(options, lines)) else { panic!("not music") };
    let beats = |seconds: f32| (seconds / 0.75 * 100.0).round() / 100.0;
    let key = |hertz: f32| (69.0 + 12.0 * (hertz / 440.0).log2()).round() as i32;
    (mixer::events(&score, 0).iter().filter(|event| event.start < 5.99))
        .map(|event| (beats(event.start as f32), key(event.note.hertz), beats(event.note.seconds)))
        .collect()
}

#[test]
fn the_quick_sine_matches_the_exact_one() {
    for turns in (-300..300).map(|step| step as f32 * 0.0123) {
        assert!((oscillator::sine(turns) - (turns * TAU).sin()).abs() < 1e-5, "{turns}");
    }
}

#[test]
fn every_pitched_wave_is_in_tune_within_five_cents() {
    for wave in ["sine", "tri", "saw", "square", "pluck"] {
        for pitch in [82.4, 440.0, 1318.5] {
            let audio = rendered(&format!("sound s\n  {wave} {pitch} h=.5 d=.01"));
            let at = |cents: f32| strength(&audio, pitch * audio::interval(cents / 100.0));
            assert!(at(0.0) > at(-10.0) && at(0.0) > at(10.0), "{wave} at {pitch}");
        }
    }
}

#[test]
fn a_high_saw_hardly_aliases() {
    let audio = rendered("sound s\n  saw 3100 h=.3 d=.01");
    let thirteenth_harmonic_folded = RATE as f32 - 13.0 * 3100.0;
    assert!(strength(&audio, thirteenth_harmonic_folded) < strength(&audio, 3100.0) - 55.0);
}

#[test]
fn filters_fall_twelve_decibels_an_octave() {
    let tilt = |filter: &str| {
        let audio = rendered(&format!("sound s\n  saw 400 h=.3 d=.01 {filter}"));
        strength(&audio, 1600.0) - strength(&audio, 800.0)
    };
    assert!((tilt("lp=200") - tilt("") + 12.0).abs() < 0.5);
    assert!((tilt("hp=8000") - tilt("") - 12.0).abs() < 0.5);
    assert!(tilt("bp=1600 q=10") - tilt("") > 20.0);
}

#[test]
fn a_layer_is_as_strong_as_its_gain_whatever_its_filter() {
    for layer in ["sine 300", "saw 900 lp=500 drive=3", "pink bp=500 q=4", "saw 200 vowel=u"] {
        let audio = rendered(&format!("sound s\n  {layer} h=.5 d=.002 gain=-6"));
        assert!((power(&audio) + 9.0).abs() < 1.0, "{layer}: {}", power(&audio));
    }
    let sparse = rendered("sound s\n  crackle 20 h=.5 d=.002");
    assert!((audio::peak(&sparse) - 3.0).abs() < 0.01);
}

#[test]
fn a_decay_falls_sixty_decibels_and_a_curve_arrives() {
    let audio = rendered("sound s\n  sine 2000>500:.2 d=1");
    assert_eq!(audio.len(), samples(1.001));
    let halfway = strength(&audio[samples(0.48)..samples(0.52)], 500.0);
    assert!((halfway + 30.0).abs() < 0.5, "{halfway}");
}

#[test]
fn a_room_rings_for_its_time_and_adds_no_energy() {
    let mut noise = Noise::new(1);
    let mut burst: Vec<f32> = (0..samples(0.05)).map(|_| noise.sample()).collect();
    filter::Filter::tuned(filter::Pass::Band, 700.0).run(&mut burst);
    for seconds in [0.6, 3.0] {
        let wet =
            space::reverb(&Audio { channels: vec![burst.clone()] }, seconds).channels.remove(0);
        let at = |part: f32| power(&wet[samples(seconds * part)..][..samples(0.1)]);
        assert!((at(0.25) - at(0.75) - 30.0).abs() < 5.0, "{seconds}: {}", at(0.25) - at(0.75));
        let added = power(&wet) - power(&burst) + 10.0 * (wet.len() as f32 / 2205.0).log10();
        assert!((-8.0..=1.0).contains(&added), "{seconds}: {added}");
    }
}

#[test]
fn notes_and_chords_are_read_by_name() {
    let keys = ["c4", "f#3", "bb4", "b4"].map(|name| parse_key(name).unwrap());
    assert_eq!(keys, [60, 54, 70, 71]);
    assert_eq!(hertz(57), 220.0);
    assert_eq!(Chord::parse("Bbm").unwrap().voicing(60), [61, 65, 70]);
    assert_eq!(Chord::parse("Dmaj7").unwrap().voicing(57), [57, 61, 66]);
    let seventh = Chord::parse("G7").unwrap();
    assert_eq!(
        [1, 3, 5, 7, 8, 10].map(|degree| seventh.degree(degree, 48)),
        [55, 59, 62, 65, 67, 71]
    );
}

#[test]
fn a_bar_is_shared_among_its_steps_and_a_hold_crosses_the_bar_line() {
    let played = notes("", "  section a C | C\n    t c4 . d4 e4 | - g4+c5");
    assert_eq!(played, [(0., 60, 1.), (2., 62, 1.), (3., 64, 3.), (6., 67, 2.), (6., 72, 2.)]);
}

#[test]
fn a_pattern_repeats_and_follows_the_chords_of_a_derived_section() {
    let lines =
        "  pattern p 1 3,\n  section b C\n    t @p\n  section a from=b transpose=1 Dm | F G";
    assert_eq!(notes("", lines), [(0., 51, 2.), (2., 42, 2.), (4., 54, 2.), (6., 48, 2.)]);
}

#[test]
fn swing_delays_only_the_offbeats() {
    let played = notes("swing=.3", "  section a C | C\n    t c4 c4 c4 . .... | .");
    assert_eq!(played, [(0.0, 60, 0.65), (0.65, 60, 0.35), (1.0, 60, 0.65)]);
}

#[test]
fn music_is_stereo_of_exact_length_with_its_last_echo_at_the_start() {
    let files = baked(&song("room=4", "  section a C | C\n    t . | . . . . . . . c5")).unwrap();
    assert_eq!(files[0].0, "m.ogg");
    let audio = files::decode_ogg(&files[0].1).unwrap();
    assert_eq!((audio.channels.len(), audio.frames()), (2, 48 * RATE as usize));
    let left = &audio.channels[0];
    let (first, second) = (power(&left[..8000]), power(&left[samples(6.0)..][..8000]));
    assert!(first > -70.0 && (first - second).abs() < 3.0, "{first} {second}");
}

#[test]
fn effects_reach_the_same_loudness_from_any_gain() {
    let text =
        "sound a\n  sine 200 h=.5 d=.2 gain=-40\nsound b level=-6\n  saw 900 h=.5 d=.2 gain=15";
    for ((_, bytes), expected) in baked(text).unwrap().iter().zip([-14.0, -20.0]) {
        let report = master::inspect(&files::decode_ogg(bytes).unwrap(), Purpose::Effect).unwrap();
        assert!((report.loudness - expected).abs() < 0.5, "{report}");
    }
}

#[test]
fn a_harsh_effect_keeps_its_headroom() {
    let files = baked("sound a level=6 drive=50\n  noise h=.2 d=.2\n  crackle 50 d=1").unwrap();
    let peak = decibels(files::decode_ogg(&files[0].1).unwrap().peak());
    assert!((-9.0..=-6.0).contains(&peak), "{peak}");
}

#[test]
fn a_loop_is_a_wav_that_keeps_its_level_across_the_seam() {
    for layer in ["noise", "sine 220"] {
        let files = baked(&format!("sound hum loop=.5\n  {layer}")).unwrap();
        assert_eq!(files[0].0, "hum.wav");
        let wave = files::decode_wav(&files[0].1).unwrap().channels.remove(0);
        assert_eq!(wave.len(), samples(0.5));
        assert!(wave.chunks(2205).all(|part| (power(part) - power(&wave)).abs() < 0.6), "{layer}");
    }
}

#[test]
fn silence_clipping_and_a_click_are_refused() {
    let verdict = |audio, purpose| master::inspect(&audio, purpose).err().map(|e| e.to_string());
    assert_eq!(verdict(tone(220.0, 0.3), Purpose::Loop), None);
    assert_eq!(verdict(tone(220.3, 0.3), Purpose::Effect), None);
    assert!(verdict(tone(220.3, 0.3), Purpose::Loop).unwrap().contains("clicks"));
    assert!(verdict(tone(220.3, 0.3), Purpose::Music).unwrap().contains("clicks"));
    assert!(verdict(tone(220.0, 0.6), Purpose::Effect).unwrap().contains("clip"));
    assert!(verdict(tone(220.0, 0.0005), Purpose::Effect).unwrap().contains("silent"));
}

#[test]
fn a_sound_bakes_to_the_same_bytes_whatever_its_neighbours() {
    let pop = "sound pop reverb=.3\n  noise d=.05 repeat=3 scatter=1\n";
    let alone = baked(pop).unwrap();
    let edited = format!("\u{feff}sound other // first\n\tpink d=.1\n{pop}").replace('\n', "\r\n");
    assert_eq!(alone[0], baked(&edited).unwrap()[1]);
}

#[test]
fn a_mistake_names_its_file_line_and_cause() {
    let section = |line: &str| song("", &format!("  section a C | C\n    {line}"));
    let cases = [
        ("sund a\n  sine 1 d=1".to_owned(), "a.sound:1: expected `instrument`"),
        ("sound a".to_owned(), "a.sound:1: `sound` has no indented lines"),
        ("include ../kit.inc".to_owned(), "a.sound:1: `../kit.inc` is not in this folder"),
        ("\ninclude no.inc".to_owned(), "a.sound:2: cannot read no.inc"),
        ("sound a\n  sin 200".to_owned(), "a.sound:2: no wave `sin`"),
        ("sound a\n  sine 200".to_owned(), "a.sound:2: this never ends"),
        ("sound a\n  sine 2x d=1".to_owned(), "a.sound:2: a sound has no note"),
        ("sound a\n  sine 200 d=NaN".to_owned(), "a.sound:2: `d=NaN`: expected a number from"),
        ("sound a\n  sine 200 d=1 d=2".to_owned(), "a.sound:2: `d` is given twice"),
        ("sound a\n  sine 200 d=1 width=.2".to_owned(), "a.sound:2: no option `width` here"),
        ("sound a\n  noise 200 d=1".to_owned(), "a.sound:2: unexpected `200`"),
        ("sound a\n  play harp c4".to_owned(), "a.sound:2: no instrument `harp`"),
        ("sound a\n  sine 20000 d=1".to_owned(), "a.sound:1: a.ogg: it is silent"),
        (section("t c4 h4"), "a.sound:5: `h4` is not a note"),
        (section("t x | x.x.x.x"), "a.sound:5: bar 2 has 7 steps"),
        (section("t x | x | x"), "a.sound:4: `t` has 3 bars"),
        (section("u x"), "a.sound:5: no track `u`"),
        (section("t @p"), "a.sound:5: no pattern `p`"),
        (section("t ."), "a.sound:2: m.ogg: track `t` is silent"),
        (song("", "  section a Cmin"), "a.sound:4: `Cmin` is not a chord"),
        (song("", "  section a C"), "a.sound:2: `order` lasts 24.0 s"),
    ];
    for (text, expected) in cases {
        let message = format!("{:#}", baked(&text).unwrap_err());
        assert!(message.starts_with(expected), "{message}");
    }
}

#[test]
fn a_damaged_source_never_panics() {
    let lines = "  pattern p ~c4! 3,? *-.x\n  section a Bbm7 | C\n    t @p | c#4+e4";
    let effect = "\nsound s loop=1\n  saw 90>9~.1 vowel=a>o:.2 vib=3,1\n  play beep c4 - x";
    let text: Vec<char> = (song("", lines) + effect).chars().collect();
    let (mut noise, folder, mut refused) = (Noise::new(7), folder(""), 0);
    let mut pick = |count: usize| (noise.seed() >> 33) as usize % count;
    for _ in 0..500 {
        let mut damaged = text.clone();
        damaged[pick(text.len())] = ['é', ' ', '\n', '0', '-', '|', '=', '~', '@', '+'][pick(10)];
        fs::write(folder.path().join("a.sound"), String::from_iter(damaged)).unwrap();
        let pieces = script::read(folder.path(), "a.sound").and_then(|lines| read_pieces(&lines));
        refused += usize::from(pieces.is_err());
    }
    assert!((250..500).contains(&refused), "{refused}");
}
