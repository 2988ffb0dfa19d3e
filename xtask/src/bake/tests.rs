use super::{Options, run, stale};
use std::fs;
use std::path::Path;
use tempfile::TempDir;

const PAIR: &str = "include size.inc
model ball tris=200
  sphere 0,0,0 size #f80 noise=.05
  icon size=16
model cube
  box 0,0,0 1 #08f
  icon size=16 atlas=items
";

fn write(root: &Path, name: &str, text: &str) {
    fs::create_dir_all(root.join("art/models")).unwrap();
    fs::write(root.join("art/models").join(name), text).unwrap();
}

fn baked_crate() -> TempDir {
    let folder = TempDir::new().unwrap();
    write(folder.path(), "size.inc", "let size = 1");
    write(folder.path(), "pair.model", PAIR);
    run(folder.path(), &Options::default()).unwrap();
    folder
}

fn assets(root: &Path) -> Vec<(String, Vec<u8>)> {
    let entries = fs::read_dir(root.join("assets/models")).unwrap().map(Result::unwrap);
    let mut files: Vec<_> = entries
        .map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap()))
        .collect();
    files.sort();
    files
}

#[test]
fn baking_twice_gives_the_same_bytes() {
    let files = assets(baked_crate().path());
    let names: Vec<&str> = files.iter().map(|(name, _)| name.as_str()).collect();
    assert_eq!(
        names,
        ["ball.mesh", "ball.png", "cube.mesh", "items.png", "items.ron", "stamps.txt"]
    );
    assert!(files == assets(baked_crate().path()));
}

#[test]
fn a_changed_include_rewrites_only_the_models_that_it_changes() {
    let folder = baked_crate();
    let (root, before) = (folder.path(), assets(folder.path()));
    assert_eq!(stale(root).unwrap(), [""; 0]);
    write(root, "size.inc", "let size = .5");
    assert_eq!(stale(root).unwrap(), ["art/models/pair.model is not baked as it stands"]);
    run(root, &Options::default()).unwrap();
    let changed = assets(root).into_iter().filter(|file| !before.contains(file));
    assert_eq!(
        changed.map(|(name, _)| name).collect::<Vec<_>>(),
        ["ball.mesh", "ball.png", "stamps.txt"]
    );
    assert_eq!(stale(root).unwrap(), [""; 0]);
}

#[test]
fn files_go_with_their_source() {
    let folder = baked_crate();
    fs::remove_file(folder.path().join("art/models/pair.model")).unwrap();
    assert_eq!(stale(folder.path()).unwrap().len(), 1);
    run(folder.path(), &Options::default()).unwrap();
    assert!(assets(folder.path()).is_empty());
}

#[test]
fn a_faulty_source_keeps_its_old_files_and_reports_every_model() {
    let folder = baked_crate();
    let (root, before) = (folder.path(), assets(folder.path()));
    write(root, "pair.model", &PAIR.replace('#', ""));
    write(root, "stray.model", "include ../secret.inc");
    let fault = run(root, &Options::default()).unwrap_err().to_string();
    for place in ["pair.model:3: ", "pair.model:6: ", "stray.model:1: no file"] {
        assert!(fault.contains(place), "{fault}");
    }
    assert!(assets(root) == before);
}

#[test]
fn a_scene_is_only_drawn_with_shadows_and_the_light_of_what_glows() {
    let folder = TempDir::new().unwrap();
    let scene = "scene yard ao=0
  box 0,0,0 8,0,8 #888
  box 0,1,0 1,2,1 #888
  sphere -3,.5,3 .3 #f00 glow
  icon size=64 yaw=0 pitch=90 span=8 focus=0,0,0";
    write(folder.path(), "yard.model", scene);
    run(folder.path(), &Options::default()).unwrap();
    let files = assets(folder.path());
    assert_eq!([&files[0].0, &files[1].0], ["stamps.txt", "yard.png"]);
    let picture = super::image::Image::from_png(&files[1].1);
    let [lit, shaded, by_the_lamp] = [(50, 10), (38, 40), (14, 56)].map(|(x, y)| picture.get(x, y));
    assert!(shaded[1] < lit[1] - 25, "{shaded:?} against {lit:?}");
    assert!(by_the_lamp[0] > lit[0] + 10, "{by_the_lamp:?} against {lit:?}");

    write(folder.path(), "yard.model", "scene yard\n  box 0,0,0 1 #888");
    let fault = run(folder.path(), &Options::default()).unwrap_err().to_string();
    assert!(fault.ends_with("the scene `yard` has no `icon`"), "{fault}");
}

#[test]
fn two_sources_cannot_make_one_file() {
    let folder = baked_crate();
    write(folder.path(), "rival.model", "model cube\n  box 0,0,0 2 #fff");
    let fault = run(folder.path(), &Options::default()).unwrap_err().to_string();
    assert!(fault.ends_with("cube.mesh is also made by pair.model"), "{fault}");
}

#[test]
fn a_sheet_draws_the_chosen_models_from_four_sides() {
    let folder = baked_crate();
    let path = folder.path().join("sheet.png");
    let only = |name: &str| {
        let options = Options { sheet: Some(path.clone()), only: vec![name.into()], kind: vec![] };
        run(folder.path(), &options)
    };
    only("cu*").unwrap();
    let sheet = super::image::Image::from_png(&fs::read(&path).unwrap());
    for view in 0..4 {
        let [red, _, blue, _] = sheet.get(sheet.width * (2 * view + 1) / 8, sheet.height / 2);
        assert!(red == 0 && blue > 100, "view {view}");
    }
    assert_eq!(only("cone").unwrap_err().to_string(), "no baked model matches `cone`");
}
