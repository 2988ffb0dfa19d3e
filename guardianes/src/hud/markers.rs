//! What the HUD pins to the world: life bars, and arrows to whatever is out of view.

use egui::{Color32, Mesh, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use glam::{Vec3, Vec3Swizzles};

use super::{
    Canvas, Icon, buttons, partners,
    theme::{self, CYAN, GOLD, GREEN, NIGHT, PURPLE, RED, WHITE},
};
use crate::{
    animation::{chest, motion::fade},
    camera::{Lens, lift},
    data::Kind,
    rules::{Activity, Enemy},
};

pub fn paint(canvas: &Canvas, lens: &Lens) {
    let (night, data) = (canvas.game.night(), canvas.game.data());
    let mut pointers = Vec::new();
    for enemy in &night.enemies {
        if !is_in_view(canvas, lens, enemy.at) {
            Pointer::to(enemy, canvas, lens).join(&mut pointers);
        } else if !enemy.kind.is_boss()
            && !enemy.has_girl()
            && enemy.hit_points < enemy.full_hit_points
        {
            let share = enemy.hit_points as f32 / enemy.full_hit_points as f32;
            paint_bar(
                canvas,
                lens,
                chest(enemy.kind, enemy.at) + Vec3::Y * 0.85,
                vec2(24.0, 3.0),
                share,
                PURPLE,
            );
        }
    }
    for (at, kind) in night.marked_gates(data) {
        if !is_in_view(canvas, lens, at) {
            let (tip, way) = edge_towards(canvas, lens, at);
            Pointer { kind, tip, way, count: 1, urgent: true }.join(&mut pointers);
        }
    }
    pointers.iter().for_each(|pointer| pointer.paint(canvas));
    let life = night.life as f32 / data.girl.life as f32;
    if locate(canvas, lens, lift(night.girl, 1.2)).is_some() {
        let above = lift(night.girl, if night.is_girl_aloft() { 0.8 } else { 2.08 });
        paint_bar(canvas, lens, above, vec2(52.0, 6.0), life, theme::life_colour(life));
    } else {
        let (tip, way) = edge_towards(canvas, lens, night.girl);
        let (face, colour) = (tip - way * 34.0, theme::life_colour(life));
        arrow(canvas, tip, way, 9.0, colour);
        canvas.painter.circle(face, 18.0, NIGHT.gamma_multiply(0.8), Stroke::new(2.0, colour));
        Icon::Girl.paint(&canvas.painter, face, 32.0, 1.0);
    }
}

/// The screen's edges redden when she is hit.
pub fn paint_danger(canvas: &Canvas, since_hurt: f32) {
    let strength = fade(since_hurt, 0.45);
    if strength == 0.0 || !canvas.frame.flashes {
        return;
    }
    let (rect, colour) = (canvas.rect, RED.gamma_multiply(0.3 * strength));
    let depth = vec2(rect.width() * 0.09, 0.0);
    theme::wash(&canvas.painter, [rect.left_top(), rect.left_bottom()], depth, colour);
    theme::wash(&canvas.painter, [rect.right_top(), rect.right_bottom()], -depth, colour);
}

/// What is under his buttons, and so under a thumb, is not.
fn is_in_view(canvas: &Canvas, lens: &Lens, at: glam::Vec2) -> bool {
    locate(canvas, lens, lift(at, 0.6)).is_some_and(|seen| !buttons::area(canvas).contains(seen))
}

/// Where a point shows, if it does.
pub fn locate(canvas: &Canvas, lens: &Lens, point: Vec3) -> Option<Pos2> {
    let seen = lens.project(point).filter(|seen| seen.abs().max_element() <= 1.0)?;
    Some(canvas.rect.center() + vec2(seen.x, -seen.y) * canvas.rect.size() / 2.0)
}

fn paint_bar(canvas: &Canvas, lens: &Lens, above: Vec3, size: Vec2, share: f32, colour: Color32) {
    if let Some(centre) = locate(canvas, lens, above) {
        theme::bar(&canvas.painter, Rect::from_center_size(centre, size), share, colour);
    }
}

/// An arrow to one enemy, or to several of a kind that lie the same way.
struct Pointer {
    kind: Kind,
    tip: Pos2,
    way: Vec2,
    count: u8,
    urgent: bool,
}

impl Pointer {
    fn to(enemy: &Enemy, canvas: &Canvas, lens: &Lens) -> Self {
        let (tip, way) = edge_towards(canvas, lens, enemy.at);
        let urgent = matches!(
            enemy.activity,
            Activity::Attacking(_) | Activity::Aiming { .. } | Activity::Sighting(_)
        );
        Self { kind: enemy.kind, tip, way, count: 1, urgent }
    }

    fn join(self, others: &mut Vec<Self>) {
        let is_beside =
            |other: &&mut Self| other.kind == self.kind && other.tip.distance(self.tip) < 22.0;
        match others.iter_mut().find(is_beside) {
            Some(other) => {
                (other.count, other.urgent) =
                    ((other.count + 1).min(4), other.urgent || self.urgent)
            }
            None => others.push(self),
        }
    }

    fn paint(&self, canvas: &Canvas) {
        let (size, colour) = match self.kind {
            Kind::Alien => (8.0, PURPLE),
            Kind::Boss | Kind::Bull | Kind::Eye | Kind::Mothership => (14.0, RED),
            Kind::Runner | Kind::Mole => (9.0, GOLD),
            Kind::Armoured | Kind::Sniper => (9.0, CYAN),
            Kind::Spitter | Kind::Saucer | Kind::Nest => (9.0, GREEN),
        };
        let throb = if self.urgent { 1.2 + 0.2 * (canvas.now * 12.0).sin() } else { 1.0 };
        let size = size + 2.0 * f32::from(self.count);
        arrow(canvas, self.tip, self.way, size * throb, colour);
        // The face, not the colour, tells the kinds apart.
        if self.kind != Kind::Alien {
            let face = self.tip - self.way * (size * 2.1 + 12.0);
            Icon::Enemy(self.kind).paint(&canvas.painter, face, 30.0, 1.0);
        }
    }
}

/// The point of the screen's edge that he should walk towards to reach a place, and that way.
fn edge_towards(canvas: &Canvas, lens: &Lens, place: glam::Vec2) -> (Pos2, Vec2) {
    let cowboys = &canvas.game.night().cowboys;
    let offset = place - cowboys.iter().map(|it| it.at).sum::<glam::Vec2>() / cowboys.len() as f32;
    let ahead = lens.forward.xz().normalize_or_zero();
    let way = vec2(offset.dot(ahead.perp()), -offset.dot(ahead));
    let way = if way == Vec2::ZERO { Vec2::DOWN } else { way.normalized() };
    // The track leaves room for the panels above and the hint below, and bends round the buttons.
    let below = partners::height_below(canvas).max(56.0);
    let track =
        Rect::from_min_max(canvas.rect.min + vec2(8.0, 104.0), canvas.rect.max - vec2(8.0, below));
    let reach = |edges: Vec2| (edges - track.center().to_vec2()).abs() / way.abs();
    let mut distance = reach(track.max.to_vec2()).min_elem();
    if way.min_elem() > 0.0 {
        distance = distance.min(reach(buttons::area(canvas).min.to_vec2()).max_elem());
    }
    (track.center() + way * distance, way)
}

/// A dart, whose notch leaves no doubt which way it points.
fn arrow(canvas: &Canvas, tip: Pos2, way: Vec2, size: f32, colour: Color32) {
    let (notch, base, wing) =
        (tip - way * size * 1.45, tip - way * size * 2.1, way.rot90() * size * 0.85);
    theme::halo(&canvas.painter, notch, 0.0, size * 2.2, colour.gamma_multiply(0.35));
    let corners = vec![tip, base - wing, notch, base + wing];
    let mut dart = Mesh::default();
    corners.iter().for_each(|&corner| dart.colored_vertex(corner, colour));
    dart.add_triangle(0, 1, 2);
    dart.add_triangle(0, 2, 3);
    canvas.painter.add(dart);
    canvas
        .painter
        .add(Shape::closed_line(corners, Stroke::new(1.2, colour.lerp_to_gamma(WHITE, 0.6))));
}
