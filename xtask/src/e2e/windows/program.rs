//! What the zip holds, and what Windows reads in the program's file.

use std::{fs, process::Command};

use super::pc::{Pc, TITLE, unpacked, windows_path};
use crate::process::Run;

#[test]
fn the_zip_holds_the_program_a_readme_and_the_licences_alone() {
    let files = fs::read_dir(unpacked()).unwrap().map(|file| file.unwrap().file_name());
    let mut files: Vec<_> = files.collect();
    files.sort();
    assert_eq!(files, ["LICENSE.txt", "README.txt", "THIRD-PARTY-LICENSES.txt", "cuarto.exe"]);
    let text = |file| fs::read_to_string(unpacked().join(file)).unwrap();
    assert!(text("README.txt").contains("cuarto.exe") && text("LICENSE.txt").contains("MIT"));
    for words in ["\nfyrox 1.", "\nwindows-sys ", "SIL OPEN FONT LICENSE", "MinGW-w64 runtime"] {
        assert!(text("THIRD-PARTY-LICENSES.txt").contains(words), "{words}");
    }
}

#[test]
fn it_opens_no_console_asks_for_the_faster_graphics_chip_and_needs_no_dll_of_mingws() {
    let mut objdump = Command::new("x86_64-w64-mingw32-objdump");
    let headers = objdump.arg("-p").arg(unpacked().join("cuarto.exe")).read().unwrap();
    for words in
        ["(Windows GUI)", "] NvOptimusEnablement", "] AmdPowerXpressRequestHighPerformance"]
    {
        assert!(headers.contains(words), "{words}");
    }
    let dlls: Vec<_> =
        headers.lines().filter_map(|it| it.trim().strip_prefix("DLL Name: ")).collect();
    assert!(!dlls.is_empty() && !dlls.iter().any(|dll| dll.starts_with("lib")), "{dlls:?}");
}

#[test]
fn explorer_finds_its_icon_name_and_version() {
    let shown = Pc::new().desktop("properties", &windows_path(&unpacked().join("cuarto.exe"))).ok();
    let expected = ["icon 16", "icon 64", "icon 256", TITLE, env!("CARGO_PKG_VERSION")];
    assert_eq!(shown.lines().collect::<Vec<_>>(), expected);
}
