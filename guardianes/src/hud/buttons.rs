//! The round buttons, and the hint in the bottom left corner.

use std::f32::consts::TAU;

use egui::{Align, Align2, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use shared::{
    host::{Gesture, Press, ScreenButton},
    input::Device,
};

use super::{
    Canvas, Icon,
    status::{Corners, MARGIN},
    theme::{self, CYAN, NIGHT, WHITE, heavy, plain},
    words,
};
use crate::{
    animation::motion::fade,
    controls::Action,
    data::Upgrade,
    rules::{Cowboy, Who},
};

const FIRE_RADIUS: f32 = 52.0;
const GEAR_RADIUS: f32 = 29.0;
const PAUSE_RADIUS: f32 = 16.0;

/// The cowboy that the round buttons act for. Two have them only for a finger.
fn owner<'a>(canvas: &Canvas<'a>) -> Option<&'a Cowboy> {
    let night = canvas.game.night();
    let who = if night.players().is_one() { Some(Who::First) } else { words::finger(canvas.frame) };
    who.map(|who| &night.cowboys[who])
}

/// The bottom right corner, as far as his buttons take it.
pub fn area(canvas: &Canvas) -> Rect {
    let size = match owner(canvas) {
        None => Vec2::ZERO,
        Some(cowboy) if Gear::of(cowboy, canvas).is_empty() => Vec2::splat(138.0),
        Some(_) => vec2(168.0, 232.0),
    };
    Align2::RIGHT_BOTTOM.anchor_size(canvas.rect.max, size)
}

/// `fired_at` is the time of each cowboy's last shot.
pub fn paint(canvas: &Canvas, corners: &Corners, fired_at: [f32; 2]) -> Vec<ScreenButton> {
    let Some(cowboy) = owner(canvas) else { return vec![paint_pause(canvas, corners)] };
    let since_fired = canvas.now - fired_at[cowboy.who.index()];
    let fire = canvas.rect.max - Vec2::splat(FIRE_RADIUS + 22.0);
    let mut buttons = vec![paint_fire(canvas, fire, since_fired), paint_pause(canvas, corners)];
    for gear in Gear::of(cowboy, canvas) {
        let is_dash = gear.action == Action::Dash;
        buttons.push(
            gear.paint(
                canvas,
                fire + if is_dash { vec2(22.0, -108.0) } else { vec2(-54.0, -94.0) },
            ),
        );
    }
    if canvas.game.players().is_one() {
        paint_hint(canvas, fire.x - FIRE_RADIUS - MARGIN);
    }
    buttons
}

fn paint_fire(canvas: &Canvas, centre: Pos2, since_fired: f32) -> ScreenButton {
    let painter = &canvas.painter;
    let pressed = fade(since_fired, 0.2);
    let radius = FIRE_RADIUS * (1.0 - 0.06 * pressed);
    theme::halo(painter, centre, radius, radius + 19.0, CYAN.gamma_multiply(0.3 + 0.2 * pressed));
    painter.circle_filled(centre, radius, CYAN.gamma_multiply(0.3 + 0.2 * pressed));
    theme::halo(painter, centre, radius, radius * 0.6, CYAN.gamma_multiply(0.35));
    painter.circle_stroke(centre, radius, Stroke::new(2.5, CYAN.lerp_to_gamma(WHITE, 0.7)));
    let text = canvas.frame.texts.get("button-fire");
    heavy(17.0, WHITE).fitted(painter, text, 88.0).paint(painter, Align2::CENTER_CENTER, centre);
    ScreenButton {
        press: Press::Action(Action::Fire.into()),
        gesture: Gesture::Hold,
        centre: centre.into(),
        radius: FIRE_RADIUS + 10.0,
    }
}

fn paint_pause(canvas: &Canvas, corners: &Corners) -> ScreenButton {
    let painter = &canvas.painter;
    let centre = match canvas.is_upright() {
        true => corners.right.left_bottom() + vec2(-PAUSE_RADIUS - 8.0, 5.0 - PAUSE_RADIUS),
        false => corners.right.left_top() + vec2(-PAUSE_RADIUS - 8.0, PAUSE_RADIUS),
    };
    let border = Stroke::new(1.0, CYAN.gamma_multiply(0.65));
    painter.circle(
        centre,
        PAUSE_RADIUS + canvas.layout().pick(0.0, 3.0, 3.0),
        NIGHT.gamma_multiply(0.76),
        border,
    );
    for side in [-3.8, 3.8] {
        painter.rect_filled(
            Rect::from_center_size(centre + vec2(side, 0.0), vec2(4.0, 14.0)),
            1.5,
            WHITE,
        );
    }
    ScreenButton {
        press: Press::Pause,
        gesture: Gesture::Press,
        centre: centre.into(),
        radius: PAUSE_RADIUS + 6.0,
    }
}

/// An upgrade that he sets off himself.
pub struct Gear {
    pub upgrade: Upgrade,
    pub action: Action,
    /// From 0 just used to 1.
    pub ready: f32,
    pub uses: u32,
}

impl Gear {
    pub fn of(cowboy: &Cowboy, canvas: &Canvas) -> Vec<Self> {
        let dash = cowboy.upgrades.worth(Upgrade::Dash, canvas.game.data()).map(|wait| {
            let ready = 1.0 - cowboy.dash_wait.seconds() / wait;
            Self { upgrade: Upgrade::Dash, action: Action::Dash, ready, uses: 0 }
        });
        let barricade = (cowboy.upgrades.level(Upgrade::Barricade) > 0).then(|| {
            let uses = cowboy.supplies.barricades;
            Self {
                upgrade: Upgrade::Barricade,
                action: Action::Build,
                ready: uses.min(1) as f32,
                uses,
            }
        });
        dash.into_iter().chain(barricade).collect()
    }

    fn paint(&self, canvas: &Canvas, centre: Pos2) -> ScreenButton {
        let painter = &canvas.painter;
        painter.circle(
            centre,
            GEAR_RADIUS,
            NIGHT.gamma_multiply(0.76),
            Stroke::new(2.5, theme::SLOT),
        );
        let rim = (0..=32u8).map(|step| {
            centre + Vec2::angled((f32::from(step) / 32.0 * self.ready - 0.25) * TAU) * GEAR_RADIUS
        });
        if self.ready > 0.0 {
            painter.add(Shape::line(rim.collect(), Stroke::new(2.5, CYAN)));
        }
        Icon::Upgrade(self.upgrade).paint(
            painter,
            centre,
            44.0,
            if self.ready < 1.0 { 0.35 } else { 1.0 },
        );
        if self.uses > 0 {
            let badge = centre + Vec2::splat(GEAR_RADIUS * 0.7);
            painter.circle_filled(badge, 9.0, CYAN);
            heavy(12.0, NIGHT).line(painter, self.uses.to_string()).paint(
                painter,
                Align2::CENTER_CENTER,
                badge,
            );
        }
        if !canvas.frame.touch {
            let key =
                plain(11.0, WHITE).fitted(painter, canvas.frame.prompts.label(self.action), 68.0);
            key.paint(painter, Align2::CENTER_BOTTOM, centre - vec2(0.0, GEAR_RADIUS + 3.0));
        }
        ScreenButton {
            press: Press::Action(self.action.into()),
            // There are few barricades.
            gesture: if self.action == Action::Build { Gesture::Tap } else { Gesture::Press },
            centre: centre.into(),
            radius: GEAR_RADIUS + 6.0,
        }
    }
}

fn paint_hint(canvas: &Canvas, right_edge: f32) {
    let (painter, texts, prompts) = (&canvas.painter, canvas.frame.texts, &canvas.frame.prompts);
    let walk = match prompts.walk_is_default() && prompts.walk_label() == "WASD" {
        true => texts.get("hint-default-keys"),
        false => prompts.walk_label(),
    };
    let hint = match prompts.device {
        Device::Touch => texts.get("hint-touch"),
        Device::Keyboard | Device::Mouse | Device::Gamepad => texts
            .with("hint", &[("walk", walk.into()), ("fire", prompts.label(Action::Fire).into())]),
    };
    let (corner, padding) = (canvas.rect.left_bottom() + vec2(MARGIN, -MARGIN), vec2(20.0, 12.0));
    let style = plain(if canvas.is_upright() { 11.0 } else { 13.0 }, WHITE);
    let label = style.wrapped(painter, hint, right_edge - corner.x - padding.x, Align::LEFT);
    let rect = Align2::LEFT_BOTTOM.anchor_size(corner, label.size() + padding);
    theme::panel(painter, rect);
    label.paint(painter, Align2::LEFT_CENTER, rect.left_center() + vec2(padding.x / 2.0, 0.0));
}
