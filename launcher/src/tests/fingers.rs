//! What a finger and an eye need of a phone's screen, judged from the frame that was drawn.

use egui::{Pos2, Rect, Vec2};
use shared::host::{FINGER, SMALLEST_TEXT};

use super::player::{FRAME, Player};
use crate::input::{Input, Phase};

/// In points: for rounding, and for neighbours that share an edge.
const SLACK: f32 = 0.3;

/// Something that a finger can press or drag.
struct Target {
    whole: Rect,
    /// What a list that scrolls leaves of it.
    shown: Rect,
}

fn targets(player: &Player) -> Vec<Target> {
    let ctx = &player.picture().ctx;
    let top = ctx.memory(|memory| memory.top_modal_layer());
    ctx.viewport(|viewport| {
        let layers = viewport.prev_pass.widgets.layers();
        let layers = layers.filter(|(layer, _)| top.is_none_or(|top| **layer == top));
        (layers.flat_map(|(_, widgets)| widgets))
            .filter(|it| it.enabled && (it.sense.senses_click() || it.sense.senses_drag()))
            .map(|it| Target { whole: it.rect, shown: it.interact_rect })
            .collect()
    })
}

/// The display's pixels are taken to be CSS pixels.
pub fn faults(player: &mut Player) -> Vec<String> {
    let buttons = player.shell.playing().map(|it| it.buttons.clone()).unwrap_or_default();
    let (targets, written, screen) = (targets(player), player.written(), player.screen());
    let scale = player.picture().interface.pixels_per_point;
    let is_small = |size: Vec2| (size.min_elem() + SLACK) * scale < FINGER;
    let is_off = |rect: Rect| !screen.expand(1.0).contains_rect(rect);
    let name = |rect: Rect| {
        let label = written.iter().find(|it| rect.contains(it.lines[0].center()));
        format!("{:?} at {rect:.0?}", label.map_or("", |it| &it.text))
    };

    let small = written.iter().filter(|it| it.size * scale < SMALLEST_TEXT - 0.01);
    let mut faults: Vec<_> =
        small.map(|it| format!("{:?} is {} px", it.text, it.size * scale)).collect();
    for (index, &Target { whole, shown }) in targets.iter().enumerate() {
        if is_small(whole.size()) {
            faults.push(format!("{} is too small to press", name(whole)));
        }
        if shown.is_positive() && is_off(shown) || is_off(whole) && shown == whole.intersect(screen)
        {
            faults.push(format!("{} is off the screen", name(whole)));
        }
        let others = targets[..index].iter().filter(|other| clash(shown, other.shown));
        faults.extend(others.map(|it| format!("{} overlaps {}", name(shown), name(it.shown))));
    }
    for (index, button) in buttons.iter().enumerate() {
        let (press, centre, radius) = (button.press, Pos2::from(button.centre), button.radius);
        let square = Rect::from_center_size(centre, Vec2::splat(2.0 * radius));
        if is_small(square.size()) || is_off(square) {
            faults.push(format!("{press:?} at {square:.0?} is too small, or off the screen"));
        }
        let others = buttons[..index].iter().filter(|other| {
            other.press != press
                && centre.distance(other.centre.into()) + SLACK < radius + other.radius
        });
        faults.extend(others.map(|other| format!("{press:?} overlaps {:?}", other.press)));
        let under = targets.iter().filter(|it| {
            it.shown.is_positive()
                && it.shown.distance_to_pos(centre) + SLACK < radius
                && !is_backdrop(it.shown, screen)
        });
        faults.extend(under.map(|it| format!("{press:?} overlaps {}", name(it.shown))));
    }
    faults
}

fn is_backdrop(rect: Rect, screen: Rect) -> bool {
    rect.area() > screen.area() / 2.0
}

/// A target may lie wholly on a much larger one, such as a place on a map that is dragged.
fn clash(upper: Rect, lower: Rect) -> bool {
    let lies_on = lower.expand(SLACK).contains_rect(upper) && lower.area() >= 1.9 * upper.area();
    upper.shrink(SLACK).intersect(lower.shrink(SLACK)).is_positive() && !lies_on
}

/// Presses the pause button. Returns what is wrong, and leaves the game as it was.
pub fn try_pausing(player: &mut Player) -> Option<String> {
    if player.picture().is_paused || player.shell.playing().is_none() {
        return None;
    }
    let Some(pixel) = player.shell.pause_in_pixels() else {
        return Some("no pause button".to_owned());
    };
    let at = pixel / player.picture().interface.pixels_per_point;
    // Pausing may have brought a trophy's toast, which passes over a game's own button.
    let mut written = player.written().into_iter().filter(|it| !it.text.contains("A new trophy"));
    let covered = written.find(|it| it.lines.iter().any(|line| line.distance_to_pos(at) < 19.0));

    for phase in [Phase::Down, Phase::Up] {
        player.shell.push(player.finger(1, phase, at));
    }
    player.frame(FRAME);
    if player.shell.screen() != "pause" {
        return Some("the pause button does not pause".to_owned());
    }
    player.shell.push(Input::Escape);
    (0..4).for_each(|_| player.frame(FRAME));
    assert!(!player.picture().is_paused);
    player.shell.router.assume_touch();
    covered.map(|written| format!("the pause button covers {:?}", written.text))
}
