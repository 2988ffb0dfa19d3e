//! Labelled frames in a grid.

use font8x8::legacy::BASIC_LEGACY as FONT;

use super::picture::{Picture, Rgb};

const WIDTH: usize = 2000;
const LARGEST_SIDE: usize = 640;
const GAP: usize = 8;
/// The font's 8 pixels, doubled.
const LETTER: usize = 16;
const PAPER: Rgb = [24, 24, 28];
const INK: Rgb = [235; 3];

pub fn lay_out(frames: &[(String, Picture)]) -> Picture {
    let shrink = |it: &Picture| it.shrunk(it.width.max(it.height).div_ceil(LARGEST_SIDE));
    let small: Vec<_> = frames.iter().map(|(label, frame)| (label, shrink(frame))).collect();
    let cell_width = GAP + small.iter().map(|(_, it)| it.width).max().unwrap_or(0);
    let cell_height = 2 * GAP + LETTER + small.iter().map(|(_, it)| it.height).max().unwrap_or(0);
    let columns = (WIDTH / cell_width).min(small.len()).max(1);
    let size = [GAP + columns * cell_width, GAP + small.len().div_ceil(columns) * cell_height];

    let mut sheet = Picture::from_fn(size, |_, _| PAPER);
    for (index, (label, frame)) in small.iter().enumerate() {
        let (left, top) = (GAP + index % columns * cell_width, GAP + index / columns * cell_height);
        for (place, letter) in label.chars().take(frame.width / LETTER).enumerate() {
            paste(&mut sheet, &glyph(letter), left + place * LETTER, top);
        }
        paste(&mut sheet, frame, left, top + LETTER + GAP / 2);
    }
    sheet
}

fn glyph(letter: char) -> Picture {
    let rows = FONT.get(letter as usize).unwrap_or(&FONT[usize::from(b'?')]);
    Picture::from_fn([LETTER; 2], |x, y| if rows[y / 2] >> (x / 2) & 1 == 1 { INK } else { PAPER })
}

fn paste(sheet: &mut Picture, piece: &Picture, left: usize, top: usize) {
    for (index, &pixel) in piece.pixels.iter().enumerate() {
        sheet.set(left + index % piece.width, top + index / piece.width, pixel);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_frame_is_on_the_sheet_whole_and_labelled() {
        let frame = |red| ("title".to_owned(), Picture::from_fn([1280, 720], |_, _| [red, 0, 0]));
        let sheet = lay_out(&[1, 2, 3, 4].map(frame));
        let count = |colour| sheet.pixels.iter().filter(|&&pixel| pixel == colour).count();
        assert_eq!([1, 2, 3, 4].map(|red| count([red, 0, 0])), [640 * 360; 4]);
        assert!(count(INK) > 400);
        assert!(sheet.width <= WIDTH);
    }
}
