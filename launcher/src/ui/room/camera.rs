//! Where the room is seen from.

use egui::{Pos2, Rect, pos2};
use glam::{Mat4, Vec3, vec3};

pub const FIELD_OF_VIEW: f32 = 50.0_f32.to_radians();
/// The share of the remaining way that is covered in a second, as an exponent.
const GLIDE: f32 = 5.5;
const SCREEN_CENTRE: Vec3 = vec3(0.0, 1.3, 0.2);

pub struct Camera {
    pub eye: Vec3,
    pub target: Vec3,
    /// The point on the floor that it is gliding along, towards the chosen cabinet.
    anchor: Vec3,
    seconds: f32,
    screen: Rect,
}

impl Camera {
    pub fn facing(cabinet: Vec3) -> Self {
        Self { eye: Vec3::Z, target: Vec3::ZERO, anchor: cabinet, seconds: 0.0, screen: Rect::ZERO }
    }

    /// `approach` runs from 0, standing back, to 1, inside the cabinet's screen.
    pub fn glide(&mut self, cabinet: Vec3, approach: f32, screen: Rect, dt: f32) {
        self.seconds += dt;
        self.screen = screen;
        self.anchor = self.anchor.lerp(cabinet, 1.0 - (-GLIDE * dt).exp());

        // On a wide screen it stays nearer the middle and turns, which keeps the room in view.
        let width = ((screen.aspect_ratio() - 0.6) / 1.1).clamp(0.0, 1.0);
        let x = self.anchor.x;
        let breath =
            vec3((self.seconds * 0.37).sin() * 0.05, (self.seconds * 0.53).sin() * 0.02, 0.0);
        let eye = vec3(x * (1.0 - 0.55 * width), 1.55, 3.1 - 0.2 * width) + breath;
        // The card takes more of a short screen, so it looks lower to keep the cabinets clear.
        let height = ((screen.height() - 540.0) / 180.0).clamp(0.0, 1.0);
        let target = vec3(x * (1.0 - 0.4 * width), 0.7 + 0.2 * width * height, self.anchor.z);

        let dive = approach * approach * (3.0 - 2.0 * approach);
        let glass = cabinet + SCREEN_CENTRE;
        self.eye = eye.lerp(glass + Vec3::Z * 0.6, dive);
        self.target = target.lerp(glass, dive);
    }

    /// Where a point of the room is on the screen.
    pub fn project(&self, point: Vec3) -> Pos2 {
        let lens = Mat4::perspective_rh(FIELD_OF_VIEW, self.screen.aspect_ratio(), 0.1, 30.0);
        let seen = (lens * Mat4::look_at_rh(self.eye, self.target, Vec3::Y)).project_point3(point);
        pos2((1.0 + seen.x) * self.screen.width(), (1.0 - seen.y) * self.screen.height()) / 2.0
    }
}
