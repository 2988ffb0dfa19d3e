//! The on-screen buttons.

use egui::{Color32, Pos2, Stroke, vec2};
use shared::host::{Output, Press, ScreenButton};

use super::{
    pictures::Icon,
    skin::{AQUA, Canvas, GLASS, LEMON, PALE, WHITE},
};
use crate::{controls::Action, rules::Place};

pub(super) fn draw(canvas: &Canvas, output: &mut Output) {
    let world = canvas.game.world();
    let mut button = |press, icon, centre: Pos2, radius: f32, colour: Color32| {
        canvas.ui.painter().circle(
            centre,
            radius,
            GLASS.gamma_multiply(0.8),
            Stroke::new(2.0, colour),
        );
        canvas.icon(icon, centre, radius * 1.25, colour);
        output.buttons.push(ScreenButton { press, centre: centre.into(), radius: radius + 3.0 });
    };
    button(Press::Pause, Icon::Pause, canvas.screen.right_top() + vec2(-31.0, 31.0), 21.0, WHITE);
    let in_pool = world.player.place == Place::Pool;
    // Measured from the bottom right corner, all in the right half of the narrowest screen.
    let actions = [
        (in_pool, Action::Jet, Icon::Jet, [52.0, 116.0], 38.0, LEMON),
        (in_pool, Action::Vacuum, Icon::Swirl, [128.0, 54.0], 36.0, AQUA),
        (true, Action::Jump, Icon::Jump, [44.0, 40.0], 27.0, WHITE),
        (in_pool, Action::Wider, Icon::Plus, [30.0, 186.0], 21.0, PALE),
        (in_pool, Action::Thinner, Icon::Minus, [80.0, 186.0], 21.0, PALE),
        (in_pool, Action::Reel, Icon::Lift, [140.0, 198.0], 21.0, PALE),
        (world.offer().is_some(), Action::Interact, Icon::Hand, [136.0, 134.0], 29.0, LEMON),
    ];
    for (_, action, icon, [left, up], radius, colour) in actions.into_iter().filter(|a| a.0) {
        let centre = canvas.screen.right_bottom() - vec2(left, up);
        button(Press::Action(action.into()), icon, centre, radius, colour);
    }
}
