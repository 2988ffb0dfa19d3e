//! How a model's parts are bent.

use glam::{Affine3A, EulerRot, Quat, Vec3};

/// A part that animation can move. A model need not have them all.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Joint {
    Body,
    Head,
    Hat,
    Eyes,
    Mouth,
    /// An antenna or a braid.
    TuftLeft,
    TuftRight,
    ArmLeft,
    ArmRight,
    LegLeft,
    LegRight,
    Gun,
    Muzzle,
}

impl Joint {
    /// The joint of a part in `art/models`.
    pub fn named(part: &str) -> Option<Self> {
        Some(match part {
            "body" => Self::Body,
            "head" => Self::Head,
            "hat" => Self::Hat,
            "mouth" => Self::Mouth,
            "eyes" => Self::Eyes,
            "antenna_l" | "braid_l" => Self::TuftLeft,
            "antenna_r" | "braid_r" => Self::TuftRight,
            "arm_l" => Self::ArmLeft,
            "arm_r" => Self::ArmRight,
            "leg_l" => Self::LegLeft,
            "leg_r" => Self::LegRight,
            "gun" => Self::Gun,
            "muzzle" => Self::Muzzle,
            _ => return None,
        })
    }
}

/// Changes to joints, each about its pivot. They add up, so animations can be layered.
#[derive(Debug, Clone, Default)]
pub struct Pose([Affine3A; Joint::Muzzle as usize + 1]);

impl Pose {
    pub fn of(&self, joint: Joint) -> Affine3A {
        self.0[joint as usize]
    }

    /// In radians. `pitch` tips a top forwards, so it swings a hanging limb back.
    pub(super) fn turn(&mut self, joint: Joint, pitch: f32, yaw: f32, roll: f32) -> &mut Self {
        let turn = Quat::from_euler(EulerRot::YXZ, yaw, pitch, roll);
        self.apply(joint, Affine3A::from_quat(turn))
    }

    pub(super) fn raise(&mut self, joint: Joint, height: f32) -> &mut Self {
        self.shift(joint, Vec3::Y * height)
    }

    pub(super) fn shift(&mut self, joint: Joint, offset: Vec3) -> &mut Self {
        self.apply(joint, Affine3A::from_translation(offset))
    }

    pub(super) fn scale(&mut self, joint: Joint, scale: Vec3) -> &mut Self {
        self.apply(joint, Affine3A::from_scale(scale))
    }

    /// Both arms: forwards by `pitch` (negative) and away from the body by `spread`.
    pub(super) fn arms(&mut self, pitch: f32, spread: f32) -> &mut Self {
        self.turn(Joint::ArmLeft, pitch, 0.0, spread).turn(Joint::ArmRight, pitch, 0.0, -spread)
    }

    pub(super) fn tufts(&mut self, pitch: f32, roll: f32) -> &mut Self {
        self.turn(Joint::TuftLeft, pitch, 0.0, roll).turn(Joint::TuftRight, pitch, 0.0, roll)
    }

    pub(super) fn stride(&mut self, swing: f32) -> &mut Self {
        self.turn(Joint::LegLeft, swing, 0.0, 0.0).turn(Joint::LegRight, -swing, 0.0, 0.0)
    }

    /// From 0 open to 1 shut.
    pub(super) fn shut_eyes(&mut self, amount: f32) -> &mut Self {
        self.scale(Joint::Eyes, Vec3::new(1.0, 1.0 - 0.87 * amount, 1.0))
    }

    /// Turns a smile upside down.
    pub(super) fn frown(&mut self) -> &mut Self {
        self.turn(Joint::Mouth, 0.0, 0.0, std::f32::consts::PI)
    }

    fn apply(&mut self, joint: Joint, change: Affine3A) -> &mut Self {
        self.0[joint as usize] = change * self.of(joint);
        self
    }
}
