//! Where the world is seen from, and where that puts things on the screen.

use std::f32::consts::TAU;

use egui::{Pos2, Rect, pos2, vec2};
use glam::{Vec2, Vec3};

/// From the top of the picture to its bottom, in radians.
pub const FIELD_OF_VIEW: f32 = 0.66;

/// A camera that looks north and down. It never turns, so the screen's right is always east.
#[derive(Debug, Clone, Copy)]
pub struct Lens {
    pub eye: Vec3,
    pub ahead: Vec3,
    pub target: Vec3,
    screen: Rect,
    up: Vec3,
    /// Points on screen for a metre that is a metre away.
    focal: f32,
}

impl Lens {
    /// `pitch` is in radians below the horizon. It backs off from `distance` on a narrow screen,
    /// until `least_width` metres fit.
    pub fn new(screen: Rect, target: Vec3, pitch: f32, distance: f32, least_width: f32) -> Self {
        let focal = screen.height().max(1.0) / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        let distance = distance.max(least_width * focal / screen.width().max(1.0));
        let ahead = Vec3::new(0.0, -pitch.sin(), -pitch.cos());
        let up = Vec3::X.cross(ahead);
        Self { eye: target - ahead * distance, ahead, target, screen, up, focal }
    }

    /// The view of a stage.
    pub fn over(screen: Rect, focus: Vec2) -> Self {
        Self::new(screen, Vec3::new(focus.x, 0.4, focus.y), 0.95, 19.5, 11.5)
    }

    pub fn backed_off(self, metres: f32) -> Self {
        Self { eye: self.eye - self.ahead * metres, ..self }
    }

    pub fn project(&self, at: Vec3) -> Pos2 {
        let off = at - self.eye;
        self.screen.center() + vec2(off.x, -off.dot(self.up)) * self.points_a_metre(at)
    }

    pub fn points_a_metre(&self, at: Vec3) -> f32 {
        self.focal / (at - self.eye).dot(self.ahead).max(0.5)
    }

    /// The place, `height` over the floor, that is under a point of the screen.
    pub fn floor_at(&self, point: Pos2, height: f32) -> Vec2 {
        let off = (point - self.screen.center()) / self.focal;
        let ray = self.ahead + Vec3::X * off.x - self.up * off.y;
        // Near the horizon the floor is taken to end.
        let at = self.eye + ray * ((self.eye.y - height) / (-ray.y).max(0.2));
        Vec2::new(at.x, at.z)
    }

    /// Whether anything within `margin` metres of a place may be on screen.
    pub fn sees(&self, at: Vec2, margin: f32) -> bool {
        let at = Vec3::new(at.x, margin / 2.0, at.y);
        self.screen.expand(margin * self.points_a_metre(at)).contains(self.project(at))
    }

    /// Whether any of a ball may be on screen.
    pub fn sees_ball(&self, centre: Vec3, radius: f32) -> bool {
        let (off, spread) = (centre - self.eye, self.screen.size() / 2.0 / self.focal);
        let is_within = |aside: f32, spread: f32| {
            aside.abs() <= spread * off.dot(self.ahead) + radius * (1.0 + spread * spread).sqrt()
        };
        is_within(off.x, spread.x) && is_within(off.dot(self.up), spread.y)
    }

    /// The corners of a rectangle of floor that holds all that is in view.
    pub fn floor_bounds(&self) -> (Vec2, Vec2) {
        let [west, east] =
            [self.screen.left_top(), self.screen.right_top()].map(|at| self.floor_at(at, 0.0));
        let south = self.floor_at(pos2(self.screen.left(), self.screen.bottom()), 1.5).y;
        (west, Vec2::new(east.x, south))
    }
}

/// Follows a player on a damped spring, a little ahead of their walk.
#[derive(Debug, Default)]
pub struct Follower {
    at: Option<Vec2>,
    velocity: Vec2,
    /// The size of the shake's wave in metres, and the seconds since it began.
    shake: f32,
    shake_age: f32,
}

impl Follower {
    const LEAD_SECONDS: f32 = 0.5;
    const STIFFNESS: f32 = 6.0;
    const MOST_SHAKE: f32 = 0.22;

    /// The next [`Self::follow`] jumps to the player.
    pub fn cut(&mut self) {
        *self = Self::default();
    }

    pub fn shake(&mut self, metres: f32) {
        if self.shake < 0.01 {
            self.shake_age = 0.0;
        }
        self.shake = self.shake.max(metres).min(Self::MOST_SHAKE);
    }

    /// Where to look now.
    pub fn follow(&mut self, player: Vec2, walk: Vec2, dt: f32, shakes: bool) -> Vec2 {
        let goal = player + walk * Self::LEAD_SECONDS;
        // A long way off means that frames were skipped, and there is no motion to smooth.
        let off = self.at.map(|at| at - goal).filter(|off| off.length() < 6.0).unwrap_or_default();
        // The exact step of a critically damped spring, so the frame rate does not matter.
        let push = (self.velocity + off * Self::STIFFNESS) * dt;
        let decay = (-Self::STIFFNESS * dt).exp();
        self.velocity = (self.velocity - push * Self::STIFFNESS) * decay;
        let at = *self.at.insert(goal + (off + push) * decay);

        self.shake *= (-9.0 * dt).exp();
        self.shake_age += dt;
        let wave =
            Vec2::new(0.6 * (self.shake_age * TAU * 5.0).sin(), (self.shake_age * TAU * 7.0).sin());
        if shakes { at + wave * self.shake } else { at }
    }
}

#[cfg(test)]
mod tests {

    use egui::{Pos2, Rect, vec2};
    use glam::{Vec2, Vec3};

    use crate::hud::{Follower, Lens};

    fn walked(frames_a_second: u32, seconds: f32) -> (Vec2, Vec2) {
        let (mut follower, walk) = (Follower::default(), Vec2::X * 4.0);
        let dt = 1.0 / frames_a_second as f32;
        let mut seen = follower.follow(Vec2::ZERO, Vec2::ZERO, dt, true);
        for frame in 1..=(seconds / dt).round() as u32 {
            seen = follower.follow(walk * dt * frame as f32, walk, dt, true);
        }
        (seen, walk * seconds)
    }

    #[test]
    fn the_camera_starts_slowly_and_then_leads_the_walk() {
        let (seen, player) = walked(60, 0.05);
        assert!(seen.x > 0.0 && seen.x < player.x, "{seen} at first");
        for rate in [30, 240] {
            let (seen, player) = walked(rate, 3.0);
            assert!((0.5..0.9).contains(&(seen.x - player.x)), "{seen} at {rate}");
        }
    }

    #[test]
    fn a_shake_is_capped_smooth_short_and_optional() {
        let path = |shakes| {
            let mut follower = Follower::default();
            follower.shake(5.0);
            [(); 240].map(|()| follower.follow(Vec2::ZERO, Vec2::ZERO, 1.0 / 240.0, shakes))
        };
        let shaken = path(true);
        assert!((0.1..0.25).contains(&shaken.iter().map(|at| at.length()).fold(0.0, f32::max)));
        assert!(shaken.windows(2).all(|pair| pair[0].distance(pair[1]) < 0.05));
        assert!(shaken[120..].iter().all(|at| at.length() < 0.005));
        assert_eq!(path(false), [Vec2::ZERO; 240]);
    }

    #[test]
    fn a_click_lands_where_a_thing_is_drawn() {
        for size in [vec2(960.0, 540.0), vec2(360.0, 780.0)] {
            let lens = Lens::over(Rect::from_min_size(Pos2::ZERO, size), Vec2::splat(30.0));
            let point = lens.project(Vec3::new(34.0, 0.3, 26.0));
            assert!(lens.floor_at(point, 0.3).distance(Vec2::new(34.0, 26.0)) < 1e-3);
            assert!(
                lens.sees(Vec2::new(35.0, 30.0), 0.0) && !lens.sees(Vec2::new(46.0, 30.0), 1.0)
            );
        }
    }
}
