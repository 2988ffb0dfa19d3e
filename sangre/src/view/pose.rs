//! How joints move. A joint's name says what it does, so a new model needs no code.

use glam::{Affine3A, Mat3A, Vec3, Vec3A};

use super::paint::roll_of;

/// A limb's side is 1 for the left and -1 for the right.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum JointRole {
    Body,
    Head,
    Jaw,
    Arm(f32),
    Leg(f32),
    Wing(f32),
    /// A pair that a boss spreads from its second phase.
    Wings,
    Tail,
    Cape,
    Lid,
    Wheel,
    /// Where a weapon is held.
    Hand,
    /// Where a fire burns.
    Flame,
    Fixed,
}

impl JointRole {
    pub fn of(name: &str) -> Self {
        let side = if name.ends_with("_r") { -1.0 } else { 1.0 };
        match name.split('_').next().unwrap_or_default() {
            "body" => Self::Body,
            "head" => Self::Head,
            "jaw" => Self::Jaw,
            "arm" => Self::Arm(side),
            "leg" => Self::Leg(side),
            // A trot moves each hind leg with the opposite foreleg.
            "hind" => Self::Leg(-side),
            "wing" => Self::Wing(side),
            "wings" => Self::Wings,
            "tail" => Self::Tail,
            "cape" => Self::Cape,
            "lid" => Self::Lid,
            "wheel" => Self::Wheel,
            "hand" => Self::Hand,
            "flame" => Self::Flame,
            _ => Self::Fixed,
        }
    }
}

/// What a figure is doing. The default stands still.
#[derive(Debug, Clone, Copy, Default)]
pub struct Pose {
    /// The walk's phase, in radians.
    pub stride: f32,
    /// From 0 standing to 1 at a run.
    pub pace: f32,
    /// Both arms: 1 is overhead, and below 0 they are brought down.
    pub raise: f32,
    /// The right arm's own lift, and its sweep across the body, in radians.
    pub lift: f32,
    pub sweep: f32,
    /// Forwards, in radians.
    pub lean: f32,
    /// A jaw or a lid, from 0 to 1.
    pub open: f32,
    /// How far the parts have flown apart, from 0 to 1.
    pub broken: f32,
    pub wings_hidden: bool,
}

impl Pose {
    /// A function from a joint's role and number to its motion about its pivot.
    pub fn motions(&self) -> impl Fn(JointRole, usize) -> Affine3A {
        let (swing, bounce) = self.stride.sin_cos();
        let (pose, step) = (*self, swing * self.pace);
        move |role, joint| {
            let mut motion = Affine3A::IDENTITY;
            motion.matrix3 = match role {
                JointRole::Body => {
                    motion.translation.y = bounce.abs() * 0.05 * pose.pace;
                    let twist = Mat3A::from_rotation_y(pose.sweep * 0.45 + step * 0.12);
                    twist * Mat3A::from_rotation_x(pose.lean)
                }
                JointRole::Head => Mat3A::from_rotation_z(step * 0.1),
                JointRole::Jaw => Mat3A::from_rotation_x(pose.open * 0.6 + bounce.abs() * 0.12),
                JointRole::Arm(side) if side < 0.0 && (pose.lift != 0.0 || pose.sweep != 0.0) => {
                    Mat3A::from_rotation_y(pose.sweep) * Mat3A::from_rotation_x(-pose.lift)
                }
                JointRole::Arm(side) => {
                    Mat3A::from_rotation_x(step * side * 0.45 - pose.raise * 2.0)
                }
                JointRole::Leg(side) => Mat3A::from_rotation_x(-step * side * 0.75),
                JointRole::Wing(side) => Mat3A::from_rotation_z(swing * side * 0.75),
                JointRole::Wings if pose.wings_hidden => Mat3A::ZERO,
                JointRole::Wings => Mat3A::from_rotation_x(swing * 0.15),
                JointRole::Tail => Mat3A::from_rotation_y(swing * 0.35),
                JointRole::Cape => Mat3A::from_rotation_x(pose.pace * (0.4 + bounce * 0.1)),
                JointRole::Lid => Mat3A::from_rotation_x(-pose.open * 1.9),
                JointRole::Wheel => Mat3A::from_rotation_x(pose.stride),
                JointRole::Hand | JointRole::Flame | JointRole::Fixed => Mat3A::IDENTITY,
            };
            if pose.broken > 0.0 { flung(pose.broken, joint) * motion } else { motion }
        }
    }
}

fn flung(broken: f32, joint: usize) -> Affine3A {
    let way = Vec3::from([1, 2, 3].map(|salt| roll_of(joint as u32, salt) - 0.5));
    let tumble = Mat3A::from_axis_angle(way.normalize_or(Vec3::X), broken * 1.6);
    Affine3A { matrix3: tumble, translation: Vec3A::from(way) * broken * 0.7 }
}
