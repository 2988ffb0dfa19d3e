//! The on-screen buttons.

use egui::{Color32, Pos2, Stroke, vec2};
use shared::host::{Gesture, Output, Press, ScreenButton};

use super::{
    pictures::Icon,
    skin::{AQUA, Canvas, GLASS, LEMON, NAVY, PALE, SLATE, WHITE},
};
use crate::{
    controls::Action,
    rules::{Place, Trigger},
};

/// Where each button is, left of and above the bottom right corner, and its radius. All lie in the
/// right half of the narrowest screen, and in the lowest quarter of an upright one.
const JET: [f32; 3] = [37.0, 37.0, 31.0];
const VACUUM: [f32; 3] = [103.0, 35.0, 28.0];
const REEL: [f32; 3] = [157.0, 24.0, 19.0];
const JUMP: [f32; 3] = [28.0, 97.0, 22.0];
const GADGET: [f32; 3] = [80.0, 91.0, 22.0];
const INTERACT: [f32; 3] = [146.0, 82.0, 25.0];
const WIDER: [f32; 3] = [25.0, 146.0, 19.0];
const THINNER: [f32; 3] = [71.0, 141.0, 19.0];
const NEXT_GADGET: [f32; 3] = [117.0, 130.0, 19.0];

pub(super) fn draw(canvas: &Canvas, trigger: Trigger, output: &mut Output) {
    let world = canvas.game.world();
    // A toggle that is on is filled with its colour.
    let mut button = |(press, gesture), icon, centre: Pos2, radius: f32, colour: Color32, is_on| {
        let (face, ink) = if is_on { (colour, NAVY) } else { (GLASS.gamma_multiply(0.7), colour) };
        canvas.ui.painter().circle(centre, radius, face, Stroke::new(2.0, ink));
        canvas.icon(icon, centre, radius * 1.25, ink);
        output.buttons.push(ScreenButton {
            press,
            gesture,
            centre: centre.into(),
            radius: radius + 3.0,
        });
    };
    let pause = canvas.screen.right_top() + vec2(-31.0, 31.0);
    button((Press::Pause, Gesture::Press), Icon::Pause, pause, 21.0, WHITE, false);
    let in_pool = world.player.place == Place::Pool;
    let held = world.belt.held.filter(|_| in_pool);
    let charges = held.map_or(0, |tool| world.charges(tool, canvas.game.data()));
    let gadget = held.map_or(Icon::Bomb, Icon::from);
    let actions = [
        (in_pool, Action::Jet, Icon::Jet, JET, LEMON),
        (in_pool, Action::Vacuum, Icon::Swirl, VACUUM, AQUA),
        (true, Action::Jump, Icon::Jump, JUMP, WHITE),
        (in_pool, Action::Wider, Icon::Plus, WIDER, PALE),
        (in_pool, Action::Thinner, Icon::Minus, THINNER, PALE),
        (in_pool || world.player.place == Place::Swimming, Action::Reel, Icon::Lift, REEL, PALE),
        (world.offer().is_some(), Action::Interact, Icon::Hand, INTERACT, LEMON),
        (held.is_some(), Action::Gadget, gadget, GADGET, if charges > 0 { WHITE } else { SLATE }),
        (in_pool && world.stock.tools.len() > 1, Action::NextGadget, Icon::Next, NEXT_GADGET, PALE),
    ];
    let scale = canvas.layout().pick(1.25, 1.0, 1.1);
    let place = |[left, up, _]: [f32; 3]| canvas.screen.right_bottom() - vec2(left, up) * scale;
    for (_, action, icon, spot, colour) in actions.into_iter().filter(|it| it.0) {
        let is_on = matches!(
            (action, trigger),
            (Action::Jet, Trigger::Jet) | (Action::Vacuum, Trigger::Vacuum)
        );
        button(
            (Press::Action(action.into()), gesture(action)),
            icon,
            place(spot),
            spot[2] * scale,
            colour,
            is_on,
        );
    }
    for pip in 0..charges {
        let aside = (f32::from(pip) - f32::from(charges - 1) / 2.0) * 9.0;
        let at = place(GADGET) + vec2(aside, GADGET[2] * scale);
        canvas.ui.painter().circle(at, 3.5, LEMON, Stroke::new(1.0, NAVY));
    }
}

fn gesture(action: Action) -> Gesture {
    // A charge, or the trip down, is lost by the first two. Climbing and the width take a long press.
    let (costly, held) =
        ([Action::Gadget, Action::Reel], [Action::Jump, Action::Wider, Action::Thinner]);
    match action {
        _ if costly.contains(&action) => Gesture::Tap,
        _ if held.contains(&action) => Gesture::Hold,
        _ => Gesture::Press,
    }
}
