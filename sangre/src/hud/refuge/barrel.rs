//! Patear el barril: aiming by a pull or by the arrows, and the floor with its skulls and pillars.

use std::f32::consts::{PI, TAU};

use egui::{Color32, Event, PointerButton, Pos2, Rect, Shape, Vec2, vec2};
use shared::{
    host::Frame,
    input::{Controls, Device},
};

use super::{
    effects::worth_colour,
    floor::{PastimeFloor, to_floor},
    panel::Panel,
};
use crate::{
    hud::{
        Control,
        controls::WALK,
        layout::Cut,
        pen::{Finish, Pen, Style},
        theme::{BONE, GOLD, SOOT, WOUND},
    },
    math::DT,
    meta::refuge::{
        Barrel,
        barrel::{BARREL_RADIUS, BarrelPhase, FLIGHT_SECONDS, PILLAR_RADIUS, SKULL_RADIUS},
    },
    state::{Kick, Move},
};

/// In units: a shorter pull is called off, and a longer one kicks no harder.
const SHORTEST_PULL: f32 = 16.0;
const LONGEST_PULL: f32 = 140.0;
/// Radians a second: a held arrow starts slowly, so that a tap aims finely.
const SLOWEST_TURN: f32 = 0.3;
const QUICKEST_TURN: f32 = 2.8;
/// The metres of the course that are shown after its first bounce.
const SHOWN_BEYOND: f32 = 2.5;

pub struct KickAim {
    /// On the floor, in radians.
    angle: f32,
    force: f32,
    /// Seconds for which it has been turned.
    turning: f32,
    /// Where the pointer went down, and where it is.
    pull: Option<(Pos2, Pos2)>,
}

impl Default for KickAim {
    fn default() -> Self {
        Self { angle: 0.0, force: 0.7, turning: 0.0, pull: None }
    }
}

impl KickAim {
    /// Once a tick.
    pub fn steer(&mut self, controls: &Controls) {
        let [right, up] = controls.stick(WALK);
        self.turning = if right == 0.0 { 0.0 } else { self.turning + DT };
        let rate = egui::lerp(SLOWEST_TURN..=QUICKEST_TURN, (self.turning / 0.7).min(1.0));
        self.angle = (self.angle + right * rate * DT).rem_euclid(TAU);
        // A stick that is pushed sideways is never quite level.
        if up.abs() > 0.4 {
            self.force = (self.force + up * DT).clamp(0.0, 1.0);
        }
    }

    fn kick(&self) -> Kick {
        Kick::new(self.angle, self.force)
    }

    /// Returns whether a pull was let go. It reads events, as one frame may hold a whole pull.
    fn follow_pointer(&mut self, pen: &Pen) -> bool {
        let mut is_let_go = false;
        for event in pen.ctx().input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed, .. } => {
                    is_let_go |= self.pull_to(pen, pos) && !pressed;
                    self.pull = pressed.then(|| (pen.units(pos), pen.units(pos)));
                }
                Event::PointerMoved(pos) => _ = self.pull_to(pen, pos),
                _ => {}
            }
        }
        // The button may have come up under the pause menu.
        self.pull.take_if(|_| !pen.ctx().input(|input| input.pointer.primary_down()));
        is_let_go
    }

    /// Returns whether there is a pull long enough to kick.
    fn pull_to(&mut self, pen: &Pen, point: Pos2) -> bool {
        let Some((from, to)) = &mut self.pull else { return false };
        *to = pen.units(point);
        let pull = *from - *to;
        if pull.length() >= SHORTEST_PULL {
            self.angle = to_floor(pull, pen.is_upright()).to_angle();
            self.force = egui::remap_clamp(pull.length(), SHORTEST_PULL..=LONGEST_PULL, 0.0..=1.0);
        }
        pull.length() >= SHORTEST_PULL
    }

    pub fn show(
        &mut self,
        pen: &Pen,
        frame: &Frame,
        floor: &PastimeFloor,
        game: &Barrel,
    ) -> Option<Move> {
        let is_let_go = self.follow_pointer(pen);
        let is_aiming = game.turn == BarrelPhase::Aiming;
        let is_slack = self.pull.is_some_and(|(from, to)| from.distance(to) < SHORTEST_PULL);
        if is_aiming && !is_slack {
            self.draw_course(pen, floor, game);
        }
        draw_pieces(pen, floor, game, frame.blend);
        if is_aiming && !is_slack {
            self.draw_boot(pen, floor, game);
        }
        if let Some((from, to)) = self.pull {
            pen.shape(Shape::circle_stroke(from, SHORTEST_PULL, (2.0, BONE.gamma_multiply(0.7))));
            pen.shape(Shape::line_segment([from, to], (3.0, self.colour().gamma_multiply(0.8))));
            pen.disc(to, 5.0, self.colour());
        }
        (is_let_go && is_aiming).then(|| Move::Kick(self.kick()))
    }

    fn colour(&self) -> Color32 {
        GOLD.lerp_to_gamma(WOUND, self.force * self.force)
    }

    /// Dots that march along the barrel's way, a glow on the skulls that lie in it, and its
    /// outline where it first bounces or stops.
    fn draw_course(&self, pen: &Pen, floor: &PastimeFloor, game: &Barrel) {
        const SPACING: f32 = 0.42;
        let course = game.course(self.kick(), SHOWN_BEYOND);
        let mut along = BARREL_RADIUS + (pen.time * 2.0).fract() * SPACING;
        for (leg, ends) in course.windows(2).enumerate() {
            let (length, colour) = (ends[0].distance(ends[1]), worth_colour(leg as u32 + 1));
            let nearest = |at: glam::Vec2| {
                let way = (ends[1] - ends[0]).normalize_or_zero();
                ends[0] + way * (at - ends[0]).dot(way).clamp(0.0, length)
            };
            let reach = BARREL_RADIUS + SKULL_RADIUS;
            for &skull in game.skulls.iter().filter(|&&at| at.distance(nearest(at)) < reach) {
                let halo =
                    Rect::from_center_size(floor.place(skull), Vec2::splat(floor.metre * 2.2));
                pen.glow(halo, colour, 0.75);
            }
            while along < length {
                let at = floor.place(ends[0].lerp(ends[1], along / length));
                pen.disc(at + vec2(0.0, 1.0), floor.metre * 0.06 + 1.6, SOOT.gamma_multiply(0.6));
                pen.disc(at, floor.metre * 0.06 + 0.6, colour);
                along += SPACING;
            }
            along -= length;
        }
        let (end, radius) = (floor.place(course[1]), BARREL_RADIUS * floor.metre);
        pen.shape(Shape::circle_stroke(end, radius, (2.0, BONE.gamma_multiply(0.6))));
    }

    /// It is drawn back by the force, which also fills a ring round the barrel.
    fn draw_boot(&self, pen: &Pen, floor: &PastimeFloor, game: &Barrel) {
        let (at, way) =
            (floor.place(game.barrel.at), floor.way(glam::Vec2::from_angle(self.angle)));
        let arc = (-12..=12i8).map(|step| {
            let turn = way.angle() + PI + f32::from(step) / 12.0 * (0.2 + 2.2 * self.force);
            at + Vec2::angled(turn) * floor.metre * 0.78
        });
        let arc: Vec<_> = arc.collect();
        pen.shape(Shape::line(arc.clone(), (6.5, SOOT.gamma_multiply(0.7))));
        pen.shape(Shape::line(arc, (4.0, self.colour())));
        let tremble = way.rot90() * (pen.time * 45.0).sin() * (self.force - 0.85).max(0.0) * 10.0;
        let centre = at - way * floor.metre * (1.2 + 0.7 * self.force) + tremble;
        // It is mirrored rather than turned sole up.
        let side = way.x.signum();
        floor.figure(pen, "boot", centre, vec2(0.85 * side, 0.85), (way * side).angle());
    }

    /// The kicks left, the hint, and the button that kicks.
    pub fn furnish(
        &self,
        pen: &mut Pen,
        frame: &Frame,
        panel: &Panel,
        game: &Barrel,
    ) -> Option<Move> {
        draw_kicks(pen, panel.status, game);
        let key = match frame.prompts.device {
            _ if frame.touch => "refuge-barrel-touch",
            Device::Gamepad => "refuge-barrel-pad",
            Device::Keyboard | Device::Mouse | Device::Touch => "refuge-barrel-keys",
        };
        let names = [("left", Control::Left), ("right", Control::Right)]
            .into_iter()
            .chain([("up", Control::Up), ("down", Control::Down)])
            .map(|(name, action)| (name, frame.prompts.label(action).into()));
        panel.hint(pen, &pen.texts.with(key, &names.collect::<Vec<_>>()));
        let is_aiming = game.turn == BarrelPhase::Aiming;
        let finish = if is_aiming { Finish::Seal } else { Finish::Dull };
        pen.steer("kick");
        let kicks = pen.button("kick", panel.button, &pen.texts.get("refuge-kick"), finish);
        (kicks.clicked() && is_aiming).then(|| Move::Kick(self.kick()))
    }
}

fn draw_kicks(pen: &Pen, mut rect: Rect, game: &Barrel) {
    let left = game.kicks_left;
    if !pen.is_upright() {
        let label = pen.texts.with("refuge-kicks", &[("left", left.into())]);
        pen.text(rect.cut_bottom(16.0), Style::text(15.0, BONE), &label);
    }
    let count = usize::from(left.max(game.tuning.kicks));
    for index in 0..count {
        let tint =
            if index < left.into() { Color32::WHITE } else { Color32::from_black_alpha(150) };
        pen.picture("boot", rect.column(index, count).square().expand(2.0), tint);
    }
}

enum BarrelPiece {
    Barrel,
    Pillar,
    Skull,
    /// With its age, and its turn.
    Flying(f32, f32),
}

fn draw_pieces(pen: &Pen, floor: &PastimeFloor, game: &Barrel, blend: f32) {
    let barrel = floor.place(game.barrel.was.lerp(game.barrel.at, blend));
    let mut pieces = vec![(barrel, BARREL_RADIUS, BarrelPiece::Barrel)];
    pieces.extend(
        game.pillars.iter().map(|&at| (floor.place(at), PILLAR_RADIUS, BarrelPiece::Pillar)),
    );
    pieces
        .extend(game.skulls.iter().map(|&at| (floor.place(at), SKULL_RADIUS, BarrelPiece::Skull)));
    pieces.extend(game.flying.iter().map(|skull| {
        let at = floor.place(skull.ball.was.lerp(skull.ball.at, blend));
        (at, SKULL_RADIUS, BarrelPiece::Flying(skull.age, skull.ball.rolled * 3.0))
    }));
    pieces.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
    for (at, radius, _) in &pieces {
        floor.shadow(pen, *at + vec2(0.0, radius * floor.metre * 0.6), *radius, 0.85);
    }
    let up = |metres: f32| vec2(0.0, -metres * floor.metre);
    for (at, _, piece) in pieces {
        match piece {
            BarrelPiece::Barrel => draw_barrel(pen, floor, game, at),
            BarrelPiece::Pillar => {
                floor.figure(pen, "refuge_pillar", at + up(0.4), Vec2::splat(2.0), 0.0)
            }
            BarrelPiece::Skull => {
                let tilt = 0.25 * ((at - floor.rect.min).x * 0.37).sin();
                floor.figure(pen, "refuge_skull", at + up(0.05), Vec2::splat(0.78), tilt);
            }
            BarrelPiece::Flying(age, turn) => {
                let hop = (age / FLIGHT_SECONDS * PI).sin();
                let size = Vec2::splat(0.78 + 0.2 * hop);
                floor.figure(pen, "refuge_skull", at + up(0.45 * hop), size, turn);
            }
        }
    }
    if game.worth > 1 {
        let rect = Rect::from_center_size(barrel + up(1.05), vec2(60.0, 30.0));
        pen.floating(
            rect,
            Style::title(22.0, worth_colour(game.worth)),
            &format!("×{}", game.worth),
        );
    }
}

/// It burns brighter with each bounce, and trails its fire.
fn draw_barrel(pen: &Pen, floor: &PastimeFloor, game: &Barrel, at: Pos2) {
    let (ball, colour) = (&game.barrel, worth_colour(game.worth));
    let heat = (0.2 + game.worth as f32 * 0.17) * (ball.velocity.length() / 3.0).min(1.0);
    for step in (0..7u8).map(f32::from).filter(|_| heat > 0.0) {
        let behind = at - floor.way(ball.velocity) * floor.metre * 0.011 * step;
        let side = floor.metre * (2.6 - 0.25 * step);
        pen.glow(
            Rect::from_center_size(behind, Vec2::splat(side)),
            colour,
            heat * (0.8 - step / 9.0),
        );
    }
    floor.figure(pen, "refuge_barrel", at, Vec2::splat(1.45), ball.rolled * 1.3);
}
