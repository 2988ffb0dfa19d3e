//! The middle of the screen: the sight, and what it says of the thing aimed at.

use std::f32::consts::PI;

use egui::{Align2, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{
    gauges::tank_shares,
    news::News,
    pictures::Icon,
    skin::{AQUA, Canvas, GLASS, LEMON, NAVY, PALE, WHITE, heavy},
};
use crate::{
    pool::ticks,
    rules::{Place, Reach, Struck},
};

pub(super) fn draw(canvas: &Canvas, news: &News, beacon: Option<[f32; 2]>) {
    reel_fade(canvas);
    sight(canvas, news);
    if let Some(beacon) = beacon {
        point_to(canvas, beacon);
    }
    if let Some(share) = news.uncovering() {
        uncovering(canvas, share);
    }
}

/// How much of the large object in view is clear of ice.
fn uncovering(canvas: &Canvas, share: f32) {
    let rect = Rect::from_center_size(canvas.screen.center() - vec2(0.0, 56.0), vec2(132.0, 32.0));
    canvas.fill(rect, 10.0, GLASS);
    let text = canvas.say_with("uncovered", &[("share", canvas.percent((share * 100.0) as u32))]);
    canvas.text(rect.center() - vec2(0.0, 4.0), Align2::CENTER_CENTER, &text, heavy(12.0, WHITE));
    canvas.bar(
        Rect::from_center_size(rect.center() + vec2(0.0, 9.0), vec2(112.0, 4.0)),
        share,
        LEMON,
    );
}

/// A dot between an arc for each tank. The dot swells and turns yellow when the jet would reach,
/// and a blue ring closes round it when the vacuum would. A cross says that a thin jet is lined up.
fn sight(canvas: &Canvas, news: &News) {
    let (painter, centre) = (canvas.ui.painter(), canvas.screen.center());
    let world = canvas.game.world();
    let in_pool = world.player.place == Place::Pool;
    let struck = world.trace(world.player.aim(), canvas.game.data()).1;
    let reaches = in_pool && !matches!(struck, Struck::Nothing | Struck::Tile);
    let (radius, colour) = if reaches { (3.6, LEMON) } else { (2.2, WHITE) };
    painter.circle(centre, radius, colour, Stroke::new(1.2, NAVY.gamma_multiply(0.7)));
    if !in_pool {
        return;
    }
    if news.is_lined_up() {
        for corner in 0..4 {
            let way = Vec2::angled((corner as f32 + 0.5) * PI / 2.0);
            let mark = [centre + way * 8.0, centre + way * 18.0];
            painter.line_segment(mark, Stroke::new(5.0, NAVY));
            painter.line_segment(mark, Stroke::new(2.5, LEMON));
        }
    }
    if news.reach() == Reach::InRange {
        painter.circle_stroke(centre, 11.0, Stroke::new(4.5, NAVY.gamma_multiply(0.6)));
        painter.circle_stroke(centre, 11.0, Stroke::new(2.5, AQUA));
    }
    for (share, (side, colour)) in tank_shares(canvas).into_iter().zip([(-1.0, LEMON), (1.0, AQUA)])
    {
        let arc = |share: f32| -> Vec<Pos2> {
            let angle = |step: u8| PI / 5.0 * (1.0 - 2.0 * share * f32::from(step) / 10.0);
            (0..=10)
                .map(|step| centre + Vec2::angled(angle(step)) * vec2(side, 1.0) * 26.0)
                .collect()
        };
        painter.add(Shape::line(arc(1.0), Stroke::new(4.5, NAVY.gamma_multiply(0.5))));
        if share > 0.0 {
            painter.add(Shape::line(arc(share), Stroke::new(2.5, colour)));
        }
    }
}

/// A snowflake over the nearest of the last ice, or at the rim of the view on its side.
fn point_to(canvas: &Canvas, [x, y]: [f32; 2]) {
    let way = vec2(x - 0.5, y - 0.5);
    let way = way / ((way / vec2(0.4, 0.24)).length()).max(1.0);
    let at = canvas.screen.center() + way * canvas.screen.size();
    // It fades near the sight, where it would hide what it points to.
    let strength = ((way.length() - 0.07) * 10.0).clamp(0.0, 1.0);
    canvas.ui.painter().circle_filled(
        at,
        13.0 + 2.0 * canvas.pulse(1.0),
        GLASS.gamma_multiply(strength),
    );
    canvas.icon(Icon::Snowflake, at, 20.0, LEMON.gamma_multiply(strength));
}

fn reel_fade(canvas: &Canvas) {
    if let Place::Reeling(left) = canvas.game.world().player.place {
        let whole = ticks(canvas.game.data().tuning.player.reel_seconds).max(1);
        let gone = (1.0 - left as f32 / whole as f32).clamp(0.0, 1.0);
        canvas.fill(canvas.screen, 0.0, PALE.gamma_multiply(gone * gone));
    }
}
