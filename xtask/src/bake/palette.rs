//! Chooses a few colours for a picture, by halving the group of pixels that varies most.

use super::image::Pixel;
use glam::{DVec4, U8Vec4};
use std::collections::BTreeMap;

/// A step in alpha counts as this many in colour, so that what is opaque stays so.
const ALPHA_WEIGHT: f64 = 2.0;
const CLEAR: Pixel = [0; 4];

pub struct Palette {
    /// The first is clear.
    pub colours: Vec<Pixel>,
    indices: BTreeMap<Pixel, u8>,
}

impl Palette {
    pub fn choose(pixels: &[Pixel], colours: usize) -> Self {
        let mut counts = BTreeMap::new();
        for &pixel in pixels.iter().filter(|pixel| pixel[3] > 0) {
            *counts.entry(pixel).or_insert(0.0) += 1.0;
        }
        let mut groups = vec![Group::new(counts.into_iter().collect())];
        while groups.len() + 1 < colours {
            groups.sort_by(|a, b| a.spread.element_sum().total_cmp(&b.spread.element_sum()));
            let Some(widest) = groups.pop_if(|group| group.members.len() > 1) else { break };
            groups.extend(widest.halves());
        }
        let mut palette = Self { colours: vec![CLEAR], indices: BTreeMap::new() };
        for (group, index) in groups.iter().zip(1..=u8::MAX) {
            palette.colours.push(group.colour());
            palette.indices.extend(group.members.iter().map(|&(pixel, _)| (pixel, index)));
        }
        palette
    }

    /// For a pixel of the picture that the palette was chosen for.
    pub fn index(&self, pixel: Pixel) -> u8 {
        self.indices.get(&pixel).copied().unwrap_or(0)
    }
}

/// Premultiplied, since the colour of a faint pixel matters little.
fn place(pixel: Pixel) -> DVec4 {
    let colour = U8Vec4::from(pixel).as_dvec4();
    (colour.truncate() * colour.w / 255.0).extend(colour.w * ALPHA_WEIGHT)
}

struct Group {
    /// Each colour with its number of pixels.
    members: Vec<(Pixel, f64)>,
    mean: DVec4,
    /// The squared distances from the mean, along each channel.
    spread: DVec4,
}

impl Group {
    fn new(members: Vec<(Pixel, f64)>) -> Self {
        let places = || members.iter().map(|&(pixel, count)| (place(pixel), count));
        let total: f64 = places().map(|(_, count)| count).sum();
        let mean = places().map(|(at, count)| at * count).sum::<DVec4>() / total.max(1.0);
        let spread = places().map(|(at, count)| (at - mean) * (at - mean) * count).sum();
        Self { members, mean, spread }
    }

    fn halves(self) -> [Self; 2] {
        let channel = self.spread.max_position();
        let is_low = |(pixel, _): &(Pixel, f64)| place(*pixel)[channel] < self.mean[channel];
        let (low, high) = self.members.iter().copied().partition(is_low);
        [low, high].map(Self::new)
    }

    fn colour(&self) -> Pixel {
        let alpha = self.mean.w / ALPHA_WEIGHT;
        (self.mean.truncate() * 255.0 / alpha.max(1.0)).extend(alpha).round().as_u8vec4().into()
    }
}
