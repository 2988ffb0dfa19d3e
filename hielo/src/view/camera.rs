//! Where the view is taken from.

use fyrox::{
    core::{
        algebra::{UnitQuaternion, Vector3},
        pool::Handle,
    },
    scene::{
        Scene,
        base::BaseBuilder,
        camera::{Camera, CameraBuilder, PerspectiveProjection, Projection},
    },
};
use glam::{Mat4, Vec2, Vec3, Vec3Swizzles};
use shared::host::Frame;

use super::gpu::RenderContext;
use crate::{
    controls::{FIELD_OF_VIEW, HEAD_BOB, Reader},
    data::Tool,
    game::{Game, Phase},
    pool::DT,
    rules::{Event, Place, deck::Stall},
};

/// The metres walked in one step.
const STRIDE: f32 = 1.45;
const STEEPEST: f32 = 1.536;
/// On an upright screen the option gives the view's width, up to this height.
const TALLEST: f32 = 1.85;

/// One frame's point of view.
#[derive(Debug, Clone, Copy)]
pub struct Eye {
    pub position: Vec3,
    pub forward: Vec3,
    pub right: Vec3,
    pub up: Vec3,
    /// The tangents of half the view's width and height.
    pub spread: Vec2,
    /// The sway of walking, from -1 to 1 sideways and up.
    pub sway: Vec2,
    /// From 0, the player's own eyes, to 1, a set view.
    pub detached: f32,
}

impl Eye {
    /// From a space in which the eye looks along +Z.
    pub fn to_world(self) -> Mat4 {
        let [x, y, z] = [-self.right, self.up, self.forward].map(|axis| axis.extend(0.0));
        Mat4::from_cols(x, y, z, self.position.extend(1.0))
    }

    /// Whether any of a sphere can be in view.
    pub fn may_see(&self, centre: Vec3, radius: f32) -> bool {
        let way = centre - self.position;
        let aside = Vec2::new(way.dot(self.right), way.dot(self.up)).abs();
        let slack = (self.spread * self.spread + 1.0).map(f32::sqrt) * radius;
        aside.cmple(self.spread * way.dot(self.forward) + slack).all()
    }

    /// Whether any of a box is in view: whether no plane through the eye parts the two.
    pub fn may_see_box(&self, pose: Mat4, [low, high]: [Vec3; 2]) -> bool {
        let centre = pose.transform_point3(low.midpoint(high));
        if self.may_see(centre, 0.0) {
            return true;
        }
        let half = (high - low) / 2.0;
        let [x, y, z] = Vec3::AXES.map(|axis| pose.transform_vector3(axis * half));
        let rays @ [a, b, c, d] =
            [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|(right, up)| {
                self.forward + self.right * right * self.spread.x + self.up * up * self.spread.y
            });
        let faces = [(a, b), (b, c), (c, d), (d, a), (x, y), (y, z), (z, x)];
        let edges = rays.into_iter().flat_map(|ray| [(ray, x), (ray, y), (ray, z)]);
        !faces.into_iter().chain(edges).any(|(first, second)| {
            let normal = first.cross(second).normalize_or_zero();
            let way = (centre - self.position).dot(normal);
            let reach = x.dot(normal).abs() + y.dot(normal).abs() + z.dot(normal).abs();
            way.abs() > reach && rays.iter().all(|ray| ray.dot(normal) * way.signum() < 1e-5)
        })
    }

    /// Where a point shows, in shares of the screen. One behind the eye is far off to its side.
    pub fn project(&self, point: Vec3) -> [f32; 2] {
        let way = point - self.position;
        let aside = Vec2::new(way.dot(self.right), -way.dot(self.up));
        (aside / (self.spread * way.dot(self.forward).max(0.01)) / 2.0 + 0.5).into()
    }

    /// The half sides of a card at `point` that faces the eye.
    pub fn card_axes(&self, point: Vec3) -> (Vec3, Vec3) {
        let way = (point - self.position).normalize_or(self.forward);
        let right = way.cross(self.up).normalize_or(self.right);
        (right, right.cross(way))
    }
}

pub struct Rig {
    pub node: Handle<Camera>,
    /// The player's eye at the last two ticks.
    eyes: [Vec3; 2],
    /// The last tick's turn by stick or keys, which is spread over the frames of a tick.
    pub steering: [f32; 2],
    walked: f32,
    pace: f32,
    /// How far a landing has sunk the head, and how fast.
    dip: (f32, f32),
    /// How hard the ice has just shaken, from 0 to 1.
    quake: f32,
    detached: f32,
    set_view: Phase,
}

impl Rig {
    pub fn new(game: &Game, scene: &mut Scene) -> Self {
        let camera = CameraBuilder::new(BaseBuilder::new());
        Self {
            node: camera.build(&mut scene.graph),
            eyes: [game.world().player.eye(); 2],
            steering: [0.0; 2],
            walked: 0.0,
            pace: 0.0,
            dip: (0.0, 0.0),
            quake: 0.0,
            detached: f32::from(has_set_view(game.phase())),
            set_view: game.phase(),
        }
    }

    /// Says whether a foot came down.
    pub fn observe(&mut self, game: &Game, events: &[Event]) -> bool {
        let player = &game.world().player;
        let jumped = self.eyes[1].distance(player.eye()) > 1.0;
        self.eyes = [if jumped { player.eye() } else { self.eyes[1] }, player.eye()];
        let step =
            if player.is_grounded { self.eyes[0].xz().distance(self.eyes[1].xz()) } else { 0.0 };
        let steps_before = self.walked as u32;
        self.walked += step / STRIDE;
        let stepped = self.walked as u32 != steps_before;
        self.walked %= 2.0;
        self.pace += ((step / DT / 3.6).min(1.0) - self.pace) * 0.15;
        self.quake *= 0.92;
        for event in events {
            if let Event::Landed { speed } = event {
                self.dip.1 += speed * 0.22;
            }
            self.quake = self.quake.max(quake(*event, player.eye()));
        }
        self.dip.1 -= (self.dip.0 * 160.0 + self.dip.1 * 18.0) * DT;
        self.dip.0 += self.dip.1 * DT;
        let is_set = has_set_view(game.phase());
        if is_set {
            self.set_view = game.phase();
        }
        // From deep in the pool the way to the title's view would lead through ice.
        let glides = player.place == Place::Deck;
        self.detached += (f32::from(is_set) - self.detached) * if glides { 0.1 } else { 1.0 };
        stepped
    }

    pub fn eye(&self, game: &Game, frame: &Frame, reader: &Reader, aspect: f32, time: f32) -> Eye {
        let player = &game.world().player;
        let pending = if game.phase() == Phase::Play {
            reader.mouse_turn(frame.pending_look)
        } else {
            [0.0; 2]
        };
        let ahead = Vec2::from(pending) - Vec2::from(self.steering) * (1.0 - frame.blend);
        let (yaw, pitch) =
            (player.yaw() - ahead.x, (player.pitch() + ahead.y).clamp(-STEEPEST, STEEPEST));
        let aim = Vec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let phase = self.walked * std::f32::consts::PI;
        let bobs = f32::from(frame.options.is_on(&HEAD_BOB));
        let sway = Vec2::new(phase.cos(), -(2.0 * phase).cos()) * self.pace * bobs;
        let head = self.eyes[0].lerp(self.eyes[1], frame.blend)
            + Vec3::Y * (sway.y * 0.022 - self.dip.0 * bobs);
        let tremor = Vec3::new((time * 53.0).sin(), (time * 67.0).sin(), (time * 41.0).sin());
        let head = head + tremor * 0.035 * self.quake * f32::from(frame.shakes);
        let (post, subject) = set_view(self.set_view, aspect, time);
        let forward = aim.lerp((subject - post).normalize(), self.detached).normalize_or(aim);
        let right = forward.cross(Vec3::Y).normalize_or(Vec3::X);
        let degrees = frame.options.number(&FIELD_OF_VIEW) as f32;
        let half = ((degrees + (62.0 - degrees) * self.detached).to_radians() / 2.0).tan();
        let height = (half / aspect.min(1.0)).min(half.max((TALLEST / 2.0).tan()));
        Eye {
            position: head.lerp(post, self.detached),
            forward,
            right,
            up: right.cross(forward),
            spread: Vec2::new(height * aspect, height),
            sway,
            detached: self.detached,
        }
    }

    pub fn place(&self, render: &mut RenderContext, eye: &Eye) {
        let camera = &mut render.scene.graph[self.node];
        let fov = 2.0 * eye.spread.y.atan();
        camera.set_projection(Projection::Perspective(PerspectiveProjection {
            fov,
            z_near: 0.04,
            z_far: 260.0,
        }));
        let [position, forward, up] =
            [eye.position, eye.forward, eye.up].map(|v| Vector3::from(v.to_array()));
        camera
            .local_transform_mut()
            .set_position(position)
            .set_rotation(UnitQuaternion::face_towards(&forward, &up));
    }
}

fn quake(event: Event, eye: Vec3) -> f32 {
    match event {
        Event::CaveOpened { .. } => 1.0,
        Event::Shattered { at, litres } => {
            (litres as f32 / 400.0 / at.distance(eye).max(1.0)).min(1.0)
        }
        Event::Burst { at } | Event::GadgetSpent { tool: Tool::Bomb, at } => {
            (2.0 / at.distance(eye)).min(1.0)
        }
        _ => 0.0,
    }
}

fn has_set_view(phase: Phase) -> bool {
    matches!(phase, Phase::Title | Phase::Workshop | Phase::Ending | Phase::Pools | Phase::Results)
}

/// Where the camera stands during a menu, and what it looks at.
fn set_view(phase: Phase, aspect: f32, time: f32) -> (Vec3, Vec3) {
    let fossil = Stall::Workshop.centre();
    let drift = (time * 0.25).sin();
    let is_upright = aspect < 1.0;
    match phase {
        Phase::Title | Phase::Pools | Phase::Results => {
            (Vec3::new(-4.2 + drift, 3.1, -5.6), Vec3::new(2.6, -0.6, 2.5))
        }
        // Down into the pool, to see the water rise.
        Phase::Ending if is_upright => {
            (Vec3::new(-2.2, 5.0, -4.5 + drift * 0.3), Vec3::new(-1.5, -6.0, -3.4))
        }
        Phase::Ending => (Vec3::new(drift * 0.5, 4.4, -5.0), Vec3::new(2.2, -3.0, -0.2)),
        Phase::Play | Phase::Shop | Phase::Workshop | Phase::Catalogue => (
            fossil + Vec3::new(drift * 0.3, 2.0, if is_upright { -5.6 } else { -4.3 }),
            fossil + Vec3::Y * 1.25,
        ),
    }
}
