//! Attributes that say how something looks. One that is not understood gets a warning.

use glam::{BVec2, Vec2, Vec4, bvec2, vec2};

use super::{document::Text, properties};
use crate::{
    level::artwork::TextStyle,
    map::message::{Messages, Place, Problem},
};

/// Reads the attributes of one element.
pub struct Style<'a> {
    pub warnings: &'a mut Messages,
    pub place: Option<Place>,
}

/// A text object's words, and how it wants them written. Its size is in pixels.
#[derive(Debug, Clone)]
pub struct Writing {
    pub text: std::sync::Arc<str>,
    pub style: TextStyle,
}

impl Style<'_> {
    pub fn warn(&mut self, problem: Problem) {
        match self.place.clone() {
            Some(place) => self.warnings.add(problem.at(place)),
            None => self.warnings.add(problem),
        }
    }

    /// The first choice is the default.
    pub fn choice<T: Copy>(&mut self, name: &str, value: &str, choices: &[(&str, T)]) -> T {
        let found = choices.iter().find(|choice| choice.0 == value);
        if found.is_none() && !value.is_empty() {
            self.warn(Problem::UnknownSetting { name: name.into(), value: value.into() });
        }
        found.unwrap_or(&choices[0]).1
    }

    /// Red, green, blue and alpha, from `#RRGGBB` or `#AARRGGBB` with or without the `#`.
    pub fn colour(&mut self, name: &str, value: &str) -> Option<[u8; 4]> {
        let digits = value.trim().trim_start_matches('#');
        let [alpha, red, green, blue] = match (digits.len(), u32::from_str_radix(digits, 16)) {
            (0, _) => return None,
            (6, Ok(number)) => (number | 0xff00_0000).to_be_bytes(),
            (8, Ok(number)) => number.to_be_bytes(),
            _ => {
                self.warn(Problem::UnknownSetting { name: name.into(), value: value.into() });
                return None;
            }
        };
        Some([red, green, blue, alpha])
    }

    /// The same, from 0 to 1.
    pub fn tint(&mut self, name: &str, value: &str) -> Option<Vec4> {
        self.colour(name, value).map(|colour| Vec4::from(colour.map(f32::from)) / 255.0)
    }

    /// The colour that an image draws as transparent.
    pub fn colour_key(&mut self, value: &str) -> Option<[u8; 3]> {
        self.colour("trans", value).map(|[red, green, blue, _]| [red, green, blue])
    }

    /// Whether columns, and rows, are drawn from the last to the first.
    pub fn render_order(&mut self, value: &str) -> BVec2 {
        let orders = [
            ("right-down", bvec2(false, false)),
            ("right-up", bvec2(false, true)),
            ("left-down", bvec2(true, false)),
            ("left-up", bvec2(true, true)),
        ];
        self.choice("renderorder", value, &orders)
    }

    /// Where a tile object's position lies in its box, from (0, 0) at the top left to (1, 1).
    pub fn alignment(&mut self, value: &str) -> Vec2 {
        let alignments = [
            ("unspecified", vec2(0.0, 1.0)),
            ("topleft", vec2(0.0, 0.0)),
            ("top", vec2(0.5, 0.0)),
            ("topright", vec2(1.0, 0.0)),
            ("left", vec2(0.0, 0.5)),
            ("center", vec2(0.5, 0.5)),
            ("right", vec2(1.0, 0.5)),
            ("bottomleft", vec2(0.0, 1.0)),
            ("bottom", vec2(0.5, 1.0)),
            ("bottomright", vec2(1.0, 1.0)),
        ];
        self.choice("objectalignment", value, &alignments)
    }

    pub fn writing(&mut self, text: &Text) -> Writing {
        let font = [
            ("fontfamily", !matches!(text.fontfamily.as_str(), "" | "sans-serif")),
            ("bold", text.bold),
            ("italic", text.italic),
            ("underline", text.underline),
            ("strikeout", text.strikeout),
            ("kerning", text.kerning == Some(false)),
            ("justify", text.halign == "justify"),
        ];
        for (attribute, _) in font.into_iter().filter(|(_, is_set)| *is_set) {
            self.warn(Problem::FontIgnored { attribute: attribute.into() });
        }
        let across = [("left", 0.0), ("center", 0.5), ("right", 1.0), ("justify", 0.0)];
        let down = [("top", 0.0), ("center", 0.5), ("bottom", 1.0)];
        let style = TextStyle {
            size: text.pixelsize.filter(|size| size.is_normal() && *size > 0.0).unwrap_or(16.0),
            colour: self.tint("color", &text.color).unwrap_or(Vec4::W),
            alignment: vec2(
                self.choice("halign", &text.halign, &across),
                self.choice("valign", &text.valign, &down),
            ),
            wraps: text.wrap,
            angle: 0.0,
        };
        Writing { text: properties::shared(&text.text), style }
    }
}

/// From 0 to 1, and 1 if it is not given.
pub fn opacity(value: Option<f32>) -> f32 {
    value.filter(|value| !value.is_nan()).unwrap_or(1.0).clamp(0.0, 1.0)
}
