//! Whether a desktop can match a window with its package's menu entry and icon.

use crate::{
    e2e::harness::{Desktop, Home, Wayland, Window},
    package::Identity,
    shots::Picture,
};

/// `picture` is what the icon is cut from.
pub fn check(home: &Home, identity: &Identity, picture: &Picture) {
    let Identity { id, title, .. } = identity;

    // Here the icon is the menu entry's, found by the id.
    let window = Window::open_on(Wayland::start(), home, "");
    let shown = window.desktop().window().unwrap();
    assert_eq!(["shell", "app_id", "name"].map(|key| &shown[key]), ["xdg_shell", id, title]);
    window.terminate().ok();

    let window = Window::open(home, "");
    assert_eq!(window.property("WM_CLASS", "8s"), format!("{id:?}, {id:?}"));
    assert_eq!(window.property("_NET_WM_NAME", "8u"), format!("{title:?}"));
    let icon = window.property("_NET_WM_ICON", "32c");
    window.terminate().ok();

    let numbers: Vec<u32> = icon.split(", ").map(|number| number.parse().unwrap()).collect();
    let (size, pixels) = numbers.split_at(2);
    assert_eq!((size, pixels.len()), ([128; 2].as_slice(), 128 * 128));
    let side = picture.width.min(picture.height);
    let place = |at: usize, length: usize| (length - side) / 2 + (2 * at + 1) * side / 256;
    let is_alike = |index: &usize| {
        let [alpha, own @ ..] = pixels[*index].to_be_bytes();
        let wanted =
            picture.at(place(index % 128, picture.width), place(index / 128, picture.height));
        alpha == 255 && own.iter().zip(wanted).all(|(own, wanted)| own.abs_diff(wanted) <= 24)
    };
    // The rest are edges, and the clear corners of the room's.
    let alike = (0..pixels.len()).filter(is_alike).count();
    assert!(alike > pixels.len() * 7 / 10, "only {alike} pixels are the picture's");
}
