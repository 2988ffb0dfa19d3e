use super::bake;
use crate::bake::image::Image;
use serde::Deserialize;
use std::collections::BTreeMap;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

#[derive(Deserialize)]
struct Index {
    size: (u32, u32),
    sprites: BTreeMap<String, Entry>,
}

#[derive(Deserialize)]
struct Entry {
    size: (u32, u32),
    origin: (f32, f32),
    frames: Vec<(u32, u32)>,
}

impl Entry {
    fn frame(&self, atlas: &Image, frame: usize) -> Image {
        let (left, top) = self.frames[frame];
        Image::from_fn(self.size.0, self.size.1, |x, y| atlas.get(left + x, top + y))
    }
}

fn svg(attributes: &str, body: &str) -> String {
    let root = r#"svg xmlns="http://www.w3.org/2000/svg" width="20" height="10""#;
    format!("<{root} {attributes}>\n{body}</svg>")
}

fn atlas(attributes: &str, body: &str) -> (Image, Index) {
    let outputs = bake(&svg(&format!(r#"data-atlas="true" {attributes}"#), body), "a.svg").unwrap();
    assert_eq!([&outputs[0].0, &outputs[1].0], ["a.png", "a.ron"]);
    (Image::from_png(&outputs[0].1), ron::de::from_bytes(&outputs[1].1).unwrap())
}

#[test]
fn a_picture_is_scaled_and_has_straight_alpha() {
    let body = r#"<rect width="5" height="5" fill="red" opacity=".5"/>"#;
    let picture = Image::from_png(&bake(&svg(r#"data-scale="2""#, body), "a.svg").unwrap()[0].1);
    assert_eq!((picture.width, picture.height), (40, 20));
    assert_eq!([picture.get(9, 9), picture.get(10, 10)], [[255, 0, 0, 128], [0; 4]]);
}

#[test]
fn a_palette_keeps_a_gradient_close_and_clear_pixels_clear() {
    let body = r#"<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/>
        </linearGradient><rect width="20" height="5" fill="url(#g)"/>"#;
    let [full, few] = ["", r#"data-colours="16""#].map(|palette| {
        let root = format!(r#"data-scale="8" {palette}"#);
        Image::from_png(&bake(&svg(&root, body), "a.svg").unwrap()[0].1)
    });
    let row = |picture: &Image| (0..160).map(|x| picture.get(x, 9)).collect::<Vec<_>>();
    let (exact, mut near) = (row(&full), row(&few));
    assert!(exact.iter().zip(&near).all(|(a, b)| a[0].abs_diff(b[0]) <= 18 && b[3] == 255));
    near.dedup();
    assert_eq!((near.len(), few.get(80, 70)), (15, [0; 4]));
}

#[test]
fn sprites_are_drawn_alone_and_cropped_round_their_own_origin() {
    let (picture, index) = atlas(
        r#"data-scale="2""#,
        r##"<defs id="shared"><rect id="tall" x="-1" y="-8" width="2" height="8"/></defs>
        <g id="a" transform="translate(900 -70)"><rect x="-3" y="-2" width="6" height="4" fill="red"/></g>
        <rect id="b" transform="translate(900 -70)" x="1" y="2" width="5" height="5" fill="blue"/>
        <use id="c" href="#tall" transform="translate(4 4)"/>"##,
    );
    assert_eq!(index.size, (picture.width, picture.height));
    let found: Vec<_> = index.sprites.values().map(|entry| (entry.size, entry.origin)).collect();
    assert_eq!(found, [((12, 8), (6.0, 4.0)), ((10, 10), (-2.0, -4.0)), ((4, 16), (2.0, 16.0))]);
    assert!(index.sprites["a"].frame(&picture, 0) == Image::from_fn(12, 8, |_, _| RED));
    assert!(index.sprites["b"].frame(&picture, 0) == Image::from_fn(10, 10, |_, _| BLUE));
}

#[test]
fn boiled_frames_differ_from_each_other_and_not_between_bakes() {
    let body = r#"<circle id="a" r="20"/><circle id="still" r="20" data-boil="1"/>"#;
    let (picture, index) = atlas(r#"data-boil="3""#, body);
    let [a, b, c] = [0, 1, 2].map(|frame| index.sprites["a"].frame(&picture, frame));
    assert!(a != b && b != c && a != c);
    assert_eq!((index.sprites["still"].frames.len(), index.sprites["still"].size), (1, (40, 40)));
    assert!(picture == atlas(r#"data-boil="3""#, body).0);
}

#[test]
fn a_framed_sprite_keeps_its_rectangle_and_bleeds_into_the_padding() {
    let body =
        r#"<rect id="a" data-frame="0 0 8 6" x="-9" y="-9" width="13" height="40" fill="red"/>"#;
    let (picture, index) = atlas("", body);
    let tile = &index.sprites["a"];
    assert_eq!((tile.size, tile.origin, &tile.frames[..]), ((8, 6), (0.0, 0.0), &[(2, 2)][..]));
    assert_eq!([picture.get(0, 0), picture.get(5, 9), picture.get(6, 2)], [RED, RED, [0; 4]]);
}

#[test]
fn many_frames_never_overlap() {
    let body: String = (1..60)
        .map(|i| {
            format!(r#"<rect id="r{i}" width="{}" height="{}"/>"#, i * 7 % 61 + 1, i * 13 % 47 + 1)
        })
        .collect();
    let (picture, index) = atlas("", &body);
    let area: u32 = index.sprites.values().map(|entry| entry.size.0 * entry.size.1).sum();
    let rows = (0..picture.height).flat_map(|y| (0..picture.width).map(move |x| (x, y)));
    assert_eq!(rows.filter(|&(x, y)| picture.get(x, y)[3] == 255).count(), area as usize);
}

#[test]
fn faults_say_where_they_are() {
    let atlas = r#"data-atlas="true""#;
    for (attributes, body, expected) in [
        ("", "<text>hi</text>", "line 2: <text> cannot be baked"),
        (r#"data-boil="3""#, "", "line 1: `data-boil` needs"),
        (r#"data-scale="big""#, "", "line 1: `data-scale` must be a number"),
        (r#"data-colours="300""#, "", "line 1: `data-colours` must be a number from 2 to 256"),
        (atlas, "", "an atlas needs children"),
        (atlas, r#"<g id="a"/>"#, "line 2: `a`: it draws nothing"),
        (atlas, r#"<circle id="a" r="1" data-frame="1 2"/>"#, "line 2: `a`: `data-frame` must"),
        (atlas, r#"<filter id="a"/><circle id="a" r="2"/>"#, "line 2: the id `a` is already used"),
        (atlas, r#"<circle id="a" r="90000"/>"#, "line 2: `a`: a picture cannot be"),
        (atlas, r#"<rect id="a" width="4095" height="1"/>"#, "the atlas `a` does not fit"),
    ] {
        let fault = format!("{:#}", bake(&svg(attributes, body), "a.svg").unwrap_err());
        assert!(fault.starts_with(expected), "{fault}");
    }
}
