//! Text that shrinks to fit its place. On a phone it stays legible: what then does not fit is left
//! out, and shown to a finger that rests on it.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Mesh, Pos2, Rect, Shape, TextFormat, Vec2,
    text::LayoutJob, vec2,
};

use super::{Help, Pen};
use crate::{
    hud::{
        LOGO_FONT, TEXT_FONT, TITLE_FONT,
        theme::{BAD_INK, BONE, GOOD_INK, INK, LIFE, SOOT, WOUND},
    },
    text::{Line, Tone},
};

const LEAST_SIZE: f32 = 8.0;
const READABLE_SIZE: f32 = 12.0;
const LEADING: f32 = 1.16;

#[derive(Debug, Clone, Copy)]
pub struct Style {
    font: &'static str,
    size: f32,
    colour: Color32,
    align: Align2,
}

impl Style {
    pub const fn title(size: f32, colour: Color32) -> Self {
        Self { font: TITLE_FONT, size, colour, align: Align2::CENTER_CENTER }
    }

    pub const fn text(size: f32, colour: Color32) -> Self {
        Self { font: TEXT_FONT, ..Self::title(size, colour) }
    }

    pub const fn logo(size: f32) -> Self {
        Self { font: LOGO_FONT, ..Self::title(size, BONE) }
    }

    pub const fn left(self) -> Self {
        self.aligned(Align2::LEFT_CENTER)
    }

    pub const fn right(self) -> Self {
        self.aligned(Align2::RIGHT_CENTER)
    }

    pub const fn aligned(self, align: Align2) -> Self {
        Self { align, ..self }
    }
}

/// What lines are written on, which decides their colours.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Background {
    Parchment,
    Iron,
}

impl Background {
    fn runs(self, lines: &[Line], between: &str) -> Vec<(String, Color32)> {
        let (mut runs, plain) = (Vec::<(String, _)>::new(), self.colour(Tone::Plain));
        for line in lines {
            if let Some((before, _)) = runs.last() {
                let needs_no_dot = between != "\n" && before.ends_with('.');
                runs.push((if needs_no_dot { " " } else { between }.to_owned(), plain));
            }
            runs.push((with_units_tied(&line.text), self.colour(line.tone)));
            if let Some((before, after)) = &line.change {
                // After a figure of its own, a line must keep the change apart.
                let (gap, open, close) = match line.text.contains(char::is_numeric) {
                    true if between == "\n" => (between, "", ""),
                    true => (" ", "(", ")"),
                    false => (" ", "", ""),
                };
                let change = format!("{open}{before} → {after}{close}").replace(' ', "\u{a0}");
                runs.push((format!("{gap}{change}"), plain));
            }
        }
        runs
    }

    fn colour(self, tone: Tone) -> Color32 {
        let [plain, good, bad] = match self {
            Self::Parchment => [INK, GOOD_INK, BAD_INK],
            Self::Iron => [BONE, LIFE, WOUND],
        };
        match tone {
            Tone::Plain => plain,
            Tone::Good => good,
            Tone::Bad => bad,
        }
    }
}

impl Pen<'_> {
    /// Returns the place that the text took.
    pub fn text(&self, rect: Rect, style: Style, text: &str) -> Rect {
        self.runs(rect, style, &[(text.to_owned(), style.colour)])
    }

    /// Only the first letters of a text, each where it will stand when all are there.
    pub fn typed(&self, rect: Rect, style: Style, text: &str, letters: usize) {
        let end = text.char_indices().nth(letters).map_or(text.len(), |(index, _)| index);
        let (shown, hidden) = text.split_at(end);
        let runs = [(shown.to_owned(), style.colour), (hidden.to_owned(), Color32::TRANSPARENT)];
        self.runs(rect, style, &runs);
    }

    /// The height that lines need, one under another, if they are not to shrink.
    pub fn height_of(&self, width: f32, style: Style, lines: &[Line]) -> f32 {
        let runs = Background::Parchment.runs(lines, "\n");
        self.set(width, style, &runs, usize::MAX).rect.height() / self.zoom
    }

    /// The height that a [`Self::summary`] needs to leave nothing out, at the style's size and at
    /// its least.
    pub fn summary_heights(&self, width: f32, style: Style, lines: &[Line]) -> [f32; 2] {
        let runs = Background::Iron.runs(lines, " · ");
        [style, Style { size: READABLE_SIZE, ..style }]
            .map(|style| self.set(width, style, &runs, usize::MAX).rect.height() / self.zoom)
    }

    /// The text of a key.
    pub fn label(&self, rect: Rect, style: Style, key: &str) -> Rect {
        self.text(rect, style, &self.texts.get(key))
    }

    /// A description, with `between` after each line but the last.
    pub fn lines(
        &self,
        rect: Rect,
        style: Style,
        ground: Background,
        lines: &[Line],
        between: &str,
    ) -> Rect {
        let runs = ground.runs(lines, between);
        if self.is_phone() && self.fit(rect.size(), style, &runs).elided {
            self.summary(rect, style, ground, lines);
            return rect;
        }
        self.runs(rect, style, &runs)
    }

    /// As many of the lines as fit at a size that is easy to read, and perhaps without their changes.
    pub fn summary(&self, rect: Rect, style: Style, ground: Background, lines: &[Line]) {
        let bare: Vec<_> = lines
            .iter()
            .map(|line| Line {
                change: line.change.clone().filter(|_| !line.text.contains(char::is_numeric)),
                ..line.clone()
            })
            .collect();
        let tries = [lines].into_iter().chain((1..=bare.len()).rev().map(|count| &bare[..count]));
        let least = Style { size: READABLE_SIZE, ..style };
        let fits = |runs: &Vec<_>| {
            self.set(rect.width(), least, runs, usize::MAX).rect.height()
                <= rect.height() * self.zoom
        };
        let with_ellipsis = |kept: &[Line]| {
            let mut runs = ground.runs(kept, " · ");
            runs.extend((kept.len() < lines.len()).then(|| ("\u{a0}…".to_owned(), style.colour)));
            runs
        };
        let runs = tries.map(with_ellipsis).find(fits);
        if self.is_held && self.is_pointed_at(rect) && !fits(&with_ellipsis(lines)) {
            self.unfolded.replace(Some(Help {
                beside: rect,
                title: String::new(),
                lines: lines.to_vec(),
            }));
        }
        self.runs(rect, style, &runs.unwrap_or_else(|| with_ellipsis(&bare[..bare.len().min(1)])));
    }

    fn runs(&self, rect: Rect, style: Style, runs: &[(String, Color32)]) -> Rect {
        let galley = self.fit(rect.size(), style, runs);
        let taken = style.align.align_size_within_rect(galley.rect.size() / self.zoom, rect);
        let corner = self.points(taken.min) - galley.rect.min.to_vec2();
        self.add(Shape::galley(corner, galley, style.colour));
        taken
    }

    fn fit(&self, room: Vec2, style: Style, runs: &[(String, Color32)]) -> Arc<Galley> {
        let least = if self.is_phone() { self.least_text / self.zoom } else { LEAST_SIZE };
        // The text's face is much narrower than that of titles, which a phone may have no room for.
        let plainer = (self.is_phone() && style.font == TITLE_FONT)
            .then_some(Style { font: TEXT_FONT, ..style });
        for mut style in [style].into_iter().chain(plainer) {
            loop {
                let galley = self.set(room.x, style, runs, usize::MAX);
                let is_low = galley.rect.height() <= room.y * self.zoom + 1.0
                    || (style.size <= least && galley.rows.len() == 1);
                if is_low && !breaks_a_word(&galley) {
                    return galley;
                }
                if style.size <= least {
                    break;
                }
                style.size = (style.size * 0.92).floor().max(least);
            }
        }
        let rows = (room.y / (least * LEADING)) as usize;
        self.set(room.x, Style { size: least, ..plainer.unwrap_or(style) }, runs, rows.max(1))
    }

    fn set(
        &self,
        width: f32,
        style: Style,
        runs: &[(String, Color32)],
        rows: usize,
    ) -> Arc<Galley> {
        let size = (style.size * self.zoom).round().max(self.least_text);
        let format = |font: &str, size: f32, height: f32, color| TextFormat {
            font_id: FontId::new(size, FontFamily::Name(font.into())),
            line_height: Some(height.round()),
            valign: Align::BOTTOM,
            color,
            ..TextFormat::default()
        };
        let mut job = LayoutJob { halign: style.align.x(), ..LayoutJob::default() };
        (job.wrap.max_width, job.wrap.max_rows) = ((width * self.zoom).max(1.0), rows);
        for (text, colour) in runs {
            // The serif's old-style 0 reads as an o, so figures are borrowed from the titles' face.
            let is_figure = |letter: char| letter.is_ascii_digit() && style.font == TEXT_FONT;
            let mut rest = text.as_str();
            while let Some(figures) = rest.chars().next().map(is_figure) {
                let (piece, later) =
                    rest.split_at(rest.find(|it| is_figure(it) != figures).unwrap_or(rest.len()));
                let format = match figures {
                    true => format(
                        TITLE_FONT,
                        (size * 0.88).round().max(self.least_text),
                        size * (LEADING - 0.15),
                        *colour,
                    ),
                    false => format(style.font, size, size * LEADING, *colour),
                };
                job.append(piece, 0.0, format);
                rest = later;
            }
        }
        self.painter.layout_job(job)
    }

    /// Lettering to be drawn as a picture, centred on the origin.
    pub fn lettering(&self, room: Vec2, style: Style, text: &str) -> Mesh {
        let galley = self.fit(room, style, &[(text.to_owned(), style.colour)]);
        let [width, height] = self.ctx().fonts(|fonts| fonts.font_image_size());
        let mut all = Mesh::default();
        for placed in &galley.rows {
            let mut mesh = placed.row.visuals.mesh.clone();
            for vertex in &mut mesh.vertices {
                vertex.pos = (vertex.pos + (placed.pos - galley.rect.center())) / self.zoom;
                vertex.uv = (vertex.uv.to_vec2() / vec2(width as f32, height as f32)).to_pos2();
            }
            all.append(mesh);
        }
        all
    }

    /// Lettering at a place, shaded from one colour at its top to another at its foot.
    pub fn stamp(&self, lettering: &Mesh, at: Pos2, [top, foot]: [Color32; 2]) {
        let (mut mesh, heights) = (lettering.clone(), lettering.calc_bounds().y_range());
        for vertex in &mut mesh.vertices {
            vertex.color =
                top.lerp_to_gamma(foot, (vertex.pos.y - heights.min) / heights.span().max(1.0));
            vertex.pos += at.to_vec2();
        }
        self.shape(mesh);
    }

    /// Text that floats over the scene, on its own shadow.
    pub fn floating(&self, rect: Rect, style: Style, text: &str) {
        let lettering = self.lettering(rect.size(), style, text);
        for off in [vec2(-1.0, 0.0), vec2(1.0, 0.0), vec2(0.0, -1.0), vec2(0.5, 1.5)] {
            self.stamp(&lettering, rect.center() + off, [SOOT; 2]);
        }
        self.stamp(&lettering, rect.center(), [style.colour; 2]);
    }
}

/// So that a line never ends between a figure and its metres or seconds.
fn with_units_tied(text: &str) -> String {
    let mut tied = String::new();
    for word in text.split(' ') {
        let is_unit = ["m", "s"].contains(&word.trim_end_matches(|it: char| !it.is_alphanumeric()));
        match tied.chars().last() {
            Some(last) if last.is_ascii_digit() && is_unit => tied.push('\u{a0}'),
            Some(_) => tied.push(' '),
            None => {}
        }
        tied.push_str(word);
    }
    tied
}

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|pair| {
        let (end, start) = (pair[0].glyphs.last(), pair[1].glyphs.first());
        !pair[0].ends_with_newline
            && [end, start].iter().flatten().all(|glyph| glyph.chr.is_alphanumeric())
    })
}

#[cfg(test)]
mod tests {

    use crate::{
        hud::pen::Background,
        text::{Line, Tone},
    };

    #[test]
    fn lines_run_together_with_units_tied_and_no_dot_after_a_full_stop() {
        let lines = ["Corta.", "2 m, 3 más, cada 1,5 s", "Filo"].map(|it| Line {
            text: it.to_owned(),
            tone: Tone::Plain,
            change: None,
        });
        let text: String =
            Background::Iron.runs(&lines, " · ").into_iter().map(|run| run.0).collect();
        assert_eq!(text, "Corta. 2\u{a0}m, 3 más, cada 1,5\u{a0}s · Filo");
    }
}
