//! The survivors and their allies.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{Affine3A, Vec2, Vec3};

use super::Moment;
use crate::{
    data::{Behaviour, Data, Id, Sigil, Weapon},
    hud::costume,
    state::{Ally, Enemy, Event, Hero, MAX_PLAYERS, Player, Rank, Seat},
    view::{
        canvas::{Canvas, presented, standing},
        figures::{Prominence, Tint},
        model::ModelId,
        paint::{ASTRAL, DANGER, FIRE, GOLD, LIFE, Rgb, approach, ease_out, lift},
        pose::{JointRole, Pose},
        sprites::{Ink, Layer, Sprite},
    },
};

/// Larger than life, to be found in a crowd.
const SCALE: f32 = 1.4;
const LANTERN: Vec3 = Vec3::new(2.25, 1.55, 0.9);
/// Enough to be drawn over the enemies that press on a hero.
const PULL: f32 = 1.2;
/// The same for a Guardián or a boss, which is taller than the walls.
const PULL_PAST_GIANTS: f32 = 7.0;
const SWING_SECONDS: f32 = 0.28;
const AURA_SECONDS: f32 = 1.1;
const SEAT_COLOURS: [Rgb; MAX_PLAYERS] = [Rgb(0xffe9a0), Rgb(0x5ac8ff), LIFE, Rgb(0xff8ad0)];

/// What the state does not say of how a hero moves.
#[derive(Debug, Clone, Copy, Default)]
struct Motion {
    stride: f32,
    /// The weapon last swung, and where.
    swung: Option<(Id<Weapon>, Vec2)>,
    /// Each falls from 1 to 0.
    swing: f32,
    hurt: f32,
    cheer: f32,
    aura: f32,
    fallen: f32,
}

#[derive(Debug, Default)]
pub struct Heroes([Motion; MAX_PLAYERS]);

impl Heroes {
    pub fn observe(&mut self, event: &Event, data: &Data) {
        match *event {
            Event::Fired { seat, weapon: Some(weapon), way, .. } if self.0[seat].swing < 0.3 => {
                let hands_free =
                    matches!(data.weapons[weapon].behaviour, Behaviour::Aura | Behaviour::Orbit(_));
                if !hands_free {
                    (self.0[seat].swung, self.0[seat].swing) = (Some((weapon, way)), 1.0);
                }
            }
            Event::Hurt { seat, .. } => self.0[seat].hurt = 1.0,
            Event::AbilityUsed { seat } => self.0[seat].cheer = 1.0,
            Event::LevelUp { seat, .. } => self.0[seat].aura = 1.0,
            Event::StageBegan { .. } => *self = Self::default(),
            _ => {}
        }
    }

    pub fn advance(&mut self, players: &[Player], dt: f32) {
        for (motion, player) in self.0.iter_mut().zip(players) {
            motion.stride += player.body.velocity.length() * dt * 3.4;
            motion.swing = (motion.swing - dt / SWING_SECONDS).max(0.0);
            motion.hurt = (motion.hurt - dt / 0.25).max(0.0);
            motion.cheer = (motion.cheer - dt / 0.5).max(0.0);
            motion.aura = (motion.aura - dt / AURA_SECONDS).max(0.0);
            approach(&mut motion.fallen, f32::from(!player.is_up()), 9.0, dt);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, now: &Moment) {
        let players = &now.expedition.players;
        // Lanterns side by side would bleach the floor.
        let share = (players.iter().filter(|it| !it.absent).count().max(1) as f32).powf(-0.45);
        let seats = players.seats().zip(players.iter().zip(&self.0));
        for (seat, (player, motion)) in seats.filter(|(_, (player, _))| !player.absent) {
            let at = now.place(player.body.was, player.body.at);
            let dimmed = 1.0 - 0.6 * motion.fallen + 0.015 * (canvas.time * 6.0).sin();
            canvas.lamp(at, LANTERN * share * dimmed, 10.0);
            if canvas.lens.sees(at, 2.0) {
                motion.draw(canvas, now, seat, at);
            }
        }
        for ally in &now.stage.allies {
            draw_ally(canvas, now, ally);
        }
    }
}

impl Motion {
    fn draw(&self, canvas: &mut Canvas, now: &Moment, seat: Seat, at: Vec2) {
        let player = &now.expedition.players[seat];
        let mut pose = Pose {
            stride: self.stride,
            pace: (player.body.velocity.length() / 3.5).min(1.0),
            raise: (self.cheer * std::f32::consts::PI).sin() * 1.2,
            lean: 0.03 * (canvas.time * 2.4).sin() + player.body.velocity.length() * 0.035
                - self.hurt * 0.4,
            ..Pose::default()
        };
        let mut facing = player.body.facing;
        let mut weapon = player.build.weapons.first().map(|held| held.id);
        if let Some((swung, way)) = self.swung.filter(|_| self.swing > 0.0) {
            let done = ease_out(1.0 - self.swing);
            let turn = facing.angle_to(way.normalize_or(facing)) * (self.swing * 2.5).min(1.0);
            (facing, weapon) = (Vec2::from_angle(turn).rotate(facing), Some(swung));
            (pose.lift, pose.sweep) = match now.data.weapons[swung].behaviour {
                Behaviour::Sweep => (0.5, -1.5 + 2.9 * done),
                Behaviour::Lob(_) | Behaviour::Trap(_) | Behaviour::Slam | Behaviour::Fall(_) => {
                    (2.6 - 2.4 * done, 0.0)
                }
                Behaviour::Thrust
                | Behaviour::Spray
                | Behaviour::Aura
                | Behaviour::Chain
                | Behaviour::Shot(_)
                | Behaviour::Boomerang(_)
                | Behaviour::Orbit(_)
                | Behaviour::Smite
                | Behaviour::Cloud
                | Behaviour::Dive(_)
                | Behaviour::Summon => (0.15, 0.7 * self.swing),
            };
            pose.lean += 0.3 * self.swing;
        }
        let mut in_hand = weapon.map(|weapon| now.data.weapons[weapon].look.as_str());
        if player.body.digging.is_some() && self.swing == 0.0 {
            let stroke = (canvas.time * 3.75).fract();
            (pose.lift, pose.lean) = (2.3 * stroke.sqrt() - 0.3, 0.35 - 0.4 * stroke);
            in_hand = Some("pico");
        }
        let place = presented(lift(at, 0.12 * self.fallen), facing, SCALE)
            * Affine3A::from_rotation_x(-FRAC_PI_2 * self.fallen);
        let tint =
            Tint::rim(SEAT_COLOURS[seat], 0.55).flashed(DANGER, self.hurt * f32::from(now.flashes));
        let model = draw_hero(canvas, now.data, player.hero, place, &pose, tint, in_hand);
        canvas.figures.promote(model, Prominence::Outlined);
        let is_giant_near =
            |it: &Enemy| it.rank >= Rank::Altar && it.at.distance(at) < it.radius + 4.0;
        if now.stage.enemies.iter().any(is_giant_near) || now.stage.bell.is_some() {
            canvas.figures.pull_forward(model, PULL_PAST_GIANTS);
        }
        canvas.blob(at, 0.62);
        self.marks(canvas, now, seat, at);
    }

    fn marks(&self, canvas: &mut Canvas, now: &Moment, seat: Seat, at: Vec2) {
        let player = &now.expedition.players[seat];
        let ink =
            Ink::glow(SEAT_COLOURS[seat], if now.locals.contains(&seat) { 0.75 } else { 0.6 });
        canvas.sprites.ring(Layer::Floor, at, 0.6, 0.06, ink);
        if player.body.shield > 0 {
            canvas.sprites.billboard(Sprite::Wave, lift(at, 0.7), 0.95, Ink::glow(ASTRAL, 0.42));
        }
        if !player.build.buffs.is_empty() {
            let turned = Vec2::from_angle(canvas.time * 2.0) * 0.95;
            canvas.sprites.decal(Sprite::Seal, at, turned, Ink::glow(GOLD, 0.55));
        }
        if player
            .build
            .sigils
            .iter()
            .any(|it| it.kind == Sigil::LastCandle && it.seconds_left > 0.0)
        {
            canvas.flame(lift(at, 2.0), 0.7, FIRE);
            canvas.sprites.billboard(Sprite::Wave, lift(at, 0.8), 1.2, Ink::glow(GOLD, 0.6));
        }
        if !player.is_up() && now.expedition.results.is_none() {
            draw_plea(canvas, at, SEAT_COLOURS[seat]);
        }
        if self.aura > 0.0 && self.aura < 1.0 {
            draw_aura(canvas, at, 1.0 - self.aura);
        }
    }
}

/// A beacon over a fallen hero, to be seen across a horde.
fn draw_plea(canvas: &mut Canvas, at: Vec2, colour: Rgb) {
    let (ink, beat) = (Ink::glow(colour, 0.9), (canvas.time * 0.9).fract());
    canvas.beam(at, 5.0, 0.45, ink.faded(0.6));
    canvas.sprites.ring(Layer::Over, at, 0.6 + beat, 0.07, ink.faded(1.0 - beat));
}

/// A golden sleeve that rises up a hero: bright at its outline and clear in the middle.
fn draw_aura(canvas: &mut Canvas, at: Vec2, done: f32) {
    let gold = Ink::glow(GOLD, ((1.0 - done) * 2.5).min(1.0));
    let top = 0.4 + 2.6 * ease_out(done);
    for side in [-1.0, 1.0] {
        canvas.beam(at + Vec2::X * side * 0.55, top, 0.3, gold);
    }
    for hoop in 0..3 {
        let centre = lift(at, (top - 0.6 * hoop as f32).max(0.05) * 0.75);
        canvas.sprites.arc(Layer::Air, centre, (0.0, TAU), [(0.45, gold.faded(0.0)), (0.66, gold)]);
    }
    canvas.sprites.decal(Sprite::Wave, at, Vec2::X * (0.6 + 2.6 * ease_out(done)), gold.faded(0.6));
    for spark in 0..12 {
        let round = Vec2::from_angle(spark as f32 * 2.4 + done * 3.0) * (0.55 + 0.4 * done);
        let height = top * (0.3 + (spark % 4) as f32 * 0.22);
        canvas.sprites.billboard(Sprite::HitFlash, lift(at + round, height), 0.16, gold);
    }
    canvas.lights.glow(at, GOLD.linear() * 1.5 * (1.0 - done), 4.0);
}

/// A doll in its costume, with a weapon's look in its hand.
pub fn draw_hero(
    canvas: &mut Canvas,
    data: &Data,
    hero: Hero,
    place: Affine3A,
    pose: &Pose,
    tint: Tint,
    in_hand: Option<&str>,
) -> ModelId {
    let id = canvas.model(&[&costume(data, hero.class, hero.body)]);
    canvas.figures.put(id, place, pose, tint);

    canvas.figures.pull_forward(id, PULL);
    let hand = canvas.figures.sockets(id, JointRole::Hand).next();
    if let (Some(hand), Some(look)) = (hand, in_hand) {
        let weapon = canvas.model(&["arma_", look]);
        canvas.figures.pull_forward(weapon, PULL);
        let pointing = if pose.sweep == 0.0 { 0.55 } else { 1.75 };
        let held = hand * Affine3A::from_rotation_x(pointing) * Affine3A::from_rotation_z(0.2);
        canvas.figures.put(weapon, held, &Pose::default(), Tint::rim(Rgb(0xffe2b0), 0.2));
    }
    id
}

fn draw_ally(canvas: &mut Canvas, now: &Moment, ally: &Ally) {
    let at = now.place(ally.was, ally.at);
    if !canvas.lens.sees(at, 1.5) {
        return;
    }
    let blow = (1.0 - ally.since_attack / 0.3).max(0.0);
    let pose = Pose {
        stride: canvas.time * 12.0 + ally.uid.0 as f32,
        pace: f32::from(ally.was != ally.at),
        lift: blow * 1.8,
        lean: blow * 0.3,
        ..Pose::default()
    };
    let kind = &now.data.allies[ally.kind];
    let id = canvas.model(&[&kind.look]);
    let scale = 1.1 * (ally.seconds_left * 3.0).min(1.0);
    // One with an enemy's looks must not be taken for it.
    let is_turncoat = now.data.enemies.rows().iter().any(|enemy| enemy.look == kind.look);
    canvas.figures.put(
        id,
        match (kind.speed > 0.0, kind.power > 0.0) {
            (true, _) => presented(lift(at, 0.0), ally.facing, scale),
            (false, aims) => {
                standing(lift(at, 0.0), if aims { ally.facing } else { Vec2::Y }, scale)
            }
        },
        &pose,
        if is_turncoat { Tint::wash(GOLD, 0.55) } else { Tint::rim(GOLD, 0.55) },
    );
    canvas.sprites.decal(Sprite::Wave, at, Vec2::X * 0.5, Ink::glow(GOLD, 0.5));
    canvas.blob(at, 0.42);
}
