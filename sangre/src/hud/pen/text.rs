//! Text that shrinks to fit its place.

use std::sync::Arc;

use egui::{
    Align, Align2, Color32, FontFamily, FontId, Galley, Mesh, Pos2, Rect, TextFormat, Vec2,
    text::LayoutJob, vec2,
};

use super::Pen;
use crate::{
    hud::theme::*,
    text::{Line, Tone},
};

const LEAST_SIZE: f32 = 9.0;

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
pub enum Ground {
    Parchment,
    Iron,
}

impl Ground {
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

    /// The text of a key.
    pub fn label(&self, rect: Rect, style: Style, key: &str) -> Rect {
        self.text(rect, style, &self.texts.get(key))
    }

    /// A description, with `between` after each line but the last.
    pub fn lines(
        &self,
        rect: Rect,
        style: Style,
        ground: Ground,
        lines: &[Line],
        between: &str,
    ) -> Rect {
        let (mut runs, plain) = (Vec::new(), ground.colour(Tone::Plain));
        for line in lines {
            if !runs.is_empty() {
                runs.push((between.to_owned(), plain));
            }
            runs.push((line.text.clone(), ground.colour(line.tone)));
            if let Some((before, after)) = &line.change {
                let unbroken = |text: String| text.replace(' ', "\u{a0}");
                runs.push((format!(" {}", unbroken(format!("{before} → "))), plain));
                runs.push((unbroken(after.to_string()), ground.colour(line.tone)));
            }
        }
        self.runs(rect, style, &runs)
    }

    fn runs(&self, rect: Rect, style: Style, runs: &[(String, Color32)]) -> Rect {
        let galley = self.fit(rect.size(), style, runs);
        let taken = style.align.align_size_within_rect(galley.rect.size() / self.zoom, rect);
        self.painter.galley(
            self.points(taken.min) - galley.rect.min.to_vec2(),
            galley,
            style.colour,
        );
        taken
    }

    fn fit(&self, room: Vec2, style: Style, runs: &[(String, Color32)]) -> Arc<Galley> {
        let (room, mut size) = (room * self.zoom, style.size);
        loop {
            let font = FontId::new((size * self.zoom).round(), FontFamily::Name(style.font.into()));
            let mut job = LayoutJob { halign: style.align.x(), ..LayoutJob::default() };
            job.wrap.max_width = room.x.max(1.0);
            let line_height = (font.size * 1.16).round();
            for (text, colour) in runs {
                let format = TextFormat::simple(font.clone(), *colour);
                job.append(
                    text,
                    0.0,
                    TextFormat { line_height: Some(line_height), valign: Align::Center, ..format },
                );
            }
            if size <= LEAST_SIZE {
                job.wrap.max_rows = ((room.y / line_height) as usize).max(1);
                return self.painter.layout_job(job);
            }
            let galley = self.painter.layout_job(job);
            if galley.rect.height() <= room.y + 1.0 && !breaks_a_word(&galley) {
                return galley;
            }
            size = (size * 0.92).floor().max(LEAST_SIZE);
        }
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

fn breaks_a_word(galley: &Galley) -> bool {
    galley.rows.windows(2).any(|pair| {
        let (end, start) = (pair[0].glyphs.last(), pair[1].glyphs.first());
        !pair[0].ends_with_newline
            && [end, start].iter().flatten().all(|glyph| glyph.chr.is_alphanumeric())
    })
}
