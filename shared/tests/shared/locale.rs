use shared::locale::{Lang, Locales, Texts};

const LOCALES: Locales = Locales {
    es: "play = Jugar\nstars = { $n ->\n [one] Una estrella\n *[other] { $n } estrellas\n}\n",
    en: "play = Play\nstars = { $n ->\n [one] One star\n *[other] { $n } stars\n}\n",
};

#[test]
fn the_language_is_spanish_unless_the_system_is_in_english() {
    for english in ["en", "en-GB", "en_US.UTF-8", "EN"] {
        assert_eq!(Lang::of_locale(english), Lang::En);
    }
    for other in ["es-AR", "fr_FR", "enm", "C.UTF-8", ""] {
        assert_eq!(Lang::of_locale(other), Lang::Es);
    }
    assert_eq!("fr".parse::<Lang>(), Err("valid languages: es, en"));
}

#[test]
fn text_follows_the_language_and_the_number_with_no_isolation_marks() {
    let [es, en] = Lang::ALL.map(|lang| Texts::new(&LOCALES, lang));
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
    let faulty = Locales { es: "a = 1\na = 2\nb = 3\n", en: "a = 1\nc = {" };
    assert_eq!(
        faulty.faults(),
        ["es: a is there twice", "en: bad entry c = {", "b is in one language"]
    );
    assert_eq!(Texts::new(&faulty, Lang::En).get("a"), "1");
}
