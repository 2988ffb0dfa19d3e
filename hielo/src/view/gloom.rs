//! What dims the scene: dark ice, the inside of a cave, or deep water. See `gloom.glsl`.

use glam::{Mat4, Vec3, Vec4};

use super::gpu::{self, rgb};
use crate::{
    data::{IceKind, InclusionKind, MOST_LIGHTS},
    game::Game,
    pool::DT,
    rules::{Exposure, Place},
};

const NIGHT: Vec3 = Vec3::new(0.01, 0.02, 0.06);
const DEEP_WATER: Vec3 = Vec3::new(0.05, 0.55, 0.78);
/// A light that reaches nothing.
const UNLIT: Vec4 = Vec4::new(0.0, 99.0, 99.0, 0.01);
const SIGHT_LIGHT: f32 = 4.5;

#[derive(Debug, Clone, Copy)]
pub struct Gloom {
    pub murk: Vec4,
    pub reach: Vec4,
    lights: [Vec4; MOST_LIGHTS],
    glow: Vec4,
}

impl Gloom {
    /// From 0 to 1: what lanterns, heaters and a sight cast on a point.
    pub fn light_on(&self, point: Vec3) -> f32 {
        let share = |light: Vec4| light.truncate().distance(point) / light.w;
        let lamps = self.lights.map(|light| ((1.15 - share(light)) * 2.5).clamp(0.0, 1.0));
        (lamps.iter().sum::<f32>() + (1.0 - share(self.glow)).max(0.0)).min(1.0)
    }

    /// A colour as it shows at a point, for what no shader dims.
    pub fn dim(&self, colour: Vec3, point: Vec3, eye: Vec3) -> Vec3 {
        if self.murk.w == 0.0 {
            return colour;
        }
        let head = (1.0 - point.distance(eye) / self.reach.z).max(0.0) * self.reach.w;
        let hidden = self.murk.w * (1.0 - head - self.light_on(point)).max(0.0);
        colour.lerp(self.murk.truncate(), 0.8 * hidden)
    }

    /// For a shader that includes `lights.glsl`.
    pub fn apply(&self, material: &fyrox::material::MaterialResource) {
        gpu::set(material, &[("murk", self.murk), ("reach", self.reach), ("glow", self.glow)]);
        let [a, b, c, d] = self.lights;
        gpu::set_matrix(material, "lights", Mat4::from_cols(a, b, c, d));
    }
}

/// Eases the gloom from one state to the next.
pub struct Dimmer {
    /// How far into a cave's darkness the eyes are.
    cave: f32,
    /// How far the light of each lantern or heater has spread.
    spread: [f32; MOST_LIGHTS],
}

impl Dimmer {
    pub fn new(game: &Game) -> Self {
        let mut dimmer = Self { cave: 0.0, spread: [0.0; MOST_LIGHTS] };
        dimmer.ease(game, 1.0);
        dimmer
    }

    pub fn observe(&mut self, game: &Game) {
        self.ease(game, 2.0 * DT);
    }

    fn ease(&mut self, game: &Game, rate: f32) {
        let world = game.world();
        let in_cave =
            world.player.place == Place::Pool && world.in_cave(world.player.eye(), game.data());
        self.cave += (f32::from(in_cave) - self.cave) * rate;
        let mut lights = lights(game);
        for spread in &mut self.spread {
            let is_lit = lights.next().is_some_and(|(_, is_lit)| is_lit);
            *spread = if is_lit { *spread + (1.0 - *spread) * rate } else { 0.0 };
        }
    }

    pub fn gloom(&self, game: &Game, eye: Vec3) -> Gloom {
        let (world, data) = (game.world(), game.data());
        let module = world.open_module(data);
        let is_dark = module.has(IceKind::Dark);
        let (radius, ember) =
            if is_dark { (data.ice.dark.light, 0.55) } else { (data.ice.rime.warmth, 0.01) };
        let mut all = [UNLIT; MOST_LIGHTS];
        for ((light, (at, _)), spread) in all.iter_mut().zip(lights(game)).zip(self.spread) {
            *light = at.extend(ember + (radius - ember) * spread);
        }
        let sights = world.sights(data).map(|(_, ground)| ground + Vec3::Y);
        let nearest = sights.min_by(|a, b| a.distance(eye).total_cmp(&b.distance(eye)));
        let (murk, reach) = match world.flood {
            Some(level) => (DEEP_WATER.extend(0.92), Vec4::new(level, 0.7, 14.0, 0.72)),
            None if is_dark && world.modules_done() == world.module => {
                let dusk = (module.top + 5.0).min(-0.1);
                (NIGHT.extend(0.93), Vec4::new(dusk, 0.8 * (dusk - module.top), 5.0, 0.5))
            }
            None => {
                let murk = rgb(module.look.depths).lerp(NIGHT, 0.7).extend(0.85 * self.cave);
                (
                    if self.cave < 0.01 { Vec4::ZERO } else { murk },
                    Vec4::new(module.top, 0.4, 4.5, 0.6),
                )
            }
        };
        Gloom { murk, reach, lights: all, glow: nearest.map_or(UNLIT, |at| at.extend(SIGHT_LIGHT)) }
    }
}

/// Each lantern or heater, and whether it is lit.
fn lights(game: &Game) -> impl Iterator<Item = (Vec3, bool)> {
    let all = game.world().inclusions.iter();
    all.filter(|it| matches!(it.kind, InclusionKind::Heater | InclusionKind::Lantern))
        .map(|it| (it.at(), it.phase == Exposure::Free))
}
