//! The tutorial's balloon, and the arrow that shows where to go.

use egui::{Align2, Color32, Pos2, Rect, Vec2, vec2};
use shared::{input::Device, locale::Texts};

use super::{
    HudFrame,
    arrows::{Arrow, dart},
    buttons, round,
};
use crate::{
    data::Sigil,
    hud::{
        Control,
        layout::Cut,
        menus::arrival,
        pen::{Pen, Style},
        theme::{BAD_INK, GOLD, INK},
    },
    state::{Event, Lesson},
};

const GUIDE: Color32 = Color32::from_rgb(255, 240, 170);

pub struct Balloon {
    /// Seconds since its lesson began.
    age: f32,
    /// It has moved under the player, as its usual place would hide what it points to.
    pub is_low: bool,
}

impl Default for Balloon {
    fn default() -> Self {
        Self { age: 60.0, is_low: false }
    }
}

impl Balloon {
    pub fn observe(&mut self, event: &Event) {
        if let Event::LessonBegan(_) = event {
            (self.age, self.is_low) = (0.0, false);
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.age += dt;
    }

    pub fn draw(&mut self, pen: &mut Pen, high: Rect, now: &HudFrame) {
        let Some(lesson) = now.expedition.lesson() else { return };
        guide(pen, now, lesson);
        let lift = if pen.is_upright() { 250.0 } else { 74.0 } + high.height() / 2.0;
        let low = Rect::from_center_size(pen.screen.center_bottom() - Vec2::Y * lift, high.size());
        let target = now.expedition.lesson_target();
        let marks = target.map(|at| [0.0, 1.0, 3.2].map(|height| now.over(pen, at, height)));
        // On a short screen both places may touch the arrow. The target itself counts for more.
        let hides = |rect: Rect| {
            let rect = rect.expand(14.0);
            marks.map(|[foot, body, top]| {
                (rect.contains(body), rect.intersects(Rect::from_two_pos(foot, top)))
            })
        };
        self.is_low =
            if self.is_low { hides(low) <= hides(high) } else { hides(low) < hides(high) };
        let rect = if self.is_low { low } else { high };
        let arrived = arrival(self.age, 0.0);
        let rect = rect.shrink(3.0).translate(vec2(0.0, 16.0 * (1.0 - arrived)));
        pen.glow(rect.expand(50.0), GOLD, 1.0 - self.age);
        pen.faded(arrived, |pen| {
            pen.parchment(rect);
            let mut inside = rect.shrink2(vec2(16.0, 10.0));
            let mut top = inside.cut_top(18.0);
            let count = format!("{}/{}", lesson as usize + 1, Lesson::ALL.len());
            pen.text(top.cut_right(44.0), Style::title(14.0, INK).right(), &count);
            let title = format!("lesson-{}-title", lesson.key());
            pen.label(top, Style::title(16.0, BAD_INK).left(), &title);
            let style = Style::text(17.0, INK).aligned(Align2::LEFT_TOP);
            let words = wording(lesson, now, pen.texts);
            pen.text(inside.expand2(vec2(0.0, 3.0)), style, &words);
        });
    }
}

/// It names the controls of the device in use, as the player has bound them.
fn wording(lesson: Lesson, now: &HudFrame, texts: &Texts) -> String {
    let (frame, percent) = (now.frame, |share: f32| texts.lang().percent((share * 100.0).round()));
    let device = match frame.prompts.device {
        Device::Gamepad => "pad",
        _ if frame.touch => "touch",
        Device::Keyboard | Device::Mouse | Device::Touch => "keys",
    };
    let controls = [
        ("device", device.into()),
        ("walk", frame.prompts.walk_label().into()),
        ("ability", frame.prompts.label(Control::Ability).into()),
        ("astral", frame.prompts.label(Control::Astral).into()),
        ("sigil", frame.prompts.label(Control::FirstSigil).into()),
        ("life", now.expedition.pulse_cost(now.seat).round().into()),
        ("share", percent(now.data.sigil(Sigil::Compass).cost).into()),
        ("level", now.data.tuning.levels.evolution_at.into()),
    ];
    texts.with(&format!("lesson-{}", lesson.key()), &controls)
}

fn guide(pen: &Pen, now: &HudFrame, lesson: Lesson) {
    let hop = 10.0 * (pen.time * 4.5).sin().abs();
    let slant = Vec2::splat(1.0).normalized();
    // The small buttons have their price at the top left, which a slanting arrow would hide.
    let buttons = [
        (Lesson::Ability, buttons::ability_centre(pen), buttons::ABILITY_RADIUS, slant),
        (Lesson::Pulse, buttons::eye_centre(pen), buttons::RADIUS, Vec2::DOWN),
        (Lesson::Compass, buttons::first_sigil_centre(pen), buttons::RADIUS, Vec2::DOWN),
    ];
    if let Some((_, button, radius, way)) = buttons.into_iter().find(|it| it.0 == lesson) {
        pointer(pen, button - way * (radius + 12.0 + hop), way);
    }
    let Some(at) = now.expedition.lesson_target() else { return };
    if now.lens.sees(at, 0.0) {
        pointer(pen, now.over(pen, at, 2.0) - Vec2::Y * hop, Vec2::DOWN);
    }
    // The bell has an arrow of its own.
    if lesson != Lesson::Bell {
        Arrow { colour: GUIDE, size: 14.0, ring: 76.0 + hop, least: 4.5 }.point(pen, now, at);
    }
}

fn pointer(pen: &Pen, head: Pos2, way: Vec2) {
    pen.glow(round(head - way * 8.0, 44.0), GOLD, 0.7);
    dart(pen, head, way, 17.0, GUIDE);
}
