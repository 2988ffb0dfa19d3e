use shared::locale::{Lang, Locales, Texts};

const LOCALES: Locales = spanish_and_others(
    "play = Jugar\nstars = { $n ->\n [one] Una estrella\n *[other] { $n } estrellas\n}\n",
    "play = Play\nstars = { $n ->\n [one] One star\n *[other] { $n } stars\n}\n",
);

const fn spanish_and_others(spanish: &'static str, others: &'static str) -> Locales {
    let mut sources = [others; Lang::COUNT];
    sources[Lang::Es as usize] = spanish;
    Locales(sources)
}

#[test]
fn the_language_is_spanish_unless_the_system_is_in_english() {
    for english in ["en", "en-GB", "en_US.UTF-8", "EN"] {
        assert_eq!(Lang::of_locale(english), Lang::En);
    }
    for other in ["es-AR", "xx_FR", "enm", "C.UTF-8", ""] {
        assert_eq!(Lang::of_locale(other), Lang::Es);
    }
    assert!("xx".parse::<Lang>().unwrap_err().starts_with("valid languages: es, en"));
}

#[test]
fn text_follows_the_language_and_the_number_with_no_isolation_marks() {
    let [es, en] = [Lang::Es, Lang::En].map(|lang| Texts::new(&LOCALES, lang));
    assert_eq!([es.get("play"), en.get("play")], ["Jugar", "Play"]);
    assert_eq!(es.with("stars", &[("n", 1.into())]), "Una estrella");
    assert_eq!(en.with("stars", &[("n", 3.into())]), "3 stars");
    assert!(es.misses().is_empty() && en.misses().is_empty());
}

#[test]
fn an_unknown_key_or_a_missing_variable_is_remembered() {
    let texts = Texts::new(&LOCALES, Lang::En);
    assert!(!texts.has("quit"));
    assert_eq!(texts.get("quit"), "quit");
    texts.get("stars");
    assert_eq!(texts.misses(), ["quit", "stars"]);
}

#[test]
fn faults_name_bad_syntax_repeated_keys_and_lone_keys() {
    assert!(LOCALES.faults().is_empty());
    let faulty = spanish_and_others("a = 1\na = 2\nb = 3\n", "a = 1\nc = {");
    for fault in ["es: a is there twice", "en: bad entry c = {", "en: b is missing"] {
        assert!(faulty.faults().iter().any(|found| found == fault), "{fault}");
    }
    assert_eq!(Texts::new(&faulty, Lang::En).get("a"), "1");
}

#[test]
fn numbers_are_written_as_the_language_writes_them() {
    let written = |lang: Lang| {
        [lang.integer(999_u32), lang.integer(1_234_567_u32), lang.decimal(2.5), lang.percent(12.5)]
    };
    assert_eq!(written(Lang::Es), ["999", "1\u{a0}234\u{a0}567", "2,5", "12,5\u{a0}%"]);
    assert_eq!(written(Lang::En), ["999", "1,234,567", "2.5", "12.5%"]);
}
