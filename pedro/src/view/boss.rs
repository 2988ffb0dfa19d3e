//! A boss, its shots, and the marks that announce its moves.

use glam::{Vec2, vec2};

use super::scene::Scene;
use crate::{
    data::{BossKind, Move, Named, TICKS_PER_SECOND},
    level::Rect,
    paint::pen::{Pen, RED, WHITE, YELLOW, at, corners},
    rules::{Boss, Stance},
};

pub fn draw(pen: &mut Pen, scene: &Scene) {
    let (Some(boss), Some(arena)) = (&scene.run.boss, scene.run.level.arena) else { return };
    if let Stance::Warning(it) = boss.stance {
        warning(pen, scene, boss, it, arena.area);
    }
    if let Some(ray) = boss.ray(arena.area) {
        pen.wash(corners(ray), [RED.gamma_multiply(0.75); 4]);
        let core = vec2(0.3 + (scene.now * 0.8).sin() * 0.1, ray.size().y / 2.0);
        pen.wash(corners(Rect::around(ray.centre(), core)), [YELLOW; 4]);
    }
    if scene.shows(boss.body.centre(), 6.0) {
        body(pen, scene, boss);
    }
    let name = match boss.kind {
        BossKind::Matron => "dart",
        BossKind::Mast | BossKind::Saucer => "pulse",
        BossKind::Director => "goo",
        BossKind::Penguin => "snowball",
        BossKind::Pigeon => "splat",
    };
    for shot in &boss.shots {
        let place = at(shot.centre - shot.velocity * scene.lag / TICKS_PER_SECOND as f32);
        pen.tinted("aura", place.scaled(0.6), RED);
        pen.sprite(name, place.turned(shot.velocity.to_angle()).scaled(1.15));
    }
}

fn body(pen: &mut Pen, scene: &Scene, boss: &Boss) {
    let (feet, age, now) = (scene.position(&boss.body).truncate(), f32::from(boss.age), scene.now);
    let ahead = boss.facing.sign();
    let breath = (now / 10.0).sin() * 0.03;
    let (lean, squash) = match boss.stance {
        Stance::Waiting => (0.0, breath),
        Stance::Warning(_) => (-0.12 + (now * 1.3).sin() * 0.03, (age / 300.0).min(0.15)),
        Stance::Acting(Move::Charge) => (0.25, 1.0 - boss.body.size.y / boss.kind.size().y),
        Stance::Acting(_) => (0.1, -0.12 * (1.0 - age / 15.0).max(0.0) + breath),
        Stance::Open => ((now / 9.0).sin() * 0.12, 0.1 + breath),
        Stance::Reeling => ((now / 2.0).sin() * 0.25, 0.3 * (1.0 - age / 40.0).max(0.0)),
        Stance::Beaten => (-age / 8.0, 0.0),
    };
    let flight = if boss.stance == Stance::Beaten {
        vec2(-ahead * 0.08, -0.3 + age * 0.004) * age
    } else {
        Vec2::ZERO
    };
    if boss.stance == Stance::Beaten && age > 150.0 {
        return;
    }
    let place = at(feet + flight).stretched(ahead, 1.0).turned(lean);
    let glow = if boss.stance == Stance::Open { YELLOW } else { WHITE };
    pen.tinted("aura", place.moved(vec2(0.0, -boss.body.size.y / 2.0)).scaled(2.1), glow);
    let name = format!("boss_{}", boss.kind.name());
    pen.sprite(&name, place.stretched(1.0 + squash / 2.0, 1.0 - squash));
    let head = feet - Vec2::Y * (boss.kind.size().y + 0.3);
    if boss.stance == Stance::Open {
        for star in 0..3 {
            let turn = Vec2::from_angle(now / 10.0 + star as f32 * 2.1);
            pen.sprite("star", at(head + turn * vec2(1.0, 0.25)).scaled(1.3));
        }
    }
}

/// Marks all that the move will hit.
fn warning(pen: &mut Pen, scene: &Scene, boss: &Boss, it: Move, arena: Rect) {
    let tint = RED.gamma_multiply(0.16 + (f32::from(boss.age) / 250.0).min(0.2));
    let mark = |pen: &mut Pen, area: Rect| {
        pen.wash(corners(area), [tint; 4]);
        pen.outline(at(Vec2::ZERO), area, 0.04, RED);
    };
    let (floor, pulse) = (arena.max.y, &scene.run.tuning.pulse);
    match it {
        Move::Charge => {
            mark(pen, Rect::between(vec2(boss.body.position.x, floor - 1.4), boss.target))
        }
        Move::Leap => mark(pen, Rect::standing(boss.target, boss.kind.size())),
        Move::High | Move::Low => {
            let (x, side) = boss.muzzle(arena);
            let y = floor - if it == Move::High { pulse.high } else { pulse.low };
            let end = if side.sign() < 0.0 { arena.min.x } else { arena.max.x };
            mark(pen, Rect::between(vec2(x, y - 0.2), vec2(end, y + 0.2)));
        }
        Move::Aim => {
            let pedro = scene.run.pedro.body.centre();
            pen.stroke(&[boss.body.centre(), pedro], 0.05, RED);
            pen.tinted("ring", at(pedro).scaled(1.3), RED);
        }
        Move::Rain => {
            for x in boss.rain(arena) {
                mark(pen, Rect::between(vec2(x - 0.25, arena.min.y), vec2(x + 0.25, floor)));
            }
        }
        Move::Ray => mark(pen, boss.column(arena)),
        Move::Retreat | Move::Rest => return,
    }
    pen.sprite("alert", at(boss.body.feet() - Vec2::Y * (boss.kind.size().y + 0.9)).scaled(1.4));
}
