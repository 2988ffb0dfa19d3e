//! What a frame is drawn on. Figures, sprites and lights are added anew in every frame.

use fyrox::{core::color::Color, scene::Scene};
use glam::{Affine3A, Mat3, Vec2, Vec3, Vec4};
use shared::settings::Quality;

use super::{
    camera::{self, Camera},
    figures::{Figures, Fineness, Tint},
    gpu::Materials,
    light::LightGrid,
    looks::BiomeLook,
    model::ModelId,
    paint::{FIRE, Rgb, lift, roll},
    pose::{JointRole, Pose},
    sprites::{Ink, Picture, Sprite, Sprites},
    terrain::Terrain,
    tier::Tier,
};
use crate::hud::Lens;

/// In metres: a stage is seen from further than this, and the camp from nearer.
const DISTANT: f32 = 18.0;

/// What colours the whole picture. Each goes from 0 to 1.
#[derive(Debug, Clone, Copy, Default)]
pub struct Mood {
    pub astral: f32,
    pub hurt: f32,
    pub fog: f32,
    pub eclipse: f32,
    /// Behind a menu.
    pub dimmed: f32,
}

pub struct Canvas {
    pub figures: Figures,
    pub sprites: Sprites,
    pub lights: LightGrid,
    pub terrain: Terrain,
    pub materials: Materials,
    pub lens: Lens,
    pub tier: Tier,
    /// Seconds, which stand still with the game.
    pub time: f32,
    /// How strongly the players' own blows, shots and pools are drawn, from 0 to 1.
    pub own_effects: f32,
    camera: Camera,
}

impl Canvas {
    pub fn new(scene: &mut Scene) -> Self {
        scene.rendering_options.clear_color = Some(Color::BLACK);
        scene.rendering_options.ambient_lighting_color = Color::BLACK;
        let materials = Materials::new();
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(960.0, 540.0));
        Self {
            figures: Figures::new(),
            sprites: Sprites::new(scene, &materials),
            lights: LightGrid::new(&materials),
            terrain: Terrain::new(scene, &materials),
            materials,
            lens: Lens::over(screen, Vec2::ZERO),
            tier: Tier::LOW,
            time: 0.0,
            own_effects: 1.0,
            camera: Camera::new(scene),
        }
    }

    pub fn begin(&mut self, lens: Lens, tier: Tier) {
        if tier.built != self.tier.built {
            self.materials.set_quality(tier.built);
        }
        (self.lens, self.tier) = (lens, tier);
        self.sprites.begin(&lens);
        self.lights.begin(lens.floor_bounds());
    }

    pub fn finish(&mut self, scene: &mut Scene, look: &BiomeLook, mood: Mood) {
        let (materials, target) = (&self.materials, self.lens.target);
        let moon = (1.0 - 0.4 * mood.fog) * (1.0 - 0.7 * mood.eclipse) + 0.9 * mood.astral;
        let reddened = Vec3::ONE.lerp(Vec3::new(2.6, 0.7, 0.5), mood.eclipse);
        let edge = (camera::half_view(&self.lens) * 1.35).recip();
        let shown = (1.0 - 0.72 * mood.dimmed) * (1.0 - 0.2 * mood.fog);
        materials.set("moon", (look.moon.linear() * reddened * moon).extend(0.0));
        materials.set("mist", look.mist.linear().extend(0.17 + 0.62 * mood.fog));
        materials.set("focus", Vec4::new(target.x, target.z, edge.x, edge.y));
        materials.set("mood", Vec4::new(mood.astral, mood.hurt, shown, self.time));
        self.camera.aim(scene, &self.lens);
        self.terrain.show(scene, materials, &mut self.figures.library, &self.lens, self.tier);
        if self.tier.built > Quality::Low {
            for glow in self.terrain.glows(&self.lens) {
                self.sprites.billboard(
                    Sprite::Halo,
                    glow.at - self.lens.ahead * 0.4,
                    0.75,
                    Ink::glow(glow.colour, 0.3),
                );
                self.lights.glow(Vec2::new(glow.at.x, glow.at.z), glow.colour.linear() * 0.5, 2.2);
            }
        }
        self.lights.flush(materials, self.time);
        let is_low = self.tier.now == Quality::Low;
        let distant = Some(&self.lens).filter(|it| is_low && it.eye.distance(target) > DISTANT);
        self.figures.flush(scene, materials, Fineness { shadows: !is_low, distant });
        self.sprites.flush(scene);
    }

    /// Draws nothing at all, until the next [`Self::finish`].
    pub fn switch_off(&self, scene: &mut Scene) {
        self.camera.switch(scene, false);
    }

    /// Draws something of the players' own, as faintly as they have asked.
    pub fn own(&mut self, draw: impl FnOnce(&mut Self)) {
        self.sprites.opacity = self.own_effects;
        draw(self);
        self.sprites.opacity = 1.0;
    }

    pub fn model(&mut self, name: &[&str]) -> ModelId {
        self.figures.library.find(name)
    }

    /// Something that stands on the floor, with a fire at each of its `flame` sockets.
    pub fn prop(
        &mut self,
        name: &[&str],
        place: Affine3A,
        pose: &Pose,
        tint: Tint,
        fire: (Rgb, f32),
    ) {
        let id = self.model(name);
        self.figures.put(id, place, pose, tint);
        let sockets: Vec<_> = self.figures.sockets(id, JointRole::Flame).collect();
        let glow = self.figures.library[id].glow.filter(|_| self.tier.built > Quality::Low);
        if let Some(glow) = glow.filter(|_| sockets.is_empty()) {
            let at = place.transform_point3(glow.at) - self.lens.ahead * 0.6;
            self.sprites.billboard(Sprite::Halo, at, 0.95, Ink::glow(glow.colour, 0.3));
        }
        for socket in sockets {
            self.flame(socket.translation.into(), fire.1, fire.0);
        }
    }

    /// Darkens the floor under something. Above the lowest quality it also casts a true shadow.
    pub fn blob(&mut self, at: Vec2, radius: f32) {
        let alpha = if self.tier.now == Quality::Low { 0.9 } else { 0.6 };
        self.sprites.blob(at, radius, Ink::flat(Rgb(0), alpha));
    }

    pub fn flame(&mut self, foot: Vec3, height: f32, colour: Rgb) {
        let phase = roll((Vec2::new(foot.x, foot.z) * 7.0).as_ivec2(), 0) * 16.0;
        let picture = Picture(Sprite::Flame, (self.time * 18.0 + phase) as usize);
        let up = Vec3::X.cross(self.lens.ahead) * height;
        let near = foot - self.lens.ahead * 0.15;
        let halo = 0.3 + 0.06 * (self.time * 9.0 + phase).sin();
        self.sprites.billboard(
            Sprite::Halo,
            near + up * 0.3,
            height * 1.9,
            Ink::glow(colour, halo + 0.15),
        );
        self.sprites.billboard(picture, near + up * 0.4, height * 0.55, Ink::glow(colour, 0.85));
        let core = Ink::glow(if colour == FIRE { Rgb(0xffe9a8) } else { Rgb(0xe8f0e8) }, 0.75);
        self.sprites.billboard(picture, near + up * 0.26, height * 0.3, core);
    }

    /// A flickering light that walls stop.
    pub fn torch(&mut self, at: Vec2, colour: Rgb, strength: f32, reach: f32) {
        let phase = self.time + roll((at * 3.0).as_ivec2(), 1) * 40.0;
        let flicker = 1.0 + 0.1 * (phase * 7.3).sin() + 0.07 * (phase * 17.1).sin();
        self.lamp(at, colour.linear() * strength * flicker, reach);
    }

    pub fn lamp(&mut self, at: Vec2, light: Vec3, reach: f32) {
        if self.lens.sees(at, reach * 0.7) {
            self.lights.lamp(self.terrain.ground(), at, light, reach);
        }
    }

    /// A halo in the air, and its light on the floor.
    pub fn shine(&mut self, at: Vec3, colour: Rgb, radius: f32) {
        self.sprites.billboard(Sprite::Halo, at, radius, Ink::glow(colour, 0.5));
        self.lights.glow(Vec2::new(at.x, at.z), colour.linear() * 0.9, radius * 2.6);
    }

    /// A column of light, which shows a thing from afar.
    pub fn beam(&mut self, at: Vec2, height: f32, half_width: f32, ink: Ink) {
        self.sprites.streak(Sprite::HolyRay, lift(at, 0.0), lift(at, height), half_width, ink);
    }
}

/// Upright at a place, with its front towards the unit vector `facing`.
pub fn standing(at: Vec3, facing: Vec2, scale: f32) -> Affine3A {
    let turn = Mat3::from_cols(Vec3::new(facing.y, 0.0, -facing.x), Vec3::Y, lift(facing, 0.0));
    Affine3A::from_mat3_translation(turn * scale, at)
}

/// The same, tipped back from the high camera so that a face shows, and not only a hat.
pub fn presented(at: Vec3, facing: Vec2, scale: f32) -> Affine3A {
    let mut place = standing(at, facing, scale);
    place.matrix3 = glam::Mat3A::from_rotation_x(-0.24) * place.matrix3;
    place
}
