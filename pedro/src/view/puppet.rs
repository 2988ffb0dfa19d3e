//! The one rig that Pedro and every enemy share: a head and a body on rubber-hose limbs.
//!
//! A pose is in the art's units, 48 to a tile, with its origin at the feet and its face to +X.

use egui::Color32;
use glam::{Vec2, vec2};

use crate::{
    data::{EnemyKind, Named, Outfit},
    paint::pen::{INK, Pen, Place, WHITE},
};

pub const UNIT: f32 = 1.0 / 48.0;
const NECK: Vec2 = vec2(0.0, -19.0);
const SHOULDER: Vec2 = vec2(0.0, -15.0);
const LIMB: f32 = 17.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Who {
    Pedro,
    Enemy(EnemyKind),
}

/// The end of a head's name in the atlas.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Plain,
    Glancing,
    Angry,
    Down,
    Front,
    Back,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Pose {
    pub hip: Vec2,
    /// Forwards, in radians.
    pub lean: f32,
    pub nod: f32,
    pub face: Face,
    /// The far one, then the near one.
    pub hands: [Vec2; 2],
    pub feet: [Vec2; 2],
    /// How large the near hand is drawn as a fist; 0 leaves it a hand.
    pub fist: f32,
    /// How large the near foot is drawn.
    pub boot: f32,
    /// Where a syringe or a gun points.
    pub aim: f32,
}

impl Pose {
    pub fn standing(now: f32) -> Self {
        let breath = (now / 13.0).sin();
        Self {
            hip: vec2(0.0, -16.0 + breath * 0.7),
            lean: 0.0,
            nod: breath * 0.03,
            face: Face::Plain,
            hands: [vec2(11.0, -17.0 + breath), vec2(-9.0, -16.0 + breath)],
            feet: [vec2(5.0, -1.0), vec2(-6.0, -1.0)],
            fist: 0.0,
            boot: 1.0,
            aim: 0.0,
        }
    }

    /// A stride at `phase` radians, from a stroll (`vigour` 0) to a sprint (1).
    pub fn striding(phase: f32, vigour: f32) -> Self {
        let foot = |phase: f32| {
            let lift = (-phase.sin()).max(0.0) * (4.0 + 11.0 * vigour);
            vec2(phase.cos() * (8.0 + 9.0 * vigour) - 2.0 * vigour, -1.0 - lift)
        };
        let hand = |swing: f32| {
            vec2(swing * (7.0 + 10.0 * vigour) + 5.0 * vigour, -17.0 - (9.0 + 6.0 * swing) * vigour)
        };
        Self {
            hip: vec2(0.0, -15.5 - (2.0 * phase).cos() * (0.8 + 1.4 * vigour)),
            lean: 0.05 + 0.3 * vigour,
            nod: -0.2 * vigour + (2.0 * phase).sin() * 0.05,
            hands: [hand(-phase.cos()), hand(phase.cos())],
            feet: [foot(phase), foot(phase + std::f32::consts::PI)],
            ..Self::standing(0.0)
        }
    }

    /// Walking into the depth, or out of it.
    pub fn marching(phase: f32, face: Face) -> Self {
        let step = phase.sin() * 3.0;
        Self {
            lean: step * 0.02,
            face,
            hands: [vec2(14.0, -18.0 + step), vec2(-14.0, -18.0 - step)],
            feet: [vec2(4.0, -1.0 - step.max(0.0) * 2.0), vec2(-7.0, -1.0 + step.min(0.0) * 2.0)],
            ..Self::standing(0.0)
        }
    }

    /// Knocked off its feet.
    pub fn sprawling(now: f32) -> Self {
        let flail = (now / 2.0).sin() * 4.0;
        Self {
            lean: -0.45,
            nod: -0.3,
            face: Face::Down,
            hands: [vec2(10.0, -46.0 + flail), vec2(-25.0, -40.0 - flail)],
            feet: [vec2(19.0, -16.0 - flail), vec2(12.0, -4.0 + flail)],
            ..Self::standing(0.0)
        }
    }
}

impl Who {
    fn part(self, part: &str) -> String {
        let name = match self {
            Self::Pedro => "pedro",
            Self::Enemy(kind) => kind.name(),
        };
        [name, part].join("_")
    }

    fn head(self, face: Face) -> String {
        self.part(match (face, self) {
            (Face::Glancing, Self::Pedro) => "head_glance",
            (Face::Angry, _) => "head_angry",
            (Face::Down, _) => "head_down",
            (Face::Front, Self::Enemy(_)) => "head_front",
            (Face::Back, _) => "head_back",
            _ => "head",
        })
    }

    /// Of its arms, and of its legs.
    fn colours(self) -> [Color32; 2] {
        let skin = [255, 207, 163];
        let both = match self {
            Self::Pedro => [skin, skin],
            Self::Enemy(EnemyKind::Staff) => [[224, 168, 120], [53, 201, 184]],
            Self::Enemy(EnemyKind::Guard) => [[88, 120, 216]; 2],
            Self::Enemy(EnemyKind::Reptilian) => [[82, 194, 68]; 2],
            Self::Enemy(EnemyKind::Alien) => [[220, 196, 244]; 2],
        };
        both.map(|[r, g, b]| Color32::from_rgb(r, g, b))
    }
}

pub struct Puppet {
    pub who: Who,
    pub pose: Pose,
    /// Its feet, in tiles; mirrored when it faces left.
    pub place: Place,
    pub tint: Color32,
    pub outfit: Outfit,
}

impl Puppet {
    pub fn new(who: Who, pose: Pose, place: Place) -> Self {
        Self { who, pose, place, tint: WHITE, outfit: Outfit::Foil }
    }

    pub fn draw(&self, pen: &mut Pen) {
        let Self { who, pose, tint, .. } = *self;
        let trunk = self.place.moved(pose.hip * UNIT).turned(pose.lean);
        let is_end_on = matches!(pose.face, Face::Front | Face::Back);
        if who == Who::Enemy(EnemyKind::Reptilian) {
            let wag = pose.feet[0].x * 0.015 - pose.lean;
            pen.tinted("reptilian_tail", trunk.moved(vec2(-7.0, -3.0) * UNIT).turned(wag), tint);
        }
        self.arm(pen, 0, is_end_on);
        self.leg(pen, 0);
        self.leg(pen, 1);
        let is_bare = who == Who::Pedro && pose.face == Face::Back;
        pen.tinted(&who.part(if is_bare { "body_back" } else { "body" }), trunk, tint);
        let neck = trunk.moved(NECK * UNIT).turned(pose.nod);
        pen.tinted(&who.head(pose.face), neck, tint);
        if self.outfit != Outfit::Foil {
            pen.tinted(&format!("outfit_{}", self.outfit.name()), neck, tint);
        }
        self.arm(pen, 1, is_end_on);
    }

    fn leg(&self, pen: &mut Pen, which: usize) {
        let foot = self.pose.feet[which];
        let hip = self.pose.hip + vec2(3.0 - 6.0 * which as f32, -2.0);
        self.limb(pen, hip, foot - vec2(0.0, 2.0), -1.0, self.who.colours()[1]);
        let size = if which == 1 { self.pose.boot } else { 1.0 };
        let tilt = if foot.y < -2.0 { -foot.x * 0.04 } else { 0.0 };
        let place = self.place.moved(foot * UNIT).turned(tilt).scaled(size);
        pen.tinted(&self.who.part("foot"), place, self.tint);
    }

    fn arm(&self, pen: &mut Pen, which: usize, is_end_on: bool) {
        let Self { who, pose, tint, .. } = *self;
        let spread = (1.0 - 2.0 * which as f32) * if is_end_on { 7.0 } else { 3.0 };
        let shoulder = pose.hip + Vec2::from_angle(pose.lean).rotate(SHOULDER + Vec2::X * spread);
        let hand = pose.hands[which];
        self.limb(pen, shoulder, hand, 1.0, who.colours()[0]);
        let wrist = self.place.moved(hand * UNIT);
        let along = wrist.turned((hand - shoulder).to_angle());
        if which == 1 && pose.fist > 0.0 {
            return pen.tinted("pedro_fist", along.scaled(pose.fist), tint);
        }
        if which == 1 && matches!(who, Who::Enemy(EnemyKind::Staff | EnemyKind::Guard)) {
            pen.tinted(&who.part("tool"), wrist.turned(pose.aim).scaled(0.9), tint);
        }
        pen.tinted(&who.part("hand"), along, tint);
    }

    /// A hose that bows out by its slack, to one side or the other.
    fn limb(&self, pen: &mut Pen, from: Vec2, to: Vec2, bow: f32, colour: Color32) {
        let slack = (LIMB * LIMB - from.distance_squared(to)).max(9.0).sqrt();
        let joint = from.midpoint(to) + (to - from).normalize_or_zero().perp() * slack * 0.7 * bow;
        let points = [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|t| self.place.of(from.lerp(joint, t).lerp(joint.lerp(to, t), t) * UNIT));
        let unit = self.place.0.matrix2.determinant().abs().sqrt() * UNIT;
        pen.stroke(&points, 6.6 * unit, INK * self.tint);
        pen.stroke(&points, 3.2 * unit, colour * self.tint);
    }
}
