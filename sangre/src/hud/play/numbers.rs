//! Numbers that rise from a blow.

use egui::{Color32, vec2};
use glam::{Vec2, Vec3};

use crate::{
    hud::{
        Lens,
        pen::Pen,
        theme::{BONE, GOLD, LIFE},
    },
    state::{Event, Expedition, Seat, Uid},
};

const SECONDS: f32 = 0.7;
/// More would hide the fight.
const MOST: usize = 20;
/// Hits on one enemy this close together add up in one number.
const MERGE_SECONDS: f32 = 0.25;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum NumberKind {
    Hit(Uid),
    Critical,
    Wound,
    Healing,
}

struct FloatingNumber {
    kind: NumberKind,
    at: Vec2,
    amount: f32,
    age: f32,
}

#[derive(Default)]
pub struct Numbers(Vec<FloatingNumber>);

impl Numbers {
    pub fn observe(&mut self, event: &Event, expedition: &Expedition, own: Seat) {
        let here = expedition.players[own].body.at;
        let (kind, at, amount) = match *event {
            Event::EnemyHit { at, damage, critical: true, .. } => {
                (NumberKind::Critical, at, damage)
            }
            Event::EnemyHit { uid, at, damage, .. } => (NumberKind::Hit(uid), at, damage),
            Event::Hurt { seat, damage: cost }
            | Event::AstralPulse { seat, cost }
            | Event::SigilUsed { seat, cost, .. }
                if seat == own && cost > 0.0 =>
            {
                (NumberKind::Wound, here, cost)
            }
            Event::Healed { seat, life } if seat == own && life >= 2.0 => {
                (NumberKind::Healing, here, life)
            }
            _ => return,
        };
        if at.distance(here) > 14.0 {
            return;
        }
        let is_fresh = |it: &&mut FloatingNumber| {
            it.kind == kind && kind != NumberKind::Critical && it.age < MERGE_SECONDS
        };
        let is_covered = self.0.iter().any(|it| it.age < MERGE_SECONDS && it.at.distance(at) < 0.8);
        if let Some(number) = self.0.iter_mut().find(is_fresh) {
            number.amount += amount;
        } else if (self.0.len() < MOST && !is_covered)
            || matches!(kind, NumberKind::Wound | NumberKind::Healing)
        {
            self.0.push(FloatingNumber { kind, at, amount, age: 0.0 });
        }
    }

    pub fn advance(&mut self, dt: f32) {
        self.0.retain_mut(|number| {
            number.age += dt;
            number.age < SECONDS
        });
    }

    /// The player's own wounds and healing are shown even without `hits`.
    pub fn draw(&self, pen: &Pen, lens: &Lens, hits: bool) {
        for number in &self.0 {
            let (sign, size, colour) = match number.kind {
                NumberKind::Hit(_) | NumberKind::Critical if !hits => continue,
                NumberKind::Hit(_) => ("", 13.0, BONE),
                NumberKind::Critical => ("", 20.0, GOLD),
                NumberKind::Wound => ("-", 22.0, Color32::from_rgb(255, 60, 50)),
                NumberKind::Healing => ("+", 18.0, LIFE),
            };
            let done = number.age / SECONDS;
            let over = pen.units(lens.project(Vec3::new(number.at.x, 1.7, number.at.y)));
            let rise = vec2((number.at.y * 37.0).sin() * 12.0 * done, -26.0 * done.sqrt());
            let pop = 1.0 + 0.35 * (1.0 - done * 6.0).max(0.0);
            let digits = format!("{sign}{}", number.amount.round().max(1.0));
            pen.figure(
                over + rise,
                size * pop,
                &digits,
                colour.gamma_multiply(((1.0 - done) * 3.0).min(1.0)),
            );
        }
    }
}
