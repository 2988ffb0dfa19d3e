use std::fs;

use serde_json::{Value, json};

use super::*;

const ROOT: (&str, &str) = ("src/lib.rs", "mod view; mod rules; pub use view::Scene as Picture;");
const VIEW: (&str, &str) = ("src/view.rs", "use crate::rules::Ball;");

/// Of two files with one name, the later stays.
fn check(metadata: Value, files: &[(&str, &str)]) -> Result<Vec<String>> {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("golf");
    let others =
        [("src/rules/mod.rs", ""), ("examples/putt.rs", ""), ("tests/all.rs", "use a::*;")];
    for (file, text) in [ROOT, VIEW].iter().chain(&others).chain(files) {
        fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
        fs::write(folder.join(file), text).unwrap();
    }
    let targets = [("lib", ROOT.0), ("example", "examples/putt.rs"), ("test", "tests/all.rs")]
        .map(|(kind, file)| json!({ "kind": [kind], "src_path": folder.join(file) }));
    let golf = json!({
        "name": "golf", "dependencies": [], "features": {}, "metadata": metadata, "targets": targets,
    });
    let workspace = json!({ "workspace_root": root.path(), "packages": [golf] });
    let workspace: Workspace = serde_json::from_value(workspace).unwrap();
    let faults = faults(&workspace, &workspace.packages[0])?;
    Ok(faults.iter().map(|fault| fault.replace('\\', "/")).collect())
}

fn faults_in(files: &[(&str, &str)]) -> Vec<String> {
    check(json!({ "layers": ["view", "rules"] }), files).unwrap()
}

/// With this code two modules below the root, in `rules::ball`.
fn faults_of(code: &str) -> Vec<String> {
    faults_in(&[("src/rules/mod.rs", "mod ball;"), ("src/rules/ball.rs", code)])
}

#[test]
fn a_use_of_a_higher_module_is_named_once_with_its_remedy() {
    let fault = "golf/src/rules/ball.rs:3: `rules` uses `view`, which is above it; \
                 move what both need down, or reorder `layers` in golf/Cargo.toml";
    assert_eq!(faults_of("use crate::{\nrules::Club,\nview::{Flag, Hole},\n};"), [fault]);
}

#[test]
fn every_way_to_name_a_higher_module_is_found() {
    for code in [
        "use crate::view;",
        "use crate::view::{self as drawing};",
        "pub use crate::{rules::{Club}, view::Flag as Pin};",
        "use crate::Picture;",
        "use super::super::view::Flag;",
        "use super::{Club, super::view};",
        "mod spin { use self::super::super::super::view; }",
        "struct Ball(Vec<crate::view::Flag>);",
        "impl crate::view::Draw for Ball {}",
        "fn f() { use crate::view::Flag; }",
        "fn f() { <Ball as super::super::view::Draw>::draw(); }",
        "fn f() { let crate::view::Flag { .. } = g(); }",
        "fn f() { crate::view::draw!(); }",
        "fn f() { vec![(1, Ball { flag: crate::view::FLAG })]; }",
        "fn f() { assert!(0 < super::super::view::size::<u8>()); }",
        "macro_rules! draw { () => { $crate::view::draw() }; }",
        "wrap! { use crate::{rules::Club, view::Flag}; }",
        "#[derive(crate::view::Draw)] struct Ball;",
        "struct Ball { #[serde(with = \"crate::view::colour\")] colour: u8 }",
        "#[cfg(not(test))] use crate::view;",
        "#[cfg(any(test, unix))] use crate::view;",
        "#[cfg(feature = \"test\")] use crate::view;",
        "#[cfg(test)] fn f() {} fn g() { crate::view::draw() }",
        "fn f() { #[cfg(test)] g(); crate::view::draw() }",
        "struct Ball { #[cfg(test)] a: u8, b: crate::view::Flag }",
    ] {
        let faults = faults_of(code);
        assert!(
            faults.len() == 1 && faults[0].contains("`rules` uses `view`"),
            "{code}: {faults:?}"
        );
    }
}

#[test]
fn what_only_looks_like_a_higher_module_passes() {
    for code in [
        "use super::view::Flag;",
        "use self::view::Flag;",
        "use other::view::Flag;",
        "use crate::rules::view;",
        "use crate::{rules::{view, Club}, NAME};",
        "mod spin { use super::super::view; }",
        "/// See [`crate::view`].\npub(crate) fn view() -> &'static str { \"crate::view\" }",
        "fn f() { println!(\"{}\", crate::rules::view(view::size() * 2)); }",
        "wrap! { use crate::{rules::{Club, view}}; pub(crate) view: u8 }",
    ] {
        assert_eq!(faults_of(code), [""; 0], "{code}");
    }
}

#[test]
fn test_code_is_exempt() {
    for code in [
        "#[cfg(test)] mod tests { use crate::view::*; }",
        "#[cfg(test)] mod in_a_file_that_is_never_read;",
        "#![cfg(test)] use crate::view::*; mod unread;",
        "#[cfg(all(unix, test))] use crate::view::*;",
        "#[test] fn f() { crate::view::draw() }",
        "impl Ball { #[cfg(test)] fn f() { assert!(crate::view::draw()) } }",
        "fn f() { #[cfg(test)] crate::view::draw(); }",
        "struct Ball { #[cfg(test)] flag: crate::view::Flag }",
    ] {
        assert_eq!(faults_of(code), [""; 0], "{code}");
    }
}

#[test]
fn a_glob_import_is_named_wherever_it_is() {
    let fault = |place| [format!("golf/{place}: a glob import; name what is used")];
    for code in ["use super::*;", "fn f() { use Club::{Iron, a::*}; }", "wrap! { use a::*; }"] {
        assert_eq!(faults_of(code), fault("src/rules/ball.rs:1"), "{code}");
    }
    let root = format!("{}\npub use rules::*;", ROOT.1);
    assert_eq!(faults_in(&[(ROOT.0, &root)]), fault("src/lib.rs:2"));
    assert_eq!(faults_in(&[("examples/putt.rs", "use golf::*;")]), fault("examples/putt.rs:1"));
}

#[test]
fn the_list_holds_each_module_once() {
    assert_eq!(
        check(json!({ "layers": ["view", "hud", "view"] }), &[]).unwrap(),
        [
            "golf/Cargo.toml: `layers` lacks `rules`; add it above all that it uses",
            "golf/Cargo.toml: `layers` has `hud`, which is no module; remove it",
            "golf/Cargo.toml: `layers` has `view` twice; remove one",
        ]
    );
}

#[test]
fn a_module_of_tests_may_be_listed_or_not() {
    let files = [(ROOT.0, "mod view; mod rules; #[cfg(test)] mod trials;")];
    for layers in [json!(["view", "rules"]), json!(["trials", "view", "rules"])] {
        assert_eq!(check(json!({ "layers": layers }), &files).unwrap(), [""; 0]);
    }
}

#[test]
fn a_crate_must_state_its_order() {
    for metadata in [json!(null), json!({}), json!({ "layers": "view" })] {
        let faults = check(metadata, &[]).unwrap();
        assert!(faults.len() == 1 && faults[0].starts_with("golf/Cargo.toml states no order"));
    }
}

#[test]
fn source_that_cannot_be_followed_is_an_error() {
    let error = |code| check(json!(null), &[(VIEW.0, code)]).unwrap_err().to_string();
    assert!(error("\nstruct 1;").ends_with("view.rs:2: expected identifier"));
    assert!(error("mod lost;").starts_with("there is no file for the module golf"));
}
