use std::collections::BTreeMap;

use proptest::prelude::*;
use serde::{Deserialize, de::IgnoredAny};
use shared::data::{self, DataFiles, DataOverrides};

use crate::support::seeded;

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Tuning {
    speed: f32,
    dash: Option<u32>,
}

const EMBEDDED: data::EmbeddedData = &[("a.ron", "(speed: 1.0)"), ("b.ron", "(speed: 2.0)")];

#[test]
fn a_file_may_have_a_bom_crlf_comments_and_no_optional_fields() {
    let tuning = data::parse("t.ron", "\u{feff}// fast\r\n(\r\n speed: 3, /* m/s */\r\n)\r\n");
    assert_eq!(tuning, Ok(Tuning { speed: 3.0, dash: None }));
    assert_eq!(
        data::parse("t.ron", "(speed: 3, dash: 2)"),
        Ok(Tuning { speed: 3.0, dash: Some(2) })
    );
}

#[test]
fn a_mistake_names_file_line_and_cause() {
    let error = data::parse::<Tuning>("t.ron", "(\r\n speed: 3,\r\n dush: 2,\r\n)").unwrap_err();
    assert!(error.to_string().starts_with("t.ron:3: ") && error.cause.contains("dush"), "{error}");
    let latin_1 = data::decode("t.ron", b"(\n// a\xf1o\n)").unwrap_err();
    assert_eq!(latin_1.to_string(), "t.ron:2: the text is not UTF-8");
}

#[test]
fn absurd_nesting_is_refused_in_words_that_a_player_can_use() {
    let nested = |depth| format!("{}{}", "[".repeat(depth), "]".repeat(depth));
    assert!(data::parse::<IgnoredAny>("t.ron", &nested(16)).is_ok());
    let error = data::parse::<IgnoredAny>("t.ron", &nested(100_000)).unwrap_err();
    assert_eq!(error.to_string(), "t.ron:1: it is nested too deeply");
}

#[test]
fn an_override_replaces_its_own_file_only() {
    let overrides = BTreeMap::from([("a.ron".to_owned(), "(speed: 9)".to_owned())]);
    let files = DataFiles::new(EMBEDDED).with_overrides(DataOverrides(overrides));
    let speed = |file| files.parse::<Tuning>(file).map(|tuning| tuning.speed);
    assert_eq!((speed("a.ron"), speed("b.ron")), (Ok(9.0), Ok(2.0)));
    assert_eq!(speed("c.ron").unwrap_err().to_string(), "c.ron: no such data file");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mistake_is_one_line_of_the_file(text in r#"[(){}\[\],:"'#/*\\a-z0-9ñ\n ]{0,60}"#) {
        if let Err(error) = data::parse::<Tuning>("t.ron", &text) {
            prop_assert!((1..=text.split('\n').count()).contains(&error.line.unwrap()));
            prop_assert!(!error.to_string().contains('\n'));
        }
    }
}
