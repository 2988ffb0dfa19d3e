//! What events leave behind for a while: particles, traces, stains and flashes of light.

pub mod air;
mod particles;
mod reactions;
mod strikes;

use std::collections::VecDeque;

use glam::Vec2;

pub use particles::{ParticleBurst, Particles};
pub use reactions::shake_of;
use strikes::StrikeEffect;

use super::{
    canvas::Canvas,
    paint::Rgb,
    sprites::{Ink, Picture, Sprite},
};

const MOST_STAINS: usize = 70;
const STAIN_SECONDS: f32 = 25.0;
const MOST_FLASHES: usize = 10;
const MOST_STRIKES: usize = 60;

struct Stain {
    at: Vec2,
    radius: f32,
    colour: Rgb,
    own: f32,
    age: f32,
}

struct Flash {
    at: Vec2,
    colour: Rgb,
    reach: f32,
    /// From 1 to 0.
    left: f32,
}

#[derive(Default)]
pub struct SceneEffects {
    pub particles: Particles,
    strikes: Vec<StrikeEffect>,
    stains: VecDeque<Stain>,
    flashes: Vec<Flash>,
}

impl SceneEffects {
    pub fn advance(&mut self, dt: f32) {
        self.particles.advance(dt);
        self.strikes.retain_mut(|strike| {
            strike.done += dt / strike.seconds();
            strike.done < 1.0
        });
        self.stains.retain_mut(|stain| {
            stain.age += dt;
            stain.age < STAIN_SECONDS
        });
        self.flashes.retain_mut(|flash| {
            flash.left -= dt / 0.3;
            flash.left > 0.0
        });
    }

    /// Under all else that lies on the floor.
    pub fn draw_stains(&self, canvas: &mut Canvas) {
        for (stain, place) in self.stains.iter().zip(0..) {
            if canvas.lens.sees(stain.at, stain.radius) {
                // The oldest fade before they are pushed out.
                let room = (MOST_STAINS - self.stains.len() + place) as f32 / 12.0;
                let alpha = ((STAIN_SECONDS - stain.age) / 5.0).min(room).min(0.88);
                let picture = Picture(Sprite::BloodStain, (stain.own * 64.0) as usize);
                let reach = Vec2::from_angle(stain.own * 40.0)
                    * stain.radius
                    * (0.4 + stain.age * 5.0).min(1.0);
                canvas.sprites.decal(picture, stain.at, reach, Ink::matter(stain.colour, alpha));
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, flashes: bool) {
        self.strikes.iter().for_each(|strike| strike.draw(canvas));
        self.particles.draw(canvas);
        for flash in self.flashes.iter().filter(|_| flashes) {
            canvas.lights.glow(flash.at, flash.colour.linear() * 1.4 * flash.left, flash.reach);
        }
    }

    fn stain(&mut self, at: Vec2, radius: f32, colour: Rgb) {
        if self.stains.len() == MOST_STAINS {
            self.stains.pop_front();
        }
        self.stains.push_back(Stain { at, radius, colour, own: self.particles.roll(), age: 0.0 });
    }

    fn flash(&mut self, at: Vec2, colour: Rgb, reach: f32) {
        if self.flashes.len() < MOST_FLASHES {
            self.flashes.push(Flash { at, colour, reach: reach.min(7.0), left: 1.0 });
        }
    }

    fn strike(&mut self, strike: StrikeEffect) {
        if self.strikes.len() < MOST_STRIKES {
            self.strikes.push(strike);
        }
    }
}
