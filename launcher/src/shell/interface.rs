//! The egui context of one place: its scale, its fonts, and keeping something in focus.

use std::sync::Arc;

use egui::{
    Context, Event, FocusDirection, FullOutput, Id, Key, Pos2, RawInput, Rect, SurrenderFocusOn,
    Vec2, ViewportId, WidgetRect, vec2,
};
use shared::host::Layout;

use crate::{
    render::{Display, pictures::PngLoader},
    ui::fonts,
};

/// The sizes in points that interfaces are designed for.
const WIDE: Vec2 = vec2(1280.0, 720.0);
const UPRIGHT: Vec2 = vec2(390.0, 700.0);
const MAX_TEXTURE_SIDE: usize = 4096;
/// A menu that wants a certain widget focused has this many frames to say so.
const FRAMES_TO_CHOOSE_FOCUS: u8 = 2;

impl Display {
    /// `size` is the player's interface size, 1 being normal. A low screen gets the wide layout in
    /// small unless it `is_touched`, as a finger needs things at their full size.
    pub fn pixels_per_point(self, size: f32, is_touched: bool) -> f32 {
        let pixels = self.size();
        let (designed, layout) = match Layout::of(pixels / self.scale_factor) {
            Layout::Upright => (UPRIGHT, Layout::Upright),
            Layout::Sideways if is_touched => (WIDE, Layout::Sideways),
            Layout::Sideways | Layout::Wide => (WIDE, Layout::Wide),
        };
        let most = (pixels / Vec2::from(layout.least())).min_elem();
        let natural = (pixels / designed).min_elem().max(self.scale_factor).min(most);
        (natural * size).min(most)
    }
}

pub struct Interface {
    pub ctx: Context,
    time: f64,
    frames_unfocused: u8,
    #[cfg(not(target_family = "wasm"))]
    system_fonts: crate::ui::system_fonts::SystemFonts,
    /// The latest frame's, for a page's scripts to read.
    #[cfg(target_family = "wasm")]
    shapes: Vec<egui::epaint::ClippedShape>,
}

impl Interface {
    /// The first of the game's fonts, if it has any, is the default one.
    pub fn new(game_fonts: &[(&'static str, &'static [u8])]) -> Self {
        let ctx = Context::default();
        ctx.set_fonts(fonts::definitions(game_fonts));
        ctx.add_image_loader(Arc::new(PngLoader));
        ctx.set_theme(egui::Theme::Dark);
        ctx.options_mut(|options| {
            // A second pass would advance every view's animations twice.
            options.max_passes = std::num::NonZeroUsize::MIN;
            options.zoom_with_keyboard = false;
            options.input_options.surrender_focus_on = SurrenderFocusOn::Never;
            options.input_options.max_click_dist = 24.0;
            options.input_options.max_click_duration = 3.0;
        });
        ctx.all_styles_mut(|style| style.interaction.selectable_labels = false);
        Self {
            ctx,
            time: 0.0,
            frames_unfocused: 0,
            #[cfg(not(target_family = "wasm"))]
            system_fonts: Default::default(),
            #[cfg(target_family = "wasm")]
            shapes: Vec::new(),
        }
    }

    /// Whether a menu has only just opened, so that a key would find nothing to act on.
    pub fn is_settling(&self) -> bool {
        self.focus().is_none() && self.frames_unfocused <= FRAMES_TO_CHOOSE_FOCUS + 1
    }

    pub fn focus(&self) -> Option<Id> {
        self.ctx.memory(|memory| memory.focused())
    }

    pub fn focus_in_pixels(&self) -> Option<Pos2> {
        let widget = self.ctx.read_response(self.focus()?)?;
        Some(widget.rect.center() * self.ctx.pixels_per_point())
    }

    /// The centre of each text on the screen. Of two alike, the one on top.
    #[cfg(target_family = "wasm")]
    pub fn labels_in_pixels(&self) -> std::collections::BTreeMap<&str, [f32; 2]> {
        let texts = self.shapes.iter().filter_map(|clipped| match &clipped.shape {
            egui::Shape::Text(text) => Some((text.galley.text(), text.visual_bounding_rect())),
            _ => None,
        });
        let scale = self.ctx.pixels_per_point();
        texts.map(|(text, rect)| (text, (rect.center() * scale).into())).collect()
    }

    pub fn set_focus(&mut self, widget: Option<Id>) {
        self.frames_unfocused = 0;
        self.ctx.memory_mut(|memory| match (widget, memory.focused()) {
            (Some(widget), _) => memory.request_focus(widget),
            (None, Some(focused)) => memory.surrender_focus(focused),
            (None, None) => {}
        });
    }

    /// The focusable widget under the pointer.
    pub fn hovered(&self) -> Option<Id> {
        let hovered = self.ctx.interaction_snapshot(|snapshot| snapshot.hovered.clone());
        self.ctx.viewport(|viewport| {
            let widgets = hovered.into_iter().filter_map(|id| viewport.prev_pass.widgets.get(id));
            widgets.filter(|widget| widget.sense.is_focusable()).map(|widget| widget.id).next()
        })
    }

    pub fn begin(&mut self, screen: Rect, pixels_per_point: f32, dt: f32, events: Vec<Event>) {
        self.time += f64::from(dt);
        let mut input = RawInput {
            screen_rect: Some(screen),
            max_texture_side: Some(MAX_TEXTURE_SIDE),
            time: Some(self.time),
            predicted_dt: dt,
            events,
            ..RawInput::default()
        };
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point =
            Some(pixels_per_point);
        self.ctx.begin_pass(input);
        if self.frames_unfocused >= FRAMES_TO_CHOOSE_FOCUS && self.focus().is_none() {
            self.ctx.memory_mut(|memory| memory.move_focus(FocusDirection::Next));
        }
    }

    pub fn end(&mut self, in_menu: bool) -> FullOutput {
        let has_pointed = self.ctx.input(|input| {
            input.events.iter().any(|event| matches!(event, Event::PointerMoved(_)))
        });
        let before = self.focus();
        let output = self.ctx.end_pass();
        #[cfg(target_family = "wasm")]
        self.shapes.clone_from(&output.shapes);
        #[cfg(not(target_family = "wasm"))]
        for clipped in &output.shapes {
            self.system_fonts.cover(&self.ctx, &clipped.shape);
        }
        if let Some((from, to)) = before.zip(self.focus()).filter(|(from, to)| from != to) {
            self.keep_to_the_row(from, to);
        }
        match self.hovered().filter(|_| has_pointed) {
            _ if !in_menu => self.set_focus(None),
            Some(widget) => self.set_focus(Some(widget)),
            None if self.focus().is_some() => self.frames_unfocused = 0,
            None => self.frames_unfocused = self.frames_unfocused.saturating_add(1),
        }
        output
    }

    /// Going sideways, egui takes a near widget of another row over a far one of the same.
    fn keep_to_the_row(&mut self, from: Id, to: Id) -> Option<()> {
        let pressed = |key| f32::from(self.ctx.input(|input| input.key_pressed(key)));
        let way = pressed(Key::ArrowRight) - pressed(Key::ArrowLeft);
        let beside = self.ctx.viewport(|viewport| {
            let widgets = &viewport.prev_pass.widgets;
            let from = widgets.get(from)?;
            let ahead = |other: &WidgetRect| (other.rect.center().x - from.rect.center().x) * way;
            let is_beside = |other: &&WidgetRect| {
                let shared = other.rect.y_range().intersection(from.rect.y_range()).span();
                let is_in_row = shared >= other.rect.height().min(from.rect.height()) / 2.0;
                other.sense.is_focusable() && other.enabled && is_in_row && ahead(other) > 1.0
            };
            if is_beside(&widgets.get(to)?) {
                return None;
            }
            let row = widgets.get_layer(from.layer_id).filter(is_beside);
            row.min_by(|a, b| ahead(a).total_cmp(&ahead(b))).map(|widget| widget.id)
        })?;
        self.set_focus(Some(beside));
        Some(())
    }
}

pub fn screen_rect(display: Display, pixels_per_point: f32) -> Rect {
    Rect::from_min_size(Pos2::ZERO, display.size() / pixels_per_point)
}
